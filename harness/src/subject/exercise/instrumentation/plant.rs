//! Adds accesses at the very edges of objects and of their lives, and perhaps one that is just beyond.

use irhound_ir::{
    Access, Align, Alloca, Body, Constant, Function, Global, GlobalId, Inst, InstData, Intrinsic, Linkage,
    Module, Op, Signature, TailKind, Type, TypeAttr, Value, Variable,
};
use irhound_stress::{Dice, ENTRY};

use super::Checker;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mistake {
    Before,
    Beyond,
    TooLate,
}

/// How an object's life is ended.
#[derive(Clone, Copy)]
enum Ending {
    Never,
    /// It is over before the planted code gets the pointer.
    Already,
    Intrinsic(Intrinsic, Value),
    Free,
}

struct Object {
    base: Value,
    size: u64,
    align: Align,
    ending: Ending,
}

struct Planter<'p, 'd, 'b> {
    module: &'p mut Module,
    body: &'p mut Body,
    id: GlobalId,
    /// What the new code goes before.
    place: Inst,
    dice: &'p mut Dice<'d, 'b>,
}

/// The instructions that new code may go before.
pub(in crate::subject::exercise) fn open_places(body: &Body) -> Vec<Inst> {
    let ends_in_call =
        |inst| body.insts(body.block_of(inst)).any(|it| body[it].site().tail == Some(TailKind::MustTail));
    let is_open =
        |&inst: &Inst| body[inst].op != Op::Phi && !body[inst].op.is_exception_pad() && !ends_in_call(inst);
    body.all_insts().filter(is_open).collect()
}

/// Only a case for a checker may get a bad access.
pub(super) fn plant(module: &mut Module, checker: Option<Checker>, dice: &mut Dice) {
    let Some(entry) = module.lookup(ENTRY).filter(|&id| module[id].body().is_some()) else { return };
    let functions: Vec<_> = module.bodies().map(|(id, _)| id).collect();
    let count = dice.between(1, 5);
    let goes_wrong = checker.is_some() && dice.percent(65);
    let late = if checker.is_some_and(|checker| checker.is_asan) { 3 } else { 0 };
    for round in 0..count {
        let id = if dice.percent(65) { entry } else { dice.pick(&functions) };
        let mut body = module.take_body(id).expect("the function is defined");
        if let Some(place) = dice.pick_any(&open_places(&body)) {
            let mut planter = Planter { module, body: &mut body, id, place, dice };
            if !goes_wrong || round > 0 {
                planter.probe(None);
            } else if planter.dice.percent(20) {
                planter.bend();
            } else {
                let odds = [(2, Mistake::Before), (5, Mistake::Beyond), (late, Mistake::TooLate)];
                let mistake = planter.dice.weighted(&odds);
                planter.probe(Some(mistake));
            }
        }
        module.put_body(id, body);
    }
}

