//! Chooses the inputs on which a function is tried.

mod aims;
mod enumeration;
mod numbers;
mod outside;
mod pointers;
mod relations;
mod rounding;
mod structures;
mod surroundings;
mod survey;

use std::hash::BuildHasher;

use arbitrary::Unstructured;
use foldhash::quality::FixedState;
use irhound_ir::{Attr, AttrSet, Constant, Function, GlobalId, Module, Type};
use irhound_oracle::{Argument, Choice, HoleKind, Input, InputObject, Pointer};
use rustc_hash::{FxBuildHasher, FxHashSet};

use self::aims::Aims;
use self::enumeration::Enumeration;
use self::numbers::Style;
use self::survey::Survey;
use crate::dice::{Dice, RECORD_BYTES, entropy};

/// A value with more members than this is all zeros.
const MOST_MEMBERS: u64 = 1024;
/// After this many repeats in a row, the function is taken to have no further inputs.
const MOST_REPEATS: u32 = 64;
/// The first inputs leave the outside mild, so that a simple fault gets a simple input.
const MILD_INPUTS: u64 = 5;
/// Beside an enumeration of the arguments, every so many inputs try the outside instead.
const OUTSIDE_TURN: u64 = 4;
/// The most of those.
const MOST_BESIDE_ENUMERATION: usize = 4096;

/// Which indeterminate values an input may hold. A `noundef` parameter never gets one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Indeterminate {
    /// None, as machine code needs.
    Never,
    /// Poison.
    #[default]
    Poison,
    /// Undef too, which many of LLVM's folds are known to get wrong.
    PoisonAndUndef,
}

/// How inputs are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputOptions {
    /// The same seed gives the same inputs.
    pub seed: u64,
    /// The most inputs to give. If the arguments are integers with no more combinations than this,
    /// all are given, and beside them up to this many in which the outside acts.
    pub budget: usize,
    /// Whether poison and undef are tried.
    pub indeterminate: Indeterminate,
    /// Whether other modules can name what the module defines.
    #[doc(hidden)]
    pub is_open: bool,
}

impl InputOptions {
    /// Up to `budget` inputs, some with poison.
    pub fn new(seed: u64, budget: usize) -> InputOptions {
        InputOptions { seed, budget, indeterminate: Indeterminate::default(), is_open: true }
    }

    /// The same with these indeterminate values.
    pub fn with_indeterminate(self, indeterminate: Indeterminate) -> InputOptions {
        InputOptions { indeterminate, ..self }
    }
}

/// Distinct inputs for one function, the likeliest to show a fault first. They are made on demand.
///
/// ```
/// use irhound_stress::{InputOptions, Inputs};
///
/// let module = irhound_ir::parse("define i2 @f(i2 noundef %x) { ret i2 %x }")?;
/// let f = module.lookup("f").expect("it is defined");
/// assert_eq!(Inputs::new(&module, f, InputOptions::new(0, 100)).count(), 4);
/// # Ok::<(), irhound_ir::ReadError>(())
/// ```
pub struct Inputs<'m> {
    module: &'m Module,
    function: &'m Function,
    options: InputOptions,
    survey: Survey,
    aims: Aims<'m>,
    /// If all values of the arguments are to be tried.
    enumeration: Option<Enumeration>,
    /// The values of `vscale` to try, if it makes a difference.
    vscales: Vec<u32>,
    /// Whether the entry is a `main` that takes a command line.
    takes_command_line: bool,
    /// The inputs that have been given.
    given: u64,
    /// The parameters that may be poison or undef.
    open: Vec<usize>,
    attempts: u64,
    /// The hashes of the inputs that were drawn.
    seen: FxHashSet<u64>,
}

