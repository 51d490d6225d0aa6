//! One run of machine code, and the objects that are made for it.

mod calls;
mod entry;

use irhound_ir::{Constant, Name};
use rustc_hash::FxHashMap;

use super::addresses::{GUARDED_AREA_SIZE, GUARDED_AREAS, barely_aligned};
use super::cpu::Cpu;
use super::image::Image;
use super::platform::Platform;
use super::slot::Slot;
use crate::behaviour::{Judge, Subject, Value};
use crate::libc::Runtime;
use crate::loaded::{Constants, Globals};
use crate::memory::{Kind, Memory};
use crate::stop::{Maker, Result, Stop, UbKind, UndefinedBehaviour, undefined};
use crate::undecided::{Limit, Undecided};
use crate::value::byte::Byte;
use crate::value::lane::Cell;
use crate::{Behaviour, Failure, Input, Limits, Program, Role, Run};

/// The bytes next to an object that must stay as they are.
const FENCE: [u8; 32] = [0xfe; 32];

/// Bytes that the program has no right to change.
struct Fence {
    address: u64,
    bytes: Vec<u8>,
    what: &'static str,
}

/// Where a `setjmp` returns to.
pub(super) struct JumpPoint {
    pub address: u64,
    pub registers: Vec<(Slot, u128)>,
    /// How many calls from the library were active.
    pub callbacks: u32,
}

pub(super) struct Session<'s, 'm> {
    pub cpu: Cpu<'s>,
    pub program: &'s Program<'m>,
    pub image: &'s Image,
    pub platform: &'s Platform,
    pub limits: Limits,
    /// Decides between hardships that exclude each other. It follows from the input, so that a run repeats.
    pub seed: u64,
    /// What the last import left in the flags, and in those of the floating-point unit.
    pub flags_left: [Option<u64>; 2],
    /// Whether the source shows neither poison nor unspecified bits, which need no extension.
    pub is_source_defined: bool,
    pub has_passed_float: bool,
    pub judge: Option<Judge<'s>>,
    pub runtime: Runtime,
    /// Stands in where the semantics ask for memory that they won't look at.
    pub no_memory: Memory,
    /// The size of each live block of the heap.
    pub blocks: FxHashMap<u64, u64>,
    /// Freed blocks, by size.
    pub spare_blocks: FxHashMap<u64, Vec<u64>>,
    pub callbacks: u32,
    /// The exceptions whose cleanups have begun, for ARM's `__cxa_end_cleanup`.
    pub cleanups: Vec<Cell>,
    pub jump_points: Vec<JumpPoint>,
    heap_end: u64,
    pens_used: u64,
    inputs: Vec<Cell>,
    fences: Vec<Fence>,
}

impl Subject for Session<'_, '_> {
    fn global(&self, name: &Name) -> Option<Cell> {
        self.image.symbols.get(name).copied().map(Cell::plain)
    }

    fn input(&self, index: usize) -> Cell {
        self.inputs[index]
    }

    fn read(&self, address: u64, size: u64) -> Option<Vec<Byte>> {
        Some(self.cpu.read(address, size)?.into_iter().map(Byte::plain).collect())
    }

    fn holds_exactly(&self, address: u64, bytes: &[u8]) -> bool {
        self.cpu.read(address, bytes.len() as u64).is_some_and(|held| held == bytes)
    }

    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()> {
        self.cpu.write(pointer.bits, bytes)
    }

    fn create(&mut self, bytes: &[u8], align: u64, _: Kind, _: Maker) -> Result<Cell> {
        let (size, fence) = (bytes.len() as u64, FENCE.len() as u64);
        let (address, end) =
            if self.pens_used < GUARDED_AREAS && size + 2 * align + fence <= GUARDED_AREA_SIZE {
                let end = self.image.addresses.guarded_area_end(self.pens_used);
                self.pens_used += 1;
                let address = (end - size) & !(align - 1);
                // An object either ends at the guard page, or has no more alignment than it is known to have.
                let is_moved = address.is_multiple_of(2 * align) && self.seed.is_multiple_of(2);
                (if is_moved { address - align } else { address }, end)
            } else {
                let address = self.reserve(size, align)?;
                (address, self.heap_end)
            };
        self.cpu.write(address, bytes)?;
        self.put_fence(address - fence, fence, "the bytes before an object")?;
        self.put_fence(address + size, fence.min(end - address - size), "the bytes after an object")?;
        Ok(Cell::plain(address))
    }

    fn initialize(&mut self, address: u64, bytes: &[Byte]) -> Result<()> {
        self.cpu.write(address, &bytes.iter().map(|byte| byte.value).collect::<Vec<_>>())
    }

