//! A report for the terminal, and as JSON.

use std::fmt;

use serde_json::{Value, json};

use super::{HuntReport, Report};
use crate::model::activity::percent;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hunt in &self.hunts {
            let counts = hunt.totals.overall();
            writeln!(f, "{}: {}", hunt.title(), hunt.subjects())?;
            writeln!(f, "  {} cases, {} wasted", counts.cases, percent(counts.wasted(), counts.cases))?;
            for warning in hunt.warnings() {
                writeln!(f, "  warning: {warning}")?;
            }
            for listed in &hunt.findings {
                writeln!(f, "  {}", listed.summary())?;
            }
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
        let findings = self.hunts.iter().flat_map(|hunt| {
            hunt.findings.iter().map(|listed| {
                joined([json!(listed.summary()), json!({ "hunt": hunt.name, "found": listed.record.found })])
            })
        });
        let hunts: Vec<_> = self.hunts.iter().map(HuntReport::json).collect();
        joined([json!(self.overall()), json!({ "findings": findings.collect::<Vec<_>>(), "hunts": hunts })])
    }
}
