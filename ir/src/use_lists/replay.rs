//! Goes through a module as LLVM 22's readers do, to learn in which order they leave its use lists.
//!
//! Each use goes to the front of its list. One that comes before its value's definition is a use of a
//! placeholder, and moving those over to the value reverses them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Format, Key, Use, Used, User};
use crate::numbering::Numbering;
use crate::print::printing_order;
use crate::{
    AliasKind, BinOp, Body, CastOp, ConstExpr, Constant, Global, GlobalId, GlobalKind, Inst, Intrinsic,
    Module, Op, Signature,
};

pub(super) struct List {
    pub key: Key,
    pub uses: Vec<Use>,
    /// How many uses came before the definition.
    forward_uses: usize,
    /// False if LLVM may count other uses than these.
    pub is_predictable: bool,
}

pub(super) struct Replay {
    pub lists: Vec<List>,
    pub constants: Numbering<Constant>,
    positions: FxHashMap<Key, usize>,
}

struct Reader<'m> {
    module: &'m Module,
    format: Format,
    replay: Replay,
    /// The constants whose own operands have been noted.
    built: FxHashSet<u64>,
    finished_functions: FxHashSet<GlobalId>,
    intrinsics: FxHashMap<(Intrinsic, Signature), GlobalId>,
}

impl Replay {
    /// Constants keep the numbers that they have in `constants`.
    pub fn of(module: &Module, format: Format, constants: Numbering<Constant>) -> Replay {
        let intrinsics = module.functions().filter_map(|(id, function)| {
            Some(((Intrinsic::from_name(module[id].name())?, function.signature.clone()), id))
        });
        let mut reader = Reader {
            module,
            format,
            replay: Replay { lists: Vec::new(), constants, positions: FxHashMap::default() },
            built: FxHashSet::default(),
            finished_functions: FxHashSet::default(),
            intrinsics: intrinsics.collect(),
        };
        match format {
            Format::Text => reader.read_text(),
            Format::Bitcode => reader.read_bitcode(),
        }
        for list in &mut reader.replay.lists {
            list.uses.reverse();
            let first_forward = list.uses.len() - list.forward_uses;
            list.uses[first_forward..].reverse();
        }
        reader.replay
    }

    pub fn list_of(&mut self, used: &Used) -> Option<&mut List> {
        let key = match *used {
            Used::Local(function, value) => Used::Local(function, value),
            Used::Block(function, block) => Used::Block(function, block),
            Used::Constant(ref constant) => Used::Constant(self.constants.get(constant)?),
        };
        Some(&mut self.lists[*self.positions.get(&key)?])
    }

    fn list(&mut self, key: Key) -> &mut List {
        let position = *self.positions.entry(key).or_insert_with(|| {
            self.lists.push(List { key, uses: Vec::new(), forward_uses: 0, is_predictable: true });
            self.lists.len() - 1
        });
        &mut self.lists[position]
    }

    fn define(&mut self, key: Key) {
        if let Some(&position) = self.positions.get(&key) {
            let list = &mut self.lists[position];
            list.forward_uses = list.uses.len();
        }
    }
}

