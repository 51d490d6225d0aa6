//! Copies definitions into the module that imports them.

use irhound_ir::{
    Function, Global, GlobalId, GlobalKind, Linkage, MetadataIndex, Module, Signature, Type, Variable,
    Visibility,
};
use rustc_hash::FxHashMap;

use super::{Resolved, ThinLink};
use crate::debug_info::UNITS;
use crate::link::{LinkError, exported, make_room, module_flags};

impl ThinLink {
    /// The module at this position with its imports, ready for `thinlto<On>`. `resolved` is asked for that module and
    /// for those that it [imports](ThinLink::imports) from.
    ///
    /// Fails if their module flags disagree.
    pub fn import<'r>(
        &self,
        position: usize,
        resolved: impl Fn(usize) -> &'r Resolved,
    ) -> Result<Module, LinkError> {
        let mut module = resolved(position).module.clone();
        let mut metadata = MetadataIndex::default();
        for imports in self.imports(position).chunk_by(|a, b| a.0 == b.0) {
            let source = resolved(imports[0].0);
            let mut wanted: Vec<_> =
                imports.iter().filter_map(|(_, guid)| source.globals.get(guid).copied()).collect();
            wanted.retain(|&id| can_copy(&source.module, id, &module));
            wanted.sort_unstable();
            copy(&mut module, &source.module, &wanted, &mut metadata)
                .map_err(|problem| LinkError { input: self.modules[imports[0].0].path.clone(), problem })?;
        }
        Ok(module)
    }
}

/// The index may know too little: it is another compiler's, or tells nothing of sections.
fn can_copy(source: &Module, id: GlobalId, into: &Module) -> bool {
    let Some(global) = source.get(id) else { return false };
    let mut is_shareable = !global.linkage.is_local();
    global.for_each_reference(&mut |other| is_shareable &= !source[other].linkage.is_local());
    let is_unchanging = match &global.kind {
        GlobalKind::Variable(variable) => variable.constant && !variable.externally_initialized,
        GlobalKind::Function(_) => true,
        GlobalKind::Alias(_) => false,
    };
    let fits = |own: GlobalId| into[own].is_declaration() && into[own].address_space == global.address_space;
    is_shareable
        && is_unchanging
        && !global.is_declaration()
        && exported(into, global.name()).is_none_or(fits)
}

fn copy(
    module: &mut Module,
    source: &Module,
    wanted: &[GlobalId],
    metadata: &mut MetadataIndex,
) -> Result<(), String> {
    let mut mentioned = wanted.to_vec();
    for &id in wanted {
        source[id].for_each_reference(&mut |other| mentioned.push(other));
    }
    let mut images = FxHashMap::default();
    for id in mentioned {
        images.entry(id).or_insert_with(|| {
            exported(module, source[id].name()).unwrap_or_else(|| declare(module, &source[id]))
        });
    }
    let comdats = module.comdats.len();
    let mut named = module.import_onto(source, images.clone(), wanted, metadata);
    module.comdats.truncate(comdats);
    for id in wanted {
        make_copy(&mut module[images[id]]);
    }
    let is_described = wanted.iter().any(|&id| source[id].metadata.get("dbg").is_some());
    named.retain(|(name, _)| name == module_flags::FLAGS || name == UNITS && is_described);
    module_flags::merge_named_metadata(module, named, &mut Vec::new())
}

/// Adds a declaration of another module's global.
fn declare(module: &mut Module, global: &Global) -> GlobalId {
    let id = make_room(module, global);
    let declared = &mut module[id];
    declared.kind = match &global.kind {
        GlobalKind::Function(function) => {
            let mut prototype = Function::declared(function.signature.clone());
            prototype.conv = function.conv;
            prototype.attrs = function.attrs.clone();
            prototype.into()
        }
        GlobalKind::Variable(variable) => {
            let mut outline = Variable::declared(variable.ty);
            outline.constant = variable.constant;
            outline.into()
        }
        GlobalKind::Alias(alias) => match alias.ty {
            Type::Function(signature) => Function::declared(Signature::clone(&signature)).into(),
            ty => Variable::declared(ty).into(),
        },
    };
    if global.linkage == Linkage::ExternWeak {
        declared.linkage = Linkage::ExternWeak;
    }
    declared.visibility = global.visibility;
    declared.thread_local = global.thread_local;
    declared.address_space = global.address_space;
    declared.align = global.align;
    id
}

fn make_copy(global: &mut Global) {
    global.linkage = Linkage::AvailableExternally;
    global.comdat = None;
    global.dll_storage = None;
    // This module may be compiled for a shared library, although the other is not.
    global.dso_local &= global.visibility != Visibility::Default;
    // These name globals that may not have come along.
    global.metadata.retain(|kind, _| kind != "associated");
    if let Some(body) = global.body_mut() {
        for inst in body.all_insts().collect::<Vec<_>>() {
            body.metadata_mut(inst).retain(|kind, _| kind != "callees");
        }
    }
}
