use std::fmt::Write;
use std::rc::Rc;

use super::body::LocalNames;
use super::fields::alignment;
use super::{Disassembler, Fields, Operand, Result, Value, damaged, entry, joined, quoted, unknown, word};
use crate::bitcode::codes::{
    CODE_MODELS, COMDAT_KINDS, DLL_STORAGES, FUNCTION_POSITION, LINKAGES, SANITIZER_OPTIONS, THREAD_MODELS,
    UNNAMED_ADDRS, VISIBILITIES, block, module, words_of_bits,
};
use crate::bitcode::stream::{Block, Record};
use crate::print::types::Identifier;
use crate::{CallingConv, Linkage, Name, ThreadLocal, Type};

/// What globals refer to by a number that counts from one.
#[derive(Default)]
struct Tables {
    sections: Vec<String>,
    collectors: Vec<String>,
    comdats: Vec<String>,
}

/// The fields after a global's name. Those that the record is too old to have are zero.
fn properties<const N: usize>(record: &Record) -> [u64; N] {
    std::array::from_fn(|index| record.fields.get(2 + index).copied().unwrap_or(0))
}

fn linkage_words(linkage: u64, dso_local: u64, visibility: u64, dll_storage: u64) -> Result<String> {
    let Some(linkage) = LINKAGES.meaning(linkage) else { return unknown("a linkage", linkage) };
    let visibility = VISIBILITIES.meaning(visibility);
    let is_implied = linkage.is_local() || visibility.is_some() && linkage != Linkage::ExternWeak;
    Ok([
        word((linkage != Linkage::External).then_some(linkage)),
        word((dso_local != 0 && !is_implied).then_some("dso_local")),
        word(visibility),
        word(DLL_STORAGES.meaning(dll_storage)),
    ]
    .concat())
}

fn data_words(thread_model: u64, unnamed_addr: u64) -> String {
    let thread_local = THREAD_MODELS.meaning(thread_model).map(|model| match model {
        ThreadLocal::GeneralDynamic => "thread_local".to_owned(),
        _ => format!("thread_local({model})"),
    });
    word(thread_local) + &word(UNNAMED_ADDRS.meaning(unnamed_addr))
}

impl<'a> Disassembler<'a> {
    fn table_string(&self, offset: u64, len: u64) -> Result<Name> {
        let rest = usize::try_from(offset).ok().and_then(|offset| self.strings.get(offset..));
        let Some(bytes) = rest.and_then(|rest| rest.get(..usize::try_from(len).ok()?)) else {
            return damaged("a name lies outside the table of strings");
        };
        self.spend(bytes.len()).map(|()| Name::from_bytes(bytes))
    }

    fn own_name(&self, record: &Record) -> Result<Name> {
        let place = Fields::of(record).take(2)?;
        self.table_string(place[0], place[1])
    }

    fn listed(&self, table: &[String], number: u64) -> Result<Option<String>> {
        number
            .checked_sub(1)
            .map(|index| self.repeat(entry(table, index, "section, comdat or collector")?))
            .transpose()
    }

    fn partition(&self, offset: u64, len: u64) -> Result<Option<String>> {
        (len != 0).then(|| Ok(format!("partition {}", quoted(&self.table_string(offset, len)?)))).transpose()
    }

    pub(super) fn read_globals(&mut self, module: &'a Block) -> Result<()> {
        let mut tables = Tables::default();
        let mut globals = Vec::new();
        let mut unnamed = 0..;
        let mut bodies = module.blocks_of(block::FUNCTION);
        for record in &module.records {
            let text = || quoted(&Fields::of(record).rest_as_name());
            let fields: [u64; 17] = properties(record);
            let space = match record.code {
                module::VARIABLE => fields[1] >> 2,
                module::FUNCTION => fields[16],
                module::ALIAS | module::IFUNC => fields[1],
                module::SECTION => {
                    tables.sections.push(format!("section {}", text()));
                    continue;
                }
                module::COLLECTOR => {
                    tables.collectors.push(format!("gc {}", text()));
                    continue;
                }
                module::COMDAT => {
                    let name = Identifier(&self.own_name(record)?).to_string();
                    let Some(kind) = COMDAT_KINDS.meaning(fields[0]) else {
                        return unknown("a comdat", fields[0]);
                    };
                    self.line(format_args!("${name} = comdat {kind}"));
                    tables.comdats.push(format!("comdat(${name})"));
                    continue;
                }
                _ => continue,
            };
            let text = match self.own_name(record)? {
                name if name.is_empty() => format!("@{}", unnamed.next().unwrap_or(0u32)),
                name => format!("@{}", Identifier(&name)),
            };
            let number = self.values.len() as u64;
            self.values.push(Value::Written(Operand { ty: Type::Ptr(space as u32), text: text.into() }));
            let is_defined = record.code == module::FUNCTION && fields[2] == 0;
            let body = is_defined
                .then(|| bodies.next().map_or_else(|| damaged("a function lacks its body"), Ok))
                .transpose()?;
            self.local_names.extend(body.map(|body| (number, Rc::new(LocalNames::of(body)))));
            globals.push((record, body));
        }
        self.read_constants(module)?;
        self.read_metadata_kinds(module)?;
        self.read_metadata(module)?;

        for ((record, body), number) in globals.into_iter().zip(0..) {
            match record.code {
                module::VARIABLE => self.variable(number, record, &tables)?,
                module::FUNCTION => self.function(number, record, body, &tables)?,
                _ => self.alias(number, record)?,
            }
        }
        self.use_lists(module)?;
        self.out.push_str(&std::mem::take(&mut self.metadata.definitions));
        Ok(())
    }

