//! Random choices, drawn from the fuzzer's bytes.

use arbitrary::Unstructured;

/// How many bytes one step of generation takes, whether it needs them or not. A fixed size keeps
/// later steps in place when a fuzzer edits an earlier one.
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

/// Changes the first `len` of `bytes` by whole steps of generation: one step is drawn anew, repeated
/// or dropped, or all are drawn anew. Gives the new length, or `None` to leave the change to single bytes.
pub fn mutate_bytes(bytes: &mut [u8], len: usize, seed: u64) -> Option<usize> {
    let random = entropy(seed, 0, 2 * RECORD_BYTES);
    let mut source = Unstructured::new(&random[RECORD_BYTES..]);
    let (mut dice, records) = (Dice::new(&mut source), len.min(bytes.len()) / RECORD_BYTES);
    let start = dice.below(records) * RECORD_BYTES;
    let end = start + RECORD_BYTES;
    match dice.below(20) {
        choice if choice < 7 || records < 12 => {
            let len = bytes.len().min(dice.pick(&[20, 24, 32, 64]) * RECORD_BYTES);
            bytes[..len].copy_from_slice(&entropy(seed, 1, len));
            return Some(len);
        }
        // The first record of a case in a hunt chooses the pipeline, which is cheap to vary.
        7..=9 => bytes[..RECORD_BYTES].copy_from_slice(&random[..RECORD_BYTES]),
        10..=13 => bytes[start..end].copy_from_slice(&random[..RECORD_BYTES]),
        14 if len + RECORD_BYTES <= bytes.len() => {
            bytes.copy_within(start..len, end);
            return Some(len + RECORD_BYTES);
        }
        15 => {
            bytes.copy_within(end..len.min(bytes.len()), start);
            return Some(len.min(bytes.len()) - RECORD_BYTES);
        }
        _ => return None,
    }
    Some(len.min(bytes.len()))
}

/// Makes choices from fixed-size records of bytes. A choice never fails: a step that outruns its
/// record goes on with bytes derived from it.
pub struct Dice<'a, 'data> {
    source: &'a mut Unstructured<'data>,
    record: [u8; RECORD_BYTES],
    used: usize,
    overflow: u64,
}

impl<'a, 'data> Dice<'a, 'data> {
    /// Dice that have taken their first record from `source`.
    pub fn new(source: &'a mut Unstructured<'data>) -> Self {
        let mut dice = Dice { source, record: [0; RECORD_BYTES], used: 0, overflow: 0 };
        dice.next_step();
        dice
    }

    /// Moves on to the next record.
    pub(crate) fn next_step(&mut self) {
        // It pads with zeros instead of failing.
        _ = self.source.fill_buffer(&mut self.record);
        self.used = 0;
        let bits = u128::from_le_bytes(self.record);
        self.overflow = (bits as u64).rotate_left(29) ^ (bits >> 64) as u64;
    }

    /// Whether the bytes have run out, so that generation should wind up.
    pub(crate) fn is_spent(&self) -> bool {
        self.source.is_empty()
    }

    fn byte(&mut self) -> u8 {
        self.used += 1;
        self.record.get(self.used - 1).copied().unwrap_or_else(|| split_mix(&mut self.overflow) as u8)
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        let mut state = split_mix(&mut self.overflow) ^ u64::from(self.byte());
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
