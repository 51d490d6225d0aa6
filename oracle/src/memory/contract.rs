//! What a call promises about memory: `memory(...)`, `nofree`, and the attributes of its pointer
//! parameters.
//!
//! A call that promises something pushes a *guard*. Its pointer arguments get a fresh *tag* as
//! their provenance, which every pointer based on them inherits. An access is checked against the
//! tags behind its pointer, and against the guards that are younger than its object.
//!
//! Compilers speculate loads whatever these attributes say, so in a target run a forbidden read
//! only yields poison.

mod claim;
mod rights;

use std::ops::Range;

use self::claim::Claim;
pub(crate) use self::rights::Restraint;
use super::{Access, CallRules, Kind, Life, Memory, Object, ObjectId, PointerRules, collect};
use crate::Role;
use crate::stop::{Fault, Result, UbKind};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

/// Set in a provenance that numbers a tag.
pub(super) const TAG: u32 = 1 << 31;

pub(super) struct Tag {
    pub object: ObjectId,
    pub parent: u32,
    /// The birth of the guard that made it.
    guard: u64,
    is_active: bool,
    rules: PointerRules,
    /// The addresses that `inrange` confines it to.
    window: Option<Range<u64>>,
}

impl Tag {
    fn is_spent(&self) -> bool {
        !self.is_active && self.rules.after_call.is_all() && self.window.is_none()
    }
}

struct Guard {
    birth: u64,
    rules: CallRules,
    first_claim: usize,
    outer: Summary,
}

/// All active guards together.
#[derive(Clone, Copy)]
struct Summary {
    rules: CallRules,
    /// What an untagged pointer may do to any object without a closer look.
    unrestricted: Access,
    /// No guard objects to anything that is done to an object born after this.
    restricted_since: u64,
}

impl Default for Summary {
    fn default() -> Summary {
        Summary { rules: CallRules::NONE, unrestricted: Access::all(), restricted_since: 0 }
    }
}

#[derive(Default)]
pub(super) struct Contracts {
    pub tags: Vec<Tag>,
    pub spare_tags: Vec<u32>,
    /// How many tags belong to constants, and so outlast a run.
    pub lasting_tags: usize,
    has_windows: bool,
    guards: Vec<Guard>,
    claims: Vec<Claim>,
    summary: Summary,
}

impl Contracts {
    #[inline(always)]
    pub fn tag(&self, provenance: u32) -> Option<&Tag> {
        if provenance & TAG == 0 { None } else { self.tags.get((provenance & !TAG) as usize) }
    }

    /// The tags behind a provenance with their numbers, youngest first.
    fn lineage(&self, provenance: u32) -> impl Iterator<Item = (u32, &Tag)> {
        let numbered = |provenance| self.tag(provenance).map(|tag| (provenance, tag));
        std::iter::successors(numbered(provenance), move |(_, tag)| numbered(tag.parent))
    }

    fn is_based_on(&self, provenance: u32, tag: u32) -> bool {
        self.lineage(provenance).any(|(link, _)| link == tag)
    }

    fn has_window(&self, provenance: u32) -> bool {
        self.has_windows && self.lineage(provenance).any(|(_, tag)| tag.window.is_some())
    }

    pub fn active_tags(&self) -> impl Iterator<Item = u32> {
        self.claims.iter().map(|claim| claim.tag)
    }

    /// Whether no guard can object to an access through an untagged pointer.
    #[inline(always)]
    pub fn plainly_allow(&self, object: &Object, access: Access) -> bool {
        self.summary.unrestricted.contains(access) || object.birth > self.summary.restricted_since
    }

    /// Whether an access to an object that nobody watches breaks no promise.
    pub fn allow_unwatched(&self, provenance: u32, object: &Object, access: Access) -> bool {
        !self.summary.rules.watched.contains(access)
            && !self.has_window(provenance)
            && self.permitted(provenance, object).contains(access)
    }

    /// What the active calls let `provenance` do to `object`.
    fn permitted(&self, provenance: u32, object: &Object) -> Access {
        let mut permitted = Access::all();
        self.for_each_limit(provenance, object, |access, _| permitted &= access);
        permitted
    }

