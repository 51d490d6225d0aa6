//! Chooses quick steps for the instructions that have them.

use irhound_ir::{Access, BinOp, CastOp, Flags, Intrinsic, Op, Type};
use smallvec::SmallVec;

use super::{Decoder, Detail, Instruction, Operation, Place, Step, Transfer};
use crate::loaded::Mode;
use crate::semantics::float::{NAN_BITS_ARE_KEPT, REWRITING};
use crate::value::float::Format;
use crate::value::lane::{Cell, Scalar};

/// Beyond this many registers, one general step is smaller and no slower.
const MOST_LANES: u32 = 64;

fn spare_bits(scalar: Scalar) -> Option<u8> {
    64u32.checked_sub(scalar.width()).map(|spare| spare as u8)
}

fn integer_step(op: BinOp) -> Option<fn(Operation) -> Step> {
    Some(match op {
        BinOp::Add => Step::Add,
        BinOp::Sub => Step::Sub,
        BinOp::Mul => Step::Mul,
        BinOp::And => Step::And,
        BinOp::Or => Step::Or,
        BinOp::Xor => Step::Xor,
        BinOp::Shl => Step::Shl,
        BinOp::LShr => Step::LShr,
        BinOp::AShr => Step::AShr,
        BinOp::UDiv => Step::UDiv,
        BinOp::SDiv => Step::SDiv,
        BinOp::URem => Step::URem,
        BinOp::SRem => Step::SRem,
        _ => return None,
    })
}

/// The step for one lane of an operation that works lane by lane.
fn lane_step(op: &Op, from: Scalar, to: Scalar, operation: Operation) -> Option<Step> {
    let is_plain = operation.flags.is_empty();
    let is_exact = !operation.flags.intersects(REWRITING);
    Some(match (op, from) {
        (Op::Binary(op), Scalar::Int(_)) => integer_step(*op)?(operation),
        (Op::Binary(op), Scalar::Float(Format::Single)) if is_exact && *op != BinOp::FRem => {
            Step::Single(operation, *op)
        }
        (Op::Binary(op), Scalar::Float(Format::Double)) if is_exact && *op != BinOp::FRem => {
            Step::Double(operation, *op)
        }
        (Op::FCmp(predicate), Scalar::Float(Format::Single)) if is_exact => {
            Step::CompareSingles(operation, *predicate)
        }
        (Op::FCmp(predicate), Scalar::Float(Format::Double)) if is_exact => {
            Step::CompareDoubles(operation, *predicate)
        }
        (Op::ICmp(predicate), Scalar::Int(_)) => Step::Compare(operation, *predicate),
        (Op::ICmp(predicate), _) if is_plain && !predicate.is_signed() => {
            Step::ComparePointers(operation, *predicate)
        }
        (Op::Cast(CastOp::Trunc | CastOp::ZExt), _) => Step::Resize(operation, 64 - spare_bits(to)?),
        (Op::Cast(CastOp::SExt), _) => Step::SignExtend(operation, 64 - spare_bits(to)?),
        (
            &Op::Intrinsic(extreme @ (Intrinsic::UMin | Intrinsic::UMax | Intrinsic::SMin | Intrinsic::SMax)),
            _,
        ) => Step::Extreme(operation, extreme),
        _ => return None,
    })
}

impl Decoder<'_, '_> {
    /// Adds the quick steps for an instruction. If it has none, adds nothing.
    pub(super) fn quick_steps(&mut self, instruction: &Instruction) -> Option<()> {
        let first = self.code.steps.len();
        let outcome = self.try_quick_steps(instruction);
        if outcome.is_none() {
            self.code.steps.truncate(first);
        }
        outcome
    }

