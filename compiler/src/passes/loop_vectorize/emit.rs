//! Builds the vector loop that a plan describes.

use irhound_ir::{
    BinOp, Block, Body, Builder, Constant, DataLayout, Flags, Inst, Intrinsic, Module, Op, Type, Value,
};
use rustc_hash::FxHashMap;

use super::dependences::Access;
use super::plan::Plan;
use super::reductions::Reduction;
use crate::analysis::pointer;
use crate::debug_info::{locations, variables};
use crate::passes::utils::iteration::Iteration;
use crate::passes::utils::main_loop::Counted;
use crate::passes::utils::{cfg, lanes};

struct Emitter<'a> {
    layout: &'a DataLayout,
    plan: &'a Plan,
    original: &'a Counted,
    setup: Block,
    block: Block,
    lanes: u32,
    /// The vector loop's scalar phi for each induction, which has the value of the first lane.
    counters: Vec<Inst>,
    iterations: FxHashMap<u32, Iteration>,
    /// The vector for each scalar. For a reduction that must keep its order, the running scalar.
    wide: FxHashMap<Value, Value>,
}

/// Returns the new loop's one block.
pub(super) fn vector_loop(
    module: &Module,
    body: &mut Body,
    original: &Counted,
    plan: &Plan,
    lanes: u32,
) -> Block {
    variables::confine(body, &[original.header]);
    let back_edge = cfg::terminator(body, original.latch);
    let block =
        locations::building_for(body, back_edge, |body| build(body, &module.layout, original, plan, lanes));
    // No variable has just one value in an iteration of the vector loop.
    variables::end_on_entry(module, body, &[original.header], block);
    block
}

fn build(body: &mut Body, layout: &DataLayout, original: &Counted, plan: &Plan, lanes: u32) -> Block {
    let main = original.open(body, lanes, |builder, last| {
        let first = Iteration::first(builder.body, original.header, original.preheader);
        plan.dependences.build_checks(builder, layout, first, last)
    });
    let block =
        body.add_block_after(main.setup, cfg::derived_name(body.block_name(original.header), "vector"));
    let (counters, iterations, wide) = Default::default();
    let mut emitter =
        Emitter { layout, plan, original, setup: main.setup, block, lanes, counters, iterations, wide };
    for &(phi, stride) in plan.inductions.iter() {
        emitter.begin_induction(body, phi, stride);
    }
    for reduction in plan.reductions.iter() {
        emitter.begin_reduction(body, reduction);
    }
    for &inst in &plan.order {
        locations::building_for(body, inst, |body| emitter.instruction(body, inst));
    }
    emitter.advance_phis(body);
    let counter = plan.inductions.iter().position(|&(phi, _)| phi == original.last.test.counter.phi);
    let counter = emitter.counters[counter.expect("the plan has the counter")].into();
    let mut results = FxHashMap::default();
    main.close(body, (block, block), counter, |builder, value| {
        *results.entry(value).or_insert_with(|| emitter.result(builder, value))
    });
    block
}

