//! `inferattrs`: gives declarations of C library functions the attributes that the standard implies.
//!
//! ```text
//! declare i64 @strlen(ptr)    =>    declare i64 @strlen(ptr captures(none)) nounwind willreturn memory(argmem: read)
//! ```

use irhound_ir::{Attr, AttrList, Attribute, Captures, Location, MemoryEffects, ModRef};

use crate::analysis::Preserved;
use crate::analysis::library::{self, Routine};
use crate::pipeline::{ModuleContext, Pass};

const DESCRIBE: &str = "describe_library_function";

pub(super) fn pass() -> Pass {
    Pass::module("inferattrs", run).with_rules([DESCRIBE])
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let start = cx.gate.count();
    let known: Vec<_> =
        cx.module.functions().filter_map(|(id, _)| Some((id, cx.library.declared(cx.module, id)?))).collect();
    for (id, routine) in known {
        let mut attrs = cx.module.function(id).attrs.clone();
        describe(routine, &mut attrs);
        let is_doubted =
            cx.module.bodies().any(|(user, _)| library::opts_out(cx.module, user, cx.module[id].name()));
        if attrs != cx.module.function(id).attrs && !is_doubted && cx.gate.allows(DESCRIBE) {
            cx.module.function_mut(id).attrs = attrs;
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

fn describe(routine: Routine, attrs: &mut AttrList) {
    use Routine::*;
    let arguments = |access| MemoryEffects::NONE.with(Location::Argument, access);
    let heap = |others: MemoryEffects| {
        others.with(Location::Inaccessible, ModRef::ReadWrite).with(Location::Errno, ModRef::Write)
    };
    // What it touches, and the pointers that it forgets.
    let (memory, forgotten): (_, &[usize]) = match routine {
        StringLength => (arguments(ModRef::Read), &[0]),
        StringCompare | BoundedStringCompare | MemoryCompare => (arguments(ModRef::Read), &[0, 1]),
        FindCharacter => (arguments(ModRef::Read), &[]),
        StringCopy => (arguments(ModRef::ReadWrite), &[1]),
        Transfer(_) => (arguments(ModRef::ReadWrite), &[]),
        Malloc | Calloc => (heap(MemoryEffects::NONE), &[]),
        Free => (heap(arguments(ModRef::ReadWrite)), &[0]),
        Abs | FindFirstSet | IsDigit | Exact(_) => (MemoryEffects::NONE, &[]),
        Printf | Puts => (MemoryEffects::ANY, &[0]),
        Putchar | Power => (MemoryEffects::ANY, &[]),
    };
    attrs.function.insert(Attr::NoUnwind);
    // Output may block for ever.
    if memory != MemoryEffects::ANY {
        attrs.function.insert(Attr::WillReturn);
        attrs.function.insert(Attribute::Memory(memory.intersection(attrs.function.memory())));
    }
    if matches!(routine, Malloc | Calloc) {
        attrs.ret.insert(Attr::NoAlias);
    }
    for &index in forgotten {
        if attrs.param(index).captures() != Captures::NONE {
            attrs.param_mut(index).insert(Attribute::Captures(Captures::NONE));
        }
    }
}
