//! `debugify` gives a module made-up debug information, and `check-debugify` tells what is left of it.
//!
//! ```text
//! %y = add i8 %x, 1    =>    %y = add i8 %x, 1, !dbg !line1
//!                            #dbg_value(i8 %y, !variable1, !DIExpression(), !line1)
//! ```

use std::fmt::{self, Write};

use irhound_ir::Module;

use crate::analysis::Preserved;
use crate::debug_info::has_units;
use crate::debug_info::synthetic::{self, Census, Detail};
use crate::pipeline::Pass;

pub(super) fn pass() -> Pass {
    Pass::module("debugify", |cx| {
        if has_units(cx.module) {
            return Preserved::ALL;
        }
        let is_rich = cx.parameters.switch("front-end") == Some(true);
        synthetic::describe_module(cx.module, if is_rich { Detail::FrontEnd } else { Detail::Values });
        Preserved::CFG
    })
    .with_parameters(&["front-end"])
}

pub(super) fn check_pass() -> Pass {
    Pass::module_printer("check-debugify", check)
}

fn check(module: &Module, out: &mut String) -> fmt::Result {
    const TITLE: &str = "CheckModuleDebugify";
    let Some(census) = Census::of(module) else {
        return writeln!(out, "{TITLE}: skipped, because `debugify` has not described this module");
    };
    let functions: Vec<_> = module.bodies().map(|(id, _)| id).collect();
    synthetic::check(module, &functions, census, TITLE, out).map(drop)
}
