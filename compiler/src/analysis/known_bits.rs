//! The bits that an integer has in every lane and every execution in which it is not poison.

use irhound_ir::{BinOp, CastOp, Constant, Flags, InstData, Intrinsic, Op, Value};

use super::Code;
use crate::apint::{ApInt, Signedness, low_mask};

const MAX_DEPTH: u32 = 6;
const MAX_PHI_OPERANDS: usize = 4;

/// What is known of an integer of at most 128 bits. No bit is set above the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KnownBits {
    pub zeros: u128,
    pub ones: u128,
    pub width: u32,
}

impl KnownBits {
    pub fn unknown(width: u32) -> Self {
        Self { zeros: 0, ones: 0, width }
    }

    pub fn exactly(width: u32, value: u128) -> Self {
        Self::masked(width, !value, value)
    }

    fn masked(width: u32, zeros: u128, ones: u128) -> Self {
        Self { zeros: zeros & low_mask(width), ones: ones & low_mask(width), width }
    }

    /// A value of which only an unsigned upper bound is known.
    fn at_most(width: u32, bound: u128) -> Self {
        Self::masked(width, !low_mask(128 - bound.leading_zeros()), 0)
    }

    pub fn mask(self) -> u128 {
        low_mask(self.width)
    }

    /// The bits that may be set, which is also the largest unsigned value.
    pub fn possible(self) -> u128 {
        self.mask() & !self.zeros
    }

    pub fn constant(self) -> Option<ApInt> {
        (self.possible() == self.ones).then(|| ApInt::new(self.width, self.ones))
    }

    fn is_unknown(self) -> bool {
        self.zeros | self.ones == 0
    }

    pub fn is_non_negative(self) -> bool {
        self.zeros >> (self.width - 1) == 1
    }

    pub fn leading_zeros(self) -> u32 {
        (self.zeros << (128 - self.width)).leading_ones()
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    /// The least number of top bits that equal the sign, itself included.
    pub fn sign_bits(self) -> u32 {
        self.leading_zeros().max(self.not().leading_zeros()).max(1)
    }

    /// What holds for a value that is one or the other.
    pub fn common(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones, ..self }
    }

    /// What holds for a value that is both. If they conflict it is poison, and either will do.
    fn refined(self, other: Self) -> Self {
        let (zeros, ones) = (self.zeros | other.zeros, self.ones | other.ones);
        if zeros & ones == 0 { Self { zeros, ones, ..self } } else { self }
    }

    fn non_negative(self) -> Self {
        self.refined(Self::at_most(self.width, self.mask() >> 1))
    }

    fn not(self) -> Self {
        Self { zeros: self.ones, ones: self.zeros, ..self }
    }

    /// A carry is known where the smallest and the largest sum agree on it.
    fn add(self, other: Self, carry: u128) -> Self {
        let smallest = self.ones.wrapping_add(other.ones).wrapping_add(carry);
        let largest = self.possible().wrapping_add(other.possible()).wrapping_add(carry);
        let operand_unknown = (self.possible() ^ self.ones) | (other.possible() ^ other.ones);
        let known = !(operand_unknown | (smallest ^ largest));
        Self::masked(self.width, !smallest & known, smallest & known)
    }

    fn mul(self, other: Self) -> Self {
        let known_low = |bits: Self| (bits.zeros | bits.ones).trailing_ones();
        let low = (known_low(self) + other.trailing_zeros()).min(known_low(other) + self.trailing_zeros());
        let product = self.ones.wrapping_mul(other.ones);
        let bound = self.possible().saturating_mul(other.possible());
        Self::masked(self.width, !product & low_mask(low), product & low_mask(low))
            .refined(Self::at_most(self.width, bound))
    }

    fn zext(self, width: u32) -> Self {
        Self::masked(width, self.zeros | !self.mask(), self.ones)
    }

