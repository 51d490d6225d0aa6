//! Calls of the C library, which optimizers know and rewrite.

mod routines;

use irhound_ir::{
    Align, BinOp, CastOp, Constant, Flags, Global, IntPredicate, Signature, Type, Value, Variable,
};

use self::routines::{Answer, EXACT_MATH, FORMATS, INEXACT_MATH, Parameter, ROUTINES, STRINGS};
use super::objects::Address;
use super::{Generator, Statement};
use crate::features::Feature::*;
use crate::related::float_from;

/// Holds a few characters of its own, and then any string that a routine writes.
const BUFFER_BYTES: usize = 32;
/// The most bytes that a routine is told to touch.
const LONGEST_COUNT: u32 = 8;

impl Generator<'_, '_> {
    pub(super) fn library_call(&mut self) {
        let choices: [(u32, Statement<Self>); 4] = [
            (11, Self::call_routine),
            (3, Self::memory_order),
            (3, Self::print),
            (self.if_on(Floats, 6), Self::float_function),
        ];
        self.dice.weighted(&choices)(self);
    }

    /// The result is not offered, because C specifies only a part of many.
    pub(super) fn call_library(&mut self, name: &str, signature: Signature, args: &[Value]) -> Value {
        let callee = self.declare(name, signature);
        let result = self.emit_call(callee, args);
        self.frame.scope.values.retain(|&value| value != result);
        result
    }

    pub(super) fn signature_for(&self, ret: Type, args: &[Value]) -> Signature {
        Signature::new(ret, args.iter().map(|&arg| self.ty(arg)).collect::<Vec<_>>())
    }

    fn call_routine(&mut self) {
        let (name, answer, parameters) = self.dice.pick(ROUTINES);
        let args: Vec<_> = parameters.iter().map(|&parameter| self.library_argument(parameter)).collect();
        let ret = match answer {
            Answer::Int | Answer::Order | Answer::Truth => Type::I32,
            Answer::Long => self.index_type(),
            Answer::Position => Type::PTR,
        };
        let result = self.call_library(name, self.signature_for(ret, &args), &args);
        match answer {
            Answer::Int | Answer::Long => _ = self.offer(result),
            Answer::Order => self.offer_sign(result),
            Answer::Truth => self.offer_test(result, &[IntPredicate::Eq, IntPredicate::Ne]),
            Answer::Position => self.offer_position(result, args[0]),
        }
    }

    fn library_argument(&mut self, parameter: Parameter) -> Value {
        match parameter {
            Parameter::String => self.string(),
            Parameter::Bytes => {
                let text =
                    self.dice.pick(&["abcdabcd", "aaaaaaaa", "ab\0\0cd\0e", "01234567", "\r\n\t !\"#$"]);
                self.string_constant(text)
            }
            Parameter::Buffer => self.buffer(),
            Parameter::Count => {
                let count = self.index_below(LONGEST_COUNT + 1);
                let size = self.index_type();
                self.build().resize(CastOp::ZExt, count, size)
            }
            Parameter::Character if self.dice.percent(50) => self.variable(Type::I32),
            Parameter::Character => {
                let character = self.dice.pick(&[0, b'a'.into(), b'b'.into(), b'd'.into(), 0x161, 0xa9, -1]);
                self.literal(Type::I32, character)
            }
            Parameter::Byte => {
                let data = self.variable(Type::I32);
                self.build().binary_imm(BinOp::And, data, 0xff)
            }
            Parameter::Negatable => {
                let data = self.variable(Type::I32);
                self.build().binary_imm(BinOp::AShr, data, 1)
            }
            Parameter::Null => self.frame.body.constant(Constant::zero(Type::PTR)),
            Parameter::Base => {
                let base = self.dice.pick(&[0, 2, 8, 10, 16, 36]);
                self.frame.body.int(Type::I32, base)
            }
        }
    }

    fn string_constant(&mut self, text: &str) -> Value {
        self.anonymous_constant("text", Constant::bytes(format!("{text}\0").as_bytes()))
    }

    /// A string: a constant one, the tail of one, or one of two.
    fn string(&mut self) -> Value {
        let text = self.dice.pick(STRINGS);
        let string = self.string_constant(text);
        match self.dice.below(4) {
            0 => {
                let index = self.index_below(text.len() as u32 + 1);
                self.build().flags(Flags::INBOUNDS).gep(Type::I8, string, &[index])
            }
            1 => {
                let condition = self.condition();
                let other = self.string_constant("abcd");
                self.select(condition, string, other)
            }
            _ => string,
        }
    }

