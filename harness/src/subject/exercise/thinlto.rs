//! A program that is split into modules and taken through ThinLTO refines the original. On the way, its summaries
//! survive each kind of file that holds them.

use irhound_compiler::link::thin::{self, ThinLink, ThinOptions};
use irhound_ir::summary::{CombinedIndex, ModuleSummary};
use irhound_ir::{
    AttrSet, BitcodeOptions, Body, CallSite, Global, InstData, Linkage, Module, Op, Position, Type,
    Visibility,
};

use super::{broken, link, lot_of_case, split, verified};
use crate::model::verdict::{Breakdown, Compiled};
use crate::subject::builtin::Workshop;

const TOOL: &str = "thinlto";

pub(super) fn run(workshop: &mut Workshop, source: &Module, passes: &str) -> Compiled<Module> {
    let before = passes.replace("lto<", "lto-pre-link<");
    let mut parts = Vec::new();
    let mut summaries = Vec::new();
    for mut part in split::split(&split::with_aliases(source)) {
        add_wrappers(&mut part);
        // Optimized parts are often too tidy to need anything of each other.
        let mut part =
            workshop.optimize(&part, if lot_of_case(source, "pre-link", 3) == 0 { "" } else { &before })?;
        workshop.begin(TOOL);
        thin::name_anonymous_globals(&mut part);
        summaries.push((format!("part {}", parts.len()), stored_summary(&part)?));
        parts.push(part);
    }
    let index = stored_index(thin::combine(summaries))?;
    let plan = ThinLink::new(&index, &options(source)).map_err(|error| broken(TOOL, error))?;
    let resolved: Vec<_> =
        parts.into_iter().enumerate().map(|(position, part)| plan.resolve(position, part)).collect();
    let mut objects = Vec::new();
    for position in 0..resolved.len() {
        workshop.begin(TOOL);
        let imported =
            plan.import(position, |other| &resolved[other]).map_err(|error| broken(TOOL, error))?;
        let optimized = workshop.optimize(&verified(TOOL, imported)?, passes)?;
        // An object file has nothing of a copy, so the link must not be able to fall back on one.
        objects.push(workshop.optimize(&optimized, "elim-avail-extern,strip-dead-prototypes")?);
    }
    // The thin link may be at fault, or any pass. That is for blame to find out.
    final_link(workshop, source, objects).map_err(|breakdown| match breakdown {
        Breakdown::Failed(failure) => failure.in_pass(None).into(),
        refusal => refusal,
    })
}

fn final_link(workshop: &mut Workshop, source: &Module, objects: Vec<Module>) -> Compiled<Module> {
    let linked = link::join(workshop, source, objects, "")?;
    let is_promoted = |name: &str| name.contains(".llvm.") && source.lookup(name).is_none();
    if let Some((id, _)) = linked.globals().find(|(_, it)| it.is_declaration() && is_promoted(it.name())) {
        return Err(broken(TOOL, format!("no part defines a promoted symbol\n{}", linked.display_name(id))));
    }
    Ok(linked)
}

/// Moves the code of each function that the split has shared into a local one, which its old symbol calls. An import
/// of the wrapper then needs a promotion. All parts use the same names, and so the same GUIDs.
fn add_wrappers(part: &mut Module) {
    let shared = part.bodies().filter(|&(id, body)| is_wrappable(&part[id], body));
    for id in shared.map(|(id, _)| id).collect::<Vec<_>>() {
        let function = part.function(id).clone();
        let mut inner = Global::new("wrapped", function.clone()).with_linkage(Linkage::Internal);
        inner.metadata = std::mem::take(&mut part[id].metadata);
        inner.address_space = part[id].address_space;
        let inner = part.add(inner);

        let mut body = Body::new(&function.signature.params);
        let entry = body.add_block("");
        let operands: Vec<_> =
            [body.constant(part.address_of(inner))].into_iter().chain(body.args()).collect();
        let mut attrs = function.attrs;
        attrs.function = AttrSet::new();
        let call = InstData::new(Op::Call, function.signature.ret, &operands)
            .with_site(CallSite::new(function.conv, attrs));
        let result = body.insert(Position::End(entry), call);
        body.at_end(entry).ret((function.signature.ret != Type::Void).then_some(result.into()));
        part.put_body(id, Box::new(body));
    }
}

fn is_wrappable(global: &Global, body: &Body) -> bool {
    global.linkage == Linkage::External
        && global.visibility == Visibility::Hidden
        && global.as_function().is_some_and(|function| !function.signature.variadic)
        && !body.blocks().any(|block| body.is_address_taken(block))
}

fn options(source: &Module) -> ThinOptions {
    let mut options = ThinOptions::default();
    let public = source.globals().filter(|(_, global)| !global.linkage.is_local());
    let knows_all_users = lot_of_case(source, "exports", 4) > 0;
    options.exported_symbols =
        knows_all_users.then(|| public.map(|(_, global)| global.name().clone()).collect());
    options.instruction_limit = [10.0, 100.0, 100.0, 1000.0][lot_of_case(source, "limit", 4)];
    options
}

/// The summary as it is read from the part's bitcode, and again from its minimized file.
fn stored_summary(part: &Module) -> Compiled<ModuleSummary> {
    let read = |bytes: Result<Vec<u8>, irhound_ir::BitcodeError>| -> Compiled<ModuleSummary> {
        let bytes = bytes.map_err(|error| Breakdown::refused(error.to_string()))?;
        Ok(ModuleSummary::from_bitcode(&bytes).map_err(|error| broken(TOOL, error))?.unwrap_or_default())
    };
    let computed = thin::summarize(part);
    let mut options = BitcodeOptions::default();
    options.summary = Some(&computed);
    options.hash = true;
    let stored = read(part.to_bitcode_with(options))?;
    let minimized = read(part.to_thin_link_bitcode(&stored))?;
    if stored.definitions != computed.definitions || minimized.definitions != computed.definitions {
        return Err(broken(TOOL, "a summary changes on its way through bitcode"));
    }
    if stored.hash.is_none() || minimized.hash != stored.hash {
        return Err(broken(TOOL, "the minimized file lacks the module's hash"));
    }
    Ok(minimized)
}

fn stored_index(mut index: CombinedIndex) -> Compiled<CombinedIndex> {
    let stored = CombinedIndex::from_bitcode(&index.to_bitcode()).map_err(|error| broken(TOOL, error))?;
    for (_, summary) in &mut index.modules {
        summary.names.clear();
    }
    if stored != index {
        return Err(broken(TOOL, "the combined index changes on its way through bitcode"));
    }
    Ok(stored)
}
