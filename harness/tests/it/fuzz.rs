//! The logic of the fuzz targets, on seeded bytes.

use irhound::stress::{Kind, Options, entropy, generate_from_seed};
use irhound::{Fuzzer, Harness, fuzz_reader, mutate_bitcode, mutate_text};

#[test]
fn any_bytes_make_a_case_that_the_compiler_gets_right() {
    let harness = Harness::new();
    let folder = tempfile::tempdir().unwrap();
    for fuzzer in [Fuzzer::passes(&harness), Fuzzer::codegen(&harness)] {
        let mut fuzzer = fuzzer.storing_in(folder.path());
        for length in (0..3000).step_by(23) {
            for bytes in [entropy(1, length as u64, length), vec![0; length], vec![0xff; length]].iter() {
                fuzzer.run(bytes);
            }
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
    for stream in 0..50 {
        fuzzer.run(&entropy(1, stream, 500));
    }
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

#[test]
fn the_readers_mutators_reach_valid_and_invalid_modules() {
    for mutate in [mutate_text, mutate_bitcode] {
        let mut bytes = vec![0; 4096];
        let mut len = 0;
        let mut outcomes = [0; 2];
        for seed in 0..2000 {
            len = mutate(&mut bytes, len, seed).unwrap_or(len);
            fuzz_reader(&bytes[..len]);
            outcomes[usize::from(
                irhound::ir::parse(&bytes[..len]).is_ok_and(|module| module.inst_count() > 0),
            )] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
    }
}

#[test]
fn generated_modules_come_back_from_bitcode() {
    for index in 0..300 {
        let module = generate_from_seed(&Options::new(Kind::ALL[index % 3]), 3, index as u64).module;
        let again = irhound::ir::parse(module.to_bitcode().unwrap()).unwrap();
        let text = |module: irhound::ir::Module| module.to_string().replace(" dso_local", "");
        assert_eq!(text(again), text(irhound::ir::parse(module.to_string()).unwrap()));
    }
}
