//! How atomic a run's accesses to shared memory are, which a target may not weaken.
//!
//! One thread can't show what a weaker ordering does, so the orderings themselves are compared. Accesses may merge and
//! move, so only the weakest and the strongest at each byte count, whether it is written at all, whether a release follows
//! its last write, and whether an acquire comes before its first access.

use bitflags::bitflags;
use irhound_ir::{Atomic, Ordering};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::memory::Access;

bitflags! {
    /// What an ordering guarantees. A stronger one has all that a weaker one has.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Strength: u8 {
        const UNTORN = 1;
        const COHERENT = 1 << 1;
        const ACQUIRES = 1 << 2;
        const RELEASES = 1 << 3;
        const TOTAL = 1 << 4;
        const SYSTEM_WIDE = 1 << 5;
        /// Of a write that no other can come between and its read.
        const UPDATES = 1 << 6;
    }
}

impl Strength {
    pub fn new(ordering: Ordering, atomic: &Atomic) -> Strength {
        let monotonic = Strength::UNTORN | Strength::COHERENT;
        let strength = match ordering {
            Ordering::Unordered => Strength::UNTORN,
            Ordering::Monotonic => monotonic,
            Ordering::Acquire => monotonic | Strength::ACQUIRES,
            Ordering::Release => monotonic | Strength::RELEASES,
            Ordering::AcqRel => monotonic | Strength::ACQUIRES | Strength::RELEASES,
            Ordering::SeqCst => monotonic | Strength::ACQUIRES | Strength::RELEASES | Strength::TOTAL,
        };
        if atomic.scope.is_empty() { strength | Strength::SYSTEM_WIDE } else { strength }
    }

    /// The part that bears on a read, or on a write.
    pub fn for_access(self, access: Access) -> Strength {
        self - if access == Access::READ { Strength::RELEASES } else { Strength::ACQUIRES }
    }

    pub fn orders(self) -> bool {
        self.intersects(Strength::ACQUIRES | Strength::RELEASES)
    }

    pub fn synchronizes(self) -> bool {
        self.orders() && self.contains(Strength::SYSTEM_WIDE)
    }
}

impl std::fmt::Display for Strength {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = [
            (Strength::TOTAL, "seq_cst"),
            (Strength::ACQUIRES | Strength::RELEASES, "acq_rel"),
            (Strength::ACQUIRES, "acquire"),
            (Strength::RELEASES, "release"),
            (Strength::COHERENT, "monotonic"),
            (Strength::UNTORN, "unordered"),
        ];
        let Some((_, name)) = names.into_iter().find(|(strength, _)| self.contains(*strength)) else {
            return f.write_str("nothing atomic");
        };
        let kind = if self.contains(Strength::UPDATES) { " update" } else { "" };
        write!(
            f,
            "{name}{kind}{}",
            if self.contains(Strength::SYSTEM_WIDE) { "" } else { " in a narrower scope" }
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    weakest: Strength,
    strongest: Strength,
    /// The same of the accesses that order others, since the rest may go.
    ordering: Strength,
    /// The sizes of the narrowest and the widest access.
    narrowest: u64,
    widest: u64,
    /// How many releases came before the last access.
    releases: u64,
    /// How many acquires came before the first access.
    pub acquires: u64,
}

impl Span {
    pub fn is_atomic(self) -> bool {
        !self.strongest.is_empty()
    }

    pub fn is_coherent(self) -> bool {
        self.weakest.contains(Strength::COHERENT)
    }

    pub fn only_updates(self) -> bool {
        self.weakest.contains(Strength::UPDATES)
    }

    /// The size of the source's accesses, if all are atomic and the target makes them in parts.
    pub fn torn_size(self, target: Span) -> Option<u64> {
        (!self.weakest.is_empty() && target.widest < self.narrowest).then_some(self.narrowest)
    }

