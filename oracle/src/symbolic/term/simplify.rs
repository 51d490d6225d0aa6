//! Builds terms in a simple form, so that addresses with constant offsets compare without a solver, a value survives
//! its trip through bytes, and more of a target is the very term of its source.

use rustc_hash::FxHashSet;

use super::{Id, Node, Term};
use crate::domain::{Domain, Primitive, Word};
use crate::value::int::{Sign, low_bits};

/// How many terms are looked at to see whether one truth implies another.
const IMPLICATION_FUEL: u32 = 48;

impl<'t> Term<'t> {
    fn operands_of(self, wanted: Primitive) -> Option<(Term<'t>, Term<'t>)> {
        match self.node() {
            Node::Binary(primitive, a, b) if primitive == wanted => {
                Some((self.terms.get(a), self.terms.get(b)))
            }
            _ => None,
        }
    }

    fn is_all_ones(self) -> bool {
        self.as_number().is_some_and(|value| value == low_bits(self.width()))
    }

    /// `x`, if this is `!x`.
    fn as_inversion(self) -> Option<Term<'t>> {
        self.operands_of(Primitive::Xor).filter(|(_, mask)| mask.is_all_ones()).map(|(inner, _)| inner)
    }

    fn is_opposite_of(self, other: Term<'t>) -> bool {
        self.as_inversion() == Some(other) || other.as_inversion() == Some(self)
    }

    /// `(x, c)`, if this is `x + c` for a constant.
    fn as_displaced(self) -> Option<(Term<'t>, Term<'t>)> {
        self.operands_of(Primitive::Add).filter(|(_, offset)| offset.is_constant())
    }

    /// Whether the form of this truth shows that `other` holds whenever it does.
    pub fn plainly_implies(self, other: Term<'t>) -> bool {
        self.implies_within(other, &mut { IMPLICATION_FUEL })
    }

    fn implies_within(self, other: Term<'t>, fuel: &mut u32) -> bool {
        if self == other || other.is_true() {
            return true;
        }
        if *fuel == 0 || self.id < other.id {
            return false;
        }
        *fuel -= 1;
        if let Some((a, b)) = self.operands_of(Primitive::And) {
            return a.implies_within(other, fuel) || b.implies_within(other, fuel);
        }
        self.operands_of(Primitive::Or)
            .is_some_and(|(a, b)| a.implies_within(other, fuel) && b.implies_within(other, fuel))
    }

    fn alternatives(self) -> Vec<Term<'t>> {
        let is_union = |part: Term<'t>| part.operands_of(Primitive::Or).is_some();
        let unions = self.terms.parts(&[self], is_union);
        let operands = unions.iter().flat_map(|union| union.node().operands()).map(|id| self.terms.get(id));
        operands.chain([self]).filter(|&part| !is_union(part)).collect()
    }

    /// This truth, given that `other` is false: without the alternatives that both have.
    pub fn unless(self, other: Term<'t>) -> Term<'t> {
        if self.is_constant() || other.is_constant() {
            return self;
        }
        let excluded: FxHashSet<Id> = other.alternatives().iter().map(|part| part.id).collect();
        self.terms.any(self.alternatives().into_iter().filter(|part| !excluded.contains(&part.id)))
    }

    /// `width` bits from position `low` on.
    pub fn extract(self, low: u32, width: u32) -> Term<'t> {
        let terms = self.terms;
        if width == self.width() {
            return self;
        }
        if let Some(value) = self.as_constant() {
            return terms.constant(&value.shr(low, Sign::Unsigned).resize(width, Sign::Unsigned));
        }
        match self.node() {
            Node::Extract(whole, start) => return terms.get(whole).extract(start + low, width),
            Node::SignExtend(narrow) if low + width <= terms.get(narrow).width() => {
                return terms.get(narrow).extract(low, width);
            }
            Node::Concat(high, rest) => {
                let boundary = terms.get(rest).width();
                if low >= boundary {
                    return terms.get(high).extract(low - boundary, width);
                }
                if low + width <= boundary {
                    return terms.get(rest).extract(low, width);
                }
                let upper = terms.get(high).extract(0, low + width - boundary);
                return upper.concat(terms.get(rest).extract(low, boundary - low));
            }
            _ => {}
        }
        terms.intern(Node::Extract(self.id, low), width)
    }

    /// These bits above those of `low`.
    pub fn concat(self, low: Term<'t>) -> Term<'t> {
        let terms = self.terms;
        let width = self.width() + low.width();
        if let Some((high, rest)) = self.as_constant().zip(low.as_constant()) {
            let [high, rest] = [high, rest].map(|part| part.resize(width, Sign::Unsigned));
            return terms.constant(&(&high.shl(low.width()) | &rest));
        }
        match (self.node(), low.node()) {
            (Node::Extract(whole, start), Node::Extract(same, low_start))
                if whole == same && start == low_start + low.width() =>
            {
                terms.get(whole).extract(low_start, width)
            }
            _ => terms.intern(Node::Concat(self.id, low.id), width),
        }
    }
}

