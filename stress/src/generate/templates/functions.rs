//! The functions that the expressions of a template can call.

use std::ops::RangeInclusive;

use irhound_ir::{Constant, FloatKind, Type};

use super::holes::{Filled, Filler, Filling, Refusal};
use crate::generate::Generator;
use crate::generate::constants::low_mask;
use crate::related::float_from;
use crate::templates::syntax::{Expr, Function, WIDEST};

const MOST_LANES: u32 = 64;
const LONGEST_LIST: u32 = 1024;
/// The name under which the position in a list is known.
const POSITION: &str = "i";

impl<'t> Filler<'t, '_, '_> {
    /// The reader has checked the number of arguments.
    pub fn call(&mut self, function: Function, arguments: &'t [Expr]) -> Filled<Filling> {
        use Function::*;
        let ty = match function {
            Int | Ints | Word => {
                let widths = self.size(&arguments[0], WIDEST)?..=self.size(&arguments[1], WIDEST)?;
                self.generator.int_within(widths, function).ok_or(Refusal::Unfit)?
            }
            Float => self.generator.float_where(Type::is_float),
            Floats => self.generator.float_where(|ty| ty.scalar().is_float()),
            Element => self.generator.element_type(),
            Index => self.generator.index_type(),
            Wider | Narrower => {
                let ty = self.ty(&arguments[0])?;
                self.generator.resized(ty, function).ok_or(Refusal::Unfit)?
            }
            Scalar => self.ty(&arguments[0])?.scalar(),
            Vector => {
                let lanes = self.size(&arguments[0], MOST_LANES)?;
                Type::vector(self.ty(&arguments[1])?.scalar(), lanes)
            }
            Like => self.ty(&arguments[0])?.with_scalar(self.ty(&arguments[1])?.scalar()),
            Width | Lanes | Align | Significand | IsFloat | Amount | Between | Mask | Llvm | Aapcs64 => {
                return self.call_for_number(function, arguments).map(Filling::Number);
            }
            Constant | Real | Opcode | Risk | List | Shuffle => {
                return self.call_for_text(function, arguments).map(Filling::Text);
            }
        };
        Ok(Filling::Type(ty))
    }

    fn call_for_number(&mut self, function: Function, arguments: &'t [Expr]) -> Filled<i128> {
        Ok(match function {
            Function::Width => lane_bits(self.ty(&arguments[0])?).into(),
            Function::Lanes => self.ty(&arguments[0])?.lanes().into(),
            Function::Align => {
                let ty = self.ty(&arguments[0])?;
                self.generator.module.layout.abi_align(ty).bytes().into()
            }
            Function::Aapcs64 => {
                let triple = &self.generator.module.triple;
                let is_arm64 = triple.starts_with("aarch64") || triple.starts_with("arm64");
                (is_arm64 && !triple.contains("apple") && !triple.contains("windows")).into()
            }
            Function::Significand => (self.float_kind(&arguments[0])?.fraction_bits() + 1).into(),
            Function::IsFloat => self.ty(&arguments[0])?.scalar().is_float().into(),
            Function::Amount => {
                let width = lane_bits(self.ty(&arguments[0])?);
                let amount = self.generator.shift_amount(width).into();
                self.generator.literals.push(amount);
                amount
            }
            Function::Between => {
                let low = self.number(&arguments[0])?;
                let high = self.number(&arguments[1])?;
                if high < low {
                    return Err(Refusal::Unfit);
                }
                let count = usize::try_from(high.abs_diff(low)).unwrap_or(usize::MAX).saturating_add(1);
                low + self.generator.dice.below(count) as i128
            }
            Function::Mask => low_mask(self.number(&arguments[0])?.clamp(0, 128) as u32),
            _ => self.generator.dialect.0.into(),
        })
    }

