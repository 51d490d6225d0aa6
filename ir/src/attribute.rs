mod effects;
mod kinds;

use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::sync::Arc;

pub use effects::{CaptureParts, Captures, FpClass, Location, MemoryEffects, ModRef};
pub use kinds::{Attr, TypeAttr};

use crate::{Align, IntConst, Name, Type};

/// An attribute of a function, a return value or a parameter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attribute {
    /// One without arguments.
    Flag(Attr),
    /// One with a type, such as `byval(i32)`.
    Typed(TypeAttr, Type),
    /// `align 8`
    Align(Align),
    /// `alignstack(16)`
    AlignStack(Align),
    /// `dereferenceable(4)`
    Dereferenceable(u64),
    /// `dereferenceable_or_null(4)`
    DereferenceableOrNull(u64),
    /// `range(i8 1, 10)`: from the first value up to but not including the second, wrapping.
    Range(IntConst, IntConst),
    /// `nofpclass(nan)`
    NoFpClass(FpClass),
    /// `memory(...)`
    Memory(MemoryEffects),
    /// `captures(...)`
    Captures(Captures),
    /// `initializes((0, 4), ...)`
    Initializes(Vec<(i64, i64)>),
    /// `allocsize(0)` or `allocsize(0, 1)`
    AllocSize(u32, Option<u32>),
    /// `allockind("alloc,zeroed")`
    AllocKind(Name),
    /// `uwtable(sync)`
    SyncUwTable,
    /// `vscale_range(1, 16)`
    VScaleRange(u32, Option<u32>),
    /// `"key"="value"`
    String(Name, Name),
}

impl Attribute {
    /// Whether the two can't stand in one set.
    fn same_kind(&self, other: &Attribute) -> bool {
        match (self, other) {
            (Attribute::Flag(a), Attribute::Flag(b)) => a == b,
            (Attribute::Typed(a, _), Attribute::Typed(b, _)) => a == b,
            (Attribute::String(a, _), Attribute::String(b, _)) => a == b,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl From<Attr> for Attribute {
    fn from(flag: Attr) -> Attribute {
        Attribute::Flag(flag)
    }
}

/// The attributes in one position. Cheap to clone; order doesn't matter to equality.
#[derive(Clone, Debug, Default)]
pub struct AttrSet(Option<Arc<Vec<Attribute>>>);

macro_rules! find {
    ($set:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $set.iter().find_map(|attribute| match attribute {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        })
    };
}

impl AttrSet {
    /// The empty set.
    pub const fn new() -> AttrSet {
        AttrSet(None)
    }

    /// The attributes, in the order in which they were added.
    pub fn iter(&self) -> std::slice::Iter<'_, Attribute> {
        self.0.as_deref().map_or(&[][..], Vec::as_slice).iter()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.iter().len() == 0
    }

    /// Adds an attribute, in place of one of the same kind.
    pub fn insert(&mut self, attribute: impl Into<Attribute>) {
        let attribute = attribute.into();
        let all = Arc::make_mut(self.0.get_or_insert_default());
        match all.iter_mut().find(|old| old.same_kind(&attribute)) {
            Some(old) => *old = attribute,
            None => all.push(attribute),
        }
    }

    /// Keeps only the attributes that pass `keep`.
    pub fn retain(&mut self, keep: impl FnMut(&Attribute) -> bool) {
        if let Some(all) = &mut self.0 {
            Arc::make_mut(all).retain(keep);
        }
    }

    /// Removes a flag if it is there.
    pub fn remove(&mut self, flag: Attr) {
        if self.has(flag) {
            self.retain(|attribute| *attribute != Attribute::Flag(flag));
        }
    }

    /// Whether the flag is there.
    pub fn has(&self, flag: Attr) -> bool {
        self.iter().any(|attribute| matches!(attribute, Attribute::Flag(known) if *known == flag))
    }

    /// The type in `byval`, `sret` and the like.
    pub fn typed(&self, kind: TypeAttr) -> Option<Type> {
        find!(self, Attribute::Typed(known, ty) if *known == kind => *ty)
    }

    /// The value of a string attribute.
    pub fn string(&self, key: &str) -> Option<&str> {
        find!(self, Attribute::String(known, value) if known == key => value.as_str())
    }

    /// `align`
    pub fn align(&self) -> Option<Align> {
        find!(self, Attribute::Align(align) => *align)
    }

    /// `dereferenceable`; 0 if absent.
    pub fn dereferenceable(&self) -> u64 {
        find!(self, Attribute::Dereferenceable(bytes) => *bytes).unwrap_or(0)
    }

    /// `dereferenceable_or_null`; 0 if absent.
    pub fn dereferenceable_or_null(&self) -> u64 {
        find!(self, Attribute::DereferenceableOrNull(bytes) => *bytes).unwrap_or(0)
    }

    /// `range`
    pub fn range(&self) -> Option<(&IntConst, &IntConst)> {
        find!(self, Attribute::Range(low, high) => (low, high))
    }

    /// `nofpclass`; empty if absent.
    pub fn no_fp_class(&self) -> FpClass {
        find!(self, Attribute::NoFpClass(classes) => *classes).unwrap_or(FpClass::empty())
    }

    /// What `captures` or the older `nocapture` allows.
    pub fn captures(&self) -> Captures {
        let old = if self.has(Attr::NoCapture) { Captures::NONE } else { Captures::ANY };
        find!(self, Attribute::Captures(captures) => *captures).unwrap_or(old)
    }

    /// What `readnone`, `readonly` and `writeonly` allow.
    pub fn access(&self) -> ModRef {
        self.iter().fold(ModRef::ReadWrite, |allowed, attribute| match attribute {
            Attribute::Flag(Attr::ReadNone) => ModRef::None,
            Attribute::Flag(Attr::ReadOnly) => allowed.intersection(ModRef::Read),
            Attribute::Flag(Attr::WriteOnly) => allowed.intersection(ModRef::Write),
            _ => allowed,
        })
    }

    /// What a function's `memory` attribute, or its older spellings, allows.
    pub fn memory(&self) -> MemoryEffects {
        let only = |location| MemoryEffects::NONE.with(location, ModRef::ReadWrite);
        self.iter().fold(MemoryEffects::all(self.access()), |allowed, attribute| {
            allowed.intersection(match attribute {
                Attribute::Memory(effects) => *effects,
                Attribute::Flag(Attr::ArgMemOnly) => only(Location::Argument),
                Attribute::Flag(Attr::InaccessibleMemOnly) => only(Location::Inaccessible),
                Attribute::Flag(Attr::InaccessibleMemOrArgMemOnly) => {
                    only(Location::Argument).union(only(Location::Inaccessible))
                }
                _ => return allowed,
            })
        })
    }
}

impl<A: Into<Attribute>> FromIterator<A> for AttrSet {
    fn from_iter<I: IntoIterator<Item = A>>(attributes: I) -> AttrSet {
        let mut set = AttrSet::new();
        for attribute in attributes {
            set.insert(attribute);
        }
        set
    }
}

impl PartialEq for AttrSet {
    fn eq(&self, other: &AttrSet) -> bool {
        self.iter().len() == other.iter().len() && self.iter().all(|mine| other.iter().any(|its| its == mine))
    }
}

impl Eq for AttrSet {}

impl Hash for AttrSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.iter().len());
    }
}

