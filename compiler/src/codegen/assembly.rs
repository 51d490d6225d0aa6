//! Writes an image as text for an assembler.

mod debug;

use std::fmt::{self, Write};

use irhound_ir::Visibility;
use object::elf;

use super::armv7::PC_BIAS;
use super::data::{Data, Origin};
use super::dwarf::{Unit, frames};
use super::elf::ARM_ATTRIBUTES;
use super::image::{Contents, Definition, Image, SectionKind};
use super::machine::{Code, Label, Line, MachineInst, Reference};
use super::symbols::{Binding, SymbolId, Symbols};
use super::target::Target;

struct Printer<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    symbols: &'a Symbols,
    unit: Option<&'a Unit>,
    /// The symbols that have been mentioned, and whether each has been declared.
    mentioned: std::collections::BTreeMap<SymbolId, bool>,
}

pub fn text<I: MachineInst>(target: Target, image: &Image<I>, unit: Option<&Unit>) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        if target == Target::ArmV7 {
            writeln!(
                out,
                "\t.syntax unified\n\t.arch armv7-a\n\t.arch_extension idiv\n\t.fpu neon-vfpv4\n\t.arm"
            )?;
            ARM_ATTRIBUTES
                .iter()
                .try_for_each(|(tag, value)| writeln!(out, "\t.eabi_attribute {tag}, {value}"))?;
        }
        writeln!(out, "\t.cfi_sections {}", frames::section_id(target).name())?;
        let mut printer = Printer { out, symbols: &image.symbols, unit, mentioned: Default::default() };
        unit.into_iter().try_for_each(|unit| printer.files(unit))?;
        image
            .definitions
            .iter()
            .enumerate()
            .try_for_each(|(number, definition)| printer.definition(number, definition))?;
        for common in &image.commons {
            let name = printer.declare(common.symbol)?;
            writeln!(printer.out, "\t.comm {name},{},{}", common.size, common.align)?;
        }
        for alias in &image.aliases {
            let name = printer.declare(alias.symbol)?;
            let target = printer.reference(alias.target, alias.offset);
            writeln!(printer.out, "\t.set {name}, {target}")?;
        }
        let undeclared: Vec<_> =
            printer.mentioned.iter().filter(|(_, declared)| !**declared).map(|(&id, _)| id).collect();
        undeclared.into_iter().try_for_each(|id| printer.declare(id).map(drop))?;
        unit.into_iter().try_for_each(|unit| printer.debug_sections(unit))?;
        writeln!(printer.out, "\t.section .note.GNU-stack,\"\",%progbits")
    })
}

