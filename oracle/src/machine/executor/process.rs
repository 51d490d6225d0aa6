//! Machine code in a confined process of its own, on this processor or under QEMU.
//!
//! The process is a small stub, which makes system calls and runs code as it is told. Its memory is a file that the
//! host reads and writes, and its registers travel in a [`Frame`].

mod child;
mod clock;
mod frame;
mod memory;
mod program;

use std::io;
use std::ops::Range;

use self::child::Child;
use self::clock::{Clock, Speed};
pub(crate) use self::frame::Frame;
use self::memory::Memory;
pub(crate) use self::program::STUB_GATE_ENTRY;
use self::program::{FRAME_OFFSET, SIGNAL_STACK, STUB_SIGNAL_ENTRY};
use super::{Event, Executor, Pause};
use crate::machine::abi::FloatConvention;
use crate::machine::addresses::{Addresses, MOST_TEXT, PAGE};
use crate::machine::image::Image;
use crate::machine::slot::Slot;
use crate::stop::{Result, Stop};
use crate::undecided::Undecided;

// Linux has these numbers on all three machines.
const SIGILL: u64 = 4;
const SIGTRAP: u64 = 5;
const SIGBUS: u64 = 7;
const SIGFPE: u64 = 8;
const SIGSEGV: u64 = 11;
const ENOSYS: i64 = 38;
const READ_AND_WRITE: u64 = 3;
const READ_AND_RUN: u64 = 5;
const MAP_SHARED_AND_FIXED: u64 = 0x11;
/// `SA_SIGINFO`, `SA_RESTORER`, `SA_ONSTACK` and `SA_NODEFER`.
const HANDLER_FLAGS: u64 = 0x4c00_0004;
/// The child's standard output.
const MEMORY_FILE: u64 = 1;

pub(super) const NATIVE: &str = "this processor";

/// The numbers of the system calls that set a process up.
pub(crate) struct SystemCalls {
    pub mmap: u64,
    pub munmap: u64,
    pub sigaction: u64,
    pub sigaltstack: u64,
    pub getsid: u64,
    /// Each with its first argument, where no instruction does that.
    pub set_thread_pointer: &'static [[u64; 2]],
}

pub(crate) static GENERIC_SYSTEM_CALLS: SystemCalls = SystemCalls {
    mmap: 222,
    munmap: 215,
    sigaction: 134,
    sigaltstack: 132,
    getsid: 156,
    set_thread_pointer: &[],
};

/// What a process needs to know about an instruction set.
pub(crate) trait Guest: Sync {
    fn elf_machine(&self) -> u16;
    /// The text of `stub.s`, assembled. A test keeps the two alike.
    fn stub(&self) -> &'static [u8];
    fn system_calls(&self) -> &'static SystemCalls;
    /// The program that emulates it.
    fn qemu(&self) -> &'static str;
    /// Values of `-cpu`, of which each version of QEMU takes one.
    fn qemu_cpus(&self, vector_bits: u32) -> Vec<String>;
    /// Sets what may not start as zero.
    fn initialize(&self, _frame: &mut Frame) {}
    fn get(&self, frame: &Frame, slot: Slot) -> u128;
    fn set(&self, frame: &mut Frame, slot: Slot, bits: u128);
}

pub(super) struct InProcess {
    guest: &'static dyn Guest,
    addresses: Addresses,
    /// For messages.
    name: &'static str,
    child: Child,
    memory: Memory,
    clock: Clock,
    fresh_frame: Frame,
    frame: Frame,
    image: u64,
    text_pages: Range<u64>,
    data_pages: Range<u64>,
    is_worn: bool,
}

fn failure(name: &str, error: io::Error) -> Box<Stop> {
    Undecided::unsupported(format_args!("running code on {name}: {error}")).into()
}

impl InProcess {
    pub fn native(
        guest: &'static dyn Guest,
        addresses: Addresses,
        registers: &[(Slot, u128)],
    ) -> Result<InProcess> {
        InProcess::start(guest, NATIVE, &[], addresses, registers).map_err(|error| failure(NATIVE, error))
    }

