//! Constants as operands. Undef and poison become zero.

use irhound_ir::Constant;

use super::value::{Int, Val};
use super::{Lowered, Lowerer, unsupported};
use crate::apint::ApInt;
use crate::apint::Signedness::Unsigned;
use crate::codegen::lir::Op;

impl Lowerer<'_> {
    pub fn lower_constant(&mut self, constant: &Constant) -> Lowered<Val> {
        let ty = constant.ty();
        self.check_type(ty)?;
        Ok(match constant {
            Constant::Int(int) => self.int_constant(&int.into()).into(),
            Constant::Float(kind, bits) => match Self::float_ty(ty) {
                Some(float) => Val::Float(self.imm(float, *bits as u64)),
                None => self.int_constant(&ApInt::new(kind.bits(), *bits)).into(),
            },
            Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
                let word = self.target.word;
                let address = Int::single(word.bits(), self.pure(Op::Symbol((*id).into()), word, &[]));
                self.resize(&address, self.bits_of(ty), Unsigned).into()
            }
            Constant::BlockAddress(_, block) => self.int_from(self.bits_of(ty), block_token(*block)).into(),
            Constant::Expr(expr) => {
                let args =
                    expr.operands.iter().map(|operand| Ok((self.lower_constant(operand)?, operand.ty())));
                let args = args.collect::<Lowered<Vec<_>>>()?;
                self.operation(&expr.op, ty, &args)?
            }
            Constant::Asm(_) => return unsupported("inline assembly"),
            Constant::PtrAuth(_) => return unsupported("ptrauth"),
            _ if ty.is_vector() || ty.is_aggregate() => {
                constant.members().map(|member| self.lower_constant(&member)).collect::<Lowered<_>>()?
            }
            _ => {
                let zero = self.int_from(self.bits_of(ty), 0);
                self.with_bits(&zero, ty)
            }
        })
    }
}

/// What stands for a `blockaddress`. Only `indirectbr` and a test for null may look at one, so a number will do.
pub fn block_token(block: irhound_ir::Block) -> u32 {
    block.as_u32() + 1
}
