//! Where the shadow is, and writing to it.

use irhound_ir::{Align, BinOp, CastOp, Constant, Inst, Module, Type, Value};

use crate::passes::instrument::{Editor, outside_variable};

/// The bytes that one byte of shadow describes.
pub(super) const GRANULE: u64 = 8;

/// A longer run of equal bytes is left to the runtime.
const LONGEST_INLINE_RUN: usize = 64;

/// What is added to an eighth of an address, to get that of its shadow.
#[derive(Clone, Copy)]
pub(super) enum Mapping {
    Fixed(u64),
    /// The runtime says, in a variable that it has on every system.
    Dynamic,
}

impl Mapping {
    pub fn of(module: &Module, is_kernel: bool) -> Mapping {
        let triple = module.triple.as_str();
        let is_on = |prefixes: &[&str]| prefixes.iter().any(|prefix| triple.starts_with(prefix));
        match module.layout.pointer_bits(0) {
            _ if !triple.contains("linux") || triple.contains("android") => Mapping::Dynamic,
            64 if is_on(&["aarch64", "arm64"]) => Mapping::Fixed(1 << 36),
            64 if is_on(&["x86_64"]) && is_kernel => Mapping::Fixed(0xdfff_fc00_0000_0000),
            64 if is_on(&["x86_64"]) => Mapping::Fixed(0x7fff_8000),
            32 if is_on(&["arm", "thumb", "i386", "i586", "i686"]) => Mapping::Fixed(1 << 29),
            _ => Mapping::Dynamic,
        }
    }

    /// The address of the shadow of `address`. Both are words.
    pub fn shadow_of(self, editor: &mut Editor, before: Inst, address: Value) -> Value {
        let offset = match self {
            Mapping::Fixed(offset) => editor.number(offset),
            Mapping::Dynamic => {
                let word = editor.word();
                let variable = outside_variable(editor.module, "__asan_shadow_memory_dynamic_address", word);
                let variable = editor.body.constant(Constant::global(variable));
                editor.body.before(before).load(word, variable, editor.module.layout.abi_align(word))
            }
        };
        let mut builder = editor.body.before(before);
        let granule = builder.binary_imm(BinOp::LShr, address, GRANULE.ilog2().into());
        builder.binary(BinOp::Add, granule, offset)
    }
}

/// Writes `bytes` to the shadow from `base + start` on. `None` stands for a byte that is zero and stays so.
pub(super) fn write(editor: &mut Editor, before: Inst, base: Value, start: u64, bytes: &[Option<u8>]) {
    let widest = editor.module.layout.store_size(editor.word()).min(8) as usize;
    let mut done = 0;
    while let Some(rest @ [first, ..]) = bytes.get(done..) {
        let Some(value) = *first else {
            done += 1;
            continue;
        };
        let address = match start + done as u64 {
            0 => base,
            offset => editor.body.before(before).binary_imm(BinOp::Add, base, offset.into()),
        };
        let run = rest.iter().take_while(|&byte| byte == first).count();
        if run > LONGEST_INLINE_RUN {
            let length = editor.number(run as u64);
            editor.call(before, &format!("__asan_set_shadow_{value:02x}"), Type::Void, &[address, length]);
            done += run;
            continue;
        }
        let mut chunk = &rest[..1 << rest.len().min(widest).ilog2()];
        while chunk.len() > 1 && chunk[chunk.len() / 2..].iter().all(Option::is_none) {
            chunk = &chunk[..chunk.len() / 2];
        }
        let join = |bits: i128, byte: &Option<u8>| bits << 8 | i128::from(byte.unwrap_or(0));
        let bits = if editor.module.layout.is_big_endian() {
            chunk.iter().fold(0, join)
        } else {
            chunk.iter().rev().fold(0, join)
        };
        let mut builder = editor.body.before(before);
        let bits = builder.int(Type::Int(8 * chunk.len() as u32), bits);
        let pointer = builder.cast(CastOp::IntToPtr, address, Type::PTR);
        let store = builder.store(bits, pointer, Align::of(1));
        editor.exempt(store);
        done += chunk.len();
    }
}
