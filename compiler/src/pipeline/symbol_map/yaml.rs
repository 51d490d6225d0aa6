//! Reads a symbol map. Its keys repeat, so it is read as a stream of events and not as a tree.

use std::str::FromStr;

use regex_lite::Regex;
use saphyr_parser::{Event, Parser, StrInput};

use super::{Change, Kind, Piece, Rule, SymbolMap, SymbolMapError};

type Result<T> = std::result::Result<T, SymbolMapError>;

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    /// The line of the last event.
    line: usize,
}

impl<'a> Reader<'a> {
    fn error<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(SymbolMapError { line: self.line, message: message.into() })
    }

    fn next(&mut self) -> Result<Event<'a>> {
        match self.parser.next() {
            Some(Ok((event, span))) => {
                self.line = span.start.line();
                Ok(event)
            }
            Some(Err(error)) => {
                Err(SymbolMapError { line: error.marker().line(), message: error.info().to_owned() })
            }
            None => Ok(Event::StreamEnd),
        }
    }

    /// The next key of a mapping, unless that ends.
    fn key(&mut self) -> Result<Option<String>> {
        match self.next()? {
            Event::MappingEnd => Ok(None),
            Event::Scalar(key, ..) => Ok(Some(key.into_owned())),
            _ => self.error("expected a plain key"),
        }
    }

    fn rule(&mut self, key: &str) -> Result<Rule> {
        let kind = match key {
            "function" => Kind::Function,
            "global variable" => Kind::Variable,
            "global alias" => Kind::Alias,
            _ => {
                return self
                    .error(format!("expected `function`, `global variable` or `global alias`, not `{key}`"));
            }
        };
        let line = self.line;
        if !matches!(self.next()?, Event::MappingStart(..)) {
            return self.error(format!("expected a mapping with a `source` after `{key}`"));
        }
        let [mut source, mut target, mut transform, mut naked] = [const { None }; 4];
        while let Some(key) = self.key()? {
            let field = match &*key {
                "source" => &mut source,
                "target" => &mut target,
                "transform" => &mut transform,
                "naked" if kind == Kind::Function => &mut naked,
                _ => return self.error(format!("this rule takes no `{key}`")),
            };
            let Event::Scalar(value, ..) = self.next()? else {
                return self.error(format!("expected a string after `{key}`"));
            };
            *field = Some(value.into_owned());
        }
        self.line = line;
        let change = match (source, target, transform) {
            (None, ..) => return self.error("this rule has no `source`"),
            (Some(source), Some(target), None) => {
                // The byte 1 marks a name that the back end must not decorate.
                let is_naked = naked.is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"));
                let source = if is_naked { format!("\u{1}{source}") } else { source };
                Change::Explicit { source: source.into(), target: target.into() }
            }
            (Some(source), None, Some(transform)) => {
                let source =
                    Regex::new(&source).or_else(|error| self.error(format!("in `{source}`: {error}")))?;
                Change::Pattern { transform: self.transform(&transform, source.captures_len())?, source }
            }
            _ => return self.error("a rule needs either a `target` or a `transform`"),
        };
        Ok(Rule { kind, change, line })
    }

    /// `\1` and `\g<1>` stand for a group, `\t` and `\n` are as in C, and `\` before anything else is dropped.
    fn transform(&self, text: &str, groups: usize) -> Result<Vec<Piece>> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some((plain, escaped)) = rest.split_once('\\') {
            pieces.extend(plain.chars().map(Piece::Text));
            let bare = escaped.split_at(escaped.bytes().take_while(u8::is_ascii_digit).count());
            let (number, after) =
                escaped.strip_prefix("g<").and_then(|it| it.split_once('>')).unwrap_or(bare);
            let mut characters = escaped.chars();
            let piece;
            (piece, rest) = match (number.parse(), characters.next()) {
                (Ok(group), _) if group < groups => (Piece::Group(group), after),
                _ if !number.is_empty() => return self.error(format!("the `source` has no group {number}")),
                (_, None) => return self.error("the `transform` ends in a backslash"),
                (_, Some('t')) => (Piece::Text('\t'), characters.as_str()),
                (_, Some('n')) => (Piece::Text('\n'), characters.as_str()),
                (_, Some(other)) => (Piece::Text(other), characters.as_str()),
            };
            pieces.push(piece);
        }
        pieces.extend(rest.chars().map(Piece::Text));
        Ok(pieces)
    }
}

impl FromStr for SymbolMap {
    type Err = SymbolMapError;

    fn from_str(text: &str) -> Result<SymbolMap> {
        let mut reader = Reader { parser: Parser::new_from_str(text), line: 1 };
        let mut rules = Vec::new();
        loop {
            match reader.next()? {
                Event::StreamEnd => return Ok(SymbolMap { rules }),
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
                Event::Scalar(empty, ..) if matches!(&*empty, "" | "~") => {}
                Event::MappingStart(..) => {
                    while let Some(key) = reader.key()? {
                        rules.push(reader.rule(&key)?);
                    }
                }
                _ => return reader.error("expected rules such as `function: { source: old, target: new }`"),
            }
        }
    }
}
