//! One Unicorn engine, kept from run to run: its memory map, its registers and its hooks.

use unicorn_engine::{
    Arch, Arm64CpuModel, ArmCpuModel, Context, HookType, Mode, Prot, RegisterARM, RegisterARM64,
    RegisterARMCP, UcHookId, Unicorn, uc_error,
};

use super::Architecture;
use super::abi::{FloatConvention, Slot};
use super::alignment::{Demand, Offset};
use super::flags::ConditionFlags;
use super::load::{GATE_SIZE, Image, MOST_TEXT, MOST_THREAD_DATA, PAGE, THREAD_CONTROL_SIZE};
use super::watch::Watchlist;
use crate::choices::mix;
use crate::stop::{Limit, Result, Stop, UbKind, Undecided, undefined, unsupported};
use crate::value::int::low_bits;

/// Unicorn keeps all code that it ever translated, so an engine is replaced after this much.
const MOST_IMAGES: u32 = 2_000;
const MOST_TRANSLATED_BYTES: usize = 4 << 20;
const STACK_SIZE: u64 = 16 << 20;
/// A stack pointer up to this far below the stack has overflowed it.
const STACK_OVERSHOOT: u64 = 1 << 30;
/// So much of the stack is filled with junk before each run.
const JUNK_STACK_SIZE: usize = 16 << 10;
/// A return address for each frame that fits on the stack.
const SHADOW_STACK_SIZE: u64 = STACK_SIZE / 2;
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

/// An access that real hardware refuses.
struct Misalignment {
    instruction: u64,
    address: u64,
    align: u64,
}

/// What the hooks share with the engine.
#[derive(Default)]
struct Monitor {
    steps: u64,
    limit: u64,
    exception: Option<u32>,
    bad_address: Option<u64>,
    misalignment: Option<Misalignment>,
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

/// Why machine code stopped without a fault.
pub(super) enum Pause {
    /// It entered the gate of this number.
    Gate(usize),
    Trap,
}

/// A register with condition flags.
#[derive(Clone, Copy)]
pub(super) enum StatusRegister {
    Integer,
    /// ARM's `fpscr`, where `vcmp` leaves its result.
    Float,
}

pub(super) struct Engine {
    unicorn: Unicorn<'static, Monitor>,
    pub architecture: Architecture,
    pub floats: FloatConvention,
    /// Junk in every register, and floating point switched on.
    fresh_registers: Context,
    junk: Vec<u8>,
    image: u64,
    text_size: u64,
    data_size: u64,
    images_loaded: u32,
    bytes_loaded: usize,
    has_heap: bool,
    code_hooks: Vec<UcHookId>,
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

