//! The ways in which the outside can bear on the code that an entry reaches.

use irhound_ir::{Attr, Body, Constant, Global, GlobalId, GlobalKind, Linkage, Module, Op, Type};
use irhound_oracle::Rounding;
use rustc_hash::FxHashSet;

use super::survey::{can_fill_with, note};

/// The most other functions whose use of local state is looked into.
const MOST_NEIGHBOURS: usize = 64;

#[derive(Default)]
pub(super) struct Surroundings {
    /// The external functions that have no model.
    pub stubs: Vec<GlobalId>,
    /// The variables whose contents are the outside's to choose.
    pub variables: Vec<GlobalId>,
    /// The visible functions that share a local variable with the entry, which may be one of them.
    pub neighbours: Vec<GlobalId>,
    /// Those, and the functions whose address is taken.
    pub callbacks: Vec<GlobalId>,
    /// The weak functions and constants, and the library functions that are called as `nobuiltin`.
    pub replaceable: Vec<GlobalId>,
    /// The scalar types that are loaded from any memory.
    pub loaded: Vec<Type>,
    pub has_dynamic_denormals: bool,
    /// The modes other than the default that its constrained arithmetic may run under.
    pub roundings: Vec<Rounding>,
    pub has_volatile_load: bool,
    pub has_weak_exchange: bool,
    /// Whether the code can reach memory that other threads can. That alone gives the outside nothing to choose.
    pub may_race: bool,
    /// Whether the code calls an allocator that can return null.
    pub allocates: bool,
    pub has_handlers: bool,
    /// The descriptions of the types that a `landingpad` names.
    pub caught_types: Vec<GlobalId>,
    /// Whether the code mentions an `extern_weak` symbol or a weak alias.
    pub has_weak_symbols: bool,
    /// Whether code that hasn't run yet would if the program exited.
    pub may_exit: bool,
}

/// Whether a choice can refer to it.
fn is_nameable(global: &Global) -> bool {
    !global.name().is_empty() && !global.name().starts_with("llvm.")
}

fn is_local_state(global: &Global) -> bool {
    global.linkage.is_local() && global.as_variable().is_some_and(|variable| !variable.constant)
}

impl Surroundings {
    /// `reached` are the globals that `entry` leads to. Unless the module `is_open`, no other module can
    /// name what it defines.
    pub fn new(module: &Module, entry: GlobalId, reached: &[GlobalId], is_open: bool) -> Surroundings {
        let mut found = Surroundings::default();
        // A program starts from its initializers.
        let is_program = module[entry].name() == "main";
        found.may_exit = !is_program && irhound_oracle::has_exit_handlers(module);
        for &id in reached {
            let global = &module[id];
            let is_weak_alias =
                matches!(global.kind, GlobalKind::Alias(_)) && global.linkage.is_interposable() && is_open;
            found.has_weak_symbols |= global.linkage == Linkage::ExternWeak || is_weak_alias;
            if let Some(body) = global.body() {
                found.look_at_code(module, body);
                let attrs = &module.function(id).attrs.function;
                let mut modes = ["denormal-fp-math", "denormal-fp-math-f32"]
                    .into_iter()
                    .filter_map(|it| attrs.string(it));
                found.has_dynamic_denormals |= modes.any(|mode| mode.contains("dynamic"));
            }
            if !is_nameable(global) {
                continue;
            }
            let is_replaceable =
                is_open && id != entry && global.linkage.is_interposable() && !global.is_declaration();
            if let Some(variable) = global.as_variable().filter(|it| it.ty.is_sized()) {
                global.for_each_reference(&mut |other| found.note_callback(module, other));
                if variable.externally_initialized {
                    note(&mut found.variables, id);
                }
                let is_unknown =
                    global.is_declaration() || is_open && !variable.constant && !global.linkage.is_local();
                // A target may drop such a variable, and what stands in for it is taken from before the constructors.
                let is_out_of_reach =
                    global.linkage.is_discardable() && module.lookup("llvm.global_ctors").is_some();
                if is_program
                    || is_out_of_reach
                    || irhound_oracle::is_library_name(global.name())
                    || global.linkage == Linkage::ExternWeak
                {
                    continue;
                }
                if is_unknown {
                    note(&mut found.variables, id);
                } else if is_replaceable {
                    note(&mut found.replaceable, id);
                }
            } else if global.as_function().is_some() && !irhound_oracle::is_library_name(global.name()) {
                if is_replaceable {
                    note(&mut found.replaceable, id);
                }
                if is_replaceable || global.is_declaration() {
                    note(&mut found.stubs, id);
                }
            }
        }
        found.roundings =
            super::rounding::unusual_modes(module, reached.iter().filter_map(|&id| module[id].body()));
        let takes_pointer = module.function(entry).signature.params.iter().any(|ty| ty.scalar().is_ptr());
        found.may_race = !is_program && (takes_pointer || !found.variables.is_empty());
        if is_open {
            found.find_neighbours(module, reached, is_program);
        }
        found
    }

