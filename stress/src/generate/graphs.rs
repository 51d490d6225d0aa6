//! Expressions that come back to a few leaves, and chains of conversions. Most rewrites match an operand twice,
//! which operands that are picked one by one seldom allow.

use irhound_ir::{BinOp, Constant, Intrinsic, Op, Type, Value};

use super::Generator;
use super::integers::MIN_MAX;
use crate::features::Feature::Floats;

/// An expression being grown.
struct Graph {
    ty: Type,
    /// The leaves, and then the results.
    nodes: Vec<Value>,
    leaves: usize,
    /// The few operations that it is made of.
    opcodes: [BinOp; 3],
    constants: [Value; 2],
    conditions: Vec<Value>,
}

impl Generator<'_, '_> {
    pub(super) fn graph(&mut self, room: usize) {
        let ty = if self.dice.percent(75) { self.int_type() } else { self.any_type() };
        let leaves = self.dice.weighted(&[(2, 1), (5, 2), (2, 3)]);
        let mut graph = Graph {
            ty,
            nodes: (0..leaves).map(|_| self.variable(ty)).collect(),
            leaves,
            opcodes: [(); 3].map(|()| self.opcode_for(ty)),
            constants: [(); 2].map(|()| self.constant(ty)),
            conditions: Vec::new(),
        };
        for _ in 0..self.dice.between(2, room.clamp(3, 6)) {
            self.apart(|g| g.grow(&mut graph));
        }
    }

    /// Mostly a result that nothing uses yet, so that the graph ends in one root.
    fn node(&mut self, graph: &Graph, other_than: Option<Value>) -> Value {
        let mut results = graph.nodes[graph.leaves..].iter().copied();
        let loose_end = results.find(|&node| self.is_unused(node) && Some(node) != other_than);
        if let Some(node) = loose_end.filter(|_| self.dice.percent(60)) {
            return node;
        }
        let reach = if self.dice.percent(70) { graph.leaves } else { graph.nodes.len() };
        let others: Vec<_> =
            graph.nodes[..reach].iter().copied().filter(|&node| Some(node) != other_than).collect();
        self.dice.pick_any(&others).unwrap_or(graph.constants[0])
    }

    fn grow(&mut self, graph: &mut Graph) {
        let first = self.node(graph, None);
        let second = if self.dice.percent(25) {
            self.dice.pick(&graph.constants)
        } else {
            self.node(graph, Some(first))
        };
        let is_integer = graph.ty.scalar().is_int();
        let node = match self.dice.below(12) {
            0 if is_integer => self.not(first),
            1 if is_integer => self.negated(first),
            0 | 1 => self.emit(Op::FNeg, graph.ty, &[first]),
            2 | 6 if !is_integer => self.intrinsic(Intrinsic::FAbs, graph.ty, &[first]),
            2 if is_integer => {
                let intrinsic = self.dice.pick(&MIN_MAX);
                self.intrinsic(intrinsic, graph.ty, &[first, second])
            }
            3..=5 => self.node_on_condition(graph, first, second),
            _ => {
                let op = self.dice.pick(&graph.opcodes);
                self.binary(op, first, second)
            }
        };
        graph.nodes.push(node);
    }

    /// A select or a number from a compare of two nodes, which may be joined with an earlier one.
    fn node_on_condition(&mut self, graph: &mut Graph, first: Value, second: Value) -> Value {
        let condition = match self.dice.pick_any(&graph.conditions) {
            Some(earlier) if self.dice.percent(30) => earlier,
            Some(earlier) if self.dice.percent(50) => {
                let own = self.compare_with(first, second);
                self.join_conditions(earlier, own)
            }
            _ if self.dice.percent(25) => {
                let zero = self.frame.body.constant(Constant::zero(graph.ty));
                self.compare_with(first, zero)
            }
            _ => self.compare_with(first, second),
        };
        graph.conditions.push(condition);
        if self.dice.percent(20) {
            return self.convert_lanes(condition, graph.ty);
        }
        let if_true = self.node(graph, None);
        let if_false = self.node(graph, Some(if_true));
        self.select(condition, if_true, if_false)
    }

    /// `a && b`, `a || b` or `a ^ b`, bitwise or as a select.
    fn join_conditions(&mut self, a: Value, b: Value) -> Value {
        let is_conjunction = self.dice.percent(50);
        if self.dice.percent(10) {
            return self.binary(BinOp::Xor, a, b);
        }
        self.logical(if is_conjunction { BinOp::And } else { BinOp::Or }, a, b)
    }

    /// `and` or `or` of two conditions, bitwise or as a select.
    pub(super) fn logical(&mut self, op: BinOp, a: Value, b: Value) -> Value {
        if self.dice.percent(50) {
            return self.build().binary(op, a, b);
        }
        let settled = self.frame.body.int(self.ty(a), (op == BinOp::Or).into());
        if op == BinOp::And { self.build().select(a, b, settled) } else { self.build().select(a, settled, b) }
    }

    /// Takes a value through several types, and often back to its own.
    pub(super) fn cast_chain(&mut self) {
        let ty = self.any_type();
        let first = self.variable(ty);
        let mut value = first;
        for _ in 0..self.dice.between(2, 3) {
            value = self.apart(|g| g.cast_to_fresh_type(value));
        }
        if self.dice.percent(50) {
            value = self.convert_lanes(value, ty);
            if self.dice.percent(30) {
                self.compare_with(value, first);
            }
        }
    }

    fn cast_to_fresh_type(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let lane = match ty.float_kind() {
            _ if self.dice.percent(self.if_on(Floats, 55)) => {
                self.dice.pick(&[Type::HALF, Type::FLOAT, Type::DOUBLE])
            }
            // Whether an integer fits in a float, or the other way, is decided within a bit or two of these.
            Some(kind) if self.dice.percent(35) => Type::Int(
                self.dice.pick(&[kind.fraction_bits() + 1, kind.bits()]) + self.dice.below(4) as u32 - 1,
            ),
            _ => self.fresh_int(),
        };
        let to = ty.with_scalar(lane);
        let has_same_size = to != ty && to.primitive_bits() == ty.primitive_bits();
        let cast = if has_same_size && self.dice.percent(50) {
            self.reinterpret(value, to)
        } else {
            self.convert_lanes(value, to)
        };
        if !self.dice.percent(20) {
            return cast;
        }
        let op = self.opcode_for(to);
        self.apply(op, cast, 85)
    }
}
