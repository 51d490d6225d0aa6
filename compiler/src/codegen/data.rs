//! The bytes of an initializer.

use irhound_ir::{BinOp, CastOp, Constant, DataLayout, GlobalId, GlobalKind, Module, Op, Type};

use super::lower::{Unsupported, block_token};
use crate::apint::ApInt;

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

/// A scalar as `plus - minus + number`.
struct Sum {
    plus: Option<GlobalId>,
    minus: Option<GlobalId>,
    number: ApInt,
}

impl From<ApInt> for Sum {
    fn from(number: ApInt) -> Self {
        Self { plus: None, minus: None, number }
    }
}

impl Sum {
    fn as_number(&self) -> Option<&ApInt> {
        (self.plus.is_none() && self.minus.is_none()).then_some(&self.number)
    }

    fn negated(&self) -> Self {
        Self { plus: self.minus, minus: self.plus, number: self.number.neg() }
    }

    fn add(&self, other: &Self) -> Option<Self> {
        let either =
            |a: Option<GlobalId>, b: Option<GlobalId>| (a.is_none() || b.is_none()).then_some(a.or(b));
        let (plus, minus) = (either(self.plus, other.plus)?, either(self.minus, other.minus)?);
        let number = self.number.add(&other.number);
        Some(if plus == minus { number.into() } else { Self { plus, minus, number } })
    }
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

fn evaluate(layout: &DataLayout, constant: &Constant) -> Option<Sum> {
    let width = layout.size_in_bits(constant.ty()) as u32;
    let expr = match constant {
        Constant::Int(int) => return Some(ApInt::from(int).into()),
        Constant::Float(_, bits) => return Some(ApInt::new(width, *bits).into()),
        Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => {
            return Some(ApInt::zero(width).into());
        }
        Constant::BlockAddress(_, block) => {
            return Some(ApInt::new(width, block_token(*block).into()).into());
        }
        Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
            return Some(Sum { plus: Some(*id), minus: None, number: ApInt::zero(width) });
        }
        Constant::Expr(expr) if !expr.ty.is_vector() => expr,
        _ => return None,
    };
    let operands =
        expr.operands.iter().map(|operand| evaluate(layout, operand)).collect::<Option<Vec<_>>>()?;
    match (&expr.op, operands.as_slice()) {
        (
            Op::Cast(
                CastOp::PtrToInt
                | CastOp::PtrToAddr
                | CastOp::IntToPtr
                | CastOp::Bitcast
                | CastOp::Trunc
                | CastOp::AddrSpaceCast,
            ),
            [sum],
        ) => {
            // No relocation brings back bits that were cut off an address.
            let is_exact =
                sum.as_number().is_some() || sum.number.width() >= width.min(layout.pointer_bits(0));
            is_exact.then(|| Sum { number: sum.number.zext_or_trunc(width), ..*sum })
        }
        (Op::Gep(element), [base, indices @ ..]) => {
            let indices = indices.iter().map(|index| index.as_number().cloned());
            base.add(
                &crate::fold::gep_offset(layout, *element, expr.ty, indices)?.sext_or_trunc(width).into(),
            )
        }
        (Op::Binary(BinOp::Add), [a, b]) => a.add(b),
        (Op::Binary(BinOp::Sub), [a, b]) => a.add(&b.negated()),
        (Op::Binary(BinOp::Xor), [a, b]) => Some(a.as_number()?.xor(b.as_number()?).into()),
        _ => None,
    }
}

/// The definition that an alias points into, through any other aliases, and how far.
pub fn aliasee(
    module: &Module,
    layout: &DataLayout,
    target: &Constant,
) -> Result<(GlobalId, i64), Unsupported> {
    let (mut target, mut total) = (target, 0i64);
    for _ in 0..module.global_capacity() {
        let sum = evaluate(layout, target).filter(|sum| sum.minus.is_none());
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
        let lane_bits = layout.size_in_bits(constant.ty().scalar());
        match constant {
            Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => {}
            Constant::Bytes(bytes) => self.put(at, bytes.iter().copied()),
            Constant::Aggregate(ty @ Type::Vector(_), lanes) if !lane_bits.is_multiple_of(8) => {
                let width = layout.size_in_bits(*ty) as u32;
                let bits = lanes.iter().rev().try_fold(ApInt::zero(width), |bits, lane| {
                    let lane = evaluate(layout, lane)?.as_number()?.clone();
                    Some(bits.shl(lane.width()).or(&lane.zext_or_trunc(width)))
                });
                self.put_int(at, &bits?);
            }
            Constant::Aggregate(ty, members) => {
                for (member, index) in members.iter().zip(0..) {
                    let offset =
                        if ty.is_vector() { index * lane_bits / 8 } else { layout.member_offset(*ty, index) };
                    self.write(layout, owner, member, at + offset)?;
                }
            }
            // An address in a wider integer is followed by zeros.
            Constant::Expr(expr)
                if expr.op == Op::Cast(CastOp::PtrToInt)
                    && !expr.ty.is_vector()
                    && lane_bits > layout.pointer_bits(0).into() =>
            {
                self.write(layout, owner, &expr.operands[0], at)?
            }
            _ => self.put_sum(layout, owner, evaluate(layout, constant)?, at)?,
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
