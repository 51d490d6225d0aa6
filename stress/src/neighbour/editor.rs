//! A function that is open for one edit, and the choices that all edits make: where, and with which value.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use irhound_ir::{
    Attr, Body, Constant, Dominance, Function, Global, GlobalId, Inst, InstData, Intrinsic, Module, Op,
    Signature, Type, Value, Variable,
};

use crate::dialect::Dialect;
use crate::related::Known;
use crate::repertoire::is_known_float;
use crate::{Dice, Repertoire};

/// More make it unlikely that inputs meet a rewrite's conditions all at once.
const MOST_PARAMS: usize = 7;

/// What edits may draw on.
#[derive(Clone, Copy)]
pub(crate) struct Means<'a> {
    pub donor: Option<&'a Module>,
    pub dialect: Dialect,
    pub repertoire: Repertoire,
}

pub(super) struct Editor<'a, 'dice, 'data> {
    /// The function in it has no body until the editor is closed.
    pub module: Module,
    pub function: GlobalId,
    pub body: Body,
    pub donor: Option<&'a Module>,
    pub dialect: Dialect,
    pub repertoire: Repertoire,
    pub dice: &'a mut Dice<'dice, 'data>,
    /// Nothing refers to the function, so its parameters and result may change.
    pub owns_signature: bool,
}

/// An operand that may be any value of its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub inst: Inst,
    pub index: usize,
}

/// An integer or a float, or a vector of them, of a size that is quick to run.
pub(super) fn is_number(ty: Type) -> bool {
    (matches!(ty.scalar(), Type::Int(..=256)) || is_known_float(ty.scalar()))
        && ty.lanes() <= 64
        && !ty.is_scalable()
}

pub(super) fn is_usual(ty: Type) -> bool {
    is_number(ty) || ty == Type::PTR
}

/// Whether an instruction may be copied, and moved within its function or to another.
pub(super) fn is_movable(data: &InstData) -> bool {
    use Intrinsic::*;
    let is_tied = matches!(
        data.op,
        Op::Phi
            | Op::Alloca(_)
            | Op::VaArg
            | Op::Intrinsic(
                LifetimeStart | LifetimeEnd | StackSave | StackRestore | VaStart | NoAliasScopeDecl
            )
    );
    !is_tied && !data.op.is_terminator() && !data.op.is_exception_pad() && data.ty != Type::Token
}

/// Whether the index at this position of a `getelementptr` may name a field.
fn may_name_field(element: Type, index: usize) -> bool {
    let mut outer = Some(element);
    for _ in 2..index {
        outer = outer.filter(|ty| !matches!(ty, Type::Struct(_))).and_then(|ty| ty.member(0));
    }
    index >= 2 && outer.is_none_or(|ty| matches!(ty, Type::Struct(_)))
}

impl<'a, 'dice, 'data> Editor<'a, 'dice, 'data> {
    pub fn open(
        mut module: Module,
        function: GlobalId,
        Means { donor, dialect, repertoire }: Means<'a>,
        dice: &'a mut Dice<'dice, 'data>,
    ) -> Option<Self> {
        let is_mentioned = crate::mentions::is_mentioned(&module, function);
        let owns_signature = !is_mentioned && !module.function(function).signature.variadic;
        let body = *module.take_body(function)?;
        Some(Editor { module, function, body, donor, dialect, repertoire, dice, owns_signature })
    }

    pub fn close(mut self) -> Module {
        self.module.put_body(self.function, Box::new(self.body));
        self.module
    }

    pub fn header(&mut self) -> &mut Function {
        self.module.function_mut(self.function)
    }

    pub fn pick_inst(&mut self, test: impl Fn(&InstData) -> bool) -> Option<Inst> {
        let fitting: Vec<_> = self.body.all_insts().filter(|&inst| test(&self.body[inst])).collect();
        self.dice.pick_any(&fitting)
    }

    /// An instruction before which others may go.
    pub fn pick_place(&mut self) -> Option<Inst> {
        self.pick_inst(|data| !matches!(data.op, Op::Phi | Op::Alloca(_)) && !data.op.is_exception_pad())
    }

