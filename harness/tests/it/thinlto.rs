//! ThinLTO, with LLVM 22 on the other side of each file.

use crate::Desk;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/thin");
const LINK: &str = "clang++-22 --ld-path=ld.lld-22";
const OUTPUT: &str = "351964 7 310 110 library\n";

/// Runs a line of shell for each of the two modules, whose name is `$m`.
fn for_both(desk: Desk, line: &str) -> Desk {
    desk.run(&format!("set -e; for m in main library; do {line}; done")).exits(0);
    desk
}

/// Clang's `main.o` and `library.o`, with their minimized files.
fn from_clang(flags: &str) -> Desk {
    let compile = format!(
        "clang++-22 -O2 {flags} -flto=thin -c {SOURCES}/$m.cpp -Xclang -fthin-link-bitcode=$m.min -o $m.o"
    );
    for_both(Desk::new(), &compile)
}

/// The same from irhound.
fn from_irhound() -> Desk {
    let compile = format!(
        "clang++-22 -O2 -g -Xclang -disable-llvm-passes -emit-llvm -c {SOURCES}/$m.cpp -o - |
         irhound opt -passes='thinlto-pre-link<O2>' -thinlto-bc -thin-link-bitcode-file=$m.min -o $m.o"
    );
    for_both(Desk::new(), &compile)
}

/// The words of each summary as LLVM prints it, with GUIDs for its numbers. Only symbols whose entries hold `mark`
/// count.
fn summaries(desk: &Desk, file: &str, mark: &str) -> Vec<Vec<String>> {
    let text = desk.run(&format!("llvm-dis-22 {file} -o - | grep '= gv: .*{mark}'")).exits(0).stdout;
    // LLVM misses that a variable is only read if what is read goes on into a store.
    let text = text.replace("readonly ^", "^").replace(", tail: 1", " in tail position");
    let entries: Vec<_> = text.lines().filter_map(|line| line.split_once(" = gv: ")).collect();
    let guid = |number: &str| {
        let (_, entry) = entries.iter().find(|(own, _)| own[1..] == *number)?;
        entry.split("guid").nth(1)?.split(|c: char| !c.is_ascii_digit()).find(|word| !word.is_empty())
    };
    let spell = |word: &str| match word.split_once('^') {
        Some((before, rest)) if before != "module: " => {
            let (number, after) = rest.split_once(' ').unwrap_or((rest, ""));
            Some(format!("{before}{} {after}", guid(number)?))
        }
        _ => (!word.is_empty() && !word.ends_with(':')).then(|| word.to_owned()),
    };
    let sorted_words = |(_, entry): &(&str, &str)| {
        let mut words: Vec<_> = entry.split(['(', ')', ',']).map(str::trim).filter_map(spell).collect();
        words.sort_unstable();
        words
    };
    entries.iter().map(sorted_words).collect()
}

#[test]
fn summaries_hashes_and_the_index_are_llvms() {
    let desk = for_both(from_clang(""), "irhound opt -thinlto-bc $m.o -o $m.ours");
    for module in ["main", "library"] {
        let ours = summaries(&desk, &format!("{module}.ours"), "guid");
        assert!(ours.len() >= 5);
        assert_eq!(ours, summaries(&desk, &format!("{module}.o"), "guid"));
    }
    desk.run(
        "names=$(llvm-bcanalyzer-22 -dump main.ours | sed -n \"s/.*blob data = '\\(.*main.*\\)'/\\1/p\" | tail -1)
         llvm-bcanalyzer-22 -dump -check-hash=\"$names\" main.ours | grep 'HASH.*(match)'",
    )
    .exits(0);

    desk.run("llvm-lto-22 -thinlto-action=thinlink main.o library.o -o theirs").exits(0);
    desk.run("irhound thinlto -thinlto-action=thinlink '-thinlto-object-suffix-replace=.min;.o' main.min library.min -o ours").exits(0);
    // Its index leaves out the symbols that no module defines.
    assert_eq!(summaries(&desk, "ours", "summaries"), summaries(&desk, "theirs", "summaries"));
    desk.run("irhound thinlto -thinlto-index=theirs -exported-symbol=main main.o library.o -o out").exits(0);
    assert_eq!(desk.run(&format!("{LINK} out.1.bc out.2.bc && ./a.out")).exits(0).stdout, OUTPUT);
}

