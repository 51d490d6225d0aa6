//! Spreading a program over modules, in each of the ways in which a symbol can be shared.

use irhound_ir::{
    Alias, AliasKind, Body, ComdatKind, Constant, Global, GlobalId, GlobalKind, Linkage, Module, Type,
    Variable, Visibility,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lot;

/// What the modules other than its home have of a definition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sharing {
    Declaration,
    /// An equal definition, which the linker may prefer.
    Twin,
    TwinInComdat,
    /// An equal definition that is only there to be inlined.
    Copy,
    /// A wrong definition, which the right one overrides.
    Decoy(Linkage),
}

/// Generated names are few, so the type takes part.
fn key(global: &Global) -> String {
    match &global.kind {
        GlobalKind::Variable(variable) => format!("{} {}", global.name(), variable.ty),
        GlobalKind::Function(function) => format!("{} {}", global.name(), function.signature),
        GlobalKind::Alias(_) => global.name().to_string(),
    }
}

pub(super) fn home(global: &Global, parts: usize) -> usize {
    lot(key(global), parts)
}

/// Whether no other module could supply it.
pub(super) fn must_be_defined(global: &Global) -> bool {
    !global.is_declaration() && global.linkage != Linkage::AvailableExternally
}

fn sharing(global: &Global) -> Sharing {
    use Sharing::*;
    let is_writable = global.as_variable().is_some_and(|variable| !variable.constant);
    let special = if is_writable { Decoy(Linkage::Common) } else { Copy };
    let choices = [
        Declaration,
        Declaration,
        Twin,
        TwinInComdat,
        special,
        Decoy(Linkage::Weak),
        Decoy(Linkage::LinkOnce),
    ];
    choices[lot((key(global), "sharing"), choices.len())]
}

/// The definitions that are tied to others, or already have a linkage of their own, and so stay as they are.
fn fixed(source: &Module) -> FxHashSet<GlobalId> {
    let mut fixed = FxHashSet::default();
    for (id, global) in source.globals() {
        let mut is_tied = matches!(global.kind, GlobalKind::Alias(_));
        global.for_each_constant(&mut |it| {
            is_tied |= it.contains(&|it| matches!(it, Constant::BlockAddress(..)))
        });
        if is_tied {
            global.for_each_reference(&mut |other| _ = fixed.insert(other));
        }
        fixed.extend((is_tied || global.comdat.is_some() || !global.linkage.is_exact()).then_some(id));
    }
    fixed
}

/// The same program, in which some local definitions are reached through an alias.
pub(super) fn with_aliases(source: &Module) -> Module {
    let mut module = source.clone();
    let is_chosen = |global: &Global| global.linkage.is_local() && lot((key(global), "alias"), 4) == 0;
    for (id, global) in source.globals().filter(|(_, global)| is_chosen(global)) {
        let Some(variable) = global.as_variable() else { continue };
        let alias = Alias::new(AliasKind::Alias, variable.ty, source.address_of(id));
        let mut symbol =
            Global::new("alias", Variable::declared(variable.ty)).with_linkage(Linkage::Internal);
        symbol.address_space = global.address_space;
        symbol.thread_local = global.thread_local;
        let symbol = module.add(symbol);
        module.replace_global(id, &module.address_of(symbol));
        module[symbol].kind = GlobalKind::Alias(alias);
    }
    module
}

pub(super) fn split(source: &Module) -> Vec<Module> {
    let mut whole = source.clone();
    let fixed = fixed(source);
    let defined: Vec<_> = source.globals().filter(|(_, global)| !global.is_declaration()).collect();
    let parts = 2 + defined.last().map_or(0, |(_, global)| home(global, 5) % 2);
    let plans: FxHashMap<_, _> = (defined.iter())
        .map(|&(id, global)| {
            if fixed.contains(&id) {
                (id, (0, Sharing::Declaration))
            } else {
                (id, (home(global, parts), sharing(global)))
            }
        })
        .collect();

    let mut shared = FxHashSet::default();
    for &(id, global) in &defined {
        let (home, sharing) = plans[&id];
        let is_everywhere = !matches!(sharing, Sharing::Declaration | Sharing::Decoy(_));
        shared.extend(is_everywhere.then_some(id));
        global.for_each_reference(&mut |used| {
            let is_apart = plans.get(&used).is_some_and(|plan| is_everywhere || plan.0 != home);
            shared.extend(is_apart.then_some(used));
        });
    }
    for &(id, global) in defined.iter().filter(|(id, _)| shared.contains(id)) {
        match global.linkage {
            Linkage::Private | Linkage::Internal => {
                (whole[id].linkage, whole[id].visibility) = (Linkage::External, Visibility::Hidden)
            }
            Linkage::LinkOnce => whole[id].linkage = Linkage::Weak,
            Linkage::LinkOnceOdr => whole[id].linkage = Linkage::WeakOdr,
            _ => {}
        }
        if global.name().is_empty() {
            whole.rename(id, "unnamed");
        }
    }

    let part = |part| {
        let mut module = whole.clone();
        let mut declared = Vec::new();
        for &(id, _) in &defined {
            let ((home, sharing), global) = (plans[&id], &mut module[id]);
            match sharing {
                _ if global.linkage.is_local() && home == part => {}
                // Unused here, but its name is in the way of the linker.
                Sharing::Decoy(_) if global.linkage.is_local() => falsify(global),
                Sharing::Twin | Sharing::TwinInComdat => {
                    // A comdat wins as a whole, so each must be one that is never dropped.
                    let may_be_dropped = home != part && sharing == Sharing::Twin;
                    global.linkage = if may_be_dropped { Linkage::LinkOnceOdr } else { Linkage::WeakOdr };
                    global.comdat = (sharing == Sharing::TwinInComdat).then(|| global.name().clone());
                    let comdat = global.comdat.clone();
                    module.comdats.extend(comdat.map(|name| (name, ComdatKind::Any)));
                }
                _ if home == part => {}
                Sharing::Declaration => declared.push(id),
                Sharing::Copy => global.linkage = Linkage::AvailableExternally,
                Sharing::Decoy(linkage) => {
                    global.linkage = linkage;
                    falsify(global);
                }
            }
        }
        let unneeded =
            |&id: &GlobalId| whole[id].linkage.is_local() || whole[id].linkage == Linkage::Appending;
        module.make_declarations(&declared);
        for id in declared.into_iter().filter(unneeded) {
            module.remove(id);
        }
        if part > 0 {
            module.asm.clear();
        }
        module
    };
    (0..parts).map(part).collect()
}

/// Makes a variable hold zero, or a function return it.
fn falsify(global: &mut Global) {
    global.metadata = Default::default();
    match &mut global.kind {
        GlobalKind::Variable(variable) => variable.init = Some(Constant::zero(variable.ty)),
        GlobalKind::Function(function) => {
            let mut body = Body::new(&function.signature.params);
            let ret = function.signature.ret;
            let entry = body.add_block("");
            let zero = (ret != Type::Void).then(|| body.constant(Constant::zero(ret)));
            body.at_end(entry).ret(zero);
            function.body = Some(Box::new(body));
            function.personality = None;
        }
        GlobalKind::Alias(_) => {}
    }
}