    /// When the latest call began that may only write, if no other promise forbids a read.
    fn write_only_since(&self, provenance: u32, object: &Object) -> Option<u64> {
        let mut since = None;
        let mut is_forbidden = false;
        self.for_each_limit(provenance, object, |access, birth| {
            is_forbidden |= access.is_empty();
            if access == Access::WRITE {
                since = since.max(Some(birth));
            }
        });
        since.filter(|_| !is_forbidden)
    }

    /// Gives `visit` what each promise lets `provenance` do to `object`, and the birth of the call that made it.
    fn for_each_limit(&self, provenance: u32, object: &Object, mut visit: impl FnMut(Access, u64)) {
        let mut tags = self.lineage(provenance).map(|(_, tag)| tag);
        let mut next = tags.next();
        let is_lost = next.map_or(provenance, |tag| tag.object) == 0;
        for guard in self.guards.iter().rev().take_while(|guard| guard.birth > object.birth) {
            while next.is_some_and(|tag| tag.guard > guard.birth) {
                next = tags.next();
            }
            let effects = guard.rules.effects;
            let access = match next {
                Some(tag) if tag.guard == guard.birth => effects.argument,
                _ if is_lost => effects.argument | effects.other,
                _ => effects.other,
            };
            visit(access, guard.birth);
        }
        for (_, tag) in self.lineage(provenance) {
            visit(if tag.is_active { tag.rules.during_call } else { tag.rules.after_call }, tag.guard);
        }
    }
}

fn broken(message: impl Into<std::borrow::Cow<'static, str>>, object: &Object) -> Fault {
    Fault::new(UbKind::BrokenPromise, message).about(object)
}

impl Memory {
    /// What all active calls have promised between them.
    pub fn active_rules(&self) -> CallRules {
        self.contracts.summary.rules
    }

    #[inline]
    pub fn enter_call(&mut self, rules: CallRules) {
        self.clock += 1;
        let contracts = &mut self.contracts;
        let outer = contracts.summary;
        contracts.guards.push(Guard { birth: self.clock, rules, first_claim: contracts.claims.len(), outer });
        let summary = &mut contracts.summary;
        summary.rules = outer.rules.and(rules);
        summary.unrestricted = summary.rules.effects.other - summary.rules.watched;
        if !summary.rules.watched.is_empty() {
            summary.restricted_since = u64::MAX;
        } else if !rules.effects.other.is_all() {
            summary.restricted_since = self.clock;
        }
    }

    fn add_tag(&mut self, tag: Tag) -> u32 {
        self.allowance -= 1;
        TAG | collect::store(&mut self.contracts.tags, &mut self.contracts.spare_tags, tag)
    }

    /// Tags a known pointer as an argument of the call just entered.
    pub fn tag_argument(&mut self, pointer: Cell, rules: PointerRules, initializes: &[(i64, i64)]) -> Cell {
        let object = self.object_id(pointer.provenance());
        if object == 0 {
            return pointer;
        }
        let rules = if self.is_forgiven(object) { PointerRules::NONE } else { rules };
        // Dropping tags that have nothing left to say keeps lineages as short as the call stack.
        let parent = self.without_spent_tags(pointer.provenance());
        let guard = self.contracts.guards.last().expect("a call was entered").birth;
        let tag = self.add_tag(Tag { object, parent, guard, is_active: true, rules, window: None });
        let address = |offset| pointer.bits.wrapping_add_signed(offset);
        let unwritten = initializes.iter().map(|&(start, end)| address(start)..address(end)).collect();
        let is_watching = rules.no_alias || rules.dead_on_return || !initializes.is_empty();
        self.contracts.claims.push(Claim::new(tag, is_watching, unwritten));
        if is_watching {
            self.change_watchers(object, 1);
        }
        Cell::pointer(pointer.bits, tag)
    }

    /// The same known pointer, confined to the offsets from `start` up to `end`.
    pub fn confine(&mut self, pointer: Cell, (start, end): (i64, i64)) -> Cell {
        let object = self.object_id(pointer.provenance());
        if object == 0 || self.is_forgiven(object) {
            return pointer;
        }
        self.contracts.has_windows = true;
        let window = pointer.bits.saturating_add_signed(start)..pointer.bits.saturating_add_signed(end);
        let parent = pointer.provenance();
        let rules = PointerRules::NONE;
        let tag = Tag { object, parent, guard: 0, is_active: false, rules, window: Some(window) };
        Cell::pointer(pointer.bits, self.add_tag(tag))
    }

