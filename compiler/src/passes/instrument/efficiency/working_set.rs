//! Tells the runtime of the cache lines that accesses touch.

use irhound_ir::{Align, BinOp, CastOp, Inst, IntPredicate, Op, Type};

use crate::passes::instrument::bulk::{Piece, Size, for_each_piece};
use crate::passes::instrument::mirror::is_mirrored;
use crate::passes::instrument::touches::touches;
use crate::passes::instrument::{Editor, Then};
use crate::pipeline::Gate;

const LINE_SIZE: u64 = 64;
/// The widest access that has a function of its own.
const WIDEST: u64 = 16;
/// Each line has a byte of shadow from here on, by the low bits of its address.
const SHADOW_START: i128 = 0x1300_0000_0000;
const ADDRESS_MASK: i128 = (1 << 44) - 1;
/// The shadow of a line that has been counted.
const COUNTED: i128 = 1;

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub counts_accesses: bool,
    pub counts_copies: bool,
    /// Whether the shadow is read in line, to spare most calls.
    pub has_fast_path: bool,
}

pub(super) fn count(editor: &mut Editor, options: Options, gate: &mut Gate) {
    editor.gather_slots();
    let code = editor.code();
    let is_wanted = |&inst: &Inst| match code.body[inst].op {
        Op::Intrinsic(_) => options.counts_copies,
        _ => options.counts_accesses,
    };
    let mut found: Vec<_> =
        code.body.all_insts().filter(is_wanted).flat_map(|inst| touches(code, inst)).collect();
    found.retain(|touch| is_mirrored(editor, touch.address) && gate.allows("count_line"));
    for touch in found.iter().rev() {
        let verb = if touch.is_write { "store" } else { "load" };
        for_each_piece(editor, touch, |editor, piece| tell(editor, options, verb, &piece));
    }
}

fn tell(editor: &mut Editor, options: Options, verb: &str, piece: &Piece) {
    let &Piece { mut before, address, align, .. } = piece;
    match piece.size {
        Size::Fixed(size) if size.is_power_of_two() && size <= WIDEST => {
            // Only an aligned access is sure to stay within one line.
            let is_aligned = align.bytes() >= size;
            if is_aligned && options.has_fast_path {
                let bits = editor.as_word(before, address);
                let mut builder = editor.body.before(before);
                let low = builder.binary_imm(BinOp::And, bits, ADDRESS_MASK);
                let line = builder.binary_imm(BinOp::LShr, low, LINE_SIZE.ilog2().into());
                let shadow = builder.binary_imm(BinOp::Add, line, SHADOW_START);
                let shadow = builder.cast(CastOp::IntToPtr, shadow, Type::PTR);
                let state = editor.load(before, Type::I8, shadow, Align::of(1));
                let is_new = editor.body.before(before).icmp_imm(IntPredicate::Ne, state, COUNTED);
                before = editor.branch_off_rarely(before, is_new, Then::Rejoin);
            }
            let kind = if is_aligned { "aligned" } else { "unaligned" };
            editor.call(before, &format!("__esan_{kind}_{verb}{size}"), Type::Void, &[address]);
        }
        _ => {
            let length = piece.length(editor);
            editor.call(before, &format!("__esan_unaligned_{verb}N"), Type::Void, &[address, length]);
        }
    }
}
