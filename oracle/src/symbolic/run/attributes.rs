//! Which attributes and metadata the encoding knows. Whatever isn't listed here keeps a target from being proved.

use irhound_ir::{Attr, AttrList, Attribute, InstData, Op, TypeAttr};

use super::Run;
use crate::symbolic::lane::{Modelled, unmodelled};

/// What an attribute says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Import {
    /// Nothing about behaviour, or only how a value is passed.
    Hint,
    /// Something that is checked wherever it stands.
    Modelled,
    /// What may be done with memory or with a pointer. That is checked for the entry and for external calls.
    Rights,
    /// Some other promise that only the callee can break.
    Conduct,
    /// A promise that has no model.
    Promise,
    /// It changes what the code means.
    Meaning,
}

pub(super) fn import_of(attribute: &Attribute) -> Import {
    use Attr::*;
    match attribute {
        Attribute::Flag(flag) => match flag {
            AlwaysInline
            | Builtin
            | Cold
            | Convergent
            | Hot
            | ImmArg
            | InlineHint
            | InReg
            | JumpTable
            | MinSize
            | Nest
            | NoBuiltin
            | NoCfCheck
            | NoDuplicate
            | NoExt
            | NoImplicitFloat
            | NoInline
            | NoMerge
            | NonLazyBind
            | NoProfile
            | NoRedZone
            | OptDebug
            | OptForFuzzing
            | OptNone
            | OptSize
            | SafeStack
            | ShadowCallStack
            | SignExt
            | SkipProfile
            | SpeculativeLoadHardening
            | Ssp
            | SspReq
            | SspStrong
            | SwiftSelf
            | UwTable
            | ZeroExt => Import::Hint,
            NonNull | NoUndef | Writable | Returned | NoReturn | NoUnwind | WillReturn | MustProgress
            | NoSync | NoRecurse | NoCallback | NoFree => Import::Modelled,
            ReadNone
            | ReadOnly
            | WriteOnly
            | ArgMemOnly
            | InaccessibleMemOnly
            | InaccessibleMemOrArgMemOnly
            | NoCapture => Import::Rights,
            NoAlias | AllocAlign | AllocPtr | NoCreateUndefOrPoison | Speculatable => Import::Conduct,
            NullPointerIsValid | Naked | ReturnsTwice | StrictFp | PresplitCoroutine | SwiftAsync
            | SwiftError => Import::Meaning,
            _ => Import::Promise,
        },
        Attribute::Typed(TypeAttr::StructRet | TypeAttr::ByRef | TypeAttr::ByVal, _) => Import::Modelled,
        Attribute::Typed(..) => Import::Meaning,
        Attribute::Align(_) | Attribute::Range(..) | Attribute::NoFpClass(_) => Import::Modelled,
        Attribute::Dereferenceable(_) | Attribute::DereferenceableOrNull(_) => Import::Modelled,
        Attribute::Memory(_) | Attribute::Captures(_) => Import::Rights,
        Attribute::AllocSize(..) | Attribute::AllocKind(_) => Import::Conduct,
        Attribute::AlignStack(_) | Attribute::SyncUwTable | Attribute::String(..) => Import::Hint,
        _ => Import::Promise,
    }
}

/// The attribute as a message names it.
pub(super) fn describe(attribute: &Attribute) -> String {
    match attribute {
        Attribute::Flag(flag) => format!("`{flag}`"),
        Attribute::Typed(kind, _) => format!("`{kind}`"),
        _ => format!("`{}`", format!("{attribute:?}").split('(').next().unwrap_or_default().to_lowercase()),
    }
}

const HINTS: [&str; 11] = [
    "prof",
    "llvm.loop",
    "irr_loop",
    "unpredictable",
    "annotation",
    "nontemporal",
    "nosanitize",
    "srcloc",
    "DIAssignID",
    "make.implicit",
    "heapallocsite",
];
const OF_VALUES: [&str; 7] =
    ["range", "nonnull", "align", "noundef", "nofpclass", "dereferenceable", "dereferenceable_or_null"];

impl Run<'_, '_> {
    pub(super) fn check_metadata(&mut self, data: &InstData) {
        let has_promised_value = matches!(data.op, Op::Load(_) | Op::Call | Op::Intrinsic(_));
        for (kind, _) in data.metadata.iter() {
            let is_modelled = has_promised_value && OF_VALUES.contains(&kind.as_str())
                || kind == "tbaa" && matches!(data.op, Op::Load(_) | Op::Store(_));
            if !is_modelled && !HINTS.contains(&kind.as_str()) {
                self.overlook(format_args!("`!{kind}`"));
            }
        }
    }

    /// Overlooks the attributes that `is_checked` denies, or refuses them if they change the meaning.
    pub(super) fn check_attributes(
        &mut self,
        attrs: &AttrList,
        is_checked: impl Fn(&Attribute, Import) -> bool,
    ) -> Modelled<()> {
        for attribute in attrs.sets().flat_map(|set| set.iter()) {
            match import_of(attribute) {
                Import::Meaning => return unmodelled(describe(attribute)),
                Import::Hint | Import::Modelled => {}
                import if is_checked(attribute, import) => {}
                _ => self.overlook(describe(attribute)),
            }
        }
        Ok(())
    }

    /// Looks at what the enclosing functions say about arithmetic on floats.
    pub(super) fn check_float_environment(&mut self) {
        let strings =
            self.enclosing.iter().flat_map(|attrs| attrs.iter()).filter_map(|attribute| match attribute {
                Attribute::String(key, value) => Some((key.clone(), value.clone())),
                _ => None,
            });
        for (key, value) in strings.collect::<Vec<_>>() {
            if key.starts_with("denormal") && !matches!(value.as_str(), "ieee" | "ieee,ieee") {
                self.world.approximate("a denormal mode");
            } else if key.ends_with("fp-math") && value == "true" || key == "reciprocal-estimates" {
                self.overlook(format_args!("\"{key}\""));
            }
        }
    }
}
