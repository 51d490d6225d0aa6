//! Passes that forget that there are other modules, and so are right on any whole program.

use irhound::compiler::analysis::Preserved;
use irhound::compiler::pipeline::Pass;
use irhound::ir::{Global, Linkage, Visibility};

/// Changes a global if it matches. The flag says whether the module uses it.
type Mistake = fn(&mut Global, bool) -> bool;

pub const MISTAKES: [(&str, Mistake); 4] = [
    ("trusted-weak", trusted_weak),
    ("hidden-unwritten", hidden_unwritten),
    ("promoted-still-local", promoted_still_local),
    ("adopted-import", adopted_import),
];

/// Takes a definition that the linker may replace for the final one.
fn trusted_weak(global: &mut Global, _: bool) -> bool {
    let matches = global.linkage.is_interposable() && !global.is_declaration();
    if matches {
        global.linkage = Linkage::Internal;
        global.visibility = Visibility::Default;
    }
    matches
}

/// Takes a hidden variable for a local one, which is constant if nothing here writes it.
fn hidden_unwritten(global: &mut Global, is_used: bool) -> bool {
    let matches = global.visibility == Visibility::Hidden && !global.is_declaration() && !is_used;
    global.as_variable_mut().filter(|_| matches).is_some_and(|it| !std::mem::replace(&mut it.constant, true))
}

/// Takes a symbol that ThinLTO has promoted for the local one that it was.
fn promoted_still_local(global: &mut Global, _: bool) -> bool {
    let is_own = global.linkage == Linkage::External && !global.is_declaration();
    let matches = is_own && global.name().contains(".llvm.");
    if matches {
        global.linkage = Linkage::Internal;
        global.visibility = Visibility::Default;
    }
    matches
}

/// Makes an imported copy of a promoted symbol this module's definition of it.
fn adopted_import(global: &mut Global, _: bool) -> bool {
    let matches = global.linkage == Linkage::AvailableExternally && global.name().contains(".llvm.");
    if matches {
        global.linkage = Linkage::External;
    }
    matches
}

pub fn pass(name: &'static str, mistake: Mistake) -> Pass {
    Pass::module(name, move |cx| {
        let mut used = Vec::new();
        for (_, global) in cx.module.globals() {
            global.for_each_reference(&mut |id| used.push(id));
        }
        let changed = cx.module.globals_mut().map(|(id, global)| mistake(global, used.contains(&id)));
        Preserved::NONE.if_changed(changed.filter(|&changed| changed).count() > 0)
    })
}
