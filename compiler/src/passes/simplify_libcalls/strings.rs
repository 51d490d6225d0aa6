//! `<string.h>`.

use irhound_ir::{Align, BinOp, CastOp, Constant, Intrinsic, Type, Value};

use super::{Call, MAX_STRING};
use crate::analysis::alias::{Source, Transfer};
use crate::analysis::library::Routine::{
    self, BoundedStringCompare, FindCharacter, MemoryCompare, StringCompare, StringCopy, StringLength,
};
use crate::passes::peephole::when;
use crate::passes::utils::memory;

/// `strlen("abc")` is 3, also for a choice between two strings.
pub(super) fn length_of_constant(call: &mut Call) -> Option<()> {
    when(call.routine == StringLength)?;
    let ty = call.ty;
    let length = |string| Some(call.string(string)?.len() as i128);
    if let Some([condition, a, b]) = call.code().select(call.args[0]) {
        let lengths = [length(a)?, length(b)?];
        return call.replace(|builder, _| {
            let [a, b] = lengths.map(|it| builder.int(ty, it));
            builder.select(condition, a, b)
        });
    }
    let length = length(call.args[0])?;
    call.replace(|builder, _| builder.int(ty, length))
}

/// How many bytes a comparison may look at.
fn limit(call: &Call) -> Option<u64> {
    match call.routine {
        StringCompare => Some(u64::MAX),
        BoundedStringCompare | MemoryCompare => call.number(2),
        _ => None,
    }
}

/// Constants compare now, and anything equals itself.
pub(super) fn compare_constants(call: &mut Call) -> Option<()> {
    let limit = limit(call)?;
    let left = call.args[0];
    let right = call.args[1];
    let mut difference = 0;
    for offset in 0..if left == right { 0 } else { limit } {
        when(offset < MAX_STRING)?;
        let (a, b) = (call.byte(left, offset)?, call.byte(right, offset)?);
        difference = i128::from(a) - i128::from(b);
        if a != b || a == 0 && call.routine != MemoryCompare {
            break;
        }
    }
    call.replace(|builder, _| builder.int(Type::I32, difference))
}

/// With a length of one, or against an empty string, the first bytes decide.
pub(super) fn compare_one_byte(call: &mut Call) -> Option<()> {
    let limit = limit(call).filter(|&limit| limit > 0)?;
    when(
        limit == 1
            || call.routine != MemoryCompare && call.args[..2].iter().any(|&it| call.byte(it, 0) == Some(0)),
    )?;
    call.replace(|builder, args| {
        let [a, b] = [args[0], args[1]].map(|pointer| {
            let byte = builder.load(Type::I8, pointer, Align::ONE);
            builder.cast(CastOp::ZExt, byte, Type::I32)
        });
        builder.binary(BinOp::Sub, a, b)
    })
}

fn unaligned(target: Value, source: Source, length: Value) -> Transfer {
    Transfer { target, source, length, size: None, target_align: Align::ONE, source_align: Align::ONE }
}

/// `strcpy(p, "abc")` is a copy of four bytes.
pub(super) fn copy_constant_string(call: &mut Call) -> Option<()> {
    when(call.routine == StringCopy)?;
    let size = call.string(call.args[1])?.len() + 1;
    let word = Type::Int(call.cx.module.layout.index_bits(0));
    call.replace(|builder, args| {
        let length = builder.int(word, size as i128);
        memory::transfer_call(builder, unaligned(args[0], Source::Memory(args[1]), length), false);
        args[0]
    })
}

/// `strchr("abc", 'b')` is the string plus 1. The terminator can be found too.
pub(super) fn find_in_constant(call: &mut Call) -> Option<()> {
    when(call.routine == FindCharacter)?;
    let wanted = call.number(1)? as u8;
    let found = call.string(call.args[0])?.into_iter().chain([0]).position(|byte| byte == wanted);
    call.replace(|builder, args| match found {
        Some(offset) => {
            let offset = builder.int(Type::I32, offset as i128);
            builder.gep(Type::I8, args[0], &[offset])
        }
        None => builder.constant(Constant::zero(Type::PTR)),
    })
}

/// `memcpy`, `memmove` and `memset` are the intrinsics that other passes know, and return their target.
pub(super) fn transfer_to_intrinsic(call: &mut Call) -> Option<()> {
    let Routine::Transfer(intrinsic) = call.routine else { return None };
    call.replace(|builder, args| {
        let source = match intrinsic {
            Intrinsic::MemSet => Source::Byte(builder.cast(CastOp::Trunc, args[1], Type::I8)),
            _ => Source::Memory(args[1]),
        };
        memory::transfer_call(builder, unaligned(args[0], source, args[2]), intrinsic == Intrinsic::MemMove);
        args[0]
    })
}
