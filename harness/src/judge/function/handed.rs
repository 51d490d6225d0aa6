//! Local functions that the outside is handed, and that no stub has managed to call.

use irhound_stress::{InputOptions, Inputs};

use super::{FunctionTrial, Supply};
use crate::model::verdict::Outcome;

const INPUTS: usize = 200;
/// Such a function may hand out others, and itself.
const DEEPEST: u32 = 2;

impl FunctionTrial<'_, '_> {
    /// Tries each as an entry of its own. That may put it in a state which it can't be in, so a failure is no finding.
    pub(super) fn are_handed_functions_right(&self) -> bool {
        let Some((target, _)) = self.target.filter(|_| self.depth < DEEPEST) else {
            return self.handed.is_empty();
        };
        let module = self.source.module();
        self.handed.iter().all(|&id| {
            let name = module[id].name();
            let counterpart = target.module().lookup(name).and_then(|id| target.module()[id].as_function());
            let signatures = module[id]
                .as_function()
                .zip(counterpart)
                .map(|(own, other)| (&own.signature, &other.signature));
            if signatures.is_none_or(|(own, other)| own != other) {
                return false;
            }
            let inputs = Inputs::new(module, id, InputOptions::new(0, INPUTS));
            let trial = FunctionTrial::new(self.judge, (self.source, name), Some((target, name)), self.gaps);
            let (tried, _) =
                FunctionTrial { depth: self.depth + 1, ..trial }.run(Supply::Chosen(Box::new(inputs)), 0);
            matches!(tried.outcome, Outcome::Ok(_))
        })
    }
}
