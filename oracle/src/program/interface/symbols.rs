//! The properties of a symbol that other modules are built against.

use irhound_ir::{
    Constant, DllStorage, Global, GlobalId, GlobalKind, Intrinsic, Linkage, Module, Op, UnnamedAddr, Value,
    Visibility,
};

use crate::loaded::{alignment, has_constructors, promised_alignment};

/// The most aliases and expressions that are followed, because they may form a cycle.
const MOST_STEPS: usize = 16;

/// A global, and the module that it is in.
#[derive(Clone, Copy)]
pub(super) struct Symbol<'m> {
    pub module: &'m Module,
    pub id: GlobalId,
}

impl<'m> Symbol<'m> {
    pub fn global(self) -> &'m Global {
        &self.module[self.id]
    }

    /// Its definition or declaration, on one line.
    pub fn show(self) -> String {
        let text = self.module.display_global(self.id);
        let line = text.lines().find(|line| line.contains('@')).unwrap_or_default();
        line.trim_end_matches([' ', '{']).to_owned()
    }

    fn is_alias(self) -> bool {
        matches!(self.global().kind, GlobalKind::Alias(_))
    }

    /// The variable or function that it names, or points into.
    fn object(self) -> Option<Symbol<'m>> {
        let GlobalKind::Alias(alias) = &self.global().kind else { return Some(self) };
        let mut address = &alias.target;
        for _ in 0..MOST_STEPS {
            address = match address {
                Constant::Expr(expr) => expr.operands.first()?,
                _ => match &self.module[address.as_global()?].kind {
                    GlobalKind::Alias(next) => &next.target,
                    _ => return Some(Symbol { id: address.as_global()?, ..self }),
                },
            };
        }
        None
    }

    pub fn is_used(self) -> bool {
        let mut is_used = false;
        for (_, global) in self.module.globals() {
            global.for_each_reference(&mut |id| is_used |= id == self.id);
        }
        is_used
    }

    /// Whether some code loads from this variable, and some code stores to it.
    fn is_read_and_written(self) -> bool {
        let mut is_read = false;
        let mut is_written = false;
        for (_, body) in self.module.bodies() {
            let is_variable = |address: Value| {
                let wrapper =
                    body.def(address).filter(|it| it.op == Op::Intrinsic(Intrinsic::ThreadLocalAddress));
                let address = wrapper.map_or(address, |it| it.operands[0]);
                body.as_constant(address).and_then(Constant::as_global) == Some(self.id)
            };
            for data in body.all_insts().map(|inst| &body[inst]) {
                if data.address().is_some_and(is_variable) {
                    is_read |= matches!(data.op, Op::Load(_));
                    is_written |= matches!(data.op, Op::Store(_));
                }
            }
        }
        is_read && is_written
    }
}

