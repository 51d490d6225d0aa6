//! The verdicts of many checks, as text, JSON and JUnit.

use std::fmt;

use maud::html;
use serde_json::{Map, Value, json};

use crate::api::request::check::Examined;
use crate::model::verdict::Verdict;
use crate::report::junit;
use crate::sys::files::printable;
use crate::triage::finding::describe;

/// One function, or what concerns a whole file.
struct Entry {
    name: Option<String>,
    verdict: Verdict,
    account: String,
}

/// One file under one recipe.
pub(super) struct Row {
    file: String,
    line: Option<usize>,
    verdict: Verdict,
    /// Empty if nothing was checked.
    entries: Vec<Entry>,
    problem: Option<String>,
    json: Map<String, Value>,
}

fn is_finding(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::Ok | Verdict::Undecided)
}

impl Row {
    /// An error says why nothing was checked.
    pub fn new(file: String, line: Option<usize>, outcome: Result<&Examined, &str>) -> Row {
        let mut row = Row {
            file,
            line,
            verdict: Verdict::Undecided,
            entries: Vec::new(),
            problem: None,
            json: Map::new(),
        };
        match outcome {
            Ok(examined @ Examined { case, outcome, functions, blame, .. }) => {
                row.verdict = outcome.verdict();
                row.json = examined.json();
                row.entries.extend(functions.iter().map(|function| Entry {
                    name: Some(format!("@{}", function.name)),
                    verdict: function.outcome.verdict(),
                    account: describe(case, &function.outcome, None),
                }));
                if !row.entries.iter().any(|entry| entry.verdict == row.verdict) {
                    row.entries.push(Entry {
                        name: None,
                        verdict: row.verdict,
                        account: describe(case, outcome, blame.as_ref()),
                    });
                }
            }
            Err(problem) => {
                row.problem = Some(problem.to_owned());
                row.json.extend([
                    ("verdict".into(), json!(row.verdict)),
                    ("reason".into(), json!(problem)),
                    ("functions".into(), json!([])),
                ]);
            }
        }
        row.json.extend([
            ("file".into(), json!(row.file)),
            ("line".into(), json!(line)),
            ("checked".into(), json!(row.problem.is_none())),
        ]);
        row
    }

    fn place(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }
}

/// How many entries are right, undecided and wrong.
fn counts<'a>(entries: impl Iterator<Item = &'a Entry>) -> [usize; 3] {
    let mut counts = [0; 3];
    for entry in entries {
        counts[usize::from(entry.verdict != Verdict::Ok) + usize::from(is_finding(entry.verdict))] += 1;
    }
    counts
}

pub(super) struct Table(pub Vec<Row>);

impl Table {
    /// The first finding, or else the first doubt.
    fn worst(&self) -> &Row {
        let undecided = || self.0.iter().find(|row| row.verdict == Verdict::Undecided);
        self.0.iter().find(|row| is_finding(row.verdict)).or_else(undecided).unwrap_or(&self.0[0])
    }

    pub fn verdict(&self) -> Verdict {
        self.worst().verdict
    }

    fn counts(&self) -> [usize; 3] {
        counts(self.0.iter().flat_map(|row| &row.entries))
    }

    /// The fields of the worst row, as if only that had been checked, and all rows beside them.
    pub fn json(&self) -> Map<String, Value> {
        let [ok, undecided, findings] = self.counts();
        let unchecked = self.0.iter().filter(|row| row.problem.is_some()).count();
        let mut json = self.worst().json.clone();
        json.insert(
            "counts".into(),
            json!({ "ok": ok, "undecided": undecided, "findings": findings, "unchecked": unchecked }),
        );
        json.insert("runs".into(), self.0.iter().map(|row| Value::from(row.json.clone())).collect());
        json
    }

    pub fn junit(&self) -> String {
        junit::xml(html! {
            testsuites name="irhound" {
                @for row in &self.0 {
                    @let [_, undecided, findings] = counts(row.entries.iter());
                    @let unchecked = usize::from(row.problem.is_some());
                    testsuite name=(row.place()) tests=(row.entries.len() + unchecked) failures=(findings) skipped=(undecided + unchecked) {
                        @if let Some(problem) = &row.problem {
                            testcase classname=(row.place()) name="the file" { skipped message=(problem) {} }
                        }
                        @for entry in &row.entries {
                            testcase classname=(row.place()) name=(entry.name.as_deref().unwrap_or("the file")) {
                                @if is_finding(entry.verdict) {
                                    failure type=(entry.verdict) message=(entry.account.lines().next().unwrap_or_default()) { (entry.account) }
                                } @else if entry.verdict == Verdict::Undecided {
                                    skipped message=(entry.account) {}
                                }
                            }
                        }
                    }
                }
            }
        })
    }
}

/// The counts of each row, then each doubt on a line, then each finding in full.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first_line = |text: &str| text.lines().next().unwrap_or_default().to_owned();
        writeln!(f, "{:>6} {:>9} {:>8}  file", "ok", "undecided", "findings")?;
        for row in &self.0 {
            let [ok, undecided, findings] = counts(row.entries.iter());
            match &row.problem {
                Some(problem) => {
                    writeln!(f, "{:>25}  {}: {}", "not checked", printable(row.place()), first_line(problem))?
                }
                None => writeln!(f, "{ok:>6} {undecided:>9} {findings:>8}  {}", printable(row.place()))?,
            }
        }
        let entries = || self.0.iter().flat_map(|row| row.entries.iter().map(move |entry| (row, entry)));
        let title = |row: &Row, entry: &Entry| {
            printable(format!("{} {}", row.place(), entry.name.as_deref().unwrap_or_default()).trim_end())
        };
        for (index, (row, entry)) in
            entries().filter(|(_, entry)| entry.verdict == Verdict::Undecided).enumerate()
        {
            writeln!(
                f,
                "{}{}: {}",
                if index == 0 { "\n" } else { "" },
                title(row, entry),
                first_line(&entry.account)
            )?;
        }
        for (row, entry) in entries().filter(|(_, entry)| is_finding(entry.verdict)) {
            writeln!(f, "\n{}: {}", title(row, entry), entry.account)?;
        }
        let [ok, undecided, findings] = self.counts();
        let unchecked = self.0.iter().filter(|row| row.problem.is_some()).count();
        write!(
            f,
            "\nfunctions: {ok} ok, {undecided} undecided, {findings} with a finding; recipes or files not checked: {unchecked}"
        )
    }
}
