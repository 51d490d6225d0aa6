//! Printers for what is known about values.

use std::fmt::{Result, Write};

use irhound_ir::Value;

use super::{Names, signed, unsigned};
use crate::analysis::alias::Aliases;
use crate::analysis::evolution::Evolution;
use crate::analysis::{Code, DomTree, LoopInfo};
use crate::apint::{ApInt, Signedness};
use crate::pipeline::FunctionContext;

/// Longer loops are never unrolled fully, and would take long to simulate.
const MAX_TRIPS: u64 = 10_000;

fn integers(code: Code<'_>) -> impl Iterator<Item = Value> {
    code.body.args().chain(code.body.all_insts().map(Value::Inst)).filter(move |&it| code.width_of(it) > 0)
}

pub(super) fn aliases(cx: &mut FunctionContext, out: &mut String) -> Result {
    let code = cx.code();
    let names = Names::of(cx.code());
    let aliases = Aliases::default();
    writeln!(out, "aliases of @{}:", cx.module[cx.id].name())?;
    let mut places = Vec::new();
    for inst in code.body.all_insts() {
        let place = code.body[inst].address().zip(code.accessed_place(inst));
        places.extend(place.filter(|it| !places.contains(it)));
    }
    for (index, (first, a)) in places.iter().enumerate() {
        for (second, b) in &places[index + 1..] {
            let answer = match aliases.may_overlap(code, a, b) {
                false => "no alias",
                true if a.pointer.distance_to(&b.pointer) == Some(0) && a.size == b.size => "must alias",
                true => "may alias",
            };
            writeln!(out, "  {answer}: {}, {}", names.value(*first), names.value(*second))?;
        }
    }
    Ok(())
}

pub(super) fn known_bits(cx: &mut FunctionContext, out: &mut String) -> Result {
    let code = cx.code();
    let names = Names::of(cx.code());
    writeln!(out, "known bits of @{}:", cx.module[cx.id].name())?;
    for (value, bits) in integers(code).filter_map(|it| Some((it, code.known_bits(it)?))) {
        let digit = |bit| {
            if bits.ones >> bit & 1 == 1 {
                '1'
            } else if bits.zeros >> bit & 1 == 1 {
                '0'
            } else {
                '?'
            }
        };
        writeln!(out, "  {}: {}", names.value(value), (0..bits.width).rev().map(digit).collect::<String>())?;
    }
    Ok(())
}

pub(super) fn ranges(cx: &mut FunctionContext, out: &mut String) -> Result {
    let code = cx.code();
    let names = Names::of(cx.code());
    writeln!(out, "ranges of @{}:", cx.module[cx.id].name())?;
    integers(code).try_for_each(|value| {
        let span = |sign, spell: fn(&ApInt) -> String| {
            let range = code.range(value, sign);
            range
                .bounds(sign)
                .map_or("any".to_owned(), |(low, high)| format!("{} to {}", spell(low), spell(high)))
        };
        let (signed, unsigned) = (span(Signedness::Signed, signed), span(Signedness::Unsigned, unsigned));
        writeln!(out, "  {}: signed {signed}, unsigned {unsigned}", names.value(value))
    })
}

/// Prints a heading, then the header of each loop and what `describe` says about it.
fn each_loop(
    cx: &mut FunctionContext,
    out: &mut String,
    title: &str,
    describe: impl Fn(Evolution, &Names, &mut String) -> Result,
) -> Result {
    let (loops, dominators) = (cx.analysis::<LoopInfo>(), cx.analysis::<DomTree>());
    let names = Names::of(cx.code());
    writeln!(out, "{title} of @{}:", cx.module[cx.id].name())?;
    for id in loops.nested_order().iter().filter_map(|&block| loops.with_header(block)) {
        write!(out, "  loop {}: ", names.block(loops[id].header()))?;
        match Evolution::new(cx.code(), &loops, &dominators, id) {
            Some(evolution) => describe(evolution, &names, out)?,
            None => writeln!(out, "not in the form that loop-simplify gives")?,
        }
    }
    Ok(())
}

pub(super) fn evolution(cx: &mut FunctionContext, out: &mut String) -> Result {
    each_loop(cx, out, "scalar evolution", |evolution, names, out| {
        match (evolution.last_iteration(), evolution.exit_tests().find(|it| evolution.is_countable(it))) {
            (Some((_, last)), _) => writeln!(out, "at most {} trips", u128::from(last) + 1)?,
            (_, Some(test)) => {
                let (counter, bound) = (names.value(test.counter.phi.into()), names.value(test.bound));
                writeln!(
                    out,
                    "counted, while {counter} + {} {} {bound}",
                    signed(&test.counter.offset),
                    test.stays
                )?;
            }
            _ => writeln!(out, "unknown trips")?,
        }
        for inst in evolution.loops.blocks(evolution.id).iter().flat_map(|&it| evolution.code.body.insts(it))
        {
            if let Some(it) = evolution.recurrence(inst.into()) {
                let start = names.value(it.start);
                let offset = signed(&it.offset);
                let step = signed(&it.step);
                writeln!(out, "    {} = {{{start} + {offset},+,{step}}}", names.value(inst.into()))?;
            } else if let Some(stride) = evolution.stride(inst.into()) {
                writeln!(out, "    {} moves by {stride}", names.value(inst.into()))?;
            }
        }
        Ok(())
    })
}

pub(super) fn unrolling(cx: &mut FunctionContext, out: &mut String) -> Result {
    each_loop(cx, out, "full unrolling", |evolution, _, out| {
        let trips =
            evolution.last_iteration().map(|(_, last)| last).filter(|&it| it < MAX_TRIPS).map(|it| it + 1);
        match trips.and_then(|trips| Some((trips, evolution.estimate_unrolling(trips, u64::MAX)?))) {
            Some((trips, it)) => {
                writeln!(out, "{trips} trips, {} instructions fold, {} remain", it.folded, it.remaining)
            }
            None => writeln!(out, "no small constant trip count"),
        }
    })
}