#[test]
fn lld_imports_from_our_bitcode() {
    let desk = from_irhound();
    let ran =
        desk.run(&format!("{LINK} -flto=thin -O2 -Wl,--save-temps main.o library.o && ./a.out")).exits(0);
    assert_eq!(ran.stdout, OUTPUT);
    let imported = desk.run("llvm-dis-22 main.o.3.import.bc -o -").exits(0).stdout;
    assert!(
        imported
            .lines()
            .any(|line| line.contains("define available_externally") && line.contains("@_Z4namev("))
    );
    assert!(imported.contains("@_ZL5locali.llvm."), "{imported}");
    desk.run("llvm-nm-22 a.out | grep never_called").exits(1);

    // Our summaries let either side fold a variable that nothing writes.
    assert!(imported.contains("@limit = internal"), "{imported}");
    desk.run("irhound thinlto main.o library.o -exported-symbol=main -passes=verify -S -o raw").exits(0);
    assert!(desk.read("raw.1.ll").contains("@limit = available_externally constant i32 40"));

    // Its thin link gets by with the minimized files.
    let flags =
        "-Wl,--thinlto-index-only,--thinlto-emit-imports-files '-Wl,--thinlto-object-suffix-replace=.min;.o'";
    desk.run(&format!("{LINK} -flto=thin {flags} main.min library.min")).exits(0);
    assert_eq!(desk.read("main.o.imports"), "library.o\n");
    let desk = for_both(desk, "clang++-22 -O2 -c -x ir $m.o -fthinlto-index=$m.o.thinlto.bc -o $m.native");
    assert_eq!(desk.run(&format!("{LINK} main.native library.native && ./a.out")).exits(0).stdout, OUTPUT);
    let size = |name| desk.path(name).metadata().unwrap().len();
    assert!(3 * size("library.min") < size("library.o"));
}

#[test]
fn we_import_from_clangs_bitcode() {
    let desk = from_clang("-g");
    let link = "irhound thinlto main.o library.o -exported-symbol=main -S";
    let imports = desk.run(&format!("{link} -passes=verify -print-imports -o raw")).exits(0).stderr;
    for (name, is_imported) in
        [("scaled", true), ("_Z4namev", true), ("_ZL7factors", true), ("_Z6opaquei", false)]
    {
        assert_eq!(
            imports.contains(&format!("main.o imports @{name} from library.o")),
            is_imported,
            "{imports}"
        );
    }
    let has = |file: &str, start: &str, name: &str| {
        desk.read(file).lines().any(|line| line.starts_with(start) && line.contains(name))
    };
    assert!(has("raw.1.ll", "define available_externally", "@scaled("));
    assert!(
        has("raw.1.ll", "define weak_odr", "@_Z5clamp")
            && has("raw.2.ll", "define available_externally", "@_Z5clamp")
    );
    assert!(
        has("raw.1.ll", "declare hidden", "@_ZL5locali.llvm.")
            && has("raw.2.ll", "define hidden", "@_ZL5locali.llvm.")
    );
    assert!(has("raw.2.ll", "@last_seen = internal", "global"));
    assert!(!has("raw.2.ll", "define", "never_called"));

    desk.run(&format!("{link} -thinlto-threads=1 -o one && {link} -thinlto-threads=2 -o two")).exits(0);
    assert_eq!(
        ["one.1.ll", "one.2.ll"].map(|it| desk.read(it)),
        ["two.1.ll", "two.2.ll"].map(|it| desk.read(it))
    );
    assert!(
        !desk.read("two.1.ll").contains("@scaled(")
            && !desk.read("two.1.ll").contains("available_externally")
    );
    let ran =
        desk.run(&format!("opt-22 -disable-output two.1.ll && {LINK} two.1.ll two.2.ll && ./a.out")).exits(0);
    assert_eq!((ran.stdout.as_str(), ran.stderr.contains("invalid")), (OUTPUT, false));

    // Without the list of exports, the outside may use anything.
    desk.run("irhound thinlto main.o library.o -import-instr-limit=0 -S -o open").exits(0);
    assert!(has("open.2.ll", "define", "never_called") && has("open.2.ll", "@limit", "global"));
    assert!(has("open.1.ll", "declare", "@scaled("));
}