fn first_that_holds<const N: usize>(changes: [(bool, &'static str); N]) -> Option<&'static str> {
    changes.into_iter().find(|(holds, _)| *holds).map(|(_, how)| how)
}

fn is_bound_locally(global: &Global) -> bool {
    global.dso_local || global.visibility != Visibility::Default
}

fn has_no_identity(global: &Global) -> bool {
    global.unnamed_addr == Some(UnnamedAddr::Global)
}

/// How a name has changed, whoever defines it. Each answer in this file ends a sentence about the symbol.
pub(super) fn change_of_name(source: Symbol, target: Symbol) -> Option<&'static str> {
    let (old, new) = (source.global(), target.global());
    // A function or variable that takes the name of its alias keeps its own marks.
    let is_same_kind = source.is_alias() == target.is_alias();
    first_that_holds([
        (old.address_space != new.address_space, "is in another address space"),
        (old.visibility != new.visibility, "has another visibility"),
        (!is_bound_locally(old) && is_bound_locally(new), "can no longer be preempted"),
        (
            is_same_kind && old.thread_local.is_some() && new.thread_local.is_none(),
            "is no longer thread-local",
        ),
        (is_same_kind && old.thread_local.is_none() && new.thread_local.is_some(), "has become thread-local"),
        (
            is_same_kind && !has_no_identity(old) && has_no_identity(new),
            "has lost its claim to an address of its own",
        ),
    ])
}

/// How a definition that other modules use has changed.
pub(super) fn change_of_definition(source: Symbol, target: Symbol) -> Option<&'static str> {
    let (old, new) = (source.global(), target.global());
    let only_forgets_odr = (old.linkage, new.linkage) == (Linkage::WeakOdr, Linkage::Weak);
    let is_exported = |global: &Global| global.dll_storage == Some(DllStorage::Export);
    let needs_comdat = old.comdat.is_some() && old.linkage == Linkage::External && !target.is_alias();
    first_that_holds([
        (old.linkage != new.linkage && !only_forgets_odr, "has another linkage"),
        (is_exported(old) && !is_exported(new), "is no longer exported"),
        (needs_comdat && new.comdat.is_none(), "has left its comdat"),
    ])
    .or_else(|| change_of_object(source, target))
}

fn change_of_object(source: Symbol, target: Symbol) -> Option<&'static str> {
    // An alias has no size and no alignment of its own.
    let has_extent = !source.is_alias();
    let (source, target) = (source.object()?, target.object()?);
    let (old, new) = (source.global(), target.global());
    if old.section.is_some() && old.section != new.section {
        return Some("has left its section");
    }
    match (&old.kind, &new.kind) {
        (GlobalKind::Variable(variable), GlobalKind::Variable(own))
            if own.ty.is_sized() && variable.ty.is_sized() =>
        {
            let has_shrunk =
                target.module.layout.alloc_size(own.ty) < source.module.layout.alloc_size(variable.ty);
            let is_less_aligned =
                alignment(target.module, new, own.ty) < promised_alignment(source.module, old);
            first_that_holds([
                // A constructor can promise that a variable never changes again.
                (
                    own.constant && !variable.constant && !has_constructors(source.module),
                    "they can no longer write",
                ),
                (has_extent && has_shrunk, "has shrunk"),
                (has_extent && is_less_aligned, "is less aligned"),
                (
                    variable.externally_initialized && !own.externally_initialized,
                    "they can no longer initialize",
                ),
                (
                    old.thread_local.is_some() != new.thread_local.is_some(),
                    "is shared by other threads than before",
                ),
            ])
        }
        (GlobalKind::Function(function), GlobalKind::Function(own)) => {
            let prefix_size = |prefix: &Option<Constant>| {
                prefix.as_ref().map(|it| source.module.layout.store_size(it.ty()))
            };
            first_that_holds([
                (new.align.unwrap_or_default() < old.align.unwrap_or_default(), "is less aligned"),
                (prefix_size(&own.prefix) < prefix_size(&function.prefix), "has lost prefix data"),
            ])
        }
        (GlobalKind::Variable(_), GlobalKind::Function(_)) => Some("has become a function"),
        (GlobalKind::Function(_), GlobalKind::Variable(_)) => Some("has become a variable"),
        _ => None,
    }
}

/// What a target takes for granted about a symbol of another module, and its source didn't.
pub(super) fn change_of_declaration(source: Symbol, target: Symbol) -> Option<&'static str> {
    let (old, new) = (source.global(), target.global());
    let is_constant = |global: &Global| global.as_variable().is_some_and(|variable| variable.constant);
    let is_more_aligned = old.as_variable().is_some()
        && promised_alignment(target.module, new) > promised_alignment(source.module, old);
    first_that_holds([
        (
            old.linkage == Linkage::ExternWeak && new.linkage != Linkage::ExternWeak,
            "may no longer be missing",
        ),
        (!is_constant(old) && is_constant(new), "is taken to be constant"),
        (is_more_aligned, "is taken to be more aligned"),
    ])
}

/// Whether threads now share a local variable in which each kept its own state.
pub(super) fn has_become_shared(source: Symbol, target: Symbol) -> bool {
    source.global().thread_local.is_some()
        && target.global().thread_local.is_none()
        && target.is_read_and_written()
}
