//! The driver of instruction selection.
//!
//! It walks the function backward and selects a node only if something asked for its register, so a
//! node that its users have folded into themselves costs nothing.

use cranelift_entity::{EntityRef, SecondaryMap};
use irhound_ir::MdId;
use regalloc2::{PReg, RegClass, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::function::{Call, MBlock, MFunction, MInst};
use super::fuse::Transfer;
use super::isa::{Isa, Traits};
use crate::codegen::instruction::{Direction, Reg};
use crate::codegen::lir::{self, Block, Callee, Exit, Family, Op, Ty, V};
use crate::codegen::options::Settings;
use crate::codegen::symbols::Symbols;

/// The most constants that are kept in registers for one loop.
const MAX_HOISTED_CONSTANTS: usize = 6;

/// What regalloc2 can number.
pub(super) const MAX_REGISTERS: usize = VReg::MAX - 1;

/// A constant or an address that is wanted in a register.
#[derive(Clone, Copy)]
struct Wanted {
    op: Op,
    ty: Ty,
    reg: Reg,
    /// The number of the step that contains its earliest use.
    step: usize,
}

pub trait Select: Isa {
    const PATTERNS: Patterns<Self>;
}

/// A target's instruction selection. The patterns of a family give `None` for a node that isn't legal.
pub struct Patterns<T: Select> {
    /// Another value whose register already holds this one.
    pub alias: fn(&lir::Function, V) -> Option<V>,
    /// Makes a constant or an address, without changing the flags.
    pub materialize: fn(&mut Selector<T>, Op, Ty, Reg),
    /// Evaluates a condition as far as a branch needs it.
    pub test: fn(&mut Selector<T>, V) -> T::Test,
    /// A load or a store at an address outside the frame.
    pub transfer: fn(&mut Selector<T>, Transfer, V),
    pub comparison: fn(&mut Selector<T>, V),
    pub choice: fn(&mut Selector<T>, V),
    pub int: fn(&mut Selector<T>, V) -> Option<()>,
    pub float: fn(&mut Selector<T>, V) -> Option<()>,
    pub vector: fn(&mut Selector<T>, V) -> Option<()>,
}

pub struct Selector<'a, T: Isa> {
    pub lir: &'a lir::Function,
    pub symbols: &'a Symbols,
    pub settings: &'a Settings,
    uses: SecondaryMap<V, u32>,
    regs: SecondaryMap<V, Option<VReg>>,
    vreg_count: usize,
    traits: Traits,
    block: Block,
    /// The block's instructions so far. Steps follow each other backward, but each is in order.
    code: Vec<MInst<T>>,
    /// Where each finished step ends in `code`, and its source location.
    steps: Vec<(usize, Option<MdId>)>,
    /// The source locations of the finished blocks' instructions, last first.
    locations: Vec<Option<MdId>>,
    wanted: Vec<Wanted>,
    /// The entries of `wanted` that no call separates from the current step.
    reusable: FxHashMap<(Op, Ty), usize>,
    /// What loops want from each preheader.
    hoisted: SecondaryMap<Block, Vec<Wanted>>,
}

/// How often live code uses each value. The parameters of blocks are live only if something else uses them.
fn count_uses(lir: &lir::Function) -> SecondaryMap<V, u32> {
    let mut incoming = SecondaryMap::<V, Vec<V>>::new();
    let mut pending = Vec::new();
    for block in lir.order.iter().map(|&block| &lir.blocks[block]) {
        pending.extend(block.nodes.iter().filter(|&&node| lir[node].op.has_effect()));
        match &block.exit {
            Exit::Jump(target, args) => lir.blocks[*target]
                .params
                .iter()
                .zip(args)
                .for_each(|(&param, &arg)| incoming[param].push(arg)),
            exit => pending.extend(exit.operands()),
        }
    }
    let mut uses = SecondaryMap::with_capacity(lir.nodes.len());
    while let Some(value) = pending.pop() {
        uses[value] += 1;
        if uses[value] == 1 {
            pending.extend(lir[value].args.iter().chain(&incoming[value]));
        }
    }
    uses
}

