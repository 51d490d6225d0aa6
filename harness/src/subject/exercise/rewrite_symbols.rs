//! Symbols get the names that a map gives them, and the program is the same once they have their own again.

use std::fmt::Write;

use irhound_compiler::pipeline::SymbolMap;
use irhound_ir::{Constant, Function, Global, GlobalId, GlobalKind, Module, Name};

use super::{broken, lot};
use crate::model::verdict::Compiled;
use crate::subject::builtin::Workshop;

const TOOL: &str = "rewrite-symbols";
const KINDS: [&str; 3] = ["function", "global variable", "global alias"];

fn kind(global: &Global) -> &'static str {
    match global.kind {
        GlobalKind::Function(_) => KINDS[0],
        GlobalKind::Variable(_) => KINDS[1],
        GlobalKind::Alias(_) => KINDS[2],
    }
}

/// Whether the name needs no quoting, and can't be mistaken for one that the exercise makes.
fn is_plain(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with("llvm.")
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c))
}

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let mut module = workshop.optimize(source, passes)?;
    let symbols: Vec<_> = module
        .globals()
        .filter(|(_, it)| is_plain(it.name()))
        .map(|(id, it)| (id, it.name().clone()))
        .collect();
    let mut map = String::new();
    let mut expected = Vec::new();
    let mut stand_ins = Vec::new();
    for (id, name) in symbols {
        let mut add_rule = |kind, source: &str, target: &str| {
            writeln!(map, "{kind}: {{ source: {source}, target: {target} }}")
                .expect("writing to a string succeeds")
        };
        let kind = kind(&module[id]);
        let mut new = name.to_string();
        match lot(&name, 3) {
            0 => {
                new = format!("new-{name}");
                add_rule(kind, &name, &new);
            }
            1 => {
                let stand_in = format!("old-{name}");
                if redirect_uses(&mut module, id, &stand_in) {
                    add_rule(kind, &stand_in, &name);
                    stand_ins.push(stand_in);
                }
            }
            _ => {}
        }
        expected.push((id, name, if kind == KINDS[2] { new } else { with_number_moved(&new) }));
    }
    for kind in &KINDS[..2] {
        map += &format!("{kind}:\n  source: '^([a-z-]+)([0-9]+)'\n  transform: '\\2+\\1'\n");
    }
    let map: SymbolMap = map.parse().map_err(|error| broken(TOOL, error))?;
    let builder = workshop.builder().symbol_map(map);
    let mut renamed = workshop.optimize_with(&builder, &module, TOOL)?;
    if workshop.is_cut_short() {
        return workshop.optimize(source, passes);
    }
    if let Some(left) = stand_ins.iter().find(|name| renamed.lookup(name).is_some()) {
        return Err(broken(
            TOOL,
            format!("a declaration has not met its definition\n@{left} is still there"),
        ));
    }
    let restore = |(id, old, new): (GlobalId, Name, String)| match renamed.lookup(&new) {
        Some(found) if found == id => {
            renamed.rename(id, old);
            Ok(())
        }
        _ => Err(broken(
            TOOL,
            format!("a symbol doesn't have the name that the map gives\n@{old} is not @{new}"),
        )),
    };
    expected.into_iter().try_for_each(restore)?;
    Ok(renamed)
}

/// What the map's pattern does, without a regular expression: `g12.a` becomes `12+g.a`.
fn with_number_moved(name: &str) -> String {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '-');
    let tail = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let stem = &name[..name.len() - rest.len()];
    let number = &rest[..rest.len() - tail.len()];
    if stem.is_empty() || number.is_empty() { name.to_owned() } else { format!("{number}+{stem}{tail}") }
}

/// Makes all code use a new declaration instead of a function. Tells whether `id` is a function.
fn redirect_uses(module: &mut Module, id: GlobalId, name: &str) -> bool {
    let Some(function) = module[id].as_function().filter(|_| module[id].address_space == 0) else {
        return false;
    };
    let mut declaration = Function::declared(function.signature.clone());
    declaration.conv = function.conv;
    let stand_in = Constant::global(module.add(Global::new(name, declaration)));
    for body in module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        body.rewrite_constants(&mut |constant| (constant.as_global() == Some(id)).then(|| stand_in.clone()));
    }
    true
}
