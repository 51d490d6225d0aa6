//! Integers of any width: resizing, arithmetic, shifts and comparisons.

use irhound_ir::{BinOp, IntPredicate};

use super::Lowerer;
use super::value::Int;
use crate::analysis::predicate::{self, Predicate};
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::codegen::lir::{IntOp, Op, Ty, V, Values};

/// The code for a longer product would grow with the square of its length, so that one loops.
const MAX_UNROLLED_PRODUCT: usize = 8;

impl Lowerer<'_> {
    pub fn int_constant(&mut self, value: &ApInt) -> Int {
        let (ty, count) = self.words_for(value.width());
        // Small negative numbers make better immediates than large positive ones. An `i1` is best as 0 or 1.
        let whole =
            value.resize(count as u32 * ty.bits(), if value.width() == 1 { Unsigned } else { Signed });
        let word = |index| {
            self.imm(ty, whole.word(index * ty.bits() as usize / 64) >> (index as u32 * ty.bits() % 64))
        };
        Int { width: value.width(), words: (0..count).map(word).collect() }
    }

    pub fn int_from(&mut self, width: u32, value: impl Into<i128>) -> Int {
        self.int_constant(&ApInt::signed(width, value.into()))
    }

    pub fn known_int(&self, int: &Int) -> Option<ApInt> {
        let per_chunk = if self.ty(int.low()) == Ty::I32 { 2 } else { 1 };
        let join = |words: &[V]| {
            words.iter().rev().try_fold(0, |high, &word| Some(high << 32 | self.constant(word)?))
        };
        let chunks: Option<smallvec::SmallVec<[u64; 2]>> = int.words.chunks(per_chunk).map(join).collect();
        Some(ApInt::from_words(int.width, &chunks?))
    }

    /// The same number, extended to fill its words.
    pub fn filled(&mut self, int: &Int, sign: Signedness) -> Int {
        let top = int.top();
        let mut words = int.words.clone();
        let bits = self.ty(top).bits();
        let used = int.width % bits;
        if used != 0 {
            words[int.words.len() - 1] = match sign {
                Signed => self.same(Op::SignExtend(used), &[top]),
                Unsigned => self.int_imm(IntOp::And, top, (1u64 << used) - 1),
            };
        }
        Int { width: words.len() as u32 * bits, words }
    }

    /// The word that continues a filled integer upward.
    fn extension_word(&mut self, top: V, sign: Signedness) -> V {
        let ty = self.ty(top);
        if sign == Signed { self.int_imm(IntOp::AShr, top, ty.bits() - 1) } else { self.imm(ty, 0) }
    }

    /// Truncates, or extends as `sign` says.
    pub fn resize(&mut self, int: &Int, width: u32, sign: Signedness) -> Int {
        let (ty, count) = self.words_for(width);
        let mut words = if width > int.width { self.filled(int, sign).words } else { int.words.clone() };
        if self.ty(words[0]) != ty {
            words[0] = self.pure(if ty == Ty::I32 { Op::Narrow } else { Op::Widen(sign) }, ty, &words[..1]);
        }
        if count > words.len() {
            let fill = self.extension_word(words[words.len() - 1], sign);
            words.resize(count, fill);
        }
        words.truncate(count);
        Int { width, words }
    }

    /// The number in one register of type `ty`, truncated or extended.
    pub fn word_of(&mut self, int: &Int, ty: Ty, sign: Signedness) -> V {
        self.resize(int, ty.bits(), sign).low()
    }

    /// An `i1` as 0 or 1.
    pub fn condition(&mut self, bit: &Int) -> V {
        let masked = self.word_of(bit, Ty::I32, Unsigned);
        self.compare_imm(IntPredicate::Ne, masked, 0)
    }

    pub fn bitwise(&mut self, op: IntOp, a: &Int, b: &Int) -> Int {
        Int {
            width: a.width,
            words: a.words.iter().zip(&b.words).map(|(&a, &b)| self.int(op, a, b)).collect(),
        }
    }

    pub fn int_select(&mut self, condition: V, a: &Int, b: &Int) -> Int {
        Int {
            width: a.width,
            words: a.words.iter().zip(&b.words).map(|(&a, &b)| self.select(condition, a, b)).collect(),
        }
    }

    pub fn int_add(&mut self, a: &Int, b: &Int) -> Int {
        let (a, b) = if self.constant(a.low()) == Some(0) { (b, a) } else { (a, b) };
        Int { width: a.width, words: self.carry_chain(IntOp::Add, &a.words, &b.words) }
    }

    pub fn int_sub(&mut self, a: &Int, b: &Int) -> Int {
        Int { width: a.width, words: self.carry_chain(IntOp::Sub, &a.words, &b.words) }
    }

    pub fn int_neg(&mut self, a: &Int) -> Int {
        let zero = self.int_from(a.width, 0);
        self.int_sub(&zero, a)
    }

    /// `-a` if `condition` holds, and otherwise `a`.
    pub fn negated_if(&mut self, condition: V, a: &Int) -> Int {
        let negated = self.int_neg(a);
        self.int_select(condition, &negated, a)
    }

    fn carry_chain(&mut self, op: IntOp, a: &[V], b: &[V]) -> Values {
        // Nothing carries out of words to which zero is added.
        let same = b.iter().take_while(|&&word| self.constant(word) == Some(0)).count();
        let mut words = Values::from(&a[..same]);
        match (&a[same..], &b[same..]) {
            ([], _) => {}
            (&[a], &[b]) => words.push(self.int(op, a, b)),
            (a, b) => {
                let op = if op == IntOp::Add { Op::AddWide } else { Op::SubWide };
                let ty = self.ty(a[0]);
                words.extend(self.pure_results(op, ty, a.len(), &[a, b].concat()));
            }
        }
        words
    }

    /// The two words of the product of two.
    pub fn mul_wide(&mut self, a: V, b: V, sign: Signedness) -> Values {
        let ty = self.ty(a);
        if let Some(zero) = [a, b].into_iter().find(|&word| self.constant(word) == Some(0)) {
            return smallvec::smallvec![zero; 2];
        }
        self.pure_results(Op::MulWide(sign), ty, 2, &[a, b])
    }

    pub fn int_mul(&mut self, a: &Int, b: &Int) -> Int {
        let (ty, count) = self.words_for(a.width);
        if count > 1
            && let Some(amount) = self.known_int(b).and_then(|factor| factor.exact_log2())
        {
            return self.shift_imm(IntOp::Shl, a, amount);
        }
        let is_extended =
            |it: &Int| self.binary_imm(it.top(), IntOp::AShr) == Some((it.low(), u64::from(ty.bits() - 1)));
        if count == 2 && is_extended(a) && is_extended(b) {
            return Int { width: a.width, words: self.mul_wide(a.low(), b.low(), Signed) };
        }
        let zero = self.imm(ty, 0);
        let mut sum: Values = smallvec::smallvec![zero; count];
        if count > MAX_UNROLLED_PRODUCT {
            let rounds = self.imm(ty, count as u64);
            let end = self.repeat([&sum[..], &a.words, &b.words, &[rounds]].concat(), |this, mut state| {
                let (sum, rest) = state.split_at_mut(count);
                let a = &rest[..count];
                let b = &rest[count..2 * count];
                let rounds = rest[2 * count];
                this.add_row(sum, a[0], b);
                let left = this.int_imm(IntOp::Sub, rounds, 1);
                let next = [sum, &a[1..], &[zero, zero], &b[..count - 1], &[left]].concat();
                (next, this.compare_imm(IntPredicate::Ne, left, 0))
            });
            return Int { width: a.width, words: end[..count].into() };
        }
        for row in 0..count {
            self.add_row(&mut sum[row..], a.words[row], &b.words);
        }
        Int { width: a.width, words: sum }
    }

    /// Adds to `sum` as much of `factor * words` as fits.
    fn add_row(&mut self, sum: &mut [V], factor: V, words: &[V]) {
        let zero = self.builder.imm(self.builder.ty(factor), 0);
        let last = sum.len() - 1;
        let mut carry = zero;
        for (digit, &word) in sum[..last].iter_mut().zip(words) {
            // A product and two more words always fit in two words.
            let product = self.mul_wide(factor, word, Unsigned);
            let product = self.carry_chain(IntOp::Add, &product, &[*digit, zero]);
            let product = self.carry_chain(IntOp::Add, &product, &[carry, zero]);
            (*digit, carry) = (product[0], product[1]);
        }
        let product = self.int(IntOp::Mul, factor, words[last]);
        let top = self.int(IntOp::Add, sum[last], carry);
        sum[last] = self.int(IntOp::Add, top, product);
    }

    /// The words in the order in which a shift drains them, and the word that follows them in.
    fn shift_source(&mut self, op: IntOp, a: &Int) -> (Values, V) {
        let sign = if op == IntOp::AShr { Signed } else { Unsigned };
        let words = if op == IntOp::Shl {
            a.words.iter().rev().copied().collect()
        } else {
            self.filled(a, sign).words
        };
        let fill = self.extension_word(words[words.len() - 1], sign);
        (words, fill)
    }

    /// Shifts drained words by less than one word. `spill` gives the bits that a word hands to its neighbour.
    fn shift_within(
        &mut self,
        op: IntOp,
        width: u32,
        words: &[V],
        amount: V,
        spill: impl Fn(&mut Self, IntOp, V) -> V,
    ) -> Int {
        let (inner, opposite) = if op == IntOp::Shl { (op, IntOp::LShr) } else { (IntOp::LShr, IntOp::Shl) };
        let word = |index: usize| {
            let Some(&next) = words.get(index + 1) else { return self.int(op, words[index], amount) };
            let kept = self.int(inner, words[index], amount);
            let received = spill(self, opposite, next);
            self.int(IntOp::Or, kept, received)
        };
        let mut words: Values = (0..words.len()).map(word).collect();
        if op == IntOp::Shl {
            words.reverse();
        }
        Int { width, words }
    }

    /// A shift by any constant, even the width or more.
    pub fn shift_imm(&mut self, op: IntOp, a: &Int, amount: u32) -> Int {
        let ty = self.ty(a.low());
        let (words, fill) = self.shift_source(op, a);
        let moved = words.iter().copied().chain(std::iter::repeat(fill)).skip((amount / ty.bits()) as usize);
        let (moved, rest): (Values, _) = (moved.take(words.len()).collect(), amount % ty.bits());
        let amount = self.imm(ty, rest.into());
        self.shift_within(op, a.width, &moved, amount, |this, opposite, word| {
            if rest == 0 { this.imm(ty, 0) } else { this.int_imm(opposite, word, ty.bits() - rest) }
        })
    }

    /// `amount` may have any width.
    pub fn int_shift(&mut self, op: IntOp, a: &Int, amount: &Int) -> Int {
        if let Some(amount) = self.known_int(amount) {
            return self.shift_imm(op, a, amount.word(0) as u32);
        }
        let ty = self.ty(a.low());
        let mut amount = self.word_of(amount, ty, Unsigned);
        let (mut words, fill) = self.shift_source(op, a);
        for step in (0..).map(|power| 1usize << power).take_while(|&step| step < a.words.len()) {
            let bit = self.int_imm(IntOp::And, amount, step as u32 * ty.bits());
            let is_set = self.compare_imm(IntPredicate::Ne, bit, 0);
            let moved = |index: usize| {
                self.select(is_set, words.get(index + step).copied().unwrap_or(fill), words[index])
            };
            words = (0..words.len()).map(moved).collect();
        }
        if words.len() > 1 {
            amount = self.int_imm(IntOp::And, amount, ty.bits() - 1);
        }
        // In two steps, since one shift by a whole word isn't defined.
        self.shift_within(op, a.width, &words, amount, |this, opposite, word| {
            let once = this.int_imm(opposite, word, 1);
            let rest = this.int_imm(IntOp::Xor, amount, ty.bits() - 1);
            this.int(opposite, once, rest)
        })
    }

    /// Gives 0 or 1.
    pub fn int_compare(&mut self, predicate: IntPredicate, a: &Int, b: &Int) -> V {
        // Equality can use whichever extension the operand has already.
        let spare = (a.width.next_multiple_of(self.ty(a.top()).bits()) - a.width) as u8;
        let is_sign_extended = self[a.top()].signs > spare && self[a.top()].zeros < spare;
        let sign = if predicate.is_equality() && is_sign_extended {
            Signed
        } else {
            predicate::signedness(predicate)
        };
        let (a, b) = (self.filled(a, sign), self.filled(b, sign));
        if a.words.len() == 1 {
            return self.compare(predicate, a.low(), b.low());
        }
        let bound = self.known_int(&b);
        match predicate {
            IntPredicate::Eq | IntPredicate::Ne => {
                let difference = self.bitwise(IntOp::Xor, &a, &b).words;
                let any =
                    difference[1..].iter().fold(difference[0], |any, &word| self.int(IntOp::Or, any, word));
                self.compare_imm(predicate, any, 0)
            }
            IntPredicate::Slt if bound.as_ref().is_some_and(ApInt::is_zero) => {
                self.compare(predicate, a.top(), b.top())
            }
            IntPredicate::Sgt if bound.as_ref().is_some_and(ApInt::is_ones) => {
                self.compare(predicate, a.top(), b.top())
            }
            IntPredicate::Slt | IntPredicate::Sge | IntPredicate::Ult | IntPredicate::Uge => {
                self.pure(Op::Compare(predicate), Ty::I32, &[a.words, b.words].concat())
            }
            _ => self.pure(Op::Compare(predicate.swapped()), Ty::I32, &[b.words, a.words].concat()),
        }
    }

    pub fn int_compare_imm(&mut self, predicate: IntPredicate, a: &Int, b: impl Into<i128>) -> V {
        let b = self.int_from(a.width, b);
        self.int_compare(predicate, a, &b)
    }

    pub fn is_negative(&mut self, a: &Int) -> V {
        self.int_compare_imm(IntPredicate::Slt, a, 0)
    }

    pub fn int_binary(&mut self, op: BinOp, a: &Int, b: &Int) -> Int {
        match op {
            BinOp::Add => self.int_add(a, b),
            BinOp::Sub => self.int_sub(a, b),
            BinOp::Mul => self.int_mul(a, b),
            BinOp::And => self.bitwise(IntOp::And, a, b),
            BinOp::Or => self.bitwise(IntOp::Or, a, b),
            BinOp::Xor => self.bitwise(IntOp::Xor, a, b),
            BinOp::Shl => self.int_shift(IntOp::Shl, a, b),
            BinOp::LShr => self.int_shift(IntOp::LShr, a, b),
            BinOp::AShr => self.int_shift(IntOp::AShr, a, b),
            BinOp::UDiv => self.quotient(a, b, Unsigned),
            BinOp::SDiv => self.quotient(a, b, Signed),
            BinOp::URem => self.remainder(a, b, Unsigned),
            BinOp::SRem => self.remainder(a, b, Signed),
            _ => unreachable!("{op} takes floats"),
        }
    }
}