/// A name, in quotes unless it is sure to be read as one.
fn quoted(name: &[u8]) -> String {
    let is_word = name.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    let text = String::from_utf8_lossy(name);
    let may_be_register = (2..=3).contains(&name.len());
    if is_word && !name[0].is_ascii_digit() && !may_be_register {
        text.into_owned()
    } else {
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl Printer<'_, '_> {
    fn reference(&mut self, id: SymbolId, offset: i64) -> String {
        self.mentioned.entry(id).or_default();
        let name = quoted(&self.symbols[id].name);
        if offset == 0 { name } else { format!("{name}{offset:+}") }
    }

    /// States a symbol's binding and visibility, and returns its name.
    fn declare(&mut self, id: SymbolId) -> Result<String, fmt::Error> {
        self.mentioned.insert(id, true);
        let (symbol, name) = (&self.symbols[id], quoted(&self.symbols[id].name));
        match symbol.binding {
            Binding::Local => {}
            Binding::Global => writeln!(self.out, "\t.globl {name}")?,
            Binding::Weak => writeln!(self.out, "\t.weak {name}")?,
        }
        symbol.visibility.iter().try_for_each(|it: &Visibility| writeln!(self.out, "\t.{it} {name}"))?;
        Ok(name)
    }

    fn definition<I: MachineInst>(&mut self, number: usize, definition: &Definition<I>) -> fmt::Result {
        let attributes = match definition.section.kind {
            SectionKind::Code => "\"ax\",%progbits",
            SectionKind::ReadOnly => "\"a\",%progbits",
            SectionKind::Writable => "\"aw\",%progbits",
            SectionKind::Zeroed => "\"aw\",%nobits",
            SectionKind::ThreadData => "\"awT\",%progbits",
            SectionKind::ThreadZeroed => "\"awT\",%nobits",
            SectionKind::Constructors => "\"aw\",%init_array",
            SectionKind::Destructors => "\"aw\",%fini_array",
        };
        writeln!(self.out, "\t.section {},{attributes}", quoted(definition.section.name.as_bytes()))?;
        writeln!(self.out, "\t.p2align {}, 0", definition.align.ilog2())?;
        let name = definition.symbol.map(|id| self.declare(id)).transpose()?;
        let kind = if definition.section.kind == SectionKind::Code { "function" } else { "object" };
        name.iter().try_for_each(|name| writeln!(self.out, "\t.type {name},%{kind}\n{name}:"))?;
        match &definition.contents {
            Contents::Code(code) => self.code(number, code)?,
            Contents::Data(data) => self.data(data)?,
        }
        name.iter().try_for_each(|name| writeln!(self.out, "\t.size {name}, .-{name}\n"))
    }

    fn code<I: MachineInst>(&mut self, number: usize, code: &Code<I>) -> fmt::Result {
        let mut rows = self.unit.map_or(&[][..], |unit| unit.lines.rows(number)).iter().peekable();
        let mut rules = code.unwinding.iter().peekable();
        let mut offset = 0;
        if rows.peek().is_some() {
            writeln!(self.out, "{}:", debug::start_label(number))?;
        }
        writeln!(self.out, "\t.cfi_startproc")?;
        for line in &code.lines {
            if !matches!(line, Line::Label(_)) {
                while let Some(&(_, rule)) = rules.next_if(|(at, _)| *at == offset) {
                    self.rule(rule)?;
                }
                while let Some(row) = rows.next_if(|row| row.offset == offset) {
                    self.row(row)?;
                }
                offset += 4;
            }
            self.line(number, line)?;
        }
        writeln!(self.out, "\t.cfi_endproc")
    }

    fn line<I: MachineInst>(&mut self, function: usize, line: &Line<I>) -> fmt::Result {
        let local = |label: Label| format!(".L{function}_{}", label.as_u32());
        match *line {
            Line::Label(label) => writeln!(self.out, "{}:", local(label)),
            Line::Word(word) => writeln!(self.out, "\t.word {word:#010x}"),
            Line::Distance { symbol, relocation, anchor } => {
                let target = self.reference(symbol.id, symbol.offset.into());
                let Some(anchor) = anchor.map(local) else {
                    return writeln!(self.out, "\t.word {target}(TPOFF)");
                };
                let entry = match relocation {
                    elf::R_ARM_GOT_PREL => "GOT_PREL",
                    elf::R_ARM_TLS_IE32 => "GOTTPOFF",
                    _ => return writeln!(self.out, "\t.word {target}-({anchor}+{PC_BIAS})"),
                };
                writeln!(self.out, "\t.word {target}({entry})-(({anchor}+{PC_BIAS})-.)")
            }
            Line::Inst(inst) => {
                let target = match inst.reference() {
                    Some(Reference::Label(label)) => local(label),
                    Some(Reference::Symbol(symbol, _)) => self.reference(symbol.id, symbol.offset.into()),
                    None => String::new(),
                };
                self.out.write_char('\t')?;
                inst.print(self.out, &target)?;
                self.out.write_char('\n')
            }
        }
    }

    fn data(&mut self, data: &Data) -> fmt::Result {
        let mut done = 0;
        for pointer in &data.pointers {
            self.bytes(&data.bytes[done..pointer.at as usize])?;
            let target = self.reference(pointer.target.into(), pointer.offset);
            let origin = if pointer.origin == Origin::Itself { "-." } else { "" };
            writeln!(self.out, "\t.{}byte {target}{origin}", pointer.bytes)?;
            done = (pointer.at + pointer.bytes) as usize;
        }
        let rest = &data.bytes[done..];
        let used = rest.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        self.bytes(&rest[..used])?;
        match data.size - (done + used) as u64 {
            0 => Ok(()),
            zeros => writeln!(self.out, "\t.zero {zeros}"),
        }
    }

    fn bytes(&mut self, bytes: &[u8]) -> fmt::Result {
        bytes.chunks(16).try_for_each(|row| {
            writeln!(self.out, "\t.byte {}", row.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
        })
    }
}
