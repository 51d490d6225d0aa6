//! DataFlowSanitizer's ABI lists, in the format of LLVM's special case lists.

use std::str::FromStr;

use glob::Pattern;
use rustc_hash::FxHashSet;

/// The section of a list that applies.
const SECTION: &str = "dataflow";
/// Each pair of braces multiplies the patterns of a line.
const MOST_ALTERNATIVES: usize = 1024;

/// Why a text is no ABI list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct AbiListError {
    line: usize,
    message: String,
}

/// What a list can say of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AbiCategory {
    Uninstrumented,
    Discard,
    Functional,
    Custom,
    ForceZeroLabels,
}

/// What a pattern is matched against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Function,
    SourceFile,
}

/// The functions that `dfsan` is to call as native code, and what becomes of labels there.
///
/// ```
/// use irhound_compiler::pipeline::{AbiList, PipelineBuilder, Registry, RunOptions};
///
/// let list: AbiList = "fun:{sin,cos}=uninstrumented\nfun:{sin,cos}=functional".parse()?;
/// let registry = Registry::builtin();
/// let pipeline = PipelineBuilder::new(&registry).abi_list(list).parse("dfsan")?;
/// let mut module = irhound_ir::parse("declare double @sin(double)\ndeclare void @own()")?;
/// pipeline.run(&mut module, &RunOptions::default())?;
/// assert!(module.lookup("sin").is_some() && module.lookup("own.dfsan").is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct AbiList {
    /// Most of the thousands of lines in the runtime's list have no wildcard.
    names: FxHashSet<(Subject, AbiCategory, String)>,
    patterns: Vec<(Subject, AbiCategory, Pattern)>,
}

impl AbiList {
    pub(crate) fn append(&mut self, other: AbiList) {
        self.names.extend(other.names);
        self.patterns.extend(other.patterns);
    }

    /// Whether a function of this name, in a module made from this file, is in the category.
    pub(crate) fn has(&self, category: AbiCategory, function: &str, file: &str) -> bool {
        self.matches(Subject::Function, category, function)
            || self.matches(Subject::SourceFile, category, file)
    }

    fn matches(&self, subject: Subject, category: AbiCategory, name: &str) -> bool {
        let mut patterns = self.patterns.iter().filter(|it| (it.0, it.1) == (subject, category));
        self.names.contains(&(subject, category, name.to_owned())) || patterns.any(|it| it.2.matches(name))
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        let Some((prefix, rest)) = line.split_once(':') else {
            return Err(format!("`{line}` is not of the form `fun:NAME=CATEGORY`"));
        };
        let subject = match prefix {
            "fun" => Subject::Function,
            "src" => Subject::SourceFile,
            // Variables keep their names whatever a list says of them.
            "global" | "type" => return Ok(()),
            _ => return Err(format!("`{prefix}:` is none of `fun:`, `src:`, `global:` and `type:`")),
        };
        let (glob, category) = rest.split_once('=').ok_or_else(|| format!("`{line}` names no category"))?;
        let category = match category {
            "uninstrumented" => AbiCategory::Uninstrumented,
            "discard" => AbiCategory::Discard,
            "functional" => AbiCategory::Functional,
            "custom" => AbiCategory::Custom,
            "force_zero_labels" => AbiCategory::ForceZeroLabels,
            // The list that clang installs has a misspelt one.
            _ => return Ok(()),
        };
        if glob.contains(['*', '?', '[', '{', '\\']) {
            self.patterns.extend(patterns(glob)?.into_iter().map(|pattern| (subject, category, pattern)));
        } else {
            self.names.insert((subject, category, glob.to_owned()));
        }
        Ok(())
    }
}

/// The patterns that a glob stands for. The `glob` crate has neither `{a,b}` nor backslashes, and gives `**` a meaning.
fn patterns(glob: &str) -> Result<Vec<Pattern>, String> {
    let mut spellings = vec![String::new()];
    // The choices since an open brace.
    let mut choices: Option<Vec<String>> = None;
    let mut letters = glob.chars().peekable();
    while let Some(letter) = letters.next() {
        let piece = match (letter, &mut choices) {
            ('{', None) => {
                choices = Some(vec![String::new()]);
                continue;
            }
            ('{', Some(_)) => return Err(format!("`{glob}` has braces within braces")),
            (',', Some(choices)) => {
                choices.push(String::new());
                continue;
            }
            ('}', Some(closed)) => {
                if spellings.len() * closed.len() > MOST_ALTERNATIVES {
                    return Err(format!("`{glob}` has more than {MOST_ALTERNATIVES} alternatives"));
                }
                let joined =
                    spellings.iter().flat_map(|start| closed.iter().map(move |it| format!("{start}{it}")));
                spellings = joined.collect();
                choices = None;
                continue;
            }
            ('*', _) if letters.peek() == Some(&'*') => continue,
            ('[', _) if letters.next_if_eq(&'^').is_some() => "[!".to_owned(),
            ('\\', _) => {
                let escaped = letters.next().ok_or_else(|| format!("`{glob}` ends in a backslash"))?;
                Pattern::escape(&escaped.to_string())
            }
            _ => letter.to_string(),
        };
        match choices.as_mut().and_then(|choices| choices.last_mut()) {
            Some(choice) => choice.push_str(&piece),
            None => spellings.iter_mut().for_each(|spelling| spelling.push_str(&piece)),
        }
    }
    if choices.is_some() {
        return Err(format!("`{glob}` lacks a closing brace"));
    }
    spellings.iter().map(|it| Pattern::new(it).map_err(|error| format!("`{glob}`: {}", error.msg))).collect()
}

fn is_our_section(header: &str) -> Result<bool, String> {
    let glob = header.strip_suffix(']').ok_or_else(|| format!("`[{header}` lacks a closing bracket"))?;
    Ok(patterns(glob)?.iter().any(|pattern| pattern.matches(SECTION)))
}

impl FromStr for AbiList {
    type Err = AbiListError;

    fn from_str(text: &str) -> Result<AbiList, AbiListError> {
        let mut list = AbiList::default();
        let mut applies = true;
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            let located = |message| AbiListError { line: number, message };
            if let Some(header) = line.strip_prefix('[') {
                applies = is_our_section(header).map_err(located)?;
            } else if applies && !line.is_empty() && !line.starts_with('#') {
                list.add(line).map_err(located)?;
            }
        }
        Ok(list)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn globs_and_sections_choose_functions() {
        let text =
            "fun:a{b,c*}[^x]=custom\nfun:star\\*=custom\n[memory]\nfun:*=custom\n[data*]\nsrc:lib/**=custom";
        let list: AbiList = text.parse().unwrap();
        let is_custom = |function, file| list.has(AbiCategory::Custom, function, file);
        assert!(
            is_custom("aby", "")
                && is_custom("acdc", "")
                && is_custom("star*", "")
                && is_custom("f", "lib/a/b.c")
        );
        assert!(!is_custom("abx", "") && !is_custom("stars", "") && !is_custom("f", "main.c"));
        assert!(!list.has(AbiCategory::Discard, "aby", ""));
    }
}
