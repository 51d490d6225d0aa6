//! What becomes of two symbols with one name.

use irhound_ir::{DataLayout, Global, Intrinsic, Linkage, Type, UnnamedAddr, Visibility};

use super::Side;

/// Holds the words between the symbol's name and that of the earlier module.
type Agreed<T> = Result<T, &'static str>;

/// How firmly a symbol claims its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    WeakReference,
    Reference,
    Copy,
    IfUsed,
    Weak,
    Tentative,
    Strong,
}

fn claim(global: &Global) -> Claim {
    let is_reference = global.is_declaration() && global.linkage != Linkage::ExternWeak;
    if is_reference { Claim::Reference } else { claim_of_definition(global.linkage) }
}

pub(super) fn claim_of_definition(linkage: Linkage) -> Claim {
    match linkage {
        Linkage::ExternWeak => Claim::WeakReference,
        Linkage::AvailableExternally => Claim::Copy,
        Linkage::LinkOnce | Linkage::LinkOnceOdr => Claim::IfUsed,
        Linkage::Weak | Linkage::WeakOdr => Claim::Weak,
        Linkage::Common => Claim::Tentative,
        Linkage::External | Linkage::Private | Linkage::Internal | Linkage::Appending => Claim::Strong,
    }
}

pub(super) fn size(global: &Global, layout: &DataLayout) -> Option<u64> {
    global
        .as_variable()
        .filter(|variable| variable.ty.is_sized())
        .map(|variable| layout.alloc_size(variable.ty))
}

pub(super) fn choose(earlier: &Global, input: &Global, layout: &DataLayout) -> Agreed<Side> {
    let input_wins = match (claim(earlier), claim(input)) {
        (Claim::Strong, Claim::Strong) => return Err("is already defined in"),
        (Claim::Tentative, Claim::Tentative) => size(input, layout) > size(earlier, layout),
        (earlier, input) => input > earlier,
    };
    Ok(if input_wins { Side::Input } else { Side::Earlier })
}

pub(super) fn check_alike(earlier: &Global, input: &Global) -> Agreed<()> {
    let is_list = |global: &Global| global.linkage == Linkage::Appending;
    let list_shape = |global: &Global| {
        let list = global.as_variable()?;
        let Type::Array(array) = list.ty else { return None };
        Some((array.element, list.constant, global.align, global.section.clone()))
    };
    let rules = [
        (earlier.address_space != input.address_space, "is in another address space in"),
        (
            earlier.thread_local.is_some() != input.thread_local.is_some(),
            "differs in being thread-local from",
        ),
        (
            [(earlier, input), (input, earlier)]
                .iter()
                .any(|(a, b)| a.dll_storage.is_some() && b.visibility != Visibility::Default),
            "belongs to the interface of a DLL on one side and is hidden on the other, here and in",
        ),
        (is_list(earlier) != is_list(input), "differs in being `appending` from"),
        (
            is_list(input) && (list_shape(input).is_none() || list_shape(earlier) != list_shape(input)),
            "has another element type, constness, alignment or section in",
        ),
    ];
    rules.into_iter().find_map(|(is_broken, problem)| is_broken.then_some(problem)).map_or(Ok(()), Err)
}

/// Gives both symbols the properties that the code of either may rely on.
pub(super) fn reconcile(earlier: &mut Global, input: &mut Global) {
    let visibilities = [earlier.visibility, input.visibility];
    let narrowest =
        [Visibility::Hidden, Visibility::Protected].into_iter().find(|it| visibilities.contains(it));
    let unnamed_addr = earlier
        .unnamed_addr
        .zip(input.unnamed_addr)
        .map(|(one, other)| if one == other { one } else { UnnamedAddr::Local });
    let are_common = earlier.linkage == Linkage::Common && input.linkage == Linkage::Common;
    let align = earlier.align.max(input.align);
    let are_declared = earlier.is_declaration() && input.is_declaration();
    let are_constant = [&*earlier, &*input].iter().all(|it| it.as_variable().is_some_and(|it| it.constant));
    for global in [earlier, input] {
        (global.visibility, global.unnamed_addr) = (narrowest.unwrap_or(Visibility::Default), unnamed_addr);
        if are_common {
            global.align = align;
        }
        if let Some(variable) = global.as_variable_mut().filter(|_| are_declared) {
            variable.constant = are_constant;
        }
    }
}

pub(crate) fn make_local(global: &mut Global) {
    (global.linkage, global.visibility, global.dll_storage) = (Linkage::Internal, Visibility::Default, None);
}

/// Whether a back end may call it, although no IR does.
pub(crate) fn is_runtime(name: &str) -> bool {
    let is_in_libc =
        |name| ["fmod", "fmin", "fmax"].contains(&name) || Intrinsic::from_keyword(name).is_some();
    // libgcc's routines end in the number of their operands, as `__udivti3` does.
    let is_arithmetic = name.starts_with("__") && name.ends_with(['2', '3', '4']);
    is_arithmetic
        || is_in_libc(name)
        || name.strip_suffix('f').is_some_and(is_in_libc)
        || ["llvm.", "__aeabi_", "__gnu_", "__stack_chk_"].iter().any(|prefix| name.starts_with(prefix))
}
