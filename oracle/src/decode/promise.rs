//! Gathers what attributes and metadata promise.

use crate::loaded::vscale_range;
use bitflags::bitflags;
use irhound_ir::{
    Attachments, Attr, AttrList, AttrSet, Attribute, CaptureParts, DataLayout, IntConst, Location, ModRef,
    Module, TypeAttr,
};

use crate::Role;
use crate::memory::{Access, CallRules, Effects, PointerRules};
use crate::value::int::Int;

/// The first version in which breaking `!range`, `!nonnull` or `!align` gives poison.
const METADATA_GIVES_POISON: u32 = 17;

/// A promise whose breach turns a lane into poison.
#[derive(Clone, Debug)]
pub(crate) enum Restriction {
    NonNull,
    Aligned(u64),
    /// In one of these ranges, each from its first value up to its second, wrapping.
    InRanges(Vec<(Int, Int)>),
    NotOfClass(u16),
}

/// What is promised of one value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Promises {
    pub restrictions: Vec<Restriction>,
    /// Breaking a restriction is undefined behaviour at once.
    pub is_strict: bool,
    pub is_defined: bool,
    pub dereferenceable: u64,
    pub dereferenceable_or_null: u64,
    pub is_writable: bool,
}

fn int(constant: &IntConst) -> Int {
    Int::from_words(constant.width(), constant.words().iter().copied())
}

impl Promises {
    /// The bytes that `writable` covers, if these or the other promises about an argument have it.
    pub fn writable_bytes(&self, other: &Promises) -> Option<u64> {
        (self.is_writable || other.is_writable).then(|| self.dereferenceable.max(other.dereferenceable))
    }

    fn from_attributes(layout: &DataLayout, attrs: &AttrSet) -> Promises {
        let mut promises = Promises::default();
        for attribute in attrs.iter() {
            let restriction = match attribute {
                Attribute::Flag(Attr::NonNull) => Restriction::NonNull,
                Attribute::Align(align) => Restriction::Aligned(align.bytes()),
                Attribute::Range(low, high) => Restriction::InRanges(vec![(int(low), int(high))]),
                Attribute::NoFpClass(classes) => Restriction::NotOfClass(classes.bits()),
                _ => continue,
            };
            promises.restrictions.push(restriction);
        }
        let pointee =
            attrs.typed(TypeAttr::StructRet).or(attrs.typed(TypeAttr::ByRef)).filter(|ty| ty.is_sized());
        // A result's place is "properly aligned", which without an `align` is as its type wants.
        if let Some(ty) =
            pointee.filter(|_| attrs.typed(TypeAttr::StructRet).is_some() && attrs.align().is_none())
        {
            promises.restrictions.push(Restriction::Aligned(layout.abi_align(ty).bytes()));
        }
        promises.dereferenceable = attrs.dereferenceable().max(pointee.map_or(0, |ty| layout.store_size(ty)));
        promises.dereferenceable_or_null = attrs.dereferenceable_or_null();
        promises.is_defined = attrs.has(Attr::NoUndef);
        promises.is_writable = attrs.has(Attr::Writable);
        promises
    }

    pub fn from_metadata(module: &Module, metadata: &Attachments, llvm_version: u32, role: Role) -> Promises {
        // Older versions speculate loads with their metadata, so a target isn't held to their word.
        let is_strict = llvm_version < METADATA_GIVES_POISON && role == Role::Source;
        let mut promises = Promises::default();
        for (kind, node) in metadata.iter() {
            let numbers = || module[node].members().filter_map(|member| member.as_constant()?.as_int());
            let number = || numbers().next().and_then(IntConst::to_u64).unwrap_or(0);
            match kind.as_str() {
                "nonnull" => promises.restrictions.push(Restriction::NonNull),
                "align" if number().is_power_of_two() => {
                    promises.restrictions.push(Restriction::Aligned(number()))
                }
                "range" => {
                    let ranges = numbers().step_by(2).map(int).zip(numbers().skip(1).step_by(2).map(int));
                    promises.restrictions.push(Restriction::InRanges(ranges.collect()));
                }
                "nofpclass" => promises.restrictions.push(Restriction::NotOfClass(number() as u16)),
                "noundef" => promises.is_defined = true,
                "dereferenceable" => promises.dereferenceable = number(),
                "dereferenceable_or_null" => promises.dereferenceable_or_null = number(),
                _ => {}
            }
        }
        promises.is_strict = is_strict && !promises.restrictions.is_empty();
        promises
    }