pub(super) fn function<T: Select>(
    lir: &lir::Function,
    symbols: &Symbols,
    settings: &Settings,
) -> MFunction<T> {
    let mut selector = Selector {
        lir,
        symbols,
        settings,
        uses: count_uses(lir),
        regs: SecondaryMap::with_capacity(lir.nodes.len()),
        vreg_count: 0,
        traits: Traits { has_dynamic_frame: lir.frame.is_dynamic, ..Traits::default() },
        block: lir.order[0],
        code: Vec::new(),
        steps: Vec::new(),
        locations: Vec::new(),
        wanted: Vec::new(),
        reusable: FxHashMap::default(),
        hoisted: SecondaryMap::new(),
    };
    let mut numbers = SecondaryMap::with_default(regalloc2::Block::invalid());
    for (index, &block) in lir.order.iter().enumerate() {
        numbers[block] = regalloc2::Block::new(index);
    }
    let mut insts = Vec::new();
    let mut blocks: Vec<_> =
        lir.order.iter().rev().map(|&block| selector.block(block, &numbers, &mut insts)).collect();
    insts.reverse();
    selector.locations.reverse();
    blocks.reverse();
    for index in 0..blocks.len() {
        let backward = blocks[index].insts.clone();
        blocks[index].insts = insts.len() - backward.end..insts.len() - backward.start;
        for successor in blocks[index].successors.clone() {
            blocks[successor.index()].predecessors.push(regalloc2::Block::new(index));
        }
    }
    MFunction {
        insts,
        locations: selector.locations,
        blocks,
        vreg_count: selector.vreg_count,
        traits: selector.traits,
    }
}

