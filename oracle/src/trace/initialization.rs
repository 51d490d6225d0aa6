//! Follows a source for as long as MemorySanitizer's shadows must equal the interpreter's own undef bits.
//!
//! That holds while such bits are only moved, masked and compared for equality, or are all the bits of an operand and
//! of a result. For the rest, such as the carries of a sum, its shadows are approximate by design.

use irhound_ir::{Attr, BinOp, CastOp, Constant, Intrinsic, Op, TypeAttr};
use rustc_hash::FxHashSet;

use super::{Called, Moment, Touch, no_claim};
use crate::Site;
use crate::memory::{Access, Kind, Origin};
use crate::stop::Result;
use crate::value::byte::ByteKind;
use crate::value::int::Int;
use crate::value::lane::Cell;
use crate::value::shape::Operand;

/// The bytes of shadow that a call can pass.
const ROOM_FOR_ARGUMENTS: u64 = 800;
const ORIGIN_SIZE: u64 = 4;

/// A use of an uninitialized value that must be reported.
pub(crate) struct Misuse {
    pub site: Site,
    /// The objects that it may have come from, unless origins are approximate by now.
    pub origins: Option<FxHashSet<Origin>>,
}

/// What the result of the last instruction has to be like, for the run to go on.
#[derive(Default)]
enum Expectation {
    #[default]
    Anything,
    Initialized,
    /// Lane by lane, wholly undef or not at all.
    Lanes(irhound_ir::Type, Vec<bool>),
}

#[derive(Default)]
pub(crate) struct Initialization {
    pub misuse: Option<Misuse>,
    /// Whether `noundef` arguments and results are checked.
    checks_eagerly: bool,
    pub(super) keeps_undef: bool,
    expectation: Expectation,
    is_copying: bool,
    is_loading: bool,
    /// The objects whose uninitialized bytes have been read.
    sources: FxHashSet<Origin>,
    has_approximate_origins: bool,
}

fn is_vague(operand: &Operand) -> bool {
    operand.cells.iter().any(|cell| !cell.is_known())
}

fn has_poison(operand: &Operand) -> bool {
    operand.cells.iter().any(|cell| cell.is_poison())
}

fn is_undef(constant: &Constant) -> bool {
    matches!(constant, Constant::Undef(_) | Constant::Poison(_))
}

impl Initialization {
    pub fn new(checks_eagerly: bool) -> Initialization {
        Initialization { checks_eagerly, ..Initialization::default() }
    }

    pub(super) fn step(&mut self, now: &Moment) -> Result<()> {
        if !self.is_as_expected(now) || now.is_exempt() || !has_exact_frame(now) {
            return no_claim();
        }
        self.is_copying = matches!(now.data.op, Op::Intrinsic(Intrinsic::MemCpy | Intrinsic::MemMove));
        self.is_loading = now.data.ty != irhound_ir::Type::Void && now.called.is_none();
        for constant in now.data.operands.iter().filter_map(|&operand| now.body.as_constant(operand)) {
            self.has_approximate_origins |= constant.contains(&is_undef);
            // LLVM takes a constant that is only partly undef for initialized.
            if !is_undef(constant) && constant.contains(&is_undef) {
                return no_claim();
            }
        }
        let is_marked = now.has(Attr::SanitizeMemory);
        let passes_values_on = match &now.data.op {
            Op::Phi | Op::Load(_) | Op::Intrinsic(Intrinsic::MaskedLoad) => is_marked,
            Op::ShuffleVector(_) => is_marked && now.program.options.llvm_version >= 17,
            op => op.is_terminator() || now.called.is_some() || now.data.ty == irhound_ir::Type::Void,
        };
        self.expectation = if passes_values_on || now.data.op == Op::Phi {
            Expectation::Anything
        } else {
            Expectation::Initialized
        };
        let has_vague_operand = now.operands.iter().any(is_vague);
        self.keeps_undef = has_vague_operand && now.data.op != Op::Freeze;
        if !has_vague_operand {
            return Ok(());
        }
        if !is_marked || now.operands.iter().any(has_poison) && !only_moves_lanes(&now.data.op) {
            return no_claim();
        }
        if self.is_checked(now) {
            let origins = (!self.has_approximate_origins).then(|| self.sources.clone());
            self.misuse = Some(Misuse { site: now.site, origins });
            return no_claim();
        }
        if let (Op::Store(_), [value, address]) = (&now.data.op, now.operands) {
            let size = now.program.module.layout.store_size(value.ty);
            self.has_approximate_origins |= size > 1 && !address.cells[0].bits.is_multiple_of(ORIGIN_SIZE);
        }
        self.has_approximate_origins |=
            matches!(now.data.op, Op::Intrinsic(Intrinsic::MaskedLoad | Intrinsic::MaskedStore));
        self.expectation =
            if is_exact(now) { Expectation::Anything } else { whole_lanes(now).map_or_else(no_claim, Ok)? };
        Ok(())
    }

