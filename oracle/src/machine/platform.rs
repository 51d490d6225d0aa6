//! What a module's attributes and its compiler's flags ask of the platform beyond its calling convention.

use std::ops::RangeInclusive;

use irhound_ir::{Attr, Function, GlobalId, Module};

use super::image::LoadError;
use super::isa::Isa;
use super::slot::Slot;
use super::unwind::shows_selectors;
use crate::loaded::vscale_range;

/// The features of ARM and AArch64 under which floats travel in core registers.
const SOFT_FLOAT_FEATURES: [&str; 3] = ["+soft-float", "-fp-armv8", "-fpregs"];
/// Features that change the size of pointers, which registers a callee saves, or what the encodings of other
/// instructions mean, by how they begin.
#[rustfmt::skip]
const UNSUPPORTED_FEATURES: &[&str] = &[
    "+call-saved-", "+x32", "+16bit-mode", "+32bit-mode", "+zfinx", "+zdinx", "+zhinx", "+zcmp", "+zcmt", "+zce", "+xtheadvector", "+xwchc",
];
/// The attributes of functions that are entered in a special way, or that switch to SME's vectors.
const UNSUPPORTED_ATTRIBUTES: [&str; 3] =
    ["interrupt", "aarch64_pstate_sm_enabled", "aarch64_pstate_sm_body"];

/// How an object was made, as far as that changes what it expects and the object doesn't say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    /// The major version of LLVM.
    pub llvm_version: u32,
    /// The arguments of `llc`.
    pub flags: Vec<String>,
}

impl Default for Invocation {
    fn default() -> Invocation {
        Invocation { llvm_version: crate::Options::default().llvm_version, flags: Vec::new() }
    }
}

impl Invocation {
    /// The values of the flags whose names end so.
    fn values<'a>(&'a self, ending: &'a str) -> impl Iterator<Item = &'a str> {
        self.flags.iter().enumerate().filter_map(move |(index, flag)| match flag.split_once('=') {
            Some((name, value)) => name.ends_with(ending).then_some(value),
            None => self.flags.get(index + 1).filter(|_| flag.ends_with(ending)).map(String::as_str),
        })
    }

