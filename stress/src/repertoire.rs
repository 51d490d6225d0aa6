//! Which parts of the IR a case may use.

use irhound_ir::{FloatKind, Type};

/// How much of the IR the compiler under test takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repertoire {
    /// What the built-in back ends compile.
    #[default]
    Basic,
    /// Besides: exceptions, `setjmp`, constructors, operand bundles, every linkage, `bfloat`, `fp128`, `x86_fp80`,
    /// address spaces, scalable vectors, stack protectors, and the `vp`, constrained and target intrinsics.
    Full,
}

/// The float types beyond `half`, `float` and `double` that a machine has. Without a triple, that is all of them.
pub(crate) fn rare_floats(triple: &str) -> &'static [Type] {
    const ALL: [Type; 3] =
        [Type::Float(FloatKind::BFloat), Type::Float(FloatKind::Fp128), Type::Float(FloatKind::X86Fp80)];
    let has_x87 = triple.is_empty() || triple.starts_with("x86_64") || triple.starts_with("i686");
    if has_x87 { &ALL } else { &ALL[..2] }
}

/// Whether the generators have constants of this type.
pub(crate) fn is_known_float(ty: Type) -> bool {
    matches!(ty, Type::Float(kind) if kind != FloatKind::PpcFp128)
}