    fn is_as_expected(&self, now: &Moment) -> bool {
        match &self.expectation {
            Expectation::Anything => true,
            // Poison that a flag makes has no shadow, and any use of it ends the trace.
            Expectation::Initialized => {
                now.last_result.iter().all(|cell: &Cell| cell.is_known() || cell.is_poison())
            }
            Expectation::Lanes(ty, wanted) => {
                let result = now.program.shapes.operand(*ty, now.last_result);
                wholly_undef_lanes(result).as_ref() == Some(wanted)
            }
        }
    }

    /// Whether an operand with undef bits is one that is checked.
    fn is_checked(&self, now: &Moment) -> bool {
        let is_vague_at = |index: usize| now.operands.get(index).is_some_and(is_vague);
        match &now.data.op {
            Op::CondBr | Op::Switch | Op::Load(_) => is_vague_at(0),
            Op::Store(_) => is_vague_at(1),
            Op::Binary(op) => op.is_division() && is_vague_at(1),
            Op::Ret => self.checks_eagerly && now.function().attrs.ret.has(Attr::NoUndef),
            Op::Call | Op::Invoke if self.checks_eagerly && matches!(now.called, Some(Called::Code(_))) => {
                let attrs = &now.data.site().attrs;
                let is_promised = |index| {
                    attrs.param(index).has(Attr::NoUndef)
                        && attrs.param(index).typed(TypeAttr::ByVal).is_none()
                };
                (0..now.data.args().len()).any(|index| is_promised(index) && is_vague_at(index + 1))
            }
            _ => false,
        }
    }

    pub(super) fn access(&mut self, touch: &Touch, access: Access) -> Result<()> {
        let vague = || touch.bytes.iter().filter(|byte| byte.unknown != 0);
        if access == Access::WRITE {
            return Ok(());
        }
        if vague().next().is_none() {
            return Ok(());
        }
        // Padding keeps whatever shadow it had, and the caller's objects start out with none.
        let is_padding = vague().any(|byte| byte.kind == ByteKind::Padded);
        if self.is_loading && is_padding && touch.bytes.len() > 1
            || touch.object.kind == Kind::VariadicArguments
        {
            return no_claim();
        }
        if is_padding && self.is_loading {
            self.expectation = Expectation::Initialized;
        }
        if vague().any(|byte| byte.kind == ByteKind::Uninitialized) {
            let origin = if touch.object.kind == Kind::Heap { Origin::heap } else { Origin::stack };
            self.sources.insert(origin(touch.object.size));
        }
        // A load takes the origin of its first four bytes.
        let size = touch.bytes.len() as u64;
        let is_in_one_slot = touch.address % ORIGIN_SIZE + size <= ORIGIN_SIZE;
        self.has_approximate_origins |=
            !(self.is_copying || self.is_loading && (is_in_one_slot || touch.bytes[0].unknown != 0));
        Ok(())
    }
}

