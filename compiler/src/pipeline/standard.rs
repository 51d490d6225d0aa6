//! The standard pipelines, `default` and those of link-time optimization, as tables.

use std::fmt;

use super::ExtensionPoint::{self, *};
use super::Switch::{self, *};
use super::{Inliner, PipelineBuilder};

/// How hard to optimize, and for what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    pub(crate) const ALL: [Self; 6] = [O0, O1, O2, O3, Os, Oz];
    pub(super) const KEYWORDS: [&str; 6] = ["O0", "O1", "O2", "O3", "Os", "Oz"];

    /// The level for an optimization level from 0 to 3 and a size level from 0 to 2, as clang numbers them.
    ///
    /// A size level goes with optimization level 2 only.
    pub fn from_numbers(optimization: u8, size: u8) -> Option<Self> {
        match (optimization, size) {
            (0..=3, 0) => Some(Self::ALL[usize::from(optimization)]),
            (2, 1) => Some(Os),
            (2, 2) => Some(Oz),
            _ => None,
        }
    }

    fn inliner(self) -> Inliner {
        match self {
            O0 => Inliner::Mandatory,
            O1 | O2 => Inliner::Threshold(225),
            O3 => Inliner::Threshold(250),
            Os => Inliner::Threshold(50),
            Oz => Inliner::Threshold(5),
        }
    }

    /// The level spelled `O2`, `Os` and so on.
    #[doc(hidden)]
    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.iter().position(|known| *known == word).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for OptLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::KEYWORDS[*self as usize])
    }
}

impl Inliner {
    /// As a parameter of `inline`.
    pub(super) fn parameter(self) -> String {
        match self {
            Inliner::Mandatory => "only-mandatory".to_owned(),
            Inliner::Threshold(threshold) => format!("threshold={threshold}"),
        }
    }
}

impl Switch {
    /// The levels that have it unless they are told otherwise.
    fn usual_levels(self) -> &'static [OptLevel] {
        match self {
            Unrolling => OPTIMIZING,
            LoopVectorization | SlpVectorization => &[O2, O3, Os],
            Rerolling | FunctionMerging => &[],
        }
    }
}

