//! Choosing between two comdats of one name. The members of one stay or go together.

use irhound_ir::{ComdatKind, Constant, GlobalId, Module, Name};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Losers, Resolved, Side, symbols};

/// Removes the comdats that give way, and gives their members.
pub(super) fn select(earlier: &mut Module, input: &mut Module) -> Resolved<Losers> {
    let known: FxHashMap<_, _> =
        earlier.comdats.iter().cloned().zip(0..).map(|((name, _), at)| (name, at)).collect();
    let (mut lost_earlier, mut lost_input) = (FxHashSet::default(), FxHashSet::default());
    for (index, (name, kind)) in input.comdats.clone().into_iter().enumerate() {
        let Some(&at): Option<&usize> = known.get(&name) else { continue };
        let in_conflict = |problem| format!("the comdat ${name} {problem}");
        let kind = common_kind(earlier.comdats[at].1, kind).map_err(in_conflict)?;
        (earlier.comdats[at].1, input.comdats[index].1) = (kind, kind);
        match winner(kind, &name, earlier, input).map_err(in_conflict)? {
            Some(Side::Earlier) => lost_input.insert(name),
            Some(Side::Input) => lost_earlier.insert(name),
            None => continue,
        };
    }
    Ok(Losers { earlier: dissolve(earlier, &lost_earlier), input: dissolve(input, &lost_input) })
}

fn common_kind(earlier: ComdatKind, input: ComdatKind) -> Resolved<ComdatKind> {
    use ComdatKind::*;
    match (earlier, input) {
        (Any, Largest) | (Largest, Any) => Ok(Largest),
        _ if earlier == input => Ok(input),
        _ => Err(format!("is `{input}` here, and `{earlier}` in an earlier module")),
    }
}

/// `None` if both stay.
fn winner(kind: ComdatKind, name: &str, earlier: &Module, input: &Module) -> Resolved<Option<Side>> {
    let key = |module: &Module| {
        let global = module.lookup(name).map(|id| &module[id]);
        let facts = global.and_then(|global| {
            let contents = global.constants().next().map(|it: &Constant| module.display_constant(it));
            Some((symbols::size(global, &earlier.layout)?, contents))
        });
        facts.ok_or_else(|| format!("is `{kind}`, and so needs a variable of its name"))
    };
    Ok(Some(match kind {
        ComdatKind::NoDeduplicate => return Ok(None),
        ComdatKind::Largest if key(input)?.0 > key(earlier)?.0 => Side::Input,
        ComdatKind::SameSize if key(input)?.0 != key(earlier)?.0 => {
            return Err("has another size in an earlier module".to_owned());
        }
        ComdatKind::ExactMatch if key(input)? != key(earlier)? => {
            return Err("has other contents in an earlier module".to_owned());
        }
        _ => Side::Earlier,
    }))
}

/// A local member has no rival, and stays for any code outside the comdat that uses it.
fn dissolve(module: &mut Module, lost: &FxHashSet<Name>) -> FxHashSet<GlobalId> {
    module.comdats.retain(|(name, _)| !lost.contains(name));
    let members = module.globals_mut().filter_map(|(id, global)| {
        global.comdat.take_if(|name| lost.contains(name))?;
        (!global.linkage.is_local()).then_some(id)
    });
    members.collect()
}
