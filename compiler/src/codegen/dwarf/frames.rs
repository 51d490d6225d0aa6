//! The table of call frames.

use gimli::write::{
    CallFrameInstruction, CommonInformationEntry, DebugFrame, EhFrame, FrameDescriptionEntry, FrameTable,
    Result,
};
use gimli::{AArch64, Arm, Register, SectionId};

use super::{Contents, address, encoding};
use crate::codegen::image::Image;
use crate::codegen::machine::Rule;
use crate::codegen::target::Target;

/// On ARMv7 only debuggers read DWARF frames. Its C library has a format of its own.
pub fn section_id(target: Target) -> SectionId {
    if target == Target::AArch64 { SectionId::EhFrame } else { SectionId::DebugFrame }
}

/// `None` for an image without code.
pub fn section<I>(target: Target, image: &Image<I>) -> Result<Option<(SectionId, Contents)>> {
    let (stack_pointer, link) =
        if target == Target::AArch64 { (AArch64::SP, AArch64::X30) } else { (Arm::SP, Arm::LR) };
    let id = section_id(target);
    let mut table = FrameTable::default();
    let mut common = CommonInformationEntry::new(encoding(target, 1), 4, -4, link);
    common.add_instruction(CallFrameInstruction::Cfa(stack_pointer, 0));
    if id == SectionId::EhFrame {
        common.fde_address_encoding = gimli::DW_EH_PE_pcrel | gimli::DW_EH_PE_sdata4;
    }
    let common = table.add_cie(common);
    for (number, code) in image.functions() {
        let mut entry = FrameDescriptionEntry::new(address(number, 0), code.size);
        for &(offset, rule) in code.unwinding.iter() {
            entry.add_instruction(offset, instruction(rule));
        }
        table.add_fde(common, entry);
    }
    if table.fde_count() == 0 {
        return Ok(None);
    }
    let contents = if id == SectionId::EhFrame {
        let mut section = EhFrame(Contents::default());
        table.write_eh_frame(&mut section).map(|()| section.0)
    } else {
        let mut section = DebugFrame(Contents::default());
        table.write_debug_frame(&mut section).map(|()| section.0)
    };
    Ok(Some((id, contents?)))
}

fn instruction(rule: Rule) -> CallFrameInstruction {
    match rule {
        Rule::Base(reg, offset) => CallFrameInstruction::Cfa(Register(reg), offset),
        Rule::Offset(offset) => CallFrameInstruction::CfaOffset(offset),
        Rule::Saved(reg, offset) => CallFrameInstruction::Offset(Register(reg), offset),
        Rule::Restored(reg) => CallFrameInstruction::Restore(Register(reg)),
    }
}
