//! Back ends for the machines that only `llc` has.

use crate::Desk;

/// The select becomes `fmin.d`, which prefers -0.0.
const RISCV_BUG: &str = "; llc: -mtriple=riscv64-linux-gnu -O2 -target-abi=lp64d -mattr=+m,+zbb,+f,+d
; input: double -0.0
define double @f(double %x) {
  %below = fcmp olt double %x, 0.0
  %capped = select i1 %below, double %x, double 0.0
  ret double %capped
}";

/// `llc-22`, after `sed` has changed the module.
fn with_faulty_llc(desk: Desk, edit: &str) -> Desk {
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in *--version*|*help*) exec llc-22 \"$@\";; esac\nsed '{edit}' | llc-22 \"$@\""
    );
    desk.run(&format!("cat > my-llc <<'END'\n{script}\nEND\nchmod +x my-llc")).exits(0);
    desk
}

#[test]
fn a_bug_in_the_riscv_back_end_is_found() {
    let desk = Desk::new().with("case.ll", RISCV_BUG);
    assert!(desk.run("irhound check case.ll --llc llc-22").exits(1).stdout.contains("-0.0"));
    desk.run("irhound check case.ll --llc llc-22 --input 'double -1.0'").exits(0);
}

#[test]
fn a_finding_is_reproduced_without_irhound() {
    for flags in ["-mtriple=x86_64-linux-gnu", "-mtriple=riscv64-linux-gnu -mattr=+d,+v"] {
        let desk = with_faulty_llc(Desk::new(), "s/= ashr /= lshr /");
        let hunt = format!(
            "irhound hunt --llc './my-llc -O2 -global-isel=0 {flags}' --kind snippet --size 3 --seed 1 --jobs 1"
        );
        let found = desk.run(&format!("{hunt} --cases 1000 --max-findings 1 --json")).exits(1).findings();
        let ran = desk.run(&format!("sh findings/{}/repro.sh", found[0].1)).exits(0);
        assert!(ran.stdout.contains(" = 0x"), "{flags}: {}", ran.stdout);
    }
}

#[test]
fn a_structure_is_laid_out_as_that_version_of_llc_does() {
    let case = "; llc: -mtriple=x86_64-linux-gnu
        define i64 @f() {
          %field = getelementptr { i8, i128 }, ptr null, i32 0, i32 1
          %offset = ptrtoint ptr %field to i64
          ret i64 %offset
        }";
    let desk = Desk::new().with("case.ll", case.replace("        ", "").as_str());
    for llc in ["llc-16", "llc-22"] {
        desk.run(&format!("irhound check case.ll --llc {llc}")).exits(0);
    }
}

#[test]
fn a_hunt_covers_every_target_and_gives_cortex_m_no_neon() {
    let desk = Desk::new();
    let log = desk
        .run("irhound hunt --llc llc-22 --kind snippet --size 1 --cases 2500 --seed 1 --jobs 1 -v")
        .stderr;
    let steps: Vec<_> = log.lines().filter(|line| line.contains("generating cases")).collect();
    for triple in ["=x86_64", "=riscv64", "=aarch64"] {
        assert!(steps.iter().any(|step| step.contains(triple)), "{triple}: {steps:#?}");
    }
    let hunt = "irhound hunt --llc 'llc-22 -mtriple=thumbv7em-none-eabihf' --kind snippet --size 1 --cases 300 --seed 1 -v";
    let log = desk.run(hunt).stderr;
    assert!(log.contains("generating cases") && !log.contains("neon") && !log.contains("cortex-a"), "{log}");
}

#[test]
fn other_triples_are_compiled_and_not_run() {
    for triple in ["powerpc64le-linux-gnu", "x86_64-apple-macosx"] {
        let hunt = format!(
            "irhound hunt --llc 'llc-22 -O2 -mtriple={triple}' --kind snippet --size 1 --cases 10 --seed 1"
        );
        let ran = Desk::new().run(&hunt).exits(0);
        assert!(format!("{}{}", ran.stdout, ran.stderr).contains("finds only crashes"), "{}", ran.stdout);

        let desk = Desk::new().with("case.ll", "define i32 @f(i32 %x) { ret i32 %x }");
        let checked = desk.run(&format!("irhound check case.ll --llc 'llc-22 -mtriple={triple}'")).exits(3);
        assert!(checked.stdout.contains("compiled, but not run"), "{}", checked.stdout);
    }
}

