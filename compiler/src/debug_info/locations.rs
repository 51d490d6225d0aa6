//! The source locations of code that is new, merged or moved.
//!
//! A location must not make a line seem to run when it doesn't. So an instruction that stays on its path keeps
//! its location, one that stands for several gets what they have in common, and one that is hoisted loses it.

use cranelift_entity::EntityRef;
use irhound_ir::{Body, Inst, MdId, Metadata, Module, Position};

use super::{Fields, chain, literal, node, subprogram};

pub fn new(module: &mut Module, (line, column): (u64, u64), scope: MdId, inlined_at: Option<MdId>) -> MdId {
    let fields = [("line", literal(line)), ("column", literal(column)), ("scope", Metadata::Node(scope))];
    let call = inlined_at.map(|call| ("inlinedAt", Metadata::Node(call)));
    module.add_metadata(node("DILocation", fields.into_iter().chain(call)))
}

/// The location of one instruction that does the work of all these.
pub fn merged(module: &mut Module, body: &Body, insts: &[Inst]) -> Option<MdId> {
    let (first, rest) = insts.split_first()?;
    rest.iter().try_fold(body[*first].location?, |so_far, &inst| merge(module, so_far, body[inst].location?))
}

/// The innermost scope around both, with their line and column as far as those agree.
fn merge(module: &mut Module, first: MdId, second: MdId) -> Option<MdId> {
    if first == second {
        return Some(first);
    }
    let instance = |location: MdId| (subprogram(module, location), module[location].link("inlinedAt"));
    let (a, b) = chain(module, first, "inlinedAt")
        .find_map(|a| Some((a, chain(module, second, "inlinedAt").find(|&b| instance(a) == instance(b))?)))?;
    let scopes = |location: MdId| chain(module, location, "scope").skip(1);
    let scope = scopes(a).find(|&scope| scopes(b).any(|other| other == scope))?;
    let shared = |label| Some(module[a].number(label)).filter(|&it| it == module[b].number(label));
    let same_file = [a, b].iter().all(|&it| super::file(module, it) == super::file(module, scope));
    let line = shared("line").filter(|_| same_file);
    let position = (line.unwrap_or(0), line.and(shared("column")).unwrap_or(0));
    Some(new(module, position, scope, module[a].link("inlinedAt")))
}

/// Moves an instruction to where it also runs on other paths. It is no call, which would need a scope.
pub fn hoist(body: &mut Body, inst: Inst, before: Inst) {
    body.move_inst(inst, Position::Before(before));
    body.set_location(inst, None);
}

/// Runs `build`, and gives each instruction that it leaves without a location that of `model`.
pub fn building_for<T>(body: &mut Body, model: Inst, build: impl FnOnce(&mut Body) -> T) -> T {
    let first = body.inst_capacity();
    let location = body[model].location;
    let result = build(body);
    for inst in (first..body.inst_capacity()).map(Inst::new) {
        body.set_location(inst, body[inst].location.or(location));
    }
    result
}
