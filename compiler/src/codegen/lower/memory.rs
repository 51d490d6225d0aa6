//! Loads, stores and block transfers of any size.

use irhound_ir::{Align, CastOp, Constant, Inst, InstData, IntPredicate, Intrinsic, Type};

use super::instruction::Typed;
use super::value::{Int, Packed, Val, member_types};
use super::{Lowered, Lowerer};
use crate::apint::Signedness::{Signed, Unsigned};
use crate::codegen::instruction::{Access, Element, Lane, Volatility};
use crate::codegen::lir::{IntOp, Op, Ty, V, Values};

/// Transfers of up to this many registers' worth are done without a call.
const MAX_INLINE_PIECES: u64 = 8;

/// A place in memory, and how it may be accessed.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub address: V,
    pub align: Align,
    pub volatility: Volatility,
}

impl Pointer {
    pub fn plain(address: V) -> Self {
        Self { address, align: Align::default(), volatility: Volatility::Plain }
    }
}

/// A piece of a vector register: its place there, and how it moves to and from memory.
type Part = (Element, Ty, Access);

fn volatility(is_volatile: bool) -> Volatility {
    if is_volatile { Volatility::Volatile } else { Volatility::Plain }
}

/// Offsets and sizes that cover `bytes` with ever smaller powers of two.
fn pieces(bytes: u32, largest: u32) -> impl Iterator<Item = (u32, u32)> {
    let piece =
        move |offset: u32| Some((offset, largest.min(1 << bytes.checked_sub(offset)?.checked_ilog2()?)));
    std::iter::successors(piece(0), move |(offset, size)| piece(offset + size))
}

fn unsigned(bytes: u32) -> Access {
    [Access::U8, Access::U16, Access::U32, Access::U64, Access::V128][bytes.ilog2() as usize]
}