enum Row {
    /// Passes, and the levels at which they run.
    Run(&'static [OptLevel], &'static str),
    /// The same, if the switch is on.
    If(Switch, &'static [OptLevel], &'static str),
    /// The user's passes.
    Extend(&'static [OptLevel], ExtensionPoint),
    Inline,
    /// Hides all but the public API, if that is known.
    Internalize,
    Rows(&'static [Row]),
    /// Rows that run together on each component of the call graph, callees first.
    BottomUp(&'static [Row]),
}

use Row::*;

const OPTIMIZING: &[OptLevel] = &[O1, O2, O3, Os, Oz];
const THOROUGH: &[OptLevel] = &[O2, O3, Os, Oz];
/// For a run that seldom does what another run of the pass wouldn't.
const LAVISH: &[OptLevel] = &[O3];

pub(super) struct Standard {
    pub name: &'static str,
    rows: &'static [Row],
}

const LAST: Row = Extend(OPTIMIZING, OptimizerLast);

/// The passes that a user adds first or last run once on any code, so not again after linking.
pub(super) const STANDARDS: [Standard; 5] = [
    Standard { name: "default", rows: &[Rows(EARLY), Rows(SIMPLIFICATION), Rows(OPTIMIZATION), LAST] },
    // Vectorized and unrolled code would look too large to the inliner that runs after linking.
    Standard { name: "lto-pre-link", rows: &[Rows(EARLY), Rows(SIMPLIFICATION), LAST] },
    Standard {
        name: "lto",
        rows: &[
            Internalize,
            Run(&OptLevel::ALL, "always-inline"),
            Run(OPTIMIZING, "globaldce,constmerge,function-attrs"),
            Rows(SIMPLIFICATION),
            Rows(OPTIMIZATION),
        ],
    },
    Standard {
        name: "thinlto-pre-link",
        rows: &[Rows(EARLY), Rows(SIMPLIFICATION), LAST, Run(&OptLevel::ALL, "name-anon-globals")],
    },
    Standard {
        name: "thinlto",
        rows: &[
            Run(&OptLevel::ALL, "always-inline"),
            Rows(SIMPLIFICATION),
            // What was imported has been inlined by now, or never will be.
            Run(&OptLevel::ALL, "elim-avail-extern,globaldce"),
            Rows(OPTIMIZATION),
        ],
    },
];

/// Each function on its own: clean up after the front end, so that the inliner sees true sizes.
const EARLY: &[Row] = &[
    Extend(&OptLevel::ALL, EarlyAsPossible),
    Run(OPTIMIZING, "simplifycfg,sroa,early-cse"),
    Run(&OptLevel::ALL, "always-inline"),
    Extend(&[O0], EnabledOnO0),
    Extend(OPTIMIZING, ModuleOptimizerEarly),
];

const SIMPLIFICATION: &[Row] = &[
    Run(OPTIMIZING, "inferattrs,ipsccp,globalopt,deadargelim,instcombine,simplifycfg"),
    BottomUp(&[
        Inline,
        Run(OPTIMIZING, "sroa"),
        Run(&[O1, O3], "early-cse"),
        Run(OPTIMIZING, "simplify-libcalls"),
        Run(LAVISH, "jump-threading,correlated-propagation,simplifycfg"),
        Run(OPTIMIZING, "instcombine"),
        Run(THOROUGH, "tailcallelim"),
        Run(OPTIMIZING, "simplifycfg,reassociate"),
        // Rotation copies the header, so empty that first. Afterwards, the body is sure to run.
        Run(&[O1, O2, O3, Os], "loop(loop-instsimplify,licm,loop-rotate,licm)"),
        Run(&[Oz], "loop(loop-instsimplify,licm)"),
        Run(&[O1, O2, Os], "loop(simple-loop-unswitch)"),
        Run(&[O3], "loop(simple-loop-unswitch<nontrivial>)"),
        Run(OPTIMIZING, "simplifycfg,instcombine"),
        If(Rerolling, OPTIMIZING, "loop(loop-reroll)"),
        Run(OPTIMIZING, "loop(indvars,loop-idiom,loop-deletion)"),
        If(Unrolling, &[O1, O2], "loop(loop-unroll-full)"),
        If(Unrolling, &[O3], "loop(loop-unroll-full<threshold=300>)"),
        If(Unrolling, &[Os, Oz], "loop(loop-unroll-full<threshold=0>)"),
        Extend(OPTIMIZING, LoopOptimizerEnd),
        // Unrolling turns indices into constants.
        Run(OPTIMIZING, "instsimplify,simplifycfg,sroa"),
        Run(THOROUGH, "gvn"),
        Run(OPTIMIZING, "sccp"),
        Run(LAVISH, "instcombine"),
        Run(OPTIMIZING, "memcpyopt"),
        Run(THOROUGH, "jump-threading,correlated-propagation,dse"),
        Run(LAVISH, "loop(licm)"),
        Extend(OPTIMIZING, ScalarOptimizerLate),
        Run(OPTIMIZING, "adce,simplifycfg,instcombine,function-attrs"),
    ]),
    // Inlining has left fewer uses of each global, and callers now know what their callees do.
    Run(OPTIMIZING, "globaldce,globalopt,deadargelim"),
    Run(LAVISH, "sccp,gvn,dse,adce,simplifycfg"),
];

/// Last, so that the inliner doesn't see the growth.
const OPTIMIZATION: &[Row] = &[
    Run(&[O2, O3, Os], "loop(loop-rotate,licm,loop-deletion),simplifycfg"),
    If(LoopVectorization, OPTIMIZING, "loop(loop-vectorize),instsimplify,simplifycfg"),
    If(SlpVectorization, OPTIMIZING, "slp-vectorizer"),
    If(Unrolling, &[O2, O3], "loop(loop-unroll)"),
    Run(THOROUGH, "instcombine,simplifycfg,early-cse"),
    Run(OPTIMIZING, "simplifycfg<switch-to-lookup>,globaldce,constmerge"),
    If(FunctionMerging, OPTIMIZING, "mergefunc"),
];

impl Standard {
    pub fn named(name: &str) -> Option<&'static Standard> {
        STANDARDS.iter().find(|standard| standard.name == name)
    }

    pub fn text(&self, builder: &PipelineBuilder, level: OptLevel) -> String {
        rows_text(self.rows, builder, level)
    }
}

fn rows_text(rows: &[Row], builder: &PipelineBuilder, level: OptLevel) -> String {
    let is_on = |switch: Switch| builder.setting(switch).unwrap_or(switch.usual_levels().contains(&level));
    let mut pieces = Vec::new();
    for row in rows {
        match *row {
            Run(levels, _) | If(_, levels, _) | Extend(levels, _) if !levels.contains(&level) => {}
            Inline | BottomUp(_) if level == O0 => {}
            Run(_, passes) => pieces.push(passes.to_owned()),
            If(switch, _, passes) => pieces.extend(is_on(switch).then(|| passes.to_owned())),
            Extend(_, point) => pieces.extend(builder.extensions(point)),
            Inline => {
                pieces.push(format!("inline<{}>", builder.inliner.unwrap_or(level.inliner()).parameter()))
            }
            Internalize => {
                pieces.extend(builder.target.public_api.is_some().then(|| "internalize".to_owned()))
            }
            Rows(rows) => {
                pieces.extend(Some(rows_text(rows, builder, level)).filter(|text| !text.is_empty()))
            }
            BottomUp(rows) => pieces.push(format!("cgscc({})", rows_text(rows, builder, level))),
        }
    }
    pieces.join(",")
}
