//! `std::cout`, `std::cerr` and `std::clog`.
//!
//! Inline code reads and sets a stream's fields, so they lie where libstdc++ has them.

use bitflags::bitflags;

use super::data::{Datum, DatumNature, Reference};
use super::string::contents;
use crate::libc::format::Specification;
use crate::libc::{Answer, Model, Process, Stream};
use crate::stop::Result;
use crate::value::float::Format;
use crate::value::lane::{Cell, Scalar};

const STREAM_SIZE: usize = 272;
/// Where `std::ios_base` lies in a stream, and its fields.
const BASE: u64 = 8;
const PRECISION: u64 = BASE + 8;
const WIDTH: u64 = BASE + 16;
const FLAGS: u64 = BASE + 24;
const FILL: u64 = BASE + 224;
const HAS_FILL: u64 = BASE + 225;
const CHARACTER_TYPE: u64 = BASE + 240;
/// In `std::ctype<char>`: whether it has a table for `widen`, which follows.
const HAS_WIDENING: usize = 56;
const CHARACTER_TYPE_SIZE: usize = 576;
const WIDEST_FIELD: i64 = 1 << 15;

const TABLE: &str = "_ZTVSo.standard";
const CHARACTERS: &str = "_ZSt5ctype.standard";
const OSTREAM: &str = "RSt13basic_ostreamIT_T0_E";

bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    struct Style: u16 {
        const BOOL_ALPHA = 1;
        const DECIMAL = 1 << 1;
        const FIXED = 1 << 2;
        const HEXADECIMAL = 1 << 3;
        const INTERNAL = 1 << 4;
        const LEFT = 1 << 5;
        const OCTAL = 1 << 6;
        const SCIENTIFIC = 1 << 8;
        const SHOW_BASE = 1 << 9;
        const SHOW_POINT = 1 << 10;
        const SHOW_PLUS = 1 << 11;
        const SKIP_SPACE = 1 << 12;
        const UPPERCASE = 1 << 14;
    }
}

fn stream_named(symbol: &str) -> Option<Stream> {
    match symbol {
        "_ZSt4cout" => Some(Stream::Output),
        "_ZSt4cerr" | "_ZSt4clog" => Some(Stream::Error),
        _ => None,
    }
}

pub(crate) fn is_standard_stream(symbol: &str) -> bool {
    stream_named(symbol).is_some()
}

pub(super) fn datum(symbol: &str) -> Option<Datum> {
    let constant = |bytes| Some(Datum { nature: DatumNature::Constant, bytes, pointers: Vec::new() });
    match symbol {
        // Three words before the functions lies the offset of the virtual base.
        TABLE => return constant([BASE, 0, 0, 0].into_iter().flat_map(u64::to_le_bytes).collect()),
        CHARACTERS => {
            let mut bytes: Vec<u8> = [0; HAS_WIDENING].into_iter().chain([1]).chain(0..=u8::MAX).collect();
            bytes.resize(CHARACTER_TYPE_SIZE, 0);
            return constant(bytes);
        }
        _ => stream_named(symbol)?,
    };
    let mut bytes = vec![0; STREAM_SIZE];
    bytes[PRECISION as usize] = 6;
    bytes[FLAGS as usize..][..2].copy_from_slice(&(Style::DECIMAL | Style::SKIP_SPACE).bits().to_le_bytes());
    bytes[FILL as usize] = b' ';
    bytes[HAS_FILL as usize] = 1;
    let pointers = vec![
        Reference { place: 0, symbol: TABLE.to_owned(), offset: 24 },
        Reference { place: CHARACTER_TYPE as usize, symbol: CHARACTERS.to_owned(), offset: 0 },
    ];
    Some(Datum { nature: DatumNature::Variable, bytes, pointers })
}

/// The letter of the type that `operator<<` or `_M_insert` of this name takes.
fn inserted_type(symbol: &str) -> Option<&str> {
    let letter = symbol
        .strip_prefix("_ZNSolsE")
        .or_else(|| symbol.strip_prefix("_ZNSo9_M_insertI")?.strip_suffix("EERSoT_"))?;
    (letter.len() == 1 && "bstijlmxyfde".contains(letter)).then_some(letter)
}

pub(super) fn model(symbol: &str) -> Option<Model> {
    if inserted_type(symbol).is_some() {
        return Some(insert_number);
    }
    let is_template = |name: &str| symbol.starts_with(name) && symbol.contains(OSTREAM);
    Some(match symbol {
        "_ZNSo3putEc" => |p| {
            let stream = p.pointer()?;
            let character = p.argument(Scalar::Int(8))?;
            write(p, stream, &[character.bits as u8])
        },
        "_ZNSo5writeEPKcl" => |p| {
            let stream = p.pointer()?;
            let start = p.pointer()?;
            let count = p.size()?;
            let text = p.bytes_at(start, count)?;
            write(p, stream, &text)
        },
        "_ZNSo5flushEv" => |p| {
            let stream = p.pointer()?;
            flush(p, stream)
        },
        "_ZNSolsEPFRSoS_E" => |p| manipulate(p, 0),
        "_ZNSolsEPFRSt8ios_baseS0_E" => |p| manipulate(p, BASE),
        "_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_PKc" => |p| {
            let stream = p.pointer()?;
            let text = p.string()?;
            insert(p, stream, &text, 0)
        },
        "_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_c" => |p| {
            let stream = p.pointer()?;
            let character = p.argument(Scalar::Int(8))?;
            insert(p, stream, &[character.bits as u8], 0)
        },
        _ if is_template("_ZSt16__ostream_insertIc") => |p| {
            let stream = p.pointer()?;
            let start = p.pointer()?;
            let count = p.size()?;
            let text = p.bytes_at(start, count)?;
            insert(p, stream, &text, 0)
        },
        _ if is_template("_ZStlsIc") && symbol.contains("RKNSt7__cxx1112basic_string") => |p| {
            let (stream, string) = (p.pointer()?, p.pointer()?);
            let text = contents(p, string)?;
            insert(p, stream, &text, 0)
        },
        _ if is_template("_ZSt5flushIc") => |p| {
            let stream = p.pointer()?;
            flush(p, stream)
        },

        _ if is_template("_ZSt4endlIc") => |p| {
            let stream = p.pointer()?;
            write(p, stream, b"\n")?;
            flush(p, stream)
        },
        _ => return None,
    })
}

