//! What becomes of the definitions that give way to another module's.

use irhound_ir::{ComdatKind, Constant, GlobalId, GlobalKind, Module};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{lists, symbols};

/// Makes declarations of them.
pub(super) fn discard(module: &mut Module, losers: &FxHashSet<GlobalId>) {
    let is_lost = |module: &Module, id| losers.contains(&id) && !module[id].is_declaration();
    // An alias names this very definition, and not whichever one the symbol comes to mean.
    let mut aliases: Vec<_> = module.globals().map(|(id, _)| id).filter(|id| !losers.contains(id)).collect();
    let mut copies = FxHashMap::default();
    while let Some(id) = aliases.pop() {
        let GlobalKind::Alias(alias) = &module[id].kind else { continue };
        let mut alias = alias.clone();
        let own_target = alias.target.rewrite(&mut |part| {
            let loser = part.as_global().filter(|&loser| is_lost(module, loser))?;
            let copy = *copies.entry(loser).or_insert_with(|| {
                let mut copy = module[loser].clone();
                copy.comdat = None;
                symbols::make_local(&mut copy);
                let copy = module.add(copy);
                aliases.push(copy);
                copy
            });
            Some(module.address_of(copy))
        });
        alias.target = own_target.unwrap_or(alias.target);
        module[id].kind = GlobalKind::Alias(alias);
    }
    // A constructor runs only if the global that it is keyed to stays.
    for name in ["llvm.global_ctors", "llvm.global_dtors"] {
        let Some(id) = module.lookup(name) else { continue };
        let stays = |entry: &Constant| {
            entry.member(2).and_then(|key| key.as_global()).is_none_or(|key| !is_lost(module, key))
        };
        if !module[id].is_declaration() {
            let kept = lists::members(&module[id]).filter(stays).collect();
            lists::set_members(&mut module[id], kept);
        }
    }
    let lost: Vec<_> = module.globals().map(|(id, _)| id).filter(|&id| is_lost(module, id)).collect();
    // A `nodeduplicate` comdat keeps the contents of its members, even of one that loses its name.
    for &id in &lost {
        let kept = module[id].comdat.clone().map(|name| (name, ComdatKind::NoDeduplicate));
        if module[id].as_variable().is_some() && kept.is_some_and(|comdat| module.comdats.contains(&comdat)) {
            let mut copy = module[id].clone();
            symbols::make_local(&mut copy);
            module.add(copy);
        }
    }
    module.make_declarations(&lost);
}
