//! Collects a function's instructions, and then settles what depends on distances.
//!
//! Literal pools are placed first, as if every conditional branch needed its long form. Relaxation can
//! then only bring things closer than was assumed, so no pool has to move.

use cranelift_entity::{EntityRef, SecondaryMap};
use irhound_ir::MdId;

use super::code::{Code, Line, Literal, Recorder};
use super::frame::Frame;
use super::fuse::Transfer;
use super::isa::{BranchTest, Isa};
use super::schedule;
use super::schedule::Notes;
use super::unwind::{Change, State};
use crate::codegen::instruction::{Access, Label, MachineInst, Reference, Reg};
use crate::codegen::lir::Callee;
use crate::codegen::options::Settings;
use crate::codegen::symbols::Symbols;

/// With `Stress::short_reach`, how far branches and literal loads reach.
const STRESS_REACH: u32 = 96;

/// What follows an epilogue.
#[derive(Clone, Copy, Debug)]
pub enum Departure {
    Return,
    TailCall(Callee<Reg>),
    /// More of the function, which needs no frame.
    Stay,
}

/// A target's sequences of instructions whose length depends on their operands.
pub trait Emit: Isa {
    /// The size of the area in which the prologue saves registers.
    fn saved_bytes(frame: &Frame) -> u32;
    fn prologue(buffer: &mut Buffer<Self>, frame: &Frame);
    /// Undoes the prologue, and gives back `released` more bytes of the stack.
    fn epilogue(buffer: &mut Buffer<Self>, frame: &Frame, released: i32, departure: Departure);
    fn copy(buffer: &mut Buffer<Self>, dst: Reg, src: Reg, whole: Access);
    /// For any offset. Either register may be the stack pointer.
    fn add_offset(buffer: &mut Buffer<Self>, dst: Reg, base: Reg, offset: i32);
    /// For any offset.
    fn transfer(buffer: &mut Buffer<Self>, transfer: Transfer, base: Reg, offset: i32);
    fn lower_stack(buffer: &mut Buffer<Self>, bytes: Reg);
    fn load_literal(buffer: &mut Buffer<Self>, dst: Reg, literal: Literal);
    fn jump_table(buffer: &mut Buffer<Self>, index: Reg, targets: &[Label]);
}

enum Item<T: Isa> {
    Line(Line<T::Inst>),
    Branch {
        test: T::Test,
        target: Label,
        is_long: bool,
    },
    /// Instructions that nothing may come between.
    Together(Vec<T::Inst>),
    /// The start of a block, and whether the frame exists there.
    Block {
        has_frame: bool,
    },
    /// The source location of what follows.
    Source(MdId),
    /// What the instruction before did to the frame.
    Change(Change),
}

impl<T: Isa> Item<T> {
    fn size(&self) -> u32 {
        match self {
            Self::Line(Line::Label(_)) | Self::Block { .. } | Self::Source(_) | Self::Change(_) => 0,
            Self::Line(_) | Self::Branch { is_long: false, .. } => 4,
            Self::Branch { .. } => 8,
            Self::Together(insts) => 4 * insts.len() as u32,
        }
    }
}

/// The words of a literal, and the labels that name it.
struct PoolEntry<I> {
    labels: Vec<Label>,
    words: Vec<Line<I>>,
}

pub struct Buffer<'a, T: Isa> {
    pub symbols: &'a Symbols,
    pub settings: &'a Settings,
    /// The source location of what is pushed next. Without one, an instruction counts with the one before it.
    pub(super) location: Option<MdId>,
    items: Vec<Item<T>>,
    changes: Vec<Change>,
    /// The instructions since the last label or branch, which are yet to be scheduled.
    run: Vec<(T::Inst, Notes)>,
    label_count: usize,
    literals: SecondaryMap<Label, Vec<Line<T::Inst>>>,
}

impl<'a, T: Emit> Buffer<'a, T> {
    /// The first `label_count` labels are the caller's to bind.
    pub fn new(label_count: usize, symbols: &'a Symbols, settings: &'a Settings) -> Self {
        Self {
            symbols,
            settings,
            location: None,
            items: Vec::new(),
            changes: Vec::new(),
            run: Vec::new(),
            label_count,
            literals: SecondaryMap::new(),
        }
    }

    pub fn push(&mut self, inst: impl Into<T::Inst>) {
        let next = self.changes.len() as u32;
        self.run.push((inst.into(), Notes { location: self.location, changes: (next, next) }));
    }

    /// Says what the instruction that was just pushed does to the frame.
    pub fn note(&mut self, change: Change) {
        self.changes.push(change);
        self.run.last_mut().expect("an instruction was just pushed").1.changes.1 += 1;
    }

    /// The same for an instruction that sets `dst` to `base` plus `step`, which may move the stack pointer.
    pub fn note_step(&mut self, dst: Reg, base: Reg, step: i32) {
        if [dst, base] == [T::STACK_POINTER; 2] {
            self.note(Change::Moved(step));
        }
    }

    fn end_run(&mut self) {
        if self.settings.optimize {
            schedule::run::<T>(&mut self.run);
        }
        for (inst, Notes { location, changes: (start, end) }) in self.run.drain(..) {
            self.items.extend(location.map(Item::Source).into_iter().chain([Item::Line(Line::Inst(inst))]));
            self.items.extend(self.changes[start as usize..end as usize].iter().copied().map(Item::Change));
        }
    }

