//! Counting and rearranging the bits of an integer of any width.

use irhound_ir::IntPredicate;

use super::Lowerer;
use super::value::Int;
use crate::apint::ApInt;
use crate::apint::Signedness::Unsigned;
use crate::codegen::instruction::{Element, Lane};
use crate::codegen::lir::{IntOp, Op, Ty, V, VectorOp};

impl Lowerer<'_> {
    /// A count that was computed in one word, as an integer of `width` bits.
    fn count_as(&mut self, count: V, width: u32) -> Int {
        self.resize(&Int::single(self.ty(count).bits(), count), width, Unsigned)
    }

    pub fn leading_zeros(&mut self, a: &Int) -> Int {
        let filled = self.filled(a, Unsigned);
        let bits = self.ty(a.low()).bits();
        let mut count = self.same(Op::Clz, &[filled.low()]);
        for &word in &filled.words[1..] {
            let own = self.same(Op::Clz, &[word]);
            let below = self.int_imm(IntOp::Add, count, bits);
            let is_empty = self.compare_imm(IntPredicate::Eq, word, 0);
            count = self.select(is_empty, below, own);
        }
        let count = self.int_imm(IntOp::Sub, count, filled.width - a.width);
        self.count_as(count, a.width)
    }

    pub fn trailing_zeros(&mut self, a: &Int) -> Int {
        let reversed = self.reverse(Op::ReverseBits, a);
        self.leading_zeros(&reversed)
    }

    /// Reverses the bits or the bytes.
    pub fn reverse(&mut self, op: Op, a: &Int) -> Int {
        let words = a.words.iter().rev().map(|&word| self.same(op, &[word])).collect();
        let whole = Int { width: a.words.len() as u32 * self.ty(a.low()).bits(), words };
        Int { width: a.width, ..self.shift_imm(IntOp::LShr, &whole, whole.width - a.width) }
    }

    pub fn count_ones(&mut self, a: &Int) -> Int {
        let words = self.filled(a, Unsigned).words;
        let zero = self.builder.imm(self.builder.ty(a.low()), 0);
        let total = words.into_iter().fold(zero, |total, word| {
            let count = self.ones_in_word(word);
            self.int(IntOp::Add, total, count)
        });
        self.count_as(total, a.width)
    }

    /// Fills a vector with copies of the word, and sums the counts of all its bytes.
    fn ones_by_vector(&mut self, word: V) -> Option<V> {
        let ty = self.ty(word);
        let lane = Lane::of_bits(ty.bits())
            .filter(|_| self.target.has_vectors && self.has_vector(VectorOp::SumAcross, Lane::B8))?;
        let copies = self.pure(Op::Splat(lane), Ty::Vector, &[word]);
        let counts = self.vector(VectorOp::CountOnes, Lane::B8, &[copies])?;
        let sum = self.vector(VectorOp::SumAcross, Lane::B8, &[counts])?;
        let total = self.pure(Op::Extract(Element::wrapping(Lane::B8, 0)), ty, &[sum]);
        Some(self.int_imm(IntOp::LShr, total, lane.count().ilog2()))
    }

    /// Sums neighbouring fields of 1, 2 and 4 bits, then all bytes with one multiplication.
    fn ones_in_word(&mut self, word: V) -> V {
        if let Some(count) = self.ones_by_vector(word) {
            return count;
        }
        let bytes = [(1, u64::MAX / 3), (2, u64::MAX / 5), (4, u64::MAX / 17)].into_iter().fold(
            word,
            |fields, (size, mask)| {
                let shifted = self.int_imm(IntOp::LShr, fields, size);
                let [low, high] = [fields, shifted].map(|it| self.int_imm(IntOp::And, it, mask));
                self.int(IntOp::Add, low, high)
            },
        );
        let sums = self.int_imm(IntOp::Mul, bytes, u64::MAX / 255);
        let top = self.ty(word).bits() - 8;
        self.int_imm(IntOp::LShr, sums, top)
    }

    /// `fshl` for `Shl`, and `fshr` for `LShr`.
    pub fn funnel_shift(&mut self, direction: IntOp, high: &Int, low: &Int, amount: &Int) -> Int {
        let width = high.width;
        if high == low && width == self.ty(high.low()).bits() {
            let right = if direction == IntOp::Shl { self.int_neg(amount) } else { amount.clone() };
            return Int::single(width, self.int(IntOp::RotR, high.low(), right.low()));
        }
        let (main, other, opposite) =
            if direction == IntOp::Shl { (high, low, IntOp::LShr) } else { (low, high, IntOp::Shl) };
        let (kept, received) = if let Some(amount) = self.known_int(amount).map(|it| it.modulo_width()) {
            (self.shift_imm(direction, main, amount), self.shift_imm(opposite, other, width - amount))
        } else {
            let [modulus, last] =
                [width, width - 1].map(|it| self.int_constant(&ApInt::new(width, it.into())));
            let amount = self.remainder(amount, &modulus, Unsigned);
            let once = self.shift_imm(opposite, other, 1);
            let rest = self.int_sub(&last, &amount);
            (self.int_shift(direction, main, &amount), self.int_shift(opposite, &once, &rest))
        };
        self.bitwise(IntOp::Or, &kept, &received)
    }

    /// Multiplication without carries, one bit of `b` in each round.
    pub fn carryless_product(&mut self, a: &Int, b: &Int) -> Int {
        let width = a.width;
        let count = a.words.len();
        let start = [self.int_from(width, 0).words, a.words.clone(), b.words.clone()].concat();
        let end = self.repeat(start, |this, state| {
            let [sum, a, b] =
                [0, 1, 2].map(|index| Int { width, words: state[index * count..][..count].into() });
            let bit = this.resize(&b, 1, Unsigned);
            let added = this.bitwise(IntOp::Xor, &sum, &a);
            let is_set = this.condition(&bit);
            let sum = this.int_select(is_set, &added, &sum);
            let (a, b) = (this.shift_imm(IntOp::Shl, &a, 1), this.shift_imm(IntOp::LShr, &b, 1));
            let again = this.int_compare_imm(IntPredicate::Ne, &b, 0);
            ([sum.words, a.words, b.words].concat(), again)
        });
        Int { width, words: end[..count].into() }
    }
}
