//! Makes a sample profile from the exact counts of a run.

use std::collections::BTreeMap;

use irhound_ir::{Block, Body, GlobalId, Inst, Module};

use super::places::{Path, profile_name};
use super::samples::add;
use super::text::MAX_DEPTH;
use super::{SampleProfile, Samples};

/// What a run of a module has counted.
pub trait ExecutionCounts {
    /// How often a block was entered.
    fn block(&self, function: GlobalId, block: Block) -> u64;
    /// The functions that a call has entered, and how often.
    fn callees(&self, function: GlobalId, call: Inst) -> Vec<(GlobalId, u64)>;
}

impl SampleProfile {
    /// The profile of the functions that have debug information and have run. A place gets the count of its
    /// busiest instruction.
    pub fn collect(module: &Module, counts: &impl ExecutionCounts) -> SampleProfile {
        let mut profile = SampleProfile::default();
        for (id, body) in module.bodies() {
            let name = profile_name(module[id].name());
            let entries = counts.block(id, body.entry());
            if entries > 0 && module[id].metadata.get("dbg").is_some() && is_writable(name) {
                let mut samples = collect_function(module, id, body, counts);
                samples.head = entries;
                sum_up(&mut samples);
                profile.functions.entry(name.to_owned()).or_default().absorb(&samples);
            }
        }
        profile
    }
}

fn collect_function(module: &Module, id: GlobalId, body: &Body, counts: &impl ExecutionCounts) -> Samples {
    let mut function = Samples::default();
    // A loop's unrolled version and its remainder have different factors, and their counts add up.
    let mut busiest = BTreeMap::new();
    for inst in body.all_insts() {
        let Some(path) = body[inst].location.and_then(|location| Path::of(module, location)) else {
            continue;
        };
        if path.calls.len() >= MAX_DEPTH || !path.calls.iter().all(|(_, callee)| is_writable(callee)) {
            continue;
        }
        let samples =
            path.calls.iter().fold(&mut function, |outer, &(place, callee)| outer.inlined_mut(place, callee));
        let count = counts.block(id, body.block_of(inst)).saturating_mul(path.factor);
        let so_far: &mut u64 = busiest.entry((path.calls, path.place, path.factor)).or_default();
        add(samples.lines.entry(path.place).or_default(), count.saturating_sub(*so_far));
        *so_far = count.max(*so_far);
        for (callee, calls) in counts.callees(id, inst) {
            let name = profile_name(module[callee].name());
            if is_writable(name) {
                samples.add_call(path.place, name, calls);
            }
        }
    }
    function
}

fn sum_up(samples: &mut Samples) {
    samples.total = samples.lines.values().copied().fold(0, u64::saturating_add);
    for copy in samples.inlined.values_mut().flat_map(|copies| copies.values_mut()) {
        sum_up(copy);
        add(&mut samples.total, copy.total);
    }
}

/// The format has no quotes, so some names would read as something else.
fn is_writable(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit() && !"#[".contains(first))
        && !name.contains(|c: char| c.is_whitespace() || c.is_control())
}
