//! The compile unit: the functions, and the calls that were inlined into them.
//!
//! A linked module gets one unit too, named after its first, because an assembler makes only one line table.

use std::ops::Range;

use gimli::write::{self, Address, AttributeValue, DwarfUnit, FileId, RangeList, UnitEntryId};
use gimli::{DwLang, constants as dw};
use irhound_ir::{MdId, Module};
use rustc_hash::FxHashMap;

use super::lines::{Place, Table, string};
use super::{Contents, Sections, address, encoding};
use crate::codegen::image::Image;
use crate::codegen::target::Target;
use crate::debug_info::{self, Fields};

/// The last version whose files an assembler numbers as gimli does.
const VERSION: u16 = 4;
/// Calls nested deeper count as part of the call around them.
const MAX_INLINING_DEPTH: usize = 128;

pub struct Unit {
    pub lines: Table,
    /// `.debug_line` is among them.
    pub sections: Sections,
}

/// A function, or one call of a function that was inlined.
struct Instance {
    subprogram: MdId,
    declared: Place,
    definition: usize,
    ranges: Vec<Range<u32>>,
    /// For a call, the index of the instance that made it, and where.
    caller: Option<(usize, Place)>,
}

impl Unit {
    /// `None` if no function has debug information.
    pub fn of<I>(target: Target, module: &Module, image: &Image<I>) -> write::Result<Option<Self>> {
        let described = image.functions().filter_map(|(definition, code)| {
            let subprogram = image.definitions[definition].subprogram?;
            let unit = module[subprogram].link("unit")?;
            (module[unit].text("emissionKind") != Some("NoDebug"))
                .then_some((definition, code, subprogram, unit))
        });
        let described: Vec<_> = described.collect();
        let Some(&(.., unit)) = described.first() else { return Ok(None) };
        let mut lines = Table::new(module, unit);
        let mut instances = Vec::new();
        for (definition, code, subprogram, _) in described {
            lines.add(module, definition, subprogram, &code.sources, code.size);
            let declared = lines.place(module, subprogram);
            let ranges = Vec::from_iter(Some(0..code.size));
            instances.push(Instance { subprogram, declared, definition, ranges, caller: None });
            add_inlined_calls(module, &mut lines, &mut instances, &code.sources, code.size);
        }

        let mut dwarf = DwarfUnit::new(encoding(target, VERSION));
        let (program, files) = lines.program(dwarf.unit.encoding());
        dwarf.unit.line_program = program;
        let mut writer = Writer { module, unit: &mut dwarf.unit, files, origins: FxHashMap::default() };
        writer.root(unit, &instances);
        writer.instances(&instances);
        let mut written = write::Sections::new(Contents::default());
        let mut sections = Vec::new();
        dwarf.write(&mut written)?;
        written.for_each_mut(|id, contents| {
            sections.extend((!contents.bytes.slice().is_empty()).then(|| (id, std::mem::take(contents))));
            write::Result::Ok(())
        })?;
        Ok(Some(Self { lines, sections }))
    }
}

/// Adds the calls within the last of `instances`, each after its caller.
fn add_inlined_calls(
    module: &Module,
    lines: &mut Table,
    instances: &mut Vec<Instance>,
    sources: &[(u32, Option<MdId>)],
    size: u32,
) {
    let function = instances.len() - 1;
    let mut known = FxHashMap::default();
    let definition = instances[function].definition;
    let ends = sources.iter().skip(1).map(|&(offset, _)| offset).chain([size]);
    for (&(start, location), end) in sources.iter().zip(ends) {
        let frames: Vec<_> =
            location.into_iter().flat_map(|it| debug_info::chain(module, it, "inlinedAt")).collect();
        let mut caller = function;
        for pair in frames.windows(2).rev().take(MAX_INLINING_DEPTH) {
            let (Some(subprogram), call) = (debug_info::subprogram(module, pair[0]), pair[1]) else { break };
            caller = *known.entry((caller, call, subprogram)).or_insert_with(|| {
                let declared = lines.place(module, subprogram);
                let caller = Some((caller, lines.place(module, call)));
                instances.push(Instance { subprogram, declared, definition, ranges: Vec::new(), caller });
                instances.len() - 1
            });
            match instances[caller].ranges.last_mut() {
                Some(last) if last.end == start => last.end = end,
                _ => instances[caller].ranges.push(start..end),
            }
        }
    }
}

struct Writer<'a> {
    module: &'a Module,
    unit: &'a mut write::Unit,
    files: Vec<FileId>,
    /// The entry that all inlined calls of a function refer to.
    origins: FxHashMap<MdId, UnitEntryId>,
}

