//! Executes a function on terms. Every path is taken, each block under the condition on which it is reached.

mod access;
mod aliasing;
mod attributes;
mod calls;
mod compute;
mod float_intrinsics;
mod floats;
mod outside;
mod promises;
mod schedule;

use cranelift_entity::EntityRef;
use irhound_ir::{Attr, AttrSet, Block, Body, Function, GlobalId, Inst, InstData, Op, Value};
use smallvec::SmallVec;

use self::aliasing::Touch;
pub(super) use self::outside::ExternalCall;
use self::schedule::{Item, schedule};
use super::constants::Side;
use super::lane::{Lane, Lanes, Modelled, Unmodelled, chosen, chosen_anew, lane_types, unmodelled};
use super::memory::Memory;
use super::term::Term;
use super::world::World;
use crate::domain::Domain;
use crate::{Definitions, Role};

/// The width of the count of external calls.
const TIME_BITS: u32 = 12;

/// Why a path isn't followed further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// A loop goes on.
    Iterations,
    Unmodelled(Unmodelled),
}

pub(super) struct Cut<'t> {
    pub condition: Term<'t>,
    pub obstacle: Obstacle,
}

/// All that a run has done.
pub(super) struct Trace<'t> {
    pub result: Lanes<'t>,
    /// Whether it is still going: neither has an external call ended it, nor a cut.
    pub is_running: Term<'t>,
    pub is_undefined: Term<'t>,
    pub cuts: Vec<Cut<'t>>,
    pub memory: Memory<'t>,
    pub calls: Vec<ExternalCall<'t>>,
    pub touches: Vec<Touch<'t>>,
    /// The number of events so far.
    pub time: Term<'t>,
}

pub(super) struct Run<'a, 't> {
    world: &'a mut World<'t>,
    definitions: Option<&'static Definitions>,
    side: Side<'a>,
    entry: &'a Function,
    trace: Trace<'t>,
    /// The condition on which the current block is reached, if the run is still going.
    reach: Term<'t>,
    steps: u32,
    /// The functions that are being executed.
    stack: Vec<GlobalId>,
    /// Their attributes, and those of their calls.
    enclosing: Vec<AttrSet>,
    /// By parameter of the entry: whether a copy of it may have got out.
    leaks: Vec<Term<'t>>,
    slot_count: usize,
}

/// One way into a block.
struct Arrival<'t> {
    condition: Term<'t>,
    phis: Vec<Lanes<'t>>,
}

/// One call of a function.
struct Frame<'b, 't> {
    body: &'b Body,
    arguments: Vec<Lanes<'t>>,
    /// By instruction: the value of each execution, and the condition on which that happens.
    values: Vec<SmallVec<[(Term<'t>, Lanes<'t>); 1]>>,
    /// By block: the arrivals that wait for it.
    arrivals: Vec<Vec<Arrival<'t>>>,
    result: Option<Lanes<'t>>,
    /// The objects that end with it.
    allocas: Vec<Term<'t>>,
}

