//! Passes that add checks and probes, and what they share: calls of a runtime, rare paths and constructors.

pub(super) mod address;
pub(super) mod bounds;
mod bulk;
pub(super) mod coverage;
pub(super) mod dataflow;
pub(super) mod efficiency;
mod flow;
pub(super) mod memory;
mod mirror;
pub(super) mod thread;
mod touches;

use irhound_ir::{
    Align, Attr, AttrSet, Attribute, Body, CastOp, Constant, Flags, Function, Global, GlobalId, Inst,
    InstData, Linkage, MdId, MdNode, Metadata, Module, Op, Position, Signature, TailKind, Type, UnnamedAddr,
    Value, Variable,
};
use rustc_hash::FxHashSet;

pub use self::mirror::has_mirrored_shadow;
use super::utils::cfg::terminator;
use crate::analysis::pointer::offset_by;
use crate::analysis::{Code, Library};
use crate::link::append_to;

/// Where a rare path leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Then {
    Rejoin,
    Stop,
}

/// A function that is being instrumented. New code goes before an instruction, and has its source location.
struct Editor<'a> {
    module: &'a mut Module,
    body: &'a mut Body,
    id: GlobalId,
    /// The nodes for `!nosanitize` and `!prof`, once they are needed.
    exemption: Option<MdId>,
    long_odds: Option<MdId>,
}

impl<'a> Editor<'a> {
    fn new(module: &'a mut Module, body: &'a mut Body, id: GlobalId) -> Self {
        Editor { module, body, id, exemption: None, long_odds: None }
    }

    fn code(&self) -> Code<'_> {
        Code::new(self.module, self.body, self.id)
    }

    fn word(&self) -> Type {
        word(self.module)
    }

    fn number(&mut self, value: u64) -> Value {
        self.body.int(self.word(), value.into())
    }

    /// A pointer's address, or an unsigned integer, as a word.
    fn as_word(&mut self, before: Inst, value: Value) -> Value {
        let word = self.word();
        if let Some(known) = self.body.as_int(value).and_then(|int| int.to_u64()) {
            return self.number(known);
        }
        if self.body.ty(value).is_ptr() {
            self.body.before(before).cast(CastOp::PtrToInt, value, word)
        } else {
            self.body.before(before).resize(CastOp::ZExt, value, word)
        }
    }

    /// Calls a function of the runtime, which is declared if it has to be.
    fn call(&mut self, before: Inst, name: &str, ret: Type, args: &[Value]) -> Inst {
        let params: Vec<_> = args.iter().map(|&arg| self.body.ty(arg)).collect();
        let mut function = Function::declared(Signature::new(ret, &params[..]));
        for (index, _) in params.iter().enumerate().filter(|(_, ty)| matches!(ty, Type::Int(8 | 16))) {
            function.attrs.param_mut(index).insert(Attr::ZeroExt);
        }
        let attrs = function.attrs.clone();
        let callee = self.module.lookup(name).unwrap_or_else(|| self.module.add(Global::new(name, function)));
        let callee = self.body.constant(self.module.address_of(callee));
        let call = self.body.before(before).call(ret, callee, args);
        self.body.update(call, |data| data.site_mut().attrs = attrs);
        call
    }

    /// Loads a value for the instrumentation's own use.
    fn load(&mut self, before: Inst, ty: Type, address: Value, align: Align) -> Value {
        let value = self.body.before(before).load(ty, address, align);
        self.exempt(value.as_inst().expect("the builder folds nothing"));
        value
    }

    /// Stores a value for the instrumentation's own use.
    fn store(&mut self, before: Inst, value: Value, address: Value, align: Align) {
        let store = self.body.before(before).store(value, address, align);
        self.exempt(store);
    }

    fn offset(&mut self, before: Inst, address: Value, offset: u64) -> Value {
        offset_by(&mut self.body.before(before), &self.module.layout, address, offset as i64)
    }

    /// Whether a call goes to assembly, or to an intrinsic that is no opcode.
    fn calls_machine(&self, call: Inst) -> bool {
        match self.body[call].callee().and_then(|callee| self.body.as_constant(callee)) {
            Some(Constant::Asm(_)) => true,
            Some(&Constant::Global(id, _)) => self.module[id].name().starts_with("llvm."),
            _ => false,
        }
    }

    fn mark_call(&mut self, call: Inst, attr: Attr) {
        self.body.update(call, |data| data.site_mut().attrs.function.insert(attr));
    }

    /// Keeps other instrumentation away from an access.
    fn exempt(&mut self, inst: Inst) {
        let empty = *self.exemption.get_or_insert_with(|| self.module.add_metadata(MdNode::tuple([])));
        self.body.update(inst, |data| data.metadata.set("nosanitize", empty));
    }

    /// Adds a block that runs if `condition` holds, and gives its terminator.
    ///
    /// This moves the rest of the block, so a block with many such paths is best worked on from its end.
    fn branch_off(&mut self, before: Inst, condition: Value, then: Then) -> Inst {
        let head = self.body.block_of(before);
        let location = self.body[before].location;
        let (rest, rare) = (self.body.split_block(before, ""), self.body.add_block(""));
        let jump = terminator(self.body, head);
        self.body
            .redefine(jump, InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&[rare, rest]));
        let mut builder = self.body.at_end(rare);
        builder.location = location;
        if then == Then::Stop { builder.unreachable() } else { builder.br(rest) }
    }

    /// The same for a path that hardly ever runs.
    fn branch_off_rarely(&mut self, before: Inst, condition: Value, then: Then) -> Inst {
        let head = self.body.block_of(before);
        let end = self.branch_off(before, condition, then);
        let weights = [1, 1 << 20].map(|weight| Metadata::Constant(Constant::int(Type::I32, weight)));
        let odds = MdNode::tuple([Metadata::String("branch_weights".into())].into_iter().chain(weights));
        let odds = *self.long_odds.get_or_insert_with(|| self.module.add_metadata(odds));
        self.body.update(terminator(self.body, head), |data| data.metadata.set("prof", odds));
        end
    }

    /// Moves the allocas of constant size to the top of the entry block, so that they stay in it when it is
    /// split. Gives the first instruction after them.
    fn gather_slots(&mut self) -> Inst {
        let is_slot = |data: &InstData| matches!(data.op, Op::Alloca(_)) && data.operands[0].is_const();
        let rest: Vec<_> =
            self.body.insts(self.body.entry()).skip_while(|&it| is_slot(&self.body[it])).collect();
        for &inst in &rest {
            if is_slot(&self.body[inst]) {
                self.body.move_inst(inst, Position::Before(rest[0]));
            }
        }
        rest[0]
    }
}

