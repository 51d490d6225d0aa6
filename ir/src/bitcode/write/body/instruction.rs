use super::{BodyWriter, Result};
use crate::bitcode::codes::inst::*;
use crate::bitcode::codes::{METADATA_OPERAND, alloca, call, encode_flags, encode_signed};
use crate::bitcode::write::constants::{opcode, optional_flags};
use crate::bitcode::write::globals::alignment;
use crate::{Access, Atomic, Block, Constant, Inst, InstData, Op, TailKind, Type, Value};

impl BodyWriter<'_, '_> {
    /// Operands count back from the instruction, in 32 bits that wrap for later values.
    fn push_relative(&mut self, number: u64) {
        self.fields.push((self.next_value as u32).wrapping_sub(number as u32).into());
    }

    /// An operand whose type the instruction implies.
    fn push_bare(&mut self, value: Value) -> Result<()> {
        let number = match self.body.as_constant(value) {
            Some(Constant::Metadata(metadata)) => self.writer.metadata(metadata)?,
            _ => self.number(value),
        };
        self.push_relative(number);
        Ok(())
    }

    /// Operands that state their type if they are defined later.
    fn push_values(&mut self, values: &[Value]) {
        for &value in values {
            let number = self.number(value);
            self.push_relative(number);
            if number >= self.next_value {
                self.push_type(self.body.ty(value));
            }
        }
    }

    fn push_type(&mut self, ty: Type) {
        self.fields.push(self.writer.ty(ty));
    }

    fn push_blocks(&mut self, blocks: &[Block]) {
        self.fields.extend(blocks.iter().map(|&block| self.blocks[block]));
    }

    fn push_atomic(&mut self, atomic: &Atomic) {
        self.fields
            .extend([atomic.ordering as u64 + 1, self.writer.sync_scopes.number(atomic.scope.clone())]);
    }

    /// Fills in the fields, and gives the code.
    pub(super) fn instruction(&mut self, inst: Inst) -> Result<u64> {
        let data = &self.body[inst];
        match &data.op {
            op if op.is_call_like() => self.call(inst, data),
            op if op.is_terminator() || op.is_exception_pad() => self.control(data),
            op => match op.access() {
                Some(access) => self.access(data, access),
                None => self.operation(data),
            },
        }
    }

