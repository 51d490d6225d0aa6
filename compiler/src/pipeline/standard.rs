//! The standard pipelines, `default<O0>` to `default<Oz>`, as one table.

use std::fmt;

/// How hard to optimize, and for what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum OptLevel {
    /// Only what the program demands, such as `alwaysinline`.
    O0,
    /// Quick optimizations.
    O1,
    /// For speed.
    #[default]
    O2,
    /// For speed, at more cost in size.
    O3,
    /// For size, where that costs little speed.
    Os,
    /// For size above all.
    Oz,
}

use OptLevel::*;

impl OptLevel {
    /// Every level.
    pub const ALL: [Self; 6] = [O0, O1, O2, O3, Os, Oz];
    pub(super) const KEYWORDS: [&str; 6] = ["O0", "O1", "O2", "O3", "Os", "Oz"];

    /// The level spelled `O2`, `Os` and so on.
    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.iter().position(|known| *known == word).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for OptLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::KEYWORDS[*self as usize])
    }
}

enum Row {
    /// Passes, and the levels at which they run.
    Run(&'static [OptLevel], &'static str),
    /// Rows that run together on each component of the call graph, callees first.
    BottomUp(&'static [Row]),
}

use Row::*;

const OPTIMIZING: &[OptLevel] = &[O1, O2, O3, Os, Oz];
const THOROUGH: &[OptLevel] = &[O2, O3, Os, Oz];

const STANDARD: &[Row] = &[
    Run(&OptLevel::ALL, "always-inline"),
    // Clean up after the front end, so that the inliner sees true sizes.
    Run(OPTIMIZING, "simplifycfg,sroa,early-cse"),
    Run(OPTIMIZING, "ipsccp,globalopt,deadargelim,instcombine,simplifycfg"),
    BottomUp(&[
        Run(&[O1, O2], "inline"),
        Run(&[O3], "inline<threshold=250>"),
        Run(&[Os], "inline<threshold=50>"),
        Run(&[Oz], "inline<threshold=5>"),
        Run(OPTIMIZING, "sroa,early-cse"),
        Run(THOROUGH, "jump-threading,correlated-propagation"),
        Run(OPTIMIZING, "simplifycfg,instcombine"),
        Run(THOROUGH, "tailcallelim,simplifycfg"),
        Run(OPTIMIZING, "reassociate"),
        // Rotation copies the header, so empty that first. Afterwards, the body is sure to run.
        Run(&[O1, O2, O3, Os], "loop(loop-instsimplify,licm,loop-rotate,licm)"),
        Run(&[Oz], "loop(loop-instsimplify,licm)"),
        Run(&[O1, O2, Os], "loop(simple-loop-unswitch)"),
        Run(&[O3], "loop(simple-loop-unswitch<nontrivial>)"),
        Run(OPTIMIZING, "simplifycfg,instcombine"),
        Run(&[O1, O2], "loop(indvars,loop-idiom,loop-deletion,loop-unroll-full)"),
        Run(&[O3], "loop(indvars,loop-idiom,loop-deletion,loop-unroll-full<threshold=300>)"),
        Run(&[Os, Oz], "loop(indvars,loop-idiom,loop-deletion,loop-unroll-full<threshold=0>)"),
        // Unrolling turns indices into constants.
        Run(OPTIMIZING, "instsimplify,simplifycfg,sroa"),
        Run(THOROUGH, "gvn"),
        Run(OPTIMIZING, "sccp,instcombine,memcpyopt"),
        Run(THOROUGH, "jump-threading,correlated-propagation"),
        Run(THOROUGH, "dse,loop(licm)"),
        Run(OPTIMIZING, "adce,simplifycfg,instcombine,function-attrs"),
    ]),
    // Inlining has left fewer uses of each global, and callers now know what their callees do.
    Run(OPTIMIZING, "globaldce,globalopt,deadargelim"),
    Run(THOROUGH, "sccp,gvn,dse,adce"),
    // Last, so that the inliner doesn't see the growth.
    Run(&[O2, O3], "loop(loop-deletion,loop-unroll),simplifycfg,instcombine"),
    Run(OPTIMIZING, "simplifycfg,globaldce,constmerge"),
];

pub(super) fn text(level: OptLevel) -> String {
    rows_text(STANDARD, level)
}

fn rows_text(rows: &[Row], level: OptLevel) -> String {
    let pieces = rows.iter().filter_map(|row| match row {
        Run(levels, passes) => levels.contains(&level).then(|| (*passes).to_owned()),
        BottomUp(rows) => {
            Some(rows_text(rows, level)).filter(|text| !text.is_empty()).map(|text| format!("cgscc({text})"))
        }
    });
    pieces.collect::<Vec<_>>().join(",")
}
