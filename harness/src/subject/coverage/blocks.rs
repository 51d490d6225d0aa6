//! Finds the basic blocks of machine code, without symbols.

use std::ops::Range;

use iced_x86::{Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Processor {
    X86_64,
    AArch64,
}

impl Processor {
    pub fn of(architecture: object::Architecture) -> Option<Processor> {
        match architecture {
            object::Architecture::X86_64 => Some(Processor::X86_64),
            object::Architecture::Aarch64 => Some(Processor::AArch64),
            _ => None,
        }
    }

    pub fn breakpoint(self) -> &'static [u8] {
        match self {
            Processor::X86_64 => &[0xcc],
            Processor::AArch64 => &[0x00, 0x00, 0x20, 0xd4],
        }
    }

    /// The offsets of the functions' starts, of both ways out of each conditional branch, and of what follows a jump
    /// or a return. The last are the cases of jump tables.
    pub fn blocks(self, code: &[u8], functions: &[Range<usize>]) -> Vec<u32> {
        let mut sweep = Sweep::new(code.len());
        for function in functions {
            sweep.is_at_start = true;
            let start = function.start as u64;
            match self {
                Processor::X86_64 => sweep_x86(&code[function.clone()], start, &mut sweep),
                Processor::AArch64 => sweep_aarch64(&code[function.clone()], start, &mut sweep),
            }
        }
        sweep.blocks()
    }
}

/// What an instruction does to the flow of control.
enum Flow {
    /// Alignment, or a trap. It never gets a breakpoint.
    Filler,
    Onward,
    /// It may go to this offset.
    Branch(u64),
    Away,
}

struct Sweep {
    is_instruction: Vec<bool>,
    starts: Vec<u64>,
    /// Whether the next instruction starts a block.
    is_at_start: bool,
}

impl Sweep {
    fn new(size: usize) -> Sweep {
        Sweep { is_instruction: vec![false; size], starts: Vec::new(), is_at_start: true }
    }

    fn note(&mut self, offset: u64, flow: Flow) {
        if matches!(flow, Flow::Filler) {
            return;
        }
        self.is_instruction[offset as usize] = true;
        if self.is_at_start {
            self.starts.push(offset);
        }
        if let Flow::Branch(target) = flow {
            self.starts.push(target);
        }
        self.is_at_start = !matches!(flow, Flow::Onward);
    }

    /// A breakpoint inside an instruction would change its meaning, so a target that is no start of one goes.
    fn blocks(mut self) -> Vec<u32> {
        self.starts.retain(|&offset| self.is_instruction.get(offset as usize) == Some(&true));
        self.starts.sort_unstable();
        self.starts.dedup();
        self.starts.into_iter().map(|offset| offset as u32).collect()
    }
}

fn sweep_x86(code: &[u8], start: u64, sweep: &mut Sweep) {
    let mut decoder = Decoder::with_ip(64, code, start, DecoderOptions::NONE);
    let mut instruction = Instruction::default();
    while decoder.can_decode() {
        decoder.decode_out(&mut instruction);
        let flow = match instruction.flow_control() {
            _ if instruction.mnemonic() == Mnemonic::Nop => Flow::Filler,
            FlowControl::Interrupt | FlowControl::Exception => Flow::Filler,
            FlowControl::ConditionalBranch => Flow::Branch(instruction.near_branch_target()),
            FlowControl::UnconditionalBranch | FlowControl::IndirectBranch | FlowControl::Return => {
                Flow::Away
            }
            _ => Flow::Onward,
        };
        sweep.note(instruction.ip(), flow);
    }
}

fn sweep_aarch64(code: &[u8], start: u64, sweep: &mut Sweep) {
    const NOP: u32 = 0xd503_201f;
    for (offset, bytes) in (start..).step_by(4).zip(code.chunks_exact(4)) {
        let word = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        // A branch counts words, in a signed field from bit 5 up.
        let target = |bits: u32| {
            let distance = (word << (27 - bits)) as i32 >> (32 - bits);
            Flow::Branch(offset.wrapping_add_signed(4 * i64::from(distance)))
        };
        let is_undefined = word >> 16 == 0;
        let is_brk = word & 0xffe0_001f == 0xd420_0000;
        let is_b_cond = word & 0xff00_0000 == 0x5400_0000;
        let is_cbz_or_cbnz = word & 0x7e00_0000 == 0x3400_0000;
        let is_tbz_or_tbnz = word & 0x7e00_0000 == 0x3600_0000;
        let is_b = word & 0xfc00_0000 == 0x1400_0000;
        let is_br_or_ret = word & 0xfe20_0000 == 0xd600_0000;
        let flow = if word == NOP || is_undefined || is_brk {
            Flow::Filler
        } else if is_b_cond || is_cbz_or_cbnz {
            target(19)
        } else if is_tbz_or_tbnz {
            target(14)
        } else if is_b || is_br_or_ret {
            Flow::Away
        } else {
            Flow::Onward
        };
        sweep.note(offset, flow);
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use object::{Object, ObjectSection, ObjectSymbol};

    use super::*;
    use crate::sys::process::{self, Limits};

    /// The blocks must be exactly the labels that start with `block`.
    fn finds_the_labelled_blocks(triple: &str, assembly: &str) {
        let mut assembler = Command::new("llvm-mc-22");
        assembler.args(["-filetype=obj", "-triple", triple]);
        let limits = Limits::of_cpu(std::time::Duration::from_secs(10));
        let assembled = process::run(&mut assembler, assembly.into(), limits).unwrap();
        assert!(assembled.is_success(), "{}", assembled.errors);
        let file = object::File::parse(&*assembled.output).unwrap();
        let labels = file.symbols().filter(|symbol| symbol.name().unwrap().starts_with("block"));
        let mut expected: Vec<_> = labels.map(|symbol| symbol.address() as u32).collect();
        expected.sort_unstable();
        let code = file.section_by_name(".text").unwrap().data().unwrap();
        assert_eq!(
            Processor::of(file.architecture()).unwrap().blocks(code, std::slice::from_ref(&(0..code.len()))),
            expected
        );
    }

    #[test]
    fn x86_blocks_start_at_branches_and_never_inside_an_instruction() {
        finds_the_labelled_blocks(
            "x86_64-linux",
            "block0: movl $1, %eax
             block1: decl %edi; call *%rsi; jne block1
             block2: js inside + 1
             block3: jmp *%rax; int3; .p2align 4
             block4: inside: movl $0x12345678, %eax; ret; ud2",
        );
    }

    #[test]
    fn padding_between_functions_shifts_no_block() {
        // `ret`, a byte of padding, then `push %rbp; ret`.
        assert_eq!(Processor::X86_64.blocks(&[0xc3, 0x00, 0x55, 0xc3], &[0..1, 2..4]), [0, 2]);
    }

    #[test]
    fn aarch64_blocks_start_at_every_kind_of_branch() {
        finds_the_labelled_blocks(
            "aarch64-linux",
            "block0: mov w0, #1
             block1: blr x3; add w0, w0, #1
             block2: subs w1, w1, #1; b.ne block1
             block3: tbnz x1, #40, block2
             block4: cbz x2, block7
             block5: br x4; brk #1; nop
             block6: mov w0, #2
             block7: bl block0; b block0
             block8: ret
             block9: ret",
        );
    }
}
