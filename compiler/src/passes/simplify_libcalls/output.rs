//! `printf`, where its result is unused: the functions that take its place return other numbers.

use irhound_ir::{Constant, Function, Global, Linkage, Type, UnnamedAddr, Value, Variable};

use super::Call;
use crate::analysis::library::{self, Routine};
use crate::passes::peephole::when;

fn format(call: &Call) -> Option<Vec<u8>> {
    when(call.routine == Routine::Printf && call.cx.body.users(call.inst).is_empty())?;
    call.string(call.args[0])
}

/// The argument after the format, if it has this type.
fn first_argument(call: &Call, ty: Type) -> Option<Value> {
    call.args.get(1).copied().filter(|&it| call.cx.body.ty(it) == ty)
}

/// Calls `name` instead, on what `argument` makes.
fn redirect(call: &mut Call, name: &str, argument: impl FnOnce(&mut Call) -> Value) -> Option<()> {
    let module = &*call.cx.module;
    let conv = call.cx.body[call.inst].site().conv;
    let (known, (_, signature)) = (module.lookup(name), library::prototype(module, name)?);
    let is_usable = |id| call.cx.library.declared(module, id).is_some() && module.function(id).conv == conv;
    when(call.cx.library.is_available(call.code(), name) && known.is_none_or(is_usable))?;
    call.permit()?;
    let id = known.unwrap_or_else(|| {
        let mut function = Function::declared(signature);
        function.conv = conv;
        call.cx.module.add(Global::new(name, function))
    });
    let argument = argument(call);
    let body = &mut *call.cx.body;
    let callee = body.constant(call.cx.module.address_of(id));
    let new = body.before(call.inst).call(Type::I32, callee, &[argument]);
    body.update(new, |data| data.site_mut().conv = conv);
    body.erase(call.inst);
    Some(())
}

/// `printf("x")` and `printf("%c", x)` are `putchar`.
pub(super) fn printf_to_putchar(call: &mut Call) -> Option<()> {
    match format(call)?[..] {
        [b'%', b'c'] => first_argument(call, Type::I32).and_then(|it| redirect(call, "putchar", |_| it)),
        [byte] if byte != b'%' => redirect(call, "putchar", |call| call.cx.body.int(Type::I32, byte.into())),
        _ => None,
    }
}

/// `printf("text\n")` and `printf("%s\n", text)` are `puts`.
pub(super) fn printf_to_puts(call: &mut Call) -> Option<()> {
    let format = format(call)?;
    let line = format.strip_suffix(b"\n")?;
    if line == b"%s" {
        return first_argument(call, Type::PTR).and_then(|it| redirect(call, "puts", |_| it));
    }
    when(!line.contains(&b'%'))?;
    redirect(call, "puts", |call| {
        let mut variable = Variable::new(Constant::bytes(&[line, &[0]].concat()));
        variable.constant = true;
        let mut global = Global::new("line", variable).with_linkage(Linkage::Private);
        global.unnamed_addr = Some(UnnamedAddr::Global);
        let id = call.cx.module.add(global);
        call.cx.body.constant(Constant::global(id))
    })
}
