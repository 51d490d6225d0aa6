//! C, C++ and Rust, from source.

use crate::Desk;

fn desk_with(name: &str) -> Desk {
    let path = format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"));
    Desk::new().with(name, &std::fs::read_to_string(path).unwrap())
}

#[test]
fn programs_print_what_they_print_natively_and_get_a_verdict() {
    for (name, compiler) in [("lifetimes.cpp", "clang++-22"), ("library.c", "clang-22")] {
        let desk = desk_with(name);
        let native = desk.run(&format!("{compiler} {name} -o native && ./native")).exits(0).stdout;
        for level in ["-O0", "-O2"] {
            let line = format!("{compiler} {level} -S -emit-llvm {name} -o a.ll && irhound run a.ll");
            assert_eq!(desk.run(&line).exits(0).stdout, native, "{name} {level}");
        }
        desk.run(&format!("irhound check {name} --cc '{compiler} -O2' --opt opt-22")).exits(0);
    }
}

#[test]
fn hash_tables_are_walked_in_their_native_order() {
    let desk = desk_with("tables.cpp");
    let native = desk.run("clang++-22 tables.cpp -o native && ./native").exits(0).stdout;
    let line = "clang++-22 -O2 -S -emit-llvm tables.cpp -o a.ll && irhound run a.ll";
    assert_eq!(desk.run(line).exits(0).stdout, native);
    desk.run("irhound check tables.cpp --cc 'clang++-22 -O2' --opt opt-22").exits(0);
}

#[test]
fn nearly_all_functions_of_a_library_get_a_verdict() {
    for (name, compiler, count) in [("containers.cpp", "clang++-22 -O2", 18), ("words.rs", "rustc -O", 4)] {
        let json = desk_with(name)
            .run(&format!("irhound check {name} --cc '{compiler}' --opt opt-22 --json"))
            .json();
        let functions = json["functions"].as_array().unwrap();
        let others: Vec<_> = functions.iter().filter(|function| function["verdict"] != "ok").collect();
        assert!(functions.len() >= count && 10 * others.len() <= functions.len(), "{others:#?}");
        assert!(others.iter().all(|function| function["verdict"] == "undecided"), "{others:#?}");
    }
}

#[test]
fn a_dropped_destructor_call_is_the_compilers_fault() {
    let desk = desk_with("lifetimes.cpp").with_opt("sed '/call void @_ZN5NoisyD2Ev/d'");
    desk.run("irhound check lifetimes.cpp --cc clang++-22 --opt ./my-opt").exits(1);
}

#[test]
fn an_overflow_that_reaches_only_the_exit_status_is_the_programs_fault() {
    let program = "int bigger(int x) { return x + 1 > x; }\nint main(void) { return bigger(2147483647); }\n";
    let desk = Desk::new().with("status.c", program);
    let ran = desk.run("irhound check status.c --cc 'clang-22 -O2' --opt opt-22").exits(3);
    for words in ["the program itself is at fault", "status.c:1:"] {
        assert!(ran.stdout.contains(words), "{}", ran.stdout);
    }
}

#[test]
fn a_fault_of_the_program_is_shown_with_both_lines() {
    let ran =
        desk_with("aliasing.c").run("irhound check aliasing.c --cc 'clang-22 -O2' --opt opt-22").exits(3);
    for words in ["the program itself is at fault", "aliasing.c:3:", "aliasing.c:2:"] {
        assert!(ran.stdout.contains(words), "{}", ran.stdout);
    }
}

#[test]
fn source_needs_a_front_end_that_works() {
    let desk = Desk::new().with("a.c", "int main( {");
    desk.run("irhound check a.c").complains("--cc");
    desk.run("irhound check a.c --cc clang-22").complains("a.c:1:");
    desk.run("irhound check a.c --cc no-such-compiler").complains("can't be run");
}

#[test]
fn a_crate_answers_for_its_own_functions_by_their_names() {
    let desk = Desk::new()
        .with("lib.rs", "pub fn squares(n: u8) -> Vec<u32> { (0..n as u32).map(|x| x * x).collect() }");
    let line = "irhound check lib.rs --cc 'rustc -O' --opt opt-22 --json";
    assert_eq!(desk.run(line).exits(0).json()["functions"].as_array().unwrap().len(), 1);
    desk.run(&format!("{line} --entry squares")).exits(0);
}

#[test]
fn a_doubt_names_its_line() {
    let desk =
        Desk::new().with("a.c", "long address = 65536;\nint main(void) {\n  return *(int *)address;\n}\n");
    let ran = desk.run("irhound check a.c --cc 'clang-22 -O2' --opt opt-22").exits(3);
    assert!(ran.stdout.contains("a.c:3:"), "{}", ran.stdout);
}
