//! Register allocation, by regalloc2.

use regalloc2::checker::Checker;
use regalloc2::{
    Algorithm, Block, Ctx, Inst, InstRange, MachineEnv, Operand, Output, PRegSet, RegClass, RegallocOptions,
    VReg,
};

use super::function::{MFunction, MInst};
use super::isa::{Isa, Registers};
use crate::codegen::instruction::{Reg, Role};
use crate::codegen::options::Settings;

/// The size of the unit in which regalloc2 counts spill space.
pub const SPILL_UNIT: u32 = 4;

/// Allocates registers, and writes them into the instructions. The result has the moves that go between them.
pub(super) fn run<'c, T: Isa>(
    function: &mut MFunction<T>,
    registers: &Registers,
    settings: &Settings,
    context: &'c mut Ctx,
) -> Result<&'c Output, String> {
    let mut operands = Vec::new();
    let mut starts = vec![0];
    for inst in &mut function.insts {
        declare(inst, &mut operands);
        starts.push(operands.len());
    }
    let by_class = |set: PRegSet| {
        [RegClass::Int, RegClass::Float, RegClass::Vector]
            .map(|class| set.into_iter().filter(|it| it.class() == class).collect())
    };
    let environment = MachineEnv {
        preferred_regs_by_class: by_class(registers.volatile),
        non_preferred_regs_by_class: by_class(registers.preserved),
        scratch_by_class: [None; 3],
        fixed_stack_slots: Vec::new(),
    };
    let algorithm = if settings.optimize { Algorithm::Ion } else { Algorithm::Fastalloc };
    let options = RegallocOptions { verbose_log: false, validate_ssa: settings.check_allocation, algorithm };
    let view = View { function, registers, operands, starts };
    let output = regalloc2::run_with_ctx(&view, &environment, &options, context)
        .map_err(|error| format!("register allocation failed: {error}"))?;
    if settings.check_allocation {
        let mut checker = Checker::new(&view, &environment);
        checker.prepare(output);
        checker.run().map_err(|errors| format!("the register allocation is wrong: {errors:?}"))?;
    }
    for (index, inst) in function.insts.iter_mut().enumerate() {
        let mut allocations = output.inst_allocs(Inst::new(index)).iter();
        inst.visit(&mut |reg: &mut Reg, _| {
            if reg.as_virtual().is_some() {
                *reg = allocations
                    .next()
                    .and_then(|it| it.as_reg())
                    .expect("each operand got a register")
                    .into();
            }
        });
    }
    Ok(output)
}

/// Appends the instruction's operands: the free ones in the order of its `visit`, then the fixed ones.
fn declare<T: Isa>(inst: &mut MInst<T>, operands: &mut Vec<Operand>) {
    let first = operands.len();
    inst.visit(&mut |reg: &mut Reg, role| {
        let Some(reg) = reg.as_virtual() else { return };
        operands.push(match role {
            Role::Read => Operand::reg_use(reg),
            Role::Write => Operand::reg_def(reg),
            Role::Overwrite => Operand::reg_reuse_def(reg, operands.len() - first - 1),
        });
    });
    for (fixed, operand) in inst.fixed().into_iter().zip([Operand::reg_fixed_use, Operand::reg_fixed_def]) {
        operands.extend(fixed.iter().filter_map(|&(reg, at)| Some(operand(reg.as_virtual()?, at))));
    }
}

struct View<'a, T: Isa> {
    function: &'a MFunction<T>,
    registers: &'a Registers,
    operands: Vec<Operand>,
    starts: Vec<usize>,
}

impl<T: Isa> regalloc2::Function for View<'_, T> {
    fn num_insts(&self) -> usize {
        self.function.insts.len()
    }

    fn num_blocks(&self) -> usize {
        self.function.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let insts = &self.function.blocks[block.index()].insts;
        InstRange::new(Inst::new(insts.start), Inst::new(insts.end))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        &self.function.blocks[block.index()].successors
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        &self.function.blocks[block.index()].predecessors
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        &self.function.blocks[block.index()].params
    }

    fn is_ret(&self, inst: Inst) -> bool {
        matches!(
            self.function.insts[inst.index()],
            MInst::Return(_) | MInst::TailCall(_) | MInst::Unreachable
        )
    }

    fn is_branch(&self, inst: Inst) -> bool {
        matches!(self.function.insts[inst.index()], MInst::Jump(_) | MInst::Branch(_) | MInst::Table { .. })
    }

    fn branch_blockparams(&self, _: Block, inst: Inst, _: usize) -> &[VReg] {
        if let MInst::Jump(args) = &self.function.insts[inst.index()] { args } else { &[] }
    }

    fn inst_operands(&self, inst: Inst) -> &[Operand] {
        &self.operands[self.starts[inst.index()]..self.starts[inst.index() + 1]]
    }

    fn inst_clobbers(&self, inst: Inst) -> PRegSet {
        let MInst::Call(call) = &self.function.insts[inst.index()] else { return PRegSet::empty() };
        let mut clobbers = self.registers.clobbered_by_calls;
        for &(_, at) in call.results.iter() {
            clobbers.remove(at);
        }
        clobbers
    }

    fn num_vregs(&self) -> usize {
        self.function.vreg_count
    }

    fn spillslot_size(&self, class: RegClass) -> usize {
        (self.registers.spill_access[class as usize].bytes() / SPILL_UNIT) as usize
    }
}
