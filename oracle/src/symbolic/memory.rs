//! Memory as a log of what has been done to it. A read looks back through the entries that may have hit its byte.

mod bytes;

use std::collections::BTreeSet;

use irhound_ir::Type;

pub(super) use self::bytes::{Byte, Content};
use super::constants::Side;
use super::globals::fixed_contents;
use super::lane::{Lane, OBJECT_BITS, Provenance};
use super::term::Term;
use super::world::{ANONYMOUS, Given, Reading, SHARED_BITS, SLOTS, World, is_among, is_shared};
use crate::Role;
use crate::domain::Domain;
use crate::value::int::Sign;

/// The contents of a larger constant are taken to be unknown.
const LARGEST_CONSTANT: u64 = 2048;

pub(super) enum Change<'t> {
    Store {
        place: Lane<'t>,
        bytes: Vec<Byte<'t>>,
    },
    /// Without a byte, the memory becomes uninitialized.
    Fill {
        place: Lane<'t>,
        length: Term<'t>,
        byte: Option<Byte<'t>>,
    },
    Copy {
        place: Lane<'t>,
        length: Term<'t>,
        from: Lane<'t>,
    },
    Lifetime {
        object: Term<'t>,
        is_alive: bool,
    },
    /// External call number `time` has run. It may have written these objects, each under its condition.
    Call {
        time: Term<'t>,
        writes_any: Term<'t>,
        written: Vec<(Term<'t>, Term<'t>)>,
        frees: Term<'t>,
    },
}

pub(super) struct Memory<'t> {
    role: Role,
    /// Each change, under the condition on which it happens.
    log: Vec<(Term<'t>, Change<'t>)>,
    constants: Vec<(u64, Vec<Byte<'t>>)>,
}

/// A point in a run.
#[derive(Clone, Copy)]
pub(super) struct Moment<'t> {
    /// The number of changes before it.
    pub changes: usize,
    /// The condition on which it is reached.
    pub reach: Term<'t>,
}

impl<'t> Moment<'t> {
    fn sees(self, guard: Term<'t>) -> Term<'t> {
        if self.reach.plainly_implies(guard) { guard.truth(true) } else { guard }
    }
}

impl<'t> Memory<'t> {
    pub fn new(world: &mut World<'t>, side: Side) -> Memory<'t> {
        let mut placed: Vec<_> =
            side.placement.iter().filter_map(|(&id, it)| Some((id, it.clone().ok()?))).collect();
        placed.sort_unstable();
        let mut constants = Vec::new();
        for (id, number) in placed {
            let contents = fixed_contents(&side.module[id]);
            if let Some(init) =
                contents.filter(|it| side.module.layout.alloc_size(it.ty()) <= LARGEST_CONSTANT)
                && let Ok(bytes) = bytes::image(world, side, init)
            {
                constants.push((number, bytes));
            }
        }
        Memory { role: side.role, log: Vec::new(), constants }
    }

    pub fn moment(&self, reach: Term<'t>) -> Moment<'t> {
        Moment { changes: self.log.len(), reach }
    }

    pub fn record(&mut self, guard: Term<'t>, change: Change<'t>) {
        self.log.push((guard, change));
    }

    /// Whether the run itself may have changed what the outside sees.
    pub fn has_visible_changes(&self) -> bool {
        self.log.iter().any(|(_, change)| match change {
            Change::Store { place, .. } | Change::Fill { place, .. } | Change::Copy { place, .. } => {
                !is_shared(place.object()).is_false()
            }
            Change::Lifetime { object, .. } => !is_shared(*object).is_false(),
            Change::Call { .. } => false,
        })
    }

    /// Adds the object and the offset of each visible byte that the run itself may write. `None` unless they are
    /// few and constant.
    pub fn list_written_bytes(&self, world: &World<'t>, bytes: &mut BTreeSet<(u64, u64)>) -> Option<()> {
        const MOST_BYTES: u64 = 64;
        for (_, change) in &self.log {
            let (place, length) = match change {
                Change::Store { place, bytes } => (place, world.address(bytes.len() as u64)),
                Change::Fill { place, length, .. } | Change::Copy { place, length, .. } => (place, *length),
                Change::Lifetime { object, .. } if !is_shared(*object).is_false() => return None,
                Change::Lifetime { .. } | Change::Call { .. } => continue,
            };
            if is_shared(place.object()).is_false() {
                continue;
            }
            let number = place.object().as_number()?;
            let start = (place.bits - world.object(number)?.extent.base).as_number()?;
            let length = length.as_number().filter(|length| *length <= MOST_BYTES)?;
            bytes.extend((0..length).map(|offset| (number, start.wrapping_add(offset))));
        }
        (bytes.len() as u64 <= MOST_BYTES).then_some(())
    }

    /// Whether the run itself writes the byte at `place`, with whatever value.
    pub fn writes(&self, world: &World<'t>, place: Lane<'t>) -> Term<'t> {
        world.terms.any(self.log.iter().filter_map(|(guard, change)| {
            let (start, length) = match change {
                Change::Store { place, bytes } => (place, world.address(bytes.len() as u64)),
                Change::Fill { place, length, byte: Some(_) } | Change::Copy { place, length, .. } => {
                    (place, *length)
                }
                Change::Fill { byte: None, .. } | Change::Lifetime { .. } | Change::Call { .. } => {
                    return None;
                }
            };
            Some(*guard & lies_within(place, *start, length))
        }))
    }

    pub fn is_alive(&self, moment: Moment<'t>, object: Term<'t>) -> Term<'t> {
        let is_mortal = is_among(object, ANONYMOUS);
        let mut is_alive = is_mortal.implies(object.passed_to("alive", 1));
        for (guard, change) in &self.log[..moment.changes] {
            match *change {
                Change::Lifetime { object: own, is_alive: becomes_alive } => {
                    let applies = moment.sees(*guard) & object.equals(own);
                    is_alive = applies.choose(object.truth(becomes_alive), is_alive);
                }
                Change::Call { time, frees, .. } => {
                    let is_freed = is_mortal & frees & time.concat(object).passed_to("freed", 1);
                    is_alive = is_alive & !(moment.sees(*guard) & is_freed);
                }
                _ => {}
            }
        }
        is_alive
    }

