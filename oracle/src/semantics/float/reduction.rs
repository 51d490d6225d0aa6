//! Reductions of a vector of floats, most of which have no fixed order.

use irhound_ir::{BinOp, Flags, Intrinsic};

use super::values::{SIGNALLING_CLASS, possible_classes, unspecified_nan, widened};
use crate::Role;
use crate::semantics::Semantics;
use crate::value::float::Format;
use crate::value::lane::Lane;

/// All that a sum of finite `terms` can be in any order; `None` if it may overflow or change its sign.
fn sum_in_any_order(format: Format, terms: &[f64]) -> Option<Lane> {
    let total: f64 = terms.iter().sum();
    let magnitude: f64 = terms.iter().map(|term| term.abs()).sum();
    // Each addition is off by half a place of a partial sum, and so is each one of `total`.
    let error = 2.0 * terms.len() as f64 * (magnitude / format.least_normal() as f64);
    let ends = [total.abs() - error, total.abs() + error].map(|end| format.round(end.copysign(total)));
    let is_bounded = error < total.abs() && format.is_finite(format.round(2.0 * magnitude));
    is_bounded.then(|| widened(format, &Lane::between(format.width(), ends[0], ends[1]), 1))
}

/// The same for a product; `None` if some part of it may overflow or underflow.
fn product_in_any_order(format: Format, factors: &[f64]) -> Option<Lane> {
    let greatest: f64 = factors.iter().map(|factor| factor.abs().max(1.0)).product();
    let least: f64 = factors.iter().map(|factor| factor.abs().min(1.0)).product();
    let is_bounded =
        format.is_finite(format.round(2.0 * greatest)) && format.round(least / 2.0) > format.least_normal();
    let product = Lane::new(format.width(), format.round(factors.iter().product()));
    is_bounded.then(|| widened(format, &product, 4 * factors.len() as u64))
}

impl Semantics<'_> {
    /// A sum or a product, which is ordered unless it has `reassoc`.
    pub fn reduce_arithmetic(&mut self, op: BinOp, format: Format, flags: Flags, lanes: &[Lane]) -> Lane {
        let is_unordered = flags.contains(Flags::REASSOC);
        if is_unordered && self.role == Role::Target && self.scratch.choices.flip() {
            return self.fold_arithmetic(op, format, flags, lanes.iter().rev());
        }
        if !is_unordered || self.role == Role::Target {
            return self.fold_arithmetic(op, format, flags, lanes.iter());
        }
        let estimate = self.estimate_unordered(op, format, lanes);
        let folded = self.fold_arithmetic(op, format, flags, lanes.iter());
        match estimate {
            // An estimate excludes NaNs and infinities, and with them poison.
            Some(estimate) if !folded.is_known() => estimate,
            _ => folded,
        }
    }

    fn fold_arithmetic<'l>(
        &mut self,
        op: BinOp,
        format: Format,
        flags: Flags,
        mut lanes: impl Iterator<Item = &'l Lane>,
    ) -> Lane {
        let start = lanes.next().expect("a reduction has a start").clone();
        lanes.fold(start, |total, lane| self.float_arithmetic(op, format, flags, &total, lane))
    }

    fn estimate_unordered(&self, op: BinOp, format: Format, lanes: &[Lane]) -> Option<Lane> {
        let is_leaf = |lane: &Lane| {
            lane.is_known()
                && format.is_finite(lane.bits.word(0))
                && !self.scratch.history.may_be_reassociated(format, lane)
        };
        let is_short = (lanes.len() as u64) < format.least_normal() / 16;
        let is_ieee = self.float_rules.are_ieee() && self.scratch.gap.is_none();
        if !(is_ieee && is_short && self.demands_flags_throughout() && lanes.iter().all(is_leaf)) {
            return None;
        }
        let values: Vec<f64> = lanes.iter().map(|lane| format.value(lane.bits.word(0))).collect();
        if op == BinOp::FAdd {
            sum_in_any_order(format, &values)
        } else {
            product_in_any_order(format, &values)
        }
    }

    /// The minimum or maximum that `pairwise` takes of two lanes.
    pub fn reduce_extreme(
        &mut self,
        pairwise: Intrinsic,
        format: Format,
        flags: Flags,
        lanes: &[Lane],
    ) -> Lane {
        let first = self.assume_flags(format, flags, lanes[0].clone());
        let folded = lanes[1..]
            .iter()
            .fold(first, |best, lane| self.float_extreme(pairwise, format, flags, &best, lane));
        let may_signal = |lane: &Lane| possible_classes(format, lane) & SIGNALLING_CLASS != 0;
        let skips_nans = matches!(pairwise, Intrinsic::MinNum | Intrinsic::MaxNum);
        if self.role == Role::Source && skips_nans && lanes.iter().any(may_signal) {
            // A signalling NaN turns what it meets into a quiet one, which the next step drops.
            let nan = unspecified_nan(format, u64::MAX, true);
            return lanes.iter().fold(folded.union(&nan), |all, lane| all.union(lane));
        }
        folded
    }
}
