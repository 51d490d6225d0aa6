use super::{Result, Writer, characters};
use crate::bitcode::BitcodeError;
use crate::bitcode::codes::constant::*;
use crate::bitcode::codes::{
    ASM_OPTIONS, CASTS, FIRST_INT_PREDICATE, FLOAT_OPERATIONS, INT_OPERATIONS, bits_of_words, block,
    encode_flags, encode_signed,
};
use crate::bitcode::stream::Block;
use crate::{ConstExpr, Constant, Flags, FloatKind, GlobalId, IntConst, Op, Type};

/// The words of an integer, of which only a narrow one's is sign-extended.
pub(super) fn words(int: &IntConst) -> Vec<u64> {
    match int.to_i64().filter(|_| int.width() <= 64) {
        Some(value) => vec![encode_signed(value)],
        None => int.words().iter().map(|&word| encode_signed(word as i64)).collect(),
    }
}

/// The width, and then both bounds.
pub(super) fn range(low: &IntConst, high: &IntConst) -> Vec<u64> {
    let width = u64::from(low.width());
    let count = low.words().len() as u64;
    [width]
        .into_iter()
        .chain((width > 64).then_some(count << 32 | count))
        .chain(words(low))
        .chain(words(high))
        .collect()
}

/// The number of a binary operation, cast or comparison.
pub(super) fn opcode(op: &Op) -> u64 {
    match *op {
        Op::Binary(op) => if op.is_float() { FLOAT_OPERATIONS } else { INT_OPERATIONS }.code(op),
        Op::Cast(op) => CASTS.code(op),
        Op::ICmp(predicate) => FIRST_INT_PREDICATE + predicate as u64,
        Op::FCmp(predicate) => predicate as u64,
        _ => 0,
    }
}

/// The field of flags, which is left out if there are none.
pub(super) fn optional_flags(op: &Op, flags: Flags) -> Option<u64> {
    (!flags.is_empty()).then(|| encode_flags(op, flags))
}

/// An `i8`, `i16`, `i32`, `i64` or narrow float as an element of packed data.
fn packed(member: &Constant) -> Option<u64> {
    match member {
        Constant::Int(int) if matches!(int.width(), 8 | 16 | 32 | 64) => int.to_u64(),
        Constant::Float(kind, bits) if kind.bits() <= 64 => Some(*bits as u64),
        _ => None,
    }
}

fn packed_members(constant: &Constant) -> Option<Vec<u64>> {
    match constant {
        Constant::Aggregate(Type::Array(_) | Type::Vector(_), members) => {
            members.iter().map(packed).collect()
        }
        _ => None,
    }
}

/// Whether it is an array or vector that LLVM holds as plain bytes.
pub(crate) fn is_packed_data(constant: &Constant) -> bool {
    matches!(constant.ty(), Type::Array(_) | Type::Vector(_))
        && constant.parts().iter().all(|member| packed(member).is_some())
}