    pub fn under_qemu(
        guest: &'static dyn Guest,
        vector_bits: u32,
        addresses: Addresses,
        registers: &[(Slot, u128)],
    ) -> Result<InProcess> {
        let mut last_error = io::Error::other("it has no such processor");
        for cpu in guest.qemu_cpus(vector_bits) {
            match InProcess::start(guest, guest.qemu(), &[guest.qemu(), "-cpu", &cpu], addresses, registers) {
                Ok(process) => return Ok(process),
                Err(error) => last_error = error,
            }
        }
        Err(failure(guest.qemu(), last_error))
    }

    fn start(
        guest: &'static dyn Guest,
        name: &'static str,
        emulator: &[&str],
        addresses: Addresses,
        registers: &[(Slot, u128)],
    ) -> io::Result<InProcess> {
        let mut regions = addresses.fixed_regions();
        regions.push(addresses.heap());
        let text = addresses.text_start..addresses.text_start + MOST_TEXT;
        let data = text.end..addresses.data_end();
        let memory = Memory::new(regions.iter().cloned().chain([text, data]))?;
        let program = program::executable(guest.elf_machine(), guest.stub(), addresses.stub());
        let child = Child::start(emulator, &program, memory.file())?;
        let mut frame = Frame::default();
        guest.initialize(&mut frame);
        for &(slot, bits) in registers {
            guest.set(&mut frame, slot, bits);
        }
        let mut process = InProcess {
            guest,
            addresses,
            name,
            child,
            memory,
            clock: Clock::new(if emulator.is_empty() { Speed::NATIVE } else { Speed::EMULATED }, 0),
            fresh_frame: frame.clone(),
            frame,
            image: 0,
            text_pages: 0..0,
            data_pages: 0..0,
            is_worn: false,
        };
        for region in regions {
            process.map(region, READ_AND_WRITE)?;
        }
        process.catch_signals()?;
        let calls = guest.system_calls();
        for &[number, what] in calls.set_thread_pointer {
            process.require(&[number, what, addresses.thread_pointer()], &[])?;
        }
        // This ends the start, and fails once no such call is let through any more; see `warden.c`.
        if process.system_call(&[calls.getsid], &[])? != -ENOSYS {
            return Err(io::Error::other("its process is not confined"));
        }
        Ok(process)
    }

    /// `call` has the number and the arguments. The stub finds `structure` at [`InProcess::structure_address`].
    fn system_call(&mut self, call: &[u64], structure: &[u64]) -> io::Result<i64> {
        let mut frame = Frame::system_call(call, structure);
        self.child.send(&frame)?;
        self.child.await_answer(&mut frame)?;
        Ok(frame.get(Slot::Core(0)) as i64)
    }

    fn structure_address(&self) -> u64 {
        self.addresses.stub() + FRAME_OFFSET + Frame::STRUCTURE
    }

    fn require(&mut self, call: &[u64], structure: &[u64]) -> io::Result<()> {
        match self.system_call(call, structure)? {
            error @ -4095..0 => Err(io::Error::from_raw_os_error(-error as i32)),
            _ => Ok(()),
        }
    }

    fn catch_signals(&mut self) -> io::Result<()> {
        const SIZE_OF_MASK: u64 = 8;
        let calls = self.guest.system_calls();
        let stub = self.addresses.stub();
        let stack = [stub + SIGNAL_STACK.start, 0, SIGNAL_STACK.end - SIGNAL_STACK.start];
        self.require(&[calls.sigaltstack, self.structure_address()], &stack)?;
        for signal in [SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV] {
            let call = [calls.sigaction, signal, self.structure_address(), 0, SIZE_OF_MASK];
            self.require(&call, &[stub + STUB_SIGNAL_ENTRY, HANDLER_FLAGS])?;
        }
        Ok(())
    }