    fn status_register(self, register: StatusRegister) -> i32 {
        match (self, register) {
            (Architecture::AArch64, _) => RegisterARM64::NZCV.into(),
            (Architecture::Arm, StatusRegister::Integer) => RegisterARM::APSR.into(),
            (Architecture::Arm, StatusRegister::Float) => RegisterARM::FPSCR.into(),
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

    pub(super) fn shadow_stack(self) -> std::ops::Range<u64> {
        self.text_start() + 0x4000_0000..self.text_start() + 0x4000_0000 + SHADOW_STACK_SIZE
    }

    /// Above the sign bit of a 32-bit address, to catch signed comparisons of pointers.
    pub(super) fn stack_top(self) -> u64 {
        self.text_start() + 0xb000_0000
    }
}

/// Sets both halves of a vector register of AArch64.
fn write_vector(unicorn: &Unicorn<Monitor>, number: u32, low: u64, high: u64) -> Result<()> {
    let bits = u128::from(high) << 64 | u128::from(low);
    Ok(unicorn.reg_write_long(RegisterARM64::Q0 as i32 + number as i32, &bits.to_le_bytes())?)
}

/// The address that the next instruction is about to access, if it runs and that is misaligned.
fn misaligned_address(unicorn: &Unicorn<Monitor>, architecture: Architecture, demand: Demand) -> Option<u64> {
    let read = |number| match (architecture, number) {
        // ARM code only looks at the low bits of `pc`, which are zero.
        (Architecture::Arm, 15) => Some(0),
        _ => unicorn.reg_read(architecture.register(Slot::Core(number))).ok(),
    };
    let base = read(demand.base)?;
    let address = match demand.offset {
        Offset::Constant(offset) => base.wrapping_add_signed(offset),
        Offset::Plus(index) => base.wrapping_add(read(index)?),
        Offset::Minus(index) => base.wrapping_sub(read(index)?),
    };
    if address.is_multiple_of(demand.align) {
        return None;
    }
    let status = unicorn.reg_read(architecture.status_register(StatusRegister::Integer)).ok()?;
    let runs = ConditionFlags::from_status(status).satisfy(demand.condition);
    runs.then_some(address & low_bits(architecture.pointer_width()))
}

/// Points every register that some platform uses for the purpose at a thread's control block. Its
/// junk serves as a stack protector's canary, at whichever offset the platform keeps that.
fn create_thread(unicorn: &mut Unicorn<Monitor>, architecture: Architecture, junk: &[u8]) -> Result<()> {
    let pointer = architecture.thread_pointer();
    let size = 2 * THREAD_CONTROL_SIZE + MOST_THREAD_DATA;
    unicorn.mem_map(pointer - THREAD_CONTROL_SIZE, size, Prot::READ | Prot::WRITE)?;
    unicorn.mem_write(pointer - junk.len() as u64 / 2, junk)?;
    if architecture == Architecture::AArch64 {
        use RegisterARM64::{SP_EL0, TPIDR_EL0, TPIDR_EL1, TPIDRRO_EL0};
        for register in [TPIDR_EL0, TPIDRRO_EL0, TPIDR_EL1, SP_EL0] {
            unicorn.reg_write(register, pointer)?;
        }
        return Ok(());
    }
    // TPIDRURW, TPIDRURO and TPIDRPRW, in both of their banks.
    for opc2 in 2..=4 {
        for sec in [0, 1] {
            let register =
                RegisterARMCP { cp: 15, is64: 0, sec, crn: 13, crm: 0, opc1: 0, opc2, val: pointer };
            unicorn.reg_write_arm_coproc(&register)?;
        }
    }
    Ok(())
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
        unicorn.mem_map(architecture.shadow_stack().start, SHADOW_STACK_SIZE, Prot::READ | Prot::WRITE)?;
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
        if architecture == Architecture::AArch64 {
            for number in 0..32 {
                write_vector(&unicorn, number, 0, junk(300 + u64::from(number)))?;
            }
        }
        for (number, slot) in (0..).zip(architecture.caller_saved().chain(architecture.callee_saved())) {
            unicorn.reg_write(architecture.register(slot), junk(number))?;
        }
        let junk: Vec<u8> =
            (0..JUNK_STACK_SIZE as u64 / 8).flat_map(|number| junk(number).to_le_bytes()).collect();
        create_thread(&mut unicorn, architecture, &junk)?;
        let fresh_registers = unicorn.context_init()?;
        Ok(Engine {
            unicorn,
            architecture,
            floats: FloatConvention::Hard,
            fresh_registers,
            junk,
            image: 0,
            text_size: 0,
            data_size: 0,
            images_loaded: 0,
            bytes_loaded: 0,
            has_heap: false,
            code_hooks: Vec::new(),
        })
    }

    pub fn is_worn(&self) -> bool {
        self.images_loaded >= MOST_IMAGES
            || self.images_loaded > 1 && self.bytes_loaded > MOST_TRANSLATED_BYTES
    }

    fn watch(&mut self, watchlist: Watchlist) -> Result<()> {
        for hook in std::mem::take(&mut self.code_hooks) {
            self.unicorn.remove_hook(hook)?;
        }
        let architecture = self.architecture;
        for range in watchlist.ranges() {
            let hook = self.unicorn.add_code_hook(
                *range.start(),
                *range.end(),
                move |unicorn, instruction, _| {
                    if let Some(demand) = unicorn.get_data().watchlist.demand_at(instruction)
                        && let Some(address) = misaligned_address(unicorn, architecture, demand)
                    {
                        let misalignment = Misalignment { instruction, address, align: demand.align };
                        unicorn.get_data_mut().misalignment.get_or_insert(misalignment);
                        _ = unicorn.emu_stop();
                    }
                },
            )?;
            self.code_hooks.push(hook);
        }
        self.unicorn.get_data_mut().watchlist = watchlist;
        Ok(())
    }

    fn load(&mut self, image: &Image) -> Result<()> {
        let (start, end) = (self.architecture.text_start(), self.architecture.data_end());
        self.image = 0;
        // Zeros after the code make a run off its end fault, whatever was loaded before.
        let mut text = image.text.clone();
        text.resize(text.len().max(self.text_size as usize), 0);
        self.unicorn.mem_write(start, &text)?;
        self.watch(Watchlist::new(image))?;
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
            for (_, code, is_thumb) in image.pieces_of_code() {
                halfwords.extend(code.chunks_exact(2).map(|halfword| (is_thumb, halfword[1] >= 0xe8)));
            }
        }
        (self.image, self.images_loaded, self.bytes_loaded) =
            (image.id, self.images_loaded + 1, self.bytes_loaded + image.text.len());
        Ok(())
    }

