//! The machinery that all kinds of case share: it grows one function at a time, statement by statement.

mod calls;
mod chains;
mod constants;
mod control;
mod convert;
mod cycles;
mod floats;
mod graphs;
mod hazards;
mod inductions;
mod integers;
mod lanes;
mod library;
mod loops;
mod masked;
mod memory;
mod neighbours;
mod objects;
mod outside;
mod pointers;
mod promises;
mod results;
mod slots;
mod spellings;
mod templates;
mod temporaries;
mod twins;
mod types;
mod vector_intrinsics;
mod vectors;
mod wrappers;

use irhound_ir::{BinOp, Block, Body, Builder, Flags, Inst, InstData, MdId, Module, Op, Type, Value};

use calls::Helper;
use objects::Object;
pub(crate) use objects::Shape;
#[cfg(test)]
pub(crate) use templates::Refusal;
pub(crate) use templates::{Instance, try_template};

use crate::dialect::Dialect;
use crate::features::{Feature, Features};
use crate::neighbour::{Meaning, Means, with_construct};
use crate::{Dice, Options, Repertoire, Templates};

/// How much a case promises about its own meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Discipline {
    /// No poison and no undefined behaviour on any input.
    Defined,
    /// Poison and undefined behaviour on some inputs.
    Loose,
    /// Valid, and no more.
    Wild,
}

/// What the code being written may use. Each list grows as the code goes deeper, and is cut back
/// when a region ends, so all of it dominates the current block.
#[derive(Default)]
struct InScope {
    values: Vec<Value>,
    objects: Vec<Object>,
    counters: Vec<loops::Counter>,
    slots: Vec<slots::Slot>,
}

/// The function being written.
pub(crate) struct Frame {
    pub body: Body,
    block: Block,
    ret: Type,
    scope: InScope,
    /// The exit of each enclosing loop.
    exits: Vec<control::Join>,
    last_operand: Option<Value>,
    /// The bytes by which the next related access is placed.
    last_span: Option<neighbours::Span>,
    /// What the result points to, if it is a pointer.
    returned: Option<Shape>,
    /// Values that may have been read from an object that is gone, so that reading again is undefined.
    expired: Vec<Value>,
    depth: u32,
    /// At most how often the current block runs in one call.
    repeats: u32,
    /// At most how many steps one call takes.
    cost: u32,
}

impl Frame {
    fn new(ret: Type, params: &[Type]) -> Frame {
        let mut body = Body::new(params);
        let block = body.add_block("entry");
        let values = body.args().filter(|&arg| !body.ty(arg).is_ptr()).collect();
        let scope = InScope { values, ..InScope::default() };
        Frame {
            body,
            block,
            ret,
            scope,
            exits: Vec::new(),
            last_operand: None,
            last_span: None,
            returned: None,
            expired: Vec::new(),
            depth: 0,
            repeats: 1,
            cost: 0,
        }
    }
}

pub(crate) struct Generator<'a, 'data> {
    pub dice: Dice<'a, 'data>,
    pub module: Module,
    pub frame: Frame,
    pub dialect: Dialect,
    pub discipline: Discipline,
    features: Features,
    repertoire: Repertoire,
    user_templates: Templates,
    /// The few types that this case uses, so that values meet.
    palette: Vec<Type>,
    /// Integers already used, from which related ones are derived.
    literals: Vec<i128>,
    globals: Vec<objects::GlobalObject>,
    helpers: Vec<Helper>,
    /// The `!tbaa` type of each scalar accessed so far, and its tag.
    type_tags: Vec<(Type, MdId, MdId)>,
}

/// One of the things that the generator `G` may choose to do.
type Action<G, Given, Made> = fn(&mut G, Given) -> Made;
type Statement<G> = fn(&mut G);
/// A statement that is told how much room it has, after the least that it needs.
type Nesting<G> = (usize, Action<G, usize, ()>);

/// A function's steps, calls included, stay around this, which keeps a case quick to interpret.
const COST_LIMIT: u32 = 6000;

impl<'a, 'data> Generator<'a, 'data> {
    pub fn new(dice: Dice<'a, 'data>, options: &Options, discipline: Discipline, features: Features) -> Self {
        let mut module = Module::new();
        module.triple = options.triple.clone();
        module.layout = options.layout.clone();
        let mut generator = Generator {
            dice,
            module,
            frame: Frame::new(Type::Void, &[]),
            dialect: Dialect(options.llvm_version),
            discipline,
            features,
            repertoire: options.repertoire,
            user_templates: options.templates.clone(),
            palette: Vec::new(),
            literals: Vec::new(),
            globals: Vec::new(),
            helpers: Vec::new(),
            type_tags: Vec::new(),
        };
        generator.choose_palette();
        generator
    }

