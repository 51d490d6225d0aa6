//! Builds the low IR. On the way it reuses equal values, and moves invariant ones out of loops.

use std::ops::Deref;

use irhound_ir::{IntPredicate, MdId};
use regalloc2::PReg;
use rustc_hash::FxHashMap;

use super::{
    Area, Block, BlockData, Call, Exit, FrameNeeds, Function, IntOp, Node, Op, Place, Ty, V, Values,
};
use crate::codegen::symbols::Symbols;

/// How far up the dominator tree an equal value is looked for. One from further away would hold a register too long.
const MAX_REUSE_DISTANCE: usize = 8;

pub struct Builder<'a> {
    function: Function,
    pub symbols: &'a mut Symbols,
    /// The source location of what is built next.
    pub location: Option<MdId>,
    current: Block,
    known: FxHashMap<(Op, Ty, Values), V>,
}

impl Deref for Builder<'_> {
    type Target = Function;

    fn deref(&self) -> &Function {
        &self.function
    }
}

impl<'a> Builder<'a> {
    /// A builder that stands in the entry block.
    pub fn new(symbols: &'a mut Symbols) -> Self {
        let mut function = Function::default();
        let current = function.blocks.push(BlockData::default());
        function.order.push(current);
        Self { function, symbols, location: None, current, known: FxHashMap::default() }
    }

    pub fn finish(self) -> Function {
        self.function
    }

    pub fn current(&self) -> Block {
        self.current
    }

    pub fn ty(&self, value: V) -> Ty {
        self[value].ty
    }

    pub fn frame_mut(&mut self) -> &mut FrameNeeds {
        &mut self.function.frame
    }

    /// A block that is not yet in the order, and its parameters.
    pub fn add_block(&mut self, params: impl IntoIterator<Item = Ty>) -> (Block, Vec<V>) {
        let block = self.function.blocks.push(BlockData::default());
        let params: Vec<_> =
            params.into_iter().map(|ty| self.node(Op::Param, ty, &[], Some(block))).collect();
        self.function.blocks[block].params = params.clone();
        (block, params)
    }

    /// Puts `block` next in the order, and continues there, in the same loop as its `dominator`.
    pub fn enter(&mut self, block: Block, dominator: Block) {
        let BlockData { depth, preheader, .. } = self.blocks[dominator];
        let data = &mut self.function.blocks[block];
        (data.dominator, data.depth, data.preheader) = (Some(dominator), depth + 1, preheader);
        self.function.order.push(block);
        self.current = block;
    }

    pub fn set_preheader(&mut self, preheader: Option<Block>) {
        self.function.blocks[self.current].preheader = preheader;
    }

    pub fn exit(&mut self, exit: Exit) {
        self.exit_from(self.current, exit);
    }

    pub fn exit_from(&mut self, block: Block, exit: Exit) {
        let data = &mut self.function.blocks[block];
        (data.exit, data.exit_location) = (exit, self.location);
    }

    /// Ends the block with a branch to two new ones.
    pub fn fork(&mut self, condition: V, likelihood: f32) -> [Block; 2] {
        let [then, otherwise] = [(); 2].map(|()| self.add_block([]).0);
        self.exit(Exit::Branch { condition, then, otherwise, likelihood });
        [then, otherwise]
    }

    fn node(&mut self, op: Op, ty: Ty, args: &[V], block: Option<Block>) -> V {
        let (zeros, signs) = self.top_bits(op, ty, args);
        let location = self.location.filter(|_| block == Some(self.current));
        self.function.nodes.push(Node { op, ty, args: args.into(), block, zeros, signs, location })
    }

    fn place(&mut self, op: Op, types: &[Ty], args: &[V], block: Option<Block>) -> V {
        let first = self.node(op, types.first().copied().unwrap_or(Ty::I32), args, block);
        for (index, &ty) in types.iter().enumerate().skip(1) {
            self.node(Op::Result(index as u32), ty, &[first], block);
        }
        if let Some(block) = block {
            self.function.blocks[block].nodes.push(first);
        }
        first
    }

    /// The value that arrives in `reg`.
    pub fn register_param(&mut self, ty: Ty, reg: PReg) -> V {
        if let Some(&(known, _)) = self.params.iter().find(|&&(value, at)| at == reg && self.ty(value) == ty)
        {
            return known;
        }
        let param = self.node(Op::Param, ty, &[], Some(self.order[0]));
        self.function.params.push((param, reg));
        param
    }

