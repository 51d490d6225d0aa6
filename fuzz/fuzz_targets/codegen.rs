//! Machine code, against the interpreter.

#![no_main]

use std::cell::RefCell;
use std::sync::LazyLock;

use irhound::{Fuzzer, Harness};

static HARNESS: LazyLock<Harness> = LazyLock::new(Harness::new);
thread_local!(static FUZZER: RefCell<Fuzzer<'static>> = RefCell::new(Fuzzer::codegen(&HARNESS)));

libfuzzer_sys::fuzz_target!(init: Fuzzer::choose_schedule(), |bytes: &[u8]| {
    FUZZER.with_borrow_mut(|fuzzer| fuzzer.run(bytes));
});
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], len: usize, most: usize, seed: u32| {
    Fuzzer::mutate(&mut bytes[..most], len, seed)
        .unwrap_or_else(|| libfuzzer_sys::fuzzer_mutate(bytes, len, most))
});
