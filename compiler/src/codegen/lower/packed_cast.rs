//! Conversions that involve floats, in vector registers.

use irhound_ir::{CastOp, Type};

use super::Lowerer;
use super::value::Packed;
use crate::apint::Signedness::{Signed, Unsigned};
use crate::codegen::instruction::{Half, Lane};
use crate::codegen::lir::{FloatOp, Values, VectorOp};

impl Lowerer<'_> {
    /// `None` if the lanes must be converted one by one.
    pub fn convert_lanes(&mut self, cast: CastOp, from: Packed, ty: Type) -> Option<Packed> {
        use CastOp::*;
        let to = self.packed_lane(ty)?;
        let count = ty.lanes();
        let source = from.lane;
        let sign = if matches!(cast, SiToFp | FpToSi) { Signed } else { Unsigned };
        match cast {
            SiToFp | UiToFp if source <= to => {
                let wide = self.resize_lanes(from, count, to, sign);
                Some(Packed { lane: to, regs: self.try_vector(VectorOp::FromInt(sign), to, &[&wide.regs])? })
            }
            FpToSi | FpToUi => {
                let wide = self.widen_floats(from, count, to.max(source).max(Lane::B32))?;
                let regs = self.try_vector(VectorOp::ToInt(sign), wide.lane, &[&wide.regs])?;
                Some(self.resize_lanes(Packed { regs, ..wide }, count, to, sign))
            }
            FpExt => self.widen_floats(from, count, to),
            // Two steps would round twice.
            FpTrunc if to.wider() == Some(source) => {
                Some(Packed { lane: to, regs: self.narrow_floats(&from.regs, to)? })
            }
            _ => None,
        }
    }

    fn widen_floats(&mut self, mut floats: Packed, count: u32, to: Lane) -> Option<Packed> {
        while floats.lane < to {
            let lane = floats.lane.wider()?;
            let widen = |index: usize| {
                self.vector(
                    VectorOp::WidenFloats(Half::BOTH[index % 2]),
                    floats.lane,
                    &[floats.regs[index / 2]],
                )
            };
            floats = Packed {
                lane,
                regs: (0..count.div_ceil(lane.count()) as usize).map(widen).collect::<Option<_>>()?,
            };
        }
        Some(floats)
    }

    fn narrow_floats(&mut self, regs: &Values, to: Lane) -> Option<Values> {
        regs.chunks(2)
            .map(|pair| self.vector(VectorOp::NarrowFloats, to, &[pair[0], pair[pair.len() - 1]]))
            .collect()
    }

    /// Arithmetic on halves, as floats. That rounds twice, which only a fused multiply-add would notice.
    pub fn through_floats(&mut self, op: VectorOp, ty: Type, operands: Vec<Values>) -> Option<Values> {
        if ty.scalar() != Type::HALF || !matches!(op, VectorOp::Float(op) if op != FloatOp::Fma) {
            return None;
        }
        let widen =
            |regs| Some(self.widen_floats(Packed { lane: Lane::B16, regs }, ty.lanes(), Lane::B32)?.regs);
        let wide = operands.into_iter().map(widen).collect::<Option<Vec<_>>>()?;
        let results = self.try_vector(op, Lane::B32, &wide.iter().collect::<Vec<_>>())?;
        self.narrow_floats(&results, Lane::B16)
    }
}
