//! `msan`: MemorySanitizer, for LLVM's runtime.
//!
//! Each bit of a value or of memory has a bit of shadow, which is set if it is uninitialized. Shadows are copied and
//! computed beside their values, and checked where a value decides what the program does.
//!
//! ```text
//! %x = load i8, ptr %p       %x = load i8, ptr %p             %x.shadow = load i8, ptr shadow(%p)
//! %y = and i8 %x, 1     =>   %y = and i8 %x, 1                %y.shadow = and i8 %x.shadow, 1
//! switch i8 %y, ...          if %y.shadow != 0: __msan_warning_noreturn()
//!                            switch i8 %y, ...
//! ```
//!
//! A function that is not marked `sanitize_memory` checks nothing, and all that it stores, passes and returns is clean.

mod accesses;
mod arithmetic;
mod calls;
mod intrinsics;
mod variadic;
mod x86;

use irhound_ir::{Attr, Constant, DataLayout, Inst, Op, Type, Value};

use super::flow::{Flow, Mark, Origins, Scheme};
use super::mirror::{Machine, with_leaves};
use super::{Editor, Then, add_to_startup, announce, edit, open_functions, withdraw_promises_everywhere};
use crate::analysis::{Preserved, effects};
use crate::link::{Behaviour, ensure_flag};
use crate::pipeline::{ModuleContext, Pass};

const CONSTRUCTOR: &str = "msan.module_ctor";
const RULE: &str = "track_initialization";

pub fn pass() -> Pass {
    // All but the first three are LLVM's `-msan-*` flags, without that prefix.
    let parameters = &[
        "recover",
        "eager-checks",
        "track-origins=",
        "check-access-address",
        "poison-stack",
        "poison-undef",
    ];
    Pass::module("msan", run).with_parameters(parameters).refusing(Origins::objection).with_rules([RULE])
}

#[derive(Clone, Copy)]
struct Options {
    machine: Machine,
    origins: Origins,
    /// Whether the program goes on after a report.
    recovers: bool,
    /// Whether `noundef` arguments and results are checked, and not passed on.
    checks_eagerly: bool,
    checks_addresses: bool,
    poisons_stack: bool,
    poisons_undef: bool,
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let module = &mut *cx.module;
    let parameters = cx.parameters;
    let Some(machine) = Machine::of(module) else { return Preserved::ALL };
    // Functions pass shadows to each other, so it is all of them or none.
    if module.lookup(CONSTRUCTOR).is_some() || !cx.gate.allows(RULE) {
        return Preserved::ALL;
    }
    let is_on = |name, usually| parameters.switch(name).unwrap_or(usually);
    let options = Options {
        machine,
        origins: Origins::asked_by(parameters),
        recovers: is_on("recover", false),
        checks_eagerly: is_on("eager-checks", false),
        checks_addresses: is_on("check-access-address", true),
        poisons_stack: is_on("poison-stack", true),
        poisons_undef: is_on("poison-undef", true),
    };
    withdraw_promises_everywhere(module, cx.library);
    for id in open_functions(module) {
        edit(module, id, |editor| sanitize(editor, options));
    }
    if options.origins != Origins::None {
        announce(module, "__msan_track_origins", options.origins as u64);
    }
    if options.recovers {
        announce(module, "__msan_keep_going", 1);
    }
    add_to_startup(module, "llvm.global_ctors", 0, CONSTRUCTOR, &[("__msan_init", Vec::new())]);
    // This keeps LLVM's own pass off the result.
    ensure_flag(module, Behaviour::Override, "nosanitize_memory", 1);
    Preserved::NONE
}

/// Integers in the shape of the value. What has no bits, such as a token, gets one.
fn shadow_type(layout: &DataLayout, ty: Type) -> Type {
    with_leaves(ty, &|leaf| match leaf.scalar() {
        Type::Int(_) | Type::Float(_) | Type::Ptr(_) => {
            leaf.with_scalar(Type::Int(layout.size_in_bits(leaf.scalar()) as u32))
        }
        _ => Type::I1,
    })
}

fn clean_shadow(layout: &DataLayout, constant: &Constant) -> Constant {
    Constant::zero(shadow_type(layout, constant.ty()))
}

