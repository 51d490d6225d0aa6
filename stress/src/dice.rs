//! Random choices, drawn from the fuzzer's bytes.

use arbitrary::Unstructured;

/// How many bytes one statement takes, whether it needs them or not. A fixed size keeps later
/// statements in place when a fuzzer edits an earlier one.
pub(crate) const RECORD_BYTES: usize = 16;

fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

/// `len` bytes that depend only on `seed` and `stream`, to generate from without a fuzzer.
pub fn entropy(seed: u64, stream: u64, len: usize) -> Vec<u8> {
    let mut state = split_mix(&mut { seed }) ^ stream;
    state = split_mix(&mut state);
    std::iter::repeat_with(|| split_mix(&mut state).to_le_bytes()).flatten().take(len).collect()
}

/// Where the dice are within a record.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    record: [u8; RECORD_BYTES],
    used: usize,
    overflow: u64,
}

/// Makes choices from fixed-size records of bytes. A choice never fails: one that outruns its
/// record goes on with bytes derived from it.
pub struct Dice<'a, 'data> {
    source: &'a mut Unstructured<'data>,
    pub(crate) cursor: Cursor,
    /// The state of [`Dice::next_step`].
    outline: u64,
}

impl<'a, 'data> Dice<'a, 'data> {
    /// Dice that have taken their first record from `source`.
    pub fn new(source: &'a mut Unstructured<'data>) -> Self {
        let mut dice = Dice { source, cursor: Cursor::default(), outline: 0 };
        dice.next_record();
        dice.outline = !dice.cursor.overflow;
        dice
    }

    /// Moves on to the next record of the source.
    pub(crate) fn next_record(&mut self) {
        let mut record = [0; RECORD_BYTES];
        // It pads with zeros instead of failing.
        _ = self.source.fill_buffer(&mut record);
        let bits = u128::from_le_bytes(record);
        let overflow = (bits as u64).rotate_left(29) ^ (bits >> 64) as u64;
        self.cursor = Cursor { record, used: 0, overflow };
    }

    /// Moves on to the next step in the outline of a case, such as a signature or the inputs. These follow from the
    /// first record alone, so they stay when statements come and go, and don't run out with the bytes.
    pub(crate) fn next_step(&mut self) {
        (self.cursor.used, self.cursor.overflow) = (RECORD_BYTES, split_mix(&mut self.outline));
    }

    /// Goes on with bytes that no other choice uses, and gives the cursor to come back to.
    pub(crate) fn branch_off(&mut self) -> Cursor {
        let overflow = split_mix(&mut self.cursor.overflow);
        let branch = Cursor { used: RECORD_BYTES, overflow, ..self.cursor };
        std::mem::replace(&mut self.cursor, branch)
    }

    /// Whether the bytes have run out, so that generation should wind up.
    pub(crate) fn is_spent(&self) -> bool {
        self.source.is_empty()
    }

    fn byte(&mut self) -> u8 {
        let Cursor { record, used, overflow } = &mut self.cursor;
        *used += 1;
        record.get(*used - 1).copied().unwrap_or_else(|| split_mix(overflow) as u8)
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        let mut state = split_mix(&mut self.cursor.overflow) ^ u64::from(self.byte());
        split_mix(&mut state)
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        match bound {
            0..=64 => usize::from(self.byte()) * bound / 256,
            _ => (self.bits() % bound as u64) as usize,
        }
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high.saturating_sub(low) + 1)
    }

    /// True this many times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        u32::from(!self.byte()) * 100 < chance * 256
    }

    /// One of `choices`.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// One of `choices`, or `None` if there are none.
    pub fn pick_any<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).cloned()
    }

    /// One of `choices`, in proportion to its weight.
    ///
    /// # Panics
    /// If all weights are zero.
    pub fn weighted<T: Clone>(&mut self, choices: &[(u32, T)]) -> T {
        let total: u32 = choices.iter().map(|(weight, _)| weight).sum();
        let roll = u64::from(u16::from_be_bytes([self.byte(), self.byte()]));
        let mut left = ((roll * u64::from(total)) >> 16) as u32;
        let reached = |(weight, _): &&(u32, T)| left.checked_sub(*weight).map(|rest| left = rest).is_none();
        choices.iter().find(reached).expect("some choice has a weight").1.clone()
    }
}
