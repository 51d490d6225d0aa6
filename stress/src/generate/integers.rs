//! Single operations on integers and vectors of them.

use irhound_ir::{BinOp, Constant, FloatPredicate, IntPredicate, Intrinsic, Op, Type, Value};

use super::constants::low_mask;
use super::{Action, Generator};
use crate::features::Feature::*;

pub(super) const MIN_MAX: [Intrinsic; 4] =
    [Intrinsic::SMin, Intrinsic::SMax, Intrinsic::UMin, Intrinsic::UMax];
pub(super) const LOGIC: [BinOp; 3] = [BinOp::And, BinOp::Or, BinOp::Xor];
pub(super) const SHIFTS: [BinOp; 3] = [BinOp::Shl, BinOp::LShr, BinOp::AShr];
pub(super) const DIVISIONS: [BinOp; 4] = [BinOp::UDiv, BinOp::SDiv, BinOp::URem, BinOp::SRem];

impl Generator<'_, '_> {
    pub(super) fn integer_operation(&mut self) {
        let ty = self.int_type();
        let choices: [(u32, Action<Self, Type, Value>); 6] = [
            (30, Self::any_binary),
            (self.if_on(Compares, 9), Self::comparison),
            (self.if_on(Compares, 9), Self::select_between),
            (self.if_on(Casts, 14), Self::resize),
            (self.if_on(Intrinsics, 16), Self::integer_intrinsic),
            (self.if_on(Freeze, 6), Self::freeze),
        ];
        self.dice.weighted(&choices)(self, ty);
    }

    pub(super) fn binary_opcode(&mut self) -> BinOp {
        let families: [(u32, &[BinOp]); 4] = [
            (1 + self.if_on(Arithmetic, 30), &[BinOp::Add, BinOp::Add, BinOp::Sub, BinOp::Mul]),
            (1 + self.if_on(Bitwise, 26), &LOGIC),
            (self.if_on(Shifts, 20), &SHIFTS),
            (self.if_on(Division, 14), &DIVISIONS),
        ];
        let family = self.dice.weighted(&families);
        self.dice.pick(family)
    }

    fn any_binary(&mut self, ty: Type) -> Value {
        let op = self.binary_opcode();
        let left = self.operand(ty, if op.is_commutative() { 3 } else { 18 });
        self.apply(op, left, if left.is_const() { 10 } else { 45 })
    }

    /// `left op something`, where something is a constant this often.
    pub(super) fn apply(&mut self, op: BinOp, left: Value, percent_constant: u32) -> Value {
        let ty = self.ty(left);
        let right = match ty.int_width() {
            Some(width) if op.is_shift() && self.dice.percent(percent_constant * 3 / 2) => {
                let amount = self.shift_amount(width);
                self.literal(ty, amount.into())
            }
            _ => self.operand(ty, percent_constant),
        };
        self.binary(op, left, right)
    }

    /// A right operand for `op` that keeps it defined: always in a defined case, and otherwise often enough.
    pub(super) fn guarded(&mut self, op: BinOp, right: Value) -> Value {
        if !op.is_shift() && !op.is_division() {
            return right;
        }
        let ty = self.ty(right);
        let width = ty.int_width().unwrap_or(1);
        if let Some(constant) = self.frame.body.as_constant(right).cloned() {
            let safe = safe_constant(op, &constant, width);
            return if self.discipline == super::Discipline::Wild {
                right
            } else {
                self.frame.body.constant(safe)
            };
        }
        if op.is_shift() {
            let mask = low_mask(width.ilog2());
            return if self.takes_risk(70) {
                right
            } else {
                self.build().binary_imm(BinOp::And, right, mask)
            };
        }
        if self.takes_risk(if right.as_inst().is_some() { 30 } else { 85 }) {
            return right;
        }
        let is_signed = matches!(op, BinOp::SDiv | BinOp::SRem);
        let positive = if is_signed {
            self.build().binary_imm(BinOp::And, right, low_mask(width.min(100) - 1))
        } else {
            right
        };
        self.build().binary_imm(BinOp::Or, positive, 1)
    }

