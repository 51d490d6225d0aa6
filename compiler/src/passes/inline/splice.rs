//! Puts a copy of the callee in the place of one call.

use cranelift_entity::SecondaryMap;
use irhound_ir::{
    Attr, Block, Body, Constant, GlobalId, Inst, InstData, Intrinsic, Module, Op, Position, TailKind, Type,
    TypeAttr, Value,
};
use rustc_hash::FxHashSet;

use super::debug::Relocator;
use crate::passes::utils::{cfg, memory};
use crate::profile::weights;

/// The call must be one that `is_possible` accepts. Gives the copies of the callee's calls.
///
/// `seams` gets the block that follows the copy. It is to be merged into its predecessor once all calls are
/// inlined, from the last to the first, because doing so now would move the same instructions for each.
pub fn inline_call(
    module: &mut Module,
    caller: GlobalId,
    call: Inst,
    callee: GlobalId,
    seams: &mut Vec<Block>,
) -> Vec<Inst> {
    let mut body = module.take_body(caller).expect("the caller is defined");
    let mut source = module.take_body(callee).expect("the callee is defined, and is not the caller");
    let call_count = weights::call_count(module, &body[call]);
    let args = pass_arguments(module, &mut body, call, callee);
    let is_tail = body[call].site().tail == Some(TailKind::Tail) && args == body[call].args();
    let head = body.block_of(call);
    let earlier_records = body.take_records(Position::Before(call));
    let tail = body.split_block(call, cfg::derived_name(module[callee].name(), "exit"));
    let jump = Position::Before(cfg::terminator(&body, head));
    for record in earlier_records {
        body.add_record(jump, record);
    }

    let is_described = module[callee].metadata.get("dbg").is_some();
    let mut copy = Copier {
        source: &source,
        is_described,
        args,
        blocks: SecondaryMap::new(),
        insts: SecondaryMap::new(),
    };
    copy.insert(module, &mut body, head, call, is_tail);
    let entry = copy.block(source.entry());
    body.set_successor(cfg::terminator(&body, head), 0, entry);
    let copied: Vec<_> = source.all_insts().filter_map(|inst| copy.insts[inst]).collect();
    manage_stack(module, &mut body, &copied, head, entry, call);
    join_returns(&mut body, &copied, call, tail);

    body.merge_into_predecessor(entry);
    seams.push(tail);
    let own_calls: Vec<_> = source.all_insts().filter(|&inst| source[inst].op == Op::Call).collect();
    let calls: Vec<_> = own_calls.iter().filter_map(|&inst| copy.insts[inst]).collect();
    // The copy takes over this call's share of the callee's runs.
    if let Some((count, entries)) = call_count.zip(weights::entry_count(module, callee)) {
        let taken = count.min(entries);
        weights::scale_calls(module, &mut body, &calls, taken, entries);
        weights::scale_calls(module, &mut source, &own_calls, entries - taken, entries);
        weights::set_entry_count(module, callee, entries - taken);
    }
    // An endless loop that was defined in the callee must stay so.
    let callee_attrs = &module.function(callee).attrs.function;
    if !callee_attrs.has(Attr::MustProgress) && !callee_attrs.has(Attr::WillReturn) {
        module.function_mut(caller).attrs.function.remove(Attr::MustProgress);
    }
    module.put_body(callee, source);
    module.put_body(caller, body);
    calls
}

/// Merges each of `seams` that has one predecessor into that.
pub fn close_seams(body: &mut Body, seams: &[Block]) {
    let seams: FxHashSet<Block> = seams.iter().copied().collect();
    // In this order each instruction moves once.
    for block in body.blocks().filter(|block| seams.contains(block)).collect::<Vec<_>>() {
        if body.predecessors(block).len() == 1 && body.predecessors(block).all(|from| from != block) {
            body.merge_into_predecessor(block);
        }
    }
}

/// The values of the callee's parameters. A `byval` parameter points to a copy.
fn pass_arguments(module: &Module, body: &mut Body, call: Inst, callee: GlobalId) -> Vec<Value> {
    let mut args = body[call].args().to_vec();
    for (index, arg) in args.iter_mut().enumerate() {
        let attrs = module.function(callee).attrs.param(index);
        let Some(ty) = attrs.typed(TypeAttr::ByVal) else { continue };
        let align = attrs.align().unwrap_or_default().max(module.layout.preferred_align(ty));
        let start = body.start_of(body.entry());
        let slot = body.at(start).alloca(ty, align);
        let size = body.int(Type::I64, module.layout.alloc_size(ty).into());
        let volatile = body.constant(Constant::bool(false));
        body.before(call).intrinsic(Intrinsic::MemCpy, Type::Void, &[slot, *arg, size, volatile]);
        *arg = slot;
    }
    args
}