impl Lowerer<'_> {
    pub fn address(&mut self, pointer: &Val) -> V {
        self.word_of(pointer.int(), self.target.word, Unsigned)
    }

    pub fn advanced(&mut self, pointer: Pointer, bytes: u64) -> Pointer {
        let align = if bytes == 0 { pointer.align } else { pointer.align.at_offset(bytes) };
        Pointer { address: self.int_imm(IntOp::Add, pointer.address, bytes), align, ..pointer }
    }

    pub fn pointer(&mut self, inst: Inst, access: &irhound_ir::Access) -> Lowered<Pointer> {
        let address = self.value(self.body[inst].address().expect("a load or store has an address"))?;
        Ok(Pointer {
            address: self.address(&address),
            align: access.align,
            volatility: volatility(access.volatile),
        })
    }

    pub fn lower_load(&mut self, inst: Inst, access: &irhound_ir::Access) -> Lowered<Val> {
        let ty = self.body[inst].ty;
        let from = self.pointer(inst, access)?;
        // If a user will extend the sign, the load can do it.
        let extended =
            self.body.users(inst).iter().map(|&user| &self.body[user]).find_map(|user| match user.op {
                irhound_ir::Op::Cast(CastOp::SExt) => Some(self.words_for(self.bits_of(user.ty)).0),
                irhound_ir::Op::ICmp(predicate) if predicate.is_signed() => Some(Ty::I32),
                _ => None,
            });
        let signed = [(Type::I8, Access::S8), (Type::I16, Access::S16), (Type::I32, Access::S32)]
            .into_iter()
            .find(|it| it.0 == ty);
        if let Some((word, (_, access))) =
            extended.zip(signed).filter(|(word, (_, access))| access.bytes() < word.bytes())
        {
            let loaded = Int::single(word.bits(), self.read(access, word, from, 0));
            return Ok(self.resize(&loaded, self.bits_of(ty), Signed).into());
        }
        Ok(self.load(ty, from))
    }

    pub fn lower_store(&mut self, inst: Inst, access: &irhound_ir::Access) -> Lowered<Val> {
        let stored = self.body[inst].operands[0];
        if access.volatile
            || !matches!(self.body.as_constant(stored), Some(Constant::Undef(_) | Constant::Poison(_)))
        {
            let val = self.value(stored)?;
            let to = self.pointer(inst, access)?;
            self.store(&val, self.body.ty(stored), to);
        }
        Ok(Val::void())
    }

    pub fn read(&mut self, access: Access, ty: Ty, from: Pointer, offset: u32) -> V {
        let address = self.int_imm(IntOp::Add, from.address, offset);
        self.builder.effect(Op::Load(self.refined(access, from, offset), from.volatility), ty, &[address])
    }

    pub fn write(&mut self, access: Access, value: V, to: Pointer, offset: u32) {
        let address = self.int_imm(IntOp::Add, to.address, offset);
        self.builder.effect(
            Op::Store(self.refined(access, to, offset), to.volatility),
            Ty::I32,
            &[address, value],
        );
    }

    fn refined(&self, access: Access, pointer: Pointer, offset: u32) -> Access {
        let is_aligned = pointer.align.bytes() >= 4 && offset.is_multiple_of(4);
        if access == Access::U32 && is_aligned && !self.target.ignores_alignment {
            Access::Aligned32
        } else {
            access
        }
    }

    fn can_access_float(&self, pointer: Pointer) -> bool {
        self.target.ignores_alignment || pointer.align.bytes() >= 4
    }

    /// The offset of each member, unless they don't start on whole bytes.
    fn member_offsets(&self, ty: Type) -> Option<Vec<u64>> {
        let lane_bits = u64::from(self.bits_of(ty.scalar()));
        let offset =
            |index| if ty.is_vector() { index * lane_bits / 8 } else { self.layout.member_offset(ty, index) };
        (ty.is_aggregate() || ty.is_vector() && lane_bits % 8 == 0)
            .then(|| (0..ty.member_count()).map(offset).collect())
    }

    pub fn load(&mut self, ty: Type, from: Pointer) -> Val {
        if let Some(lane) = self.packed_lane(ty) {
            return Val::Packed(Packed { lane, regs: self.load_packed(self.bits_of(ty) / 8, from) });
        }
        if let Some(float) = Self::float_ty(ty).filter(|_| self.can_access_float(from)) {
            return Val::Float(self.read(float.access(), float, from, 0));
        }
        if let Some(offsets) = self.member_offsets(ty) {
            let member = |(ty, offset)| {
                let from = self.advanced(from, offset);
                self.load(ty, from)
            };
            return member_types(ty).zip(offsets).map(member).collect();
        }
        let width = self.bits_of(ty);
        let (word, count) = self.words_for(width);
        let mut words: Values = smallvec::smallvec![self.imm(word, 0); count];
        for (offset, size) in pieces(width.div_ceil(8), word.bytes()) {
            let piece = self.read(unsigned(size), word, from, offset);
            let placed = self.int_imm(IntOp::Shl, piece, offset % word.bytes() * 8);
            let index = (offset / word.bytes()) as usize;
            words[index] = self.int(IntOp::Or, words[index], placed);
        }
        self.with_bits(&Int { width, words }, ty)
    }

    pub fn store(&mut self, val: &Val, ty: Type, to: Pointer) {
        let is_constant = |lane: &Val| matches!(lane, Val::Int(int) if self.constant(int.low()).is_some());
        let are_scalars = matches!(val, Val::Members(lanes) if !lanes.iter().all(is_constant));
        if let Some(lane) = self.packed_lane(ty).filter(|_| !are_scalars) {
            let regs = self.pack(val, ty, lane);
            return self.store_packed(&regs, self.bits_of(ty) / 8, to);
        }
        if let Val::Float(float) = *val
            && self.can_access_float(to)
            && self
                .constant(float)
                .is_none_or(|bits| bits != 0 && self.ty(float).bits() > self.target.word.bits())
        {
            return self.write(self.ty(float).access(), float, to, 0);
        }
        if let Some(offsets) = self.member_offsets(ty) {
            for ((member, ty), offset) in self.members(val, ty).iter().zip(member_types(ty)).zip(offsets) {
                let to = self.advanced(to, offset);
                self.store(member, ty, to);
            }
            return;
        }
        let bits = self.bits(val, ty);
        // As in LLVM, the spare bits of the last byte are zero.
        let bits = self.resize(&bits, bits.width.next_multiple_of(8), Unsigned);
        let word = self.ty(bits.low()).bytes();
        for (offset, size) in pieces(bits.width / 8, word) {
            let piece = self.int_imm(IntOp::LShr, bits.words[(offset / word) as usize], offset % word * 8);
            self.write(unsigned(size), piece, to, offset);
        }
    }

    /// The pieces of a packed vector in memory: each offset, and unless it is a whole register, its lane and type.
    fn packed_pieces(&self, bytes: u32, pointer: Pointer) -> Vec<(u32, Option<Part>)> {
        let whole = bytes / 16 * 16;
        let tail = pieces(bytes - whole, if self.can_access_float(pointer) { 8 } else { 4 }).filter_map(
            |(offset, size)| {
                let element = Element::wrapping(Lane::of_bits(size * 8)?, offset / size);
                Some((
                    whole + offset,
                    Some(if size == 8 {
                        (element, Ty::F64, Access::F64)
                    } else {
                        (element, Ty::I32, unsigned(size))
                    }),
                ))
            },
        );
        (0..whole).step_by(16).map(|offset| (offset, None)).chain(tail).collect()
    }

    fn load_packed(&mut self, bytes: u32, from: Pointer) -> Values {
        let mut regs = Values::new();
        for (offset, part) in self.packed_pieces(bytes, from) {
            let (ty, access) = part.map_or((Ty::Vector, Access::V128), |(_, ty, access)| (ty, access));
            let piece = self.read(access, ty, from, offset);
            let reg = match (part, regs.len() > offset as usize / 16) {
                (None, _) => piece,
                (Some((element, ..)), false) => self.pure(Op::Splat(element.lane()), Ty::Vector, &[piece]),
                (Some((element, ..)), true) => {
                    self.same(Op::Insert(element), &[regs.remove(regs.len() - 1), piece])
                }
            };
            regs.push(reg);
        }
        regs
    }

    fn store_packed(&mut self, regs: &[V], bytes: u32, to: Pointer) {
        for (offset, part) in self.packed_pieces(bytes, to) {
            let reg = regs[offset as usize / 16];
            let piece = part.map_or(reg, |(element, ty, _)| self.pure(Op::Extract(element), ty, &[reg]));
            self.write(part.map_or(Access::V128, |(.., access)| access), piece, to, offset);
        }
    }

    /// `None` if the intrinsic is not one of these.
    pub fn memory_intrinsic(&mut self, intrinsic: Intrinsic, data: &InstData, args: &[Typed]) -> Option<Val> {
        use Intrinsic::*;
        if intrinsic == LoadRelative {
            let base = self.address(&args[0].0);
            let offset = self.word_of(args[1].0.int(), self.target.word, Signed);
            let entry = Pointer::plain(self.int(IntOp::Add, base, offset));
            let distance = self.load(Type::I32, entry);
            let distance = self.resize(distance.int(), self.bits_of(data.ty), Signed);
            return Some(self.int_add(args[0].0.int(), &distance).into());
        }
        if !matches!(intrinsic, MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline | MemSetPattern) {
            return None;
        }
        let volatility = volatility(self.known_int(args[3].0.int())?.is_one());
        let to = Pointer { volatility, ..Pointer::plain(self.address(&args[0].0)) };
        let count = self.word_of(args[2].0.int(), self.target.word, Unsigned);
        let is_small =
            self.constant(count).filter(|&bytes| self.is_small_transfer(bytes)).map(|bytes| bytes as u32);
        match (intrinsic, is_small) {
            (MemSet | MemSetInline, Some(bytes)) => self.fill(to, args[1].0.int(), bytes),
            (MemSet, None) => {
                let byte = self.word_of(args[1].0.int(), Ty::I32, Unsigned);
                self.call_on_words("memset", [to.address, byte, count]);
            }
            (MemSetInline | MemSetPattern, _) => {
                let (pattern, ty) = &args[1];
                self.for_each_offset(count, self.layout.alloc_size(*ty), |this, offset| {
                    let address = this.int(IntOp::Add, to.address, offset);
                    this.store(pattern, *ty, Pointer { address, ..to });
                });
            }
            _ => {
                let from = Pointer { volatility, ..Pointer::plain(self.address(&args[1].0)) };
                match (intrinsic, is_small) {
                    (_, Some(bytes)) => self.copy_inline(to, from, bytes),
                    (MemCpyInline, _) => self.for_each_offset(count, 1, |this, offset| {
                        let [to, from] = [to, from]
                            .map(|it| Pointer { address: this.int(IntOp::Add, it.address, offset), ..it });
                        this.copy_inline(to, from, 1);
                    }),
                    _ => self.call_on_words(intrinsic.keyword(), [to.address, from.address, count]),
                }
            }
        }
        Some(Val::void())
    }

    fn for_each_offset(&mut self, count: V, stride: u64, each: impl FnOnce(&mut Self, V)) {
        let has_any = self.compare_imm(IntPredicate::Ne, count, 0);
        let zero = self.builder.imm(self.target.word, 0);
        self.only_if(has_any, Vec::new(), |this| {
            this.repeat(vec![zero, count], |this, state| {
                each(this, state[0]);
                let next =
                    vec![this.int_imm(IntOp::Add, state[0], stride), this.int_imm(IntOp::Sub, state[1], 1)];
                let again = this.compare_imm(IntPredicate::Ne, next[1], 0);
                (next, again)
            });
            Vec::new()
        });
    }

    fn call_on_words(&mut self, name: &str, args: [V; 3]) {
        let args =
            args.map(|arg| (Int::single(self.ty(arg).bits(), arg).into(), Type::Int(self.ty(arg).bits())));
        self.call_library(name, &args, Type::Void);
    }

    fn is_small_transfer(&self, bytes: u64) -> bool {
        bytes <= MAX_INLINE_PIECES * u64::from(self.target.word.bytes())
    }

    pub fn copy(&mut self, to: Pointer, from: Pointer, bytes: u32) {
        if self.is_small_transfer(bytes.into()) {
            return self.copy_inline(to, from, bytes);
        }
        let count = self.builder.imm(self.target.word, bytes.into());
        self.call_on_words("memcpy", [to.address, from.address, count]);
    }

    /// Reads everything before it writes, so the two may overlap.
    fn copy_inline(&mut self, to: Pointer, from: Pointer, bytes: u32) {
        let word = self.target.word;
        let loaded: Vec<_> = pieces(bytes, word.bytes())
            .map(|(at, size)| (at, size, self.read(unsigned(size), word, from, at)))
            .collect();
        for (at, size, piece) in loaded {
            self.write(unsigned(size), piece, to, at);
        }
    }

    fn fill(&mut self, to: Pointer, byte: &Int, bytes: u32) {
        let word = self.target.word;
        let byte = self.word_of(byte, word, Unsigned);
        let repeated = self.int_imm(IntOp::Mul, byte, u64::MAX / 255);
        for (at, size) in pieces(bytes, word.bytes()) {
            self.write(unsigned(size), repeated, to, at);
        }
    }
}