    fn try_quick_steps(&mut self, instruction: &Instruction) -> Option<()> {
        let data = instruction.data;
        let result = instruction.result;
        let flags = instruction.flags;
        let operands = SmallVec::<[Place; 4]>::from_slice(self.code.operands_of(instruction));
        // A quick step only deals in known values, so it keeps a promise of `noundef` unasked.
        let promises_more = match &instruction.detail {
            Detail::Load(promises) => !promises.hold_when_known(),
            Detail::Call(call) => !call.contract.holds_when_known(),
            _ => false,
        };
        let is_watched = self.mode != Mode::Plain
            && (super::has_alias_metadata(data) || data.metadata.get("captures").is_some());
        if promises_more || is_watched || result.count > MOST_LANES || operands.first()?.count > MOST_LANES {
            return None;
        }
        let program = self.constants.program;
        let (from, to) = (program.shapes.scalar(operands[0].ty), program.shapes.scalar(result.ty));
        let constant_index = |position: usize| {
            self.body
                .as_int(data.operands[position])?
                .to_u64()
                .filter(|&index| index < operands[0].ty.lanes().into())
        };
        let member = |path| program.shapes.member_cell(operands[0].ty, path).ok();
        match &data.op {
            Op::Load(access) => self.transfer(instruction, access, result, operands[0])?,
            Op::Store(access) => self.transfer(instruction, access, operands[0], operands[1])?,
            Op::Gep(element) if !result.ty.is_vector() && result.count == 1 => {
                self.address(*element, instruction, &operands)?
            }
            Op::Select => {
                let has_floats = result.ty.any_leaf(&|leaf| leaf.float_kind().is_some());
                let loosens_nans = self.mode.role() == crate::Role::Source
                    && program.options.llvm_version < NAN_BITS_ARE_KEPT;
                if !flags.is_empty() || has_floats && loosens_nans {
                    return None;
                }
                let cells_per_condition = (result.count / operands[0].count).max(1);
                self.code.steps.extend((0..result.count).map(|cell| Step::Select {
                    result: result.first + cell,
                    condition: operands[0].first + cell / cells_per_condition,
                    arms: [operands[2].first + cell, operands[1].first + cell],
                }));
            }
            Op::Freeze => {
                let pairs = result.registers().zip(operands[0].registers());
                self.code.steps.extend(pairs.map(|(result, value)| Step::CopyKnown { result, value }));
            }
            Op::Cast(CastOp::Bitcast) if result.ty.lanes() == operands[0].ty.lanes() => {
                self.copy(result, operands[0].registers())
            }
            Op::ExtractValue(path) => self.copy(result, operands[0].first + member(path)?..),
            Op::InsertValue(path) => self.replace(result, operands[0], member(path)?, operands[1]),
            Op::ExtractElement => {
                self.copy(result, operands[0].first + constant_index(1)? as u32 * from.cells()..)
            }
            Op::InsertElement => {
                self.replace(result, operands[0], constant_index(2)? as u32 * from.cells(), operands[1])
            }
            Op::ShuffleVector(mask)
                if result.count as usize == mask.len() && from.cells() == 1 && !mask.contains(&None) =>
            {
                let lanes: SmallVec<[u32; 16]> =
                    operands[0].registers().chain(operands[1].registers()).collect();
                self.copy(result, mask.iter().flatten().map(|&index| lanes[index as usize]));
            }
            _ if matches!(from, Scalar::Float(_)) && !instruction.float_rules.are_ieee() => return None,
            op => {
                let spare = spare_bits(from)?;
                let right = operands.get(1).unwrap_or(&operands[0]).first;
                // With no lanes, the loop wouldn't find out that the operation has no quick step.
                for lane in 0..result.count.max(1) {
                    let operation = Operation {
                        result: result.first + lane,
                        left: operands[0].first + lane,
                        right: right + lane,
                        flags,
                        spare,
                    };
                    self.code.steps.push(lane_step(op, from, to, operation)?);
                }
            }
        }
        Some(())
    }

    fn copy(&mut self, result: Place, values: impl Iterator<Item = u32>) {
        self.code
            .steps
            .extend(result.registers().zip(values).map(|(result, value)| Step::Copy { result, value }));
    }

    /// Copies `whole`, with `part` in place of the registers from number `start` on.
    fn replace(&mut self, result: Place, whole: Place, start: u32, part: Place) {
        let before = whole.registers().take(start as usize);
        let after = whole.registers().skip((start + part.count) as usize);
        self.copy(result, before.chain(part.registers()).chain(after));
    }

    fn transfer(
        &mut self,
        instruction: &Instruction,
        access: &Access,
        value: Place,
        address: Place,
    ) -> Option<()> {
        let shapes = self.constants.program.shapes;
        let scalar = shapes.scalar(value.ty);
        if !access.is_plain()
            || shapes.layout.is_big_endian()
            || value.ty.is_aggregate()
            || !matches!(scalar.width(), 8 | 16 | 32 | 64)
        {
            return None;
        }
        let step = match (&instruction.data.op, scalar) {
            (Op::Store(_), _) => Step::Store,
            (_, Scalar::Pointer(_)) => Step::LoadPointer,
            _ => Step::Load,
        };
        let size = scalar.width() / 8;
        self.code.steps.extend((0..value.count).map(|lane| {
            step(Transfer {
                value: value.first + lane,
                address: address.first,
                offset: (lane * size) as u16,
                size: size as u8,
                align_log2: access.align.log2() as u8,
            })
        }));
        Some(())
    }

    /// One step for each index, because every partial sum has to stay in bounds.
    fn address(&mut self, element: Type, instruction: &Instruction, operands: &[Place]) -> Option<()> {
        let program = self.constants.program;
        let layout = &program.module.layout;
        let result = instruction.result.first;
        let flags = instruction.flags & Flags::NUW;
        let mut base = operands[0].first;
        let mut ty = element;
        let count = operands.len() - 1;
        if count == 0 || element.is_scalable() || program.shapes.narrowest_address() < 32 {
            return None;
        }
        for (position, (&value, index)) in
            instruction.data.operands[1..].iter().zip(&operands[1..]).enumerate()
        {
            let constant = self.body.as_int(value);
            let (right, spare, scale) = if position > 0 && matches!(ty, Type::Struct(_)) {
                let field = constant?.to_u64()?;
                let offset = layout.member_offset(ty, field);
                ty = ty.member(field)?;
                (self.constant_register(Cell::plain(offset)), 0, 1)
            } else {
                ty = match ty {
                    _ if position == 0 => ty,
                    Type::Array(array) => array.element,
                    _ => return None,
                };
                (
                    index.first,
                    spare_bits(program.shapes.scalar(index.ty))?,
                    u32::try_from(layout.alloc_size(ty)).ok()?,
                )
            };
            if position + 1 == count || !constant.is_some_and(|constant| constant.is_zero()) {
                self.code
                    .steps
                    .push(Step::Address(Operation { result, left: base, right, flags, spare }, scale));
                base = result;
            }
        }
        Some(())
    }
}
