//! The comments of a case file that hold its recipe and its inputs. A slip in them is an error, because a
//! line that was passed over would change the verdict.

mod slip;

use crate::model::recipe::{Recipe, allowed_flags, allowed_passes};
use crate::sys::error::{Error, Result};

#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    pub recipe: Recipe,
    pub entry: Option<String>,
    pub inputs: Vec<InputText>,
}

/// An input that has not been read yet.
#[derive(Clone, Debug)]
pub(crate) struct InputText {
    pub text: String,
    /// `FILE:LINE`, or the flag.
    pub origin: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Passes,
    Exercise,
    Opt,
    Llc,
    Entry,
    Input,
}

impl Key {
    const ALL: [Key; 6] = [Key::Passes, Key::Exercise, Key::Opt, Key::Llc, Key::Entry, Key::Input];

    fn name(self) -> &'static str {
        match self {
            Key::Passes => "passes",
            Key::Exercise => "exercise",
            Key::Opt => "opt",
            Key::Llc => "llc",
            Key::Entry => "entry",
            Key::Input => "input",
        }
    }

    /// Whether a comment `word: value` was probably meant to have this key.
    fn is_misspelt_as(self, word: &str, value: &str) -> bool {
        let distance = strsim::damerau_levenshtein(self.name(), word);
        let starts_alike = word.starts_with(&self.name()[..1]);
        match self {
            Key::Opt | Key::Llc => value.starts_with('-') && (distance <= 1 || word.starts_with(self.name())),
            Key::Passes => distance <= 1 || distance == 2 && starts_alike || word == "pipeline",
            Key::Exercise => distance <= 2,
            Key::Entry | Key::Input => distance <= 1,
        }
    }
}

/// The key and the value of a comment, if it is a line of a header.
fn read_line(comment: &str) -> Result<Option<(Key, &str)>> {
    let Some(end) = comment.find([':', '=']) else { return Ok(None) };
    let word = comment[..end].trim().trim_start_matches('-').to_lowercase();
    let value = comment[end + 1..].trim();
    let exact = Key::ALL.into_iter().find(|key| key.name() == word);
    match exact.or_else(|| Key::ALL.into_iter().find(|key| key.is_misspelt_as(&word, value))) {
        Some(key) if exact.is_some() && comment[end..].starts_with(':') => Ok(Some((key, value))),
        Some(key) => Err(Error::input(format!(
            "`{}` is no key of a header; write `{}:`, or reword the comment",
            comment[..=end].trim(),
            key.name()
        ))),
        None => Ok(None),
    }
}

