//! The order of use lists survives text and bitcode, and no pass needs a particular one to be right.

use irhound_ir::{BitcodeOptions, Body, Module, Reader, Value};
use rustc_hash::FxHashMap;

use super::{broken, lot};
use crate::model::verdict::Compiled;
use crate::subject::builtin::Workshop;

const TOOL: &str = "use-list-order";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    workshop.begin(TOOL);
    let mut shuffled = source.clone();
    let mut draws = 0_u64;
    shuffled.shuffle_use_lists(|| {
        draws += 1;
        // A hash of consecutive numbers rises in even steps, so it is hashed again.
        let first = lot(draws, usize::MAX);
        lot(first ^ first >> 23, usize::MAX) as u64
    });
    check_round_trips(&shuffled)?;
    let optimized = workshop.optimize(&shuffled, passes)?;
    workshop.begin(TOOL);
    check_round_trips(&optimized)?;
    Ok(optimized)
}

fn check_round_trips(module: &Module) -> Compiled<()> {
    let read =
        |bytes: &[u8]| Reader::new().with_use_list_order().read(bytes).map_err(|error| broken(TOOL, error));
    let text = module.display_with_use_list_order();
    let from_text = read(text.as_bytes())?;
    let changed = |format: &str| {
        Err(broken(TOOL, format!("the order of a use list changes on its way through {format}")))
    };
    if local_lists(&from_text) != local_lists(module) || directives(&from_text) != directives(module) {
        return changed("text");
    }
    let mut options = BitcodeOptions::default();
    options.use_list_order = true;
    // What bitcode can't hold is the business of another exercise.
    let Ok(bitcode) = from_text.to_bitcode_with(options) else { return Ok(()) };
    let from_bitcode = read(&bitcode)?;
    if local_lists(&from_bitcode) != local_lists(module)
        || directives(&from_bitcode) != directives(&from_text)
    {
        return changed("bitcode");
    }
    Ok(())
}

fn directives(module: &Module) -> Vec<String> {
    let text = module.display_with_use_list_order();
    text.lines().filter(|line| line.trim_start().starts_with("uselistorder")).map(str::to_owned).collect()
}

/// The lists as passes see them, with each user as its position in the function.
fn local_lists(module: &Module) -> Vec<Vec<usize>> {
    module.bodies().flat_map(|(_, body)| lists_of(body)).collect()
}

fn lists_of(body: &Body) -> Vec<Vec<usize>> {
    let positions: FxHashMap<_, _> = body.all_insts().zip(0..).collect();
    let values = body.args().chain(body.all_insts().map(Value::Inst));
    let mut lists: Vec<Vec<_>> =
        values.map(|value| body.users(value).iter().map(|user| positions[user]).collect()).collect();
    // A file can't state the order of a block whose address a later function takes.
    for block in body.blocks().filter(|&block| !body.is_address_taken(block)) {
        lists.push(
            body.predecessors(block).filter_map(|from| Some(positions[&body.terminator(from)?])).collect(),
        );
    }
    lists
}
