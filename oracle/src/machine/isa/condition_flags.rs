//! The condition flags N, Z, C and V of ARM and AArch64.

/// The four flags, with N as the highest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ConditionFlags(u32);

/// Where every status register keeps them.
const POSITION: u32 = 28;
/// Condition codes come in pairs of opposites, and the last pair always holds.
const CONDITION_PAIRS: u32 = 7;

impl ConditionFlags {
    pub fn from_status(register: u64) -> ConditionFlags {
        ConditionFlags(register as u32 >> POSITION)
    }

    pub fn to_status(self) -> u64 {
        u64::from(self.0) << POSITION
    }

    pub fn satisfy(self, condition: u32) -> bool {
        let [negative, zero, carry, overflow] = [8, 4, 2, 1].map(|bit| self.0 & bit != 0);
        let first_of_pair = match condition / 2 {
            0 => zero,
            1 => carry,
            2 => negative,
            3 => overflow,
            4 => carry && !zero,
            5 => negative == overflow,
            6 => negative == overflow && !zero,
            _ => return true,
        };
        first_of_pair == condition.is_multiple_of(2)
    }

    /// Flags under which most conditions turn out the other way. None turn them all, so `seed` picks one
    /// that surely does.
    pub fn contrary(self, seed: u64) -> ConditionFlags {
        let turns = |other: ConditionFlags, pair: u32| other.satisfy(2 * pair) != self.satisfy(2 * pair);
        let chosen = (seed % u64::from(CONDITION_PAIRS)) as u32;
        let merit = |&other: &ConditionFlags| {
            (turns(other, chosen), (0..CONDITION_PAIRS).filter(|&pair| turns(other, pair)).count())
        };
        (0..16).map(ConditionFlags).max_by_key(merit).expect("there are sixteen")
    }
}
