//! The printer. It copes with IR that fails the verifier, because error messages show such IR.

mod attribute;
mod constant;
mod global;
mod inst;
pub(crate) mod locals;
mod metadata;
pub(crate) mod types;
mod use_lists;

use std::fmt::{self, Display, Write};

use rustc_hash::FxHashMap;

use crate::numbering::Numbering;
use crate::type_names::TypeNames;
use crate::use_lists::{Directives, Format};
use crate::{
    AttrSet, Body, Constant, GlobalId, GlobalKind, Inst, Intrinsic, MdId, Module, Name, Signature, Type,
    Value,
};
use locals::Locals;
use types::{Identifier, Quoted, StructBody};

struct Printer<'a> {
    module: &'a Module,
    out: String,
    unnamed_globals: FxHashMap<GlobalId, usize>,
    metadata: Numbering<MdId>,
    attribute_groups: Numbering<AttrSet>,
    types: TypeNames,
    intrinsic_names: FxHashMap<(Intrinsic, Signature), Name>,
    /// Intrinsics that are called but that the module doesn't declare.
    undeclared: Vec<(Name, Signature)>,
    underlined: Option<Inst>,
    use_lists: Directives,
}

impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.out.push_str(text);
        Ok(())
    }
}

impl<'a> Printer<'a> {
    fn new(module: &'a Module) -> Printer<'a> {
        let unnamed = printing_order(module).into_iter().filter(|&id| module[id].name.is_empty());
        let intrinsics = module.functions().filter_map(|(id, function)| {
            let name = &module[id].name;
            Some(((Intrinsic::from_name(name)?, function.signature.clone()), name.clone()))
        });
        Printer {
            module,
            out: String::new(),
            unnamed_globals: unnamed.zip(0..).collect(),
            metadata: Numbering::default(),
            attribute_groups: Numbering::default(),
            types: TypeNames::default(),
            intrinsic_names: intrinsics.collect(),
            undeclared: Vec::new(),
            underlined: None,
            use_lists: Directives::default(),
        }
    }

    fn text(module: &'a Module, print: impl FnOnce(&mut Printer<'a>) -> fmt::Result) -> String {
        let mut printer = Printer::new(module);
        print(&mut printer).expect("writing to a string succeeds");
        printer.out
    }

    fn ty(&mut self, ty: Type) -> fmt::Result {
        let ty = self.types.spell(ty);
        write!(self, "{ty}")
    }

    /// Makes sure that the next line follows an empty one.
    fn paragraph(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.out.push('\n');
        }
    }

    fn module(&mut self) -> fmt::Result {
        // The header defines the types that the rest turns out to use, so it is written last.
        self.definitions()?;
        let definitions = std::mem::take(&mut self.out);
        self.header()?;
        self.paragraph();
        self.out.push_str(&definitions);
        self.out.truncate(self.out.trim_end_matches('\n').len() + 1);
        Ok(())
    }

    fn header(&mut self) -> fmt::Result {
        let module = self.module;
        if let Some(file) = &module.source_filename {
            writeln!(self, "source_filename = {}", Quoted(file.to_bytes()))?;
        }
        for (key, text) in [("datalayout", module.layout.as_str().into()), ("triple", module.triple.clone())]
        {
            if !text.is_empty() {
                writeln!(self, "target {key} = {}", Quoted(text.to_bytes()))?;
            }
        }
        self.paragraph();
        for line in &module.asm {
            writeln!(self, "module asm {}", Quoted(line.to_bytes()))?;
        }
        self.paragraph();
        for shape in std::mem::take(&mut self.types.definitions) {
            writeln!(self, "{} = type {}", Type::Struct(shape), StructBody(&shape))?;
        }
        self.paragraph();
        module
            .comdats
            .iter()
            .try_for_each(|(name, kind)| writeln!(self, "${} = comdat {kind}", Identifier(name)))
    }

    fn definitions(&mut self) -> fmt::Result {
        for id in printing_order(self.module) {
            self.global(id)?;
        }
        // In the order in which LLVM's reader would declare them.
        self.undeclared.sort_by(|(a, _), (b, _)| a.cmp(b));
        for (name, signature) in std::mem::take(&mut self.undeclared) {
            self.paragraph();
            let ret = self.types.spell(signature.ret);
            write!(self, "declare {ret} @{}(", Identifier(&name))?;
            types::commas(self, signature.params, Printer::ty)?;
            self.write_str(")\n")?;
        }
        self.constant_use_lists()?;
        self.paragraph();
        for (number, group) in std::mem::take(&mut self.attribute_groups.in_order).iter().enumerate() {
            write!(self, "attributes #{number} = {{")?;
            self.attributes(group, attribute::Place::Group)?;
            self.write_str(" }\n")?;
        }
        self.metadata_definitions()
    }
}

