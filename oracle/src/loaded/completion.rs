//! Gives a target back the `available_externally` definitions that it has dropped, as linking would.

use std::borrow::Cow;

use irhound_ir::{Global, GlobalId, Linkage, MetadataIndex, Module, Type, Variable};
use rustc_hash::FxHashMap;

/// The target, with the source's body for each function that is `available_externally` there and only declared here.
pub fn with_dropped_definitions<'m>(target: &'m Module, source: &Module) -> Cow<'m, Module> {
    let namesake = |id: GlobalId| target.lookup(source[id].name()).filter(|_| !source[id].name().is_empty());
    let is_dropped = |id: GlobalId| {
        source[id].linkage == Linkage::AvailableExternally
            && namesake(id).is_some_and(|own| target[own].is_declaration())
    };
    let mut pending: Vec<GlobalId> =
        source.globals().map(|(id, _)| id).filter(|&id| is_dropped(id)).collect();
    if pending.is_empty() {
        return Cow::Borrowed(target);
    }
    let mut whole = target.clone();
    let mut images = FxHashMap::default();
    let mut copied = Vec::new();
    while let Some(id) = pending.pop() {
        if images.contains_key(&id) {
            continue;
        }
        // A local function or constant may have been changed to suit the uses that the target has left.
        let has_state = source[id].as_variable().is_some_and(|variable| !variable.constant);
        let own = namesake(id).filter(|_| !source[id].linkage.is_local() || has_state);
        let placeholder = || Global::new(source[id].name().clone(), Variable::declared(Type::I8));
        images.insert(id, own.unwrap_or_else(|| whole.add(placeholder())));
        if own.is_none() || is_dropped(id) {
            copied.push(id);
            source[id].for_each_reference(&mut |other| pending.push(other));
        }
    }
    whole.import_onto(source, images, &copied, &mut MetadataIndex::default());
    Cow::Owned(whole)
}
