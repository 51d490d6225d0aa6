//! Fills the holes of a template, which gives the text of a module.

use std::fmt::{self, Write};

use irhound_ir::Type;

use crate::generate::Generator;
use crate::templates::syntax::{Content, Expr, Line, Operator, Piece, Template, scalar_type};
use crate::templates::{Mistake, PRELUDE};

/// Bounds the work and the memory that one instance takes.
const MOST_STEPS: usize = 100_000;
const MOST_BYTES: usize = 1 << 20;
/// How many holes may be defined in terms of each other, one after the other.
const LONGEST_CHAIN: usize = 16;

/// Why there is no instance.
#[derive(Debug)]
pub(crate) enum Refusal {
    /// These fillings don't meet the template's requirements, but others may.
    Unfit,
    Mistake(Mistake),
}

pub(super) type Filled<T> = Result<T, Refusal>;

#[derive(Clone)]
pub(super) enum Filling {
    Number(i128),
    Type(Type),
    Text(String),
}

impl fmt::Display for Filling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Filling::Number(number) => number.fmt(f),
            Filling::Type(ty) => ty.fmt(f),
            Filling::Text(text) => f.write_str(text),
        }
    }
}

/// A template without holes.
#[derive(Default)]
pub(super) struct Expansion {
    pub text: String,
    /// For each line of the text, the template's line that it came from.
    pub origins: Vec<usize>,
}

pub(super) fn expand(generator: &mut Generator, template: &Template) -> Filled<Expansion> {
    let mut filler = Filler {
        generator,
        template,
        filled: Vec::new(),
        counters: Vec::new(),
        tags: Vec::new(),
        pending: Vec::new(),
        line: template.line,
        steps: 0,
    };
    let mut expansion = Expansion { text: String::with_capacity(1024), origins: Vec::new() };
    filler.lines(&template.lines, &mut expansion)?;
    Ok(expansion)
}

