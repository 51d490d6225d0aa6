//! Turning a value of one type into a value of another.

use irhound_ir::{CastOp, Constant, FloatPredicate, Intrinsic, Op, Type, Value};

use super::Generator;

impl Generator<'_, '_> {
    pub(super) fn cast(&mut self, op: CastOp, value: Value, to: Type) -> Value {
        self.emit(Op::Cast(op), to, &[value])
    }

    pub(super) fn extension(&mut self) -> CastOp {
        self.dice.pick(&[CastOp::ZExt, CastOp::SExt])
    }

    /// A value of type `to` that depends on `value`.
    pub(super) fn convert(&mut self, value: Value, to: Type) -> Value {
        let from = self.ty(value);
        let same_size = from.primitive_bits().is_some_and(|bits| Some(bits) == to.primitive_bits());
        let value = match (from.is_vector(), to.is_vector()) {
            _ if from == to => return value,
            _ if to.is_aggregate() => return self.insert_member(value, to),
            _ if from.is_aggregate() => self.extract_member(value),
            _ if same_size && self.dice.percent(45) => return self.reinterpret(value, to),
            (true, false) => self.extract_lane(value),
            (false, true) => {
                let lane = self.convert(value, to.scalar());
                return self.spread(lane, to);
            }
            (true, true) if from.lanes() != to.lanes() => self.shuffle(value, to.lanes()),
            _ => return self.convert_lanes(value, to),
        };
        self.convert(value, to)
    }

    pub(super) fn reinterpret(&mut self, value: Value, to: Type) -> Value {
        let value = self.with_known_bits(value);
        self.cast(CastOp::Bitcast, value, to)
    }

    /// The sign and payload of a computed NaN are unspecified, so a defined case must not look at them.
    pub(super) fn with_known_bits(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        if !self.must_be_defined() || !ty.scalar().is_float() {
            return value;
        }
        let zero = self.frame.body.constant(Constant::zero(ty));
        let is_number = self.build().fcmp(FloatPredicate::Ord, value, zero);
        self.build().select(is_number, value, zero)
    }

    pub(super) fn convert_lanes(&mut self, value: Value, to: Type) -> Value {
        let signed = self.dice.percent(50);
        let op = match (self.ty(value).scalar(), to.scalar()) {
            (from, lane) if from == lane => return value,
            (_, Type::Int(1)) if self.dice.percent(80) => return self.compare(value),
            (Type::Int(a), Type::Int(b)) if a > b => CastOp::Trunc,
            (Type::Int(_), Type::Int(_)) => self.extension(),
            (Type::Int(_), _) if signed => CastOp::SiToFp,
            (Type::Int(_), _) => CastOp::UiToFp,
            (_, Type::Int(_)) if !self.takes_risk(75) => {
                let saturating = if signed { Intrinsic::FpToSiSat } else { Intrinsic::FpToUiSat };
                return self.emit(Op::Intrinsic(saturating), to, &[value]);
            }
            (_, Type::Int(_)) if signed => CastOp::FpToSi,
            (_, Type::Int(_)) => CastOp::FpToUi,
            (from, lane) if from.primitive_bits() == lane.primitive_bits() => {
                let between = self.cast(CastOp::FpExt, value, to.with_scalar(Type::FLOAT));
                return self.cast(CastOp::FpTrunc, between, to);
            }
            (from, lane) if from.primitive_bits() > lane.primitive_bits() => CastOp::FpTrunc,
            _ => CastOp::FpExt,
        };
        self.cast(op, value, to)
    }

    /// The path to a random scalar within an aggregate, and its type.
    pub(super) fn leaf_of(&mut self, mut ty: Type) -> (Vec<u32>, Type) {
        let mut path = Vec::new();
        while ty.is_aggregate() {
            let index = self.dice.below(ty.member_count() as usize) as u32;
            path.push(index);
            ty = ty.member(index.into()).expect("generated aggregates are not empty");
        }
        (path, ty)
    }

    fn extract_member(&mut self, aggregate: Value) -> Value {
        let (path, ty) = self.leaf_of(self.ty(aggregate));
        self.emit(Op::ExtractValue(path.into()), ty, &[aggregate])
    }

    fn insert_member(&mut self, value: Value, ty: Type) -> Value {
        let (path, leaf) = self.leaf_of(ty);
        let member = self.convert(value, leaf);
        let whole = self.existing(|other| other == ty).unwrap_or_else(|| self.constant(ty));
        self.emit(Op::InsertValue(path.into()), ty, &[whole, member])
    }

    pub(super) fn aggregate_operation(&mut self) {
        let aggregate = self.existing(Type::is_aggregate);
        match (aggregate, self.dice.below(6)) {
            (Some(aggregate), 0..=2) => _ = self.extract_member(aggregate),
            (Some(aggregate), 3) => _ = self.select_between(self.ty(aggregate)),
            _ => {
                let ty = aggregate.map(|known| self.ty(known)).unwrap_or_else(|| self.aggregate_type());
                let member = self.any_type();
                let value = self.variable(member);
                self.insert_member(value, ty);
            }
        }
    }
}
