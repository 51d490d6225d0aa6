use super::{Disassembler, Result, damaged, joined};
use crate::bitcode::codes::{block, lone};
use crate::bitcode::stream::Block;

impl Disassembler<'_> {
    /// Writes the directives of a function or of the module.
    pub(super) fn use_lists(&mut self, parent: &Block) -> Result<()> {
        for record in parent.records_in(block::USE_LISTS) {
            let Some((&number, places)) = record.fields.split_last() else {
                return damaged("the order of a use list names no value");
            };
            let used = match record.code {
                lone::BLOCK_USES => format!("label {}", self.block_name(number)?),
                _ => self.value(number)?.to_string(),
            };
            self.line(format_args!("uselistorder {used}, {{ {} }}", joined(places)));
        }
        Ok(())
    }
}
