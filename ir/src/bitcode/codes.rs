//! The numbers that bitcode gives to blocks, records and keywords.

use crate::{
    Attr, BinOp, CastOp, ComdatKind, DebugRecordKind, DllStorage, Flags, FloatKind, Linkage, Op, ThreadLocal,
    Type, TypeAttr, UnnamedAddr, Visibility,
};

/// Kinds of block.
pub(super) mod block {
    pub const MODULE: u64 = 8;
    pub const ATTRIBUTE_LISTS: u64 = 9;
    pub const ATTRIBUTE_GROUPS: u64 = 10;
    pub const CONSTANTS: u64 = 11;
    pub const FUNCTION: u64 = 12;
    pub const IDENTIFICATION: u64 = 13;
    pub const LOCAL_NAMES: u64 = 14;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const TYPES: u64 = 17;
    pub const USE_LISTS: u64 = 18;
    pub const MODULE_PATHS: u64 = 19;
    pub const SUMMARY: u64 = 20;
    pub const BUNDLE_TAGS: u64 = 21;
    pub const METADATA_KINDS: u64 = 22;
    pub const STRINGS: u64 = 23;
    pub const SYNC_SCOPES: u64 = 26;
}

/// Records of the blocks that have only one or two kinds.
pub(super) mod lone {
    pub const PRODUCER: u64 = 1;
    pub const EPOCH: u64 = 2;
    pub const ATTRIBUTE_LIST: u64 = 2;
    pub const ATTRIBUTE_GROUP: u64 = 3;
    pub const VALUE_NAME: u64 = 1;
    pub const BLOCK_NAME: u64 = 2;
    pub const ATTACHMENT: u64 = 11;
    pub const BUNDLE_TAG: u64 = 1;
    pub const METADATA_KIND: u64 = 6;
    pub const STRING_TABLE: u64 = 1;
    pub const SYNC_SCOPE: u64 = 1;
    pub const VALUE_USES: u64 = 1;
    pub const BLOCK_USES: u64 = 2;
}

/// Records of a module.
pub(super) mod module {
    pub const VERSION: u64 = 1;
    pub const TRIPLE: u64 = 2;
    pub const LAYOUT: u64 = 3;
    pub const ASM: u64 = 4;
    pub const SECTION: u64 = 5;
    pub const VARIABLE: u64 = 7;
    pub const FUNCTION: u64 = 8;
    pub const COLLECTOR: u64 = 11;
    pub const COMDAT: u64 = 12;
    pub const ALIAS: u64 = 14;
    pub const IFUNC: u64 = 18;
    pub const SOURCE_FILENAME: u64 = 16;
    pub const HASH: u64 = 17;
}

/// Records of types, apart from [`PLAIN_TYPES`].
pub(super) mod ty {
    pub const COUNT: u64 = 1;
    pub const OPAQUE: u64 = 6;
    pub const INTEGER: u64 = 7;
    pub const TYPED_POINTER: u64 = 8;
    pub const ARRAY: u64 = 11;
    pub const VECTOR: u64 = 12;
    pub const MMX: u64 = 17;
    pub const LITERAL_STRUCT: u64 = 18;
    pub const NAME: u64 = 19;
    pub const NAMED_STRUCT: u64 = 20;
    pub const FUNCTION: u64 = 21;
    pub const AMX: u64 = 24;
    pub const POINTER: u64 = 25;
    pub const TARGET: u64 = 26;
}

/// Records of constants.
pub(super) mod constant {
    pub const SET_TYPE: u64 = 1;
    pub const ZERO: u64 = 2;
    pub const UNDEF: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const WIDE_INTEGER: u64 = 5;
    pub const FLOAT: u64 = 6;
    pub const AGGREGATE: u64 = 7;
    pub const BYTES: u64 = 8;
    pub const C_STRING: u64 = 9;
    pub const BINARY: u64 = 10;
    pub const CAST: u64 = 11;
    pub const PLAIN_GEP: u64 = 12;
    pub const SELECT: u64 = 13;
    pub const EXTRACT_ELEMENT: u64 = 14;
    pub const INSERT_ELEMENT: u64 = 15;
    pub const SHUFFLE: u64 = 16;
    pub const COMPARE: u64 = 17;
    pub const RESIZING_SHUFFLE: u64 = 19;
    pub const INBOUNDS_GEP: u64 = 20;
    pub const BLOCK_ADDRESS: u64 = 21;
    pub const DATA: u64 = 22;
    pub const GEP_WITH_RANGE_INDEX: u64 = 24;
    pub const NEGATE: u64 = 25;
    pub const POISON: u64 = 26;
    pub const DSO_LOCAL_EQUIVALENT: u64 = 27;
    pub const NO_CFI: u64 = 29;
    pub const ASM: u64 = 30;
    pub const GEP_WITH_RANGE: u64 = 31;
    pub const GEP: u64 = 32;
    pub const PTRAUTH: u64 = 33;
    pub const PTRAUTH_WITH_SYMBOL: u64 = 34;
}

