use std::fmt;

use crate::{AttrList, Name};

/// A calling convention, by LLVM's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallingConv(pub u16);

#[rustfmt::skip]
const CONVENTIONS: &[(u16, &str)] = &[
    (0, "ccc"), (8, "fastcc"), (9, "coldcc"), (10, "ghccc"), (13, "anyregcc"), (14, "preserve_mostcc"),
    (15, "preserve_allcc"), (16, "swiftcc"), (17, "cxx_fast_tlscc"), (18, "tailcc"), (19, "cfguard_checkcc"),
    (20, "swifttailcc"), (21, "preserve_nonecc"), (64, "x86_stdcallcc"), (65, "x86_fastcallcc"),
    (66, "arm_apcscc"), (67, "arm_aapcscc"), (68, "arm_aapcs_vfpcc"), (69, "msp430_intrcc"),
    (70, "x86_thiscallcc"), (71, "ptx_kernel"), (72, "ptx_device"), (75, "spir_func"), (76, "spir_kernel"),
    (77, "intel_ocl_bicc"), (78, "x86_64_sysvcc"), (79, "win64cc"), (80, "x86_vectorcallcc"),
    (83, "x86_intrcc"), (84, "avr_intrcc"), (85, "avr_signalcc"), (87, "amdgpu_vs"), (88, "amdgpu_gs"),
    (89, "amdgpu_ps"), (90, "amdgpu_cs"), (91, "amdgpu_kernel"), (92, "x86_regcallcc"), (93, "amdgpu_hs"),
    (95, "amdgpu_ls"), (96, "amdgpu_es"), (97, "aarch64_vector_pcs"), (98, "aarch64_sve_vector_pcs"),
    (100, "amdgpu_gfx"), (102, "aarch64_sme_preservemost_from_x0"), (103, "aarch64_sme_preservemost_from_x2"),
    (104, "amdgpu_cs_chain"), (105, "amdgpu_cs_chain_preserve"), (106, "m68k_rtdcc"), (107, "graalcc"),
    (110, "riscv_vector_cc"), (111, "aarch64_sme_preservemost_from_x1"),
];

impl CallingConv {
    /// The target's C convention.
    pub const C: CallingConv = CallingConv(0);
    /// `fastcc`
    pub const FAST: CallingConv = CallingConv(8);
    /// `coldcc`
    pub const COLD: CallingConv = CallingConv(9);
    /// `arm_aapcscc`
    pub const ARM_AAPCS: CallingConv = CallingConv(67);
    /// `arm_aapcs_vfpcc`
    pub const ARM_AAPCS_VFP: CallingConv = CallingConv(68);

    pub(crate) fn from_keyword(word: &str) -> Option<CallingConv> {
        let numbered = || word.strip_prefix("cc")?.parse().ok();
        let named = CONVENTIONS.iter().find(|(_, known)| *known == word).map(|(number, _)| *number);
        named.or_else(numbered).map(CallingConv)
    }
}

impl fmt::Display for CallingConv {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match CONVENTIONS.iter().find(|(number, _)| *number == self.0) {
            Some((_, word)) => f.write_str(word),
            None => write!(f, "cc {}", self.0),
        }
    }
}

keywords! {
    /// The marker before `call`.
    #[non_exhaustive]
    pub enum TailKind {
        Tail = "tail",
        MustTail = "musttail",
        NoTail = "notail",
    }
}

/// An operand bundle. Its operands follow the call's arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bundle {
    /// The tag, such as `align`.
    pub(crate) tag: Name,
    /// How many operands it has.
    pub(crate) len: u32,
}

impl Bundle {
    /// A bundle of `len` operands.
    pub fn new(tag: impl Into<Name>, len: u32) -> Bundle {
        Bundle { tag: tag.into(), len }
    }
}

/// What a call states besides its operands. The callee's type follows from those.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CallSite {
    /// The calling convention.
    pub conv: CallingConv,
    /// The tail-call marker.
    pub tail: Option<TailKind>,
    /// The attributes written on the call. The callee's own apply too.
    pub attrs: AttrList,
    /// For a variadic call, how many of the arguments are fixed.
    pub variadic_after: Option<u32>,
    /// The operand bundles, in the order of their operands.
    pub bundles: Vec<Bundle>,
}

impl CallSite {
    /// A call with this convention and these attributes, and nothing else.
    pub fn new(conv: CallingConv, attrs: AttrList) -> CallSite {
        CallSite { conv, attrs, ..CallSite::default() }
    }

    /// The same for a variadic call with this many fixed arguments, or with `None` for one that is not variadic.
    pub fn with_variadic_after(self, variadic_after: Option<u32>) -> CallSite {
        CallSite { variadic_after, ..self }
    }

    pub(crate) fn plain() -> &'static CallSite {
        static PLAIN: CallSite = CallSite {
            conv: CallingConv::C,
            tail: None,
            attrs: AttrList::new(),
            variadic_after: None,
            bundles: Vec::new(),
        };
        &PLAIN
    }
}