struct Copier<'a> {
    source: &'a Body,
    /// Whether the callee has debug information.
    is_described: bool,
    args: Vec<Value>,
    blocks: SecondaryMap<Block, Option<Block>>,
    insts: SecondaryMap<Inst, Option<Inst>>,
}

impl Copier<'_> {
    fn block(&self, block: Block) -> Block {
        self.blocks[block].expect("every block is copied")
    }

    fn value(&self, body: &mut Body, value: Value) -> Value {
        match value {
            Value::Arg(index) => self.args[index as usize],
            Value::Const(id) => body.constant(self.source[id].clone()),
            Value::Inst(inst) => {
                self.insts[inst].map_or_else(|| body.poison(self.source.ty(inst)), Value::Inst)
            }
        }
    }

    /// Copies all blocks to just after `head`.
    fn insert(&mut self, module: &mut Module, body: &mut Body, head: Block, call: Inst, is_tail: bool) {
        let source = self.source;
        let mut last = head;
        // Operands may be defined further down, so every instruction gets its place before any gets operands.
        for block in source.blocks() {
            last = body.add_block_after(last, source.block_name(block).clone());
            self.blocks[block] = Some(last);
            for inst in source.insts(block) {
                self.insts[inst] =
                    Some(body.insert(Position::End(last), InstData::new(Op::Phi, source.ty(inst), &[])));
            }
        }
        let mut relocator = Relocator::new(body[call].location, self.is_described);
        for (inst, copy) in source.all_insts().filter_map(|inst| Some((inst, self.insts[inst]?))) {
            let mut data = source[inst].clone();
            for operand in data.operands.iter_mut() {
                *operand = self.value(body, *operand);
            }
            for block in data.blocks.iter_mut() {
                *block = self.block(*block);
            }
            relocator.instruction(module, &mut data);
            // Scopes hold within one call, and two copies would mix theirs up.
            memory::leave_scopes(&mut data);
            // `tail` promises that the caller's stack isn't touched, and the arguments may point there.
            if !is_tail && data.site().tail == Some(TailKind::Tail) {
                data.site_mut().tail = None;
            }
            body.update(copy, |placeholder| *placeholder = data);
            for mut record in
                source.records_before(inst).filter_map(|record| relocator.record(module, record.clone()))
            {
                for operand in record.operands_mut() {
                    *operand = self.value(body, *operand);
                }
                body.add_record(Position::Before(copy), record);
            }
        }
    }
}

/// Gives the callee's stack objects the lifetime that the call gave them.
fn manage_stack(module: &Module, body: &mut Body, copied: &[Inst], head: Block, entry: Block, call: Inst) {
    let jump = cfg::terminator(body, head);
    let runs_once = head == body.entry();
    let mut grows_stack = false;
    for &inst in copied {
        let Op::Alloca(_) = body[inst].op else { continue };
        if body.as_int(body[inst].operands[0]).and_then(|count| count.to_u64()).is_none()
            || body.block_of(inst) != entry
        {
            grows_stack = true;
            continue;
        }
        body.move_inst(inst, body.start_of(body.entry()));
        // In a loop the slot would still hold the last round's contents, perhaps poison, in place of undef.
        if !runs_once && let Some(args) = memory::lifetime_arguments(module, body, inst) {
            body.before(jump).intrinsic(Intrinsic::LifetimeStart, Type::Void, &args);
            body.before(call).intrinsic(Intrinsic::LifetimeEnd, Type::Void, &args);
        }
    }
    if grows_stack {
        let saved = body.before(jump).intrinsic(Intrinsic::StackSave, Type::PTR, &[]);
        body.before(call).intrinsic(Intrinsic::StackRestore, Type::Void, &[saved]);
    }
}

/// Turns each `ret` into a jump to `tail`, where the call gives way to the returned value.
fn join_returns(body: &mut Body, copied: &[Inst], call: Inst, tail: Block) {
    let result = (!body.users(call).is_empty()).then(|| body.add_phi(tail, body.ty(call)));
    let mut returned = Vec::new();
    for &inst in copied {
        if body[inst].op == Op::Ret {
            returned.extend(body[inst].operands.first().copied());
            if let Some(phi) = result {
                body.add_incoming(phi, body.block_of(inst), body[inst].operands[0]);
            }
            body.redefine(inst, InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[tail]));
        }
    }
    match result {
        Some(phi) if body[phi].operands.is_empty() => body.erase(phi),
        Some(phi) => {
            body.set_location(phi, body[call].location);
            body.replace_uses(call, phi);
        }
        // Only debug records can still want the result.
        None if returned.len() == 1 => body.replace_uses(call, returned[0]),
        None => {}
    }
    body.erase(call);
}