    /// A node that reads or changes memory or the stack, and so stays where it is.
    pub fn effect(&mut self, op: Op, ty: Ty, args: &[V]) -> V {
        self.place(op, &[ty], args, Some(self.current))
    }

    /// The results of a call, which have these types.
    pub fn call(&mut self, call: Call, types: &[Ty]) -> Vec<V> {
        let args: Values = call.operands().collect();
        self.function.calls.push(call);
        let first = self.place(Op::Call(self.calls.len() as u32 - 1), types, &args, Some(self.current));
        (0..types.len()).map(|index| first.result(index)).collect()
    }

    /// A value that depends on its operands alone.
    pub fn pure(&mut self, op: Op, ty: Ty, args: &[V]) -> V {
        self.simplify(op, ty, args).unwrap_or_else(|| self.shared(op, &[ty], args))
    }

    /// The `count` results of a pure node.
    pub fn pure_results(&mut self, op: Op, ty: Ty, count: usize, args: &[V]) -> Values {
        let first = self.shared(op, &vec![ty; count], args);
        (0..count).map(|index| first.result(index)).collect()
    }

    fn shared(&mut self, op: Op, types: &[Ty], args: &[V]) -> V {
        let key = (op, types[0], Values::from(args));
        let block = (!op.is_floating()).then(|| self.home(args));
        let mut above =
            std::iter::successors(block, |&it| self.blocks[it].dominator).take(MAX_REUSE_DISTANCE);
        if let Some(&known) = self.known.get(&key)
            && self[known].block.is_none_or(|home| above.any(|it| it == home))
        {
            return known;
        }
        let value = self.place(op, types, args, block);
        self.known.insert(key, value);
        value
    }

    /// The outermost preheader in which all operands exist, or else the current block.
    fn home(&self, args: &[V]) -> Block {
        // All of these blocks dominate the current one, so depth orders them.
        let needed =
            args.iter().filter_map(|&arg| self[arg].block).map(|block| self.blocks[block].depth).max();
        let outward = std::iter::successors(Some(self.current), |&block| self.blocks[block].preheader);
        outward.take_while(|&block| Some(self.blocks[block].depth) >= needed).last().unwrap_or(self.current)
    }

    pub fn imm(&mut self, ty: Ty, bits: u64) -> V {
        self.shared(Op::Const(bits & ty.mask()), &[ty], &[])
    }

    pub fn vector_imm(&mut self, bits: u128) -> V {
        self.shared(Op::VectorConst([bits as u64, (bits >> 64) as u64]), &[Ty::Vector], &[])
    }

    pub fn float_imm(&mut self, ty: Ty, value: f64) -> V {
        self.imm(ty, if ty == Ty::F32 { (value as f32).to_bits().into() } else { value.to_bits() })
    }

    pub fn frame_address(&mut self, word: Ty, area: Area, offset: i32) -> V {
        self.shared(Op::Frame(Place { area, offset }), &[word], &[])
    }

    /// An operation whose result has the type of its first operand.
    pub fn same(&mut self, op: Op, args: &[V]) -> V {
        self.pure(op, self.ty(args[0]), args)
    }

    pub fn int(&mut self, op: IntOp, left: V, right: V) -> V {
        self.same(Op::Int(op), &[left, right])
    }

    pub fn int_imm(&mut self, op: IntOp, left: V, right: impl Into<i128>) -> V {
        let right = self.imm(self.ty(left), right.into() as u64);
        self.int(op, left, right)
    }

    pub fn compare(&mut self, predicate: IntPredicate, left: V, right: V) -> V {
        self.pure(Op::Compare(predicate), Ty::I32, &[left, right])
    }

    pub fn compare_imm(&mut self, predicate: IntPredicate, left: V, right: impl Into<i128>) -> V {
        let right = self.imm(self.ty(left), right.into() as u64);
        self.compare(predicate, left, right)
    }

    pub fn select(&mut self, condition: V, then: V, otherwise: V) -> V {
        self.pure(Op::Select, self.ty(then), &[condition, then, otherwise])
    }
}
