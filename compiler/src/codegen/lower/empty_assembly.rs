//! Inline assembly without text, which programs use to keep the optimizer from knowing things.

use irhound_ir::{Constant, Inst, Type};

use super::value::{Val, member_types};
use super::{Lowered, Lowerer};

impl Lowerer<'_> {
    /// An output is the input that is tied to it. One without is whatever its register held.
    pub fn lower_empty_assembly(&mut self, call: Inst, constraints: &str) -> Lowered<Val> {
        if constraints.contains("~{memory}") {
            self.barrier();
        }
        let is_result = |constraint: &&str| constraint.starts_with('=') && !constraint.contains('*');
        let takes_argument = |constraint: &&str| !is_result(constraint) && !constraint.starts_with('~');
        let inputs: Vec<_> =
            constraints.split(',').filter(takes_argument).zip(self.operands(call)?).collect();
        let ty = self.body[call].ty;
        let types: Vec<Type> = if ty.is_aggregate() { member_types(ty).collect() } else { vec![ty] };
        let positions = constraints.split(',').enumerate().filter(|(_, constraint)| is_result(constraint));
        let mut results = Vec::new();
        for ((position, _), ty) in positions.zip(types) {
            results.push(match inputs.iter().find(|(constraint, _)| constraint.parse() == Ok(position)) {
                Some((_, (val, from))) => {
                    let bits = self.bits(val, *from);
                    let bits = self.resize(&bits, self.bits_of(ty), crate::apint::Signedness::Unsigned);
                    self.with_bits(&bits, ty)
                }
                None => self.lower_constant(&Constant::zero(ty))?,
            });
        }
        Ok(if ty.is_aggregate() {
            results.into_iter().collect()
        } else {
            results.pop().unwrap_or_else(Val::void)
        })
    }
}
