//! Commands as text, in the syntax of a POSIX shell.

use std::borrow::Cow;

use super::error::{Error, Result};

/// `shlex` would quote every word that has `=` or `,`. Commands are part of some findings' ids, so those stay bare.
fn quote(word: &str) -> Cow<'_, str> {
    let is_plain =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=+,./:".contains(c));
    if is_plain {
        return word.into();
    }
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only a NUL can be refused")
}

pub(crate) fn join(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn split(command: &str) -> Result<Vec<String>> {
    match shlex::split(command) {
        Some(words) if !words.is_empty() => Ok(words),
        _ => {
            Err(Error::input(format!("`{command}` is not a command: it is empty, or a quote is not closed")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splitting_undoes_joining() {
        let words = ["opt", "-passes=a,b", "-passes=default<O2>", "it's", "", "$HOME `x`"].map(String::from);
        assert!(join(&words).starts_with("opt -passes=a,b '-passes=default<O2>' "));
        assert_eq!(split(&join(&words)).unwrap(), words);
    }
}