/// Works on the code of a defined function from a module pass.
fn edit<T>(module: &mut Module, id: GlobalId, work: impl FnOnce(&mut Editor) -> T) -> T {
    let mut body = module.take_body(id).expect("the function is defined");
    let result = work(&mut Editor::new(module, &mut body, id));
    module.put_body(id, body);
    result
}

/// Whether code may be added. A call inside a Windows funclet would have to name it.
fn takes_instrumentation(code: Code) -> bool {
    let attrs = &code.module.function(code.id).attrs.function;
    let is_funclet = |inst: Inst| matches!(code.body[inst].op, Op::CatchPad | Op::CleanupPad);
    code.module[code.id].linkage != Linkage::AvailableExternally
        && !attrs.has(Attr::Naked)
        && !attrs.has(Attr::DisableSanitizerInstrumentation)
        && !code.body.all_insts().any(is_funclet)
}

/// The defined functions to which code may be added.
fn open_functions(module: &Module) -> Vec<GlobalId> {
    let open = module.bodies().filter(|&(id, body)| takes_instrumentation(Code::new(module, body, id)));
    open.map(|(id, _)| id).collect()
}

/// The instructions before which the function gives up its stack.
fn exits(editor: &Editor) -> Vec<Inst> {
    let body = &*editor.body;
    let ends = body.blocks().filter_map(|block| body.terminator(block));
    ends.filter(|&end| matches!(body[end].op, Op::Ret | Op::Resume))
        .map(|end| {
            // A cast may stand between such a call and its `ret`.
            let mut last = body.insts_reversed(body.block_of(end)).take(3);
            last.find(|&inst| body[inst].site().tail == Some(TailKind::MustTail)).unwrap_or(end)
        })
        .collect()
}

/// `uintptr_t`
fn word(module: &Module) -> Type {
    Type::Int(module.layout.pointer_bits(0))
}

fn address_as_word(module: &Module, id: GlobalId) -> Constant {
    Constant::expr(Op::Cast(CastOp::PtrToInt), word(module), Flags::NONE, vec![module.address_of(id)])
}

fn array_of(element: Type, members: Vec<Constant>) -> Constant {
    Constant::aggregate(Type::array(element, members.len() as u64), members)
}

fn structure_of(members: Vec<Constant>) -> Constant {
    Constant::aggregate(Type::structure(members.iter().map(Constant::ty).collect::<Vec<_>>()), members)
}