    /// The finished module, now and then with one more construct. It keeps to `most` instructions if it does now.
    pub fn take_module(&mut self, most: usize) -> Module {
        let module = std::mem::take(&mut self.module);
        if !self.has(Feature::Afterthoughts) {
            return module;
        }
        self.dice.next_step();
        let means = Means { donor: None, dialect: self.dialect, repertoire: self.repertoire };
        let meaning = if self.must_be_defined() { Meaning::Kept } else { Meaning::Free };
        let edited = with_construct(&module, means, meaning, &mut self.dice);
        edited.filter(|edited| edited.inst_count() <= most).unwrap_or(module)
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature) && feature.is_within(self.repertoire)
    }

    /// `weight` if the feature is on.
    fn if_on(&self, feature: Feature, weight: u32) -> u32 {
        if self.has(feature) { weight } else { 0 }
    }

    /// True this often if the feature is on.
    fn sometimes(&mut self, feature: Feature, percent: u32) -> bool {
        self.dice.percent(self.if_on(feature, percent))
    }

    fn must_be_defined(&self) -> bool {
        self.discipline == Discipline::Defined
    }

    /// Whether to do something that is undefined on some inputs.
    fn takes_risk(&mut self, percent: u32) -> bool {
        !self.must_be_defined() && self.dice.percent(percent)
    }

    /// Makes choices whose number depends on the code so far, without moving the choices that follow.
    fn apart<T>(&mut self, choose: impl FnOnce(&mut Self) -> T) -> T {
        let cursor = self.dice.branch_off();
        let chosen = choose(self);
        self.dice.cursor = cursor;
        chosen
    }

    fn ty(&self, value: Value) -> Type {
        self.frame.body.ty(value)
    }

    /// Appends to the current block, without flags and without offering the result to later code.
    fn build(&mut self) -> Builder<'_> {
        self.frame.cost = self.frame.cost.saturating_add(self.frame.repeats);
        self.frame.body.at_end(self.frame.block)
    }

    /// Offers a value to later code.
    fn offer(&mut self, value: Value) -> Value {
        if !value.is_const()
            && !self.ty(value).scalar().is_ptr()
            && !self.frame.scope.values.ends_with(&[value])
        {
            self.frame.scope.values.push(value);
        }
        value
    }

    /// Appends an operation, perhaps with flags, and offers its result.
    fn emit(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        let flags = self.apart(|g| g.risky_flags(&op, ty));
        let inst: Inst = self.build().insert(InstData::new(op, ty, operands).with_flags(flags));
        self.offer(inst.into())
    }

    fn binary(&mut self, op: BinOp, left: Value, right: Value) -> Value {
        // The only signed divisor of one bit is -1, which can overflow.
        let overflows = matches!(op, BinOp::SDiv | BinOp::SRem) && self.ty(left).int_width() == Some(1);
        let op = if overflows && !self.takes_risk(50) { BinOp::UDiv } else { op };
        let right = self.guarded(op, right);
        self.emit(Op::Binary(op), self.ty(left), &[left, right])
    }

    fn binary_imm(&mut self, op: BinOp, left: Value, right: i128) -> Value {
        let right = self.literal(self.ty(left), right);
        self.binary(op, left, right)
    }

    /// Flags that hold on some inputs only. A defined case gets its flags later, from a trial run.
    fn risky_flags(&mut self, op: &Op, ty: Type) -> Flags {
        let allowed = self.dialect.flags(op, ty);
        if allowed.is_empty() || self.must_be_defined() {
            return Flags::NONE;
        }
        let random = Flags::from_bits_truncate(self.dice.bits() as u16);
        if allowed != Flags::FAST {
            return if self.sometimes(Feature::PoisonFlags, 40) { allowed & random } else { Flags::NONE };
        }
        // The other flags leave the result unspecified, so that little can be checked.
        let exact = Flags::NNAN | Flags::NINF | Flags::NSZ;
        let loosest = if self.discipline == Discipline::Wild { 50 } else { 5 };
        let mask = if self.dice.percent(loosest) { allowed } else { exact };
        if self.sometimes(Feature::FastMath, 55) { mask & random } else { Flags::NONE }
    }

    fn is_unused(&self, value: Value) -> bool {
        self.frame.body.users(value).is_empty()
    }

    /// A value in scope that passes `test`: most often one that nothing uses yet, or a recent one.
    fn existing(&mut self, test: impl Fn(Type) -> bool) -> Option<Value> {
        let fitting = self.frame.scope.values.iter().rev().copied().filter(|&value| test(self.ty(value)));
        let mut candidates: smallvec::SmallVec<[Value; 16]> = fitting.take(16).collect();
        // `x op x` mostly folds away, so it is kept rare.
        if self.dice.percent(85) && candidates.len() > 1 {
            candidates.retain(|value| Some(*value) != self.frame.last_operand);
        }
        let reach = if self.dice.percent(50) { candidates.len().min(3) } else { candidates.len() };
        let any = self.dice.pick_any(&candidates[..reach]);
        let prefers_unused = self.dice.percent(60);
        candidates.into_iter().find(|&value| prefers_unused && self.is_unused(value)).or(any)
    }

    /// A value of this type that is not a constant, if there is anything to make one from.
    fn variable(&mut self, ty: Type) -> Value {
        self.apart(|g| {
            if let Some(value) = g.existing(|other| other == ty) {
                g.frame.last_operand = Some(value);
                return value;
            }
            match g.existing(|other| !other.is_aggregate()) {
                Some(other) => g.convert(other, ty),
                None => g.constant(ty),
            }
        })
    }

    /// A variable, or this often a constant.
    fn operand(&mut self, ty: Type, percent_constant: u32) -> Value {
        if self.dice.percent(percent_constant) { self.constant(ty) } else { self.variable(ty) }
    }

    /// Writes statements until about `budget` instructions are added.
    pub fn statements(&mut self, budget: usize) {
        let end = self.frame.body.inst_count() + budget;
        let enclosing = self.dice.cursor;
        // Some statements find nothing to do, so the number of tries is bounded too.
        for _ in 0..2 * budget {
            let room = end.saturating_sub(self.frame.body.inst_count());
            if room == 0 || self.dice.is_spent() {
                break;
            }
            self.dice.next_record();
            self.statement(room);
        }
        self.dice.cursor = enclosing;
    }

    /// Makes sure that the function has `least` instructions, however few bytes there were.
    pub fn pad_to(&mut self, least: usize) {
        while self.frame.body.inst_count() < least {
            let ty = self.int_type();
            let op = self.dice.pick(&[BinOp::Add, BinOp::Xor, BinOp::Mul]);
            let value = self.variable(ty);
            self.apply(op, value, 50);
        }
    }

    fn statement(&mut self, room: usize) {
        use Feature::*;
        let endless = if self.must_be_defined() { 0 } else { 4 };
        let choices: [(u32, Nesting<Self>); 21] = [
            (30, (0, |g, _| g.integer_operation())),
            (self.template_weight(), (0, Generator::template)),
            (self.if_on(Twins, 10), (0, |g, _| g.twin())),
            (self.if_on(Twins, self.if_on(Branches, 5)), (4, Generator::twin_arms)),
            (self.if_on(Graphs, 24), (0, Generator::graph)),
            (self.if_on(Casts, 2) + self.if_on(ManyTypes, 10), (0, |g, _| g.cast_chain())),
            (self.if_on(Hazards, 3 + self.if_on(Branches, 4)), (4, Generator::guarded_hazard)),
            (self.if_on(Floats, 35), (0, |g, _| g.float_operation())),
            (self.if_on(Vectors, 22), (0, |g, _| g.vector_operation())),
            (self.if_on(Aggregates, 6), (0, |g, _| g.aggregate_operation())),
            (self.if_on(Memory, 32), (0, |g, _| g.memory_operation())),
            (self.if_on(Promises, 3), (0, |g, _| g.assumption())),
            (self.if_on(Library, 8), (0, |g, _| g.library_call())),
            (self.if_on(Calls, 10) + self.if_on(ExternalCalls, 4), (0, |g, _| g.call())),
            (self.if_on(Lanes, 14), (6, Generator::lanes)),
            (self.if_on(Branches, 18), (3, Generator::branch)),
            (self.if_on(Switches, 7), (4, Generator::switch)),
            (self.if_on(Loops, 20), (6, Generator::any_loop)),
            (self.if_on(Loops, self.if_on(OddLoops, 3)), (8, Generator::irreducible_cycle)),
            (self.if_on(Loops, self.if_on(OddLoops, endless)), (2, |g, _| g.loop_that_may_not_end())),
            (self.if_on(Temporaries, self.if_on(Memory, 8)), (5, Generator::temporary)),
        ];
        let most = if self.frame.depth < 4 { room } else { 0 };
        // The first roll is among all, so that a record means the same wherever it fits.
        let (mut needed, mut statement) = self.dice.weighted(&choices);
        while needed > most {
            (needed, statement) = self.dice.weighted(&choices);
        }
        statement(self, room);
    }
}
