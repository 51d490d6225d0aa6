use std::sync::Arc;

use crate::{Block, Flags, FloatKind, GlobalId, IntConst, Metadata, Name, Op, Type};

/// A constant. Build compound ones with [`Constant::aggregate`] and its kin, which pick the one
/// canonical form, so that equal constants compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constant {
    /// A scalar integer.
    Int(IntConst),
    /// A scalar float, as its bits.
    Float(FloatKind, u128),
    /// `null`, `none` or `zeroinitializer`. Never a scalar integer or float.
    Zero(Type),
    /// `undef`
    Undef(Type),
    /// `poison`
    Poison(Type),
    /// The address of a global, and its address space.
    Global(GlobalId, u32),
    /// A fixed vector, array or structure that has no shorter form.
    Aggregate(Type, Arc<[Constant]>),
    /// An array of `i8`.
    Bytes(Arc<[u8]>),
    /// A scalable vector with this value in every lane.
    ScalableSplat(Type, Arc<Constant>),
    /// A constant expression.
    Expr(Arc<ConstExpr>),
    /// `blockaddress(@function, %block)`
    BlockAddress(GlobalId, Block),
    /// `dso_local_equivalent @function`
    DsoLocalEquivalent(GlobalId),
    /// `no_cfi @function`
    NoCfi(GlobalId),
    /// `ptrauth (...)`
    PtrAuth(Arc<[Constant]>),
    /// Inline assembly, as a callee.
    Asm(Arc<InlineAsm>),
    /// Metadata, as an argument of an intrinsic.
    Metadata(Arc<Metadata>),
}

/// An operation on constants, with the operands that [`Op`] lists.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ConstExpr {
    /// The operation.
    pub op: Op,
    /// The type of the result.
    pub ty: Type,
    /// Poison flags.
    pub flags: Flags,
    /// The operands.
    pub operands: Vec<Constant>,
    /// `inrange(start, end)` on a `getelementptr`.
    pub in_range: Option<(i64, i64)>,
    /// The operand marked `inrange`, as LLVM wrote it before version 19.
    pub(crate) in_range_operand: Option<u32>,
}

/// An inline assembly expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct InlineAsm {
    /// Words such as `sideeffect`, in order.
    pub options: Vec<Name>,
    /// The assembly text.
    pub text: Name,
    /// The operand constraints.
    pub constraints: Name,
}

impl InlineAsm {
    /// Assembly with these options, text and constraints.
    pub fn new(options: &[&str], text: &str, constraints: &str) -> InlineAsm {
        InlineAsm {
            options: options.iter().map(|&word| word.into()).collect(),
            text: text.into(),
            constraints: constraints.into(),
        }
    }
}

impl Constant {
    /// An integer, or a vector of that integer, truncated or sign-extended to the width.
    ///
    /// # Panics
    /// If `ty` is not an integer or a vector of integers.
    pub fn int(ty: Type, value: i128) -> Constant {
        let width = ty.int_width().expect("an integer constant has an integer type");
        Constant::splat(ty, Constant::Int(IntConst::signed(width, value)))
    }

    /// `true` or `false`.
    pub fn bool(value: bool) -> Constant {
        Constant::Int(IntConst::new(1, value.into()))
    }

    /// The value of any type whose bits are all zero.
    pub fn zero(ty: Type) -> Constant {
        match ty {
            Type::Int(width) => Constant::Int(IntConst::new(width, 0)),
            Type::Float(kind) => Constant::Float(kind, 0),
            _ => Constant::Zero(ty),
        }
    }

    /// The address of a global in address space 0.
    pub fn global(id: GlobalId) -> Constant {
        Constant::Global(id, 0)
    }

    /// A constant expression, as given: nothing is folded.
    pub fn expr(op: Op, ty: Type, flags: Flags, operands: Vec<Constant>) -> Constant {
        Constant::Expr(Arc::new(ConstExpr {
            op,
            ty,
            flags,
            operands,
            in_range: None,
            in_range_operand: None,
        }))
    }

