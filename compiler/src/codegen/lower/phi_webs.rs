//! Keeps the sets of values that phis join small. The register allocator merges each into one bundle, in a
//! time that is quadratic in its size, so a phi that would make one too large goes through memory.

use irhound_ir::{Body, DataLayout, Inst, Op, Position, Value};
use rustc_hash::FxHashMap;

const LARGEST_WEB: usize = 256;

/// Disjoint sets of values.
#[derive(Default)]
struct Webs {
    parents: FxHashMap<Value, Value>,
    sizes: FxHashMap<Value, usize>,
}

impl Webs {
    fn root(&self, mut value: Value) -> Value {
        while let Some(&parent) = self.parents.get(&value) {
            value = parent;
        }
        value
    }

    fn size(&self, root: Value) -> usize {
        self.sizes.get(&root).copied().unwrap_or(1)
    }

    /// Joins a phi with its operands, unless that makes too large a web.
    fn join(&mut self, phi: Value, operands: &[Value]) -> bool {
        if operands.len() >= LARGEST_WEB {
            return false;
        }
        let mut roots = vec![self.root(phi)];
        // Each edge makes its own copy of a constant.
        let mut size = self.size(roots[0]) + operands.iter().filter(|operand| operand.is_const()).count();
        for root in operands.iter().filter(|operand| !operand.is_const()).map(|&operand| self.root(operand)) {
            if !roots.contains(&root) {
                size += self.size(root);
                roots.push(root);
            }
        }
        if size > LARGEST_WEB {
            return false;
        }
        roots.sort_by_key(|&root| std::cmp::Reverse(self.size(root)));
        self.sizes.insert(roots[0], size);
        self.parents.extend(roots[1..].iter().map(|&root| (root, roots[0])));
        true
    }
}

/// A copy of `body` with small webs, if its own are not.
pub(super) fn with_small_webs(layout: &DataLayout, body: &Body) -> Option<Body> {
    let mut webs = Webs::default();
    let phis = body.blocks().flat_map(|block| body.phis(block));
    let excess: Vec<Inst> = phis.filter(|&phi| !webs.join(phi.into(), &body[phi].operands)).collect();
    if excess.is_empty() {
        return None;
    }
    let mut body = body.clone();
    for phi in excess {
        demote(layout, &mut body, phi);
    }
    Some(body)
}

fn demote(layout: &DataLayout, body: &mut Body, phi: Inst) {
    let ty = body[phi].ty;
    let block = body.block_of(phi);
    let align = layout.abi_align(ty);
    let start = body.start_of(body.entry());
    let slot = body.at(start).alloca(ty, align);
    let incoming: Vec<_> = body[phi].incoming().collect();
    for (from, value) in incoming {
        let branch = body.terminator(from).expect("a predecessor ends in a branch");
        body.before(branch).store(value, slot, align);
    }
    let first = body.insts(block).find(|&inst| body[inst].op != Op::Phi).expect("a block has a terminator");
    let value = body.at(Position::Before(first)).load(ty, slot, align);
    body.replace(phi, value);
}