    fn vector_bits(&self) -> RangeInclusive<u32> {
        let stated = |ending| {
            self.values(ending).filter_map(|value| value.parse().ok()).filter(|&bits| bits > 0).last()
        };
        stated("-vector-bits-min").unwrap_or(0)..=stated("-vector-bits-max").unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ShadowStack {
    pub register: Slot,
    /// Whether some functions may not know that the register is taken.
    pub is_contested: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Platform {
    pub llvm_version: u32,
    pub shadow_stack: Option<ShadowStack>,
    /// Whether functions are told to pass floats in other ways than the runner, or than each other.
    pub has_other_float_convention: bool,
    /// Whether a flag has settled the calling convention.
    pub has_named_convention: bool,
    pub has_landing_pads: bool,
    /// Whether the program could tell which numbers its types of exceptions have been given.
    pub shows_selectors: bool,
    /// The lengths of vectors that all code was compiled for.
    vector_bits: RangeInclusive<u32>,
    /// The same for functions that say more.
    own_vector_bits: Vec<(GlobalId, RangeInclusive<u32>)>,
}

fn features(function: &Function) -> impl Iterator<Item = &str> {
    function.attrs.function.string("target-features").unwrap_or_default().split(',')
}

fn uses_soft_float(function: &Function) -> bool {
    function.attrs.function.string("use-soft-float") == Some("true")
}

fn is_soft_float(function: &Function) -> bool {
    // ARM has older units that clang lists beside the ones that it turns off.
    let has_unit = features(function).any(|feature| feature.starts_with("+vfp"));
    uses_soft_float(function)
        || !has_unit && features(function).any(|feature| SOFT_FLOAT_FEATURES.contains(&feature))
}

fn common(a: &RangeInclusive<u32>, b: &RangeInclusive<u32>) -> RangeInclusive<u32> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

fn own_vector_bits(function: &Function, bits_per_vscale: u32) -> Option<RangeInclusive<u32>> {
    let vscales = vscale_range(&function.attrs.function);
    let least = features(function)
        .filter_map(|feature| feature.strip_prefix("+zvl")?.strip_suffix('b')?.parse().ok())
        .max();
    if least.is_none() && vscales == (1..=u32::MAX) {
        return None;
    }
    let bits =
        vscales.start().saturating_mul(bits_per_vscale)..=vscales.end().saturating_mul(bits_per_vscale);
    Some(common(&bits, &(least.unwrap_or(0)..=u32::MAX)))
}

impl Platform {
    pub fn of(
        isa: &dyn Isa,
        file: &object::File,
        module: &Module,
        invocation: &Invocation,
    ) -> Result<Platform, LoadError> {
        let defined = || module.bodies().map(|(id, _)| module.function(id));
        if defined().any(|function| function.attrs.function.has(Attr::SafeStack)) {
            return Err(LoadError::Unsupported(Attr::SafeStack.to_string()));
        }
        for key in UNSUPPORTED_ATTRIBUTES {
            if module.functions().any(|(_, function)| function.attrs.function.string(key).is_some()) {
                return Err(LoadError::Unsupported(format!("the attribute \"{key}\"")));
            }
        }
        let stated = invocation.values("-mattr").flat_map(|list| list.split(','));
        let all_features: Vec<_> = stated.chain(defined().flat_map(features)).collect();
        let is_unsupported =
            |feature: &&&str| UNSUPPORTED_FEATURES.iter().any(|start| feature.starts_with(start));
        if let Some(feature) = all_features.iter().find(is_unsupported) {
            return Err(LoadError::Unsupported(format!("the feature {feature}")));
        }
        let has_shadow_stack = |function: &Function| function.attrs.function.has(Attr::ShadowCallStack);
        let spares_register = |function: &Function| {
            has_shadow_stack(function) || features(function).any(|feature| feature == "+reserve-x18")
        };
        let register =
            isa.shadow_stack_register(invocation.llvm_version).filter(|_| defined().any(has_shadow_stack));

        let without_floats = isa.facts().features_without_floats;
        let lacks_float_registers = all_features.iter().any(|feature| without_floats.contains(feature))
            || !without_floats.is_empty() && defined().any(uses_soft_float);
        let mixes_conventions = defined().any(is_soft_float) && !defined().all(is_soft_float);

        let has_landing_pads = defined().any(|function| function.personality.is_some());
        let bits_per_vscale = isa.facts().vectors.as_ref().map_or(0, |unit| unit.bits_per_vscale);
        let own = |(id, _)| Some((id, own_vector_bits(module.function(id), bits_per_vscale)?));
        Ok(Platform {
            llvm_version: invocation.llvm_version,
            shadow_stack: register
                .map(|register| ShadowStack { register, is_contested: !defined().all(spares_register) }),
            has_other_float_convention: lacks_float_registers || mixes_conventions,
            has_named_convention: invocation.values("-target-abi").next().is_some(),
            has_landing_pads,
            shows_selectors: has_landing_pads
                && module.bodies().any(|(_, body)| shows_selectors(module, body)),
            vector_bits: common(&invocation.vector_bits(), &(isa.least_vector_bits(file)..=u32::MAX)),
            own_vector_bits: module.bodies().filter_map(own).collect(),
        })
    }

    /// Those of the lengths in `available` that `entry` and all that it can reach were compiled for.
    pub fn vector_lengths(&self, available: &RangeInclusive<u32>, module: &Module, entry: &str) -> Vec<u32> {
        let mut allowed = common(available, &self.vector_bits);
        if !self.own_vector_bits.is_empty() {
            let reached = module.reachable_from(module.lookup(entry));
            for (_, bits) in self.own_vector_bits.iter().filter(|(id, _)| reached.contains(id)) {
                allowed = common(&allowed, bits);
            }
        }
        (0..u32::BITS).map(|power| 1 << power).filter(|bits| allowed.contains(bits)).collect()
    }
}
