//! A fuzzer's mutations, made record by record. Its own insert and erase single bytes, which would
//! give every later statement another meaning.

use std::ops::Range;

use arbitrary::Unstructured;

use crate::dice::{Dice, RECORD_BYTES, entropy};

// The bytes of a case in a hunt: its recipe, kind and outline, its features, its types, and then its statements.
const RECIPE: Range<usize> = 0..RECORD_BYTES;
/// The outline, the features and the types.
const SETTINGS: Range<usize> = 2 * RECORD_BYTES..HEAD_RECORDS * RECORD_BYTES;
const HEAD_RECORDS: usize = 7;

#[derive(Clone, Copy)]
enum Edit {
    Afresh,
    Recipe,
    /// One pass of the recipe, or one setting.
    HeadByte,
    Statement,
    /// The same sort of statement, on other operands.
    Operands,
    Insert,
    Repeat,
    Drop,
}

/// Changes the first `len` of `bytes`, and gives the new length. `None` if there is no room for a case.
pub fn mutate_bytes(bytes: &mut [u8], len: usize, seed: u64) -> Option<usize> {
    use Edit::*;
    let room = bytes.len() / RECORD_BYTES;
    if room <= HEAD_RECORDS {
        return None;
    }
    let random = entropy(seed, 0, 2 * RECORD_BYTES);
    let (fresh, rolls) = random.split_at(RECORD_BYTES);
    let mut rolls = Unstructured::new(rolls);
    let mut dice = Dice::new(&mut rolls);
    let records = room.min(len / RECORD_BYTES);
    let len = records * RECORD_BYTES;
    let statements = records.saturating_sub(HEAD_RECORDS);
    let grows = u32::from(records < room);
    let edits = [
        (20, Afresh),
        (12, Recipe),
        (8, HeadByte),
        (25, Statement),
        (20, Operands),
        (7 * grows, Insert),
        (3 * grows, Repeat),
        (5, Drop),
    ];
    let edit = if statements == 0 { Afresh } else { dice.weighted(&edits) };
    // A snippet reads only its first few statements.
    let reach = dice.pick(&[2, 4, statements, statements]).min(statements);
    let start = (HEAD_RECORDS + dice.below(reach)) * RECORD_BYTES;
    let end = start + RECORD_BYTES;
    match edit {
        Afresh => {
            let len = room.min(dice.pick(&[20, 24, 32, 64])) * RECORD_BYTES;
            bytes[..len].copy_from_slice(&entropy(seed, 1, len));
            return Some(len);
        }
        Recipe => bytes[RECIPE].copy_from_slice(fresh),
        HeadByte => {
            let part = dice.pick(&[RECIPE, SETTINGS]);
            bytes[part.start + dice.below(part.len())] = fresh[0];
        }
        Statement => bytes[start..end].copy_from_slice(fresh),
        // Operands follow from the whole record, and the sort of statement from its first bytes.
        Operands => bytes[end - 1] ^= fresh[0].max(1),
        Insert | Repeat => {
            bytes.copy_within(start..len, end);
            if matches!(edit, Insert) {
                bytes[start..end].copy_from_slice(fresh);
            }
            return Some(len + RECORD_BYTES);
        }
        Drop => {
            bytes.copy_within(end..len, start);
            return Some(len - RECORD_BYTES);
        }
    }
    Some(len)
}