    /// The byte at `place`. Once the world is full, it means nothing.
    pub fn read(&self, world: &mut World<'t>, moment: Moment<'t>, place: Lane<'t>) -> Byte<'t> {
        world.bytes_read += 1;
        let object = place.object();
        // The newest first, each with the condition on which it is the one.
        let mut candidates: Vec<(Term, Byte)> = Vec::new();
        for (position, (guard, change)) in self.log[..moment.changes].iter().enumerate().rev() {
            if world.is_full() || candidates.last().is_some_and(|(is_hit, _)| is_hit.is_true()) {
                break;
            }
            let (start, length) = match change {
                Change::Lifetime { .. } => continue,
                Change::Call { time, writes_any, written, .. } => {
                    let is_argument =
                        world.terms.any(written.iter().map(|&(own, writes)| writes & object.equals(own)));
                    let is_open = is_shared(object) & (*writes_any | is_argument);
                    if !is_open.is_false() {
                        let key = time.concat(object).concat(place.bits);
                        let is_written = world.extent(object).is_writable & key.passed_to("written", 1);
                        let byte = self.foreign_byte(world, key).1;
                        candidates.push((moment.sees(*guard) & is_open & is_written, byte));
                    }
                    continue;
                }
                Change::Store { place, bytes } => (place, world.address(bytes.len() as u64)),
                Change::Fill { place, length, .. } | Change::Copy { place, length, .. } => (place, *length),
            };
            let is_same_object = object.equals(start.object());
            if is_same_object.is_false() {
                continue;
            }
            let offset = place.bits - start.bits;
            let is_hit = moment.sees(*guard) & is_same_object & offset.less(length, Sign::Unsigned);
            let byte = match change {
                _ if is_hit.is_false() => continue,
                Change::Store { bytes, .. } => indexed(bytes, offset),
                Change::Fill { byte: Some(byte), .. } => *byte,
                Change::Copy { from, .. } => {
                    let earlier = Moment { changes: position, ..moment };
                    self.read(world, earlier, Lane { bits: from.bits + offset, ..*from })
                }
                _ => Byte::blank(world, self.role),
            };
            candidates.push((is_hit, byte));
        }
        let oldest = match candidates.pop_if(|(is_hit, _)| is_hit.is_true()) {
            Some((_, byte)) => byte,
            None => self.initial_byte(world, place),
        };
        candidates.into_iter().rfold(oldest, |older, (is_hit, newer)| Byte::chosen(is_hit, newer, older))
    }

    fn initial_byte(&self, world: &mut World<'t>, place: Lane<'t>) -> Byte<'t> {
        let object = place.object();
        let own = |(number, bytes): &(u64, Vec<Byte<'t>>), world: &World<'t>| {
            indexed(bytes, place.bits - world.start_of(*number, 0).bits)
        };
        let mut constants = self.constants.iter().filter(|(_, bytes)| !bytes.is_empty());
        if let Some(constant) = constants.clone().find(|(number, _)| object.is(*number).is_true()) {
            return own(constant, world);
        }
        let (value, foreign) = self.foreign_byte(world, object.concat(place.bits));
        let Provenance { object: pointee, basis } = foreign.provenance();
        // What was there at the start knows nothing of this call's stack and parameters.
        world.facts.push(!is_among(pointee, SLOTS) & basis.is(0));
        world.readings.push(Reading { place, value });
        constants.by_ref().fold(foreign, |other, constant| match object.is(constant.0) {
            is_it if is_it.is_false() => other,
            is_it => Byte::chosen(is_it, own(constant, world), other),
        })
    }

    /// A byte that the outside has written.
    fn foreign_byte(&self, world: &mut World<'t>, key: Term<'t>) -> (Given<'t>, Byte<'t>) {
        let given =
            world.given(Type::I8, false, |part, width| key.passed_to(&format!("{part} of a byte"), width));
        let provenance = foreign_provenance(key);
        let unused_bits = key.passed_to("unused bits", bytes::UNUSED_COUNT_BITS);
        (given, Byte::new(world.received(self.role, given), Content::Foreign, provenance, unused_bits))
    }

    /// Notes, for the sake of a counterexample, that what was at `place` from the start may be read as a pointer.
    pub fn note_pointer(world: &mut World<'t>, place: Lane<'t>) {
        if is_shared(place.object()).is_false() {
            return;
        }
        let key = |offset: u32| place.object().concat(place.bits + world.address(offset.into()));
        let byte = |offset| Lane::plain(key(offset).passed_to("bits of a byte", 8));
        let bytes: Vec<Lane> = (0..world.pointer_width / 8).map(byte).collect();
        let address = super::lane::regrouped(&bytes, world.pointer_width, world.is_big_endian)[0].bits;
        let lane = Lane::pointer(address, foreign_provenance(key(0)));
        world.count_foreign_pointer(lane.object());
        let value = Given { ty: Type::PTR, lane, is_undef: address.truth(false) };
        world.readings.push(Reading { place, value });
    }
}

/// Whether `place` is one of the `length` bytes from `start` on.
pub(super) fn lies_within<'t>(place: Lane<'t>, start: Lane<'t>, length: Term<'t>) -> Term<'t> {
    place.object().equals(start.object()) & (place.bits - start.bits).less(length, Sign::Unsigned)
}

fn foreign_provenance(key: Term) -> Provenance {
    Provenance {
        object: key.passed_to("object of a byte", SHARED_BITS).resized(OBJECT_BITS, Sign::Unsigned),
        basis: key.passed_to("basis of a byte", super::lane::BASIS_BITS),
    }
}

/// The byte at an offset that is taken to be in range.
fn indexed<'t>(bytes: &[Byte<'t>], offset: Term<'t>) -> Byte<'t> {
    if let Some(offset) = offset.as_number() {
        return bytes[offset.min(bytes.len() as u64 - 1) as usize];
    }
    if bytes.len() == 1 {
        return bytes[0];
    }
    let position = (bytes.len() - 1).ilog2();
    let (low, high) = bytes.split_at(1 << position);
    Byte::chosen(offset.extract(position, 1), indexed(high, offset), indexed(low, offset))
}