#[test]
fn without_qemu_a_hunt_says_what_is_missing() {
    let alone = "mkdir bin && ln -s \"$(command -v irhound)\" \"$(command -v llc-22)\" \"$(command -v sh)\" bin && PATH=$PWD/bin";
    Desk::new()
        .run(&format!("{alone} irhound hunt --llc llc-22 --target riscv64 --cases 1"))
        .complains("qemu-riscv64");
}

#[test]
fn what_only_a_linker_could_supply_is_no_fault_of_the_back_end() {
    let copied = "@g = available_externally constant [2 x i32] [i32 1, i32 7]
        define i32 @f() {
          %v = load volatile i32, ptr @g
          ret i32 %v
        }";
    let called = "@g = global i32 0
        define void @f(i1 %never) {
          br i1 %never, label %call, label %done
        call:
          call void @g()
          ret void
        done:
          ret void
        }";
    for triple in ["aarch64-linux-gnu", "armv7a-linux-gnueabihf"] {
        for case in [copied, called] {
            let desk = Desk::new().with("case.ll", &format!("; llc: -mtriple={triple} -O1\n{case}"));
            assert_eq!(
                desk.run("irhound check case.ll --llc llc-22 --json").json()["verdict"],
                "undecided",
                "{case}"
            );
        }
    }
}

#[test]
fn a_source_that_leaves_the_calling_convention_is_no_fault_of_the_back_end() {
    let moved_stack = "; llc: -mtriple=riscv64-linux-gnu
        define void @f() {
          %saved = call ptr @llvm.stacksave.p0()
          %moved = getelementptr i8, ptr %saved, i8 1
          call void @llvm.stackrestore.p0(ptr %moved)
          ret void
        }";
    let below_arguments = format!(
        "; llc: -mtriple=aarch64-linux-gnu
        define internal double @read(...) {{
          %list = alloca [4 x i64]
          call void @llvm.va_start.p0(ptr %list)
          %stack = load ptr, ptr %list
          %below = getelementptr i8, ptr %stack, i32 -16
          %v = load double, ptr %below
          ret double %v
        }}
        define double @f() {{
          %v = call double (...) @read({})
          ret double %v
        }}",
        ["double 1.0"; 10].join(", ")
    );
    let mixed_features = "; llc: -mtriple=thumbv7a-linux-gnueabihf
        @g = global <2 x i32> zeroinitializer
        define internal fastcc void @keep(<2 x i32> %x) \"target-features\"=\"+neon\" {
          store <2 x i32> %x, ptr @g
          ret void
        }
        define void @f() {
          call fastcc void @keep(<2 x i32> zeroinitializer)
          ret void
        }";
    let through_pointer = mixed_features.replace(
        "call fastcc void @keep",
        "%callee = load volatile ptr, ptr @table\ncall fastcc void %callee",
    ) + "\n@table = constant ptr @keep";
    let poison_lane = "; llc: -mtriple=armv7a-linux-gnueabihf -O2
        ; input: <4 x half> <half 0xH7C00, half 0xH0000, half 0xH0000, half 0xH0000>
        define <4 x i37> @f(<4 x half> %x) {
          %v = fptoui <4 x half> %x to <4 x i37>
          ret <4 x i37> %v
        }";
    for case in [moved_stack, &below_arguments, mixed_features, &through_pointer, poison_lane] {
        let ran = Desk::new().with("case.ll", case).run("irhound check case.ll --llc llc-19 --json");
        assert_eq!(ran.json()["verdict"], "undecided", "{case}");
    }
}

#[test]
fn a_processor_without_the_targets_word_size_is_declined() {
    let case = "target triple = \"x86_64-linux-gnu\"\ndefine void @f() { ret void }";
    let desk =
        Desk::new().with("case.ll", &format!("; llc: -mtriple=x86_64-linux-gnu -mcpu=pentium3m\n{case}"));
    let ran = desk.run("irhound check case.ll --llc llc-14");
    assert!(ran.status != 1 && (ran.stdout + &ran.stderr).contains("doesn't support"));
}

