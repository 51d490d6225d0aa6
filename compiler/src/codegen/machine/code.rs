//! A function's finished code, with what debuggers and unwinders must know of it.

use irhound_ir::MdId;

use super::isa::Isa;
use super::unwind::{Rule, State};
use crate::codegen::instruction::{Label, RelocationType};

pub struct Code<I> {
    pub lines: Vec<Line<I>>,
    pub size: u32,
    /// Each offset at which the source location changes. `None` is for code that belongs to no line.
    pub sources: Vec<(u32, Option<MdId>)>,
    /// Each rule, after the offset from which it holds.
    pub unwinding: Vec<(u32, Rule)>,
}

impl<I> Code<I> {
    /// Puts these words before the first instruction.
    pub fn start_with(&mut self, words: &[u32]) {
        self.lines.splice(0..0, words.iter().copied().map(Line::Word));
        let offsets =
            self.sources.iter_mut().map(|(at, _)| at).chain(self.unwinding.iter_mut().map(|(at, _)| at));
        for offset in offsets.chain([&mut self.size]) {
            *offset += 4 * words.len() as u32;
        }
    }
}
use crate::codegen::symbols::SymbolRef;

/// A constant that is loaded from a pool near the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literal {
    Bits {
        bits: [u64; 2],
        bytes: u32,
    },
    /// The address of a symbol, in position-independent code, or the distance of a thread-local one.
    Address(SymbolRef),
}

/// One line of finished code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line<I> {
    Label(Label),
    Inst(I),
    Word(u32),
    /// A word with the distance to a symbol, or to its GOT entry, from the program counter as `anchor` reads it.
    /// Without an anchor, it is from the thread pointer.
    Distance {
        symbol: SymbolRef,
        relocation: RelocationType,
        anchor: Option<Label>,
    },
}

/// Writes down a location or a state of the frame only once an instruction has it.
pub(super) struct Recorder<T: Isa> {
    pub code: Code<T::Inst>,
    pub location: Option<MdId>,
    pub frame: State,
    recorded_frame: State,
}

impl<T: Isa> Recorder<T> {
    pub fn new(capacity: usize) -> Self {
        let code =
            Code { lines: Vec::with_capacity(capacity), size: 0, sources: Vec::new(), unwinding: Vec::new() };
        Self { code, location: None, frame: State::default(), recorded_frame: State::default() }
    }

    pub fn push(&mut self, line: Line<T::Inst>) {
        let Code { lines, size, sources, unwinding } = &mut self.code;
        if let Line::Inst(_) = line {
            if sources.last().and_then(|&(_, location)| location) != self.location {
                sources.push((*size, self.location));
            }
            if self.frame != self.recorded_frame {
                unwinding.extend(self.recorded_frame.rules_to::<T>(&self.frame).map(|rule| (*size, rule)));
                self.recorded_frame = self.frame.clone();
            }
        }
        *size += if let Line::Label(_) = line { 0 } else { 4 };
        lines.push(line);
    }
}
