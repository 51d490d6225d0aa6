//! Chains of masks and shifts that fit the bit-field patterns exactly, or miss them by one bit.

use std::fmt::Write;

use irhound_stress::entropy;

use super::assert_runs_right;

const FUNCTIONS: u64 = 400;

/// A function being written. Its values are `%v0` and up, of which the first three are arguments.
struct Chain {
    bytes: std::vec::IntoIter<u8>,
    width: u32,
    count: u32,
    text: String,
}

impl Chain {
    fn below(&mut self, limit: u32) -> u32 {
        u32::from(self.bytes.next().unwrap()) % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Mostly `exact`, and otherwise a neighbour that is still a shift amount.
    fn near(&mut self, exact: u32) -> u32 {
        exact.saturating_add_signed(self.pick(&[0, 0, 0, 0, 1, -1])).min(self.width - 1)
    }

    fn value(&mut self) -> String {
        let any = self.below(self.count);
        format!("%v{}", self.pick(&[self.count - 1, any]))
    }

    fn add(&mut self, instruction: String) -> String {
        writeln!(self.text, "  %v{} = {instruction}", self.count).unwrap();
        self.count += 1;
        format!("%v{}", self.count - 1)
    }

    fn binary(&mut self, op: &str, left: &str, right: impl std::fmt::Display) -> String {
        self.add(format!("{op} i{} {left}, {right}", self.width))
    }

    fn masked(&mut self, value: &str, mask: u128) -> String {
        let spare = 128 - self.width;
        self.binary("and", value, (mask << spare) as i128 >> spare)
    }

    fn step(&mut self) {
        let x = self.value();
        let y = self.value();
        let any = self.below(self.width);
        let low = self.pick(&[0, any, any]);
        let any = 1 + self.below(self.width - low);
        let size = self.pick(&[any, any, 8, 16, 128]).min(self.width - low);
        let ones = u128::MAX >> (128 - size);
        let amount = self.near(low);
        match self.below(8) {
            0 | 1 => {
                let placed = self.placed(&y, ones, low, amount);
                let kept = self.masked(&x, !(ones << low));
                self.binary("or", &kept, placed)
            }
            2 => {
                let mask = self.pick(&[ones << low, !(ones << low)]);
                self.masked(&x, mask)
            }
            3 => {
                let op = self.pick(&["shl", "lshr", "lshr", "ashr"]);
                self.binary(op, &x, low)
            }
            4 => {
                let rest = self.near(self.width - low);
                let (high, low) = (self.binary("shl", &x, low), self.binary("lshr", &y, rest));
                self.binary("or", &high, low)
            }
            5 => {
                let narrow = self.pick(&[7, 8, 16, 32]).min(self.width - 1);
                let op = self.pick(&["zext", "sext"]);
                let wide = self.width;
                let name = format!("%n{}", self.count);
                let amount = self.below(2) * low % narrow;
                writeln!(self.text, "  {name} = trunc i{wide} {x} to i{narrow}").unwrap();
                writeln!(self.text, "  {name}.down = lshr i{narrow} {name}, {amount}").unwrap();
                self.add(format!("{op} i{narrow} {name}.down to i{wide}"))
            }
            _ => {
                let op = self.pick(&["or", "xor", "add"]);
                self.binary(op, &x, y)
            }
        };
    }

    /// One of the ways to move the low bits of `value` up to `low`.
    fn placed(&mut self, value: &str, ones: u128, low: u32, amount: u32) -> String {
        let bits = match self.below(4) {
            0 => {
                let shifted = self.binary("shl", value, amount);
                return self.masked(&shifted, ones << low);
            }
            1 => {
                let mask = self.pick(&[ones, ones, ones >> 1, ones << 1 | 1]);
                self.masked(value, mask)
            }
            2 => {
                let rest = self.near(self.width - ones.count_ones());
                self.binary("lshr", value, rest)
            }
            _ => value.to_owned(),
        };
        self.binary("shl", &bits, amount)
    }
}

fn function(number: u64) -> String {
    let mut chain =
        Chain { bytes: entropy(9, number, 256).into_iter(), width: 0, count: 3, text: String::new() };
    chain.width = chain.pick(&[16, 32, 32, 32, 47, 64, 64, 128]);
    for _ in 0..2 + chain.below(4) {
        chain.step();
    }
    let ty = format!("i{}", chain.width);
    let last = chain.count - 1;
    format!(
        "define {ty} @f{number}({ty} %v0, {ty} %v1, {ty} %v2) {{\n{}  ret {ty} %v{last}\n}}\n",
        chain.text
    )
}

#[test]
fn fields_and_their_near_misses_run_right() {
    let functions: Vec<_> = (0..FUNCTIONS).map(function).collect();
    for chunk in functions.chunks(8) {
        assert_runs_right(&chunk.concat());
    }
}