/// Records of a function, apart from [`DEBUG_RECORDS`].
pub(super) mod inst {
    pub const BLOCK_COUNT: u64 = 1;
    pub const BINARY: u64 = 2;
    pub const CAST: u64 = 3;
    pub const EXTRACT_ELEMENT: u64 = 6;
    pub const INSERT_ELEMENT: u64 = 7;
    pub const SHUFFLE: u64 = 8;
    pub const RET: u64 = 10;
    pub const BR: u64 = 11;
    pub const SWITCH: u64 = 12;
    pub const INVOKE: u64 = 13;
    pub const UNREACHABLE: u64 = 15;
    pub const PHI: u64 = 16;
    pub const ALLOCA: u64 = 19;
    pub const LOAD: u64 = 20;
    pub const VA_ARG: u64 = 23;
    pub const EXTRACT_VALUE: u64 = 26;
    pub const INSERT_VALUE: u64 = 27;
    pub const COMPARE: u64 = 28;
    pub const SELECT: u64 = 29;
    pub const INDIRECT_BR: u64 = 31;
    pub const SAME_LOCATION: u64 = 33;
    pub const CALL: u64 = 34;
    pub const LOCATION: u64 = 35;
    pub const FENCE: u64 = 36;
    pub const RESUME: u64 = 39;
    pub const LANDING_PAD: u64 = 47;
    pub const ATOMIC_LOAD: u64 = 41;
    pub const GEP: u64 = 43;
    pub const STORE: u64 = 44;
    pub const ATOMIC_STORE: u64 = 45;
    pub const CMPXCHG: u64 = 46;
    pub const CLEANUP_RET: u64 = 48;
    pub const CATCH_RET: u64 = 49;
    pub const CATCH_PAD: u64 = 50;
    pub const CLEANUP_PAD: u64 = 51;
    pub const CATCH_SWITCH: u64 = 52;
    pub const BUNDLE: u64 = 55;
    pub const NEGATE: u64 = 56;
    pub const CALL_BR: u64 = 57;
    pub const FREEZE: u64 = 58;
    pub const ATOMIC_RMW: u64 = 59;
    pub const BLOCK_ADDRESS_USERS: u64 = 60;
    pub const SIMPLE_DEBUG_VALUE: u64 = 64;
}

/// Bits of a call's second field. The calling convention starts at bit 1.
pub(super) mod call {
    pub const TAIL: u64 = 1;
    pub const MUST_TAIL: u64 = 1 << 14;
    pub const EXPLICIT_TYPE: u64 = 1 << 15;
    pub const NO_TAIL: u64 = 1 << 16;
    pub const HAS_FLAGS: u64 = 1 << 17;
    pub const INVOKE_EXPLICIT_TYPE: u64 = 1 << 13;
}

/// Bits of an `alloca`'s fourth field, which split its alignment in two.
pub(super) mod alloca {
    pub const INALLOCA: u64 = 1 << 5;
    pub const EXPLICIT_TYPE: u64 = 1 << 6;
    pub const SWIFT_ERROR: u64 = 1 << 7;
}

/// Records of metadata, apart from those in `debug_nodes`.
pub(super) mod metadata {
    pub const STRING: u64 = 1;
    pub const VALUE: u64 = 2;
    pub const TUPLE: u64 = 3;
    pub const NAME: u64 = 4;
    pub const DISTINCT_TUPLE: u64 = 5;
    pub const NAMED: u64 = 10;
    pub const GENERIC: u64 = 12;
    pub const ENUMERATOR: u64 = 14;
    pub const EXPRESSION: u64 = 29;
    pub const STRINGS: u64 = 35;
    pub const GLOBAL_ATTACHMENT: u64 = 36;
    pub const INDEX_OFFSET: u64 = 38;
    pub const INDEX: u64 = 39;
    pub const ARG_LIST: u64 = 46;
}

