//! The top level of a module.

use super::cursor::Id;
use super::lexer::Kind;
use super::{Fault, Parsed, Parser};
use crate::{
    Alias, AliasKind, AttrList, Attribute, CallingConv, ComdatKind, DllStorage, Function, Global, GlobalId,
    GlobalKind, Intrinsic, Linkage, Name, Signature, ThreadLocal, Type, UnnamedAddr, Variable, Visibility,
};

const SANITIZER_OPTIONS: [&str; 4] =
    ["no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"];

impl Parser<'_> {
    pub(super) fn module(&mut self) -> Parsed<()> {
        self.outline()?;
        while self.peek() != Kind::End {
            self.top_level_item()?;
        }
        self.declare_implicit_intrinsics()?;
        self.check_block_addresses()?;
        self.check_metadata_is_defined()
    }

    fn top_level_item(&mut self) -> Parsed<()> {
        match self.peek() {
            Kind::Global => return self.data(),
            Kind::Metadata => return self.metadata_definition(),
            Kind::Local => {
                let id = self.id(Kind::Local, "a type")?;
                self.expect(b'=')?;
                self.expect_word("type")?;
                self.type_definition(&id)?;
            }
            Kind::Comdat => {
                let name = self.comdat_name()?;
                self.expect(b'=')?;
                self.expect_word("comdat")?;
                let kind = self.known("a kind of comdat", ComdatKind::from_keyword)?;
                self.module.comdats.push((name, kind));
            }
            // A ThinLTO summary follows from the module, so its text is not kept.
            Kind::Punct(b'^') => self.skip_summary()?,
            _ if matches!(self.word(), "uselistorder" | "uselistorder_bb") => self.use_list_order()?,
            _ if matches!(self.word(), "define" | "declare") => self.function()?,
            _ if self.eat_word("attributes") => {
                self.id(Kind::Hash, "an attribute group")?;
                self.expect(b'=')?;
                self.attribute_group_body()?;
            }
            _ if self.eat_word("source_filename") => {
                self.module.source_filename = Some(self.assigned_string()?)
            }
            _ if self.eat_word("target") => {
                if self.eat_word("datalayout") {
                    _ = self.assigned_string()?
                } else {
                    self.module.triple = self.expect_word("triple").and_then(|()| self.assigned_string())?
                }
            }
            _ if self.eat_word("module") => {
                self.expect_word("asm")?;
                let line = self.string()?;
                self.module.asm.push(line);
            }
            _ => return self.expected("a definition or a declaration"),
        }
        Ok(())
    }

    fn assigned_string(&mut self) -> Parsed<Name> {
        self.expect(b'=')?;
        self.string()
    }

    fn skip_summary(&mut self) -> Parsed<()> {
        self.advance();
        self.number::<u64>()?;
        self.expect(b'=')?;
        self.eat_label();
        if self.peek() == Kind::Punct(b'(') { self.skip_group(b"()") } else { self.number::<u64>().map(drop) }
    }

    fn comdat_name(&mut self) -> Parsed<Name> {
        Ok(match self.id(Kind::Comdat, "the name of a comdat")? {
            Id::Name(name) => name,
            Id::Number(number) => number.to_string().into(),
        })
    }

    /// A global with the properties that come before its kind, and whether a linkage was written.
    fn linkage(&mut self) -> (Global, bool) {
        let mut global = Global::new(Name::NONE, Variable::declared(Type::Void));
        let linkage = self.eat_known(Linkage::from_keyword);
        global.linkage = linkage.unwrap_or(Linkage::External);
        global.dso_local = !self.eat_word("dso_preemptable") && self.eat_word("dso_local");
        global.visibility = self.eat_known(Visibility::from_keyword).unwrap_or(Visibility::Default);
        global.dll_storage = self.eat_known(DllStorage::from_keyword);
        (global, linkage.is_some())
    }

    fn defined_name(&mut self, global: &mut Global) -> Parsed<GlobalId> {
        let start = self.span();
        let name = self.id(Kind::Global, "the name of a global")?;
        global.name = name.name();
        match self.definitions.globals.get(&name) {
            Some(&id) if self.definitions.global_span(id) == start => Ok(id),
            _ => self.reject(start, "expected `=` after this name"),
        }
    }

    fn define(&mut self, id: GlobalId, global: Global) {
        if !global.name.is_empty() {
            self.module.symbols.insert(global.name.clone(), id);
        }
        self.module.globals[id] = Some(global);
    }

    /// A variable, alias or indirect function.
    fn data(&mut self) -> Parsed<()> {
        let name_at = self.at;
        self.advance();
        self.expect(b'=')?;
        let (mut global, has_linkage) = self.linkage();
        let id = self.detour(name_at, |parser| parser.defined_name(&mut global))?;
        if self.eat_word("thread_local") {
            let model = |parser: &mut Self| parser.known("a thread-local model", ThreadLocal::from_keyword);
            let stated = self.peek() == Kind::Punct(b'(');
            global.thread_local =
                Some(if stated { self.parenthesized(model)? } else { ThreadLocal::GeneralDynamic });
        }
        global.unnamed_addr = self.eat_known(UnnamedAddr::from_keyword);
        global.kind = match self.eat_known(AliasKind::from_keyword) {
            Some(kind) => {
                let alias = self.alias(kind)?;
                global.address_space = if let Type::Ptr(space) = alias.target.ty() { space } else { 0 };
                GlobalKind::Alias(alias)
            }
            None => {
                global.address_space = self.address_space()?.unwrap_or(0);
                let declared =
                    has_linkage && matches!(global.linkage, Linkage::External | Linkage::ExternWeak);
                self.variable(declared)?.into()
            }
        };
        while self.eat(b',') {
            self.data_property(&mut global)?;
        }
        if let Some(variable) = global.as_variable_mut() {
            variable.attrs = self.function_attributes()?;
        }
        self.define(id, global);
        Ok(())
    }

    fn alias(&mut self, kind: AliasKind) -> Parsed<Alias> {
        let ty = self.any_type()?;
        self.expect(b',')?;
        let untyped = matches!(self.word(), "bitcast" | "getelementptr" | "addrspacecast" | "inttoptr");
        let target = if untyped { self.constant(Type::PTR)? } else { self.typed_constant()? };
        Ok(Alias { kind, ty, target })
    }

    fn variable(&mut self, declared: bool) -> Parsed<Variable> {
        let externally_initialized = self.eat_word("externally_initialized");
        let constant = self.eat_word("constant");
        if !constant && !self.eat_word("global") {
            return self.expected("`global` or `constant`");
        }
        let ty = self.value_type()?;
        let init = (!declared).then(|| self.constant(ty)).transpose()?;
        Ok(Variable { init, constant, externally_initialized, ..Variable::declared(ty) })
    }

    fn data_property(&mut self, global: &mut Global) -> Parsed<()> {
        if let Some((kind, node)) = self.attachment()? {
            global.metadata.push(kind, node);
            return Ok(());
        }
        if self.placement(global)? {
            return Ok(());
        }
        match global.as_variable_mut() {
            Some(variable) if self.eat_word("code_model") => variable.code_model = Some(self.string()?),
            Some(variable) if SANITIZER_OPTIONS.contains(&self.word()) => {
                variable.sanitizer_options.push(self.advance().into());
            }
            _ => return self.expected("a property of a global"),
        }
        Ok(())
    }

    /// A section, partition, comdat or alignment, if one comes next.
    fn placement(&mut self, global: &mut Global) -> Parsed<bool> {
        if self.eat_word("section") {
            global.section = Some(self.string()?);
        } else if self.eat_word("partition") {
            global.partition = Some(self.string()?);
        } else if self.eat_word("align") {
            global.align = Some(self.alignment()?);
        } else if self.eat_word("comdat") {
            let named = self.peek() == Kind::Punct(b'(');
            global.comdat =
                Some(if named { self.parenthesized(Parser::comdat_name)? } else { global.name.clone() });
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(super) fn convention(&mut self) -> Parsed<CallingConv> {
        if self.eat_word("cc") {
            return self.number().map(CallingConv);
        }
        Ok(self.eat_known(CallingConv::from_keyword).unwrap_or_default())
    }

    fn function(&mut self) -> Parsed<()> {
        let defined = self.advance() == "define";
        let mut metadata = Default::default();
        self.attachments(&mut metadata)?;
        let mut global = Global { metadata, ..self.linkage().0 };
        let conv = self.convention()?;
        let mut attrs = AttrList { ret: self.attributes()?, ..AttrList::new() };
        let ret = self.any_type()?;
        let id = self.defined_name(&mut global)?;

        let mut signature = Signature::new(ret, []);
        let mut names = Vec::new();
        self.bracketed(b"()", |parser| {
            if !parser.ellipsis(&mut signature.variadic)? {
                signature.params.push(parser.value_type()?);
                attrs.params.push(parser.attributes()?);
                let token = parser.peek_at(0);
                names.push((parser.eat_kind(Kind::Local).then(|| parser.id_of(token)), token.span));
            }
            Ok(())
        })?;
        global.unnamed_addr = self.eat_known(UnnamedAddr::from_keyword);
        global.address_space = self.address_space()?.unwrap_or(self.module.layout.program_address_space());
        attrs.function = self.function_attributes()?;
        if let Some(align) = attrs.function.align() {
            global.align = Some(align);
            attrs.function.retain(|attribute| !matches!(attribute, Attribute::Align(_)));
        }
        while self.placement(&mut global)? {}

        let mut function = Function { conv, attrs, ..Function::declared(signature) };
        function.gc = self.eat_word("gc").then(|| self.string()).transpose()?;
        let extras = [&mut function.prefix, &mut function.prologue, &mut function.personality];
        for (word, extra) in ["prefix", "prologue", "personality"].into_iter().zip(extras) {
            *extra = self.eat_word(word).then(|| self.typed_constant()).transpose()?;
        }
        if defined {
            self.attachments(&mut global.metadata)?;
            function.body = Some(Box::new(self.body(id, &function.signature.params, names)?));
        }
        self.define(id, Global { kind: function.into(), ..global });
        Ok(())
    }

    fn declare_implicit_intrinsics(&mut self) -> Parsed<()> {
        for (name, signature, span) in std::mem::take(&mut self.implicit) {
            let known = Intrinsic::from_name(&name).is_some();
            let message = if known { "is not declared with these types" } else { "is not defined" };
            let signature = signature.ok_or_else(|| Fault::new(span, format!("`@{name}` {message}")))?;
            let id = self.definitions.globals[&Id::Name(name.clone())];
            self.define(id, Global::new(name, Function::declared(signature)));
        }
        Ok(())
    }
}
