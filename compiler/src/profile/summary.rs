//! Which counts are hot. The module flag `ProfileSummary` says so, in LLVM's form.

use irhound_ir::{Constant, MdNode, Metadata, Module, Type};

use super::{SampleProfile, Samples};
use crate::link::{Behaviour, add_flag, flag_value};

const FLAG: &str = "ProfileSummary";
const DETAILS: &str = "DetailedSummary";

// Shares of all samples, in millionths.
const WHOLE: u128 = 1_000_000;
const HOT_SHARE: u64 = 990_000;
const NOT_COLD_SHARE: u64 = 999_999;
#[rustfmt::skip]
const SHARES: [u64; 16] = [
    10_000, 100_000, 200_000, 300_000, 400_000, 500_000, 600_000, 700_000, 800_000, 900_000, 950_000, HOT_SHARE,
    999_000, 999_900, 999_990, NOT_COLD_SHARE,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heat {
    Cold,
    Ordinary,
    Hot,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    least_hot: u64,
    most_cold: u64,
}

impl Thresholds {
    /// `None` if the module has no profile.
    pub fn of(module: &Module) -> Option<Thresholds> {
        let members = |tuple: &Metadata| -> Vec<&Metadata> {
            tuple.as_node().into_iter().flat_map(|node| module[node].members()).collect()
        };
        let integer = |member: &Metadata| member.as_constant()?.as_int()?.to_u64();
        let details =
            members(flag_value(module, FLAG)?).into_iter().find_map(|pair| match members(pair)[..] {
                [key, rows] if key.as_str() == Some(DETAILS) => Some(members(rows)),
                _ => None,
            })?;
        let least_count = |wanted: u64| {
            details.iter().find_map(|row| match members(row)[..] {
                [share, count, _] if integer(share)? >= wanted => integer(count),
                _ => None,
            })
        };
        Some(Thresholds {
            least_hot: least_count(HOT_SHARE)?.max(1),
            most_cold: least_count(NOT_COLD_SHARE)?,
        })
    }

    pub fn heat(self, count: u64) -> Heat {
        if count >= self.least_hot {
            Heat::Hot
        } else if count <= self.most_cold {
            Heat::Cold
        } else {
            Heat::Ordinary
        }
    }
}

/// Gives the module the profile's summary, unless it has one.
pub(crate) fn attach(module: &mut Module, profile: &SampleProfile) {
    if flag_value(module, FLAG).is_some() {
        return;
    }
    let mut counts = Vec::new();
    for samples in profile.functions.values() {
        gather_counts(samples, &mut counts);
    }
    counts.sort_unstable_by(|a, b| b.cmp(a));
    let total = counts.iter().copied().fold(0, u64::saturating_add);
    let mut rows = Vec::new();
    for share in SHARES {
        let (least, how_many) = hottest(&counts, u128::from(total) * u128::from(share) / WHOLE);
        rows.push(tuple(module, [int(Type::I32, share), int(Type::I64, least), int(Type::I32, how_many)]));
    }
    let most_entries = profile.functions.values().map(|samples| samples.head).max();
    let entries = [
        ("ProfileFormat", Metadata::String("SampleProfile".into())),
        ("TotalCount", int(Type::I64, total)),
        ("MaxCount", int(Type::I64, counts.first().copied().unwrap_or(0))),
        ("MaxInternalCount", int(Type::I64, 0)),
        ("MaxFunctionCount", int(Type::I64, most_entries.unwrap_or(0))),
        ("NumCounts", int(Type::I64, counts.len() as u64)),
        ("NumFunctions", int(Type::I64, profile.functions.len() as u64)),
        ("IsPartialProfile", int(Type::I64, 0)),
        ("PartialProfileRatio", Metadata::Constant(0f64.into())),
        (DETAILS, tuple(module, rows)),
    ];
    let pairs = entries.map(|(key, value)| tuple(module, [Metadata::String(key.into()), value]));
    let summary = tuple(module, pairs);
    add_flag(module, Behaviour::Error, FLAG, summary);
}

fn gather_counts(samples: &Samples, counts: &mut Vec<u64>) {
    counts.extend(samples.lines.values());
    for copy in samples.inlined.values().flat_map(|copies| copies.values()) {
        gather_counts(copy, counts);
    }
}

/// The least of the highest counts that add up to `wanted`, and how many are at least that high.
fn hottest(descending: &[u64], wanted: u128) -> (u64, u64) {
    let mut sum = 0;
    let mut least = 0;
    let mut how_many = 0;
    for equal_counts in descending.chunk_by(|a, b| a == b) {
        if sum >= wanted {
            break;
        }
        least = equal_counts[0];
        sum += u128::from(least) * equal_counts.len() as u128;
        how_many += equal_counts.len() as u64;
    }
    (least, how_many)
}

fn int(ty: Type, value: u64) -> Metadata {
    Metadata::Constant(Constant::int(ty, value.into()))
}

fn tuple(module: &mut Module, members: impl IntoIterator<Item = Metadata>) -> Metadata {
    Metadata::Node(module.add_metadata(MdNode::tuple(members)))
}
