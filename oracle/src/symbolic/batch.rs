//! Evaluates a refinement on many inputs at once.
//!
//! Each term becomes a column of machine words, one for each input, and is computed by one loop that the compiler
//! vectorizes. Poison, undefined behaviour and the paths of branches are such columns too. What source and target have
//! in common is computed once.

use irhound_ir::{Constant, Module, Type};
use rustc_hash::FxHashSet;

use super::guess::{Choices, Guess};
use super::problem::{Pair, Problem};
use super::term::{Id, Node, Term, Terms, Variable};
use super::world::{Bounds, Given};
use crate::choices::mix;
use crate::domain::{Domain, Primitive, Word};
use crate::value::int::Sign;
use crate::{Argument, Choice, Input};

/// The inputs that are evaluated together. A few dozen columns of them fit the first cache.
const ROWS: usize = 64;
/// A larger formula costs more than the runs that it saves.
const BOUNDS: Bounds = Bounds { has_undef: false, iterations: 4, terms: 3_000, steps: 300 };
/// What a target chooses in each round: all zeros, all ones, and then at random.
const ROUNDS: u64 = 5;

type Column = [u64; ROWS];

/// What a batch says of one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchOutcome {
    /// The target refines the source.
    Refines {
        /// Whether the target has no choices, of which only some were tried.
        is_exact: bool,
    },
    /// The source has undefined behaviour.
    Undefined,
    /// The interpreter has to tell.
    Unknown,
}

/// A pair that is ready to be evaluated.
pub struct Batch<'a, 't> {
    arguments: &'a [(Type, Vec<Given<'t>>)],
    /// The terms that aren't inputs or constants, operands first.
    steps: Vec<Term<'t>>,
    /// By term: the position of its column.
    positions: Vec<u32>,
    columns: Vec<Column>,
    is_undefined: Term<'t>,
    fails: Term<'t>,
    target_has_choices: bool,
    evaluations: u64,
}

/// A quick look at whether encoding a function may pay. One with memory or calls is seldom evaluated, so it must be
/// small and without loops, where its formula may turn out to be plainly true.
fn may_suit((module, name): (&Module, &str)) -> bool {
    const LARGEST_WITH_MEMORY: usize = 40;
    let Some(body) = module.lookup(name).and_then(|id| module[id].body()) else { return false };
    let has_memory =
        body.all_insts().any(|inst| body[inst].operands.iter().any(|&value| body.ty(value).is_ptr()));
    if has_memory {
        let mut earlier = FxHashSet::default();
        let goes_back =
            |block| earlier.insert(block) && body.successors(block).iter().any(|it| earlier.contains(it));
        body.inst_count() <= LARGEST_WITH_MEMORY && !body.blocks().any(goes_back)
    } else {
        body.args().len() > 0 && body.inst_count() <= BOUNDS.steps as usize
    }
}

impl Pair<'_> {
    /// Calls `work` with the pair's batch, or with `None` if it needs more than a batch knows. `work` is also told
    /// whether the target plainly refines the source on every input without undef, so that none need be tried.
    pub fn with_batch<R>(self, work: impl FnOnce(Option<&mut Batch>, bool) -> R) -> R {
        if !may_suit(self.source) || !may_suit(self.target) {
            return work(None, false);
        }
        let terms = Terms::new();
        let Some(problem) =
            Problem::new(&terms, self, BOUNDS).ok().filter(|it| it.world.approximation.is_none())
        else {
            return work(None, false);
        };
        let mut is_undefined = problem.source.is_undefined;
        let mut fails = problem.is_cut | problem.differs;
        if terms.has_choices() {
            let mut guess = Choices::in_formula(is_undefined.concat(fails)).guessed(&problem, Guess::Alike);
            (is_undefined, fails) = (guess.apply(is_undefined), guess.apply(fails));
        }
        let is_proved = fails.unless(is_undefined).is_false();
        work(Batch::new(&problem, is_undefined, fails).as_mut(), is_proved)
    }
}

