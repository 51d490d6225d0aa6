//! Gives each value of a function a shadow and an origin that are computed beside it, for `msan` and `dfsan`.
//!
//! Instructions are visited after their operands. No block is split until all have been, so that phis stay easy to
//! copy: code that runs only sometimes is written in line, and moved aside at the end.

use irhound_ir::{
    Attr, BinOp, Constant, DataLayout, Inst, IntPredicate, Intrinsic, Op, Position, TailKind, Type, TypeAttr,
    Value,
};
use rustc_hash::FxHashMap;

use super::mirror::leaves;
use super::{Editor, Then};
use crate::analysis::{DomTree, effects};
use crate::passes::utils::cfg::merge_edges;
use crate::pipeline::Parameters;

/// What travels beside a value. A shadow of zero is *clean*, and then the origin means nothing.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub shadow: Value,
    pub origin: Value,
}

/// The levels of `track-origins=`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origins {
    None = 0,
    Basic = 1,
    /// `msan` also records each store, and `dfsan` each load.
    Detailed = 2,
}

impl Origins {
    pub fn asked_by(parameters: &Parameters) -> Origins {
        match parameters.number("track-origins") {
            None | Some(0) => Origins::None,
            Some(1) => Origins::Basic,
            Some(_) => Origins::Detailed,
        }
    }

    pub fn objection(parameters: &Parameters) -> Option<&'static str> {
        let is_too_high = parameters.number("track-origins") > Some(Origins::Detailed as u64);
        is_too_high.then_some("tracks origins at levels 0 to 2")
    }
}

/// What tells the two sanitizers' shadows apart.
#[derive(Clone, Copy)]
pub(super) struct Scheme {
    pub shadow_type: fn(&DataLayout, Type) -> Type,
    /// The shadow of a constant.
    pub constant_shadow: fn(&DataLayout, &Constant) -> Constant,
    pub has_origins: bool,
}

/// Instructions that are to run only if a condition holds.
struct Aside {
    condition: Value,
    insts: Vec<Inst>,
    then: Then,
}

pub(super) struct Flow<'f, 'e> {
    pub editor: &'f mut Editor<'e>,
    /// What new code goes before.
    pub at: Inst,
    scheme: Scheme,
    marks: FxHashMap<Value, Mark>,
    phis: Vec<Inst>,
    asides: Vec<Aside>,
}

impl<'f, 'e> Flow<'f, 'e> {
    /// Starts after the function's slots. Also gives the reachable instructions, in the order in which to visit them.
    pub fn new(editor: &'f mut Editor<'e>, scheme: Scheme) -> (Self, Vec<Inst>) {
        let at = editor.gather_slots();
        let body = &mut *editor.body;
        // The shadow of an `invoke`'s result is fetched on its edge.
        for invoke in body.all_insts().filter(|&inst| body[inst].op == Op::Invoke).collect::<Vec<_>>() {
            merge_edges(body, body[invoke].blocks[0], &[body.block_of(invoke)], "returned");
        }
        let order = DomTree::new(body).reverse_postorder().iter().flat_map(|&it| body.insts(it)).collect();
        (
            Flow { editor, at, scheme, marks: FxHashMap::default(), phis: Vec::new(), asides: Vec::new() },
            order,
        )
    }

    pub fn has_origins(&self) -> bool {
        self.scheme.has_origins
    }

    pub fn ty(&self, value: impl Into<Value>) -> Type {
        self.editor.body.ty(value)
    }

    pub fn layout(&self) -> &DataLayout {
        &self.editor.module.layout
    }