    fn add(&mut self, item: Item<T>) {
        self.end_run();
        self.items.extend(self.location.map(Item::Source).into_iter().chain([item]));
    }

    pub fn new_label(&mut self) -> Label {
        self.label_count += 1;
        Label::new(self.label_count - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.add(Item::Line(Line::Label(label)));
    }

    pub(super) fn start_block(&mut self, label: Label, has_frame: bool) {
        self.bind(label);
        self.items.push(Item::Block { has_frame });
    }

    pub fn branch(&mut self, test: T::Test, target: Label) {
        self.add(Item::Branch { test, target, is_long: true });
    }

    pub fn push_together(&mut self, insts: impl IntoIterator<Item = T::Inst>) {
        self.add(Item::Together(insts.into_iter().collect()));
    }

    /// The label of a literal, for one instruction to refer to.
    pub fn literal(&mut self, words: Vec<Line<T::Inst>>) -> Label {
        let label = self.new_label();
        self.literals[label] = words;
        label
    }

    pub fn literal_bits(&mut self, bits: [u64; 2], bytes: u32) -> Label {
        self.literal(
            (0..bytes as usize / 4)
                .map(|index| Line::Word((bits[index / 2] >> (index % 2 * 32)) as u32))
                .collect(),
        )
    }

    fn reach(&self, reach: u32) -> u32 {
        if self.settings.stress.short_reach { STRESS_REACH } else { reach }
    }

    /// What the prologue leaves. A block that has the frame may be laid out before the one that makes it.
    fn framed_state(&self, frame: &Frame) -> State {
        let mut scratch = Self::new(0, self.symbols, self.settings);
        let mut state = State::default();
        T::prologue(&mut scratch, frame);
        for change in scratch.changes {
            state.apply(change);
        }
        state
    }

    pub fn finish(mut self, frame: &Frame) -> Code<T::Inst> {
        self.end_run();
        self.place_pools();
        self.relax();
        let mut out = Recorder::<T>::new(self.items.len());
        let framed = self.framed_state(frame);
        for item in std::mem::take(&mut self.items) {
            match item {
                Item::Line(line) => out.push(line),
                Item::Branch { test, target, is_long: false } => {
                    out.push(Line::Inst(T::branch(test, target)))
                }
                Item::Branch { test, target, .. } => {
                    let after = self.new_label();
                    out.push(Line::Inst(T::branch(test.inverse(), after)));
                    out.push(Line::Inst(T::jump(target)));
                    out.push(Line::Label(after));
                }
                Item::Together(insts) => insts.into_iter().for_each(|inst| out.push(Line::Inst(inst))),
                // What comes before in the layout may have nothing to do with it.
                Item::Block { has_frame } => {
                    (out.location, out.frame) =
                        (None, if has_frame { framed.clone() } else { State::default() });
                }
                Item::Source(location) => out.location = Some(location),
                Item::Change(change) => out.frame.apply(change),
            }
        }
        out.code
    }

    /// Puts each literal after its use: at the end, or on an island that the code jumps over.
    fn place_pools(&mut self) {
        /// The island's jump, and one more literal that the next instruction may bring.
        const MARGIN: u32 = 4 + 16;
        let mut pool: Vec<PoolEntry<T::Inst>> = Vec::new();
        // The bytes from the oldest waiting load to the end of the pool, if that came right here.
        let mut span = 0;
        // Labels and locations stay with the instruction that follows them, and changes with the one before.
        let mut labels = Vec::new();
        for item in std::mem::take(&mut self.items) {
            if item.size() == 0 {
                if let Item::Change(_) = item { &mut self.items } else { &mut labels }.push(item);
                continue;
            }
            if !pool.is_empty() && span + item.size() + MARGIN > self.reach(T::LITERAL_REACH) {
                let after = self.new_label();
                self.items.push(Item::Line(Line::Inst(T::jump(after))));
                self.flush(&mut pool);
                self.items.push(Item::Line(Line::Label(after)));
            }
            span = if pool.is_empty() { 0 } else { span } + item.size();
            if let Item::Line(Line::Inst(inst)) = &item
                && let Some(Reference::Label(label)) = inst.reference()
                && let words @ [_, ..] = &self.literals[label][..]
            {
                match pool.iter_mut().find(|entry| entry.words == words) {
                    Some(entry) => entry.labels.push(label),
                    None => {
                        span += 4 * words.len() as u32;
                        pool.push(PoolEntry { labels: vec![label], words: words.to_vec() });
                    }
                }
            }
            self.items.extend(labels.drain(..).chain([item]));
        }
        self.items.append(&mut labels);
        self.flush(&mut pool);
    }

    fn flush(&mut self, pool: &mut Vec<PoolEntry<T::Inst>>) {
        let lines =
            pool.drain(..).flat_map(|entry| entry.labels.into_iter().map(Line::Label).chain(entry.words));
        self.items.extend(lines.map(Item::Line));
    }

    /// Shortens each branch that reaches even while all are long.
    fn relax(&mut self) {
        let mut positions = SecondaryMap::<Label, u32>::new();
        let mut position = 0;
        for item in &self.items {
            if let Item::Line(Line::Label(label)) = item {
                positions[*label] = position;
            }
            position += item.size();
        }
        let limit = self.reach(u32::MAX);
        self.items.iter_mut().fold(0, |position: u32, item| {
            let end = position + item.size();
            if let Item::Branch { test, target, is_long } = item {
                *is_long = position.abs_diff(positions[*target]) >= test.reach().min(limit);
            }
            end
        });
    }
}
