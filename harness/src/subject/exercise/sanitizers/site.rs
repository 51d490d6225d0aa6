//! A place in a case where code is being planted.

use irhound_ir::{
    Align, Block, Body, Builder, Constant, Function, Global, Inst, InstData, Intrinsic, Linkage, Module, Op,
    Signature, Type, Value,
};
use irhound_stress::Dice;

pub(super) struct Site<'s, 'd, 'b> {
    pub module: &'s mut Module,
    pub body: &'s mut Body,
    /// What the new code goes before.
    pub place: Inst,
    pub dice: &'s mut Dice<'d, 'b>,
}

/// Memory that planted code owns.
#[derive(Clone, Copy)]
pub(super) struct Object {
    pub base: Value,
    pub size: u64,
}

impl Object {
    pub const ALIGN: u64 = 8;
}

impl Site<'_, '_, '_> {
    /// Moves the place past the slots of the entry block, which a split would turn into dynamic ones.
    pub fn keep_slots_ahead(&mut self) {
        let body = &*self.body;
        let rest = body.insts(body.entry()).skip_while(|&inst| inst != self.place);
        let is_slot =
            |&inst: &Inst| matches!(body[inst].op, Op::Alloca(_)) && body[inst].operands[0].is_const();
        if let Some(next) = rest.filter(is_slot).last().and_then(|slot| body.next_inst(slot)) {
            self.place = next;
        }
    }

    pub fn build(&mut self) -> Builder<'_> {
        self.body.before(self.place)
    }

    /// An integer, or a vector of one, that is half of the time no constant.
    pub fn number(&mut self, ty: Type, value: i128) -> Value {
        let constant = self.body.int(ty, value);
        if self.dice.percent(50) { self.build().freeze(constant) } else { constant }
    }

    pub fn any_number(&mut self, ty: Type) -> Value {
        let value = match self.dice.below(4) {
            0 => 1 << self.dice.below(ty.int_width().unwrap_or(1).min(64) as usize),
            1 => self.dice.pick(&[0xff, 0xff00, 0x0f, -256, -1, 0]),
            _ => i128::from(self.dice.bits()),
        };
        self.number(ty, value)
    }

    /// Calls an external function, which is declared if it has to be.
    pub fn call(&mut self, name: &str, ret: Type, args: &[Value]) -> Value {
        let params: Vec<_> = args.iter().map(|&arg| self.body.ty(arg)).collect();
        let function = Function::declared(Signature::new(ret, params));
        let callee = self.module.lookup(name).unwrap_or_else(|| self.module.add(Global::new(name, function)));
        let callee = self.body.constant(Constant::global(callee));
        self.build().call(ret, callee, args).into()
    }

    /// Adds a function, and calls it with the attributes that it has on its parameters.
    pub fn call_new(&mut self, function: Function, args: &[Value]) -> Value {
        let ret = function.signature.ret;
        let params = function.attrs.params.clone();
        let callee = self.module.add(Global::new("relay", function).with_linkage(Linkage::Internal));
        let callee = self.body.constant(Constant::global(callee));
        let call = self.build().call(ret, callee, args);
        self.body.update(call, |data| data.site_mut().attrs.params = params);
        call.into()
    }

    pub fn slot(&mut self, size: u64) -> Object {
        let start = self.body.start_of(self.body.entry());
        Object {
            base: self.body.at(start).alloca(Type::array(Type::I8, size), Align::of(Object::ALIGN)),
            size,
        }
    }

    pub fn heap(&mut self, size: u64) -> Object {
        let length = self.body.int(Type::I64, size.into());
        Object { base: self.call("malloc", Type::PTR, &[length]), size }
    }

    pub fn offset(&mut self, object: Object, offset: u64) -> Value {
        let offset = self.number(Type::I64, offset.into());
        self.build().gep(Type::I8, object.base, &[offset])
    }

    /// Somewhere in the object with room for `size` bytes, and the alignment there.
    pub fn address(&mut self, object: Object, size: u64) -> (Value, Align) {
        let mut offset = self.dice.below((object.size - size + 1) as usize) as u64;
        if self.dice.percent(75) {
            offset -= offset % size.next_power_of_two().min(Object::ALIGN);
        }
        (self.offset(object, offset), Align::of(Object::ALIGN).at_offset(offset))
    }

    /// `llvm.memset`, or a copy.
    pub fn in_bulk(&mut self, intrinsic: Intrinsic, to: Value, from: Value, size: u64) {
        let args = [to, from, self.number(Type::I64, size.into()), self.body.int(Type::I1, 0)];
        self.build().intrinsic(intrinsic, Type::Void, &args);
    }

    /// A mask with random lanes.
    pub fn mask(&mut self, lanes: u32) -> Value {
        let bits = (0..lanes).map(|_| Constant::bool(self.dice.percent(60))).collect();
        let mask = self.body.constant(Constant::aggregate(Type::vector(Type::I1, lanes), bits));
        if self.dice.percent(50) { self.build().freeze(mask) } else { mask }
    }

    /// Splits the block, so that an empty one runs in between if `condition` holds. Gives the block before, and that one.
    pub fn detour(&mut self, condition: Value) -> [Block; 2] {
        let head = self.body.block_of(self.place);
        let rest = self.body.split_block(self.place, "");
        let side = self.body.add_block_after(head, "");
        self.body.at_end(side).br(rest);
        let jump = self.body.terminator(head).expect("the split has left a branch");
        self.body
            .redefine(jump, InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&[side, rest]));
        [head, side]
    }
}