fn manipulate(process: &mut dyn Process, offset: u64) -> Result<Answer> {
    let (stream, manipulator) = (process.pointer()?, process.pointer()?);
    process.call(manipulator, stream.offset(offset))?;
    Ok(Answer::Pointer(stream))
}

fn destination(process: &dyn Process, stream: Cell) -> Result<Stream> {
    let standard = process.symbol_at(stream)?.and_then(|symbol| stream_named(&symbol));
    Ok(standard.expect("the model is only used for a standard stream"))
}

fn write(process: &mut dyn Process, stream: Cell, text: &[u8]) -> Result<Answer> {
    let destination = destination(process, stream)?;
    process.runtime().output[destination as usize].extend(text);
    Ok(Answer::Pointer(stream))
}

fn flush(process: &mut dyn Process, stream: Cell) -> Result<Answer> {
    if destination(process, stream)? == Stream::Output {
        let runtime = process.runtime();
        runtime.flushed = runtime.output[Stream::Output as usize].len();
    }
    Ok(Answer::Pointer(stream))
}

fn style(process: &mut dyn Process, stream: Cell) -> Result<Style> {
    destination(process, stream)?;
    Ok(Style::from_bits_truncate(process.load(stream.offset(FLAGS), Scalar::Int(32))?.bits as u16))
}

/// Writes a field. Internal padding comes after the first `prefix` bytes.
fn insert(process: &mut dyn Process, stream: Cell, text: &[u8], prefix: usize) -> Result<Answer> {
    let style = style(process, stream)?;
    let width = process.long_at(stream.offset(WIDTH), 0)?.clamp(0, WIDEST_FIELD) as usize;
    if width > 0 {
        process.store_number(stream.offset(WIDTH), 64, 0)?;
    }
    let padding = vec![process.read(stream.offset(FILL))?; width.saturating_sub(text.len())];
    let position = if style.contains(Style::LEFT) {
        text.len()
    } else if style.contains(Style::INTERNAL) {
        prefix
    } else {
        0
    };
    write(process, stream, &[&text[..position], &padding, &text[position..]].concat())
}

fn insert_number(process: &mut dyn Process) -> Result<Answer> {
    let symbol = process.name();
    let letter = inserted_type(&symbol).expect("the model was found by this name");
    let scalar = match letter {
        "b" => Scalar::Int(1),
        "s" | "t" => Scalar::Int(16),
        "i" | "j" => Scalar::Int(32),
        "f" => Scalar::Float(Format::Single),
        "d" => Scalar::Float(Format::Double),
        "e" => process.long_double()?,
        _ => Scalar::Int(64),
    };
    let stream = process.pointer()?;
    let value = process.wide_argument(scalar)?;
    let style = style(process, stream)?;
    let cased = |conversion: u8| {
        if style.contains(Style::UPPERCASE) { conversion.to_ascii_uppercase() } else { conversion }
    };
    let marks = if scalar.encoding().is_some() { Style::SHOW_POINT } else { Style::SHOW_BASE };
    let flags =
        [(Style::SHOW_PLUS, b'+'), (marks, b'#')].into_iter().filter(|(flag, _)| style.contains(*flag));
    let mut specification =
        Specification { flags: flags.map(|(_, mark)| mark).collect(), ..Specification::default() };
    let mut text = Vec::new();
    if let Some(encoding) = scalar.encoding() {
        let conversion = match (style.contains(Style::FIXED), style.contains(Style::SCIENTIFIC)) {
            (true, true) => cased(b'a'),
            (true, false) => b'f',
            (false, true) => cased(b'e'),
            (false, false) => cased(b'g'),
        };
        let precision = process.long_at(stream.offset(PRECISION), 0)?.min(WIDEST_FIELD);
        specification.precision =
            usize::try_from(precision).ok().filter(|_| !conversion.eq_ignore_ascii_case(&b'a'));
        specification.float(encoding, value.low_u128(), conversion, &mut text);
    } else if letter == "b" && style.contains(Style::BOOL_ALPHA) {
        text.extend((!value.is_zero()).to_string().bytes());
    } else {
        let conversion = match style & (Style::DECIMAL | Style::HEXADECIMAL | Style::OCTAL) {
            Style::HEXADECIMAL => cased(b'x'),
            Style::OCTAL => b'o',
            _ if "silx".contains(letter) => b'd',
            _ => b'u',
        };
        specification.integer(&value, conversion, &mut text);
    }
    let prefix = match text[..] {
        [b'+' | b'-', ..] => 1,
        [b'0', b'x' | b'X', ..] => 2,
        _ => 0,
    };
    insert(process, stream, &text, prefix)
}
