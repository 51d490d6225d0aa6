//! `-debugify-each`: makes up debug information before an execution, and counts and removes it afterwards.

use cranelift_entity::EntityRef;
use irhound_ir::{GlobalId, MdId, MdNode};

use super::{Run, Unit};
use crate::debug_info::synthetic::{self, Census, Detail};
use crate::debug_info::{has_units, strip};
use crate::pipeline::pass::Code;
use crate::pipeline::{Execution, Level, Pass};

pub(super) struct Described {
    functions: Vec<GlobalId>,
    census: Census,
    /// The indices of the nodes that were made.
    nodes: std::ops::Range<usize>,
}

impl Run<'_> {
    /// Leaves a module alone that has debug information of its own.
    pub(super) fn describe(&mut self, pass: &Pass, unit: &Unit) -> Option<Described> {
        let prints = matches!(pass.code, Code::PrintModule(_) | Code::PrintFunction(_));
        if !self.options.debugify_each || prints || has_units(self.module) {
            return None;
        }
        let functions = unit.functions(self.module);
        let start = self.module.add_metadata(MdNode::default()).index();
        let (_, census) = synthetic::describe(self.module, &functions, Detail::Values);
        Some(Described {
            functions,
            census,
            nodes: start..self.module.add_metadata(MdNode::default()).index(),
        })
    }

    pub(super) fn count_losses(
        &mut self,
        execution: &Execution,
        Described { functions, census, nodes }: Described,
    ) {
        // The pass was `debugify` itself, whose work takes the place of ours.
        if has_units(self.module) {
            return;
        }
        let unit = if execution.level == Level::Module { "Module" } else { "Function" };
        let title = format!("Check{unit}Debugify [{}]", execution.pass);
        let mut text = String::new();
        let losses = synthetic::check(self.module, &functions, census, &title, &mut text);
        self.report.passes.entry(execution.pass).or_default().debug_losses +=
            losses.expect("writing to a string succeeds");
        self.observer.print(&text);
        // A pass over several functions may have taken code to any other.
        let touched =
            if execution.level >= Level::Function { functions } else { Unit::Module.functions(self.module) };
        for id in touched {
            strip::global(self.module, id);
        }
        // Nodes can't be removed, but they can give back their memory.
        for index in nodes {
            self.module[MdId::new(index)] = MdNode::default();
        }
    }
}
