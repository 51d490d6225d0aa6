//! Objects, their addresses and their lifetimes.
//!
//! A pointer is an address and a *provenance*: the number of an object, or of a tag on one (see
//! [`contract`]). Provenance zero belongs to null and to pointers made from plain integers.

mod access;
mod arena;
mod baseline;
mod collect;
mod contract;
mod hindsight;
mod marks;
mod object;
mod placement;
mod rules;
mod shadow;
mod stack;

use crate::stop::{Fault, Maker, Result, UbKind};

pub(crate) use self::access::{Access, Located};
pub(crate) use self::arena::Arena;
use self::baseline::Baseline;
use self::contract::Contracts;
pub(crate) use self::contract::Restraint;
pub(crate) use self::hindsight::{Hindsight, ReadByte};
pub(crate) use self::marks::Origin;
pub(crate) use self::object::{Kind, Life, Object, ObjectSet};
pub(crate) use self::placement::{Exposure, NullPage};
use self::placement::{NULL_PAGE, Regions};
pub(crate) use self::rules::{CallRules, Effects, PointerRules};
pub(crate) use self::shadow::Mapping;
use crate::Role;
use crate::undecided::{Limit, Undecided};
use crate::value::byte::Byte;
use crate::value::lane::Cell;

pub(crate) type ObjectId = u32;

/// The distance between neighbours, so that no overrun by a few elements lands in another object.
const GAP: u64 = 64;

pub(crate) struct Memory {
    role: Role,
    pub arena: Arena,
    objects: Vec<Object>,
    /// The objects that are not on the stack, by address.
    placed: Vec<ObjectId>,
    /// The live stack objects, by address.
    stack: Vec<ObjectId>,
    regions: Regions,
    next_address: u64,
    null_page: NullPage,
    clock: u64,
    capacity: u64,
    /// Storage that can be used again, by the logarithm of its size.
    spare_storage: Vec<Vec<usize>>,
    spare_objects: Vec<ObjectId>,
    baseline: Baseline,
    /// The globals written in this run, whose first contents lie in `originals` in the same order.
    saved: Vec<ObjectId>,
    originals: Arena,
    contracts: Contracts,
    /// Objects and tags to make before the next collection.
    allowance: isize,
    shadow: Option<shadow::Shadow>,
    /// Whether code without instrumentation is running, whose writes leave no marks.
    pub is_foreign_at_work: bool,
    /// Whether reading a dormant object is undefined behaviour.
    pub has_strict_lifetimes: bool,
    pub hindsight: Hindsight,
    /// The objects whose pointers all have the same rights, as an experiment.
    pub forgiven: ObjectSet,
    /// The origin of the access being checked, for a message about a later one.
    pub accessor: u32,
}

fn size_class(size: u64) -> usize {
    size.max(8).next_power_of_two().trailing_zeros() as usize
}

impl Kind {
    /// Whether such an object's storage fills its size class, so that it can serve another object later.
    fn has_recycled_storage(self) -> bool {
        matches!(self, Kind::Stack | Kind::VariadicArguments | Kind::Heap)
    }
}

/// The first address after `end` that has exactly the alignment promised, and no more.
fn awkward_address(end: u64, align: u64) -> u64 {
    (end + GAP).next_multiple_of(2 * align) + align
}

impl Memory {
    pub fn new(role: Role, pointer_width: u32, capacity: u64) -> Memory {
        let regions = Regions::new(pointer_width);
        let mut memory = Memory {
            role,
            arena: Arena::default(),
            objects: Vec::new(),
            placed: Vec::new(),
            stack: Vec::new(),
            regions,
            next_address: regions.first_address,
            null_page: NullPage::Invalid,
            clock: 0,
            capacity,
            spare_storage: Vec::new(),
            spare_objects: Vec::new(),
            baseline: Baseline::default(),
            saved: Vec::new(),
            originals: Arena::default(),
            contracts: Contracts::default(),
            allowance: collect::LEAST_ALLOWANCE,
            shadow: None,
            is_foreign_at_work: false,
            has_strict_lifetimes: false,
            hindsight: Hindsight::default(),
            forgiven: ObjectSet::default(),
            accessor: 0,
        };
        // Object zero stands for no provenance, and admits no access.
        memory.arena.resize(0);
        memory.register(0, 0, 1, 0, Kind::Function, Maker::Outside);
        memory
    }

    fn register(
        &mut self,
        base: u64,
        size: u64,
        align: u64,
        storage: usize,
        kind: Kind,
        maker: Maker,
    ) -> ObjectId {
        self.clock += 1;
        self.allowance -= 1;
        // Any function may read constants, just as it may read its own allocas.
        let is_static = matches!(maker, Maker::Global(_) | Maker::Library(_));
        let birth = if kind == Kind::Constant && is_static { u64::MAX } else { self.clock };
        let open = Access::empty();
        let life = Life::Live;
        let mut object = Object {
            base,
            size,
            align,
            storage,
            birth,
            open,
            kind,
            life,
            is_mergeable: false,
            is_freeable: kind == Kind::Heap || kind == Kind::Variable && !is_static,
            pristine: false,
            watchers: 0,
            // A constant expression exposes a global without being run.
            exposure: if is_static { Exposure::Provenance } else { Exposure::None },
            maker,
        };
        object.refresh();
        collect::store(&mut self.objects, &mut self.spare_objects, object)
    }

