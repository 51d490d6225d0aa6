//! The new names that `rewrite-symbols` gives.

mod yaml;

use irhound_ir::{Global, GlobalId, GlobalKind, Module, Name};
use regex_lite::Regex;

/// Why a text is no symbol map, or why a map doesn't fit a module.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct SymbolMapError {
    line: usize,
    message: String,
}

/// Rules for renaming symbols, in the YAML of LLVM's `-rewrite-map-file`. They apply one after the other.
///
/// ```
/// use irhound_compiler::pipeline::{PipelineBuilder, Registry, RunOptions, SymbolMap};
///
/// let map: SymbolMap = r"function: { source: '^old_(.*)', transform: 'new_\1' }".parse()?;
/// let mut module = irhound_ir::parse("declare void @old_name()")?;
/// let registry = Registry::builtin();
/// let pipeline = PipelineBuilder::new(&registry).symbol_map(map).parse("rewrite-symbols")?;
/// pipeline.run(&mut module, &RunOptions::default())?;
/// assert!(module.lookup("new_name").is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SymbolMap {
    rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Function,
    Variable,
    Alias,
}

#[derive(Clone, Debug)]
struct Rule {
    kind: Kind,
    change: Change,
    line: usize,
}

#[derive(Clone, Debug)]
enum Change {
    Explicit {
        source: Name,
        target: Name,
    },
    /// Replaces the first match in a name.
    Pattern {
        source: Regex,
        transform: Vec<Piece>,
    },
}

#[derive(Clone, Debug)]
enum Piece {
    Text(char),
    Group(usize),
}

impl Rule {
    fn new_name(&self, global: &Global) -> Option<Name> {
        let (name, kind) = match global.kind {
            GlobalKind::Function(_) => (global.name(), Kind::Function),
            GlobalKind::Variable(_) => (global.name(), Kind::Variable),
            GlobalKind::Alias(_) => (global.name(), Kind::Alias),
        };
        if kind != self.kind || name.is_empty() || name.starts_with("llvm.") {
            return None;
        }
        let new = match &self.change {
            Change::Explicit { source, target } => (source == name).then(|| target.clone())?,
            Change::Pattern { source, transform } => {
                let groups = source.captures(name)?;
                let whole = groups.get(0)?;
                let mut new = name[..whole.start()].to_owned();
                for piece in transform {
                    match *piece {
                        Piece::Text(character) => new.push(character),
                        Piece::Group(index) => new += groups.get(index).map_or("", |group| group.as_str()),
                    }
                }
                (new + &name[whole.end()..]).into()
            }
        };
        (new != *name).then_some(new)
    }
}

impl SymbolMap {
    /// Adds the rules of another map after its own.
    pub(crate) fn append(&mut self, other: SymbolMap) {
        self.rules.extend(other.rules);
    }

    /// The name that the first rule to match gives a symbol.
    pub fn new_name(&self, global: &Global) -> Option<Name> {
        self.rules.iter().find_map(|rule| rule.new_name(global))
    }

    /// Finds a symbol that can't have its new name, and that `rewrite-symbols` would therefore leave as it is.
    #[doc(hidden)]
    pub fn check(&self, module: &Module) -> Result<(), SymbolMapError> {
        self.apply(&mut module.clone(), &mut || true)
    }

    /// Renames what it can, and gives the first failure. `allows` is asked for each rule that matches.
    pub(crate) fn apply(
        &self,
        module: &mut Module,
        allows: &mut dyn FnMut() -> bool,
    ) -> Result<(), SymbolMapError> {
        let mut outcome = Ok(());
        for rule in &self.rules {
            let matches =
                module.globals().filter_map(|(id, it)| Some((id, it.name().clone(), rule.new_name(it)?)));
            let renamings: Vec<_> = matches.collect();
            if renamings.is_empty() || !allows() {
                continue;
            }
            // One symbol may get the name that another gives up.
            for &(id, ..) in renamings.iter() {
                module.rename(id, Name::NONE);
            }
            for (id, old, new) in renamings {
                if let Err(problem) = rename(module, id, &old, &new) {
                    let message = format!("@{old} can't become @{new}: {problem}");
                    outcome = outcome.and(Err(SymbolMapError { line: rule.line, message }));
                    module.rename(id, old);
                }
            }
        }
        outcome
    }
}

/// Where two symbols come to share a name, they meet as they would in a linker.
fn rename(module: &mut Module, id: GlobalId, old: &Name, new: &Name) -> Result<(), &'static str> {
    if new.is_empty() || new.starts_with("llvm.") || new.contains('\0') {
        return Err("that is no name for a symbol");
    }
    let Some(holder) = module.lookup(new) else {
        module.rename(id, new.clone());
        rename_comdat(module, id, old, new);
        return Ok(());
    };
    let (mine, theirs) = (&module[id], &module[holder]);
    let (dropped, kept) = match (mine.is_declaration(), theirs.is_declaration()) {
        (true, _) => (id, holder),
        (false, true) => (holder, id),
        (false, false) => return Err("both are defined"),
    };
    if mine.address_space != theirs.address_space
        || mine.thread_local.is_some() != theirs.thread_local.is_some()
    {
        return Err("they lie in different kinds of memory");
    }
    let is_code = |global: &irhound_ir::Global| global.as_function().is_some();
    if is_code(mine) && theirs.as_variable().is_some() || is_code(theirs) && mine.as_variable().is_some() {
        return Err("one is a function, and the other a variable");
    }
    module.replace_global(dropped, &module.address_of(kept));
    let was_required = module.remove(dropped).linkage == irhound_ir::Linkage::External;
    if was_required && module[kept].linkage == irhound_ir::Linkage::ExternWeak {
        module[kept].linkage = irhound_ir::Linkage::External;
    }
    if kept == id { rename(module, id, old, new) } else { Ok(()) }
}

/// A comdat that is named after its leader follows it.
fn rename_comdat(module: &mut Module, leader: GlobalId, old: &Name, new: &Name) {
    if module[leader].comdat.as_ref() != Some(old) || module.comdats.iter().any(|(name, _)| name == new) {
        return;
    }
    for (name, _) in module.comdats.iter_mut().filter(|(name, _)| name == old) {
        *name = new.clone();
    }
    for (_, member) in module.globals_mut().filter(|(_, global)| global.comdat.as_ref() == Some(old)) {
        member.comdat = Some(new.clone());
    }
}
