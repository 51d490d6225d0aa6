//! Damaged bitcode gets an error, and never a panic or a huge allocation.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| irhound::fuzz_reader(bytes));
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], len: usize, most: usize, seed: u32| {
    irhound::mutate_bitcode(&mut bytes[..most], len, seed)
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(bytes, len, most))
});