    fn variable(&mut self, number: u64, record: &Record, tables: &Tables) -> Result<()> {
        #[rustfmt::skip]
        let [
            ty, kind, init, linkage, align, section, visibility, thread_model, unnamed_addr, externally_initialized, dll_storage,
            comdat, attributes, dso_local, partition, partition_len, sanitizers, code_model,
        ] = properties(record);
        let init = init.checked_sub(1).map(|init| self.value(init)).transpose()?;
        let mut text = format!("{} =", self.value(number)?.text);
        text += &word((init.is_none() && linkage == 0).then_some(Linkage::External));
        text += &linkage_words(linkage, dso_local, visibility, dll_storage)?;
        text += &data_words(thread_model, unnamed_addr);
        _ = write!(text, " addrspace({})", kind >> 2);
        text += &word((externally_initialized != 0).then_some("externally_initialized"));
        _ = write!(text, " {} {}", if kind & 1 == 1 { "constant" } else { "global" }, self.ty(ty)?);
        text += &word(init.map(|init| init.text));
        let placement = [
            self.listed(&tables.sections, section)?,
            self.partition(partition, partition_len)?,
            CODE_MODELS.meaning(code_model).map(|model| format!("code_model \"{model}\"")),
            self.listed(&tables.comdats, comdat)?,
            alignment(align)?.map(|align| format!("align {}", align.bytes())),
        ];
        let sanitizers = words_of_bits(&SANITIZER_OPTIONS, sanitizers).map(str::to_owned);
        let parts = [text].into_iter().chain(placement.into_iter().flatten()).chain(sanitizers);
        let line = joined(parts.chain(self.global_attachments(number)?))
            + &self.attributes_at(attributes, FUNCTION_POSITION)?;
        self.line(line);
        Ok(())
    }

    fn alias(&mut self, number: u64, record: &Record) -> Result<()> {
        let [ty, _, target, linkage, visibility, rest @ ..]: [u64; 11] = properties(record);
        let (keyword, [dll_storage, thread_model, unnamed_addr, dso_local, partition, partition_len]) =
            match record.code {
                module::ALIAS => ("alias", rest),
                _ => ("ifunc", [0, 0, 0, rest[0], rest[1], rest[2]]),
            };
        let words = linkage_words(linkage, dso_local, visibility, dll_storage)?
            + &data_words(thread_model, unnamed_addr);
        let head = format!("{} ={words} {keyword} {}", self.value(number)?.text, self.ty(ty)?);
        let parts = [head, self.value(target)?.to_string()]
            .into_iter()
            .chain(self.partition(partition, partition_len)?);
        let line = joined(parts.chain(self.global_attachments(number)?));
        self.line(line);
        Ok(())
    }

    fn function(
        &mut self,
        number: u64,
        record: &Record,
        body: Option<&'a Block>,
        tables: &Tables,
    ) -> Result<()> {
        #[rustfmt::skip]
        let [
            ty, conv, _, linkage, attributes, align, section, visibility, collector, unnamed_addr, prologue, dll_storage, comdat,
            prefix, personality, dso_local, space, partition, partition_len,
        ] = properties(record);
        let Type::Function(signature) = self.ty(ty)? else {
            return damaged("a function has no function's type");
        };
        self.current_names = self.local_names.get(&number).cloned().unwrap_or_default();
        let first_local = self.values.len();
        let mut parameters = Vec::new();
        for (&ty, position) in signature.params.iter().zip(1..) {
            let name = body.map(|_| self.define(ty)).transpose()?;
            parameters.push(format!("{ty}{}{}", self.attributes_at(attributes, position)?, word(name)));
        }
        parameters.extend(signature.variadic.then(|| "...".to_owned()));

        let mut text = if body.is_some() { "define".to_owned() } else { "declare".to_owned() };
        text.extend(self.global_attachments(number)?.into_iter().map(Some).map(word));
        text += &linkage_words(linkage, dso_local, visibility, dll_storage)?;
        _ = write!(
            text,
            " {}{} {}",
            CallingConv(conv as u16),
            self.attributes_at(attributes, 0)?,
            signature.ret
        );
        _ = write!(
            text,
            " {}({}){} addrspace({space})",
            self.value(number)?.text,
            joined(parameters),
            data_words(0, unnamed_addr)
        );
        text += &self.attributes_at(attributes, FUNCTION_POSITION)?;
        let placement = [
            self.listed(&tables.sections, section)?,
            self.partition(partition, partition_len)?,
            self.listed(&tables.comdats, comdat)?,
            alignment(align)?.map(|align| format!("align {}", align.bytes())),
            self.listed(&tables.collectors, collector)?,
        ];
        text.extend(placement.map(word));
        for (keyword, constant) in [("prefix", prefix), ("prologue", prologue), ("personality", personality)]
        {
            if let Some(constant) = constant.checked_sub(1) {
                _ = write!(text, " {keyword} {}", self.value(constant)?);
            }
        }
        match body {
            Some(body) => self.body(text, body)?,
            None => self.line(text),
        }
        self.values.truncate(first_local);
        Ok(())
    }
}
