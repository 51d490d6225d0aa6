//! Mutants: a module with a few valid changes.

use arbitrary::Unstructured;
use irhound_ir::{Body, Module, TailKind};

use crate::features::Features;
use crate::generate::{Discipline, Generator};
use crate::{Dice, Kind, Options};

/// A valid module with one to three small changes that LLVM of this version can read: to a constant,
/// a flag, an opcode or an operand, or a new operation between two old ones. 128 bytes are enough.
pub fn mutate(seed: &Module, llvm_version: u32, bytes: &mut Unstructured) -> Module {
    let mut dice = Dice::new(bytes);
    let (changes, features) = (dice.pick(&[1, 1, 2, 2, 3]), Features::for_snippet(&mut dice));
    let mut generator = Generator::new(
        dice,
        &Options { llvm_version, ..Options::new(Kind::Snippet) },
        Discipline::Loose,
        features,
    );
    generator.module = seed.clone();
    let functions: Vec<_> = seed.bodies().map(|(id, _)| id).collect();
    for _ in 0..changes {
        generator.dice.next_record();
        let Some(function) = generator.dice.pick_any(&functions) else { break };
        let before = generator.module[function].clone();
        // A `musttail` call must stay just before its return, which a change may not respect.
        let is_tied =
            |body: &Body| body.all_insts().any(|inst| body[inst].site().tail == Some(TailKind::MustTail));
        if !generator.mutate(function)
            || before.body().is_some_and(is_tied) && generator.module.verify().is_err()
        {
            generator.module[function] = before;
        }
    }
    generator.module
}
