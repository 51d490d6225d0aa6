//! Makes a back-end finding into a program: IR that calls the entry on its input, and a C `main` that prints what it did.

use std::fmt::Write;

use irhound_ir::{
    Access, Align, Attr, AttrList, Attribute, Body, CastOp, Constant, Function, Global, GlobalId, InstData,
    IntConst, Linkage, Module, Op, Type, Value, Variable,
};

use irhound_oracle::{Choice, WrittenInput, is_library_name};

use crate::model::case::Case;

const MAIN: &str = r#"#include <stdio.h>

/* Prints an object as one little-endian number. */
static void show(const char *name, const unsigned char *bytes, int size) {
  printf("%s = 0x", name);
  while (size--) printf("%02x", bytes[size]);
  printf("\n");
}

/* Leaves junk in the registers for arguments and on the stack, for code that reads what it never wrote. */
static void take(long a, long b, long c, long d, long e, long f, double u, double v, double w, double x) {}
static void scramble(void) {
  volatile unsigned char stack[4096];
  for (int i = 0; i < 4096; i++) stack[i] = 0xa5;
  take(-91, -92, -93, -94, -95, -96, -1.1, -1.2, -1.3, -1.4);
}
"#;

/// The IR and the C source. There are none if the finding needs more of the outside than arguments.
pub(super) fn program(case: &Case) -> Option<(Module, String)> {
    let (entry, input) = case.single_input()?;
    let signature = &case.module.function(entry).signature;
    let is_playable = |choice: &Choice<GlobalId, Constant>| match choice {
        Choice::Holds { variable, .. } => case.module[*variable]
            .as_variable()
            .is_some_and(|variable| variable.init.is_some() && !variable.constant),
        // The processor that the program is run on settles it. No variable can be scalable, though.
        Choice::VScale(_) => true,
        _ => false,
    };
    if !input.choices.iter().all(is_playable)
        || signature.params.iter().chain([&signature.ret]).any(|ty| ty.is_scalable())
    {
        return None;
    }
    let mut module = case.module.clone();
    add_caller(&mut module, entry, input);
    let is_plain =
        |global: &Global| global.name().chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
    let mut source = format!("{MAIN}\nvoid run_case(void);\n");
    let mut shows = String::new();
    for (number, (_, global)) in
        module.globals().filter(|(_, global)| is_plain(global) && !global.linkage.is_local()).enumerate()
    {
        let name = global.name();
        if let Some(variable) =
            global.as_variable().filter(|variable| !variable.constant && variable.init.is_some())
        {
            _ = writeln!(source, "extern unsigned char object{number}[] __asm__(\"{name}\");");
            _ = writeln!(
                shows,
                "  show(\"{name}\", object{number}, {});",
                module.layout.store_size(variable.ty)
            );
        } else if global.is_declaration() && is_personality(name) {
            // Nothing throws, since the program has no runtime for C++.
            source += &empty_stub(number, name);
        } else if global.is_declaration() && !is_linked(global) {
            // What an outside function returns, or an outside variable holds, is the oracle's choice.
            let stub =
                global.as_function().filter(|it| it.signature.ret == Type::Void && !is_of_cxx(name))?;
            source += &printing_stub(number, name, stub).unwrap_or_else(|| empty_stub(number, name));
        }
    }
    Some((
        module,
        format!("{source}\nint main(void) {{\n  scramble();\n  run_case();\n{shows}  return 0;\n}}\n"),
    ))
}

fn is_personality(name: &str) -> bool {
    name == "__gxx_personality_v0"
}

fn is_of_cxx(name: &str) -> bool {
    name.starts_with("_Z") || name.starts_with("__cxa_")
}

/// Whether a declaration needs nothing but the C library.
fn is_linked(global: &Global) -> bool {
    let name = global.name();
    name.starts_with("llvm.")
        || global.linkage == Linkage::ExternWeak
        || is_library_name(name) && !is_of_cxx(name)
}

fn empty_stub(number: usize, name: &str) -> String {
    format!("void stub{number}(void) __asm__(\"{name}\");\nvoid stub{number}(void) {{}}\n")
}

