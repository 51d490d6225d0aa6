//! Each intrinsic's name, effects and signature, stated once.

use super::Effects;
use super::shape::Form;
use super::shape::Slot::{self, *};
use crate::Type;

const VOID: Slot = Exactly(Type::Void);
const PTR: Slot = Exactly(Type::PTR);
const IMM1: Slot = Immediate(Type::I1);
const IMM32: Slot = Immediate(Type::I32);
const IMM64: Slot = Immediate(Type::I64);

const INT_1: Form = &[AnyInt, Same(0)];
const INT_2: Form = &[AnyInt, Same(0), Same(0)];
const INT_3: Form = &[AnyInt, Same(0), Same(0), Same(0)];
const INT_WITH_FLAG: Form = &[AnyInt, Same(0), IMM1];
const THREE_WAY: Form = &[AnyInt, AnyInt, Same(1)];
const OVERFLOW: Form = &[Pair(&AnyInt, &MaskFor(0)), Same(0), Same(0)];
const FIXED_POINT: Form = &[AnyInt, Same(0), Same(0), IMM32];
const FLOAT_1: Form = &[AnyFloat, Same(0)];
const FLOAT_2: Form = &[AnyFloat, Same(0), Same(0)];
const FLOAT_3: Form = &[AnyFloat, Same(0), Same(0), Same(0)];
const FLOAT_TO_INT: Form = &[AnyInt, AnyFloat];
const FLOAT_AND_INT: Form = &[AnyFloat, Same(0), AnyInt];
const FLOAT_TO_PAIR: Form = &[Pair(&AnyFloat, &Same(0)), Same(0)];
const REDUCE: Form = &[LaneOf(0), AnyVector];
const COPY: Form = &[VOID, AnyPtr, AnyPtr, AnyInt, IMM1];
const FILL: Form = &[VOID, AnyPtr, Exactly(Type::I8), AnyInt, IMM1];

macro_rules! intrinsics {
    ($($variant:ident = $name:literal, $effects:ident, [$($form:expr),*];)*) => {
        keywords! {
            /// A target-independent intrinsic, spelled as between `llvm.` and the type suffixes.
            #[non_exhaustive]
            pub enum Intrinsic {
                $($variant = $name,)*
            }
        }

        impl Intrinsic {
            /// What a call does besides giving a result.
            pub fn effects(self) -> Effects {
                match self {
                    $(Self::$variant => Effects::$effects,)*
                }
            }

            /// The newest form comes first.
            pub(super) fn forms(self) -> &'static [Form] {
                match self {
                    $(Self::$variant => const { &[$($form),*] },)*
                }
            }
        }
    };
}