impl<'m> Inputs<'m> {
    /// # Panics
    /// If `entry` is not a function.
    pub fn new(module: &'m Module, entry: GlobalId, options: InputOptions) -> Inputs<'m> {
        let function = module.function(entry);
        let survey = Survey::new(module, entry, options.is_open);
        let vscales = irhound_oracle::possible_vscales(module, entry);
        let enumeration =
            Enumeration::new(function, options.budget, options.indeterminate).filter(|_| vscales.is_empty());
        let parameters = 0..function.signature.params.len();
        let open = parameters.filter(|&index| may_be_indeterminate(function.attrs.param(index))).collect();
        let seen = FxHashSet::with_capacity_and_hasher(options.budget.min(256), FxBuildHasher);
        let aims = Aims::default();
        let mut inputs = Inputs {
            module,
            function,
            options,
            survey,
            aims,
            enumeration,
            vscales,
            takes_command_line: module[entry].name() == "main"
                && function.signature.params == [Type::I32, Type::PTR],
            given: 0,
            open,
            attempts: 0,
            seen,
        };
        inputs.aim_at(module, entry);
        inputs
    }

    /// Also aims at the boundaries in another function with the same parameters, such as a target.
    #[doc(hidden)]
    pub fn aim_at(&mut self, module: &'m Module, function: GlobalId) {
        let has_free_part = self.enumeration.is_none() && self.vscales.is_empty()
            || self.enumeration.is_some() && self.survey.outside.matter();
        if let Some(body) = module[function].body().filter(|_| has_free_part) {
            self.aims.add(module, body);
        }
    }

    /// From now on most numbers are small, because others have made runs too long.
    #[doc(hidden)]
    pub fn prefer_small_numbers(&mut self) {
        self.survey.has_long_runs = true;
    }

    /// Whether the inputs so far are all that there are.
    #[doc(hidden)]
    pub fn has_given_all(&self) -> bool {
        self.enumeration.as_ref().is_some_and(Enumeration::is_complete) && !self.survey.outside.matter()
    }

    /// These arguments with choices for the outside, if it has any. Each `index` gives others.
    #[doc(hidden)]
    pub fn with_choices(&self, arguments: Vec<Argument>, index: u64) -> Option<Input> {
        let make = |draw: &mut Draw| (arguments, draw.choices(self.options.indeterminate));
        self.survey.outside.matter().then(|| self.draw(MILD_INPUTS + index, make))
    }

    fn draw(&self, index: u64, make: impl FnOnce(&mut Draw) -> (Vec<Argument>, Vec<Choice>)) -> Input {
        let bytes = entropy(self.options.seed, index, RECORD_BYTES);
        let mut bytes = Unstructured::new(&bytes);
        let mut dice = Dice::new(&mut bytes);
        // Each value gets a turn, and then the small ones get most, which are quicker.
        let turns = if index < MILD_INPUTS || index.is_multiple_of(7) {
            self.vscales.len()
        } else {
            self.vscales.len().min(3)
        };
        let vscale = self.vscales.get(index as usize % turns.max(1)).copied().unwrap_or(1);
        let mut draw = Draw {
            vscale,
            module: self.module,
            survey: &self.survey,
            style: Style::choose(&mut dice, index, &self.survey),
            dice,
            numbers: Vec::with_capacity(16),
            pointers: Vec::new(),
            objects: Vec::new(),
        };
        let (arguments, choices) = make(&mut draw);
        let mut input = Input::new(arguments, draw.objects);
        input.choices = choices;
        input.choices.extend((vscale > 1).then_some(Choice::VScale(vscale)));
        input
    }

    fn drawn(&self, index: u64) -> Input {
        if index == 0 && self.takes_command_line {
            return Input::default().or_command_line(self.module, "main").into_owned();
        }
        let indeterminate = self.options.indeterminate;
        self.draw(index, |draw| {
            let is_spoiled = indeterminate != Indeterminate::Never && index % 8 == 7;
            let spoiled = draw.dice.pick_any(&self.open).filter(|_| is_spoiled);
            let mut arguments = Vec::with_capacity(self.function.signature.params.len());
            for (index, &ty) in self.function.signature.params.iter().enumerate() {
                let argument = draw.value(ty, self.function.attrs.param(index));
                arguments.push(if spoiled == Some(index) {
                    draw.spoil(argument, indeterminate)
                } else {
                    argument
                });
            }
            if self.function.signature.variadic {
                for _ in 0..draw.dice.below(5) {
                    let ty = draw.dice.pick(&[Type::I32, Type::I32, Type::I64, Type::DOUBLE, Type::PTR]);
                    arguments.push(draw.value(ty, &Default::default()));
                }
            }
            // Such a pointer can close a cycle, which a loop then follows for ever.
            if index % if self.survey.has_long_runs { 60 } else { 3 } == 2 {
                draw.add_alias_in_memory();
            }
            if self.survey.compares_pointers && index % 8 == 5 {
                draw.make_adjacent(&mut arguments);
            }
            if index % 8 == 6 {
                draw.make_overlapping(self.function, &mut arguments);
            }
            if index % 8 == 3 && index >= MILD_INPUTS {
                draw.make_alike();
            }
            // What a library function does with such bytes can't be judged.
            if !self.survey.calls_library {
                match (index % 32, indeterminate) {
                    (12 | 28, Indeterminate::PoisonAndUndef) => draw.make_hole(HoleKind::Undef),
                    (9 | 20, Indeterminate::Poison | Indeterminate::PoisonAndUndef) => {
                        draw.make_hole(HoleKind::Poison);
                    }
                    _ => {}
                }
            }
            let is_hostile = self.enumeration.is_some() || index >= MILD_INPUTS && draw.dice.percent(70);
            let mut choices = if is_hostile && self.survey.outside.matter() {
                draw.choices(indeterminate)
            } else {
                Vec::new()
            };
            if index % 8 == 1 && self.survey.outside.may_race {
                choices.push(Choice::ThreadsShareMemory);
            }
            // A boundary is mostly a large number.
            if index >= MILD_INPUTS && index.is_multiple_of(2) && !self.survey.has_long_runs {
                draw.aim(&self.aims, ((index - MILD_INPUTS) / 2) as usize, &mut arguments, &mut choices);
            }
            (arguments, choices)
        })
    }

    /// An input that has not been drawn before, unless `most` have.
    fn next_drawn(&mut self, most: usize) -> Option<Input> {
        if self.seen.len() >= most {
            return None;
        }
        for _ in 0..MOST_REPEATS {
            let input = self.drawn(self.attempts);
            self.attempts += 1;
            let is_enumerated = self.enumeration.is_some() && input.choices.is_empty();
            // Under a linear hash such as Fx, inputs that differ in two signs would count as one.
            if !is_enumerated && self.seen.insert(FixedState::default().hash_one(&input)) {
                return Some(input);
            }
        }
        None
    }

    fn next_enumerated(&mut self) -> Option<Input> {
        self.enumeration.as_mut()?.next().map(|arguments| Input::new(arguments, Vec::new()))
    }
}

impl Iterator for Inputs<'_> {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        self.given += 1;
        if self.enumeration.is_none() {
            return self.next_drawn(self.options.budget);
        }
        let most =
            if self.survey.outside.matter() { self.options.budget.min(MOST_BESIDE_ENUMERATION) } else { 0 };
        if self.given.is_multiple_of(OUTSIDE_TURN) {
            self.next_drawn(most).or_else(|| self.next_enumerated())
        } else {
            self.next_enumerated().or_else(|| self.next_drawn(most))
        }
    }
}

