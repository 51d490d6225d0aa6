//! Gives each argument, block and result of a function a name of its own, or the next number.

use std::fmt::{self, Display};

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::types::Identifier;
use crate::{Block, Body, Inst, Name, Type};

#[derive(Clone, Default)]
pub(crate) enum Local {
    /// Erased, or without a result.
    #[default]
    Missing,
    Numbered(u32),
    Named(Name),
}

impl Display for Local {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Local::Missing => f.write_str("<erased>"),
            Local::Numbered(number) => number.fmt(f),
            Local::Named(name) => Identifier(name).fmt(f),
        }
    }
}

pub(crate) struct Locals<'a> {
    pub body: &'a Body,
    args: Vec<Local>,
    insts: SecondaryMap<Inst, Local>,
    blocks: SecondaryMap<Block, Local>,
}

#[derive(Default)]
struct Namer {
    next_number: u32,
    /// For each name in use, the last suffix that was tried on it.
    taken: FxHashMap<Name, u32>,
}

impl Namer {
    fn assign(&mut self, wanted: &Name) -> Local {
        if wanted.is_empty() {
            self.next_number += 1;
            return Local::Numbered(self.next_number - 1);
        }
        let mut name = wanted.clone();
        while self.taken.contains_key(&name) {
            let suffix = self.taken.entry(wanted.clone()).or_default();
            *suffix += 1;
            name = format!("{wanted}.{suffix}").into();
        }
        self.taken.insert(name.clone(), 0);
        Local::Named(name)
    }
}

impl<'a> Locals<'a> {
    pub fn new(body: &'a Body) -> Locals<'a> {
        let mut namer = Namer::default();
        let args = body.args().map(|arg| namer.assign(body.name(arg))).collect();
        let mut locals = Locals { body, args, insts: SecondaryMap::new(), blocks: SecondaryMap::new() };
        for block in body.blocks() {
            locals.blocks[block] = namer.assign(body.block_name(block));
            for inst in body.insts(block).filter(|&inst| body[inst].ty != Type::Void) {
                locals.insts[inst] = namer.assign(body.name(inst));
            }
        }
        locals
    }

    pub fn arg(&self, index: u32) -> &Local {
        self.args.get(index as usize).unwrap_or(&Local::Missing)
    }

    pub fn inst(&self, inst: Inst) -> &Local {
        &self.insts[inst]
    }

    pub fn block(&self, block: Block) -> &Local {
        &self.blocks[block]
    }
}
