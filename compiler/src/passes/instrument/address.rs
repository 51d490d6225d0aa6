//! `asan`: AddressSanitizer, for LLVM's runtime or, as `asan<kernel>`, for Linux's.
//!
//! Each 8 bytes of memory have a byte of shadow, which says how many of them may be accessed. Variables get
//! poisoned redzones around them, the runtime does the same for the heap, and each access first reads the shadow.
//!
//! ```text
//! %x = load i64, ptr %p    =>    if shadow[%p / 8] != 0: __asan_report_load8(%p)
//!                                %x = load i64, ptr %p
//! ```
//!
//! Only functions marked `sanitize_address` are changed.

mod checks;
mod dynamic;
mod frame;
mod globals;
mod layout;
mod shadow;

use irhound_ir::{Attr, Inst, Op, Type};

use self::shadow::Mapping;
use super::{Editor, add_to_startup, edit, exits, takes_instrumentation, withdraw_all_promises};
use crate::analysis::{Code, Preserved, effects};
use crate::link::{Behaviour, ensure_flag};
use crate::pipeline::{Gate, ModuleContext, Parameters, Pass};

const CONSTRUCTOR: &str = "asan.module_ctor";
const STARTUP_PRIORITY: i128 = 1;

/// With more checks than this, a function calls the runtime for each, which keeps it small.
const USUAL_CALL_THRESHOLD: u64 = 7000;

pub fn pass() -> Pass {
    // All but the first two are LLVM's `-asan-*` flags, without that prefix.
    let parameters = &[
        "kernel",
        "use-after-scope",
        "use-after-return",
        "recover",
        "stack",
        "globals",
        "mapping-offset=",
        "instrumentation-with-call-threshold=",
    ];
    let rules = ["start_runtime", "guard_global", "check_access", "guard_frame", "guard_dynamic_allocas"];
    Pass::module("asan", run).with_parameters(parameters).refusing(objection).with_rules(rules)
}

fn objection(parameters: &Parameters) -> Option<&'static str> {
    let lacks_fake_stack =
        parameters.switch("kernel") == Some(true) || parameters.switch("stack") == Some(false);
    (lacks_fake_stack && parameters.switch("use-after-return") == Some(true))
        .then_some("can't find a use after return under `kernel` or `no-stack`")
}

struct Options {
    is_kernel: bool,
    /// Whether the program goes on after a report.
    recovers: bool,
    guards_stack: bool,
    /// Whether a variable is poisoned outside its lifetime markers.
    has_scopes: bool,
    /// Whether frames come from the runtime, so that they can stay poisoned after their function returns.
    has_fake_stack: bool,
    call_threshold: u64,
    mapping: Mapping,
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let module = &mut *cx.module;
    let parameters = cx.parameters;
    // A second run would check the accesses to the shadow.
    if module.lookup(CONSTRUCTOR).is_some() || !cx.gate.allows("start_runtime") {
        return Preserved::ALL;
    }
    let is_on = |name, usually| parameters.switch(name).unwrap_or(usually);
    let is_kernel = is_on("kernel", false);
    let options = Options {
        is_kernel,
        recovers: is_on("recover", false),
        guards_stack: is_on("stack", true),
        has_scopes: is_on("use-after-scope", false),
        has_fake_stack: is_on("use-after-return", true) && !is_kernel,
        call_threshold: parameters
            .number("instrumentation-with-call-threshold")
            .unwrap_or(USUAL_CALL_THRESHOLD),
        mapping: parameters.number("mapping-offset").map_or(Mapping::of(module, is_kernel), Mapping::Fixed),
    };
    let variables = if is_on("globals", true) { globals::choose(module, is_kernel) } else { Vec::new() };
    let wanted = module.bodies().filter(|&(id, body)| {
        module.function(id).attrs.function.has(Attr::SanitizeAddress)
            && !module[id].name().starts_with("__asan_")
            && takes_instrumentation(Code::new(module, body, id))
    });
    let functions: Vec<_> = wanted.map(|(id, _)| id).collect();
    if !functions.is_empty() {
        withdraw_all_promises(module);
    }
    // Functions come first, while variables still have their own sizes.
    for id in functions {
        edit(module, id, |editor| sanitize(editor, &options, cx.gate));
    }
    let variables: Vec<_> = variables.into_iter().filter(|_| cx.gate.allows("guard_global")).collect();

    let mut calls = Vec::new();
    if !is_kernel {
        calls.extend([("__asan_init", Vec::new()), ("__asan_version_mismatch_check_v8", Vec::new())]);
    }
    if let Some(descriptions) = globals::guard(module, &variables) {
        calls.push(("__asan_register_globals", descriptions.clone()));
        let undo = [("__asan_unregister_globals", descriptions)];
        add_to_startup(module, "llvm.global_dtors", STARTUP_PRIORITY, "asan.module_dtor", &undo);
    }
    add_to_startup(module, "llvm.global_ctors", STARTUP_PRIORITY, CONSTRUCTOR, &calls);
    // This keeps LLVM's own pass off the result, as when clang is given it to link.
    ensure_flag(module, Behaviour::Override, "nosanitize_address", 1);
    Preserved::NONE
}

fn sanitize(editor: &mut Editor, options: &Options, gate: &mut Gate) {
    editor.gather_slots();
    let code = editor.code();
    let scopes = frame::Scopes::find(code, options);
    let mut plan = checks::Plan::new(code, &scopes);
    let variables = if options.guards_stack { frame::variables(code, &scopes, &plan) } else { Vec::new() };
    let allocas = if options.guards_stack { dynamic::allocas(code) } else { Vec::new() };
    let has = |inst: Inst, attr| {
        code.body[inst].callee().is_some() && effects::call_has(code.module, code.body, inst, attr)
    };
    let is_departure = |&inst: &Inst| has(inst, Attr::NoReturn) && !effects::is_exempt(code.body, inst);
    let departures: Vec<_> = code.body.all_insts().filter(is_departure).collect();
    // After `longjmp`, the runtime may have taken back a frame that it gave out.
    let may_fake = options.has_fake_stack && !code.body.all_insts().any(|inst| has(inst, Attr::ReturnsTwice));

    plan.retain(|| gate.allows("check_access"));
    plan.emit(editor, options);
    // `longjmp` and `throw` skip the code that unpoisons frames.
    for call in departures {
        editor.call(call, "__asan_handle_no_return", Type::Void, &[]);
    }
    if !variables.is_empty() && gate.allows("guard_frame") {
        frame::guard(editor, options.mapping, variables, &scopes, may_fake);
    }
    if !allocas.is_empty() && gate.allows("guard_dynamic_allocas") {
        dynamic::guard(editor, &allocas);
    }
}

/// Whether an `alloca` may be replaced by a pointer into a larger one.
fn is_movable(code: Code, slot: Inst) -> bool {
    let is_plain = matches!(code.body[slot].op, Op::Alloca(it) if !it.inalloca && !it.swifterror && !it.ty.is_scalable());
    // Such as `llvm.localescape` and `llvm.gcroot`.
    let wants_a_slot = |&user: &Inst| {
        code.body.direct_callee(user).is_some_and(|callee| code.module[callee].name().starts_with("llvm."))
    };
    is_plain && code.body[slot].ty == Type::PTR && !code.body.users(slot).iter().any(wants_a_slot)
}
