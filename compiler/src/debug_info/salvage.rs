//! Lets the debugger redo the work of a dead instruction.
//!
//! ```text
//! %y = add i32 %x, 1
//! #dbg_value(i32 %y, !y, !DIExpression())    =>    #dbg_value(i32 %x, !y, !DIExpression(DW_OP_plus_uconst, 1, ..))
//! ```
//!
//! DWARF computes in words of a pointer's size. A narrower integer has junk above its width there, so it is
//! extended wherever those bits would matter.

use irhound_ir::{
    BinOp, Body, CastOp, DataLayout, DebugRecord, DebugRecordKind, Inst, IntPredicate, Name, Op, Type, Value,
};

use super::expression::{ARGUMENT, Expression, number, plus};
use crate::apint::Signedness::{self, Signed, Unsigned};

/// A longer chain of dead instructions is given up, which also bounds the work.
const MAX_WORDS: usize = 96;
const MAX_VALUES: usize = 8;

/// Erases an instruction that nothing uses. Variables that can't do without it become unavailable.
pub fn erase_dead(layout: &DataLayout, body: &mut Body, inst: Inst) {
    salvage(layout, body, inst);
    body.erase(inst);
}

/// Makes the records that mention `inst` mention its operands instead, where that is possible.
pub fn salvage(layout: &DataLayout, body: &mut Body, inst: Inst) {
    if body.records_of(inst.into()).next().is_none() {
        return;
    }
    let Some(recipe) = Recipe::of(layout, body, inst) else { return };
    body.retain_records_of(inst.into(), |_, _, record| {
        recipe.apply(record, inst.into());
        true
    });
}

enum Step {
    Word(Name),
    Push(Value),
}

/// Computes an instruction's result from its first operand, which is on the stack.
struct Recipe {
    first: Value,
    steps: Vec<Step>,
    word_bits: u32,
}

impl Recipe {
    fn of(layout: &DataLayout, body: &Body, inst: Inst) -> Option<Self> {
        let data = &body[inst];
        let word_bits = layout.pointer_bits(0);
        let bits = |ty: Type| {
            let bits = if ty == Type::PTR { Some(word_bits) } else { ty.is_int().then(|| ty.int_width())? };
            bits.filter(|&bits| bits <= word_bits && word_bits <= 64)
        };
        let first = *data.operands.first().filter(|_| !data.operands.contains(&inst.into()))?;
        let from = bits(body.ty(first))?;
        let to = bits(data.ty)?;
        let mut recipe = Self { first, steps: Vec::new(), word_bits };
        match data.op {
            Op::Binary(op) => recipe.binary(body, op, from, data.operands[1])?,
            Op::ICmp(predicate) => recipe.compare(body, predicate, from, data.operands[1]),
            Op::Gep(element) => recipe.address(layout, body, element, &data.operands[1..])?,
            Op::Cast(CastOp::SExt) => recipe.extend(from, Signed),
            Op::Cast(
                CastOp::ZExt | CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Bitcast,
            ) => {
                recipe.extend(from.min(to), Unsigned);
                return Some(recipe);
            }
            _ => return None,
        }
        // The debugger cuts the result to whole bytes only.
        if to % 8 != 0 && !matches!(data.op, Op::ICmp(_)) || to > 8 && !to.is_power_of_two() {
            recipe.extend(to, Unsigned);
        }
        Some(recipe)
    }

    fn operator(&mut self, name: &str) {
        self.steps.push(Step::Word(format!("DW_OP_{name}").into()));
    }

    fn constant(&mut self, value: u64) {
        self.operator("constu");
        self.steps.push(Step::Word(number(value & u64::MAX >> (64 - self.word_bits))));
    }

    fn with_constant(&mut self, operator: &str, value: u64) {
        self.constant(value);
        self.operator(operator);
    }

    /// Cleans what is above the lowest `bits` of the top of the stack.
    fn extend(&mut self, bits: u32, signedness: Signedness) {
        match (self.word_bits - bits, signedness) {
            (0, _) => {}
            (_, Unsigned) => self.with_constant("and", (1 << bits) - 1),
            (junk, Signed) => ["shl", "shra"].iter().for_each(|shift| self.with_constant(shift, junk.into())),
        }
    }

    /// Pushes an integer of `bits`, extended if that is asked for.
    fn push(&mut self, body: &Body, value: Value, bits: u32, extension: Option<Signedness>) {
        match body.as_int(value) {
            Some(int) if extension == Some(Signed) => self.constant(int.to_i64().unwrap_or_default() as u64),
            Some(int) => self.constant(int.low_bits() as u64),
            None => {
                self.steps.push(Step::Push(value));
                if let Some(signedness) = extension {
                    self.extend(bits, signedness);
                }
            }
        }
    }

