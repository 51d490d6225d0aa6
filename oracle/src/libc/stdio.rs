//! `<stdio.h>`, for standard output, standard error and strings.

use super::format::format;
use super::{Answer, Model, Process, Stream};
use crate::stop::{Result, unsupported};
use crate::value::lane::Cell;

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "printf" => |p| {
            p.is_variadic();
            let text = format(p)?;
            print(p, Stream::Output, &text);
            Ok(Answer::Number(text.len() as i64))
        },
        "fprintf" => |p| {
            p.is_variadic();
            let (file, text) = (p.pointer()?, format(p)?);
            print(p, stream(file)?, &text);
            Ok(Answer::Number(text.len() as i64))
        },
        "sprintf" => |p| {
            p.is_variadic();
            let (buffer, text) = (p.pointer()?, format(p)?);
            p.write_string(buffer, &text).map(|()| Answer::Number(text.len() as i64))
        },
        "snprintf" => |p| {
            p.is_variadic();
            let (buffer, size, text) = (p.pointer()?, p.size()?, format(p)?);
            if let Some(room) = size.checked_sub(1) {
                p.write_string(buffer, &text[..room.min(text.len() as u64) as usize])?;
            }
            Ok(Answer::Number(text.len() as i64))
        },
        "puts" => |p| {
            let line = [&p.string()?[..], b"\n"].concat();
            print(p, Stream::Output, &line);
            Ok(Answer::NonNegative)
        },
        "fputs" | "fputs_unlocked" => |p| {
            let (text, file) = (p.string()?, p.pointer()?);
            print(p, stream(file)?, &text);
            Ok(Answer::NonNegative)
        },
        "putchar" | "putchar_unlocked" => |p| {
            let byte = p.int()? as u8;
            print(p, Stream::Output, &[byte]);
            Ok(Answer::Number(byte.into()))
        },
        "putc" | "fputc" | "putc_unlocked" | "fputc_unlocked" => |p| {
            let (byte, file) = (p.int()? as u8, p.pointer()?);
            print(p, stream(file)?, &[byte]);
            Ok(Answer::Number(byte.into()))
        },
        "fwrite" | "fwrite_unlocked" => |p| {
            let (data, size, count, file) = (p.pointer()?, p.size()?, p.size()?, p.pointer()?);
            if size == 0 || count == 0 {
                return Ok(Answer::Number(0));
            }
            let bytes = (0..size.saturating_mul(count))
                .map(|offset| p.read(data.offset(offset)))
                .collect::<Result<Vec<u8>>>()?;
            print(p, stream(file)?, &bytes);
            Ok(Answer::Number(count as i64))
        },
        "fflush" => |p| {
            let file = p.pointer()?;
            if file.bits != 0 {
                stream(file)?;
            }
            Ok(Answer::Number(0))
        },
        _ => return None,
    })
}

fn stream(file: Cell) -> Result<Stream> {
    let stream = [Stream::Output, Stream::Error].into_iter().find(|stream| stream.handle() == file.bits);
    stream.map_or_else(|| unsupported("a stream other than stdout and stderr"), Ok)
}

fn print(process: &mut dyn Process, stream: Stream, bytes: &[u8]) {
    process.runtime().output[stream as usize].extend(bytes);
}
