//! One Unicorn engine: its memory map, its registers and its hooks.

mod watch;

use std::ops::Range;

use unicorn_engine::{Arch, Context, HookType, Mode, Prot, UcHookId, Unicorn, uc_error};

pub(crate) use self::watch::{ALWAYS, Demand, Offset, Watchlist, words_at};
use super::{Event, Executor, Pause};
use crate::machine::abi::FloatConvention;
use crate::machine::addresses::{Addresses, HEAP_SIZE, MOST_TEXT};
use crate::machine::image::Image;
use crate::machine::slot::Slot;
use crate::stop::{Result, Stop, unsupported};
use crate::undecided::Undecided;

/// Unicorn keeps all code that it ever translated, so an engine is replaced after this much.
const MOST_IMAGES: u32 = 2_000;
const MOST_TRANSLATED_BYTES: usize = 4 << 20;

// QEMU's numbers for exceptions.
const UNDEFINED_INSTRUCTION: u32 = 1;
const SYSTEM_CALL: u32 = 2;
const BREAKPOINT: u32 = 7;

impl From<uc_error> for Box<Stop> {
    fn from(error: uc_error) -> Box<Stop> {
        Undecided::unsupported(format_args!("Unicorn fails with {error:?}")).into()
    }
}

pub(crate) type Engine<'e> = Unicorn<'e, Monitor>;
type UnicornResult<T> = std::result::Result<T, uc_error>;

/// What Unicorn has to be told about an instruction set.
pub(crate) trait Model: Sync {
    fn architecture(&self) -> Arch;
    /// Chooses the processor, and switches floating point on.
    fn initialize(&self, engine: &mut Engine) -> UnicornResult<()>;
    /// As far as Unicorn can.
    fn switch_off_floats(&self, _engine: &mut Engine) -> UnicornResult<()> {
        Ok(())
    }
    fn get(&self, engine: &Engine, slot: Slot) -> UnicornResult<u128>;
    fn set(&self, engine: &mut Engine, slot: Slot, bits: u128) -> UnicornResult<()>;
    /// Whether an instruction with this condition runs.
    fn satisfies(&self, _flags: u64, condition: u32) -> bool {
        condition == ALWAYS
    }
    fn watchlist(&self, image: &Image) -> Watchlist;
}

/// What the hooks share with the engine.
#[derive(Default)]
pub(crate) struct Monitor {
    steps: u64,
    limit: u64,
    exception: Option<u32>,
    bad_address: Option<u64>,
    /// An access that real hardware refuses.
    misalignment: Option<Pause>,
    watchlist: Watchlist,
    /// By halfword of an image that has Thumb code: whether it is Thumb, and whether it would
    /// start a 32-bit instruction there.
    halfwords: Vec<(bool, bool)>,
}

impl Monitor {
    fn instructions(&self, offset: u64, size: u32) -> u64 {
        let block = self.halfwords.get(offset as usize / 2..).and_then(|rest| rest.get(..size as usize / 2));
        let Some(block @ [(true, _), ..]) = block else { return u64::from(size / 4).max(1) };
        let starts = std::iter::successors(Some(0), |&at| {
            Some(at + 1 + usize::from(block[at].1)).filter(|&next| next < block.len())
        });
        starts.count() as u64
    }
}

pub(super) struct InUnicorn {
    engine: Engine<'static>,
    model: &'static dyn Model,
    addresses: Addresses,
    fresh_registers: Context,
    image: u64,
    text_size: usize,
    data_pages: Range<u64>,
    images_loaded: u32,
    bytes_loaded: usize,
    has_heap: bool,
    code_hooks: Vec<UcHookId>,
}