impl Reader<'_> {
    fn read_text(&mut self) {
        for id in printing_order(self.module) {
            self.read_operands_of(id);
            self.define_constant(&self.module.address_of(id));
            if let Some(body) = self.module[id].body() {
                self.read_body(id, body);
            }
        }
    }

    /// All globals exist from the start, and each kind gets its operands from the last to the first.
    fn read_bitcode(&mut self) {
        let mut globals = printing_order(self.module);
        globals.reverse();
        globals.sort_by_key(|&id| match &self.module[id].kind {
            GlobalKind::Variable(_) => 0,
            GlobalKind::Alias(alias) if alias.kind == AliasKind::Alias => 1,
            GlobalKind::Alias(_) => 2,
            GlobalKind::Function(_) => 3,
        });
        for id in globals {
            self.read_operands_of(id);
        }
        for (id, body) in self.module.bodies() {
            for inst in body.all_insts() {
                self.read_debug_records(body, inst);
            }
            self.read_body(id, body);
        }
    }

    fn define_constant(&mut self, constant: &Constant) {
        if let Some(number) = self.replay.constants.get(constant) {
            self.replay.define(Used::Constant(number));
        }
    }

    fn read_operands_of(&mut self, id: GlobalId) {
        let keys: Vec<_> = operands_of(&self.module[id]).into_iter().map(|it| self.build(it)).collect();
        self.note(User::Global(id), keys);
    }

    fn note(&mut self, user: User, operands: Vec<Option<Key>>) {
        for (operand, key) in operands.into_iter().enumerate() {
            if let Some(key) = key {
                self.replay.list(key).uses.push(Use { user, operand });
            }
        }
    }

    fn read_body(&mut self, function: GlobalId, body: &Body) {
        for block in body.blocks() {
            if self.format == Format::Text && body.is_address_taken(block) {
                self.define_constant(&Constant::BlockAddress(function, block));
            }
            for inst in body.insts(block) {
                self.read_debug_records(body, inst);
                let operands = self.instruction_operands(function, body, inst);
                self.note(User::Inst(function, inst), operands);
                self.replay.define(Used::Local(function, inst.into()));
            }
        }
        self.finished_functions.insert(function);
    }

    /// A record is no user, but a constant in it is.
    fn read_debug_records(&mut self, body: &Body, inst: Inst) {
        for record in body.records_before(inst) {
            let address = record.assignment.as_ref().and_then(|(_, address, _)| *address);
            for value in record.values.iter().copied().chain(address) {
                if let Some(constant) = body.as_constant(value) {
                    self.build(constant);
                }
            }
        }
    }

    /// In LLVM's order, as far as two of them can be the same.
    fn instruction_operands(&mut self, function: GlobalId, body: &Body, inst: Inst) -> Vec<Option<Key>> {
        let data = &body[inst];
        let mut values = data.operands.clone();
        if data.callee().is_some() || matches!(data.op, Op::CatchPad | Op::CleanupPad) {
            values.rotate_left(1);
        }
        let mut keys = Vec::new();
        for value in values {
            keys.push(match body.as_constant(value) {
                Some(constant) => self.build(constant),
                None => Some(Used::Local(function, value)),
            });
        }
        if let Op::Intrinsic(intrinsic) = data.op
            && let Some(&declaration) = self.intrinsics.get(&(intrinsic, body.call_signature(inst)))
        {
            keys.push(self.build(&self.module.address_of(declaration)));
        }
        if data.op.is_terminator() {
            let mut targets = data.blocks.clone();
            if data.op == Op::CondBr {
                targets.reverse();
            }
            keys.extend(targets.into_iter().map(|target| Some(Used::Block(function, target))));
        }
        keys
    }

    /// Notes the uses inside a constant when it is first met. `None` if it has no use list.
    fn build(&mut self, constant: &Constant) -> Option<Key> {
        if !has_use_list(self.module, constant) {
            return None;
        }
        let number = self.replay.constants.number(constant.clone());
        let key = Used::Constant(number);
        if !self.built.insert(number) {
            return Some(key);
        }
        let operands: Vec<_> = match *constant {
            Constant::BlockAddress(function, block) => {
                let target = Used::Block(function, block);
                // A block's directive stands in its function, and so can't count this use.
                self.replay.list(target).is_predictable &= !self.finished_functions.contains(&function);
                vec![Some(target)]
            }
            Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
                vec![self.build(&self.module.address_of(id))]
            }
            _ => constant.parts().iter().map(|part| self.build(part)).collect(),
        };
        if constant.contains(&|part| matches!(part, Constant::Expr(expr) if may_be_folded(expr))) {
            for &involved in operands.iter().flatten().chain([&key]) {
                self.replay.list(involved).is_predictable = false;
            }
        }
        self.note(User::Constant(number), operands);
        Some(key)
    }
}

fn operands_of(global: &Global) -> Vec<&Constant> {
    match global.as_function() {
        Some(function) => {
            [&function.personality, &function.prefix, &function.prologue].into_iter().flatten().collect()
        }
        None => global.constants().collect(),
    }
}

/// Since LLVM 21, plain data has none.
fn has_use_list(module: &Module, constant: &Constant) -> bool {
    match *constant {
        Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
            module.get(id).is_some()
        }
        Constant::BlockAddress(function, block) => {
            module.get(function).and_then(Global::body).is_some_and(|body| body.has_block(block))
        }
        Constant::Aggregate(..) => !crate::bitcode::is_packed_data(constant),
        Constant::Expr(_) | Constant::PtrAuth(_) => true,
        _ => false,
    }
}

/// Whether LLVM may make something else of the expression as it reads it.
fn may_be_folded(expr: &ConstExpr) -> bool {
    let is_symbolic = |operand: &Constant| matches!(operand, Constant::Global(..) | Constant::Expr(_));
    let is_nonzero_int = |operand: &Constant| operand.as_int().is_some_and(|int| !int.is_zero());
    match (&expr.op, &expr.operands[..]) {
        (Op::Gep(_), [base, indices @ ..]) => {
            !is_symbolic(base) || expr.in_range.is_none() && !indices.iter().any(is_nonzero_int)
        }
        (Op::Cast(CastOp::Bitcast), _) => true,
        (Op::Cast(_), [Constant::Expr(inner)]) => matches!(inner.op, Op::Cast(_)),
        (Op::Cast(CastOp::IntToPtr), [number]) => !is_nonzero_int(number),
        (Op::Cast(_), [address]) => !matches!(address, Constant::Global(..) | Constant::BlockAddress(..)),
        (Op::Binary(BinOp::Add | BinOp::Sub), [left, right]) => {
            !is_symbolic(left) || !(is_symbolic(right) || is_nonzero_int(right))
        }
        _ => true,
    }
}
