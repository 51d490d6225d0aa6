//! Refuses the calling conventions that the back ends don't follow.
//!
//! All conventions are compiled as C's. For the others that is only right if nothing outside the module can
//! be on either side of the call.

use irhound_ir::{Attr, AttrList, AttrSet, Attribute, CallingConv, GlobalId, Inst, Module, TypeAttr};

use super::{Lowered, Lowerer, unsupported};
use crate::codegen::abi::FloatPassing;

pub const TAIL: CallingConv = CallingConv(18);
pub const SWIFT_TAIL: CallingConv = CallingConv(20);

/// The starts of the string attributes that change how a function is entered or left.
const SPECIAL_ENTRIES: [&str; 6] =
    ["interrupt", "cmse_nonsecure_", "aarch64_pstate_sm_", "aarch64_in", "aarch64_out_", "aarch64_new_"];

/// A parameter that has a register or a place of its own.
fn special_parameter(attrs: &AttrSet) -> Option<String> {
    let flag = [Attr::Nest, Attr::SwiftSelf, Attr::SwiftAsync].into_iter().find(|&flag| attrs.has(flag));
    let place =
        [TypeAttr::InAlloca, TypeAttr::Preallocated].into_iter().find(|&it| attrs.typed(it).is_some());
    flag.map(|flag| flag.to_string()).or(place.map(|place| place.to_string()))
}

fn refuse_special_entry(attrs: &AttrSet) -> Lowered<()> {
    for attribute in attrs.iter() {
        if let Attribute::String(key, _) = attribute
            && SPECIAL_ENTRIES.iter().any(|start| key.starts_with(start))
        {
            return unsupported(format!("the attribute \"{key}\""));
        }
    }
    Ok(())
}

/// Whether the module does nothing with a function but call it.
fn is_only_called(module: &Module, function: GlobalId) -> bool {
    let mut is_mentioned = false;
    let mut note = |id| is_mentioned |= id == function;
    for constant in module.globals().flat_map(|(_, global)| global.constants()) {
        constant.for_each_global(&mut note);
    }
    for (_, body) in module.bodies() {
        for inst in body.all_insts() {
            let operands = &body[inst].operands[usize::from(body.direct_callee(inst).is_some())..];
            for constant in operands.iter().filter_map(|&operand| body.as_constant(operand)) {
                constant.for_each_global(&mut note);
            }
        }
    }
    !is_mentioned
}

impl Lowerer<'_> {
    /// What makes an interface differ from the one that would be compiled for it.
    fn foreign_part(&self, conv: CallingConv, attrs: &AttrList) -> Option<String> {
        let is_arm = self.target.base_passing == FloatPassing::Soft;
        let is_followed = match conv {
            CallingConv::C | CallingConv::FAST | CallingConv::COLD | TAIL => true,
            CallingConv::ARM_AAPCS | CallingConv::ARM_AAPCS_VFP => is_arm,
            _ => false,
        };
        if !is_followed {
            return Some(format!("the calling convention {conv}"));
        }
        if attrs.function.string("use-soft-float") == Some("true") {
            return Some("the soft-float convention".to_owned());
        }
        attrs.params.iter().find_map(special_parameter).map(|name| format!("a {name} parameter"))
    }

    pub fn check_own_convention(&self, id: GlobalId) -> Lowered<()> {
        refuse_special_entry(&self.function.attrs.function)?;
        match self.foreign_part(self.function.conv, &self.function.attrs) {
            Some(part) if !(self.module[id].linkage.is_local() && is_only_called(self.module, id)) => {
                unsupported(format!("{part} in a function that other modules can call"))
            }
            _ => Ok(()),
        }
    }

    pub fn check_call_convention(&self, call: Inst) -> Lowered<()> {
        let site = self.body[call].site();
        let callee = self.body.direct_callee(call).map(|id| &self.module[id]);
        let declared = callee.and_then(|callee| callee.as_function());
        refuse_special_entry(&site.attrs.function)?;
        if let Some(declared) = declared {
            refuse_special_entry(&declared.attrs.function)?;
        }
        let stays_inside = declared.is_some() && callee.is_some_and(|callee| callee.linkage.is_local());
        let part = self.foreign_part(site.conv, &site.attrs);
        match part.or_else(|| self.foreign_part(site.conv, &declared?.attrs)) {
            Some(part) if !stays_inside => unsupported(format!("{part} in a call that may leave the module")),
            _ => Ok(()),
        }
    }
}
