//! What other modules rely on without running anything: that a visible global is there, what it is and
//! holds, and how a function is called.

mod images;
mod symbols;

use irhound_ir::{Global, GlobalKind, Linkage};

use self::images::Images;
use self::symbols::{Symbol, change_of_declaration, change_of_definition, change_of_name, has_become_shared};
use super::Program;
use crate::decode::Passing;
use crate::loaded::is_visible;
use crate::{Mismatch, MismatchKind};

fn changed(source: Symbol, target: Symbol, how: &str) -> Mismatch {
    let explanation = format!("other modules can see @{}, which {how}", source.global().name());
    Mismatch::new(MismatchKind::Memory, source.show(), target.show(), explanation)
}

fn is_visible_definition(global: &Global) -> bool {
    is_visible(global) && !global.is_declaration()
}

/// Whether two definitions are alike in a way that needs no image of memory to tell.
fn are_plainly_alike(source: &Global, target: &Global) -> bool {
    match (&source.kind, &target.kind) {
        (GlobalKind::Function(_), GlobalKind::Function(_)) => true,
        (GlobalKind::Variable(variable), GlobalKind::Variable(own)) => {
            let mut mentions_global = false;
            source.for_each_reference(&mut |_| mentions_global = true);
            !mentions_global && variable.init == own.init
        }
        _ => false,
    }
}

/// How a global that both modules have under one name has changed, apart from its contents.
fn change_of_symbol(source: Symbol, target: Symbol) -> Option<Mismatch> {
    let (old, new) = (source.global(), target.global());
    if old.linkage.is_local() && has_become_shared(source, target) {
        let explanation = format!("threads now share @{}, of which each had its own", old.name());
        return Some(Mismatch::new(MismatchKind::Memory, source.show(), target.show(), explanation));
    }
    let how = if old.linkage.is_local() || new.linkage.is_local() {
        None
    } else if !old.is_declaration() && is_visible(old) {
        change_of_name(source, target).or_else(|| change_of_definition(source, target))
    } else if !old.is_declaration() {
        change_of_name(source, target)
    } else if !new.is_declaration() && new.linkage != Linkage::AvailableExternally {
        Some("the target defines too")
    } else {
        change_of_name(source, target)
            .or_else(|| change_of_declaration(source, target))
            .filter(|_| target.is_used())
    };
    how.map(|how| changed(source, target, how))
}

impl<'m> Program<'m> {
    /// The first way in which this module fails others that were built against `source`.
    #[doc(hidden)]
    pub fn breach_of_interface(&self, source: &Program<'m>) -> Option<Mismatch> {
        let mut definitions = Vec::new();
        for (id, global) in source.module.globals() {
            if global.name().is_empty() || global.name().starts_with("llvm.") {
                continue;
            }
            let own = self.module.lookup(global.name());
            if is_visible_definition(global)
                && !own.is_some_and(|own| is_visible_definition(&self.module[own]))
            {
                let explanation = format!(
                    "other modules can see @{}, which the target doesn't define for them",
                    global.name()
                );
                return Some(Mismatch::new(
                    MismatchKind::Memory,
                    "a visible definition",
                    "none",
                    explanation,
                ));
            }
            let Some(own) = own else { continue };
            let pair = (Symbol { module: source.module, id }, Symbol { module: self.module, id: own });
            if let Some(mismatch) = change_of_symbol(pair.0, pair.1) {
                return Some(mismatch);
            }
            if is_visible_definition(global) {
                definitions.push(pair);
            }
        }
        if definitions.iter().all(|(old, new)| are_plainly_alike(old.global(), new.global())) {
            return None;
        }
        let mut images = Images::load(source, self)?;
        definitions
            .into_iter()
            .find_map(|(old, new)| Some(changed(old, new, &images.difference(old.id, new.id)?)))
    }

    /// How `entry` fails a caller that was built against the source's `source_entry`.
    #[doc(hidden)]
    pub fn breach_of_convention(
        &self,
        entry: &str,
        source: &Program,
        source_entry: &str,
    ) -> Option<Mismatch> {
        let own = self.module[self.module.lookup(entry)?].as_function()?;
        let global = &source.module[source.module.lookup(source_entry)?];
        let expected = global.as_function().filter(|_| is_visible(global))?;
        let is_unsuited = |&index: &usize| {
            !Passing::of(expected.attrs.param(index)).suits(Passing::of(own.attrs.param(index)))
        };
        let problem = if own.conv != expected.conv {
            "has another calling convention".to_owned()
        } else if !Passing::of(&own.attrs.ret).suits(Passing::of(&expected.attrs.ret)) {
            "passes its result in another way".to_owned()
        } else {
            let index = (0..expected.signature.params.len()).find(is_unsuited)?;
            format!("expects its argument {} to be passed in another way", index + 1)
        };
        Some(Mismatch::new(
            MismatchKind::Abi,
            "the source's way of calling",
            "another",
            format!("@{entry} {problem}"),
        ))
    }
}
