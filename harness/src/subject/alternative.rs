//! Another version of one of the subject's commands, as `--good` and `--also` name it.

use serde::{Deserialize, Serialize};

use super::commands::{Commands, trivial_module};
use super::tool::Tool;
use super::{Compiler, Subject};
use crate::model::recipe::Recipe;
use crate::model::verdict::Stage;
use crate::sys::error::Result;
use crate::sys::process::Limits;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Alternative {
    /// The stage that its command takes over.
    pub stage: Stage,
    /// The whole subject, with that command in it.
    pub subject: Subject,
}

impl Alternative {
    /// The command stands in for the first stage of the subject whose work it can do.
    pub fn find(subject: &Subject, command: &str, limits: Limits) -> Result<Alternative> {
        let tool = Tool::find(command, limits.memory)?;
        let mut first_error = None;
        for stage in subject.stages() {
            let alternative = Alternative { stage, subject: subject.with_tool(stage, tool.clone()) };
            let recipe = match stage {
                Stage::Optimizer => Recipe { passes: Some(String::new()), ..Recipe::default() },
                Stage::BackEnd => Recipe { llc_flags: Some(Vec::new()), ..Recipe::default() },
            };
            match alternative.start().probe(&trivial_module(), &recipe, limits) {
                Ok(()) => return Ok(alternative),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.expect("a subject has a stage"))
    }

    pub fn tool(&self) -> &Tool {
        self.subject.tool(self.stage).expect("it was made with one")
    }

    pub fn start(&self) -> Box<dyn Compiler> {
        Box::new(Commands(self.subject.clone()))
    }
}
