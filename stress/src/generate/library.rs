//! Calls of the C library, which optimizers know and rewrite.

use irhound_ir::{
    BinOp, Constant, Global, IntPredicate, Linkage, Signature, Type, UnnamedAddr, Value, Variable,
};

use super::{Generator, Statement};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    pub(super) fn library_call(&mut self) {
        let choices: [(u32, Statement<Self>); 6] = [
            (2, Self::string_length),
            (3, Self::string_order),
            (3, Self::memory_order),
            (2, Self::print),
            (2, Self::integer_function),
            (self.if_on(Floats, 4), Self::float_function),
        ];
        self.dice.weighted(&choices)(self);
    }

    fn call_library(&mut self, name: &str, ret: Type, args: &[Value]) -> Value {
        let signature = Signature::new(ret, args.iter().map(|&arg| self.ty(arg)).collect::<Vec<_>>());
        let callee = self.declare(name, signature);
        self.emit_call(callee, args)
    }

    fn string_constant(&mut self, text: &str) -> Value {
        let mut variable = Variable::new(Constant::bytes(format!("{text}\0").as_bytes()));
        variable.constant = true;
        let mut global = Global::new("text", variable).with_linkage(Linkage::Private);
        global.unnamed_addr = Some(UnnamedAddr::Global);
        let address = Constant::global(self.module.add(global));
        self.frame.body.constant(address)
    }

    /// A string: a constant one, the tail of one, or one of two.
    fn string(&mut self) -> Value {
        let text = self.dice.pick(&["", "a", "ab", "abc", "abd", "hello", "a\0b", "\u{e9}t\u{e9}"]);
        let string = self.string_constant(text);
        match self.dice.below(4) {
            0 => {
                let index = self.index_below(text.len() as u32 + 1);
                self.build().flags(irhound_ir::Flags::INBOUNDS).gep(Type::I8, string, &[index])
            }
            1 => {
                let (condition, other) = (self.condition(), self.string_constant("abcd"));
                self.select(condition, string, other)
            }
            _ => string,
        }
    }

    fn string_length(&mut self) {
        let string = self.string();
        self.call_library("strlen", self.index_type(), &[string]);
    }

    /// Only the sign of a comparison is specified, so only that is offered.
    fn sign_of(&mut self, order: Value) {
        self.frame.scope.values.retain(|&value| value != order);
        let predicate =
            self.dice.pick(&[IntPredicate::Eq, IntPredicate::Ne, IntPredicate::Slt, IntPredicate::Sgt]);
        let truth = self.build().icmp_imm(predicate, order, 0);
        self.offer(truth);
    }

    fn string_order(&mut self) {
        let (left, right, limit) = (self.string(), self.string(), self.index_below(5));
        let size = self.index_type();
        let limit = self.build().resize(irhound_ir::CastOp::ZExt, limit, size);
        let order = match self.dice.percent(50) {
            true => self.call_library("strcmp", Type::I32, &[left, right]),
            false => self.call_library("strncmp", Type::I32, &[left, right, limit]),
        };
        self.sign_of(order);
    }

    fn memory_order(&mut self) {
        let (element, len) =
            (self.dice.pick(&[Type::I8, Type::I16, Type::I32]), self.dice.between(1, 8) as u32);
        let (left, right) = (self.object_of(element, len), self.object_of(element, len));
        let bytes = self.dice.between(0, (self.size_of(element) * u64::from(len)) as usize);
        let bytes = self.frame.body.int(self.index_type(), bytes as i128);
        let order = self.call_library("memcmp", Type::I32, &[left.base, right.base, bytes]);
        self.sign_of(order);
    }

    fn print(&mut self) {
        let format = self.dice.pick(&["%d\n", "%x", "%c", "done\n", "%s\n", "x", "%u %%\n"]);
        let mut args = vec![self.string_constant(format)];
        if format.starts_with('%') {
            args.push(if format == "%s\n" { self.string() } else { self.variable(Type::I32) });
        }
        let callee =
            self.declare("printf", Signature { ret: Type::I32, params: vec![Type::PTR], variadic: true });
        let count = self.emit_call(callee, &args);
        if self.dice.percent(85) {
            self.frame.scope.values.retain(|&value| value != count);
        }
    }

    fn integer_function(&mut self) {
        let data = self.variable(Type::I32);
        // `abs` is undefined on the least integer.
        let argument = self.build().binary_imm(BinOp::AShr, data, 1);
        let name = self.dice.pick(&["abs", "ffs"]);
        self.call_library(name, Type::I32, &[argument]);
    }

    fn float_function(&mut self) {
        let (ty, suffix) = self.dice.pick(&[(Type::DOUBLE, ""), (Type::FLOAT, "f")]);
        let (name, argument) =
            (self.dice.pick(&["fabs", "floor", "ceil", "trunc", "round"]), self.variable(ty));
        self.call_library(&format!("{name}{suffix}"), ty, &[argument]);
    }
}
