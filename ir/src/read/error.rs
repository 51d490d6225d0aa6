use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::lexer::Span;

pub(super) type Parsed<T> = Result<T, Fault>;

/// An error before its line and column are worked out. Boxed, to keep results small.
#[derive(Debug)]
pub(super) struct Fault(Box<(Span, String)>);

impl Fault {
    pub fn new(span: Span, message: impl Into<String>) -> Fault {
        Fault(Box::new((span, message.into())))
    }

    pub fn located(self, text: &str, kind: ReadErrorKind) -> ReadError {
        let (span, message) = *self.0;
        // An error at the very end is shown after the last thing in the file.
        let start = (span.start as usize).min(text.trim_end().len());
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let source_line = text[line_start..].lines().next().unwrap_or_default().trim_end_matches('\r');
        let within_line = |offset: usize| (offset - line_start).min(source_line.len());
        ReadError {
            kind,
            message,
            line: text[..line_start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            source_line: source_line.to_owned(),
            underline: within_line(start)..within_line(span.end as usize),
        }
    }
}

/// Why text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// It is not LLVM IR.
    Syntax,
    /// It reads as IR, but fails the verifier.
    Invalid,
}

/// An error in IR text.
#[derive(Clone, Debug, thiserror::Error)]
pub struct ReadError {
    /// Why the text was refused.
    pub kind: ReadErrorKind,
    /// What is wrong.
    pub message: String,
    /// The line, from 1; or 0 if the error is about bitcode or the whole file.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    source_line: String,
    underline: std::ops::Range<usize>,
}

impl ReadError {
    /// An error about the whole file.
    pub(super) fn unplaced(message: String) -> ReadError {
        ReadError {
            kind: ReadErrorKind::Syntax,
            message,
            line: 0,
            column: 0,
            source_line: String::new(),
            underline: 0..0,
        }
    }

    /// The same error for the bitcode that the text was made from, whose lines nobody has seen.
    pub(super) fn in_bitcode(self) -> ReadError {
        let line = self.source_line.trim();
        let message =
            format!("{}, where the bitcode says `{}`", self.message, &line[..line.floor_char_boundary(200)]);
        ReadError { kind: self.kind, ..ReadError::unplaced(message) }
    }

    /// The message, then file, line and column, then the source line with the place underlined.
    pub fn render(&self, file: &str) -> String {
        if self.line == 0 {
            return format!("{file}: {}", self.message);
        }
        let place = AnnotationKind::Primary.span(self.underline.clone());
        let snippet = Snippet::source(&self.source_line).line_start(self.line).path(file).annotation(place);
        Renderer::plain().render(&[Level::ERROR.no_name().primary_title(&self.message).element(snippet)])
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render("<text>"))
    }
}
