//! ThinLTO: link-time optimization that decides from summaries, and then works on each module by itself.
//!
//! ```
//! use irhound_compiler::link::thin::{ThinLink, ThinOptions, combine, summarize};
//!
//! let caller = irhound_ir::parse("declare i8 @g()\ndefine i8 @f() {\n %r = call i8 @g()\n ret i8 %r\n}")?;
//! let callee = irhound_ir::parse("define i8 @g() { ret i8 7 }")?;
//! let index = combine([("caller".into(), summarize(&caller)), ("callee".into(), summarize(&callee))]);
//! let link = ThinLink::new(&index, &ThinOptions::default())?;
//! let resolved = [link.resolve(0, caller), link.resolve(1, callee)];
//! let module = link.import(0, |position| &resolved[position])?;
//! assert!(module.to_string().contains("define available_externally i8 @g()"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod import;
mod plan;
mod resolve;
mod selection;
mod summarize;
mod table;

use irhound_ir::summary::{CombinedIndex, Guid, ModuleSummary, SymbolFlags};
use irhound_ir::{Module, Name};

pub use plan::ThinLink;
pub use resolve::Resolved;
pub use summarize::summarize;

/// What a thin link may assume, and how much it imports.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ThinOptions {
    /// The only symbols that anything outside the modules uses. With `None` it may use any.
    pub exported_symbols: Option<Vec<Name>>,
    /// The most instructions that an imported function may have.
    pub instruction_limit: f64,
    /// Multiplies the limit for what an imported function calls.
    pub evolution_factor: f64,
    /// The same if it was imported for a hot call.
    pub hot_evolution_factor: f64,
    /// Multiplies the limit for a hot call.
    pub hot_multiplier: f64,
    /// The same for a cold call.
    pub cold_multiplier: f64,
    /// The same for a call whose samples need the callee.
    pub critical_multiplier: f64,
}

impl Default for ThinOptions {
    /// LLVM's numbers.
    fn default() -> Self {
        ThinOptions {
            exported_symbols: None,
            instruction_limit: 100.0,
            evolution_factor: 0.7,
            hot_evolution_factor: 1.0,
            hot_multiplier: 10.0,
            cold_multiplier: 0.0,
            critical_multiplier: 100.0,
        }
    }
}

/// The index of these modules, each with its path. It marks the routines that a back end may call as live,
/// because a stored index has no names to tell them by.
pub fn combine(modules: impl IntoIterator<Item = (String, ModuleSummary)>) -> CombinedIndex {
    let mut index = CombinedIndex { modules: modules.into_iter().collect() };
    for (_, summary) in &mut index.modules {
        for definition in summary.definitions.iter_mut().filter(|it| !it.linkage.is_local()) {
            if summary.names.get(&definition.guid).is_some_and(|name| super::is_runtime(name)) {
                definition.flags |= SymbolFlags::LIVE;
            }
        }
    }
    index
}

/// Names each global that has only a number, and tells whether there was one. The names follow from the module's
/// source file and its own symbols, so that another module's differ.
pub fn name_anonymous_globals(module: &mut Module) -> bool {
    let unnamed: Vec<_> =
        module.globals().filter(|(_, global)| global.name().is_empty()).map(|(id, _)| id).collect();
    if unnamed.is_empty() {
        return false;
    }
    let own = module.globals().filter(|(_, global)| !global.is_declaration() && !global.linkage.is_local());
    let names: Vec<_> =
        own.map(|(_, global)| global.name()).chain(&module.source_filename).map(Name::as_str).collect();
    let Guid(fingerprint) = Guid::of_name(&names.join(" ").into());
    for (number, id) in unnamed.into_iter().enumerate() {
        module.rename(id, format!("anon.{fingerprint:016x}.{number}"));
    }
    true
}