/// Variables, then aliases, then functions, as LLVM prints them.
pub(crate) fn printing_order(module: &Module) -> Vec<GlobalId> {
    let mut order: Vec<_> = module.globals().map(|(id, _)| id).collect();
    order.sort_by_key(|&id| match module[id].kind {
        GlobalKind::Variable(_) => 0,
        GlobalKind::Alias(_) => 1,
        GlobalKind::Function(_) => 2,
    });
    order
}

/// A piece of text that refers to nothing in a module.
fn detached(print: impl FnOnce(&mut Printer) -> fmt::Result) -> String {
    static EMPTY: std::sync::LazyLock<Module> = std::sync::LazyLock::new(Module::new);
    Printer::text(&EMPTY, print)
}

pub(crate) fn constant_text(constant: &Constant) -> String {
    detached(|printer| printer.constant(constant))
}

pub(crate) fn opcode_text(op: &crate::Op, flags: crate::Flags) -> String {
    detached(|printer| printer.opcode(op, flags))
}

pub(crate) fn attributes_text(set: &AttrSet) -> String {
    detached(|printer| printer.attributes(set, attribute::Place::Inline))
}

pub(crate) fn attribute_group_text(set: &AttrSet) -> String {
    detached(|printer| printer.attributes(set, attribute::Place::Group))
}

impl Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Printer::text(self, Printer::module))
    }
}

impl Module {
    /// The module's text, with the `uselistorder` directives that keep the order of its use lists.
    pub fn display_with_use_list_order(&self) -> String {
        Printer::text(self, |printer| {
            printer.use_lists = self.use_list_directives(Format::Text);
            printer.module()
        })
    }

    /// The definition or declaration of one global.
    pub fn display_global(&self, id: GlobalId) -> String {
        Printer::text(self, |printer| printer.global(id))
    }

    pub(crate) fn display_underlined(&self, id: GlobalId, inst: Option<Inst>) -> String {
        Printer::text(self, |printer| {
            printer.underlined = inst;
            printer.global(id)
        })
    }

    /// `@name`
    #[doc(hidden)]
    pub fn display_name(&self, id: GlobalId) -> String {
        Printer::text(self, |printer| printer.global_name(id))
    }

    /// A constant after its type: `i32 7`.
    pub fn display_constant(&self, constant: &Constant) -> String {
        Printer::text(self, |printer| printer.typed_constant(constant))
    }

    /// One instruction of a defined function, without indentation.
    pub fn display_inst(&self, function: GlobalId, inst: Inst) -> String {
        self.display_local(function, |printer, locals| printer.inst(locals, inst))
    }

    /// An operand in a defined function, without its type: `%x`.
    pub fn display_value(&self, function: GlobalId, value: Value) -> String {
        self.display_local(function, |printer, locals| printer.value(locals, value))
    }

    fn display_local(
        &self,
        id: GlobalId,
        print: impl FnOnce(&mut Printer, &Locals) -> fmt::Result,
    ) -> String {
        let body: &Body = self[id].body().expect("the function is defined");
        Printer::text(self, |printer| print(printer, &Locals::new(body)))
    }
}
