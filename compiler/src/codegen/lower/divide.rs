//! Division: by shifts or a reciprocal for constants, by the machine, by the runtime, or bit by bit.

use irhound_ir::{IntPredicate, Type};

use super::Lowerer;
use super::value::Int;
use crate::apint::ApInt;
use crate::apint::Signedness::{self, Signed, Unsigned};
use crate::codegen::lir::{IntOp, Ty};

impl Lowerer<'_> {
    pub fn remainder(&mut self, a: &Int, b: &Int, sign: Signedness) -> Int {
        if let Some(divisor) =
            self.known_int(b).filter(|divisor| sign == Unsigned && divisor.exact_log2().is_some())
        {
            let mask = self.int_constant(&divisor.plus(-1));
            return self.bitwise(IntOp::And, a, &mask);
        }
        let quotient = self.quotient(a, b, sign);
        let product = self.int_mul(&quotient, b);
        self.int_sub(a, &product)
    }

    pub fn quotient(&mut self, a: &Int, b: &Int, sign: Signedness) -> Int {
        let (dividend, divisor) = (self.filled(a, sign), self.filled(b, sign));
        let by_constant =
            self.known_int(&divisor).and_then(|divisor| self.divide_by_constant(&dividend, &divisor, sign));
        let quotient = by_constant.unwrap_or_else(|| self.divide(&dividend, &divisor, sign));
        Int { width: a.width, ..quotient }
    }

    fn divide(&mut self, a: &Int, b: &Int, sign: Signedness) -> Int {
        let [unsigned, signed] = match (a.words.len(), self.target.word) {
            (1, _) if self.target.has_divide => {
                let op = if sign == Signed { IntOp::SDiv } else { IntOp::UDiv };
                return Int::single(a.width, self.int(op, a.low(), b.low()));
            }
            (1, _) => ["__aeabi_uidiv", "__aeabi_idiv"],
            (2, Ty::I32) => ["__aeabi_uldivmod", "__aeabi_ldivmod"],
            (2, _) => ["__udivti3", "__divti3"],
            _ if sign == Unsigned => return self.long_division(a, b),
            _ => {
                let [a_negative, b_negative] = [a, b].map(|it| self.is_negative(it));
                let (a, b) = (self.negated_if(a_negative, a), self.negated_if(b_negative, b));
                let quotient = self.long_division(&a, &b);
                let differ = self.int(IntOp::Xor, a_negative, b_negative);
                return self.negated_if(differ, &quotient);
            }
        };
        let ty = Type::Int(a.width);
        let args = [(a.clone().into(), ty), (b.clone().into(), ty)];
        self.call_helper(if sign == Signed { signed } else { unsigned }, &args, ty).int().clone()
    }

    /// Shifts the dividend into the remainder a bit at a time, and the quotient in behind it.
    fn long_division(&mut self, a: &Int, b: &Int) -> Int {
        let width = a.width;
        let count = a.words.len();
        let mut start = a.words.to_vec();
        start.extend(self.int_from(width, 0).words);
        start.push(self.imm(Ty::I32, width.into()));
        let end = self.repeat(start, |this, state| {
            let both = Int { width: 2 * width, words: state[..2 * count].into() };
            let mut next = this.int_add(&both, &both).words.to_vec();
            let rest = Int { width, words: next.split_off(count).into() };
            let fits = this.int_compare(IntPredicate::Uge, &rest, b);
            let reduced = this.int_sub(&rest, b);
            let digit = this.word_of(&Int::single(32, fits), this.ty(next[0]), Unsigned);
            next[0] = this.int(IntOp::Or, next[0], digit);
            next.extend(this.int_select(fits, &reduced, &rest).words);
            let left = this.int_imm(IntOp::Sub, state[2 * count], 1);
            next.push(left);
            (next, this.compare_imm(IntPredicate::Ne, left, 0))
        });
        Int { width, words: end[..count].into() }
    }

    /// `a` fills its words.
    fn divide_by_constant(&mut self, a: &Int, divisor: &ApInt, sign: Signedness) -> Option<Int> {
        let is_negated = sign == Signed && divisor.is_negative();
        let magnitude = if is_negated { divisor.neg() } else { divisor.clone() };
        let quotient = match (magnitude.exact_log2(), sign) {
            (Some(amount), Unsigned) => self.shift_imm(IntOp::LShr, a, amount),
            (Some(amount), Signed) => {
                // Adding `divisor - 1` to a negative dividend makes the shift round toward zero.
                let signs = self.shift_imm(IntOp::AShr, a, a.width - 1);
                let bias = self.shift_imm(IntOp::LShr, &signs, a.width - amount);
                let biased = self.int_add(a, &bias);
                self.shift_imm(IntOp::AShr, &biased, amount)
            }
            _ if !self.optimize || a.width > 64 || divisor.is_zero() => return None,
            _ => self.multiply_by_reciprocal(a, magnitude.low_u128(), sign),
        };
        Some(if is_negated { self.int_neg(&quotient) } else { quotient })
    }

    fn multiply_by_reciprocal(&mut self, a: &Int, divisor: u128, sign: Signedness) -> Int {
        let width = a.width;
        let known_zeros = u32::from(self[a.top()].zeros).min(width - 1);
        let sign = if known_zeros > 0 { Unsigned } else { sign };
        let (factor, shift) =
            reciprocal(divisor, width, if sign == Signed { width - 1 } else { width - known_zeros });
        let low_factor = self.int_constant(&ApInt::new(width, factor));
        let high = self.mul_high(a, &low_factor, sign);
        match sign {
            Unsigned if factor >> width == 0 => self.shift_imm(IntOp::LShr, &high, shift),
            // The factor's extra bit adds the dividend once more. Averaging does that without overflow.
            Unsigned => {
                let difference = self.int_sub(a, &high);
                let half = self.shift_imm(IntOp::LShr, &difference, 1);
                let average = self.int_add(&half, &high);
                self.shift_imm(IntOp::LShr, &average, shift - 1)
            }
            Signed => {
                let high = if factor >> (width - 1) == 0 { high } else { self.int_add(&high, a) };
                let floor = self.shift_imm(IntOp::AShr, &high, shift);
                let is_negative = self.shift_imm(IntOp::LShr, a, width - 1);
                self.int_add(&floor, &is_negative)
            }
        }
    }

    /// The upper half of the full product.
    pub fn mul_high(&mut self, a: &Int, b: &Int, sign: Signedness) -> Int {
        if a.width == self.target.word.bits() {
            return Int::single(a.width, self.mul_wide(a.low(), b.low(), sign)[1]);
        }
        let [wide_a, wide_b] = [a, b].map(|it| self.resize(it, 2 * a.width, sign));
        let product = self.int_mul(&wide_a, &wide_b);
        let high = self.shift_imm(IntOp::LShr, &product, a.width);
        self.resize(&high, a.width, sign)
    }
}

