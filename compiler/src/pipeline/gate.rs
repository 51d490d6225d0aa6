//! The bisection gate.

/// Numbers every optional rewrite of a run, and refuses those past a limit.
///
/// A pass asks when it has decided on a rewrite and before it changes anything. The IR must be valid,
/// and refine the input, whichever request is the first to be refused. Once closed, the gate stays
/// closed, so a rewrite may rely on all earlier ones having been made.
#[derive(Debug)]
pub struct Gate {
    allowed: u64,
    limit: u64,
    /// The rules allowed since the manager last collected them.
    pub(super) fired: Vec<&'static str>,
}

impl Gate {
    pub(crate) fn new(limit: Option<u64>) -> Self {
        Self { allowed: 0, limit: limit.unwrap_or(u64::MAX), fired: Vec::new() }
    }

    /// Whether the rewrite that `rule` names may be made. If so, it counts as made.
    #[must_use]
    pub fn allows(&mut self, rule: &'static str) -> bool {
        if self.is_closed() {
            return false;
        }
        self.allowed += 1;
        self.fired.push(rule);
        true
    }

    /// Whether every further request will be refused.
    pub fn is_closed(&self) -> bool {
        self.allowed == self.limit
    }

    /// The number of rewrites allowed so far. A pass can compare two readings to learn whether it changed anything.
    pub fn count(&self) -> u64 {
        self.allowed
    }
}