fn may_be_indeterminate(attrs: &AttrSet) -> bool {
    !attrs.has(Attr::NoUndef) && attrs.dereferenceable() == 0 && attrs.dereferenceable_or_null() == 0
}

/// One input in the making.
struct Draw<'a, 'dice, 'data> {
    module: &'a Module,
    survey: &'a Survey,
    dice: Dice<'dice, 'data>,
    style: Style,
    vscale: u32,
    /// The scalars drawn so far, which later ones may be related to.
    numbers: Vec<Constant>,
    /// The pointers drawn so far that later ones may alias.
    pointers: Vec<Pointer>,
    objects: Vec<InputObject>,
}

impl Draw<'_, '_, '_> {
    fn value(&mut self, ty: Type, attrs: &AttrSet) -> Argument {
        let ty = ty.at_vscale(self.vscale);
        let count = ty.member_count();
        match ty {
            Type::Int(_) | Type::Float(_) => Argument::Constant(self.number(ty, attrs)),
            Type::Ptr(space) => self.pointer(space, attrs),
            _ if count == 0
                || count > MOST_MEMBERS
                || self.module.layout.alloc_size(ty) > 16 * MOST_MEMBERS =>
            {
                Argument::Constant(Constant::zero(ty))
            }
            _ => {
                // A vector is often the same in every lane, or in all but one.
                let is_uniform = ty.is_vector() && self.dice.percent(35);
                let odd_lane = self.dice.below(2 * count as usize) as u64;
                let mut members: Vec<Argument> = Vec::with_capacity(count as usize);
                for (index, member) in (0..).map_while(|index| Some((index, ty.member(index)?))) {
                    let shared = members
                        .get(usize::from(odd_lane == 0))
                        .filter(|_| is_uniform && index != odd_lane)
                        .cloned();
                    members.push(shared.unwrap_or_else(|| self.value(member, attrs)));
                }
                assemble(ty, members)
            }
        }
    }

    /// Makes the argument, or one of its members, poison or undef.
    fn spoil(&mut self, argument: Argument, allowed: Indeterminate) -> Argument {
        let ty = argument.ty();
        match argument {
            Argument::Constant(whole)
                if (1..=MOST_MEMBERS).contains(&ty.member_count()) && self.dice.percent(75) =>
            {
                let mut members: Vec<Argument> =
                    (0..).map_while(|index| whole.member(index)).map(Argument::Constant).collect();
                let index = self.dice.below(members.len());
                members[index] = self.spoil(members[index].clone(), allowed);
                assemble(ty, members)
            }
            _ if allowed == Indeterminate::PoisonAndUndef && self.dice.percent(50) => {
                Argument::Constant(Constant::Undef(ty))
            }
            _ => Argument::Constant(Constant::Poison(ty)),
        }
    }
}

