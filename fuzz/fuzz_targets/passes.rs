//! Random pipelines, against the interpreter.

#![no_main]

use std::cell::RefCell;
use std::sync::LazyLock;

use irhound::{Fuzzer, Harness};

static HARNESS: LazyLock<Harness> = LazyLock::new(Harness::new);
thread_local!(static FUZZER: RefCell<Fuzzer<'static>> = RefCell::new(Fuzzer::passes(&HARNESS)));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| FUZZER.with_borrow_mut(|fuzzer| fuzzer.run(bytes)));