#[test]
fn back_ends_can_run_apart_from_the_thin_link() {
    let desk = from_irhound();
    desk.run("irhound thinlto -thinlto-action=thinlink '-thinlto-object-suffix-replace=.min;.o' main.min library.min -o index").exits(0);
    let desk = for_both(desk, "irhound thinlto -thinlto-index=index -exported-symbol=main $m.o -o apart");
    desk.run("irhound thinlto -exported-symbol=main main.o library.o -o together").exits(0);
    desk.run("cmp apart.1.bc together.1.bc && cmp apart.2.bc together.2.bc").exits(0);
    assert_eq!(desk.run(&format!("{LINK} apart.1.bc apart.2.bc && ./a.out")).exits(0).stdout, OUTPUT);
    desk.run("llvm-lto-22 -thinlto-action=import -thinlto-index=index main.o -o - | llvm-dis-22 | grep 'available_externally.*@scaled'").exits(0);

    desk.run("irhound opt -strip-debug -thinlto-bc library.o -o library.o").exits(0);
    desk.run("irhound thinlto -thinlto-index=index main.o -o stale")
        .complains("library.o: the module has changed");
}

#[test]
fn mistakes_are_explained() {
    let desk = Desk::new().with("f.ll", "define void @f() { ret void }");
    desk.run(
        "irhound opt f.ll -thinlto-bc -thin-link-bitcode-file=f.min -o f.bc && head -c 150 f.bc > cut.bc",
    )
    .exits(0);
    desk.run("opt-22 f.ll -thinlto-bc -thin-link-bitcode-file=theirs.min -o theirs.bc").exits(0);
    desk.run("irhound thinlto -thinlto-action=thinlink f.bc -o index").exits(0);
    for (arguments, cause) in [
        ("f.bc f.ll", "can't link f.ll: @f is already defined in f.bc"),
        ("f.bc -exported-symbol=g", "no module defines the exported symbol @g"),
        ("cut.bc", "cut.bc: the bitcode is damaged"),
        ("f.min", "only summaries for a thin link"),
        ("theirs.min", "only summaries for a thin link"),
        ("index", "is a combined index"),
        ("f.bc -thinlto-index=f.bc", "no combined index"),
        ("f.ll -thinlto-index=index", "no module called f.ll"),
        ("f.bc -import-instr-limit=nan", "a number from 0 up"),
    ] {
        desk.run(&format!("irhound thinlto {arguments} -o out")).complains(cause);
    }
}

#[test]
fn damaged_summaries_cause_no_panic() {
    use irhound::compiler::link::thin::{ThinLink, ThinOptions, combine};
    use irhound::ir::summary::{CombinedIndex, ModuleSummary};

    let desk = from_clang("");
    desk.run("irhound thinlto -thinlto-action=thinlink main.o library.o -o index").exits(0);
    for file in ["library.min", "index"] {
        let whole = std::fs::read(desk.path(file)).unwrap();
        let mut refused = 0;
        for bit in (32..8 * whole.len()).step_by(3) {
            let mut damaged = whole.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            let alone =
                ModuleSummary::from_bitcode(&damaged).map(|it| combine(it.map(|it| (String::new(), it))));
            match alone.or_else(|_| CombinedIndex::from_bitcode(&damaged)) {
                Ok(index) => drop(ThinLink::new(&index, &ThinOptions::default())),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 100, "{refused}");
    }
}
