//! Masked vector accesses, as one branch for each lane.

use irhound_ir::{Intrinsic, Type};

use super::Lowerer;
use super::instruction::Typed;
use super::memory::Pointer;
use super::value::{Int, Val};
use crate::apint::ApInt;
use crate::apint::Signedness::Unsigned;
use crate::codegen::lir::{IntOp, V};

/// Where the lanes are in memory.
enum Lanes<'a> {
    /// One after another.
    Consecutive(V),
    /// Only the active ones, one after another.
    Compact(V),
    Scattered(&'a Typed),
}

impl Lowerer<'_> {
    /// `None` if the intrinsic is not one of these.
    pub fn masked_intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Typed]) -> Option<Val> {
        use Intrinsic::*;
        // Older forms have an alignment in the middle, so the mask is counted from the end.
        let (pointer, mask, vector) = match (intrinsic, args) {
            (MaskedLoad | MaskedGather | MaskedExpandLoad, [pointer, .., mask, fallback]) => {
                (pointer, mask, fallback)
            }
            (MaskedStore | MaskedScatter | MaskedCompressStore, [stored, pointer, .., mask]) => {
                (pointer, mask, stored)
            }
            _ => return None,
        };
        let mut lanes = match intrinsic {
            MaskedGather | MaskedScatter => Lanes::Scattered(pointer),
            MaskedExpandLoad | MaskedCompressStore => Lanes::Compact(self.address(&pointer.0)),
            _ => Lanes::Consecutive(self.address(&pointer.0)),
        };
        let element = vector.1.scalar();
        let width = self.bits_of(element);
        let is_packed = matches!(lanes, Lanes::Consecutive(_));
        let results: Val = (0..vector.1.lanes())
            .map(|index| {
                let is_active = self.lane(&mask.0, mask.1, index);
                let given = self.lane(&vector.0, vector.1, index);
                let is_active = self.condition(is_active.int());
                let place = Pointer::plain(self.lane_address(&mut lanes, index, element, is_active));
                let fallback = if ty == Type::Void { Vec::new() } else { self.flattened(&given, element) };
                let bit = (is_packed && !width.is_multiple_of(8)).then_some(index * width % 8);
                let values = self.only_if(is_active, fallback, |this| {
                    match (ty, bit) {
                        (Type::Void, Some(bit)) => this.store_bits(given.int(), place, bit),
                        (Type::Void, None) => this.store(&given, element, place),
                        (_, Some(bit)) => return this.load_bits(width, place, bit).words.to_vec(),
                        (_, None) => {
                            let loaded = this.load(element, place);
                            return this.flattened(&loaded, element);
                        }
                    }
                    Vec::new()
                });
                self.assemble(ty.scalar(), &mut values.into_iter())
            })
            .collect();
        Some(results)
    }

    /// The bytes that hold `width` bits from `bit` of the first one on.
    fn covering_bytes(&mut self, width: u32, from: Pointer, bit: u32) -> Int {
        self.load(Type::Int((bit + width).next_multiple_of(8)), from).int().clone()
    }

    fn load_bits(&mut self, width: u32, from: Pointer, bit: u32) -> Int {
        let bytes = self.covering_bytes(width, from, bit);
        let shifted = self.shift_imm(IntOp::LShr, &bytes, bit);
        self.resize(&shifted, width, Unsigned)
    }

    /// Keeps the bits of the neighbouring lanes.
    fn store_bits(&mut self, lane: &Int, to: Pointer, bit: u32) {
        let bytes = self.covering_bytes(lane.width, to, bit);
        let others = self.int_constant(&ApInt::low_bits(bytes.width, lane.width).shl(bit).not());
        let kept = self.bitwise(IntOp::And, &bytes, &others);
        let wide = self.resize(lane, bytes.width, Unsigned);
        let placed = self.shift_imm(IntOp::Shl, &wide, bit);
        let merged = self.bitwise(IntOp::Or, &kept, &placed);
        self.store(&merged.into(), Type::Int(bytes.width), to);
    }

    fn lane_address(&mut self, lanes: &mut Lanes, index: u32, element: Type, is_active: V) -> V {
        match lanes {
            Lanes::Consecutive(base) => {
                self.builder.int_imm(IntOp::Add, *base, index * self.bits_of(element) / 8)
            }
            Lanes::Compact(next) => {
                let count = self.word_of(&Int::single(1, is_active), self.target.word, Unsigned);
                let step = self.builder.int_imm(IntOp::Mul, count, self.layout.alloc_size(element));
                std::mem::replace(next, self.int(IntOp::Add, *next, step))
            }
            Lanes::Scattered((pointers, ty)) => {
                let pointer = self.lane(pointers, *ty, index);
                self.address(&pointer)
            }
        }
    }
}
