//! The logic of the fuzz targets, on seeded bytes.

use irhound::stress::{Kind, Options, entropy, generate_from_seed};
use irhound::{Fuzzer, Harness, fuzz_reader};

#[test]
fn any_bytes_make_a_case_that_the_compiler_gets_right() {
    let (harness, folder) = (Harness::new(), tempfile::tempdir().unwrap());
    for fuzzer in [Fuzzer::passes(&harness), Fuzzer::codegen(&harness)] {
        let mut fuzzer = fuzzer.storing_in(folder.path());
        for length in (0..3000).step_by(23) {
            [entropy(1, length as u64, length), vec![0; length], vec![0xff; length]]
                .iter()
                .for_each(|bytes| fuzzer.run(bytes));
        }
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
#[should_panic(expected = "a finding is stored in")]
fn a_fault_stops_the_fuzzer_with_a_stored_case() {
    let harness = Harness::new()
        .with_pass(irhound::compiler::pipeline::Pass::function("broken", |_| panic!("planted")));
    let folder = tempfile::tempdir().unwrap();
    let mut fuzzer = Fuzzer::passes(&harness).storing_in(folder.path());
    (0..50).for_each(|stream| fuzzer.run(&entropy(1, stream, 500)));
}

#[test]
fn damaged_text_never_breaks_the_reader() {
    for index in 0..300 {
        let mut text = generate_from_seed(&Options::new(Kind::ALL[index % 3]), 1, index as u64)
            .module
            .to_string()
            .into_bytes();
        fuzz_reader(&text);
        let [high, low, byte] = entropy(2, index as u64, 3)[..] else { unreachable!() };
        let position = usize::from(u16::from_be_bytes([high, low])) % text.len();
        text[position] = byte;
        fuzz_reader(&text);
        fuzz_reader(&text[..position]);
    }
}
