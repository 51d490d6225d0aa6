//! The words in debug-information nodes, and their numbers.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

/// The words that one kind of field may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Vocabulary {
    Tag,
    Encoding,
    Language,
    LanguageName,
    Convention,
    Operation,
    Macro,
    Checksum,
    Emission,
    NameTable,
    EnumKind,
    FixedPoint,
    Flags,
    /// Stays last, for [`VOCABULARIES`].
    SubprogramFlags,
}

use Vocabulary::*;

const VOCABULARIES: usize = SubprogramFlags as usize + 1;

/// Runs of words that gimli lacks, each with their prefix and first number. `-` skips a number.
#[rustfmt::skip]
const NUMBERED: &[(Vocabulary, &str, u64, &str)] = &[
    (Tag, "DW_TAG_LLVM_", 0x4300, "ptrauth_type"),
    (Tag, "DW_TAG_LLVM_", 0x6000, "annotation"),
    (Language, "DW_LANG_", 0x26, "Kotlin Zig Crystal - C_plus_plus_17 C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP \
        Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL - - - Metal - - Ruby Move Hylo"),
    (LanguageName, "DW_LNAME_", 1, "Ada BLISS C C_plus_plus Cobol Crystal D Dylan Fortran Go Haskell Java Julia Kotlin \
        Modula2 Modula3 ObjC ObjC_plus_plus OCaml OpenCL_C Pascal PLI Python RenderScript Rust Swift UPC Zig Assembly \
        C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL Ruby Move Hylo - - - Metal"),
    (Convention, "DW_CC_BORLAND_", 0xb0, "safecall stdcall pascal msfastcall msreturn thiscall fastcall"),
    (Convention, "DW_CC_LLVM_", 0xc0, "vectorcall Win64 X86_64SysV AAPCS AAPCS_VFP IntelOclBicc SpirFunction DeviceKernel \
        Swift PreserveMost PreserveAll X86RegCall M68kRTD PreserveNone RISCVVectorCall SwiftTail RISCVVLSCall"),
    (Operation, "DW_OP_LLVM_", 0x1000, "fragment convert tag_offset entry_value implicit_pointer arg extract_bits_sext \
        extract_bits_zext"),
    (Macro, "DW_MACINFO_", 1, "define undef start_file end_file"),
    (Checksum, "CSK_", 1, "MD5 SHA1 SHA256"),
    (Emission, "", 0, "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"),
    (NameTable, "", 0, "Default GNU None Apple"),
    (EnumKind, "DW_APPLE_ENUM_KIND_", 0, "Closed Open"),
    (FixedPoint, "", 0, "Binary Decimal Rational"),
];

/// The flags of one bit each, from the lowest.
const FLAGS: &str = "Private Protected FwdDecl AppleBlock ReservedBit4 Virtual Artificial Explicit Prototyped \
    ObjcClassComplete ObjectPointer Vector StaticMember LValueReference RValueReference ExportSymbols SingleInheritance \
    MultipleInheritance IntroducedVirtual BitField NoReturn - TypePassByValue TypePassByReference EnumClass Thunk \
    NonTrivial BigEndian LittleEndian AllCallsDescribed NameIsSimplified";
const COMBINED_FLAGS: [(u64, &str); 3] =
    [(3, "Public"), (3 << 16, "VirtualInheritance"), (36, "IndirectVirtualBase")];
const SUBPROGRAM_FLAGS: &str = "Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram Deleted - ObjCDirect";

struct Words {
    /// Of flags, the combined ones come first.
    listed: Vec<(u64, String)>,
    numbers: FxHashMap<String, u64>,
}

fn words_of(vocabulary: Vocabulary) -> Words {
    let run = |prefix: &'static str, words: &'static str| {
        words
            .split_whitespace()
            .zip(0..)
            .filter(|(word, _)| *word != "-")
            .map(move |(word, index)| (index, format!("{prefix}{word}")))
    };
    let bits = |prefix, words| {
        run(prefix, words).map(|(bit, word)| (1 << bit, word)).chain([(0, format!("{prefix}Zero"))])
    };
    let mut listed: Vec<(u64, String)> = match vocabulary {
        Flags => COMBINED_FLAGS
            .iter()
            .map(|(bits, word)| (*bits, format!("DIFlag{word}")))
            .chain(bits("DIFlag", FLAGS))
            .collect(),
        SubprogramFlags => bits("DISPFlag", SUBPROGRAM_FLAGS).collect(),
        _ => Vec::new(),
    };
    for &(_, prefix, first, words) in NUMBERED.iter().filter(|row| row.0 == vocabulary) {
        listed.extend(run(prefix, words).map(|(index, word)| (first + index, word)));
    }
    let (last, standard): (u16, fn(u16) -> Option<&'static str>) = match vocabulary {
        Tag => (0x42ff, |number| gimli::DwTag(number).static_string()),
        Language => (0xb000, |number| gimli::DwLang(number).static_string()),
        Encoding => (0x7f, |number| gimli::DwAte(number as u8).static_string()),
        Convention => (0x3f, |number| gimli::DwCc(number as u8).static_string()),
        Operation => (0xdf, |number| gimli::DwOp(number as u8).static_string()),
        _ => (0, |_| None),
    };
    listed.extend((1..=last).filter_map(|number| Some((number.into(), standard(number)?.to_owned()))));
    Words { numbers: listed.iter().map(|(number, word)| (word.clone(), *number)).collect(), listed }
}

impl Vocabulary {
    fn words(self) -> &'static Words {
        static WORDS: [OnceLock<Words>; VOCABULARIES] = [const { OnceLock::new() }; VOCABULARIES];
        WORDS[self as usize].get_or_init(|| words_of(self))
    }

    /// The number as LLVM would write it, or else in digits.
    pub fn spell(self, number: u64) -> String {
        let listed = &self.words().listed;
        // LLVM's reader refuses its own word for no flags of a subprogram.
        if let Some((_, word)) =
            listed.iter().find(|(own, _)| *own == number && !(self == SubprogramFlags && number == 0))
        {
            return word.clone();
        }
        let mut left = number;
        let mut words = Vec::new();
        for (bits, word) in listed.iter().filter(|_| matches!(self, Flags | SubprogramFlags)) {
            if *bits != 0 && left & bits == *bits {
                left &= !bits;
                words.push(word.clone());
            }
        }
        words.extend((left != 0 || words.is_empty()).then(|| left.to_string()));
        words.join(" | ")
    }

    /// The number of words or digits, joined by `|`.
    pub fn number(self, text: &str) -> Option<u64> {
        let one = |word: &str| word.parse().ok().or_else(|| self.words().numbers.get(word).copied());
        text.split('|').try_fold(0, |all, word| Some(all | one(word.trim())?))
    }
}

/// The kinds of the arguments that follow an operation in an expression. `None` is a plain number.
pub(super) fn arguments_of(operation: u64) -> &'static [Option<Vocabulary>] {
    let name = Operation.spell(operation);
    match name.trim_start_matches("DW_OP_").trim_start_matches("LLVM_") {
        "convert" => &[None, Some(Encoding)],
        "fragment" | "extract_bits_sext" | "extract_bits_zext" | "bregx" => &[None, None],
        "constu" | "consts" | "deref_size" | "plus_uconst" | "tag_offset" | "entry_value" | "arg"
        | "regx" => &[None],
        other if other.starts_with("breg") => &[None],
        _ => &[],
    }
}
