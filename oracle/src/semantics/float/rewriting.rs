//! The fast-math flags that allow an expression to be rewritten: `contract`, `arcp`, `reassoc`, `afn`.
//!
//! A rewrite needs its flag on every instruction that it touches. Optimization can bring two of
//! them together across memory and calls, so a source run remembers the *values* that flagged
//! operations gave, by magnitude. An equal value from elsewhere only gets more freedom than is due.

use irhound_ir::{BinOp, Flags};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::operation::{FloatOp, Nature, Outcome};
use super::rules::Feeder;
use super::values::{NAN_CLASSES, interval, possible_classes, representatives, widened};
use crate::semantics::{Semantics, combinations};
use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Lane, Scalar, uncertainty};
use crate::value::shape::Operand;

pub(crate) const REWRITING: Flags =
    Flags::REASSOC.union(Flags::ARCP).union(Flags::CONTRACT).union(Flags::AFN);
/// The first version that asks for the flag on every instruction of a rewritten expression.
const ALL_NEED_THE_FLAG: u32 = 20;
/// The most values that a history holds.
const MOST_ENTRIES: usize = 1 << 16;
/// The most products that it holds for one rounded value.
const MOST_FACTORS: usize = 8;
/// How far the rewrites of `arcp` can move a result that is computed from two quotients.
const RECIPROCAL_TOLERANCE: u64 = 16;
/// How far a target's `afn` moves a result: beyond what any function without it may.
const APPROXIMATION: u64 = 4096;

/// Bounds every value that a rewriting of an expression of sums and products can compute.
#[derive(Clone, Copy)]
struct Extent {
    /// No magnitude is greater.
    greatest: f64,
    /// All are multiples of this.
    grain: f64,
}

impl Extent {
    const UNBOUNDED: Extent = Extent { greatest: f64::INFINITY, grain: 1.0 };

    fn of_leaf(format: Format, bits: u64) -> Extent {
        if !format.is_finite(bits) {
            return Extent::UNBOUNDED;
        }
        let (significand, exponent) = format.decompose(bits);
        let lowest = if significand == 0 { 0 } else { exponent + i64::from(significand.trailing_zeros()) };
        Extent { greatest: format.value(bits).abs().max(1.0), grain: libm::scalbn(1.0, lowest.min(0) as i32) }
    }

    fn or(self, other: Extent) -> Extent {
        Extent { greatest: self.greatest.max(other.greatest), grain: self.grain.min(other.grain) }
    }

    fn of_result(nature: Nature, operands: &[Extent]) -> Extent {
        match (nature, operands) {
            (Nature::Arithmetic(BinOp::FAdd | BinOp::FSub), [a, b]) => {
                Extent { greatest: a.greatest + b.greatest, grain: a.grain.min(b.grain) }
            }
            (Nature::Arithmetic(BinOp::FMul), [a, b]) => {
                Extent { greatest: a.greatest * b.greatest, grain: a.grain * b.grain }
            }
            _ => Extent::UNBOUNDED,
        }
    }

    /// Whether no rewriting ever rounds, so that all give one result.
    fn is_exact(self, format: Format) -> bool {
        self.greatest / self.grain <= format.least_normal() as f64
    }
}

/// What the flagged operations of a source run have given.
#[derive(Default)]
pub(crate) struct History {
    /// The magnitudes of the factors of each `contract` product.
    products: FxHashMap<u64, SmallVec<[(f64, f64); 1]>>,
    /// The other term, and the one, of each `contract` sum with 1 or -1, as they give its magnitude.
    increments: FxHashMap<u64, SmallVec<[(f64, f64); 1]>>,
    /// Some `contract` operation is missing from those.
    has_lost_contraction: bool,
    /// The results of `arcp` divisions, and whether their operands were all moderate.
    quotients: FxHashMap<u64, bool>,
    reassociated: FxHashMap<u64, Extent>,
}

fn key(format: Format, bits: u64) -> u64 {
    if format.is_nan(bits) { u64::MAX } else { format.value(bits).abs().to_bits() }
}

