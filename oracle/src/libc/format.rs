//! The conversions of `printf`, as glibc does them.

use super::Process;
use crate::stop::{Result, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Scalar};
use crate::value::real::{Encoding, Real};
use crate::value::rounding::Rounding;

/// Bounds the output of one conversion. Rust's own formatting takes no wider field.
const WIDEST_FIELD: usize = u16::MAX as usize;

#[derive(Default)]
pub(super) struct Specification {
    pub flags: Vec<u8>,
    pub width: usize,
    pub precision: Option<usize>,
}

/// That of the type which a length such as `hh` stands for.
pub(super) fn integer_width(process: &dyn Process, length: &[u8]) -> u32 {
    match length {
        b"hh" => 8,
        b"h" => 16,
        b"" => 32,
        b"l" | b"z" | b"t" => process.pointer_width(),
        _ => 64,
    }
}

impl Specification {
    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        let wanted = [(is_negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")];
        wanted.into_iter().find(|(applies, _)| *applies).map_or("", |(_, sign)| sign)
    }

    /// `takes_zeros` says whether the `0` flag applies, which pads after the prefix.
    fn pad(&self, prefix: &str, body: &[u8], takes_zeros: bool, out: &mut Vec<u8>) {
        let missing = self.width.saturating_sub(prefix.len() + body.len());
        let (before, zeros, after) = match (self.has(b'-'), self.has(b'0') && takes_zeros) {
            (true, _) => (0, 0, missing),
            (false, true) => (0, missing, 0),
            (false, false) => (missing, 0, 0),
        };
        out.extend(
            [&b" ".repeat(before), prefix.as_bytes(), &b"0".repeat(zeros), body, &b" ".repeat(after)]
                .concat(),
        );
    }

    pub fn integer(&self, value: &Int, conversion: u8, out: &mut Vec<u8>) {
        let is_signed = matches!(conversion, b'd' | b'i');
        let magnitude = value.magnitude(if is_signed { Sign::Signed } else { Sign::Unsigned }).word(0);
        let is_marked = self.has(b'#') && magnitude != 0;
        let (prefix, digits) = match conversion {
            _ if magnitude == 0 && self.precision == Some(0) && !(conversion == b'o' && self.has(b'#')) => {
                ("", String::new())
            }
            b'x' => (if is_marked { "0x" } else { "" }, format!("{magnitude:x}")),
            b'X' => (if is_marked { "0X" } else { "" }, format!("{magnitude:X}")),
            b'o' => ("", format!("{}{magnitude:o}", if is_marked { "0" } else { "" })),
            _ => ("", magnitude.to_string()),
        };
        let digits = format!("{digits:0>least$}", least = self.precision.unwrap_or(0));
        let prefix = if is_signed { self.sign(value.is_negative()) } else { prefix };
        self.pad(prefix, digits.as_bytes(), self.precision.is_none(), out);
    }

    /// The digits of a finite magnitude, and the exponent that follows them.
    fn decimal(&self, value: &Real, conversion: u8) -> (String, String) {
        let precision = self.precision.unwrap_or(6);
        let fixed = |decimals: usize| {
            let digits = value.whole(decimals as i64, Rounding::HalfEven).unwrap_or_default().to_string();
            let digits = "0".repeat((decimals + 1).saturating_sub(digits.len())) + &digits;
            (with_point(&digits, digits.len() - decimals), String::new())
        };
        let scientific =
            |(digits, exponent): (String, i64)| (with_point(&digits, 1), format!("e{exponent:+03}"));
        match conversion {
            b'f' => fixed(precision),
            b'e' => scientific(value.decimal_digits(precision + 1)),
            _ => {
                let (digits, exponent) = value.decimal_digits(precision.max(1));
                let (digits, exponent) = match usize::try_from(digits.len() as i64 - 1 - exponent) {
                    Ok(decimals) if exponent >= -4 => fixed(decimals),
                    _ => scientific((digits, exponent)),
                };
                let is_trimmed = digits.contains('.') && !self.has(b'#');
                (
                    if is_trimmed {
                        digits.trim_end_matches('0').trim_end_matches('.').into()
                    } else {
                        digits
                    },
                    exponent,
                )
            }
        }
    }

    /// The same for `%a`. The first digit has what is left over when the stored bits are cut into fours.
    fn hexadecimal(&self, encoding: Encoding, bits: u128) -> (String, String) {
        let (significand, exponent) = encoding.decompose(bits);
        let places = encoding.fraction_width() as usize / 4;
        let mut exponent = if significand == 0 { 0 } else { exponent + 4 * places as i64 };
        let kept = self.precision.map_or(places, |precision| precision.min(places));
        let rounded =
            Real::finite(false, significand.into(), -4 * (places - kept) as i64).whole(0, Rounding::HalfEven);
        let mut digits = format!("{:01$x}", rounded.unwrap_or_default(), kept + 1);
        if digits.len() > kept + 1 {
            digits.pop();
            exponent += 4;
        }
        match self.precision {
            Some(precision) => digits += &"0".repeat(precision - kept),
            None => digits.truncate(digits.trim_end_matches('0').len().max(1)),
        }
        (with_point(&digits, 1), format!("p{exponent:+}"))
    }

    pub fn float(&self, encoding: Encoding, bits: u128, conversion: u8, out: &mut Vec<u8>) {
        let value = Real::decode(encoding, bits);
        let mut prefix = self.sign(value.is_negative).to_owned();
        let (mut text, exponent) = match conversion.to_ascii_lowercase() {
            _ if !value.is_finite() => (if value.is_nan() { "nan" } else { "inf" }.to_owned(), String::new()),
            b'a' => {
                prefix += "0x";
                self.hexadecimal(encoding, bits)
            }
            conversion => self.decimal(&value, conversion),
        };
        if value.is_finite() && self.has(b'#') && !text.contains('.') {
            text.push('.');
        }
        text += &exponent;
        if conversion.is_ascii_uppercase() {
            prefix.make_ascii_uppercase();
            text.make_ascii_uppercase();
        }
        self.pad(&prefix, text.as_bytes(), value.is_finite(), out);
    }
}

/// With a point after so many digits, unless that is their end.
fn with_point(digits: &str, whole: usize) -> String {
    if whole == digits.len() {
        digits.to_owned()
    } else {
        format!("{}.{}", &digits[..whole], &digits[whole..])
    }
}

/// Takes the longest prefix of `text` whose bytes are in `set`.
pub(super) fn take<'t>(text: &mut &'t [u8], set: &[u8]) -> &'t [u8] {
    let taken;
    (taken, *text) = text.split_at(text.iter().take_while(|byte| set.contains(byte)).count());
    taken
}

