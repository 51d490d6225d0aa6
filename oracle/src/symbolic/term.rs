//! Expressions over bit vectors. Equal expressions are one term, so what a source and a target share is there once.

mod floats;
mod simplify;
mod substitute;

use std::borrow::Borrow;
use std::cell::{Ref, RefCell};
use std::ops::{Add, BitAnd, BitOr, Not, Sub};

use rustc_hash::FxHashMap;

pub(super) use self::floats::{FloatPrimitive, Rounding};
pub(super) use self::substitute::Substitution;
use crate::Role;
use crate::domain::{Domain, Primitive, Scan};
use crate::value::float::Format;
use crate::value::int::{Int, Sign, low_bits};

/// The number of a term. An operand's is lower than its user's.
pub(super) type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    /// Of up to 64 bits.
    Number(u64),
    /// A position among the wider numbers.
    Wide(u32),
    /// A position among the variables.
    Variable(u32),
    /// The value of an unknown function, by its position among the names.
    Apply(u32, Id),
    Binary(Primitive, Id, Id),
    Scan(Scan, Id),
    Select(Id, Id, Id),
    /// The bits from this position on.
    Extract(Id, u32),
    /// The high part, and the low part.
    Concat(Id, Id),
    SignExtend(Id),
    /// An operation with fewer than three operands repeats its last.
    Float(FloatPrimitive, Format, [Id; 3]),
}

impl Node {
    pub fn operands(self) -> impl Iterator<Item = Id> {
        let (ids, count) = match self {
            Node::Number(_) | Node::Wide(_) | Node::Variable(_) => ([0; 3], 0),
            Node::Apply(_, a) | Node::Scan(_, a) | Node::Extract(a, _) | Node::SignExtend(a) => ([a; 3], 1),
            Node::Binary(_, a, b) | Node::Concat(a, b) => ([a, b, b], 2),
            Node::Select(a, b, c) | Node::Float(_, _, [a, b, c]) => ([a, b, c], 3),
        };
        ids.into_iter().take(count)
    }
}

/// Who gives a variable its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variable {
    /// The outside, alike for source and target.
    Input,
    /// Whoever compares the two afterwards, and looks at one place in memory.
    Probe,
    Choice(Choice),
}

/// A value that the LangRef leaves to the implementation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub role: Role,
    /// Whether each use chooses anew.
    pub is_undef: bool,
    /// One value that it could have, in which nothing is undef. Choices for the same purpose have the same.
    pub usual: Id,
}

#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    width: u32,
    has_undef: bool,
}

#[derive(Default)]
struct Store {
    entries: Vec<Entry>,
    ids: FxHashMap<(Node, u32), Id>,
    wide_numbers: Vec<Int>,
    wide_positions: FxHashMap<Int, u32>,
    variables: Vec<Variable>,
    /// Functions of one name differ if their types do.
    functions: FxHashMap<(String, u32, u32), u32>,
}

pub(super) struct Terms(RefCell<Store>);

/// A term of one bit is a truth, and has the operators of logic.
#[derive(Clone, Copy)]
pub(super) struct Term<'t> {
    pub id: Id,
    pub terms: &'t Terms,
}

impl Terms {
    pub fn new() -> Terms {
        const USUAL_COUNT: usize = 128;
        let terms = Terms(RefCell::new(Store {
            entries: Vec::with_capacity(USUAL_COUNT),
            ids: FxHashMap::with_capacity_and_hasher(USUAL_COUNT, Default::default()),
            ..Store::default()
        }));
        // So the number of a constant truth is its value.
        terms.intern(Node::Number(0), 1);
        terms.intern(Node::Number(1), 1);
        terms
    }

    fn store(&self) -> Ref<'_, Store> {
        self.0.borrow()
    }

    pub fn count(&self) -> usize {
        self.store().entries.len()
    }

    pub fn has_choices(&self) -> bool {
        self.store().variables.iter().any(|variable| matches!(variable, Variable::Choice(_)))
    }

    pub fn get(&self, id: Id) -> Term<'_> {
        Term { id, terms: self }
    }

    fn intern(&self, node: Node, width: u32) -> Term<'_> {
        let Store { entries, ids, variables, .. } = &mut *self.0.borrow_mut();
        let id = *ids.entry((node, width)).or_insert_with(|| {
            let has_undef = match node {
                Node::Variable(position) => {
                    matches!(variables[position as usize], Variable::Choice(choice) if choice.is_undef)
                }
                _ => node.operands().any(|operand| entries[operand as usize].has_undef),
            };
            entries.push(Entry { node, width, has_undef });
            entries.len() as Id - 1
        });
        self.get(id)
    }

    pub fn truth(&self, value: bool) -> Term<'_> {
        self.get(value.into())
    }

    pub fn number(&self, width: u32, value: u64) -> Term<'_> {
        match width {
            1 => self.truth(value & 1 == 1),
            ..=64 => self.intern(Node::Number(value & low_bits(width)), width),
            _ => self.constant(&Int::new(width, value)),
        }
    }

    pub fn constant(&self, value: &Int) -> Term<'_> {
        if value.width() <= 64 {
            return self.number(value.width(), value.word(0));
        }
        let position = {
            let Store { wide_numbers, wide_positions, .. } = &mut *self.0.borrow_mut();
            *wide_positions.entry(value.clone()).or_insert_with(|| {
                wide_numbers.push(value.clone());
                wide_numbers.len() as u32 - 1
            })
        };
        self.intern(Node::Wide(position), value.width())
    }

    pub fn variable(&self, width: u32, variable: Variable) -> Term<'_> {
        let position = self.store().variables.len() as u32;
        self.0.borrow_mut().variables.push(variable);
        self.intern(Node::Variable(position), width)
    }

    pub fn choice(&self, choice: Choice) -> Term<'_> {
        self.variable(self.get(choice.usual).width(), Variable::Choice(choice))
    }

    pub fn all<'t>(&'t self, truths: impl IntoIterator<Item = Term<'t>>) -> Term<'t> {
        truths.into_iter().fold(self.truth(true), BitAnd::bitand)
    }

    pub fn any<'t>(&'t self, truths: impl IntoIterator<Item = Term<'t>>) -> Term<'t> {
        truths.into_iter().fold(self.truth(false), BitOr::bitor)
    }
}

