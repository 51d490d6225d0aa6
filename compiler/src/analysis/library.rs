//! Which calls are calls of the C library.

use std::collections::BTreeSet;

use irhound_ir::{Attr, GlobalId, Inst, Intrinsic, Module, Op, Signature, TailKind, Type};

use super::{Code, effects};

/// The functions of the C library that the optimizer may understand, and introduce calls of.
///
/// A function's `"no-builtins"` and `"no-builtin-NAME"` attributes, and a call's `nobuiltin`, narrow it further.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    is_absent: bool,
    excluded: BTreeSet<String>,
}

/// What a known function does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Routine {
    StringLength,
    StringCompare,
    BoundedStringCompare,
    StringCopy,
    FindCharacter,
    MemoryCompare,
    /// `memcpy`, `memmove` or `memset`.
    Transfer(Intrinsic),
    Printf,
    Puts,
    Putchar,
    Malloc,
    Calloc,
    Free,
    Abs,
    FindFirstSet,
    IsDigit,
    /// A function of floats that never sets `errno`, and so is this intrinsic.
    Exact(Intrinsic),
    Power,
}

/// A C type.
#[derive(Clone, Copy)]
enum C {
    Void,
    Int,
    /// `size_t` and `long`.
    Word,
    LongLong,
    Pointer,
    Float,
    Double,
}

/// The routine, then its result and fixed parameters.
fn describe(name: &str) -> Option<(Routine, &'static [C])> {
    use {C::*, Routine::*};
    Some(match name {
        "strlen" => (StringLength, &[Word, Pointer]),
        "strcmp" => (StringCompare, &[Int, Pointer, Pointer]),
        "strncmp" => (BoundedStringCompare, &[Int, Pointer, Pointer, Word]),
        "strcpy" => (StringCopy, &[Pointer, Pointer, Pointer]),
        "strchr" => (FindCharacter, &[Pointer, Pointer, Int]),
        "memcmp" | "bcmp" => (MemoryCompare, &[Int, Pointer, Pointer, Word]),
        "memcpy" => (Transfer(Intrinsic::MemCpy), &[Pointer, Pointer, Pointer, Word]),
        "memmove" => (Transfer(Intrinsic::MemMove), &[Pointer, Pointer, Pointer, Word]),
        "memset" => (Transfer(Intrinsic::MemSet), &[Pointer, Pointer, Int, Word]),
        "printf" => (Printf, &[Int, Pointer]),
        "puts" => (Puts, &[Int, Pointer]),
        "putchar" => (Putchar, &[Int, Int]),
        "malloc" => (Malloc, &[Pointer, Word]),
        "calloc" => (Calloc, &[Pointer, Word, Word]),
        "free" => (Free, &[Void, Pointer]),
        "abs" => (Abs, &[Int, Int]),
        "labs" => (Abs, &[Word, Word]),
        "llabs" => (Abs, &[LongLong, LongLong]),
        "ffs" => (FindFirstSet, &[Int, Int]),
        "isdigit" => (IsDigit, &[Int, Int]),
        "pow" => (Power, &[Double, Double, Double]),
        "powf" => (Power, &[Float, Float, Float]),
        _ => {
            let (stem, types): (_, &[C]) =
                name.strip_suffix('f').map_or((name, &[Double, Double]), |stem| (stem, &[Float, Float]));
            let intrinsic = match stem {
                "fabs" => Intrinsic::FAbs,
                "floor" => Intrinsic::Floor,
                "ceil" => Intrinsic::Ceil,
                "trunc" => Intrinsic::Trunc,
                "round" => Intrinsic::Round,
                _ => return None,
            };
            (Exact(intrinsic), types)
        }
    })
}

/// What the function of this name does, and the type that it has on the module's target.
pub(crate) fn prototype(module: &Module, name: &str) -> Option<(Routine, Signature)> {
    let (routine, types) = describe(name)?;
    let lower = |ty: &C| match ty {
        C::Void => Type::Void,
        C::Int => Type::I32,
        C::Word => Type::Int(module.layout.index_bits(0)),
        C::LongLong => Type::I64,
        C::Pointer => Type::PTR,
        C::Float => Type::FLOAT,
        C::Double => Type::DOUBLE,
    };
    let params = types[1..].iter().map(lower).collect();
    Some((routine, Signature { ret: lower(&types[0]), params, variadic: routine == Routine::Printf }))
}

impl Library {
    /// No function is known: `-fno-builtin`. The default knows all.
    pub fn none() -> Self {
        Self { is_absent: true, ..Self::default() }
    }

    /// The same without one function: `-fno-builtin-NAME`.
    pub fn without(mut self, name: &str) -> Self {
        self.excluded.insert(name.to_owned());
        self
    }

    /// Whether the optimizer understands the function of this name.
    pub fn knows(&self, name: &str) -> bool {
        !self.is_absent && !self.excluded.contains(name) && describe(name).is_some()
    }

    /// What a declaration does, if it has a known name and the right type.
    pub(crate) fn declared(&self, module: &Module, id: GlobalId) -> Option<Routine> {
        let global = &module[id];
        let function = global.as_function().filter(|it| it.body.is_none() && !global.linkage.is_local())?;
        let (routine, signature) = prototype(module, global.name())?;
        let is_wanted = self.knows(global.name()) && !function.attrs.function.has(Attr::NoBuiltin);
        (is_wanted && signature == function.signature).then_some(routine)
    }

    /// Whether this function may treat `name` as the library's.
    pub(crate) fn is_available(&self, code: Code, name: &str) -> bool {
        self.knows(name) && code.module[code.id].name() != name && !opts_out(code.module, code.id, name)
    }

    /// What a plain call does.
    pub(crate) fn called(&self, code: Code, call: Inst) -> Option<Routine> {
        let Code { module, body, .. } = code;
        let callee = body.direct_callee(call).filter(|_| body[call].op == Op::Call)?;
        let routine = self.declared(module, callee)?;
        let site = body[call].site();
        let is_plain = site.bundles.is_empty()
            && site.tail != Some(TailKind::MustTail)
            && site.conv == module.function(callee).conv
            && body.call_signature(call) == module.function(callee).signature
            && ![Attr::NoBuiltin, Attr::StrictFp].iter().any(|&it| effects::call_has(module, body, call, it));
        (is_plain && self.is_available(code, module[callee].name())).then_some(routine)
    }
}

/// Whether a function was compiled with `-fno-builtin`, for all names or for this one.
pub(crate) fn opts_out(module: &Module, function: GlobalId, name: &str) -> bool {
    let attrs = &module.function(function).attrs.function;
    attrs.string("no-builtins").is_some() || attrs.string(&format!("no-builtin-{name}")).is_some()
}
