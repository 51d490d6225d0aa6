//! A compiled module, before it is written in either form.

use irhound_ir::{AliasKind, Attr, DataLayout, Global, GlobalId, GlobalKind, Linkage, MdId, Module};

use super::data::{self, Data};
use super::error::Error;
use super::lower::{self, Unsupported};
use super::machine::{self, BackEnd, Code};
use super::options::{Options, Relocation, Settings};
use super::symbols::{self, SymbolId, Symbols};
use super::target::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionKind {
    Code,
    ReadOnly,
    Writable,
    Zeroed,
    ThreadData,
    ThreadZeroed,
    Constructors,
    Destructors,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    pub kind: SectionKind,
}

pub enum Contents<I> {
    Code(Code<I>),
    Data(Data),
}

pub struct Definition<I> {
    /// `None` for an entry in a list of constructors, and for the prefix of a function.
    pub symbol: Option<SymbolId>,
    pub section: Section,
    pub align: u64,
    pub contents: Contents<I>,
    /// What describes a function to a debugger.
    pub subprogram: Option<MdId>,
}

/// A second name for a place in a definition.
pub struct Alias {
    pub symbol: SymbolId,
    pub target: SymbolId,
    pub offset: i64,
}

/// Zeros for which the linker finds room, as many as the largest of that name asks for.
pub struct Common {
    pub symbol: SymbolId,
    pub size: u64,
    pub align: u64,
}

pub struct Image<I> {
    pub symbols: Symbols,
    pub definitions: Vec<Definition<I>>,
    pub aliases: Vec<Alias>,
    pub commons: Vec<Common>,
}

struct Compilation<'a> {
    target: Target,
    module: &'a Module,
    layout: &'a DataLayout,
    options: &'a Options,
    allocator: regalloc2::Ctx,
}

enum Failure {
    Unsupported(Unsupported),
    Other(Error),
}

impl From<Unsupported> for Failure {
    fn from(construct: Unsupported) -> Self {
        Self::Unsupported(construct)
    }
}

/// The sections whose kind follows from their name, as does that of `.bss.mine`.
const WELL_KNOWN: [(&str, SectionKind); 5] = [
    (".data", SectionKind::Writable),
    (".bss", SectionKind::Zeroed),
    (".tbss", SectionKind::ThreadZeroed),
    (".init_array", SectionKind::Constructors),
    (".fini_array", SectionKind::Destructors),
];

fn section(global: &Global, default: &str, usual: SectionKind) -> Section {
    let name = global.section.as_deref().unwrap_or(default);
    let is_named =
        |stem| name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let known = WELL_KNOWN.into_iter().find(|&(stem, _)| usual != SectionKind::Code && is_named(stem));
    Section { name: name.to_owned(), kind: known.map_or(usual, |(_, kind)| kind) }
}

impl<I> Image<I> {
    pub fn build<T: BackEnd<Inst = I>>(
        target: Target,
        module: &Module,
        options: &Options,
    ) -> Result<Self, Error> {
        Settings::new(target, options, "")?;
        let native = target.data_layout();
        let layout = if module.layout.as_str().is_empty() { &native } else { &module.layout };
        if layout.is_big_endian() || layout.pointer_bits(0) != native.pointer_bits(0) {
            return Err(Error::Conflict(
                "the module's data layout has another byte order or pointer size than the target",
            ));
        }
        let mut compilation =
            Compilation { target, module, layout, options, allocator: regalloc2::Ctx::default() };
        let mut image = Self {
            symbols: Symbols::new(module, layout, options.relocation),
            definitions: Vec::new(),
            aliases: Vec::new(),
            commons: Vec::new(),
        };
        let unsupported =
            |global: &str, construct| Error::Unsupported { global: global.to_owned(), construct };
        if module.asm.iter().any(|line| !line.trim().is_empty()) {
            return Err(unsupported("llvm.module", "module-level assembly".to_owned()));
        }
        for (id, global) in module
            .globals()
            .filter(|(_, it)| !it.is_declaration() && it.linkage != Linkage::AvailableExternally)
        {
            compilation.define::<T>(&mut image, id).map_err(|failure| match failure {
                Failure::Unsupported(Unsupported(construct)) => unsupported(global.name(), construct),
                Failure::Other(error) => error,
            })?;
        }
        Ok(image)
    }

    /// The code of each function, with the index of its definition.
    pub fn functions(&self) -> impl Iterator<Item = (usize, &Code<I>)> {
        self.definitions.iter().enumerate().filter_map(|(index, definition)| match &definition.contents {
            Contents::Code(code) => Some((index, code)),
            Contents::Data(_) => None,
        })
    }
}

