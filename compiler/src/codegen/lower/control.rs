//! Blocks, branches and switches.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Block, Inst, IntPredicate, Op};

use super::likelihood::CaseWeights;
use super::value::Int;
use super::{Lowered, Lowerer, block_token, unsupported};
use crate::analysis::{DomTree, LoopId, LoopInfo};
use crate::apint::ApInt;
use crate::apint::Signedness::Unsigned;
use crate::codegen::lir::{self, Exit, Ty, V};

/// In a larger loop, invariants would hold their registers for too long.
const MAX_HOISTING_LOOP: usize = 150;
const MIN_TABLE_CASES: usize = 4;
/// At most this many table entries for each case.
const MAX_TABLE_SPARSENESS: u64 = 4;
const MAX_LINEAR_CASES: usize = 3;

#[derive(Clone, Default)]
struct Counterpart {
    /// Where the block starts, and the values of its phis.
    start: Option<(lir::Block, Vec<V>)>,
    /// For the header of a loop, where edges from outside go instead.
    preheader: Option<(lir::Block, Vec<V>)>,
    /// The block that was current when its terminator came up.
    end: Option<lir::Block>,
    ends_in_tail_call: bool,
}

struct Flow {
    loops: LoopInfo,
    blocks: SecondaryMap<Block, Counterpart>,
}

impl Flow {
    fn destination(&self, from: Block, to: Block) -> lir::Block {
        let Counterpart { start, preheader, .. } = &self.blocks[to];
        let enters_loop = self.loops.with_header(to).is_some_and(|id| !self.loops.contains(id, from));
        preheader.as_ref().filter(|_| enters_loop).or(start.as_ref()).expect("a successor is reachable").0
    }
}

/// A `switch` being lowered.
struct Switch<'a> {
    flow: &'a Flow,
    from: Block,
    value: Int,
    default: Block,
    weights: Option<CaseWeights>,
}

impl Switch<'_> {
    /// How often a value that is one of `all`, or no case at all, is one of `some`.
    fn share(&self, some: &[(ApInt, Block)], all: &[(ApInt, Block)], guess: f32) -> f32 {
        self.weights
            .as_ref()
            .map_or(guess, |weights| weights.sum(some) / (weights.sum(all) + weights.default))
    }
}

