//! The routines of libatomic for one size each. There is only one thread, so they ignore their orderings.

use smallvec::smallvec;

use crate::libc::Process;
use crate::machine::import_call::{ImportCall, Results};
use crate::stop::Result;
use crate::value::int::Int;
use crate::value::lane::Scalar;

#[derive(Clone, Copy)]
pub(super) enum Atomic {
    Load,
    Store,
    CompareExchange,
    /// Makes the new value of the old one and the operand, and returns the old one.
    Update(fn(u128, u128) -> u128),
}

impl Atomic {
    pub fn named(verb: &str) -> Option<Atomic> {
        Some(match verb {
            "load" => Atomic::Load,
            "store" => Atomic::Store,
            "compare_exchange" => Atomic::CompareExchange,
            "exchange" => Atomic::Update(|_, operand| operand),
            "fetch_add" => Atomic::Update(u128::wrapping_add),
            "fetch_sub" => Atomic::Update(u128::wrapping_sub),
            "fetch_and" => Atomic::Update(|old, operand| old & operand),
            "fetch_or" => Atomic::Update(|old, operand| old | operand),
            "fetch_xor" => Atomic::Update(|old, operand| old ^ operand),
            "fetch_nand" => Atomic::Update(|old, operand| !(old & operand)),
            _ => return None,
        })
    }

    pub fn run(self, call: &mut ImportCall, width: u32) -> Result<Results> {
        let size = width as usize / 8;
        let pointer = Scalar::Pointer(call.pointer_width());
        let scalar = Scalar::Int(width);
        let place = call.argument(pointer)?;
        let old = call.session.cpu.read_number(place.bits, size as u64)?;
        match self {
            Atomic::Load => {}
            Atomic::Store => {
                let new = call.wide_argument(scalar)?.low_u128();
                return call.write(place, &new.to_le_bytes()[..size]).map(|()| Results::new());
            }
            Atomic::Update(update) => {
                let new = update(old, call.wide_argument(scalar)?.low_u128());
                call.write(place, &new.to_le_bytes()[..size])?;
            }
            Atomic::CompareExchange => {
                let expected = call.argument(pointer)?;
                let new = call.wide_argument(scalar)?.low_u128();
                let is_equal = call.session.cpu.read_number(expected.bits, size as u64)? == old;
                let (changed, value) = if is_equal { (place, new) } else { (expected, old) };
                call.write(changed, &value.to_le_bytes()[..size])?;
                return Ok(smallvec![(Scalar::Int(32), Int::new(32, is_equal))]);
            }
        }
        Ok(smallvec![(Scalar::Int(width.max(32)), Int::new(width.max(32), old))])
    }
}
