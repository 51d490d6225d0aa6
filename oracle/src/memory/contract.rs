//! What a call promises about memory: `memory(...)`, `nofree`, and the attributes of its pointer
//! parameters.
//!
//! A call that promises something pushes a *guard*. Its pointer arguments get a fresh *tag* as
//! their provenance, which every pointer based on them inherits. An access is checked against the
//! tags behind its pointer, and against the guards that are younger than its object.
//!
//! Compilers speculate loads whatever these attributes say, so in a target run a forbidden read
//! only yields poison.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Access, Kind, Life, Memory, Object, ObjectId, collect};
use crate::Role;
use crate::stop::{Fault, Result, UbKind};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

/// Set in a provenance that numbers a tag.
pub(super) const TAG: u32 = 1 << 31;

/// The `memory` attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effects {
    pub argument: Access,
    pub inaccessible: Access,
    pub other: Access,
}

impl Effects {
    pub const ANY: Effects =
        Effects { argument: Access::all(), inaccessible: Access::all(), other: Access::all() };
    pub const NONE: Effects =
        Effects { argument: Access::empty(), inaccessible: Access::empty(), other: Access::empty() };

    pub fn intersect(self, with: Effects) -> Effects {
        Effects {
            argument: self.argument & with.argument,
            inaccessible: self.inaccessible & with.inaccessible,
            other: self.other & with.other,
        }
    }
}

/// What a function or a call site promises about the call as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CallRules {
    pub effects: Effects,
    pub no_free: bool,
    pub will_return: bool,
}

impl CallRules {
    pub const NONE: CallRules = CallRules { effects: Effects::ANY, no_free: false, will_return: false };

    pub fn and(self, other: CallRules) -> CallRules {
        CallRules {
            effects: self.effects.intersect(other.effects),
            no_free: self.no_free || other.no_free,
            will_return: self.will_return || other.will_return,
        }
    }
}

/// What is promised about one pointer argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointerRules {
    pub during_call: Access,
    /// What copies of the pointer may do once the call is over.
    pub after_call: Access,
    /// The same, if the call returns the pointer.
    pub after_being_returned: Access,
    pub hides_address: bool,
    pub no_free: bool,
    pub no_alias: bool,
    pub dead_on_return: bool,
}

impl PointerRules {
    pub const NONE: PointerRules = PointerRules {
        during_call: Access::all(),
        after_call: Access::all(),
        after_being_returned: Access::all(),
        hides_address: false,
        no_free: false,
        no_alias: false,
        dead_on_return: false,
    };

    pub fn and(self, other: PointerRules) -> PointerRules {
        PointerRules {
            during_call: self.during_call & other.during_call,
            after_call: self.after_call & other.after_call,
            after_being_returned: self.after_being_returned & other.after_being_returned,
            hides_address: self.hides_address || other.hides_address,
            no_free: self.no_free || other.no_free,
            no_alias: self.no_alias || other.no_alias,
            dead_on_return: self.dead_on_return || other.dead_on_return,
        }
    }
}

pub(super) struct Tag {
    pub object: ObjectId,
    pub parent: u32,
    /// The birth of the guard that made it.
    guard: u64,
    is_active: bool,
    rules: PointerRules,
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
    /// The birth of the youngest guard that restricts memory other than its arguments.
    restricted_since: u64,
}

impl Default for Summary {
    fn default() -> Summary {
        Summary { rules: CallRules::NONE, restricted_since: 0 }
    }
}

/// The history of an active tag.
struct Claim {
    tag: u32,
    /// Whether it needs to see every access to the object.
    is_watching: bool,
    /// For each byte, eight to an entry: the accesses through the tag, and above them all others.
    ledger: FxHashMap<u64, [u8; 8]>,
    /// The addresses that `initializes` still owes a write.
    unwritten: Vec<Range<u64>>,
}

#[derive(Default)]
pub(super) struct Contracts {
    pub tags: Vec<Tag>,
    pub spare_tags: Vec<u32>,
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

    pub fn active_tags(&self) -> impl Iterator<Item = u32> {
        self.claims.iter().map(|claim| claim.tag)
    }

    /// Whether no guard can object to an access through an untagged pointer.
    #[inline(always)]
    pub fn plainly_allow(&self, object: &Object, access: Access) -> bool {
        self.summary.rules.effects.other.contains(access) || object.birth > self.summary.restricted_since
    }

    /// Whether an access to an object that nobody watches breaks no promise.
    pub fn allow_unwatched(&self, provenance: u32, object: &Object, access: Access) -> bool {
        self.permitted(provenance, object).contains(access)
    }

