//! LLVM's instruction selectors.

use super::recipe::{flag_name, flag_value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    Dag,
    Fast,
    Global,
}

impl Selector {
    /// The one that `llc` uses with these flags.
    pub fn of(flags: &[String], triple: &str) -> Selector {
        let switch = |name: &str| {
            let flag = flags.iter().rfind(|flag| flag_name(flag) == name)?;
            Some(!flag.ends_with("=0") && !flag.ends_with("=false"))
        };
        let unoptimized = switch("O0").is_some();
        let triple = flag_value(flags, "mtriple").unwrap_or(triple);
        let is_aarch64 = triple.starts_with("aarch64");
        let fast = if triple.starts_with("riscv") { Some(false) } else { switch("fast-isel") };
        match fast {
            Some(true) => Selector::Fast,
            _ if switch("global-isel").unwrap_or(unoptimized && is_aarch64) => Selector::Global,
            None if unoptimized => Selector::Fast,
            _ => Selector::Dag,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Selector::Dag => "SelectionDAG",
            Selector::Fast => "FastISel",
            Selector::Global => "GlobalISel",
        }
    }
}
