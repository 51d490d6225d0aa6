//! The bytes of an initializer.

mod evaluate;

use irhound_ir::{CastOp, Constant, DataLayout, GlobalId, GlobalKind, Module, Op};

use super::lower::Unsupported;
use crate::apint::ApInt;
use evaluate::{Sum, bits, evaluate};

/// Anything that is not all zero is built in memory, so there has to be a limit.
const MAX_BYTES: u64 = 1 << 30;

/// What an address is measured from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Zero,
    /// The field that holds it.
    Itself,
}

/// A field that the linker fills in.
pub struct Pointer {
    pub at: u64,
    /// 4 or 8.
    pub bytes: u64,
    pub target: GlobalId,
    pub offset: i64,
    pub origin: Origin,
}

pub struct Data {
    pub size: u64,
    /// The leading bytes; the rest are zero. The place of a pointer holds zero.
    pub bytes: Vec<u8>,
    /// In order.
    pub pointers: Vec<Pointer>,
}

fn unknown() -> Unsupported {
    Unsupported("a constant expression that no relocation can express".to_owned())
}

/// The definition that an alias points into, through any other aliases, and how far.
pub fn aliasee(
    module: &Module,
    layout: &DataLayout,
    target: &Constant,
) -> Result<(GlobalId, i64), Unsupported> {
    let mut target = target;
    let mut total = 0i64;
    for _ in 0..module.global_capacity() {
        let sum =
            evaluate(layout, target).and_then(|mut lanes| lanes.pop()).filter(|sum| sum.minus.is_none());
        let (base, offset) = sum.and_then(|sum| sum.plus.zip(sum.number.to_i64())).ok_or_else(unknown)?;
        total = total.wrapping_add(offset);
        match &module[base].kind {
            GlobalKind::Alias(alias) => target = &alias.target,
            _ => return Ok((base, total)),
        }
    }
    Err(unknown())
}

impl Data {
    /// The contents of `owner`.
    pub fn of(layout: &DataLayout, owner: GlobalId, constant: &Constant) -> Result<Self, Unsupported> {
        // An empty object still needs an address of its own.
        let mut data =
            Self { size: layout.alloc_size(constant.ty()).max(1), bytes: Vec::new(), pointers: Vec::new() };
        if data.size > MAX_BYTES {
            return Err(Unsupported("a variable of more than 1 GiB".to_owned()));
        }
        data.write(layout, owner, constant, 0).map(|()| data).ok_or_else(unknown)
    }

    pub fn is_zero(&self) -> bool {
        self.pointers.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }

    /// Whether it depends on where the program is loaded.
    pub fn has_addresses(&self) -> bool {
        self.pointers.iter().any(|pointer| pointer.origin == Origin::Zero)
    }

    /// The contents, if they are whole words that the linker needn't touch.
    pub fn words(mut self) -> Option<Vec<u32>> {
        self.bytes.resize(self.size as usize, 0);
        let (words, rest) = self.bytes.as_chunks();
        (rest.is_empty() && self.pointers.is_empty())
            .then(|| words.iter().copied().map(u32::from_le_bytes).collect())
    }

    /// The same as the prefix of a function, after as many zeros as make the size a multiple of `align`.
    pub fn into_prefix(mut self, align: u64) -> Self {
        let padding = self.size.next_multiple_of(align) - self.size;
        self.bytes.splice(0..0, std::iter::repeat_n(0, padding as usize));
        for pointer in &mut self.pointers {
            // Its owner's symbol will be at the end, not at the start.
            pointer.offset -= if pointer.origin == Origin::Itself { self.size as i64 } else { 0 };
            pointer.at += padding;
        }
        Self { size: self.size + padding, ..self }
    }

    fn put(&mut self, at: u64, bytes: impl IntoIterator<Item = u8>) {
        self.bytes.resize(at as usize, 0);
        self.bytes.extend(bytes);
    }

    fn put_int(&mut self, at: u64, int: &ApInt) {
        self.put(
            at,
            int.words().into_iter().flat_map(u64::to_le_bytes).take(int.width().div_ceil(8) as usize),
        );
    }

    fn write(&mut self, layout: &DataLayout, owner: GlobalId, constant: &Constant, at: u64) -> Option<()> {
        let ty = constant.ty();
        let lane_bits = layout.size_in_bits(ty.scalar());
        match constant {
            Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => {}
            Constant::Bytes(bytes) => self.put(at, bytes.iter().copied()),
            Constant::Aggregate(_, members) if ty.is_aggregate() => {
                for (member, index) in members.iter().zip(0..) {
                    self.write(layout, owner, member, at + layout.member_offset(ty, index))?;
                }
            }
            // An address in a wider integer is followed by zeros.
            Constant::Expr(expr)
                if expr.op == Op::Cast(CastOp::PtrToInt)
                    && !ty.is_vector()
                    && lane_bits > layout.pointer_bits(0).into() =>
            {
                self.write(layout, owner, &expr.operands[0], at)?
            }
            _ if !lane_bits.is_multiple_of(8) => self.put_int(at, &bits(&evaluate(layout, constant)?)?),
            _ => {
                for (lane, index) in evaluate(layout, constant)?.into_iter().zip(0..) {
                    self.put_sum(layout, owner, lane, at + index * lane_bits / 8)?;
                }
            }
        }
        Some(())
    }

    fn put_sum(&mut self, layout: &DataLayout, owner: GlobalId, sum: Sum, at: u64) -> Option<()> {
        if let Some(number) = sum.as_number() {
            self.put_int(at, number);
            return Some(());
        }
        let width = [32, layout.pointer_bits(0)].into_iter().find(|&width| width == sum.number.width())?;
        let (origin, offset) = match sum.minus {
            None => (Origin::Zero, sum.number),
            Some(minus) if minus == owner => (Origin::Itself, sum.number.plus(at as i64)),
            Some(_) => return None,
        };
        self.put_int(at, &ApInt::zero(width));
        self.pointers.push(Pointer {
            at,
            bytes: (width / 8).into(),
            target: sum.plus?,
            offset: offset.to_i64()?,
            origin,
        });
        Some(())
    }
}
