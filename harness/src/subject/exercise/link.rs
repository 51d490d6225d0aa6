//! A program that is split into modules, optimized apart, linked and optimized again refines the original.

use irhound_ir::{Constant, Global, Linkage, MdNode, Metadata, Module, Type, Variable};

use super::{broken, split, verified};
use crate::model::verdict::Compiled;
use crate::subject::builtin::Workshop;

const TOOL: &str = "link";
const ROLL: &str = "irhound.parts";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let before = passes.replace("lto<", "lto-pre-link<");
    let mut parts = Vec::new();
    for (part, number) in split::split(&split::with_aliases(source)).into_iter().zip(0..) {
        parts.push(workshop.optimize(&with_roll_call(part, number), &before)?);
    }
    let count = parts.len() as u64;
    let mut linked = join(workshop, source, parts, passes)?;
    let list =
        linked.lookup(ROLL).and_then(|list| linked.remove(list).as_variable().map(|it| it.ty.member_count()));
    let metadata =
        linked.named_metadata.iter().find(|(name, _)| name == ROLL).map(|(_, all)| all.len() as u64);
    if [list, metadata] != [Some(count); 2] {
        return Err(broken(TOOL, "a part's entry in an appending array or in named metadata is lost"));
    }
    Ok(linked)
}

/// Adds an entry to an array and to named metadata, both of which must survive all passes and the linker.
fn with_roll_call(mut part: Module, number: u8) -> Module {
    part.add(Global::new(ROLL, Variable::new(Constant::bytes(&[number]))).with_linkage(Linkage::Appending));
    let node = part.add_metadata(MdNode::tuple([Metadata::Constant(Constant::int(Type::I8, number.into()))]));
    part.named_metadata.push((ROLL.into(), vec![Metadata::Node(node)]));
    part
}

/// Links the parts of `source`, hides what only they share, and runs `passes`.
pub(super) fn join(
    workshop: &mut Workshop,
    source: &Module,
    parts: Vec<Module>,
    passes: &str,
) -> Compiled<Module> {
    workshop.begin(TOOL);
    let linked = irhound_compiler::link::link(parts.into_iter().map(|part| ("a part", part)));
    let linked = verified(TOOL, linked.map_err(|error| broken(TOOL, error))?.module)?;
    for (_, global) in linked.globals().filter(|(_, global)| global.is_declaration()) {
        if source.lookup(global.name()).is_some_and(|id| split::must_be_defined(&source[id])) {
            return Err(broken(TOOL, format!("no part defines @{}", global.name())));
        }
    }
    let public = source.globals().filter(|(_, global)| !global.linkage.is_local());
    let builder = workshop.builder().public_api(public.map(|(_, global)| global.name().as_str()));
    let passes = ["internalize", passes].join(",");
    workshop.optimize_with(&builder, &linked, passes.trim_end_matches(','))
}