    pub fn extend(&mut self, other: Promises) {
        self.restrictions.extend(other.restrictions);
        self.is_strict |= other.is_strict;
        self.is_defined |= other.is_defined;
        self.dereferenceable = self.dereferenceable.max(other.dereferenceable);
        self.dereferenceable_or_null = self.dereferenceable_or_null.max(other.dereferenceable_or_null);
    }

    /// Whether any value without poison or unknown bits keeps these promises.
    #[inline]
    pub fn hold_when_known(&self) -> bool {
        self.restrictions.is_empty() && self.dereferenceable | self.dereferenceable_or_null == 0
    }
}

bitflags! {
    /// The attributes that decide how a value is passed.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Passing: u8 {
        const SIGN_EXTENDED = 1;
        const ZERO_EXTENDED = 1 << 1;
        const IN_REGISTER = 1 << 2;
        const BY_VALUE = 1 << 3;
        const STRUCT_RETURN = 1 << 4;
        const NEST = 1 << 5;
        const SWIFT_SELF = 1 << 6;
    }
}

impl Passing {
    pub fn of(attrs: &AttrSet) -> Passing {
        let mut passing = Passing::empty();
        passing.set(Passing::SIGN_EXTENDED, attrs.has(Attr::SignExt));
        passing.set(Passing::ZERO_EXTENDED, attrs.has(Attr::ZeroExt));
        passing.set(Passing::IN_REGISTER, attrs.has(Attr::InReg));
        passing.set(Passing::BY_VALUE, attrs.typed(TypeAttr::ByVal).is_some());
        passing.set(Passing::STRUCT_RETURN, attrs.typed(TypeAttr::StructRet).is_some());
        passing.set(Passing::NEST, attrs.has(Attr::Nest));
        passing.set(Passing::SWIFT_SELF, attrs.has(Attr::SwiftSelf));
        passing
    }

