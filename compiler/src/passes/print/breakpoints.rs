//! The source lines on which a debugger can still stop.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use irhound_ir::{MdId, Module, Op};

use crate::debug_info::{self, Fields};

/// Prints `file:line function` once for each, in order. Inlined code counts for the function that it came from.
pub(super) fn lines(module: &Module, out: &mut String) -> fmt::Result {
    let code = module.bodies().flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst]));
    let locations: BTreeSet<_> =
        code.filter(|data| runs(&data.op)).filter_map(|data| data.location).collect();
    let places = locations.into_iter().filter_map(|location| {
        let line = Some(module[location].number("line")).filter(|&line| line > 0)?;
        let function = qualified_name(module, debug_info::subprogram(module, location)?);
        Some((debug_info::file_name(module, location), line, function))
    });
    let places: BTreeSet<_> = places.collect();
    places.iter().try_for_each(|(file, line, function)| writeln!(out, "{file}:{line} {function}"))
}

/// Whether an instruction may become machine code.
fn runs(op: &Op) -> bool {
    use irhound_ir::Intrinsic::*;
    !matches!(
        op,
        Op::Phi | Op::Alloca(_) | Op::Intrinsic(LifetimeStart | LifetimeEnd | Assume | NoAliasScopeDecl)
    )
}

/// The name after those of the namespaces and classes around it.
fn qualified_name(module: &Module, subprogram: MdId) -> String {
    let scopes = debug_info::chain(module, subprogram, "scope");
    let mut names: Vec<_> = scopes.filter_map(|scope| module[scope].text("name")).collect();
    names.reverse();
    names.join("::")
}