pub(super) fn binary<'t>(primitive: Primitive, mut a: Term<'t>, mut b: Term<'t>) -> Term<'t> {
    let terms = a.terms;
    let width = a.width();
    debug_assert_eq!(width, b.width(), "{primitive:?}");
    if let Some((x, y)) = a.as_number().zip(b.as_number()) {
        let result = Word::new(width, x).combine(primitive, &Word::new(width, y));
        return terms.number(result.width(), result.bits);
    }
    if width > 64
        && let Some((x, y)) = a.as_constant().zip(b.as_constant())
    {
        return terms.constant(&x.combine(primitive, &y));
    }
    if primitive.is_commutative() && (a.is_constant(), a.id) > (b.is_constant(), b.id) {
        (a, b) = (b, a);
    }
    let simpler = match primitive {
        Primitive::Add => sum(a, b),
        Primitive::Sub => difference(a, b),
        Primitive::And | Primitive::Or | Primitive::Xor => logic(primitive, a, b),
        Primitive::Equal => equality(a, b),
        Primitive::Mul if b.as_number() == Some(0) => Some(b),
        Primitive::Mul | Primitive::Quotient(Sign::Unsigned) if b.as_number() == Some(1) => Some(a),
        Primitive::ShiftLeft | Primitive::ShiftRight(_) if b.as_number() == Some(0) => Some(a),
        Primitive::Less(sign) if a == b || sign == Sign::Unsigned && b.as_number() == Some(0) => {
            Some(terms.truth(false))
        }
        Primitive::ProductOverflows(_) if width > 1 && matches!(b.as_number(), Some(0 | 1)) => {
            Some(terms.truth(false))
        }
        _ => None,
    };
    let result_width = if primitive.gives_truth() { 1 } else { width };
    simpler.unwrap_or_else(|| terms.intern(Node::Binary(primitive, a.id, b.id), result_width))
}

/// A constant moves to the outside of a sum.
fn sum<'t>(a: Term<'t>, b: Term<'t>) -> Option<Term<'t>> {
    if b.as_number() == Some(0) {
        return Some(a);
    }
    if let Some((base, offset)) = a.as_displaced() {
        return Some(if b.is_constant() { base + (offset + b) } else { (base + b) + offset });
    }
    b.as_displaced().map(|(base, offset)| (a + base) + offset)
}

fn difference<'t>(a: Term<'t>, b: Term<'t>) -> Option<Term<'t>> {
    if a == b {
        return Some(a.like(0));
    }
    if b.is_constant() {
        return Some(a + (b.like(0) - b));
    }
    if let Some((base, offset)) = a.as_displaced() {
        return Some((base - b) + offset);
    }
    if let Some((base, offset)) = b.as_displaced() {
        return Some((a - base) - offset);
    }
    let (x, y) = a.operands_of(Primitive::Add)?;
    if x == b { Some(y) } else { (y == b).then_some(x) }
}

fn logic<'t>(primitive: Primitive, a: Term<'t>, b: Term<'t>) -> Option<Term<'t>> {
    let is_zero = b.as_number() == Some(0);
    match primitive {
        Primitive::And if is_zero => Some(b),
        Primitive::And if a == b || b.is_all_ones() => Some(a),
        Primitive::And if a.is_opposite_of(b) => Some(a.like(0)),
        Primitive::Or if is_zero || a == b => Some(a),
        Primitive::Or if b.is_all_ones() => Some(b),
        Primitive::Or if a.is_opposite_of(b) => Some(a.all_ones()),
        Primitive::Or => rejoined(a, b),
        Primitive::Xor if is_zero => Some(a),
        Primitive::Xor if a == b => Some(a.like(0)),
        Primitive::Xor if b.is_all_ones() => a.as_inversion(),
        _ => None,
    }
}

/// `(x & c) | (x & !c)` is `x`, as where the two arms of a branch meet.
fn rejoined<'t>(a: Term<'t>, b: Term<'t>) -> Option<Term<'t>> {
    let ((p, q), (r, s)) = (a.operands_of(Primitive::And)?, b.operands_of(Primitive::And)?);
    let pairings = [(p, q, r, s), (p, q, s, r), (q, p, r, s), (q, p, s, r)];
    pairings.into_iter().find(|&(x, c, y, d)| x == y && c.is_opposite_of(d)).map(|(x, ..)| x)
}

fn equality<'t>(a: Term<'t>, b: Term<'t>) -> Option<Term<'t>> {
    let terms = a.terms;
    if a == b {
        return Some(terms.truth(true));
    }
    if a.width() == 1 && b.is_constant() {
        return Some(if b.is_true() { a } else { !a });
    }
    let split = |term: Term<'t>| term.as_displaced().unwrap_or_else(|| (term, term.like(0)));
    if a.as_displaced().is_some() || b.as_displaced().is_some() {
        let ((x, c), (y, d)) = (split(a), split(b));
        if x == y {
            return Some(c.equals(d));
        }
    }
    match a.node() {
        Node::Concat(high, low) if b.is_constant() && terms.get(high).is_constant() => {
            let (high, low) = (terms.get(high), terms.get(low));
            Some(high.equals(b.extract(low.width(), high.width())) & low.equals(b.extract(0, low.width())))
        }
        Node::Select(condition, x, y)
            if [b, terms.get(x), terms.get(y)].iter().all(|it| it.is_constant()) =>
        {
            Some(select(terms.get(condition), terms.get(x).equals(b), terms.get(y).equals(b)))
        }
        _ => None,
    }
}

pub(super) fn select<'t>(condition: Term<'t>, if_true: Term<'t>, if_false: Term<'t>) -> Term<'t> {
    debug_assert_eq!((condition.width(), if_true.width()), (1, if_false.width()));
    if condition.is_true() || if_true == if_false {
        if_true
    } else if condition.is_false() {
        if_false
    } else if let Some(opposite) = condition.as_inversion() {
        select(opposite, if_false, if_true)
    } else if if_true.is_true() {
        condition | if_false
    } else if if_true.is_false() {
        !condition & if_false
    } else if if_false.is_true() {
        !condition | if_true
    } else if if_false.is_false() {
        condition & if_true
    } else {
        condition.terms.intern(Node::Select(condition.id, if_true.id, if_false.id), if_true.width())
    }
}