    /// The same `getelementptr`, with this `inrange`.
    #[doc(hidden)]
    pub fn with_in_range(mut self, in_range: Option<(i64, i64)>) -> Constant {
        if let Constant::Expr(expr) = &mut self {
            Arc::make_mut(expr).in_range = in_range;
        }
        self
    }

    /// `lane` in every lane if `ty` is a vector, and otherwise `lane` itself.
    pub fn splat(ty: Type, lane: Constant) -> Constant {
        match ty {
            Type::Vector(vector) if vector.scalable => Constant::uniform(ty, std::slice::from_ref(&lane))
                .unwrap_or_else(|| Constant::ScalableSplat(ty, Arc::new(lane))),
            Type::Vector(vector) => Constant::aggregate(ty, vec![lane; vector.lanes as usize]),
            _ => lane,
        }
    }

    /// A fixed vector, array or structure of these members.
    pub fn aggregate(ty: Type, members: Vec<Constant>) -> Constant {
        if let Some(uniform) = Constant::uniform(ty, &members) {
            return uniform;
        }
        if matches!(ty, Type::Array(array) if array.element == Type::I8) {
            let bytes = members.iter().map(|member| Some(member.as_int()?.low_bits() as u8));
            if let Some(bytes) = bytes.collect() {
                return Constant::Bytes(bytes);
            }
        }
        Constant::Aggregate(ty, members.into())
    }

    /// An array of `i8`.
    pub fn bytes(bytes: &[u8]) -> Constant {
        if bytes.iter().all(|&byte| byte == 0) {
            return Constant::Zero(Type::array(Type::I8, bytes.len() as u64));
        }
        Constant::Bytes(bytes.into())
    }

    /// The mask of a shuffle whose result has type `ty`.
    pub(crate) fn shuffle_mask(ty: Type, mask: &[Option<u32>]) -> Constant {
        let lane = |index: &Option<u32>| match index {
            Some(index) => Constant::int(Type::I32, (*index).into()),
            None => Constant::Poison(Type::I32),
        };
        Constant::aggregate(ty.with_scalar(Type::I32), mask.iter().map(lane).collect())
    }

    fn uniform(ty: Type, members: &[Constant]) -> Option<Constant> {
        if members.iter().all(Constant::is_zero) {
            Some(Constant::Zero(ty))
        } else if members.iter().all(|member| matches!(member, Constant::Poison(_))) {
            Some(Constant::Poison(ty))
        } else {
            members.iter().all(|member| matches!(member, Constant::Undef(_))).then_some(Constant::Undef(ty))
        }
    }

    /// The type.
    pub fn ty(&self) -> Type {
        match self {
            Constant::Int(int) => Type::Int(int.width()),
            Constant::Float(kind, _) => Type::Float(*kind),
            Constant::Zero(ty) | Constant::Undef(ty) | Constant::Poison(ty) => *ty,
            Constant::Aggregate(ty, _) | Constant::ScalableSplat(ty, _) => *ty,
            Constant::Global(_, space) => Type::Ptr(*space),
            Constant::Bytes(bytes) => Type::array(Type::I8, bytes.len() as u64),
            Constant::Expr(expr) => expr.ty,
            Constant::BlockAddress(..) | Constant::DsoLocalEquivalent(_) | Constant::NoCfi(_) => Type::PTR,
            Constant::PtrAuth(_) | Constant::Asm(_) => Type::PTR,
            Constant::Metadata(_) => Type::Metadata,
        }
    }

    /// Whether all bits are zero.
    pub fn is_zero(&self) -> bool {
        matches!(self, Constant::Zero(_) | Constant::Float(_, 0))
            || self.as_int().is_some_and(IntConst::is_zero)
    }

    /// The bits of a scalar integer.
    pub fn as_int(&self) -> Option<&IntConst> {
        match self {
            Constant::Int(int) => Some(int),
            _ => None,
        }
    }