    /// The same known pointer, as if a call that may capture only this much of it had returned.
    pub fn limit_access(&mut self, pointer: Cell, access: Access) -> Cell {
        let object = self.object_id(pointer.provenance());
        if object == 0 || self.is_forgiven(object) {
            return pointer;
        }
        let rules = PointerRules { after_call: access, ..PointerRules::NONE };
        let parent = self.without_spent_tags(pointer.provenance());
        // No active call has made it.
        let tag = Tag { object, parent, guard: u64::MAX, is_active: false, rules, window: None };
        Cell::pointer(pointer.bits, self.add_tag(tag))
    }

    fn change_watchers(&mut self, id: ObjectId, change: i32) {
        let object = &mut self.objects[id as usize];
        object.watchers = object.watchers.wrapping_add_signed(change);
        object.refresh();
    }

    /// Ends the innermost call, which returns `result`.
    #[inline]
    pub fn leave_call(&mut self, result: &[Cell]) {
        let guard = self.contracts.guards.pop().expect("a call was entered");
        self.contracts.summary = guard.outer;
        while self.contracts.claims.len() > guard.first_claim {
            let claim = self.contracts.claims.pop().expect("the call has claims left");
            self.expire(claim, result);
        }
    }

    fn deactivate(&mut self, claim: &Claim) -> &mut Tag {
        let index = (claim.tag & !TAG) as usize;
        if claim.is_watching {
            self.change_watchers(self.contracts.tags[index].object, -1);
        }
        self.contracts.tags[index].is_active = false;
        &mut self.contracts.tags[index]
    }

    fn expire(&mut self, claim: Claim, result: &[Cell]) {
        let is_returned = result.iter().any(|cell| self.contracts.is_based_on(cell.provenance(), claim.tag));
        let tag = self.deactivate(&claim);
        if is_returned {
            tag.rules.after_call = tag.rules.after_being_returned;
            tag.rules.hides_address = tag.rules.hides_returned_address;
        }
        let id = tag.object;
        let rules = tag.rules;
        if rules.dead_on_return {
            for address in claim.written() {
                self.overwrite(id, address..address + 1, Byte::poison(0));
            }
        }
        for addresses in claim.unwritten {
            self.overwrite(id, addresses, Byte::UNDEF);
        }
    }

    /// Ends the innermost call, as an exception does. Only a source loses what the call has written.
    pub fn abandon_call(&mut self) {
        let guard = self.contracts.guards.pop().expect("a call was entered");
        self.contracts.summary = guard.outer;
        for claim in self.contracts.claims.split_off(guard.first_claim) {
            let Tag { object, rules, .. } = *self.deactivate(&claim);
            if self.role == Role::Target {
                continue;
            }
            let mut lost = Vec::new();
            if rules.dead_on_return || rules.dead_on_unwind && rules.no_alias {
                lost.extend(claim.written().map(|address| address..address + 1));
            } else if rules.dead_on_unwind {
                lost.push(0..u64::MAX);
            }
            for addresses in lost {
                self.overwrite(object, addresses, Byte::poison(0));
            }
        }
    }

    /// Fills the part of a writable object that lies at `addresses`, unchecked.
    fn overwrite(&mut self, id: ObjectId, addresses: Range<u64>, byte: Byte) {
        let object = *self.object(id);
        let start = addresses.start.max(object.base);
        let end = addresses.end.min(object.base + object.size);
        if start < end && object.life != Life::Freed && object.kind != Kind::Constant {
            if object.pristine {
                self.save(id);
            }
            self.arena.fill(object.position(start)..object.position(end), byte);
        }
    }

    pub(super) fn abandon_contracts(&mut self) {
        while let Some(claim) = self.contracts.claims.pop() {
            self.deactivate(&claim);
        }
        let contracts = &mut self.contracts;
        contracts.guards.clear();
        contracts.summary = Summary::default();
        contracts.tags.truncate(contracts.lasting_tags);
        contracts.spare_tags.clear();
        contracts.has_windows = contracts.lasting_tags > 0;
    }