pub(super) struct Filler<'t, 'a, 'data> {
    pub generator: &'t mut Generator<'a, 'data>,
    template: &'t Template,
    /// A hole is filled where it is first used, and stays so.
    filled: Vec<(&'t str, Filling)>,
    /// Those of the enclosing `for` lines and lists.
    counters: Vec<(&'t str, i128)>,
    /// The position that the choices with each tag take.
    tags: Vec<(&'t str, usize)>,
    /// The holes that are being filled.
    pending: Vec<&'t str>,
    line: usize,
    steps: usize,
}

impl<'t> Filler<'t, '_, '_> {
    pub fn mistake<T>(&self, message: String) -> Filled<T> {
        Err(Refusal::Mistake(Mistake { line: self.line, message }))
    }

    fn count_step(&mut self) -> Filled<()> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return self.mistake("this repeats too often".to_owned());
        }
        Ok(())
    }

    fn lines(&mut self, lines: &'t [Line], expansion: &mut Expansion) -> Filled<()> {
        for line in lines {
            self.line = line.number;
            match &line.content {
                Content::Code(pieces) => {
                    self.write_pieces(pieces, &mut expansion.text)?;
                    expansion.text.push('\n');
                    expansion.origins.push(line.number);
                }
                Content::Require(condition) => {
                    if self.number(condition)? == 0 {
                        return Err(Refusal::Unfit);
                    }
                }
                Content::If { condition, then, otherwise } => {
                    let chosen = if self.number(condition)? != 0 { then } else { otherwise };
                    self.lines(chosen, expansion)?;
                }
                Content::For { counter, from, below, body } => {
                    for value in self.number(from)?..self.number(below)? {
                        self.line = line.number;
                        self.counting(counter, value, |filler| filler.lines(body, expansion))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Does `work` with `counter` standing for `value`.
    pub fn counting<T>(
        &mut self,
        counter: &'t str,
        value: i128,
        work: impl FnOnce(&mut Self) -> Filled<T>,
    ) -> Filled<T> {
        self.count_step()?;
        self.counters.push((counter, value));
        let result = work(self);
        self.counters.pop();
        result
    }

    fn write_pieces(&mut self, pieces: &'t [Piece], text: &mut String) -> Filled<()> {
        for piece in pieces {
            match piece {
                Piece::Literal(literal) => text.push_str(literal),
                Piece::Hole(expr) => self.write(expr, text)?,
            }
        }
        Ok(())
    }

    pub fn write(&mut self, expr: &'t Expr, text: &mut String) -> Filled<()> {
        let filling = self.evaluate(expr)?;
        write!(text, "{filling}").expect("writing to a string succeeds");
        if text.len() > MOST_BYTES {
            return self.mistake("this makes too much text".to_owned());
        }
        Ok(())
    }

    pub fn evaluate(&mut self, expr: &'t Expr) -> Filled<Filling> {
        self.count_step()?;
        match expr {
            Expr::Number(number) => Ok(Filling::Number(*number)),
            Expr::Type(ty) => Ok(Filling::Type(*ty)),
            Expr::Name(name) => self.named(name),
            Expr::Choice { tag, options } => {
                let position = self.position(tag.as_deref(), options.len())?;
                if let [Piece::Hole(only)] = &options[position][..] {
                    return self.evaluate(only);
                }
                let mut text = String::new();
                self.write_pieces(&options[position], &mut text)?;
                Ok(Filling::Text(text))
            }
            Expr::Binary(operator, operands) => self.operation(*operator, operands).map(Filling::Number),
            Expr::Conditional(parts) => {
                let [condition, then, otherwise] = &**parts;
                let chosen = if self.number(condition)? != 0 { then } else { otherwise };
                self.evaluate(chosen)
            }
            Expr::Call(function, arguments) => self.call(*function, arguments),
        }
    }

    pub fn number(&mut self, expr: &'t Expr) -> Filled<i128> {
        let filling = self.evaluate(expr)?;
        let number = match &filling {
            Filling::Number(number) => Some(*number),
            Filling::Text(text) => text.trim().parse().ok(),
            Filling::Type(_) => None,
        };
        number.map_or_else(|| self.mistake(format!("expected a whole number, found `{filling}`")), Ok)
    }

    pub fn ty(&mut self, expr: &'t Expr) -> Filled<Type> {
        let filling = self.evaluate(expr)?;
        let ty = match &filling {
            Filling::Type(ty) => Some(*ty),
            Filling::Text(text) => scalar_type(text.trim()),
            Filling::Number(_) => None,
        };
        ty.map_or_else(|| self.mistake(format!("expected a type of numbers, found `{filling}`")), Ok)
    }

    fn named(&mut self, name: &'t str) -> Filled<Filling> {
        if let Some((_, value)) = self.counters.iter().rfind(|(known, _)| *known == name) {
            return Ok(Filling::Number(*value));
        }
        if let Some((_, filling)) = self.filled.iter().find(|(known, _)| *known == name) {
            return Ok(filling.clone());
        }
        if self.pending.contains(&name) {
            return self.mistake(format!("`{name}` is defined in terms of itself"));
        }
        if self.pending.len() == LONGEST_CHAIN {
            return self.mistake("this goes through too many other holes".to_owned());
        }
        let own = self.template.holes.iter().find(|hole| hole.name == name);
        let Some(value) = own.map(|hole| &hole.value).or_else(|| PRELUDE.get(name)) else {
            return self.mistake(format!("there is no hole `{name}`"));
        };
        let line_of_use = self.line;
        self.line = own.map_or(line_of_use, |hole| hole.line);
        self.pending.push(name);
        let filling = self.evaluate(value)?;
        self.pending.pop();
        self.line = line_of_use;
        self.filled.push((name, filling.clone()));
        Ok(filling)
    }

    /// Which of `count` options a choice takes.
    fn position(&mut self, tag: Option<&'t str>, count: usize) -> Filled<usize> {
        let Some(tag) = tag else { return Ok(self.generator.dice.below(count)) };
        match self.tags.iter().find(|(known, _)| *known == tag) {
            Some(&(_, position)) if position < count => Ok(position),
            Some(_) => self.mistake(format!("an earlier choice with the tag `{tag}` has more options")),
            None => {
                let position = self.generator.dice.below(count);
                self.tags.push((tag, position));
                Ok(position)
            }
        }
    }

    fn operation(&mut self, operator: Operator, [left, right]: &'t [Expr; 2]) -> Filled<i128> {
        if matches!(operator, Operator::Equal | Operator::Unequal) {
            // Types and words can be compared too.
            let is_equal = self.evaluate(left)?.to_string() == self.evaluate(right)?.to_string();
            return Ok((is_equal == (operator == Operator::Equal)).into());
        }
        let left = self.number(left)?;
        let right = self.number(right)?;
        let distance = u32::try_from(right).unwrap_or(u32::MAX);
        Ok(match operator {
            Operator::Either => (left != 0 || right != 0).into(),
            Operator::Both => (left != 0 && right != 0).into(),
            Operator::Equal | Operator::Unequal => unreachable!("equality is decided above"),
            Operator::AtMost => (left <= right).into(),
            Operator::AtLeast => (left >= right).into(),
            Operator::Less => (left < right).into(),
            Operator::Greater => (left > right).into(),
            Operator::Or => left | right,
            Operator::Xor => left ^ right,
            Operator::And => left & right,
            Operator::ShiftLeft => left.checked_shl(distance).unwrap_or(0),
            Operator::ShiftRight => left >> distance.min(127),
            Operator::Add => left.wrapping_add(right),
            Operator::Subtract => left.wrapping_sub(right),
            Operator::Multiply => left.wrapping_mul(right),
            Operator::Divide => left.checked_div(right).ok_or(Refusal::Unfit)?,
            Operator::Remainder => left.checked_rem(right).ok_or(Refusal::Unfit)?,
        })
    }
}