impl<'a, 't> Run<'a, 't> {
    pub fn trace(
        world: &'a mut World<'t>,
        definitions: Option<&'static Definitions>,
        side: Side<'a>,
        entry: GlobalId,
        arguments: Vec<Lanes<'t>>,
    ) -> Modelled<Trace<'t>> {
        let terms = world.terms;
        let function = side.module.function(entry);
        let trace = Trace {
            result: Lanes::new(),
            is_running: terms.truth(true),
            is_undefined: terms.truth(false),
            cuts: Vec::new(),
            memory: Memory::new(world, side),
            calls: Vec::new(),
            touches: Vec::new(),
            time: terms.number(TIME_BITS, 0),
        };
        let mut run = Run {
            world,
            definitions,
            side,
            entry: function,
            trace,
            reach: terms.truth(true),
            steps: 0,
            stack: Vec::new(),
            enclosing: Vec::new(),
            leaks: vec![terms.truth(false); arguments.len()],
            slot_count: 0,
        };
        run.trace.result = run.enter(entry, None, arguments)?;
        run.hand_back();
        Ok(run.trace)
    }

    fn is_target(&self) -> bool {
        self.side.role == Role::Target
    }

    fn is_here(&self) -> Term<'t> {
        self.trace.is_running & self.reach
    }

    /// Undefined behaviour.
    fn fail_if(&mut self, condition: Term<'t>) {
        if !condition.is_false() {
            self.trace.is_undefined = self.trace.is_undefined | self.is_here() & condition;
        }
    }

    fn cut_if(&mut self, condition: Term<'t>, obstacle: Obstacle) {
        let condition = self.is_here() & condition;
        if !condition.is_false() {
            self.trace.is_running = self.trace.is_running & !condition;
            self.trace.cuts.push(Cut { condition, obstacle });
        }
    }

    /// A source may be run without a promise or a freedom that it has, but a target may not.
    fn overlook(&mut self, what: impl std::fmt::Display) {
        if self.is_target() {
            self.world.approximate(format_args!("{what} in the target"));
        }
    }

    /// A lane that must be neither poison nor undef.
    fn require_defined(&mut self, lane: Lane<'t>) -> Lane<'t> {
        let object_varies = lane.provenance.map_or(lane.bits.truth(false), |it| it.object.varies());
        self.fail_if(lane.is_poison | lane.bits.varies() | object_varies);
        Lane { is_poison: lane.bits.truth(false), ..lane }.map(Term::settled)
    }

    /// Gives the result, or `None` if no path returns.
    fn execute(&mut self, body: &Body, arguments: Vec<Lanes<'t>>) -> Modelled<Option<Lanes<'t>>> {
        let items = schedule(body)?;
        let mut frame = Frame {
            body,
            arguments,
            values: std::iter::repeat_with(SmallVec::new).take(body.inst_capacity()).collect(),
            arrivals: std::iter::repeat_with(Vec::new).take(body.block_capacity()).collect(),
            result: None,
            allocas: Vec::new(),
        };
        let reach = self.reach;
        frame.arrivals[body.entry().index()].push(Arrival { condition: reach, phis: Vec::new() });
        self.repeat(&mut frame, &items);
        // Whatever doesn't return is undefined, or no longer running.
        self.reach = reach;
        for object in frame.allocas {
            self.end_object(object);
        }
        Ok(frame.result)
    }

    /// Goes through a loop's items, or a function's, until nothing waits for them.
    fn repeat(&mut self, frame: &mut Frame<'_, 't>, items: &[Item]) {
        let blocks = Item::blocks(items);
        let mut iterations = 0;
        let mut last_condition = None;
        loop {
            let waiting = blocks.iter().flat_map(|block| &frame.arrivals[block.index()]);
            let condition = self.world.terms.any(waiting.map(|arrival| arrival.condition));
            if condition.is_false() {
                return;
            }
            // An iteration that plainly follows the last one costs only steps.
            iterations += u32::from(last_condition != Some(condition));
            last_condition = Some(condition);
            if iterations > self.world.bounds.iterations {
                for block in &blocks {
                    frame.arrivals[block.index()].clear();
                }
                self.reach = condition;
                return self.cut_if(condition.truth(true), Obstacle::Iterations);
            }
            for item in items {
                match item {
                    Item::Block(block) => self.visit(frame, *block),
                    Item::Loop(inner) => self.repeat(frame, inner),
                }
            }
        }
    }

    fn visit(&mut self, frame: &mut Frame<'_, 't>, block: Block) {
        let arrivals = std::mem::take(&mut frame.arrivals[block.index()]);
        self.reach = self.world.terms.any(arrivals.iter().map(|arrival| arrival.condition));
        if !self.reach.is_false()
            && let Err(reason) = self.run_block(frame, block, &arrivals)
        {
            self.cut_if(self.reach.truth(true), Obstacle::Unmodelled(reason));
        }
    }

    fn run_block(
        &mut self,
        frame: &mut Frame<'_, 't>,
        block: Block,
        arrivals: &[Arrival<'t>],
    ) -> Modelled<()> {
        let body = frame.body;
        for (position, inst) in body.insts(block).enumerate() {
            self.steps += 1;
            if self.steps > self.world.bounds.steps || self.world.is_full() {
                return unmodelled("so long a run");
            }
            let data = &body[inst];
            lane_types(data.ty)?;
            self.check_metadata(data);
            let value = match data.op {
                Op::Phi => {
                    let merge = |others: Lanes<'t>, arrival: &Arrival<'t>| {
                        chosen(arrival.condition, &arrival.phis[position], &others)
                    };
                    let merged = arrivals[1..].iter().fold(arrivals[0].phis[position].clone(), merge);
                    self.passed_through_flags(data, merged)?
                }
                _ if data.op.is_terminator() => return self.leave(frame, block, data),
                _ if body.users(inst).is_empty() && only_computes(&data.op) => continue,
                _ => self.instruction(frame, inst)?,
            };
            let executions = &mut frame.values[inst.index()];
            if executions.last().is_some_and(|(condition, _)| *condition == self.reach) {
                executions.pop();
            }
            executions.push((self.reach, value));
        }
        Ok(())
    }

    fn instruction(&mut self, frame: &mut Frame<'_, 't>, inst: Inst) -> Modelled<Lanes<'t>> {
        let (body, data) = (frame.body, &frame.body[inst]);
        let values = data.operands.iter().skip(usize::from(body.direct_callee(inst).is_some()));
        let operands =
            values.map(|&value| self.operand(frame, value)).collect::<Modelled<SmallVec<[Lanes; 3]>>>()?;
        match &data.op {
            Op::Alloca(alloca) => {
                let pointer = self.alloca(body, inst, alloca, operands[0][0])?;
                frame.allocas.push(pointer.object());
                Ok(smallvec::smallvec![pointer])
            }
            Op::Load(access) => self.load(data, access, operands[0][0]),
            Op::Store(access) => {
                self.store(data, body.ty(data.operands[0]), access, &operands[0], operands[1][0])
            }
            Op::Call => self.call(body, inst, operands.into_vec()),
            Op::Intrinsic(intrinsic) => self.intrinsic(body, data, *intrinsic, operands.into_vec()),
            _ => self.compute(body, data, &operands),
        }
    }

    /// One use of a value.
    fn operand(&mut self, frame: &Frame<'_, 't>, value: Value) -> Modelled<Lanes<'t>> {
        Ok(chosen_anew(&self.value(frame, value)?, true))
    }

    fn value(&mut self, frame: &Frame<'_, 't>, value: Value) -> Modelled<Lanes<'t>> {
        let executions = match value {
            Value::Arg(index) => return Ok(frame.arguments[index as usize].clone()),
            Value::Const(id) => return self.world.constant(self.side, &frame.body[id]),
            Value::Inst(inst) => &frame.values[inst.index()],
        };
        // The latest execution counts, and one of them has happened.
        let is_certain = |(condition, _): &(Term<'t>, _)| self.reach.plainly_implies(*condition);
        let oldest =
            if executions.len() > 1 { executions.iter().rposition(is_certain).unwrap_or(0) } else { 0 };
        let Some(((_, first), later)) = executions[oldest..].split_first() else {
            return unmodelled("a value that was never computed");
        };
        Ok(later.iter().fold(first.clone(), |older, (condition, newer)| chosen(*condition, newer, &older)))
    }

    fn leave(&mut self, frame: &mut Frame<'_, 't>, block: Block, data: &InstData) -> Modelled<()> {
        let always = self.reach.truth(true);
        let mut edges: SmallVec<[(Block, Term); 2]> = SmallVec::new();
        match data.op {
            Op::Ret => {
                let value = data.operands.first().map_or(Ok(Lanes::new()), |&it| self.operand(frame, it))?;
                frame.result =
                    Some(frame.result.take().map_or(value.clone(), |it| chosen(self.reach, &value, &it)));
            }
            Op::Unreachable => self.fail_if(always),
            Op::Br => edges.push((data.blocks[0], always)),
            Op::CondBr => {
                let condition = self.operand(frame, data.operands[0])?[0];
                let condition = self.require_defined(condition).bits;
                edges.extend([(data.blocks[0], condition), (data.blocks[1], !condition)]);
            }
            Op::Switch => {
                let value = self.operand(frame, data.operands[0])?[0];
                let value = self.require_defined(value).bits;
                for (case, successor) in data.cases() {
                    edges.push((successor, value.equals(self.value(frame, case)?[0].bits)));
                }
                edges.push((data.blocks[0], !self.world.terms.any(edges.iter().map(|edge| edge.1))));
            }
            _ => return unmodelled(format_args!("`{}`", data.op.keyword())),
        }
        for (successor, is_taken) in edges {
            let condition = self.reach & is_taken;
            if condition.is_false() {
                continue;
            }
            let body = frame.body;
            let incoming = body.phis(successor).filter_map(|phi| body[phi].incoming_from(block));
            match incoming.map(|value| self.value(frame, value)).collect() {
                Ok(phis) => frame.arrivals[successor.index()].push(Arrival { condition, phis }),
                Err(reason) => self.cut_if(is_taken, Obstacle::Unmodelled(reason)),
            }
        }
        Ok(())
    }

    fn is_promised_around(&self, attr: Attr) -> Term<'t> {
        self.reach.truth(self.enclosing.iter().any(|attrs| attrs.has(attr)))
    }
}

/// Whether an instruction whose result isn't used can be left out.
fn only_computes(op: &Op) -> bool {
    match op {
        Op::Binary(op) => !op.is_division(),
        // The scopes count only where an access names them.
        Op::Intrinsic(intrinsic) => *intrinsic == irhound_ir::Intrinsic::NoAliasScopeDecl,
        Op::Cast(op) => *op != irhound_ir::CastOp::PtrToInt,
        Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::Freeze | Op::Gep(_) => true,
        _ => false,
    }
}
