//! Bundles of scalars, each of which becomes one vector.
//!
//! Scalars that something else needs simply stay, so that no use has to be reached by an extraction.

use irhound_ir::{Align, Block, Body, Flags, Inst, Op, Type, Value};
use rustc_hash::FxHashSet;

use crate::analysis::alias::Aliases;
use crate::analysis::{Code, CostModel};
use crate::passes::utils::lanes;

const MAX_DEPTH: u32 = 12;
const MAX_BUNDLES: usize = 48;
/// How many instructions an access may be moved past.
const WINDOW: usize = 160;

enum Source {
    /// The scalars are put into a vector one by one.
    Packed,
    /// One load, after the last of the scalar ones; lane `n` is element `order[n]` of it.
    Loaded { address: Value, align: Align, order: Vec<u32> },
    /// One operation, of this widest type, on these bundles. An operand without one stays scalar.
    Computed(Type, Vec<Option<usize>>),
}

struct Bundle {
    scalars: Vec<Value>,
    source: Source,
}

/// Each bundle comes after its operands, so the last is the root.
pub(super) struct Tree(Vec<Bundle>);

struct Grower<'a> {
    code: Code<'a>,
    costs: CostModel,
    aliases: &'a Aliases,
    block: Block,
    bundles: Vec<Bundle>,
}

/// The last of some instructions of one block.
pub(super) fn last_of(body: &Body, insts: &[Inst]) -> Inst {
    insts.iter().fold(insts[0], |last, &inst| if body.comes_before(last, inst) { inst } else { last })
}

/// Whether `last` is near, and nothing between `inst` and it `notices` if `inst` moves there.
pub(super) fn can_sink(body: &Body, inst: Inst, last: Inst, notices: impl Fn(Inst) -> bool) -> bool {
    let later = std::iter::successors(body.next_inst(inst), |&it| body.next_inst(it));
    inst == last || later.take(WINDOW).find(|&it| it == last || notices(it)) == Some(last)
}

fn instructions(scalars: &[Value]) -> impl Iterator<Item = Inst> {
    scalars.iter().filter_map(|scalar| scalar.as_inst())
}

impl Grower<'_> {
    fn bundle(&mut self, scalars: &[Value], depth: u32) -> usize {
        if let Some(known) = self.bundles.iter().position(|it| it.scalars == scalars) {
            return known;
        }
        let source = self.source(scalars, depth).unwrap_or(Source::Packed);
        self.bundles.push(Bundle { scalars: scalars.to_vec(), source });
        self.bundles.len() - 1
    }

    fn source(&mut self, scalars: &[Value], depth: u32) -> Option<Source> {
        let body = self.code.body;
        let insts: Vec<_> = instructions(scalars).filter(|&it| body.block_of(it) == self.block).collect();
        let are_distinct = insts.iter().enumerate().all(|(index, inst)| !insts[..index].contains(inst));
        if insts.len() != scalars.len()
            || !are_distinct
            || depth >= MAX_DEPTH
            || self.bundles.len() >= MAX_BUNDLES
        {
            return None;
        }
        let first = &body[insts[0]];
        if let Op::Load(_) = first.op {
            return self.load(&insts);
        }
        // The scalars may stay, and a second `freeze` of poison may choose another value than the first.
        if first.op == Op::Freeze {
            return None;
        }
        let widest = lanes::widest_lane(body, self.costs, insts[0])?;
        let is_alike = |&inst: &Inst| {
            let mut pairs = body[inst].operands.iter().zip(&first.operands).enumerate();
            body[inst].op == first.op
                && body[inst].site().bundles.is_empty()
                && pairs.all(|(index, (&a, &b))| {
                    if lanes::stays_scalar(first, index) { a == b } else { body.ty(a) == body.ty(b) }
                })
        };
        if !insts.iter().all(is_alike) {
            return None;
        }
        let mut rows: Vec<_> = insts.iter().map(|&inst| body[inst].operands.clone()).collect();
        if matches!(first.op, Op::Binary(op) if op.is_commutative()) {
            for lane in 1..rows.len() {
                let fit = |a: usize, b: usize| self.likeness(rows[lane - 1][a], rows[lane][b]);
                if fit(0, 1) + fit(1, 0) > fit(0, 0) + fit(1, 1) {
                    rows[lane].swap(0, 1);
                }
            }
        }
        let operands = (0..first.operands.len()).map(|index| {
            let column: Vec<_> = rows.iter().map(|row| row[index]).collect();
            (!lanes::stays_scalar(first, index)).then(|| self.bundle(&column, depth + 1))
        });
        Some(Source::Computed(widest, operands.collect()))
    }

    /// How well two values would do as neighbouring lanes.
    fn likeness(&self, a: Value, b: Value) -> u32 {
        match (self.code.body.def(a), self.code.body.def(b)) {
            _ if a == b || a.is_const() && b.is_const() => 2,
            (Some(a), Some(b)) => match a.address().zip(b.address()) {
                Some((a, b)) if self.code.pointer(a).distance_to(&self.code.pointer(b)).is_some() => 3,
                _ => u32::from(a.op == b.op),
            },
            _ => 0,
        }
    }

    fn load(&self, loads: &[Inst]) -> Option<Source> {
        let (code, body) = (self.code, self.code.body);
        let place =
            |&load: &Inst| lanes::element(code, self.costs, load).and_then(|_| code.accessed_place(load));
        let places: Vec<_> = loads.iter().map(place).collect::<Option<_>>()?;
        let (lowest, start) = loads.iter().zip(&places).min_by_key(|(_, place)| place.pointer.offset)?;
        let element = |place: &crate::analysis::alias::Place| {
            let distance = u64::try_from(start.pointer.distance_to(&place.pointer)?).ok()?;
            let size = place.size?;
            (distance.is_multiple_of(size) && distance / size < loads.len() as u64)
                .then_some((distance / size) as u32)
        };
        let order: Vec<_> = places.iter().map(element).collect::<Option<_>>()?;
        let last = last_of(body, loads);
        let can_wait = |(&load, place)| {
            can_sink(body, load, last, |inst| self.aliases.effect(code, inst, place).writes())
        };
        let is_whole = (0..loads.len() as u32).all(|element| order.contains(&element));
        if !is_whole || !loads.iter().zip(&places).all(can_wait) {
            return None;
        }
        Some(Source::Loaded {
            address: body[*lowest].address()?,
            align: body[*lowest].op.access()?.align,
            order,
        })
    }
}