/// The factor and the least shift with `n / divisor == n * factor >> (width + shift)` for all `n` up to
/// `2^precision`. The factor is the reciprocal rounded up; its error times `n` must stay below one step.
fn reciprocal(divisor: u128, width: u32, precision: u32) -> (u128, u32) {
    let candidates = (0..=width).map(|shift| {
        let below = crate::apint::low_mask(width + shift);
        (below / divisor + 1, divisor - 1 - below % divisor, shift)
    });
    let mut exact = candidates.filter(|&(_, error, shift)| error < 1 << (width + shift - precision).min(127));
    exact.next().map(|(factor, _, shift)| (factor, shift)).expect("a shift by the divisor's length is enough")
}

#[cfg(test)]
mod tests {
    #[test]
    fn reciprocals_divide_every_byte_exactly() {
        for divisor in (3..256u128).filter(|divisor| !divisor.is_power_of_two()) {
            let (factor, shift) = super::reciprocal(divisor, 8, 8);
            assert!(
                factor < 1 << 9 && (0..256).all(|n| (n * factor) >> (8 + shift) == n / divisor),
                "{divisor}"
            );
            if divisor < 128 {
                let (factor, shift) = super::reciprocal(divisor, 8, 7);
                let quotient = |n: i128| ((n * factor as i128) >> (8 + shift)) + i128::from(n < 0);
                assert!(
                    factor < 1 << 8 && (-128..128).all(|n| quotient(n) == n / divisor as i128),
                    "{divisor}"
                );
            }
        }
    }
}
