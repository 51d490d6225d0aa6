//! What a function's attributes and an instruction's metadata change in floating-point operations.

use irhound_ir::BinOp;

use super::rewriting::is_moderate;
use super::values::{SUBNORMAL_CLASSES, interval, possible_classes, widened};
use crate::semantics::Semantics;
use crate::value::float::Format;
use crate::value::int::Int;
use crate::value::lane::{Lane, State};
use crate::value::rounding::Rounding;
use crate::{Gap, Role};

/// One half of `denormal-fp-math`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum DenormalMode {
    #[default]
    Ieee,
    PreserveSign,
    PositiveZero,
    /// As the caller has it.
    Dynamic,
}

impl DenormalMode {
    fn parse(text: &str) -> DenormalMode {
        match text {
            "preserve-sign" => DenormalMode::PreserveSign,
            "positive-zero" => DenormalMode::PositiveZero,
            "dynamic" => DenormalMode::Dynamic,
            _ => DenormalMode::Ieee,
        }
    }

    fn within(self, caller: DenormalMode) -> DenormalMode {
        if self == DenormalMode::Dynamic { caller } else { self }
    }

    /// The zeros that `lane` becomes if it is flushed; `None` if this mode doesn't flush.
    fn zeros(self, format: Format, lane: &Lane) -> Option<Lane> {
        let sign = Int::new(format.width(), format.sign_bit());
        match self {
            DenormalMode::Ieee | DenormalMode::Dynamic => None,
            DenormalMode::PreserveSign => {
                Some(Lane::partial(&lane.bits & &sign, &lane.unknown & &sign, State::UNSPECIFIED))
            }
            DenormalMode::PositiveZero => Some(Lane::new(format.width(), 0u8)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ModePair {
    /// Results may be flushed.
    output: DenormalMode,
    /// Operands must be flushed.
    input: DenormalMode,
}

impl ModePair {
    fn parse(text: &str) -> ModePair {
        let (output, input) = text.split_once(',').unwrap_or((text, text));
        ModePair { output: DenormalMode::parse(output), input: DenormalMode::parse(input) }
    }

    fn within(self, caller: ModePair) -> ModePair {
        ModePair { output: self.output.within(caller.output), input: self.input.within(caller.input) }
    }
}

/// How a function treats subnormals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Denormals {
    single: ModePair,
    others: ModePair,
}

impl Denormals {
    /// From the values of `denormal-fp-math` and `denormal-fp-math-f32`.
    pub fn parse(general: Option<&str>, single: Option<&str>) -> Denormals {
        let others = general.map(ModePair::parse).unwrap_or_default();
        Denormals { single: single.map_or(others, ModePair::parse), others }
    }

    pub fn uniform(mode: DenormalMode) -> Denormals {
        let pair = ModePair { output: mode, input: mode };
        Denormals { single: pair, others: pair }
    }

    pub fn is_dynamic(self) -> bool {
        let mut modes = [self.single, self.others].into_iter().flat_map(|pair| [pair.output, pair.input]);
        modes.any(|mode| mode == DenormalMode::Dynamic)
    }

    /// These modes, with the caller's in place of `dynamic`.
    pub fn within(self, caller: Denormals) -> Denormals {
        Denormals { single: self.single.within(caller.single), others: self.others.within(caller.others) }
    }

    fn of(self, format: Format) -> ModePair {
        if format == Format::Single { self.single } else { self.others }
    }
}

/// An operand that the flags let a target compute together with its user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feeder {
    pub position: u8,
    pub op: BinOp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FloatRules {
    /// Only constrained arithmetic follows the mode of the environment.
    pub rounding: Rounding,
    pub denormals: Denormals,
    /// How many places from the rounded result `!fpmath` lets a result lie.
    pub tolerance: u16,
    /// Whether the architecture makes NaNs with payloads of its own.
    pub has_extra_nans: bool,
    /// Its own operands follow those of the instruction.
    pub feeder: Option<Feeder>,
    /// Which operands are constants or come through a fence, so that no rewrite reaches into them.
    pub is_sealed: [bool; 2],
    /// libm may work on the bits of an operand, and so ignore the denormal mode.
    pub is_in_library: bool,
    /// Whether ARMv7 does the operation in NEON.
    pub is_in_neon: bool,
}

impl FloatRules {
    /// Whether an operation on numbers gives just what IEEE 754 says.
    pub fn are_ieee(self) -> bool {
        self.denormals == Denormals::default() && self.tolerance == 0
    }
}

/// Whether ARMv7 NEON may read or give zero instead. It judges a result before rounding.
fn is_flushable(format: Format, lane: &Lane) -> bool {
    let is_least_normal = |sign| lane.may_be(&Int::new(format.width(), format.least_normal() | sign));
    format != Format::Double
        && (may_be_subnormal(format, lane) || is_least_normal(0) || is_least_normal(format.sign_bit()))
}

fn may_be_subnormal(format: Format, lane: &Lane) -> bool {
    possible_classes(format, lane) & SUBNORMAL_CLASSES != 0
}

impl Semantics<'_> {
    pub(super) fn flush_operand(&mut self, format: Format, lane: Lane) -> Lane {
        let lane = self.flush_in_neon(format, lane);
        let zeros = self.float_rules.denormals.of(format).input.zeros(format, &lane);
        let Some(zeros) = zeros.filter(|_| may_be_subnormal(format, &lane)) else { return lane };
        if self.role == Role::Source && self.float_rules.is_in_library {
            return lane.union(&zeros);
        }
        self.scratch.notes.relied_on = Some("a denormal mode");
        let is_surely_flushed = possible_classes(format, &lane) & !SUBNORMAL_CLASSES == 0;
        if is_surely_flushed { zeros } else { lane.union(&zeros) }
    }

    pub(super) fn flush_result(&mut self, format: Format, lane: Lane) -> Lane {
        let lane = self.flush_in_neon(format, lane);
        let zeros = self.float_rules.denormals.of(format).output.zeros(format, &lane);
        let Some(zeros) = zeros.filter(|_| may_be_subnormal(format, &lane)) else { return lane };
        match self.role {
            Role::Source => lane.union(&zeros),
            Role::Target if self.scratch.choices.flip() => zeros,
            Role::Target => lane,
        }
    }

    fn flush_in_neon(&mut self, format: Format, lane: Lane) -> Lane {
        if !self.float_rules.is_in_neon || !is_flushable(format, &lane) {
            return lane;
        }
        self.scratch.notes.flushable_subnormal = true;
        let may_flush = self.role == Role::Source && self.scratch.gap == Some(Gap::NeonSubnormal);
        match DenormalMode::PreserveSign.zeros(format, &lane) {
            Some(zeros) if may_flush => lane.union(&zeros),
            _ => lane,
        }
    }

    /// Gives a result the error that `!fpmath` allows.
    pub(super) fn tolerate_error(&mut self, format: Format, lane: Lane) -> Lane {
        let steps = u64::from(self.float_rules.tolerance);
        if steps == 0 {
            return lane;
        }
        if self.role == Role::Target {
            // With the rounding, one place off is an error of up to one and a half.
            let errs = steps >= 2 && is_moderate(format, &lane) && self.scratch.choices.flip();
            return if errs { Lane::new(format.width(), lane.bits.word(0) - 1) } else { lane };
        }
        let Some((least, _)) = interval(format, &lane) else { return widened(format, &lane, steps) };
        if format.magnitude(least) < steps {
            let near = widened(format, &lane, steps);
            let other_sign = !least & format.sign_bit();
            return near.join(&Lane::between(format.width(), other_sign, other_sign | steps));
        }
        // Below a power of two, the places are half as far apart.
        let crosses_power = least & format.fraction_mask() < steps;
        widened(format, &lane, if crosses_power { 2 * steps } else { steps })
    }
}
