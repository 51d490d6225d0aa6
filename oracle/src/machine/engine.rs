//! One Unicorn engine, kept from run to run: its memory map, its registers and its hooks.

use unicorn_engine::{
    Arch, Arm64CpuModel, ArmCpuModel, Context, HookType, Mode, Prot, RegisterARM, RegisterARM64, UcHookId,
    Unicorn, uc_error,
};

use super::Architecture;
use super::abi::Slot;
use super::load::{GATE_SIZE, Image, MOST_TEXT, PAGE};
use crate::choices::mix;
use crate::stop::{Limit, Result, Stop, UbKind, Undecided, undefined, unsupported};

/// Unicorn keeps all code that it ever translated, so an engine is replaced after this much.
const MOST_IMAGES: u32 = 2_000;
const MOST_TRANSLATED_BYTES: usize = 4 << 20;
const STACK_SIZE: u64 = 16 << 20;
/// So much of the stack is filled with junk before each run.
const JUNK_STACK_SIZE: usize = 16 << 10;
const HEAP_SIZE: u64 = 256 << 20;
/// The first objects of an input each get a pen: memory with a guard page on either side.
pub(super) const PENS: u64 = 6;
pub(super) const PEN_SIZE: u64 = PAGE;

// QEMU's numbers for exceptions.
const UNDEFINED_INSTRUCTION: u32 = 1;
const SYSTEM_CALL: u32 = 2;
const BREAKPOINT: u32 = 7;

impl From<uc_error> for Box<Stop> {
    fn from(error: uc_error) -> Box<Stop> {
        Undecided::unsupported(format_args!("Unicorn fails with {error:?}")).into()
    }
}

/// What the hooks share with the engine.
#[derive(Default)]
struct Monitor {
    steps: u64,
    limit: u64,
    exception: Option<u32>,
    bad_address: Option<u64>,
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

/// Why machine code stopped without a fault.
pub(super) enum Pause {
    /// It entered the gate of this number.
    Gate(usize),
    Trap,
}

pub(super) struct Engine {
    unicorn: Unicorn<'static, Monitor>,
    pub architecture: Architecture,
    /// Junk in every register, and floating point switched on.
    fresh_registers: Context,
    junk: Vec<u8>,
    image: u64,
    text_size: u64,
    data_size: u64,
    images_loaded: u32,
    bytes_loaded: usize,
    has_heap: bool,
    splat_hooks: Vec<UcHookId>,
}

/// What a register or a byte holds when nothing has a right to its value.
pub(super) fn junk(number: u64) -> u64 {
    mix(0xbad, number) | 0x8080_8080_8080_8080
}

impl Architecture {
    fn register(self, slot: Slot) -> i32 {
        match (self, slot) {
            (Architecture::AArch64, Slot::Core(29)) => RegisterARM64::X29.into(),
            (Architecture::AArch64, Slot::Core(30)) => RegisterARM64::X30.into(),
            (Architecture::AArch64, Slot::Core(31)) => RegisterARM64::SP.into(),
            (Architecture::AArch64, Slot::Core(number)) => RegisterARM64::X0 as i32 + number as i32,
            (Architecture::AArch64, Slot::Single(number) | Slot::Double(number)) => {
                RegisterARM64::D0 as i32 + number as i32
            }
            (Architecture::Arm, Slot::Core(13)) => RegisterARM::SP.into(),
            (Architecture::Arm, Slot::Core(14)) => RegisterARM::LR.into(),
            (Architecture::Arm, Slot::Core(number)) => RegisterARM::R0 as i32 + number as i32,
            (Architecture::Arm, Slot::Single(number)) => RegisterARM::S0 as i32 + number as i32,
            (Architecture::Arm, Slot::Double(number)) => RegisterARM::D0 as i32 + number as i32,
            (_, Slot::Stack(_)) => unreachable!("a stack slot is no register"),
        }
    }

    /// Whether this is `dup` or `vdup` from a core register. Thumb has the halves of a word the other way round.
    fn may_be_splat(self, word: u32) -> bool {
        match self {
            Architecture::AArch64 => word & 0xbfe0_fc00 == 0x0e00_0c00,
            Architecture::Arm => {
                [word, word.rotate_left(16)].iter().any(|it| it & 0x0f90_0f5f == 0x0e80_0b10)
            }
        }
    }

