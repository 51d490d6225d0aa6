//! The grammar of `-passes=`, before any name means anything.
//!
//! ```text
//! list    = element ("," element)*
//! element = name ("<" parameters ">")? ("(" list? ")")?
//! ```

use super::PipelineError;

/// Deeper nesting than this is a mistake, and would only exhaust the stack.
const MAX_DEPTH: usize = 32;

#[derive(Debug, PartialEq)]
pub struct Element<'t> {
    pub name: &'t str,
    pub parameters: Option<&'t str>,
    pub nested: Option<Vec<Element<'t>>>,
}

pub fn parse(text: &str) -> Result<Vec<Element<'_>>, PipelineError> {
    let mut cursor = Cursor { text, position: 0 };
    let list = cursor.list(0)?;
    if cursor.rest().is_empty() { Ok(list) } else { Err(cursor.expected("`,` or the end")) }
}

struct Cursor<'t> {
    text: &'t str,
    position: usize,
}

impl<'t> Cursor<'t> {
    fn rest(&mut self) -> &'t str {
        let rest = self.text[self.position..].trim_start();
        self.position = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.rest().starts_with(wanted);
        self.position += usize::from(found);
        found
    }

    fn expected(&self, expected: &'static str) -> PipelineError {
        let column = self.text[..self.position].chars().count() + 1;
        PipelineError::Syntax { text: self.text.to_owned(), column, expected }
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Element<'t>>, PipelineError> {
        if depth > MAX_DEPTH {
            return Err(self.expected("less nesting"));
        }
        if self.rest().is_empty() || self.rest().starts_with(')') {
            return Ok(Vec::new());
        }
        let mut list = vec![self.element(depth)?];
        while self.eat(',') {
            list.push(self.element(depth)?);
        }
        Ok(list)
    }

    fn element(&mut self, depth: usize) -> Result<Element<'t>, PipelineError> {
        let rest = self.rest();
        let name =
            &rest[..rest.find(|c: char| ",()<>".contains(c) || c.is_whitespace()).unwrap_or(rest.len())];
        if name.is_empty() {
            return Err(self.expected("the name of a pass"));
        }
        self.position += name.len();
        let parameters = if self.eat('<') { Some(self.parameters()?) } else { None };
        let nested = if self.eat('(') { Some(self.list(depth + 1)?) } else { None };
        if nested.is_some() && !self.eat(')') {
            return Err(self.expected("`)`"));
        }
        Ok(Element { name, parameters, nested })
    }

    /// The text up to the matching `>`.
    fn parameters(&mut self) -> Result<&'t str, PipelineError> {
        let rest = self.rest();
        let mut open = 1;
        for (index, c) in rest.char_indices() {
            open += i32::from(c == '<') - i32::from(c == '>');
            if open == 0 {
                self.position += index + 1;
                return Ok(&rest[..index]);
            }
        }
        self.position = self.text.len();
        Err(self.expected("`>`"))
    }
}
