//! `print<...>`, `dot-cfg` and `dot-callgraph`: show what an analysis finds, and change nothing.

mod breakpoints;
mod graphs;
mod values;

use irhound_ir::{Block, Body, Module, Type, Value};
use rustc_hash::FxHashMap;

use crate::analysis::Code;
use crate::apint::ApInt;
use crate::pipeline::Pass;

pub(super) fn passes() -> [Pass; 14] {
    [
        Pass::function_printer("print<domtree>", graphs::dominators),
        Pass::function_printer("print<postdomtree>", graphs::post_dominators),
        Pass::function_printer("print<loops>", graphs::loops),
        Pass::function_printer("print<regions>", graphs::regions),
        Pass::function_printer("print<block-freq>", graphs::frequencies),
        Pass::module_printer("print<callgraph>", graphs::calls),
        Pass::function_printer("print<aa>", values::aliases),
        Pass::function_printer("print<known-bits>", values::known_bits),
        Pass::function_printer("print<ranges>", values::ranges),
        Pass::function_printer("print<scalar-evolution>", values::evolution),
        Pass::function_printer("print<unroll-estimate>", values::unrolling),
        Pass::module_printer("print<breakpoints>", breakpoints::lines),
        Pass::function_printer("dot-cfg", graphs::control_flow_as_dot),
        Pass::module_printer("dot-callgraph", graphs::calls_as_dot),
    ]
}

/// Spells the blocks and values of one function. Those without names are numbered as in its text.
struct Names<'a> {
    module: &'a Module,
    body: &'a Body,
    blocks: FxHashMap<Block, String>,
    values: FxHashMap<Value, String>,
}

impl<'a> Names<'a> {
    fn of(Code { module, body, .. }: Code<'a>) -> Self {
        let mut numbers = 0..;
        let mut spell = |name: &str| match name {
            "" => format!("%{}", numbers.next().unwrap_or_default()),
            name => format!("%{name}"),
        };
        let mut values: FxHashMap<_, _> = body.args().map(|arg| (arg, spell(body.name(arg)))).collect();
        let mut blocks = FxHashMap::default();
        for block in body.blocks() {
            blocks.insert(block, spell(body.block_name(block)));
            let results = body.insts(block).filter(|&inst| body.ty(inst) != Type::Void);
            values.extend(results.map(|inst| (inst.into(), spell(body.name(inst)))));
        }
        Self { module, body, blocks, values }
    }

    fn block(&self, block: Block) -> &str {
        &self.blocks[&block]
    }

    fn list(&self, blocks: impl IntoIterator<Item = Block>) -> String {
        blocks.into_iter().map(|block| self.block(block)).collect::<Vec<_>>().join(" ")
    }

    fn value(&self, value: Value) -> String {
        let Some(constant) = self.body.as_constant(value) else { return self.values[&value].clone() };
        match (constant.as_int(), crate::fold::Address::of(&self.module.layout, constant)) {
            (Some(int), _) => signed(&int.into()),
            (_, Some(address)) if address.offset == 0 => format!("@{}", self.module[address.global].name()),
            (_, Some(address)) => format!("@{}{:+}", self.module[address.global].name(), address.offset),
            _ => "a constant".to_owned(),
        }
    }
}

fn signed(int: &ApInt) -> String {
    int.to_i64().map_or_else(|| unsigned(int), |value| value.to_string())
}

fn unsigned(int: &ApInt) -> String {
    let digits = || int.words().iter().rev().fold("0x".to_owned(), |text, word| format!("{text}{word:016x}"));
    int.to_u64().map_or_else(digits, |value| value.to_string())
}
