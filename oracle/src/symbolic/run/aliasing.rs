//! Promises about which accesses may meet: `noalias` on the entry's parameters, and `!tbaa`.
//!
//! Both are about pairs of accesses, some of which the outside makes. So a target breaks none that its source keeps
//! if the source makes each of its accesses too, with the same promise.

use irhound_ir::{Attr, InstData, MdId, Metadata, Module};

use super::Run;
use crate::domain::Domain;
use crate::symbolic::lane::Lane;
use crate::symbolic::term::Term;
use crate::symbolic::world::LOCAL_BASIS;
use crate::value::int::Sign;

/// An access that has been made.
#[derive(Clone)]
pub(in crate::symbolic) struct Touch<'t> {
    pub(super) condition: Term<'t>,
    pub(super) place: Lane<'t>,
    pub(super) size: Term<'t>,
    pub(super) is_write: bool,
    /// Its `!tbaa`, spelled out so that it compares across modules.
    pub(super) tag: Option<String>,
}

impl<'t> Touch<'t> {
    fn overlaps(&self, other: &Touch<'t>) -> Term<'t> {
        let a = self.place;
        let b = other.place;
        let meet = (b.bits - a.bits).less(self.size, Sign::Unsigned)
            | (a.bits - b.bits).less(other.size, Sign::Unsigned);
        a.object().equals(b.object()) & meet
    }

    /// Whether this access of a source promises all that `other`, of a target, does.
    fn covers(&self, other: &Touch<'t>) -> Term<'t> {
        if other.is_write && !self.is_write || other.tag.is_some() && other.tag != self.tag {
            return self.size.truth(false);
        }
        let (own, its) = (self.place.rights(), other.place.rights());
        let offset = other.place.bits - self.place.bits;
        let holds_it = offset.is_at_most(self.size) & other.size.is_at_most(self.size - offset);
        self.condition & own.object.equals(its.object) & own.basis.equals(its.basis) & holds_it
    }

    /// Whether a target's access adds no promise to those of its source. Unless `all_count`, only a tag is one.
    pub fn is_covered_by(&self, source: &[Touch<'t>], all_count: bool) -> Term<'t> {
        let terms = self.size.terms;
        let is_exempt = terms.truth(!all_count) | self.place.rights().basis.is(LOCAL_BASIS);
        if self.tag.is_none() && is_exempt.is_true() {
            return is_exempt;
        }
        let is_same = |own: &Touch<'t>| self.condition.plainly_implies(own.covers(self));
        if source.iter().any(is_same) {
            return terms.truth(true);
        }
        self.condition.implies(terms.any(source.iter().map(|own| own.covers(self))))
    }
}

/// A node and all that it leads to. `None` if that is too much, or circular.
fn spell(module: &Module, node: MdId, fuel: &mut u32) -> Option<String> {
    *fuel = fuel.checked_sub(1)?;
    let member = |member: &Metadata| match member {
        Metadata::Node(inner) => spell(module, *inner, fuel),
        _ => Some(format!("{member:?}")),
    };
    Some(format!("{{{}}}", module[node].members().map(member).collect::<Option<Vec<_>>>()?.join(",")))
}

impl<'t> Run<'_, 't> {
    /// The `!tbaa` of a load or a store.
    pub(super) fn tag_of(&mut self, data: &InstData) -> Option<String> {
        const MOST_NODES: u32 = 200;
        /// A further one can say that the memory never changes.
        const MOST_MEMBERS: usize = 3;
        let module = self.side.module;
        let node = data.metadata.get("tbaa")?;
        let tag =
            spell(module, node, &mut { MOST_NODES }).filter(|_| module[node].fields.len() <= MOST_MEMBERS);
        if tag.is_none() {
            self.overlook("such `!tbaa`");
        }
        tag
    }

    /// What is written through a `noalias` parameter or beside it is not also accessed the other way.
    pub(super) fn note_touch(&mut self, new: Touch<'t>) {
        let terms = self.world.terms;
        for index in (0..self.leaks.len()).filter(|&index| self.entry.attrs.param(index).has(Attr::NoAlias)) {
            let is_based = |touch: &Touch<'t>| touch.place.rights().basis.is(index as u64 + 1);
            let rivals = self.trace.touches.iter().filter(|old| old.is_write || new.is_write);
            let conflicts =
                rivals.map(|old| old.condition & is_based(old).differs(is_based(&new)) & old.overlaps(&new));
            self.fail_if(terms.any(conflicts));
        }
        self.trace.touches.push(new);
    }
}
