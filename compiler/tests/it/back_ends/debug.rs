//! Line tables and call frames, as LLVM's tools read them, against what the code does when it runs.

mod stepper;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use irhound_compiler::codegen::{FileType, Options, Target};
use irhound_ir::Module;
use irhound_stress::Kind;

use super::toolchain::case;
use super::{parse_for, tool, variants};
use crate::{optimize, parse, shell};
use stepper::Stepper;

/// Compiles to `case.o`, directly or through the assembler.
fn compile(folder: &Path, target: Target, module: &Module, options: &Options) {
    let output = target.compile(module, options).unwrap();
    if options.file_type == FileType::Object {
        return fs::write(folder.join("case.o"), output).unwrap();
    }
    fs::write(folder.join("case.s"), output).unwrap();
    shell(folder, &format!("llvm-mc-22 -triple={} -filetype=obj case.s -o case.o", target.triple()));
}

/// Calls `check` with a linked `program` for each variant, and for both forms of output.
fn for_each_program(target: Target, module: &Module, check: impl Fn(&Path, Stepper)) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for mut options in variants(target) {
        for file_type in [FileType::Object, FileType::Assembly] {
            options.file_type = file_type;
            compile(folder, target, module, &options);
            shell(folder, "ld.lld-22 case.o -o program");
            check(folder, Stepper::new(target, &fs::read(folder.join("program")).unwrap()));
        }
    }
}

type Registers = BTreeMap<String, u64>;

/// For each address at which they change, the base of the frame and where registers are saved.
struct Frames(BTreeMap<u64, Vec<(String, String)>>);

impl Frames {
    /// Reads rows such as `0x210124: CFA=WSP+16: W29=[CFA-16], W30=[CFA-8]`.
    fn of(folder: &Path) -> Self {
        let dump = shell(folder, "llvm-dwarfdump-22 --debug-frame program")
            .replace("WSP", "SP")
            .replace("W30", "LR");
        let row = |line: &str| {
            let (address, rules) = line.trim().strip_prefix("0x")?.split_once(": ")?;
            let rules = rules.split([':', ',']).filter_map(|rule| rule.trim().split_once('='));
            Some((u64::from_str_radix(address, 16).ok()?, rules.map(|(a, b)| (a.into(), b.into())).collect()))
        };
        Self(dump.lines().filter_map(row).collect())
    }

