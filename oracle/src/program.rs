//! A module made ready to run, and the three things that can be done with it.

mod growth;
mod interface;
mod source;
mod target;

use std::ops::Deref;
use std::sync::OnceLock;

use irhound_ir::{Constant, Module, Op};

use self::source::SourceRuns;
use self::target::TargetRuns;
use crate::behaviour::{Behaviour, LaneValue, Run};
use crate::interpreter::{Attempt, Counts, DecodedModule, Interpreter};
use crate::loaded::{Focus, Loaded, Mode, VSCALES};
use crate::trace::Tracer;
use crate::{Choice, Failure, Input, Options, Refinement, Site, Undecided};

/// A module that is ready to run. Functions are decoded when first called and memory is reused, so
/// making one is cheap and running it again is cheaper. Every run starts from fresh memory.
pub struct Program<'m> {
    loaded: Loaded<'m>,
    has_address_arithmetic_in_constants: OnceLock<bool>,
    decoded_modules: [OnceLock<DecodedModule<'m>>; 4],
    /// The same module for the choices that change what its constants mean: each `vscale`, without those definitions and with.
    variants: [[OnceLock<Box<Program<'m>>>; 2]; VSCALES.len()],
}

#[doc(hidden)]
impl<'m> Deref for Program<'m> {
    type Target = Loaded<'m>;

    fn deref(&self) -> &Loaded<'m> {
        &self.loaded
    }
}

impl<'m> Program<'m> {
    /// Prepares a module that passes the verifier.
    pub fn new(module: &'m Module, options: Options) -> Program<'m> {
        Program::of(Loaded::new(module, options))
    }

    fn of(loaded: Loaded<'m>) -> Program<'m> {
        Program {
            loaded,
            has_address_arithmetic_in_constants: OnceLock::new(),
            decoded_modules: Default::default(),
            variants: Default::default(),
        }
    }

    /// The same, with [`Program::observe`] narrowed, which makes it much faster.
    #[doc(hidden)]
    pub fn focused_on(self, focus: Focus) -> Program<'m> {
        Program::of(self.loaded.with_focus(Some(focus)))
    }

    /// The same, for [`Program::run_traced`] alone.
    pub(crate) fn traced(module: &'m Module, options: Options) -> Program<'m> {
        let mut loaded = Loaded::new(module, options);
        loaded.is_traced = true;
        Program::of(loaded)
    }

    /// [`Program::run`], on an input without choices.
    pub(crate) fn run_traced(
        &self,
        entry: &str,
        input: &Input,
        steps: u64,
        tracer: Tracer,
    ) -> Option<(Run, Tracer)> {
        let interpreter = self.interpreter(Mode::Plain, input, Attempt::default()).ok()?;
        Some(interpreter.run_traced(entry, steps, tracer))
    }

    /// The variant that runs this input.
    pub(crate) fn for_input(&self, input: &Input) -> Result<&Program<'m>, Undecided> {
        let has_strong_definitions = input.has(&Choice::WeakSymbolsAreDefined);
        let vscale = input.vscale();
        if vscale == 1 && !has_strong_definitions {
            return Ok(self);
        }
        let index = VSCALES.iter().position(|&known| known == vscale);
        let index = index
            .ok_or_else(|| Undecided::BadEntry("vscale must be a power of two up to 1024".to_owned()))?;
        Ok(self.variants[index][usize::from(has_strong_definitions)].get_or_init(|| {
            let mut loaded = Loaded::new(self.module, self.options).with_focus(self.focus.clone());
            loaded.shapes = self.shapes.with_vscale(vscale);
            loaded.counts_blocks = self.counts_blocks;
            loaded.has_strong_definitions = has_strong_definitions;
            Box::new(Program::of(loaded))
        }))
    }

    fn interpreter<'p>(
        &'p self,
        mode: Mode,
        input: &'p Input,
        attempt: Attempt,
    ) -> Result<Interpreter<'p, 'm>, Undecided> {
        let program = self.for_input(input)?;
        let decoded_module =
            program.decoded_modules[mode as usize].get_or_init(|| DecodedModule::new(program));
        Interpreter::new(program, decoded_module, mode, input, attempt)
    }

    /// The module.
    pub fn module(&self) -> &'m Module {
        self.module
    }

    /// What all its runs so far have cost, in units of about one step of scalar arithmetic.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        let own = self.decoded_modules.iter().filter_map(OnceLock::get).map(DecodedModule::work);
        let variants = self.variants.iter().flatten().filter_map(OnceLock::get).map(|variant| variant.work());
        own.chain(variants).sum()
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
        match self.interpreter(Mode::Plain, &input, Attempt::default()) {
            Ok(interpreter) => interpreter.run_plainly(entry, steps),
            Err(reason) => Run::undecided(reason),
        }
    }

    /// [`Program::run`], adding what runs to `counts`. It decodes the module afresh.
    #[doc(hidden)]
    pub fn profile(&self, entry: &str, input: &Input, counts: &mut Counts) -> Run {
        let mut loaded = Loaded::new(self.module, self.options);
        loaded.counts_blocks = true;
        let program = Program::of(loaded);
        let input = input.or_command_line(self.module, entry);
        match program.interpreter(Mode::Plain, &input, Attempt::default()) {
            Ok(interpreter) => {
                interpreter.counting_into(counts).run_plainly(entry, self.options.limits.steps)
            }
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

    /// The instruction at which [`Program::behaviour_within`] fails.
    #[doc(hidden)]
    pub fn site_of_failure(&self, entry: &str, input: &Input, steps: u64) -> Option<Site> {
        SourceRuns { program: self, entry, input, steps }.last_site()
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
        let interpreter = self.interpreter(Mode::Observed, input, attempt).map_err(Failure::Undecided)?;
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
        let (refinement, made_choices) =
            TargetRuns { program: self, entry, interference: None }.refinement(source);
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
            TargetRuns { program: self, entry, interference: None }.imitates(&witnesses),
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
}
