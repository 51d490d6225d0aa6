//! LLVM's text format for sample profiles.
//!
//! ```text
//! main:930:1            a function, its total and its head samples
//!  2: 100               a line, counted from the function's first
//!  3.1: 90 f:80 g:10    one with a discriminator, and whom it has called
//!  4: h:740             an inlined call, whose lines follow one space deeper
//!   1: 740
//! ```

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::samples::add;
use super::{Place, SampleProfile, Samples};

/// How deeply inlined calls may nest.
pub(super) const MAX_DEPTH: usize = 200;

/// Why a text is no sample profile.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct ProfileError {
    /// Where it goes wrong, counting from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: String,
}

type Parsed<T> = Result<T, String>;

#[derive(Default)]
struct Parser {
    profile: SampleProfile,
    function: Option<String>,
    /// The inlined calls that the next line may belong to, outermost first.
    open_calls: Vec<(Place, String)>,
}

impl SampleProfile {
    /// Reads the text that `llvm-profdata merge --sample --text` writes. Repeated entries add up.
    pub fn parse(bytes: &[u8]) -> Result<SampleProfile, ProfileError> {
        let text = String::from_utf8_lossy(bytes);
        let mut parser = Parser::default();
        for (text, line) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            parser.line(text.trim_end()).map_err(|problem| ProfileError { line, problem })?;
        }
        Ok(parser.profile)
    }
}

impl Parser {
    fn line(&mut self, line: &str) -> Parsed<()> {
        let content = line.trim_start();
        let indentation = &line[..line.len() - content.len()];
        if content.is_empty() || content.starts_with('#') {
            return Ok(());
        }
        if content.contains(|c: char| c.is_control() && c != '\t') {
            return Err(
                "this is binary data; convert it with `llvm-profdata merge --sample --text`".to_owned()
            );
        }
        if indentation.contains(|c| c != ' ') {
            return Err("only spaces may indent a line, since their number is its depth".to_owned());
        }
        match indentation.len() {
            0 => self.header(content),
            depth => self.body_line(depth, content),
        }
    }

    fn header(&mut self, line: &str) -> Parsed<()> {
        if line.starts_with('[') {
            return Err("context-sensitive profiles are not supported".to_owned());
        }
        let [head, total, name] = line.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
            return Err(expected("`function:total:head`", line));
        };
        let samples = self.profile.functions.entry(name.to_owned()).or_default();
        add(&mut samples.total, number(total, "a total of samples")?);
        add(&mut samples.head, number(head, "a number of head samples")?);
        self.function = Some(name.to_owned());
        self.open_calls.clear();
        Ok(())
    }

    fn body_line(&mut self, depth: usize, line: &str) -> Parsed<()> {
        let Some(mut samples) = self.function.as_ref().and_then(|name| self.profile.functions.get_mut(name))
        else {
            return Err("an indented line comes before any `function:total:head`".to_owned());
        };
        let deepest = self.open_calls.len() + 1;
        if depth > deepest {
            return Err(format!("the line is indented by {depth} spaces, where at most {deepest} can be"));
        }
        if let Some(note) = line.strip_prefix('!') {
            return check_note(note);
        }
        self.open_calls.truncate(depth - 1);
        for (place, callee) in &self.open_calls {
            samples = samples.inlined_mut(*place, callee);
        }
        let (place, rest) = line.split_once(':').ok_or_else(|| expected("`line: samples`", line))?;
        let place = place.parse()?;
        let rest = rest.trim_start();
        if rest.starts_with(|c: char| c.is_ascii_digit()) {
            return add_line(samples, place, rest);
        }
        // The types of objects serve only to devirtualize.
        if rest.starts_with("vtables ") {
            return Ok(());
        }
        let (callee, total) =
            rest.rsplit_once(':').ok_or_else(|| expected("a number of samples or `callee:total`", rest))?;
        if depth >= MAX_DEPTH {
            return Err(format!("inlined calls nest deeper than the limit of {MAX_DEPTH}"));
        }
        add(&mut samples.inlined_mut(place, callee).total, number(total, "a total of samples")?);
        self.open_calls.push((place, callee.to_owned()));
        Ok(())
    }
}

/// `90 f:80 g:10`. A name may hold spaces and colons.
fn add_line(samples: &mut Samples, place: Place, text: &str) -> Parsed<()> {
    let mut words = text.split_whitespace();
    let count = number(words.next().unwrap_or_default(), "a number of samples")?;
    add(samples.lines.entry(place).or_default(), count);
    let mut name_parts = Vec::new();
    for word in words {
        match word.rsplit_once(':').filter(|(_, count)| count.starts_with(|c: char| c.is_ascii_digit())) {
            Some((last_part, count)) => {
                name_parts.push(last_part);
                samples.add_call(place, &name_parts.join(" "), number(count, "a number of calls")?);
                name_parts.clear();
            }
            None => name_parts.push(word),
        }
    }
    if name_parts.is_empty() { Ok(()) } else { Err(expected("`callee:calls`", &name_parts.join(" "))) }
}

fn check_note(note: &str) -> Parsed<()> {
    match note.split(':').next() {
        Some("Attributes" | "Flat") => Ok(()),
        Some("CFGChecksum") => Err("profiles of pseudo-probes are not supported".to_owned()),
        _ => Err(expected("`Attributes` or `Flat` after the `!`", note)),
    }
}

fn expected(what: &str, found: &str) -> String {
    format!("expected {what}, found `{}`", found.chars().take(60).collect::<String>())
}

fn number<T: FromStr>(text: &str, what: &str) -> Parsed<T> {
    text.trim().parse().map_err(|_| expected(what, text))
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Parsed<Place> {
        let (line, discriminator) = text.split_once('.').unwrap_or((text, "0"));
        Ok(Place {
            line: number(line, "a line offset below 65536")?,
            discriminator: number(discriminator, "a discriminator")?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.discriminator {
            0 => write!(f, "{}", self.line),
            discriminator => write!(f, "{}.{discriminator}", self.line),
        }
    }
}

/// The hottest functions and callees come first.
impl fmt::Display for SampleProfile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut functions: Vec<_> = self.functions.iter().collect();
        functions.sort_by_key(|(_, samples)| Reverse(samples.total));
        for (name, samples) in functions {
            writeln!(f, "{name}:{}:{}", samples.total, samples.head)?;
            write_body(f, samples, 1)?;
        }
        Ok(())
    }
}

fn write_body(f: &mut fmt::Formatter<'_>, samples: &Samples, depth: usize) -> fmt::Result {
    let indentation = " ".repeat(depth);
    for (place, count) in &samples.lines {
        write!(f, "{indentation}{place}: {count}")?;
        let mut callees: Vec<_> = samples.calls.get(place).into_iter().flatten().collect();
        callees.sort_by_key(|&(_, &count)| Reverse(count));
        for (callee, count) in callees {
            write!(f, " {callee}:{count}")?;
        }
        writeln!(f)?;
    }
    for (place, copies) in &samples.inlined {
        for (callee, copy) in copies {
            writeln!(f, "{indentation}{place}: {callee}:{}", copy.total)?;
            write_body(f, copy, depth + 1)?;
        }
    }
    Ok(())
}
