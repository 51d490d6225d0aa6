//! The sequence of glibc's `rand`, so that a program prints what it prints when it is linked.

use std::collections::VecDeque;

const MODULUS: i64 = (1 << 31) - 1;
/// Each number is the sum of those that lie this far back.
const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;

#[derive(Default)]
pub(super) struct Generator {
    /// Empty until it is seeded.
    latest: VecDeque<u32>,
}

impl Generator {
    pub fn seed(&mut self, seed: u32) {
        let step = |previous: &u32| Some((16807 * i64::from(*previous as i32)).rem_euclid(MODULUS) as u32);
        self.latest = std::iter::successors(Some(seed.max(1)), step).take(LONG_LAG).collect();
        self.latest.rotate_left(SHORT_LAG);
        for _ in 0..10 * LONG_LAG {
            self.next();
        }
    }

    pub fn next(&mut self) -> u32 {
        if self.latest.is_empty() {
            self.seed(1);
        }
        let sum = self.latest[0].wrapping_add(self.latest[LONG_LAG - SHORT_LAG]);
        self.latest.pop_front();
        self.latest.push_back(sum);
        sum >> 1
    }
}