fn assemble(ty: Type, members: Vec<Argument>) -> Argument {
    if !members.iter().all(|member| matches!(member, Argument::Constant(_))) {
        return Argument::Aggregate(ty, members);
    }
    let constant = |member| if let Argument::Constant(constant) = member { Some(constant) } else { None };
    Argument::Constant(Constant::aggregate(ty, members.into_iter().filter_map(constant).collect()))
}

#[cfg(test)]
mod tests {
    use irhound_oracle::{Options, Program, Refinement};

    use super::*;

    /// Whether some input tells the bodies apart. In them, `;` separates instructions.
    fn tells_apart(parameters: &str, source: &str, target: &str) -> bool {
        let define = |name, body: &str| {
            format!("define i1 @{name}({parameters}) {{\n{}\n}}\n", body.replace(';', "\n"))
        };
        let module = irhound_ir::parse(define("src", source) + &define("tgt", target)).unwrap();
        let program = Program::new(&module, Options::default());
        let inputs = Inputs::new(&module, module.lookup("src").unwrap(), InputOptions::new(0, 500));
        let mut behaviours = inputs.filter_map(|input| program.behaviour("src", &input).ok());
        behaviours.any(|source| matches!(program.refines("tgt", &source), Refinement::Mismatch(_)))
    }

    #[test]
    fn two_doubles_get_every_pair_of_signed_zeros() {
        for (x, y) in [(0, 0), (0, i64::MIN), (i64::MIN, 0), (i64::MIN, i64::MIN)] {
            let is_the_pair = format!(
                "%a = bitcast double %x to i64; %b = bitcast double %y to i64; %c = icmp eq i64 %a, {x}
                 %d = icmp eq i64 %b, {y}; %r = and i1 %c, %d; ret i1 %r"
            );
            assert!(tells_apart("double %x, double %y", &is_the_pair, "ret i1 false"), "{x}, {y}");
        }
    }

    #[test]
    fn inputs_reach_narrow_conditions() {
        assert!(tells_apart(
            "i32 %x",
            "%a = add i32 %x, 77; %r = icmp eq i32 %a, 123456; ret i1 %r",
            "ret i1 false"
        ));
        assert!(tells_apart("float %x", "%r = fcmp uno float %x, 0.0; ret i1 %r", "ret i1 false"));
        assert!(tells_apart("i1 %x", "ret i1 false", "%r = and i1 %x, false; ret i1 %r"));
        assert!(tells_apart(
            "ptr %p",
            "load i8, ptr %p; ret i1 false",
            "load i16, ptr %p, align 1; ret i1 false"
        ));
        assert!(tells_apart("ptr %p, ptr %q", "%r = icmp eq ptr %p, %q; ret i1 %r", "ret i1 false"));
    }

    #[test]
    fn inputs_keep_promises_and_replay_from_text() {
        let mut module = irhound_ir::parse(
            "define void @f(i32 noundef range(i32 5, 9) %n, ptr noundef align 8 dereferenceable(24) %p) {
               %q = load ptr, ptr %p
               ret void
             }",
        )
        .unwrap();
        let inputs: Vec<Input> =
            Inputs::new(&module, module.lookup("f").unwrap(), InputOptions::new(1, 40)).collect();
        assert_eq!(inputs.len(), 40);
        for input in inputs {
            let written = input.write(&mut module).unwrap();
            let written = Input::from_written(&module, &written).unwrap();
            assert_eq!(Input::parse(&module, &written.to_string()).unwrap(), written);
            assert!(Program::new(&module, Options::default()).behaviour("f", &written).is_ok(), "{written}");
        }
    }
}
