//! Calls between our objects and llc's, in both directions, with C signatures as clang lowers them.

use std::fmt::Write;
use std::fs;

use irhound_compiler::codegen::Target;
use irhound_stress::entropy;

use super::{parse_for, run_natively, tool, variants};

const SIGNATURES: u64 = 120;

/// A C type, as the type of its scalars and the paths to them.
struct CType {
    definition: &'static str,
    fields: &'static [&'static str],
    /// Whether the default argument promotions leave it as it is.
    is_variadic: bool,
}

const fn scalar(definition: &'static str, is_variadic: bool) -> CType {
    CType { definition, fields: &[""], is_variadic }
}

const fn compound(definition: &'static str, fields: &'static [&'static str]) -> CType {
    CType { definition, fields, is_variadic: true }
}

const TYPES: &[CType] = &[
    scalar("int $", true),
    scalar("signed char $", false),
    scalar("unsigned short $", false),
    scalar("long long $", true),
    scalar("WIDEST $", true),
    scalar("float $", false),
    scalar("float $", false),
    scalar("double $", true),
    scalar("double $", true),
    scalar("_Float16 $", false),
    compound("short $ __attribute__((vector_size(8)))", &["[0]", "[1]", "[2]", "[3]"]),
    compound("float $ __attribute__((vector_size(16)))", &["[0]", "[1]", "[2]", "[3]"]),
    compound("signed char $ __attribute__((vector_size(4)))", &["[0]", "[3]"]),
    compound("short $ __attribute__((vector_size(4)))", &["[0]", "[1]"]),
    compound("int $ __attribute__((ext_vector_type(3)))", &["[0]", "[1]", "[2]"]),
    compound("float $ __attribute__((ext_vector_type(3)))", &["[0]", "[1]", "[2]"]),
    compound("struct { _Float16 a, b, c; } $", &[".a", ".b", ".c"]),
    compound("struct { _Alignas(16) double a; double b; } $", &[".a", ".b"]),
    compound("struct { _Alignas(8) float a; float b; } $", &[".a", ".b"]),
    compound("struct { char a[3]; } $", &[".a[0]", ".a[2]"]),
    compound("struct { int a; short b; int c; } $", &[".a", ".b", ".c"]),
    compound("struct { long long a; float b; } $", &[".a", ".b"]),
    compound("struct { float a, b, c; } $", &[".a", ".b", ".c"]),
    compound("struct { double a[4]; } $", &[".a[0]", ".a[1]", ".a[3]"]),
    compound("struct { int __attribute__((vector_size(16))) a, b; } $", &[".a[0]", ".a[3]", ".b[1]"]),
    compound("struct { short a[35]; } $", &[".a[0]", ".a[5]", ".a[34]"]),
    compound("struct { long long a[20]; } $", &[".a[0]", ".a[1]", ".a[19]"]),
];

/// Declares `name`, with values in its fields that depend on `salt`.
fn make(ty: usize, name: &str, salt: usize) -> String {
    let fields = TYPES[ty]
        .fields
        .iter()
        .zip(salt..)
        .map(|(field, value)| format!("{name}{field} = {};", 7 - 3 * value as i32));
    format!("t{ty} {name}; {}", fields.collect::<String>())
}

/// Reports a field of `name` that differs from what [`make`] gives it.
fn check(ty: usize, name: &str, salt: usize, place: &str) -> String {
    let differs: Vec<_> =
        TYPES[ty].fields.iter().map(|field| format!("{name}{field} != want{field}")).collect();
    format!("{{ {} if ({}) puts(\"{place}\"); }}\n", make(ty, "want", salt), differs.join(" || "))
}

/// The C files of the callers and of the callees.
fn sources() -> [String; 2] {
    let mut header = String::from("#include <stdarg.h>\nint puts(const char *);\n");
    for (ty, index) in TYPES.iter().zip(0..) {
        header += &format!("typedef {};\n", ty.definition.replace('$', &format!("t{index}")))
    }
    let mut callers = String::new();
    let mut callees = String::new();
    let mut main = String::new();
    for number in 0..SIGNATURES {
        let bytes: Vec<_> = entropy(5, number, 32).into_iter().map(usize::from).collect();
        let result = bytes[0] % TYPES.len();
        let count = 1 + bytes[1] % 16;
        let named = if bytes[2] % 4 == 0 { 1 + bytes[3] % count } else { count };
        let mut params: Vec<_> = bytes[4..][..count].iter().map(|byte| byte % TYPES.len()).collect();
        for ty in params.iter_mut().skip(named - 1).filter(|ty| named < count && !TYPES[**ty].is_variadic) {
            *ty = 0;
        }
        let listed: Vec<_> = (0..named).map(|index| format!("t{} a{index}", params[index])).collect();
        let prototype =
            format!("t{result} f{number}({}{})", listed.join(", "), if named < count { ", ..." } else { "" });
        writeln!(header, "{prototype};").unwrap();
        writeln!(callees, "{prototype} {{").unwrap();
        writeln!(callers, "__attribute__((noinline)) void call{number}(void) {{").unwrap();
        for (index, &ty) in params.iter().enumerate() {
            if index == named {
                writeln!(callees, "va_list list; va_start(list, a{});", named - 1).unwrap();
            }
            if index >= named {
                writeln!(callees, "t{ty} a{index} = va_arg(list, t{ty});").unwrap();
            }
            callees +=
                &check(ty, &format!("a{index}"), 4 * index, &format!("argument {index} of {prototype}"));
            callers += &make(ty, &format!("a{index}"), 4 * index);
        }
        let args: Vec<_> = (0..count).map(|index| format!("a{index}")).collect();
        writeln!(callees, "{} return r; }}", make(result, "r", 9)).unwrap();
        writeln!(
            callers,
            "t{result} r = f{number}({}); {} }}",
            args.join(", "),
            check(result, "r", 9, &prototype)
        )
        .unwrap();
        write!(main, "call{number}();").unwrap();
    }
    [format!("{header}{callers} int main(void) {{ {main} puts(\"done\"); }}"), header + &callees]
}

#[test]
fn signatures_agree_with_llc() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for &target in Target::ALL {
        // Without NEON, llc passes vectors lane by lane, against the AAPCS.
        let own = if target == Target::AArch64 { "-DWIDEST=__int128" } else { "-DWIDEST=long -mfpu=neon" };
        for (side, source) in ["caller", "callee"].into_iter().zip(sources()) {
            fs::write(folder.join("side.c"), source).unwrap();
            let flags = format!("--target={} -O1 {own} -S -emit-llvm", target.triple());
            tool(folder, "clang-22", &format!("{flags} side.c -o side.ll"));
            tool(folder, "llc-22", &format!("-O1 -filetype=obj side.ll -o their-{side}.o"));
            let module = parse_for(target, &fs::read_to_string(folder.join("side.ll")).unwrap());
            for (variant, options) in variants(target).iter().enumerate() {
                fs::write(
                    folder.join(format!("{side}{variant}.o")),
                    target.compile(&module, options).unwrap(),
                )
                .unwrap();
            }
        }
        for files in (0..4).flat_map(|variant| {
            [format!("caller{variant}.o their-callee.o"), format!("their-caller.o callee{variant}.o")]
        }) {
            assert_eq!(run_natively(folder, target, &files), "done\n", "{target:?}: {files}");
        }
    }
}