intrinsics! {
    // Integers.
    Abs = "abs", Pure, [INT_WITH_FLAG];
    SMax = "smax", Pure, [INT_2];
    SMin = "smin", Pure, [INT_2];
    UMax = "umax", Pure, [INT_2];
    UMin = "umin", Pure, [INT_2];
    SCmp = "scmp", Pure, [THREE_WAY];
    UCmp = "ucmp", Pure, [THREE_WAY];
    BitReverse = "bitreverse", Pure, [INT_1];
    BSwap = "bswap", Pure, [INT_1];
    CtPop = "ctpop", Pure, [INT_1];
    Ctlz = "ctlz", Pure, [INT_WITH_FLAG];
    Cttz = "cttz", Pure, [INT_WITH_FLAG];
    FShl = "fshl", Pure, [INT_3];
    FShr = "fshr", Pure, [INT_3];
    ClMul = "clmul", Pure, [INT_2];
    SAddWithOverflow = "sadd.with.overflow", Pure, [OVERFLOW];
    UAddWithOverflow = "uadd.with.overflow", Pure, [OVERFLOW];
    SSubWithOverflow = "ssub.with.overflow", Pure, [OVERFLOW];
    USubWithOverflow = "usub.with.overflow", Pure, [OVERFLOW];
    SMulWithOverflow = "smul.with.overflow", Pure, [OVERFLOW];
    UMulWithOverflow = "umul.with.overflow", Pure, [OVERFLOW];
    SAddSat = "sadd.sat", Pure, [INT_2];
    UAddSat = "uadd.sat", Pure, [INT_2];
    SSubSat = "ssub.sat", Pure, [INT_2];
    USubSat = "usub.sat", Pure, [INT_2];
    SShlSat = "sshl.sat", Pure, [INT_2];
    UShlSat = "ushl.sat", Pure, [INT_2];
    SMulFix = "smul.fix", Pure, [FIXED_POINT];
    UMulFix = "umul.fix", Pure, [FIXED_POINT];
    SMulFixSat = "smul.fix.sat", Pure, [FIXED_POINT];
    UMulFixSat = "umul.fix.sat", Pure, [FIXED_POINT];
    SDivFix = "sdiv.fix", Partial, [FIXED_POINT];
    UDivFix = "udiv.fix", Partial, [FIXED_POINT];
    SDivFixSat = "sdiv.fix.sat", Partial, [FIXED_POINT];
    UDivFixSat = "udiv.fix.sat", Partial, [FIXED_POINT];

    // Floats.
    FAbs = "fabs", Pure, [FLOAT_1];
    Sqrt = "sqrt", Pure, [FLOAT_1];
    Floor = "floor", Pure, [FLOAT_1];
    Ceil = "ceil", Pure, [FLOAT_1];
    Trunc = "trunc", Pure, [FLOAT_1];
    Rint = "rint", Pure, [FLOAT_1];
    NearbyInt = "nearbyint", Pure, [FLOAT_1];
    Round = "round", Pure, [FLOAT_1];
    RoundEven = "roundeven", Pure, [FLOAT_1];
    Canonicalize = "canonicalize", Pure, [FLOAT_1];
    Sin = "sin", Pure, [FLOAT_1];
    Cos = "cos", Pure, [FLOAT_1];
    Tan = "tan", Pure, [FLOAT_1];
    ASin = "asin", Pure, [FLOAT_1];
    ACos = "acos", Pure, [FLOAT_1];
    ATan = "atan", Pure, [FLOAT_1];
    Sinh = "sinh", Pure, [FLOAT_1];
    Cosh = "cosh", Pure, [FLOAT_1];
    Tanh = "tanh", Pure, [FLOAT_1];
    Exp = "exp", Pure, [FLOAT_1];
    Exp2 = "exp2", Pure, [FLOAT_1];
    Exp10 = "exp10", Pure, [FLOAT_1];
    Log = "log", Pure, [FLOAT_1];
    Log2 = "log2", Pure, [FLOAT_1];
    Log10 = "log10", Pure, [FLOAT_1];
    CopySign = "copysign", Pure, [FLOAT_2];
    MinNum = "minnum", Pure, [FLOAT_2];
    MaxNum = "maxnum", Pure, [FLOAT_2];
    Minimum = "minimum", Pure, [FLOAT_2];
    Maximum = "maximum", Pure, [FLOAT_2];
    MinimumNum = "minimumnum", Pure, [FLOAT_2];
    MaximumNum = "maximumnum", Pure, [FLOAT_2];
    Pow = "pow", Pure, [FLOAT_2];
    ATan2 = "atan2", Pure, [FLOAT_2];
    Fma = "fma", Pure, [FLOAT_3];
    FMulAdd = "fmuladd", Pure, [FLOAT_3];
    LRound = "lround", Pure, [FLOAT_TO_INT];
    LLRound = "llround", Pure, [FLOAT_TO_INT];
    LRint = "lrint", Pure, [FLOAT_TO_INT];
    LLRint = "llrint", Pure, [FLOAT_TO_INT];
    FpToSiSat = "fptosi.sat", Pure, [FLOAT_TO_INT];
    FpToUiSat = "fptoui.sat", Pure, [FLOAT_TO_INT];
    PowI = "powi", Pure, [FLOAT_AND_INT];
    Ldexp = "ldexp", Pure, [FLOAT_AND_INT];
    Frexp = "frexp", Pure, [&[Pair(&AnyFloat, &AnyInt), Same(0)]];
    Modf = "modf", Pure, [FLOAT_TO_PAIR];
    SinCos = "sincos", Pure, [FLOAT_TO_PAIR];
    IsFpClass = "is.fpclass", Pure, [&[MaskFor(0), AnyFloat, IMM32]];
    ArithmeticFence = "arithmetic.fence", Pure, [FLOAT_1];
    ConvertToFp16 = "convert.to.fp16", Pure, [&[Exactly(Type::I16), AnyFloat]];
    ConvertFromFp16 = "convert.from.fp16", Pure, [&[AnyFloat, Exactly(Type::I16)]];

    // Vectors.
    ReduceAdd = "vector.reduce.add", Pure, [REDUCE];
    ReduceMul = "vector.reduce.mul", Pure, [REDUCE];
    ReduceAnd = "vector.reduce.and", Pure, [REDUCE];
    ReduceOr = "vector.reduce.or", Pure, [REDUCE];
    ReduceXor = "vector.reduce.xor", Pure, [REDUCE];
    ReduceSMax = "vector.reduce.smax", Pure, [REDUCE];
    ReduceSMin = "vector.reduce.smin", Pure, [REDUCE];
    ReduceUMax = "vector.reduce.umax", Pure, [REDUCE];
    ReduceUMin = "vector.reduce.umin", Pure, [REDUCE];
    ReduceFMax = "vector.reduce.fmax", Pure, [REDUCE];
    ReduceFMin = "vector.reduce.fmin", Pure, [REDUCE];
    ReduceFMaximum = "vector.reduce.fmaximum", Pure, [REDUCE];
    ReduceFMinimum = "vector.reduce.fminimum", Pure, [REDUCE];
    ReduceFAdd = "vector.reduce.fadd", Pure, [&[LaneOf(0), LaneOf(0), AnyVector]];
    ReduceFMul = "vector.reduce.fmul", Pure, [&[LaneOf(0), LaneOf(0), AnyVector]];
    PartialReduceAdd = "vector.partial.reduce.add", Pure, [&[AnyVector, Same(0), AnyVector]];
    VectorReverse = "vector.reverse", Pure, [&[AnyVector, Same(0)]];
    VectorInsert = "vector.insert", Pure, [&[AnyVector, Same(0), AnyVector, IMM64]];
    VectorExtract = "vector.extract", Pure, [&[AnyVector, AnyVector, IMM64]];
    VectorInterleave2 = "vector.interleave2", Pure, [&[AnyVector, Part(0, 2), Part(0, 2)]];
    VectorDeinterleave2 = "vector.deinterleave2", Pure, [&[Pair(&Part(0, 2), &Part(0, 2)), AnyVector]];
    StepVector = "stepvector", Pure, [&[AnyVector]];
    ActiveLaneMask = "get.active.lane.mask", Pure, [&[AnyVector, AnyInt, Same(1)]];
    CttzElts = "experimental.cttz.elts", Pure, [&[AnyInt, AnyVector, IMM1]];
    ExtractLastActive = "experimental.vector.extract.last.active", Pure,
        [&[LaneOf(0), AnyVector, MaskFor(0), LaneOf(0)]];
    VectorCompress = "experimental.vector.compress", Pure, [&[AnyVector, Same(0), MaskFor(0), Same(0)]];

    // Memory. Before LLVM 22, masked accesses take an alignment and lifetime markers a size.
    MemCpy = "memcpy", AccessesArguments, [COPY];
    MemCpyInline = "memcpy.inline", AccessesArguments, [COPY];
    MemMove = "memmove", AccessesArguments, [COPY];
    MemSet = "memset", AccessesArguments, [FILL];
    MemSetInline = "memset.inline", AccessesArguments, [FILL];
    MemSetPattern = "experimental.memset.pattern", AccessesArguments, [&[VOID, AnyPtr, Any, AnyInt, IMM1]];
    MaskedLoad = "masked.load", Reads,
        [&[AnyVector, AnyPtr, MaskFor(0), Same(0)], &[AnyVector, AnyPtr, IMM32, MaskFor(0), Same(0)]];
    MaskedStore = "masked.store", AccessesArguments,
        [&[VOID, AnyVector, AnyPtr, MaskFor(0)], &[VOID, AnyVector, AnyPtr, IMM32, MaskFor(0)]];
    MaskedGather = "masked.gather", Reads,
        [&[AnyVector, AnyVector, MaskFor(0), Same(0)], &[AnyVector, AnyVector, IMM32, MaskFor(0), Same(0)]];
    MaskedScatter = "masked.scatter", Other,
        [&[VOID, AnyVector, AnyVector, MaskFor(0)], &[VOID, AnyVector, AnyVector, IMM32, MaskFor(0)]];
    MaskedExpandLoad = "masked.expandload", Reads, [&[AnyVector, PTR, MaskFor(0), Same(0)]];
    MaskedCompressStore = "masked.compressstore", AccessesArguments, [&[VOID, AnyVector, PTR, MaskFor(0)]];
    LifetimeStart = "lifetime.start", AccessesArguments, [&[VOID, AnyPtr], &[VOID, IMM64, AnyPtr]];
    LifetimeEnd = "lifetime.end", AccessesArguments, [&[VOID, AnyPtr], &[VOID, IMM64, AnyPtr]];
    InvariantStart = "invariant.start", AccessesArguments, [&[PTR, IMM64, AnyPtr]];
    InvariantEnd = "invariant.end", AccessesArguments, [&[VOID, PTR, IMM64, AnyPtr]];
    LaunderInvariantGroup = "launder.invariant.group", Hint, [&[AnyPtr, Same(0)]];
    StripInvariantGroup = "strip.invariant.group", Pure, [&[AnyPtr, Same(0)]];
    StackSave = "stacksave", Other, [&[AnyPtr]];
    StackRestore = "stackrestore", Other, [&[VOID, AnyPtr]];
    VaStart = "va_start", Other, [&[VOID, AnyPtr]];
    VaEnd = "va_end", Other, [&[VOID, AnyPtr]];
    VaCopy = "va_copy", Other, [&[VOID, AnyPtr, Same(0)]];
    PtrMask = "ptrmask", Pure, [&[Any, Same(0), AnyInt]];
    ObjectSize = "objectsize", Pure, [&[AnyInt, AnyPtr, IMM1, IMM1, IMM1]];
    ThreadLocalAddress = "threadlocal.address", Pure, [&[AnyPtr, Same(0)]];
    LoadRelative = "load.relative", Reads, [&[PTR, PTR, AnyInt]];
    Prefetch = "prefetch", Hint, [&[VOID, AnyPtr, IMM32, IMM32, IMM32]];

    // Hints and traps.
    Assume = "assume", Hint, [&[VOID, Exactly(Type::I1)]];
    Expect = "expect", Pure, [INT_2];
    ExpectWithProbability = "expect.with.probability", Pure,
        [&[AnyInt, Same(0), Same(0), Immediate(Type::DOUBLE)]];
    IsConstant = "is.constant", Partial, [&[Exactly(Type::I1), Any]];
    SsaCopy = "ssa.copy", Pure, [&[Any, Same(0)]];
    NoAliasScopeDecl = "experimental.noalias.scope.decl", Hint, [&[VOID, Exactly(Type::Metadata)]];
    DoNothing = "donothing", Pure, [&[VOID]];
    SideEffect = "sideeffect", Hint, [&[VOID]];
    Trap = "trap", Traps, [&[VOID]];
    DebugTrap = "debugtrap", Other, [&[VOID]];
    UbsanTrap = "ubsantrap", Traps, [&[VOID, Immediate(Type::I8)]];
}
