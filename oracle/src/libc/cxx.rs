//! The Itanium C++ runtime, and the parts of libstdc++ that its headers leave out of line.

mod classes;
mod containers;
pub(crate) mod data;
mod exceptions;
mod hashing;
mod rtti;
mod streams;
mod string;

pub(crate) use self::exceptions::{Exceptions, Pad, choose_clause, raise_from_outside, resume};
pub(crate) use self::streams::is_standard_stream;
use super::{Answer, Model, Routine};

pub(super) fn routine(name: &str, pointer_width: u32) -> Option<Routine> {
    if !name.starts_with(['_', 'l']) {
        return None;
    }
    let mut model = exceptions::model(name).or_else(|| classes::model(name)).or_else(|| support(name));
    // The offsets and the mangled names of these are those of 64-bit Linux.
    if pointer_width == 64 {
        if let Some(model) = streams::model(name) {
            return Some(Routine::Stream(model));
        }
        model = model
            .or_else(|| string::model(name))
            .or_else(|| containers::model(name))
            .or_else(|| hashing::model(name));
    }
    model.map(Routine::Model)
}

fn support(name: &str) -> Option<Model> {
    Some(match name {
        "__dynamic_cast" => rtti::dynamic_cast,
        "__cxa_guard_acquire" => |p| {
            let guard = p.pointer()?;
            Ok(Answer::Number((p.read(guard)? == 0).into()))
        },
        "__cxa_guard_release" => |p| {
            let guard = p.pointer()?;
            p.write(guard, &[1])?;
            Ok(Answer::Nothing)
        },
        "__cxa_guard_abort" | "_ZNSt8ios_base4InitC1Ev" | "_ZNSt8ios_base4InitD1Ev" => {
            |_| Ok(Answer::Nothing)
        }
        // `std::allocator<char>` has no state.
        "_ZNSaIcEC1Ev" | "_ZNSaIcEC2Ev" | "_ZNSaIcEC1ERKS_" | "_ZNSaIcEC2ERKS_" | "_ZNSaIcED1Ev"
        | "_ZNSaIcED2Ev" => |_| Ok(Answer::Nothing),
        _ => return None,
    })
}
