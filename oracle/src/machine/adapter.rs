//! Adapters in IR for external functions whose signatures the runner can't stand in for. An adapter takes the call, and
//! hands its arguments on in memory, so the compiler under test settles both sides.

use irhound_ir::{Align, Body, Function, Global, GlobalId, Inst, Linkage, Module, Signature, Type};
use rustc_hash::FxHashMap;

use super::abi::is_standard;
use super::wrapper::{SLOT_ALIGN, argument_offsets, passing_attributes};
use crate::is_library_name;

/// Before the external function's name, in that of the import `void (ptr %arguments, ptr %result)`.
pub(super) const IMPORT_PREFIX: &str = "irhound.import.";

/// Back ends have faults of their own in storing others, which the case wouldn't show.
fn is_ordinary(ty: Type) -> bool {
    let is_odd = |leaf: Type| {
        let width = leaf.scalar().int_width();
        leaf.is_scalable()
            || width.is_some_and(|width| !(width.is_power_of_two() && width >= 8) && leaf != Type::I1)
    };
    ty == Type::Void || ty.is_sized() && !ty.any_leaf(&is_odd)
}

fn needs_adapter(module: &Module, body: &Body, call: Inst) -> Option<GlobalId> {
    let id = body.direct_callee(call)?;
    let global = &module[id];
    let function =
        global.as_function().filter(|_| global.is_declaration() && global.linkage == Linkage::External)?;
    let signature = &function.signature;
    let is_suited = !is_standard(module, function)
        && !signature.variadic
        && !is_library_name(global.name())
        && !global.name().starts_with("llvm.")
        && signature.params.iter().chain([&signature.ret]).copied().all(is_ordinary)
        && body.call_signature(call) == *signature;
    is_suited.then_some(id)
}

fn import_for(module: &mut Module, external: GlobalId) -> GlobalId {
    let name = format!("{IMPORT_PREFIX}{}", module[external].name());
    let signature = Signature::new(Type::Void, [Type::PTR, Type::PTR]);
    module.lookup(&name).unwrap_or_else(|| module.add(Global::new(name, Function::declared(signature))))
}

fn add_adapter(module: &mut Module, caller: GlobalId, external: GlobalId) -> GlobalId {
    let import = import_for(module, external);
    let Function { signature, conv, attrs, .. } = module.function(external).clone();
    let offsets = argument_offsets(&module.layout, &signature.params);
    let result_offset = offsets[signature.params.len()];
    let result_size = if signature.ret == Type::Void { 0 } else { module.layout.alloc_size(signature.ret) };

    let mut body = Body::new(&signature.params);
    let arguments: Vec<_> = body.args().collect();
    let block = body.add_block("entry");
    let align = Align::of(SLOT_ALIGN);
    let mut builder = body.at_end(block);
    let memory = builder.alloca(Type::array(Type::I8, result_offset + result_size), align);
    for (&argument, &offset) in arguments.iter().zip(&offsets) {
        let offset = builder.int(Type::I32, offset.into());
        let address = builder.gep(Type::I8, memory, &[offset]);
        builder.store(argument, address, align);
    }
    let offset = builder.int(Type::I32, result_offset.into());
    let result = builder.gep(Type::I8, memory, &[offset]);
    let callee = builder.constant(module.address_of(import));
    builder.call(Type::Void, callee, &[memory, result]);
    let returned = (signature.ret != Type::Void).then(|| builder.load(signature.ret, result, align));
    builder.ret(returned);

    let mut adapter = Function::new(signature.ret, body);
    adapter.conv = conv;
    adapter.attrs = attrs;
    adapter.attrs.function = passing_attributes(&module.function(caller).attrs.function);
    let name = format!("irhound.adapt.{}.{}", module[caller].name(), module[external].name());
    module.add(Global::new(name, adapter))
}

/// Sends the direct calls of such functions through adapters. Call it before compiling the module.
pub fn add_adapters(module: &mut Module) {
    let mut calls = Vec::new();
    for (caller, body) in module.bodies() {
        calls.extend(
            body.all_insts().filter_map(|call| Some((caller, call, needs_adapter(module, body, call)?))),
        );
    }
    let mut adapters = FxHashMap::default();
    for (caller, call, external) in calls {
        let adapter =
            *adapters.entry((caller, external)).or_insert_with(|| add_adapter(module, caller, external));
        let address = module.address_of(adapter);
        let body = module[caller].body_mut().expect("it has the call");
        let callee = body.constant(address);
        body.set_operand(call, 0, callee);
    }
}
