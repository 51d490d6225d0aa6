//! What runs machine code: Unicorn in this process, or the processor or QEMU in another.

mod process;
#[cfg(feature = "unicorn")]
mod unicorn;

pub(super) use self::process::{Frame, GENERIC_SYSTEM_CALLS, Guest, STUB_GATE_ENTRY, SystemCalls};
#[cfg(feature = "unicorn")]
pub(super) use self::unicorn::{ALWAYS, Demand, Engine, Model, Offset, Watchlist, words_at};
use super::abi::FloatConvention;
use super::addresses::Addresses;
use super::image::Image;
use super::slot::Slot;
use crate::stop::Result;

/// Why machine code has stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// It has entered the gate that the address of the pause lies in.
    Gate,
    Breakpoint,
    /// The executor doesn't know the instruction, or it is meant to be undefined.
    Refused,
    /// It has touched this address, and may not.
    BadAddress(u64),
    #[cfg_attr(not(feature = "unicorn"), expect(dead_code, reason = "only ARM code is watched for it"))]
    Misaligned {
        address: u64,
        align: u64,
    },
    /// The processor doesn't say whether the address was misaligned or beyond all memory.
    Protection,
    Division,
    /// By the executor's number for it.
    Exception(u32),
    OutOfSteps,
}

pub(super) struct Pause {
    pub event: Event,
    /// Of the instruction, or near it.
    pub address: u64,
}

/// A processor with the memory of [`Addresses`]. It is kept from run to run.
pub(super) trait Executor {
    /// Whether it had better be replaced before the next run.
    fn is_worn(&self) -> bool;
    /// Maps the code and the pages for the data of `image`, and puts the first values back in all registers.
    fn prepare(&mut self, image: &Image, step_limit: u64, floats: FloatConvention) -> Result<()>;
    fn map_heap(&mut self) -> Result<()>;
    /// The instructions of this run, if it counts them.
    fn steps(&self) -> u64;
    /// Brings the end of the run nearer, for work that the host did in its place.
    fn charge(&mut self, steps: u64);
    /// Tells whether all these bytes are mapped.
    fn read(&self, address: u64, bytes: &mut [u8]) -> bool;
    fn write(&mut self, address: u64, bytes: &[u8]) -> bool;
    /// The slot is a register.
    fn get(&self, slot: Slot) -> Result<u128>;
    fn set(&mut self, slot: Slot, bits: u128) -> Result<()>;
    /// Runs from `address`, which is odd for Thumb code.
    fn resume(&mut self, address: u64) -> Result<Pause>;
}

/// An executor that is yet to be started.
#[derive(Clone, Copy)]
pub(super) enum Host {
    #[cfg(feature = "unicorn")]
    Unicorn(&'static dyn Model),
    #[cfg(not(feature = "unicorn"))]
    MissingUnicorn,
    Native(&'static dyn Guest),
    /// With the bits in a scalable vector.
    Qemu(&'static dyn Guest, u32),
}

impl Host {
    /// Hosts with one name can stand in for each other.
    pub fn name(self) -> String {
        match self {
            #[cfg(feature = "unicorn")]
            Host::Unicorn(model) => format!("Unicorn for {:?}", model.architecture()),
            #[cfg(not(feature = "unicorn"))]
            Host::MissingUnicorn => self.program().into(),
            Host::Native(_) => self.program().into(),
            Host::Qemu(guest, bits) => format!("{} {bits}", guest.qemu()),
        }
    }

    pub fn program(self) -> &'static str {
        match self {
            Host::Native(_) => process::NATIVE,
            Host::Qemu(guest, _) => guest.qemu(),
            _ => "Unicorn",
        }
    }

    pub fn emulated(self) -> Host {
        if let Host::Native(guest) = self { Host::Qemu(guest, 0) } else { self }
    }

    /// `registers` are what each run starts with.
    pub fn start(self, addresses: Addresses, registers: &[(Slot, u128)]) -> Result<Box<dyn Executor>> {
        Ok(match self {
            #[cfg(feature = "unicorn")]
            Host::Unicorn(model) => Box::new(unicorn::InUnicorn::new(model, addresses, registers)?),
            #[cfg(not(feature = "unicorn"))]
            Host::MissingUnicorn => {
                return crate::stop::unsupported("ARM code, in a build without the `unicorn` feature");
            }
            Host::Native(guest) => Box::new(process::InProcess::native(guest, addresses, registers)?),
            Host::Qemu(guest, bits) => {
                Box::new(process::InProcess::under_qemu(guest, bits, addresses, registers)?)
            }
        })
    }
}
