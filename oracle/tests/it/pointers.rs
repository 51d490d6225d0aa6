//! What a source knows of addresses, and what a pointer made from one may do.

use crate::pairs::Setting;

fn with_table(result: &'static str) -> Setting {
    Setting { preamble: "@t = global [4 x i8] zeroinitializer", ..Setting::returning(result) }
}

#[test]
fn wrapping_flags_need_no_bounds() {
    let moved = |flags, offset| format!("%r = getelementptr {flags} i8, ptr @t, i64 {offset}");
    for (flags, offset) in [("nuw", 100), ("nusw", 100), ("nusw", -100), ("nusw", i64::MAX)] {
        with_table("ptr").allows(&moved(flags, offset), &[&moved("", offset)], &["poison", "@t"]);
    }
    for (flags, offset) in [("inbounds", 5), ("nuw", -1), ("nusw", -1 << 32)] {
        with_table("ptr").allows(&moved(flags, offset), &["poison"], &[]);
    }
}

#[test]
fn addresses_in_one_object_are_ordered_and_have_a_difference() {
    for predicate in ["ugt", "sgt", "samesign ugt"] {
        let source = format!("%e = getelementptr i8, ptr @t, i64 9; %r = icmp {predicate} ptr %e, @t");
        with_table("i1").allows(&source, &["true"], &["false"]);
    }
    let difference = |flags, ty| {
        format!(
            "%e = getelementptr i8, ptr @t, i64 9; %a = ptrtoint ptr %e to {ty}; %b = ptrtoint ptr @t to {ty};
             %r = sub {flags} {ty} %a, %b"
        )
    };
    with_table("i64").allows(&difference("nuw nsw", "i64"), &["9"], &["8", "poison"]);
    with_table("i32").allows(&difference("", "i32"), &["9"], &["8"]);
}

#[test]
fn ptrtoaddr_gives_no_provenance() {
    let through = |cast| {
        format!(
            "%a = alloca i8; store i8 1, ptr %a; %i = {cast} ptr %a to i64; %p = inttoptr i64 %i to ptr;
             %r = load i8, ptr %p"
        )
    };
    let (exposed, bare) = (through("ptrtoint"), through("ptrtoaddr"));
    Setting::returning("i8").check(&[
        (&exposed, &exposed, "ok"),
        (&exposed, &bare, "wrong"),
        (&bare, "2", "undecided"),
    ]);
}

#[test]
fn lanes_are_packed() {
    let preamble = "target datalayout = \"e-i16:64\"\n@v = constant <2 x i16> <i16 1, i16 2>";
    let source = "%p = getelementptr <2 x i16>, ptr @v, i64 0, i64 1; %r = load i16, ptr %p, align 2";
    Setting { preamble, ..Setting::returning("i16") }.allows(source, &["2"], &["1"]);
}

#[test]
fn an_idle_masked_access_needs_no_alignment() {
    let load = |arguments| {
        format!(
            "%r = call <1 x i8> @llvm.masked.load.v1i8.p0({arguments}, <1 x i1> <i1 false>, <1 x i8> <i8 7>)"
        )
    };
    let (attribute, operand) = (load("ptr align 64 @t"), load("ptr @t, i32 64"));
    with_table("<1 x i8>").check(&[
        ("<i8 7>", &attribute, "ok"),
        ("<i8 7>", &operand, "ok"),
        (&operand, "<i8 7>", "undecided"),
    ]);
}

#[test]
fn null_can_be_valid() {
    let load = "%p = getelementptr inbounds i8, ptr null, i64 1; store i8 5, ptr %p; %r = load i8, ptr %p";
    let byte = Setting::returning("i8");
    byte.check(&[(load, "5", "skipped")]);
    let valid = Setting { attributes: "null_pointer_is_valid", ..byte };
    valid.allows(load, &["5", load], &["poison"]);
    let mixed = Setting { preamble: "define void @other() { ret void }", ..valid };
    mixed.check(&[("%r = load i8, ptr null", "5", "undecided")]);
}

#[test]
fn pointers_can_have_16_bits() {
    let preamble = "target datalayout = \"p:16:16\"\n@t = constant [2 x i8] [i8 4, i8 5]";
    let source = "%a = alloca ptr; store ptr @t, ptr %a; %l = load ptr, ptr %a;
        %p = getelementptr i8, ptr %l, i32 65537; %r = load i8, ptr %p";
    Setting { preamble, ..Setting::returning("i8") }.allows(source, &["5", source], &["4"]);
}

#[test]
fn objectsize_is_a_bound() {
    let size =
        |minimum| format!("%r = call i64 @llvm.objectsize.i64.p0(ptr @t, i1 {minimum}, i1 false, i1 false)");
    with_table("i64").allows(&size(false), &["4", "8", "-1"], &["3", "0"]);
    with_table("i64").allows(&size(true), &["4", "0"], &["5", "-1"]);
}