impl Tree {
    pub fn grow(code: Code, costs: CostModel, aliases: &Aliases, block: Block, scalars: &[Value]) -> Self {
        let mut grower = Grower { code, costs, aliases, block, bundles: Vec::new() };
        grower.bundle(scalars, 0);
        Self(grower.bundles)
    }

    pub fn has_operations(&self) -> bool {
        self.0.iter().any(|bundle| !matches!(bundle.source, Source::Packed))
    }

    /// What the vectors cost, less the scalars that die once `users` no longer need the root's.
    pub fn cost(&self, body: &Body, costs: CostModel, users: &[Inst]) -> i64 {
        let (packed, built): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|it| matches!(it.source, Source::Packed));
        let mut dead: FxHashSet<_> = users.iter().copied().collect();
        let mut saved = 0;
        for inst in built.iter().rev().flat_map(|bundle| instructions(&bundle.scalars)) {
            let is_packed = packed.iter().any(|bundle| bundle.scalars.contains(&inst.into()));
            if !is_packed && body.users(inst).iter().all(|user| dead.contains(user)) && dead.insert(inst) {
                saved += costs.scalar(&body[inst]);
            }
        }
        let spent = self.0.iter().map(|Bundle { scalars, source }| {
            let count = scalars.len() as u32;
            match source {
                Source::Packed => {
                    let moves = scalars.iter().filter(|it| !it.is_const()).count() as u32;
                    let is_splat = scalars.iter().all(|&it| it == scalars[0]);
                    // A constant vector comes from memory.
                    costs.lane_move * if is_splat { 1 } else { moves.max(1) }
                }
                Source::Loaded { order, .. } => {
                    costs.registers(body.ty(scalars[0]), count) + u32::from(!order.is_sorted())
                }
                Source::Computed(widest, _) => {
                    body.def(scalars[0]).map_or(0, |def| costs.vector(def, *widest, count))
                }
            }
        });
        i64::from(spent.sum::<u32>()) - i64::from(saved)
    }

    /// Builds the vectors before `position`, which all the scalars come before, and returns the root's.
    pub fn emit(&self, body: &mut Body, position: Inst) -> Value {
        let mut vectors = Vec::<Value>::new();
        for Bundle { scalars, source } in &self.0 {
            let insts: Vec<_> = instructions(scalars).collect();
            vectors.push(match source {
                Source::Packed => lanes::pack(&mut body.before(position), scalars),
                Source::Loaded { address, align, order } => {
                    let ty = Type::vector(body.ty(scalars[0]), scalars.len() as u32);
                    let mut builder = body.at(body.after(last_of(body, &insts)));
                    builder.location = builder.body[insts[0]].location;
                    let loaded = builder.load(ty, *address, *align);
                    if order.is_sorted() {
                        loaded
                    } else {
                        lanes::permute(&mut builder, loaded, order.iter().copied())
                    }
                }
                Source::Computed(_, bundles) => {
                    let operands = bundles.iter().zip(&body[insts[0]].operands);
                    let operands: Vec<_> =
                        operands.map(|(bundle, &scalar)| bundle.map_or(scalar, |it| vectors[it])).collect();
                    let flags = insts.iter().fold(Flags::all(), |flags, &inst| flags & body[inst].flags);
                    lanes::widen(&mut body.before(position), insts[0], flags, &operands)
                }
            });
        }
        vectors[vectors.len() - 1]
    }
}