/// The address that the next instruction is about to access, if it runs and that is misaligned.
fn misaligned_address(engine: &Engine, model: &dyn Model, demand: Demand) -> Option<u64> {
    let read = |slot| model.get(engine, slot).ok().map(|bits| bits as u64);
    let base = read(Slot::Core(demand.base))?;
    let address = match demand.offset {
        Offset::Constant(offset) => base.wrapping_add_signed(offset),
        Offset::Plus(index) => base.wrapping_add(read(Slot::Core(index))?),
        Offset::Minus(index) => base.wrapping_sub(read(Slot::Core(index))?),
    };
    if address.is_multiple_of(demand.align) {
        return None;
    }
    model.satisfies(read(Slot::Flags)?, demand.condition).then_some(address)
}

impl InUnicorn {
    pub fn new(
        model: &'static dyn Model,
        addresses: Addresses,
        registers: &[(Slot, u128)],
    ) -> Result<InUnicorn> {
        let mut engine = Unicorn::new_with_data(model.architecture(), Mode::ARM, Monitor::default())?;
        model.initialize(&mut engine)?;
        // With a list of exits, which stays empty, starting doesn't throw translated code away.
        engine.ctl_exits_enable()?;
        let text_start = addresses.text_start;
        // Writable, because Unicorn is slow to load code into anything else.
        engine.mem_map(text_start, MOST_TEXT, Prot::ALL)?;
        for region in addresses.fixed_regions() {
            engine.mem_map(region.start, region.end - region.start, Prot::READ | Prot::WRITE)?;
        }
        engine.add_block_hook(1, 0, move |engine, address, size| {
            let monitor = engine.get_data_mut();
            monitor.steps += monitor.instructions(address.wrapping_sub(text_start), size);
            if monitor.steps > monitor.limit {
                _ = engine.emu_stop();
            }
        })?;
        engine.add_intr_hook(|engine, exception| {
            engine.get_data_mut().exception = Some(exception);
            _ = engine.emu_stop();
        })?;
        engine.add_mem_hook(HookType::MEM_INVALID, 1, 0, |engine, _, address, _, _| {
            engine.get_data_mut().bad_address.get_or_insert(address);
            false
        })?;
        for &(slot, bits) in registers {
            model.set(&mut engine, slot, bits)?;
        }
        Ok(InUnicorn {
            fresh_registers: engine.context_init()?,
            engine,
            model,
            addresses,
            image: 0,
            text_size: 0,
            data_pages: 0..0,
            images_loaded: 0,
            bytes_loaded: 0,
            has_heap: false,
            code_hooks: Vec::new(),
        })
    }

    fn watch(&mut self, watchlist: Watchlist) -> Result<()> {
        for hook in std::mem::take(&mut self.code_hooks) {
            self.engine.remove_hook(hook)?;
        }
        let model = self.model;
        let check = move |engine: &mut Engine, instruction, _| {
            if let Some(demand) = engine.get_data().watchlist.demand_at(instruction)
                && let Some(address) = misaligned_address(engine, model, demand)
            {
                let event = Event::Misaligned { address, align: demand.align };
                engine.get_data_mut().misalignment.get_or_insert(Pause { event, address: instruction });
                _ = engine.emu_stop();
            }
        };
        for range in watchlist.ranges() {
            self.code_hooks.push(self.engine.add_code_hook(*range.start(), *range.end(), check)?);
        }
        self.engine.get_data_mut().watchlist = watchlist;
        Ok(())
    }

