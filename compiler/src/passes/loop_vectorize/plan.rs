//! Decides what each instruction of the loop becomes, and what that costs.

use irhound_ir::{Block, Body, Inst, InstData, Op, Type, Value};
use rustc_hash::FxHashSet;

use super::dependences::{Access, Dependences};
use super::reductions::Reduction;
use crate::analysis::evolution::Evolution;
use crate::analysis::{CostModel, effects};
use crate::passes::utils::main_loop::Counted;
use crate::passes::utils::{cfg, lanes};

/// Each access is compared with each other one.
const MAX_INSTRUCTIONS: usize = 200;
const ASSUMED_TRIPS: u64 = 128;
/// A counter, a comparison and a branch.
const LOOP_OVERHEAD: u32 = 3;

pub(super) struct Plan {
    costs: CostModel,
    /// The phis that move by a constant, and that constant.
    pub inductions: Vec<(Inst, i64)>,
    pub reductions: Vec<Reduction>,
    /// The phis that hold what the previous iteration computed, each with that value.
    pub delays: Vec<(Inst, Value)>,
    /// The instructions, with each delay and its users after the value that it delays.
    pub order: Vec<Inst>,
    pub accesses: Vec<Access>,
    pub dependences: Dependences,
    /// What is needed as a vector, apart from loads.
    pub vectors: FxHashSet<Inst>,
    /// What is computed lane by lane from the inductions alone.
    pub strided: FxHashSet<Inst>,
    /// Each vector operation, with its widest type.
    operations: Vec<(InstData, Type)>,
    /// The widest type that is loaded, stored or accumulated.
    element: Type,
    scalar_cost: u32,
}

/// How a value is needed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Need {
    Vector,
    Lane,
}

impl Plan {
    pub fn new(evolution: Evolution, costs: CostModel, counted: &Counted) -> Option<Self> {
        let code = evolution.code;
        let body = evolution.code.body;
        let block = evolution.latch;
        if body.insts(block).nth(MAX_INSTRUCTIONS).is_some() {
            return None;
        }
        let mut inductions = vec![];
        let mut reductions = vec![];
        let mut accesses = vec![];
        let mut elements = vec![];
        let mut delays = Vec::new();
        for inst in body.insts(block) {
            match &body[inst].op {
                Op::Phi => match evolution.stride(inst.into()) {
                    Some(stride) => inductions.push((inst, stride)),
                    None => {
                        elements.push(costs.lane_bits(body.ty(inst)).map(|_| body.ty(inst))?);
                        match Reduction::of(evolution, inst) {
                            Some(reduction) => reductions.push(reduction),
                            None => delays.push((inst, cfg::incoming(body, inst, block))),
                        }
                    }
                },
                op @ (Op::Load(_) | Op::Store(_)) => {
                    let ty = lanes::element(code, costs, inst)?;
                    let address = body[inst].address()?;
                    let size = code.module.layout.store_size(ty) as i64;
                    let stride = evolution.stride(address);
                    accesses.push(Access { inst, address, writes: matches!(op, Op::Store(_)), size, stride });
                    elements.push(ty);
                }
                op => (*op == Op::CondBr || effects::is_computation(op)).then_some(())?,
            }
        }
        inductions.iter().find(|(phi, _)| *phi == counted.last.test.counter.phi)?;
        let mut plan = Self {
            costs,
            dependences: Dependences::of(code, &accesses)?,
            order: schedule(body, block, &delays)?,
            inductions,
            reductions,
            delays,
            accesses,
            vectors: FxHashSet::default(),
            strided: FxHashSet::default(),
            operations: Vec::new(),
            element: elements.into_iter().max_by_key(|&ty| costs.lane_bits(ty))?,
            scalar_cost: body.insts(block).map(|inst| costs.scalar(&body[inst])).sum(),
        };
        plan.find_needs(evolution, counted)?;
        Some(plan)
    }

