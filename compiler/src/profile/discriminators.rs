//! The number in a source location that tells apart the blocks of one line, and says how many copies they have.

use irhound_ir::{Body, Inst, MdId, Metadata, Module};
use rustc_hash::FxHashMap;

use crate::debug_info::{self, Fields, literal, node};

/// What the encoding has room for, in each part.
pub(crate) const MAX_PART: u64 = 0xfff;

#[derive(Clone, Copy)]
pub(crate) struct Discriminator {
    /// Which block of its line it is.
    pub base: u64,
    /// How many runs of the source one run of this code stands for.
    pub factor: u64,
}

/// A part is one set bit for zero. Otherwise a clear bit comes first, then five bits, then whether seven more follow.
/// Gives the number and its length.
fn decode_part(bits: u64) -> (u64, u32) {
    let low = bits >> 1 & 31;
    if bits & 1 != 0 {
        (0, 1)
    } else if bits & 64 == 0 {
        (low, 7)
    } else {
        ((bits >> 7 & 127) << 5 | low, 14)
    }
}

fn encode_part(number: u64) -> (u64, u32) {
    match number {
        0 => (1, 1),
        1..32 => (number << 1, 7),
        _ => ((number >> 5) << 7 | 64 | (number & 31) << 1, 14),
    }
}

impl Discriminator {
    pub fn of(module: &Module, location: MdId) -> Discriminator {
        let bits = module[location].link("scope").map_or(0, |scope| module[scope].number("discriminator"));
        let (base, length) = decode_part(bits);
        let (factor, _) = decode_part(bits >> length);
        Discriminator { base, factor: factor.max(1) }
    }

    fn encoded(self) -> u64 {
        let (base, length) = encode_part(self.base);
        if self.factor == 1 { base } else { base | encode_part(self.factor).0 << length }
    }

    /// A copy of the location, in a scope that carries this.
    pub fn put_on(self, module: &mut Module, location: MdId) -> MdId {
        let mut scopes = debug_info::chain(module, location, "scope").skip(1);
        let scope = scopes.find(|&scope| module[scope].number("discriminator") == 0);
        drop(scopes);
        let links = [("scope", scope), ("file", debug_info::file(module, location))];
        let links = links.map(|(label, link)| (label, link.map_or(Metadata::Null, Metadata::Node)));
        let number = ("discriminator", literal(self.encoded()));
        let scope = node("DILexicalBlockFile", links.into_iter().chain([number]));
        let mut copy = module[location].clone();
        copy.set_field("scope", Metadata::Node(module.add_metadata(scope)));
        module.add_metadata(copy)
    }
}

/// Notes that each of `insts` runs `factor` times less often than its source, as in an unrolled or vectorized loop.
pub(crate) fn multiply(module: &mut Module, body: &mut Body, insts: &[Inst], factor: u64) {
    let mut made = FxHashMap::default();
    for &inst in insts.iter().filter(|_| factor > 1) {
        let Some(location) = body[inst].location else { continue };
        let mut discriminator = Discriminator::of(module, location);
        discriminator.factor *= factor;
        if discriminator.factor <= MAX_PART {
            let new = made.entry(location).or_insert_with(|| discriminator.put_on(module, location));
            body.set_location(inst, Some(*new));
        }
    }
}