/// Adds a pair to a table of the history, and tells whether it had room.
fn remember(table: &mut FxHashMap<u64, SmallVec<[(f64, f64); 1]>>, key: u64, pair: (f64, f64)) -> bool {
    if table.len() == MOST_ENTRIES {
        return false;
    }
    let pairs = table.entry(key).or_default();
    let is_new = !pairs.contains(&pair);
    if is_new && pairs.len() == MOST_FACTORS {
        return false;
    }
    pairs.extend(is_new.then_some(pair));
    true
}

impl History {
    /// The extent of the expression that gave `lane`, and whether that has a `reassoc` operation.
    fn extent(&self, format: Format, lane: &Lane) -> (Extent, bool) {
        let values = representatives(format, lane).filter(|_| self.reassociated.len() < MOST_ENTRIES);
        let extents = values.unwrap_or_default().into_iter().map(|bits| {
            let leaf = Extent::of_leaf(format, bits);
            self.reassociated.get(&key(format, bits)).map_or((leaf, false), |extent| (extent.or(leaf), true))
        });
        extents.reduce(|a, b| (a.0.or(b.0), a.1 || b.1)).unwrap_or((Extent::UNBOUNDED, true))
    }

    pub(super) fn may_be_reassociated(&self, format: Format, lane: &Lane) -> bool {
        self.extent(format, lane).1
    }

    /// If `lane` may be a quotient: whether it is one of moderate operands.
    fn as_quotient(&self, format: Format, lane: &Lane) -> Option<bool> {
        match representatives(format, lane) {
            Some(values) if self.quotients.len() < MOST_ENTRIES => {
                values.iter().filter_map(|&bits| self.quotients.get(&key(format, bits)).copied()).min()
            }
            _ => Some(false),
        }
    }

    fn note_contraction(&mut self, op: BinOp, format: Format, [a, b]: [u64; 2]) {
        let (a, b) = (format.value(a), format.value(b));
        let b = if op == BinOp::FSub { -b } else { b };
        let had_room = if !a.is_finite() || !b.is_finite() {
            true
        } else if op == BinOp::FMul {
            let product = format.round(a * b);
            let factors = (a.abs(), b.abs());
            // A denormal mode may hand it on as zero.
            remember(&mut self.products, key(format, product), factors)
                && (!format.is_subnormal(product) || remember(&mut self.products, 0, factors))
        } else if a.abs() == 1.0 || b.abs() == 1.0 {
            let sign = (a + b).signum();
            let (term, one) = if b.abs() == 1.0 { (a, b) } else { (b, a) };
            remember(&mut self.increments, key(format, format.round(a + b)), (sign * term, sign * one))
        } else {
            true
        };
        self.has_lost_contraction |= !had_room;
    }

    /// What `op` gives if `inner` isn't rounded first: `x * y + other`, or `x * other + other`
    /// for `(x + 1) * other`.
    fn fusions(&self, op: BinOp, format: Format, inner: u64, other: u64) -> impl Iterator<Item = u64> {
        let table = if op == BinOp::FMul { &self.increments } else { &self.products };
        let pairs = table.get(&key(format, inner)).filter(|_| op != BinOp::FMul || format.is_finite(other));
        let sign = format.value(inner).signum();
        let other = format.value(other);
        pairs.into_iter().flatten().map(move |&(x, y)| {
            let (factor, addend) = if op == BinOp::FMul { (other, sign * y * other) } else { (y, other) };
            format.fused_multiply_add_values(sign * x, factor, addend)
        })
    }
}

/// Whether `lane` and its reciprocal are both far from overflow and underflow.
pub(super) fn is_moderate(format: Format, lane: &Lane) -> bool {
    let margin = 4 * format.least_normal();
    interval(format, lane).is_some_and(|(least, most)| {
        format.magnitude(least) >= margin && format.magnitude(most) < format.infinity() - margin
    })
}

fn is_approximable(nature: Nature) -> bool {
    matches!(nature, Nature::SquareRoot | Nature::Inexact | Nature::Arithmetic(BinOp::FDiv | BinOp::FRem))
}

