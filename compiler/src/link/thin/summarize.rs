//! Computes a module's summary, with the meaning that LLVM's thin link gives to each of its fields.

use std::collections::BTreeMap;

use irhound_ir::summary::{
    Call, Definition, DefinitionKind, FunctionFlags, Guid, Hotness, ModuleSummary, Reference,
    ReferenceAccess, SymbolFlags, VariableFlags,
};
use irhound_ir::{
    AliasKind, Attr, Body, Constant, DllStorage, Global, GlobalId, GlobalKind, Inst, Linkage, Module, Op,
    UnnamedAddr, Variable, Visibility,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::effects;
use crate::link::listed_in;
use crate::profile::summary::{Heat, Thresholds};
use crate::profile::weights;

struct Summarizer<'m> {
    module: &'m Module,
    guids: FxHashMap<GlobalId, Guid>,
    thresholds: Option<Thresholds>,
    /// What is used in a way that no summary shows.
    pinned: FxHashSet<GlobalId>,
    /// What no other module could refer to, not even under a new name.
    unshareable: FxHashSet<GlobalId>,
}

/// What one definition mentions.
#[derive(Default)]
struct Mentions {
    references: BTreeMap<GlobalId, ReferenceAccess>,
    calls: BTreeMap<GlobalId, (Hotness, bool)>,
    /// Whether it has something that works only in this module.
    is_bound: bool,
}

impl Mentions {
    fn refer(&mut self, constant: &Constant, access: ReferenceAccess) {
        self.is_bound |= constant.contains(&|part| matches!(part, Constant::BlockAddress(..)));
        constant.for_each_global(&mut |id| {
            let known = self.references.entry(id).or_insert(access);
            if *known != access {
                *known = ReferenceAccess::Any;
            }
        });
    }
}

/// The summary of a module in which each global [has a name](super::name_anonymous_globals).
pub fn summarize(module: &Module) -> ModuleSummary {
    let summarizer = Summarizer::new(module);
    let defined = module.globals().filter(|(_, global)| !global.is_declaration());
    let mut definitions: Vec<_> =
        defined.filter_map(|(id, global)| summarizer.definition(id, global)).collect();
    definitions.sort_by_key(|definition| matches!(definition.kind, DefinitionKind::Alias(_)));
    let names = module.globals().map(|(id, global)| (summarizer.guids[&id], global.name().clone())).collect();
    ModuleSummary { hash: None, definitions, names }
}

fn is_indirect_function(global: &Global) -> bool {
    matches!(&global.kind, GlobalKind::Alias(alias) if alias.kind == AliasKind::IFunc)
}

