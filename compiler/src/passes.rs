//! The built-in passes, one to a file, under LLVM's names.

/// Lists rules with the names under which they ask the gate.
macro_rules! named_rules {
    ($($module:ident::$rule:ident),* $(,)?) => { &[$((stringify!($rule), $module::$rule)),*] };
}

mod adce;
mod add_discriminators;
mod constmerge;
mod correlated_propagation;
mod dce;
mod deadargelim;
mod debugify;
mod dse;
mod early_cse;
mod elim_avail_extern;
mod function_attrs;
mod globaldce;
mod globalopt;
mod gvn;
mod indvars;
mod inferattrs;
mod inline;
mod instcombine;
mod instrument;
mod instsimplify;
mod internalize;
mod ipsccp;
mod jump_threading;
mod lcssa;
mod licm;
mod loop_deletion;
mod loop_idiom;
mod loop_reroll;
mod loop_rotate;
mod loop_simplify;
mod loop_unroll;
mod loop_unswitch;
mod loop_vectorize;
mod mem2reg;
mod memcpyopt;
mod mergefunc;
mod name_anon_globals;
mod peephole;
mod print;
mod reassociate;
mod rewrite_symbols;
mod sample_profile;
mod sccp;
mod simplify_libcalls;
mod simplifycfg;
mod slp_vectorizer;
mod sroa;
mod strip;
mod strip_dead_prototypes;
mod tailcallelim;
pub(crate) mod utils;

pub use self::instrument::has_mirrored_shadow;
use crate::analysis::Preserved;
use crate::pipeline::Pass;

/// The manager does its work, because only the manager can stop a pipeline.
pub(crate) const VERIFY: &str = "verify";

pub(crate) fn builtin() -> Vec<Pass> {
    optimizations().chain(tools()).collect()
}

/// The passes that change code and keep its meaning.
fn optimizations() -> impl Iterator<Item = Pass> {
    let between_functions = [
        inline::always_pass(),
        inline::pass(),
        inferattrs::pass(),
        function_attrs::pass(),
        ipsccp::pass(),
        deadargelim::pass(),
        globalopt::pass(),
        globaldce::pass(),
        constmerge::pass(),
        mergefunc::pass(),
        strip_dead_prototypes::pass(),
    ];
    let scalar = [
        mem2reg::pass(),
        sroa::pass(),
        instsimplify::pass(),
        instcombine::pass(),
        simplify_libcalls::pass(),
        simplifycfg::pass(),
        sccp::pass(),
        early_cse::pass(),
        gvn::pass(),
        correlated_propagation::pass(),
        jump_threading::pass(),
        reassociate::pass(),
        tailcallelim::pass(),
        dse::pass(),
        memcpyopt::pass(),
        dce::pass(),
        adce::pass(),
        slp_vectorizer::pass(),
    ];
    let loops = [
        loop_simplify::pass(),
        lcssa::pass(),
        instsimplify::loop_pass(),
        loop_rotate::pass(),
        licm::pass(),
        loop_unswitch::pass(),
        indvars::pass(),
        loop_idiom::pass(),
        loop_deletion::pass(),
        loop_unroll::pass(),
        loop_unroll::full_pass(),
        loop_reroll::pass(),
        loop_vectorize::pass(),
    ];
    between_functions.into_iter().chain(scalar).chain(loops)
}

/// The passes that hide, describe, instrument, print or check code.
pub(crate) fn tools() -> impl Iterator<Item = Pass> {
    let instrumentation = [instrument::bounds::pass(), instrument::address::pass(), rewrite_symbols::pass()];
    let sanitizers = [
        instrument::memory::pass(),
        instrument::thread::pass(),
        instrument::dataflow::pass(),
        instrument::efficiency::pass(),
    ];
    let instrumentation = instrumentation.into_iter().chain(sanitizers).chain(instrument::coverage::passes());
    let debugging = [debugify::pass(), debugify::check_pass(), add_discriminators::pass()]
        .into_iter()
        .chain(strip::passes());
    let verify = Pass::module(VERIFY, |_| Preserved::ALL);
    [internalize::pass(), name_anon_globals::pass(), elim_avail_extern::pass(), sample_profile::pass()]
        .into_iter()
        .chain(debugging)
        .chain(instrumentation)
        .chain(print::passes())
        .chain([verify])
}
