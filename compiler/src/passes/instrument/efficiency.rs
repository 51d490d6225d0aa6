//! `esan`: EfficiencySanitizer, for the runtime in `compiler/runtime/esan.c`.
//!
//! `esan<working-set>` counts the cache lines that a program touches. `esan<cache-frag>` counts how often each field
//! of each structure is addressed, which shows the hot fields that lie among cold ones.
//!
//! ```text
//! %x = load i32, ptr %p                        =>    if line(%p) is unmarked: __esan_aligned_load4(%p)
//! %q = getelementptr %pair, ptr %p, i64 0, i32 1     counters(%pair)[1] += 1
//! ```

mod fields;
mod working_set;

use irhound_ir::{Constant, Type};

use super::{add_to_startup, edit, open_functions, withdraw_all_promises};
use crate::analysis::Preserved;
use crate::pipeline::{ModuleContext, Pass};

const CONSTRUCTOR: &str = "esan.module_ctor";

/// By the runtime's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    CacheFragmentation = 1,
    WorkingSet = 2,
}

pub fn pass() -> Pass {
    // These are the `-esan-*` flags of the LLVMs that had the pass, without that prefix.
    let parameters = &[
        "cache-frag|working-set",
        "instrument-loads-and-stores",
        "instrument-memintrinsics",
        "instrument-fastpath",
        "aux-field-info",
    ];
    let rules = ["start_efficiency_runtime", "count_line", "count_field"];
    Pass::module("esan", run).with_parameters(parameters).with_rules(rules)
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let module = &mut *cx.module;
    if module.lookup(CONSTRUCTOR).is_some() || !cx.gate.allows("start_efficiency_runtime") {
        return Preserved::ALL;
    }
    let is_on = |name| cx.parameters.switch(name).unwrap_or(true);
    let tool = if cx.parameters.switch("working-set").is_some() {
        Tool::WorkingSet
    } else {
        Tool::CacheFragmentation
    };
    withdraw_all_promises(module);
    let functions = open_functions(module);
    let unit = match tool {
        Tool::CacheFragmentation => fields::count(module, &functions, is_on("aux-field-info"), cx.gate),
        Tool::WorkingSet => {
            let options = working_set::Options {
                counts_accesses: is_on("instrument-loads-and-stores"),
                counts_copies: is_on("instrument-memintrinsics"),
                has_fast_path: is_on("instrument-fastpath") && module.layout.pointer_bits(0) == 64,
            };
            for id in functions {
                edit(module, id, |editor| working_set::count(editor, options, cx.gate));
            }
            Constant::zero(Type::PTR)
        }
    };
    let start = [("__esan_init", vec![Constant::int(Type::I32, tool as i128), unit.clone()])];
    add_to_startup(module, "llvm.global_ctors", 0, CONSTRUCTOR, &start);
    add_to_startup(module, "llvm.global_dtors", 0, "esan.module_dtor", &[("__esan_exit", vec![unit])]);
    Preserved::NONE
}