impl<'m> Summarizer<'m> {
    fn new(module: &'m Module) -> Summarizer<'m> {
        let is_separator = |c: char| !c.is_alphanumeric() && !"_.$".contains(c);
        let words_of_assembly = module.asm.iter().flat_map(|line| line.split(is_separator));
        let in_assembly: FxHashSet<_> = words_of_assembly.filter_map(|word| module.lookup(word)).collect();
        let used = listed_in(module, &["llvm.used", "llvm.compiler.used"]);
        let mut pinned = in_assembly.clone();
        let mut unshareable = FxHashSet::default();
        for (id, global) in module.globals() {
            if global.linkage == Linkage::Appending || global.dll_storage == Some(DllStorage::Export) {
                pinned.insert(id);
            }
            if is_indirect_function(global) {
                global.for_each_reference(&mut |resolver| _ = pinned.insert(resolver));
            }
            let needs_its_name =
                global.section.is_some() || used.contains(&id) || is_indirect_function(global);
            // Assembly may define what the IR only declares, and keep it local.
            let is_assembly_label = in_assembly.contains(&id) && global.is_declaration();
            if global.linkage.is_local() && (needs_its_name || in_assembly.contains(&id)) || is_assembly_label
            {
                unshareable.insert(id);
            }
        }
        let guids = module.globals().map(|(id, _)| (id, module.guid(id))).collect();
        Summarizer { module, guids, thresholds: Thresholds::of(module), pinned, unshareable }
    }

    fn definition(&self, id: GlobalId, global: &Global) -> Option<Definition> {
        let mut mentions = Mentions::default();
        let kind = match &global.kind {
            GlobalKind::Alias(_) => DefinitionKind::Alias(self.guids[&self.aliased_object(id)?]),
            GlobalKind::Variable(variable) => DefinitionKind::Variable(variable_flags(global, variable)),
            GlobalKind::Function(function) => self.function(id, function.body.as_deref()?, &mut mentions),
        };
        if !matches!(kind, DefinitionKind::Alias(_)) {
            for constant in global.constants() {
                mentions.refer(constant, ReferenceAccess::Any);
            }
        }
        let mut involved = mentions.references.keys().chain(mentions.calls.keys()).chain([&id]);
        let mut flags = SymbolFlags::empty();
        flags.set(
            SymbolFlags::NOT_IMPORTABLE,
            mentions.is_bound || involved.any(|it| self.unshareable.contains(it)),
        );
        flags.set(SymbolFlags::LIVE, self.pinned.contains(&id));
        let is_near =
            global.dso_local || global.linkage.is_local() || global.visibility != Visibility::Default;
        flags.set(SymbolFlags::DSO_LOCAL, is_near);
        flags.set(SymbolFlags::CAN_AUTO_HIDE, can_auto_hide(global));
        let reference = |(target, &access)| Reference { target: self.guids[target], access };
        let mut references: Vec<_> = mentions.references.iter().map(reference).collect();
        references.sort_by_key(|reference| reference.access);
        let Global { linkage, visibility, .. } = *global;
        Some(Definition { guid: self.guids[&id], linkage, visibility, flags, references, kind })
    }

    /// The function or variable at the end of a chain of aliases. Indirect functions have no summary.
    fn aliased_object(&self, alias: GlobalId) -> Option<GlobalId> {
        let target = |&id: &GlobalId| {
            let mut first = None;
            if !is_indirect_function(&self.module[id]) {
                self.module[id].for_each_reference(&mut |target| first = first.or(Some(target)));
            }
            first
        };
        let mut chain = std::iter::successors(Some(alias), target).take(self.module.global_capacity());
        let object = chain.find(|&id| !matches!(self.module[id].kind, GlobalKind::Alias(_)))?;
        (!self.module[object].is_declaration()).then_some(object)
    }

    fn function(&self, id: GlobalId, body: &Body, mentions: &mut Mentions) -> DefinitionKind {
        let mut flags = self.stated_flags(id, body);
        mentions.is_bound |= body.blocks().any(|block| body.is_address_taken(block));
        for inst in body.all_insts() {
            let data = &body[inst];
            let callee = body.direct_callee(inst);
            for (index, &operand) in data.operands.iter().enumerate().skip(usize::from(callee.is_some())) {
                let access = match &data.op {
                    Op::Load(access) if !access.volatile => ReferenceAccess::ReadOnly,
                    Op::Store(access) if !access.volatile && index == 1 => ReferenceAccess::WriteOnly,
                    _ => ReferenceAccess::Any,
                };
                if let Some(constant) = body.as_constant(operand) {
                    // Inline assembly may name a local symbol that is kept for it.
                    mentions.is_bound |= matches!(constant, Constant::Asm(_)) && !self.unshareable.is_empty();
                    mentions.refer(constant, access);
                }
            }
            match callee {
                Some(callee) if self.module[callee].name().starts_with("llvm.") => {}
                Some(callee) => {
                    let (hotness, has_tail_call) =
                        mentions.calls.entry(callee).or_insert((Hotness::Unknown, false));
                    *hotness = self.hotness(body, inst).max(*hotness);
                    *has_tail_call |=
                        data.site().tail.is_some_and(|kind| kind != irhound_ir::TailKind::NoTail);
                }
                None if data.callee().is_some() => flags |= FunctionFlags::HAS_UNKNOWN_CALL,
                None => {}
            }
            if self.may_throw(body, inst) {
                flags |= FunctionFlags::MAY_THROW;
            }
        }
        let direct = mentions.calls.iter().map(|(callee, &(hotness, has_tail_call))| Call {
            callee: self.guids[callee],
            hotness,
            has_tail_call,
        });
        let sampled = weights::wanted_imports(self.module, id).map(|callee| Call {
            callee,
            hotness: Hotness::Critical,
            has_tail_call: false,
        });
        DefinitionKind::Function {
            instructions: body.inst_count() as u64,
            flags,
            calls: direct.chain(sampled).collect(),
        }
    }

    fn stated_flags(&self, id: GlobalId, body: &Body) -> FunctionFlags {
        let attrs = &self.module.function(id).attrs;
        let memory = attrs.function.memory().overall();
        let gives_up_at_once =
            body.terminator(body.entry()).is_some_and(|last| body[last].op == Op::Unreachable);
        let facts = [
            (FunctionFlags::READ_NONE, !memory.reads() && !memory.writes()),
            (FunctionFlags::READ_ONLY, memory.reads() && !memory.writes()),
            (FunctionFlags::NO_RECURSE, attrs.function.has(Attr::NoRecurse)),
            (FunctionFlags::RETURNS_NO_ALIAS, attrs.ret.has(Attr::NoAlias)),
            (FunctionFlags::NO_INLINE, attrs.function.has(Attr::NoInline)),
            (FunctionFlags::ALWAYS_INLINE, attrs.function.has(Attr::AlwaysInline)),
            (FunctionFlags::NO_UNWIND, attrs.function.has(Attr::NoUnwind)),
            (FunctionFlags::MUST_BE_UNREACHABLE, gives_up_at_once),
        ];
        facts.into_iter().filter(|&(_, holds)| holds).map(|(flag, _)| flag).collect()
    }

    fn may_throw(&self, body: &Body, inst: Inst) -> bool {
        match body[inst].op {
            Op::Call => !effects::call_has(self.module, body, inst, Attr::NoUnwind),
            Op::CatchSwitch { unwinds_to_caller } => unwinds_to_caller,
            Op::Resume | Op::CleanupRet => body[inst].blocks.is_empty(),
            _ => false,
        }
    }

    fn hotness(&self, body: &Body, call: Inst) -> Hotness {
        let count = weights::call_count(self.module, &body[call]);
        match self.thresholds.zip(count).map(|(thresholds, count)| thresholds.heat(count)) {
            Some(Heat::Hot) => Hotness::Hot,
            Some(Heat::Ordinary) => Hotness::Ordinary,
            Some(Heat::Cold) => Hotness::Cold,
            None => Hotness::Unknown,
        }
    }
}

fn variable_flags(global: &Global, variable: &Variable) -> VariableFlags {
    let is_known_to_the_link = global.comdat.is_none()
        && !global.linkage.is_interposable()
        && !matches!(global.linkage, Linkage::Appending | Linkage::AvailableExternally)
        && global.dll_storage != Some(DllStorage::Export)
        && !variable.externally_initialized;
    let mut flags = VariableFlags::empty();
    flags.set(VariableFlags::MAYBE_READ_ONLY, is_known_to_the_link);
    flags.set(VariableFlags::MAYBE_WRITE_ONLY, is_known_to_the_link && !variable.constant);
    flags.set(VariableFlags::CONSTANT, variable.constant);
    flags
}

fn can_auto_hide(global: &Global) -> bool {
    let is_writable = global.as_variable().is_some_and(|variable| !variable.constant);
    global.linkage == Linkage::LinkOnceOdr
        && global.unnamed_addr.is_some_and(|scope| scope == UnnamedAddr::Global || !is_writable)
}
