//! The checks before accesses.

use irhound_ir::{Align, Attr, BinOp, CastOp, Constant, Inst, IntPredicate, Intrinsic, Op, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Options;
use super::frame::Scopes;
use super::shadow::GRANULE;
use crate::analysis::Code;
use crate::analysis::pointer::{Base, offset_by};
use crate::passes::instrument::touches::{Length, Touch, touches};
use crate::passes::instrument::{Editor, Then};

/// The widest access that is checked without a call.
const WIDEST: u64 = 16;

/// What has to be checked in one function.
pub(super) struct Plan {
    /// By instruction, in order.
    checks: Vec<SmallVec<[Touch; 2]>>,
    /// The instructions that can't leave their objects, which therefore need no redzones for them.
    pub harmless: FxHashSet<Inst>,
}

impl Plan {
    pub fn new(code: Code, scopes: &Scopes) -> Plan {
        let mut plan = Plan { checks: Vec::new(), harmless: FxHashSet::default() };
        let is_harmless = |touch: &Touch| match touch.proven_within(code) {
            Some(Base::Value(object)) => !scopes.has(object),
            object => object.is_some(),
        };
        for block in code.body.blocks() {
            // How many bytes at each address have been checked since the shadow could last change.
            let mut checked = FxHashMap::<Value, u64>::default();
            for inst in code.body.insts(block) {
                let mut found = touches(code, inst);
                if !found.is_empty() && found.iter().all(is_harmless) {
                    plan.harmless.insert(inst);
                    found.clear();
                }
                if code.body[inst].op.is_call_like()
                    || code.body[inst].op.access().is_some_and(|it| !it.is_plain())
                {
                    checked.clear();
                } else if let [Touch { address, length: Length::Fixed(length), .. }] = found[..] {
                    let known = checked.entry(address).or_default();
                    if *known >= length {
                        found.clear();
                    }
                    *known = length.max(*known);
                }
                plan.checks.extend((!found.is_empty()).then_some(found));
            }
        }
        plan
    }

    pub fn retain(&mut self, mut keep: impl FnMut() -> bool) {
        self.checks.retain(|_| keep());
    }

    pub fn emit(self, editor: &mut Editor, options: &Options) {
        let uses_calls = self.checks.len() as u64 > options.call_threshold;
        for found in self.checks.iter().rev() {
            if !delegate(editor, options, &found[0]) {
                for touch in found {
                    Check { editor, options, uses_calls, is_write: touch.is_write }.touch(touch);
                }
            }
        }
    }
}

/// Replaces `llvm.memcpy` and its kin by the runtime's versions, which check both ranges.
fn delegate(editor: &mut Editor, options: &Options, &Touch { inst, is_volatile, .. }: &Touch) -> bool {
    let name = match editor.body[inst].op {
        Op::Intrinsic(Intrinsic::MemCpy) => "memcpy",
        Op::Intrinsic(Intrinsic::MemMove) => "memmove",
        Op::Intrinsic(Intrinsic::MemSet) => "memset",
        _ => return false,
    };
    let [to, mut from, length] = [0, 1, 2].map(|index| editor.body[inst].operands[index]);
    if is_volatile || [to, from].iter().any(|&it| matches!(editor.body.ty(it), Type::Ptr(1..))) {
        return false;
    }
    if name == "memset" {
        let mut builder = editor.body.before(inst);
        // Poison may be stored, but not handed to C.
        from = if builder.body.as_int(from).is_some() { from } else { builder.freeze(from) };
        from = builder.cast(CastOp::ZExt, from, Type::I32);
    }
    let length = editor.as_word(inst, length);
    // The kernel checks in the functions of the usual names.
    let name = if options.is_kernel { name.to_owned() } else { format!("__asan_{name}") };
    let call = editor.call(inst, &name, Type::PTR, &[to, from, length]);
    editor.mark_call(call, Attr::NoBuiltin);
    editor.body.erase(inst);
    true
}

struct Check<'a, 'e> {
    editor: &'a mut Editor<'e>,
    options: &'a Options,
    uses_calls: bool,
    is_write: bool,
}

impl Check<'_, '_> {
    fn touch(&mut self, &Touch { inst, address, length, align, .. }: &Touch) {
        match length {
            Length::Fixed(size) => self.fixed(inst, address, size, align),
            Length::Variable(length) => self.range(inst, address, length),
            Length::Masked { mask, lane } => self.lanes(inst, address, mask, lane),
            Length::Packed { mask, lane } => {
                let (word, lanes) = (self.editor.word(), self.editor.body.ty(mask));
                let mut builder = self.editor.body.before(inst);
                let ones = builder.cast(CastOp::ZExt, mask, lanes.with_scalar(word));
                let count = builder.intrinsic(Intrinsic::ReduceAdd, word, &[ones]);
                let length = builder.binary_imm(BinOp::Mul, count, lane.into());
                self.range(inst, address, length);
            }
        }
    }

    /// Calls `__asan_PREFIXloadSUFFIX` or its sibling.
    fn call(&mut self, before: Inst, prefix: &str, suffix: &str, args: &[Value]) -> Inst {
        let verb = if self.is_write { "store" } else { "load" };
        let ending = if self.options.recovers { "_noabort" } else { "" };
        self.editor.call(before, &format!("__asan_{prefix}{verb}{suffix}{ending}"), Type::Void, args)
    }

    fn range(&mut self, before: Inst, pointer: Value, length: Value) {
        let args = [pointer, length].map(|value| self.editor.as_word(before, value));
        self.call(before, "", "N", &args);
    }

    fn lanes(&mut self, inst: Inst, addresses: Value, mask: Value, size: u64) {
        for lane in 0..u64::from(self.editor.body.ty(mask).lanes()) {
            let index = self.editor.body.int(Type::I32, lane.into());
            let before = match self.editor.body.as_constant(mask).and_then(|mask| mask.member(lane)) {
                Some(known) if known == Constant::bool(true) => inst,
                Some(Constant::Int(_) | Constant::Undef(_) | Constant::Poison(_)) => continue,
                _ => {
                    let is_active = self.editor.body.before(inst).extract_element(mask, index);
                    self.editor.branch_off(inst, is_active, Then::Rejoin)
                }
            };
            let mut builder = self.editor.body.before(before);
            let pointer = match builder.body.ty(addresses).is_vector() {
                true => builder.extract_element(addresses, index),
                false => offset_by(&mut builder, &self.editor.module.layout, addresses, (lane * size) as i64),
            };
            self.fixed(before, pointer, size, Align::of(1));
        }
    }

    fn fixed(&mut self, before: Inst, pointer: Value, size: u64, align: Align) {
        let is_regular = size.is_power_of_two() && size <= WIDEST && align.bytes() >= size.min(GRANULE);
        let length = self.editor.number(size);
        // The ends of a longer access could lie on both sides of a redzone.
        if !is_regular && (self.uses_calls || size > WIDEST) {
            return self.range(before, pointer, length);
        }
        let address = self.editor.as_word(before, pointer);
        if self.uses_calls {
            self.call(before, "", &size.to_string(), &[address]);
        } else if is_regular {
            self.inline(before, address, size, &size.to_string(), &[address]);
        } else {
            let last = self.editor.body.before(before).binary_imm(BinOp::Add, address, (size - 1).into());
            for end in [address, last] {
                self.inline(before, end, 1, "_n", &[address, length]);
            }
        }
    }

    /// Checks bytes that fill whole granules, or lie within one.
    fn inline(&mut self, before: Inst, address: Value, size: u64, suffix: &str, args: &[Value]) {
        let editor = &mut *self.editor;
        let then = if self.options.recovers { Then::Rejoin } else { Then::Stop };
        let shadow = self.options.mapping.shadow_of(editor, before, address);
        let mut builder = editor.body.before(before);
        let shadow = builder.cast(CastOp::IntToPtr, shadow, Type::PTR);
        let state = builder.load(Type::Int(8 * size.div_ceil(GRANULE) as u32), shadow, Align::of(1));
        let is_suspect = builder.icmp_imm(IntPredicate::Ne, state, 0);
        editor.exempt(state.as_inst().expect("the builder folds nothing"));
        let end = if size >= GRANULE {
            editor.branch_off_rarely(before, is_suspect, then)
        } else {
            // The shadow counts the good bytes at the start of the granule. That of a redzone is negative.
            let closer = editor.branch_off_rarely(before, is_suspect, Then::Rejoin);
            let mut builder = editor.body.before(closer);
            let first = builder.binary_imm(BinOp::And, address, (GRANULE - 1).into());
            let first = builder.cast(CastOp::Trunc, first, Type::I8);
            let last =
                if size == 1 { first } else { builder.binary_imm(BinOp::Add, first, (size - 1).into()) };
            let is_bad = builder.icmp(IntPredicate::Sge, last, state);
            editor.branch_off(closer, is_bad, then)
        };
        let report = self.call(end, "report_", suffix, args);
        self.editor.mark_call(report, Attr::NoMerge);
    }
}
