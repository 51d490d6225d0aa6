//! Reads one line of a template: IR with holes, or an expression.

use super::syntax::{Expr, FUNCTIONS, OPERATORS, Operator, Piece, Text, scalar_type};

type Parsed<T> = Result<T, String>;

/// Bounds the depth of an expression, which reading and evaluating it recurse on.
const MOST_NESTING: usize = 64;

pub(super) fn parse_code(line: &str) -> Parsed<Text> {
    Cursor { rest: line, depth: 0 }.text(false)
}

pub(super) fn parse_expression(text: &str) -> Parsed<Expr> {
    let mut cursor = Cursor { rest: text, depth: 0 };
    let expr = cursor.expression()?;
    if !cursor.rest.trim().is_empty() {
        return cursor.expected("an operator");
    }
    Ok(expr)
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic()) && text.chars().all(is_name_character)
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::Binary(operator, Box::new([left, right]))
}

struct Cursor<'t> {
    rest: &'t str,
    depth: usize,
}

impl<'t> Cursor<'t> {
    fn expected<T>(&self, what: &str) -> Parsed<T> {
        match self.rest.split_whitespace().next() {
            Some(found) => Err(format!("expected {what}, found `{found}`")),
            None => Err(format!("expected {what} before the end of the line")),
        }
    }

    fn eat(&mut self, symbol: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(symbol) else { return false };
        self.rest = rest;
        true
    }

    fn expect(&mut self, symbol: &str) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { self.expected(&format!("`{symbol}`")) }
    }

    fn word(&mut self) -> &'t str {
        let end = self.rest.find(|character| !is_name_character(character)).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        word
    }

    fn descend(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MOST_NESTING {
            return Err("this is nested too deeply".to_owned());
        }
        Ok(())
    }

    /// IR up to the end of the line, or in a choice up to its own `|` or `)`.
    fn text(&mut self, is_option: bool) -> Parsed<Text> {
        let mut pieces = Text::new();
        let mut literal = String::new();
        let mut open_parentheses = 0_usize;
        while let Some(character) = self.rest.chars().next() {
            if is_option && open_parentheses == 0 && matches!(character, '|' | ')') {
                break;
            }
            self.rest = &self.rest[character.len_utf8()..];
            match character {
                '$' => {
                    if !literal.is_empty() {
                        pieces.push(Piece::Literal(std::mem::take(&mut literal)));
                    }
                    pieces.push(Piece::Hole(self.hole()?));
                    continue;
                }
                '(' => open_parentheses += 1,
                ')' => open_parentheses = open_parentheses.saturating_sub(1),
                _ => {}
            }
            literal.push(character);
        }
        if !literal.is_empty() {
            pieces.push(Piece::Literal(literal));
        }
        Ok(pieces)
    }

    /// What follows a `$`.
    fn hole(&mut self) -> Parsed<Expr> {
        if self.eat("(") {
            return self.choice();
        }
        if self.eat("{") {
            let expr = self.expression()?;
            self.expect("}")?;
            return Ok(expr);
        }
        match self.word() {
            name if is_name(name) => Ok(Expr::Name(name.to_owned())),
            _ => Err("expected a name, `{` or `(` after `$`".to_owned()),
        }
    }

    fn choice(&mut self) -> Parsed<Expr> {
        self.descend()?;
        let tagged = self.rest.split_once(':').filter(|(tag, _)| is_name(tag));
        if let Some((_, rest)) = tagged {
            self.rest = rest.trim_start();
        }
        let mut options = vec![self.text(true)?];
        while self.eat("|") {
            options.push(self.text(true)?);
        }
        self.expect(")")?;
        self.depth -= 1;
        Ok(Expr::Choice { tag: tagged.map(|(tag, _)| tag.to_owned()), options })
    }

    fn expression(&mut self) -> Parsed<Expr> {
        self.descend()?;
        let mut expr = self.operations(0)?;
        if self.eat("?") {
            let then = self.expression()?;
            self.expect(":")?;
            expr = Expr::Conditional(Box::new([expr, then, self.expression()?]));
        }
        self.depth -= 1;
        Ok(expr)
    }

    /// Operands that are joined by operators which bind more tightly than `looser`.
    fn operations(&mut self, looser: u8) -> Parsed<Expr> {
        let depth = self.depth;
        let mut left = self.operand()?;
        loop {
            let next = OPERATORS.iter().find(|(symbol, ..)| self.rest.trim_start().starts_with(symbol));
            let Some(&(symbol, binding, operator)) = next.filter(|(_, binding, _)| *binding > looser) else {
                self.depth = depth;
                return Ok(left);
            };
            self.eat(symbol);
            self.descend()?;
            left = binary(operator, left, self.operations(binding)?);
        }
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let prefixes = [("-", Operator::Subtract, 0), ("~", Operator::Xor, -1), ("!", Operator::Equal, 0)];
        for (symbol, operator, left) in prefixes {
            if self.eat(symbol) {
                self.descend()?;
                return Ok(binary(operator, Expr::Number(left), self.operand()?));
            }
        }
        if self.eat("$") {
            return self.hole();
        }
        if self.eat("(") {
            let expr = self.expression()?;
            self.expect(")")?;
            return Ok(expr);
        }
        self.rest = self.rest.trim_start();
        match self.word() {
            "" => self.expected("a number, a type or a name"),
            name if !is_name(name) => number(name),
            name if self.eat("(") => self.call(name),
            name => Ok(scalar_type(name).map_or_else(|| Expr::Name(name.to_owned()), Expr::Type)),
        }
    }

    fn call(&mut self, name: &str) -> Parsed<Expr> {
        let Some(&(_, arity, function)) = FUNCTIONS.iter().find(|(known, ..)| *known == name) else {
            return Err(format!("there is no function `{name}`"));
        };
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return self.expected("`,` or `)`");
            }
            arguments.push(self.expression()?);
        }
        if arguments.len() != arity {
            let plural = if arity == 1 { "" } else { "s" };
            return Err(format!("`{name}` takes {arity} argument{plural}, not {}", arguments.len()));
        }
        Ok(Expr::Call(function, arguments))
    }
}

fn number(word: &str) -> Parsed<Expr> {
    let value = match word.strip_prefix("0x") {
        Some(digits) => u128::from_str_radix(digits, 16),
        None => word.parse(),
    };
    value.map(|value| Expr::Number(value as i128)).map_err(|_| format!("`{word}` is not a number"))
}