    pub fn build(&mut self) -> irhound_ir::Builder<'_> {
        self.editor.body.before(self.at)
    }

    pub fn call(&mut self, name: &str, ret: Type, args: &[Value]) -> Inst {
        let call = self.editor.call(self.at, name, ret, args);
        self.editor.mark_call(call, Attr::NoUnwind);
        call
    }

    /// Makes new code go where the instruction's result is first available.
    pub fn move_past(&mut self, inst: Inst) {
        let body = &*self.editor.body;
        let position =
            if body[inst].op == Op::Invoke { body.start_of(body[inst].blocks[0]) } else { body.after(inst) };
        if let Position::Before(next) = position {
            self.at = next;
        }
    }

    pub fn shadow_type(&self, ty: Type) -> Type {
        (self.scheme.shadow_type)(self.layout(), ty)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.editor.body.constant(Constant::zero(ty))
    }

    /// The mark of a value of this type that has nothing to report.
    pub fn clean(&mut self, ty: Type) -> Mark {
        Mark { shadow: self.zero(self.shadow_type(ty)), origin: self.zero(Type::I32) }
    }

    /// Whether the shadow is known to be clean without running anything.
    pub fn is_clean(&self, shadow: Value) -> bool {
        self.editor.body.as_constant(shadow).is_some_and(Constant::is_zero)
    }

    /// A value that was given no mark is clean.
    pub fn mark(&mut self, value: Value) -> Mark {
        if let Some(&mark) = self.marks.get(&value) {
            return mark;
        }
        let mut mark = self.clean(self.ty(value));
        if let Some(constant) = self.editor.body.as_constant(value) {
            let shadow = (self.scheme.constant_shadow)(self.layout(), constant);
            mark.shadow = self.editor.body.constant(shadow);
        }
        mark
    }

    pub fn marks_of(&mut self, values: &[Value]) -> Vec<Mark> {
        values.iter().map(|&value| self.mark(value)).collect()
    }

    pub fn set(&mut self, value: impl Into<Value>, mark: Mark) {
        self.marks.insert(value.into(), mark);
    }

    /// The union of two shadows that are no aggregates.
    pub fn or(&mut self, left: Value, right: Value) -> Value {
        if self.is_clean(left) {
            right
        } else if self.is_clean(right) || left == right {
            left
        } else {
            self.build().binary(BinOp::Or, left, right)
        }
    }

    /// Whether any part of a shadow is not clean.
    pub fn is_dirty(&mut self, shadow: Value) -> Value {
        let mut found = self.zero(Type::I1);
        for leaf in leaves(self.layout(), self.ty(shadow)) {
            let mut part = leaf.of(self.editor, self.at, shadow);
            if self.is_clean(part) {
                continue;
            }
            if leaf.ty.is_vector() {
                part = self.build().intrinsic(Intrinsic::ReduceOr, leaf.ty.scalar(), &[part]);
            }
            let is_set = self.dirty_lanes(part);
            found = self.or(found, is_set);
        }
        found
    }

    /// The same for each lane of a shadow that is no aggregate.
    pub fn dirty_lanes(&mut self, shadow: Value) -> Value {
        let flags = self.ty(shadow).with_scalar(Type::I1);
        if self.is_clean(shadow) {
            self.zero(flags)
        } else if self.ty(shadow) == flags {
            shadow
        } else {
            self.build().icmp_imm(IntPredicate::Ne, shadow, 0)
        }
    }

    /// The origin of the last of these marks that is dirty and has one.
    pub fn last_origin(&mut self, marks: &[Mark]) -> Value {
        let mut origin = self.zero(Type::I32);
        for mark in marks {
            if self.is_clean(mark.shadow) || self.is_clean(mark.origin) || mark.origin == origin {
                continue;
            }
            origin = if self.is_clean(origin) {
                mark.origin
            } else {
                let is_dirty = self.is_dirty(mark.shadow);
                self.build().select(is_dirty, mark.origin, origin)
            };
        }
        origin
    }

    /// The value itself, made safe to compute a shadow from. Poison in a shadow would make its check undefined.
    pub fn frozen(&mut self, value: Value) -> Value {
        let is_vague =
            |it: &Constant| matches!(it, Constant::Undef(_) | Constant::Poison(_) | Constant::Expr(_));
        if self.editor.body.as_constant(value).is_some_and(|it| !it.contains(&is_vague)) {
            value
        } else {
            self.build().freeze(value)
        }
    }

    /// The mark of whichever operand a `select` takes. The origin of a vector can't follow each lane.
    pub fn choose(&mut self, condition: Value, [first, second]: [Mark; 2]) -> Mark {
        if self.is_clean(first.shadow) && self.is_clean(second.shadow) {
            return first;
        }
        let condition = self.frozen(condition);
        let shadow = self.build().select(condition, first.shadow, second.shadow);
        let origin = if self.ty(condition).is_vector() || first.origin == second.origin {
            self.last_origin(&[first, second])
        } else {
            self.build().select(condition, first.origin, second.origin)
        };
        Mark { shadow, origin }
    }

    /// Handles `phi`, `extractvalue` and `insertvalue`, under which any shadow moves as its value does. Tells
    /// whether the instruction is one of them.
    pub fn follow_structure(&mut self, inst: Inst) -> bool {
        let data = self.editor.body[inst].clone();
        let ty = self.shadow_type(data.ty);
        let mut mark = self.clean(data.ty);
        match data.op {
            Op::Phi => {
                let block = self.editor.body.block_of(inst);
                mark.shadow = self.editor.body.add_phi(block, ty).into();
                if self.has_origins() {
                    mark.origin = self.editor.body.add_phi(block, Type::I32).into();
                }
                self.phis.push(inst);
            }
            Op::ExtractValue(_) | Op::InsertValue(_) => {
                let marks = self.marks_of(&data.operands);
                let shadows: Vec<_> = marks.iter().map(|mark| mark.shadow).collect();
                if !shadows.iter().all(|&shadow| self.is_clean(shadow)) {
                    mark = Mark {
                        shadow: self.build().op(data.op, ty, &shadows),
                        origin: self.last_origin(&marks),
                    };
                }
            }
            _ => return false,
        }
        self.set(inst, mark);
        true
    }

    /// Makes the code that `write` adds run only if `condition` holds, which is rare.
    pub fn only_if(&mut self, condition: Value, then: Then, write: impl FnOnce(&mut Self)) {
        if self.is_clean(condition) {
            return;
        }
        let last_before = self.editor.body.prev_inst(self.at);
        write(self);
        let body = &*self.editor.body;
        let added = std::iter::successors(body.prev_inst(self.at), |&inst| body.prev_inst(inst));
        let mut insts: Vec<_> = added.take_while(|&inst| Some(inst) != last_before).collect();
        insts.reverse();
        self.asides.push(Aside { condition, insts, then });
    }

    /// The type that an argument of a call is copied as, if it is `byval`.
    pub fn copied_type(&self, call: Inst, index: usize) -> Option<Type> {
        let mut lists = effects::call_attributes(self.editor.module, self.editor.body, call);
        lists.find_map(|attrs| attrs.param(index).typed(TypeAttr::ByVal))
    }

    /// Whether a `ret` only hands on what a `musttail` call gave. No code may come between the two.
    pub fn follows_tail_call(&self, inst: Inst) -> bool {
        let body = &*self.editor.body;
        let earlier = std::iter::successors(body.prev_inst(inst), |&inst| body.prev_inst(inst));
        earlier.take(2).any(|inst| body[inst].site().tail == Some(TailKind::MustTail))
    }

    /// Fills in the phis, and moves the rare code out of line.
    pub fn finish(mut self) {
        for phi in std::mem::take(&mut self.phis) {
            let own = self.mark(phi.into());
            for (from, value) in self.editor.body[phi].incoming().collect::<Vec<_>>() {
                let incoming = self.mark(value);
                for (own, incoming) in [(own.shadow, incoming.shadow), (own.origin, incoming.origin)] {
                    if let Some(own) = own.as_inst() {
                        self.editor.body.add_incoming(own, from, incoming);
                    }
                }
            }
        }
        for Aside { condition, insts, then } in self.asides.into_iter().rev() {
            let end = self.editor.branch_off_rarely(insts[0], condition, then);
            for inst in insts {
                self.editor.body.move_inst(inst, Position::Before(end));
            }
        }
    }
}