    fn sext(self, width: u32) -> Self {
        let extend = |bits: u128| ((bits << (128 - self.width)) as i128 >> (128 - self.width)) as u128;
        Self::masked(width, extend(self.zeros), extend(self.ones))
    }

    fn shifted(self, op: BinOp, amount: u32) -> Self {
        let wide = if op == BinOp::AShr { self.sext(128) } else { self.zext(128) };
        let (zeros, ones) = match op {
            BinOp::Shl => (!(!wide.zeros << amount), wide.ones << amount),
            BinOp::LShr => (!(!wide.zeros >> amount), wide.ones >> amount),
            _ => ((wide.zeros as i128 >> amount) as u128, (wide.ones as i128 >> amount) as u128),
        };
        Self::masked(self.width, zeros, ones)
    }

    fn shift(self, op: BinOp, amount: Self) -> Self {
        let width = self.width;
        if amount.ones >= width.into() {
            return Self::unknown(width);
        }
        let least = self.shifted(op, amount.ones as u32);
        if amount.possible() == amount.ones {
            return least;
        }
        // A longer shift only adds to the run of bits that came in.
        let top = |count: u32| !low_mask(width - count);
        match op {
            BinOp::Shl => Self::masked(width, low_mask(least.trailing_zeros()), 0),
            BinOp::LShr => Self::masked(width, top(least.leading_zeros()), 0),
            _ => Self::masked(width, top(least.leading_zeros()), top(least.not().leading_zeros())),
        }
    }

    /// The result of an integer operation, wherever it is defined and not poison.
    pub fn binary(op: BinOp, flags: Flags, a: Self, b: Self) -> Self {
        let width = a.width;
        let both_non_negative = a.is_non_negative() && b.is_non_negative();
        let bits = match op {
            BinOp::And => Self { zeros: a.zeros | b.zeros, ones: a.ones & b.ones, width },
            BinOp::Or => Self { zeros: a.zeros & b.zeros, ones: a.ones | b.ones, width },
            BinOp::Xor => Self {
                zeros: a.zeros & b.zeros | a.ones & b.ones,
                ones: a.zeros & b.ones | a.ones & b.zeros,
                width,
            },
            BinOp::Add => a.add(b, 0),
            BinOp::Sub if flags.contains(Flags::NUW) => {
                a.add(b.not(), 1).refined(Self::at_most(width, a.possible()))
            }
            BinOp::Sub => a.add(b.not(), 1),
            BinOp::Mul => a.mul(b),
            BinOp::Shl | BinOp::LShr | BinOp::AShr => a.shift(op, b),
            BinOp::UDiv => Self::at_most(width, a.possible() / b.ones.max(1)),
            BinOp::SDiv if both_non_negative => Self::at_most(width, a.possible() / b.ones.max(1)),
            BinOp::URem => Self::at_most(width, a.possible().min(b.possible().saturating_sub(1))),
            BinOp::SRem if a.is_non_negative() => Self::at_most(width, a.possible()),
            _ => Self::unknown(width),
        };
        let stays_non_negative = match op {
            BinOp::Add | BinOp::Mul => both_non_negative,
            BinOp::Shl => a.is_non_negative(),
            _ => false,
        };
        if flags.contains(Flags::NSW) && stays_non_negative { bits.non_negative() } else { bits }
    }
}

