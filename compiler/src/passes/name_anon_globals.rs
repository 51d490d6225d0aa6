//! `name-anon-globals`: names the globals that have only a number, because a summary knows symbols by name.
//!
//! ```text
//! @0 = private constant i8 1    =>    @anon.5c1d9a3be07f2246.0 = private constant i8 1
//! ```

use crate::analysis::Preserved;
use crate::link::thin::name_anonymous_globals;
use crate::pipeline::Pass;

pub(super) fn pass() -> Pass {
    Pass::module("name-anon-globals", |cx| Preserved::CFG.if_changed(name_anonymous_globals(cx.module)))
}
