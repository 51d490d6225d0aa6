//! Restores dominance after an edit of control flow, so that such edits need not care about it.

use irhound_ir::{Block, Dominance, Inst, Op, Value};
use rustc_hash::FxHashMap;

use super::editor::{Editor, Slot};

/// The uses that some path reaches without passing their definition.
fn stranded_uses(editor: &Editor, dominance: &Dominance) -> Vec<(Slot, Inst)> {
    let body = &editor.body;
    let mut stranded = Vec::new();
    for inst in body.all_insts() {
        for (index, operand) in body[inst].operands.iter().enumerate() {
            let Some(definition) = operand.as_inst() else { continue };
            let slot = Slot { inst, index };
            let place = editor.place_of(slot);
            let (home, user) = (body.block_of(definition), body.block_of(place));
            let is_reached = if home == user {
                definition != place && body.comes_before(definition, place)
            } else {
                dominance.dominates(home, user)
            };
            if !is_reached && !body[definition].op.is_terminator() {
                stranded.push((slot, definition));
            }
        }
    }
    stranded
}

pub(super) fn is_dominance_intact(editor: &Editor) -> bool {
    stranded_uses(editor, &Dominance::new(&editor.body)).is_empty()
}

/// Builds the phis that carry definitions to their uses.
struct Repair {
    dominance: Dominance,
    /// What stands for a definition at the start of a block.
    at_start: FxHashMap<(Inst, Block), Value>,
}

impl Repair {
    fn at_end(&mut self, editor: &mut Editor, definition: Inst, block: Block) -> Value {
        if self.dominance.dominates(editor.body.block_of(definition), block) {
            return definition.into();
        }
        self.at_start(editor, definition, block)
    }

    fn at_start(&mut self, editor: &mut Editor, definition: Inst, block: Block) -> Value {
        if let Some(&known) = self.at_start.get(&(definition, block)) {
            return known;
        }
        let ty = editor.body.ty(definition);
        let predecessors: Vec<_> = editor.body.predecessors(block).collect();
        let value = match predecessors[..] {
            // The path has missed the definition, and gets something else.
            [] => {
                let alike: Vec<_> = editor.body.args().filter(|&arg| editor.body.ty(arg) == ty).collect();
                let arg = editor.dice.pick_any(&alike).filter(|_| ty.is_ptr() || editor.dice.percent(50));
                arg.unwrap_or_else(|| editor.constant(ty))
            }
            [only] => self.at_end(editor, definition, only),
            _ => {
                let phi = editor.body.add_phi(block, ty);
                self.at_start.insert((definition, block), phi.into());
                for from in predecessors {
                    let incoming = self.at_end(editor, definition, from);
                    editor.body.add_incoming(phi, from, incoming);
                }
                phi.into()
            }
        };
        self.at_start.insert((definition, block), value);
        value
    }
}

/// Removes the blocks that nothing leads to, and adds phis where paths bypass a definition.
pub(super) fn dominance(editor: &mut Editor) -> Option<()> {
    /// Repairing recurses along paths.
    const MOST_BLOCKS: usize = 300;
    let blocks: Vec<_> = editor.body.blocks().collect();
    let dominance = Dominance::new(&editor.body);
    if blocks.len() > MOST_BLOCKS || blocks.iter().any(|&block| editor.body.is_address_taken(block)) {
        return None;
    }
    let stranded = stranded_uses(editor, &dominance);
    let is_live = |editor: &Editor, inst: Inst| dominance.is_reachable(editor.body.block_of(inst));
    if stranded.iter().any(|&(_, definition)| {
        !is_live(editor, definition) || matches!(editor.body[definition].op, Op::Alloca(_))
    }) {
        return None;
    }
    for block in blocks.into_iter().filter(|&block| !dominance.is_reachable(block)) {
        editor.body.erase_block(block);
    }

    let mut repair = Repair { dominance: Dominance::new(&editor.body), at_start: FxHashMap::default() };
    for (slot, definition) in stranded_uses(editor, &repair.dominance) {
        let block = editor.body.block_of(editor.place_of(slot));
        let value = repair.at_start(editor, definition, block);
        editor.fill(slot, value);
    }
    Some(())
}
