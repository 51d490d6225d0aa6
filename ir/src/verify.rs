//! The verifier: the rules of well-formed IR that the data model doesn't enforce by itself.

mod attribute;
mod body;
mod dominance;
mod typing;

use std::fmt;

pub use dominance::Dominance;
pub(crate) use typing::has_right_arity;

use crate::{Constant, Function, Global, GlobalId, GlobalKind, Inst, Linkage, Module, Type, Visibility};

/// What is wrong, if anything.
type Checked = Result<(), String>;

macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format!($($message)+).into());
        }
    };
}
use require;

/// Why a module is not well formed. It displays as the function with the bad line underlined.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct VerifyError {
    /// The rule that is broken.
    pub message: String,
    /// The global that breaks it.
    pub global: Option<GlobalId>,
    /// The instruction that breaks it.
    pub inst: Option<Inst>,
    listing: String,
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.message, self.listing.trim_end())
    }
}

struct Broken {
    message: String,
    inst: Option<Inst>,
}

impl From<String> for Broken {
    fn from(message: String) -> Broken {
        Broken { message, inst: None }
    }
}

impl Module {
    /// Checks that the module is well formed.
    pub fn verify(&self) -> Result<(), VerifyError> {
        self.globals().try_for_each(|(id, _)| self.verify_global(id))
    }

    /// Checks that one global, with its code, is well formed.
    pub fn verify_global(&self, id: GlobalId) -> Result<(), VerifyError> {
        check_global(self, &self[id]).map_err(|Broken { message, inst }| VerifyError {
            message,
            global: Some(id),
            inst,
            listing: self.display_underlined(id, inst),
        })
    }
}

fn check_global(module: &Module, global: &Global) -> Result<(), Broken> {
    let linkage = global.linkage;
    if global.is_declaration() {
        require!(
            matches!(linkage, Linkage::External | Linkage::ExternWeak),
            "a declaration can't be `{linkage}`"
        );
        require!(global.comdat.is_none(), "a declaration can't be in a comdat");
    } else {
        require!(linkage != Linkage::ExternWeak, "a definition can't be `{linkage}`");
    }
    require!(
        !linkage.is_local() || global.visibility == Visibility::Default,
        "a local symbol has no visibility"
    );
    if let Some(comdat) = &global.comdat {
        require!(
            module.comdats.iter().any(|(name, _)| name == comdat),
            "the comdat `${comdat}` is not defined"
        );
    }
    global.constants().try_for_each(|constant| check_constant(module, constant))?;
    match &global.kind {
        GlobalKind::Variable(variable) => {
            require!(
                !matches!(variable.ty, Type::Metadata | Type::Token),
                "a variable can't hold `{}`",
                variable.ty
            );
            if let Some(init) = &variable.init {
                require!(
                    init.ty() == variable.ty,
                    "the initializer has type `{}`, not `{}`",
                    init.ty(),
                    variable.ty
                );
                require!(linkage != Linkage::Common || init.is_zero(), "a `common` variable starts as zero");
            }
        }
        GlobalKind::Alias(alias) => require!(alias.target.ty().is_ptr(), "an alias stands for a pointer"),
        GlobalKind::Function(function) => {
            check_prototype(global, function)?;
            function.body.iter().try_for_each(|body| body::check(module, function, body))?;
        }
    }
    Ok(())
}

fn check_prototype(global: &Global, function: &Function) -> Checked {
    let signature = &function.signature;
    let is_intrinsic = global.name.starts_with("llvm.");
    require!(!is_intrinsic || function.body.is_none(), "an intrinsic can't be defined");
    require!(
        !matches!(global.linkage, Linkage::Common | Linkage::Appending),
        "a function can't be `{}`",
        global.linkage
    );
    require!(
        !matches!(signature.ret, Type::Label | Type::Metadata | Type::Function(_)),
        "a function can't return `{}`",
        signature.ret
    );
    require!(is_intrinsic || !signature.params.contains(&Type::Metadata), "only an intrinsic takes metadata");
    attribute::check_list(&function.attrs, signature.ret, &signature.params)?;
    attribute::check_definition(&function.attrs.function)
}

fn check_constant(module: &Module, constant: &Constant) -> Checked {
    match constant {
        Constant::Global(id, space) => {
            let global = module.get(*id).ok_or("this uses a global that was removed")?;
            require!(
                global.address_space == *space,
                "`@{}` is in address space {}",
                global.name,
                global.address_space
            );
        }
        Constant::Aggregate(ty, members) => {
            require!(!(ty.is_vector() && ty.is_scalable()), "a constant can't list the lanes of a `{ty}`");
            let fits = members.iter().zip(0..).all(|(member, index)| Some(member.ty()) == ty.member(index));
            require!(
                fits && members.len() as u64 == ty.member_count(),
                "a constant's members don't make a `{ty}`"
            );
        }
        Constant::Expr(expr) => {
            let operands: Vec<_> =
                expr.operands.iter().map(|operand| (operand.ty(), Some(operand))).collect();
            typing::check(&module.layout, &expr.op, expr.ty, expr.flags, &operands)?;
        }
        _ => {}
    }
    constant.parts().iter().try_for_each(|part| check_constant(module, part))
}
