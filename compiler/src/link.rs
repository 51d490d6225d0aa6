//! Joining modules by LLVM's linkage rules, and taking them apart.
//!
//! ```
//! let caller = irhound_ir::parse("declare i8 @g()\ndefine i8 @f() {\n %r = call i8 @g()\n ret i8 %r\n}")?;
//! let callee = irhound_ir::parse("define i8 @g() { ret i8 7 }")?;
//! let linked = irhound_compiler::link::link([("caller.ll", caller), ("callee.ll", callee)])?;
//! assert_eq!(linked.module.bodies().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comdats;
mod extract;
mod lists;
mod losers;
mod module_flags;
mod symbols;
pub mod thin;

use irhound_ir::{Global, GlobalId, Linkage, MetadataIndex, Module, Name, Type, Variable};
use rustc_hash::{FxHashMap, FxHashSet};

pub use extract::{Half, extract};
pub(crate) use lists::{append_to, listed_in};
use losers::discard;
pub(crate) use module_flags::{Behaviour, add_flag, ensure_flag, flag_value};
pub(crate) use symbols::{is_runtime, make_local};

/// Why a module can't join those before it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("can't link {input}: {problem}")]
#[non_exhaustive]
pub struct LinkError {
    /// The label of the module.
    pub input: String,
    /// What conflicts, and with which module if that is known.
    pub problem: String,
}

/// The result of [`link`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Linked {
    /// All modules as one.
    pub module: Module,
    /// Disagreements that don't prevent linking.
    pub warnings: Vec<String>,
}

/// Merges modules, each with a label for messages. Where the rules allow either definition, the earlier stays.
pub fn link<'a>(inputs: impl IntoIterator<Item = (&'a str, Module)>) -> Result<Linked, LinkError> {
    let mut inputs = inputs.into_iter();
    let (label, module) = inputs.next().unwrap_or_default();
    let origins = module.globals().map(|(id, _)| (id, label)).collect();
    let mut linker = Linker { module, origins, metadata: MetadataIndex::default(), warnings: Vec::new() };
    for (label, input) in inputs {
        let earlier = linker.warnings.len();
        linker.add(label, input).map_err(|problem| LinkError { input: label.to_owned(), problem })?;
        for warning in linker.warnings[earlier..].iter_mut() {
            warning.insert_str(0, &format!("{label}: "));
        }
    }
    Ok(Linked { module: linker.module, warnings: linker.warnings })
}

/// Holds what conflicts.
type Resolved<T> = Result<T, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Earlier,
    Input,
}

/// The definitions that give way.
#[derive(Default)]
struct Losers {
    earlier: FxHashSet<GlobalId>,
    input: FxHashSet<GlobalId>,
}

struct Linker<'a> {
    module: Module,
    /// The module that each global comes from.
    origins: FxHashMap<GlobalId, &'a str>,
    metadata: MetadataIndex,
    warnings: Vec<String>,
}

/// The global that other modules mean by this name.
fn exported(module: &Module, name: &str) -> Option<GlobalId> {
    module.lookup(name).filter(|&id| !module[id].linkage.is_local())
}

