//! `reassociate`: regroups integer sums, products and bit operations so that less is computed, or less often.
//!
//! ```text
//! (a + 1) + (b - a) + 2     =>    b + 3
//! (i + a) + b, in a loop    =>    (a + b) + i
//! ```
//!
//! A regrouped tree loses its flags, so it is regrouped only for a gain.

use irhound_ir::{BinOp, Constant, Flags, Inst, Op, Type, Value};

use super::dce::{self, ERASE_DEAD};
use crate::analysis::{Code, LoopInfo, Preserved};
use crate::fold;
use crate::pipeline::{FunctionContext, Pass};

const REGROUP: &str = "regroup_operands";

const MAX_NODES: usize = 32;

pub(super) fn pass() -> Pass {
    Pass::function("reassociate", run).with_rules([REGROUP, ERASE_DEAD])
}

fn run(cx: &mut FunctionContext) -> Preserved {
    let loops = cx.analysis::<LoopInfo>();
    let start = cx.gate.count();
    for &block in loops.nested_order() {
        for root in cx.body.insts(block).collect::<Vec<_>>() {
            regroup(cx, &loops, root);
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

/// The associative operation that an instruction is a case of.
fn family(code: Code, inst: Inst) -> Option<BinOp> {
    match code.body[inst].op {
        _ if !code.body.ty(inst).is_int() => None,
        Op::Binary(BinOp::Sub) => Some(BinOp::Add),
        Op::Binary(op) => op.is_commutative().then_some(op),
        _ => None,
    }
}

/// Whether the instruction only feeds a larger tree of its family.
fn is_interior(code: Code, inst: Inst) -> bool {
    let body = code.body;
    matches!(*body.users(inst), [user] if body.block_of(user) == body.block_of(inst)
        && family(code, inst).is_some_and(|op| family(code, user) == Some(op)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Leaf {
    /// How many loops are around its definition.
    depth: u32,
    is_subtracted: bool,
    value: Value,
}

struct Tree<'a> {
    code: Code<'a>,
    loops: &'a LoopInfo,
    nodes: usize,
    /// Each operation costs more the deeper in loops it must run.
    cost: u32,
    leaves: Vec<Leaf>,
}

impl Tree<'_> {
    /// Adds the leaves under `node`, and returns their greatest depth.
    fn collect(&mut self, node: Inst, is_subtracted: bool) -> u32 {
        self.nodes += 1;
        let body = self.code.body;
        let mut deepest = 0;
        for (index, &value) in body[node].operands.iter().enumerate() {
            let is_subtracted = is_subtracted != (index == 1 && body[node].op == Op::Binary(BinOp::Sub));
            deepest = deepest.max(match value.as_inst() {
                Some(inner) if self.nodes < MAX_NODES && is_interior(self.code, inner) => {
                    self.collect(inner, is_subtracted)
                }
                def => {
                    let home = def.and_then(|def| self.loops.innermost(body.block_of(def)));
                    let depth = home.map_or(0, |id| self.loops[id].depth());
                    self.leaves.push(Leaf { depth, is_subtracted, value });
                    depth
                }
            });
        }
        self.cost += 1 + deepest;
        deepest
    }
}

fn regroup(cx: &mut FunctionContext, loops: &LoopInfo, root: Inst) -> Option<()> {
    let code = cx.code();
    let ty = cx.body.ty(root);
    let op = family(code, root).filter(|_| !is_interior(code, root))?;
    let mut tree = Tree { code, loops, nodes: 0, cost: 0, leaves: Vec::new() };
    tree.collect(root, false);
    let (constant, mut leaves) = reduce(code, op, ty, &tree.leaves)?;
    // Constants are numbered as they turn up, in debug records too, so their numbers must not decide.
    leaves.sort_by_key(|leaf| {
        (leaf.depth, leaf.is_subtracted, leaf.value.is_const(), Some(leaf.value).filter(|it| !it.is_const()))
    });
    let starts_with_constant =
        constant != identity(op, ty) || leaves.first().is_none_or(|leaf| leaf.is_subtracted);
    let cost: u32 = leaves.iter().skip(usize::from(!starts_with_constant)).map(|leaf| 1 + leaf.depth).sum();
    if cost >= tree.cost || !cx.gate.allows(REGROUP) {
        return None;
    }

    let mut builder = cx.body.before(root);
    let mut total = if starts_with_constant { builder.constant(constant) } else { leaves.remove(0).value };
    for leaf in leaves {
        total = builder.binary(if leaf.is_subtracted { BinOp::Sub } else { op }, total, leaf.value);
    }
    cx.body.replace_uses(root, total);
    let old = cx.body[root].operands.iter().filter_map(|operand| operand.as_inst()).collect();
    cx.body.erase(root);
    dce::erase_dead(cx, old);
    Some(())
}

fn identity(op: BinOp, ty: Type) -> Constant {
    match op {
        BinOp::Mul => Constant::int(ty, 1),
        BinOp::And => Constant::int(ty, -1),
        _ => Constant::zero(ty),
    }
}

/// Folds the constants into one, and drops the leaves that cancel or repeat in vain.
fn reduce(code: Code, op: BinOp, ty: Type, leaves: &[Leaf]) -> Option<(Constant, Vec<Leaf>)> {
    let mut constant = identity(op, ty);
    let mut kept = Vec::<Leaf>::new();
    for &leaf in leaves {
        if let Some(other) = code.constant(leaf.value).filter(|it| it.as_int().is_some()) {
            let step = Op::Binary(if leaf.is_subtracted { BinOp::Sub } else { op });
            constant = fold::operation(code, &step, ty, Flags::NONE, &[&constant, other])?;
            continue;
        }
        let partner = Leaf { is_subtracted: op == BinOp::Add && !leaf.is_subtracted, ..leaf };
        match (op, kept.iter().position(|&known| known == partner)) {
            (BinOp::Add | BinOp::Xor, Some(index)) => _ = kept.remove(index),
            (BinOp::And | BinOp::Or, Some(_)) => {}
            _ => kept.push(leaf),
        }
    }
    Some((constant, kept))
}
