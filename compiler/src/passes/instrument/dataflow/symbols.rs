//! Which functions pass labels, their new names, and the wrappers that let a pointer to a native function pass them.

use irhound_ir::{
    AliasKind, Attr, Body, CallSite, Constant, Function, Global, GlobalId, GlobalKind, InstData, Linkage,
    Module, Op, Type, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::pipeline::{AbiCategory, AbiList};

const SUFFIX: &str = ".dfsan";
/// The callbacks and wrappers that a program may define for the runtime.
const RUNTIME_PREFIXES: [&str; 3] = ["__dfsan_", "__dfsw_", "__dfso_"];
/// Aliases may form a cycle.
const LONGEST_ALIAS_CHAIN: usize = 16;

/// What becomes of labels at a call of a function that passes none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Native {
    /// The result has none, and the runtime warns.
    Unknown,
    /// The result has none.
    Discard,
    /// The result has those of the arguments.
    Functional,
    /// A wrapper in the runtime decides.
    Custom,
}

#[derive(Default)]
pub(super) struct Abi {
    native: FxHashMap<GlobalId, Native>,
    without_labels: FxHashSet<GlobalId>,
    /// The wrappers of variadic functions, which can't hand on their arguments.
    dead_ends: FxHashSet<GlobalId>,
}

/// The function that a symbol is, or is an alias of.
fn function_behind(module: &Module, mut id: GlobalId) -> Option<GlobalId> {
    for _ in 0..LONGEST_ALIAS_CHAIN {
        match &module[id].kind {
            GlobalKind::Function(_) => return Some(id),
            GlobalKind::Alias(alias) => id = alias.target.as_global()?,
            GlobalKind::Variable(_) => return None,
        }
    }
    None
}

impl Abi {
    pub fn native(&self, id: GlobalId) -> Option<Native> {
        self.native.get(&id).copied()
    }

    pub fn forces_zero(&self, id: GlobalId) -> bool {
        self.without_labels.contains(&id)
    }

    pub fn is_dead_end(&self, id: GlobalId) -> bool {
        self.dead_ends.contains(&id)
    }

    /// Sorts the module's functions, renames those that pass labels, and wraps the others where that is needed.
    pub fn establish(module: &mut Module, list: &AbiList, adds_suffix: bool) -> Abi {
        let file = module.source_filename.clone().unwrap_or_default();
        let symbols = module.globals().filter(|(_, global)| !global.name().starts_with("llvm."));
        let symbols: Vec<_> =
            symbols.filter_map(|(id, _)| Some((id, function_behind(module, id)?))).collect();
        let mut abi = Abi::default();
        for &(id, _) in &symbols {
            let name = module[id].name().clone();
            let is = |category| list.has(category, &name, &file);
            if is(AbiCategory::ForceZeroLabels) {
                abi.without_labels.insert(id);
            }
            if RUNTIME_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
                abi.native.insert(id, Native::Discard);
            } else if is(AbiCategory::Uninstrumented) {
                let kinds = [
                    (AbiCategory::Functional, Native::Functional),
                    (AbiCategory::Discard, Native::Discard),
                    (AbiCategory::Custom, Native::Custom),
                ];
                let listed = kinds.into_iter().find(|&(category, _)| is(category));
                abi.native.insert(id, listed.map_or(Native::Unknown, |(_, native)| native));
            } else if adds_suffix && !name.is_empty() {
                module.rename(id, format!("{name}{SUFFIX}"));
            }
        }
        for &(alias, function) in &symbols {
            let is_plain_alias =
                matches!(&module[alias].kind, GlobalKind::Alias(it) if it.kind == AliasKind::Alias);
            if is_plain_alias && abi.native(alias).is_some() != abi.native(function).is_some() {
                module[alias].kind = forwarder(module, function, function).into();
            }
        }
        abi.wrap_addresses(module, &symbols);
        abi
    }

    /// An indirect call passes labels, so a native function's address becomes that of a wrapper.
    fn wrap_addresses(&mut self, module: &mut Module, symbols: &[(GlobalId, GlobalId)]) {
        let mut taken = FxHashSet::default();
        visit_addresses(module, &mut |constant| {
            taken.extend(constant.as_global().filter(|id| self.native.contains_key(id)));
            None
        });
        let mut wrappers = FxHashMap::default();
        for &(id, function) in symbols.iter().filter(|(id, _)| taken.contains(id)) {
            let linkage =
                if module[id].linkage.is_local() { Linkage::Internal } else { Linkage::LinkOnceOdr };
            let wrapper = Global::new(format!("dfsw${}", module[id].name()), forwarder(module, id, function));
            let wrapper = module.add(wrapper.with_linkage(linkage));
            if module.function(function).signature.variadic {
                self.dead_ends.insert(wrapper);
            }
            wrappers.insert(id, wrapper);
        }
        visit_addresses(module, &mut |constant| {
            Some(Constant::global(*wrappers.get(&constant.as_global()?)?))
        });
    }
}

/// Rewrites the constants through which a function might come to be called indirectly.
fn visit_addresses(module: &mut Module, replace: &mut impl FnMut(&Constant) -> Option<Constant>) {
    let weak: FxHashSet<_> =
        module.globals().filter(|(_, it)| it.linkage == Linkage::ExternWeak).map(|(id, _)| id).collect();
    for (_, global) in module.globals_mut() {
        let is_list = global.name().starts_with("llvm.");
        if let Some(init) =
            global.as_variable_mut().and_then(|variable| variable.init.as_mut()).filter(|_| !is_list)
            && let Some(new) = init.rewrite(replace)
        {
            *init = new;
        }
        let Some(body) = global.body_mut() else { continue };
        for inst in body.all_insts().collect::<Vec<_>>() {
            for index in usize::from(body[inst].callee().is_some())..body[inst].operands.len() {
                let Some(constant) = body.as_constant(body[inst].operands[index]) else { continue };
                // A wrapper is there even if its weak function is not.
                let tests_presence = matches!(body[inst].op, Op::ICmp(_))
                    && constant.as_global().is_some_and(|id| weak.contains(&id));
                if let Some(new) = constant.rewrite(replace).filter(|_| !tests_presence) {
                    let new = body.constant(new);
                    body.set_operand(inst, index, new);
                }
            }
        }
    }
}

/// A function of the type of `model` that calls `callee` with its fixed arguments.
fn forwarder(module: &Module, callee: GlobalId, model: GlobalId) -> Function {
    let model = module.function(model);
    let signature = &model.signature;
    let mut attrs = model.attrs.clone();
    attrs.function.retain(|attribute| *attribute == Attr::NoUnwind.into());
    let mut body = Body::new(&signature.params);
    let mut operands = vec![body.constant(module.address_of(callee))];
    operands.extend(body.args());
    let variadic_after = signature.variadic.then_some(signature.params.len() as u32);
    let site = CallSite::new(model.conv, attrs.clone()).with_variadic_after(variadic_after);
    let block = body.add_block("");
    let mut builder = body.at_end(block);
    let result = builder.insert(InstData::new(Op::Call, signature.ret, &operands).with_site(site));
    builder.ret((signature.ret != Type::Void).then_some(Value::from(result)));
    let mut function = Function::new(signature.ret, body);
    function.signature = signature.clone();
    function.conv = model.conv;
    function.attrs = attrs;
    function
}