    /// Turns the registers of a function at `pc` into those of its caller.
    fn unwind(&self, machine: &Stepper, word: usize, pc: u64, registers: &mut Registers) {
        let (_, rules) = self.0.range(..=pc).next_back().unwrap();
        let sum = |registers: &Registers, text: &str| {
            let (base, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
            registers[base.replace("CFA", "SP").as_str()].wrapping_add_signed(offset.parse().unwrap_or(0))
        };
        registers.insert("SP".into(), sum(registers, &rules[0].1));
        for (name, place) in &rules[1..] {
            let address = sum(registers, place.trim_matches(['[', ']']));
            registers
                .insert(name.clone(), machine.read(address, if name.starts_with('D') { 8 } else { word }));
        }
    }
}

#[test]
fn every_caller_is_found_from_every_instruction() {
    for &target in Target::ALL {
        let module = parse_for(target, include_str!("../../back_ends/unwinding.ll"));
        let word = module.layout.pointer_bits(0) as usize / 8;
        for_each_program(target, &module, |folder, mut machine| {
            let names: Vec<_> = machine.preserved().into_iter().chain(["SP".into(), "LR".into()]).collect();
            let snapshot = |machine: &Stepper| -> Registers {
                names.iter().map(|name| (name.clone(), machine.register(name))).collect()
            };
            // The registers as each unfinished call began.
            let frames = Frames::of(folder);
            let mut calls = vec![snapshot(&machine)];
            let mut steps = 0;
            while !calls.is_empty() {
                let mut pc = machine.pc;
                let mut registers = snapshot(&machine);
                for (depth, call) in calls.iter().enumerate().rev() {
                    frames.unwind(&machine, word, pc, &mut registers);
                    // A tail call between conventions that pop may move the stack pointer of one call.
                    let differs =
                        |name: &&String| registers[*name] != call[*name] && (*name != "SP" || depth == 0);
                    assert_eq!(
                        names.iter().find(differs),
                        None,
                        "{target:?} at {:#x}, depth {depth}",
                        machine.pc
                    );
                    pc = registers["LR"] - 1;
                }
                let last = &calls[calls.len() - 1];
                let here = machine.step().unwrap();
                let now = snapshot(&machine);
                if machine.pc == last["LR"] && now["SP"] >= last["SP"] {
                    calls.pop();
                } else if now["LR"] == here + 4 && machine.pc != here + 4 {
                    calls.push(now);
                }
                steps += 1;
            }
            assert!(steps > 300, "{steps}");
        });
    }
}

/// Each store to `sink` says on which lines it and the inlined calls around it are.
const SELF_LOCATING: &str = r#"volatile int sink, data[8];
#define HERE(outer) sink = (outer) * 100 + __LINE__
static void inner(int outer) {
  data[1] += data[2];
  HERE(outer);
}
static void middle(int outer) {
  HERE(outer);
  inner(outer * 100 + __LINE__);
}
__attribute__((noinline, weak, section("elsewhere"))) void apart(int n) {
  for (int i = 0; i < n; i++) {
    HERE(0);
    if (data[i & 7] > 1)
      inner(__LINE__);
    else
      middle(__LINE__);
    data[i + 1 & 7] = i;
  }
}
#line 50 "/other/place.h"
void _start(void) {
  HERE(0);
  apart(data[0] + 5);
  middle(__LINE__); inner(__LINE__);
}"#;

#[test]
fn addresses_map_to_their_lines_and_inlined_calls() {
    for &target in Target::ALL {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("source.c"), SELF_LOCATING).unwrap();
        let flags = "-w -g -O2 -Xclang -disable-llvm-passes -S -emit-llvm source.c -o -";
        let mut module =
            parse(&shell(folder.path(), &format!("clang-22 --target={} {flags}", target.triple())));
        optimize(&mut module, "default<O2>");
        for_each_program(target, &module, |folder, mut machine| {
            tool(folder, "llvm-dwarfdump-22", "--verify case.o program");
            let mut stores = BTreeMap::new();
            let mut last = 0;
            while let Some(pc) = machine.step() {
                let value = machine.read(machine.sink, 4);
                stores.extend((std::mem::replace(&mut last, value) != value).then_some((pc, value)));
            }
            assert!(stores.len() >= 8, "{stores:?}");
            let addresses: String = stores.keys().map(|pc| format!(" {pc:#x}")).collect();
            let answers =
                shell(folder, &format!("llvm-symbolizer-22 --pretty-print --obj=program{addresses}"));
            assert_eq!(answers.trim().split("\n\n").count(), stores.len());
            for (answer, value) in answers.split("\n\n").zip(stores.into_values()) {
                let lines = (0..3).map(|depth| value / 100_u64.pow(depth) % 100).take_while(|&line| line > 0);
                let expected = lines.map(|line| match line {
                    ..=6 => ("inner", "source.c", line),
                    7..=10 => ("middle", "source.c", line),
                    11..=20 => ("apart", "source.c", line),
                    _ => ("_start", "place.h", line),
                });
                let found = answer.lines().map(|frame| {
                    let words: Vec<_> =
                        frame.trim_start_matches(" (inlined by) ").split([' ', '/', ':']).collect();
                    (words[0], words[words.len() - 3], words[words.len() - 2].parse().unwrap())
                });
                assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{target:?}");
            }
        });
    }
}

#[test]
fn generated_programs_get_valid_dwarf_and_the_same_code() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (&target, index) in Target::ALL.iter().flat_map(|target| (0..8).map(move |index| (target, index))) {
        let mut module = case(target, if index < 6 { Kind::Program } else { Kind::Wild }, index).module;
        optimize(&mut module, "debugify<front-end>,inline<threshold=1000>,sroa,add-discriminators");
        let mut options = variants(target)[index as usize % 4].clone();
        let dump = "llvm-objdump-22 --disassemble --reloc case.o";
        let [assembled, direct] = [FileType::Assembly, FileType::Object].map(|file_type| {
            options.file_type = file_type;
            compile(folder, target, &module, &options);
            tool(folder, "llvm-dwarfdump-22", "--verify case.o");
            // The assembler ends a sequence only where a section ends.
            shell(folder, "llvm-dwarfdump-22 --debug-line case.o | grep ^0x | grep -v end_sequence")
        });
        assert_eq!(assembled, direct, "case {index} on {target:?}");
        let described = shell(folder, dump);
        optimize(&mut module, "strip-debug");
        compile(folder, target, &module, &options);
        assert_eq!(shell(folder, dump), described, "case {index} on {target:?}");
    }
}