    /// Whether a value that is sent this way suits a receiver that expects the other. An extension
    /// that nobody expects does no harm.
    pub fn suits(self, expected: Passing) -> bool {
        self.contains(expected) && (Passing::SIGN_EXTENDED | Passing::ZERO_EXTENDED).contains(self - expected)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub passing: Passing,
    pub promises: Promises,
    pub rules: PointerRules,
    pub initializes: Vec<(i64, i64)>,
    /// The size and alignment of the copy that `byval` makes.
    pub copy: Option<(u64, u64)>,
    pub states_alignment: bool,
}

/// What a function, or a call site, promises.
#[derive(Clone, Debug)]
pub(crate) struct Contract {
    parameters: Vec<Parameter>,
    pub result: Promises,
    pub result_passing: Passing,
    pub rules: CallRules,
    pub no_callback: bool,
    /// Whether `alwaysinline` asks for this very body, even of a weak function.
    pub is_always_inlined: bool,
    pub may_set_errno: bool,
    /// `nocreateundeforpoison`
    pub makes_no_poison: bool,
    pub no_return: bool,
    pub no_recursion: bool,
    pub vscale_range: std::ops::RangeInclusive<u32>,
    /// The result is a fresh allocation.
    pub allocates: bool,
    /// The parameter that is marked `returned`.
    pub returned: Option<usize>,
}

fn access(mod_ref: ModRef) -> Access {
    Access::from_bits_truncate(u8::from(mod_ref.reads()) | u8::from(mod_ref.writes()) << 1)
}

fn captured_access(parts: CaptureParts) -> Access {
    match parts {
        _ if parts.contains(CaptureParts::PROVENANCE) => Access::all(),
        _ if parts.contains(CaptureParts::READ_PROVENANCE) => Access::READ,
        _ => Access::empty(),
    }
}

/// What may be done with a pointer that was stored with this `!captures`.
pub(crate) fn access_captured_by(parts: &irhound_ir::MdNode) -> Access {
    let access = |part| match part {
        "provenance" => Access::all(),
        "read_provenance" => Access::READ,
        _ => Access::empty(),
    };
    parts.members().filter_map(|part| part.as_str()).fold(Access::empty(), |all, part| all | access(part))
}

impl Parameter {
    fn new(layout: &DataLayout, attrs: &AttrSet) -> Parameter {
        let captures = attrs.captures();
        let rules = PointerRules {
            during_call: access(attrs.access()),
            after_call: captured_access(captures.other),
            after_being_returned: captured_access(captures.other | captures.returned),
            hides_address: !captures.other.contains(CaptureParts::ADDRESS),
            hides_returned_address: !(captures.other | captures.returned).contains(CaptureParts::ADDRESS),
            no_free: attrs.has(Attr::NoFree),
            no_alias: attrs.has(Attr::NoAlias),
            dead_on_return: attrs.has(Attr::DeadOnReturn),
            dead_on_unwind: attrs.has(Attr::DeadOnUnwind),
        };
        let initializes = attrs.iter().find_map(|attribute| match attribute {
            Attribute::Initializes(ranges) => Some(ranges.clone()),
            _ => None,
        });
        let copy = attrs
            .typed(TypeAttr::ByVal)
            .map(|ty| (layout.alloc_size(ty), attrs.align().unwrap_or(layout.abi_align(ty)).bytes()));
        Parameter {
            passing: Passing::of(attrs),
            promises: Promises::from_attributes(layout, attrs),
            rules,
            initializes: initializes.unwrap_or_default(),
            states_alignment: attrs.align().is_some(),
            copy,
        }
    }
}

impl Contract {
    pub fn new(layout: &DataLayout, attrs: &AttrList) -> Contract {
        let memory = attrs.function.memory();
        let effects = Effects {
            argument: access(memory.get(Location::Argument)),
            inaccessible: access(memory.get(Location::Inaccessible)),
            other: access(memory.get(Location::Other)),
        };
        let has = |flag| attrs.function.has(flag);
        Contract {
            parameters: attrs.params.iter().map(|attrs| Parameter::new(layout, attrs)).collect(),
            result: Promises::from_attributes(layout, &attrs.ret),
            result_passing: Passing::of(&attrs.ret),
            rules: CallRules {
                effects,
                no_free: has(Attr::NoFree),
                no_sync: has(Attr::NoSync),
                no_unwind: has(Attr::NoUnwind),
                will_return: has(Attr::WillReturn),
                must_progress: has(Attr::MustProgress),
                watched: Access::empty(),
            },
            may_set_errno: memory.get(Location::Errno).writes(),
            is_always_inlined: has(Attr::AlwaysInline),
            no_callback: has(Attr::NoCallback),
            makes_no_poison: has(Attr::NoCreateUndefOrPoison),
            no_return: has(Attr::NoReturn),
            no_recursion: has(Attr::NoRecurse),
            vscale_range: vscale_range(&attrs.function),
            allocates: attrs.ret.has(Attr::NoAlias),
            returned: attrs.params.iter().position(|attrs| attrs.has(Attr::Returned)),
        }
    }

    /// At a call, the attributes of a `byval` argument speak of the caller's pointer, which the callee never gets.
    pub fn of_call(layout: &DataLayout, attrs: &AttrList) -> Contract {
        let mut contract = Contract::new(layout, attrs);
        for parameter in contract.parameters.iter_mut().filter(|parameter| parameter.copy.is_some()) {
            parameter.rules = Parameter::new(layout, &AttrSet::new()).rules;
        }
        contract
    }

    #[inline]
    pub fn parameter(&self, index: usize) -> &Parameter {
        static PLAIN: Parameter = Parameter {
            passing: Passing::empty(),
            promises: Promises {
                restrictions: Vec::new(),
                is_strict: false,
                is_defined: false,
                dereferenceable: 0,
                dereferenceable_or_null: 0,
                is_writable: false,
            },
            rules: PointerRules::NONE,
            initializes: Vec::new(),
            copy: None,
            states_alignment: false,
        };
        self.parameters.get(index).unwrap_or(&PLAIN)
    }

    pub fn holds_when_known(&self) -> bool {
        self.result.hold_when_known()
            && self.parameters.iter().all(|parameter| parameter.promises.hold_when_known())
    }
}
