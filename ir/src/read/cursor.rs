//! Taking tokens, and the smallest pieces of the grammar.

use std::str::FromStr;

use super::lexer::{Kind, Span, Token};
use super::{Fault, Parsed, Parser, limits};
use crate::{Align, Name};

/// What follows a sigil: `%7` and `%"7"` are different things.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Id {
    Number(u32),
    Name(Name),
}

impl Id {
    fn new(text: &str) -> Id {
        match text.strip_prefix('"') {
            Some(quoted) => Id::Name(Name::from_bytes(&unescape(&quoted[..quoted.len() - 1]))),
            None => text.parse().map_or_else(|_| Id::Name(text.into()), Id::Number),
        }
    }

    /// The name, which is empty for a number.
    pub fn name(&self) -> Name {
        match self {
            Id::Number(_) => Name::NONE,
            Id::Name(name) => name.clone(),
        }
    }
}

/// Resolves `\\` and `\XX`.
pub(super) fn unescape(text: &str) -> Vec<u8> {
    let name = Name::from(text);
    let raw = name.to_bytes();
    let mut rest = &raw[..];
    let mut bytes = Vec::with_capacity(raw.len());
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    loop {
        let (byte, length) = match *rest {
            [] => return bytes,
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (digit(high) << 4 | digit(low), 3)
            }
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

impl<'a> Parser<'a> {
    pub(super) fn peek_at(&self, ahead: usize) -> Token {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub(super) fn peek(&self) -> Kind {
        self.tokens[self.at].kind
    }

    pub(super) fn span(&self) -> Span {
        self.tokens[self.at].span
    }

    /// From `start` to the end of the last token taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    pub(super) fn source(&self, span: Span) -> &'a str {
        &self.text[span.start as usize..span.end as usize]
    }

    pub(super) fn advance(&mut self) -> &'a str {
        let text = self.source(self.span());
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        text
    }

    pub(super) fn expected<T>(&self, what: &str) -> Parsed<T> {
        let found = match self.peek() {
            Kind::End => "the end of the text".to_owned(),
            _ => format!("`{}`", self.source(self.span()).chars().take(40).collect::<String>()),
        };
        Err(Fault::new(self.span(), format!("expected {what}, found {found}")))
    }

    /// An error about what was read since `start`.
    pub(super) fn reject<T>(&self, start: Span, message: impl Into<String>) -> Parsed<T> {
        Err(Fault::new(self.since(start), message))
    }

    pub(super) fn eat_kind(&mut self, kind: Kind) -> bool {
        let present = self.peek() == kind;
        if present {
            self.advance();
        }
        present
    }

    pub(super) fn eat(&mut self, punct: u8) -> bool {
        self.eat_kind(Kind::Punct(punct))
    }

    pub(super) fn expect(&mut self, punct: u8) -> Parsed<()> {
        if self.eat(punct) { Ok(()) } else { self.expected(&format!("`{}`", char::from(punct))) }
    }

    /// The token `ahead` of the next if it is a word, and otherwise nothing.
    pub(super) fn word_at(&self, ahead: usize) -> &'a str {
        let token = self.peek_at(ahead);
        if token.kind == Kind::Word { self.source(token.span) } else { "" }
    }

    pub(super) fn word(&self) -> &'a str {
        self.word_at(0)
    }

    /// Takes the next word if `lookup` knows it.
    pub(super) fn eat_known<T>(&mut self, lookup: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let found = lookup(Some(self.word()).filter(|word| !word.is_empty())?)?;
        self.advance();
        Some(found)
    }

    pub(super) fn known<T>(&mut self, what: &str, lookup: impl FnOnce(&'a str) -> Option<T>) -> Parsed<T> {
        self.eat_known(lookup).map_or_else(|| self.expected(what), Ok)
    }

    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.eat_known(|next| (next == word).then_some(())).is_some()
    }

    pub(super) fn expect_word(&mut self, word: &str) -> Parsed<()> {
        if self.eat_word(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    /// Takes `, word` if both come next.
    pub(super) fn eat_comma_word(&mut self, word: &str) -> bool {
        self.word_at(1) == word && self.eat(b',') && self.eat_word(word)
    }

    /// Takes `label:` if one comes next, and gives it without the colon.
    pub(super) fn eat_label(&mut self) -> Option<&'a str> {
        (self.peek() == Kind::Label).then(|| self.advance()).map(|label| &label[..label.len() - 1])
    }

    pub(super) fn number<T: FromStr>(&mut self) -> Parsed<T> {
        self.known("a number in range", |word| word.parse().ok())
    }

    pub(super) fn alignment(&mut self) -> Parsed<Align> {
        self.known("an alignment that is a power of two", |word| Align::new(word.parse().ok()?))
    }

    pub(super) fn string_bytes(&mut self) -> Parsed<Vec<u8>> {
        if self.peek() != Kind::String {
            return self.expected("a string");
        }
        let quoted = self.advance();
        Ok(unescape(&quoted[1..quoted.len() - 1]))
    }

    pub(super) fn string(&mut self) -> Parsed<Name> {
        Ok(Name::from_bytes(&self.string_bytes()?))
    }

    /// The name in a token that has a sigil or a colon.
    pub(super) fn id_of(&self, token: Token) -> Id {
        let text = self.source(token.span);
        Id::new(if token.kind == Kind::Label { &text[..text.len() - 1] } else { &text[1..] })
    }

    pub(super) fn id(&mut self, kind: Kind, what: &str) -> Parsed<Id> {
        let token = self.peek_at(0);
        if self.eat_kind(kind) { Ok(self.id_of(token)) } else { self.expected(what) }
    }

    pub(super) fn parenthesized<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect(b'(')?;
        let value = inner(self)?;
        self.expect(b')')?;
        Ok(value)
    }

    /// Items between commas, up to and including `close`.
    pub(super) fn list<T>(
        &mut self,
        close: Kind,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat_kind(close) {
            if !items.is_empty() && !self.eat(b',') {
                return match close {
                    Kind::Punct(punct) => self.expected(&format!("`,` or `{}`", char::from(punct))),
                    _ => self.expected("`,`"),
                };
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A list between two brackets, such as `b"()"`.
    pub(super) fn bracketed<T>(
        &mut self,
        &[open, close]: &[u8; 2],
        item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.expect(open)?;
        self.list(Kind::Punct(close), item)
    }

    /// Runs one level deeper in a recursive part of the grammar.
    pub(super) fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            return Err(Fault::new(
                self.span(),
                format!("nested deeper than the limit of {}", limits::NESTING),
            ));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    /// Reads at another token, then comes back.
    pub(super) fn detour<T>(&mut self, at: usize, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let back = std::mem::replace(&mut self.at, at);
        let result = inner(self);
        self.at = back;
        result
    }

    /// Skips to just after the next `close` that is not matched within the skipped text.
    pub(super) fn skip_group(&mut self, &[open, close]: &[u8; 2]) -> Parsed<()> {
        let mut depth = 0;
        loop {
            match self.peek() {
                Kind::End => return self.expect(close),
                Kind::Punct(punct) if punct == open => depth += 1,
                Kind::Punct(punct) if punct == close && depth <= 1 => return self.expect(close),
                Kind::Punct(punct) if punct == close => depth -= 1,
                _ => {}
            }
            self.advance();
        }
    }

    /// `addrspace(1)`, if it comes next.
    pub(super) fn address_space(&mut self) -> Parsed<Option<u32>> {
        self.eat_word("addrspace").then(|| self.parenthesized(Parser::number)).transpose()
    }
}
