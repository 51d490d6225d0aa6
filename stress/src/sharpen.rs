//! Adds flags and ranges that only just hold, learnt from runs of a program on its inputs.

use std::collections::VecDeque;

use irhound_ir::{Attribute, Constant, Flags, IntConst, MdNode, Metadata, Module, Op, Type};
use irhound_oracle::{Focus, Input, LaneValue, Options, Program, Site};
use rustc_hash::FxHashMap;

use crate::dialect::Dialect;
use crate::{Case, Dice, ENTRY};

/// What a run has shown of one instruction.
#[derive(Clone, Copy)]
struct Seen {
    least: u128,
    most: u128,
    /// Whether some lane was poison or unspecified.
    vague: bool,
}

impl Seen {
    const NOTHING: Seen = Seen { least: u128::MAX, most: 0, vague: false };

    fn add(&mut self, Seen { least, most, vague }: Seen) {
        *self = Seen { least: self.least.min(least), most: self.most.max(most), vague: self.vague || vague };
    }
}

impl From<LaneValue> for Seen {
    fn from(lane: LaneValue) -> Seen {
        match lane {
            LaneValue::Bits(bits) => Seen { least: bits, most: bits, vague: false },
            _ => Seen { vague: true, ..Seen::NOTHING },
        }
    }
}

type Sightings = FxHashMap<Site, Seen>;

/// What a run shows, if it is clean.
fn observe(program: &Program, input: &Input) -> Option<Sightings> {
    let mut seen = Sightings::default();
    let mut record = |site, lanes: &[LaneValue]| {
        let entry = seen.entry(site).or_insert(Seen::NOTHING);
        for &lane in lanes.iter() {
            entry.add(lane.into());
        }
    };
    let is_clean = program.observe(ENTRY, input, &mut record).is_ok_and(|run| !run.shows_poison());
    is_clean.then_some(seen)
}

fn set_flags(module: &mut Module, site: Site, flags: Flags) {
    if let Some(body) = module[site.function].body_mut() {
        body.set_flags(site.inst, flags);
    }
}

pub(crate) fn sharpen(case: &mut Case, dice: &mut Dice, dialect: Dialect, with_ranges: bool) {
    dice.next_step();
    let mut guesses = Vec::new();
    for (function, body) in case.module.bodies() {
        for (inst, data) in body
            .all_insts()
            .map(|inst| (inst, &body[inst]))
            .filter(|(_, data)| !matches!(data.op, Op::Gep(_) | Op::Call))
        {
            let flags = dialect.flags(&data.op, data.ty)
                & Flags::POISON
                & Flags::from_bits_truncate(dice.bits() as u16);
            guesses
                .extend((!flags.is_empty() && dice.percent(75)).then_some((Site { function, inst }, flags)));
        }
    }
    for &(site, flags) in guesses.iter() {
        set_flags(&mut case.module, site, flags);
    }

    let ranged = if with_ranges { choose_ranged(&case.module, dice, dialect) } else { Vec::new() };
    let guessed = || guesses.iter().map(|&(site, _)| site);
    let inputs = case.arguments.iter().filter_map(|it| Input::from_constants(&case.module, it).ok());
    let mut untried = inputs.collect::<VecDeque<_>>();
    let mut sightings = Sightings::default();

    // A wrong flag stays on a path not taken. At first it also stays where its poison may never be observed.
    for is_hopeful in [true, false] {
        let doubted =
            guessed().filter(|&site| !(is_hopeful && may_hide_poison(&case.module, site))).collect();
        let focus = Focus { values: ranged.iter().copied().collect(), doubted };
        let options = Options::default().with_llvm_version(dialect.0);
        let program = Program::new(&case.module, options).focused_on(focus);
        // An input that has run cleanly is not tried again, since fewer flags make no more poison.
        while let Some(seen) = untried.front().and_then(|input| observe(&program, input)) {
            for (site, seen) in seen {
                sightings.entry(site).or_insert(Seen::NOTHING).add(seen);
            }
            untried.pop_front();
        }
        if untried.is_empty() {
            break;
        }
    }
    let is_wrong = |site: &Site| !untried.is_empty() || sightings.get(site).is_some_and(|seen| seen.vague);
    for site in guessed().filter(is_wrong) {
        set_flags(&mut case.module, site, Flags::NONE);
    }
    if untried.is_empty() {
        add_ranges(&mut case.module, &ranged, &sightings);
    }
}

/// Whether each user of the instruction can give a value though this one is poison.
fn may_hide_poison(module: &Module, site: Site) -> bool {
    let Some(body) = module[site.function].body() else { return false };
    body.users(site.inst).iter().all(|&user| {
        let op = &body[user].op;
        matches!(op, Op::Select | Op::Freeze | Op::Phi | Op::InsertValue(_))
            || matches!(op, Op::ExtractElement | Op::InsertElement | Op::ShuffleVector(_))
    })
}

/// Some of the loads and calls that can promise a range.
fn choose_ranged(module: &Module, dice: &mut Dice, dialect: Dialect) -> Vec<Site> {
    let sites = module.bodies().flat_map(|(function, body)| {
        body.all_insts().map(move |inst| (Site { function, inst }, &body[inst]))
    });
    let takes_range = |op: &Op| matches!(op, Op::Load(_)) || op.is_call_like() && dialect.since(19);
    // An unknown function picks its result from the range, so giving it one would change the run.
    let calls_unknown = |site: &Site| {
        let callee = module[site.function].body().and_then(|body| body.direct_callee(site.inst));
        callee.is_some_and(|id| {
            module[id].is_declaration() && !irhound_oracle::is_library_name(module[id].name())
        })
    };
    let chosen =
        sites.filter(|(site, data)| takes_range(&data.op) && dice.percent(35) && !calls_unknown(site));
    chosen.filter(|(_, data)| matches!(data.ty, Type::Int(..=128))).map(|(site, _)| site).collect()
}

/// Gives each instruction exactly the range of the values that it had.
fn add_ranges(module: &mut Module, sites: &[Site], values: &Sightings) {
    let chosen = sites.iter().filter_map(|&site| {
        let Seen { least, most, .. } = *values.get(&site).filter(|seen| !seen.vague)?;
        let width = module[site.function].body()?[site.inst].ty.int_width()?;
        Some((site, IntConst::new(width, least), IntConst::new(width, most.wrapping_add(1))))
            .filter(|(_, low, high)| low != high)
    });
    for (site, low, high) in chosen.collect::<Vec<_>>() {
        let node = module.add_metadata(MdNode::tuple(
            [&low, &high].map(|bound| Metadata::Constant(Constant::Int(bound.clone()))),
        ));
        let Some(body) = module[site.function].body_mut() else { continue };
        body.update(site.inst, |data| match data.op {
            Op::Load(_) => data.metadata.set("range", node),
            _ => data.site_mut().attrs.ret.insert(Attribute::Range(low, high)),
        });
    }
}
