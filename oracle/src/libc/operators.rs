//! C++'s `operator new` and `operator delete`, by their Itanium names.

use super::{Answer, Model, Process};
use crate::stop::{Result, UbKind, undefined};

const ALIGNED: &str = "St11align_val_t";
const NOTHROW: &str = "RKSt9nothrow_t";

pub(super) fn model(name: &str) -> Option<Model> {
    let name = name.strip_suffix(NOTHROW).unwrap_or(name);
    let (name, is_aligned) = name.strip_suffix(ALIGNED).map_or((name, false), |rest| (rest, true));
    Some(match name {
        "_Znwm" | "_Znam" | "_Znwj" | "_Znaj" if is_aligned => new_aligned,
        "_Znwm" | "_Znam" | "_Znwj" | "_Znaj" => |p| {
            let size = p.size()?;
            super::stdlib::allocate(p, size).map(Answer::Pointer)
        },
        "_ZdlPv" | "_ZdlPvm" | "_ZdlPvj" | "_ZdaPv" | "_ZdaPvm" | "_ZdaPvj" => super::stdlib::free,
        _ => return None,
    })
}

/// Whether a program may have its own version, whose calls count unless they are marked `builtin`.
pub(crate) fn is_replaceable_operator(name: &str) -> bool {
    model(name).is_some()
}

fn new_aligned(process: &mut dyn Process) -> Result<Answer> {
    let (size, align) = (process.size()?, process.size()?);
    if !align.is_power_of_two() {
        return undefined(UbKind::BadArgument, "the alignment of this `new` is not a power of two");
    }
    process.allocate(size, align).map(Answer::Pointer)
}