    /// Makes the engine ready for a fresh run of `image`.
    pub fn prepare(&mut self, image: &Image, step_limit: u64, floats: FloatConvention) -> Result<()> {
        if self.image != image.id {
            self.load(image)?;
        }
        self.unicorn.context_restore(&self.fresh_registers)?;
        self.floats = floats;
        if floats == FloatConvention::Soft && self.architecture == Architecture::Arm {
            self.unicorn.reg_write(RegisterARM::FPEXC, 0)?;
        }
        self.unicorn.mem_write(image.data_start(), &image.data)?;
        self.unicorn.mem_write(self.architecture.thread_data_start(), &image.thread_data)?;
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

    pub fn flags(&self, register: StatusRegister) -> Result<ConditionFlags> {
        Ok(ConditionFlags::from_status(self.unicorn.reg_read(self.architecture.status_register(register))?))
    }

    /// On ARM this also turns the saturation and `GE` flags around, which no callee preserves either.
    pub fn set_flags(&mut self, register: StatusRegister, flags: ConditionFlags) -> Result<()> {
        const CONDITIONS: u64 = 0xf000_0000;
        let others = match (self.architecture, register) {
            (Architecture::AArch64, _) => 0,
            (Architecture::Arm, StatusRegister::Integer) => 0x080f_0000,
            (Architecture::Arm, StatusRegister::Float) => 0x0800_0000,
        };
        let register = self.architecture.status_register(register);
        let rest = self.unicorn.reg_read(register)? & !CONDITIONS ^ others;
        Ok(self.unicorn.reg_write(register, rest | flags.to_status())?)
    }

    /// Leaves only `d8` to `d15`, which on AArch64 are the lower halves of their registers.
    pub fn clobber_vector_registers(&mut self) -> Result<()> {
        for number in 0..32 {
            let is_saved = (8..16).contains(&number);
            let low = if is_saved { self.get(Slot::Double(number))? } else { junk(200 + u64::from(number)) };
            match self.architecture {
                Architecture::AArch64 => {
                    write_vector(&self.unicorn, number, low, junk(400 + u64::from(number)))?
                }
                Architecture::Arm => self.set(Slot::Double(number), low)?,
            }
        }
        Ok(())
    }

    /// Writes junk over part of the stack.
    pub fn fill_stack(&mut self, start: u64, size: u64) -> Result<()> {
        let bottom = self.architecture.stack_top() - STACK_SIZE;
        if (bottom - STACK_OVERSHOOT..bottom).contains(&start) {
            return Err(Undecided::Limit(Limit::Stack).into());
        }
        for offset in (0..size).step_by(JUNK_STACK_SIZE) {
            let length = JUNK_STACK_SIZE.min((size - offset) as usize);
            if self.unicorn.mem_write(start.wrapping_add(offset), &self.junk[..length]).is_err() {
                return undefined(
                    UbKind::OutOfBounds,
                    "an external function is called with sp outside the stack",
                );
            }
        }
        Ok(())
    }

    /// Runs from `address`, which is odd for Thumb code.
    pub fn resume(&mut self, address: u64, image: &Image) -> Result<Pause> {
        let outcome = self.unicorn.emu_start(address, 0, 0, 0);
        let counter = self.unicorn.pc_read()?;
        let monitor = self.unicorn.get_data_mut();
        let (exception, bad_address, is_exhausted) =
            (monitor.exception.take(), monitor.bad_address.take(), monitor.steps > monitor.limit);
        if let Some(Misalignment { instruction, address, align }) = monitor.misalignment.take() {
            let place = image.describe(instruction);
            return undefined(
                UbKind::Misaligned,
                format!(
                    "the instruction at {place} needs an address aligned to {align} bytes, and gets {address:#x}"
                ),
            );
        }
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
                    Some(_) if self.floats == FloatConvention::Soft => undefined(
                        UbKind::Unreachable,
                        format!("the code at {} needs a floating-point unit", near()),
                    ),
                    Some(bytes) => {
                        unsupported(format_args!("an instruction that Unicorn lacks, in bytes {bytes:02x?}"))
                    }
                }
            }
            (_, _, Some(_))
                if (stack_bottom - STACK_OVERSHOOT..stack_bottom + PAGE)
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
