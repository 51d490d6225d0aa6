//! All the arguments of a function that takes a few small integers.

use irhound_ir::{Constant, Function, IntConst, Type};
use irhound_oracle::Argument;

use super::{Indeterminate, may_be_indeterminate};

/// A prime, so stepping by it visits each combination once, and mixes them.
const STRIDE: u128 = 0x9e37_79b1;

/// The values of one lane: all integers of its width, then poison, then undef.
#[derive(Clone, Copy)]
struct Digit {
    width: u32,
    indeterminate_values: u128,
}

pub(super) struct Enumeration {
    types: Vec<Type>,
    digits: Vec<Digit>,
    /// The combinations of integers, which come first.
    determinate: u128,
    all: u128,
    /// How many have been given, and how many may be.
    given: u128,
    limit: u128,
    /// The position among all combinations, once those of integers are done.
    position: u128,
}

impl Enumeration {
    /// How many combinations with poison or undef are tried for each parameter, whatever the budget.
    const LEAST_INDETERMINATE: u128 = 8;

    /// `None` unless the arguments are integers with at most `budget` combinations.
    pub fn new(function: &Function, budget: usize, indeterminate: Indeterminate) -> Option<Enumeration> {
        if function.signature.variadic {
            return None;
        }
        let types = function.signature.params.clone();
        let widths =
            types.iter().map(|ty| ty.int_width().and(ty.primitive_bits()).filter(|_| !ty.is_scalable()));
        let bits = widths.sum::<Option<u64>>().filter(|&bits| bits < 32 && 1 << bits <= budget)?;
        let mut digits = Vec::new();
        for (index, ty) in types.iter().enumerate() {
            let indeterminate_values = match indeterminate {
                _ if !may_be_indeterminate(function.attrs.param(index)) => 0,
                Indeterminate::Never => 0,
                Indeterminate::Poison => 1,
                Indeterminate::PoisonAndUndef => 2,
            };
            let digit = Digit { width: ty.int_width()?, indeterminate_values };
            digits.extend(std::iter::repeat_n(digit, ty.lanes() as usize));
        }
        let determinate = 1 << bits;
        let all = digits.iter().map(|digit| (1 << digit.width) + digit.indeterminate_values).product();
        let limit =
            (budget as u128).max(determinate + Enumeration::LEAST_INDETERMINATE * types.len() as u128);
        Some(Enumeration { types, digits, determinate, all, given: 0, limit: limit.min(all), position: 0 })
    }

    pub fn is_complete(&self) -> bool {
        self.given == self.all
    }

    fn lanes(&self, mut number: u128, has_indeterminate_values: bool) -> Vec<Constant> {
        let lane = |digit: &Digit| {
            let integers = 1 << digit.width;
            let radix = integers + if has_indeterminate_values { digit.indeterminate_values } else { 0 };
            let value = number % radix;
            number /= radix;
            match value.checked_sub(integers) {
                None => Constant::Int(IntConst::new(digit.width, value)),
                Some(0) => Constant::Poison(Type::Int(digit.width)),
                Some(_) => Constant::Undef(Type::Int(digit.width)),
            }
        };
        self.digits.iter().map(lane).collect()
    }

    fn next_lanes(&mut self) -> Vec<Constant> {
        if self.given < self.determinate {
            return self.lanes(self.given * STRIDE % self.determinate, false);
        }
        loop {
            let lanes = self.lanes(self.position * STRIDE % self.all, true);
            self.position += 1;
            if lanes.iter().any(|lane| !matches!(lane, Constant::Int(_))) {
                return lanes;
            }
        }
    }
}

impl Iterator for Enumeration {
    type Item = Vec<Argument>;

    fn next(&mut self) -> Option<Vec<Argument>> {
        if self.given == self.limit {
            return None;
        }
        let mut lanes = self.next_lanes().into_iter();
        self.given += 1;
        let argument = |&ty: &Type| match ty {
            Type::Int(_) => lanes.next(),
            _ => Some(Constant::aggregate(ty, lanes.by_ref().take(ty.lanes() as usize).collect())),
        };
        Some(self.types.iter().filter_map(argument).map(Argument::Constant).collect())
    }
}
