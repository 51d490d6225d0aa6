//! Splits a file into templates, and their lines into directives and code.

use super::Mistake;
use super::expressions::{is_name, parse_code, parse_expression};
use super::syntax::{Content, Hole, Line, Template, scalar_type};

const MOST_NESTING: usize = 16;

/// A line's number, and its text without the comment.
type SourceLine = (usize, String);

/// A template ends with its one function that is neither `internal` nor `private`.
pub(super) fn parse_templates(text: &str) -> Result<Vec<Template>, Mistake> {
    let lines = source_lines(text);
    let mut rest = &lines[..];
    let mut templates = Vec::new();
    while let Some((first, _)) = rest.first() {
        let Some(start) = rest.iter().position(|(_, line)| starts_visible_function(line)) else {
            return Err(mistake(*first, "no template's `define` follows this"));
        };
        let (line, header) = &rest[start];
        let Some(length) = rest[start..].iter().position(|(_, line)| line == "}") else {
            return Err(mistake(*line, "this function has no `}` on a line of its own"));
        };
        let (own, later) = rest.split_at(start + length + 1);
        let name = header.split_once('@').and_then(|(_, name)| name.split('(').next()).unwrap_or_default();
        let mut reader = Reader::new(own);
        let lines = reader.all()?;
        let Reader { holes, is_risky, weight, .. } = reader;
        templates.push(Template { name: name.to_owned(), line: *line, is_risky, weight, holes, lines });
        rest = later;
    }
    if templates.is_empty() {
        return Err(mistake(1, "there is no template in this file"));
    }
    Ok(templates)
}

/// The `let` lines of a text.
pub(super) fn parse_holes(text: &str) -> Result<Vec<Hole>, Mistake> {
    let lines = source_lines(text);
    let mut reader = Reader::new(&lines);
    reader.all()?;
    Ok(reader.holes)
}

fn mistake(line: usize, message: &str) -> Mistake {
    Mistake { line, message: message.to_owned() }
}

fn starts_visible_function(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.next() == Some("define") && !matches!(words.next(), Some("internal" | "private"))
}

/// The lines that aren't empty. A `let` goes on for as long as a parenthesis is open.
fn source_lines(text: &str) -> Vec<SourceLine> {
    let is_unfinished =
        |line: &str| line.starts_with("let ") && line.matches('(').count() > line.matches(')').count();
    let mut lines = Vec::<SourceLine>::new();
    for (index, line) in text.lines().enumerate() {
        let line = without_comment(line).trim();
        match lines.last_mut() {
            _ if line.is_empty() => {}
            Some((_, last)) if is_unfinished(last) && !line.starts_with("define ") => {
                last.push(' ');
                last.push_str(line);
            }
            _ => lines.push((index + 1, line.to_owned())),
        }
    }
    lines
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    for (offset, character) in line.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            ';' if !is_quoted => return &line[..offset],
            _ => {}
        }
    }
    line
}

/// What ended a run of lines, and on which line.
enum Ending {
    Template,
    Else(usize),
    End(usize),
}

struct Reader<'l> {
    rest: std::slice::Iter<'l, SourceLine>,
    holes: Vec<Hole>,
    is_risky: bool,
    weight: u32,
}

impl<'l> Reader<'l> {
    fn new(lines: &'l [SourceLine]) -> Self {
        Reader { rest: lines.iter(), holes: Vec::new(), is_risky: false, weight: 1 }
    }

    fn all(&mut self) -> Result<Vec<Line>, Mistake> {
        match self.lines(0)? {
            (lines, Ending::Template) => Ok(lines),
            (_, Ending::Else(line)) => Err(mistake(line, "this `else` has no `if`")),
            (_, Ending::End(line)) => Err(mistake(line, "this `end` has no `if` or `for`")),
        }
    }

    fn lines(&mut self, depth: usize) -> Result<(Vec<Line>, Ending), Mistake> {
        let mut lines = Vec::new();
        while let Some(&(number, ref text)) = self.rest.next() {
            if depth > MOST_NESTING {
                return Err(mistake(number, "this is nested too deeply"));
            }
            let here = |message| Mistake { line: number, message };
            let content = match text.split_once(char::is_whitespace).unwrap_or((text, "")) {
                ("else", "") => return Ok((lines, Ending::Else(number))),
                ("end", "") => return Ok((lines, Ending::End(number))),
                ("risky", "") => {
                    self.is_risky = true;
                    continue;
                }
                ("weight", rest) => {
                    let weight = rest.trim().parse().ok().filter(|weight| (1..=100).contains(weight));
                    self.weight = weight.ok_or_else(|| mistake(number, "expected a weight from 1 to 100"))?;
                    continue;
                }
                ("let", rest) => {
                    self.hole(number, rest).map_err(here)?;
                    continue;
                }
                ("require", rest) => Content::Require(parse_expression(rest).map_err(here)?),
                ("if", rest) => self.conditional(number, rest, depth)?,
                ("for", rest) => self.repetition(number, rest, depth)?,
                _ => Content::Code(parse_code(text).map_err(here)?),
            };
            lines.push(Line { number, content });
        }
        Ok((lines, Ending::Template))
    }

    /// The lines up to the `end` of the directive on line `start`.
    fn lines_to_end(&mut self, start: usize, depth: usize) -> Result<Vec<Line>, Mistake> {
        match self.lines(depth + 1)? {
            (lines, Ending::End(_)) => Ok(lines),
            (_, Ending::Else(line)) => Err(mistake(line, "this `else` has no `if`")),
            (_, Ending::Template) => Err(mistake(start, "this has no `end`")),
        }
    }

    fn hole(&mut self, line: usize, text: &str) -> Result<(), String> {
        let Some((name, value)) = text.split_once('=').filter(|(name, _)| is_name(name.trim())) else {
            return Err("expected `let NAME = VALUE`".to_owned());
        };
        let name = name.trim().to_owned();
        if scalar_type(&name).is_some() {
            return Err(format!("`{name}` is a type"));
        }
        if self.holes.iter().any(|hole| hole.name == name) {
            return Err(format!("this template already has a `{name}`"));
        }
        self.holes.push(Hole { name, value: parse_expression(value)?, line });
        Ok(())
    }

    fn conditional(&mut self, line: usize, text: &str, depth: usize) -> Result<Content, Mistake> {
        let condition = parse_expression(text).map_err(|message| Mistake { line, message })?;
        let (then, ending) = self.lines(depth + 1)?;
        let otherwise = match ending {
            Ending::End(_) => Vec::new(),
            Ending::Else(_) => self.lines_to_end(line, depth)?,
            Ending::Template => return Err(mistake(line, "this has no `end`")),
        };
        Ok(Content::If { condition, then, otherwise })
    }

    fn repetition(&mut self, line: usize, text: &str, depth: usize) -> Result<Content, Mistake> {
        let malformed = || mistake(line, "expected `for NAME in FROM..BELOW`");
        let (counter, range) =
            text.split_once(" in ").filter(|(name, _)| is_name(name)).ok_or_else(malformed)?;
        let (from, below) = range.split_once("..").ok_or_else(malformed)?;
        let bound = |text| parse_expression(text).map_err(|message| Mistake { line, message });
        Ok(Content::For {
            counter: counter.to_owned(),
            from: bound(from)?,
            below: bound(below)?,
            body: self.lines_to_end(line, depth)?,
        })
    }
}
