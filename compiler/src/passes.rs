//! The built-in passes, one to a file, under LLVM's names.

mod dce;

use crate::pipeline::Pass;

pub(crate) fn builtin() -> Vec<Pass> {
    vec![dce::pass()]
}
