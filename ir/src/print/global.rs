use std::fmt::{self, Display, Write};

use super::Printer;
use super::attribute::Place;
use super::locals::{Local, Locals};
use super::types::{Identifier, Quoted, commas};
use crate::{
    CallingConv, Function, Global, GlobalId, GlobalKind, Linkage, Name, ThreadLocal, Variable, Visibility,
};

impl Printer<'_> {
    pub(super) fn global(&mut self, id: GlobalId) -> fmt::Result {
        let global = &self.module[id];
        match &global.kind {
            GlobalKind::Function(function) => return self.function(id, function),
            GlobalKind::Variable(variable) => {
                self.data_prefix(id)?;
                self.variable(global, variable)?;
            }
            GlobalKind::Alias(alias) => {
                self.data_prefix(id)?;
                let ty = self.types.spell(alias.ty);
                write!(self, " {} {ty}, ", alias.kind)?;
                self.typed_constant(&alias.target)?;
                self.quoted_property(", partition", &global.partition)?;
                self.attachments(&global.metadata, ", ")?;
            }
        }
        self.write_char('\n')
    }

    /// The word after a space, if there is one.
    pub(super) fn word(&mut self, word: Option<impl Display>) -> fmt::Result {
        word.map_or(Ok(()), |word| write!(self, " {word}"))
    }

    fn quoted_property(&mut self, key: &str, value: &Option<Name>) -> fmt::Result {
        value.as_ref().map_or(Ok(()), |value| write!(self, "{key} {}", Quoted(value.to_bytes())))
    }

    fn linkage(&mut self, global: &Global) -> fmt::Result {
        let implied = global.as_variable().is_none() || !global.is_declaration();
        self.word((global.linkage != Linkage::External || !implied).then_some(global.linkage))?;
        self.word(global.dso_local.then_some("dso_local"))?;
        self.word((global.visibility != Visibility::Default).then_some(global.visibility))?;
        self.word(global.dll_storage)
    }

    pub(super) fn address_space(&mut self, space: u32, default: u32) -> fmt::Result {
        self.word((space != default).then_some(format_args!("addrspace({space})")))
    }

    fn data_prefix(&mut self, id: GlobalId) -> fmt::Result {
        let global = &self.module[id];
        self.global_name(id)?;
        self.write_str(" =")?;
        self.linkage(global)?;
        match global.thread_local {
            Some(ThreadLocal::GeneralDynamic) => self.write_str(" thread_local")?,
            Some(model) => write!(self, " thread_local({model})")?,
            None => {}
        }
        self.word(global.unnamed_addr)
    }

    /// Section, partition, comdat and alignment, each after `separator`.
    fn placement(&mut self, global: &Global, separator: &str) -> fmt::Result {
        self.quoted_property(&format!("{separator}section"), &global.section)?;
        self.quoted_property(&format!("{separator}partition"), &global.partition)?;
        match &global.comdat {
            Some(name) if *name == global.name => write!(self, "{separator}comdat")?,
            Some(name) => write!(self, "{separator}comdat(${})", Identifier(name))?,
            None => {}
        }
        global.align.map_or(Ok(()), |align| write!(self, "{separator}align {}", align.bytes()))
    }

    fn variable(&mut self, global: &Global, variable: &Variable) -> fmt::Result {
        self.address_space(global.address_space, 0)?;
        self.word(variable.externally_initialized.then_some("externally_initialized"))?;
        self.write_str(if variable.constant { " constant " } else { " global " })?;
        self.ty(variable.ty)?;
        if let Some(init) = &variable.init {
            self.write_char(' ')?;
            self.constant(init)?;
        }
        self.quoted_property(", code_model", &variable.code_model)?;
        variable.sanitizer_options.iter().try_for_each(|option| write!(self, ", {option}"))?;
        self.placement(global, ", ")?;
        self.attachments(&global.metadata, ", ")?;
        self.attribute_group(&variable.attrs)
    }

    pub(super) fn convention(&mut self, conv: CallingConv) -> fmt::Result {
        self.word((conv != CallingConv::C).then_some(conv))
    }

    fn function(&mut self, id: GlobalId, function: &Function) -> fmt::Result {
        let global = &self.module[id];
        let locals = function.body.as_deref().map(Locals::new);
        self.paragraph();
        if locals.is_some() {
            self.write_str("define")?;
        } else {
            self.write_str("declare")?;
            self.attachments(&global.metadata, " ")?;
        }
        self.linkage(global)?;
        self.convention(function.conv)?;
        self.attributes(&function.attrs.ret, Place::Inline)?;
        let ret = self.types.spell(function.signature.ret);
        write!(self, " {ret} ")?;
        self.global_name(id)?;
        self.parameters(function, locals.as_ref())?;
        self.word(global.unnamed_addr)?;
        self.address_space(global.address_space, self.module.layout.program_address_space())?;
        self.attribute_group(&function.attrs.function)?;
        self.placement(global, " ")?;
        self.quoted_property(" gc", &function.gc)?;
        let extras = [&function.prefix, &function.prologue, &function.personality];
        for (key, constant) in ["prefix", "prologue", "personality"].into_iter().zip(extras) {
            if let Some(constant) = constant {
                write!(self, " {key} ")?;
                self.typed_constant(constant)?;
            }
        }
        if let Some(locals) = locals {
            self.attachments(&global.metadata, " ")?;
            self.body(id, &locals)?;
        }
        self.write_char('\n')
    }

    fn parameters(&mut self, function: &Function, locals: Option<&Locals>) -> fmt::Result {
        let signature = &function.signature;
        self.write_char('(')?;
        commas(self, signature.params.iter().zip(0..), |out, (ty, index)| {
            out.ty(*ty)?;
            out.attributes(function.attrs.param(index as usize), Place::Inline)?;
            locals.map_or(Ok(()), |locals| write!(out, " %{}", locals.arg(index)))
        })?;
        if signature.variadic {
            self.write_str(if signature.params.is_empty() { "..." } else { ", ..." })?;
        }
        self.write_char(')')
    }

    fn body(&mut self, id: GlobalId, locals: &Locals) -> fmt::Result {
        let body = locals.body;
        self.write_str(" {\n")?;
        for (index, block) in body.blocks().enumerate() {
            match locals.block(block) {
                Local::Numbered(_) if index == 0 => {}
                label if index == 0 => writeln!(self, "{label}:")?,
                label => writeln!(self, "\n{label}:")?,
            }
            for inst in body.insts(block) {
                body.records_before(inst).try_for_each(|record| self.debug_record(locals, record))?;
                self.write_str("  ")?;
                let start = self.out.len();
                self.inst(locals, inst)?;
                self.write_char('\n')?;
                if self.underlined == Some(inst) {
                    let width = self.out[start..].find('\n').unwrap_or(1);
                    writeln!(self, "; {}", "^".repeat(width))?;
                }
            }
        }
        self.local_use_lists(id, locals)?;
        self.write_char('}')
    }
}
