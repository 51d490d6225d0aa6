//! What the branches above an instruction tell about it.

use irhound_ir::{Op, Type};

use crate::passes::peephole::{Kind, Row, Site, when};
use crate::passes::utils::cfg;

rules! {
    ICmp => [compare_after_branch];
}

/// How far up the dominator tree a comparison looks for a branch that decides it.
const MAX_DOMINATORS: usize = 4;

/// The branch that led here may decide a comparison.
fn compare_after_branch(s: &Site) -> Option<bool> {
    when(s.ty == Type::I1)?;
    let above = std::iter::successors(Some(s.body.block_of(s.inst)), |&block| s.dominators.parent(block));
    above.take(MAX_DOMINATORS).find_map(|block| {
        let branch = &s.body[cfg::terminator(s.body, cfg::single_predecessor(s.body, block)?)];
        when(branch.op == Op::CondBr)?;
        s.implied(branch.operands[0], branch.blocks[0] == block, s.root())
    })
}
