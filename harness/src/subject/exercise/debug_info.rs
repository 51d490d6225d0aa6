//! Debug information never changes the generated code: neither the optimized IR, nor the machine code.

use irhound_ir::Module;
use object::elf::SHF_ALLOC;
use object::{Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags};

use super::broken;
use crate::model::diff;
use crate::model::verdict::{Compiled, Failure, Verdict};
use crate::subject::builtin::{BACK_END, Workshop};

/// The result keeps its debug information, so that the code which runs was compiled with it.
pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    // A case that has its own keeps it.
    let described = workshop.optimize(source, "debugify<front-end>")?;
    let plain = workshop.optimize(&described, "strip-debug")?;
    let plain = workshop.rehearse(&plain, passes)?;
    let optimized = workshop.optimize(&described, passes)?;
    let [plain, stripped] = [&plain, &optimized].map(|module| workshop.rehearse(module, "strip-debug"));
    let plain = plain?;
    let stripped = stripped?;
    if let Some(diff) = diff::between(("without", &plain), ("with", &stripped)) {
        let headline = "debug information changes the optimized code";
        // Which pass it was is for blame to find out.
        return Err(Failure::new(Verdict::Invalid, headline, format!("{headline}\n{diff}"), None).into());
    }
    for level in ["-O0", "-O2"] {
        if let (Some(without), Some(with)) =
            (workshop.emit(&plain, level)?, workshop.emit(&optimized, level)?)
        {
            compare_objects(&without, &with, level)?;
        }
    }
    Ok(optimized)
}

fn compare_objects(without: &[u8], with: &[u8], level: &str) -> Compiled<()> {
    let [without, with] =
        [without, with].map(|it| loaded_sections(it).map_err(|error| broken(BACK_END, error)));
    let without = without?;
    let with = with?;
    let lacks_twin = |section: &&Section| !without.contains(section) || !with.contains(section);
    match without.iter().chain(&with).find(lacks_twin) {
        Some(Section { name, .. }) => Err(broken(
            BACK_END,
            format!("debug information changes the machine code\nin {name}, at {level}"),
        )),
        None => Ok(()),
    }
}

#[derive(PartialEq)]
struct Section<'a> {
    name: &'a str,
    size: u64,
    bytes: &'a [u8],
    /// Each as its offset, its type, the name of its symbol and its addend.
    relocations: Vec<(u64, RelocationFlags, &'a [u8], i64)>,
}

/// The sections that a running program has.
fn loaded_sections(object: &[u8]) -> object::Result<Vec<Section<'_>>> {
    let file = object::File::parse(object)?;
    let is_loaded =
        |flags| matches!(flags, SectionFlags::Elf { sh_flags, .. } if sh_flags.contains(SHF_ALLOC));
    let mut sections = Vec::new();
    for section in file.sections().filter(|section| is_loaded(section.flags())) {
        let relocations = section.relocations().map(|(offset, relocation)| {
            let symbol = match relocation.target() {
                RelocationTarget::Symbol(index) => file.symbol_by_index(index)?.name_bytes()?,
                _ => &[],
            };
            Ok((offset, relocation.flags(), symbol, relocation.addend()))
        });
        let relocations = relocations.collect::<object::Result<_>>()?;
        sections.push(Section {
            name: section.name()?,
            size: section.size(),
            bytes: section.data()?,
            relocations,
        });
    }
    Ok(sections)
}