    /// Whether the operand's value and type are the instruction's own business.
    pub fn is_fixed(&self, inst: Inst, index: usize) -> bool {
        let data = &self.body[inst];
        match data.op {
            Op::Intrinsic(
                Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd | Intrinsic::ThreadLocalAddress,
            ) => true,
            Op::Intrinsic(intrinsic) => {
                index >= data.args().len() || intrinsic.takes_immediate(index, data.args().len())
            }
            Op::Call | Op::Invoke => {
                let is_intrinsic = |callee: GlobalId| self.module[callee].name().starts_with("llvm.");
                index == 0
                    || index > data.args().len()
                    || self.body.direct_callee(inst).is_none_or(is_intrinsic)
            }
            Op::Gep(element) => may_name_field(element, index),
            Op::Switch => index > 0,
            Op::Alloca(_) | Op::CallBr => true,
            _ => data.op.is_exception_pad(),
        }
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let of = |inst: Inst| (0..self.body[inst].operands.len()).map(move |index| Slot { inst, index });
        let all = self.body.all_insts().flat_map(of);
        all.filter(|&slot| {
            is_usual(self.body.ty(self.value_in(slot))) && !self.is_fixed(slot.inst, slot.index)
        })
    }

    pub fn pick_slot(&mut self, test: impl Fn(Value, Type) -> bool) -> Option<Slot> {
        let passes = |slot: &Slot| test(self.value_in(*slot), self.body.ty(self.value_in(*slot)));
        let fitting: Vec<_> = self.slots().filter(passes).collect();
        self.dice.pick_any(&fitting)
    }

    pub fn value_in(&self, slot: Slot) -> Value {
        self.body[slot.inst].operands[slot.index]
    }

    /// The instruction before which a value for the slot is computed.
    pub fn place_of(&self, slot: Slot) -> Inst {
        let data = &self.body[slot.inst];
        if data.op != Op::Phi {
            return slot.inst;
        }
        self.body.terminator(data.blocks[slot.index]).expect("a predecessor ends in a branch")
    }

    pub fn fill(&mut self, slot: Slot, value: Value) {
        let data = &self.body[slot.inst];
        if data.op != Op::Phi {
            return self.body.set_operand(slot.inst, slot.index, value);
        }
        // The edges from one block have one value.
        let from = data.blocks[slot.index];
        for index in 0..data.blocks.len() {
            if self.body[slot.inst].blocks[index] == from {
                self.body.set_operand(slot.inst, index, value);
            }
        }
    }

    /// The arguments, and the results that can be used just before `place`, whose types pass the test.
    pub fn available(&self, place: Inst, test: impl Fn(Type) -> bool) -> Vec<Value> {
        let body = &self.body;
        let dominance = Dominance::new(body);
        let home = body.block_of(place);
        let above = body.blocks().filter(|&block| block != home && dominance.dominates(block, home));
        let earlier = body.insts(home).take_while(|&inst| inst != place);
        let insts = above.flat_map(|block| body.insts(block)).chain(earlier);
        let results = insts.filter(|&inst| !body[inst].op.is_terminator()).map(Value::from);
        body.args().chain(results).filter(|&value| test(body.ty(value))).collect()
    }

    pub fn pick_available(&mut self, place: Inst, test: impl Fn(Type) -> bool) -> Option<Value> {
        let values = self.available(place, test);
        self.dice.pick_any(&values)
    }

    pub fn new_param(&mut self, ty: Type) -> Option<Value> {
        if !self.owns_signature || self.body.args().len() >= MOST_PARAMS {
            return None;
        }
        self.header().signature.params.push(ty);
        Some(self.body.add_param(ty))
    }

    /// A value that isn't a constant, if there is one or one can be made.
    pub fn variable(&mut self, ty: Type, place: Inst) -> Value {
        let existing = self.pick_available(place, |other| other == ty);
        if let Some(value) = existing.filter(|_| self.dice.percent(70)) {
            return value;
        }
        if let Some(value) = self.new_param(ty).or(existing) {
            return value;
        }
        match self.pick_available(place, is_number).filter(|_| is_number(ty)) {
            Some(other) => self.convert(other, ty, place),
            None => self.constant(ty),
        }
    }

