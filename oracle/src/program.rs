//! A module made ready to run, and the three things that can be done with it.

mod completion;
mod globals;
mod interface;
mod library;
mod source;
mod survey;
mod target;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use cranelift_entity::EntityRef;
use irhound_ir::{Attr, Constant, Global, GlobalId, Inst, Linkage, Module, Name, Op};
use rustc_hash::FxHashSet;

pub use self::completion::with_dropped_definitions;
pub(crate) use self::globals::{Constants, Globals, is_visible, promised_alignment};
#[cfg(feature = "unicorn")]
pub(crate) use self::globals::{external_contents, variable_size};
use self::library::{Library, MOST_UNDECLARED};
use self::source::SourceRuns;
pub(crate) use self::survey::listed_functions;
use self::survey::{Survey, VSCALES};
pub use self::survey::{has_exit_handlers, possible_vscales};
use self::target::TargetRuns;
use crate::behaviour::{Behaviour, LaneValue, Run};
use crate::decode::Callee;
use crate::interpreter::{Attempt, Interpreter, State};
use crate::sanitizers::Sanitizers;
use crate::value::shape::Shapes;
use crate::{Argument, Choice, Definitions, Failure, Input, Refinement, Role, Site, Undecided};

/// How much a run may use before it ends undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Instructions, for a plain run or a source. A target's budget follows from its source's run.
    pub steps: u64,
    /// Bytes in all live objects. The interpreter needs about six times as much.
    pub memory: u64,
    /// Nested calls.
    pub call_depth: usize,
}

impl Default for Limits {
    /// Limits for generated cases: a million steps, 16 MiB, 2,000 calls deep.
    fn default() -> Limits {
        Limits { steps: 1_000_000, memory: 16 << 20, call_depth: 2_000 }
    }
}

impl Limits {
    /// Limits for whole programs: ten billion steps, 256 MiB, 200,000 calls deep.
    pub const GENEROUS: Limits = Limits { steps: 10_000_000_000, memory: 256 << 20, call_depth: 200_000 };

    /// The same with this many steps.
    pub fn with_steps(self, steps: u64) -> Limits {
        Limits { steps, ..self }
    }
}

/// How a module is to be read and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The major version of the LLVM whose LangRef applies. Give a source and its target the same.
    pub llvm_version: u32,
    /// The limits of each run.
    pub limits: Limits,
    /// Whether a source that reads a stack object outside its lifetime has undefined behaviour. The LangRef
    /// gives it poison, but AddressSanitizer is there to report it.
    pub(crate) strict_lifetimes: bool,
    /// Whether no other module names what this one defines.
    pub(crate) is_whole_program: bool,
    /// The user's intrinsics, which come before those that are built in.
    pub(crate) definitions: Option<&'static Definitions>,
}

impl Default for Options {
    /// LLVM 22 and the default limits.
    fn default() -> Options {
        Options {
            llvm_version: 22,
            limits: Limits::default(),
            strict_lifetimes: false,
            is_whole_program: false,
            definitions: None,
        }
    }
}

impl Options {
    /// The same for this version of LLVM.
    pub fn with_llvm_version(self, llvm_version: u32) -> Options {
        Options { llvm_version, ..self }
    }

    /// The same for the source of this target, with strict lifetimes if that has AddressSanitizer.
    #[doc(hidden)]
    pub fn for_source_of(self, target: &Module) -> Options {
        Options { strict_lifetimes: Sanitizers::of(target).is_some_and(|it| it.has_shadow()), ..self }
    }

    /// The same for a compiler that has been told that it sees the whole program.
    #[doc(hidden)]
    pub fn for_whole_program(self) -> Options {
        Options { is_whole_program: true, ..self }
    }

    /// The same with further intrinsics.
    #[doc(hidden)]
    pub fn with_definitions(self, definitions: Option<&'static Definitions>) -> Options {
        Options { definitions, ..self }
    }

    /// The same with these limits.
    pub fn with_limits(self, limits: Limits) -> Options {
        Options { limits, ..self }
    }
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

/// What a program keeps for one [`Mode`].
pub(crate) struct Edition<'m> {
    /// By global, and then by object of the C++ library; filled when it is first called.
    pub callees: Vec<OnceLock<Box<Callee<'m>>>>,
    /// The state that the last run has left, reset and ready.
    idle: Mutex<Option<Box<State>>>,
}

impl Edition<'_> {
    pub fn idle_state(&self) -> MutexGuard<'_, Option<Box<State>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A module that is ready to run. Functions are decoded when first called and memory is reused, so