impl<T: Select> Selector<'_, T> {
    pub fn emit(&mut self, inst: impl Into<T::Inst>) {
        self.push(MInst::Real(inst.into()));
    }

    pub fn push(&mut self, inst: MInst<T>) {
        self.code.push(inst);
    }

    fn new_vreg(&mut self, class: RegClass) -> VReg {
        self.vreg_count += 1;
        VReg::new((self.vreg_count - 1).min(MAX_REGISTERS), class)
    }

    pub fn temp(&mut self, ty: Ty) -> Reg {
        self.traits.has_vectors |= ty == Ty::Vector;
        Reg::Virtual(self.new_vreg(T::class(ty)))
    }

    /// Emits an instruction that writes a new register, and returns that.
    pub fn define<I: Into<T::Inst>>(&mut self, ty: Ty, inst: impl FnOnce(Reg) -> I) -> Reg {
        let dst = self.temp(ty);
        self.emit(inst(dst));
        dst
    }

    /// The register of a value, which is now sure to be computed.
    pub fn reg(&mut self, mut value: V) -> Reg {
        while let Some(same) = (T::PATTERNS.alias)(self.lir, value) {
            value = same;
        }
        let node = &self.lir[value];
        if node.op.is_floating() {
            return self.floating(node.op, node.ty);
        }
        let reg = self.regs[value].map_or_else(|| self.temp(node.ty), Reg::Virtual);
        self.regs[value] = reg.as_virtual();
        reg
    }

    /// A register that holds a constant or an address.
    pub fn floating(&mut self, op: Op, ty: Ty) -> Reg {
        if let Some(preheader) = self.lir.blocks[self.block].preheader {
            if let Some(known) = self.hoisted[preheader].iter().find(|it| (it.op, it.ty) == (op, ty)) {
                return known.reg;
            }
            if self.hoisted[preheader].len() < MAX_HOISTED_CONSTANTS {
                let reg = self.temp(ty);
                self.hoisted[preheader].push(Wanted { op, ty, reg, step: 0 });
                return reg;
            }
        }
        self.made_here(op, ty)
    }

    /// The register of a value that is only going to be copied. Making a small constant in place costs no more.
    fn copied(&mut self, value: V) -> Reg {
        let node = &self.lir[value];
        match node.op {
            Op::Const(bits) if bits < 1 << 16 && node.ty.is_int() => self.made_here(node.op, node.ty),
            _ => self.reg(value),
        }
    }

    /// The registers of the `count` results of a node.
    pub fn results(&mut self, node: V, count: usize) -> SmallVec<[Reg; 4]> {
        (0..count).map(|index| self.reg(node.result(index))).collect()
    }

    fn made_here(&mut self, op: Op, ty: Ty) -> Reg {
        let step = self.steps.len();
        if let Some(&index) = self.reusable.get(&(op, ty)) {
            self.wanted[index].step = step;
            return self.wanted[index].reg;
        }
        let reg = self.temp(ty);
        self.reusable.insert((op, ty), self.wanted.len());
        self.wanted.push(Wanted { op, ty, reg, step });
        reg
    }

    /// Whether anything needs this result of a node.
    pub fn is_wanted(&self, value: V) -> bool {
        self.regs[value].is_some()
    }

    /// Whether a user that computes `value` itself saves the separate instruction for it.
    pub fn can_absorb(&self, value: V) -> bool {
        self.uses[value] == 1 && self.is_local(value)
    }

    /// Whether the current block computes `value`.
    pub fn is_local(&self, value: V) -> bool {
        self.lir[value].block == Some(self.block)
    }

    fn fixed(&mut self, values: &[(V, PReg)]) -> Vec<(Reg, PReg)> {
        values.iter().map(|&(value, at)| (self.copied(value), at)).collect()
    }

    fn call(&mut self, call: &lir::Call, results: &[(V, PReg)]) -> Box<Call> {
        // Making a constant again is cheaper than keeping it across a call.
        self.reusable.clear();
        let callee = match call.callee {
            Callee::Direct(symbol) => Callee::Direct(symbol),
            Callee::Indirect(target) => Callee::Indirect(self.reg(target)),
        };
        Box::new(Call {
            callee,
            args: self.fixed(&call.args),
            results: self.fixed(results),
            manner: call.manner,
        })
    }

    fn live_params(&self, block: Block) -> impl Iterator<Item = (usize, V)> {
        self.lir.blocks[block].params.iter().copied().enumerate().filter(|&(_, param)| self.uses[param] > 0)
    }

    /// Appends the block's instructions, last first, to `insts`.
    fn block(
        &mut self,
        block: Block,
        numbers: &SecondaryMap<Block, regalloc2::Block>,
        insts: &mut Vec<MInst<T>>,
    ) -> MBlock {
        let lir = self.lir;
        self.block = block;
        self.reusable.clear();
        self.wanted = std::mem::take(&mut self.hoisted[block]);
        let successors = self.exit(&lir.blocks[block].exit, numbers);
        self.steps.push((self.code.len(), lir.blocks[block].exit_location));
        for &node in lir.blocks[block].nodes.iter().rev() {
            let mut further = (node.index() + 1..lir.nodes.len())
                .map(V::new)
                .take_while(|&it| matches!(lir[it].op, Op::Result(_)));
            if lir[node].op.has_effect()
                || self.is_wanted(node)
                || further.any(|result| self.is_wanted(result))
            {
                self.node(node);
                self.steps.push((self.code.len(), lir[node].location));
            }
        }
        if block == lir.order[0] {
            let params: Vec<_> =
                lir.params.iter().copied().filter(|&(param, _)| self.is_wanted(param)).collect();
            let params = self.fixed(&params);
            self.push(MInst::Params(params));
            self.steps.push((self.code.len(), None));
        }
        let start = insts.len();
        self.drain_backward(insts);
        let params: Vec<_> = self.live_params(block).collect();
        let params = params.into_iter().filter_map(|(_, param)| self.reg(param).as_virtual()).collect();
        let likelihood = if let Exit::Branch { likelihood, .. } = lir.blocks[block].exit {
            Some(likelihood)
        } else {
            None
        };
        MBlock { insts: start..insts.len(), params, successors, predecessors: Vec::new(), likelihood }
    }

    /// Moves the steps to `insts`, with each constant just before the step that first uses it.
    fn drain_backward(&mut self, insts: &mut Vec<MInst<T>>) {
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.sort_by_key(|it| it.step);
        let mut wanted = wanted.into_iter().peekable();
        let mut code = std::mem::take(&mut self.code).into_iter();
        let mut taken = 0;
        for (step, (end, location)) in std::mem::take(&mut self.steps).into_iter().enumerate() {
            let start = insts.len();
            while let Some(Wanted { op, ty, reg, .. }) = wanted.next_if(|it| it.step == step) {
                match op {
                    Op::Frame(place) => self.push(MInst::FrameAddress { dst: reg, place }),
                    _ => (T::PATTERNS.materialize)(self, op, ty, reg),
                }
            }
            insts.extend(self.code.drain(..).chain(code.by_ref().take(end - taken)));
            insts[start..].reverse();
            self.locations.resize(insts.len(), location);
            taken = end;
        }
    }

    fn exit(
        &mut self,
        exit: &Exit,
        numbers: &SecondaryMap<Block, regalloc2::Block>,
    ) -> Vec<regalloc2::Block> {
        let (inst, mut successors) = match exit {
            Exit::Jump(target, args) => {
                let live: Vec<_> = self.live_params(*target).map(|(index, _)| args[index]).collect();
                (
                    MInst::Jump(live.into_iter().filter_map(|arg| self.copied(arg).as_virtual()).collect()),
                    vec![numbers[*target]],
                )
            }
            Exit::Branch { condition, then, otherwise, .. } => (
                MInst::Branch((T::PATTERNS.test)(self, *condition)),
                vec![numbers[*then], numbers[*otherwise]],
            ),
            Exit::Table { index, targets } => {
                let targets: Vec<_> = targets.iter().map(|&target| numbers[target]).collect();
                (MInst::Table { index: self.reg(*index), targets: targets.clone() }, targets)
            }
            Exit::Return(results) => (MInst::Return(self.fixed(results)), Vec::new()),
            Exit::TailCall(call) => (MInst::TailCall(self.call(call, &[])), Vec::new()),
            Exit::Trap => (MInst::Unreachable, Vec::new()),
        };
        if matches!(inst, MInst::Table { .. }) {
            successors.sort_unstable();
            successors.dedup();
        }
        self.push(inst);
        successors
    }

    fn node(&mut self, value: V) {
        let node = &self.lir[value];
        let inst = match node.op {
            Op::Call(index) => {
                let call = &self.lir.calls[index as usize];
                let results = call.results.iter().enumerate().map(|(index, &at)| (value.result(index), at));
                let results: Vec<_> = results.filter(|&(result, _)| self.is_wanted(result)).collect();
                self.traits.has_calls = true;
                MInst::Call(self.call(call, &results))
            }
            Op::Allocate => MInst::Allocate { dst: self.reg(value), bytes: self.reg(node.args[0]) },
            Op::SaveStack => MInst::SaveStack(self.reg(value)),
            Op::RestoreStack => MInst::RestoreStack(self.reg(node.args[0])),
            Op::Trap => MInst::Real(T::TRAP),
            Op::Barrier => MInst::Real(T::BARRIER),
            Op::Load(access, volatility) => {
                let reg = self.reg(value);
                return self.transfer(
                    Transfer { direction: Direction::Load, reg, access, volatility },
                    node.args[0],
                );
            }
            Op::Store(access, volatility) => {
                let stored = node.args[1];
                let is_zero = self.lir[stored].ty.is_int() && self.lir.constant(stored) == Some(0);
                let reg = T::ZERO.filter(|_| is_zero).unwrap_or_else(|| self.reg(stored));
                return self.transfer(
                    Transfer { direction: Direction::Store, reg, access, volatility },
                    node.args[0],
                );
            }
            _ => return self.compute(value).unwrap_or_else(|| unreachable!("legalization left {node:?}")),
        };
        self.push(inst);
    }

    fn transfer(&mut self, transfer: Transfer, address: V) {
        match self.lir[address].op {
            Op::Frame(place) => self.push(MInst::FrameTransfer(transfer, place)),
            _ => (T::PATTERNS.transfer)(self, transfer, address),
        }
    }

    fn compute(&mut self, value: V) -> Option<()> {
        match self.lir[value].op.family()? {
            Family::Comparison => (T::PATTERNS.comparison)(self, value),
            Family::Choice => (T::PATTERNS.choice)(self, value),
            Family::Int => (T::PATTERNS.int)(self, value)?,
            Family::Float => (T::PATTERNS.float)(self, value)?,
            Family::Vector => (T::PATTERNS.vector)(self, value)?,
        }
        Some(())
    }
}
