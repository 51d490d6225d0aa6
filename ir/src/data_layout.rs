use std::fmt;
use std::str::FromStr;

use crate::{Name, StructType, Type};

/// An alignment: a power of two, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Align(u8);

impl Align {
    /// No alignment at all.
    pub const ONE: Align = Align(0);
    /// The largest alignment that LLVM allows.
    pub(crate) const MAX: Align = Align(32);

    /// `None` unless `bytes` is a power of two up to 4 GiB, the most that LLVM allows.
    pub fn new(bytes: u64) -> Option<Align> {
        (bytes.is_power_of_two() && bytes <= Align::MAX.bytes()).then(|| Align::of(bytes))
    }

    /// The largest alignment that divides `offset`.
    pub fn of(offset: u64) -> Align {
        Align((offset.trailing_zeros() as u8).min(Align::MAX.0))
    }

    /// The alignment in bytes.
    pub const fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The number of low address bits that are zero.
    pub const fn log2(self) -> u32 {
        self.0 as u32
    }

    /// The alignment left at `offset` from an address of this alignment.
    pub fn at_offset(self, offset: u64) -> Align {
        self.min(Align::of(offset))
    }

    /// `size` rounded up to this alignment, saturating.
    pub fn round_up(self, size: u64) -> u64 {
        size.checked_add(self.bytes() - 1).map_or(u64::MAX, |sum| sum & !(self.bytes() - 1))
    }

    fn natural(bytes: u64) -> Align {
        Align::of(bytes.max(1).checked_next_power_of_two().unwrap_or(0))
    }
}

