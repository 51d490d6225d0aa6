//! Counts what is left of synthetic debug information.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use irhound_ir::{Body, Constant, DebugRecord, DebugRecordKind, GlobalId, Module, Op};

use super::Census;
use crate::debug_info::expression::Expression;
use crate::debug_info::{Fields, variable_bits};

/// A census is input too, and may claim any number.
const MAX_LISTED: usize = 100_000;

/// How much of the debug information that a pass was given it lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Losses {
    /// The source lines that it was given, one for each instruction.
    pub lines: u64,
    /// Those that no instruction has any more.
    pub lost_lines: u64,
    /// The variables that it was given, one for each value.
    pub variables: u64,
    /// Those that no longer have a value anywhere.
    pub lost_variables: u64,
}

impl std::ops::AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.lines += other.lines;
        self.lost_lines += other.lost_lines;
        self.variables += other.variables;
        self.lost_variables += other.lost_variables;
    }
}

/// Writes a line for each loss, and then the verdict after `title`. Only a wrong record fails: dead code
/// takes its lines with it.
pub fn check(
    module: &Module,
    functions: &[GlobalId],
    census: Census,
    title: &str,
    out: &mut String,
) -> Result<Losses, fmt::Error> {
    let mut lines = BTreeSet::new();
    let mut variables = BTreeSet::new();
    let mut is_sound = true;
    for &id in functions {
        let Some(global) = module.get(id).filter(|it| it.metadata.get("dbg").is_some()) else { continue };
        let Some(body) = global.body() else { continue };
        for inst in body.all_insts() {
            lines.extend(body[inst].location.map(|location| module[location].number("line")));
            if body[inst].location.is_none() && body[inst].op != Op::Phi {
                let name = global.name();
                let op = body[inst].op.keyword();
                let result = Some(body.name(inst)).filter(|it| !it.is_empty());
                let result = result.map_or(String::new(), |name| format!("%{name} = "));
                writeln!(out, "WARNING: `{result}{op}` in @{name} has no location")?;
            }
            for record in body.records_before(inst).filter(|record| has_value(body, record)) {
                let name = module[record.variable].text("name").unwrap_or_default();
                if let Some((held, wanted)) = misfit(module, body, record) {
                    writeln!(out, "ERROR: variable {name} has {wanted} bits, but its value has {held}")?;
                    is_sound = false;
                } else {
                    variables.extend(name.parse::<u64>());
                }
            }
        }
    }
    let mut list = |what, kept: BTreeSet<u64>, count: u64| {
        let mut lost = (1..=count).filter(|number| !kept.contains(number)).take(MAX_LISTED);
        lost.try_for_each(|number| writeln!(out, "WARNING: Missing {what} {number}"))?;
        Ok(count - kept.iter().filter(|number| (1..=count).contains(number)).count() as u64)
    };
    let lost_lines = list("line", lines, census.lines)?;
    let lost_variables = list("variable", variables, census.variables)?;
    writeln!(out, "{title}: {}", if is_sound { "PASS" } else { "FAIL" })?;
    Ok(Losses { lines: census.lines, lost_lines, variables: census.variables, lost_variables })
}

fn has_value(body: &Body, record: &DebugRecord) -> bool {
    let is_unknown =
        |&value: &_| matches!(body.as_constant(value), Some(Constant::Poison(_) | Constant::Undef(_)));
    !record.values.is_empty() && !record.values.iter().any(is_unknown)
}

/// The sizes of a value and of its variable, if they differ. An integer may be extended or cut to fit.
fn misfit(module: &Module, body: &Body, record: &DebugRecord) -> Option<(u64, u64)> {
    let expression = Expression::parse(&record.expression).filter(|it| it.words.is_empty())?;
    let ty = body.ty(record.values[0]);
    if record.kind != DebugRecordKind::Value || ty.is_int() || !ty.is_sized() || ty.is_scalable() {
        return None;
    }
    let wanted = expression.fragment.map(|part| part.bits).or(variable_bits(module, record.variable))?;
    let [least, held] =
        [module.layout.store_size(ty), module.layout.alloc_size(ty)].map(|it| it.saturating_mul(8));
    (!(least..=held).contains(&wanted)).then_some((held, wanted))
}