impl<'a, 't> Batch<'a, 't> {
    fn new(problem: &'a Problem<'t>, is_undefined: Term<'t>, fails: Term<'t>) -> Option<Batch<'a, 't>> {
        let Problem { world, arguments, source, .. } = problem;
        let terms = world.terms;
        let mut lanes = arguments.iter().flat_map(|(_, lanes)| lanes);
        let takes_words = lanes.all(|given| !given.ty.is_ptr() && given.lane.bits.width() <= 64);
        if !takes_words || problem.is_cut.is_true() || problem.reads_memory || !source.calls.is_empty() {
            return None;
        }
        // What is left unknown is then only what a byte holds where one run doesn't write it. That is made up.
        let is_unknown = |part: &Term| matches!(part.node(), Node::Apply(..));
        let mut parts = terms.parts(&[is_undefined, fails], |part| !is_unknown(&part));
        let operands = parts.iter().flat_map(|part| part.node().operands()).map(|id| terms.get(id));
        let unknowns: Vec<Term> = operands.chain([is_undefined, fails]).filter(is_unknown).collect();
        let is_about_byte = |unknown: &Term| {
            unknown.node().operands().all(|key| terms.get(key).width() > world.pointer_width)
        };
        if !unknowns.iter().all(is_about_byte) {
            return None;
        }
        let target_has_choices = !unknowns.is_empty() || parts.iter().any(|part| part.as_choice().is_some());
        parts.splice(0..0, unknowns);

        let mut batch = Batch {
            arguments,
            steps: Vec::new(),
            positions: vec![u32::MAX; terms.count()],
            columns: Vec::with_capacity(parts.len() + 2 * arguments.len()),
            is_undefined,
            fails,
            target_has_choices,
            evaluations: 0,
        };
        for given in arguments.iter().flat_map(|(_, lanes)| lanes) {
            batch.add_column(given.lane.bits, 0);
            batch.add_column(given.lane.is_poison, 0);
        }
        for part in parts {
            match (part.node(), part.as_variable()) {
                _ if part.width() > 64 => return None,
                _ if batch.positions[part.id as usize] != u32::MAX => continue,
                (_, Some(Variable::Input | Variable::Probe)) => return None,
                (Node::Number(_), _) => {}
                _ => batch.steps.push(part),
            }
            batch.add_column(part, part.as_number().unwrap_or(0));
        }
        Some(batch)
    }

    fn add_column(&mut self, term: Term, filler: u64) {
        if self.positions[term.id as usize] == u32::MAX {
            self.positions[term.id as usize] = self.columns.len() as u32;
            self.columns.push([filler; ROWS]);
        }
    }

    fn column(&mut self, term: Term) -> &mut Column {
        &mut self.columns[self.positions[term.id as usize] as usize]
    }

    /// What evaluating one input costs, in steps of the interpreter.
    pub fn steps_per_input(&self) -> u64 {
        const TERMS_PER_STEP: u64 = 16;
        self.steps.len() as u64 / TERMS_PER_STEP + 1
    }

    /// The outcome of each input.
    pub fn evaluate(&mut self, inputs: &[Input]) -> Vec<BatchOutcome> {
        let mut outcomes = Vec::with_capacity(inputs.len());
        for inputs in inputs.chunks(ROWS) {
            let fine = BatchOutcome::Refines { is_exact: !self.target_has_choices };
            let start = outcomes.len();
            for (row, input) in inputs.iter().enumerate() {
                outcomes.push(if self.load(row, input).is_some() { fine } else { BatchOutcome::Unknown });
            }
            for round in 0..if self.target_has_choices { ROUNDS } else { 1 } {
                self.compute(round);
                let (is_undefined, fails) = (*self.column(self.is_undefined), *self.column(self.fails));
                for (row, outcome) in outcomes[start..].iter_mut().enumerate() {
                    // A source that can be undefined at all allows anything.
                    if is_undefined[row] == 1 && *outcome == fine {
                        *outcome = BatchOutcome::Undefined;
                    } else if fails[row] == 1 && *outcome == fine {
                        *outcome = BatchOutcome::Unknown;
                    }
                }
            }
        }
        outcomes
    }

