//! The `appending` arrays, such as `llvm.used` and `llvm.global_ctors`.

use irhound_ir::{Constant, Global, GlobalId, Linkage, Module, Type, Variable};
use rustc_hash::FxHashSet;

/// The globals that the lists of these names mention.
pub(crate) fn listed_in(module: &Module, names: &[&str]) -> FxHashSet<GlobalId> {
    let mut listed = FxHashSet::default();
    for list in names.iter().filter_map(|name| module.lookup(name)) {
        module[list].for_each_reference(&mut |id| _ = listed.insert(id));
    }
    listed
}

/// Extends a list, which is made if it has to be.
pub(crate) fn append_to(module: &mut Module, name: &str, added: Vec<Constant>) {
    let Some(element) = added.first().map(Constant::ty) else { return };
    let empty = Variable::declared(Type::array(element, 0));
    let id = module.lookup(name).unwrap_or_else(|| module.add(Global::new(name, empty.clone())));
    let all = members(&module[id]).filter(|member| member.ty() == element).chain(added).collect();
    let list = &mut module[id];
    (list.kind, list.linkage) = (empty.into(), Linkage::Appending);
    list.section = element.is_ptr().then(|| "llvm.metadata".into());
    set_members(list, all);
}

pub(super) fn members(list: &Global) -> impl Iterator<Item = Constant> {
    list.as_variable().and_then(|list| list.init.as_ref()).into_iter().flat_map(Constant::members)
}

pub(super) fn set_members(list: &mut Global, members: Vec<Constant>) {
    if let Some(list) = list.as_variable_mut()
        && let Type::Array(array) = list.ty
    {
        list.ty = Type::array(array.element, members.len() as u64);
        list.init = Some(Constant::aggregate(list.ty, members));
    }
}
