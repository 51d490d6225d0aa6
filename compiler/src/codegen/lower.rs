//! Legalization: from LLVM IR to the low IR, for any target.
//!
//! - An integer is a list of words. The bits above its width are junk, and are cleaned by the
//!   operations that would see them.
//! - A half is the integer with its bits. Arithmetic goes through a wider float.
//! - A vector is either packed into vector registers or a list of scalars, whichever its producer
//!   made. An operation without a vector form works on the scalars.
//! - An aggregate is a list of its members.

mod arguments;
mod atomic;
mod bits;
mod call;
mod constant;
mod control;
mod convention;
mod convert;
mod divide;
mod empty_assembly;
mod float;
mod instruction;
mod int;
mod int_intrinsic;
mod likelihood;
mod masked;
mod memory;
mod packed;
mod packed_cast;
mod phi_webs;
mod recipe;
mod shuffle;
mod stack;
mod tail_call;
mod value;
mod varargs;
mod vector_intrinsic;

use std::ops::{Deref, DerefMut};

use cranelift_entity::SecondaryMap;
use irhound_ir::{Body, DataLayout, GlobalId, Inst, Module, Value};

use super::abi::{Assignment, FloatPassing, Group, VaList};
use super::instruction::Lane;
use super::lir::{self, Builder, Exit, FloatOp, Ty, V, VectorOp};
use super::symbols::Symbols;
pub use atomic::CompareAndSwap;
pub use constant::block_token;
use value::Val;

/// What legalization needs to know of a target.
#[derive(Clone, Copy)]
pub struct Capabilities {
    /// `I32` or `I64`.
    pub word: Ty,
    pub stack_align: u32,
    pub has_divide: bool,
    pub has_fma: bool,
    /// Rounding to integral values, minimum and maximum.
    pub has_armv8_float: bool,
    /// The widest float that converts to and from half in one instruction.
    pub converts_half: Option<Ty>,
    /// Whether floats and pairs of words may be loaded and stored at any address.
    pub ignores_alignment: bool,
    pub has_vectors: bool,
    pub has_vector_op: fn(VectorOp, Lane) -> bool,
    /// How variadic calls, and helpers of the run-time ABI, pass floats.
    pub base_passing: FloatPassing,
    pub va_list: VaList,
    pub compare_and_swap: CompareAndSwap,
    pub assign: fn(&[Group]) -> Assignment,
}

impl Capabilities {
    fn has_float_op(&self, op: FloatOp) -> bool {
        use FloatOp::*;
        match op {
            Add | Sub | Mul | Div | Neg | Abs | Sqrt => true,
            Fma => self.has_fma,
            _ => self.has_armv8_float,
        }
    }
}

/// The name of a construct that can't be compiled.
#[derive(Debug)]
pub struct Unsupported(pub String);

type Lowered<T> = Result<T, Unsupported>;

fn unsupported<T>(construct: impl ToString) -> Lowered<T> {
    Err(Unsupported(construct.to_string()))
}

/// Everything that is the same for all functions of a module.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub module: &'a Module,
    pub layout: &'a DataLayout,
    pub target: Capabilities,
    pub optimize: bool,
}

struct Lowerer<'a> {
    builder: Builder<'a>,
    module: &'a Module,
    layout: &'a DataLayout,
    target: Capabilities,
    optimize: bool,
    function: &'a irhound_ir::Function,
    body: &'a Body,
    args: Vec<Val>,
    results: SecondaryMap<Inst, Option<Val>>,
    entry: call::Entry,
    /// Whether the stack pointer may differ from one call to the next.
    moves_stack: bool,
}

impl<'a> Deref for Lowerer<'a> {
    type Target = Builder<'a>;

    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl DerefMut for Lowerer<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

pub fn function(
    context: Context,
    symbols: &mut Symbols,
    id: GlobalId,
    body: &Body,
) -> Lowered<lir::Function> {
    let Context { module, layout, target, optimize } = context;
    let rewritten = phi_webs::with_small_webs(layout, body);
    let body = rewritten.as_ref().unwrap_or(body);
    let mut lowerer = Lowerer {
        builder: Builder::new(symbols),
        module,
        layout,
        target,
        optimize,
        function: module.function(id),
        body,
        args: Vec::new(),
        results: SecondaryMap::with_capacity(body.inst_capacity()),
        entry: call::Entry::default(),
        moves_stack: stack::may_move_stack(layout, body),
    };
    lowerer.check_own_convention(id)?;
    lowerer.receive_arguments()?;
    lowerer.lower_blocks()?;
    let mut function = lowerer.builder.finish();
    if function.frame.locals == stack::MAX_LOCALS {
        return unsupported("a frame of 1 GiB");
    }
    if optimize {
        function.sink();
    }
    Ok(function)
}

impl Lowerer<'_> {
    fn value(&mut self, value: Value) -> Lowered<Val> {
        match value {
            Value::Arg(index) => Ok(self.args[index as usize].clone()),
            Value::Inst(inst) => {
                Ok(self.results[inst].clone().expect("a definition is lowered before its uses"))
            }
            Value::Const(id) => self.lower_constant(&self.body[id]),
        }
    }

    /// The values that `then` makes if `condition` holds, and otherwise `fallback`, without running it.
    fn only_if(&mut self, condition: V, fallback: Vec<V>, then: impl FnOnce(&mut Self) -> Vec<V>) -> Vec<V> {
        let head = self.current();
        let types: Vec<_> = fallback.iter().map(|&value| self.ty(value)).collect();
        let (join, results) = self.add_block(types);
        let [taken, skipped] = self.fork(condition, 0.5);
        self.enter(skipped, head);
        self.exit(Exit::Jump(join, fallback));
        self.enter(taken, head);
        let values = then(self);
        self.exit(Exit::Jump(join, values));
        self.enter(join, head);
        results
    }

    /// Runs `step` at least once. It gets the state, and gives the next state and whether to go on.
    fn repeat(&mut self, start: Vec<V>, step: impl FnOnce(&mut Self, Vec<V>) -> (Vec<V>, V)) -> Vec<V> {
        let before = self.current();
        let types = start.iter().map(|&value| self.ty(value)).collect::<Vec<_>>();
        let (header, state) = self.add_block(types);
        self.exit(Exit::Jump(header, start));
        self.enter(header, before);
        let (next, again) = step(self, state);
        let latch = self.current();
        let [back, done] = self.fork(again, 1.0 - 1.0 / lir::ROUNDS_PER_LOOP);
        self.enter(back, latch);
        self.exit(Exit::Jump(header, next.clone()));
        self.enter(done, latch);
        next
    }
}