impl Writer<'_> {
    fn set(&mut self, entry: UnitEntryId, name: dw::DwAt, value: AttributeValue) {
        self.unit.get_mut(entry).set(name, value);
    }

    fn set_string(&mut self, entry: UnitEntryId, name: dw::DwAt, node: Option<MdId>, label: &str) {
        let text = string(self.module, node, label);
        if !text.is_empty() {
            self.set(entry, name, AttributeValue::String(text));
        }
    }

    fn set_place(&mut self, entry: UnitEntryId, [file, line]: [dw::DwAt; 2], place: Place) {
        self.set(entry, file, AttributeValue::FileIndex(Some(self.files[place.file])));
        self.set(entry, line, AttributeValue::Udata(place.line.into()));
    }

    fn set_ranges<'i>(&mut self, entry: UnitEntryId, instances: impl IntoIterator<Item = &'i Instance>) {
        let ranges =
            instances.into_iter().flat_map(|it| it.ranges.iter().map(|range| (it.definition, range)));
        let ranges: Vec<_> =
            ranges.map(|(at, range)| (address(at, range.start), range.len() as u64)).collect();
        if let [(start, length)] = ranges[..]
            && entry != self.unit.root()
        {
            self.set(entry, dw::DW_AT_low_pc, AttributeValue::Address(start));
            return self.set(entry, dw::DW_AT_high_pc, AttributeValue::Udata(length));
        }
        let list = ranges.into_iter().map(|(begin, length)| write::Range::StartLength { begin, length });
        let list = self.unit.ranges.add(RangeList(list.collect()));
        self.set(entry, dw::DW_AT_ranges, AttributeValue::RangeListRef(list));
    }

    fn root(&mut self, unit: MdId, instances: &[Instance]) {
        let root = self.unit.root();
        let file = self.module[unit].link("file");
        self.set_string(root, dw::DW_AT_producer, Some(unit), "producer");
        self.set_string(root, dw::DW_AT_name, file, "filename");
        self.set_string(root, dw::DW_AT_comp_dir, file, "directory");
        let spelled = self.module[unit].text("language");
        let mut standard = (0..0x100).map(DwLang);
        if let Some(language) = standard.find(|it| spelled.is_some() && it.static_string() == spelled) {
            self.set(root, dw::DW_AT_language, AttributeValue::Language(language));
        }
        // The base of all range lists.
        self.set(root, dw::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
        self.set_ranges(root, instances.iter().filter(|it| it.caller.is_none()));
    }

    fn subprogram(&mut self, &Instance { subprogram, declared, .. }: &Instance) -> UnitEntryId {
        let entry = self.unit.add(self.unit.root(), dw::DW_TAG_subprogram);
        self.set_string(entry, dw::DW_AT_name, Some(subprogram), "name");
        self.set_string(entry, dw::DW_AT_linkage_name, Some(subprogram), "linkageName");
        self.set_place(entry, [dw::DW_AT_decl_file, dw::DW_AT_decl_line], declared);
        if !self.module[subprogram].text("spFlags").is_some_and(|flags| flags.contains("DISPFlagLocalToUnit"))
        {
            self.set(entry, dw::DW_AT_external, AttributeValue::FlagPresent);
        }
        entry
    }

    fn origin(&mut self, instance: &Instance) -> UnitEntryId {
        self.origins.get(&instance.subprogram).copied().unwrap_or_else(|| {
            let entry = self.subprogram(instance);
            self.set(entry, dw::DW_AT_inline, AttributeValue::Inline(dw::DW_INL_inlined));
            self.origins.insert(instance.subprogram, entry);
            entry
        })
    }

    fn instances(&mut self, instances: &[Instance]) {
        let mut entries = Vec::new();
        for instance in instances {
            let entry = match instance.caller {
                None => self.subprogram(instance),
                Some((caller, call)) => {
                    let origin = self.origin(instance);
                    let entry = self.unit.add(entries[caller], dw::DW_TAG_inlined_subroutine);
                    self.set(entry, dw::DW_AT_abstract_origin, AttributeValue::UnitRef(origin));
                    self.set_place(entry, [dw::DW_AT_call_file, dw::DW_AT_call_line], call);
                    self.set(entry, dw::DW_AT_call_column, AttributeValue::Udata(call.column.into()));
                    entry
                }
            };
            self.set_ranges(entry, [instance]);
            entries.push(entry);
        }
    }
}