/// A definition that prints its first argument.
fn printing_stub(number: usize, name: &str, function: &Function) -> Option<String> {
    let ty = match *function.signature.params.first()? {
        Type::Int(width @ (8 | 16 | 32 | 64)) => format!("__UINT{width}_TYPE__"),
        Type::Float(kind) => kind.to_string(),
        _ => return None,
    };
    let head = format!("void stub{number}({ty} value)");
    Some(format!(
        "{head} __asm__(\"{name}\");\n{head} {{ show(\"{name}\", (unsigned char *)&value, sizeof value); }}\n"
    ))
}

/// A narrow integer within a wider one. Truncating that usually leaves junk in the register's unspecified
/// bits, as the emulator does, and some bugs show only then.
fn with_junk(argument: &Constant) -> Constant {
    match argument.as_int() {
        Some(int) if int.width() < 64 => {
            IntConst::new(64, int.low_bits() | 0xA5A5_A5A5_A5A5_A5A5 << int.width()).into()
        }
        _ => argument.clone(),
    }
}

/// What `@result` holds at first. Code that stores only part of an integer would go unnoticed among zeros.
fn unlike_zero(ty: Type) -> Constant {
    match ty {
        Type::Int(width @ ..=128) => IntConst::new(width, u128::from_le_bytes([0xfe; 16])).into(),
        _ => Constant::zero(ty),
    }
}

/// Adds `@run_case`, which loads the input, calls the entry, and stores what it returns in `@result`.
fn add_caller(module: &mut Module, entry: GlobalId, input: &WrittenInput) {
    let mut body = Body::new(&[]);
    let block = body.add_block("entry");
    let mut slot = |module: &mut Module, name: &str, init: Constant, constant: bool| {
        let access = Access::plain(module.layout.abi_align(init.ty())).with_volatile(true);
        let mut variable = Variable::new(init);
        variable.constant = constant;
        (body.constant(Constant::global(module.add(Global::new(name, variable)))), access)
    };
    let inputs: Vec<_> = input
        .arguments
        .iter()
        .map(|argument| {
            (slot(module, "argument", with_junk(argument), true), with_junk(argument).ty(), argument.ty())
        })
        .collect();
    let Function { signature, conv, attrs, .. } = module.function(entry).clone();
    let result =
        (signature.ret != Type::Void).then(|| slot(module, "result", unlike_zero(signature.ret), false));

    let mut builder = body.at_end(block);
    for choice in &input.choices {
        if let Choice::Holds { variable, offset, value } = choice {
            let base = builder.constant(module.address_of(*variable));
            let offset = builder.int(Type::I32, (*offset).into());
            let address = builder.gep(Type::I8, base, &[offset]);
            let value = builder.constant(value.clone());
            builder.op(
                Op::Store(Access::plain(Align::of(1)).with_volatile(true)),
                Type::Void,
                &[value, address],
            );
        }
    }
    let mut call = InstData::new(Op::Call, signature.ret, &[builder.constant(Constant::global(entry))]);
    for ((address, access), stored, wanted) in inputs {
        let loaded = builder.op(Op::Load(access), stored, &[address]);
        call.operands.push(builder.resize(CastOp::ZExt, loaded, wanted));
    }
    // How vectors are passed depends on the features that both sides are compiled for.
    let mut features = attrs.function.clone();
    features.retain(|attribute| matches!(attribute, Attribute::String(key, _) if key.starts_with("target-") || key.ends_with("-vector-width")));
    (call.site_mut().conv, call.site_mut().attrs) =
        (conv, AttrList { function: [Attr::NoInline].into_iter().collect(), ..attrs });
    let returned = Value::from(builder.insert(call));
    if let Some((address, access)) = result {
        // As in the runner's wrapper, since a volatile store is compiled otherwise.
        builder.op(Op::Store(access.with_volatile(false)), Type::Void, &[returned, address]);
    }
    builder.ret(None);
    let mut caller = Function::new(Type::Void, body);
    caller.attrs.function = features;
    module.add(Global::new("run_case", caller));
}
