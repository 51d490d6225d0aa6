//! A wrapper in IR for functions whose signatures the calling convention doesn't define. The compiler under test
//! then settles both sides of the call, and the runner only has to fill memory.

use irhound_ir::{
    Access, Align, AttrSet, Attribute, Body, CallSite, CallingConv, DataLayout, Function, Global, GlobalId,
    InstData, Module, Op, Type,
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

/// The values that a wrapper holds across its call. A compiler puts them in the registers that the function's
/// convention preserves beyond the standard one, which the runner doesn't know.
pub(super) fn kept_types(module: &Module, function: &Function) -> Vec<Type> {
    const REGISTERS: usize = 16;
    const PREDICATES: usize = 12;
    let signature = &function.signature;
    let is_scalable = signature.params.iter().chain([&signature.ret]).any(|ty| ty.is_scalable());
    let follows_sve = is_scalable && module.triple.starts_with("aarch64");
    let may_preserve_more = !matches!(
        function.conv,
        CallingConv::C | CallingConv::FAST | CallingConv::ARM_AAPCS | CallingConv::ARM_AAPCS_VFP
    );
    let mut types = Vec::new();
    if may_preserve_more {
        types.extend([Type::PTR; REGISTERS]);
    }
    if follows_sve || may_preserve_more && is_scalable {
        types.extend([Type::scalable_vector(Type::I8, 16); REGISTERS]);
    } else if may_preserve_more {
        types.extend([Type::vector(Type::I64, 2); REGISTERS]);
    }
    if follows_sve {
        types.extend([Type::scalable_vector(Type::I1, 16); PREDICATES]);
    }
    types
}

/// Adds `void @irhound.call.NAME(ptr %arguments, ptr %result, ptr %kept)` if machine code can only enter the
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
    let mut body = Body::new(&[Type::PTR; 3]);
    let pointers: Vec<_> = body.args().collect();
    let block = body.add_block("entry");
    let align = Align::of(SLOT_ALIGN);
    let mut builder = body.at_end(block);
    let volatile = Access::plain(align).with_volatile(true);
    let types = kept_types(module, function);
    let mut kept = Vec::new();
    for (&ty, offset) in types.iter().zip(argument_offsets(&module.layout, &types)) {
        let offset = builder.int(Type::I32, offset.into());
        let address = builder.gep(Type::I8, pointers[2], &[offset]);
        kept.push((builder.op(Op::Load(volatile.clone()), ty, &[address]), offset));
    }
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
    for (value, offset) in kept {
        let address = builder.gep(Type::I8, pointers[2], &[offset]);
        builder.insert(InstData::new(Op::Store(volatile.clone()), Type::Void, &[value, address]));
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
