use std::fmt::{self, Write};

use super::Printer;
use super::locals::Locals;
use super::types::commas;
use crate::GlobalId;
use crate::use_lists::{Directive, Used};

impl Printer<'_> {
    pub(super) fn local_use_lists(&mut self, function: GlobalId, locals: &Locals) -> fmt::Result {
        let Some(directives) = self.use_lists.of_functions.remove(&function) else { return Ok(()) };
        self.paragraph();
        for directive in directives {
            self.write_str("  ")?;
            self.directive(directive, Some(locals))?;
        }
        Ok(())
    }

    pub(super) fn constant_use_lists(&mut self) -> fmt::Result {
        self.paragraph();
        for directive in std::mem::take(&mut self.use_lists.of_constants) {
            self.directive(directive, None)?;
        }
        Ok(())
    }

    fn directive(&mut self, directive: Directive, locals: Option<&Locals>) -> fmt::Result {
        self.write_str("uselistorder ")?;
        match (directive.used, locals) {
            (Used::Constant(constant), _) => self.typed_constant(&constant)?,
            (Used::Local(_, value), Some(locals)) => self.typed_value(locals, value)?,
            (Used::Block(_, block), Some(locals)) => write!(self, "label %{}", locals.block(block))?,
            (_, None) => unreachable!("a local value's directive stands in its function"),
        }
        self.write_str(", { ")?;
        commas(self, directive.places, |out, place| write!(out, "{place}"))?;
        self.write_str(" }\n")
    }
}
