//! The hash of strings, and the sizes of the tables of `std::unordered_map` and its kin. Both decide the order in
//! which a table is walked, so they are libstdc++'s.

use crate::libc::{Answer, Model, Process};
use crate::stop::Result;
use crate::undecided::{Limit, Undecided};
use crate::value::float::Format;
use crate::value::lane::{Cell, Scalar};

/// The numbers of buckets that a table can have.
#[rustfmt::skip]
const SIZES: [u64; 130] = [
2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 103, 109,
    113, 127, 137, 139, 149, 157, 167, 179, 193, 199, 211, 227, 241, 257, 277, 293, 313, 337, 359, 383, 409,
    439, 467, 503, 541, 577, 619, 661, 709, 761, 823, 887, 953, 1031, 1109, 1193, 1289, 1381, 1493, 1613,
    1741, 1879, 2029, 2179, 2357, 2549, 2753, 2971, 3209, 3469, 3739, 4027, 4349, 4703, 5087, 5503, 5953,
    6427, 6949, 7517, 8123, 8783, 9497, 10273, 11113, 12011, 12983, 14033, 15173, 16411, 17749, 19183, 20753,
    22447, 24281, 26267, 28411, 30727, 33223, 35933, 38873, 42043, 45481, 49201, 53201, 57557, 62233, 67307,
    72817, 78779, 85229, 92203, 99733, 107897, 116731, 126271, 136607, 147793, 159871, 172933, 187091, 202409,
    218971,
];
/// An empty table grows as if it held so many elements.
const LEAST_ELEMENTS: u64 = 11;
/// In a policy, after its greatest load: the number of elements that the table has room for.
const ROOM: u64 = 8;

pub(super) fn model(symbol: &str) -> Option<Model> {
    Some(match symbol {
        "_ZSt11_Hash_bytesPKvmm" => |p| {
            let start = p.pointer()?;
            let count = p.size()?;
            let seed = p.size()?;
            Ok(Answer::Number(murmur(&p.bytes_at(start, count)?, seed) as i64))
        },
        "_ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm" => |p| {
            let policy = p.pointer()?;
            let least = p.size()?;
            Ok(Answer::Number(choose_size(p, policy, least)? as i64))
        },
        "_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm" => need_rehash,
        _ => return None,
    })
}

fn murmur(bytes: &[u8], seed: u64) -> u64 {
    const FACTOR: u64 = 0xc6a4_a793_5bd1_e995;
    let fold = |word: u64| word ^ word >> 47;
    let mut hash = seed ^ FACTOR.wrapping_mul(bytes.len() as u64);
    for chunk in bytes.chunks(8) {
        let mut word = chunk.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        if chunk.len() == 8 {
            word = fold(word.wrapping_mul(FACTOR)).wrapping_mul(FACTOR);
        }
        hash = (hash ^ word).wrapping_mul(FACTOR);
    }
    fold(fold(hash).wrapping_mul(FACTOR))
}

fn greatest_load(process: &mut dyn Process, policy: Cell) -> Result<f64> {
    Ok(f32::from_bits(process.load(policy, Scalar::Float(Format::Single))?.bits as u32).into())
}

fn note_room(process: &mut dyn Process, policy: Cell, buckets: u64) -> Result<()> {
    let room = buckets as f64 * greatest_load(process, policy)?;
    process.store_number(policy.offset(ROOM), 64, room as u64)
}

fn choose_size(process: &mut dyn Process, policy: Cell, least: u64) -> Result<u64> {
    if least == 0 {
        return Ok(1);
    }
    let size = SIZES.into_iter().find(|&size| size >= least).ok_or(Undecided::Limit(Limit::Memory))?;
    note_room(process, policy, size)?;
    Ok(size)
}

/// Whether the table has to grow for some more elements, and to what size.
fn need_rehash(process: &mut dyn Process) -> Result<Answer> {
    let policy = process.pointer()?;
    let buckets = process.size()?;
    let elements = process.size()?.wrapping_add(process.size()?);
    let room = process.long_at(policy.offset(ROOM), 0)? as u64;
    if elements <= room {
        return Ok(Answer::Pair(0, 0));
    }
    let expected = if room == 0 { elements.max(LEAST_ELEMENTS) } else { elements };
    let needed = expected as f64 / greatest_load(process, policy)?;
    if needed < buckets as f64 {
        note_room(process, policy, buckets)?;
        return Ok(Answer::Pair(0, 0));
    }
    let least = (needed as u64).saturating_add(1).max(buckets.saturating_mul(2));
    Ok(Answer::Pair(1, choose_size(process, policy, least)?))
}