impl<'t> Term<'t> {
    fn entry(self) -> Entry {
        self.terms.store().entries[self.id as usize]
    }

    pub fn node(self) -> Node {
        self.entry().node
    }

    pub fn has_undef(self) -> bool {
        self.entry().has_undef
    }

    pub fn is_true(self) -> bool {
        self.id == 1
    }

    pub fn is_false(self) -> bool {
        self.id == 0
    }

    pub fn is_constant(self) -> bool {
        matches!(self.node(), Node::Number(_) | Node::Wide(_))
    }

    /// The value of a constant of up to 64 bits.
    pub fn as_number(self) -> Option<u64> {
        if let Node::Number(value) = self.node() { Some(value) } else { None }
    }

    pub fn as_constant(self) -> Option<Int> {
        match self.node() {
            Node::Number(value) => Some(Int::new(self.width(), value)),
            Node::Wide(position) => Some(self.terms.store().wide_numbers[position as usize].clone()),
            _ => None,
        }
    }

    pub fn as_variable(self) -> Option<Variable> {
        let Node::Variable(position) = self.node() else { return None };
        Some(self.terms.store().variables[position as usize])
    }

    pub fn as_choice(self) -> Option<Choice> {
        if let Variable::Choice(choice) = self.as_variable()? { Some(choice) } else { None }
    }

    /// The value of the unknown function `name` for this argument.
    pub fn passed_to(self, name: &str, width: u32) -> Term<'t> {
        let key = (name.to_owned(), self.width(), width);
        let function = {
            let functions = &mut self.terms.0.borrow_mut().functions;
            let next = functions.len() as u32;
            *functions.entry(key).or_insert(next)
        };
        self.terms.intern(Node::Apply(function, self.id), width)
    }

    pub fn implies(self, other: Term<'t>) -> Term<'t> {
        !self | other
    }

    /// As unsigned numbers.
    pub fn is_at_most(self, other: Term<'t>) -> Term<'t> {
        !other.less(self, Sign::Unsigned)
    }

    pub fn is(self, value: u64) -> Term<'t> {
        self.equals(self.like(value))
    }
}

impl PartialEq for Term<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Domain for Term<'t> {
    fn width(&self) -> u32 {
        self.entry().width
    }

    fn number(&self, width: u32, value: u64) -> Term<'t> {
        self.terms.number(width, value)
    }

    fn combine(&self, primitive: Primitive, other: &Term<'t>) -> Term<'t> {
        simplify::binary(primitive, *self, *other)
    }

    fn scan(&self, scan: Scan) -> Term<'t> {
        match self.as_constant() {
            Some(value) => self.terms.constant(&value.scan(scan)),
            None => self.terms.intern(Node::Scan(scan, self.id), self.width()),
        }
    }

    fn resized(&self, width: u32, sign: Sign) -> Term<'t> {
        if width <= self.width() {
            self.extract(0, width)
        } else if sign == Sign::Unsigned {
            self.number(width - self.width(), 0).concat(*self)
        } else if let Some(value) = self.as_constant() {
            self.terms.constant(&value.resize(width, sign))
        } else {
            self.terms.intern(Node::SignExtend(self.id), width)
        }
    }

    fn choose(&self, if_true: impl Borrow<Term<'t>>, if_false: impl Borrow<Term<'t>>) -> Term<'t> {
        simplify::select(*self, *if_true.borrow(), *if_false.borrow())
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident: $primitive:ident;)*) => {$(
        impl<'t> $trait for Term<'t> {
            type Output = Term<'t>;

            fn $method(self, other: Term<'t>) -> Term<'t> {
                simplify::binary(Primitive::$primitive, self, other)
            }
        }
    )*};
}

operators! {
    Add add: Add;
    Sub sub: Sub;
    BitAnd bitand: And;
    BitOr bitor: Or;
}

impl<'t> Not for Term<'t> {
    type Output = Term<'t>;

    fn not(self) -> Term<'t> {
        if self.id < 2 { self.terms.truth(self.is_false()) } else { self.inverted() }
    }
}
