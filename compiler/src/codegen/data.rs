//! The bytes of an initializer.

use irhound_ir::{BinOp, CastOp, Constant, DataLayout, GlobalId, GlobalKind, Module, Op, Type};

use super::lower::{Unsupported, block_token};
use crate::apint::ApInt;

/// Anything that is not all zero is built in memory, so there has to be a limit.
const MAX_BYTES: u64 = 1 << 30;

/// A pointer-sized field that the linker fills in.
pub struct Pointer {
    pub at: u64,
    pub target: GlobalId,
    pub offset: i64,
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

/// A scalar as a global, if it has one, plus a number.
fn evaluate(layout: &DataLayout, constant: &Constant) -> Result<(Option<GlobalId>, ApInt), Unsupported> {
    let width = layout.size_in_bits(constant.ty()) as u32;
    let expr = match constant {
        Constant::Int(int) => return Ok((None, int.into())),
        Constant::Float(_, bits) => return Ok((None, ApInt::new(width, *bits))),
        Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => {
            return Ok((None, ApInt::zero(width)));
        }
        Constant::BlockAddress(_, block) => return Ok((None, ApInt::new(width, block_token(*block).into()))),
        Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
            return Ok((Some(*id), ApInt::zero(width)));
        }
        Constant::Expr(expr) if !expr.ty.is_vector() => expr,
        _ => return Err(unknown()),
    };
    let operands =
        expr.operands.iter().map(|operand| evaluate(layout, operand)).collect::<Result<Vec<_>, _>>()?;
    Ok(match (&expr.op, operands.as_slice()) {
        (
            Op::Cast(
                CastOp::PtrToInt | CastOp::PtrToAddr | CastOp::IntToPtr | CastOp::Bitcast | CastOp::Trunc,
            ),
            [(base, number)],
        ) => (*base, number.zext_or_trunc(width)),
        (Op::Gep(element), [(base, number), indices @ ..]) => {
            let indices = indices.iter().map(|(base, index)| base.is_none().then(|| index.clone()));
            (
                *base,
                number.add(
                    &crate::fold::gep_offset(layout, *element, expr.ty, indices)
                        .ok_or_else(unknown)?
                        .sext_or_trunc(width),
                ),
            )
        }
        (Op::Binary(BinOp::Add), [(a, x), (b, y)]) if a.is_none() || b.is_none() => (a.or(*b), x.add(y)),
        (Op::Binary(BinOp::Sub), [(a, x), (b, y)]) if b.is_none() || a == b => {
            (a.filter(|_| b.is_none()), x.sub(y))
        }
        (Op::Binary(BinOp::Xor), [(None, x), (None, y)]) => (None, x.xor(y)),
        _ => return Err(unknown()),
    })
}

/// The definition that an alias points into, through any other aliases, and how far.
pub fn aliasee(
    module: &Module,
    layout: &DataLayout,
    target: &Constant,
) -> Result<(GlobalId, i64), Unsupported> {
    let (mut target, mut total) = (target, 0i64);
    for _ in 0..module.global_capacity() {
        let (base, offset) = evaluate(layout, target)?;
        let (base, offset) = base.zip(offset.to_i64()).ok_or_else(unknown)?;
        total = total.wrapping_add(offset);
        match &module[base].kind {
            GlobalKind::Alias(alias) => target = &alias.target,
            _ => return Ok((base, total)),
        }
    }
    Err(unknown())
}

impl Data {
    pub fn of(layout: &DataLayout, constant: &Constant) -> Result<Self, Unsupported> {
        // An empty object still needs an address of its own.
        let mut data =
            Self { size: layout.alloc_size(constant.ty()).max(1), bytes: Vec::new(), pointers: Vec::new() };
        if data.size > MAX_BYTES {
            return Err(Unsupported("a variable of more than 1 GiB".to_owned()));
        }
        data.write(layout, constant, 0).map(|()| data)
    }

    pub fn is_zero(&self) -> bool {
        self.pointers.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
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

    fn write(&mut self, layout: &DataLayout, constant: &Constant, at: u64) -> Result<(), Unsupported> {
        let lane_bits = layout.size_in_bits(constant.ty().scalar());
        match constant {
            Constant::Zero(_) | Constant::Undef(_) | Constant::Poison(_) => {}
            Constant::Bytes(bytes) => self.put(at, bytes.iter().copied()),
            Constant::Aggregate(ty @ Type::Vector(_), lanes) if !lane_bits.is_multiple_of(8) => {
                let width = layout.size_in_bits(*ty) as u32;
                let bits = lanes.iter().rev().try_fold(ApInt::zero(width), |bits, lane| {
                    match evaluate(layout, lane)? {
                        (None, lane) => Ok(bits.shl(lane.width()).or(&lane.zext_or_trunc(width))),
                        _ => Err(unknown()),
                    }
                });
                self.put_int(at, &bits?);
            }
            Constant::Aggregate(ty, members) => {
                for (member, index) in members.iter().zip(0..) {
                    let offset =
                        if ty.is_vector() { index * lane_bits / 8 } else { layout.member_offset(*ty, index) };
                    self.write(layout, member, at + offset)?;
                }
            }
            _ => match evaluate(layout, constant)? {
                (None, number) => self.put_int(at, &number),
                (Some(target), offset) => {
                    let offset = offset
                        .to_i64()
                        .filter(|_| offset.width() == layout.pointer_bits(0))
                        .ok_or_else(unknown)?;
                    self.put_int(at, &ApInt::zero(layout.pointer_bits(0)));
                    self.pointers.push(Pointer { at, target, offset });
                }
            },
        }
        Ok(())
    }
}
