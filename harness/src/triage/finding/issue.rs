//! A finding as a report for the compiler's maintainers.

use std::fmt::Write;

use base64::Engine;
use irhound_ir::Module;
use serde_json::json;

use super::Triaged;
use crate::model::catalogue::Match;
use crate::model::verdict::Stage;
use crate::sys::files::printable;
use crate::sys::markdown::{fenced, inline, is_address, with_code};
use crate::sys::shell;
use crate::triage::versions::Versions;

pub(crate) const FILE: &str = "issue.md";

/// Servers refuse longer addresses.
const LONGEST_LINK: usize = 8000;

/// What lies between these is rewritten as irhound learns more. The rest is the user's to edit.
const REMARKS_START: &str = "\n<!-- irhound keeps this list up to date -->\n";
const REMARKS_END: &str = "<!-- end of the list -->\n";

/// The versions, if several were tried, and the known bug that matches.
pub(crate) fn remarks(versions: &Versions, known: Option<&Match>) -> Vec<String> {
    let versions = (versions.0.len() > 1).then(|| versions.to_string());
    versions.into_iter().chain(known.map(Match::to_string)).collect()
}

fn listed(remarks: &[String]) -> String {
    let shown = |remark: &String| if is_address(remark) { format!("<{remark}>") } else { inline(remark) };
    remarks.iter().map(|remark| format!("- {}\n", shown(remark))).collect()
}

/// `None` if the issue has no list of remarks.
pub(crate) fn with_remarks(issue: &str, remarks: &[String]) -> Option<String> {
    let (before, rest) = issue.split_once(REMARKS_START)?;
    let (_, after) = rest.split_once(REMARKS_END)?;
    Some(format!("{before}{REMARKS_START}{}{REMARKS_END}{after}", printable(listed(remarks))))
}

/// An address that holds a whole session of Compiler Explorer, so that making it sends nothing anywhere.
fn session_link(site: &str, source: &str, compilers: &[String], options: &str) -> Option<String> {
    let compilers: Vec<_> = compilers.iter().map(|id| json!({ "id": id, "options": options })).collect();
    let state =
        json!({ "sessions": [{ "id": 1, "language": "llvm", "source": source, "compilers": compilers }] });
    let encoded = base64::engine::general_purpose::STANDARD.encode(state.to_string());
    let link = format!("{site}/clientstate/{}", encoded.replace('/', "%2F").replace('+', "%2B"));
    (link.len() <= LONGEST_LINK).then_some(link)
}

/// It shows LLVM's main branch, which is what a maintainer asks about first.
fn compiler_explorer(finding: &Triaged) -> Option<String> {
    let stage = finding.outcome.guilty_stage()?;
    let tool = finding.subject.tool(stage).filter(|tool| tool.is_llvm() && tool.is_stock())?;
    let compiler = if stage == Stage::Optimizer { "opttrunk" } else { "llctrunk" };
    let mut options = tool.words[1..].to_vec();
    options.extend(tool.arguments_for(stage, &finding.reduced.recipe));
    options.retain(|option| !["-S", "-filetype=obj", "-opaque-pointers"].contains(&option.as_str()));
    let source = finding.reduced.module.to_string();
    session_link("https://godbolt.org", &source, &[compiler.to_owned()], &shell::join(&options))
}

pub(super) fn text(
    finding: &Triaged,
    program: &[(&'static str, String)],
    commands: &[String],
    pair: Option<&Module>,
) -> String {
    let study = finding.study.as_ref();
    let title = study.map_or_else(
        || format!("[{}] {}", finding.identity.blame.pass, finding.outcome.verdict()),
        |study| study.title.clone(),
    );
    let mut text = format!("# {}\n", with_code(&title));
    _ = write!(text, "\nVersions:\n\n{}", fenced("text", &finding.subject.versions().join("\n")));
    let remarks = study.map(|study| remarks(&study.versions, study.known.as_ref())).unwrap_or_default();
    _ = write!(text, "{REMARKS_START}{}{REMARKS_END}", listed(&remarks));

    // The fault may lie in passing the input or the result, which only the runnable form shows.
    let reduced = [("reduced.ll", finding.reduced.module.to_string())];
    for (name, code) in if program.is_empty() { &reduced } else { program } {
        let language = if name.ends_with(".c") { "c" } else { "llvm" };
        _ = write!(text, "\n`{name}`:\n\n{}", fenced(language, code));
    }
    _ = write!(text, "\nTo reproduce:\n\n{}", fenced("sh", &commands.join("\n")));
    let pair = pair.map(Module::to_string);
    if let Some(pair) = &pair {
        _ = write!(
            text,
            "\nThe source and the optimizer's output, as `@src` and `@tgt`:\n\n{}",
            fenced("llvm", pair)
        );
    }
    _ = write!(text, "\nWhat goes wrong:\n\n{}", fenced("text", &finding.account()));
    if let Some(study) = study.filter(|study| !study.stack.is_empty()) {
        _ = write!(text, "\nThe stack, innermost first:\n\n{}", fenced("text", &study.stack.join("\n")));
    }

    let alive =
        pair.and_then(|pair| session_link("https://alive2.llvm.org/ce", &pair, &["alive".to_owned()], ""));
    for (name, link) in [("Compiler Explorer", compiler_explorer(finding)), ("Alive2", alive)] {
        if let Some(link) = link {
            _ = write!(text, "\n[Open it in {name}]({link})\n");
        }
    }
    printable(text)
}
