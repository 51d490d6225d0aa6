use super::error::{Fault, Parsed};
use crate::print::types::is_name_byte;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end.max(self.start) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword, a number or `...`.
    Word,
    /// A word or string, and the colon after it.
    Label,
    String,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `$name`
    Comdat,
    /// `!name` or `!12`
    Metadata,
    /// `#12` or `#dbg_value`
    Hash,
    Punct(u8),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// Names outside ASCII are taken without quotes too.
fn continues_name(byte: u8) -> bool {
    is_name_byte(byte) || !byte.is_ascii()
}

struct Lexer<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Lexer<'_> {
    fn peek(&self) -> Option<u8> {
        self.bytes.get(self.at).copied()
    }

    fn skip_while(&mut self, test: impl Fn(u8) -> bool) -> usize {
        let count = self.bytes[self.at..].iter().take_while(|&&byte| test(byte)).count();
        self.at += count;
        count
    }

    fn fault(&self, start: usize, message: &str) -> Fault {
        Fault::new(Span { start: start as u32, end: start as u32 + 1 }, message)
    }

    fn skip_blanks(&mut self) -> Parsed<()> {
        loop {
            self.skip_while(|byte| byte.is_ascii_whitespace());
            match self.bytes[self.at..] {
                [b';', ..] => _ = self.skip_while(|byte| byte != b'\n' && byte != b'\r'),
                [b'/', b'*', ref rest @ ..] => match rest.windows(2).position(|pair| pair == b"*/") {
                    Some(length) => self.at += length + 4,
                    None => return Err(self.fault(self.at, "this comment is never closed")),
                },
                // A byte-order mark, as in concatenated files.
                [0xEF, 0xBB, 0xBF, ..] => self.at += 3,
                _ => return Ok(()),
            }
        }
    }

    fn string(&mut self) -> Parsed<()> {
        let start = self.at;
        self.at += 1;
        self.skip_while(|byte| byte != b'"');
        self.peek().ok_or_else(|| self.fault(start, "this string is never closed"))?;
        self.at += 1;
        Ok(())
    }

    fn name(&mut self, kind: Kind) -> Parsed<Kind> {
        self.at += 1;
        if self.peek() == Some(b'"') {
            self.string()?;
        } else if self.skip_while(continues_name) == 0 {
            return Err(self.fault(self.at - 1, "expected a name after this"));
        }
        Ok(kind)
    }

    fn or_label(&mut self, kind: Kind) -> Kind {
        if self.peek() != Some(b':') {
            return kind;
        }
        self.at += 1;
        Kind::Label
    }

    fn token(&mut self) -> Parsed<Kind> {
        let Some(first) = self.peek() else { return Ok(Kind::End) };
        let start = self.at;
        Ok(match first {
            b'%' => self.name(Kind::Local)?,
            b'@' => self.name(Kind::Global)?,
            b'#' => self.name(Kind::Hash)?,
            b'$' => self.name(Kind::Comdat).map(|kind| self.or_label(kind))?,
            b'"' => self.string().map(|()| self.or_label(Kind::String))?,
            b'!' => {
                self.at += 1;
                let length = self.skip_while(|byte| continues_name(byte) || byte == b'\\');
                if length == 0 { Kind::Punct(b'!') } else { Kind::Metadata }
            }
            _ if continues_name(first) || first == b'+' => {
                self.at += 1;
                self.skip_while(continues_name);
                if self.peek() == Some(b'+') && matches!(self.bytes[self.at - 1], b'e' | b'E') {
                    self.at += 1;
                    self.skip_while(|byte| byte.is_ascii_digit());
                }
                self.or_label(Kind::Word)
            }
            _ if b"=,()[]{}<>*|^:".contains(&first) => {
                self.at += 1;
                Kind::Punct(first)
            }
            _ => return Err(self.fault(start, &format!("unexpected character {:?}", char::from(first)))),
        })
    }
}

/// All tokens, ending in [`Kind::End`].
pub(super) fn tokenize(text: &str) -> Parsed<Vec<Token>> {
    let mut lexer = Lexer { bytes: text.as_bytes(), at: 0 };
    let mut tokens = Vec::with_capacity(text.len() / 4);
    loop {
        lexer.skip_blanks()?;
        let start = lexer.at as u32;
        let kind = lexer.token()?;
        tokens.push(Token { kind, span: Span { start, end: lexer.at as u32 } });
        if kind == Kind::End {
            return Ok(tokens);
        }
    }
}
