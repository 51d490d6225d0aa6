//! Decodes calls, invokes and empty inline assembly.

use std::borrow::Cow;

use irhound_ir::{
    Attr, AttrList, Block, Body, Constant, Effects, Function, InlineAsm, Inst, InstData, Op, Type,
};

use super::{Call, Callee, Contract, Decoder, EmptyAssembly, Handler, Passing, Promises, has_alias_metadata};
use crate::loaded::Mode;
use crate::memory::Access;
use crate::stop::{Result, unsupported};

/// The assembly that an instruction calls, if it has no text.
pub(super) fn empty_assembly<'b>(body: &'b Body, data: &InstData) -> Option<&'b InlineAsm> {
    match body.as_constant(data.callee().filter(|_| data.op == Op::Call)?)? {
        Constant::Asm(assembly) if assembly.text.trim().is_empty() => Some(assembly),
        _ => None,
    }
}

/// The bundles whose operands mean nothing to a callee.
pub(crate) const UNSEEN_BUNDLES: [&str; 4] = ["kcfi", "ptrauth", "cfguardtarget", "gc-live"];

/// A call's attributes, and after those of its arguments, what holds of the bundles' operands that its callee is shown.
fn attributes_with_bundles<'d>(body: &Body, data: &'d InstData) -> Cow<'d, AttrList> {
    let mut attrs = Cow::Borrowed(&data.site().attrs);
    let shown = data.bundles().filter(|(tag, _)| !UNSEEN_BUNDLES.contains(&tag.as_str()));
    let operands = shown.flat_map(|(tag, values)| values.iter().map(move |&value| (tag, value)));
    for (index, (tag, value)) in (data.args().len()..).zip(operands) {
        if tag == "deopt" && body.ty(value).is_ptr() {
            let own = attrs.to_mut().param_mut(index);
            own.insert(Attr::ReadOnly);
            own.insert(Attr::NoCapture);
        }
    }
    attrs
}

impl Decoder<'_, '_> {
    pub(super) fn call(&mut self, inst: Inst, promises: Promises) -> Result<Call> {
        let module = self.constants.program.module;
        let data = &self.body[inst];
        let mut contract = Contract::of_call(&module.layout, &attributes_with_bundles(self.body, data));
        contract.result.extend(promises);
        if self.mode != Mode::Plain && has_alias_metadata(data) {
            contract.rules.watched = Access::all();
        }
        let is_direct = |function| fits(self.body, inst, function) && agrees_on_abi(data, function);
        let direct = self.body.direct_callee(inst).filter(|&id| {
            module[id].linkage != irhound_ir::Linkage::ExternWeak
                && module[id].as_function().is_some_and(is_direct)
        });
        let is_number = |&operand| self.body.ty(operand).primitive_bits().is_some();
        let only_computes = matches!(data.op, Op::Intrinsic(it) if it.effects() == Effects::Pure)
            && data.ty != Type::Void
            && !data.operands.is_empty()
            && data.operands.iter().all(is_number)
            && data.metadata.is_empty()
            && data.site().bundles.is_empty()
            && data.site().attrs.sets().all(|set| set.is_empty());
        let moves_data =
            |name: &str| ["mem", "masked.", "va_", "load."].iter().any(|it| name.starts_with(it));
        let is_restricted = matches!(data.op, Op::Intrinsic(it) if moves_data(it.keyword()) || it.effects() == Effects::Traps)
            && !data.site().attrs.sets().all(|set| set.is_empty());
        let handler = if data.op == Op::Invoke {
            Some(self.handler(self.body.block_of(inst), data.blocks[1])?)
        } else {
            None
        };
        let is_indirect = data.callee().is_some_and(|callee| !callee.is_const());
        let foreign = is_indirect.then(|| Box::new(Callee::foreign(self.constants, data.ty)));
        Ok(Call { contract, direct, foreign, only_computes, is_restricted, handler })
    }

    fn handler(&mut self, from: Block, to: Block) -> Result<Handler> {
        let body = self.body;
        let edge = self.edge(from, to)?;
        let pad = body
            .insts(to)
            .map(|inst| &body[inst])
            .find(|data| data.op != Op::Phi)
            .expect("a block has a terminator");
        let Op::LandingPad(details) = &pad.op else {
            return Ok(Handler { edge, clauses: None, is_cleanup: false });
        };
        let clauses = details
            .clauses
            .iter()
            .zip(&pad.operands)
            .map(|(&clause, &operand)| Ok((clause, self.place(operand)?)));
        Ok(Handler { edge, clauses: Some(clauses.collect::<Result<_>>()?), is_cleanup: details.cleanup })
    }

    pub(super) fn assembly(
        &self,
        data: &InstData,
        assembly: &InlineAsm,
        promises: Promises,
    ) -> Result<EmptyAssembly> {
        let shapes = self.constants.program.shapes;
        let constraints: Vec<&str> =
            assembly.constraints.split(',').filter(|it| !it.is_empty() && !it.starts_with('~')).collect();
        let is_in_register = |constraint: &str| constraint.starts_with('=') && !constraint.contains('*');
        let inputs = || constraints.iter().filter(|constraint| !is_in_register(constraint));
        let mut outputs = Vec::new();
        for (number, _) in constraints.iter().enumerate().filter(|(_, constraint)| is_in_register(constraint))
        {
            let ty = data.ty.member_at(&[outputs.len() as u32]).unwrap_or(data.ty);
            let tied = inputs().position(|constraint| constraint.parse() == Ok(number));
            if tied.is_some_and(|index| data.args().get(index).map(|&it| self.body.ty(it)) != Some(ty)) {
                return unsupported("inline assembly that ties values of two types");
            }
            outputs.push((ty, tied));
        }
        if outputs.iter().map(|(ty, _)| shapes.cells(*ty)).sum::<std::result::Result<u32, _>>()?
            != shapes.cells(data.ty)?
        {
            return unsupported("inline assembly whose constraints don't give its result");
        }
        let mut contract = Contract::new(shapes.layout, &data.site().attrs);
        contract.result.extend(promises);
        Ok(EmptyAssembly {
            outputs,
            is_barrier: contract.rules.effects == crate::memory::Effects::ANY,
            contract,
        })
    }
}

/// Whether a call has the type and the convention of `function`.
pub(crate) fn fits(body: &Body, call: Inst, function: &Function) -> bool {
    let data = &body[call];
    let signature = &function.signature;
    let fixed = data.site().variadic_after.map_or(data.args().len(), |count| count as usize);
    data.ty == signature.ret
        && data.site().variadic_after.is_some() == signature.variadic
        && data.args()[..fixed].iter().map(|&argument| body.ty(argument)).eq(signature.params.iter().copied())
        && (data.site().conv == function.conv || function.body.is_none())
}

/// Whether a call of a defined function repeats its ABI attributes. If not, the LangRef says that
/// the behaviour "may be undefined", and in machine code it is.
pub(crate) fn agrees_on_abi(call: &InstData, function: &Function) -> bool {
    let abi = Passing::of;
    let stated = &call.site().attrs;
    let own = &function.attrs;
    let mut parameters = 0..function.signature.params.len();
    function.body.is_none()
        || abi(&stated.ret) == abi(&own.ret)
            && parameters.all(|index| abi(stated.param(index)) == abi(own.param(index)))
}