    fn binary(&mut self, body: &Body, op: BinOp, bits: u32, right: Value) -> Option<()> {
        if let (BinOp::Add, Some(offset)) = (op, body.as_int(right).and_then(|int| int.to_i64())) {
            self.steps.extend(plus(offset).into_iter().map(Step::Word));
            return Some(());
        }
        let (operator, extensions) = match op {
            BinOp::Add => ("plus", [None; 2]),
            BinOp::Sub => ("minus", [None; 2]),
            BinOp::Mul => ("mul", [None; 2]),
            BinOp::And => ("and", [None; 2]),
            BinOp::Or => ("or", [None; 2]),
            BinOp::Xor => ("xor", [None; 2]),
            BinOp::Shl => ("shl", [None, Some(Unsigned)]),
            BinOp::LShr => ("shr", [Some(Unsigned); 2]),
            BinOp::AShr => ("shra", [Some(Signed), Some(Unsigned)]),
            BinOp::SDiv => ("div", [Some(Signed); 2]),
            // DWARF's division is signed, which a spare bit makes up for.
            BinOp::UDiv if bits < self.word_bits => ("div", [Some(Unsigned); 2]),
            BinOp::URem if bits < self.word_bits => ("mod", [Some(Unsigned); 2]),
            _ => return None,
        };
        if let Some(signedness) = extensions[0] {
            self.extend(bits, signedness);
        }
        self.push(body, right, bits, extensions[1]);
        self.operator(operator);
        Some(())
    }

    fn compare(&mut self, body: &Body, predicate: IntPredicate, bits: u32, right: Value) {
        use IntPredicate::*;
        let signedness = if predicate.is_signed() { Signed } else { Unsigned };
        // DWARF's comparisons are signed. Flipping both signs gives the unsigned order.
        let flips = !predicate.is_signed() && !predicate.is_equality() && bits == self.word_bits;
        let flip = |recipe: &mut Self| flips.then(|| recipe.with_constant("xor", 1 << (bits - 1)));
        self.extend(bits, signedness);
        flip(self);
        self.push(body, right, bits, Some(signedness));
        flip(self);
        self.operator(match predicate {
            Eq => "eq",
            Ne => "ne",
            Ugt | Sgt => "gt",
            Uge | Sge => "ge",
            Ult | Slt => "lt",
            Ule | Sle => "le",
        });
    }

    fn address(&mut self, layout: &DataLayout, body: &Body, element: Type, indices: &[Value]) -> Option<()> {
        if !element.is_sized() || element.is_scalable() {
            return None;
        }
        let mut ty = element;
        let mut offset = 0_i64;
        for (position, &index) in indices.iter().enumerate() {
            let known = body.as_int(index).and_then(|int| int.to_i64());
            if position > 0 && matches!(ty, Type::Struct(_)) {
                let member = u64::try_from(known?).ok()?;
                offset = offset.wrapping_add(layout.member_offset(ty, member) as i64);
                ty = ty.member(member)?;
                continue;
            }
            let stride = if position == 0 { layout.alloc_size(ty) } else { layout.member_offset(ty, 1) };
            ty = if position == 0 { ty } else { ty.member(0)? };
            if let Some(count) = known {
                offset = offset.wrapping_add(count.wrapping_mul(stride as i64));
                continue;
            }
            let bits = body.ty(index).int_width().filter(|&bits| bits <= self.word_bits)?;
            self.push(body, index, bits, Some(Signed));
            self.with_constant("mul", stride);
            self.operator("plus");
        }
        self.steps.extend(plus(offset).into_iter().map(Step::Word));
        Some(())
    }

    /// Leaves a record alone that would grow too long, or can't take the steps.
    fn apply(&self, record: &mut DebugRecord, dead: Value) -> Option<()> {
        let mut expression = Expression::parse(&record.expression)?;
        let is_value = record.kind != DebugRecordKind::Declare;
        let needs_list = record.arg_list || self.steps.iter().any(|step| matches!(step, Step::Push(_)));
        let is_special =
            |word: &Name| word == "DW_OP_LLVM_entry_value" || word == "DW_OP_LLVM_implicit_pointer";
        let takes_steps = record.kind == DebugRecordKind::Value || !needs_list;
        if !takes_steps || !record.values.contains(&dead) || expression.words.iter().any(is_special) {
            return None;
        }

        let mut values = record.values.clone();
        for value in values.iter_mut().filter(|value| **value == dead) {
            *value = self.first;
        }
        let mut steps = Vec::new();
        for step in &self.steps {
            match *step {
                Step::Word(ref word) => steps.push(word.clone()),
                Step::Push(value) => {
                    let index = values.iter().position(|&known| known == value).unwrap_or(values.len());
                    values.extend((index == values.len()).then_some(value));
                    steps.extend([ARGUMENT.into(), number(index as u64)]);
                }
            }
        }
        let old = std::mem::take(&mut expression.words);
        if !record.arg_list {
            expression.words.extend([ARGUMENT.into(), number(0)].into_iter().filter(|_| needs_list));
            expression.words.extend_from_slice(&steps);
        }
        let is_dead =
            |index: &Name| index.parse().ok().and_then(|it: usize| record.values.get(it)) == Some(&dead);
        for (position, word) in old.iter().enumerate() {
            expression.words.push(word.clone());
            if record.arg_list && position > 0 && old[position - 1] == ARGUMENT && is_dead(word) {
                expression.words.extend_from_slice(&steps);
            }
        }
        if expression.words.len() > MAX_WORDS || values.len() > MAX_VALUES {
            return None;
        }
        expression.is_value |= is_value && !steps.is_empty();
        (record.values, record.arg_list, record.expression) =
            (values, needs_list, expression.into_metadata());
        Some(())
    }
}
