//! `<stdio.h>`, for standard output, standard error and strings.

use super::format::format;
use super::prototypes::without_edition;
use super::scan::scan;
use super::{Answer, Model, Process, Stream};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::value::lane::Cell;

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "printf" | "vprintf" => |p| {
            p.is_variadic();
            let template = template(p)?;
            let text = format(p, template, &mut Vec::new())?;
            print(p, Stream::Output, &text);
            Ok(Answer::Number(text.len() as i64))
        },
        "fprintf" | "vfprintf" => |p| {
            p.is_variadic();
            let file = p.pointer()?;
            let template = template(p)?;
            let text = format(p, template, &mut Vec::new())?;
            print(p, stream(file)?, &text);
            Ok(Answer::Number(text.len() as i64))
        },
        "sprintf" | "vsprintf" => |p| {
            p.is_variadic();
            let buffer = p.pointer()?;
            format_into(p, buffer, u64::MAX)
        },
        "snprintf" | "vsnprintf" => |p| {
            p.is_variadic();
            let buffer = p.pointer()?;
            let size = p.size()?;
            format_into(p, buffer, size)
        },
        "sscanf" | "vsscanf" => |p| {
            p.is_variadic();
            let input = p.string()?;
            let template = template(p)?;
            let template = p.string_at(template)?;
            scan(p, &input, &template)
        },
        "puts" => |p| {
            let line = [&p.string()?[..], b"\n"].concat();
            print(p, Stream::Output, &line);
            Ok(Answer::NonNegative)
        },
        "fputs" | "fputs_unlocked" => |p| {
            let text = p.string()?;
            let file = p.pointer()?;
            print(p, stream(file)?, &text);
            Ok(Answer::NonNegative)
        },
        "putchar" | "putchar_unlocked" => |p| {
            let byte = p.int()? as u8;
            print(p, Stream::Output, &[byte]);
            Ok(Answer::Number(byte.into()))
        },
        "putc" | "fputc" | "putc_unlocked" | "fputc_unlocked" => |p| {
            let byte = p.int()? as u8;
            let file = p.pointer()?;
            print(p, stream(file)?, &[byte]);
            Ok(Answer::Number(byte.into()))
        },
        "fwrite" | "fwrite_unlocked" => |p| {
            let data = p.pointer()?;
            let size = p.size()?;
            let count = p.size()?;
            let file = p.pointer()?;
            if size == 0 || count == 0 {
                return Ok(Answer::Number(0));
            }
            let bytes = p.bytes_at(data, size.saturating_mul(count))?;
            print(p, stream(file)?, &bytes);
            Ok(Answer::Number(count as i64))
        },
        "fflush" => |p| {
            let file = p.pointer()?;
            if file.bits == 0 || stream(file)? == Stream::Output {
                let runtime = p.runtime();
                runtime.flushed = runtime.output[Stream::Output as usize].len();
            }
            Ok(Answer::Number(0))
        },
        _ => return None,
    })
}

/// The next argument. After it come the values, or for `vprintf` and its kin a list of them.
fn template(process: &mut dyn Process) -> Result<Cell> {
    let template = process.pointer()?;
    if without_edition(&process.name()).starts_with('v') {
        process.read_argument_list()?;
    }
    Ok(template)
}

fn stream(file: Cell) -> Result<Stream> {
    let stream = [Stream::Output, Stream::Error].into_iter().find(|stream| stream.handle() == file.bits);
    stream.map_or_else(|| unsupported("a stream other than stdout and stderr"), Ok)
}

fn print(process: &mut dyn Process, stream: Stream, bytes: &[u8]) {
    process.runtime().output[stream as usize].extend(bytes);
}

/// Formats into a buffer of `size` bytes. C forbids it to overlap what is read, and optimizers rely on that.
fn format_into(process: &mut dyn Process, buffer: Cell, size: u64) -> Result<Answer> {
    let mut read = Vec::new();
    let template = template(process)?;
    let text = format(process, template, &mut read)?;
    if let Some(room) = size.checked_sub(1) {
        let length = room.min(text.len() as u64);
        let last = buffer.bits.saturating_add(length);
        if read.iter().any(|range| !range.is_empty() && *range.start() <= last && buffer.bits <= *range.end())
        {
            return undefined(UbKind::BadArgument, "the output of this call overlaps a string that it reads");
        }
        process.write_string(buffer, &text[..length as usize])?;
    }
    Ok(Answer::Number(text.len() as i64))
}