/// The forms of an attribute, and then the keys of those with arguments.
pub(super) mod attribute {
    pub const FLAG_FORM: u64 = 0;
    pub const NUMBER_FORM: u64 = 1;
    pub const KEY_FORM: u64 = 3;
    pub const KEY_VALUE_FORM: u64 = 4;
    pub const TYPE_FORM: u64 = 6;
    pub const RANGE_FORM: u64 = 7;
    pub const RANGE_LIST_FORM: u64 = 8;
    pub const ALIGN: u64 = 1;
    pub const ALIGN_STACK: u64 = 25;
    pub const UWTABLE: u64 = 33;
    pub const DEREFERENCEABLE: u64 = 41;
    pub const DEREFERENCEABLE_OR_NULL: u64 = 42;
    pub const ALLOC_SIZE: u64 = 51;
    pub const VSCALE_RANGE: u64 = 74;
    pub const ALLOC_KIND: u64 = 82;
    pub const MEMORY: u64 = 86;
    pub const NO_FP_CLASS: u64 = 87;
    pub const RANGE: u64 = 92;
    pub const INITIALIZES: u64 = 94;
    pub const CAPTURES: u64 = 102;
}

/// The position in an attribute list that stands for the function. The result is 0, and parameters follow.
pub(super) const FUNCTION_POSITION: u64 = u32::MAX as u64;
/// Stands before a bundle's operand that is metadata.
pub(super) const METADATA_OPERAND: u64 = 1 << 31;
/// The integer predicates follow from here in their order. The float predicates start at 0.
pub(super) const FIRST_INT_PREDICATE: u64 = 32;
/// The words that the bits of a field stand for, from the lowest.
pub(super) const ASM_OPTIONS: [&str; 4] = ["sideeffect", "alignstack", "inteldialect", "unwind"];
pub(super) const ALLOC_KINDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
pub(super) const SANITIZER_OPTIONS: [&str; 4] =
    ["no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"];

pub(super) fn words_of_bits(words: &[&'static str], bits: u64) -> impl Iterator<Item = &'static str> {
    words.iter().zip(0..).filter(move |(_, bit)| bits >> bit & 1 == 1).map(|(word, _)| *word)
}

pub(super) fn bits_of_words<'a>(known: &[&str], words: impl IntoIterator<Item = &'a str>) -> u64 {
    let bits = words.into_iter().filter_map(|word| known.iter().position(|own| *own == word));
    bits.fold(0, |all, bit| all | 1 << bit)
}

/// Codes and what they mean.
pub(super) struct Table<T: 'static>(pub &'static [(u64, T)]);

impl<T: Copy + PartialEq> Table<T> {
    pub fn meaning(&self, code: u64) -> Option<T> {
        self.0.iter().find(|(own, _)| *own == code).map(|(_, meaning)| *meaning)
    }

    pub fn find(&self, meaning: T) -> Option<u64> {
        self.0.iter().find(|(_, own)| *own == meaning).map(|(code, _)| *code)
    }

    /// Zero, which stands for none or the default, if the table lacks it.
    pub fn code(&self, meaning: impl Into<Option<T>>) -> u64 {
        meaning.into().and_then(|meaning| self.find(meaning)).unwrap_or(0)
    }
}

