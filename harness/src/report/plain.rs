//! A report for the terminal, and as JSON.

use std::fmt;

use serde_json::{Value, json};

use super::groups::write_list;
use super::{HuntReport, Report};
use crate::model::activity::percent;
use crate::store::groups::summaries;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hunt in &self.hunts {
            let counts = hunt.totals.overall();
            writeln!(f, "{}: {}", hunt.title(), hunt.subjects())?;
            writeln!(f, "  {} cases, {} wasted", counts.cases, percent(counts.wasted(), counts.cases))?;
            for warning in hunt.warnings() {
                writeln!(f, "  warning: {warning}")?;
            }
            write!(f, "{:#}", fmt::from_fn(|f| write_list(f, &hunt.groups)))?;
            writeln!(f)?;
        }
        f.write_str(&self.headline())
    }
}

/// One object with the fields of all these.
fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects.into_iter().filter_map(|object| object.as_object().cloned());
    Value::Object(fields.flatten().collect())
}

impl HuntReport {
    fn json(&self) -> Value {
        let own = json!({ "name": self.name, "runs": self.current.len(), "warnings": self.warnings() });
        joined([own, json!(self.totals.overall()), json!(self.totals)])
    }
}

impl Report {
    pub fn json(&self) -> Value {
        let mut findings = Vec::new();
        let mut groups = Vec::new();
        for hunt in &self.hunts {
            let tracked = hunt.tracked();
            for summary in summaries(&tracked, &hunt.groups) {
                let found = tracked.iter().find(|it| it.record.id == summary.id).map(|it| &it.record.found);
                findings.push(joined([json!(summary), json!({ "hunt": hunt.name, "found": found })]));
            }
            groups
                .extend(hunt.groups.iter().map(|group| joined([json!(group), json!({ "hunt": hunt.name })])));
        }
        let hunts: Vec<_> = self.hunts.iter().map(HuntReport::json).collect();
        joined([json!(self.overall()), json!({ "findings": findings, "groups": groups, "hunts": hunts })])
    }
}
