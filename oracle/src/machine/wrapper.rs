//! A wrapper in IR for functions whose signatures the calling convention doesn't define. The compiler under test
//! then settles both sides of the call, and the runner only has to fill memory.

use irhound_ir::{
    Align, AttrSet, Attribute, Body, CallSite, DataLayout, Function, Global, GlobalId, Module, Type,
};

use super::abi::is_standard;

/// The alignment of each argument, and of the result.
pub(super) const SLOT_ALIGN: u64 = 16;
/// A scalable vector has room for so many times its least length.
const MOST_VSCALE: u32 = 16;

pub(super) fn wrapper_name(entry: &str) -> String {
    format!("irhound.call.{entry}")
}

/// Each argument's offset in the memory that a wrapper is passed, and then the size of it all.
pub(super) fn argument_offsets(layout: &DataLayout, parameters: &[Type]) -> Vec<u64> {
    let ends = parameters.iter().scan(0, |end, &ty| {
        *end = (*end + layout.alloc_size(ty.at_vscale(MOST_VSCALE))).next_multiple_of(SLOT_ALIGN);
        Some(*end)
    });
    std::iter::once(0).chain(ends).collect()
}

/// Those of a function's attributes that decide how vectors and floats are passed, so that both sides need them.
pub(super) fn passing_attributes(attrs: &AttrSet) -> AttrSet {
    let mut kept = attrs.clone();
    kept.retain(|attribute| match attribute {
        Attribute::String(key, _) => {
            key.starts_with("target-") || key.ends_with("-vector-width") || key == "use-soft-float"
        }
        other => matches!(other, Attribute::VScaleRange(..)),
    });
    kept
}

/// Adds `void @irhound.call.NAME(ptr %arguments, ptr %result)` if machine code can only enter the
/// function `entry` that way, and returns it. Call it before compiling the module.
///
/// # Panics
/// If `entry` is not a function.
pub fn add_wrapper(module: &mut Module, entry: GlobalId) -> Option<GlobalId> {
    let function = module.function(entry);
    let name = wrapper_name(module[entry].name());
    let signature = &function.signature;
    // Back ends can't load and store all scalable types: not masks, and not structures.
    let is_plain_vector = |ty: Type| ty.is_vector() && ty.scalar() != Type::Int(1);
    let is_storable =
        |&ty: &Type| ty == Type::Void || ty.is_sized() && (!ty.is_scalable() || is_plain_vector(ty));
    if is_standard(module, function) && !signature.variadic
        || !signature.params.iter().chain([&signature.ret]).all(is_storable)
    {
        return None;
    }
    if let Some(earlier) = module.lookup(&name) {
        return Some(earlier);
    }
    let mut body = Body::new(&[Type::PTR, Type::PTR]);
    let pointers: Vec<_> = body.args().collect();
    let block = body.add_block("entry");
    let align = Align::of(SLOT_ALIGN);
    let mut builder = body.at_end(block);
    let mut arguments = Vec::new();
    for (&ty, offset) in signature.params.iter().zip(argument_offsets(&module.layout, &signature.params)) {
        let offset = builder.int(Type::I32, offset.into());
        let address = builder.gep(Type::I8, pointers[0], &[offset]);
        arguments.push(builder.load(ty, address, align));
    }
    let callee = builder.constant(module.address_of(entry));
    let call = builder.call(signature.ret, callee, &arguments);
    if signature.ret != Type::Void {
        builder.store(call.into(), pointers[1], align);
    }
    builder.ret(None);

    let mut site = CallSite::new(function.conv, function.attrs.clone());
    site.variadic_after = signature.variadic.then_some(arguments.len() as u32);
    let attrs = std::mem::take(&mut site.attrs.function);
    body.update(call, |data| *data.site_mut() = site);
    let mut wrapper = Function::new(Type::Void, body);
    wrapper.attrs.function = passing_attributes(&attrs);
    Some(module.add(Global::new(name, wrapper)))
}