#[rustfmt::skip]
pub(super) const PLAIN_TYPES: Table<Type> = Table(&[
    (2, Type::Void), (3, Type::FLOAT), (4, Type::DOUBLE), (5, Type::Label), (10, Type::HALF),
    (13, Type::Float(FloatKind::X86Fp80)), (14, Type::Float(FloatKind::Fp128)),
    (15, Type::Float(FloatKind::PpcFp128)), (16, Type::Metadata), (22, Type::Token),
    (23, Type::Float(FloatKind::BFloat)),
]);
#[rustfmt::skip]
pub(super) const LINKAGES: Table<Linkage> = Table(&[
    (0, Linkage::External), (2, Linkage::Appending), (3, Linkage::Internal), (7, Linkage::ExternWeak),
    (8, Linkage::Common), (9, Linkage::Private), (12, Linkage::AvailableExternally), (16, Linkage::Weak),
    (17, Linkage::WeakOdr), (18, Linkage::LinkOnce), (19, Linkage::LinkOnceOdr),
]);
#[rustfmt::skip]
pub(super) const VISIBILITIES: Table<Visibility> = Table(&[
    (1, Visibility::Hidden), (2, Visibility::Protected),
]);
#[rustfmt::skip]
pub(super) const DLL_STORAGES: Table<DllStorage> = Table(&[
    (1, DllStorage::Import), (2, DllStorage::Export),
]);
#[rustfmt::skip]
pub(super) const THREAD_MODELS: Table<ThreadLocal> = Table(&[
    (1, ThreadLocal::GeneralDynamic), (2, ThreadLocal::LocalDynamic), (3, ThreadLocal::InitialExec),
    (4, ThreadLocal::LocalExec),
]);
#[rustfmt::skip]
pub(super) const UNNAMED_ADDRS: Table<UnnamedAddr> = Table(&[
    (1, UnnamedAddr::Global), (2, UnnamedAddr::Local),
]);
#[rustfmt::skip]
pub(super) const COMDAT_KINDS: Table<ComdatKind> = Table(&[
    (1, ComdatKind::Any), (2, ComdatKind::ExactMatch), (3, ComdatKind::Largest), (4, ComdatKind::NoDeduplicate),
    (5, ComdatKind::SameSize),
]);
#[rustfmt::skip]
pub(super) const CODE_MODELS: Table<&str> = Table(&[
    (1, "tiny"), (2, "small"), (3, "kernel"), (4, "medium"), (5, "large"),
]);
#[rustfmt::skip]
pub(super) const INT_OPERATIONS: Table<BinOp> = Table(&[
    (0, BinOp::Add), (1, BinOp::Sub), (2, BinOp::Mul), (3, BinOp::UDiv), (4, BinOp::SDiv), (5, BinOp::URem),
    (6, BinOp::SRem), (7, BinOp::Shl), (8, BinOp::LShr), (9, BinOp::AShr), (10, BinOp::And), (11, BinOp::Or),
    (12, BinOp::Xor),
]);
#[rustfmt::skip]
pub(super) const FLOAT_OPERATIONS: Table<BinOp> = Table(&[
    (0, BinOp::FAdd), (1, BinOp::FSub), (2, BinOp::FMul), (4, BinOp::FDiv), (6, BinOp::FRem),
]);
#[rustfmt::skip]
pub(super) const CASTS: Table<CastOp> = Table(&[
    (0, CastOp::Trunc), (1, CastOp::ZExt), (2, CastOp::SExt), (3, CastOp::FpToUi), (4, CastOp::FpToSi),
    (5, CastOp::UiToFp), (6, CastOp::SiToFp), (7, CastOp::FpTrunc), (8, CastOp::FpExt), (9, CastOp::PtrToInt),
    (10, CastOp::IntToPtr), (11, CastOp::Bitcast), (12, CastOp::AddrSpaceCast), (13, CastOp::PtrToAddr),
]);
#[rustfmt::skip]
pub(super) const DEBUG_RECORDS: Table<DebugRecordKind> = Table(&[
    (61, DebugRecordKind::Value), (62, DebugRecordKind::Declare), (63, DebugRecordKind::Assign),
    (65, DebugRecordKind::Label), (66, DebugRecordKind::DeclareValue),
]);
#[rustfmt::skip]
pub(super) const TYPE_ATTRIBUTES: Table<TypeAttr> = Table(&[
    (3, TypeAttr::ByVal), (29, TypeAttr::StructRet), (38, TypeAttr::InAlloca), (65, TypeAttr::Preallocated),
    (69, TypeAttr::ByRef), (77, TypeAttr::ElementType),
]);
#[rustfmt::skip]
pub(super) const FLAG_ATTRIBUTES: Table<Attr> = Table(&[
    (2, Attr::AlwaysInline), (4, Attr::InlineHint), (5, Attr::InReg), (6, Attr::MinSize), (7, Attr::Naked),
    (8, Attr::Nest), (9, Attr::NoAlias), (10, Attr::NoBuiltin), (11, Attr::NoCapture), (12, Attr::NoDuplicate),
    (13, Attr::NoImplicitFloat), (14, Attr::NoInline), (15, Attr::NonLazyBind), (16, Attr::NoRedZone),
    (17, Attr::NoReturn), (18, Attr::NoUnwind), (19, Attr::OptSize), (20, Attr::ReadNone), (21, Attr::ReadOnly),
    (22, Attr::Returned), (23, Attr::ReturnsTwice), (24, Attr::SignExt), (26, Attr::Ssp), (27, Attr::SspReq),
    (28, Attr::SspStrong), (30, Attr::SanitizeAddress), (31, Attr::SanitizeThread), (32, Attr::SanitizeMemory),
    (33, Attr::UwTable), (34, Attr::ZeroExt), (35, Attr::Builtin), (36, Attr::Cold), (37, Attr::OptNone),
    (39, Attr::NonNull), (40, Attr::JumpTable), (43, Attr::Convergent), (44, Attr::SafeStack),
    (45, Attr::ArgMemOnly), (46, Attr::SwiftSelf), (47, Attr::SwiftError), (48, Attr::NoRecurse),
    (49, Attr::InaccessibleMemOnly), (50, Attr::InaccessibleMemOrArgMemOnly), (52, Attr::WriteOnly),
    (53, Attr::Speculatable), (54, Attr::StrictFp), (55, Attr::SanitizeHwAddress), (56, Attr::NoCfCheck),
    (57, Attr::OptForFuzzing), (58, Attr::ShadowCallStack), (59, Attr::SpeculativeLoadHardening),
    (60, Attr::ImmArg), (61, Attr::WillReturn), (62, Attr::NoFree), (63, Attr::NoSync),
    (64, Attr::SanitizeMemtag), (66, Attr::NoMerge), (67, Attr::NullPointerIsValid), (68, Attr::NoUndef),
    (70, Attr::MustProgress), (71, Attr::NoCallback), (72, Attr::Hot), (73, Attr::NoProfile),
    (75, Attr::SwiftAsync), (76, Attr::NoSanitizeCoverage), (78, Attr::DisableSanitizerInstrumentation),
    (79, Attr::NoSanitizeBounds), (80, Attr::AllocAlign), (81, Attr::AllocPtr), (83, Attr::PresplitCoroutine),
    (84, Attr::FnRetThunkExtern), (85, Attr::SkipProfile), (88, Attr::OptDebug), (89, Attr::Writable),
    (90, Attr::CoroOnlyDestroyWhenComplete), (91, Attr::DeadOnUnwind), (93, Attr::SanitizeNumericalStability),
    (95, Attr::HybridPatchable), (96, Attr::SanitizeRealtime), (97, Attr::SanitizeRealtimeBlocking),
    (98, Attr::CoroElideSafe), (99, Attr::NoExt), (100, Attr::NoDivergenceSource), (101, Attr::SanitizeType),
    (103, Attr::DeadOnReturn), (104, Attr::SanitizeAllocToken), (105, Attr::NoCreateUndefOrPoison),
]);

