//! What is known of a module before any of it runs: its layout, its globals and its constants.

mod completion;
mod globals;
mod library;
mod survey;

use std::sync::Arc;

use cranelift_entity::EntityRef;
use irhound_ir::{Attr, Global, GlobalId, Inst, Linkage, Module, Name};
use rustc_hash::FxHashSet;

pub use self::completion::with_dropped_definitions;
pub(crate) use self::globals::{
    Constants, Globals, alignment, external_contents, is_visible, promised_alignment, variable_size,
};

use self::library::Library;
pub(crate) use self::library::MOST_UNDECLARED;
use self::survey::Survey;
pub(crate) use self::survey::{VSCALES, has_constructors, listed_functions, null_page, vscale_range};
pub use self::survey::{has_exit_handlers, possible_vscales};
use crate::sanitizers::{self, Sanitizers};
use crate::value::shape::Shapes;
use crate::{Argument, Options, Role, Site, Undecided, libc};

/// Whether the C library or a sanitizer's runtime settles what this symbol means.
#[doc(hidden)]
pub fn is_library_name(name: &str) -> bool {
    libc::is_reserved(name)
        || libc::Routine::named(name, 64).is_some()
        || libc::Stream::named(name).is_some()
        || libc::cxx::data::datum(name, 64).is_some()
        || sanitizers::Hook::named(name).is_some()
}

/// What an observer is to be shown.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// Every value of these instructions.
    pub values: FxHashSet<Site>,
    /// The poison that the flags of these make. The run goes on as if they had no flags.
    pub doubted: FxHashSet<Site>,
}

/// The purposes that code is decoded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Source,
    /// A source that reports each value it computes.
    Observed,
    Target,
    /// A run as a machine would make it, which pays no heed to aliasing metadata.
    Plain,
}

impl Mode {
    pub fn role(self) -> Role {
        match self {
            Mode::Source | Mode::Observed => Role::Source,
            Mode::Target | Mode::Plain => Role::Target,
        }
    }
}

/// A module with its options, as the decoder and the interpreter see it.
pub struct Loaded<'m> {
    pub(crate) module: &'m Module,
    pub(crate) options: Options,
    pub(crate) shapes: Shapes<'m>,
    pub(crate) sanitizers: Option<Sanitizers>,
    /// By global: the origin number of its first instruction. Poison carries such a number.
    first_origins: Vec<u32>,
    /// The functions that have the attribute.
    pub(crate) speculatable: Arc<[Name]>,
    /// `None` to show an observer everything.
    pub(crate) focus: Option<Focus>,
    /// Whether its code is decoded for a profile.
    pub(crate) counts_blocks: bool,
    pub(crate) survey: Survey,
    /// Whether a tracer is shown each instruction and each access.
    pub(crate) is_traced: bool,
    /// Whether other modules define its weak symbols.
    pub(crate) has_strong_definitions: bool,
}

impl<'m> Loaded<'m> {
    pub(crate) fn new(module: &'m Module, options: Options) -> Loaded<'m> {
        let mut next = 1;
        let first_origins = (0..module.global_capacity()).map(|index| {
            let first = next;
            next += module
                .get(GlobalId::new(index))
                .and_then(|global| global.body())
                .map_or(0, |body| body.inst_capacity() as u32);
            first
        });
        let first_origins = first_origins.collect();
        let is_speculatable = |global: &&Global| {
            global.as_function().is_some_and(|it| it.attrs.function.has(Attr::Speculatable))
        };
        let speculatable = module.globals().map(|(_, global)| global).filter(is_speculatable);
        let survey = Survey::of(module);
        Loaded {
            module,
            options,
            shapes: survey.shapes(module),
            survey,
            has_strong_definitions: false,
            sanitizers: Sanitizers::of(module),
            first_origins,
            speculatable: speculatable.map(|global| global.name().clone()).collect(),
            focus: None,
            is_traced: false,
            counts_blocks: false,
        }
    }

    pub(crate) fn with_focus(self, focus: Option<Focus>) -> Loaded<'m> {
        Loaded { focus, ..self }
    }

    /// A runtime aligns its variables to more than instrumented code declares, and that code counts on it.
    pub(crate) fn least_alignment(&self, variable: &Global) -> u64 {
        if self.sanitizers.is_some() && sanitizers::is_of_runtime(variable.name()) { 16 } else { 1 }
    }

    /// Whether other modules can name this global, and so see what becomes of it.
    pub(crate) fn is_named_outside(&self, global: &Global) -> bool {
        if self.options.is_whole_program && !global.is_declaration() {
            return false;
        }
        // Each module that uses such a variable may bring a copy, but all end up with the same.
        let is_shared_copy =
            matches!(global.linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally)
                && global.as_variable().is_some_and(|variable| !variable.constant);
        is_visible(global) || is_shared_copy
    }

    /// The size of a variable that the outside can give other contents, if it `is_replaced` or not.
    pub(crate) fn changeable_size(&self, name: &str, is_replaced: bool) -> Option<u64> {
        let global = &self.module[self.module.lookup(name)?];
        let variable = global.as_variable().filter(|variable| variable.ty.is_sized())?;
        if global.is_declaration() && Library::has_variable(self, name) {
            return None;
        }
        let is_changeable = !variable.constant && self.is_named_outside(global)
            || global.is_declaration()
            || variable.externally_initialized
            || is_replaced && global.linkage.is_interposable();
        is_changeable.then(|| self.module.layout.alloc_size(variable.ty))
    }

    /// The function `name`, if it is defined and the arguments fit it.
    pub(crate) fn entry(&self, name: &str, arguments: &[Argument]) -> Result<GlobalId, Undecided> {
        let Some(id) = self.module.lookup(name).filter(|&id| self.module[id].body().is_some()) else {
            return Err(Undecided::BadEntry(format!("the module defines no function @{name}")));
        };
        let signature = &self.module.function(id).signature;
        let fixed = if signature.variadic { signature.params.len() } else { arguments.len() };
        if !arguments
            .iter()
            .take(fixed)
            .map(|argument| argument.ty())
            .map(|ty| self.shapes.fixed(ty))
            .eq(signature.params.iter().map(|&ty| self.shapes.fixed(ty)))
        {
            let list = |types: &mut dyn Iterator<Item = irhound_ir::Type>| {
                types.map(|ty| ty.to_string()).collect::<Vec<_>>().join(", ")
            };
            let taken = list(&mut signature.params.iter().copied());
            let given = list(&mut arguments.iter().map(Argument::ty));
            return Err(Undecided::BadEntry(format!("@{name} takes ({taken}), but the input has ({given})")));
        }
        signature
            .params
            .iter()
            .chain([&signature.ret])
            .try_for_each(|&ty| self.shapes.cells(ty).map(drop))?;
        Ok(id)
    }

    pub(crate) fn origin(&self, function: GlobalId, inst: Inst) -> u32 {
        self.first_origins[function.index()] + inst.index() as u32
    }

    pub(crate) fn site(&self, origin: u32) -> Option<Site> {
        let index = self.first_origins.partition_point(|&first| first <= origin).checked_sub(1)?;
        Some(Site {
            function: GlobalId::new(index),
            inst: Inst::new((origin - self.first_origins[index]) as usize),
        })
    }
}