/// Why a `target datalayout` string can't be read.
#[derive(Debug, thiserror::Error)]
#[error("bad data layout specification `{0}`")]
pub struct DataLayoutError(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rule {
    bits: u32,
    abi: Align,
    preferred: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PointerRule {
    space: u32,
    rule: Rule,
    index_bits: u32,
}

/// Sizes and alignments of types. Sizes saturate at `u64::MAX`; an unsized type has size 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    text: Name,
    big_endian: bool,
    pointers: Vec<PointerRule>,
    ints: Vec<Rule>,
    floats: Vec<Rule>,
    vectors: Vec<Rule>,
    aggregate: Rule,
    native_ints: Vec<u32>,
    program_space: u32,
    alloca_space: u32,
}

impl Default for DataLayout {
    /// LLVM's layout for a module that names none.
    fn default() -> DataLayout {
        let rule = |bits, abi, preferred| Rule { bits, abi: Align(abi), preferred: Align(preferred) };
        DataLayout {
            text: Name::NONE,
            big_endian: false,
            pointers: vec![PointerRule { space: 0, rule: rule(64, 3, 3), index_bits: 64 }],
            ints: vec![rule(8, 0, 0), rule(16, 1, 1), rule(32, 2, 2), rule(64, 2, 3)],
            floats: Vec::new(),
            vectors: Vec::new(),
            aggregate: rule(0, 0, 3),
            native_ints: Vec::new(),
            program_space: 0,
            alloca_space: 0,
        }
    }
}

impl FromStr for DataLayout {
    type Err = DataLayoutError;

    fn from_str(text: &str) -> Result<DataLayout, DataLayoutError> {
        let mut layout = DataLayout { text: text.into(), ..DataLayout::default() };
        for spec in text.split('-').filter(|_| !text.is_empty()) {
            layout.apply(spec).ok_or_else(|| DataLayoutError(spec.to_owned()))?;
        }
        Ok(layout)
    }
}

impl fmt::Display for DataLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn rule(bits: u32, alignments: &[u32]) -> Option<Rule> {
    let align = |bits: u32| Align::new(u64::from(bits / 8).max(1)).filter(|_| bits.is_multiple_of(8));
    let abi = align(*alignments.first()?)?;
    Some(Rule { bits, abi, preferred: alignments.get(1).map_or(Some(abi), |&bits| align(bits))? })
}

fn set(rules: &mut Vec<Rule>, rule: Rule) {
    rules.retain(|old| old.bits != rule.bits);
    rules.push(rule);
    rules.sort_by_key(|rule| rule.bits);
}

impl DataLayout {
    fn apply(&mut self, spec: &str) -> Option<()> {
        let letters = spec.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(spec.len());
        let (key, rest) = spec.split_at(letters);
        if key == "m" {
            return Some(());
        }
        let number = |part: &str| if part.is_empty() { Some(0) } else { part.parse().ok() };
        let numbers = rest.split(':').map(number).collect::<Option<Vec<u32>>>()?;
        match (key, numbers.as_slice()) {
            ("e" | "E", _) => self.big_endian = key == "E",
            ("i", [bits @ (1..), aligns @ ..]) => set(&mut self.ints, rule(*bits, aligns)?),
            ("f", [bits @ (1..), aligns @ ..]) => set(&mut self.floats, rule(*bits, aligns)?),
            ("v", [bits @ (1..), aligns @ ..]) => set(&mut self.vectors, rule(*bits, aligns)?),
            ("a", [_, aligns @ ..]) => self.aggregate = rule(0, aligns)?,
            ("p" | "pu" | "pe" | "pue" | "peu", &[space, bits @ 1..=256, ref rest @ ..]) => {
                let index_bits = Some(*rest.get(2).unwrap_or(&bits)).filter(|n| (1..=bits).contains(n))?;
                self.pointers.push(PointerRule { space, rule: rule(bits, rest)?, index_bits });
            }
            ("n", widths) => self.native_ints = widths.to_vec(),
            ("A", &[space]) => self.alloca_space = space,
            ("P", &[space]) => self.program_space = space,
            ("S" | "A" | "G" | "Fi" | "Fn" | "ni" | "s", _) => {}
            _ => return None,
        }
        Some(())
    }

    /// The specification as written; empty if the module names none.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether the most significant byte comes first.
    pub fn is_big_endian(&self) -> bool {
        self.big_endian
    }

    /// The integer widths that the target handles natively.
    #[doc(hidden)]
    pub fn native_int_widths(&self) -> &[u32] {
        &self.native_ints
    }

    /// The address space of functions.
    pub(crate) fn program_address_space(&self) -> u32 {
        self.program_space
    }

    pub(crate) fn alloca_address_space(&self) -> u32 {
        self.alloca_space
    }

    fn pointer(&self, space: u32) -> PointerRule {
        let latest = |space| self.pointers.iter().rev().find(move |pointer| pointer.space == space);
        *latest(space).or_else(|| latest(0)).expect("address space 0 always has a rule")
    }

    /// The size of a pointer in bits.
    pub fn pointer_bits(&self, space: u32) -> u32 {
        self.pointer(space).rule.bits
    }

    /// The width in which `getelementptr` computes.
    pub fn index_bits(&self, space: u32) -> u32 {
        self.pointer(space).index_bits
    }

    /// The size of a value in bits, without padding at its end.
    pub fn size_in_bits(&self, ty: Type) -> u64 {
        match ty {
            Type::Int(width) => width.into(),
            Type::Float(kind) => kind.bits().into(),
            Type::Ptr(space) => self.pointer_bits(space).into(),
            Type::Vector(vector) => self.size_in_bits(vector.element()) * u64::from(vector.lanes),
            _ => self.alloc_size(ty).saturating_mul(8),
        }
    }

    /// The number of bytes that a store writes.
    #[inline]
    pub fn store_size(&self, ty: Type) -> u64 {
        match ty {
            Type::Int(width) => width.div_ceil(8).into(),
            _ => self.any_store_size(ty),
        }
    }

    fn any_store_size(&self, ty: Type) -> u64 {
        match ty {
            Type::Array(array) => self.alloc_size(array.element).saturating_mul(array.len),
            Type::Struct(shape) => {
                let (end, align) = self.lay_out(&shape, shape.fields.len());
                align.round_up(end)
            }
            Type::Int(_) | Type::Float(_) | Type::Ptr(_) | Type::Vector(_) => {
                self.size_in_bits(ty).div_ceil(8)
            }
            _ => 0,
        }
    }

    /// The distance between two elements of an array.
    pub fn alloc_size(&self, ty: Type) -> u64 {
        match ty {
            Type::Array(array) => self.alloc_size(array.element).saturating_mul(array.len),
            _ => self.abi_align(ty).round_up(self.store_size(ty)),
        }
    }

    /// The alignment that the ABI requires.
    pub fn abi_align(&self, ty: Type) -> Align {
        self.alignments(ty).0
    }

    /// The alignment of an `alloca` or global that states none.
    pub fn preferred_align(&self, ty: Type) -> Align {
        self.alignments(ty).1
    }

    fn alignments(&self, ty: Type) -> (Align, Align) {
        let exact = |rules: &[Rule]| {
            let bits = self.size_in_bits(ty);
            rules.iter().copied().find(|rule| u64::from(rule.bits) == bits)
        };
        let rule = match ty {
            Type::Int(width) => {
                self.ints.iter().find(|rule| rule.bits >= width).or(self.ints.last()).copied()
            }
            Type::Float(_) => exact(&self.floats),
            Type::Vector(_) => exact(&self.vectors),
            Type::Ptr(space) => Some(self.pointer(space).rule),
            Type::Array(array) => return self.alignments(array.element),
            Type::Struct(shape) if shape.packed => return (Align::ONE, self.aggregate.preferred),
            Type::Struct(shape) => {
                let fields =
                    shape.fields.iter().map(|&field| self.abi_align(field)).max().unwrap_or_default();
                return (fields.max(self.aggregate.abi), fields.max(self.aggregate.preferred));
            }
            _ => None,
        };
        let natural = || Align::natural(self.store_size(ty));
        rule.map_or_else(|| (natural(), natural()), |rule| (rule.abi, rule.preferred))
    }

    fn field_align(&self, shape: &StructType, field: Type) -> Align {
        if shape.packed { Align::ONE } else { self.abi_align(field) }
    }

    /// Where the first `count` fields end, and their largest alignment.
    fn lay_out(&self, shape: &StructType, count: usize) -> (u64, Align) {
        shape.fields[..count].iter().fold((0, Align::ONE), |(end, largest), &field| {
            let align = self.field_align(shape, field);
            (align.round_up(end).saturating_add(self.alloc_size(field)), largest.max(align))
        })
    }

    /// The offset in bytes of a field or element, as `getelementptr` computes it.
    ///
    /// # Panics
    /// If `ty` is a structure that has no such field.
    pub fn member_offset(&self, ty: Type, index: u64) -> u64 {
        match ty {
            Type::Struct(shape) => {
                let (end, _) = self.lay_out(&shape, index as usize);
                self.field_align(&shape, shape.fields[index as usize]).round_up(end)
            }
            Type::Array(array) => self.alloc_size(array.element).saturating_mul(index),
            _ => self.store_size(ty.scalar()).saturating_mul(index),
        }
    }
}