    pub(super) fn stack_pointer(self) -> Slot {
        Slot::Core(if self == Architecture::AArch64 { 31 } else { 13 })
    }

    pub(super) fn link_register(self) -> Slot {
        Slot::Core(if self == Architecture::AArch64 { 30 } else { 14 })
    }

    pub(super) fn callee_saved(self) -> impl Iterator<Item = Slot> {
        (if self == Architecture::AArch64 { 19..30 } else { 4..12 })
            .map(Slot::Core)
            .chain((8..16).map(Slot::Double))
    }

    fn caller_saved(self) -> impl Iterator<Item = Slot> {
        let core = if self == Architecture::AArch64 { (0..19).chain(30..31) } else { (0..4).chain(12..13) };
        core.map(Slot::Core).chain((0..8).chain(16..32).map(Slot::Double))
    }

    pub(super) fn pen_end(self, pen: u64) -> u64 {
        self.data_end() + (pen + 1) * 16 * PEN_SIZE
    }

    pub(super) fn heap(self) -> std::ops::Range<u64> {
        self.text_start() + 0x2000_0000..self.text_start() + 0x2000_0000 + HEAP_SIZE
    }

    /// Above the sign bit of a 32-bit address, to catch signed comparisons of pointers.
    pub(super) fn stack_top(self) -> u64 {
        self.text_start() + 0xb000_0000
    }
}

impl Engine {
    pub fn new(architecture: Architecture) -> Result<Engine> {
        let arch = if architecture == Architecture::AArch64 { Arch::ARM64 } else { Arch::ARM };
        let mut unicorn = Unicorn::new_with_data(arch, Mode::ARM, Monitor::default())?;
        // Both set the fields of CPACR that allow floating point and SIMD.
        if architecture == Architecture::AArch64 {
            unicorn.ctl_set_cpu_model(Arm64CpuModel::MAX as i32)?;
            unicorn.reg_write(RegisterARM64::CPACR_EL1, 0b11 << 20)?;
        } else {
            unicorn.ctl_set_cpu_model(ArmCpuModel::MAX as i32)?;
            unicorn.reg_write(RegisterARM::C1_C0_2, 0b1111 << 20)?;
            unicorn.reg_write(RegisterARM::FPEXC, 1 << 30)?;
        }
        // With a list of exits, which stays empty, starting doesn't throw translated code away.
        unicorn.ctl_exits_enable()?;
        let text_start = architecture.text_start();
        // Writable, because Unicorn is slow to load code into anything else.
        unicorn.mem_map(text_start, MOST_TEXT, Prot::ALL)?;
        unicorn.mem_map(architecture.stack_top() - STACK_SIZE, STACK_SIZE, Prot::READ | Prot::WRITE)?;
        for pen in 0..PENS {
            unicorn.mem_map(architecture.pen_end(pen) - PEN_SIZE, PEN_SIZE, Prot::READ | Prot::WRITE)?;
        }
        unicorn.add_block_hook(1, 0, move |unicorn, address, size| {
            let monitor = unicorn.get_data_mut();
            monitor.steps += monitor.instructions(address.wrapping_sub(text_start), size);
            if monitor.steps > monitor.limit {
                _ = unicorn.emu_stop();
            }
        })?;
        unicorn.add_intr_hook(|unicorn, exception| {
            unicorn.get_data_mut().exception = Some(exception);
            _ = unicorn.emu_stop();
        })?;
        unicorn.add_mem_hook(HookType::MEM_INVALID, 1, 0, |unicorn, _, address, _, _| {
            unicorn.get_data_mut().bad_address.get_or_insert(address);
            false
        })?;
        for (number, slot) in (0..).zip(architecture.caller_saved().chain(architecture.callee_saved())) {
            unicorn.reg_write(architecture.register(slot), junk(number))?;
        }
        let junk = (0..JUNK_STACK_SIZE as u64 / 8).flat_map(|number| junk(number).to_le_bytes()).collect();
        let fresh_registers = unicorn.context_init()?;
        Ok(Engine {
            unicorn,
            architecture,
            fresh_registers,
            junk,
            image: 0,
            text_size: 0,
            data_size: 0,
            images_loaded: 0,
            bytes_loaded: 0,
            has_heap: false,
            splat_hooks: Vec::new(),
        })
    }

