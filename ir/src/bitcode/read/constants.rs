use super::{Disassembler, Fields, Operand, Result, Value, damaged, entry, joined, quoted, unknown, word};
use crate::bitcode::BitcodeError;
use crate::bitcode::codes::constant::*;
use crate::bitcode::codes::{
    ASM_OPTIONS, CASTS, FIRST_INT_PREDICATE, FLOAT_OPERATIONS, INT_OPERATIONS, block, decode_flags,
    decode_signed, words_of_bits,
};
use crate::bitcode::stream::{Block, Record};
use crate::print::types::Quoted;
use crate::print::{constant_text, opcode_text};
use crate::{Constant, Flags, FloatKind, FloatPredicate, IntConst, IntPredicate, Op, Type, limits};

pub(super) fn binary_operation(code: u64, ty: Type) -> Result<Op> {
    let table = if ty.scalar().is_float() { FLOAT_OPERATIONS } else { INT_OPERATIONS };
    table.meaning(code).map_or_else(|| unknown("an operation", code), |op| Ok(Op::Binary(op)))
}

pub(super) fn cast(code: u64) -> Result<Op> {
    CASTS.meaning(code).map_or_else(|| unknown("a cast", code), |op| Ok(Op::Cast(op)))
}

pub(super) fn comparison(code: u64) -> Result<Op> {
    match code.checked_sub(FIRST_INT_PREDICATE) {
        Some(index) => {
            entry(IntPredicate::ALL, index, "integer predicate").map(|predicate| Op::ICmp(*predicate))
        }
        None => entry(FloatPredicate::ALL, code, "float predicate").map(|predicate| Op::FCmp(*predicate)),
    }
}

/// The opcode with the flags of the record's last field, if it has that.
pub(super) fn flagged(op: &Op, fields: &mut Fields) -> String {
    opcode_text(op, decode_flags(op, fields.or_zero()))
}

/// A lane or an element that is stored as its bits.
fn scalar(ty: Type, bits: u128) -> Result<String> {
    match ty {
        Type::Int(width) => Ok(IntConst::new(width, bits).to_string()),
        Type::Float(kind) => {
            Ok(constant_text(&Constant::Float(kind, bits & u128::MAX >> (128 - kind.bits()))))
        }
        _ => damaged("a number has a type that is no number's"),
    }
}

fn splat(ty: Type, lane: String) -> String {
    if ty.is_vector() { format!("splat ({} {lane})", ty.scalar()) } else { lane }
}

fn aggregate(ty: Type, members: String) -> String {
    match ty {
        Type::Struct(shape) if shape.packed => format!("<{{ {members} }}>"),
        Type::Struct(_) => format!("{{ {members} }}"),
        Type::Vector(_) => format!("<{members}>"),
        _ => format!("[{members}]"),
    }
}

impl<'a> Disassembler<'a> {
    pub(super) fn read_constants(&mut self, parent: &'a Block) -> Result<()> {
        let mut ty = Type::I32;
        for record in parent.records_in(block::CONSTANTS) {
            match record.code {
                SET_TYPE => ty = *entry(&self.types, Fields::of(record).next()?, "type")?,
                _ => self.values.push(Value::Constant(ty, record)),
            }
        }
        Ok(())
    }

    /// A value that has been defined.
    pub(super) fn value(&mut self, number: u64) -> Result<Operand> {
        self.nested_value(number, 0)
    }

    fn nested_value(&mut self, number: u64, depth: usize) -> Result<Operand> {
        let operand = match entry(&self.values, number, "value")?.clone() {
            Value::Written(operand) => operand,
            Value::Constant(..) if depth > limits::NESTING => {
                return Err(BitcodeError::new(format_args!(
                    "constants nest more than {} deep",
                    limits::NESTING
                )));
            }
            Value::Constant(ty, record) => {
                let operand = Operand { ty, text: self.constant(ty, record, depth + 1)?.into() };
                self.values[number as usize] = Value::Written(operand.clone());
                operand
            }
        };
        self.mention(operand.ty)?;
        self.spend(operand.text.len()).map(|()| operand)
    }

    fn parts(&mut self, numbers: impl IntoIterator<Item = u64>, depth: usize) -> Result<Vec<Operand>> {
        numbers.into_iter().map(|number| self.nested_value(number, depth)).collect()
    }