    fn operation(&mut self, data: &InstData) -> Result<u64> {
        let op = &data.op;
        let operands = &data.operands[..];
        let code = match op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.push_values(&operands[..1]);
                self.push_bare(operands[1])?;
                self.fields.push(opcode(op));
                if matches!(op, Op::Binary(_)) { BINARY } else { COMPARE }
            }
            Op::Cast(_) => {
                self.push_values(operands);
                self.push_type(data.ty);
                self.fields.push(opcode(op));
                CAST
            }
            Op::FNeg => {
                self.push_values(operands);
                self.fields.push(0);
                NEGATE
            }
            Op::Select => {
                self.push_values(&operands[1..2]);
                self.push_bare(operands[2])?;
                self.push_values(&operands[..1]);
                SELECT
            }
            Op::Phi => {
                self.push_type(data.ty);
                for (block, value) in data.incoming() {
                    let distance = self.next_value as i64 - self.number(value) as i64;
                    self.fields.extend([encode_signed(distance), self.blocks[block]]);
                }
                PHI
            }
            _ => return self.unflagged_operation(data),
        };
        self.fields.extend(optional_flags(op, data.flags));
        Ok(code)
    }

    /// The operations that have no optional last field of flags.
    fn unflagged_operation(&mut self, data: &InstData) -> Result<u64> {
        let op = &data.op;
        let operands = &data.operands[..];
        Ok(match op {
            Op::Gep(element) => {
                self.fields.push(encode_flags(op, data.flags));
                self.push_type(*element);
                self.push_values(operands);
                GEP
            }
            Op::InsertElement => {
                self.push_values(&operands[..1]);
                self.push_bare(operands[1])?;
                self.push_values(&operands[2..]);
                INSERT_ELEMENT
            }
            Op::ShuffleVector(mask) => {
                self.push_values(&operands[..1]);
                self.push_bare(operands[1])?;
                let mask = self.writer.constant(&Constant::shuffle_mask(data.ty, mask));
                self.push_relative(mask);
                SHUFFLE
            }
            Op::ExtractValue(path) | Op::InsertValue(path) => {
                self.push_values(operands);
                self.fields.extend(path.iter().map(|&index| u64::from(index)));
                if operands.len() == 1 { EXTRACT_VALUE } else { INSERT_VALUE }
            }
            Op::Alloca(slot) => {
                self.push_type(slot.ty);
                self.push_type(self.body.ty(operands[0]));
                let count = self.number(operands[0]);
                let align = alignment(slot.align);
                let marks = u64::from(slot.inalloca) * alloca::INALLOCA
                    + u64::from(slot.swifterror) * alloca::SWIFT_ERROR;
                self.fields.extend([count, align & 31 | align >> 5 << 8 | alloca::EXPLICIT_TYPE | marks]);
                let usual = Type::Ptr(self.writer.module.layout.alloca_address_space());
                if let (Type::Ptr(space), false) = (data.ty, data.ty == usual) {
                    self.fields.push(space.into());
                }
                ALLOCA
            }
            Op::VaArg => {
                self.push_type(self.body.ty(operands[0]));
                self.push_bare(operands[0])?;
                self.push_type(data.ty);
                VA_ARG
            }
            Op::Fence(atomic) => {
                self.push_atomic(atomic);
                FENCE
            }
            _ => {
                self.push_values(operands);
                if *op == Op::Freeze { FREEZE } else { EXTRACT_ELEMENT }
            }
        })
    }

    fn access(&mut self, data: &InstData, access: &Access) -> Result<u64> {
        let operands = &data.operands[..];
        let align = alignment(access.align);
        let volatile = u64::from(access.volatile);
        let is_atomic = access.atomic.is_some();
        let (code, before, after) = match &data.op {
            Op::Load(_) => {
                self.push_values(operands);
                self.push_type(data.ty);
                (if is_atomic { ATOMIC_LOAD } else { LOAD }, vec![align, volatile], Vec::new())
            }
            Op::AtomicRmw(op, _) => {
                self.push_values(operands);
                (ATOMIC_RMW, vec![*op as u64, volatile], vec![align])
            }
            Op::CmpXchg(details) => {
                self.push_values(&operands[..2]);
                self.push_bare(operands[2])?;
                (CMPXCHG, vec![volatile], vec![details.failure as u64 + 1, details.weak.into(), align])
            }
            _ => {
                self.push_values(&[operands[1], operands[0]]);
                (if is_atomic { ATOMIC_STORE } else { STORE }, vec![align, volatile], Vec::new())
            }
        };
        self.fields.extend(before);
        for atomic in access.atomic.iter() {
            self.push_atomic(atomic);
        }
        self.fields.extend(after);
        Ok(code)
    }

    fn control(&mut self, data: &InstData) -> Result<u64> {
        let op = &data.op;
        let operands = &data.operands[..];
        let blocks = &data.blocks[..];
        match op {
            Op::Switch | Op::IndirectBr => self.push_type(self.body.ty(operands[0])),
            Op::Br | Op::CondBr => self.push_blocks(blocks),
            _ => {}
        }
        match op {
            Op::Ret | Op::Resume => self.push_values(operands),
            Op::Br | Op::Unreachable | Op::LandingPad(_) => {}
            _ => self.push_bare(operands[0])?,
        }
        match op {
            Op::Switch => {
                self.push_blocks(&blocks[..1]);
                for (value, block) in data.cases() {
                    let case = self.number(value);
                    self.fields.extend([case, self.blocks[block]]);
                }
            }
            Op::LandingPad(pad) => {
                self.push_type(data.ty);
                self.fields.extend([pad.cleanup.into(), operands.len() as u64]);
                for (&clause, &value) in pad.clauses.iter().zip(operands) {
                    self.fields.push(clause as u64);
                    self.push_values(&[value]);
                }
            }
            Op::CatchPad | Op::CleanupPad => {
                self.fields.push(operands.len() as u64 - 1);
                self.push_values(&operands[1..]);
            }
            Op::CatchSwitch { unwinds_to_caller } => {
                self.fields.push(blocks.len() as u64 - u64::from(!unwinds_to_caller));
                self.push_blocks(blocks);
            }
            Op::IndirectBr | Op::CatchRet | Op::CleanupRet => self.push_blocks(blocks),
            _ => {}
        }
        Ok(match op {
            Op::Ret => RET,
            Op::Br | Op::CondBr => BR,
            Op::Switch => SWITCH,
            Op::IndirectBr => INDIRECT_BR,
            Op::Resume => RESUME,
            Op::LandingPad(_) => LANDING_PAD,
            Op::CatchPad => CATCH_PAD,
            Op::CleanupPad => CLEANUP_PAD,
            Op::CatchSwitch { .. } => CATCH_SWITCH,
            Op::CatchRet => CATCH_RET,
            Op::CleanupRet => CLEANUP_RET,
            _ => UNREACHABLE,
        })
    }

    /// Each bundle is a record before the call.
    fn bundles(&mut self, data: &InstData) -> Result<()> {
        for (tag, operands) in data.bundles() {
            self.fields.push(self.writer.bundle_tags.number(tag.clone()));
            for &operand in operands {
                if self.body.ty(operand) == Type::Metadata {
                    self.fields.push(METADATA_OPERAND);
                    self.push_bare(operand)?;
                } else {
                    self.push_values(&[operand]);
                }
            }
            self.code.add(BUNDLE, self.fields.drain(..));
        }
        Ok(())
    }

    fn call(&mut self, inst: Inst, data: &InstData) -> Result<u64> {
        self.bundles(data)?;
        let site = data.site();
        let signature = self.body.call_signature(inst);
        let conv = u64::from(site.conv.0);
        let flags = optional_flags(&data.op, data.flags);
        let tail = match site.tail {
            Some(TailKind::Tail) => call::TAIL,
            Some(TailKind::MustTail) => call::TAIL | call::MUST_TAIL,
            Some(TailKind::NoTail) => call::NO_TAIL,
            None => 0,
        };
        let (code, marks) = match data.op {
            Op::Invoke => (INVOKE, conv | call::INVOKE_EXPLICIT_TYPE),
            Op::CallBr => (CALL_BR, conv << 1 | call::EXPLICIT_TYPE),
            _ => (CALL, conv << 1 | call::EXPLICIT_TYPE | tail | flags.map_or(0, |_| call::HAS_FLAGS)),
        };
        self.fields.extend([self.writer.attribute_list(&site.attrs), marks].into_iter().chain(flags));
        if let (CALL_BR, [normal, others @ ..]) = (code, &data.blocks[..]) {
            self.fields.extend([self.blocks[*normal], others.len() as u64]);
            self.push_blocks(others);
        } else {
            self.push_blocks(&data.blocks);
        }
        let (fixed, variable) = data.args().split_at(signature.params.len());
        self.push_type(Type::function(signature.clone()));
        match (&data.op, self.assembly.get(&inst)) {
            (Op::Intrinsic(intrinsic), _) => {
                self.push_relative(self.writer.intrinsics[&(*intrinsic, signature)])
            }
            (_, Some(&assembly)) => self.push_relative(assembly),
            _ => self.push_values(&data.operands[..1]),
        }
        fixed.iter().try_for_each(|&argument| self.push_bare(argument))?;
        self.push_values(variable);
        Ok(code)
    }
}
