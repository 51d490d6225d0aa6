//! Chooses the inputs on which a function is tried.

mod numbers;
mod pointers;
mod survey;

use std::hash::BuildHasher;

use arbitrary::Unstructured;
use foldhash::quality::FixedState;
use irhound_ir::{Attr, AttrSet, Constant, Function, GlobalId, IntConst, Module, Type};
use irhound_oracle::{Argument, Input, InputObject, Pointer};
use rustc_hash::{FxBuildHasher, FxHashSet};

use self::numbers::Style;
use self::survey::Survey;
use crate::dice::{Dice, RECORD_BYTES, entropy};

/// A value with more members than this is all zeros.
const MOST_MEMBERS: u64 = 1024;
/// After this many repeats in a row, the function is taken to have no further inputs.
const MOST_REPEATS: u32 = 64;
/// How many inputs that hold poison or undef follow an exhaustive sequence, for each parameter.
const INDETERMINATE_TRIES: u64 = 8;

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
    /// all are given.
    pub budget: usize,
    /// Whether poison and undef are tried.
    pub indeterminate: Indeterminate,
}

impl InputOptions {
    /// Up to `budget` inputs, some with poison.
    pub fn new(seed: u64, budget: usize) -> InputOptions {
        InputOptions { seed, budget, indeterminate: Indeterminate::default() }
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
    /// The total width of the arguments, if all their values are to be tried.
    exhaustive_bits: Option<u32>,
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
        let widths = function
            .signature
            .params
            .iter()
            .map(|ty| ty.int_width().and(ty.primitive_bits()).filter(|_| !ty.is_scalable()));
        let bits = widths.sum::<Option<u64>>().filter(|&bits| bits < 32 && 1 << bits <= options.budget);
        let (survey, exhaustive_bits) = (Survey::new(module, entry), bits.map(|bits| bits as u32));
        let parameters = 0..function.signature.params.len();
        let open = parameters.filter(|&index| may_be_indeterminate(function.attrs.param(index))).collect();
        let seen = FxHashSet::with_capacity_and_hasher(options.budget.min(256), FxBuildHasher);
        Inputs { module, function, options, survey, exhaustive_bits, open, attempts: 0, seen }
    }

    /// Input number `index` of all that there are. An odd stride visits each once, and mixes them.
    fn enumerated(&self, index: u64) -> Input {
        let mut bits = u128::from(index.wrapping_mul(0x9e37_79b9));
        let mut lane = |width| {
            let value = Constant::Int(IntConst::new(width, bits));
            bits >>= width;
            value
        };
        let arguments = self.function.signature.params.iter().map(|&ty| match ty {
            Type::Int(width) => lane(width),
            _ => Constant::aggregate(
                ty,
                (0..ty.lanes()).filter_map(|_| ty.int_width()).map(&mut lane).collect(),
            ),
        });
        Input::new(arguments.map(Argument::Constant).collect(), Vec::new())
    }

    fn drawn(&self, index: u64, must_be_indeterminate: bool) -> Input {
        let bytes = entropy(self.options.seed, index, RECORD_BYTES);
        let mut bytes = Unstructured::new(&bytes);
        let mut dice = Dice::new(&mut bytes);
        let style = Style::choose(&mut dice, index, &self.survey);
        let (parameters, attrs) = (&self.function.signature.params, &self.function.attrs);
        let is_spoiled =
            self.options.indeterminate != Indeterminate::Never && (must_be_indeterminate || index % 8 == 7);
        let spoiled = dice.pick_any(&self.open).filter(|_| is_spoiled);
        let (module, survey) = (self.module, &self.survey);
        let mut draw = Draw {
            module,
            survey,
            dice,
            style,
            numbers: Vec::with_capacity(16),
            pointers: Vec::new(),
            objects: Vec::new(),
        };
        let arguments = parameters.iter().enumerate().map(|(index, &ty)| {
            let argument = draw.value(ty, attrs.param(index));
            if spoiled == Some(index) { draw.spoil(argument, self.options.indeterminate) } else { argument }
        });
        Input::new(arguments.collect(), draw.objects)
    }
}

impl Iterator for Inputs<'_> {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let combinations = self.exhaustive_bits.map(|bits| 1u64 << bits);
        let last_attempt = combinations
            .map(|count| count + INDETERMINATE_TRIES * self.function.signature.params.len() as u64);
        for _ in 0..MOST_REPEATS {
            let index = self.attempts;
            self.attempts += 1;
            let input = match combinations {
                Some(count) if index < count => return Some(self.enumerated(index)),
                _ if Some(index) >= last_attempt && last_attempt.is_some() => return None,
                _ if self.seen.len() as u64 + combinations.unwrap_or(0) >= self.options.budget as u64 => {
                    return None;
                }
                _ => self.drawn(index, combinations.is_some()),
            };
            let is_enumerated = combinations.is_some() && !input.arguments.iter().any(is_indeterminate);
            // Under a linear hash such as Fx, inputs that differ in two signs would count as one.
            if !is_enumerated && self.seen.insert(FixedState::default().hash_one(&input)) {
                return Some(input);
            }
        }
        None
    }
}

fn may_be_indeterminate(attrs: &AttrSet) -> bool {
    !attrs.has(Attr::NoUndef) && attrs.dereferenceable() == 0 && attrs.dereferenceable_or_null() == 0
}

fn is_indeterminate(argument: &Argument) -> bool {
    let is_open = |part: &Constant| matches!(part, Constant::Poison(_) | Constant::Undef(_));
    matches!(argument, Argument::Constant(constant) if constant.contains(&is_open))
}

/// One input in the making.
struct Draw<'a, 'dice, 'data> {
    module: &'a Module,
    survey: &'a Survey,
    dice: Dice<'dice, 'data>,
    style: Style,
    /// The scalars drawn so far, which later ones may be related to.
    numbers: Vec<Constant>,
    /// The pointers drawn so far that later ones may alias.
    pointers: Vec<Pointer>,
    objects: Vec<InputObject>,
}

impl Draw<'_, '_, '_> {
    fn value(&mut self, ty: Type, attrs: &AttrSet) -> Argument {
        let count = ty.member_count();
        match ty {
            Type::Int(_) | Type::Float(_) => Argument::Constant(self.number(ty, attrs)),
            Type::PTR => self.pointer(attrs),
            _ if count == 0
                || count > MOST_MEMBERS
                || ty.is_scalable()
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
                if (1..=MOST_MEMBERS).contains(&ty.member_count())
                    && !ty.is_scalable()
                    && self.dice.percent(75) =>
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