/// making one is cheap and running it again is cheaper. Every run starts from fresh memory.
pub struct Program<'m> {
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
    has_address_arithmetic_in_constants: OnceLock<bool>,
    editions: [OnceLock<Edition<'m>>; 4],
    pub(crate) survey: Survey,
    /// Whether other modules define its weak symbols.
    pub(crate) has_strong_definitions: bool,
    /// The same module for the choices that change what its constants mean: each `vscale`, without those definitions and with.
    variants: [[OnceLock<Box<Program<'m>>>; 2]; VSCALES.len()],
}

impl<'m> Program<'m> {
    /// Prepares a module that passes the verifier.
    pub fn new(module: &'m Module, options: Options) -> Program<'m> {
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
        Program {
            module,
            options,
            shapes: survey.shapes(module),
            survey,
            has_strong_definitions: false,
            variants: Default::default(),
            sanitizers: Sanitizers::of(module),
            first_origins,
            speculatable: speculatable.map(|global| global.name().clone()).collect(),
            focus: None,
            has_address_arithmetic_in_constants: OnceLock::new(),
            editions: Default::default(),
        }
    }

    /// The same, with [`Program::observe`] narrowed, which makes it much faster.
    #[doc(hidden)]
    pub fn focused_on(self, focus: Focus) -> Program<'m> {
        Program { focus: Some(focus), editions: Default::default(), variants: Default::default(), ..self }
    }

    /// The variant that runs this input.
    pub(crate) fn for_input(&self, input: &Input) -> Result<&Program<'m>, Undecided> {
        let has_strong_definitions = input.has(&Choice::WeakSymbolsAreDefined);
        let vscale = input.vscale();
        if vscale == 1 && !has_strong_definitions {
            return Ok(self);
        }
        let index = VSCALES.iter().position(|&known| known == vscale);
        let index = index.ok_or_else(|| Undecided::BadEntry("vscale must be 1, 2, 4, 8 or 16".to_owned()))?;
        Ok(self.variants[index][usize::from(has_strong_definitions)].get_or_init(|| {
            let shapes = self.shapes.with_vscale(vscale);
            Box::new(Program {
                shapes,
                has_strong_definitions,
                focus: self.focus.clone(),
                ..Program::new(self.module, self.options)
            })
        }))
    }

    /// The module.
    pub fn module(&self) -> &'m Module {
        self.module
    }

    /// Runs `entry` as a machine would, but stops at undefined behaviour. A `main` that takes
    /// arguments is given its own name if `input` is empty.
    pub fn run(&self, entry: &str, input: &Input) -> Run {
        self.run_for(entry, input, self.options.limits.steps)
    }

    /// [`Program::run`], with another limit on the steps.
    #[doc(hidden)]
    pub fn run_for(&self, entry: &str, input: &Input, steps: u64) -> Run {
        let input = input.or_command_line(self.module, entry);
        match Interpreter::new(self, Mode::Plain, &input, Attempt::default()) {
            Ok(interpreter) => interpreter.run_plainly(entry, steps),
            Err(reason) => Run::undecided(reason),
        }
    }

    /// Everything that `entry` may do on `input`.
    ///
    /// # Errors
    /// [`Failure::Undefined`] if the input is to be skipped, because then a target may do anything.
    pub fn behaviour(&self, entry: &str, input: &Input) -> Result<Behaviour, Failure> {
        self.behaviour_within(entry, input, self.options.limits.steps)
    }

    /// [`Program::behaviour`], with another limit on the steps.
    #[doc(hidden)]
    pub fn behaviour_within(&self, entry: &str, input: &Input, steps: u64) -> Result<Behaviour, Failure> {
        SourceRuns { program: self, entry, input, steps }.behaviour()
    }

    /// [`Program::behaviour`], calling `observer` with the lanes of each value that an instruction
    /// computes. The lanes of an aggregate are those of its members, in order.
    #[doc(hidden)]
    pub fn observe(
        &self,
        entry: &str,
        input: &Input,
        observer: &mut dyn FnMut(Site, &[LaneValue]),
    ) -> Result<Behaviour, Failure> {
        let attempt = Attempt { is_shy: true, ..Attempt::default() };
        let interpreter =
            Interpreter::new(self, Mode::Observed, input, attempt).map_err(Failure::Undecided)?;
        interpreter.record(entry, self.options.limits.steps, Some(observer)).0
    }

    /// Whether `entry`, given the same input, does only what `source` allows. If the run makes
    /// choices, it is repeated with others.
    pub fn refines(&self, entry: &str, source: &Behaviour) -> Refinement {
        self.refines_exactly(entry, source).0
    }

    /// [`Program::refines`], and whether that has covered all that the two can do on this input.
    #[doc(hidden)]
    pub fn refines_exactly(&self, entry: &str, source: &Behaviour) -> (Refinement, bool) {
        let (refinement, made_choices) = TargetRuns { program: self, entry }.refinement(source);
        (refinement, !made_choices && source.is_exact())
    }

    /// For an input on which `source` can't be followed with its choices left open: whether each run of `entry` does what
    /// some run of `source_entry` does that picks values for them. That is what refinement asks, but a `false` proves nothing.
    /// Also gives the steps that the source took.
    #[doc(hidden)]
    pub fn imitates(
        &self,
        entry: &str,
        (source, source_entry): (&Program, &str),
        input: &Input,
        steps: u64,
    ) -> (bool, u64) {
        let witnesses = SourceRuns { program: source, entry: source_entry, input, steps }.witnesses();
        (
            TargetRuns { program: self, entry }.imitates(&witnesses),
            witnesses.iter().map(Behaviour::steps).sum(),
        )
    }

    /// Constants are evaluated before any run, so no run notes what they do to an address.
    fn has_address_arithmetic_in_constants(&self) -> bool {
        let is_arithmetic = |constant: &Constant| matches!(constant, Constant::Expr(expr) if matches!(expr.op, Op::Binary(_)));
        *self.has_address_arithmetic_in_constants.get_or_init(|| {
            let mut is_found = false;
            for (_, global) in self.module.globals() {
                global.for_each_constant(&mut |constant| is_found |= constant.contains(&is_arithmetic));
            }
            is_found
        })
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

    pub(crate) fn edition(&self, mode: Mode) -> &Edition<'m> {
        self.editions[mode as usize].get_or_init(|| Edition {
            callees: (0..self.module.global_capacity()
                + if self.survey.uses_cxx { MOST_UNDECLARED } else { 0 })
                .map(|_| OnceLock::new())
                .collect(),
            idle: Mutex::default(),
        })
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
