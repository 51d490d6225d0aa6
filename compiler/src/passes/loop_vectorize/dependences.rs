//! Decides how many iterations may run side by side, and which arrays must be shown apart at run time.
//!
//! In a vector iteration, each access runs for all lanes before the next access runs for any.

use irhound_ir::{BinOp, Builder, CastOp, DataLayout, Inst, IntPredicate, Type, Value};

use crate::analysis::alias::{Aliases, Place};
use crate::analysis::{Code, pointer};
use crate::passes::utils::iteration::Iteration;

const MAX_CHECKS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Access {
    pub inst: Inst,
    pub address: Value,
    pub writes: bool,
    pub size: i64,
    /// The bytes by which the address moves, if that is the same in every iteration.
    pub stride: Option<i64>,
}

/// The bytes that an access with a stride touches in the whole loop.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sweep {
    address: Value,
    size: i64,
    stride: i64,
}

pub(super) struct Dependences {
    pub max_lanes: u64,
    pub checks: Vec<[Sweep; 2]>,
}

impl Access {
    /// Whether the lanes are neighbours in memory, in either direction.
    pub fn is_consecutive(&self) -> bool {
        self.stride.is_some_and(|stride| stride.unsigned_abs() == self.size.unsigned_abs())
    }

    fn sweep(&self) -> Option<Sweep> {
        Some(Sweep { address: self.address, size: self.size, stride: self.stride? })
    }
}

impl Dependences {
    /// For the accesses of a loop, in order.
    pub fn of(code: Code, accesses: &[Access]) -> Option<Self> {
        let aliases = Aliases::default();
        let mut found = Self { max_lanes: u64::MAX, checks: Vec::new() };
        let anywhere = |access: &Access| Some(Place { size: None, ..code.accessed_place(access.inst)? });
        let places: Vec<_> = accesses.iter().map(anywhere).collect::<Option<_>>()?;
        for (index, (late, there)) in accesses.iter().zip(&places).enumerate() {
            for (early, here) in accesses[..index].iter().zip(&places) {
                if !early.writes && !late.writes || !aliases.may_overlap(code, here, there) {
                    continue;
                }
                let pair = [early.sweep()?, late.sweep()?];
                match here.pointer.distance_to(&there.pointer) {
                    Some(distance) => found.max_lanes = found.max_lanes.min(safe_lanes(pair, distance)?),
                    None if found.checks.contains(&pair) || found.checks.contains(&[pair[1], pair[0]]) => {}
                    None => found.checks.push(pair),
                }
            }
        }
        (found.checks.len() <= MAX_CHECKS).then_some(found)
    }

    /// Builds the test that no checked pair overlaps, in the iterations up to `last`.
    pub fn build_checks(
        &self,
        builder: &mut Builder,
        layout: &DataLayout,
        mut first: Iteration,
        last: Value,
    ) -> Option<Value> {
        let mut all = None;
        for pair in &self.checks {
            let [(a_start, a_end), (b_start, b_end)] = pair.map(|sweep| {
                let last = builder.resize(CastOp::ZExt, last, Type::Int(layout.index_bits(0)));
                let start = first.compute(builder, sweep.address);
                let span = builder.binary_imm(BinOp::Mul, last, sweep.stride.into());
                let other = builder.gep(Type::I8, start, &[span]);
                let (low, high) = if sweep.stride < 0 { (other, start) } else { (start, other) };
                (low, pointer::offset_by(builder, layout, high, sweep.size))
            });
            let below = builder.icmp(IntPredicate::Ule, a_end, b_start);
            let above = builder.icmp(IntPredicate::Ule, b_end, a_start);
            let apart = builder.binary(BinOp::Or, below, above);
            all = Some(all.map_or(apart, |all| builder.binary(BinOp::And, all, apart)));
        }
        all
    }
}

/// For two accesses that move alike, of which the later in the body lies `distance` bytes after the earlier.
///
/// The order changes only between `late` and the `early` of a following iteration, so the answer is the number
/// of iterations after which `early` first comes to bytes that `late` has touched.
fn safe_lanes([early, late]: [Sweep; 2], distance: i64) -> Option<u64> {
    let distance = i128::from(distance);
    let stride = i128::from(early.stride);
    let overlaps = |&lanes: &u64| {
        let moved = stride * i128::from(lanes);
        moved < distance + i128::from(late.size) && distance < moved + i128::from(early.size)
    };
    let limit = u64::from(crate::passes::utils::main_loop::MAX_FACTOR);
    (early.stride == late.stride).then(|| (1..limit).find(overlaps).unwrap_or(limit))
}