impl Compilation<'_> {
    fn define<T: BackEnd>(&mut self, image: &mut Image<T::Inst>, id: GlobalId) -> Result<(), Failure> {
        let module = self.module;
        let layout = self.layout;
        let global = &self.module[id];
        let refuse = |construct: &str| Err(Unsupported(construct.to_owned()).into());
        match &global.kind {
            GlobalKind::Function(function) => {
                let mut code = self.function::<T>(&mut image.symbols, id)?;
                if let Some(prologue) = &function.prologue {
                    let data = Data::of(layout, id, prologue)?;
                    let Some(words) = data.words() else {
                        return refuse("prologue data that is not whole instructions");
                    };
                    code.start_with(&words);
                }
                let contents = Contents::Code(code);
                let section = section(global, ".text", SectionKind::Code);
                let align = global.align.map_or(4, |it| it.bytes().max(4));
                if let Some(prefix) = &function.prefix {
                    let contents = Contents::Data(Data::of(layout, id, prefix)?.into_prefix(align));
                    image.definitions.push(Definition {
                        symbol: None,
                        section: section.clone(),
                        align,
                        contents,
                        subprogram: None,
                    });
                }
                let symbol = Some(id.into());
                let subprogram = global.metadata.get("dbg");
                image.definitions.push(Definition { symbol, section, align, contents, subprogram });
            }
            GlobalKind::Alias(alias) if alias.kind == AliasKind::IFunc => return refuse("an ifunc"),
            GlobalKind::Alias(alias) => {
                let (target, offset) = data::aliasee(module, layout, &alias.target)?;
                image.aliases.push(Alias { symbol: id.into(), target: target.into(), offset });
            }
            GlobalKind::Variable(variable) => match (global.name().as_str(), variable.init.as_ref()) {
                ("llvm.global_ctors", Some(list)) => {
                    self.list_functions(image, id, list, ".init_array", SectionKind::Constructors)?
                }
                ("llvm.global_dtors", Some(list)) => {
                    self.list_functions(image, id, list, ".fini_array", SectionKind::Destructors)?
                }
                (name, Some(init))
                    if !name.starts_with("llvm.") && global.section.as_deref() != Some("llvm.metadata") =>
                {
                    let data = Data::of(layout, id, init)?;
                    let is_blank = data.is_zero() && global.section.is_none();
                    let (name, kind) = match variable.constant {
                        _ if global.thread_local.is_some() && is_blank => {
                            (".tbss", SectionKind::ThreadZeroed)
                        }
                        _ if global.thread_local.is_some() => (".tdata", SectionKind::ThreadData),
                        // The loader writes these before it protects them.
                        true if data.has_addresses() && self.options.relocation == Relocation::Pic => {
                            (".data.rel.ro", SectionKind::Writable)
                        }
                        true => (".rodata", SectionKind::ReadOnly),
                        false if is_blank => (".bss", SectionKind::Zeroed),
                        false => (".data", SectionKind::Writable),
                    };
                    // LLVM's optimizer counts on its back ends to align a large variable to 16 bytes.
                    let least = if layout.size_in_bits(variable.ty) > 128 { 16 } else { 1 };
                    let usual = layout.preferred_align(variable.ty).max(layout.abi_align(variable.ty));
                    let align = global.align.map_or(usual.bytes().max(least), |align| align.bytes());
                    if symbols::is_common(global) {
                        image.commons.push(Common { symbol: id.into(), size: data.size, align });
                        return Ok(());
                    }
                    let symbol = Some(id.into());
                    let section = section(global, name, kind);
                    if matches!(section.kind, SectionKind::Zeroed | SectionKind::ThreadZeroed)
                        && !data.is_zero()
                    {
                        return refuse("contents other than zero in a section that holds none");
                    }
                    image.definitions.push(Definition {
                        symbol,
                        section,
                        align,
                        contents: Contents::Data(data),
                        subprogram: None,
                    });
                }
                _ => {}
            },
        }
        Ok(())
    }

    fn function<T: BackEnd>(
        &mut self,
        symbols: &mut Symbols,
        id: GlobalId,
    ) -> Result<Code<T::Inst>, Failure> {
        let function = self.module.function(id);
        let attrs = &function.attrs.function;
        let mut settings =
            Settings::new(self.target, self.options, attrs.string("target-features").unwrap_or(""))
                .map_err(Failure::Other)?;
        settings.optimize &= !attrs.has(Attr::OptNone);
        let context = lower::Context {
            module: self.module,
            layout: self.layout,
            target: T::capabilities(&settings),
            optimize: settings.optimize,
        };
        let lir = lower::function(
            context,
            symbols,
            id,
            function.body.as_deref().expect("the function is defined"),
        )?;
        machine::compile::<T>(&lir, symbols, &settings, &mut self.allocator).map_err(
            |failure| match failure {
                machine::Failure::TooLarge => {
                    Unsupported("a function of millions of values".to_owned()).into()
                }
                machine::Failure::Allocation(message) => {
                    Failure::Other(Error::Internal(format!("@{}: {message}", self.module[id].name())))
                }
            },
        )
    }

    /// The linker orders constructors by the priority in the name of their section.
    fn list_functions<I>(
        &self,
        image: &mut Image<I>,
        owner: GlobalId,
        list: &irhound_ir::Constant,
        name: &str,
        kind: SectionKind,
    ) -> Result<(), Unsupported> {
        for entry in list.parts() {
            let (Some(priority), Some(function)) =
                (entry.member(0), entry.member(1).filter(|it| !it.is_zero()))
            else {
                continue;
            };
            let priority = priority.as_int().and_then(|it| it.to_u64()).filter(|&priority| priority < 65535);
            let section = Section {
                name: priority.map_or(name.to_owned(), |priority| format!("{name}.{priority}")),
                kind,
            };
            let data = Data::of(self.layout, owner, &function)?;
            image.definitions.push(Definition {
                symbol: None,
                section,
                align: data.size,
                contents: Contents::Data(data),
                subprogram: None,
            });
        }
        Ok(())
    }
}