    /// A visible buffer whose string has just been cut short, so that appending in a loop can't overflow it.
    fn buffer(&mut self) -> Value {
        let id = self.module.lookup("buffer").unwrap_or_else(|| {
            self.module.add(Global::new("buffer", Variable::new(Constant::bytes(&[b'a'; BUFFER_BYTES]))))
        });
        let buffer = self.frame.body.constant(Constant::global(id));
        let length = self.index_below(4);
        let end = self.build().flags(Flags::INBOUNDS).gep(Type::I8, buffer, &[length]);
        let terminator = self.frame.body.int(Type::I8, 0);
        self.store(terminator, Address { pointer: end, align: Align::ONE });
        buffer
    }

    fn offer_test(&mut self, result: Value, predicates: &[IntPredicate]) {
        let predicate = self.dice.pick(predicates);
        let truth = self.build().icmp_imm(predicate, result, 0);
        self.offer(truth);
    }

    fn offer_sign(&mut self, order: Value) {
        self.offer_test(order, &[IntPredicate::Eq, IntPredicate::Ne, IntPredicate::Slt, IntPredicate::Sgt]);
    }

    /// Offers whether `found` is null, or `start`, or how far from `start` it is.
    fn offer_position(&mut self, found: Value, start: Value) {
        let null = self.frame.body.constant(Constant::zero(Type::PTR));
        let size = self.index_type();
        let value = match self.dice.below(3) {
            0 => self.build().icmp(IntPredicate::Ne, found, null),
            1 => self.build().icmp(IntPredicate::Eq, found, start),
            _ => {
                let is_missing = self.build().icmp(IntPredicate::Eq, found, null);
                let [to, from] =
                    [found, start].map(|pointer| self.build().cast(CastOp::PtrToInt, pointer, size));
                let distance = self.build().binary(BinOp::Sub, to, from);
                let missing = self.frame.body.int(size, -1);
                self.build().select(is_missing, missing, distance)
            }
        };
        self.offer(value);
    }

    fn memory_order(&mut self) {
        let element = self.dice.pick(&[Type::I8, Type::I16, Type::I32]);
        let len = self.dice.between(1, 8) as u32;
        let (left, right) = (self.object_of(element, len), self.object_of(element, len));
        let bytes = self.dice.between(0, (self.size_of(element) * u64::from(len)) as usize);
        let args = [left.base, right.base, self.frame.body.int(self.index_type(), bytes as i128)];
        let order = self.call_library("memcmp", self.signature_for(Type::I32, &args), &args);
        self.offer_sign(order);
    }

    fn print(&mut self) {
        let (name, leading): (_, &[_]) = self.dice.pick(&[
            ("printf", &[][..]),
            ("printf", &[]),
            ("sprintf", &[Parameter::Buffer]),
            ("snprintf", &[Parameter::Buffer, Parameter::Count]),
        ]);
        let (format, formatted) = self.dice.pick(FORMATS);
        let mut args: Vec<_> = leading.iter().map(|&parameter| self.library_argument(parameter)).collect();
        args.push(self.string_constant(format));
        let signature = Signature { variadic: true, ..self.signature_for(Type::I32, &args) };
        args.extend(formatted.map(|parameter| self.library_argument(parameter)));
        let count = self.call_library(name, signature, &args);
        if self.dice.percent(25) {
            self.offer(count);
        }
    }

    fn float_function(&mut self) {
        let (ty, suffix) = self.dice.pick(&[(Type::DOUBLE, ""), (Type::FLOAT, "f")]);
        let family = if self.takes_risk(40) { INEXACT_MATH } else { EXACT_MATH };
        let (name, arity) = self.dice.pick(family);
        let mut args: Vec<_> = (0..arity).map(|_| self.variable(ty)).collect();
        if let (Type::Float(kind), 2, true) = (ty, arity, self.dice.percent(60)) {
            let value = self.dice.pick(&[0.0, 0.5, -0.5, 0.25, 1.0, -1.0, 2.0, 3.0, 8.0, 10.0]);
            args[self.dice.below(2)] = self.frame.body.constant(float_from(kind, value));
        }
        let result = self.call_library(&format!("{name}{suffix}"), self.signature_for(ty, &args), &args);
        if self.dice.percent(40) {
            self.promise_no_errno(result);
        }
        self.offer(result);
    }
}
