//! Holds encodings against LLVM's assembler.

use std::io::Write;
use std::process::{Command, Stdio};

use cranelift_entity::EntityRef;
use object::{Object, ObjectSection, RelocationFlags};

use crate::codegen::instruction::{
    Element, FloatImm, Label, Lane, LaneOp, LaneShift, MachineInst, Reference, Shaped, VectorImm,
};
use crate::codegen::symbols::{SymbolId, SymbolRef};

/// Labels are this far ahead of one copy of each instruction, and this far behind the other.
const DISTANCE: i32 = 64;

pub fn label() -> Label {
    Label::new(0)
}

pub fn symbol() -> SymbolRef {
    SymbolId::new(0).into()
}

pub fn shaped<Op: LaneOp>(ops: &[Op]) -> impl Iterator<Item = Shaped<Op>> {
    ops.iter().flat_map(|&op| Lane::ALL.into_iter().filter_map(move |lane| Shaped::new(op, lane)))
}

pub fn elements() -> impl Iterator<Item = Element> {
    Lane::ALL.into_iter().flat_map(|lane| (0..lane.count()).map(move |index| Element::wrapping(lane, index)))
}

pub fn lane_shifts() -> impl Iterator<Item = LaneShift> {
    Lane::ALL
        .into_iter()
        .flat_map(|lane| [1, 5, lane.bits() - 1].map(|amount| LaneShift::new(lane, amount).unwrap()))
}

pub fn float_immediates() -> [FloatImm; 4] {
    [1.0, -0.125, 31.0, 2.375].map(|value| FloatImm::new(value).unwrap())
}

pub fn vector_immediates() -> impl Iterator<Item = VectorImm> {
    let words = [0u32, 0xa5a5_a5a5, 0x00c3_00c3, 0xc300_c300, 0x81, 0x8100, 0x0081_0000, 0x8100_0000];
    words
        .into_iter()
        .flat_map(|word| [word, !word])
        .map(|word| VectorImm::new(u128::from(word) * (u128::MAX / 0xffff_ffff)).unwrap())
}

/// Asserts that each instruction's text assembles to its encoding and its relocation.
pub fn assert_assembles<I: MachineInst>(arguments: &[&str], insts: &[I]) {
    let cases: Vec<_> = insts.iter().flat_map(|&inst| [(inst, DISTANCE), (inst, -DISTANCE)]).collect();
    let lines = cases.iter().map(|(inst, distance)| {
        let target = if matches!(inst.reference(), Some(Reference::Label(_))) {
            format!(".{distance:+}")
        } else {
            "elsewhere".into()
        };
        let mut line = String::new();
        inst.print(&mut line, &target).unwrap();
        line
    });
    let lines: Vec<_> = lines.collect();
    let mut assembler = Command::new("llvm-mc-22")
        .args(arguments)
        .args(["-filetype=obj", "-o", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("llvm-mc-22 is installed");
    assembler.stdin.take().unwrap().write_all((lines.join("\n") + "\n").as_bytes()).unwrap();
    let output = assembler.wait_with_output().unwrap();
    assert!(output.status.success(), "llvm-mc rejects the text");
    let file = object::File::parse(&*output.stdout).unwrap();
    let text = file.section_by_name(".text").unwrap();
    let words = text.data().unwrap().as_chunks().0;
    assert_eq!(words.len(), cases.len());
    let mut relocations = text.relocations();
    let mut wrong = Vec::new();
    for (((inst, distance), line), word) in cases.iter().zip(&lines).zip(words) {
        let ours = inst.encode(*distance);
        let theirs = u32::from_le_bytes(*word);
        wrong.extend((ours != theirs).then(|| format!("{line}: {ours:08x}, not {theirs:08x}")));
        if let Some(Reference::Symbol(_, r_type)) = inst.reference() {
            assert_eq!(relocations.next().unwrap().1.flags(), RelocationFlags::Elf { r_type }, "{line}");
        }
    }
    wrong.dedup();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
