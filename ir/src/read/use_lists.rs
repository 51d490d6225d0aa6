//! `uselistorder` directives. They are collected as they come, and applied when all uses are known.

use super::lexer::{Kind, Span};
use super::{Fault, Parsed, Parser};
use crate::Type;
use crate::use_lists::{Directive, Misfit, Used, is_permutation};

impl Parser<'_> {
    /// A `uselistorder` or `uselistorder_bb`.
    pub(super) fn use_list_order(&mut self) -> Parsed<()> {
        let start = self.span();
        let used = match self.advance() {
            "uselistorder_bb" => self.block_of_earlier_function()?,
            _ => self.used_value()?,
        };
        self.expect(b',')?;
        let places = self.bracketed(b"{}", Parser::number)?;
        if !is_permutation(&places) {
            return self.reject(start, format!("expected each index below {} exactly once", places.len()));
        }
        self.use_list_directives.push((Directive { used, places }, self.since(start)));
        Ok(())
    }

    fn used_value(&mut self) -> Parsed<Used> {
        let ty = self.any_type()?;
        let span = self.span();
        if self.peek() != Kind::Local {
            return self.constant(ty).map(Used::Constant);
        }
        let id = self.id(Kind::Local, "a value")?;
        let found = self.current.as_ref().and_then(|(function, scope)| match ty {
            Type::Label => Some(Used::Block(*function, scope.defined_block(&id)?)),
            _ => Some(Used::Local(*function, scope.defined_value(&id)?)),
        });
        found.ok_or_else(|| self.undefined(span))
    }

    /// `@function, %block`
    fn block_of_earlier_function(&mut self) -> Parsed<Used> {
        let function = self.global_reference()?;
        self.expect(b',')?;
        let span = self.span();
        let id = self.id(Kind::Local, "the name of a block")?;
        let label = self.labels.get(&function).and_then(|labels| labels.get(&id));
        label.map(|&(block, _)| Used::Block(function, block)).ok_or_else(|| self.undefined(span))
    }

    pub(super) fn order_use_lists(&mut self) -> Parsed<()> {
        let (directives, spans): (Vec<Directive>, Vec<Span>) =
            std::mem::take(&mut self.use_list_directives).into_iter().unzip();
        self.module.read_use_lists(self.source, &directives).map_err(|Misfit { directive, uses }| {
            let given = directives[directive].places.len();
            Fault::new(
                spans[directive],
                format!("expected an index for each use: there are {uses}, not {given}"),
            )
        })
    }
}