const WIDE_SIGNATURES: &str = "declare void @fill(ptr sret([5 x i64]) align 8)
declare { i64, i64 } @pair(i128, <4 x float>)
declare void @take(ptr byval([5 x i64]) align 8, i1)
define i64 @f(i128 %x, <4 x float> %v, i1 %b) {
  %a = alloca [5 x i64], align 8
  store [5 x i64] zeroinitializer, ptr %a
  call void @fill(ptr sret([5 x i64]) align 8 %a)
  call void @take(ptr byval([5 x i64]) align 8 %a, i1 %b)
  call void @take(ptr byval([5 x i64]) align 8 %a, i1 true)
  %y = xor i128 %x, 77
  %p = call { i64, i64 } @pair(i128 %y, <4 x float> %v)
  %r = extractvalue { i64, i64 } %p, 1
  ret i64 %r
}
";

#[test]
fn external_functions_may_take_more_than_scalars() {
    let desk = Desk::new()
        .with("a.ll", WIDE_SIGNATURES)
        .with("my-llc", "#!/bin/sh\nsed 's/, 77/, 78/' | llc-22 \"$@\"\n");
    for target in ["x86-64", "riscv64", "aarch64", "armv7"] {
        desk.run(&format!("irhound check a.ll --llc llc-22 --target {target}")).exits(0);
        desk.run(&format!("irhound check a.ll --llc 'sh my-llc' --target {target}")).exits(1);
    }
}

#[test]
fn a_command_may_name_its_machine_by_march() {
    let desk = Desk::new().with("a.ll", "define i8 @f(i8 %x) { ret i8 %x }");
    let ran = desk.run("irhound check a.ll --llc 'llc-22 -march=riscv64'").exits(0);
    assert!(ran.stdout.contains("target: riscv64"), "{}", ran.stdout);
}

#[test]
fn a_compiler_is_not_blamed_for_what_the_case_leaves_open_or_does_not_hold() {
    let by_value = "define void @take(ptr byval([8 x i16]) %x) { ret void }\n@g = global [9 x i16] zeroinitializer, align 4\n\
        define void @f() { call void @take(ptr byval([8 x i16]) getelementptr (i8, ptr @g, i32 2))\n ret void }";
    let desk = Desk::new()
        .with("a.ll", by_value)
        .with("b.ll", "define half @f(half %x) { %r = fadd half %x, %x\n ret half %r }");
    desk.run("irhound check a.ll --entry f --llc llc-22 --target thumbv7; test $? != 1").exits(0);
    desk.run(
        "irhound check b.ll --llc 'llc-22 -global-isel -global-isel-abort=0' --target x86-64; test $? != 1",
    )
    .exits(0);
}

#[test]
fn a_convention_that_saves_more_registers_is_held_to_that() {
    let sve = "define <vscale x 4 x i32> @f(<vscale x 4 x i32> %x) \"target-features\"=\"+sve\" {
      call void @outside()
      ret <vscale x 4 x i32> %x
    }";
    let most = "define preserve_mostcc i32 @f(i32 %x) {
      call void @outside()
      ret i32 %x
    }";
    let forgetting = |restore: &str| {
        format!(
            "case \"$*\" in *--version*|*help*) exec llc-22 \"$@\";; esac
             llc-22 -mtriple=aarch64-linux-gnu -O2 | sed -E '/{restore}.*Reload/d' | llvm-mc-22 -triple=aarch64 -mattr=+sve -filetype=obj"
        )
    };
    for (function, restore) in [(sve, "ldr.z20"), (sve, "ldr.p9"), (most, "ldp.x12")] {
        let desk = Desk::new()
            .with("a.ll", &format!("declare void @outside()\n{function}"))
            .with("my-llc", &forgetting(restore));
        desk.run("irhound check a.ll --llc llc-22 --target aarch64").exits(0);
        let ran = desk.run("irhound check a.ll --llc 'sh my-llc' --target aarch64").exits(1);
        assert!(ran.stdout.contains("its own convention saves"), "{restore}: {}", ran.stdout);
    }
}
