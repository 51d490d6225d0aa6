use std::fmt::{self, Write};

use super::Printer;
use super::locals::Locals;
use super::types::{Identifier, Quoted, commas};
use crate::{ConstExpr, Constant, Flags, FloatKind, GlobalId, Op, Type, float_text};

impl Printer<'_> {
    pub(super) fn global_name(&mut self, id: GlobalId) -> fmt::Result {
        match (self.module.get(id), self.unnamed_globals.get(&id).copied()) {
            (_, Some(number)) => write!(self, "@{number}"),
            (Some(global), _) => write!(self, "@{}", Identifier(&global.name)),
            (None, _) => self.write_str("poison"),
        }
    }

    /// Each flag after a space.
    pub(super) fn flags(&mut self, flags: Flags) -> fmt::Result {
        if flags.is_empty() {
            return Ok(());
        }
        flags.keywords().try_for_each(|word| write!(self, " {word}"))
    }

    pub(super) fn typed_constant(&mut self, constant: &Constant) -> fmt::Result {
        self.ty(constant.ty())?;
        self.write_char(' ')?;
        self.constant(constant)
    }

    fn constant_list(&mut self, open: &str, members: &[Constant], close: &str) -> fmt::Result {
        self.write_str(open)?;
        commas(self, members, Printer::typed_constant)?;
        self.write_str(close)
    }

    pub(super) fn constant(&mut self, constant: &Constant) -> fmt::Result {
        match constant {
            Constant::Int(int) => write!(self, "{int}"),
            Constant::Float(kind, bits) => self.float(*kind, *bits),
            Constant::Zero(Type::Ptr(_)) => self.write_str("null"),
            Constant::Zero(Type::Token) => self.write_str("none"),
            Constant::Zero(_) => self.write_str("zeroinitializer"),
            Constant::Undef(_) => self.write_str("undef"),
            Constant::Poison(_) => self.write_str("poison"),
            Constant::Global(id, _) => self.global_name(*id),
            Constant::Aggregate(ty, members) => match ty {
                Type::Struct(shape) if shape.packed => self.constant_list("<{ ", members, " }>"),
                Type::Struct(_) => self.constant_list("{ ", members, " }"),
                Type::Vector(_) => self.constant_list("<", members, ">"),
                _ => self.constant_list("[", members, "]"),
            },
            Constant::Bytes(bytes) => write!(self, "c{}", Quoted(bytes)),
            Constant::ScalableSplat(..) => self.constant_list("splat (", constant.parts(), ")"),
            Constant::PtrAuth(parts) => self.constant_list("ptrauth (", parts, ")"),
            Constant::Expr(expr) => self.expression(expr),
            Constant::BlockAddress(function, block) => {
                let body = self.module.get(*function).and_then(|global| global.body());
                let Some(body) = body.filter(|body| body.has_block(*block)) else {
                    // What LLVM leaves when it deletes such a block.
                    return self.write_str("inttoptr (i32 1 to ptr)");
                };
                self.write_str("blockaddress(")?;
                self.global_name(*function)?;
                write!(self, ", %{})", Locals::new(body).block(*block))
            }
            Constant::DsoLocalEquivalent(id) => {
                self.write_str("dso_local_equivalent ")?;
                self.global_name(*id)
            }
            Constant::NoCfi(id) => {
                self.write_str("no_cfi ")?;
                self.global_name(*id)
            }
            Constant::Asm(asm) => {
                self.write_str("asm")?;
                asm.options.iter().try_for_each(|option| write!(self, " {option}"))?;
                write!(self, " {}, {}", Quoted(asm.text.to_bytes()), Quoted(asm.constraints.to_bytes()))
            }
            Constant::Metadata(metadata) => self.metadata(metadata),
        }
    }

    fn float(&mut self, kind: FloatKind, bits: u128) -> fmt::Result {
        let (high, low) = ((bits >> 64) as u64, bits as u64);
        let double = match kind {
            FloatKind::Half => return write!(self, "0xH{bits:04X}"),
            FloatKind::BFloat => return write!(self, "0xR{bits:04X}"),
            FloatKind::X86Fp80 => return write!(self, "0xK{bits:020X}"),
            FloatKind::Fp128 => return write!(self, "0xL{low:016X}{high:016X}"),
            FloatKind::PpcFp128 => return write!(self, "0xM{low:016X}{high:016X}"),
            FloatKind::Float => float_text::widen(kind, low),
            FloatKind::Double => low,
        };
        let decimal = format!("{:.6e}", f64::from_bits(double));
        match decimal.split_once('e').filter(|_| decimal.parse().map(f64::to_bits) == Ok(double)) {
            Some((digits, exponent)) => write!(self, "{digits}e{:+03}", exponent.parse().unwrap_or(0)),
            None => write!(self, "0x{double:016X}"),
        }
    }

    fn expression(&mut self, expr: &ConstExpr) -> fmt::Result {
        self.opcode(&expr.op, expr.flags)?;
        if let Some((start, end)) = expr.in_range {
            write!(self, " inrange({start}, {end})")?;
        }
        self.write_str(" (")?;
        if let Op::Gep(element) = expr.op {
            self.ty(element)?;
            self.write_str(", ")?;
        }
        commas(self, expr.operands.iter().zip(0..), |out, (operand, index)| {
            if expr.in_range_operand == Some(index) {
                out.write_str("inrange ")?;
            }
            out.typed_constant(operand)
        })?;
        self.after_operands(&expr.op, expr.ty)?;
        self.write_char(')')
    }

    /// The opcode with its flags and predicate.
    pub(super) fn opcode(&mut self, op: &Op, flags: Flags) -> fmt::Result {
        self.write_str(op.keyword())?;
        self.flags(flags)?;
        match op {
            Op::ICmp(predicate) => write!(self, " {predicate}"),
            Op::FCmp(predicate) => write!(self, " {predicate}"),
            _ => Ok(()),
        }
    }

    /// The parts of an operation that are written after its operands.
    pub(super) fn after_operands(&mut self, op: &Op, ty: Type) -> fmt::Result {
        match op {
            Op::Cast(_) => {
                self.write_str(" to ")?;
                self.ty(ty)
            }
            Op::ExtractValue(path) | Op::InsertValue(path) => {
                path.iter().try_for_each(|i| write!(self, ", {i}"))
            }
            Op::ShuffleVector(mask) => {
                self.write_str(", ")?;
                self.typed_constant(&Constant::shuffle_mask(ty, mask))
            }
            _ => Ok(()),
        }
    }
}
