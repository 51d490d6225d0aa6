//! What a sample profile holds. Counts saturate.

use std::collections::BTreeMap;

/// How often the source lines of a program have run. It displays in LLVM's text format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SampleProfile {
    pub(crate) functions: BTreeMap<String, Samples>,
}

/// A piece of a function's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// Counted from the function's first line, so that edits above it don't matter.
    pub line: u16,
    pub discriminator: u32,
}

/// Those of a function, or of one inlined copy of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Samples {
    pub total: u64,
    /// How often it was entered. An inlined copy has no such count.
    pub head: u64,
    pub lines: BTreeMap<Place, u64>,
    /// By the place of a call, and then by callee.
    pub calls: BTreeMap<Place, BTreeMap<String, u64>>,
    pub inlined: BTreeMap<Place, BTreeMap<String, Samples>>,
}

pub(super) fn add(count: &mut u64, more: u64) {
    *count = count.saturating_add(more);
}

impl SampleProfile {
    /// Whether it has samples of the function with this symbol.
    pub fn covers(&self, symbol: &str) -> bool {
        self.functions.contains_key(super::places::profile_name(symbol))
    }
}

impl Samples {
    /// The head samples, or else those of the first place.
    pub fn entries(&self) -> u64 {
        match (self.lines.first_key_value(), self.inlined.first_key_value()) {
            _ if self.head > 0 => self.head,
            (Some((line, &count)), call) if call.is_none_or(|(place, _)| line <= place) => count,
            (_, Some((_, copies))) => copies.values().map(Samples::entries).fold(0, u64::saturating_add),
            (_, None) => 0,
        }
    }

    pub fn inlined_mut(&mut self, place: Place, callee: &str) -> &mut Samples {
        self.inlined.entry(place).or_default().entry(callee.to_owned()).or_default()
    }

    pub fn add_call(&mut self, place: Place, callee: &str, count: u64) {
        add(self.calls.entry(place).or_default().entry(callee.to_owned()).or_default(), count);
    }

    /// Adds the samples of a copy that was inlined when the profile was taken, and now is not.
    pub fn absorb(&mut self, copy: &Samples) {
        add(&mut self.head, copy.entries());
        self.add_body(copy);
    }

    fn add_body(&mut self, other: &Samples) {
        add(&mut self.total, other.total);
        for (&place, &count) in &other.lines {
            add(self.lines.entry(place).or_default(), count);
        }
        for (&place, callees) in &other.calls {
            for (callee, &count) in callees {
                self.add_call(place, callee, count);
            }
        }
        for (&place, copies) in &other.inlined {
            for (callee, copy) in copies {
                self.inlined_mut(place, callee).add_body(copy);
            }
        }
    }
}