    /// What the active calls let `provenance` do to `object`.
    fn permitted(&self, provenance: u32, object: &Object) -> Access {
        let mut permitted = Access::all();
        let mut tags = self.lineage(provenance).map(|(_, tag)| tag);
        let mut next = tags.next();
        let is_lost = next.map_or(provenance, |tag| tag.object) == 0;
        for guard in self.guards.iter().rev().take_while(|guard| guard.birth > object.birth) {
            while next.is_some_and(|tag| tag.guard > guard.birth) {
                next = tags.next();
            }
            let effects = guard.rules.effects;
            permitted &= match next {
                Some(tag) if tag.guard == guard.birth => effects.argument,
                _ if is_lost => effects.argument | effects.other,
                _ => effects.other,
            };
        }
        for (_, tag) in self.lineage(provenance) {
            permitted &= if tag.is_active { tag.rules.during_call } else { tag.rules.after_call };
        }
        permitted
    }
}

fn broken(message: impl Into<std::borrow::Cow<'static, str>>, object: &Object) -> Fault {
    Fault::new(UbKind::BrokenPromise, message).about(object)
}

impl Claim {
    /// Notes an access, and tells whether `noalias` still holds.
    fn record(&mut self, addresses: Range<u64>, access: Access, is_based: bool) -> bool {
        let mut holds = true;
        for address in addresses {
            let seen = &mut self.ledger.entry(address / 8).or_default()[(address % 8) as usize];
            *seen |= access.bits() << if is_based { 0 } else { 2 };
            let (based, others) = (Access::from_bits_truncate(*seen), Access::from_bits_truncate(*seen >> 2));
            holds &= based.is_empty() || others.is_empty() || (based | others) == Access::READ;
        }
        holds
    }

