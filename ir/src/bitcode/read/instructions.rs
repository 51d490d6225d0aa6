use std::fmt::Write;

use super::constants::{binary_operation, cast, comparison, flagged};
use super::fields::alignment;
use super::{Disassembler, Fields, Operand, Result, damaged, entry, joined, quoted, unknown, word};
use crate::bitcode::codes::inst::*;
use crate::bitcode::codes::{FUNCTION_POSITION, METADATA_OPERAND, alloca, call, decode_flags, decode_signed};
use crate::bitcode::stream::Record;
use crate::print::opcode_text;
use crate::{CallingConv, Clause, Op, Ordering, RmwOp, TailKind, Type};

pub(super) struct Instruction {
    pub text: String,
    pub ty: Type,
    pub ends_block: bool,
}

fn volatile(field: u64) -> String {
    word((field != 0).then_some("volatile"))
}

fn align(field: u64) -> Result<String> {
    Ok(alignment(field)?.map(|align| format!(", align {}", align.bytes())).unwrap_or_default())
}

fn ordering(field: u64) -> Result<Ordering> {
    entry(Ordering::ALL, field.wrapping_sub(1), "atomic ordering").copied()
}

impl Disassembler<'_> {
    /// An operand that states its type if it is defined later.
    pub(super) fn operand(&mut self, fields: &mut Fields) -> Result<Operand> {
        match self.absolute(fields.next()?) {
            number if number < self.values.len() as u64 => self.value(number),
            number => self.local(number, self.ty(fields.next()?)?),
        }
    }

    /// An operand whose type the instruction implies.
    fn operand_of(&mut self, ty: Type, fields: &mut Fields) -> Result<Operand> {
        let field = fields.next()?;
        let text = match ty {
            Type::Metadata => self.metadata_operand(self.absolute(field))?,
            Type::Label => self.block_name(field)?,
            _ => return self.local(self.absolute(field), ty),
        };
        Ok(Operand { ty, text: text.into() })
    }

    fn remaining_operands(&mut self, fields: &mut Fields) -> Result<Vec<Operand>> {
        std::iter::from_fn(|| (!fields.is_empty()).then(|| self.operand(fields))).collect()
    }

    fn label(&self, fields: &mut Fields) -> Result<String> {
        Ok(format!("label {}", self.block_name(fields.next()?)?))
    }

    fn labels(&self, count: u64, fields: &mut Fields) -> Result<String> {
        Ok(joined((0..count).map(|_| self.label(fields)).collect::<Result<Vec<_>>>()?))
    }

    /// An ordering and a scope.
    fn atomic(&self, fields: &mut Fields) -> Result<String> {
        let ordering = ordering(fields.next()?)?;
        let scope = entry(&self.sync_scopes, fields.next()?, "scope")?;
        let scope = word((!scope.is_empty()).then(|| format!("syncscope({})", quoted(scope))));
        self.repeat(format_args!("{scope} {ordering}"))
    }

    pub(super) fn bundle(&mut self, mut fields: Fields) -> Result<String> {
        let tag = self.repeat(quoted(entry(&self.bundle_tags, fields.next()?, "bundle tag")?))?;
        let mut operands = Vec::new();
        while let Some(first) = { fields }.optional() {
            operands.push(match first {
                METADATA_OPERAND => {
                    fields.next().and_then(|_| self.operand_of(Type::Metadata, &mut fields))?
                }
                _ => self.operand(&mut fields)?,
            });
        }
        Ok(format!("{tag}({})", joined(operands)))
    }

    pub(super) fn instruction(&mut self, record: &Record, bundles: &[String]) -> Result<Instruction> {
        let code = record.code;
        let fields = &mut Fields::of(record);
        let (ends_block, (ty, text)) = match code {
            CALL | INVOKE | CALL_BR => (code != CALL, self.call(code, fields, bundles)?),
            RET | BR | SWITCH | INDIRECT_BR | UNREACHABLE | RESUME => {
                (true, (Type::Void, self.terminator(code, fields)?))
            }
            CLEANUP_RET | CATCH_RET | CATCH_SWITCH => (true, self.exception_handling(code, fields)?),
            LANDING_PAD | CATCH_PAD | CLEANUP_PAD => (false, self.exception_handling(code, fields)?),
            ALLOCA | LOAD | ATOMIC_LOAD | STORE | ATOMIC_STORE | CMPXCHG | ATOMIC_RMW | FENCE => {
                (false, self.memory(code, fields)?)
            }
            PHI => (false, self.phi(fields)?),
            GEP => (false, self.element_address(fields)?),
            VA_ARG => {
                let list = self.operand_of(self.ty(fields.next()?)?, fields)?;
                let ty = self.ty(fields.next()?)?;
                (false, (ty, format!("va_arg {list}, {ty}")))
            }
            BINARY | CAST | COMPARE | SELECT | NEGATE | FREEZE | EXTRACT_ELEMENT | INSERT_ELEMENT
            | SHUFFLE | EXTRACT_VALUE | INSERT_VALUE => (false, self.operation(code, fields)?),
            _ => return unknown("an instruction", code),
        };
        Ok(Instruction { text, ty, ends_block })
    }

    fn operation(&mut self, code: u64, fields: &mut Fields) -> Result<(Type, String)> {
        let first = self.operand(fields)?;
        let ty = first.ty;
        Ok(match code {
            BINARY | COMPARE => {
                let second = self.operand_of(ty, fields)?.text;
                let opcode = fields.next()?;
                let (op, ty) = match code {
                    BINARY => (binary_operation(opcode, ty)?, ty),
                    _ => (comparison(opcode)?, ty.with_scalar(Type::I1)),
                };
                (ty, format!("{} {first}, {second}", flagged(&op, fields)))
            }
            CAST => {
                let (to, op) = (self.ty(fields.next()?)?, cast(fields.next()?)?);
                (to, format!("{} {first} to {to}", flagged(&op, fields)))
            }
            SELECT => {
                let (second, condition) = (self.operand_of(ty, fields)?, self.operand(fields)?);
                (ty, format!("{} {condition}, {first}, {second}", flagged(&Op::Select, fields)))
            }
            NEGATE => (ty, format!("{} {first}", fields.next().map(|_| flagged(&Op::FNeg, fields))?)),
            FREEZE => (ty, format!("freeze {first}")),
            EXTRACT_ELEMENT => (ty.scalar(), format!("extractelement {first}, {}", self.operand(fields)?)),
            INSERT_ELEMENT => {
                let (lane, index) = (self.operand_of(ty.scalar(), fields)?, self.operand(fields)?);
                (ty, format!("insertelement {first}, {lane}, {index}"))
            }
            SHUFFLE => {
                let (second, mask) = (self.operand_of(ty, fields)?, self.operand(fields)?);
                (mask.ty.with_scalar(ty.scalar()), format!("shufflevector {first}, {second}, {mask}"))
            }
            INSERT_VALUE => {
                (ty, format!("insertvalue {first}, {}, {}", self.operand(fields)?, joined(fields.rest())))
            }
            _ => {
                let path = fields.rest();
                let Some(member) = path.iter().try_fold(ty, |ty, &index| ty.member(index)) else {
                    return damaged("`extractvalue` names no member");
                };
                (member, format!("extractvalue {first}, {}", joined(path)))
            }
        })
    }

    fn element_address(&mut self, fields: &mut Fields) -> Result<(Type, String)> {
        let (flags, element) = (fields.next()?, self.ty(fields.next()?)?);
        let op = Op::Gep(element);
        let operands = self.remaining_operands(fields)?;
        let pointer = operands.first().map_or(Type::PTR, |base| base.ty.scalar());
        let shape = operands.iter().map(|operand| operand.ty).find(|ty| ty.is_vector()).unwrap_or(pointer);
        Ok((
            shape.with_scalar(pointer),
            format!("{} {element}, {}", opcode_text(&op, decode_flags(&op, flags)), joined(operands)),
        ))
    }

    fn phi(&mut self, fields: &mut Fields) -> Result<(Type, String)> {
        let ty = self.ty(fields.next()?)?;
        let mut edges = Vec::new();
        while fields.len() >= 2 {
            let value = self.local(self.absolute(decode_signed(fields.next()?) as u64), ty)?;
            edges.push(format!("[ {}, {} ]", value.text, self.block_name(fields.next()?)?));
        }
        Ok((ty, format!("{} {ty} {}", flagged(&Op::Phi, fields), joined(edges))))
    }

    fn memory(&mut self, code: u64, fields: &mut Fields) -> Result<(Type, String)> {
        if code == FENCE {
            return Ok((Type::Void, format!("fence{}", self.atomic(fields)?)));
        }
        if code == ALLOCA {
            let (ty, count_type) = (self.ty(fields.next()?)?, self.ty(fields.next()?)?);
            let count = self.local(fields.next()?, count_type)?;
            let packed = fields.next()?;
            let space = fields.optional().map_or(self.layout.alloca_address_space(), |space| space as u32);
            let marks = [(alloca::INALLOCA, "inalloca"), (alloca::SWIFT_ERROR, "swifterror")];
            let marks = marks.map(|(bit, mark)| word((packed & bit != 0).then_some(mark))).concat();
            let align = align(packed & 31 | packed >> 3 & 0xe0)?;
            return Ok((Type::Ptr(space), format!("alloca{marks} {ty}, {count}{align}, addrspace({space})")));
        }
        let address = self.operand(fields)?;
        Ok(match code {
            CMPXCHG => {
                let expected = self.operand(fields)?;
                let new = self.operand_of(expected.ty, fields)?;
                let volatile = volatile(fields.next()?);
                let success = self.atomic(fields)?;
                let failure = ordering(fields.next()?)?;
                let weak = word((fields.next()? != 0).then_some("weak"));
                let align = align(fields.or_zero())?;
                if expected.ty.is_aggregate() {
                    return damaged("`cmpxchg` compares aggregates");
                }
                let ty = Type::structure([expected.ty, Type::I1]);
                (
                    ty,
                    format!("cmpxchg{weak}{volatile} {address}, {expected}, {new}{success} {failure}{align}"),
                )
            }
            ATOMIC_RMW => {
                let value = self.operand(fields)?;
                let op = entry(RmwOp::ALL, fields.next()?, "atomic operation")?;
                let volatile = volatile(fields.next()?);
                let atomic = self.atomic(fields)?;
                (
                    value.ty,
                    format!(
                        "atomicrmw{volatile} {op} {address}, {value}{atomic}{}",
                        align(fields.or_zero())?
                    ),
                )
            }
            _ => {
                let (ty, keyword, subject) = match code {
                    LOAD | ATOMIC_LOAD => self.ty(fields.next()?).map(|ty| (ty, "load", ty.to_string()))?,
                    _ => (Type::Void, "store", self.operand(fields)?.to_string()),
                };
                let (align, volatile) = (align(fields.next()?)?, volatile(fields.next()?));
                let atomic =
                    matches!(code, ATOMIC_LOAD | ATOMIC_STORE).then(|| self.atomic(fields)).transpose()?;
                let mark = word(atomic.as_ref().map(|_| "atomic"));
                (
                    ty,
                    format!(
                        "{keyword}{mark}{volatile} {subject}, {address}{}{align}",
                        atomic.unwrap_or_default()
                    ),
                )
            }
        })
    }

    fn terminator(&mut self, code: u64, fields: &mut Fields) -> Result<String> {
        Ok(match code {
            UNREACHABLE => "unreachable".to_owned(),
            RET if fields.is_empty() => "ret void".to_owned(),
            RET => format!("ret {}", self.operand(fields)?),
            RESUME => format!("resume {}", self.operand(fields)?),
            BR if fields.len() == 1 => format!("br {}", self.label(fields)?),
            BR => {
                let targets = self.labels(2, fields)?;
                format!("br {}, {targets}", self.operand_of(Type::I1, fields)?)
            }
            _ => {
                let value = self.operand_of(self.ty(fields.next()?)?, fields)?;
                if code == INDIRECT_BR {
                    return Ok(format!(
                        "indirectbr {value}, [{}]",
                        self.labels(fields.len() as u64, fields)?
                    ));
                }
                let mut text = format!("switch {value}, {} [", self.label(fields)?);
                while let Some(case) = fields.optional() {
                    _ = write!(text, " {}, {}", self.value(case)?, self.label(fields)?);
                }
                text + " ]"
            }
        })
    }

    fn exception_handling(&mut self, code: u64, fields: &mut Fields) -> Result<(Type, String)> {
        if code == LANDING_PAD {
            let ty = self.ty(fields.next()?)?;
            let mut text = format!("landingpad {ty}{}", word((fields.next()? != 0).then_some("cleanup")));
            for _ in 0..fields.next()? {
                _ = write!(
                    text,
                    " {} {}",
                    entry(Clause::ALL, fields.next()?, "clause")?,
                    self.operand(fields)?
                );
            }
            return Ok((ty, text));
        }
        let pad = self.operand_of(Type::Token, fields)?.text;
        let unwind = |this: &Self, fields: &mut Fields| {
            if fields.is_empty() { Ok("to caller".to_owned()) } else { this.label(fields) }
        };
        Ok(match code {
            CLEANUP_RET => (Type::Void, format!("cleanupret from {pad} unwind {}", unwind(self, fields)?)),
            CATCH_RET => (Type::Void, format!("catchret from {pad} to {}", self.label(fields)?)),
            CATCH_SWITCH => {
                let handlers = self.labels(fields.next()?, fields)?;
                (
                    Type::Token,
                    format!("catchswitch within {pad} [{handlers}] unwind {}", unwind(self, fields)?),
                )
            }
            _ => {
                let keyword = if code == CATCH_PAD { "catchpad" } else { "cleanuppad" };
                let arguments = fields.next().and_then(|_| self.remaining_operands(fields))?;
                (Type::Token, format!("{keyword} within {pad} [{}]", joined(arguments)))
            }
        })
    }

    fn call(&mut self, code: u64, fields: &mut Fields, bundles: &[String]) -> Result<(Type, String)> {
        let (attributes, marks) = (fields.next()?, fields.next()?);
        let kinds = [
            (call::MUST_TAIL, TailKind::MustTail),
            (call::NO_TAIL, TailKind::NoTail),
            (call::TAIL, TailKind::Tail),
        ];
        let tail = kinds.into_iter().find(|(bit, _)| code == CALL && marks & bit != 0).map(|(_, kind)| kind);
        let (opcode, conv, targets) = match code {
            INVOKE => (
                "invoke".to_owned(),
                marks,
                format!(" to {} unwind {}", self.label(fields)?, self.label(fields)?),
            ),
            CALL_BR => {
                let normal = self.label(fields)?;
                let count = fields.next()?;
                ("callbr".to_owned(), marks >> 1, format!(" to {normal} [{}]", self.labels(count, fields)?))
            }
            _ if marks & call::HAS_FLAGS != 0 => (flagged(&Op::Call, fields), marks >> 1, String::new()),
            _ => ("call".to_owned(), marks >> 1, String::new()),
        };
        let Type::Function(signature) = self.ty(fields.next()?)? else {
            return damaged("a call has no function's type");
        };
        let callee = self.operand(fields)?;
        let mut operands =
            signature.params.iter().map(|&ty| self.operand_of(ty, fields)).collect::<Result<Vec<_>>>()?;
        operands.extend(self.remaining_operands(fields)?);
        let argument = |(operand, position): (&Operand, u64)| {
            Ok(format!("{}{} {}", operand.ty, self.attributes_at(attributes, position)?, operand.text))
        };
        let mut arguments = operands.iter().zip(1..).map(argument).collect::<Result<Vec<_>>>()?;
        arguments.extend((tail == Some(TailKind::MustTail) && signature.variadic).then(|| "...".to_owned()));

        let mut text = tail.map(|kind| format!("{kind} ")).unwrap_or_default();
        let conv = Some(CallingConv(conv as u16 & 0x3ff)).filter(|conv| *conv != CallingConv::C);
        _ = write!(text, "{opcode}{}{}", word(conv), self.attributes_at(attributes, 0)?);
        if let (Type::Ptr(space), true) =
            (callee.ty, callee.ty != Type::Ptr(self.layout.program_address_space()))
        {
            _ = write!(text, " addrspace({space})");
        }
        let ty = if signature.variadic { Type::Function(signature) } else { signature.ret };
        _ = write!(text, " {ty} {}({})", callee.text, joined(arguments));
        text += &self.attributes_at(attributes, FUNCTION_POSITION)?;
        text += &word((!bundles.is_empty()).then(|| format!("[ {} ]", joined(bundles))));
        Ok((signature.ret, text + &targets))
    }
}
