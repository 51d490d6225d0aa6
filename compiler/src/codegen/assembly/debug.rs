//! Debug and unwind information as text. The assembler makes the tables of lines and frames from directives.

use std::fmt;

use gimli::SectionId;
use gimli::write::RelocationTarget;

use super::Printer;
use crate::codegen::dwarf::{Row, SourceFile, Unit};
use crate::codegen::machine::Rule;

/// The label of the start of a function.
pub(super) fn start_label(definition: usize) -> String {
    format!(".L{definition}_start")
}

fn string(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", bytes.iter().map(spell).collect::<String>())
}

impl Printer<'_, '_> {
    pub(super) fn files(&mut self, unit: &Unit) -> fmt::Result {
        (1..).zip(&unit.lines.files).try_for_each(|(number, SourceFile { directory, name }): (u32, _)| {
            writeln!(self.out, "\t.file {number} {} {}", string(directory), string(name))
        })
    }

    pub(super) fn row(&mut self, &Row { place, is_statement, ends_prologue, .. }: &Row) -> fmt::Result {
        write!(self.out, "\t.loc {} {} {}", place.file + 1, place.line, place.column)?;
        if ends_prologue {
            write!(self.out, " prologue_end")?;
        }
        if place.discriminator > 0 {
            write!(self.out, " discriminator {}", place.discriminator)?;
        }
        writeln!(self.out, " is_stmt {}", u8::from(is_statement))
    }

    pub(super) fn rule(&mut self, rule: Rule) -> fmt::Result {
        match rule {
            Rule::Base(reg, offset) => writeln!(self.out, "\t.cfi_def_cfa {reg}, {offset}"),
            Rule::Offset(offset) => writeln!(self.out, "\t.cfi_def_cfa_offset {offset}"),
            Rule::Saved(reg, offset) => writeln!(self.out, "\t.cfi_offset {reg}, {offset}"),
            Rule::Restored(reg) => writeln!(self.out, "\t.cfi_restore {reg}"),
        }
    }

    pub(super) fn debug_sections(&mut self, unit: &Unit) -> fmt::Result {
        for (id, contents) in &unit.sections {
            writeln!(self.out, "\t.section {0},\"\",%progbits\n.L{0}:", id.name())?;
            if *id == SectionId::DebugLine {
                continue;
            }
            let mut relocations = contents.relocations.clone();
            let mut done = 0;
            relocations.sort_by_key(|it| it.offset);
            for relocation in relocations {
                self.bytes(&contents.bytes.slice()[done..relocation.offset])?;
                let label = match relocation.target {
                    RelocationTarget::Symbol(definition) => start_label(definition),
                    RelocationTarget::Section(section) => format!(".L{}", section.name()),
                };
                writeln!(self.out, "\t.{}byte {label}+{}", relocation.size, relocation.addend)?;
                done = relocation.offset + usize::from(relocation.size);
            }
            self.bytes(&contents.bytes.slice()[done..])?;
        }
        Ok(())
    }
}
