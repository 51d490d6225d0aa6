//! Turns a function into [`Code`]: a flat list of steps over numbered registers.

mod callee;
mod calls;
mod code;
mod expansion;
mod floats;
mod promise;
mod quick;

use cranelift_entity::EntityRef;
use std::cell::OnceCell;

use irhound_ir::{
    Attr, Block, Body, Constant, GlobalId, Inst, InstData, Intrinsic, MdId, Metadata, Module, Op, Type, Value,
};
use smallvec::SmallVec;

pub(crate) use self::callee::{Allocator, Callee, Implementation};
pub(crate) use self::calls::UNSEEN_BUNDLES;
use self::calls::empty_assembly;
pub(crate) use self::calls::{agrees_on_abi, fits};
pub(crate) use self::code::*;
pub(crate) use self::expansion::{ExpandedStep, Expansion, RoundingUse};
use self::floats::FloatContext;
pub(crate) use self::floats::has_extra_nans;
pub(crate) use self::promise::{Contract, Passing, Promises, Restriction, access_captured_by};
use crate::Site;

use crate::loaded::{Constants, Mode};

use crate::stop::{Result, unsupported};
use crate::value::lane::Cell;

/// The most registers that one function may have.
const MOST_REGISTERS: usize = 1 << 22;

struct Decoder<'a, 'm> {
    constants: Constants<'a, 'm>,
    mode: Mode,
    function: GlobalId,
    body: &'m Body,
    floats: FloatContext,
    code: Code<'m>,
    /// The place of each argument, then of each instruction, then of each constant, once it has one.
    places: Vec<Option<Place>>,
    /// The block that each edge leads to.
    destinations: Vec<Block>,
    /// Whether an access has the older mark of a parallel loop. Found out at the first loop with metadata.
    has_parallel_accesses: OnceCell<bool>,
}

impl<'a, 'm> Decoder<'a, 'm> {
    fn new(constants: Constants<'a, 'm>, mode: Mode, function: GlobalId, body: &'m Body) -> Decoder<'a, 'm> {
        let module = constants.program.module;
        let floats = FloatContext::new(module, module.function(function), mode.role());
        let places = vec![None; body.args().len() + body.inst_capacity() + body.const_capacity()];
        let code = Code { denormals: floats.denormals(), ..Code::with_capacity(body.inst_count()) };
        Decoder {
            constants,
            mode,
            function,
            body,
            floats,
            code,
            places,
            destinations: Vec::new(),
            has_parallel_accesses: OnceCell::new(),
        }
    }

