//! Adds flags and ranges that only just hold, learnt from runs of a program on its inputs.

use irhound_ir::{Attribute, Constant, Flags, IntConst, MdNode, Metadata, Module, Op, Type};
use irhound_oracle::{Input, LaneValue, Options, Program, Site};
use rustc_hash::FxHashMap;

use crate::dialect::Dialect;
use crate::{Case, Dice, ENTRY};

/// Each trial finds the wrong flags that the run reaches before it stops.
const TRIALS: usize = 6;

/// What a run has shown of one instruction.
#[derive(Clone, Copy)]
struct Seen {
    least: u128,
    most: u128,
    /// Whether some lane was poison or unspecified.
    vague: bool,
}

/// What each instruction computed, and whether every input ran cleanly.
fn observe(case: &Case, dialect: Dialect) -> (FxHashMap<Site, Seen>, bool) {
    let program = Program::new(&case.module, Options::default().with_llvm_version(dialect.0));
    let mut seen = FxHashMap::<Site, Seen>::default();
    let mut record = |site, lanes: &[LaneValue]| {
        let entry = seen.entry(site).or_insert(Seen { least: u128::MAX, most: 0, vague: false });
        for lane in lanes {
            match *lane {
                LaneValue::Bits(bits) => {
                    (entry.least, entry.most) = (entry.least.min(bits), entry.most.max(bits))
                }
                _ => entry.vague = true,
            }
        }
    };
    let mut clean = true;
    for input in
        case.arguments.iter().filter_map(|arguments| Input::from_constants(&case.module, arguments).ok())
    {
        clean &= program.observe(ENTRY, &input, &mut record).is_ok_and(|run| !run.shows_poison());
    }
    (seen, clean)
}

fn set_flags(module: &mut Module, site: Site, flags: Flags) {
    module[site.function].body_mut().into_iter().for_each(|body| body.set_flags(site.inst, flags));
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
    guesses.iter().for_each(|&(site, flags)| set_flags(&mut case.module, site, flags));

    // A wrong flag stays if its poison is never observed, and so does any flag on a path not taken.
    for _ in 0..TRIALS {
        let (seen, clean) = observe(case, dialect);
        if clean {
            if with_ranges {
                add_ranges(&mut case.module, &seen, dice, dialect);
            }
            return;
        }
        let wrong = guesses.extract_if(.., |(site, _)| seen.get(site).is_some_and(|seen| seen.vague));
        if wrong.map(|(site, _)| set_flags(&mut case.module, site, Flags::NONE)).count() == 0 {
            break;
        }
    }
    guesses.iter().for_each(|&(site, _)| set_flags(&mut case.module, site, Flags::NONE));
}

/// Gives some loads and calls exactly the range of the values that they had.
fn add_ranges(module: &mut Module, seen: &FxHashMap<Site, Seen>, dice: &mut Dice, dialect: Dialect) {
    let sites = module.bodies().flat_map(|(function, body)| {
        body.all_insts().map(move |inst| (Site { function, inst }, &body[inst]))
    });
    let takes_range = |op: &Op| matches!(op, Op::Load(_)) || op.is_call_like() && dialect.since(19);
    let chosen =
        sites.filter(|(_, data)| takes_range(&data.op) && dice.percent(35)).filter_map(|(site, data)| {
            let (Type::Int(width @ ..=128), Seen { least, most, vague: false }) =
                (data.ty, *seen.get(&site)?)
            else {
                return None;
            };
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
