use std::sync::Arc;

use crate::{Align, Flags, Intrinsic, Name, Type};

keywords! {
    /// An operation on two values of one type.
    pub enum BinOp {
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        UDiv = "udiv",
        SDiv = "sdiv",
        URem = "urem",
        SRem = "srem",
        Shl = "shl",
        LShr = "lshr",
        AShr = "ashr",
        And = "and",
        Or = "or",
        Xor = "xor",
        FAdd = "fadd",
        FSub = "fsub",
        FMul = "fmul",
        FDiv = "fdiv",
        FRem = "frem",
    }
}

impl BinOp {
    /// Whether the operands are floats.
    pub fn is_float(self) -> bool {
        self >= BinOp::FAdd
    }

    /// Whether the operands may be swapped.
    pub fn is_commutative(self) -> bool {
        use BinOp::*;
        matches!(self, Add | Mul | And | Or | Xor | FAdd | FMul)
    }

    /// Whether this is an integer division or remainder, which can have undefined behaviour.
    pub fn is_division(self) -> bool {
        matches!(self, BinOp::UDiv | BinOp::SDiv | BinOp::URem | BinOp::SRem)
    }

    /// Whether this is a shift.
    pub fn is_shift(self) -> bool {
        matches!(self, BinOp::Shl | BinOp::LShr | BinOp::AShr)
    }
}

keywords! {
    /// A conversion.
    #[non_exhaustive]
    pub enum CastOp {
        Trunc = "trunc",
        ZExt = "zext",
        SExt = "sext",
        FpTrunc = "fptrunc",
        FpExt = "fpext",
        FpToUi = "fptoui",
        FpToSi = "fptosi",
        UiToFp = "uitofp",
        SiToFp = "sitofp",
        PtrToInt = "ptrtoint",
        PtrToAddr = "ptrtoaddr",
        IntToPtr = "inttoptr",
        Bitcast = "bitcast",
        AddrSpaceCast = "addrspacecast",
    }
}

keywords! {
    /// The condition of an `icmp`.
    pub enum IntPredicate {
        Eq = "eq",
        Ne = "ne",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Sgt = "sgt",
        Sge = "sge",
        Slt = "slt",
        Sle = "sle",
    }
}

impl IntPredicate {
    /// Whether the operands are read as signed.
    pub fn is_signed(self) -> bool {
        self >= IntPredicate::Sgt
    }

    /// Whether this is `eq` or `ne`.
    pub fn is_equality(self) -> bool {
        self <= IntPredicate::Ne
    }
}

keywords! {
    /// The condition of an `fcmp`. As a number, its bits say which outcomes make it true:
    /// 1 equal, 2 greater, 4 less, 8 unordered.
    pub enum FloatPredicate {
        False = "false",
        Oeq = "oeq",
        Ogt = "ogt",
        Oge = "oge",
        Olt = "olt",
        Ole = "ole",
        One = "one",
        Ord = "ord",
        Uno = "uno",
        Ueq = "ueq",
        Ugt = "ugt",
        Uge = "uge",
        Ult = "ult",
        Ule = "ule",
        Une = "une",
        True = "true",
    }
}

keywords! {
    /// The ordering of an atomic operation.
    pub enum Ordering {
        Unordered = "unordered",
        Monotonic = "monotonic",
        Acquire = "acquire",
        Release = "release",
        AcqRel = "acq_rel",
        SeqCst = "seq_cst",
    }
}

keywords! {
    /// The operation of an `atomicrmw`.
    #[non_exhaustive]
    pub enum RmwOp {
        Xchg = "xchg",
        Add = "add",
        Sub = "sub",
        And = "and",
        Nand = "nand",
        Or = "or",
        Xor = "xor",
        Max = "max",
        Min = "min",
        UMax = "umax",
        UMin = "umin",
        FAdd = "fadd",
        FSub = "fsub",
        FMax = "fmax",
        FMin = "fmin",
        UIncWrap = "uinc_wrap",
        UDecWrap = "udec_wrap",
        USubCond = "usub_cond",
        USubSat = "usub_sat",
        FMaximum = "fmaximum",
        FMinimum = "fminimum",
    }
}

/// How an atomic operation synchronizes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Atomic {
    /// The ordering; for `cmpxchg`, on success.
    pub ordering: Ordering,
    /// The `syncscope`; empty for the whole system.
    pub scope: Name,
}

impl Atomic {
    /// An ordering within a `syncscope`.
    pub fn new(ordering: Ordering, scope: impl Into<Name>) -> Atomic {
        Atomic { ordering, scope: scope.into() }
    }
}