    /// Compares `left` with something of its type.
    pub(super) fn compare(&mut self, left: Value) -> Value {
        let right = self.operand(self.ty(left), 60);
        self.compare_with(left, right)
    }

    pub(super) fn compare_with(&mut self, left: Value, right: Value) -> Value {
        let ty = self.ty(left);
        let op = if ty.scalar().is_float() {
            // The first and the last give a constant.
            let choices =
                if self.dice.percent(10) { FloatPredicate::ALL } else { &FloatPredicate::ALL[1..15] };
            Op::FCmp(self.dice.pick(choices))
        } else {
            let choices = if self.dice.percent(20) { &IntPredicate::ALL[..2] } else { IntPredicate::ALL };
            Op::ICmp(self.dice.pick(choices))
        };
        self.emit(op, ty.with_scalar(Type::I1), &[left, right])
    }

    pub(super) fn comparison(&mut self, ty: Type) -> Value {
        let left = self.variable(ty);
        self.compare(left)
    }

    /// An `i1` to branch on.
    pub(super) fn condition(&mut self) -> Value {
        self.apart(|g| match g.existing(|ty| ty == Type::I1) {
            Some(known) if g.is_unused(known) || g.dice.percent(35) => known,
            _ => {
                let ty = g.type_where(|ty| ty.is_int() || ty.is_float()).unwrap_or(Type::I32);
                g.comparison(ty)
            }
        })
    }