    fn reserve(&mut self, size: u64, kind: Kind) -> Result<usize> {
        let exhausted = || Err(Undecided::Limit(Limit::Memory).into());
        if size > self.capacity {
            return exhausted();
        }
        let is_recycled = kind.has_recycled_storage();
        if is_recycled && let Some(storage) = self.spare_storage.get_mut(size_class(size)).and_then(Vec::pop)
        {
            return Ok(storage);
        }
        let storage = self.arena.len();
        let end = storage + if is_recycled { 1 << size_class(size) } else { size as usize };
        if end as u64 > self.capacity {
            return exhausted();
        }
        self.arena.resize(end);
        Ok(storage)
    }

    /// Makes an uninitialized object, and returns a pointer to it.
    pub fn allocate(&mut self, size: u64, align: u64, kind: Kind, maker: Maker) -> Result<Cell> {
        let storage = self.reserve(size, kind)?;
        let on_stack = matches!(kind, Kind::Stack | Kind::VariadicArguments);
        let (end, ceiling) = if on_stack {
            let top = self.stack.last().map(|&top| self.object(top));
            (top.map_or(self.regions.stack_base, |top| top.base + top.size), self.regions.stack_end)
        } else {
            (self.next_address, self.regions.stack_base)
        };
        let base = awkward_address(end, align.min(1 << 32));
        if base + size >= ceiling || align > 1 << 32 {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        self.arena.fill(storage..storage + size as usize, Byte::UNINITIALIZED);
        let id = self.register(base, size, align, storage, kind, maker);
        if on_stack {
            self.stack.push(id);
        } else {
            self.placed.push(id);
            self.next_address = base + size;
        }
        if kind == Kind::Heap && self.shadow.is_some() {
            self.shadow_allocation(base, size)?;
        }
        Ok(Cell::pointer(base, id))
    }

    #[inline(always)]
    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[id as usize]
    }

    /// The object behind a provenance; zero for none.
    #[inline(always)]
    pub fn object_id(&self, provenance: u32) -> ObjectId {
        self.contracts.tag(provenance).map_or(provenance, |tag| tag.object)
    }

    /// The object that a known pointer may access. In a target run, a pointer that was made from an
    /// integer may access whichever object it points at, unless only `ptrtoaddr` can have given that.
    pub fn resolve(&self, pointer: Cell) -> Option<ObjectId> {
        match self.object_id(pointer.provenance()) {
            0 if pointer.bits < NULL_PAGE => self.object_at(pointer.bits),
            0 if self.role == Role::Target => {
                self.object_at(pointer.bits).filter(|&id| self.object(id).exposure != Exposure::Address)
            }
            0 => None,
            id => Some(id),
        }
    }

    pub fn object_at(&self, address: u64) -> Option<ObjectId> {
        let sorted = if address >= self.regions.stack_base { &self.stack } else { &self.placed };
        let after = sorted.partition_point(|&id| self.object(id).base <= address);
        sorted[..after].last().copied().filter(|&id| self.object(id).spans(address))
    }

    fn is_forgiven(&self, id: ObjectId) -> bool {
        self.forgiven.contains(self.object(id).maker)
    }

    /// The time by which objects and calls are dated.
    pub fn now(&self) -> u64 {
        self.clock
    }

    pub fn set_life(&mut self, id: ObjectId, life: Life) {
        let object = &mut self.objects[id as usize];
        object.life = life;
        object.refresh();
    }

    pub fn allow_freeing(&mut self, id: ObjectId) {
        self.objects[id as usize].is_freeable = true;
    }

    pub fn allow_merging(&mut self, id: ObjectId) {
        self.objects[id as usize].is_mergeable = true;
    }

    /// Makes every access to a global unsupported.
    pub fn make_opaque(&mut self, id: ObjectId) {
        self.objects[id as usize].kind = Kind::Function;
    }

    fn release(&mut self, id: ObjectId) {
        self.set_life(id, Life::Freed);
        let Object { size, storage, kind, .. } = *self.object(id);
        if !kind.has_recycled_storage() {
            return;
        }
        let class = size_class(size);
        if self.spare_storage.len() <= class {
            self.spare_storage.resize_with(class + 1, Vec::new);
        }
        self.spare_storage[class].push(storage);
    }

    /// The live heap object that `pointer` is the start of.
    pub fn heap_object(&self, pointer: Cell) -> Result<ObjectId> {
        let id = self.resolve(pointer).unwrap_or(0);
        let object = self.object(id);
        let problem = match object.life {
            _ if !object.is_freeable => {
                return Err(Fault::new(UbKind::BadFree, "this frees memory that is not from the heap").into());
            }
            Life::Live if object.base == pointer.bits => return Ok(id),
            Life::Live => "this frees a pointer into the middle of",
            _ => "this frees again",
        };
        Err(Fault::new(UbKind::BadFree, problem).about(object).into())
    }

    pub fn free(&mut self, pointer: Cell) -> Result<()> {
        let id = self.heap_object(pointer)?;
        self.check_free(pointer, id)?;
        if (id as usize) < self.baseline.objects {
            self.prepare_to_change(id);
            self.set_life(id, Life::Freed);
        } else {
            self.release(id);
        }
        if self.shadow.is_some() { self.shadow_freeing(*self.object(id)) } else { Ok(()) }
    }
}
