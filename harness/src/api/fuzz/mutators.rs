//! libFuzzer's mutators for the reader of text and bitcode.

use arbitrary::Unstructured;
use irhound_ir::Module;
use irhound_stress::{Dice, Kind, Options, entropy, generate_from_seed};

/// A mutator for libFuzzer that brings in valid IR, which single bytes would never reach: a whole generated
/// module, or one of its lines. It is used like [`Fuzzer::mutate`](crate::Fuzzer::mutate).
pub fn mutate_text(bytes: &mut [u8], len: usize, seed: u32) -> Option<usize> {
    with_dice(seed, |dice| {
        if dice.percent(90) {
            return None;
        }
        let fresh = small_module(dice, seed).to_string();
        let mut lines: Vec<_> =
            bytes[..len.min(bytes.len())].split_inclusive(|&byte| byte == b'\n').collect();
        match dice.pick_any(&fresh.split_inclusive('\n').collect::<Vec<_>>()).filter(|_| dice.percent(60)) {
            Some(line) => lines.insert(dice.between(0, lines.len()), line.as_bytes()),
            None => lines = vec![fresh.as_bytes()],
        }
        let text = lines.concat();
        overwrite(bytes, &text)
    })
}

/// The same for bitcode, which any change of length spoils: it brings in a generated module, or flips a few bits.
pub fn mutate_bitcode(bytes: &mut [u8], len: usize, seed: u32) -> Option<usize> {
    with_dice(seed, |dice| {
        let len = len.min(bytes.len());
        if !irhound_ir::is_bitcode(&bytes[..len]) || dice.percent(3) {
            return overwrite(bytes, &small_module(dice, seed).to_bitcode().ok()?);
        }
        if dice.percent(20) {
            return None;
        }
        let first = dice.between(32, 8 * len);
        for bit in (first..8 * len).take(dice.between(1, 6)).filter(|&bit| bit == first || dice.percent(50)) {
            bytes[bit / 8] ^= 1 << (bit % 8);
        }
        Some(len)
    })
}

fn with_dice<T>(seed: u32, work: impl FnOnce(&mut Dice) -> T) -> T {
    work(&mut Dice::new(&mut Unstructured::new(&entropy(seed.into(), 0, 16))))
}

/// Gives the new length, or `None` if the contents don't fit.
fn overwrite(bytes: &mut [u8], contents: &[u8]) -> Option<usize> {
    bytes.get_mut(..contents.len())?.copy_from_slice(contents);
    Some(contents.len())
}

fn small_module(dice: &mut Dice, seed: u32) -> Module {
    let mut options = Options::new(dice.pick(Kind::ALL));
    options.size = Some(dice.between(3, 30));
    generate_from_seed(&options, seed.into(), 1).module
}