impl Code<'_> {
    /// `None` unless `value` is an integer, or a vector of them, of at most 128 bits.
    pub fn known_bits(self, value: Value) -> Option<KnownBits> {
        self.bits_within(value, MAX_DEPTH)
    }

    pub fn is_non_negative(self, value: Value) -> bool {
        self.known_bits(value).is_some_and(KnownBits::is_non_negative)
    }

    fn bits_within(self, value: Value, depth: u32) -> Option<KnownBits> {
        let width = self.type_of(value).int_width().filter(|&width| width <= 128)?;
        let bits = match value {
            Value::Const(id) => constant_bits(&self.body[id], width),
            Value::Arg(_) => self.promised_bits(value, width),
            Value::Inst(inst) => match self.body[inst].op {
                Op::Load(_) | Op::Call => self.promised_bits(value, width),
                _ if depth == 0 => None,
                _ => self.result_bits(value, &self.body[inst], width, depth - 1),
            },
        };
        Some(bits.unwrap_or(KnownBits::unknown(width)))
    }

    /// The leading bits that the two ends of a promised range share.
    fn promised_bits(self, value: Value, width: u32) -> Option<KnownBits> {
        let range = self.promised_range(value)?;
        let (least, greatest) = range.bounds(Signedness::Unsigned)?;
        let (least, greatest) = (least.low_u128(), greatest.low_u128());
        let shared = !low_mask(128 - (least ^ greatest).leading_zeros());
        Some(KnownBits::masked(width, !least & shared, least & shared))
    }

    fn result_bits(self, value: Value, def: &InstData, width: u32, depth: u32) -> Option<KnownBits> {
        let operand = |index: usize| self.bits_within(def.operands[index], depth);
        // Where one unknown operand spoils the result, the other is not looked at. The last is often the shallowest.
        let partly_known = |index: usize| operand(index).filter(|bits| !bits.is_unknown());
        Some(match def.op {
            Op::Binary(op @ (BinOp::Add | BinOp::Xor)) => {
                let right = partly_known(1)?;
                KnownBits::binary(op, def.flags, partly_known(0)?, right)
            }
            Op::Binary(op @ BinOp::Sub) => KnownBits::binary(op, def.flags, partly_known(0)?, operand(1)?),
            Op::Binary(op) => KnownBits::binary(op, def.flags, operand(0)?, operand(1)?),
            Op::Cast(CastOp::ZExt) if def.flags.contains(Flags::NNEG) => {
                operand(0)?.non_negative().zext(width)
            }
            Op::Cast(CastOp::ZExt | CastOp::Trunc) => operand(0)?.zext(width),
            Op::Cast(CastOp::SExt) => operand(0)?.sext(width),
            Op::Select => partly_known(2)?.common(operand(1)?),
            Op::ExtractElement => operand(0)?,
            Op::InsertElement => partly_known(1)?.common(operand(0)?),
            // Before LLVM 17 a lane without a source was undef, which has no known bits.
            Op::ShuffleVector(ref mask) if !mask.contains(&None) => operand(0)?.common(operand(1)?),
            Op::Phi if def.operands.len() <= MAX_PHI_OPERANDS => {
                self.phi_bits(value, def, width, depth.min(1))?
            }
            Op::Intrinsic(intrinsic) => intrinsic_bits(intrinsic, width, operand)?,
            _ => return None,
        })
    }

    fn phi_bits(self, phi: Value, def: &InstData, width: u32, depth: u32) -> Option<KnownBits> {
        let incoming =
            def.operands.iter().map(|&operand| match self.other_operand(operand, BinOp::Add, phi) {
                // By induction, adding keeps the low zeros, and without signed overflow a clear sign too.
                Some(step) => {
                    let step = self.bits_within(step, 0)?;
                    let low = KnownBits::masked(width, low_mask(step.trailing_zeros()), 0);
                    Some(if step.is_non_negative() && self.has_flags(operand, Flags::NSW) {
                        low.non_negative()
                    } else {
                        low
                    })
                }
                None => self.bits_within(operand, depth),
            });
        let mut incoming = incoming.rev().map(|bits| bits.filter(|bits| !bits.is_unknown()));
        let last = incoming.next()??;
        incoming.try_fold(last, |all, bits| Some(all.common(bits?)))
    }

    /// The least number of top bits that equal the sign, itself included.
    pub fn sign_bits(self, value: Value) -> u32 {
        self.sign_bits_given(value, self.known_bits(value))
    }

    /// The same, for one who has the known bits already.
    pub fn sign_bits_given(self, value: Value, bits: Option<KnownBits>) -> u32 {
        bits.map_or(1, KnownBits::sign_bits).max(self.copied_sign_bits(value, MAX_DEPTH).unwrap_or(1))
    }

    /// The sign bits that extensions and shifts make, whatever the sign is.
    fn copied_sign_bits(self, value: Value, depth: u32) -> Option<u32> {
        let width = self.width_of(value);
        if let Some(int) = self.int(value) {
            return Some(width + 1 - int.significant_bits());
        }
        let def = self.body.def(value)?;
        let depth = depth.checked_sub(1)?;
        let operand = |index: usize| self.copied_sign_bits(def.operands[index], depth).unwrap_or(1);
        let least =
            |a: usize, b: usize| Some(operand(b)).filter(|&count| count > 1).map(|it| it.min(operand(a)));
        let source_width = || self.width_of(def.operands[0]);
        let count = match def.op {
            Op::Cast(CastOp::SExt) => operand(0) + width - source_width(),
            Op::Cast(CastOp::ZExt) => width - source_width(),
            Op::Cast(CastOp::Trunc) => operand(0).checked_sub(source_width() - width)?,
            Op::Binary(BinOp::AShr) => {
                operand(0) + self.shift(value, BinOp::AShr).map_or(0, |(_, amount)| amount)
            }
            Op::Binary(BinOp::Shl) => operand(0).checked_sub(self.shift(value, BinOp::Shl)?.1)?,
            Op::Binary(BinOp::And | BinOp::Or | BinOp::Xor) => least(0, 1)?,
            Op::Intrinsic(Intrinsic::SMin | Intrinsic::SMax) => least(0, 1)?,
            Op::Binary(BinOp::Add | BinOp::Sub) => least(0, 1)? - 1,
            Op::Binary(BinOp::Mul) => (operand(0) + operand(1)).checked_sub(width + 1)?,
            Op::Binary(BinOp::SRem) => operand(0).max(operand(1)),
            Op::Select => least(1, 2)?,
            _ => return None,
        };
        Some(count.clamp(1, width))
    }
}