impl Planter<'_, '_, '_> {
    fn word(&self) -> Type {
        Type::Int(self.module.layout.index_bits(0))
    }

    /// A number that is, half of the time, no constant.
    fn number(&mut self, ty: Type, value: i64) -> Value {
        let constant = self.body.int(ty, value.into());
        if self.dice.percent(50) { self.body.before(self.place).freeze(constant) } else { constant }
    }

    fn call(&mut self, name: &str, ret: Type, argument: Value) -> Value {
        let function = Function::declared(Signature::new(ret, [self.body.ty(argument)]));
        let callee = self.module.lookup(name).unwrap_or_else(|| self.module.add(Global::new(name, function)));
        let callee = self.body.constant(Constant::global(callee));
        self.body.before(self.place).call(ret, callee, &[argument]).into()
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, ret: Type, args: &[Value]) -> Value {
        self.body.before(self.place).intrinsic(intrinsic, ret, args)
    }

    /// Moves one of the function's own accesses by some elements.
    fn bend(&mut self) {
        let is_access = |&inst: &Inst| matches!(self.body[inst].op, Op::Load(_) | Op::Store(_));
        let Some(inst) = self.dice.pick_any(&self.body.all_insts().filter(is_access).collect::<Vec<_>>())
        else {
            return self.probe(Some(Mistake::Beyond));
        };
        self.place = inst;
        let data = &self.body[inst];
        let distance = self.dice.pick(&[-1, 1, 1, 1, 2, 4, 8, 16]);
        let (position, ty) =
            if data.ty == Type::Void { (1, self.body.ty(data.operands[0])) } else { (0, data.ty) };
        let address = data.operands[position];
        let index = self.number(Type::I32, distance);
        let moved = self.body.before(inst).gep(ty, address, &[index]);
        self.body.set_operand(inst, position, moved);
    }

    fn slot(&mut self, size: u64, align: Align) -> Value {
        self.body.at(self.body.start_of(self.body.entry())).alloca(Type::array(Type::I8, size), align)
    }

    /// A stack slot or a `byval` parameter that the function has already.
    fn existing_object(&mut self) -> Option<Object> {
        let body = &*self.body;
        let layout = &self.module.layout;
        let slots = body.insts(body.entry()).take_while(|&inst| inst != self.place).filter_map(|inst| {
            let Op::Alloca(Alloca { ty, align, .. }) = body[inst].op else { return None };
            (body.as_int(body[inst].operands[0])?.to_u64() == Some(1)).then_some((inst.into(), ty, align))
        });
        let attrs = &self.module.function(self.id).attrs;
        let copies = body.args().enumerate().filter_map(|(index, arg)| {
            Some((
                arg,
                attrs.param(index).typed(TypeAttr::ByVal)?,
                attrs.param(index).align().unwrap_or_default(),
            ))
        });
        let all: Vec<_> = slots
            .chain(copies)
            .filter(|&(base, ty, _)| body.ty(base) == Type::PTR && layout.alloc_size(ty) > 0)
            .collect();
        let (base, ty, align) = self.dice.pick_any(&all)?;
        Some(Object { base, size: layout.alloc_size(ty), align, ending: Ending::Never })
    }

    fn object(&mut self, must_end: bool) -> Object {
        let largest = self.dice.weighted(&[(8, 20), (8, 70), (2, 700), (1, 5000)]);
        let size = self.dice.between(1, largest) as u64;
        let mut align = Align::of(self.dice.pick(&[1, 4, 8, 16, 64]));
        // The attributes of other functions may keep them from all but their own stack.
        let is_free = self.module[self.id].name() == ENTRY;
        let (base, ending) = match if must_end { self.dice.below(3) } else { 1 + self.dice.below(6) } {
            0 => (self.escaped_slot(size, align), Ending::Already),
            1 if is_free => {
                let size = self.number(self.word(), size as i64);
                align = Align::of(8);
                (self.call("malloc", Type::PTR, size), Ending::Free)
            }
            1 | 2 => {
                let base = self.slot(size, align);
                self.intrinsic(Intrinsic::LifetimeStart, Type::Void, &[base]);
                (base, Ending::Intrinsic(Intrinsic::LifetimeEnd, base))
            }
            3 => {
                let saved = self.intrinsic(Intrinsic::StackSave, Type::PTR, &[]);
                let count = self.number(Type::I32, size as i64);
                let alloca = Alloca::new(Type::I8, align);
                let base = self.body.before(self.place).op(Op::Alloca(alloca), Type::PTR, &[count]);
                (base, Ending::Intrinsic(Intrinsic::StackRestore, saved))
            }
            4 if is_free => {
                let mut global =
                    Global::new("edge", Variable::new(Constant::zero(Type::array(Type::I8, size))));
                global.align = Some(align);
                global.linkage = self.dice.pick(&[Linkage::External, Linkage::Internal]);
                (self.body.constant(Constant::global(self.module.add(global))), Ending::Never)
            }
            _ => match self.existing_object() {
                Some(object) => return object,
                None => (self.slot(size, align), Ending::Never),
            },
        };
        Object { base, size, align, ending }
    }

    /// The result of a new function that returns the address of its own variable.
    fn escaped_slot(&mut self, size: u64, align: Align) -> Value {
        let mut body = Body::new(&[]);
        let block = body.add_block("");
        let slot = body.at_end(block).alloca(Type::array(Type::I8, size), align);
        body.at_end(block).ret(Some(slot));
        let function = Global::new("escape", Function::new(Type::PTR, body)).with_linkage(Linkage::Internal);
        let callee = self.body.constant(Constant::global(self.module.add(function)));
        self.body.before(self.place).call(Type::PTR, callee, &[]).into()
    }

    fn end(&mut self, object: &Object) {
        match object.ending {
            Ending::Never | Ending::Already => {}
            Ending::Intrinsic(intrinsic, argument) => _ = self.intrinsic(intrinsic, Type::Void, &[argument]),
            Ending::Free => _ = self.call("free", Type::Void, object.base),
        }
    }

    /// The address at an offset, by a constant step and one of whole elements, perhaps through a `select`.
    fn address(&mut self, mut base: Value, offset: i64) -> Value {
        if self.dice.percent(15) {
            let other = self.slot(3, Align::of(1));
            let condition = self.number(Type::I1, 0);
            base = self.body.before(self.place).select(condition, other, base);
        }
        let stride = self.dice.pick(&[1, 2, 4, 12]);
        let count = self.dice.between(0, 6) as i64 - 3;
        let rest = self.body.int(self.word(), (offset - stride * count).into());
        let index_type = self.dice.pick(&[Type::I8, Type::I32, Type::I64]);
        let index = self.number(index_type, count);
        let mut builder = self.body.before(self.place);
        let near = builder.gep(Type::I8, base, &[rest]);
        builder.gep(Type::array(Type::I8, stride as u64), near, &[index])
    }

    fn probe(&mut self, mistake: Option<Mistake>) {
        let object = self.object(mistake == Some(Mistake::TooLate));
        let wanted = self.dice.pick(&[1, 1, 2, 2, 4, 4, 8, 8, 16, 3, 6, 12, 32, 100]);
        let size =
            if mistake.is_none_or(|it| it == Mistake::TooLate) { object.size.min(wanted) } else { wanted };
        let last = object.size as i64 - size as i64;
        let excess = if self.dice.percent(50) { 1 } else { self.dice.between(1, 12) as i64 };
        let mut offset = match mistake {
            Some(Mistake::Before) => -excess,
            Some(Mistake::Beyond) => last + excess,
            _ => self.dice.pick(&[0, last, last]),
        };
        if self.dice.percent(50) {
            // Aligned accesses have checks of their own.
            let unit = size.next_power_of_two().min(8) as i64;
            offset += if mistake == Some(Mistake::Beyond) { unit - 1 } else { 0 };
            offset -= offset.rem_euclid(unit);
        }
        let address = self.address(object.base, offset);
        let align = object.align.at_offset(offset as u64);
        // An earlier check of the same address must not stand in for this one.
        if self.dice.percent(30) && (0..object.size as i64).contains(&offset) {
            let earlier = if mistake == Some(Mistake::TooLate) { size } else { 1 };
            self.body.before(self.place).load(Type::Int(8 * earlier as u32), address, align);
        }
        if mistake == Some(Mistake::TooLate) {
            self.end(&object);
        }
        self.access(address, size, align);
        if mistake != Some(Mistake::TooLate) {
            self.end(&object);
        }
    }

    fn access(&mut self, address: Value, size: u64, align: Align) {
        let bytes = Type::vector(Type::I8, size as u32);
        let is_write = self.dice.percent(50);
        let ty = if size > 16 || self.dice.percent(15) { bytes } else { Type::Int(8 * size as u32) };
        let [ones, one, no] =
            [(ty, 1), (Type::I8, 1), (Type::I1, 0)].map(|(ty, value)| self.body.int(ty, value));
        match self.dice.below(10) {
            0 | 1 => {
                let length = self.number(self.word(), size as i64);
                let other = self.slot(size, Align::of(1));
                self.intrinsic(Intrinsic::MemSet, Type::Void, &[other, one, length, no]);
                let [to, from] = if is_write { [address, other] } else { [other, address] };
                match self.dice.pick(&[Intrinsic::MemCpy, Intrinsic::MemMove, Intrinsic::MemSet]) {
                    Intrinsic::MemSet => {
                        self.intrinsic(Intrinsic::MemSet, Type::Void, &[address, one, length, no])
                    }
                    copy => self.intrinsic(copy, Type::Void, &[to, from, length, no]),
                };
            }
            2 if size <= 16 => self.masked(address, size as u32, is_write),
            _ => {
                let access = Access::plain(align).with_volatile(self.dice.percent(15));
                self.body.before(self.place).insert(if is_write {
                    InstData::new(Op::Store(access), Type::Void, &[ones, address])
                } else {
                    InstData::new(Op::Load(access), ty, &[address])
                });
            }
        }
    }

    /// Two more lanes follow those of the access, and are switched off.
    fn masked(&mut self, address: Value, lanes: u32, is_write: bool) {
        let ty = Type::vector(Type::I8, lanes + 2);
        let mask = (0..lanes + 2).map(|lane| Constant::bool(lane < lanes)).collect();
        let mut mask = self.body.constant(Constant::aggregate(ty.with_scalar(Type::I1), mask));
        let ones = self.body.int(ty, 1);
        if self.dice.percent(50) {
            mask = self.body.before(self.place).freeze(mask);
        }
        match (is_write, self.dice.percent(30)) {
            (true, false) => self.intrinsic(Intrinsic::MaskedStore, Type::Void, &[ones, address, mask]),
            (true, true) => {
                self.intrinsic(Intrinsic::MaskedCompressStore, Type::Void, &[ones, address, mask])
            }
            (false, false) => self.intrinsic(Intrinsic::MaskedLoad, ty, &[address, mask, ones]),
            (false, true) => self.intrinsic(Intrinsic::MaskedExpandLoad, ty, &[address, mask, ones]),
        };
    }
}