    /// The global, if this is exactly its address.
    pub fn as_global(&self) -> Option<GlobalId> {
        match self {
            Constant::Global(id, _) => Some(*id),
            _ => None,
        }
    }

    /// A lane, element or field. `None` if out of range, or if this is an expression.
    pub fn member(&self, index: u64) -> Option<Constant> {
        match self {
            Constant::Zero(ty) => ty.member(index).map(Constant::zero),
            Constant::Undef(ty) => ty.member(index).map(Constant::Undef),
            Constant::Poison(ty) => ty.member(index).map(Constant::Poison),
            Constant::Aggregate(_, members) => members.get(index as usize).cloned(),
            Constant::Bytes(bytes) => {
                bytes.get(index as usize).map(|&byte| Constant::int(Type::I8, byte.into()))
            }
            Constant::ScalableSplat(ty, lane) => ty.member(index).map(|_| Constant::clone(lane)),
            _ => None,
        }
    }

    /// All lanes, elements or fields. An expression has none.
    pub fn members(&self) -> impl Iterator<Item = Constant> {
        (0..self.ty().member_count()).map_while(|index| self.member(index))
    }

    /// A scalar itself, or the value that all lanes of a vector share.
    pub fn splat_value(&self) -> Option<Constant> {
        match self {
            _ if !self.ty().is_vector() => Some(self.clone()),
            Constant::Aggregate(_, lanes) if lanes.iter().any(|lane| *lane != lanes[0]) => None,
            _ => self.member(0),
        }
    }

    /// The constants directly inside this one.
    pub fn parts(&self) -> &[Constant] {
        match self {
            Constant::Aggregate(_, parts) | Constant::PtrAuth(parts) => parts,
            Constant::ScalableSplat(_, lane) => std::slice::from_ref(lane),
            Constant::Expr(expr) => &expr.operands,
            _ => &[],
        }
    }

    /// Whether `test` holds for this constant or any inside it.
    pub fn contains(&self, test: &impl Fn(&Constant) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.contains(test))
    }

    /// Calls `visit` for each mention of a global.
    #[doc(hidden)]
    pub fn for_each_global(&self, visit: &mut impl FnMut(GlobalId)) {
        match self {
            Constant::Global(id, _) | Constant::BlockAddress(id, _) => visit(*id),
            Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => visit(*id),
            _ => self.parts().iter().for_each(|part| part.for_each_global(visit)),
        }
    }

    /// Rewrites this constant from the outside in. `replace` answers `None` to look further inside;
    /// the result is `None` if nothing was replaced.
    pub fn rewrite(&self, replace: &mut impl FnMut(&Constant) -> Option<Constant>) -> Option<Constant> {
        if let Some(new) = replace(self) {
            return Some(new);
        }
        let mut parts: Option<Vec<Constant>> = None;
        for (index, part) in self.parts().iter().enumerate() {
            if let Some(new) = part.rewrite(replace) {
                parts.get_or_insert_with(|| self.parts().to_vec())[index] = new;
            }
        }
        let mut parts = parts?;
        Some(match self {
            Constant::Expr(expr) => {
                Constant::Expr(Arc::new(ConstExpr { operands: parts, ..(**expr).clone() }))
            }
            Constant::ScalableSplat(ty, _) => Constant::splat(*ty, parts.remove(0)),
            Constant::PtrAuth(_) => Constant::PtrAuth(parts.into()),
            _ => Constant::aggregate(self.ty(), parts),
        })
    }
}

impl From<IntConst> for Constant {
    fn from(int: IntConst) -> Constant {
        Constant::Int(int)
    }
}

impl From<f32> for Constant {
    fn from(value: f32) -> Constant {
        Constant::Float(FloatKind::Float, value.to_bits().into())
    }
}

impl From<f64> for Constant {
    fn from(value: f64) -> Constant {
        Constant::Float(FloatKind::Double, value.to_bits().into())
    }
}