/// How memory is accessed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Access {
    /// The alignment that the address is promised to have.
    pub align: Align,
    /// Whether the access is `volatile`.
    pub volatile: bool,
    /// Set for an atomic access.
    pub atomic: Option<Arc<Atomic>>,
}

impl Access {
    /// An access that is neither volatile nor atomic.
    pub fn plain(align: Align) -> Access {
        Access { align, volatile: false, atomic: None }
    }

    /// The same access, `volatile` or not.
    pub fn with_volatile(self, volatile: bool) -> Access {
        Access { volatile, ..self }
    }

    /// Whether the access is neither volatile nor atomic.
    pub fn is_plain(&self) -> bool {
        !self.volatile && self.atomic.is_none()
    }
}

/// What an `alloca` allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Alloca {
    /// The type of one element.
    pub ty: Type,
    /// The alignment of the allocation.
    pub align: Align,
    /// Whether it is marked `inalloca`.
    pub inalloca: bool,
    /// Whether it is marked `swifterror`.
    pub swifterror: bool,
}

impl Alloca {
    /// An allocation without marks.
    pub fn new(ty: Type, align: Align) -> Alloca {
        Alloca { ty, align, inalloca: false, swifterror: false }
    }
}

/// The details of a `cmpxchg`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CmpXchg {
    /// The access, with the ordering on success.
    pub access: Access,
    /// The ordering on failure.
    pub failure: Ordering,
    /// Whether it may fail spuriously.
    pub weak: bool,
}

impl CmpXchg {
    /// One that never fails spuriously.
    pub fn new(access: Access, failure: Ordering) -> CmpXchg {
        CmpXchg { access, failure, weak: false }
    }
}

keywords! {
    /// The kind of a `landingpad` clause.
    pub enum Clause {
        Catch = "catch",
        Filter = "filter",
    }
}

/// The details of a `landingpad`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LandingPad {
    /// Whether it is a `cleanup`.
    pub cleanup: bool,
    /// One kind for each operand.
    pub clauses: Vec<Clause>,
}

impl LandingPad {
    /// One with these clauses.
    pub fn new(cleanup: bool, clauses: Vec<Clause>) -> LandingPad {
        LandingPad { cleanup, clauses }
    }
}

/// What an instruction does. Each variant lists its operands, and its blocks if it has any.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Op {
    /// `[left, right]`
    Binary(BinOp),
    /// `[value]`
    FNeg,
    /// `[left, right]`
    ICmp(IntPredicate),
    /// `[left, right]`
    FCmp(FloatPredicate),
    /// `[value]`
    Cast(CastOp),
    /// `[condition, if_true, if_false]`
    Select,
    /// `[value]`
    Freeze,
    /// One operand and one block for each incoming edge.
    Phi,
    /// `[count]`, which is `i32 1` if the text gives none.
    Alloca(Alloca),
    /// `[address]`
    Load(Access),
    /// `[value, address]`
    Store(Access),
    /// `getelementptr` over this source element type: `[base, indices..]`
    Gep(Type),
    /// `[vector, index]`
    ExtractElement,
    /// `[vector, element, index]`
    InsertElement,
    /// `[first, second]`, with the mask, in which `None` is a poison (once `undef`) lane.
    ShuffleVector(Arc<[Option<u32>]>),
    /// `[aggregate]`, with the path to the member.
    ExtractValue(Arc<[u32]>),
    /// `[aggregate, member]`, with the path to the member.
    InsertValue(Arc<[u32]>),
    /// `[callee, arguments.., bundle operands..]`. Also a call of an intrinsic that is not an [`Intrinsic`].
    Call,
    /// `[arguments.., bundle operands..]`. The printer adds the declaration.
    Intrinsic(Intrinsic),
    /// `[list]`
    VaArg,
    /// No operands.
    Fence(Arc<Atomic>),
    /// `[address, expected, new]`
    CmpXchg(Arc<CmpXchg>),
    /// `[address, value]`
    AtomicRmw(RmwOp, Access),
    /// One operand for each clause.
    LandingPad(Arc<LandingPad>),
    /// `[catchswitch, arguments..]`
    CatchPad,
    /// `[parent, arguments..]`
    CleanupPad,
    /// `[]` or `[value]`
    Ret,
    /// No operands; blocks `[target]`.
    Br,
    /// `[condition]`; blocks `[if_true, if_false]`.
    CondBr,
    /// `[value, case constants..]`; blocks `[default, case targets..]`, so equal indices belong together.
    Switch,
    /// `[address]`; the possible targets.
    IndirectBr,
    /// As [`Op::Call`]; blocks `[normal, unwind]`.
    Invoke,
    /// As [`Op::Call`]; blocks `[fallthrough, indirect targets..]`.
    CallBr,
    /// `[exception]`
    Resume,
    /// `[parent]`; blocks `[handlers..]`, then the unwind target unless it unwinds to the caller.
    CatchSwitch {
        /// Whether it ends in `unwind to caller`.
        unwinds_to_caller: bool,
    },
    /// `[catchpad]`; blocks `[target]`.
    CatchRet,
    /// `[cleanuppad]`; blocks `[]` or `[unwind target]`.
    CleanupRet,
    /// No operands.
    Unreachable,
}

