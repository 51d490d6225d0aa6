//! No text panics the reader, and what it accepts prints as text that reads back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| irhound::fuzz_reader(bytes));