    fn constant(&mut self, ty: Type, record: &Record, depth: usize) -> Result<String> {
        let mut fields = Fields::of(record);
        Ok(match (record.code, ty.scalar()) {
            (ZERO, _) => constant_text(&Constant::zero(ty)),
            (UNDEF, _) => "undef".to_owned(),
            (POISON, _) => "poison".to_owned(),
            (INTEGER, Type::Int(width)) => {
                splat(ty, IntConst::signed(width, decode_signed(fields.next()?).into()).to_string())
            }
            (WIDE_INTEGER, Type::Int(width)) => {
                splat(ty, fields.wide_integer(width.into(), fields.len() as u64)?.to_string())
            }
            (FLOAT, Type::Float(kind)) => {
                let (first, second) = (u128::from(fields.next()?), u128::from(fields.or_zero()));
                let bits = if kind == FloatKind::X86Fp80 {
                    first << 16 | second & 0xffff
                } else {
                    second << 64 | first
                };
                splat(ty, scalar(ty.scalar(), bits)?)
            }
            (AGGREGATE, _) => aggregate(ty, joined(self.parts(fields.rest().iter().copied(), depth)?)),
            (BYTES | C_STRING, _) if !ty.is_vector() => {
                let bytes = fields
                    .rest()
                    .iter()
                    .map(|&byte| byte as u8)
                    .chain((record.code == C_STRING).then_some(0));
                format!("c{}", Quoted(bytes.collect::<Vec<_>>()))
            }
            (DATA, _) => {
                let element = ty.member(0).unwrap_or(Type::Void);
                let members = fields
                    .rest()
                    .iter()
                    .map(|&bits| Ok(format!("{element} {}", scalar(element, bits.into())?)));
                aggregate(ty, joined(members.collect::<Result<Vec<_>>>()?))
            }
            (BLOCK_ADDRESS, _) => {
                let (_, function, block) = (fields.next()?, fields.next()?, fields.next()?);
                let Some(label) = self.local_names.get(&function).map(|names| names.block(block)) else {
                    return damaged("a block's address is that of no defined function");
                };
                format!(
                    "blockaddress({}, %{})",
                    self.nested_value(function, depth)?.text,
                    self.repeat(label)?
                )
            }
            (DSO_LOCAL_EQUIVALENT | NO_CFI, _) => {
                let keyword = if record.code == NO_CFI { "no_cfi" } else { "dso_local_equivalent" };
                format!("{keyword} {}", self.nested_value(fields.take(2)?[1], depth)?.text)
            }
            (ASM, _) => {
                let options: String =
                    words_of_bits(&ASM_OPTIONS, fields.take(2)?[1]).map(Some).map(word).collect();
                format!(
                    "asm{options} {}, {}",
                    quoted(&fields.counted_name()?),
                    quoted(&fields.counted_name()?)
                )
            }
            (PTRAUTH | PTRAUTH_WITH_SYMBOL, _) => {
                let mut parts = self.parts(fields.rest().iter().copied(), depth)?;
                // The last three are optional, and older versions lack the very last.
                while parts.len() > 2 && parts.last().is_some_and(|last| matches!(&*last.text, "0" | "null"))
                {
                    parts.pop();
                }
                format!("ptrauth ({})", joined(parts))
            }
            (PLAIN_GEP | INBOUNDS_GEP | GEP | GEP_WITH_RANGE | GEP_WITH_RANGE_INDEX, _) => {
                self.address(record.code, fields, depth)?
            }
            (code, _) => self.expression(ty, code, fields, depth)?,
        })
    }

    fn address(&mut self, code: u64, mut fields: Fields, depth: usize) -> Result<String> {
        let element = self.ty(fields.next()?)?;
        let op = Op::Gep(element);
        let mut marked = None;
        let flags = match code {
            PLAIN_GEP => Flags::NONE,
            INBOUNDS_GEP => Flags::INBOUNDS,
            GEP_WITH_RANGE_INDEX => {
                let packed = fields.next()?;
                marked = Some((packed >> 1) + 1);
                decode_flags(&op, packed & 1)
            }
            _ => decode_flags(&op, fields.next()?),
        };
        let range = (code == GEP_WITH_RANGE)
            .then(|| fields.next().and_then(|width| fields.range(width)))
            .transpose()?;
        let range = word(range.map(|(start, end)| format!("inrange({start}, {end})")));
        let operands = self.parts(fields.rest().iter().copied().skip(1).step_by(2), depth)?;
        let operands = operands.iter().zip(0..).map(|(operand, index)| {
            format!("{}{operand}", if marked == Some(index) { "inrange " } else { "" })
        });
        Ok(format!("{}{range} ({element}, {})", opcode_text(&op, flags), joined(operands)))
    }

    fn expression(&mut self, ty: Type, code: u64, mut fields: Fields, depth: usize) -> Result<String> {
        // Which fields are values. The others are types, which the values know themselves, and opcodes.
        let (count, places): (u64, &[usize]) = match code {
            BINARY | COMPARE => (3, &[1, 2]),
            NEGATE => (2, &[1]),
            CAST => (3, &[2]),
            SELECT | SHUFFLE => (3, &[0, 1, 2]),
            EXTRACT_ELEMENT => (4, &[1, 3]),
            INSERT_ELEMENT => (4, &[0, 1, 3]),
            RESIZING_SHUFFLE => (4, &[1, 2, 3]),
            _ => return unknown("a constant", code),
        };
        let own = fields.take(count)?;
        let operands = joined(self.parts(places.iter().map(|&place| own[place]), depth)?);
        let opcode = match code {
            BINARY => flagged(&binary_operation(own[0], ty)?, &mut fields),
            COMPARE => opcode_text(&comparison(fields.next()?)?, Flags::NONE),
            CAST => return Ok(format!("{} ({operands} to {})", cast(own[0])?.keyword(), self.mention(ty)?)),
            NEGATE => "fneg".to_owned(),
            SELECT => "select".to_owned(),
            EXTRACT_ELEMENT => "extractelement".to_owned(),
            INSERT_ELEMENT => "insertelement".to_owned(),
            _ => "shufflevector".to_owned(),
        };
        Ok(format!("{opcode} ({operands})"))
    }
}
