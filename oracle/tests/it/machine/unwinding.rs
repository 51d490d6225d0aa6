//! Exceptions go up the stack by the object's own tables.

use irhound_oracle::Emulator;

use super::source::{ACROSS_A_CALL, Source};
use crate::pipe;

const MACHINES: [&str; 7] = [
    "x86_64-linux-gnu",
    "x86_64-linux-gnu -relocation-model=pic -O0",
    "aarch64-linux-gnu",
    "riscv64-linux-gnu -mattr=+d,+c,+relax",
    "riscv64-linux-gnu -relocation-model=pic -O0",
    "armv7a-unknown-linux-gnueabihf",
    "thumbv7a-unknown-linux-gnueabihf -relocation-model=pic",
];

/// `@f` keeps values in registers that `@middle` saves, and tells an `int` from a `long` and from the rest.
const THROWING: &str = "@_ZTIi = external constant ptr
    @_ZTIl = external constant ptr
    @cleaned = global i32 0
    declare ptr @__cxa_allocate_exception(SIZE)
    declare void @__cxa_throw(ptr, ptr, ptr)
    declare ptr @__cxa_begin_catch(ptr)
    declare void @__cxa_end_catch()
    declare i32 @__gxx_personality_v0(...)
    declare i32 @llvm.eh.typeid.for.p0(ptr)
    declare void @ext()
    define internal void @throw(i32 %x) noinline {
      call void @ext()
      %object = call ptr @__cxa_allocate_exception(SIZE 8)
      store i32 %x, ptr %object
      %is_odd = trunc i32 %x to i1
      %type = select i1 %is_odd, ptr @_ZTIi, ptr @_ZTIl
      call void @__cxa_throw(ptr %object, ptr %type, ptr null)
      unreachable
    }
    define internal void @middle(i32 %x) noinline personality ptr @__gxx_personality_v0 {
      %y = add i32 %x, 2
      invoke void @throw(i32 %y) to label %done unwind label %cleanup
    done:
      ret void
    cleanup:
      %exception = landingpad { ptr, i32 } cleanup
      store i32 %y, ptr @cleaned
      resume { ptr, i32 } %exception
    }
    define i32 @f(i32 %x) personality ptr @__gxx_personality_v0 {
      %kept = mul i32 %x, 1000
      invoke void @middle(i32 %x) to label %other unwind label %pad
    pad:
      %exception = landingpad { ptr, i32 } catch ptr @_ZTIl catch ptr @_ZTIi
      %selector = extractvalue { ptr, i32 } %exception, 1
      %pointer = extractvalue { ptr, i32 } %exception, 0
      %object = call ptr @__cxa_begin_catch(ptr %pointer)
      %thrown = load i32, ptr %object
      call void @__cxa_end_catch()
      %for_int = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi)
      %is_int = icmp eq i32 %selector, %for_int
      br i1 %is_int, label %int, label %other
    int:
      %r = add i32 %kept, %thrown
      ret i32 %r
    other:
      ret i32 %kept
    }";

fn throwing(flags: &str) -> String {
    let size = if flags.contains("64") { "i64" } else { "i32" };
    THROWING.replace("SIZE", size)
}

#[test]
fn exceptions_find_their_cleanups_and_handlers() {
    let mut emulator = Emulator::new();
    for flags in MACHINES {
        for input in ["i32 5", "i32 6", "i32 7 where @ext unwinds"] {
            Source { text: &throwing(flags), input }.expect_llc_to_be_right(&mut emulator, flags);
        }
    }
}

#[test]
fn a_register_that_the_tables_forget_is_found() {
    let triple = "x86_64-linux-gnu";
    let caught = Source { text: &throwing(triple), input: "i32 5" };
    let passing = Source { input: "i32 1 where @ext unwinds", ..ACROSS_A_CALL };
    for (source, expected) in [(caught, "value"), (passing, "abi")] {
        let assembly = String::from_utf8(source.compiled(triple, "asm")).unwrap();
        let forgetful: String =
            assembly.split_inclusive('\n').filter(|line| !line.contains(".cfi_offset")).collect();
        let object = pipe(&format!("llvm-mc-22 -triple={triple} -filetype=obj"), &forgetful);
        assert_eq!(source.verdict(&mut Emulator::new(), triple, &object), expected);
    }
}

#[test]
fn a_selector_that_shows_is_undecided() {
    let triple = "aarch64-linux-gnu";
    let text = throwing(triple).replace("add i32 %kept, %thrown", "add i32 %kept, %selector");
    assert_eq!(Source { text: &text, input: "i32 5" }.verdict_of_llc(triple), "undecided");
}