    pub fn is_worn(&self) -> bool {
        self.images_loaded >= MOST_IMAGES
            || self.images_loaded > 1 && self.bytes_loaded > MOST_TRANSLATED_BYTES
    }

    /// Unicorn fills only the first lane from a core register that it finds to be constant after it has folded a
    /// condition. A hook may change any register, so after one it knows no constants.
    fn hook_splats(&mut self, text: &[u8]) -> Result<()> {
        for hook in std::mem::take(&mut self.splat_hooks) {
            self.unicorn.remove_hook(hook)?;
        }
        for (address, bytes) in (self.architecture.text_start()..).zip(text.windows(4)).step_by(2) {
            if self.architecture.may_be_splat(u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])) {
                self.splat_hooks.push(self.unicorn.add_code_hook(address, address, |_, _, _| {})?);
            }
        }
        Ok(())
    }

    fn load(&mut self, image: &Image) -> Result<()> {
        let (start, end) = (self.architecture.text_start(), self.architecture.data_end());
        self.image = 0;
        // Zeros after the code make a run off its end fault, whatever was loaded before.
        let mut text = image.text.clone();
        text.resize(text.len().max(self.text_size as usize), 0);
        self.unicorn.mem_write(start, &text)?;
        self.hook_splats(&image.text)?;
        self.unicorn.ctl_remove_cache(start, start + text.len() as u64)?;
        self.text_size = image.text.len() as u64;
        let data_size = (image.data.len() as u64).max(1).next_multiple_of(PAGE);
        if data_size != self.data_size {
            if self.data_size > 0 {
                self.unicorn.mem_unmap(end - self.data_size, std::mem::take(&mut self.data_size))?;
            }
            self.unicorn.mem_map(end - data_size, data_size, Prot::READ | Prot::WRITE)?;
            self.data_size = data_size;
        }
        let halfwords = &mut self.unicorn.get_data_mut().halfwords;
        halfwords.clear();
        if image.functions.iter().any(|(address, _)| address & 1 == 1) {
            let mut functions = image.functions.iter().peekable();
            let mut is_thumb = false;
            for (address, halfword) in (start..).step_by(2).zip(image.text.chunks_exact(2)) {
                while let Some((entry, _)) = functions.next_if(|(entry, _)| entry & !1 <= address) {
                    is_thumb = entry & 1 == 1;
                }
                halfwords.push((is_thumb, halfword[1] >= 0xe8));
            }
        }
        (self.image, self.images_loaded, self.bytes_loaded) =
            (image.id, self.images_loaded + 1, self.bytes_loaded + image.text.len());
        Ok(())
    }

    /// Makes the engine ready for a fresh run of `image`.
    pub fn prepare(&mut self, image: &Image, step_limit: u64) -> Result<()> {
        if self.image != image.id {
            self.load(image)?;
        }
        self.unicorn.context_restore(&self.fresh_registers)?;
        self.unicorn.mem_write(image.data_start(), &image.data)?;
        self.unicorn.mem_write(self.architecture.stack_top() - JUNK_STACK_SIZE as u64, &self.junk)?;
        let monitor = self.unicorn.get_data_mut();
        (monitor.steps, monitor.limit) = (0, step_limit);
        Ok(())
    }

    pub fn map_heap(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.has_heap, true) {
            self.unicorn.mem_map(self.architecture.heap().start, HEAP_SIZE, Prot::READ | Prot::WRITE)?;
        }
        Ok(())
    }

    pub fn steps(&self) -> u64 {
        self.unicorn.get_data().steps
    }

    /// Brings the end of the run nearer, for work that the host did in its place.
    pub fn charge(&mut self, steps: u64) {
        let limit = &mut self.unicorn.get_data_mut().limit;
        *limit = limit.saturating_sub(steps);
    }

    pub fn read(&self, address: u64, size: u64) -> Option<Vec<u8>> {
        (size <= HEAP_SIZE).then(|| self.unicorn.mem_read_as_vec(address, size as usize).ok()).flatten()
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        let is_code = address.wrapping_sub(self.architecture.text_start()) < MOST_TEXT;
        if !bytes.is_empty() && (is_code || self.unicorn.mem_write(address, bytes).is_err()) {
            return undefined(
                UbKind::OutOfBounds,
                format!("an external function is made to write to {address:#x}, where there is no data"),
            );
        }
        Ok(())
    }

    pub fn get(&self, slot: Slot) -> Result<u64> {
        let Slot::Stack(offset) = slot else {
            return Ok(self.unicorn.reg_read(self.architecture.register(slot))?);
        };
        let mut bytes = [0; 8];
        let size = slot.width(self.architecture) as usize / 8;
        self.unicorn.mem_read(self.get(self.architecture.stack_pointer())? + offset, &mut bytes[..size])?;
        Ok(u64::from_le_bytes(bytes))
    }

    pub fn set(&mut self, slot: Slot, bits: u64) -> Result<()> {
        let Slot::Stack(offset) = slot else {
            return Ok(self.unicorn.reg_write(self.architecture.register(slot), bits)?);
        };
        let size = slot.width(self.architecture) as usize / 8;
        self.write(self.get(self.architecture.stack_pointer())? + offset, &bits.to_le_bytes()[..size])
    }

    /// Does to the registers the worst that a callee may.
    pub fn clobber(&mut self) -> Result<()> {
        (100..)
            .zip(self.architecture.caller_saved())
            .try_for_each(|(number, slot)| self.set(slot, junk(number)))
    }

    /// Runs from `address`, which is odd for Thumb code.
    pub fn resume(&mut self, address: u64, image: &Image) -> Result<Pause> {
        let outcome = self.unicorn.emu_start(address, 0, 0, 0);
        let counter = self.unicorn.pc_read()?;
        let monitor = self.unicorn.get_data_mut();
        let (exception, bad_address, is_exhausted) =
            (monitor.exception.take(), monitor.bad_address.take(), monitor.steps > monitor.limit);
        // The counter has moved past the system call, which may end a gate.
        let gate = (counter.wrapping_sub(self.architecture.text_start() + 1) / GATE_SIZE) as usize;
        let stack_bottom = self.architecture.stack_top() - STACK_SIZE;
        let near = || image.describe(counter);
        match (outcome, exception, bad_address) {
            (_, Some(SYSTEM_CALL), _) if gate <= image.imports.len() => {
                self.unicorn.get_data_mut().steps -= 1;
                Ok(Pause::Gate(gate))
            }
            (_, Some(BREAKPOINT), _) => Ok(Pause::Trap),
            (Err(uc_error::INSN_INVALID), ..) | (_, Some(UNDEFINED_INSTRUCTION), _) => {
                match self.read(counter, 4).as_deref() {
                    // The two `udf` instructions that stand for `llvm.trap` on ARM.
                    Some([0xfe, 0xde, ..]) if self.architecture == Architecture::Arm => Ok(Pause::Trap),
                    Some([0, 0, 0, 0]) | None => {
                        undefined(UbKind::Unreachable, format!("the run leaves the code at {}", near()))
                    }
                    Some(bytes) => {
                        unsupported(format_args!("an instruction that Unicorn lacks, in bytes {bytes:02x?}"))
                    }
                }
            }
            (_, _, Some(_))
                if (stack_bottom - (1 << 30)..stack_bottom + PAGE)
                    .contains(&self.get(self.architecture.stack_pointer())?) =>
            {
                Err(Undecided::Limit(Limit::Stack).into())
            }
            (_, _, Some(address)) => undefined(
                UbKind::OutOfBounds,
                format!("code near {} touches the unmapped address {address:#x}", near()),
            ),
            (Ok(()), None, None) if is_exhausted => Err(Undecided::Limit(Limit::Steps).into()),
            (_, Some(exception), _) => undefined(
                UbKind::Misaligned,
                format!("code near {} raises CPU exception {exception}", near()),
            ),
            (outcome, ..) => unsupported(format_args!("Unicorn stops near {} with {outcome:?}", near())),
        }
    }
}