fn constant_bits(constant: &Constant, width: u32) -> Option<KnownBits> {
    match constant {
        Constant::Int(int) => Some(KnownBits::exactly(width, int.low_bits())),
        Constant::Zero(_) => Some(KnownBits::exactly(width, 0)),
        Constant::Aggregate(_, lanes) => {
            lanes.iter().map(|lane| constant_bits(lane, width)).reduce(|a, b| Some(a?.common(b?)))?
        }
        _ => None,
    }
}

fn intrinsic_bits(
    intrinsic: Intrinsic,
    width: u32,
    operand: impl Fn(usize) -> Option<KnownBits>,
) -> Option<KnownBits> {
    let reversed = |reverse: fn(u128) -> u128| {
        let bits = operand(0)?;
        Some(KnownBits::masked(
            width,
            reverse(bits.zeros) >> (128 - width),
            reverse(bits.ones) >> (128 - width),
        ))
    };
    match intrinsic {
        Intrinsic::CtPop => Some(KnownBits::at_most(width, operand(0)?.possible().count_ones().into())),
        Intrinsic::Ctlz | Intrinsic::Cttz => Some(KnownBits::at_most(width, width.into())),
        Intrinsic::BSwap => reversed(u128::swap_bytes),
        Intrinsic::BitReverse => reversed(u128::reverse_bits),
        Intrinsic::USubSat => Some(KnownBits::at_most(width, operand(0)?.possible())),
        Intrinsic::UMin | Intrinsic::UMax | Intrinsic::SMin | Intrinsic::SMax => {
            let (a, b) = (operand(0)?, operand(1)?);
            Some(match intrinsic {
                Intrinsic::UMin => {
                    a.common(b).refined(KnownBits::at_most(width, a.possible().min(b.possible())))
                }
                Intrinsic::SMax if a.is_non_negative() || b.is_non_negative() => a.common(b).non_negative(),
                _ => a.common(b),
            })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests;
