//! `sancov-module`: tells a fuzzer which edges run, through the interface of LLVM's SanitizerCoverage.
//!
//! ```text
//! then:           =>    then:
//!   ...                   call void @__sanitizer_cov_trace_pc_guard(ptr <its own i32>)
//! ```
//!
//! Each function gets one array for each kind of probe, with an element for each chosen block. The linker joins
//! the arrays of a kind into one section, and a constructor hands that to the runtime.

mod blocks;
mod operands;

use irhound_ir::{
    Align, Attr, BinOp, Block, CastOp, Constant, Flags, Global, GlobalId, Inst, IntPredicate, Linkage,
    Module, Op, Position, Type, Variable, Visibility,
};

use super::{
    Editor, Then, add_to_startup, array_of, edit, outside_variable, takes_instrumentation,
    withdraw_all_promises, word,
};
use crate::analysis::{Code, Preserved};
use crate::link::append_to;
use crate::pipeline::{ModuleContext, Parameters, Pass};

const RULE: &str = "cover_function";
const CONSTRUCTOR: &str = "sancov.module_ctor";
const CONSTRUCTOR_PRIORITY: i128 = 2;

/// LLVM's `-sanitizer-coverage-*` flags, without that prefix.
const PARAMETERS: &[&str] = &[
    "level=",
    "prune-blocks",
    "trace-pc",
    "trace-pc-guard",
    "inline-8bit-counters",
    "inline-bool-flag",
    "pc-table",
    "trace-compares",
    "trace-divs",
    "trace-geps",
    "trace-loads",
    "trace-stores",
];

pub fn passes() -> [Pass; 2] {
    ["sancov-module", "sancov"].map(|name| {
        Pass::module(name, run).with_parameters(PARAMETERS).refusing(objection).with_rules([RULE])
    })
}

fn objection(parameters: &Parameters) -> Option<&'static str> {
    if parameters.number("level").is_some_and(|level| level > 4) {
        return Some("has the levels 0 to 4");
    }
    let needs_guards =
        Options::new(parameters).is_some_and(|options| options.tables.contains(&Table::Guards));
    (needs_guards && parameters.switch("trace-pc-guard") == Some(false))
        .then_some("needs another kind of probe in place of `trace-pc-guard`")
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Functions,
    Blocks,
    Edges,
    IndirectCalls,
}

/// An array with an element for each chosen block.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Table {
    Guards,
    Counters,
    Flags,
    /// A block's address, and 1 for an entry.
    Addresses,
}

impl Table {
    const ALL: [Table; 4] = [Table::Guards, Table::Counters, Table::Flags, Table::Addresses];

    /// Its parameter, its section, and the function of the runtime that is told where that is.
    fn names(self) -> [&'static str; 3] {
        match self {
            Table::Guards => ["trace-pc-guard", "__sancov_guards", "__sanitizer_cov_trace_pc_guard_init"],
            Table::Counters => {
                ["inline-8bit-counters", "__sancov_cntrs", "__sanitizer_cov_8bit_counters_init"]
            }
            Table::Flags => ["inline-bool-flag", "__sancov_bools", "__sanitizer_cov_bool_flag_init"],
            Table::Addresses => ["pc-table", "__sancov_pcs", "__sanitizer_cov_pcs_init"],
        }
    }

    fn element(self) -> Type {
        match self {
            Table::Guards => Type::I32,
            Table::Counters => Type::I8,
            Table::Flags => Type::I1,
            Table::Addresses => Type::PTR,
        }
    }
}

struct Options<'a> {
    level: Level,
    prunes: bool,
    tables: Vec<Table>,
    parameters: &'a Parameters,
}

impl Options<'_> {
    fn new(parameters: &Parameters) -> Option<Options<'_>> {
        let level = match parameters.number("level") {
            Some(0) => return None,
            Some(1) => Level::Functions,
            Some(2) => Level::Blocks,
            Some(3) | None => Level::Edges,
            Some(_) => Level::IndirectCalls,
        };
        let prunes = parameters.switch("prune-blocks") != Some(false);
        let mut options = Options { level, prunes, tables: Vec::new(), parameters };
        options.tables = Table::ALL.into_iter().filter(|table| options.has(table.names()[0])).collect();
        let has_probes = options.tables.iter().any(|&table| table != Table::Addresses)
            || ["trace-pc", "trace-loads", "trace-stores"].iter().any(|name| options.has(name));
        if !has_probes {
            options.tables.insert(0, Table::Guards);
        }
        Some(options)
    }

    fn has(&self, parameter: &str) -> bool {
        self.parameters.switch(parameter) == Some(true)
    }
}

