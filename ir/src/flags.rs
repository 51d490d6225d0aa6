bitflags::bitflags! {
    /// Poison flags and fast-math flags. [`Op::allowed_flags`](crate::Op::allowed_flags) says which fit where.
    ///
    /// Which bit stands for which flag may change in any release.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        /// `inbounds`. It implies `nusw`, so the reader never sets both.
        const INBOUNDS = 1 << 0;
        /// `nusw`
        const NUSW = 1 << 1;
        /// `nuw`
        const NUW = 1 << 2;
        /// `nsw`
        const NSW = 1 << 3;
        /// `exact`
        const EXACT = 1 << 4;
        /// `disjoint`
        const DISJOINT = 1 << 5;
        /// `nneg`
        const NNEG = 1 << 6;
        /// `samesign`
        const SAMESIGN = 1 << 7;
        /// `reassoc`
        const REASSOC = 1 << 8;
        /// `nnan`
        const NNAN = 1 << 9;
        /// `ninf`
        const NINF = 1 << 10;
        /// `nsz`
        const NSZ = 1 << 11;
        /// `arcp`
        const ARCP = 1 << 12;
        /// `contract`
        const CONTRACT = 1 << 13;
        /// `afn`
        const AFN = 1 << 14;
    }
}

impl Flags {
    /// No flags.
    pub const NONE: Flags = Flags::empty();
    /// All fast-math flags: `fast`.
    pub const FAST: Flags = Flags::from_bits_retain(0x7f00);
    /// The flags that can make a result poison.
    pub const POISON: Flags = Flags::from_bits_retain(0xff).union(Flags::NNAN).union(Flags::NINF);

    /// In printing order; `fast` comes before the flags that it covers.
    const KEYWORDS: [(Flags, &'static str); 16] = [
        (Flags::INBOUNDS, "inbounds"),
        (Flags::NUSW, "nusw"),
        (Flags::NUW, "nuw"),
        (Flags::NSW, "nsw"),
        (Flags::EXACT, "exact"),
        (Flags::DISJOINT, "disjoint"),
        (Flags::NNEG, "nneg"),
        (Flags::SAMESIGN, "samesign"),
        (Flags::FAST, "fast"),
        (Flags::REASSOC, "reassoc"),
        (Flags::NNAN, "nnan"),
        (Flags::NINF, "ninf"),
        (Flags::NSZ, "nsz"),
        (Flags::ARCP, "arcp"),
        (Flags::CONTRACT, "contract"),
        (Flags::AFN, "afn"),
    ];

    /// The flags spelled `word`.
    pub(crate) fn from_keyword(word: &str) -> Option<Flags> {
        Flags::KEYWORDS.iter().find(|(_, known)| *known == word).map(|(flags, _)| *flags)
    }

    /// The words that spell these flags, in LLVM's order.
    #[doc(hidden)]
    pub fn keywords(self) -> impl Iterator<Item = &'static str> {
        let mut left = self.without_implied();
        Flags::KEYWORDS.into_iter().filter_map(move |(flags, word)| {
            let present = left.contains(flags);
            left -= if present { flags } else { Flags::NONE };
            present.then_some(word)
        })
    }

    pub(crate) fn without_implied(self) -> Flags {
        if self.contains(Flags::INBOUNDS) { self - Flags::NUSW } else { self }
    }
}
