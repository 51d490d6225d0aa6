//! x86-64 in a process. The floats of its frame are laid out as `fxsave` does.

use crate::machine::executor::{self, Frame, SystemCalls};
use crate::machine::slot::Slot;

const CONTROL_WORD: usize = 0;
const STATUS_WORD: usize = 2;
/// A bit for each x87 register that holds a value.
const TAGS: usize = 4;
const MXCSR: usize = 24;
const TOP_OF_STACK: usize = 32;
const XMM: usize = 160;

/// LLVM's names for the features that no executor has, or that a process may not use.
#[rustfmt::skip]
const NEVER: &[&str] = &[
    "3dnow", "xop", "fma4", "tbm", "avx512er", "avx512pf", "amx-tile", "egpr", "ndd", "nf", "ccmp", "cf", "ppx", "push2pop2",
    "zu", "jmpabs", "avx10.1", "avx10.1-256", "avx10.1-512", "avx10.2", "avx10.2-256", "avx10.2-512", "movrs", "cmpccxadd", "raoint",
    "prefetchi", "prefetchwt1",
];

/// The features beyond x86-64-v3 that a back end uses of its own accord, and whether the host has each.
macro_rules! optional_features {
    ($($name:tt),*) => {{
        #[cfg(target_arch = "x86_64")]
        let features = [$(($name, is_x86_feature_detected!($name))),*];
        #[cfg(not(target_arch = "x86_64"))]
        let features = [$(($name, false)),*];
        features
    }};
}

/// An older processor would run some instructions of x86-64-v3 as others, such as `lzcnt` as `bsr`.
pub(super) fn is_native() -> bool {
    let features = optional_features!("avx2", "fma", "f16c", "bmi1", "bmi2", "lzcnt", "movbe", "xsave");
    cfg!(target_os = "linux") && features.iter().all(|(_, is_present)| *is_present)
}

/// The features that `-mattr` must turn off for code to run here.
pub(crate) fn missing_features() -> Vec<&'static str> {
    #[rustfmt::skip]
    let features = optional_features!(
        "sse4a", "adx", "gfni", "vaes", "vpclmulqdq", "avxvnni", "avxifma", "avxneconvert", "avxvnniint8", "avxvnniint16", "avx512f",
        "avx512bw", "avx512cd", "avx512dq", "avx512vl", "avx512ifma", "avx512vbmi", "avx512vbmi2", "avx512vnni", "avx512bitalg",
        "avx512vpopcntdq", "avx512bf16", "avx512fp16", "avx512vp2intersect"
    );
    let missing = features.into_iter().filter(|(_, is_present)| !is_present || !is_native());
    missing.map(|(name, _)| name).chain(NEVER.iter().copied()).collect()
}

pub(super) struct Guest;

impl executor::Guest for Guest {
    fn elf_machine(&self) -> u16 {
        object::elf::EM_X86_64.0
    }

    fn stub(&self) -> &'static [u8] {
        include_bytes!("stub.bin")
    }

    fn system_calls(&self) -> &'static SystemCalls {
        const ARCH_PRCTL: u64 = 158;
        const SET_GS: u64 = 0x1001;
        const SET_FS: u64 = 0x1002;
        &SystemCalls {
            mmap: 9,
            munmap: 11,
            sigaction: 13,
            sigaltstack: 131,
            getsid: 124,
            // The kernel's code model finds its canary through `gs`.
            set_thread_pointer: &[[ARCH_PRCTL, SET_FS], [ARCH_PRCTL, SET_GS]],
        }
    }

    fn qemu(&self) -> &'static str {
        "qemu-x86_64"
    }

    fn qemu_cpus(&self, _: u32) -> Vec<String> {
        vec!["max".into()]
    }

    /// As Linux starts a process.
    fn initialize(&self, frame: &mut Frame) {
        frame.set_floats(CONTROL_WORD, 2, 0x37f);
        frame.set_floats(MXCSR, 4, 0x1f80);
    }

    fn get(&self, frame: &Frame, slot: Slot) -> u128 {
        const DIRECTION: u128 = 1 << 10;
        const EXCEPTION_FLAGS: u128 = 0x3f;
        match slot {
            Slot::Quad(number) => frame.floats(XMM + 16 * number as usize, 16),
            Slot::X87 => frame.floats(TOP_OF_STACK, 10),
            Slot::Modes => {
                (frame.get(Slot::Flags) & DIRECTION) << 32
                    | frame.floats(TAGS, 1) << 32
                    | frame.floats(CONTROL_WORD, 2) << 16
                    | frame.floats(MXCSR, 2) & !EXCEPTION_FLAGS
            }
            _ => frame.get(slot),
        }
    }

    fn set(&self, frame: &mut Frame, slot: Slot, bits: u128) {
        match slot {
            Slot::Quad(number) => frame.set_floats(XMM + 16 * number as usize, 16, bits),
            Slot::X87 => {
                // The stack grows down from register 7.
                frame.set_floats(STATUS_WORD, 2, 7 << 11);
                frame.set_floats(TAGS, 1, 1 << 7);
                frame.set_floats(TOP_OF_STACK, 10, bits);
            }
            _ => frame.set(slot, bits),
        }
    }
}