    fn note_callback(&mut self, module: &Module, id: GlobalId) {
        if module[id].body().is_some() && is_nameable(&module[id]) {
            note(&mut self.callbacks, id);
        }
    }

    fn look_at_code(&mut self, module: &Module, body: &Body) {
        for inst in body.all_insts() {
            let data = &body[inst];
            self.has_weak_exchange |= matches!(&data.op, Op::CmpXchg(details) if details.weak);
            if let Op::Load(access) = &data.op {
                self.has_volatile_load |= access.volatile;
                let ty = data.ty.scalar();
                if can_fill_with(ty) {
                    note(&mut self.loaded, ty);
                }
            }
            if let Some(callee) = body.direct_callee(inst).filter(|&id| module[id].is_declaration()) {
                let name = module[callee].name();
                self.allocates |= irhound_oracle::FALLIBLE_ALLOCATORS.contains(&name.as_str());
                let declared = module[callee].as_function().map(|function| &function.attrs.function);
                let mut attrs = declared.into_iter().chain([&data.site().attrs.function]);
                if irhound_oracle::is_library_name(name)
                    && attrs.any(|attrs| attrs.has(Attr::NoBuiltin))
                    && !data.site().attrs.function.has(Attr::Builtin)
                {
                    note(&mut self.replaceable, callee);
                }
            }
            if let Op::LandingPad(_) = data.op {
                self.has_handlers = true;
                for clause in data.operands.iter().filter_map(|&operand| body.as_constant(operand)) {
                    clause.for_each_global(&mut |id| {
                        if is_nameable(&module[id]) {
                            note(&mut self.caught_types, id);
                        }
                    });
                }
            }
            let values = data.operands.iter().skip(usize::from(data.callee().is_some()));
            for id in values.filter_map(|&value| body.as_constant(value).and_then(Constant::as_global)) {
                self.note_callback(module, id);
            }
        }
    }

    fn find_neighbours(&mut self, module: &Module, reached: &[GlobalId], is_program: bool) {
        let state: FxHashSet<GlobalId> =
            reached.iter().copied().filter(|&id| is_local_state(&module[id])).collect();
        if state.is_empty() {
            return;
        }
        let is_callable = |id: &GlobalId| {
            let global = &module[*id];
            is_nameable(global) && !global.linkage.is_discardable() && global.name() != "main"
        };
        for id in module.bodies().map(|(id, _)| id).filter(is_callable).take(MOST_NEIGHBOURS) {
            if module.reachable_from([id]).iter().any(|other| state.contains(other)) {
                note(&mut self.callbacks, id);
                if !is_program {
                    note(&mut self.neighbours, id);
                }
            }
        }
    }

    /// Whether the outside has anything to choose.
    pub fn matter(&self) -> bool {
        [&self.stubs, &self.variables, &self.neighbours, &self.replaceable].iter().any(|it| !it.is_empty())
            || self.has_dynamic_denormals
            || !self.roundings.is_empty()
            || self.has_volatile_load
            || self.has_weak_exchange
            || self.allocates
            || self.has_weak_symbols
            || self.may_exit
    }
}
