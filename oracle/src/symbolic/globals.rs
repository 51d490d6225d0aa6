//! Gives the globals that two entries lead to their objects. Namesakes share one.

use irhound_ir::{Constant, Global, GlobalId, GlobalKind, Linkage, Module};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lane::{Modelled, unmodelled};
use super::world::{CONSTANTS, GLOBALS, World};
use crate::loaded::promised_alignment;

/// The object of each global of one module that its entry leads to.
pub(super) type Placement = FxHashMap<GlobalId, Modelled<u64>>;

/// The contents that a variable has in every run.
pub(super) fn fixed_contents(global: &Global) -> Option<&Constant> {
    let variable = global.as_variable()?;
    let is_fixed = variable.constant && !variable.externally_initialized && !global.linkage.is_interposable();
    variable.init.as_ref().filter(|_| is_fixed)
}

fn place(world: &mut World, module: &Module, global: &Global) -> Modelled<u64> {
    if global.thread_local.is_some() || global.linkage == Linkage::ExternWeak || global.address_space != 0 {
        return unmodelled("a thread-local or `extern_weak` global");
    }
    if global.body().is_some() && global.linkage.is_local() {
        // Whoever gets the address can call it, and nothing compares what it then does.
        world.approximate("the address of a local function");
    }
    let unknown_size = world.input(world.pointer_width);
    let (size, is_writable) = match &global.kind {
        GlobalKind::Alias(_) => return unmodelled("an alias"),
        GlobalKind::Function(_) => (unknown_size, world.terms.truth(false)),
        GlobalKind::Variable(variable) => {
            let size = world.size(module.layout.alloc_size(variable.ty))?;
            let is_writable = world.terms.truth(!variable.constant);
            if global.is_declaration() || global.linkage.is_interposable() {
                // The definition that is linked in may be larger.
                world.facts.push(size.is_at_most(unknown_size));
                (unknown_size, is_writable)
            } else {
                (size, is_writable)
            }
        }
    };
    let numbers = if fixed_contents(global).is_some() { CONSTANTS } else { GLOBALS };
    let name = Some(global.name().clone()).filter(|name| !name.is_empty() && !global.linkage.is_local());
    // The address of a function may have low bits set, whatever its alignment.
    let align = if global.as_function().is_some() { 1 } else { promised_alignment(module, global) };
    world.allocate(numbers, size, align, is_writable, name)
}

/// Whether one object can stand for both.
fn are_alike((source, own): (&Module, &Global), (target, other): (&Module, &Global)) -> bool {
    let outline = |module: &Module, global: &Global| {
        let variable = global.as_variable().map(|variable| {
            let init = variable.init.as_ref().map(|init| module.display_constant(init));
            (module.layout.alloc_size(variable.ty), variable.constant, variable.externally_initialized, init)
        });
        (variable, global.as_function().is_some(), global.linkage, global.thread_local, global.address_space)
    };
    outline(source, own) == outline(target, other)
}

/// What a local variable holds between calls is compared, which takes one in both modules.
fn is_local_state(global: &Global) -> bool {
    global.linkage.is_local() && global.as_variable().is_some() && fixed_contents(global).is_none()
}

pub(super) fn place_globals(world: &mut World, sides: [(&Module, GlobalId); 2]) -> [Placement; 2] {
    let [(source, _), (target, _)] = sides;
    // Any pairing will do that is one to one, since the two are compared.
    let namesake = |id: GlobalId, from: &Module, to: &Module| match from[id].name().as_str() {
        "" => to.get(id).filter(|other| other.name().is_empty()).map(|_| id),
        name => to.lookup(name),
    };
    let [in_source, in_target] = sides.map(|(module, entry)| objects_reached(module, entry));

    let mut placements = [Placement::default(), Placement::default()];
    let pairs = in_source.iter().map(|&id| (Some(id), namesake(id, source, target)));
    let further = in_target.iter().map(|&id| (namesake(id, target, source), Some(id)));
    for (own, other) in pairs.chain(further) {
        let is_placed =
            |side: usize, id: Option<GlobalId>| id.is_some_and(|id| placements[side].contains_key(&id));
        if is_placed(0, own) || is_placed(1, other) {
            continue;
        }
        if let Some((own, other)) = own.zip(other) {
            if !are_alike((source, &source[own]), (target, &target[other])) {
                world.approximate(format_args!("a change to {}", source.display_name(own)));
            }
            let placed = place(world, source, &source[own]);
            // A target may align its own definition more strictly.
            let is_own_variable = target[other].as_variable().is_some_and(|it| it.init.is_some());
            if let Ok(number) = placed
                && is_own_variable
                && target[other].linkage.is_exact()
            {
                world.align(number, promised_alignment(target, &target[other]));
            }
            placements[0].insert(own, placed.clone());
            placements[1].insert(other, placed);
            continue;
        }
        for (side, module, id) in [(0, source, own), (1, target, other)] {
            let Some(id) = id else { continue };
            let is_new_symbol = side == 1 && module[id].is_declaration();
            if is_local_state(&module[id]) || is_new_symbol {
                world.approximate(format_args!("{} in only one module", module.display_name(id)));
            }
            placements[side].insert(id, place(world, module, &module[id]));
        }
    }
    placements
}

/// The globals that `entry` leads to, but for the functions that are only called.
fn objects_reached(module: &Module, entry: GlobalId) -> Vec<GlobalId> {
    let mut reached = module.reachable_from([entry]);
    let mut mentioned = FxHashSet::default();
    let mut note = |constant: &Constant| constant.for_each_global(&mut |id| _ = mentioned.insert(id));
    for global in reached.iter().map(|&id| &module[id]) {
        global.constants().for_each(&mut note);
        let Some(body) = global.body() else { continue };
        for inst in body.all_insts() {
            let values = body[inst].operands.iter().skip(usize::from(body.direct_callee(inst).is_some()));
            for constant in values.filter_map(|&value| body.as_constant(value)) {
                note(constant);
            }
        }
    }
    reached.retain(|id| mentioned.contains(id));
    reached
}
