//! Slices, vectors, strings and panics.

pub fn total(numbers: &[u32]) -> u32 {
    numbers.iter().fold(0, |sum, number| sum.wrapping_add(*number))
}

pub fn evens(limit: u8) -> Vec<u8> {
    (0..limit % 32).filter(|number| number % 2 == 0).collect()
}

pub fn third(bytes: &[u8]) -> u8 {
    bytes[2]
}

pub fn apply(step: &dyn Fn(i32) -> i32, start: i32) -> i32 {
    step(step(start))
}