/// The attributes of a function or a call, in every position.
#[derive(Clone, Debug, Default)]
pub struct AttrList {
    /// Those of the function itself.
    pub function: AttrSet,
    /// Those of the return value.
    pub ret: AttrSet,
    /// Those of each parameter. It may be shorter than the parameter list.
    pub params: Vec<AttrSet>,
}

impl AttrList {
    /// No attributes.
    pub const fn new() -> AttrList {
        AttrList { function: AttrSet::new(), ret: AttrSet::new(), params: Vec::new() }
    }

    /// The attributes of a parameter.
    pub fn param(&self, index: usize) -> &AttrSet {
        static NONE: AttrSet = AttrSet::new();
        self.params.get(index).unwrap_or(&NONE)
    }

    /// The attributes of a parameter, to change them.
    pub fn param_mut(&mut self, index: usize) -> &mut AttrSet {
        if self.params.len() <= index {
            self.params.resize(index + 1, AttrSet::new());
        }
        &mut self.params[index]
    }

    /// The set in each position.
    pub fn sets(&self) -> impl Iterator<Item = &AttrSet> {
        [&self.function, &self.ret].into_iter().chain(&self.params)
    }

    /// The set in each position, to change it.
    #[doc(hidden)]
    pub fn sets_mut(&mut self) -> impl Iterator<Item = &mut AttrSet> {
        [&mut self.function, &mut self.ret].into_iter().chain(&mut self.params)
    }
}

impl PartialEq for AttrList {
    fn eq(&self, other: &AttrList) -> bool {
        let params = self.params.len().max(other.params.len());
        self.function == other.function
            && self.ret == other.ret
            && (0..params).all(|index| self.param(index) == other.param(index))
    }
}

impl Eq for AttrList {}

impl Hash for AttrList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.function, &self.ret).hash(state);
    }
}
