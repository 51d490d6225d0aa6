//! Where the functions of an object lie. Its unwind table says so even when it has no symbols.

use std::ops::Range;

use gimli::{BaseAddresses, CieOrFde, EhFrame, LittleEndian, UnwindSection};
use object::{Object, ObjectSection};

/// As offsets in the code that occupies these addresses. Between functions, a linker may have put any bytes.
pub(super) fn functions<'data>(
    elf: &impl Object<'data>,
    code: Range<u64>,
) -> gimli::Result<Vec<Range<usize>>> {
    let Some(section) = elf.section_by_name(".eh_frame") else { return Ok(Vec::new()) };
    let table = EhFrame::new(section.data().unwrap_or_default(), LittleEndian);
    let bases = BaseAddresses::default().set_eh_frame(section.address()).set_text(code.start);
    let mut entries = table.entries(&bases);
    let mut functions = Vec::new();
    while let Some(entry) = entries.next()? {
        let CieOrFde::Fde(partial) = entry else { continue };
        let function = partial.parse(EhFrame::cie_from_offset)?;
        let (start, end) = (function.initial_address(), function.end_address());
        if code.start <= start && start < end && end <= code.end {
            functions.push((start - code.start) as usize..(end - code.start) as usize);
        }
    }
    Ok(functions)
}
