use std::fmt;

use crate::Name;
use crate::interned::{Interned, Interner};

keywords! {
    /// A floating-point format.
    #[non_exhaustive]
    pub enum FloatKind {
        Half = "half",
        BFloat = "bfloat",
        Float = "float",
        Double = "double",
        X86Fp80 = "x86_fp80",
        Fp128 = "fp128",
        PpcFp128 = "ppc_fp128",
    }
}

impl FloatKind {
    /// The size of a value in bits.
    pub const fn bits(self) -> u32 {
        match self {
            FloatKind::Half | FloatKind::BFloat => 16,
            FloatKind::Float => 32,
            FloatKind::Double => 64,
            FloatKind::X86Fp80 => 80,
            FloatKind::Fp128 | FloatKind::PpcFp128 => 128,
        }
    }

    /// The number of stored fraction bits.
    #[doc(hidden)]
    pub const fn fraction_bits(self) -> u32 {
        match self {
            FloatKind::Half => 10,
            FloatKind::BFloat => 7,
            FloatKind::Float => 23,
            FloatKind::Double | FloatKind::PpcFp128 => 52,
            FloatKind::X86Fp80 => 64,
            FloatKind::Fp128 => 112,
        }
    }
}

/// A type. Equal types are equal in every module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// `void`
    Void,
    /// An integer of this many bits.
    Int(u32),
    /// A floating-point number.
    Float(FloatKind),
    /// A pointer into this address space.
    Ptr(u32),
    /// `<4 x i32>` or `<vscale x 4 x i32>`
    Vector(VectorType),
    /// `[4 x i32]`
    Array(Interned<ArrayType>),
    /// A literal or named structure.
    Struct(Interned<StructType>),
    /// A function type where one can stand as a type: in an alias or an attribute.
    Function(Interned<Signature>),
    /// `label`
    Label,
    /// `metadata`
    Metadata,
    /// `token`
    Token,
    /// A target's own type, such as `x86_amx` or `target("spirv.Image")`, kept as its text.
    Target(Interned<Name>),
}

/// The shape of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VectorType {
    /// The number of lanes; for a scalable vector, the least number.
    pub lanes: u32,
    /// Whether the number of lanes is multiplied by `vscale`.
    pub scalable: bool,
    // The element is kept in two parts so that a `Type` fits in 16 bytes.
    class: LaneClass,
    width_or_space: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum LaneClass {
    Int,
    Float(FloatKind),
    Ptr,
}

impl VectorType {
    /// A fixed vector, or `None` if `element` is not an integer, float or pointer.
    pub(crate) fn new(element: Type, lanes: u32) -> Option<VectorType> {
        let (class, width_or_space) = match element {
            Type::Int(width) => (LaneClass::Int, width),
            Type::Float(kind) => (LaneClass::Float(kind), 0),
            Type::Ptr(space) => (LaneClass::Ptr, space),
            _ => return None,
        };
        Some(VectorType { lanes, scalable: false, class, width_or_space })
    }

    /// The type of one lane.
    pub fn element(self) -> Type {
        match self.class {
            LaneClass::Int => Type::Int(self.width_or_space),
            LaneClass::Float(kind) => Type::Float(kind),
            LaneClass::Ptr => Type::Ptr(self.width_or_space),
        }
    }
}

/// The shape of an array.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ArrayType {
    /// The type of each element.
    pub element: Type,
    /// The number of elements.
    pub len: u64,
}

/// The shape of a structure.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct StructType {
    /// The name after `%`, or `None` for a literal structure.
    pub name: Option<Name>,
    /// The fields; none if the structure is opaque.
    pub fields: Vec<Type>,
    /// Whether the fields have no padding.
    pub packed: bool,
    /// Whether the structure has a name only.
    pub opaque: bool,
}

/// What a function takes and returns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The return type.
    pub ret: Type,
    /// The types of the fixed parameters.
    pub params: Vec<Type>,
    /// Whether more arguments may follow.
    pub variadic: bool,
}

impl Signature {
    /// A signature that is not variadic.
    pub fn new(ret: Type, params: impl Into<Vec<Type>>) -> Signature {
        Signature { ret, params: params.into(), variadic: false }
    }
}

impl Type {
    /// `i1`
    pub const I1: Type = Type::Int(1);
    /// `i8`
    pub const I8: Type = Type::Int(8);
    /// `i16`
    pub const I16: Type = Type::Int(16);
    /// `i32`
    pub const I32: Type = Type::Int(32);
    /// `i64`
    pub const I64: Type = Type::Int(64);
    /// `i128`
    pub const I128: Type = Type::Int(128);
    /// `half`
    pub const HALF: Type = Type::Float(FloatKind::Half);
    /// `float`
    pub const FLOAT: Type = Type::Float(FloatKind::Float);
    /// `double`
    pub const DOUBLE: Type = Type::Float(FloatKind::Double);
    /// `ptr`
    pub const PTR: Type = Type::Ptr(0);

    /// A fixed vector.
    ///
    /// # Panics
    /// If `element` is not an integer, float or pointer.
    pub fn vector(element: Type, lanes: u32) -> Type {
        Type::Vector(VectorType::new(element, lanes).expect("a lane is an integer, float or pointer"))
    }

    /// A vector of `vscale` times so many lanes.
    ///
    /// # Panics
    /// If `element` is not an integer, float or pointer.
    pub fn scalable_vector(element: Type, lanes: u32) -> Type {
        let fixed = VectorType::new(element, lanes).expect("a lane is an integer, float or pointer");
        Type::Vector(VectorType { scalable: true, ..fixed })
    }

    /// An array.
    pub fn array(element: Type, len: u64) -> Type {
        static ARRAYS: Interner<ArrayType> = Interner::new();
        Type::Array(ARRAYS.intern(ArrayType { element, len }))
    }