    pub(super) fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        let arms = if self.dice.percent(50) { [if_true, if_false] } else { [if_false, if_true] };
        self.emit(Op::Select, self.ty(if_true), &[condition, arms[0], arms[1]])
    }

    pub(super) fn select_between(&mut self, ty: Type) -> Value {
        let condition = match self.existing(|other| other == ty.with_scalar(Type::I1)) {
            Some(known) if self.dice.percent(65) => known,
            _ if ty.is_aggregate() || self.dice.percent(25) => self.condition(),
            _ => self.comparison(ty),
        };
        let (if_true, if_false) = (self.operand(ty, 20), self.operand(ty, 45));
        self.select(condition, if_true, if_false)
    }

    fn resize(&mut self, ty: Type) -> Value {
        let value = self.variable(ty);
        let to = match self.dice.below(3) {
            0 => self.wider(ty),
            1 => self.narrower(ty),
            _ => self.any_type(),
        };
        self.convert(value, to)
    }

    fn freeze(&mut self, ty: Type) -> Value {
        let value = self.variable(ty);
        self.emit(Op::Freeze, ty, &[value])
    }

    /// A call of an intrinsic that may promise something about its result.
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Value {
        let call = self.emit(Op::Intrinsic(intrinsic), ty, args);
        self.promise_about_call(call);
        call
    }

    pub(super) fn integer_intrinsic(&mut self, ty: Type) -> Value {
        let first = self.variable(ty);
        self.integer_intrinsic_of(first)
    }

    pub(super) fn integer_intrinsic_of(&mut self, first: Value) -> Value {
        use Intrinsic::*;
        let ty = self.ty(first);
        let width = ty.int_width().unwrap_or(1);
        // Fixed point rounds in an unspecified direction.
        let may_round = matches!(width, 8 | 16 | 32) && !self.must_be_defined();
        let families: [(u32, &[Intrinsic]); 11] = [
            (10, &MIN_MAX),
            (6, &[Abs, Ctlz, Cttz]),
            (5, &[CtPop, BitReverse, if width.is_multiple_of(16) { BSwap } else { CtPop }]),
            (6, &[FShl, FShr]),
            (6, &[SAddSat, UAddSat, SSubSat, USubSat]),
            (1, &[SShlSat, UShlSat]),
            (
                6,
                &[
                    SAddWithOverflow,
                    UAddWithOverflow,
                    SSubWithOverflow,
                    USubWithOverflow,
                    SMulWithOverflow,
                    UMulWithOverflow,
                ],
            ),
            (if self.dialect.has(SCmp) { 2 } else { 0 }, &[SCmp, UCmp]),
            (u32::from(matches!(width, 8 | 16 | 32)), &[SMulFixSat, UMulFixSat]),
            (self.if_on(RareIntrinsics, 2 * u32::from(may_round)), &[SDivFixSat, UDivFixSat]),
            (self.if_on(RareIntrinsics, 2 * u32::from(self.dialect.has(ClMul))), &[ClMul]),
        ];
        let family = self.dice.weighted(&families);
        let intrinsic = self.dice.pick(family);
        if matches!(intrinsic, CtPop | BitReverse | BSwap) {
            return self.intrinsic(intrinsic, ty, &[first]);
        }
        if matches!(intrinsic, Abs | Ctlz | Cttz) {
            let may_be_poison = Constant::bool(self.takes_risk(45));
            let flag = self.frame.body.constant(may_be_poison);
            return self.intrinsic(intrinsic, ty, &[first, flag]);
        }
        let second = self.operand(ty, 40);
        let (first, second) = if self.dice.percent(15) { (second, first) } else { (first, second) };
        match intrinsic {
            FShl | FShr => {
                let second = self.dice.pick(&[first, second]);
                let amount = self.operand(ty, 65);
                self.intrinsic(intrinsic, ty, &[first, second, amount])
            }
            SShlSat | UShlSat => {
                let amount = self.guarded(BinOp::Shl, second);
                self.intrinsic(intrinsic, ty, &[first, amount])
            }
            SCmp | UCmp => {
                let result = ty.with_scalar(self.dice.pick(&[
                    Type::I8,
                    Type::I32,
                    Type::Int(width.max(2)),
                    Type::Int(2),
                ]));
                self.intrinsic(intrinsic, result, &[first, second])
            }
            SMulFixSat | UMulFixSat | SDivFixSat | UDivFixSat => {
                let divides = matches!(intrinsic, SDivFixSat | UDivFixSat);
                let second = if divides { self.guarded(BinOp::SDiv, second) } else { second };
                let scale =
                    if may_round && self.dice.percent(50) { self.dice.below(width as usize - 1) } else { 0 };
                let scale = self.frame.body.int(Type::I32, scale as i128);
                self.intrinsic(intrinsic, ty, &[first, second, scale])
            }
            _ if family.contains(&SAddWithOverflow) => {
                self.call_for_pair(intrinsic, [ty, ty.with_scalar(Type::I1)], &[first, second])
            }
            _ => self.intrinsic(intrinsic, ty, &[first, second]),
        }
    }

    /// Calls an intrinsic that has two results, and offers one or both.
    pub(super) fn call_for_pair(
        &mut self,
        intrinsic: Intrinsic,
        results: [Type; 2],
        args: &[Value],
    ) -> Value {
        let pair = self.build().intrinsic(intrinsic, Type::structure(results), args);
        let mut member = pair;
        for &index in self.dice.pick(&[&[0][..], &[1], &[0, 1], &[0, 1]]) {
            member = self.build().extract_value(pair, &[index]);
            self.offer(member);
        }
        member
    }
}

/// The constant with each lane made a valid shift amount, or a divisor other than 0 and -1.
fn safe_constant(op: BinOp, constant: &Constant, width: u32) -> Constant {
    let ty = constant.ty();
    if let Some(lane) = constant.member(0).filter(|_| ty.is_scalable()) {
        return Constant::splat(ty, safe_constant(op, &lane, width));
    }
    if ty.is_vector() {
        let lanes = (0..ty.member_count()).filter_map(|lane| constant.member(lane));
        return Constant::aggregate(ty, lanes.map(|lane| safe_constant(op, &lane, width)).collect());
    }
    match constant.as_int() {
        Some(amount) if op.is_shift() => Constant::int(ty, (amount.low_bits() % u128::from(width)) as i128),
        Some(divisor)
            if !divisor.is_zero() && (!divisor.is_all_ones() || matches!(op, BinOp::UDiv | BinOp::URem)) =>
        {
            constant.clone()
        }
        None if op.is_shift() => constant.clone(),
        _ => Constant::int(ty, if width > 2 { 3 } else { 1 }),
    }
}