    /// A call that may only write can read what it has written since it began. All else is poison to it.
    fn read_back(&mut self, since: u64, object: &Object, addresses: Range<u64>) {
        self.hindsight.has_read_back = true;
        let Some(times) = &self.hindsight.write_times else { return };
        let is_unwritten =
            |address: &u64| times.get(&(object.birth, *address)).is_none_or(|&time| time < since);
        self.hindsight.spoiled.extend(addresses.filter(is_unwritten));
    }

    /// Checks an access that is in bounds. `false` means a read that yields poison.
    pub(super) fn check_contracts(
        &mut self,
        pointer: Cell,
        id: ObjectId,
        size: u64,
        access: Access,
    ) -> Result<bool> {
        let object = *self.object(id);
        let is_speculative = self.role == Role::Target && access == Access::READ;
        let addresses = pointer.bits..pointer.bits + size;
        if self.is_forgiven(id) && !self.is_claimed(id) {
            return Ok(true);
        }
        if self.contracts.has_window(pointer.provenance()) {
            let extent = self.extent(pointer.provenance());
            if addresses.start < extent.start || extent.end < addresses.end {
                let message = format!("this {} is outside its pointer's `inrange` of", access.noun());
                return Err(broken(message, &object).into());
            }
        }
        let permitted = self.contracts.permitted(pointer.provenance(), &object);
        if let Some(times) = self.hindsight.write_times.as_mut().filter(|_| access == Access::WRITE) {
            times.extend(addresses.clone().map(|address| ((object.birth, address), self.clock)));
        }
        if access == Access::READ
            && !permitted.contains(access)
            && let Some(since) = self.contracts.write_only_since(pointer.provenance(), &object)
        {
            self.read_back(since, &object, addresses.clone());
        } else if !permitted.contains(access) {
            if is_speculative {
                return Ok(false);
            }
            let message = format!("an attribute of a call or a parameter forbids this {} of", access.noun());
            return Err(broken(message, &object).into());
        }
        if object.watchers == 0 || pointer.link.is_none() {
            return Ok(true);
        }
        for index in 0..self.contracts.claims.len() {
            let link = self.contracts.claims[index].tag;
            let Some(rules) = self.contracts.tag(link).filter(|tag| tag.object == id).map(|tag| tag.rules)
            else {
                continue;
            };
            let is_based = self.contracts.is_based_on(pointer.provenance(), link);
            let claim = &mut self.contracts.claims[index];
            if is_speculative && rules.no_alias {
                claim.speculate(addresses.clone(), is_based, &mut self.hindsight);
            } else if !is_speculative && (rules.no_alias || rules.dead_on_return) {
                claim.refute_reads(addresses.clone(), is_based, &mut self.hindsight);
                let is_exclusive = claim.record(addresses.clone(), access, is_based);
                let other_access = claim.note_accessor(&addresses, is_based, self.accessor);
                if rules.no_alias && !is_exclusive {
                    let fault = broken("a `noalias` parameter and another pointer both access", &object);
                    return Err(Fault { other_access, ..fault }.into());
                }
            }
            if is_based && claim.owes_write(&addresses) {
                if access == Access::WRITE {
                    claim.initialize(&addresses);
                } else {
                    let is_owed = |&address: &u64| claim.owes_write(&(address..address + 1));
                    self.hindsight.spoiled.extend(addresses.clone().filter(is_owed));
                }
            }
        }
        Ok(true)
    }

    /// `writable` lets a function write its `dereferenceable` bytes back on entry, which counts for `noalias`.
    pub fn claim_as_written(&mut self, pointer: Cell, size: u64) {
        if let Some(claim) =
            self.contracts.claims.last_mut().filter(|claim| claim.tag == pointer.provenance())
        {
            claim.record(pointer.bits..pointer.bits + size, Access::WRITE, true);
        }
    }

    pub(super) fn check_free(&self, pointer: Cell, id: ObjectId) -> Result<()> {
        let object = self.object(id);
        let mut older_guards =
            self.contracts.guards.iter().rev().take_while(|guard| guard.birth > object.birth);
        let is_forbidden = older_guards.any(|guard| guard.rules.no_free)
            || self.forbids_freeing(pointer.provenance())
            || !self.contracts.permitted(pointer.provenance(), object).contains(Access::WRITE);
        if is_forbidden {
            return Err(broken("an attribute of a call or a parameter forbids freeing", object).into());
        }
        Ok(())
    }
}
