//! Lays out the objects of the C++ library that a module needs.

use cranelift_entity::EntityRef;
use irhound_ir::{Name, Type};
use rustc_hash::FxHashMap;

use super::Loaded;
use crate::libc::cxx::data::{Datum, DatumNature, datum, needed_by};
use crate::memory::{Kind, Memory};
use crate::stop::{Maker, Result, unsupported};
use crate::value::lane::Cell;

/// The most objects that the module doesn't declare.
pub(crate) const MOST_UNDECLARED: usize = 256;
const ALIGNMENT: u64 = 16;

#[derive(Default)]
pub(crate) struct Library {
    addresses: FxHashMap<Name, Cell>,
    /// By the number in [`Maker::Library`].
    pub undeclared: Vec<Name>,
}

fn datum_for(program: &Loaded, name: &str) -> Option<Datum> {
    datum(name, program.shapes.pointer_width).filter(|_| !program.module.layout.is_big_endian())
}

impl Library {
    /// Whether a variable that a module declares is one of the library's.
    pub fn has_variable(program: &Loaded, name: &str) -> bool {
        datum_for(program, name).is_some_and(|datum| datum.nature != DatumNature::Function)
    }

    pub fn address(&self, name: &str) -> Option<Cell> {
        self.addresses.get(name).copied()
    }

    /// `addresses` are those of the module's globals, where this adds the library's variables.
    pub fn load(program: &Loaded, memory: &mut Memory, addresses: &mut [Option<Cell>]) -> Result<Library> {
        let mut library = Library::default();
        for (_, global) in program.module.globals().filter(|(_, global)| global.is_declaration()) {
            let own = global.as_variable().map(|_| global.name().to_string());
            for name in needed_by(global.name()).into_iter().chain(own) {
                library.place(program, memory, addresses, &name)?;
            }
        }
        Ok(library)
    }

    fn place(
        &mut self,
        program: &Loaded,
        memory: &mut Memory,
        addresses: &mut [Option<Cell>],
        name: &str,
    ) -> Result<Option<Cell>> {
        let declared = program.module.lookup(name);
        if let Some(address) = self.address(name).or_else(|| addresses[declared?.index()]) {
            self.addresses.insert(name.into(), address);
            return Ok(Some(address));
        }
        let Some(Datum { nature, mut bytes, pointers }) = datum_for(program, name) else { return Ok(None) };
        let maker = declared.map_or(Maker::Library(self.undeclared.len() as u32), Maker::Global);
        if let Some(variable) = declared.and_then(|id| program.module[id].as_variable()) {
            bytes.resize(
                bytes.len().max(program.module.layout.alloc_size(variable.ty).min(1 << 16) as usize),
                0,
            );
        } else if self.undeclared.len() == MOST_UNDECLARED {
            return unsupported("so many objects of the C++ library");
        } else {
            self.undeclared.push(name.into());
        }
        let kind = match nature {
            DatumNature::Function => Kind::Function,
            DatumNature::Constant => Kind::Constant,
            DatumNature::Variable => Kind::Variable,
        };
        let address = memory.allocate(bytes.len() as u64, ALIGNMENT, kind, maker)?;
        self.addresses.insert(name.into(), address);
        if let Some(id) = declared {
            addresses[id.index()] = Some(address);
        }
        let storage = memory.object(address.provenance()).storage;
        memory.arena.write_plain(storage, &bytes);
        for reference in pointers {
            let pointee = self.place(program, memory, addresses, &reference.symbol)?.unwrap_or_default();
            let mut encoded = Vec::new();
            let cells: Vec<Cell> =
                program.shapes.pointer_cells(Type::PTR, pointee.offset(reference.offset as u64)).collect();
            program.shapes.encode(Type::PTR, &cells, &mut encoded);
            memory.arena.write(storage + reference.place, &encoded);
        }
        Ok(Some(address))
    }
}
