//! The accesses of an instrumented run, against what its runtime is told of them.
//!
//! ThreadSanitizer must be told the truth just before each access, and of every access that could race. A read may go
//! untold if a write to its bytes is told before anything can synchronize.

use std::collections::BTreeSet;

use irhound_ir::{Attr, Intrinsic, Op};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Called, Moment, Touch, no_claim};
use crate::Site;
use crate::memory::{Access, Kind, Mapping};
use crate::stop::Result;

/// A longer access is not followed byte by byte.
const LONGEST: u64 = 1 << 16;

/// A way in which the instrumentation has failed.
pub(crate) struct Complaint {
    pub expected: &'static str,
    pub actual: String,
    pub site: Option<Site>,
}

/// What the instruction under way owes.
#[derive(Clone, Copy, Default)]
struct Duties {
    tells_threads: bool,
    counts_lines: bool,
}

#[derive(Default)]
pub(crate) struct Accesses {
    pub complaint: Option<Complaint>,
    /// The cache lines that were touched at all, and by accesses that EfficiencySanitizer covers.
    pub touched_lines: BTreeSet<u64>,
    pub covered_lines: BTreeSet<u64>,
    /// How many accesses have been held to what was told.
    pub checked: usize,
    site: Option<Site>,
    duties: Duties,
    /// The bytes that have been told of and not yet accessed, each with whether it is to be written.
    told: FxHashSet<(u64, bool)>,
    /// The bytes that were read untold, and where.
    untold_reads: FxHashMap<u64, Option<Site>>,
    /// The stack objects whose addresses have been stored where other threads can find them, by their births.
    published: FxHashSet<u64>,
    /// The objects that the value being stored points into.
    stored_pointers: Vec<u64>,
    /// The depth of each frame that the runtime knows of.
    frames: Vec<usize>,
}

impl Accesses {
    fn complain(&mut self, expected: &'static str, actual: String, site: Option<Site>) {
        self.complaint.get_or_insert(Complaint { expected, actual, site });
    }

    pub(super) fn step(&mut self, now: &Moment) {
        use Intrinsic::*;
        self.site = Some(now.site);
        // An exception or a `longjmp` has left these.
        self.frames.retain(|&depth| depth <= now.depth);
        let is_bulk =
            matches!(now.data.op, Op::Intrinsic(MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline));
        let is_masked =
            matches!(now.data.op, Op::Intrinsic(it) if (MaskedLoad..=MaskedCompressStore).contains(&it));
        let access = now.data.op.access();
        let is_plain =
            matches!(now.data.op, Op::Load(_) | Op::Store(_)) && access.is_some_and(|it| it.atomic.is_none());
        let value_type =
            if let Op::Store(_) = now.data.op { now.body.ty(now.data.operands[0]) } else { now.data.ty };
        let has_own_function = is_plain
            && !value_type.is_scalable()
            && matches!(now.program.module.layout.store_size(value_type), 1 | 2 | 4 | 8 | 16);
        let is_covered = !now.is_exempt() && !value_type.is_scalable();
        self.duties = Duties {
            tells_threads: is_covered && now.has(Attr::SanitizeThread) && (has_own_function || is_bulk),
            counts_lines: is_covered && (access.is_some() || is_bulk || is_masked),
        };
        self.stored_pointers.clear();
        if let (Op::Store(_), Some(value)) = (&now.data.op, now.operands.first()) {
            let objects =
                value.cells.iter().map(|cell| now.memory.object(now.memory.object_id(cell.provenance())));
            self.stored_pointers.extend(objects.map(|object| object.birth));
        }
        if matches!(now.called, Some(Called::Code(_) | Called::Other)) || now.data.op == Op::Ret {
            self.synchronize();
        }
        if now.data.op == Op::Ret {
            self.require_accessed();
            if self.frames.last() == Some(&now.depth) {
                self.complain(
                    "the runtime is told of the return",
                    "the function returns untold".to_owned(),
                    self.site,
                );
            }
        }
    }

    /// Another thread may come to be ordered after what has been read so far.
    pub(super) fn synchronize(&mut self) {
        if let Some((_, &site)) = self.untold_reads.iter().min_by_key(|(address, _)| **address) {
            self.complain(
                "the runtime is told of this read",
                "a read that could race goes untold".to_owned(),
                site,
            );
        }
    }

    fn require_accessed(&mut self) {
        if let Some(&(_, is_write)) = self.told.iter().min() {
            let kind = if is_write { "written" } else { "read" };
            let actual = format!("it was told of {} more bytes as {kind}", self.told.len());
            self.complain("the runtime is told only of accesses that happen", actual, self.site);
        }
    }

    pub fn enter(&mut self, depth: usize) {
        if self.frames.last() == Some(&depth) {
            self.complain("the runtime is told of each call once", "it is told twice".to_owned(), self.site);
        }
        self.frames.push(depth);
    }

    pub fn leave(&mut self, depth: usize) {
        if self.frames.pop() != Some(depth) {
            self.complain(
                "the runtime is told of a call before its return",
                "it is told only of the return".to_owned(),
                self.site,
            );
        }
    }

    pub fn tell(&mut self, depth: usize, address: u64, size: u64, access: Access) -> Result<()> {
        if size > LONGEST {
            return no_claim();
        }
        if self.frames.last() != Some(&depth) {
            self.complain(
                "the runtime is told of a call before its accesses",
                "it is told only of an access".to_owned(),
                self.site,
            );
        }
        // A compound access is told as one, after its read.
        let is_write = access.contains(Access::WRITE);
        self.told.extend((0..size).map(|offset| (address.wrapping_add(offset), is_write)));
        Ok(())
    }

    pub(super) fn access(&mut self, touch: &Touch, access: Access) -> Result<()> {
        let size = touch.bytes.len() as u64;
        if size > LONGEST {
            return no_claim();
        }
        let lines = touch.address / Mapping::LINE_SIZE..=(touch.address + size - 1) / Mapping::LINE_SIZE;
        self.touched_lines.extend(lines.clone());
        if self.duties.counts_lines {
            self.covered_lines.extend(lines);
        }
        let is_shared = match touch.object.kind {
            Kind::Variable | Kind::Heap => true,
            Kind::Stack => self.published.contains(&touch.object.birth),
            _ => false,
        };
        let is_write = access == Access::WRITE;
        if is_write && is_shared {
            self.published.extend(&self.stored_pointers);
        }
        let is_owed = self.duties.tells_threads && is_shared;
        self.checked += usize::from(is_owed);
        for address in touch.address..touch.address + size {
            match (self.told.remove(&(address, is_write)), is_write) {
                (true, true) => _ = self.untold_reads.remove(&address),
                (false, true) if is_owed => self.complain(
                    "the runtime is told of this write",
                    "a write that could race goes untold".to_owned(),
                    self.site,
                ),
                (false, false) if is_owed => _ = self.untold_reads.insert(address, self.site),
                _ => {}
            }
        }
        // A copy reads before it writes, and a masked access goes lane by lane.
        if self.duties.tells_threads && (is_write || self.told.iter().all(|&(_, is_write)| !is_write)) {
            self.require_accessed();
        }
        Ok(())
    }
}
