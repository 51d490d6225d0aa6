//! Conversions.

use irhound_ir::{CastOp, Flags, Type};

use super::Semantics;
use super::float::{FloatOp, Nature, Outcome};
use super::known_bits::Estimate;
use crate::Role;
use crate::domain::meaning;
use crate::stop::{Result, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Link, Scalar, State, uncertainty};
use crate::value::shape::{Operand, address_of};

impl Semantics<'_> {
    pub(super) fn cast(
        &mut self,
        op: CastOp,
        flags: Flags,
        value: Operand,
        ty: Type,
        out: &mut Vec<Cell>,
    ) -> Result<()> {
        let to = self.shapes.scalar(ty);
        if op == CastOp::Bitcast {
            self.bitcast(value, ty, out);
            return Ok(());
        }
        let sign = if matches!(op, CastOp::SExt | CastOp::FpToSi | CastOp::SiToFp) {
            Sign::Signed
        } else {
            Sign::Unsigned
        };
        let width = to.width();
        for lane in value.lanes() {
            let lane = match (value.scalar, to) {
                (Scalar::Int(_), Scalar::Int(_)) => self.resize(&lane, width, sign, flags),
                (Scalar::Int(_), Scalar::Float(format)) => {
                    let is_negative = |bits: &Int| flags.contains(Flags::NNEG) && bits.is_negative();
                    let exact = |[bits]: [&Int; 1]| {
                        (!is_negative(bits)).then(|| Int::new(width, format.round_int(bits, sign)))
                    };
                    let may_be_negative = sign == Sign::Signed && lane.possible_ones().is_negative();
                    let greatest = Int::low_mask(width, if may_be_negative { width } else { width - 1 });
                    let estimate =
                        || (!is_negative(&lane.possible_ones())).then(|| Estimate::below(&greatest));
                    self.apply([&lane], width, exact, estimate)
                }
                (Scalar::Float(from), Scalar::Int(_)) => self.float_operation(
                    FloatOp::new(Nature::Monotone, from, flags).giving(to),
                    [&lane],
                    |[bits]| from.truncate_to_int(bits, width, sign).map_or(Outcome::Poison, Outcome::Int),
                ),
                (Scalar::Float(from), Scalar::Float(format)) => self.float_operation(
                    FloatOp::new(Nature::Monotone, from, flags).giving(to),
                    [&lane],
                    |[bits]| Outcome::Exact(from.convert(bits, format)),
                ),
                (Scalar::Pointer(_), Scalar::Int(_)) => {
                    let mut address = self.address(&lane);
                    if op == CastOp::PtrToAddr && address.state.contains(State::ADDRESS) {
                        address.state |= State::BARE;
                    }
                    self.resize(&address, width, sign, Flags::NONE)
                }
                (Scalar::Int(_), Scalar::Pointer(_)) => match self.resize(&lane, width, sign, Flags::NONE) {
                    address if address.is_exposed_address() => {
                        Lane { link: address.link, ..Lane::known(address.bits) }
                    }
                    number => number,
                },
                (Scalar::Pointer(_), Scalar::Pointer(_)) => self.cast_address_space(&lane, width),
                _ => return unsupported(format_args!("`{op}`")),
            };
            out.extend(lane.cells());
        }
        Ok(())
    }

    /// Both pointers lead to the same memory. What becomes of a mere number, even null, is the machine's choice.
    fn cast_address_space(&mut self, pointer: &Lane, width: u32) -> Lane {
        if pointer.is_poison() {
            return pointer.spread(width);
        }
        if self.role == Role::Source && (!pointer.is_known() || pointer.link.is_none()) {
            return Lane::partial(Int::zero(width), Int::ones(width), uncertainty([pointer]));
        }
        Lane {
            link: Link::to_provenance(pointer.provenance()),
            ..Lane::known(self.pick(pointer).resize(width, Sign::Unsigned))
        }
    }

    pub(super) fn alignment(&self, provenance: u32) -> u64 {
        self.memory.object(self.memory.object_id(provenance)).align
    }

    /// A pointer as an integer of its own width.
    pub(super) fn address(&self, pointer: &Lane) -> Lane {
        if pointer.is_known() {
            address_of(pointer, self.role, self.alignment(pointer.provenance()))
        } else {
            pointer.clone()
        }
    }

    /// `trunc`, `zext` or `sext`.
    pub(super) fn resize(&mut self, lane: &Lane, width: u32, sign: Sign, flags: Flags) -> Lane {
        if lane.width() == width {
            return lane.clone();
        }
        // The low halves of two addresses still have a known difference.
        if lane.state.contains(State::ADDRESS) && (lane.width(), width) == (64, 32) && flags.is_empty() {
            let [bits, unknown] = [&lane.bits, &lane.unknown].map(|int| int.resize(width, sign));
            if !unknown.is_zero() {
                self.scratch.notes.blurred_address = true;
                return Lane { bits, unknown, link: lane.link, state: lane.state | State::BARE };
            }
        }
        let exact = |[bits]: [&Int; 1]| meaning::resize(flags, bits, width, sign).unless_poison();
        let estimate = || {
            let may_be_poison = [Sign::Signed, Sign::Unsigned].into_iter().any(|sense| {
                let (least, most) = lane.bounds(sense);
                exact([&least]).is_none() || exact([&most]).is_none()
            });
            (!may_be_poison).then(|| Estimate::moved(lane, |bits| bits.resize(width, sign)))
        };
        if sign == Sign::Signed && lane.unknown.is_negative() {
            self.apply([lane], width, exact, estimate)
        } else {
            self.apply_bitwise([lane], width, exact, estimate)
        }
    }

    fn bitcast(&mut self, value: Operand, ty: Type, out: &mut Vec<Cell>) {
        let is_address = value.cells.iter().any(|cell| cell.state.contains(State::ADDRESS));
        if value.ty.lanes() == ty.lanes() {
            return out.extend(value.cells);
        }
        let mut bytes = std::mem::take(&mut self.scratch.bytes);
        let mut cells = smallvec::SmallVec::<[Cell; 8]>::from_slice(value.cells);
        if is_address {
            // The pieces of an address belong to no object.
            self.shapes.map_lanes(value.ty, &mut cells, |_, lane| {
                if lane.state.contains(State::ADDRESS) {
                    Lane::partial(lane.bits, lane.unknown, State::UNSPECIFIED)
                } else {
                    lane
                }
            });
        }
        self.shapes.encode(value.ty, &cells, &mut bytes);
        let start = out.len();
        self.shapes.decode(ty, &bytes, self.role, |_| 1, out);
        self.scratch.bytes = bytes;
        // Padding makes the last byte count as undef, which its other bits may not be.
        if !cells.iter().any(|cell| cell.state.contains(State::UNDEF)) {
            for cell in out[start..].iter_mut().filter(|cell| cell.state.contains(State::UNDEF)) {
                cell.state = State::UNSPECIFIED;
            }
        }
    }
}