impl Header {
    /// Reads the comments that stand before the first function.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Header> {
        let mut header = Header::default();
        if irhound_ir::is_bitcode(bytes) {
            return Ok(header);
        }
        let text = String::from_utf8_lossy(bytes);
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let mut seen: Vec<(Key, &str)> = Vec::new();
        let is_lit_test = text.contains("RUN:");
        let mut is_in_code = false;
        for (line, number) in lines.map(str::trim).zip(1..) {
            is_in_code |= line.starts_with("define ");
            let Some(comment) = line.strip_prefix(';').map(|rest| rest.trim_start_matches(';')) else {
                continue;
            };
            if is_lit_test && slip::belongs_to_lit(comment) {
                continue;
            }
            let origin = format!("{file}:{number}");
            let outcome = match read_line(comment) {
                // Comments on code speak of inputs and entry blocks in their own right.
                Ok(Some((key @ (Key::Passes | Key::Exercise | Key::Opt | Key::Llc), value)))
                    if is_in_code
                        && (key == Key::Passes || key == Key::Exercise || value.starts_with('-')) =>
                {
                    Err(Error::input(format!("`{}:` has to stand above the first function", key.name())))
                }
                _ if is_in_code => match slip::intended_key(comment, &text) {
                    Some(key) => Err(Error::input(format!(
                        "this looks like a header's `{}:` line, which has to stand above the first function",
                        key.name()
                    ))),
                    None => Ok(()),
                },
                Ok(Some((key, value)))
                    if key != Key::Input && seen.iter().any(|&(k, v)| k == key && v != value) =>
                {
                    Err(Error::input(format!(
                        "there are two `{}:` lines; join them, or drop one",
                        key.name()
                    )))
                }
                Ok(Some((key, value))) => {
                    if key != Key::Input {
                        seen.push((key, value));
                    }
                    header.set(key, value, &origin)
                }
                Ok(None) => match slip::intended_key(comment, &text) {
                    Some(key) => Err(Error::input(format!(
                        "this looks like a line of a header; write `{}:`, or reword the comment",
                        key.name()
                    ))),
                    None => Ok(()),
                },
                Err(error) => Err(error),
            };
            outcome.map_err(|error| Error::input(format!("{origin}: {error}")))?;
        }
        Ok(header)
    }

    fn set(&mut self, key: Key, value: &str, origin: &str) -> Result<()> {
        if value.is_empty() && matches!(key, Key::Exercise | Key::Opt | Key::Entry) {
            return Err(Error::input(format!("`{}:` has no value", key.name())));
        }
        match key {
            Key::Passes => self.recipe.passes = Some(allowed_passes(value)?),
            Key::Exercise => {
                let unknown = |_| Error::input(format!("there is no exercise `{value}`"));
                self.recipe.exercise = Some(clap::ValueEnum::from_str(value, true).map_err(unknown)?);
            }
            Key::Opt => self.recipe.opt_flags = allowed_flags(value)?,
            Key::Llc => self.recipe.llc_flags = Some(allowed_flags(value)?),
            Key::Entry => self.entry = Some(value.to_owned()),
            Key::Input => self.inputs.push(InputText { text: value.to_owned(), origin: origin.to_owned() }),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "define void @f() {\n; entry:\n  ret void\n}\n";

    fn read(header: &str) -> Result<Header> {
        Header::read("a.ll", format!("{header}\n{CODE}").as_bytes())
    }

    #[test]
    fn a_header_may_be_typed_loosely() {
        let headers = [
            "; Passes: dce",
            ";;PASSES :dce",
            "; A title\n\nsource_filename = \"a\"\n; passes: dce\n; passes: dce",
        ];
        for header in headers {
            assert_eq!(read(header).unwrap().recipe.passes.as_deref(), Some("dce"), "{header}");
        }
    }

    #[test]
    fn other_comments_are_left_alone() {
        let header =
            read("; ok: 22\n; cases: 3\n; ModuleID = 'a'\n; output: 5\n; RUN: opt -passes=dce").unwrap();
        assert_eq!(header.recipe, Recipe::default());
        assert!(header.entry.is_none() && header.inputs.is_empty());
    }

    fn read_below(comment: &str) -> Result<Header> {
        Header::read("a.ll", format!("{CODE}{comment}").as_bytes())
    }

    #[test]
    fn prose_and_lit_directives_are_left_alone() {
        for comment in [
            "; passes through",
            "; Pass the pointer on",
            "; pass by-value",
            "; input i32 is widened",
            "; entry block",
            "; opt -O2 used to crash here",
            "; RUN: opt\n; OPT: -1\n; INPUT: i8 1\n; ENTRY: f\n; llc -O0",
        ] {
            assert!(read(comment).is_ok() && read_below(comment).is_ok(), "{comment}");
        }
        for comment in ["; input: any number", "; Input: <0, 1>", "; entry: ; preds = %a", "; pass: yes"] {
            assert!(read_below(comment).is_ok(), "{comment}");
        }
    }

    #[test]
    fn a_line_in_the_wrong_place_or_form_is_a_slip() {
        for comment in [
            "; passes reassociate",
            "; passes; loop-unroll",
            "; passes default<O2>",
            "; opt -mcpu=x",
            "; entry f",
            "; input <2 x i8> <i8 1, i8 2>",
        ] {
            assert!(read(comment).is_err() && read_below(comment).is_err(), "{comment}");
        }
        for comment in
            ["; input: i64 -12", "; input: ptr @g", "; entry: f", "; pases: gvn", "; passes=gvn,dce"]
        {
            assert!(read_below(comment).unwrap_err().to_string().contains("above the first"), "{comment}");
        }
    }

    #[test]
    fn a_slip_is_named() {
        for (header, words) in [
            ("; pass: dce", "write `passes:`"),
            ("; -passes=dce", "write `passes:`"),
            ("; inputs: i8 1", "write `input:`"),
            ("; opt-flags: -O2", "write `opt:`"),
            ("; opt: -O2\n; opt: -O3", "a.ll:2: there are two `opt:` lines"),
            ("; entry:", "has no value"),
            ("; llc: -O2 -mcpu", "`-mcpu` needs a value"),
            ("; llc: -mattr=", "`-mattr=` needs a value"),
            ("define void @g() { ret void }\n; passes: dce", "above the first function"),
        ] {
            let message = read(header).unwrap_err().to_string();
            assert!(message.contains(words), "{header}: {message}");
        }
    }
}
