//! Calls that are no events. A target may drop, repeat and move them, so each has to be a function of
//! what it can see: calls that a target could make alike get one reply.

use irhound_ir::Name;
use rustc_hash::FxHashMap;

use super::Reply;
use super::trace::{Contents, Epoch, Exported, Handover};
use super::values::Pattern;
use crate::choices::{hash_name, mix};
use crate::stop::Result;
use crate::undecided::{Limit, Undecided};
use crate::value::shape::Operand;

/// The most calls of one function that are told apart by memory alone.
const MOST_LOOKALIKES: usize = 512;

/// A hash of the function and of its numeric arguments; `None` if one of those is not known.
pub(crate) fn pure_key(name: &str, arguments: &[Operand]) -> Option<u64> {
    let mut key = hash_name(name);
    for argument in arguments {
        let has_pointers = argument.ty.any_leaf(&|leaf| leaf.scalar().is_ptr());
        for cell in argument.cells {
            if !cell.is_known() || has_pointers && !argument.ty.is_ptr() {
                return None;
            }
            key = mix(key, if has_pointers { u64::from(cell.bits != 0) } else { cell.bits });
        }
    }
    Some(key)
}

#[derive(Clone, Debug)]
pub(super) struct PureCall {
    pub handover: Handover,
    /// `None` if the outside's own state makes no difference to it.
    epoch: Option<Epoch>,
    pub reply: usize,
}

impl PureCall {
    pub fn holds_in(&self, epoch: Epoch) -> bool {
        let reader = self.handover.powers.as_ref().map(|powers| powers.effects);
        !self.epoch.zip(reader).is_some_and(|(own, reader)| epoch.differs_for(own, reader))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct PureCalls {
    /// By [`pure_key`].
    pub calls: FxHashMap<u64, Vec<PureCall>>,
    pub replies: Vec<Reply>,
    /// The functions that were called, and whether always on known arguments.
    pub functions: FxHashMap<Name, bool>,
}

/// What earlier calls say about the reply to a new one.
pub(crate) enum Precedent {
    /// It has to be the reply of this number.
    Same(usize),
    /// It may be anything. So many replies have been given under the same key.
    Free(u64),
}

/// Tells whether two calls differ in a way that no target could hide.
struct Comparison<'a> {
    objects: &'a [Exported],
    /// Local objects that stand in the same place in the two calls.
    partners: Vec<(u32, u32)>,
}

impl Comparison<'_> {
    fn patterns_differ(&mut self, a: &Pattern, b: &Pattern) -> bool {
        if !a.lane.is_known() || !b.lane.is_known() {
            return false;
        }
        let (Some(first), Some(second)) = (&a.object, &b.object) else {
            return a.object.is_some() != b.object.is_some() || a.lane.bits != b.lane.bits;
        };
        if first.number == second.number {
            return a.lane.bits != b.lane.bits;
        }
        // A local object may lie where another did before.
        let is_fixed = |number: u32| !self.objects[number as usize].is_local();
        if a.lane.bits == b.lane.bits {
            self.partners.push((first.number, second.number));
        }
        is_fixed(first.number) && is_fixed(second.number)
    }

    fn contents_differ(&mut self, a: &Contents, b: &Contents) -> bool {
        let mut bytes = (0..).map_while(|index| a.bytes.get(index).zip(b.bytes.get(index)));
        if a.bytes != b.bytes
            && bytes.any(|(a, b)| (a.value ^ b.value) & !(a.unknown | b.unknown | a.poison | b.poison) != 0)
        {
            return true;
        }
        a.pointers.iter().any(|(offset, pointer)| {
            let other = b.pointers.binary_search_by_key(offset, |(offset, _)| *offset);
            other.is_ok_and(|index| self.patterns_differ(pointer, &b.pointers[index].1))
        })
    }

    fn calls_differ(&mut self, a: &Handover, b: &Handover) -> bool {
        let mut lanes = a.values.iter().zip(&b.values).flat_map(|(a, b)| a.lanes.iter().zip(&b.lanes));
        if lanes.any(|(a, b)| self.patterns_differ(a, b)) {
            return true;
        }
        a.memory.iter().any(|own| {
            let partner = self.partners.iter().find(|(first, _)| *first == own.object);
            let number = partner.map_or(own.object, |(_, second)| *second);
            let other = b.memory.iter().find(|other| other.object == number);
            other.is_some_and(|other| self.contents_differ(own, other))
        })
    }
}

impl PureCalls {
    pub fn precedent(
        &self,
        objects: &[Exported],
        key: u64,
        call: &Handover,
        epoch: Option<Epoch>,
    ) -> Result<Precedent> {
        let earlier = self.calls.get(&key).map_or(&[][..], Vec::as_slice);
        if earlier.len() >= MOST_LOOKALIKES {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        let alike = earlier.iter().filter(|other| {
            epoch.is_none_or(|epoch| other.holds_in(epoch))
                && !Comparison { objects, partners: Vec::new() }.calls_differ(&other.handover, call)
        });
        let mut replies = alike.map(|other| other.reply);
        match replies.next() {
            None => Ok(Precedent::Free(earlier.len() as u64)),
            Some(first) if replies.all(|reply| reply == first) => Ok(Precedent::Same(first)),
            Some(_) => Err(Undecided::Unspecified("what an external function reads").into()),
        }
    }

    pub fn add(&mut self, key: u64, handover: Handover, epoch: Option<Epoch>, reply: usize) {
        self.functions.entry(handover.name.clone()).or_insert(true);
        let calls = self.calls.entry(key).or_default();
        if !calls.iter().any(|other| other.epoch == epoch && other.handover == handover) {
            calls.push(PureCall { handover, epoch, reply });
        }
    }
}
