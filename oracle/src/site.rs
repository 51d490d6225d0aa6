//! Where in a module something happens.

use irhound_ir::{GlobalId, Inst, Module};

/// An instruction of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// The function that holds it.
    pub function: GlobalId,
    /// The instruction.
    pub inst: Inst,
}

impl Site {
    pub(crate) fn gives_pointer(self, module: &Module) -> bool {
        module[self.function].body().is_some_and(|body| body[self.inst].ty.is_ptr())
    }

    /// The file, line and column that debug information gives the instruction.
    fn source_position(self, module: &Module) -> Option<String> {
        let location = &module[module[self.function].body()?[self.inst].location?];
        let scope = &module[location.field("scope")?.as_node()?];
        let file = module[scope.field("file")?.as_node()?].field("filename")?.as_str()?;
        let number = |field| location.field(field)?.as_str().filter(|&number| number != "0");
        let column = number("column").map(|column| format!(":{column}")).unwrap_or_default();
        Some(format!("{}:{}{column}", file.escape_debug(), number("line")?))
    }

    /// The instruction's text, the function that it is in, and its place in the source code if that is known.
    pub fn display(self, module: &Module) -> String {
        let text = module.display_inst(self.function, self.inst);
        let position =
            self.source_position(module).map(|position| format!(" ({position})")).unwrap_or_default();
        format!("`{}` in {}{position}", text.trim(), module.display_name(self.function))
    }
}