    /// What a target has to show at the least, and what it shows, if that is too little.
    pub fn shortfall(
        self,
        target: Option<Span>,
        access: Access,
        may_speculate: bool,
    ) -> Option<(Strength, Strength)> {
        let strongest = target.map_or(Strength::empty(), |span| span.strongest);
        if !strongest.contains(self.ordering) {
            return Some((self.ordering, strongest));
        }
        // An access that orders nothing may go. A plain read of the target may be one that it never uses.
        let shown = match (target?, access) {
            (target, Access::WRITE) => target.weakest,
            _ if may_speculate && !self.weakest.contains(Strength::COHERENT) => return None,
            _ => strongest,
        };
        (!shown.contains(self.weakest)).then_some((self.weakest, shown))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Orderings {
    /// By address, and by whether it is a write.
    pub accesses: FxHashMap<(u64, bool), Span>,
    /// All fences together.
    pub fences: Strength,
    /// How many stores and fences have released what was written before them.
    pub releases: u64,
    pub acquires: u64,
}

impl Orderings {
    pub fn add(&mut self, addresses: std::ops::Range<u64>, access: Access, strength: Strength) {
        let size = addresses.end - addresses.start;
        let ordering = if strength.orders() { strength } else { Strength::empty() };
        let only = Span {
            weakest: strength,
            strongest: strength,
            ordering,
            narrowest: size,
            widest: size,
            releases: 0,
            acquires: self.acquires,
        };
        for address in addresses {
            let span = self.accesses.entry((address, access == Access::WRITE)).or_insert(only);
            span.weakest &= strength;
            span.strongest |= strength;
            span.ordering |= ordering;
            span.narrowest = span.narrowest.min(size);
            span.widest = span.widest.max(size);
            span.releases = self.releases;
        }
    }

    /// Lets a target move the last write of these bytes past any release.
    pub fn set_free(&mut self, addresses: std::ops::Range<u64>) {
        for address in addresses {
            self.accesses.entry((address, true)).and_modify(|span| span.releases = u64::MAX);
        }
    }

    /// Lets a target move these accesses above any acquire.
    pub fn set_unguarded(&mut self, addresses: std::ops::Range<u64>, access: Access) {
        for address in addresses {
            self.accesses.entry((address, access == Access::WRITE)).and_modify(|span| span.acquires = 0);
        }
    }

    fn spans(&self, address: u64) -> impl Iterator<Item = &Span> {
        [false, true].into_iter().filter_map(move |is_write| self.accesses.get(&(address, is_write)))
    }

    /// Whether the byte has only plain accesses, and more than so many acquires before all of them.
    pub fn is_guarded(&self, address: u64, acquires: u64) -> bool {
        self.spans(address).all(|span| span.acquires > acquires && !span.is_atomic())
    }

    /// Whether the byte has only plain accesses, and one of the first so many releases after all of them.
    pub fn is_released(&self, address: u64, releases: u64) -> bool {
        self.spans(address).all(|span| span.releases < releases && !span.is_atomic())
    }

    /// Whether the byte's last write may move past any release.
    pub fn is_free(&self, address: u64) -> bool {
        self.spans(address).any(|span| span.releases == u64::MAX)
    }

    pub fn is_followed_by_release(&self, span: Span) -> bool {
        span.releases < self.releases
    }
}

/// A source's access that other threads may rely on, by its exported object.
#[derive(Clone, Debug)]
pub(super) struct Demand {
    pub object: u32,
    pub offset: u64,
    pub access: Access,
    pub span: Span,
    /// Whether it is a plain write that a release makes known to other threads.
    pub is_published: bool,
}

/// What a target has to keep.
#[derive(Clone, Debug, Default)]
pub(super) struct Demands {
    pub accesses: Vec<Demand>,
    pub fences: Strength,
    /// Whether the source has plain reads anywhere, which a target may speculate.
    pub may_speculate: bool,
    /// By object and offset, the bytes that it writes; `None` if that wasn't watched.
    pub written: Option<FxHashSet<(u32, u64)>>,
    /// Those that it reads atomically, which some machines do by an update.
    pub atomically_read: FxHashSet<(u32, u64)>,
    /// The bytes that other threads may write until it acquires them.
    pub guarded: FxHashSet<(u32, u64)>,
}

impl Demands {
    /// Whether the run has made no fence, and no access that other threads could notice.
    pub fn is_empty(&self) -> bool {
        self.accesses.is_empty()
            && self.fences.is_empty()
            && self.guarded.is_empty()
            && self.written.as_ref().is_none_or(FxHashSet::is_empty)
    }
}
