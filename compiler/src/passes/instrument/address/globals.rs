//! Redzones after global variables, and the descriptions from which the runtime poisons them.

use irhound_ir::{
    Alias, AliasKind, Align, Constant, Global, GlobalId, GlobalKind, Linkage, Module, Type, Variable,
};

use crate::passes::instrument::touches::global_size;
use crate::passes::instrument::{address_as_word, array_of, private_string, structure_of, word};

/// A guarded variable is aligned to this, and with its redzone is a multiple of it.
const UNIT: u64 = 32;
const LARGEST_REDZONE: u64 = 1 << 18;

/// The variables of compilers and their runtimes.
const RESERVED_PREFIXES: [&str; 5] = ["llvm.", "__llvm", "__asan_", "___asan_", "__sancov_"];

/// The variables that may grow.
pub(super) fn choose(module: &Module, is_kernel: bool) -> Vec<GlobalId> {
    let layout = &module.layout;
    let may_grow = |&(id, global): &(GlobalId, &Global)| {
        let Some(variable) = global.as_variable() else { return false };
        global_size(module, id).is_some_and(|size| (1..1 << 48).contains(&size))
            // The linker might keep a copy from a module that has no redzones.
            && global.linkage.is_exact()
            && global.comdat.is_none()
            // Programs walk through a named section as through one array.
            && global.section.is_none()
            && global.thread_local.is_none()
            && global.address_space == 0
            && global.align.unwrap_or_default().max(layout.preferred_align(variable.ty)).bytes() <= UNIT
            && !variable.sanitizer_options.iter().any(|option| option == "no_sanitize_address")
            && !RESERVED_PREFIXES.iter().any(|prefix| global.name().starts_with(prefix))
            && !(is_kernel && global.name().starts_with("__"))
    };
    module.globals().filter(may_grow).map(|(id, _)| id).collect()
}

/// About a quarter of the size.
fn redzone(size: u64) -> u64 {
    if size <= UNIT / 2 {
        return UNIT - size;
    }
    (size / 4 / UNIT * UNIT).clamp(UNIT, LARGEST_REDZONE) + (size.next_multiple_of(UNIT) - size)
}

/// Gives the arguments of `__asan_register_globals`, if there are any variables.
pub(super) fn guard(module: &mut Module, variables: &[GlobalId]) -> Option<Vec<Constant>> {
    variables.first()?;
    let file = module.source_filename.clone().unwrap_or_default();
    let file = private_string(module, "___asan_gen_module", &file.to_bytes());
    // The runtime tells modules apart by this address.
    module[file].unnamed_addr = None;
    let rows: Vec<_> = variables.iter().map(|&id| pad_and_describe(module, id, file)).collect();
    let table = Variable::new(array_of(rows[0].ty(), rows));
    let table = module.add(Global::new("___asan_gen_globals", table).with_linkage(Linkage::Private));
    Some(vec![address_as_word(module, table), Constant::int(word(module), variables.len() as i128)])
}

/// Gives the runtime's `__asan_global`.
fn pad_and_describe(module: &mut Module, id: GlobalId, file: GlobalId) -> Constant {
    let size = global_size(module, id).expect("it was chosen for its known size");
    let word = word(module);
    let number = |value: u64| Constant::int(word, value.into());
    let global = &mut module[id];
    (global.align, global.unnamed_addr) = (Some(Align::of(UNIT)), None);
    let variable = global.as_variable_mut().expect("only variables are chosen");
    let padding = Constant::zero(Type::array(Type::I8, redzone(size)));
    let padded = structure_of(variable.init.take().into_iter().chain([padding]).collect());
    let ty = padded.ty();
    (variable.ty, variable.init) = (ty, Some(padded));

    let name = global.name().clone();
    let mut start = id;
    let mut indicator = number(u64::MAX);
    if !global.linkage.is_local() {
        // The runtime sees two definitions of one name by their sharing this byte.
        let mut byte = Global::new(format!("__odr_asan_gen_{name}"), Variable::new(Constant::zero(Type::I8)));
        (byte.visibility, byte.dso_local) = (global.visibility, global.dso_local);
        let byte = module.add(byte);
        indicator = address_as_word(module, byte);
        // The name could resolve to another library's variable, which has no redzone to poison.
        let alias = GlobalKind::Alias(Alias::new(AliasKind::Alias, ty, Constant::global(id)));
        start = module.add(Global::new("___asan_gen_alias", alias).with_linkage(Linkage::Private));
    }
    let name = private_string(module, "___asan_gen_global", &name.to_bytes());
    let [start, name, file] = [start, name, file].map(|id| address_as_word(module, id));
    // The zeros say that it has no dynamic initializer, and fill a field that is no longer used.
    structure_of(vec![
        start,
        number(size),
        number(size + redzone(size)),
        name,
        file,
        number(0),
        number(0),
        indicator,
    ])
}