    fn decode(mut self) -> Result<Code<'m>> {
        let body = self.body;
        for argument in body.args() {
            self.place(argument)?;
        }
        self.code.parameter_registers = self.code.registers.len();
        let mut starts = vec![(0, 0); body.block_capacity()];
        for block in body.blocks() {
            starts[block.index()] = (self.code.steps.len() as u32, body.insts(block).count() as u32);
            if self.constants.program.counts_blocks {
                self.code.steps.push(Step::CountBlock);
            }
            for inst in body.insts(block) {
                self.instruction(block, inst);
            }
        }
        for (edge, block) in self.code.edges.iter_mut().zip(self.destinations) {
            (edge.target, edge.cost) = starts[block.index()];
        }
        self.code.entry_cost = starts[body.entry().index()].1;
        Ok(self.code)
    }

    fn fresh_registers(&mut self, count: u32) -> Result<Register> {
        let first = self.code.registers.len();
        if first > MOST_REGISTERS {
            return unsupported("a function with millions of lanes");
        }
        self.code.registers.resize(first + count as usize, Cell::default());
        Ok(first as Register)
    }

    fn constant_register(&mut self, cell: Cell) -> Register {
        self.code.registers.push(cell);
        self.code.registers.len() as Register - 1
    }

    #[inline]
    fn place(&mut self, value: Value) -> Result<Place> {
        let body = self.body;
        let index = match value {
            Value::Arg(index) => index as usize,
            Value::Inst(inst) => body.args().len() + inst.index(),
            Value::Const(constant) => body.args().len() + body.inst_capacity() + constant.index(),
        };
        self.places[index].map_or_else(|| self.new_place(value, index), Ok)
    }

    fn new_place(&mut self, value: Value, index: usize) -> Result<Place> {
        let body = self.body;
        let ty = self.constants.program.shapes.fixed(body.ty(value));
        let count = self.constants.program.shapes.cells(ty)?;
        let first = self.fresh_registers(if value.is_const() { 0 } else { count })?;
        if let Some(constant) = body.as_constant(value) {
            self.constants.evaluate(constant, &mut self.code.registers)?;
        }
        Ok(*self.places[index].insert(Place { ty, first, count }))
    }

    fn instruction(&mut self, block: Block, inst: Inst) {
        let data = &self.body[inst];
        let program = self.constants.program;
        let mut instruction = Instruction {
            data,
            origin: program.origin(self.function, inst),
            flags: self.floats.flags(data),
            float_rules: self.floats.rules(program.module, self.body, data),
            result: Place::NONE,
            operands: 0..0,
            end: 0,
            detail: Detail::None,
        };
        if program.is_traced {
            self.code.steps.push(Step::Observe);
        }
        let first_step = self.code.steps.len();
        if let Err(stop) = self.translate(block, inst, &mut instruction) {
            self.code.steps.truncate(first_step);
            self.code.steps.push(Step::General);
            instruction.detail = Detail::Unsupported(Box::new(stop.into_reason()));
        }
        instruction.end = self.code.steps.len() as u32;
        let site = Site { function: self.function, inst };
        let is_watched = || program.focus.as_ref().is_none_or(|focus| focus.values.contains(&site));
        if self.mode == Mode::Observed && instruction.result.count > 0 && is_watched() {
            self.code.steps.push(Step::Observe);
        }
        if data.op == Op::Invoke
            && let Ok(edge) = self.edge(block, data.blocks[0])
        {
            self.code.steps.push(Step::Jump(edge));
        }
        self.code.owners.resize(self.code.steps.len(), self.code.instructions.len() as u32);
        self.code.instructions.push(instruction);
    }

    fn translate(&mut self, block: Block, inst: Inst, instruction: &mut Instruction<'m>) -> Result<()> {
        let data = instruction.data;
        if data.op == Op::Invoke {
            // Its edge is made after its other steps, when it is too late to fail.
            for phi in self.body.phis(data.blocks[0]) {
                self.place(phi.into())?;
                self.body[phi].incoming_from(block).map(|value| self.place(value)).transpose()?;
            }
        }
        instruction.result = self.place(inst.into())?;
        if data.op == Op::Phi {
            // The edges set the value; only flags are left to apply.
            self.code.steps.extend((!instruction.flags.is_empty()).then_some(Step::General));
            return Ok(());
        }
        let first = self.code.operands.len() as u32;
        let is_assembly = empty_assembly(self.body, data).is_some();
        for &operand in &data.operands[usize::from(is_assembly)..] {
            let place = self.place(operand)?;
            self.code.operands.push(place);
        }
        self.scale_position(data);
        if self.mode == Mode::Target
            && let Some((feeder, inner)) = floats::feeder(self.body, data)
        {
            instruction.float_rules.feeder = Some(feeder);
            for &operand in &inner.operands {
                let place = self.place(operand)?;
                self.code.operands.push(place);
            }
        }
        instruction.operands = first..self.code.operands.len() as u32;
        instruction.detail = self.detail(inst, instruction)?;
        if self.mode.role() == crate::Role::Source && self.ends_parallel_iteration(data) {
            self.code.steps.push(Step::EndIteration);
        }
        let step = match &data.op {
            Op::Br => Step::Jump(self.edge(block, data.blocks[0])?),
            Op::CondBr => {
                let condition = self.code.operands[first as usize].first;
                Step::Branch {
                    condition,
                    edges: [self.edge(block, data.blocks[1])?, self.edge(block, data.blocks[0])?],
                }
            }
            Op::Switch | Op::IndirectBr => {
                let edges = data.blocks.iter().map(|&to| self.edge(block, to)).collect::<Result<Vec<_>>>()?;
                let keys = self.code.operands_of(instruction)[1..]
                    .iter()
                    .map(|key| self.code.registers[key.first as usize].bits);
                let mut cases: Vec<(u64, u32)> = keys.zip(edges.iter().copied().skip(1)).collect();
                cases.sort_unstable();
                let value = self.code.operands[first as usize];
                self.code.switches.push(Switch { cases, edges });
                let table = self.code.switches.len() as u32 - 1;
                instruction.detail = Detail::Switch(table);
                if data.op == Op::Switch && value.count == 1 {
                    Step::Switch { value: value.first, table }
                } else {
                    Step::General
                }
            }
            // Quick steps would hide their accesses from a tracer.
            _ if !self.constants.program.is_traced && self.quick_steps(instruction).is_some() => {
                return Ok(());
            }
            _ => Step::General,
        };
        self.code.steps.push(step);
        Ok(())
    }

    /// The position of a scalable part of a vector, the last operand so far, counts in multiples of `vscale`.
    fn scale_position(&mut self, data: &InstData) {
        let part = match data.op {
            Op::Intrinsic(Intrinsic::VectorExtract) => data.ty,
            Op::Intrinsic(Intrinsic::VectorInsert) => self.body.ty(data.operands[1]),
            _ => return,
        };
        let last = self.code.operands.len() - 1;
        let position = self.code.registers[self.code.operands[last].first as usize].bits;
        let scaled = position.saturating_mul(self.constants.program.shapes.scale_of(part));
        self.code.operands[last].first = self.constant_register(Cell::plain(scaled));
    }

    fn ends_parallel_iteration(&self, branch: &InstData) -> bool {
        let Some(properties) = branch.metadata.get("llvm.loop") else { return false };
        let has_old_marks = || {
            let mut insts = self.body.blocks().flat_map(|block| self.body.insts(block));
            insts.any(|inst| self.body[inst].metadata.get("llvm.mem.parallel_loop_access").is_some())
        };
        has_loop_property(self.constants.program.module, properties, "llvm.loop.parallel_accesses")
            || *self.has_parallel_accesses.get_or_init(has_old_marks)
    }

    fn detail(&mut self, inst: Inst, instruction: &Instruction) -> Result<Detail> {
        let data = instruction.data;
        let program = self.constants.program;
        let role = self.mode.role();
        let promises =
            || Promises::from_metadata(program.module, &data.metadata, program.options.llvm_version, role);
        if let Some(assembly) = empty_assembly(self.body, data) {
            return Ok(Detail::Assembly(Box::new(self.assembly(data, assembly, promises())?)));
        }
        if data.op == Op::Call
            && let Some(mut expansion) = self.expansion(inst)?
        {
            expansion.contract.result.extend(promises());
            return Ok(Detail::Expansion(Box::new(expansion)));
        }
        Ok(match &data.op {
            Op::Load(_) if !data.metadata.is_empty() => Detail::Load(Box::new(promises())),
            // Nothing compares what a run leaves there.
            Op::Store(_) if self.stores_to_valid_null(data) => return unsupported("a store to a valid null"),
            Op::Alloca(_) => Detail::Alloca { starts_dormant: self.has_lifetime_start(inst) },
            Op::Call | Op::Invoke | Op::Intrinsic(_) => Detail::Call(Box::new(self.call(inst, promises())?)),
            _ => Detail::None,
        })
    }

    fn stores_to_valid_null(&self, store: &InstData) -> bool {
        let attrs = &self.constants.program.module.function(self.function).attrs.function;
        self.mode != Mode::Plain
            && matches!(self.body.as_constant(store.operands[1]), Some(Constant::Zero(_)))
            && attrs.has(Attr::NullPointerIsValid)
    }

    fn has_lifetime_start(&self, pointer: Inst) -> bool {
        self.body.users(pointer).iter().any(|&user| match self.body[user].op {
            Op::Cast(irhound_ir::CastOp::Bitcast) => self.has_lifetime_start(user),
            ref op => *op == Op::Intrinsic(Intrinsic::LifetimeStart),
        })
    }

    fn edge(&mut self, from: Block, to: Block) -> Result<u32> {
        let body = self.body;
        let first = self.code.moves.len();
        for phi in body.phis(to) {
            let Some(value) = body[phi].incoming_from(from) else { continue };
            let destination = self.place(phi.into())?;
            let source = self.place(value)?;
            self.code
                .moves
                .extend(destination.registers().zip(source.registers()).filter(|(to, from)| to != from));
        }
        // Phis take their values all at once, so a phi that feeds another is read first.
        let mut early = Vec::new();
        let count = self.code.moves.len();
        let mut written: SmallVec<[Register; 16]> =
            self.code.moves[first..].iter().map(|(to, _)| *to).collect();
        written.sort_unstable();
        for index in first..count {
            if written.binary_search(&self.code.moves[index].1).is_ok() {
                let spare = self.fresh_registers(1)?;
                early.push((spare, std::mem::replace(&mut self.code.moves[index].1, spare)));
            }
        }
        if !early.is_empty() {
            self.code.moves.splice(first..first, early);
        }
        self.code.edges.push(Edge { target: 0, cost: 0, moves: first as u32..self.code.moves.len() as u32 });
        self.destinations.push(to);
        Ok(self.code.edges.len() as u32 - 1)
    }
}

/// Whether an access promises something about which other accesses it may meet.
pub(crate) fn has_alias_metadata(data: &InstData) -> bool {
    let is_about_aliasing = |kind: &str| {
        matches!(
            kind,
            "tbaa" | "tbaa.struct" | "alias.scope" | "noalias" | "invariant.load" | "invariant.group"
        ) || matches!(kind, "llvm.access.group" | "llvm.mem.parallel_loop_access")
    };
    data.metadata.iter().any(|(kind, _)| is_about_aliasing(kind))
}

/// Whether the `!llvm.loop` node `properties` holds the one of this name.
pub(crate) fn has_loop_property(module: &Module, properties: MdId, name: &str) -> bool {
    let mut properties = module[properties].members().filter_map(Metadata::as_node);
    properties.any(|property| module[property].members().next().and_then(Metadata::as_str) == Some(name))
}

impl Place {
    const NONE: Place = Place { ty: Type::Void, first: 0, count: 0 };
}
