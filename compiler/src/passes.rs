//! The built-in passes, one to a file, under LLVM's names.

mod adce;
mod constmerge;
mod correlated_propagation;
mod dce;
mod deadargelim;
mod dse;
mod early_cse;
mod function_attrs;
mod globaldce;
mod globalopt;
mod gvn;
mod indvars;
mod inline;
mod instcombine;
mod instsimplify;
mod ipsccp;
mod jump_threading;
mod lcssa;
mod licm;
mod loop_deletion;
mod loop_idiom;
mod loop_rotate;
mod loop_simplify;
mod loop_unroll;
mod loop_unswitch;
mod mem2reg;
mod memcpyopt;
mod peephole;
mod reassociate;
mod sccp;
mod simplifycfg;
mod sroa;
mod tailcallelim;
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
        loop_idiom::pass(),
        reassociate::pass(),
        tailcallelim::pass(),
        jump_threading::pass(),
        correlated_propagation::pass(),
        ipsccp::pass(),
        deadargelim::pass(),
        globalopt::pass(),
        constmerge::pass(),
        globaldce::pass(),
        function_attrs::pass(),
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
