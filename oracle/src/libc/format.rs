//! The conversions of `printf`, as glibc does them.

use super::Process;
use crate::stop::{Limit, Result, Undecided, unsupported};
use crate::value::float::Format;
use crate::value::int::{Int, Sign};
use crate::value::lane::Scalar;

/// Bounds the output of one conversion. Rust's own formatting takes no larger precision.
const WIDEST_FIELD: usize = u16::MAX as usize;

#[derive(Default)]
struct Specification {
    flags: Vec<u8>,
    width: usize,
    precision: Option<usize>,
    length: Vec<u8>,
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

    fn integer(&self, process: &mut dyn Process, conversion: u8, out: &mut Vec<u8>) -> Result<()> {
        let width = match &self.length[..] {
            b"hh" => 8,
            b"h" => 16,
            b"" => 32,
            b"l" | b"z" | b"t" => process.pointer_width(),
            _ => 64,
        };
        let value = Int::new(width, process.argument(Scalar::Int(width.max(32)))?.bits);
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
        Ok(())
    }

    /// The digits of a finite magnitude, and the exponent that follows them.
    fn digits(&self, value: f64, conversion: u8) -> (String, String) {
        let precision = self.precision.unwrap_or(6);
        let scientific = |precision: usize| {
            let text = format!("{value:.precision$e}");
            let (digits, exponent) = text.split_once('e').expect("the format has an exponent");
            (digits.to_string(), exponent.parse::<i64>().expect("the exponent is a number"))
        };
        let with_exponent = |(digits, exponent): (String, i64)| (digits, format!("e{exponent:+03}"));
        match conversion {
            b'f' => (format!("{value:.precision$}"), String::new()),
            b'e' => with_exponent(scientific(precision)),
            _ => {
                let (digits, exponent) = scientific(precision.max(1) - 1);
                let (digits, exponent) = match usize::try_from(precision.max(1) as i64 - 1 - exponent) {
                    Ok(decimals) if exponent >= -4 => {
                        (format!("{value:.*}", decimals.min(WIDEST_FIELD)), String::new())
                    }
                    _ => with_exponent((digits, exponent)),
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

    fn float(&self, value: f64, conversion: u8, out: &mut Vec<u8>) {
        let text = if value.is_finite() {
            let (digits, exponent) = self.digits(value.abs(), conversion.to_ascii_lowercase());
            let point = if self.has(b'#') && !digits.contains('.') { "." } else { "" };
            [&digits, point, &exponent].concat()
        } else {
            (if value.is_nan() { "nan" } else { "inf" }).into()
        };
        let text = if conversion.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text };
        self.pad(self.sign(value.is_sign_negative()), text.as_bytes(), value.is_finite(), out);
    }
}

/// Takes the longest prefix of `text` whose bytes are in `set`.
fn take<'t>(text: &mut &'t [u8], set: &[u8]) -> &'t [u8] {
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

/// Formats the next argument with the ones after it.
pub(super) fn format(process: &mut dyn Process) -> Result<Vec<u8>> {
    format_reading(process, &mut Vec::new())
}

/// [`format`], which also lists the addresses that it reads strings from.
pub(super) fn format_reading(
    process: &mut dyn Process,
    read: &mut Vec<std::ops::RangeInclusive<u64>>,
) -> Result<Vec<u8>> {
    let start = process.pointer()?;
    let (template, mut out) = (process.string_at(start)?, Vec::new());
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
        specification.length = take(&mut text, b"hlzjt").to_vec();
        match text.split_off_first().copied().unwrap_or(b'?') {
            b'%' => out.push(b'%'),
            conversion @ (b'd' | b'i' | b'u' | b'x' | b'X' | b'o') => {
                specification.integer(process, conversion, &mut out)?
            }
            conversion @ (b'f' | b'F' | b'e' | b'E' | b'g' | b'G') => {
                specification.float(
                    f64::from_bits(process.argument(Scalar::Float(Format::Double))?.bits),
                    conversion,
                    &mut out,
                );
            }
            b'c' if specification.length.is_empty() => {
                specification.pad("", &[process.int()? as u8], false, &mut out)
            }
            b's' if specification.length.is_empty() => {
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
