//! The arguments of `memory(...)`, `captures(...)` and `nofpclass(...)`.

keywords! {
    /// How memory may be accessed.
    pub enum ModRef {
        None = "none",
        Read = "read",
        Write = "write",
        ReadWrite = "readwrite",
    }
}

impl ModRef {
    /// Whether reading is allowed.
    pub fn reads(self) -> bool {
        self as u8 & 1 != 0
    }

    /// Whether writing is allowed.
    pub fn writes(self) -> bool {
        self as u8 & 2 != 0
    }

    /// What either allows.
    pub fn union(self, other: ModRef) -> ModRef {
        ModRef::ALL[self as usize | other as usize]
    }

    /// What both allow.
    pub fn intersection(self, other: ModRef) -> ModRef {
        ModRef::ALL[self as usize & other as usize]
    }
}

keywords! {
    /// A kind of memory in `memory(...)`.
    #[non_exhaustive]
    pub enum Location {
        Argument = "argmem",
        Inaccessible = "inaccessiblemem",
        Errno = "errnomem",
        /// is never written: it is the default of the attribute.
        Other = "other",
        Target0 = "target_mem0",
        Target1 = "target_mem1",
    }
}

/// How a function may access each kind of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryEffects([ModRef; Location::ALL.len()]);

impl MemoryEffects {
    /// `memory(none)`
    pub const NONE: MemoryEffects = MemoryEffects::all(ModRef::None);
    /// No promise at all.
    pub const ANY: MemoryEffects = MemoryEffects::all(ModRef::ReadWrite);

    /// The same access to every kind of memory.
    pub const fn all(access: ModRef) -> MemoryEffects {
        MemoryEffects([access; Location::ALL.len()])
    }

    /// The same, but with this access to `location`.
    pub const fn with(mut self, location: Location, access: ModRef) -> MemoryEffects {
        self.0[location as usize] = access;
        self
    }

    /// The access to one kind of memory.
    pub fn get(self, location: Location) -> ModRef {
        self.0[location as usize]
    }

    /// The access to any memory at all.
    pub fn overall(self) -> ModRef {
        self.0.into_iter().fold(ModRef::None, ModRef::union)
    }

    /// What either allows.
    pub fn union(self, other: MemoryEffects) -> MemoryEffects {
        MemoryEffects(std::array::from_fn(|i| self.0[i].union(other.0[i])))
    }

    /// What both allow.
    pub fn intersection(self, other: MemoryEffects) -> MemoryEffects {
        MemoryEffects(std::array::from_fn(|i| self.0[i].intersection(other.0[i])))
    }
}

bitflags::bitflags! {
    /// The parts of a pointer that may be captured.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct CaptureParts: u8 {
        /// Whether it is null.
        const ADDRESS_IS_NULL = 0b0001;
        /// Its whole address.
        const ADDRESS = 0b0011;
        /// The right to read through it.
        const READ_PROVENANCE = 0b0100;
        /// The right to read and write through it.
        const PROVENANCE = 0b1100;
    }
}

impl CaptureParts {
    /// Wider parts come before the parts that they include.
    pub(crate) const KEYWORDS: [(CaptureParts, &'static str); 4] = [
        (CaptureParts::ADDRESS, "address"),
        (CaptureParts::ADDRESS_IS_NULL, "address_is_null"),
        (CaptureParts::PROVENANCE, "provenance"),
        (CaptureParts::READ_PROVENANCE, "read_provenance"),
    ];
}

/// How a function may capture a pointer argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Captures {
    /// Through its return value.
    pub returned: CaptureParts,
    /// In any other way.
    pub other: CaptureParts,
}

impl Captures {
    /// `captures(none)`
    pub const NONE: Captures = Captures { returned: CaptureParts::empty(), other: CaptureParts::empty() };
    /// No promise at all.
    pub const ANY: Captures = Captures { returned: CaptureParts::all(), other: CaptureParts::all() };
}

bitflags::bitflags! {
    /// Classes of floats, as in `nofpclass` and `llvm.is.fpclass`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct FpClass: u16 {
        /// A signalling NaN.
        const SIGNALING_NAN = 1 << 0;
        /// A quiet NaN.
        const QUIET_NAN = 1 << 1;
        /// Minus infinity.
        const NEG_INFINITY = 1 << 2;
        /// A negative normal number.
        const NEG_NORMAL = 1 << 3;
        /// A negative subnormal number.
        const NEG_SUBNORMAL = 1 << 4;
        /// Minus zero.
        const NEG_ZERO = 1 << 5;
        /// Plus zero.
        const POS_ZERO = 1 << 6;
        /// A positive subnormal number.
        const POS_SUBNORMAL = 1 << 7;
        /// A positive normal number.
        const POS_NORMAL = 1 << 8;
        /// Plus infinity.
        const POS_INFINITY = 1 << 9;
    }
}

impl FpClass {
    /// Wider classes come before the classes that they include.
    #[rustfmt::skip]
    pub(crate) const KEYWORDS: [(u16, &'static str); 16] = [
        (0x3ff, "all"), (0x003, "nan"), (0x001, "snan"), (0x002, "qnan"),
        (0x204, "inf"), (0x004, "ninf"), (0x200, "pinf"),
        (0x060, "zero"), (0x020, "nzero"), (0x040, "pzero"),
        (0x090, "sub"), (0x010, "nsub"), (0x080, "psub"),
        (0x108, "norm"), (0x008, "nnorm"), (0x100, "pnorm"),
    ];
}