impl Op {
    /// The opcode as LLVM spells it.
    pub fn keyword(&self) -> &'static str {
        match self {
            Op::Binary(op) => op.keyword(),
            Op::Cast(op) => op.keyword(),
            Op::FNeg => "fneg",
            Op::ICmp(_) => "icmp",
            Op::FCmp(_) => "fcmp",
            Op::Select => "select",
            Op::Freeze => "freeze",
            Op::Phi => "phi",
            Op::Alloca(_) => "alloca",
            Op::Load(_) => "load",
            Op::Store(_) => "store",
            Op::Gep(_) => "getelementptr",
            Op::ExtractElement => "extractelement",
            Op::InsertElement => "insertelement",
            Op::ShuffleVector(_) => "shufflevector",
            Op::ExtractValue(_) => "extractvalue",
            Op::InsertValue(_) => "insertvalue",
            Op::Call | Op::Intrinsic(_) => "call",
            Op::VaArg => "va_arg",
            Op::Fence(_) => "fence",
            Op::CmpXchg(_) => "cmpxchg",
            Op::AtomicRmw(..) => "atomicrmw",
            Op::LandingPad(_) => "landingpad",
            Op::CatchPad => "catchpad",
            Op::CleanupPad => "cleanuppad",
            Op::Ret => "ret",
            Op::Br | Op::CondBr => "br",
            Op::Switch => "switch",
            Op::IndirectBr => "indirectbr",
            Op::Invoke => "invoke",
            Op::CallBr => "callbr",
            Op::Resume => "resume",
            Op::CatchSwitch { .. } => "catchswitch",
            Op::CatchRet => "catchret",
            Op::CleanupRet => "cleanupret",
            Op::Unreachable => "unreachable",
        }
    }

    /// Whether this ends a block.
    pub fn is_terminator(&self) -> bool {
        use Op::*;
        matches!(self, Ret | Br | CondBr | Switch | IndirectBr | Unreachable | Invoke | CallBr)
            || matches!(self, Resume | CatchSwitch { .. } | CatchRet | CleanupRet)
    }

    /// Whether this has arguments and a [`CallSite`](crate::CallSite).
    pub fn is_call_like(&self) -> bool {
        matches!(self, Op::Call | Op::Intrinsic(_) | Op::Invoke | Op::CallBr)
    }

    /// Whether this receives an exception, and so must come right after its block's phis.
    pub fn is_exception_pad(&self) -> bool {
        matches!(self, Op::LandingPad(_) | Op::CatchPad | Op::CleanupPad | Op::CatchSwitch { .. })
    }

    /// The access, for a load, store, `cmpxchg` or `atomicrmw`.
    pub fn access(&self) -> Option<&Access> {
        match self {
            Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) => Some(access),
            Op::CmpXchg(details) => Some(&details.access),
            _ => None,
        }
    }

    /// The flags that LLVM 22 allows on this operation when its result has type `ty`.
    pub fn allowed_flags(&self, ty: Type) -> Flags {
        use BinOp::*;
        match self {
            Op::Binary(Add | Sub | Mul | Shl) | Op::Cast(CastOp::Trunc) => Flags::NUW | Flags::NSW,
            Op::Binary(UDiv | SDiv | LShr | AShr) => Flags::EXACT,
            Op::Binary(Or) => Flags::DISJOINT,
            Op::Binary(op) if op.is_float() => Flags::FAST,
            Op::Cast(CastOp::ZExt | CastOp::UiToFp) => Flags::NNEG,
            Op::FNeg | Op::FCmp(_) | Op::Cast(CastOp::FpTrunc | CastOp::FpExt) => Flags::FAST,
            Op::ICmp(_) => Flags::SAMESIGN,
            Op::Gep(_) => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
            Op::Select | Op::Phi | Op::Call | Op::Intrinsic(_) if holds_only_floats(ty) => Flags::FAST,
            _ => Flags::NONE,
        }
    }
}

fn holds_only_floats(ty: Type) -> bool {
    match ty {
        Type::Array(array) => holds_only_floats(array.element),
        Type::Struct(shape) => shape.fields.first().is_some_and(|first| {
            shape.name.is_none()
                && first.scalar().is_float()
                && shape.fields.iter().all(|field| field == first)
        }),
        _ => ty.scalar().is_float(),
    }
}