    /// A literal structure that is not packed.
    pub fn structure(fields: impl Into<Vec<Type>>) -> Type {
        StructType { name: None, fields: fields.into(), packed: false, opaque: false }.into()
    }

    pub(crate) fn function(signature: Signature) -> Type {
        static FUNCTIONS: Interner<Signature> = Interner::new();
        Type::Function(FUNCTIONS.intern(signature))
    }

    pub(crate) fn target(text: Name) -> Type {
        static TARGET_TYPES: Interner<Name> = Interner::new();
        Type::Target(TARGET_TYPES.intern(text))
    }

    /// A vector's lane type; any other type itself.
    pub fn scalar(self) -> Type {
        self.as_vector().map_or(self, VectorType::element)
    }

    /// `scalar`, or a vector of it if `self` is a vector.
    pub fn with_scalar(self, scalar: Type) -> Type {
        match (self, VectorType::new(scalar, 0)) {
            (Type::Vector(VectorType { lanes, scalable, .. }), Some(lane)) => {
                Type::Vector(VectorType { lanes, scalable, ..lane })
            }
            _ => scalar,
        }
    }

    /// The shape, if this is a vector.
    pub fn as_vector(self) -> Option<VectorType> {
        match self {
            Type::Vector(vector) => Some(vector),
            _ => None,
        }
    }

    /// A vector's number of lanes; 1 for any other type.
    pub fn lanes(self) -> u32 {
        self.as_vector().map_or(1, |vector| vector.lanes)
    }

    /// The width of an integer, or of the lanes of a vector of integers.
    pub fn int_width(self) -> Option<u32> {
        match self.scalar() {
            Type::Int(width) => Some(width),
            _ => None,
        }
    }

    /// The format of a float, or of the lanes of a vector of floats.
    pub fn float_kind(self) -> Option<FloatKind> {
        match self.scalar() {
            Type::Float(kind) => Some(kind),
            _ => None,
        }
    }

    /// The size in bits of an integer, a float or a vector of them. Other sizes need a data layout.
    pub fn primitive_bits(self) -> Option<u64> {
        let lane = self.int_width().or(self.float_kind().map(FloatKind::bits))?;
        Some(u64::from(lane) * u64::from(self.lanes()))
    }

    /// Whether this is a scalar integer.
    pub fn is_int(self) -> bool {
        matches!(self, Type::Int(_))
    }

    /// Whether this is a scalar float.
    pub fn is_float(self) -> bool {
        matches!(self, Type::Float(_))
    }

    /// Whether this is a scalar pointer.
    pub fn is_ptr(self) -> bool {
        matches!(self, Type::Ptr(_))
    }

    /// Whether this is a fixed or scalable vector.
    pub fn is_vector(self) -> bool {
        matches!(self, Type::Vector(_))
    }

    /// Whether this is an array or a structure.
    pub fn is_aggregate(self) -> bool {
        matches!(self, Type::Array(_) | Type::Struct(_))
    }

    /// Whether this is or contains a scalable vector.
    pub fn is_scalable(self) -> bool {
        self.any_leaf(&|leaf| leaf.as_vector().is_some_and(|vector| vector.scalable))
    }

    /// The same with fixed vectors in the place of scalable ones.
    #[doc(hidden)]
    pub fn at_vscale(self, vscale: u32) -> Type {
        match self {
            Type::Vector(vector) if vector.scalable => {
                Type::vector(vector.element(), vector.lanes.saturating_mul(vscale))
            }
            Type::Array(array) if self.is_scalable() => {
                Type::array(array.element.at_vscale(vscale), array.len)
            }
            Type::Struct(shape) if self.is_scalable() => {
                Type::structure(shape.fields.iter().map(|field| field.at_vscale(vscale)).collect::<Vec<_>>())
            }
            _ => self,
        }
    }

    /// Whether values of this type can be kept in memory.
    pub fn is_sized(self) -> bool {
        !self.any_leaf(&|leaf| {
            !matches!(leaf, Type::Int(_) | Type::Float(_) | Type::Ptr(_) | Type::Vector(_) | Type::Target(_))
        })
    }

    /// Whether `test` holds for some type that is left when arrays and structures are taken apart.
    #[doc(hidden)]
    pub fn any_leaf(self, test: &impl Fn(Type) -> bool) -> bool {
        match self {
            Type::Array(array) => array.element.any_leaf(test),
            Type::Struct(shape) if !shape.opaque => shape.fields.iter().any(|field| field.any_leaf(test)),
            leaf => test(leaf),
        }
    }

    /// The number of lanes, elements or fields; 0 for any other type.
    pub fn member_count(self) -> u64 {
        match self {
            Type::Vector(vector) => vector.lanes.into(),
            Type::Array(array) => array.len,
            Type::Struct(shape) => shape.fields.len() as u64,
            _ => 0,
        }
    }

    /// The type of a lane, element or field, if `index` is in range.
    pub fn member(self, index: u64) -> Option<Type> {
        match self {
            _ if index >= self.member_count() => None,
            Type::Array(array) => Some(array.element),
            Type::Struct(shape) => Some(shape.fields[index as usize]),
            _ => Some(self.scalar()),
        }
    }

    /// The type that `extractvalue` reaches through `path`.
    #[doc(hidden)]
    pub fn member_at(self, path: &[u32]) -> Option<Type> {
        path.iter().try_fold(self, |ty, &index| ty.member(index.into()).filter(|_| ty.is_aggregate()))
    }
}

impl From<StructType> for Type {
    fn from(shape: StructType) -> Type {
        static STRUCTS: Interner<StructType> = Interner::new();
        Type::Struct(STRUCTS.intern(shape))
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