impl<'a> Linker<'a> {
    fn add(&mut self, label: &'a str, mut input: Module) -> Resolved<()> {
        self.adopt_target(&input)?;
        let named = input.globals().filter(|(_, global)| !global.linkage.is_local());
        let pairs: Vec<_> =
            named.filter_map(|(id, global)| Some((exported(&self.module, global.name())?, id))).collect();

        let mut losers = comdats::select(&mut self.module, &mut input)?;
        for &(earlier, id) in &pairs {
            let in_conflict = |problem| {
                format!(
                    "{} {problem} {}",
                    input.display_name(id),
                    self.origins.get(&earlier).unwrap_or(&"another module")
                )
            };
            let old = &self.module[earlier];
            let new = &input[id];
            symbols::check_alike(old, new).map_err(in_conflict)?;
            let is_settled = losers.earlier.contains(&earlier) || losers.input.contains(&id);
            if !is_settled && new.linkage != Linkage::Appending {
                match symbols::choose(old, new, &self.module.layout).map_err(in_conflict)? {
                    Side::Earlier => losers.input.insert(id),
                    Side::Input => losers.earlier.insert(earlier),
                };
            }
            symbols::reconcile(&mut self.module[earlier], &mut input[id]);
        }
        discard(&mut self.module, &losers.earlier);
        let appended = pairs.iter().map(|&(list, _)| list).filter(|&list| {
            self.module[list].linkage == Linkage::Appending && !self.module[list].is_declaration()
        });
        let appended: Vec<(_, Vec<_>)> =
            appended.map(|list| (list, lists::members(&self.module[list]).collect())).collect();
        // Each global of the input takes the place of the earlier one, unless it gives way to it.
        let mut images: FxHashMap<_, _> = pairs.iter().map(|&(earlier, id)| (id, earlier)).collect();
        let yields = |id: &GlobalId| losers.input.contains(id) && images.contains_key(id);
        discard(&mut input, &losers.input);
        let copied: Vec<_> = input.globals().map(|(id, _)| id).filter(|id| !yields(id)).collect();
        for &id in &copied {
            let image = *images.entry(id).or_insert_with(|| make_room(&mut self.module, &input[id]));
            self.origins.insert(image, label);
        }
        let named_metadata = self.module.import_onto(&input, images, &copied, &mut self.metadata);
        for (list, mut members) in appended {
            members.extend(lists::members(&self.module[list]));
            lists::set_members(&mut self.module[list], members);
        }
        // On ARM, assembly goes on in the instruction set of whatever came before it.
        if architecture(&input.triple) == "arm" && !input.asm.is_empty() {
            let mode = if input.triple.starts_with("thumb") {
                [".balign 2", ".thumb"]
            } else {
                [".balign 4", ".arm"]
            };
            self.module.asm.extend([".text"].into_iter().chain(mode).map(Name::from));
        }
        self.module.asm.extend(input.asm);
        module_flags::merge_named_metadata(&mut self.module, named_metadata, &mut self.warnings)
    }

    fn adopt_target(&mut self, input: &Module) -> Resolved<()> {
        let Linker { module, warnings, .. } = self;
        if module.triple.is_empty() {
            module.triple = input.triple.clone();
        }
        if module.layout.as_str().is_empty() {
            module.layout = input.layout.clone();
        }
        if !input.triple.is_empty() && input.triple != module.triple {
            let difference = format!("it is for {}, and the others for {}", input.triple, module.triple);
            if architecture(&input.triple) != architecture(&module.triple) {
                return Err(difference);
            }
            warnings.push(difference);
        }
        let ours = &module.layout;
        let its = &input.layout;
        if !its.as_str().is_empty() && its.as_str() != ours.as_str() {
            let difference = format!("its data layout is `{}`, not `{}`", its.as_str(), ours.as_str());
            if (its.pointer_bits(0), its.is_big_endian()) != (ours.pointer_bits(0), ours.is_big_endian()) {
                return Err(difference);
            }
            warnings.push(difference);
        }
        Ok(())
    }
}

/// A new global with this one's name. A local one gives up its name to one that other modules can see.
fn make_room(module: &mut Module, global: &Global) -> GlobalId {
    let name = global.name();
    let in_the_way = module.lookup(name).filter(|_| !global.linkage.is_local());
    if let Some(local) = in_the_way {
        module.rename(local, Name::NONE);
    }
    let id = module.add(Global::new(name.clone(), Variable::declared(Type::I8)));
    if let Some(local) = in_the_way {
        module.rename(local, name.clone());
    }
    id
}

/// What must be equal in the triples of code that can be linked.
fn architecture(triple: &str) -> &str {
    match triple.split('-').next().unwrap_or_default() {
        "arm64" => "aarch64",
        name if name.starts_with("arm") || name.starts_with("thumb") => "arm",
        name => name,
    }
}