    fn map(&mut self, pages: Range<u64>, protection: u64) -> io::Result<()> {
        let offset = self.memory.map(pages.clone(), protection == READ_AND_WRITE)?;
        let size = pages.end - pages.start;
        let call = [
            self.guest.system_calls().mmap,
            pages.start,
            size,
            protection,
            MAP_SHARED_AND_FIXED,
            MEMORY_FILE,
            offset,
        ];
        self.require(&call, &[])
    }

    fn unmap(&mut self, pages: Range<u64>) -> io::Result<()> {
        if pages.is_empty() {
            return Ok(());
        }
        self.memory.unmap(&pages);
        self.require(&[self.guest.system_calls().munmap, pages.start, pages.end - pages.start], &[])
    }

    /// Mapping the code anew makes QEMU forget what it has translated.
    fn load(&mut self, image: &Image) -> io::Result<()> {
        let mut text = image.text.clone();
        text.resize(text.len().next_multiple_of(PAGE as usize), 0);
        let start = self.addresses.text_start;
        let old = std::mem::replace(&mut self.text_pages, start..start + text.len() as u64);
        self.unmap(old)?;
        self.memory.fill(start, &text)?;
        self.map(self.text_pages.clone(), READ_AND_RUN)?;
        if self.data_pages != image.data_pages() {
            let old = std::mem::replace(&mut self.data_pages, image.data_pages());
            self.unmap(old)?;
            self.map(image.data_pages(), READ_AND_WRITE)?;
        }
        self.image = image.id;
        Ok(())
    }

    /// Tells whether the code has paused in time.
    fn run(&mut self) -> io::Result<bool> {
        if self.clock.is_over(&self.child)? {
            return Ok(false);
        }
        self.child.send(&self.frame)?;
        while !self.child.receive(&mut self.frame)? {
            if self.clock.is_over(&self.child)? {
                return Ok(false);
            }
        }
        self.clock.count_pause();
        Ok(true)
    }

    fn lose(&mut self, error: io::Error) -> Box<Stop> {
        self.is_worn = true;
        self.child.kill();
        failure(self.name, error)
    }
}

impl Executor for InProcess {
    fn is_worn(&self) -> bool {
        self.is_worn
    }

    fn prepare(&mut self, image: &Image, step_limit: u64, _: FloatConvention) -> Result<()> {
        if self.image != image.id {
            self.load(image).map_err(|error| self.lose(error))?;
        }
        self.frame.clone_from(&self.fresh_frame);
        self.clock = Clock::new(self.clock.speed, step_limit);
        Ok(())
    }

    fn map_heap(&mut self) -> Result<()> {
        Ok(())
    }

    fn steps(&self) -> u64 {
        0
    }

    fn charge(&mut self, steps: u64) {
        self.clock.charge(steps);
    }

    fn read(&self, address: u64, bytes: &mut [u8]) -> bool {
        self.memory.read(address, bytes)
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> bool {
        self.memory.write(address, bytes)
    }

    fn get(&self, slot: Slot) -> Result<u128> {
        Ok(self.guest.get(&self.frame, slot))
    }

    fn set(&mut self, slot: Slot, bits: u128) -> Result<()> {
        self.guest.set(&mut self.frame, slot, bits);
        Ok(())
    }

    fn resume(&mut self, address: u64) -> Result<Pause> {
        self.frame.resume_at(address);
        if !self.run().map_err(|error| self.lose(error))? {
            self.is_worn = true;
            self.child.kill();
            return Ok(Pause { event: Event::OutOfSteps, address });
        }
        let address = self.frame.program_counter();
        let event = match (self.frame.signal(), self.frame.fault_address()) {
            // A gate reports the address after its call.
            (0, _) => return Ok(Pause { event: Event::Gate, address: address.wrapping_sub(1) }),
            (SIGILL, _) => Event::Refused,
            (SIGTRAP, _) => Event::Breakpoint,
            (SIGFPE, _) => Event::Division,
            (SIGSEGV, 0) | (SIGBUS, _) => Event::Protection,
            (SIGSEGV, touched) => Event::BadAddress(touched),
            (signal, _) => Event::Exception(signal as u32),
        };
        Ok(Pause { event, address })
    }
}