    fn initialize(&mut self, written: &Range<u64>) {
        let pieces = |owed: &Range<u64>| {
            [owed.start..owed.end.min(written.start), owed.start.max(written.end)..owed.end]
        };
        self.unwritten = self.unwritten.iter().flat_map(pieces).filter(|piece| !piece.is_empty()).collect();
    }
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
        contracts.summary.rules = outer.rules.and(rules);
        if !rules.effects.other.is_all() {
            contracts.summary.restricted_since = self.clock;
        }
    }

    /// Tags a known pointer as an argument of the call just entered.
    pub fn tag_argument(&mut self, pointer: Cell, rules: PointerRules, initializes: &[(i64, i64)]) -> Cell {
        let object = self.object_id(pointer.link);
        if object == 0 {
            return pointer;
        }
        let contracts = &mut self.contracts;
        // Dropping tags that have nothing left to say keeps lineages as short as the call stack.
        let is_spent = |tag: &Tag| !tag.is_active && tag.rules.after_call.is_all();
        let parent =
            contracts.lineage(pointer.link).find(|(_, tag)| !is_spent(tag)).map_or(object, |(link, _)| link);
        let guard = contracts.guards.last().expect("a call was entered").birth;
        let tag = Tag { object, parent, guard, is_active: true, rules };
        let tag = TAG | collect::store(&mut contracts.tags, &mut contracts.spare_tags, tag);
        let address = |offset| pointer.bits.wrapping_add_signed(offset);
        let unwritten = initializes.iter().map(|&(start, end)| address(start)..address(end)).collect();
        let is_watching = rules.no_alias || rules.dead_on_return || !initializes.is_empty();
        contracts.claims.push(Claim { tag, is_watching, ledger: FxHashMap::default(), unwritten });
        self.allowance -= 1;
        if is_watching {
            self.change_watchers(object, 1);
        }
        Cell::pointer(pointer.bits, tag)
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

    fn expire(&mut self, claim: Claim, result: &[Cell]) {
        let is_based =
            |cell: &Cell| self.contracts.lineage(cell.provenance()).any(|(link, _)| link == claim.tag);
        let is_returned = result.iter().any(is_based);
        let tag = &mut self.contracts.tags[(claim.tag & !TAG) as usize];
        tag.is_active = false;
        if is_returned {
            tag.rules.after_call = tag.rules.after_being_returned;
        }
        let (id, rules) = (tag.object, tag.rules);
        if claim.is_watching {
            self.change_watchers(id, -1);
        }
        for addresses in claim.unwritten {
            self.overwrite(id, addresses, Byte::UNDEF);
        }
        for (chunk, accesses) in claim.ledger.into_iter().filter(|_| rules.dead_on_return) {
            for (address, _) in
                (8 * chunk..).zip(accesses).filter(|(_, seen)| seen & Access::WRITE.bits() != 0)
            {
                self.overwrite(id, address..address + 1, Byte::poison(0));
            }
        }
    }

    /// Fills the part of a writable object that lies at `addresses`, unchecked.
    fn overwrite(&mut self, id: ObjectId, addresses: Range<u64>, byte: Byte) {
        let object = *self.object(id);
        let (start, end) = (addresses.start.max(object.base), addresses.end.min(object.base + object.size));
        if start < end && object.life != Life::Freed && object.kind != Kind::Constant {
            if object.pristine {
                self.save(id);
            }
            self.arena.fill(object.position(start)..object.position(end), byte);
        }
    }

    pub(super) fn abandon_contracts(&mut self) {
        while !self.contracts.guards.is_empty() {
            self.leave_call(&[]);
        }
        self.contracts.tags.clear();
        self.contracts.spare_tags.clear();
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
        let permitted = self.contracts.permitted(pointer.link, &object);
        if !permitted.contains(access) {
            if is_speculative {
                // What may be written may also be read back.
                return Ok(permitted.contains(Access::WRITE));
            }
            let message = format!("an attribute of a call or a parameter forbids this {} of", access.noun());
            return Err(broken(message, &object).into());
        }
        if object.watchers == 0 || pointer.link == 0 {
            return Ok(true);
        }
        let addresses = pointer.bits..pointer.bits + size;
        let mut is_defined = true;
        for index in 0..self.contracts.claims.len() {
            let link = self.contracts.claims[index].tag;
            let Some(rules) = self.contracts.tag(link).filter(|tag| tag.object == id).map(|tag| tag.rules)
            else {
                continue;
            };
            let is_based = self.contracts.lineage(pointer.link).any(|(other, _)| other == link);
            let claim = &mut self.contracts.claims[index];
            if (rules.no_alias || rules.dead_on_return) && !is_speculative {
                let is_exclusive = claim.record(addresses.clone(), access, is_based);
                if rules.no_alias && !is_exclusive {
                    return Err(
                        broken("a `noalias` parameter and another pointer both access", &object).into()
                    );
                }
            }
            if is_based
                && claim.unwritten.iter().any(|owed| owed.start < addresses.end && addresses.start < owed.end)
            {
                if access == Access::WRITE { claim.initialize(&addresses) } else { is_defined = false }
            }
        }
        Ok(is_defined)
    }

    pub(super) fn check_free(&self, pointer: Cell, id: ObjectId) -> Result<()> {
        let object = self.object(id);
        let mut older_guards =
            self.contracts.guards.iter().rev().take_while(|guard| guard.birth > object.birth);
        let is_forbidden = older_guards.any(|guard| guard.rules.no_free)
            || self.contracts.lineage(pointer.link).any(|(_, tag)| tag.is_active && tag.rules.no_free)
            || !self.contracts.permitted(pointer.link, object).contains(Access::WRITE);
        if is_forbidden {
            return Err(broken("an attribute of a call or a parameter forbids freeing", object).into());
        }
        Ok(())
    }

    /// What a function that is handed a known `pointer` could do with it, without breaking a promise.
    pub fn reach(&self, pointer: Cell) -> Access {
        let Some(object) = self.resolve(pointer).map(|id| self.object(id)) else { return Access::empty() };
        match (object.life, object.kind) {
            (Life::Live, Kind::Constant) => Access::READ & self.contracts.permitted(pointer.link, object),
            (Life::Live, kind) if kind != Kind::Function => self.contracts.permitted(pointer.link, object),
            _ => Access::empty(),
        }
    }

    /// Whether a parameter's promises, such as `noalias`, keep other functions away from the object.
    pub fn is_exclusive(&self, id: ObjectId) -> bool {
        self.object(id).watchers > 0
    }

    /// Whether some call has promised that nobody keeps this provenance.
    pub fn is_uncapturable(&self, provenance: u32) -> bool {
        self.contracts.lineage(provenance).any(|(_, tag)| tag.rules.after_call.is_empty())
    }

    /// Whether a call has returned that promised not to leave this provenance behind.
    pub fn is_expired(&self, provenance: u32) -> bool {
        self.contracts.lineage(provenance).any(|(_, tag)| !tag.is_active && tag.rules.after_call.is_empty())
    }

    /// Whether some call has promised not to look at this pointer's address.
    pub fn hides_address(&self, provenance: u32) -> bool {
        self.contracts.lineage(provenance).any(|(_, tag)| tag.rules.hides_address)
    }

    pub fn has_tags(&self) -> bool {
        !self.contracts.tags.is_empty()
    }

    /// The time by which objects and calls are dated.
    pub fn now(&self) -> u64 {
        self.clock
    }
}
