//! `<math.h>`, in terms of the floating-point semantics.

use irhound_ir::{Flags, Intrinsic, Type};
use smallvec::SmallVec;

use super::{Answer, Process};
use crate::semantics::Semantics;
use crate::semantics::float::{
    INFINITE_CLASSES, NAN_CLASSES, SUBNORMAL_CLASSES, ZERO_CLASSES, possible_classes,
};
use crate::semantics::math::MathFunction;
use crate::stop::Result;
use crate::value::float::Format;
use crate::value::lane::{Cell, Lane, Scalar};
use crate::value::shape::Operand;

#[derive(Clone, Copy)]
enum Meaning {
    Function(MathFunction),
    Intrinsic(Intrinsic),
}

/// What a function of libm leaves in `errno`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Domain = 33,
    Range = 34,
    /// An error may be reported or not.
    Unspecified,
}

#[derive(Clone, Copy)]
pub(crate) struct MathRoutine {
    meaning: Meaning,
    format: Format,
    long_width: u32,
}

impl MathRoutine {
    pub fn named(name: &str, long_width: u32) -> Option<MathRoutine> {
        use Intrinsic::*;
        let meaning = |name| match name {
            "fmin" => Some(Meaning::Intrinsic(MinNum)),
            "fmax" => Some(Meaning::Intrinsic(MaxNum)),
            "fminimum" => Some(Meaning::Intrinsic(Minimum)),
            "fmaximum" => Some(Meaning::Intrinsic(Maximum)),
            "fminimum_num" => Some(Meaning::Intrinsic(MinimumNum)),
            "fmaximum_num" => Some(Meaning::Intrinsic(MaximumNum)),
            "scalbn" => Some(Meaning::Intrinsic(Ldexp)),
            _ => match Intrinsic::from_keyword(name) {
                Some(
                    same @ (FAbs | CopySign | Fma | Ldexp | Frexp | Modf | SinCos | LRound | LLRound | LRint
                    | LLRint),
                ) => Some(Meaning::Intrinsic(same)),
                _ => MathFunction::named(name).map(Meaning::Function),
            },
        };
        let (meaning, format) = match name {
            "__powidf2" => (Meaning::Intrinsic(PowI), Format::Double),
            "__powisf2" => (Meaning::Intrinsic(PowI), Format::Single),
            _ => meaning(name)
                .map(|meaning| (meaning, Format::Double))
                .or_else(|| Some((meaning(name.strip_suffix('f')?)?, Format::Single)))?,
        };
        Some(MathRoutine { meaning, format, long_width })
    }

    /// Whether C lets it report a domain or range error.
    pub fn may_fail(self) -> bool {
        use Intrinsic::*;
        matches!(
            self.meaning,
            Meaning::Function(_) | Meaning::Intrinsic(Fma | Ldexp | LRound | LLRound | LRint | LLRint)
        )
    }

    /// The error that glibc reports for these `inputs`, which gave `result`.
    pub fn failure(self, inputs: &[Cell], (scalar, result): &(Scalar, Lane)) -> Option<Failure> {
        let format = self.format;
        let floats = || self.inputs().zip(inputs).filter(|(scalar, _)| matches!(scalar, Scalar::Float(_)));
        if !self.may_fail() || floats().any(|(_, cell)| cell.is_known() && format.is_nan(cell.bits)) {
            return None;
        }
        let is_unsure = inputs.iter().any(|cell| !cell.is_known()) || result.is_poison();
        if is_unsure || matches!(self.meaning, Meaning::Intrinsic(Intrinsic::Fma)) {
            return Some(Failure::Unspecified);
        }
        if *scalar != Scalar::Float(format) {
            // An integer is unknown if it doesn't fit, which C lets a library report or not.
            return (!result.is_known()).then_some(Failure::Unspecified);
        }
        let classes = possible_classes(format, result);
        let are_finite = floats().all(|(_, cell)| format.is_finite(cell.bits));
        let may_underflow = matches!(self.meaning, Meaning::Function(function) if function.is_inexact())
            || matches!(self.meaning, Meaning::Intrinsic(Intrinsic::Ldexp));
        if classes & !NAN_CLASSES == 0 {
            Some(Failure::Domain)
        } else if are_finite && classes & !INFINITE_CLASSES == 0 {
            Some(Failure::Range)
        } else if classes & NAN_CLASSES != 0
            || are_finite && classes & INFINITE_CLASSES != 0
            || are_finite && may_underflow && classes & (ZERO_CLASSES | SUBNORMAL_CLASSES) != 0
        {
            Some(Failure::Unspecified)
        } else {
            None
        }
    }

    /// The types of the arguments, apart from the pointers that take results.
    pub fn inputs(self) -> impl Iterator<Item = Scalar> {
        use Intrinsic::*;
        let (floats, takes_int) = match self.meaning {
            Meaning::Function(function) => (function.arity(), false),
            Meaning::Intrinsic(Fma) => (3, false),
            Meaning::Intrinsic(Ldexp | PowI) => (1, true),
            Meaning::Intrinsic(CopySign | MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum) => {
                (2, false)
            }
            Meaning::Intrinsic(_) => (1, false),
        };
        std::iter::repeat_n(Scalar::Float(self.format), floats).chain(takes_int.then_some(Scalar::Int(32)))
    }

    pub fn evaluate(
        self,
        semantics: &mut Semantics,
        flags: Flags,
        inputs: &[Cell],
    ) -> Result<SmallVec<[(Scalar, Lane); 2]>> {
        use Intrinsic::*;
        let float = Scalar::Float(self.format);
        let intrinsic = match self.meaning {
            Meaning::Intrinsic(intrinsic) => intrinsic,
            Meaning::Function(function) => {
                let [a, b] =
                    [inputs[0], inputs[inputs.len() - 1]].map(|cell| Lane::from_cell(cell, float.width()));
                return Ok(smallvec::smallvec![(
                    float,
                    semantics.math_function(function, self.format, flags, &a, &b)
                )]);
            }
        };
        let results: &[Scalar] = match intrinsic {
            Frexp => &[float, Scalar::Int(32)],
            Modf | SinCos => &[float, float],
            LRound | LRint => &[Scalar::Int(self.long_width)],
            LLRound | LLRint => &[Scalar::Int(64)],
            _ => &[float],
        };
        // C leaves open which zero `fmin` and `fmax` give.
        let is_loose = matches!(intrinsic, MinNum | MaxNum) && semantics.role == crate::Role::Source;
        let flags = if is_loose { flags | Flags::NSZ } else { flags };
        let operands: SmallVec<[Operand; 3]> = self
            .inputs()
            .zip(inputs.chunks(1))
            .map(|(scalar, cells)| Operand { ty: Type::Void, scalar, cells })
            .collect();
        (0..)
            .zip(results)
            .map(|(part, &scalar)| {
                Ok((scalar, semantics.float_intrinsic(intrinsic, flags, part, scalar, &operands, 0)?))
            })
            .collect()
    }

    /// Returns the first result, and stores the others through the remaining arguments.
    pub fn deliver(
        self,
        process: &mut dyn Process,
        results: SmallVec<[(Scalar, Lane); 2]>,
    ) -> Result<Answer> {
        let mut results = results.into_iter();
        let returned =
            if matches!(self.meaning, Meaning::Intrinsic(Intrinsic::SinCos)) { None } else { results.next() };
        for (scalar, lane) in results {
            let pointer = process.pointer()?;
            process.store(pointer, scalar, &lane)?;
        }
        Ok(returned.map_or(Answer::Nothing, |(scalar, lane)| Answer::Lane(scalar, lane)))
    }
}
