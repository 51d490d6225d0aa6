//! Telling a line of a header that is mistyped or misplaced from prose. Its first word alone doesn't tell, so
//! the rest has to look like that key's value too.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Key;
use crate::model::exercise::Exercise;
use crate::model::pass_list;
use crate::model::recipe::allowed_flags;

/// LLVM's passes whose names have no hyphen, digit or parameter to tell them from English.
const ONE_WORD_PASSES: &str = "adce argpromotion asan attributor bdce chr codegenprepare consthoist constmerge dce \
    deadargelim debugify dse globaldce globalopt globalsplit gvn hotcoldsplit indvars inferattrs inline instcombine \
    instsimplify internalize ipsccp irce iroutliner lcssa licm lnicm memcpyopt mergefunc mergeicmps mergereturn \
    newgvn reassociate scalarizer sccp simplifycfg sink slsr sroa structurizecfg tailcallelim typepromotion verify";

/// A type and the start of a constant, or a choice of the outside.
static INPUT: LazyLock<Regex> = LazyLock::new(|| {
    let ty = r"i\d+|ptr|half|bfloat|float|double|%[\w.]+|[<\[]\d+ x .*[>\]]|<?\{.*\}>?";
    let word = "true|false|null|poison|undef|zeroinitializer|splat|getelementptr|inttoptr";
    Regex::new(&format!(r#"^(where @|({ty}) +(-?\d|[@<\[{{]|c"|({word})\b))"#)).expect("it is valid")
});

/// The first word, and what follows the punctuation after it.
fn split(comment: &str) -> (&str, &str) {
    let comment = comment.trim().trim_start_matches('-');
    let end = comment.find(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).unwrap_or(comment.len());
    (&comment[..end], comment[end..].trim_start_matches([':', ';', '=', ',', ' ', '\t']))
}

/// In a lit test, whether this is a line for FileCheck, or a note on how a tool is run.
pub(super) fn belongs_to_lit(comment: &str) -> bool {
    let is_prefix = !split(comment).0.contains(char::is_lowercase);
    is_prefix || ["opt -", "llc -"].iter().any(|start| comment.trim_start().starts_with(start))
}

fn is_pipeline(value: &str, may_be_compound: bool) -> bool {
    let is_one_word = |part: &str| !part.trim().contains(char::is_whitespace);
    let is_pass = |step: &pass_list::Step| {
        let is_compound = step.name().contains(|c: char| c == '-' || c.is_ascii_digit());
        ONE_WORD_PASSES.split(' ').any(|name| name == step.name())
            || step.parameters().next().is_some()
            || is_compound && may_be_compound
    };
    value.split(',').all(is_one_word) && pass_list::split(value).iter().any(is_pass)
}

fn names_function(value: &str, file: &str) -> bool {
    if value.is_empty() || value.contains(char::is_whitespace) {
        return false;
    }
    let head = format!("@{}(", value.trim_start_matches('@'));
    file.lines().any(|line| line.trim_start().starts_with("define ") && line.contains(&head))
}

/// The key that a comment of this file was meant to have, if any.
pub(super) fn intended_key(comment: &str, file: &str) -> Option<Key> {
    let (word, value) = split(comment);
    let word = word.to_lowercase();
    let key = Key::ALL.into_iter().find(|key| key.name() == word || key.is_misspelt_as(&word, value))?;
    let fits = match key {
        // "pass" is English, where "pases" is not.
        Key::Passes => is_pipeline(value, word != "pass"),
        Key::Exercise => <Exercise as clap::ValueEnum>::from_str(value, true).is_ok(),
        Key::Opt | Key::Llc => !value.is_empty() && allowed_flags(value).is_ok(),
        Key::Entry => names_function(value, file),
        Key::Input => INPUT.is_match(value),
    };
    fits.then_some(key)
}
