//! The conversions of `sscanf`.

use super::characters::is_space;
use super::format::{integer_width, take};
use super::{Answer, Process, numerals};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::value::float::Format;
use crate::value::int::Sign;
use crate::value::lane::{Lane, Scalar};

/// What a conversion has read.
enum Item {
    Number(Scalar, Lane),
    Characters,
    String,
}

fn skip_space(text: &mut &[u8]) {
    *text = &text[text.iter().take_while(|byte| is_space(byte)).count()..];
}

/// Reads the rest of a `%[`, and tells for each byte whether it belongs.
fn take_set(template: &mut &[u8]) -> [bool; 256] {
    let is_negated = template.first() == Some(&b'^');
    let listed = &template[usize::from(is_negated)..];
    let end =
        listed.iter().skip(1).position(|&byte| byte == b']').map_or(listed.len(), |position| position + 1);
    *template = listed.get(end + 1..).unwrap_or_default();
    let mut set = [is_negated; 256];
    let mut rest = &listed[..end];
    loop {
        let (first, last);
        (first, last, rest) = match rest {
            [first, b'-', last, rest @ ..] => (*first, *last, rest),
            [single, rest @ ..] => (*single, *single, rest),
            [] => return set,
        };
        for byte in first..=last {
            set[usize::from(byte)] = !is_negated;
        }
    }
}

/// The item that `field` begins with, and its bytes. Without any, the conversion fails.
fn convert(
    process: &mut dyn Process,
    conversion: u8,
    length: &[u8],
    template: &mut &[u8],
    field: &[u8],
) -> Result<(Item, usize)> {
    let base = match conversion {
        b'c' if length.is_empty() => return Ok((Item::Characters, field.len())),
        b's' if length.is_empty() => {
            return Ok((Item::String, field.iter().take_while(|byte| !is_space(byte)).count()));
        }
        b'[' if length.is_empty() => {
            let set = take_set(template);
            return Ok((Item::String, field.iter().take_while(|&&byte| set[usize::from(byte)]).count()));
        }
        b'a' | b'e' | b'f' | b'g' | b'A' | b'E' | b'F' | b'G' => {
            let scalar = match length {
                b"" => Scalar::Float(Format::Single),
                b"l" => Scalar::Float(Format::Double),
                _ => process.long_double()?,
            };
            let numeral = numerals::float(field);
            let bits = numeral.value.encode(scalar.encoding().expect("it is a float"));
            return Ok((Item::Number(scalar, Lane::new(scalar.width(), bits)), numeral.length));
        }
        b'd' | b'u' => 10,
        b'i' => 0,
        b'o' => 8,
        b'x' | b'X' => 16,
        other => return unsupported(format_args!("the conversion %{} of scanf", other.escape_ascii())),
    };
    let width = integer_width(process, length);
    let sign = if matches!(conversion, b'd' | b'i') { Sign::Signed } else { Sign::Unsigned };
    let numeral = numerals::integer(field, base, width, sign);
    match numeral.value {
        Ok(value) => Ok((Item::Number(Scalar::Int(width), Lane::known(value)), numeral.length)),
        Err(_) => undefined(UbKind::BadArgument, "the number that is scanned doesn't fit its type"),
    }
}

/// Reads `input` by `template`, into the places that the further arguments point to.
pub(super) fn scan(process: &mut dyn Process, input: &[u8], mut template: &[u8]) -> Result<Answer> {
    let mut text = input;
    let mut assigned = 0;
    let at_end = |assigned| Ok(Answer::Number(if assigned == 0 { -1 } else { assigned }));
    while let Some(&byte) = template.split_off_first() {
        if is_space(&byte) {
            skip_space(&mut text);
            continue;
        }
        if byte != b'%' || template.first() == Some(&b'%') {
            if byte == b'%' {
                template = &template[1..];
                skip_space(&mut text);
            }
            match text.split_off_first() {
                None => return at_end(assigned),
                Some(&found) if found == byte => continue,
                Some(_) => break,
            }
        }
        let is_kept = take(&mut template, b"*").is_empty();
        let limit = String::from_utf8_lossy(take(&mut template, b"0123456789")).parse::<usize>().ok();
        let length = take(&mut template, b"hlzjtL");
        let conversion = template.split_off_first().copied().unwrap_or(b'?');
        if conversion == b'n' {
            if is_kept {
                let place = process.pointer()?;
                process.store_number(
                    place,
                    integer_width(process, length),
                    (input.len() - text.len()) as u64,
                )?;
            }
            continue;
        }
        if !matches!(conversion, b'c' | b'[') {
            skip_space(&mut text);
        }
        if text.is_empty() {
            return at_end(assigned);
        }
        let limit = limit.unwrap_or(if conversion == b'c' { 1 } else { usize::MAX });
        let (item, size) =
            convert(process, conversion, length, &mut template, &text[..limit.min(text.len())])?;
        if size == 0 {
            break;
        }
        let read;
        (read, text) = text.split_at(size);
        if is_kept {
            let place = process.pointer()?;
            match item {
                Item::Number(scalar, lane) => process.store(place, scalar, &lane)?,
                Item::Characters => process.write(place, read)?,
                Item::String => process.write_string(place, read)?,
            }
            assigned += 1;
        }
    }
    Ok(Answer::Number(assigned))
}
