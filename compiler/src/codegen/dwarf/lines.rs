//! The line table, before it is given to gimli or written as `.file` and `.loc`.

use std::collections::BTreeMap;

use gimli::write::{FileId, LineProgram, LineString};
use gimli::{Encoding, LineEncoding};
use irhound_ir::{MdId, Module, Name};
use rustc_hash::FxHashMap;

use super::address;
use crate::debug_info::{self, Fields};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SourceFile {
    /// Empty for the directory of the compilation.
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
}

/// A place in the source. Line 0 is for code that belongs to no line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// An index into [`Table::files`].
    pub file: usize,
    pub line: u32,
    pub column: u16,
    pub discriminator: u32,
}

/// Holds from its offset in the function up to the next row's.
#[derive(Clone, Copy)]
pub struct Row {
    pub offset: u32,
    pub place: Place,
    /// Whether a breakpoint on the line belongs here.
    pub is_statement: bool,
    /// Whether a breakpoint on the function does.
    pub ends_prologue: bool,
}

#[derive(Default)]
pub struct Table {
    pub directory: Vec<u8>,
    pub files: Vec<SourceFile>,
    indices: FxHashMap<SourceFile, usize>,
    /// The rows and the size of each function, by the index of its definition.
    sequences: BTreeMap<usize, (Vec<Row>, u32)>,
}

/// A string field, up to any zero byte, which DWARF can't hold.
pub(super) fn string(module: &Module, node: Option<MdId>, label: &str) -> Vec<u8> {
    let text = Name::from(node.and_then(|node| module[node].text(label)).unwrap_or_default());
    text.to_bytes().iter().copied().take_while(|&byte| byte != 0).collect()
}

impl Table {
    pub(super) fn new(module: &Module, unit: MdId) -> Self {
        Self { directory: string(module, module[unit].link("file"), "directory"), ..Self::default() }
    }

    /// Where a location or a subprogram is.
    pub(super) fn place(&mut self, module: &Module, node: MdId) -> Place {
        let file = debug_info::file(module, node);
        let [mut directory, mut name] = ["directory", "filename"].map(|label| string(module, file, label));
        if name.is_empty() {
            name = b"<unknown>".into();
        }
        if directory == self.directory || name[0] == b'/' {
            directory.clear();
        }
        let file = *self.indices.entry(SourceFile { directory, name }).or_insert_with_key(|file| {
            self.files.push(file.clone());
            self.files.len() - 1
        });
        let discriminator =
            module[node].link("scope").map_or(0, |scope| module[scope].number("discriminator"));
        let line = module[node].number("line").try_into().unwrap_or(0);
        let column = module[node].number("column").try_into().unwrap_or(0);
        Place { file, line, column, discriminator: discriminator.try_into().unwrap_or(0) }
    }

    pub(super) fn add(
        &mut self,
        module: &Module,
        definition: usize,
        subprogram: MdId,
        sources: &[(u32, Option<MdId>)],
        size: u32,
    ) {
        let mut opening = self.place(module, subprogram);
        opening.line = module[subprogram]
            .number("scopeLine")
            .try_into()
            .ok()
            .filter(|&it| it > 0)
            .unwrap_or(opening.line);
        let mut rows = vec![Row { offset: 0, place: opening, is_statement: true, ends_prologue: false }];
        let mut is_in_prologue = true;
        for &(offset, location) in sources {
            let last = rows[rows.len() - 1].place;
            let nowhere = Place { file: last.file, line: 0, column: 0, discriminator: 0 };
            let place = location.map(|it| self.place(module, it)).filter(|it| it.line > 0).unwrap_or(nowhere);
            let ends_prologue = place.line > 0 && std::mem::take(&mut is_in_prologue);
            let is_statement =
                ends_prologue || place.line > 0 && (place.file, place.line) != (last.file, last.line);
            if ends_prologue || place != last {
                rows.push(Row { offset, place, is_statement, ends_prologue });
            }
        }
        self.sequences.insert(definition, (rows, size));
    }

    pub fn rows(&self, definition: usize) -> &[Row] {
        self.sequences.get(&definition).map_or(&[], |(rows, _)| rows)
    }

    /// The program, and its name for each of the files.
    pub(super) fn program(&self, encoding: Encoding) -> (LineProgram, Vec<FileId>) {
        let text = |bytes: &[u8]| LineString::String(bytes.into());
        let steps = LineEncoding { minimum_instruction_length: 4, ..LineEncoding::default() };
        let mut program = LineProgram::new(encoding, steps, text(&self.directory), None, text(&[]), None);
        let add_file = |SourceFile { directory, name }: &SourceFile| {
            let directory = if directory.is_empty() {
                program.default_directory()
            } else {
                program.add_directory(text(directory))
            };
            program.add_file(text(name), directory, None)
        };
        let files: Vec<_> = self.files.iter().map(add_file).collect();
        for (&definition, (rows, size)) in &self.sequences {
            program.begin_sequence(Some(address(definition, 0)));
            for &Row { offset, place, is_statement, ends_prologue } in rows {
                let row = program.row();
                (row.address_offset, row.file, row.line) =
                    (offset.into(), files[place.file], place.line.into());
                (row.column, row.discriminator) = (place.column.into(), place.discriminator.into());
                (row.is_statement, row.prologue_end) = (is_statement, ends_prologue);
                program.generate_row();
            }
            program.end_sequence((*size).into());
        }
        (program, files)
    }
}