    fn load(&mut self, image: &Image) -> Result<()> {
        let start = self.addresses.text_start;
        self.image = 0;
        // Zeros after the code make a run off its end fault, whatever was loaded before.
        let mut text = image.text.clone();
        text.resize(text.len().max(self.text_size), 0);
        self.engine.mem_write(start, &text)?;
        self.watch(self.model.watchlist(image))?;
        self.engine.ctl_remove_cache(start, start + text.len() as u64)?;
        self.text_size = image.text.len();
        let pages = image.data_pages();
        if pages != self.data_pages {
            let old = std::mem::take(&mut self.data_pages);
            if !old.is_empty() {
                self.engine.mem_unmap(old.start, old.end - old.start)?;
            }
            self.engine.mem_map(pages.start, pages.end - pages.start, Prot::READ | Prot::WRITE)?;
            self.data_pages = pages;
        }
        let halfwords = &mut self.engine.get_data_mut().halfwords;
        halfwords.clear();
        if image.pieces_of_code().any(|(_, _, is_thumb)| is_thumb) {
            for (_, code, is_thumb) in image.pieces_of_code() {
                halfwords.extend(code.chunks_exact(2).map(|halfword| (is_thumb, halfword[1] >= 0xe8)));
            }
        }
        self.image = image.id;
        self.images_loaded += 1;
        self.bytes_loaded += image.text.len();
        Ok(())
    }
}

impl Executor for InUnicorn {
    fn is_worn(&self) -> bool {
        self.images_loaded >= MOST_IMAGES
            || self.images_loaded > 1 && self.bytes_loaded > MOST_TRANSLATED_BYTES
    }

    fn prepare(&mut self, image: &Image, step_limit: u64, floats: FloatConvention) -> Result<()> {
        if self.image != image.id {
            self.load(image)?;
        }
        self.engine.context_restore(&self.fresh_registers)?;
        if floats == FloatConvention::Soft {
            self.model.switch_off_floats(&mut self.engine)?;
        }
        let monitor = self.engine.get_data_mut();
        monitor.steps = 0;
        monitor.limit = step_limit;
        Ok(())
    }

    fn map_heap(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.has_heap, true) {
            self.engine.mem_map(self.addresses.heap().start, HEAP_SIZE, Prot::READ | Prot::WRITE)?;
        }
        Ok(())
    }

    fn steps(&self) -> u64 {
        self.engine.get_data().steps
    }

    fn charge(&mut self, steps: u64) {
        let limit = &mut self.engine.get_data_mut().limit;
        *limit = limit.saturating_sub(steps);
    }

    fn read(&self, address: u64, bytes: &mut [u8]) -> bool {
        self.engine.mem_read(address, bytes).is_ok()
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> bool {
        let is_code = address.wrapping_sub(self.addresses.text_start) < MOST_TEXT;
        !is_code && self.engine.mem_write(address, bytes).is_ok()
    }

    fn get(&self, slot: Slot) -> Result<u128> {
        Ok(self.model.get(&self.engine, slot)?)
    }

    fn set(&mut self, slot: Slot, bits: u128) -> Result<()> {
        Ok(self.model.set(&mut self.engine, slot, bits)?)
    }

    fn resume(&mut self, address: u64) -> Result<Pause> {
        let outcome = self.engine.emu_start(address, 0, 0, 0);
        let address = self.engine.pc_read()?;
        let monitor = self.engine.get_data_mut();
        let exception = monitor.exception.take();
        let bad_address = monitor.bad_address.take();
        if let Some(pause) = monitor.misalignment.take() {
            return Ok(pause);
        }
        let event = match (outcome, exception, bad_address) {
            (_, Some(SYSTEM_CALL), _) => {
                monitor.steps = monitor.steps.saturating_sub(1);
                // The counter has moved past the instruction, which may end a gate.
                return Ok(Pause { event: Event::Gate, address: address.wrapping_sub(1) });
            }
            (_, Some(BREAKPOINT), _) => Event::Breakpoint,
            (Err(uc_error::INSN_INVALID), ..) | (_, Some(UNDEFINED_INSTRUCTION), _) => Event::Refused,
            (_, _, Some(address)) => Event::BadAddress(address),
            (Ok(()), None, None) if monitor.steps > monitor.limit => Event::OutOfSteps,
            (_, Some(exception), _) => Event::Exception(exception),
            (outcome, ..) => return unsupported(format_args!("Unicorn stops with {outcome:?}")),
        };
        Ok(Pause { event, address })
    }
}