    pub fn operand(&mut self, ty: Type, place: Inst) -> Value {
        if is_number(ty) && self.dice.percent(50) { self.constant(ty) } else { self.variable(ty, place) }
    }

    /// The numbers in the function, and the sizes of its types.
    pub fn known_numbers(&self) -> Known {
        let mut known = Known::default();
        let mut formats = Vec::new();
        for slot in self.slots() {
            let value = self.value_in(slot);
            if let Some(constant) = self.body.as_constant(value) {
                known.add(constant);
            }
            let ty = self.body.ty(value).scalar();
            if ty != Type::I1 && !formats.contains(&ty) {
                formats.push(ty);
                known.add_format(ty);
            }
        }
        known
    }

    pub fn constant_among(&mut self, known: &Known, ty: Type) -> Constant {
        if !ty.is_vector() {
            return known.relative(ty, self.dice);
        }
        if ty.is_scalable() || self.dice.percent(70) {
            return Constant::splat(ty, known.relative(ty.scalar(), self.dice));
        }
        Constant::aggregate(ty, (0..ty.lanes()).map(|_| known.relative(ty.scalar(), self.dice)).collect())
    }

    /// A constant that is related to the function's others.
    pub fn constant(&mut self, ty: Type) -> Value {
        let known = self.known_numbers();
        let constant = self.constant_among(&known, ty);
        self.body.constant(constant)
    }

    /// The address of a new variable that others can see.
    pub fn new_global(&mut self, ty: Type) -> Value {
        let id = self.module.add(Global::new("g", Variable::new(Constant::zero(ty))));
        self.body.constant(Constant::global(id))
    }

    /// Ends the name of a declaration in a hash of what it declares. Cases that are compiled together share a
    /// declaration by its name, and those that disagree on one need runs of their own.
    pub fn name_by_meaning(&mut self, id: GlobalId) {
        let function = self.module.function(id);
        let meaning = format!("{} {:?}", function.signature, function.attrs);
        let name = self.module[id].name();
        let stem = name.split('.').next().unwrap_or_default();
        self.module.rename(id, format!("{stem}.{:04x}", FixedState::default().hash_one(meaning) as u16));
    }

    /// Calls a new external function that returns nothing.
    pub fn call_outside(&mut self, promises: &[Attr], args: &[Value], place: Inst) {
        let params: Vec<_> = args.iter().map(|&arg| self.body.ty(arg)).collect();
        let mut function = Function::declared(Signature::new(Type::Void, params));
        function.attrs.function = promises.iter().copied().collect();
        let id = self.module.add(Global::new("outside", function));
        self.name_by_meaning(id);
        let callee = self.body.constant(Constant::global(id));
        self.body.before(place).call(Type::Void, callee, args);
    }

    /// Makes a value matter, by handing it to the outside.
    pub fn observe(&mut self, value: Value, place: Inst) {
        let ty = self.body.ty(value);
        let is_passed_plainly = matches!(ty, Type::I32 | Type::I64 | Type::FLOAT | Type::DOUBLE | Type::PTR);
        if is_passed_plainly && self.dice.percent(25) {
            return self.call_outside(&[], &[value], place);
        }
        let global = self.new_global(ty);
        let align = self.module.layout.abi_align(ty);
        self.body.before(place).store(value, global, align);
    }

    /// The place just after a value's definition.
    pub fn place_after(&self, value: Value) -> Option<Inst> {
        let first = match value {
            Value::Inst(inst) => self.body.next_inst(inst),
            _ => self.body.first_inst(self.body.entry()),
        };
        let mut following = std::iter::successors(first, |&inst| self.body.next_inst(inst));
        following.find(|&inst| !matches!(self.body[inst].op, Op::Phi | Op::Alloca(_)))
    }

    /// A new stack slot at the start of the function.
    pub fn new_slot(&mut self, ty: Type) -> Value {
        let first = self.body.first_inst(self.body.entry()).expect("a block has a terminator");
        let align = self.module.layout.abi_align(ty);
        self.body.before(first).alloca(ty, align)
    }
}