    fn call_for_text(&mut self, function: Function, arguments: &'t [Expr]) -> Filled<String> {
        Ok(match function {
            Function::Constant => match self.ty(&arguments[0])?.scalar() {
                Type::Int(width) => self.generator.integer(width).to_string(),
                float => float_text(&self.generator.defined_constant(float)),
            },
            Function::Real => {
                let kind = self.float_kind(&arguments[0])?;
                float_text(&float_from(kind, self.number(&arguments[1])? as f64))
            }
            Function::Opcode => {
                let ty = self.ty(&arguments[0])?;
                self.generator.opcode_for(ty).to_string()
            }
            Function::Risk => self.generator.takes_risk(50).to_string(),
            Function::List => {
                let count = self.size(&arguments[0], LONGEST_LIST)?;
                let ty = self.ty(&arguments[1])?;
                self.list(count, ty, &arguments[2])?
            }
            _ => {
                let lanes = self.size(&arguments[0], MOST_LANES)?;
                format!("<{lanes} x i32> <{}>", self.list(lanes, Type::I32, &arguments[1])?)
            }
        })
    }

    /// A width or a count. One that can't be had is no mistake, because it may follow from other holes.
    fn size(&mut self, expr: &'t Expr, most: u32) -> Filled<u32> {
        let size = u32::try_from(self.number(expr)?).ok();
        size.filter(|size| (1..=most).contains(size)).ok_or(Refusal::Unfit)
    }

    fn float_kind(&mut self, expr: &'t Expr) -> Filled<FloatKind> {
        let ty = self.ty(expr)?;
        ty.float_kind().map_or_else(|| self.mistake(format!("expected a float type, found `{ty}`")), Ok)
    }

    fn list(&mut self, count: u32, ty: Type, member: &'t Expr) -> Filled<String> {
        let prefix = format!("{ty} ");
        let mut text = String::new();
        for position in 0..count {
            if position > 0 {
                text.push_str(", ");
            }
            text.push_str(&prefix);
            self.counting(POSITION, position.into(), |filler| filler.write(member, &mut text))?;
        }
        Ok(text)
    }
}

fn lane_bits(ty: Type) -> u32 {
    ty.scalar().primitive_bits().expect("holes stand for types of numbers") as u32
}

/// LLVM writes a `float` as the bits of the equal `double`.
fn float_text(constant: &Constant) -> String {
    match *constant {
        Constant::Float(FloatKind::Half, bits) => format!("0xH{bits:04X}"),
        Constant::Float(FloatKind::BFloat, bits) => format!("0xR{bits:04X}"),
        Constant::Float(FloatKind::X86Fp80, bits) => format!("0xK{bits:020X}"),
        Constant::Float(FloatKind::Fp128, bits) => format!("0xL{:032X}", bits.rotate_left(64)),
        Constant::Float(FloatKind::Float, bits) => {
            format!("0x{:016X}", f64::from(f32::from_bits(bits as u32)).to_bits())
        }
        Constant::Float(_, bits) => format!("0x{bits:016X}"),
        _ => "0.0".to_owned(),
    }
}

impl Generator<'_, '_> {
    /// A type for `int`, `ints` or `word`: mostly one that the case already has.
    fn int_within(&mut self, widths: RangeInclusive<u32>, function: Function) -> Option<Type> {
        let fits = |ty: Type| {
            let has_shape = match function {
                Function::Ints => true,
                Function::Word => matches!(ty, Type::Int(8 | 16 | 32 | 64)),
                _ => ty.is_int(),
            };
            has_shape && ty.int_width().is_some_and(|width| widths.contains(&width))
        };
        self.type_where(fits).or_else(|| {
            let usual: Vec<_> = [8, 16, 32, 64].map(Type::Int).into_iter().filter(|&ty| fits(ty)).collect();
            let any = Type::Int(self.dice.between(*widths.start() as usize, *widths.end() as usize) as u32);
            self.dice.pick_any(&usual).or(fits(any).then_some(any))
        })
    }

    fn float_where(&mut self, test: impl Fn(Type) -> bool) -> Type {
        self.type_where(test).unwrap_or_else(|| self.fresh_float())
    }

    /// A type for `wider` or `narrower`, if there is one.
    fn resized(&mut self, ty: Type, function: Function) -> Option<Type> {
        let widens = function == Function::Wider;
        let fits = |other: &Type| {
            if widens { lane_bits(*other) > lane_bits(ty) } else { lane_bits(*other) < lane_bits(ty) }
        };
        if ty.scalar().is_float() {
            let formats: Vec<_> = [Type::HALF, Type::FLOAT, Type::DOUBLE].into_iter().filter(fits).collect();
            return self.dice.pick_any(&formats).map(|format| ty.with_scalar(format));
        }
        Some(if widens { self.wider(ty) } else { self.narrower(ty) }).filter(fits)
    }
}