fn wants_coverage(code: Code) -> bool {
    let name = code.module[code.id].name();
    let body = code.body;
    takes_instrumentation(code)
        && !code.module.function(code.id).attrs.function.has(Attr::NoSanitizeCoverage)
        // These run before the runtime is ready, or are part of it.
        && !name.contains(".module_ctor")
        && !name.starts_with("__sanitizer_")
        && body.terminator(body.entry()).is_some_and(|end| body[end].op != Op::Unreachable)
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let Some(options) = Options::new(cx.parameters) else { return Preserved::ALL };
    let module = &mut *cx.module;
    let wanted = module.bodies().filter(|&(id, body)| wants_coverage(Code::new(module, body, id)));
    let chosen: Vec<_> = wanted.map(|(id, _)| id).filter(|_| cx.gate.allows(RULE)).collect();
    if chosen.is_empty() {
        return Preserved::ALL;
    }
    withdraw_all_promises(module);
    let arrays: Vec<_> =
        chosen.into_iter().flat_map(|id| edit(module, id, |editor| cover(editor, &options))).collect();

    // The sections are parallel, so nothing may drop one array of a function and keep another.
    let (grouped, lone): (Vec<_>, Vec<_>) = arrays.into_iter().partition(|&id| module[id].comdat.is_some());
    append_to(module, "llvm.compiler.used", grouped.into_iter().map(Constant::global).collect());
    append_to(module, "llvm.used", lone.into_iter().map(Constant::global).collect());
    let calls: Vec<_> =
        options.tables.iter().map(|&table| (table.names()[2], bounds(module, table))).collect();
    add_to_startup(module, "llvm.global_ctors", CONSTRUCTOR_PRIORITY, CONSTRUCTOR, &calls);
    Preserved::NONE
}

/// The symbols that an ELF linker defines at the two ends of a table's section.
fn bounds(module: &mut Module, table: Table) -> Vec<Constant> {
    let ends = ["__start_", "__stop_"].map(|end| {
        let id = outside_variable(module, &format!("{end}{}", table.names()[1]), table.element());
        if module[id].is_declaration() {
            (module[id].linkage, module[id].visibility) = (Linkage::ExternWeak, Visibility::Hidden);
        }
        Constant::global(id)
    });
    ends.into()
}

/// Gives the function's arrays.
fn cover(editor: &mut Editor, options: &Options) -> Vec<GlobalId> {
    editor.gather_slots();
    if options.level >= Level::Edges {
        blocks::split_critical_edges(editor.body);
    }
    let dominators = crate::analysis::DomTree::new(editor.body);
    let chosen = blocks::choose(editor.body, &dominators, options);
    operands::trace(editor, &dominators, options);
    let arrays: Vec<_> = options.tables.iter().map(|&table| add_array(editor, table, &chosen)).collect();
    for (index, &block) in chosen.iter().enumerate() {
        let start = match editor.body.start_of(block) {
            Position::Before(start) if block != editor.body.entry() => start,
            _ => editor.gather_slots(),
        };
        if options.has("trace-pc") {
            let call = editor.call(start, "__sanitizer_cov_trace_pc", Type::Void, &[]);
            editor.mark_call(call, Attr::NoMerge);
        }
        for (&table, &array) in options.tables.iter().zip(&arrays) {
            probe(editor, start, table, array, index);
        }
    }
    arrays
}

fn add_array(editor: &mut Editor, table: Table, blocks: &[Block]) -> GlobalId {
    let mut variable = Variable::new(Constant::zero(Type::array(table.element(), blocks.len() as u64)));
    if table == Table::Addresses {
        let one = vec![Constant::int(word(editor.module), 1)];
        let one = Constant::expr(Op::Cast(CastOp::IntToPtr), Type::PTR, Flags::NONE, one);
        let rows = blocks.iter().flat_map(|&block| {
            if block == editor.body.entry() {
                return [Constant::global(editor.id), one.clone()];
            }
            editor.body.set_address_taken(block);
            [Constant::BlockAddress(editor.id, block), Constant::zero(Type::PTR)]
        });
        variable = Variable::new(array_of(Type::PTR, rows.collect()));
        variable.constant = true;
    }
    let mut array = Global::new("__sancov_gen_", variable).with_linkage(Linkage::Private);
    array.section = Some(table.names()[1].into());
    array.align = Some(Align::of(editor.module.layout.store_size(table.element())));
    array.comdat = editor.module[editor.id].comdat.clone();
    editor.module.add(array)
}

fn probe(editor: &mut Editor, before: Inst, table: Table, array: GlobalId, index: usize) {
    let ty = table.element();
    let align = Align::of(1);
    let mut address = Constant::global(array);
    if index > 0 {
        let operands = vec![address, Constant::int(editor.word(), index as i128)];
        address = Constant::expr(Op::Gep(ty), Type::PTR, Flags::INBOUNDS, operands);
    }
    let address = editor.body.constant(address);
    match table {
        Table::Addresses => {}
        Table::Guards => {
            // The runtime tells probes apart by their return addresses.
            let call = editor.call(before, "__sanitizer_cov_trace_pc_guard", Type::Void, &[address]);
            editor.mark_call(call, Attr::NoMerge);
        }
        Table::Counters | Table::Flags => {
            let mut builder = editor.body.before(before);
            let old = builder.load(ty, address, align);
            let (new, place) = if table == Table::Counters {
                (builder.binary_imm(BinOp::Add, old, 1), before)
            } else {
                // Writing only once keeps threads from fighting over the cache line.
                let is_first = builder.icmp_imm(IntPredicate::Eq, old, 0);
                (builder.int(ty, 1), editor.branch_off_rarely(before, is_first, Then::Rejoin))
            };
            let store = editor.body.before(place).store(new, address, align);
            for access in old.as_inst().into_iter().chain([store]) {
                editor.exempt(access);
            }
        }
    }
}
