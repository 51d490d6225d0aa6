//! Which attributes and metadata fit which types.

use super::{Checked, require};
use crate::{Attr, AttrList, AttrSet, Attribute, InstData, IntConst, MdNode, Module, Op, Type};

fn fits(attribute: &Attribute, ty: Type) -> bool {
    use Attr::*;
    match attribute {
        Attribute::Flag(ZeroExt | SignExt | AllocAlign) => ty.scalar().is_int(),
        Attribute::Flag(NoAlias | NoCapture | NonNull | ReadNone | ReadOnly | WriteOnly | Writable) => {
            ty.scalar().is_ptr()
        }
        Attribute::Flag(NoUndef) => ty != Type::Void,
        Attribute::Align(_) | Attribute::Captures(_) | Attribute::Typed(..) => ty.scalar().is_ptr(),
        Attribute::Dereferenceable(_) | Attribute::DereferenceableOrNull(_) | Attribute::Initializes(_) => {
            ty.is_ptr()
        }
        Attribute::Range(low, high) => {
            ty.int_width() == Some(low.width())
                && high.width() == low.width()
                && (low != high || low.is_zero())
        }
        Attribute::NoFpClass(_) => ty.any_leaf(&|leaf| leaf.scalar().is_float()),
        Attribute::Memory(_) => false,
        _ => true,
    }
}

fn check_value(set: &AttrSet, ty: Type) -> Checked {
    require!(set.iter().all(|attribute| fits(attribute, ty)), "an attribute doesn't fit the type `{ty}`");
    require!(!(set.has(Attr::ZeroExt) && set.has(Attr::SignExt)), "a value can't be `zeroext` and `signext`");
    let accesses =
        [Attr::ReadNone, Attr::ReadOnly, Attr::WriteOnly].into_iter().filter(|&flag| set.has(flag));
    require!(accesses.count() <= 1, "`readnone`, `readonly` and `writeonly` exclude each other");
    let by_value = set.typed(crate::TypeAttr::ByVal);
    require!(by_value.is_none_or(Type::is_sized), "`byval` needs a type with a size");
    Ok(())
}

pub(super) fn check_list(attrs: &AttrList, ret: Type, params: &[Type]) -> Checked {
    check_value(&attrs.ret, ret)?;
    for (index, set) in attrs.params.iter().enumerate().filter(|(_, set)| !set.is_empty()) {
        let ty = *params.get(index).ok_or("there are attributes for a parameter that doesn't exist")?;
        check_value(set, ty)?;
        let same_size =
            ty == ret || ty.primitive_bits().is_some_and(|bits| Some(bits) == ret.primitive_bits());
        require!(!set.has(Attr::Returned) || same_size, "a `returned` parameter must have the return type");
    }
    Ok(())
}

pub(super) fn check_definition(set: &AttrSet) -> Checked {
    require!(!(set.has(Attr::NoInline) && set.has(Attr::AlwaysInline)), "`noinline` excludes `alwaysinline`");
    require!(!set.has(Attr::OptNone) || set.has(Attr::NoInline), "`optnone` needs `noinline`");
    Ok(())
}

fn integers(node: &MdNode, width: Option<u32>) -> Option<Vec<&IntConst>> {
    node.members()
        .map(|member| member.as_constant()?.as_int().filter(|int| Some(int.width()) == width))
        .collect()
}

/// Checks the metadata that promises something, since the interpreter and the passes rely on its shape.
pub(super) fn check_metadata(module: &Module, data: &InstData) -> Checked {
    let is_load = matches!(data.op, Op::Load(_));
    for (kind, node) in data.metadata.iter() {
        let node = &module[node];
        let bytes =
            || integers(node, Some(64)).filter(|ints| ints.len() == 1).and_then(|ints| ints[0].to_u64());
        let fits = match kind.as_str() {
            "range" => {
                let bounds = integers(node, data.ty.int_width()).unwrap_or_default();
                let paired =
                    !bounds.is_empty() && bounds.chunks(2).all(|pair| matches!(pair, [a, b] if a != b));
                paired && (is_load || data.op.is_call_like())
            }
            "nonnull" => is_load && data.ty.is_ptr(),
            "align" => is_load && data.ty.is_ptr() && bytes().is_some_and(u64::is_power_of_two),
            "dereferenceable" | "dereferenceable_or_null" => data.ty.is_ptr() && bytes().is_some(),
            _ => true,
        };
        require!(fits, "this `!{kind}` is malformed, or doesn't fit the instruction");
    }
    Ok(())
}