    fn evaluate(&self, constant: &Constant, out: &mut Vec<Cell>) -> Result<()> {
        let globals = &Globals::default();
        Constants { program: self.program, role: Role::Target, memory: &self.no_memory, globals }
            .evaluate(constant, out)
    }

    fn may_lack(&self, name: &Name) -> bool {
        self.program.module.lookup(name).is_none_or(|id| !self.program.module[id].linkage.is_local())
    }

    fn changeable_size(&self, name: &Name, is_replaced: bool) -> Option<u64> {
        self.program.changeable_size(name, is_replaced)
    }
}

impl<'s, 'm> Session<'s, 'm> {
    pub fn new(
        mut cpu: Cpu<'s>,
        program: &'s Program<'m>,
        platform: &'s Platform,
        limits: Limits,
        seed: u64,
    ) -> Result<Session<'s, 'm>> {
        cpu.prepare(limits.steps)?;
        let image = cpu.image;
        if let Some(stack) = platform.shadow_stack {
            cpu.set(stack.register, image.addresses.shadow_stack().start.into())?;
        }
        Ok(Session {
            heap_end: image.addresses.heap().start,
            no_memory: Memory::new(Role::Target, cpu.facts.pointer_width, 0),
            cpu,
            program,
            image,
            platform,
            limits,
            seed,
            flags_left: [None; 2],
            is_source_defined: false,
            has_passed_float: false,
            judge: None,
            runtime: Runtime::default(),
            blocks: FxHashMap::default(),
            spare_blocks: FxHashMap::default(),
            callbacks: 0,
            cleanups: Vec::new(),
            jump_points: Vec::new(),
            pens_used: 0,
            inputs: Vec::new(),
            fences: Vec::new(),
        })
    }

    /// Fresh room on the heap, with space for a fence on either side.
    pub fn reserve(&mut self, size: u64, align: u64) -> Result<u64> {
        let heap = self.image.addresses.heap();
        let fence = FENCE.len() as u64;
        let address = barely_aligned(self.heap_end + fence, align.min(1 << 32));
        self.heap_end = address.saturating_add(size).saturating_add(fence);
        if self.heap_end > heap.end {
            return Err(Undecided::Limit(Limit::Memory).into());
        }
        self.cpu.executor.map_heap().map(|()| address)
    }

    fn put_fence(&mut self, address: u64, size: u64, what: &'static str) -> Result<()> {
        let bytes = FENCE[..size as usize].to_vec();
        self.cpu.write(address, &bytes)?;
        self.fences.push(Fence { address, bytes, what });
        Ok(())
    }

    fn check_fences(&self) -> Result<()> {
        let constants =
            (self.image.data_start(), &self.image.data[..self.image.constant_size], "constant data");
        let mut fences =
            self.fences.iter().map(|fence| (fence.address, &fence.bytes[..], fence.what)).chain([constants]);
        match fences.find(|(address, bytes, _)| !bytes.is_empty() && !self.holds_exactly(*address, bytes)) {
            Some((_, _, what)) => undefined(UbKind::OutOfBounds, format!("the code overwrites {what}")),
            None => Ok(()),
        }
    }

    pub fn judge(&mut self, entry: &str, source: &'s Behaviour) -> Result<()> {
        self.judge = Some(Judge::new(source, self.program.shapes).without_volatile_accesses());
        self.is_source_defined = !source.shows_poison() && !source.shows_unspecified_bits();
        let (finish, result) = self.run_entry(entry, source.input())?;
        let output = std::mem::take(&mut self.runtime.output);
        self.judge.take().expect("set above").finish(self, finish, &result, &output)?;
        self.check_fences()
    }

    pub fn run_plainly(mut self, entry: &str, input: &Input) -> Run {
        let ending = self.run_entry(entry, input).and_then(|(finish, result)| {
            self.check_fences()?;
            Ok(finish.into_ending(|ty| Value::plain(self.program.shapes, ty, &result)))
        });
        let ending = ending.map_err(|stop| {
            let fault = match *stop {
                Stop::Undefined(fault) => fault,
                Stop::Diverged(breach, _) => crate::stop::Fault::new(UbKind::BadCall, breach.explanation),
                stop => return Failure::Undecided(stop.into_reason()),
            };
            Failure::Undefined(Box::new(UndefinedBehaviour {
                other_access: None,
                follows_external_call: false,
                way_out: None,
                steps: 0,
                kind: fault.kind,
                site: None,
                poison_origin: None,
                allocation: None,
                fault,
            }))
        });
        let [stdout, stderr] = self.runtime.output;
        Run { ending, last_site: None, first_stub: None, stdout, stderr, steps: self.cpu.executor.steps() }
    }
}