/// The flags that the bits of an operation's optional field stand for, from the lowest.
fn flag_bits(op: &Op) -> &'static [Flags] {
    use BinOp::*;
    use Flags as F;
    match op {
        Op::Binary(Add | Sub | Mul | Shl) | Op::Cast(CastOp::Trunc) => &[F::NUW, F::NSW],
        Op::Binary(UDiv | SDiv | LShr | AShr) => &[F::EXACT],
        Op::Binary(Or) => &[F::DISJOINT],
        Op::Cast(CastOp::ZExt | CastOp::UiToFp) => &[F::NNEG],
        Op::ICmp(_) => &[F::SAMESIGN],
        Op::Gep(_) => &[F::INBOUNDS, F::NUSW, F::NUW],
        // The lowest once meant all of them, and is no longer written.
        _ => &[F::NONE, F::NNAN, F::NINF, F::NSZ, F::ARCP, F::CONTRACT, F::AFN, F::REASSOC],
    }
}

pub(super) fn decode_flags(op: &Op, bits: u64) -> Flags {
    flag_bits(op).iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1).map(|(flag, _)| *flag).collect()
}

pub(super) fn encode_flags(op: &Op, flags: Flags) -> u64 {
    let flags = if flags.contains(Flags::INBOUNDS) { flags | Flags::NUSW } else { flags };
    flag_bits(op).iter().zip(0..).map(|(flag, bit)| u64::from(flags.intersects(*flag)) << bit).sum()
}

/// A signed number has its sign in the lowest bit. Minus zero is the least integer.
pub(super) fn encode_signed(value: i64) -> u64 {
    value.unsigned_abs() << 1 | u64::from(value < 0)
}

pub(super) fn decode_signed(field: u64) -> i64 {
    match (field & 1, (field >> 1) as i64) {
        (0, magnitude) => magnitude,
        (_, 0) => i64::MIN,
        (_, magnitude) => -magnitude,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keyword_has_a_code() {
        assert_eq!(Attr::ALL.iter().find(|&&flag| FLAG_ATTRIBUTES.find(flag).is_none()), None);
        assert_eq!(TypeAttr::ALL.iter().find(|&&kind| TYPE_ATTRIBUTES.find(kind).is_none()), None);
        assert_eq!(CastOp::ALL.iter().find(|&&cast| CASTS.find(cast).is_none()), None);
    }

    proptest::proptest! {
        #[test]
        fn signed_numbers_come_back(value in proptest::prop_oneof![i64::MIN..=i64::MIN + 1, i64::MIN..]) {
            assert_eq!(decode_signed(encode_signed(value)), value);
        }
    }
}
