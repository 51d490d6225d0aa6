//! Some cases for LLVM get debug information, as if compiled with `-g`. It mustn't change what they do.

use irhound_compiler::{Detail, describe_module};
use irhound_ir::DebugStyle;

use super::Plan;
use crate::model::case::Case;

/// One in so many. Its text takes several times as long to write and read as the code's.
const RARITY: u64 = 40;
/// The first version that reads debug records.
const HAS_RECORDS: u32 = 19;

impl Plan {
    /// Case number `index`, which may have got debug information.
    pub(super) fn perhaps_described(&self, index: u64, mut case: Case) -> Case {
        let is_for_llvm =
            [self.subject.opt(), self.subject.llc()].into_iter().flatten().any(|it| !it.is_irhound());
        let is_plain = case.module.named_metadata.is_empty() && case.recipe.exercise.is_none();
        if is_for_llvm && is_plain && index % RARITY == RARITY - 1 {
            let detail = if (index / RARITY).is_multiple_of(2) { Detail::Values } else { Detail::FrontEnd };
            describe_module(&mut case.module, detail);
            // A batch has no place for each case's count of lines.
            case.module.named_metadata.retain(|(name, _)| name != "llvm.debugify");
            if self.dialect() < HAS_RECORDS {
                case.module.debug_style = DebugStyle::Intrinsics;
            }
        }
        case
    }
}