impl Writer<'_> {
    fn first_constant(&self) -> u64 {
        self.globals.count() + self.undeclared.len() as u64
    }

    pub(super) fn first_local(&self) -> u64 {
        self.first_constant() + self.constants.count()
    }

    /// The value number of a constant.
    pub(super) fn constant(&mut self, constant: &Constant) -> u64 {
        let stand_in = match constant {
            // Only metadata may still mention a global that was removed.
            Constant::Global(id, _) => match self.globals.get(id) {
                Some(number) => return number,
                None => Constant::Poison(constant.ty()),
            },
            Constant::BlockAddress(function, block) if self.block_number(*function, *block).is_none() => {
                Constant::expr(
                    Op::Cast(crate::CastOp::IntToPtr),
                    Type::PTR,
                    Flags::NONE,
                    vec![Constant::int(Type::I32, 1)],
                )
            }
            _ => return self.first_constant() + self.constants.number(constant.clone()),
        };
        self.constant(&stand_in)
    }

    fn block_number(&self, function: GlobalId, block: crate::Block) -> Option<u64> {
        Some(self.module.get(function)?.body()?.blocks().position(|own| own == block)? as u64)
    }

    /// The type and the value number.
    pub(super) fn typed_constant(&mut self, constant: &Constant) -> [u64; 2] {
        [self.ty(constant.ty()), self.constant(constant)]
    }

    pub(super) fn constant_table(&mut self) -> Result<Block> {
        let mut table = Block::new(block::CONSTANTS);
        let mut ty = None;
        let mut index = 0;
        // Encoding a constant numbers its parts, so the list grows as it is walked.
        while let Some(constant) = self.constants.in_order.get(index).cloned() {
            if ty.replace(constant.ty()) != Some(constant.ty()) {
                table.add(SET_TYPE, [self.ty(constant.ty())]);
            }
            let (code, fields) = self.constant_record(&constant)?;
            table.add(code, fields);
            index += 1;
        }
        Ok(table)
    }

    fn constant_record(&mut self, constant: &Constant) -> Result<(u64, Vec<u64>)> {
        if let Some(members) = packed_members(constant) {
            return Ok((DATA, members));
        }
        let function =
            |this: &mut Self, id: &GlobalId| this.typed_constant(&this.module.address_of(*id)).to_vec();
        Ok(match constant {
            Constant::Zero(_) => (ZERO, Vec::new()),
            Constant::Undef(_) => (UNDEF, Vec::new()),
            Constant::Poison(_) => (POISON, Vec::new()),
            Constant::Int(int) => (if int.width() <= 64 { INTEGER } else { WIDE_INTEGER }, words(int)),
            Constant::Float(FloatKind::X86Fp80, bits) => {
                (FLOAT, vec![(bits >> 16) as u64, *bits as u64 & 0xffff])
            }
            Constant::Float(kind, bits) if kind.bits() > 64 => {
                (FLOAT, vec![*bits as u64, (bits >> 64) as u64])
            }
            Constant::Float(_, bits) => (FLOAT, vec![*bits as u64]),
            Constant::Bytes(bytes) => (BYTES, bytes.iter().map(|&byte| byte.into()).collect()),
            Constant::Aggregate(_, members) => {
                (AGGREGATE, members.iter().map(|member| self.constant(member)).collect())
            }
            Constant::ScalableSplat(_, lane) if matches!(**lane, Constant::Int(_) | Constant::Float(..)) => {
                self.constant_record(lane)?
            }
            Constant::Expr(expr) => self.expression(expr)?,
            Constant::BlockAddress(id, block) => (
                BLOCK_ADDRESS,
                function(self, id).into_iter().chain(self.block_number(*id, *block)).collect(),
            ),
            Constant::DsoLocalEquivalent(id) => (DSO_LOCAL_EQUIVALENT, function(self, id)),
            Constant::NoCfi(id) => (NO_CFI, function(self, id)),
            Constant::PtrAuth(parts) => {
                let omitted = [Type::PTR, Type::I32, Type::I64, Type::PTR]
                    .into_iter()
                    .skip(parts.len())
                    .map(Constant::zero);
                let fields = parts.iter().cloned().chain(omitted).map(|part| self.constant(&part)).collect();
                (if parts.len() > 4 { PTRAUTH_WITH_SYMBOL } else { PTRAUTH }, fields)
            }
            Constant::Asm(_) | Constant::Metadata(_) | Constant::Global(..) | Constant::ScalableSplat(..) => {
                return Err(self.unwritable(constant));
            }
        })
    }

    fn unwritable(&self, constant: &Constant) -> BitcodeError {
        BitcodeError::new(format_args!(
            "`{}` can't be written as bitcode",
            self.module.display_constant(constant)
        ))
    }

    /// Inline assembly has the type of the call that it is in, so it is a constant of that call's function.
    pub(super) fn asm_record(&mut self, asm: &crate::InlineAsm, signature: Type) -> Vec<u64> {
        let options = bits_of_words(&ASM_OPTIONS, asm.options.iter().map(|option| option.as_str()));
        let counted = [&asm.text, &asm.constraints]
            .map(characters)
            .map(|text| [vec![text.len() as u64], text].concat());
        [vec![self.ty(signature), options], counted.concat()].concat()
    }

    fn expression(&mut self, expr: &ConstExpr) -> Result<(u64, Vec<u64>)> {
        let typed: Vec<_> = expr.operands.iter().map(|operand| self.typed_constant(operand)).collect();
        let op = &expr.op;
        let all_typed = typed.concat();
        Ok(match (op, &typed[..]) {
            (Op::Binary(_), &[[_, a], [_, b]]) => {
                (BINARY, [opcode(op), a, b].into_iter().chain(optional_flags(op, expr.flags)).collect())
            }
            (Op::Cast(_), &[[ty, value]]) => (CAST, vec![opcode(op), ty, value]),
            (Op::FNeg, &[[_, value]]) => (NEGATE, vec![0, value]),
            (Op::ICmp(_) | Op::FCmp(_), &[[ty, a], [_, b]]) => (COMPARE, vec![ty, a, b, opcode(op)]),
            (Op::Select, &[[_, condition], [_, a], [_, b]]) => (SELECT, vec![condition, a, b]),
            (Op::ExtractElement, _) => (EXTRACT_ELEMENT, all_typed),
            (Op::InsertElement, &[[_, vector], [_, lane], [ty, index]]) => {
                (INSERT_ELEMENT, vec![vector, lane, ty, index])
            }
            (Op::ShuffleVector(mask), &[[ty, a], [_, b]]) => {
                (RESIZING_SHUFFLE, vec![ty, a, b, self.constant(&Constant::shuffle_mask(expr.ty, mask))])
            }
            (Op::Gep(element), _) => {
                let flags = encode_flags(op, expr.flags);
                let (code, options) =
                    match (expr.in_range, expr.in_range_operand, expr.flags.without_implied()) {
                        (Some((start, end)), ..) => {
                            let Type::Ptr(space) = expr.ty.scalar() else {
                                unreachable!("an address is a pointer")
                            };
                            let bound = |offset: i64| {
                                IntConst::signed(self.module.layout.index_bits(space), offset.into())
                            };
                            (GEP_WITH_RANGE, [vec![flags], range(&bound(start), &bound(end))].concat())
                        }
                        (_, Some(operand), _) => (
                            GEP_WITH_RANGE_INDEX,
                            vec![u64::from(operand.saturating_sub(1)) << 1 | flags & 1],
                        ),
                        (.., Flags::NONE) => (PLAIN_GEP, Vec::new()),
                        (.., Flags::INBOUNDS) => (INBOUNDS_GEP, Vec::new()),
                        _ => (GEP, vec![flags]),
                    };
                (code, [vec![self.ty(*element)], options, all_typed].concat())
            }
            _ => return Err(self.unwritable(&Constant::Expr(expr.clone().into()))),
        })
    }
}