/// `undef` and `poison` are what an optimizer has left of uninitialized variables.
fn shadow_of_undef(layout: &DataLayout, constant: &Constant) -> Constant {
    let ty = shadow_type(layout, constant.ty());
    match constant {
        Constant::Undef(_) | Constant::Poison(_) => all_ones(ty),
        Constant::Aggregate(_, members) => {
            Constant::aggregate(ty, members.iter().map(|member| shadow_of_undef(layout, member)).collect())
        }
        _ => Constant::zero(ty),
    }
}

fn all_ones(ty: Type) -> Constant {
    if ty.is_aggregate() {
        Constant::aggregate(
            ty,
            (0..ty.member_count()).filter_map(|index| ty.member(index)).map(all_ones).collect(),
        )
    } else {
        Constant::int(ty, -1)
    }
}

/// The state of one function's instrumentation.
struct Sanitizer<'f, 'e> {
    flow: Flow<'f, 'e>,
    options: Options,
    /// Whether the function is marked `sanitize_memory`.
    is_checked: bool,
    /// In a function that has a `va_start`.
    variadic: Option<variadic::Saved>,
}

fn sanitize(editor: &mut Editor, options: Options) {
    let is_checked = editor.module.function(editor.id).attrs.function.has(Attr::SanitizeMemory);
    let scheme = Scheme {
        shadow_type,
        constant_shadow: if is_checked && options.poisons_undef { shadow_of_undef } else { clean_shadow },
        has_origins: is_checked && options.origins != Origins::None,
    };
    x86::respell(editor);
    let (flow, order) = Flow::new(editor, scheme);
    let start = flow.at;
    let mut sanitizer = Sanitizer { flow, options, is_checked, variadic: None };
    sanitizer.receive_arguments();
    sanitizer.save_variadic_arguments();
    // The slots must stay together, ahead of any branch.
    let slots = order.iter().take_while(|&&inst| inst != start).count();
    for &slot in &order[..slots] {
        sanitizer.allocate(slot);
    }
    for &inst in &order[slots..] {
        sanitizer.flow.at = inst;
        sanitizer.visit(inst);
    }
    sanitizer.flow.finish();
}

impl Sanitizer<'_, '_> {
    fn visit(&mut self, inst: Inst) {
        let data = self.flow.editor.body[inst].clone();
        let is_call = data.callee().is_some();
        if self.flow.follows_tail_call(inst) || !is_call && effects::is_exempt(self.flow.editor.body, inst) {
            return;
        }
        if self.is_checked && self.flow.follow_structure(inst) {
            return;
        }
        match data.op {
            Op::Alloca(_) => {
                self.check(data.operands[0]);
                self.flow.move_past(inst);
                self.allocate(inst);
            }
            Op::Load(_) => self.load(inst),
            Op::Store(_) => self.store(inst),
            Op::AtomicRmw(..) | Op::CmpXchg(_) => self.update_atomically(inst),
            Op::Call | Op::Invoke | Op::CallBr => self.call(inst),
            Op::Ret => self.leave(inst),
            Op::Intrinsic(intrinsic) => self.intrinsic(inst, intrinsic),
            Op::CondBr | Op::Switch | Op::IndirectBr => self.check(data.operands[0]),
            _ if self.is_checked => self.compute(inst),
            _ => {}
        }
    }

    /// Reports if any bit of the value is uninitialized.
    fn check(&mut self, value: Value) {
        let mark = self.flow.mark(value);
        self.check_mark(mark);
    }

    fn check_all(&mut self, values: &[Value]) {
        for &value in values {
            self.check(value);
        }
    }

    fn check_mark(&mut self, mark: Mark) {
        let is_dirty = self.flow.is_dirty(mark.shadow);
        let (then, ending) =
            if self.options.recovers { (Then::Rejoin, "") } else { (Then::Stop, "_noreturn") };
        self.flow.only_if(is_dirty, then, |flow| {
            let report = if flow.has_origins() {
                flow.call(&format!("__msan_warning_with_origin{ending}"), Type::Void, &[mark.origin])
            } else {
                flow.call(&format!("__msan_warning{ending}"), Type::Void, &[])
            };
            flow.editor.mark_call(report, Attr::NoMerge);
        });
    }
}