/// Whether the shadows of the function's slots, and of the arguments of any call, are as the interpreter has them.
fn has_exact_frame(now: &Moment) -> bool {
    let has_copies =
        |function: &irhound_ir::Function| function.attrs.sets().any(|it| it.typed(TypeAttr::ByVal).is_some());
    let layout = &now.program.module.layout;
    let size = |(index, &argument): (usize, _)| {
        let copied = now.data.site().attrs.param(index).typed(TypeAttr::ByVal);
        let ty = copied.unwrap_or(now.body.ty(argument));
        if ty.is_sized() && !ty.is_scalable() {
            layout.alloc_size(ty).next_multiple_of(8)
        } else {
            ROOM_FOR_ARGUMENTS
        }
    };
    let passes_shadows = now.called.is_some() || now.data.op == Op::Ret;
    if passes_shadows && now.data.args().iter().enumerate().map(size).sum::<u64>() >= ROOM_FOR_ARGUMENTS {
        return false;
    }
    let calls_with_copies = matches!(now.called, Some(Called::Code(callee)) if has_copies(callee));
    now.has(Attr::SanitizeMemory)
        || !(matches!(now.data.op, Op::Alloca(_)) || calls_with_copies || has_copies(now.function()))
}

fn only_moves_lanes(op: &Op) -> bool {
    matches!(
        op,
        Op::InsertElement
            | Op::ExtractElement
            | Op::ShuffleVector(_)
            | Op::InsertValue(_)
            | Op::ExtractValue(_)
            | Op::Freeze
    )
}

/// Whether the shadow of the result is exact, given which operands have undef bits.
fn is_exact(now: &Moment) -> bool {
    use Intrinsic::*;
    // Only the first so many operands may have any.
    let only = |count: usize| !now.operands.iter().skip(count).any(is_vague);
    let is_vague_at = |index: usize| now.operands.get(index).is_some_and(is_vague);
    match &now.data.op {
        Op::Binary(BinOp::And | BinOp::Or | BinOp::Xor) => true,
        // The other run has picked values for undef bits by now, and need not get the same.
        Op::Freeze => now.operands[0].cells.iter().all(|cell| cell.is_known() || cell.is_poison()),
        Op::Binary(op) => op.is_shift() && only(1),
        Op::ICmp(predicate) => predicate.is_equality() && now.operands[0].ty.int_width().is_some(),
        Op::Cast(op) => matches!(op, CastOp::Trunc | CastOp::ZExt | CastOp::SExt | CastOp::Bitcast),
        Op::Select => !is_vague_at(0) && now.data.flags.is_empty(),
        Op::ExtractElement | Op::Intrinsic(BSwap | MaskedStore) => only(1),
        Op::InsertElement | Op::Intrinsic(FShl | FShr) => only(2),
        Op::ShuffleVector(_) | Op::InsertValue(_) | Op::ExtractValue(_) => true,
        Op::Intrinsic(MaskedLoad) => !now.operands[..now.operands.len() - 1].iter().any(is_vague),
        Op::Store(access) => access.atomic.is_none(),
        Op::Ret => now.program.module[now.site.function].name() != "main",
        Op::Call | Op::Invoke => match now.called {
            Some(Called::Code(callee)) => !is_vague_at(0) && only(1 + callee.signature.params.len()),
            _ => false,
        },
        _ => false,
    }
}

/// Which lanes are undef in all their bits, if no other has any.
fn wholly_undef_lanes(operand: Operand) -> Option<Vec<bool>> {
    let is_whole = |lane: crate::value::lane::Lane| {
        (lane.is_known() || lane.is_undef() && lane.unknown == Int::ones(lane.width()))
            .then(|| !lane.is_known())
    };
    operand.lanes().map(is_whole).collect()
}

/// For an operation whose shadow is the union of its operands'.
fn whole_lanes(now: &Moment) -> Option<Expectation> {
    let (Op::Binary(BinOp::Add | BinOp::Sub | BinOp::FAdd | BinOp::FSub | BinOp::FMul), [left, right]) =
        (&now.data.op, now.operands)
    else {
        return None;
    };
    let lanes = wholly_undef_lanes(*left)?.into_iter().zip(wholly_undef_lanes(*right)?);
    Some(Expectation::Lanes(left.ty, lanes.map(|(left, right)| left || right).collect()))
}