impl Semantics<'_> {
    /// Adds to a source's `lane` the results of the expressions that `op` may be rewritten into.
    pub(super) fn allow_rewriting(&mut self, op: FloatOp, operands: &[Lane], lane: Lane) -> Lane {
        if !op.flags.intersects(REWRITING) || lane.is_poison() {
            return lane;
        }
        let width = op.result.width();
        self.rewritings(op, operands, lane)
            .unwrap_or_else(|| Lane::partial(Int::zero(width), Int::ones(width), uncertainty(operands)))
    }

    /// `None` if the result may be anything.
    fn rewritings(&mut self, op: FloatOp, operands: &[Lane], mut lane: Lane) -> Option<Lane> {
        let has = |flag| op.flags.contains(flag);
        if has(Flags::AFN) && is_approximable(op.nature) {
            return None;
        }
        if let (Nature::Arithmetic(kind), [a, b]) = (op.nature, operands) {
            if has(Flags::CONTRACT) && matches!(kind, BinOp::FAdd | BinOp::FSub | BinOp::FMul) {
                lane = self.contracted(kind, op, [a, b], lane);
            }
            if kind == BinOp::FDiv && (has(Flags::ARCP) || has(Flags::REASSOC)) {
                let one = Lane::new(op.format.width(), op.format.round(1.0));
                let reciprocal = self.float_arithmetic(BinOp::FDiv, op.format, Flags::NONE, &one, b);
                lane =
                    lane.union(&self.float_arithmetic(BinOp::FMul, op.format, Flags::NONE, a, &reciprocal));
            }
            if has(Flags::ARCP) && matches!(kind, BinOp::FMul | BinOp::FDiv) {
                lane = self.with_inverted_quotients(kind, op.format, [a, b], lane)?;
            }
        }
        if has(Flags::REASSOC) { self.reassociated(op, operands, lane) } else { Some(lane) }
    }

    fn contracted(&mut self, kind: BinOp, op: FloatOp, [a, b]: [&Lane; 2], mut lane: Lane) -> Lane {
        let format = op.format;
        let lists = [a, b].map(|operand| representatives(format, operand).unwrap_or_default());
        let pairs = || combinations([&lists[0][..], &lists[1][..]]).map(|pair| pair.map(|bits| *bits));
        let is_listed = lists.iter().all(|list| !list.is_empty());
        if self.scratch.history.has_lost_contraction || !is_listed {
            // Before it was rounded, an operand lay within one place.
            for [a, b] in [[&widened(format, a, 1), b], [a, &widened(format, b, 1)]] {
                lane = lane.union(&self.float_arithmetic(kind, format, Flags::NONE, a, b));
            }
        }
        for [a, b] in pairs() {
            let b = if kind == BinOp::FSub { b ^ format.sign_bit() } else { b };
            let history = &self.scratch.history;
            let orders = [(a, b), (b, a)].into_iter().zip(self.float_rules.is_sealed);
            let open = orders.filter(|(_, is_sealed)| !is_sealed);
            for fused in open.flat_map(|((inner, other), _)| history.fusions(kind, format, inner, other)) {
                lane = lane.union(&self.cover_outcome(op, &[a, b], Outcome::Exact(fused)));
            }
        }
        for pair in pairs() {
            self.scratch.history.note_contraction(kind, format, pair);
        }
        // A result that can't be listed is treated as unrounded wherever it goes.
        self.scratch.history.has_lost_contraction |= !is_listed && representatives(format, &lane).is_some();
        lane
    }

    /// `a / (b / c)` and `a * (c / b)` may become each other.
    fn with_inverted_quotients(
        &mut self,
        kind: BinOp,
        format: Format,
        [a, b]: [&Lane; 2],
        lane: Lane,
    ) -> Option<Lane> {
        let history = &mut self.scratch.history;
        let is_sealed = self.float_rules.is_sealed;
        let is_tame = [a, b, &lane].into_iter().all(|lane| is_moderate(format, lane));
        let is_inner = |position: usize| !is_sealed[position] && (position == 1 || kind == BinOp::FMul);
        let inner = (0..2).filter(|&position| is_inner(position));
        if let Some(was_tame) =
            inner.filter_map(|position| history.as_quotient(format, [a, b][position])).min()
        {
            return (is_tame && was_tame).then(|| widened(format, &lane, RECIPROCAL_TOLERANCE));
        }
        if kind == BinOp::FDiv && history.quotients.len() < MOST_ENTRIES {
            for bits in representatives(format, &lane).unwrap_or_default() {
                *history.quotients.entry(key(format, bits)).or_insert(true) &= is_tame;
            }
        }
        Some(lane)
    }

    pub(super) fn demands_flags_throughout(&self) -> bool {
        self.llvm_version >= ALL_NEED_THE_FLAG
    }

    /// Algebra says nothing of rounding, of NaNs or of the sign of zero.
    fn reassociated(&mut self, op: FloatOp, operands: &[Lane], lane: Lane) -> Option<Lane> {
        let format = op.format;
        let is_loose = !self.demands_flags_throughout();
        let history = &mut self.scratch.history;
        let is_sealed = self.float_rules.is_sealed;
        let extent = |(position, operand): (usize, &Lane)| {
            if is_sealed.get(position) == Some(&true) && operand.is_known() {
                (Extent::of_leaf(format, operand.bits.word(0)), false)
            } else {
                history.extent(format, operand)
            }
        };
        let (extents, are_inner): (SmallVec<[Extent; 3]>, SmallVec<[bool; 3]>) =
            operands.iter().enumerate().map(extent).unzip();
        if matches!(op.nature, Nature::Monotone | Nature::Irregular) {
            let is_free = |(extent, &is_inner): (&Extent, &bool)| is_inner && !extent.is_exact(format);
            return (!extents.iter().zip(&are_inner).any(is_free)).then_some(lane);
        }
        let extent = Extent::of_result(op.nature, &extents);
        let is_free = is_loose
            || op.nature == Nature::Inexact
            || are_inner.contains(&true) && !extent.is_exact(format)
            || possible_classes(format, &lane) & NAN_CLASSES != 0;
        if is_free {
            return None;
        }
        for bits in representatives(format, &lane)? {
            let known = history.reassociated.entry(key(format, bits)).or_insert(extent);
            *known = known.or(extent);
        }
        Some(self.assume_flags(format, Flags::NSZ, lane))
    }

    /// A target uses the rewrites of one operation, so that a flag from nowhere shows.
    pub(super) fn rewritten_outcome(&self, op: FloatOp, operands: &[u64], outcome: Outcome) -> Outcome {
        let format = op.format;
        let (Outcome::Exact(bits) | Outcome::Approximate { bits, .. }) = outcome else { return outcome };
        match (op.nature, operands) {
            (Nature::Arithmetic(BinOp::FDiv), &[a, b]) if op.flags.contains(Flags::ARCP) => {
                let reciprocal = format.value(format.round(1.0 / format.value(b)));
                Outcome::Either(bits, format.round(format.value(a) * reciprocal))
            }
            (Nature::SquareRoot | Nature::Inexact, _)
                if op.flags.contains(Flags::AFN) && is_moderate(format, &Lane::new(format.width(), bits)) =>
            {
                Outcome::Either(bits, bits - APPROXIMATION.min(format.least_normal() / 8))
            }
            _ => outcome,
        }
    }

    /// A target's `op` with its feeder fused into it, or regrouped with it.
    pub(super) fn merged_with_feeder(
        &mut self,
        op: BinOp,
        feeder: Feeder,
        operands: &[Operand],
        index: usize,
    ) -> Lane {
        let Scalar::Float(format) = operands[0].scalar else { unreachable!("only floats have feeders") };
        let is_first = feeder.position == 0;
        let other = operands[usize::from(is_first)].lane(index);
        let (x, y) = (operands[2].lane(index), operands[3].lane(index));
        if op == feeder.op {
            let (outer, inner) = if is_first { (&x, &y) } else { (&y, &x) };
            let regrouped = self.float_arithmetic(op, format, Flags::NONE, inner, &other);
            return self.float_arithmetic(op, format, Flags::NONE, outer, &regrouped);
        }
        let mut negated = |lane: &Lane| self.with_sign(format, Flags::NONE, [lane, lane], |own, _| !own);
        let (x, other) = match op {
            BinOp::FSub if is_first => (x, negated(&other)),
            BinOp::FSub => (negated(&x), other),
            _ => (x, other),
        };
        self.fused_multiply_add(format, Flags::NONE, [&x, &y, &other])
    }
}
