//! Atomic operations out of line, for one size each. There is only one thread, so they ignore their orderings.

use smallvec::smallvec;

use crate::libc::Process;
use crate::machine::import_call::{ImportCall, Results};
use crate::stop::Result;
use crate::value::int::{Int, Sign};
use crate::value::lane::Scalar;

/// Makes the new value of the old one and the operand.
type Update = fn(&Int, &Int) -> Int;

/// All but `Store` and `CompareExchange` return the old value.
#[derive(Clone, Copy)]
enum Action {
    Load,
    Store,
    /// Takes what it expects by address, and tells whether it found that.
    CompareExchange,
    CompareAndSwap,
    Update(Update),
}

#[derive(Clone, Copy)]
pub(super) struct Atomic {
    action: Action,
    width: u32,
    /// AArch64's outline atomics take the address after their operands.
    has_address_last: bool,
}

fn update(verb: &str) -> Option<Action> {
    fn pick(is_first: bool, first: &Int, second: &Int) -> Int {
        if is_first { first.clone() } else { second.clone() }
    }
    Some(Action::Update(match verb {
        "exchange" | "lock_test_and_set" | "swp" => |_, operand| operand.clone(),
        "add" | "ldadd" => |old, operand| old + operand,
        "sub" => |old, operand| old - operand,
        "and" => |old, operand| old & operand,
        "or" | "ldset" => |old, operand| old | operand,
        "xor" | "ldeor" => |old, operand| old ^ operand,
        "nand" => |old, operand| !&(old & operand),
        "ldclr" => |old, operand| old & &!operand,
        "max" => |old, operand| pick(old.compare(operand, Sign::Signed).is_gt(), old, operand),
        "min" => |old, operand| pick(old.compare(operand, Sign::Signed).is_lt(), old, operand),
        "umax" => |old, operand| pick(old.compare(operand, Sign::Unsigned).is_gt(), old, operand),
        "umin" => |old, operand| pick(old.compare(operand, Sign::Unsigned).is_lt(), old, operand),
        _ => return None,
    }))
}

impl Atomic {
    /// Such as `__atomic_fetch_add_4`, `__sync_fetch_and_add_4` or `__aarch64_ldadd4_relax`.
    pub fn named(name: &str) -> Option<Atomic> {
        let (family, rest) = name.strip_prefix("__")?.split_once('_')?;
        let (verb, size) = match family {
            "atomic" | "sync" => {
                let (verb, size) = rest.rsplit_once('_')?;
                (verb.trim_start_matches("fetch_").trim_start_matches("and_"), size)
            }
            "aarch64" => {
                let (stem, _ordering) = rest.split_once('_')?;
                stem.split_at(stem.find(|letter: char| letter.is_ascii_digit())?)
            }
            _ => return None,
        };
        let size = size.parse().ok().filter(|&size: &u32| size.is_power_of_two() && size <= 16)?;
        let action = match verb {
            "load" => Action::Load,
            "store" => Action::Store,
            "compare_exchange" => Action::CompareExchange,
            "val_compare_and_swap" | "cas" => Action::CompareAndSwap,
            _ => update(verb)?,
        };
        Some(Atomic { action, width: 8 * size, has_address_last: family == "aarch64" })
    }

    pub fn run(self, call: &mut ImportCall) -> Result<Results> {
        let size = self.width as usize / 8;
        let pointer = Scalar::Pointer(call.pointer_width());
        let value = Scalar::Int(self.width);
        let mut types = match self.action {
            Action::Load => vec![],
            Action::Store | Action::Update(_) => vec![value],
            Action::CompareExchange => vec![pointer, value],
            Action::CompareAndSwap => vec![value, value],
        };
        let position = if self.has_address_last { types.len() } else { 0 };
        types.insert(position, pointer);
        let mut operands = types.into_iter().map(|ty| call.wide_argument(ty)).collect::<Result<Vec<_>>>()?;
        let place = operands.remove(position).word(0);

        let cpu = &mut call.session.cpu;
        let old = Int::new(self.width, cpu.read_number(place, size as u64)?);
        let mut results =
            smallvec![(Scalar::Int(self.width.max(32)), old.resize(self.width.max(32), Sign::Unsigned))];
        let (changed, new) = match self.action {
            Action::Load => return Ok(results),
            Action::CompareAndSwap if old != operands[0] => return Ok(results),
            Action::CompareAndSwap => (place, operands.remove(1)),
            Action::Update(update) => (place, update(&old, &operands[0])),
            Action::Store => {
                results.clear();
                (place, operands.remove(0))
            }
            Action::CompareExchange => {
                let expected = operands[0].word(0);
                let is_equal = cpu.read_number(expected, size as u64)? == old.low_u128();
                results = smallvec![(Scalar::Int(32), Int::new(32, is_equal))];
                if is_equal { (place, operands.remove(1)) } else { (expected, old) }
            }
        };
        cpu.write(changed, &new.low_u128().to_le_bytes()[..size])?;
        Ok(results)
    }
}