/// A width or precision: digits, or `*` for an argument.
fn amount(process: &mut dyn Process, text: &mut &[u8]) -> Result<i64> {
    let amount = match take(text, b"*") {
        [] => take(text, b"0123456789")
            .iter()
            .fold(0i64, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into())),
        _ => process.int()?.into(),
    };
    if amount.unsigned_abs() >= WIDEST_FIELD as u64 {
        Err(Undecided::Limit(Limit::Memory).into())
    } else {
        Ok(amount)
    }
}

/// Formats the further arguments by the template at `start`, and lists the addresses that it reads strings from.
pub(super) fn format(
    process: &mut dyn Process,
    start: Cell,
    read: &mut Vec<std::ops::RangeInclusive<u64>>,
) -> Result<Vec<u8>> {
    let template = process.string_at(start)?;
    let mut out = Vec::new();
    read.push(start.bits..=start.bits.saturating_add(template.len() as u64));
    let mut text = &template[..];
    while let Some(&byte) = text.split_off_first() {
        if byte != b'%' {
            out.push(byte);
            continue;
        }
        let mut specification =
            Specification { flags: take(&mut text, b"-+ #0").to_vec(), ..Specification::default() };
        let width = amount(process, &mut text)?;
        specification.width = width.unsigned_abs() as usize;
        specification.flags.extend((width < 0).then_some(b'-'));
        if !take(&mut text, b".").is_empty() {
            specification.precision = usize::try_from(amount(process, &mut text)?).ok();
        }
        let length = take(&mut text, b"hlzjtLq");
        match text.split_off_first().copied().unwrap_or(b'?') {
            b'%' => out.push(b'%'),
            conversion @ (b'd' | b'i' | b'u' | b'x' | b'X' | b'o') => {
                let width = integer_width(process, length);
                let value = Int::new(width, process.argument(Scalar::Int(width.max(32)))?.bits);
                specification.integer(&value, conversion, &mut out);
            }
            conversion @ (b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A') => {
                let scalar =
                    if length == b"L" { process.long_double()? } else { Scalar::Float(Format::Double) };
                let bits = process.wide_argument(scalar)?.low_u128();
                specification.float(scalar.encoding().expect("it is a float"), bits, conversion, &mut out);
            }
            b'n' => {
                let place = process.pointer()?;
                process.store_number(place, integer_width(process, length), out.len() as u64)?;
            }
            b'c' if length.is_empty() => specification.pad("", &[process.int()? as u8], false, &mut out),
            b's' if length.is_empty() => {
                let pointer = process.pointer()?;
                let string = process
                    .string_up_to(pointer, specification.precision.map_or(u64::MAX, |limit| limit as u64))?;
                let is_cut_short = specification.precision == Some(string.len());
                let last = pointer.bits.wrapping_add(string.len() as u64).wrapping_sub(is_cut_short.into());
                read.push(pointer.bits..=last);
                specification.pad("", &string, false, &mut out);
            }
            b'p' if process.pointer()?.bits == 0 => specification.pad("", b"(nil)", false, &mut out),
            other => return unsupported(format_args!("the conversion %{} of printf", other.escape_ascii())),
        }
    }
    Ok(out)
}
