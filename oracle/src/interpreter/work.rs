//! Reckons how long a run takes, without a clock. A step of scalar arithmetic is one unit of work, and most else is far more.

use super::Interpreter;

/// Setting up the arguments and the memory, and recording or judging the end.
const PER_RUN: u64 = 200;
/// An instruction that isn't a quick step, and each register of its widest operand or result.
const PER_INSTRUCTION: u64 = 10;
const PER_CELL: u64 = 8;
/// Playing and recording a call of the outside, or anything else that counts as progress.
const PER_CONTACT: u64 = 200;
/// Placing and comparing an object of the input, and each eight of its bytes.
const PER_OBJECT: u64 = 40;
const PER_WORD: u64 = 2;

pub(super) fn of_instruction(cells: u64) -> u64 {
    PER_INSTRUCTION + cells * PER_CELL
}

impl Interpreter<'_, '_> {
    /// The work since the run began.
    pub(super) fn work(&self) -> u64 {
        self.steps + self.bulk_steps + self.general_work + self.contacts * PER_CONTACT
    }

    /// The same, with what it takes to begin and end.
    pub(super) fn total_work(&self) -> u64 {
        let objects = self.input.objects.iter();
        let input: u64 = objects.map(|object| PER_OBJECT + object.bytes.len() as u64 / 8 * PER_WORD).sum();
        PER_RUN + input + self.work()
    }
}
