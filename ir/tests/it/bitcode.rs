//! Bitcode, with LLVM as the judge.

use irhound_ir::{BitcodeWrapper, parse};

use crate::{assert_same_lines, canonical, clang_modules, pipe, pipe_bytes, stress_module};

const RARE: &str = include_str!("data/rare.ll");
const DEBUG_NODES: &str = include_str!("data/debug_nodes.ll");

fn read(bitcode: &[u8]) -> String {
    parse(bitcode).unwrap_or_else(|error| panic!("{error}")).to_string()
}

fn write(text: &str) -> Vec<u8> {
    parse(text).unwrap_or_else(|error| panic!("{error}")).to_bitcode().unwrap()
}

/// What we read of LLVM's bitcode is what LLVM reads of it.
fn assert_is_read(version: u32, text: &str) -> Vec<String> {
    let opt = format!("opt-{version} -S");
    let theirs = pipe_bytes(&format!("llvm-as-{version}"), text.as_bytes());
    let expected = canonical(&opt, &theirs);
    assert_same_lines(&canonical(&opt, read(&theirs)), &expected);
    expected
}

fn assert_travels_both_ways(version: u32, text: &str) {
    let opt = format!("opt-{version} -S");
    let expected = assert_is_read(version, text);
    let ours = write(text);
    assert_same_lines(&canonical(&opt, &ours), &expected);
    assert_same_lines(&canonical(&opt, read(&ours)), &expected);
}

#[test]
fn rare_syntax_travels() {
    assert_travels_both_ways(22, RARE);
}

#[test]
fn every_kind_of_debug_node_travels() {
    assert_travels_both_ways(22, DEBUG_NODES);
}

#[test]
fn clang_output_travels() {
    for text in clang_modules().iter() {
        assert_travels_both_ways(22, text);
    }
}

#[test]
fn llvm_stress_output_travels() {
    for (version, seed) in [(22, 0), (22, 1), (22, 2), (19, 3), (16, 4), (15, 5)] {
        assert_travels_both_ways(version, &stress_module(version, seed));
    }
}

#[test]
fn older_versions_are_read() {
    let old = include_str!("data/llvm14.ll");
    assert_is_read(15, old);
    for version in [15, 16, 19] {
        // This adds that version's own debug information, and its own attributes.
        let opt = format!("opt-{version} -S -passes=debugify,default<O1>");
        assert_is_read(version, &pipe(&opt, include_str!("data/portable.ll")));
    }
}

#[test]
fn the_wrapper_has_its_fields_and_is_seen_through() {
    let plain = write(RARE);
    let wrapped = BitcodeWrapper { target_api: 23, optimization_level: 3 }.wrap(&plain);
    let word = |index: usize| u32::from_le_bytes(wrapped[4 * index..][..4].try_into().unwrap());
    assert_eq!([0, 2, 3, 5, 10].map(word), [0x0B17_C0DE, 44, plain.len() as u32, 23, 3]);
    assert_eq!(read(&wrapped), read(&plain));
    assert_eq!(canonical("opt-22 -S", &wrapped), canonical("opt-22 -S", &plain));
}

#[test]
fn what_bitcode_cannot_hold_is_refused_by_name() {
    for (node, cause) in [
        ("!DIBasicType(colour: 3)", "the field `colour`"),
        ("!DIBasicType(encoding: DW_ATE_tasty)", "`encoding: DW_ATE_tasty`"),
        ("!DINovelty()", "a !DINovelty has"),
    ] {
        let error =
            parse(format!("!all = !{{!0}}\n!0 = {node}")).unwrap().to_bitcode().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn damage_gets_an_error_and_no_panic() {
    for whole in [pipe_bytes("llvm-as-22", RARE.as_bytes()), write(DEBUG_NODES)] {
        for len in (4..whole.len() * 3 / 4).step_by(7) {
            assert!(parse(&whole[..len]).is_err(), "{len}");
        }
        let mut refused = 0;
        for bit in (32..8 * whole.len()).step_by(11) {
            let mut damaged = whole.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            match parse(&damaged) {
                Ok(module) => module.to_bitcode().into_iter().for_each(|again| drop(parse(again))),
                Err(error) => refused += usize::from(error.render("case.bc").starts_with("case.bc: ")),
            }
        }
        assert!(refused > whole.len() / 8, "{refused}");
    }
}

#[test]
fn a_small_file_cannot_stand_for_a_huge_text() {
    use irhound_ir::{Constant, Global, Module, Type, Variable};
    let mut module = Module::new();
    let name = module.add(Global::new("n".repeat(50_000), Variable::declared(Type::I8)));
    let table = Constant::aggregate(Type::array(Type::PTR, 100_000), vec![Constant::global(name); 100_000]);
    module.add(Global::new("table", Variable::new(table)));
    assert!(parse(module.to_bitcode().unwrap()).unwrap_err().message.contains("times its size in text"));
}
