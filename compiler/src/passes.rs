//! The built-in passes, one to a file, under LLVM's names.

mod dce;
mod loop_unswitch;
mod loop_unroll;
mod loop_deletion;
mod indvars;
mod licm;
mod loop_rotate;
mod adce;
mod memcpyopt;
mod dse;
mod gvn;
mod sroa;
mod early_cse;
mod inline;
mod instcombine;
mod instsimplify;
mod lcssa;
mod loop_simplify;
mod mem2reg;
mod peephole;
mod sccp;
mod simplifycfg;
mod utils;

use crate::pipeline::Pass;

pub(crate) fn builtin() -> Vec<Pass> {
    vec![
        inline::always_pass(),
        inline::pass(),
        dce::pass(),
        early_cse::pass(),
        instcombine::pass(),
        instsimplify::pass(),
        lcssa::pass(),
        loop_simplify::pass(),
        mem2reg::pass(),
        sccp::pass(),
        simplifycfg::pass(),
        instsimplify::loop_pass(),
        loop_unswitch::pass(),
        loop_unroll::pass(),
        loop_unroll::full_pass(),
        loop_deletion::pass(),
        indvars::pass(),
        licm::pass(),
        loop_rotate::pass(),
        adce::pass(),
        memcpyopt::pass(),
        dse::pass(),
        gvn::pass(),
        sroa::pass(),
    ]
}