    /// `None` unless the input is only numbers and poison.
    fn load(&mut self, row: usize, input: &Input) -> Option<()> {
        // The formula reads no variable, and always counts other threads in.
        let changes_nothing =
            |choice: &Choice| matches!(choice, Choice::Holds { .. } | Choice::ThreadsShareMemory);
        if !input.choices.iter().all(changes_nothing) || input.arguments.len() != self.arguments.len() {
            return None;
        }
        for (argument, (ty, lanes)) in input.arguments.iter().zip(self.arguments) {
            match argument {
                Argument::Constant(constant) if constant.ty() == *ty => {
                    self.load_constant(row, constant, &mut lanes.iter())?;
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn load_constant(
        &mut self,
        row: usize,
        constant: &Constant,
        lanes: &mut std::slice::Iter<Given>,
    ) -> Option<()> {
        let (bits, is_poison) = match constant {
            Constant::Int(int) => (int.low_bits() as u64, false),
            Constant::Float(_, bits) => (*bits as u64, false),
            Constant::Poison(Type::Int(_) | Type::Float(_)) => (0, true),
            Constant::Aggregate(_, members) => {
                return members.iter().try_for_each(|member| self.load_constant(row, member, lanes));
            }
            Constant::Zero(_) | Constant::Poison(_) | Constant::Bytes(_) => {
                return constant.members().try_for_each(|member| self.load_constant(row, &member, lanes));
            }
            _ => return None,
        };
        let lane = lanes.next()?.lane;
        if lane.is_poison.is_false() && is_poison {
            return None;
        }
        self.column(lane.bits)[row] = bits;
        self.column(lane.is_poison)[row] = is_poison.into();
        Some(())
    }

    fn compute(&mut self, round: u64) {
        self.evaluations += 1;
        for &term in &self.steps {
            // The column of an operand comes before that of its user.
            let (earlier, rest) = self.columns.split_at_mut(self.positions[term.id as usize] as usize);
            let operand =
                |id: Id| (&earlier[self.positions[id as usize] as usize], term.terms.get(id).width());
            let seed = mix(self.evaluations, term.id.into());
            compute_column(&mut rest[0], term.node(), term.width(), operand, |row| match round {
                0 => 0,
                1 => u64::MAX,
                _ => mix(seed, row as u64),
            });
        }
    }
}

#[inline(always)]
fn fill(out: &mut Column, value: impl Fn(usize) -> u64) {
    for (row, slot) in out.iter_mut().enumerate() {
        *slot = value(row);
    }
}

fn compute_column<'c>(
    out: &mut Column,
    node: Node,
    width: u32,
    operand: impl Fn(Id) -> (&'c Column, u32),
    choice: impl Fn(usize) -> u64,
) {
    let words = |id: Id| {
        let (column, width) = operand(id);
        move |row: usize| Word { bits: column[row], spare: 64 - width }
    };
    match node {
        Node::Variable(_) | Node::Apply(..) => fill(out, |row| Word::new(width, choice(row)).bits),
        Node::Binary(primitive, a, b) => {
            let (a, b) = (words(a), words(b));
            // Each primitive gets a loop of its own, in which nothing is left to decide.
            macro_rules! loops {
                ($($name:ident $(($sign:ident))?),*) => {
                    match primitive {$(
                        Primitive::$name $((Sign::$sign))? => {
                            fill(out, |row| a(row).combine(Primitive::$name $((Sign::$sign))?, &b(row)).bits)
                        }
                    )*}
                };
            }
            loops!(
                Add,
                Sub,
                Mul,
                And,
                Or,
                Xor,
                Equal,
                ShiftLeft,
                ShiftRight(Signed),
                ShiftRight(Unsigned),
                Less(Signed),
                Less(Unsigned),
                Quotient(Signed),
                Quotient(Unsigned),
                Remainder(Signed),
                Remainder(Unsigned),
                ProductOverflows(Signed),
                ProductOverflows(Unsigned)
            )
        }
        Node::Scan(scan, a) => {
            let a = words(a);
            fill(out, |row| a(row).scan(scan).bits);
        }
        Node::Select(condition, a, b) => {
            let condition = words(condition);
            let a = words(a);
            let b = words(b);
            fill(out, |row| condition(row).choose(a(row), b(row)).bits);
        }
        Node::Extract(a, low) => {
            let (a, _) = operand(a);
            fill(out, |row| Word::new(width, a[row] >> low).bits);
        }
        Node::Concat(high, low) => {
            let ((high, _), (low, low_width)) = (operand(high), operand(low));
            fill(out, |row| high[row] << low_width | low[row]);
        }
        Node::SignExtend(a) => {
            let a = words(a);
            fill(out, |row| a(row).resized(width, Sign::Signed).bits);
        }
        Node::Float(primitive, format, operands) => {
            let [(a, operand_width), (b, _), (c, _)] = operands.map(&operand);
            fill(out, |row| primitive.evaluate(format, operand_width, width, [a[row], b[row], c[row]]));
        }
        Node::Number(_) | Node::Wide(_) => unreachable!("a batch has no step for {node:?}"),
    }
}
