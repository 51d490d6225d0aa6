//! No text panics the reader, and what it accepts prints as text that reads back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| irhound::fuzz_reader(bytes));
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], len: usize, most: usize, seed: u32| {
    irhound::mutate_text(&mut bytes[..most], len, seed)
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(bytes, len, most))
});
