use super::Writer;
use crate::GlobalId;
use crate::bitcode::codes::{block, lone};
use crate::bitcode::stream::Block;
use crate::use_lists::{Directive, Used};

/// The record of a directive about the value or block that has this number.
pub(super) fn add_directive(block: &mut Block, directive: &Directive, number: u64) {
    let code = if matches!(directive.used, Used::Block(..)) { lone::BLOCK_USES } else { lone::VALUE_USES };
    block.add(code, directive.places.iter().map(|&place| place as u64).chain([number]));
}

impl Writer<'_> {
    /// The lists of globals and constants that belong in a function's block, or else in the module's. A reader
    /// has to know all uses by then, so they stand in the last function.
    pub(super) fn constant_use_lists(&mut self, function: Option<GlobalId>) -> Block {
        let mut block = Block::new(block::USE_LISTS);
        if function == self.last_body {
            for directive in self.use_lists.of_constants.clone() {
                if let Used::Constant(constant) = &directive.used {
                    add_directive(&mut block, &directive, self.constant(constant));
                }
            }
        }
        block
    }
}
