//! The checks before accesses.

use irhound_ir::{Align, Attr, BinOp, CastOp, Inst, IntPredicate, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Options;
use super::frame::Scopes;
use super::shadow::GRANULE;
use crate::analysis::Code;
use crate::analysis::pointer::Base;
use crate::passes::instrument::bulk::{Piece, Size, delegate, for_each_piece};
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
        // The kernel checks in the functions of the usual names.
        let prefix = if options.is_kernel { "" } else { "__asan_" };
        for found in self.checks.iter().rev() {
            if !delegate(editor, prefix, &found[0]) {
                for touch in found {
                    Check { editor, options, uses_calls, is_write: touch.is_write }.touch(touch);
                }
            }
        }
    }
}

struct Check<'a, 'e> {
    editor: &'a mut Editor<'e>,
    options: &'a Options,
    uses_calls: bool,
    is_write: bool,
}

impl Check<'_, '_> {
    fn touch(&mut self, touch: &Touch) {
        let Check { options, uses_calls, is_write, .. } = *self;
        for_each_piece(self.editor, touch, |editor, Piece { before, address, size, align }| {
            let mut check = Check { editor, options, uses_calls, is_write };
            match size {
                Size::Fixed(size) => check.fixed(before, address, size, align),
                Size::Variable(length) => check.range(before, address, length),
            }
        });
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
