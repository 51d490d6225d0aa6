//! What a module's attributes ask of the platform beyond the AAPCS.

use irhound_ir::{Attr, Function, Module};

use super::LoadError;

/// The features under which floats travel in core registers.
const SOFT_FLOAT_FEATURES: [&str; 3] = ["+soft-float", "-fp-armv8", "-fpregs"];

/// What `x18` of AArch64 is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlatformRegister {
    Temporary,
    ShadowStack,
    /// Some functions keep a shadow call stack in it, and others may not know that.
    Contested,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Platform {
    pub register: PlatformRegister,
    /// Whether functions are told to pass floats in different ways, so that they can't call each other.
    pub mixes_float_conventions: bool,
}

fn features(function: &Function) -> impl Iterator<Item = &str> {
    function.attrs.function.string("target-features").unwrap_or_default().split(',')
}

fn is_soft_float(function: &Function) -> bool {
    let features: Vec<&str> = features(function).collect();
    // ARM has older units that clang lists beside the ones that it turns off.
    let has_unit = features.iter().any(|feature| feature.starts_with("+vfp"));
    function.attrs.function.string("use-soft-float") == Some("true")
        || !has_unit && features.iter().any(|feature| SOFT_FLOAT_FEATURES.contains(feature))
}

impl Platform {
    pub fn of(module: &Module) -> Result<Platform, LoadError> {
        let defined = || module.bodies().map(|(id, _)| module.function(id));
        for function in defined() {
            if function.attrs.function.has(Attr::SafeStack) {
                return Err(LoadError::Unsupported(Attr::SafeStack.to_string()));
            }
            if let Some(feature) = features(function).find(|feature| feature.starts_with("+call-saved-")) {
                return Err(LoadError::Unsupported(format!("the feature {feature}")));
            }
        }
        let has_shadow_stack = |function: &Function| function.attrs.function.has(Attr::ShadowCallStack);
        let spares_register = |function: &Function| {
            has_shadow_stack(function) || features(function).any(|feature| feature == "+reserve-x18")
        };
        let register = if !defined().any(has_shadow_stack) {
            PlatformRegister::Temporary
        } else if defined().all(spares_register) {
            PlatformRegister::ShadowStack
        } else {
            PlatformRegister::Contested
        };
        let mixes_float_conventions = defined().any(is_soft_float) && !defined().all(is_soft_float);
        Ok(Platform { register, mixes_float_conventions })
    }
}
