//! Writes terms in SMT-LIB. A term of one bit has the sort `Bool`.

use std::collections::BTreeSet;

use super::term::{FloatPrimitive, Id, Node, Rounding, Term, Terms};
use crate::domain::{Domain, Primitive, Scan};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};

/// A question for a solver: whether its assertions can hold.
pub struct Query {
    /// Declarations and assertions, in SMT-LIB with z3's `fp.to_ieee_bv`.
    pub text: String,
    /// The constants whose values are wanted if they can.
    pub wanted: Vec<String>,
}

/// Variables that are bound for all values, or for some.
pub(super) enum Binder<'t> {
    ForAll(Vec<Term<'t>>),
    Exists(Vec<Term<'t>>),
}

impl<'t> Binder<'t> {
    pub fn variables(&self) -> &[Term<'t>] {
        let (Binder::ForAll(variables) | Binder::Exists(variables)) = self;
        variables
    }
}

fn sort(width: u32) -> String {
    if width == 1 { "Bool".to_owned() } else { format!("(_ BitVec {width})") }
}

fn literal(value: &Int) -> String {
    let digits: String = (0..value.width()).rev().map(|bit| if value.bit(bit) { '1' } else { '0' }).collect();
    format!("#b{digits}")
}

fn number(width: u32, value: u64) -> String {
    format!("(_ bv{value} {width})")
}

/// The term in its own sort.
fn name(term: Term) -> String {
    match term.node() {
        Node::Number(value) if term.width() == 1 => (value == 1).to_string(),
        Node::Number(value) => number(term.width(), value),
        _ => format!("t{}", term.id),
    }
}

/// The term as a bit vector.
fn vector(term: Term) -> String {
    if term.width() == 1 { format!("(ite {} #b1 #b0)", name(term)) } else { name(term) }
}

fn extract(of: &str, low: u32, width: u32) -> String {
    format!("((_ extract {} {low}) {of})", low + width - 1)
}

fn extend(of: &str, by: u32, sign: Sign) -> String {
    format!("((_ {}_extend {by}) {of})", if sign == Sign::Signed { "sign" } else { "zero" })
}

fn binary(primitive: Primitive, a: Term, b: Term) -> String {
    use Sign::{Signed, Unsigned};
    let x = vector(a);
    let y = vector(b);
    let width = a.width();
    let function = match primitive {
        Primitive::Add => "bvadd",
        Primitive::Sub => "bvsub",
        Primitive::Mul => "bvmul",
        Primitive::Quotient(Unsigned) => "bvudiv",
        Primitive::Quotient(Signed) => "bvsdiv",
        Primitive::Remainder(Unsigned) => "bvurem",
        Primitive::Remainder(Signed) => "bvsrem",
        Primitive::ShiftLeft => "bvshl",
        Primitive::ShiftRight(Unsigned) => "bvlshr",
        Primitive::ShiftRight(Signed) => "bvashr",
        Primitive::And => "bvand",
        Primitive::Or => "bvor",
        Primitive::Xor => "bvxor",
        Primitive::Equal => return format!("(= {} {})", name(a), name(b)),
        Primitive::Less(Unsigned) => "bvult",
        Primitive::Less(Signed) => "bvslt",
        Primitive::ProductOverflows(sign) => {
            let whole = format!("(bvmul {} {})", extend(&x, width, sign), extend(&y, width, sign));
            return format!("(distinct {whole} {})", extend(&extract(&whole, 0, width), width, sign));
        }
    };
    format!("({function} {x} {y})")
}

fn scan(scan: Scan, term: Term) -> String {
    let value = vector(term);
    let width = term.width();
    let first_one = |position: &dyn Fn(u32) -> u32| {
        let test = |count| {
            format!("(ite (= #b1 {}) {} ", extract(&value, position(count), 1), number(width, count.into()))
        };
        let tests: String = (0..width).map(test).collect();
        tests + &number(width, width.into()) + &")".repeat(width as usize)
    };
    let reversed = |piece: u32| {
        let pieces: Vec<String> =
            (0..width / piece).map(|index| extract(&value, index * piece, piece)).collect();
        pieces.into_iter().reduce(|high, low| format!("(concat {high} {low})")).unwrap_or_default()
    };
    match scan {
        Scan::CountOnes => {
            let narrow = width.ilog2() + 1;
            let bit = |position| extend(&extract(&value, position, 1), narrow - 1, Sign::Unsigned);
            let bits: Vec<String> = (0..width).map(bit).collect();
            extend(
                &format!("(bvadd {} {})", number(narrow, 0), bits.join(" ")),
                width - narrow,
                Sign::Unsigned,
            )
        }
        Scan::LeadingZeros => first_one(&|count| width - 1 - count),
        Scan::TrailingZeros => first_one(&|count| count),
        Scan::ReverseBits => reversed(1),
        Scan::SwapBytes => reversed(8),
    }
}

fn float(primitive: FloatPrimitive, format: Format, width: u32, operands: [Term; 3]) -> String {
    let shape = |format: Format| {
        format!("{} {}", format.width() - format.fraction_width() - 1, format.fraction_width() + 1)
    };
    let own = shape(format);
    let [a, b, c] = operands.map(|operand| format!("((_ to_fp {own}) {})", vector(operand)));
    let result = match primitive {
        FloatPrimitive::Add => format!("(fp.add RNE {a} {b})"),
        FloatPrimitive::Mul => format!("(fp.mul RNE {a} {b})"),
        FloatPrimitive::Div => format!("(fp.div RNE {a} {b})"),
        FloatPrimitive::FusedMultiplyAdd => format!("(fp.fma RNE {a} {b} {c})"),
        FloatPrimitive::SquareRoot => format!("(fp.sqrt RNE {a})"),
        FloatPrimitive::Integral(rounding) => {
            let mode = match rounding {
                Rounding::Down => "RTN",
                Rounding::Up => "RTP",
                Rounding::TowardZero => "RTZ",
                Rounding::TiesToEven => "RNE",
                Rounding::TiesAway => "RNA",
            };
            format!("(fp.roundToIntegral {mode} {a})")
        }
        FloatPrimitive::Convert(to) => format!("((_ to_fp {}) RNE {a})", shape(to)),
        FloatPrimitive::FromInt(Sign::Signed) => {
            format!("((_ to_fp {own}) RNE {})", extend(&vector(operands[0]), 1, Sign::Signed))
        }
        FloatPrimitive::FromInt(Sign::Unsigned) => {
            format!("((_ to_fp_unsigned {own}) RNE {})", vector(operands[0]))
        }
        FloatPrimitive::ToInt(Sign::Signed) => return format!("((_ fp.to_sbv {width}) RTZ {a})"),
        FloatPrimitive::ToInt(Sign::Unsigned) => return format!("((_ fp.to_ubv {width}) RTZ {a})"),
    };
    let nan = if let FloatPrimitive::Convert(to) = primitive { to.quiet_nan() } else { format.quiet_nan() };
    format!("(let ((r {result})) (ite (fp.isNaN r) {} (fp.to_ieee_bv r)))", number(width, nan))
}

/// `None` for a term that needs no definition.
fn definition(term: Term) -> Option<String> {
    let width = term.width();
    let get = |id: Id| term.terms.get(id);
    let bits = match term.node() {
        Node::Number(_) | Node::Variable(_) => return None,
        Node::Wide(_) => literal(&term.as_constant()?),
        Node::Apply(function, a) => return Some(format!("(f{function} {})", name(get(a)))),
        Node::Select(condition, a, b) => {
            return Some(format!("(ite {} {} {})", name(get(condition)), name(get(a)), name(get(b))));
        }
        Node::Binary(primitive, a, b) if width == 1 => {
            let (a, b) = (get(a), get(b));
            return Some(match primitive {
                Primitive::And => format!("(and {} {})", name(a), name(b)),
                Primitive::Or => format!("(or {} {})", name(a), name(b)),
                Primitive::Xor if b.is_true() => format!("(not {})", name(a)),
                Primitive::Xor => format!("(xor {} {})", name(a), name(b)),
                _ if primitive.gives_truth() => binary(primitive, a, b),
                _ => format!("(= #b1 {})", binary(primitive, a, b)),
            });
        }
        Node::Binary(primitive, a, b) => binary(primitive, get(a), get(b)),
        Node::Scan(kind, a) => scan(kind, get(a)),
        Node::Extract(a, low) => extract(&vector(get(a)), low, width),
        Node::Concat(high, low) => format!("(concat {} {})", vector(get(high)), vector(get(low))),
        Node::SignExtend(a) => extend(&vector(get(a)), width - get(a).width(), Sign::Signed),
        Node::Float(primitive, format, operands) => float(primitive, format, width, operands.map(get)),
    };
    Some(if width == 1 { format!("(= #b1 {bits})") } else { bits })
}

/// `body`, which may name `roots`, under the definitions of all their parts.
fn with_definitions<'t>(terms: &'t Terms, roots: &[Term<'t>], body: &str) -> String {
    let mut text = String::new();
    let mut depth = 0;
    for part in terms.parts(roots, |_| true) {
        if let Some(definition) = definition(part) {
            text += &format!("(let ((t{} {definition}))\n", part.id);
            depth += 1;
        }
    }
    text + body + &")".repeat(depth)
}

impl Query {
    /// Whether `goal` can hold under `binders`, outermost first. No variable of `wanted` may be bound.
    pub(super) fn new<'t>(goal: Term<'t>, binders: &[Binder<'t>], wanted: &[Term<'t>]) -> Query {
        let terms = goal.terms;
        let bound: BTreeSet<Id> = binders.iter().flat_map(Binder::variables).map(|it| it.id).collect();
        let mut functions = BTreeSet::new();
        let mut text = String::new();
        for part in terms.parts(&[&[goal], wanted].concat(), |_| true) {
            let own = sort(part.width());
            match part.node() {
                Node::Variable(_) if !bound.contains(&part.id) => {
                    text += &format!("(declare-const t{} {own})\n", part.id);
                }
                Node::Apply(function, a) if functions.insert(function) => {
                    text += &format!("(declare-fun f{function} ({}) {own})\n", sort(terms.get(a).width()));
                }
                _ => {}
            }
        }

        let mut formula = with_definitions(terms, &[goal], &name(goal));
        for binder in binders.iter().rev().filter(|binder| !binder.variables().is_empty()) {
            let keyword = if matches!(binder, Binder::ForAll(_)) { "forall" } else { "exists" };
            let declare = |variable: &Term| format!("(t{} {})", variable.id, sort(variable.width()));
            let variables: String = binder.variables().iter().map(declare).collect();
            formula = format!("({keyword} ({variables})\n{formula})");
        }
        text += &format!("(assert {formula})\n");

        let names: Vec<String> = (0..wanted.len()).map(|index| format!("w{index}")).collect();
        let mut equations = String::new();
        for (constant, &term) in names.iter().zip(wanted) {
            text += &format!("(declare-const {constant} {})\n", sort(term.width()));
            equations += &format!(" (= {constant} {})", name(term));
        }
        text += &format!("(assert {})\n", with_definitions(terms, wanted, &format!("(and true{equations})")));
        Query { text, wanted: names }
    }
}

/// Reads `true`, `false`, `#b101` or `#xff`.
pub(super) fn parse_value(text: &str, width: u32) -> Option<Int> {
    let (digits, bits) = match text {
        "true" => ("1", 1),
        "false" => ("0", 1),
        _ => text.strip_prefix("#b").map(|it| (it, 1)).or(text.strip_prefix("#x").map(|it| (it, 4)))?,
    };
    digits.chars().try_fold(Int::zero(width), |value, digit| {
        Some(&value.shl(bits) | &Int::new(width, digit.to_digit(1 << bits)?))
    })
}