    /// Works back from what the loop stores and hands on. Fails if something has no vector form.
    fn find_needs(&mut self, evolution: Evolution, counted: &Counted) -> Option<()> {
        let body = evolution.code.body;
        let block = evolution.latch;
        let handed_on = body.phis(block).chain(body.phis(counted.exit));
        let mut pending: Vec<_> =
            handed_on.map(|phi| (cfg::incoming(body, phi, block), Need::Lane)).collect();
        pending.extend(self.delays.iter().map(|&(_, value)| (value, Need::Vector)));
        for access in &self.accesses {
            pending.push((access.address, Need::Lane));
            pending.extend(access.writes.then(|| (body[access.inst].operands[0], Need::Vector)));
        }
        let mut seen = FxHashSet::default();
        while let Some((value, need)) = pending.pop() {
            let Some(inst) =
                value.as_inst().filter(|&it| body.block_of(it) == block && seen.insert((it, need)))
            else {
                continue;
            };
            let data = &body[inst];
            match (need, &data.op) {
                (Need::Lane, _) if evolution.stride(value).is_some() => _ = self.strided.insert(inst),
                (Need::Lane, Op::Gep(_)) if data.ty.is_ptr() => {
                    pending.extend(data.operands.iter().map(|&it| (it, Need::Lane)))
                }
                (Need::Lane, _) => pending.push((value, Need::Vector)),
                (Need::Vector, Op::Load(_)) => {}
                (Need::Vector, Op::Phi) => {
                    _ = self.vectors.insert(self.costs.lane_bits(data.ty).map(|_| inst)?)
                }
                (Need::Vector, _) => {
                    self.operations.push((data.clone(), lanes::widest_lane(body, self.costs, inst)?));
                    self.vectors.insert(inst);
                    pending.extend(data.operands.iter().map(|&it| (it, Need::Vector)));
                }
            }
        }
        Some(())
    }

    /// The number of lanes, among `widths`, at which the whole loop costs least, if that is less than now.
    pub fn cheapest(&self, widths: impl Iterator<Item = u32>, trips: Option<u64>) -> Option<u32> {
        let count = trips.unwrap_or(ASSUMED_TRIPS).min(u32::MAX.into());
        let total = |&lanes: &u32| {
            let left_over = if trips.is_some() { count % u64::from(lanes) } else { u64::from(lanes) / 2 };
            (count - left_over) * u64::from(self.cost(lanes)) / u64::from(lanes)
                + left_over * u64::from(self.scalar_cost)
        };
        let fitting =
            widths.filter(|&lanes| self.costs.registers(self.element, lanes) <= self.costs.interleave);
        fitting.min_by_key(total).filter(|lanes| total(lanes) < count * u64::from(self.scalar_cost))
    }

    fn cost(&self, lanes: u32) -> u32 {
        let costs = self.costs;
        let access = |access: &Access| {
            let registers = costs.registers(Type::Int(access.size as u32 * 8), lanes);
            match access.stride {
                Some(0) if !access.writes => 0,
                Some(stride) if access.is_consecutive() => registers * if stride < 0 { 2 } else { 1 },
                Some(_) => lanes * (2 + costs.lane_move),
                None => lanes * (1 + 2 * costs.lane_move),
            }
        };
        let ordered = self.reductions.iter().filter(|it| it.ordered_term.is_some()).count() as u32;
        let counters = self.inductions.iter().filter(|(phi, _)| self.vectors.contains(phi)).count() as u32;
        self.operations.iter().map(|(data, widest)| costs.vector(data, *widest, lanes)).sum::<u32>()
            + self.accesses.iter().map(access).sum::<u32>()
            + ordered * lanes
            + (counters + self.delays.len() as u32) * costs.registers(self.element, lanes)
            + LOOP_OVERHEAD
    }
}

/// Holds back each delay until its value is computed. Fails if that takes an access along, or never happens.
fn schedule(body: &Body, block: Block, delays: &[(Inst, Value)]) -> Option<Vec<Inst>> {
    let mut to_come: FxHashSet<Value> = body.insts(block).map(Value::Inst).collect();
    let is_ready = |inst: Inst, to_come: &FxHashSet<Value>| match body[inst].op {
        Op::Phi => !delays.iter().any(|(phi, value)| *phi == inst && to_come.contains(value)),
        _ => !body[inst].operands.iter().any(|operand| to_come.contains(operand)),
    };
    let (mut order, mut waiting) = (Vec::new(), Vec::new());
    for inst in body.insts(block) {
        if !(body[inst].op.access().is_none() || is_ready(inst, &to_come)) {
            return None;
        }
        waiting.push(inst);
        while let Some(index) = waiting.iter().position(|&it| is_ready(it, &to_come)) {
            to_come.remove(&waiting[index].into());
            order.push(waiting.remove(index));
        }
    }
    waiting.is_empty().then_some(order)
}