/// A variable of the runtime or the linker, which is declared if it has to be.
fn outside_variable(module: &mut Module, name: &str, ty: Type) -> GlobalId {
    module.lookup(name).unwrap_or_else(|| module.add(Global::new(name, Variable::declared(ty))))
}

/// A number that tells the runtime how the program was instrumented. Every module brings a copy.
fn announce(module: &mut Module, name: &str, value: u64) {
    if module.lookup(name).is_none() {
        let mut variable = Variable::new(Constant::int(Type::I32, value.into()));
        variable.constant = true;
        module.add(Global::new(name, variable).with_linkage(Linkage::WeakOdr));
    }
}

fn private_constant(module: &mut Module, name: &str, contents: Constant) -> GlobalId {
    let mut variable = Variable::new(contents);
    variable.constant = true;
    module.add(Global::new(name, variable).with_linkage(Linkage::Private))
}

fn private_string(module: &mut Module, name: &str, text: &[u8]) -> GlobalId {
    let id = private_constant(module, name, Constant::bytes(&[text, b"\0"].concat()));
    module[id].unnamed_addr = Some(UnnamedAddr::Global);
    id
}

/// Adds a function that makes these calls, to `llvm.global_ctors` or `llvm.global_dtors`.
fn add_to_startup(
    module: &mut Module,
    list: &str,
    priority: i128,
    name: &str,
    calls: &[(&str, Vec<Constant>)],
) {
    let mut body = Body::new(&[]);
    let block = body.add_block("");
    let end = body.at_end(block).ret(None);
    let mut function = Function::new(Type::Void, body);
    function.attrs.function.insert(Attr::NoUnwind);
    let id = module.add(Global::new(name, function).with_linkage(Linkage::Internal));
    edit(module, id, |editor| {
        for (callee, args) in calls {
            let args: Vec<_> = args.iter().map(|arg| editor.body.constant(arg.clone())).collect();
            editor.call(end, callee, Type::Void, &args);
        }
    });
    let entry = vec![Constant::int(Type::I32, priority), Constant::global(id), Constant::zero(Type::PTR)];
    append_to(module, list, vec![structure_of(entry)]);
}

/// Instrumented code touches memory of its own, and may stop the program.
fn withdraw_promises(attrs: &mut AttrSet) {
    use Attr::*;
    attrs.retain(|attribute| !matches!(attribute, Attribute::Memory(_)));
    let older_spellings =
        [ReadNone, ReadOnly, WriteOnly, ArgMemOnly, InaccessibleMemOnly, InaccessibleMemOrArgMemOnly];
    for flag in older_spellings.into_iter().chain([Speculatable, WillReturn]) {
        attrs.remove(flag);
    }
}

/// Withdraws them wherever instrumented code may be reached: from all definitions and their calls. Those
/// that were left alone may call one that wasn't.
fn withdraw_all_promises(module: &mut Module) {
    for id in module.bodies().map(|(id, _)| id).collect::<Vec<_>>() {
        withdraw_promises(&mut module.function_mut(id).attrs.function);
        edit(module, id, |Editor { module, body, .. }| {
            for inst in body.all_insts().collect::<Vec<_>>() {
                let is_foreign =
                    body.direct_callee(inst).is_some_and(|it| it != id && module[it].is_declaration());
                if body[inst].callee().is_some() && !is_foreign {
                    body.update(inst, |call| withdraw_promises(&mut call.site_mut().attrs.function));
                }
            }
        });
    }
}

/// Withdraws them from other modules' functions too, which pass shadows through memory once they are instrumented.
/// Those of the C library never are. Atomic accesses may get stronger orderings, so `nosync` goes as well.
fn withdraw_promises_everywhere(module: &mut Module, library: &Library) {
    let keeps = |module: &Module, id: GlobalId| {
        module[id].name().starts_with("llvm.") || library.declared(module, id).is_some()
    };
    let withdraw = |attrs: &mut AttrSet| {
        withdraw_promises(attrs);
        attrs.remove(Attr::NoSync);
    };
    let functions: Vec<_> = module.functions().map(|(id, _)| id).collect();
    let kept: FxHashSet<_> = functions.iter().copied().filter(|&id| keeps(module, id)).collect();
    for id in functions.into_iter().filter(|id| !kept.contains(id)) {
        withdraw(&mut module.function_mut(id).attrs.function);
        let Some(body) = module[id].body_mut() else { continue };
        for inst in body.all_insts().collect::<Vec<_>>() {
            let is_kept = body.direct_callee(inst).is_some_and(|callee| kept.contains(&callee));
            if body[inst].callee().is_some() && !is_kept {
                body.update(inst, |call| withdraw(&mut call.site_mut().attrs.function));
            }
        }
    }
}
