use std::collections::BTreeMap;

use super::{Writer, characters};
use crate::bitcode::codes::{
    CODE_MODELS, COMDAT_KINDS, DLL_STORAGES, LINKAGES, SANITIZER_OPTIONS, THREAD_MODELS, UNNAMED_ADDRS,
    VISIBILITIES, bits_of_words, module,
};
use crate::bitcode::stream::Block;
use crate::numbering::Numbering;
use crate::{AliasKind, Align, AttrList, Constant, Function, Global, GlobalKind, Intrinsic, Name, Op, Type};

/// What globals refer to by a number that counts from one.
#[derive(Default)]
struct Tables {
    sections: Numbering<Name>,
    collectors: Numbering<Name>,
    comdats: Numbering<Name>,
}

/// The logarithm plus one, or zero for none.
pub(super) fn alignment(align: impl Into<Option<Align>>) -> u64 {
    align.into().map_or(0, |align| u64::from(align.bytes().ilog2()) + 1)
}

fn listed(table: &mut Numbering<Name>, name: &Option<Name>) -> u64 {
    name.clone().map_or(0, |name| table.number(name) + 1)
}

impl Writer<'_> {
    pub(super) fn declare_intrinsics(&mut self) {
        for (id, function) in self.module.functions() {
            let declared = Intrinsic::from_name(self.module[id].name()).zip(self.globals.get(&id));
            self.intrinsics.extend(
                declared.map(|(intrinsic, number)| ((intrinsic, function.signature.clone()), number)),
            );
        }
        let mut undeclared = BTreeMap::new();
        for (_, body) in self.module.bodies() {
            for inst in body.all_insts() {
                let Op::Intrinsic(intrinsic) = body[inst].op else { continue };
                let key = (intrinsic, body.call_signature(inst));
                if !self.intrinsics.contains_key(&key) {
                    undeclared.insert(intrinsic.mangled_name(key.1.ret, &key.1.params), key);
                }
            }
        }
        for ((name, key), number) in undeclared.into_iter().zip(self.globals.count()..) {
            self.undeclared.push((name.into(), key.1.clone()));
            self.intrinsics.insert(key, number);
        }
    }

    /// Its offset and length in the table of strings.
    fn string(&mut self, text: &Name) -> [u64; 2] {
        let offset = self.strings.len();
        let bytes = text.to_bytes();
        self.strings.extend_from_slice(&bytes);
        [offset as u64, bytes.len() as u64]
    }

    fn optional_constant(&mut self, constant: &Option<Constant>) -> u64 {
        constant.as_ref().map_or(0, |constant| self.constant(constant) + 1)
    }

    pub(super) fn global_records(&mut self) -> Block {
        let module = self.module;
        let mut tables = Tables::default();
        let mut block = Block::default();
        for (name, kind) in &module.comdats {
            tables.comdats.number(name.clone());
            block.add(module::COMDAT, self.string(name).into_iter().chain([COMDAT_KINDS.code(*kind)]));
        }
        let mut records = Vec::new();
        for id in self.globals.in_order.clone() {
            records.push(self.global(&module[id], &mut tables));
        }
        for (name, signature) in self.undeclared.clone() {
            records.push(self.global(&Global::new(name, Function::declared(signature)), &mut tables));
        }
        for name in tables.sections.in_order.iter() {
            block.add(module::SECTION, characters(name));
        }
        for name in tables.collectors.in_order.iter() {
            block.add(module::COLLECTOR, characters(name));
        }
        for (code, fields) in records {
            block.add(code, fields);
        }
        block
    }

    fn global(&mut self, global: &Global, tables: &mut Tables) -> (u64, Vec<u64>) {
        let name = self.string(global.name());
        let [partition, partition_len] = self.string(&global.partition.clone().unwrap_or_default());
        let linkage = LINKAGES.code(global.linkage);
        let visibility = VISIBILITIES.code(global.visibility);
        let dll_storage = DLL_STORAGES.code(global.dll_storage);
        let thread_model = THREAD_MODELS.code(global.thread_local);
        let unnamed_addr = UNNAMED_ADDRS.code(global.unnamed_addr);
        let dso_local = u64::from(global.dso_local);
        let section = listed(&mut tables.sections, &global.section);
        let space = u64::from(global.address_space);
        let comdat =
            global.comdat.as_ref().and_then(|name| tables.comdats.get(name)).map_or(0, |index| index + 1);
        let align = alignment(global.align);
        #[rustfmt::skip]
        let (code, fields) = match &global.kind {
            GlobalKind::Variable(variable) => {
                const EXPLICIT_TYPE: u64 = 2;
                let attributes = self.attribute_list(&AttrList { function: variable.attrs.clone(), ..AttrList::new() });
                (module::VARIABLE, vec![
                    self.ty(variable.ty), space << 2 | EXPLICIT_TYPE | u64::from(variable.constant),
                    self.optional_constant(&variable.init), linkage, align, section, visibility, thread_model, unnamed_addr,
                    variable.externally_initialized.into(), dll_storage, comdat, attributes, dso_local, partition, partition_len,
                    bits_of_words(&SANITIZER_OPTIONS, variable.sanitizer_options.iter().map(Name::as_str)),
                    CODE_MODELS.0.iter().find(|(_, model)| variable.code_model.as_deref() == Some(model)).map_or(0, |(code, _)| *code),
                ])
            }
            GlobalKind::Function(function) => (module::FUNCTION, vec![
                self.ty(Type::function(function.signature.clone())), function.conv.0.into(), function.body.is_none().into(),
                linkage, self.attribute_list(&function.attrs), align, section, visibility,
                listed(&mut tables.collectors, &function.gc), unnamed_addr, self.optional_constant(&function.prologue),
                dll_storage, comdat, self.optional_constant(&function.prefix), self.optional_constant(&function.personality),
                dso_local, space, partition, partition_len,
            ]),
            GlobalKind::Alias(alias) => {
                let head = [self.ty(alias.ty), space, self.constant(&alias.target), linkage, visibility];
                let (code, data): (_, &[_]) = match alias.kind {
                    AliasKind::Alias => (module::ALIAS, &[dll_storage, thread_model, unnamed_addr]),
                    AliasKind::IFunc => (module::IFUNC, &[]),
                };
                (code, [&head, data, &[dso_local, partition, partition_len]].concat())
            }
        };
        (code, [&name[..], &fields].concat())
    }
}