impl Lowerer<'_> {
    pub fn lower_blocks(&mut self) -> Lowered<()> {
        let body = self.body;
        let dominators = DomTree::new(body);
        let mut flow = Flow { loops: LoopInfo::new(body, &dominators), blocks: SecondaryMap::new() };
        let order = flow.loops.nested_order().to_vec();
        for &block in &order[1..] {
            let mut shape = Vec::new();
            for phi in body.phis(block) {
                self.check_type(body[phi].ty)?;
                self.shape(body[phi].ty, &mut shape);
            }
            if flow.loops.with_header(block).is_some_and(|id| self.hoists_from(&flow.loops, id)) {
                flow.blocks[block].preheader = Some(self.add_block(shape.clone()));
            }
            flow.blocks[block].start = Some(self.add_block(shape));
        }
        for block in order {
            let leads_here = |from| dominators.is_reachable(from) && !flow.blocks[from].ends_in_tail_call;
            if block != body.entry() && !body.predecessors(block).any(leads_here) {
                continue;
            }
            self.location = None;
            if let Some(dominator) = dominators.parent(block).and_then(|parent| flow.blocks[parent].end) {
                self.start_block(&flow, block, dominator);
            }
            for inst in body.insts(block).skip_while(|&inst| body[inst].op == Op::Phi) {
                flow.blocks[block].end = Some(self.current());
                self.location = body[inst].location;
                if body[inst].op.is_terminator() {
                    self.lower_terminator(&flow, block, inst)?;
                } else if self.try_tail_call(inst)? {
                    flow.blocks[block].ends_in_tail_call = true;
                    break;
                } else {
                    self.results[inst] = Some(self.lower_inst(inst)?);
                }
            }
        }
        Ok(())
    }

    fn hoists_from(&self, loops: &LoopInfo, id: LoopId) -> bool {
        let mut insts = loops.blocks(id).iter().flat_map(|&block| self.body.insts(block));
        self.optimize && insts.nth(MAX_HOISTING_LOOP).is_none()
    }

    fn start_block(&mut self, flow: &Flow, block: Block, mut dominator: lir::Block) {
        let preheader_of =
            |id: Option<LoopId>| Some(flow.blocks[flow.loops[id?].header()].preheader.as_ref()?.0);
        let innermost = flow.loops.innermost(block);
        let counterpart = &flow.blocks[block];
        let (start, params) = counterpart.start.clone().expect("every reachable block has a start");
        if let Some((preheader, params)) = counterpart.preheader.clone() {
            self.enter(preheader, dominator);
            self.set_preheader(preheader_of(innermost.and_then(|id| flow.loops[id].parent())));
            self.exit(Exit::Jump(start, params));
            dominator = preheader;
        }
        self.enter(start, dominator);
        self.set_preheader(preheader_of(innermost));
        let mut params = params.into_iter();
        for phi in self.body.phis(block) {
            self.results[phi] = Some(self.assemble(self.body[phi].ty, &mut params));
        }
    }

    fn lower_terminator(&mut self, flow: &Flow, from: Block, inst: Inst) -> Lowered<()> {
        let data = &self.body[inst];
        match data.op {
            Op::Ret => self.lower_return(data.operands.first().copied()),
            Op::Br => self.jump(flow, from, data.blocks[0]),
            Op::Unreachable => Ok(()),
            Op::CondBr => {
                let condition = self.value(data.operands[0])?;
                let condition = self.condition(condition.int());
                let head = self.current();
                let then = self.edge(flow, from, data.blocks[0], head)?;
                let otherwise = self.edge(flow, from, data.blocks[1], head)?;
                let likelihood = self.likelihood(&flow.loops, inst);
                self.exit_from(head, Exit::Branch { condition, then, otherwise, likelihood });
                Ok(())
            }
            Op::Switch => {
                let cases = data
                    .cases()
                    .filter_map(|(case, to)| Some((self.body.as_int(case)?.into(), to)))
                    .collect();
                let value = self.value(data.operands[0])?.int().clone();
                let weights = self.case_weights(inst);
                self.lower_switch(&Switch { flow, from, value, default: data.blocks[0], weights }, cases)
            }
            Op::IndirectBr => {
                let Some((&default, others)) = data.blocks.split_first() else { return Ok(()) };
                let value = self.value(data.operands[0])?.int().clone();
                let cases =
                    others.iter().map(|&to| (ApInt::new(value.width, block_token(to).into()), to)).collect();
                self.lower_switch(&Switch { flow, from, value, default, weights: None }, cases)
            }
            ref op => unsupported(op.keyword()),
        }
    }

    fn jump(&mut self, flow: &Flow, from: Block, to: Block) -> Lowered<()> {
        let mut args = Vec::new();
        for phi in self.body.phis(to) {
            let incoming =
                self.body[phi].incoming_from(from).expect("a phi has an entry for each predecessor");
            let val = self.value(incoming)?;
            self.flatten(&val, self.body[phi].ty, &mut args);
        }
        self.exit(Exit::Jump(flow.destination(from, to), args));
        Ok(())
    }

    /// A block that a branch in `head` may name in order to get to `to`.
    fn edge(&mut self, flow: &Flow, from: Block, to: Block, head: lir::Block) -> Lowered<lir::Block> {
        if self.body.predecessors(to).len() == 1 && self.body.phis(to).next().is_none() {
            return Ok(flow.destination(from, to));
        }
        self.own_edge(flow, from, to, head)
    }

    fn own_edge(&mut self, flow: &Flow, from: Block, to: Block, head: lir::Block) -> Lowered<lir::Block> {
        let (block, _) = self.add_block([]);
        self.enter(block, head);
        // What the edge computes is needed on this edge only.
        self.set_preheader(None);
        self.jump(flow, from, to).map(|()| block)
    }

    fn lower_switch(&mut self, switch: &Switch, mut cases: Vec<(ApInt, Block)>) -> Lowered<()> {
        cases.sort_by(|a, b| a.0.scmp(&b.0));
        cases.dedup_by(|a, b| a.0 == b.0);
        self.search(switch, &cases)
    }

    /// A table for dense cases, a chain of tests for a few, and otherwise a binary search.
    fn search(&mut self, switch: &Switch, cases: &[(ApInt, Block)]) -> Lowered<()> {
        let (Some((first, target)), Some((last, _))) = (cases.first(), cases.last()) else {
            return self.jump(switch.flow, switch.from, switch.default);
        };
        let span = last.sub(first).to_u64().filter(|&span| span < cases.len() as u64 * MAX_TABLE_SPARSENESS);
        if let Some(span) = span.filter(|_| cases.len() >= MIN_TABLE_CASES) {
            return self.jump_table(switch, cases, span);
        }
        let is_linear = cases.len() <= MAX_LINEAR_CASES;
        let (low, high) = cases.split_at(if is_linear { 1 } else { cases.len() / 2 });
        let (predicate, bound) =
            if is_linear { (IntPredicate::Eq, first) } else { (IntPredicate::Slt, &high[0].0) };
        let bound = self.int_constant(bound);
        let condition = self.int_compare(predicate, &switch.value, &bound);
        let head = self.current();
        let [then, otherwise] =
            self.fork(condition, switch.share(low, cases, low.len() as f32 / (cases.len() + 1) as f32));
        self.enter(then, head);
        if is_linear { self.jump(switch.flow, switch.from, *target) } else { self.search(switch, low) }?;
        self.enter(otherwise, head);
        self.search(switch, high)
    }

    fn jump_table(&mut self, switch: &Switch, cases: &[(ApInt, Block)], span: u64) -> Lowered<()> {
        let first = self.int_constant(&cases[0].0);
        let offset = self.int_sub(&switch.value, &first);
        let is_inside = self.int_compare_imm(IntPredicate::Ule, &offset, span);
        let test = self.current();
        let [inside, outside] =
            self.fork(is_inside, switch.share(cases, cases, 1.0 - 1.0 / cases.len() as f32));
        self.enter(outside, test);
        self.jump(switch.flow, switch.from, switch.default)?;
        self.enter(inside, test);
        let index = self.word_of(&offset, Ty::I32, Unsigned);
        let mut entries = vec![switch.default; span as usize + 1];
        for (case, to) in cases.iter() {
            entries[case.sub(&cases[0].0).word(0) as usize] = *to;
        }
        let mut edges = rustc_hash::FxHashMap::default();
        let mut targets = Vec::new();
        for to in entries {
            let edge = edges
                .get(&to)
                .map_or_else(|| self.own_edge(switch.flow, switch.from, to, inside), |&it| Ok(it))?;
            edges.insert(to, edge);
            targets.push(edge);
        }
        self.exit_from(inside, Exit::Table { index, targets });
        Ok(())
    }
}