impl Emitter<'_> {
    fn start(&self, body: &Body, phi: Inst) -> Value {
        cfg::incoming(body, phi, self.original.preheader)
    }

    fn add_phi(&self, body: &mut Body, start: Value) -> Inst {
        let phi = body.add_phi(self.block, body.ty(start));
        body.add_incoming(phi, self.setup, start);
        phi
    }

    /// An integer, a vector of them or a pointer, `steps` strides further on.
    fn advance(&self, builder: &mut Builder, value: Value, stride: i64, steps: u32) -> Value {
        let distance = stride.wrapping_mul(steps.into());
        match builder.body.ty(value) {
            _ if steps == 0 => value,
            Type::Ptr(_) => pointer::offset_by(builder, self.layout, value, distance),
            _ => builder.binary_imm(BinOp::Add, value, distance.into()),
        }
    }

    fn begin_induction(&mut self, body: &mut Body, phi: Inst, stride: i64) {
        let start = self.start(body, phi);
        let ty = body.ty(phi);
        self.counters.push(self.add_phi(body, start));
        if self.plan.vectors.contains(&phi) {
            let offsets =
                (0..self.lanes).map(|lane| Constant::int(ty, i128::from(stride) * i128::from(lane)));
            let mut builder = body.at_end(self.setup);
            let offsets =
                builder.constant(Constant::aggregate(Type::vector(ty, self.lanes), offsets.collect()));
            let starts = lanes::splat(&mut builder, start, self.lanes);
            let starts = builder.binary(BinOp::Add, starts, offsets);
            self.wide.insert(phi.into(), self.add_phi(body, starts).into());
        }
    }

    fn begin_reduction(&mut self, body: &mut Body, reduction: &Reduction) {
        let mut start = self.start(body, reduction.phi);
        if reduction.ordered_term.is_none() {
            let others = lanes::identity(&reduction.op, body.ty(start)).map_or(start, |it| body.constant(it));
            let mut scalars = vec![others; self.lanes as usize];
            scalars[0] = start;
            start = lanes::pack(&mut body.at_end(self.setup), &scalars);
        }
        self.wide.insert(reduction.phi.into(), self.add_phi(body, start).into());
    }

    /// The last lane that `value` had in the previous vector iteration, then all but the last that it has now.
    fn delay(&mut self, body: &mut Body, phi: Inst, value: Value) {
        let start = self.start(body, phi);
        let current = self.vector(body, value);
        let starts = lanes::splat(&mut body.at_end(self.setup), start, self.lanes);
        let previous = self.add_phi(body, starts);
        body.add_incoming(previous, self.block, current);
        let mask: Vec<_> = (self.lanes - 1..2 * self.lanes - 1).map(Some).collect();
        self.wide.insert(phi.into(), body.at_end(self.block).shuffle(previous.into(), current, &mask));
    }

    fn advance_phis(&mut self, body: &mut Body) {
        for (&(phi, stride), &counter) in self.plan.inductions.iter().zip(&self.counters) {
            for phi in self.wide.get(&phi.into()).and_then(|it| it.as_inst()).into_iter().chain([counter]) {
                let next = self.advance(&mut body.at_end(self.block), phi.into(), stride, self.lanes);
                body.add_incoming(phi, self.block, next);
            }
        }
        for reduction in &self.plan.reductions {
            let phi = self.wide[&reduction.phi.into()].as_inst().expect("each reduction got a phi");
            body.add_incoming(phi, self.block, self.wide[&reduction.next.into()]);
        }
    }

    /// The vector for a value that the loop has computed by now, or that comes from outside.
    fn vector(&mut self, body: &mut Body, value: Value) -> Value {
        *self
            .wide
            .entry(value)
            .or_insert_with(|| lanes::splat(&mut body.at_end(self.setup), value, self.lanes))
    }

    /// What a value is in one lane.
    fn lane(&mut self, builder: &mut Builder, value: Value, lane: u32) -> Value {
        let header = self.original.header;
        let Some(inst) = value.as_inst().filter(|&it| builder.body.block_of(it) == header) else {
            return value;
        };
        if self.plan.strided.contains(&inst) {
            let mut iteration = self.iterations.remove(&lane).unwrap_or_else(|| {
                let phis = self.plan.inductions.iter().zip(&self.counters);
                Iteration::new(
                    header,
                    phis.map(|(&(phi, stride), &it)| {
                        (phi.into(), self.advance(builder, it.into(), stride, lane))
                    }),
                )
            });
            let result = iteration.compute(builder, value);
            self.iterations.insert(lane, iteration);
            return result;
        }
        if let Some(&vector) = self.wide.get(&value) {
            return lanes::extract(builder, vector, lane);
        }
        let mut address = builder.body[inst].clone();
        for operand in address.operands.iter_mut() {
            *operand = self.lane(builder, *operand, lane);
        }
        builder.insert(address).into()
    }

    fn instruction(&mut self, body: &mut Body, inst: Inst) {
        let plan = self.plan;
        if let Some(access) = plan.accesses.iter().find(|it| it.inst == inst) {
            return self.access(body, access);
        }
        if let Some(&(phi, value)) = plan.delays.iter().find(|(phi, _)| *phi == inst) {
            return self.delay(body, phi, value);
        }
        if !plan.vectors.contains(&inst) || body[inst].op == Op::Phi {
            return;
        }
        let data = body[inst].clone();
        let reduction = plan.reductions.iter().find(|it| it.steps.contains(&inst));
        let wide = if let Some(&Reduction { phi, ordered_term: Some(term), .. }) = reduction {
            let args = [self.wide[&phi.into()], self.vector(body, term)];
            body.at_end(self.block).intrinsic(Intrinsic::ReduceFAdd, data.ty, &args)
        } else {
            let widened =
                |(index, &it)| if lanes::stays_scalar(&data, index) { it } else { self.vector(body, it) };
            let operands: Vec<_> = data.operands.iter().enumerate().map(widened).collect();
            // The partial results are other numbers than the original's, and may overflow where those didn't.
            let flags = if reduction.is_some() { data.flags - Flags::POISON } else { data.flags };
            lanes::widen(&mut body.at_end(self.block), inst, flags, &operands)
        };
        self.wide.insert(inst.into(), wide);
    }

    fn access(&mut self, body: &mut Body, access: &Access) {
        let count = self.lanes;
        let mut data = body[access.inst].clone();
        data.metadata.retain(|kind, _| kind == "tbaa");
        // Had any store touched an invariant place, the dependences would have allowed only one lane.
        if !access.writes
            && access.address.as_inst().is_none_or(|it| body.block_of(it) != self.original.header)
        {
            let mut builder = body.at_end(self.setup);
            let scalar = builder.insert(data).into();
            self.wide.insert(access.inst.into(), builder.splat(scalar, count));
            return;
        }
        let stored = access.writes.then(|| self.vector(body, data.operands[0]));
        let builder = &mut body.at_end(self.block);
        let mut at_lane = |builder: &mut Builder, lane, stored: Option<Value>, ty| -> Value {
            let mut copy = data.clone();
            copy.operands = stored.into_iter().chain([self.lane(builder, access.address, lane)]).collect();
            copy.ty = ty;
            builder.insert(copy).into()
        };
        let backwards = access.stride.is_some_and(|stride| stride < 0);
        let orient = |builder: &mut Builder, vector| {
            if backwards { lanes::permute(builder, vector, (0..count).rev()) } else { vector }
        };
        let lowest = if backwards { count - 1 } else { 0 };
        let loaded = match (stored, access.is_consecutive()) {
            (Some(vector), true) => {
                let vector = orient(builder, vector);
                at_lane(builder, lowest, Some(vector), Type::Void);
                return;
            }
            (Some(vector), false) => {
                for lane in 0..count {
                    let scalar = lanes::extract(builder, vector, lane);
                    at_lane(builder, lane, Some(scalar), Type::Void);
                }
                return;
            }
            (None, true) => {
                let vector = at_lane(builder, lowest, None, Type::vector(data.ty, count));
                orient(builder, vector)
            }
            (None, false) => {
                let scalars: Vec<_> = (0..count).map(|lane| at_lane(builder, lane, None, data.ty)).collect();
                lanes::pack(builder, &scalars)
            }
        };
        self.wide.insert(access.inst.into(), loaded);
    }

    /// What `value` was in the last iteration that the vector loop did.
    fn result(&mut self, builder: &mut Builder, value: Value) -> Value {
        match self.plan.reductions.iter().find(|it| value == it.next.into()) {
            Some(reduction) if reduction.ordered_term.is_some() => self.wide[&value],
            Some(reduction) => lanes::reduce(builder, &reduction.op, self.wide[&value]),
            None => self.lane(builder, value, self.lanes - 1),
        }
    }
}
