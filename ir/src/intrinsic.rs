mod shape;
mod table;

pub use table::Intrinsic;

use crate::Type;
use shape::Slot;

/// What a call of an intrinsic does besides giving a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effects {
    /// Nothing: it may be removed, merged or speculated, as far as the attributes on the call allow.
    Pure,
    /// Nothing, but it may not be speculated.
    Partial,
    /// It reads memory.
    Reads,
    /// It reads or writes memory through its pointer arguments.
    AccessesArguments,
    /// It touches no memory that the program can see, but must not be dropped or moved lightly.
    Hint,
    /// It stops the program.
    Traps,
    /// Anything else.
    Other,
}

impl Type {
    /// Its spelling in the name of an intrinsic.
    #[doc(hidden)]
    pub fn mangled(self) -> String {
        let mut name = String::new();
        shape::mangle(self, &mut name).expect("writing to a string succeeds");
        name
    }
}

impl Intrinsic {
    /// The intrinsic that a function name such as `llvm.smax.i32` stands for.
    pub fn from_name(name: &str) -> Option<Intrinsic> {
        let name = name.strip_prefix("llvm.")?;
        let graduated = name.strip_prefix("experimental.").filter(|rest| rest.starts_with(['v', 's']));
        [Some(name), graduated].into_iter().flatten().find_map(|name| {
            let mut stem = name;
            loop {
                if let Some(intrinsic) = Intrinsic::from_keyword(stem) {
                    return Some(intrinsic);
                }
                // Only type suffixes may be dropped: `memcpy.element.unordered.atomic` is no `memcpy`.
                let (rest, suffix) = stem.rsplit_once('.')?;
                if !suffix.contains(|c: char| c.is_ascii_digit()) {
                    return None;
                }
                stem = rest;
            }
        })
    }

    /// Whether some LLVM from 14 on declares the intrinsic with this signature.
    pub(crate) fn accepts(self, ret: Type, params: &[Type]) -> bool {
        self.forms().iter().any(|form| shape::overloads(form, ret, params).is_some())
    }

    /// Whether argument `index` of a call with `count` arguments must be a constant.
    pub fn takes_immediate(self, index: usize, count: usize) -> bool {
        let form = self.forms().iter().find(|form| form.len() == count + 1);
        matches!(form.and_then(|form| form.get(index + 1)), Some(Slot::Immediate(_)))
    }

    /// The name of the declaration with this signature, as LLVM 22 spells it.
    pub(crate) fn mangled_name(self, ret: Type, params: &[Type]) -> String {
        let mut name = format!("llvm.{self}");
        let overloads = self.forms().iter().find_map(|form| shape::overloads(form, ret, params));
        for ty in overloads.into_iter().flatten() {
            name.push('.');
            name.push_str(&ty.mangled());
        }
        name
    }
}
