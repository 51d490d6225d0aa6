//! Models of the C library, shared by the interpreter and the machine-code runner.
//!
//! They are compared by their effects, and promise no more than C does: `strcmp` gives only a sign,
//! and allocation is no event. Nothing here reaches the host's files, processes or network.

mod characters;
pub(crate) mod cxx;
mod format;
mod lifecycle;
mod math;
mod numerals;
mod operators;
mod prototypes;
mod random;
mod scan;
mod stdio;
mod stdlib;
mod strings;

use std::cmp::Ordering;

use irhound_ir::{Name, Signature};

pub(crate) use self::characters::errno_location;
pub(crate) use self::lifecycle::{ExitHandler, run_exit_handlers};
pub(crate) use self::math::{Failure, MathRoutine};
pub(crate) use self::operators::is_replaceable_operator;
use self::prototypes::{Fit, Known, is_always_reserved};
use crate::Role;
use crate::choices::Choices;
use crate::stop::{Result, unsupported};
use crate::value::int::{Int, Sign};
use crate::value::lane::{Cell, Lane, Link, Scalar, State};

/// Each call back into the program takes some of the host's stack.
pub(crate) const MOST_NESTED_CALLBACKS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Output,
    Error,
}

impl Stream {
    /// The stream that the C variable of this name stands for.
    pub fn named(name: &str) -> Option<Stream> {
        match name {
            "stdout" => Some(Stream::Output),
            "stderr" => Some(Stream::Error),
            _ => None,
        }
    }

    /// Its `FILE *`, which points to nothing.
    pub fn handle(self) -> u64 {
        0x2000 + 0x100 * self as u64
    }
}

/// The library's own state.
#[derive(Default)]
pub(crate) struct Runtime {
    /// By [`Stream`].
    pub output: [Vec<u8>; 2],
    /// How much of standard output has been flushed. Standard error has no buffer.
    pub flushed: usize,
    /// The data that glibc's headers reach through functions, once it has been asked for.
    statics: [Option<Cell>; 4],
    random: random::Generator,
    /// Where `strtok` goes on.
    rest_of_tokens: Cell,
    /// The last is the first to run.
    pub exit_handlers: Vec<ExitHandler>,
    pub exceptions: cxx::Exceptions,
}

/// How far a run's output has come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Printed {
    /// By [`Stream`].
    pub written: [usize; 2],
    pub flushed: usize,
}

impl Runtime {
    pub fn progress(&self) -> Printed {
        Printed { written: self.output.each_ref().map(Vec::len), flushed: self.flushed }
    }

    /// The provenances whose entries in memory have to stay.
    pub fn provenances(&self) -> impl Iterator<Item = u32> {
        let handlers = self.exit_handlers.iter().flat_map(|handler| [handler.function, handler.argument]);
        handlers.chain([self.rest_of_tokens]).chain(self.exceptions.pointers()).map(|cell| cell.provenance())
    }

    pub fn printed(&self) -> usize {
        self.output.iter().map(Vec::len).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlap {
    Allowed,
    Forbidden,
}

/// A program in the middle of a library call. Pointers and numbers that it hands out are known.
pub(crate) trait Process {
    fn pointer_width(&self) -> u32;
    fn runtime(&mut self) -> &mut Runtime;
    /// The type of C's `long double`.
    fn long_double(&self) -> Result<Scalar>;
    /// The name by which the function was called.
    fn name(&self) -> Name;
    /// The next argument.
    fn argument(&mut self, scalar: Scalar) -> Result<Cell>;
    /// The same, if it may take more than one register.
    fn wide_argument(&mut self, scalar: Scalar) -> Result<Int>;
    /// To be called before the first argument of a variadic function is read.
    fn is_variadic(&mut self);
    /// Requires a range that needn't be read to its end.
    fn require_readable(&mut self, pointer: Cell, size: u64) -> Result<()>;
    /// The same for a function that is free to look at all these bytes, although it needn't.
    fn may_read_all(&mut self, pointer: Cell, size: u64) -> Result<()> {
        self.require_readable(pointer, size)
    }
    fn read(&mut self, pointer: Cell) -> Result<u8>;
    fn load(&mut self, pointer: Cell, scalar: Scalar) -> Result<Cell>;
    fn write(&mut self, pointer: Cell, bytes: &[u8]) -> Result<()>;
    fn store(&mut self, pointer: Cell, scalar: Scalar, value: &Lane) -> Result<()>;
    fn copy(&mut self, to: Cell, from: Cell, size: u64, overlap: Overlap) -> Result<()>;
    fn fill(&mut self, to: Cell, value: u8, size: u64) -> Result<()>;
    fn allocate(&mut self, size: u64, align: u64) -> Result<Cell>;
    fn allocation_size(&mut self, pointer: Cell) -> Result<u64>;
    fn free(&mut self, pointer: Cell) -> Result<()>;
    /// Calls a comparison function of the program.
    fn compare(&mut self, function: Cell, a: Cell, b: Cell) -> Result<Ordering>;

    /// Calls a function of the program that takes this pointer, or nothing. Its result is dropped.
    fn call(&mut self, _function: Cell, _argument: Cell) -> Result<()> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
    /// The `sret` argument, which is the next one.
    fn result_place(&mut self) -> Result<Cell> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
    /// Takes all further arguments from a `va_list`, which is the next one.
    fn read_argument_list(&mut self) -> Result<()> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
    /// The name of the global, or of the library's object, that a pointer leads into.
    fn symbol_at(&self, _pointer: Cell) -> Result<Option<Name>> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
    /// The address of one of [`cxx::data`].
    fn address_of(&self, _symbol: &str) -> Result<Cell> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
    /// Remembers the call that is being made, and gives it a number.
    fn set_jump(&mut self, _buffer: Cell) -> Result<u64> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
    /// Makes the call of this number return again.
    fn long_jump(&mut self, _number: u64, _value: i32) -> Result<Answer> {
        unsupported(format_args!("@{} in machine code", self.name()))
    }
}

impl dyn Process + '_ {
    fn pointer(&mut self) -> Result<Cell> {
        self.argument(Scalar::Pointer(self.pointer_width()))
    }

    /// A `size_t` or a `long`.
    fn size(&mut self) -> Result<u64> {
        Ok(self.argument(Scalar::Int(self.pointer_width()))?.bits)
    }

    fn int(&mut self) -> Result<i32> {
        Ok(self.argument(Scalar::Int(32))?.bits as i32)
    }

    fn word_size(&self) -> u64 {
        u64::from(self.pointer_width() / 8)
    }

    /// The pointer that lies so many words from `at`.
    fn pointer_at(&mut self, at: Cell, words: i64) -> Result<Cell> {
        let place = at.offset((words as u64).wrapping_mul(self.word_size()));
        self.load(place, Scalar::Pointer(self.pointer_width()))
    }

    /// The `long` that lies so many words from `at`.
    fn long_at(&mut self, at: Cell, words: i64) -> Result<i64> {
        let width = self.pointer_width();
        let bits =
            self.load(at.offset((words as u64).wrapping_mul(self.word_size())), Scalar::Int(width))?.bits;
        Ok(Int::new(width, bits).resize(64, Sign::Signed).word(0) as i64)
    }

    fn store_number(&mut self, at: Cell, width: u32, number: u64) -> Result<()> {
        self.store(at, Scalar::Int(width), &Lane::new(width, number))
    }

    fn bytes_at(&mut self, pointer: Cell, count: u64) -> Result<Vec<u8>> {
        (0..count).map(|offset| self.read(pointer.offset(offset))).collect()
    }

    /// The bytes before the first NUL, but no more than `limit`.
    fn string_up_to(&mut self, pointer: Cell, limit: u64) -> Result<Vec<u8>> {
        (0..limit)
            .map(|offset| self.read(pointer.offset(offset)))
            .take_while(|byte| !matches!(byte, Ok(0)))
            .collect()
    }

    fn string_at(&mut self, pointer: Cell) -> Result<Vec<u8>> {
        self.string_up_to(pointer, u64::MAX)
    }

    /// The next argument, as a string.
    fn string(&mut self) -> Result<Vec<u8>> {
        let pointer = self.pointer()?;
        self.string_at(pointer)
    }

    fn write_string(&mut self, pointer: Cell, text: &[u8]) -> Result<()> {
        self.write(pointer, &[text, &[0]].concat())
    }

    fn store_pointer(&mut self, at: Cell, value: Cell) -> Result<()> {
        let width = self.pointer_width();
        self.store(at, Scalar::Pointer(width), &Lane::from_cell(value, width))
    }
}

/// What a library function returns, as far as C specifies it.
pub(crate) enum Answer {
    Nothing,
    Number(i64),
    Pointer(Cell),
    Lane(Scalar, Lane),
    /// Two numbers, each in a register of its own.
    Pair(u64, u64),
    /// Any number of this sign.
    Sign(Ordering),
    /// Zero, or any other number.
    Truth(bool),
    NonNegative,
    Unspecified,
    /// With its origin.
    Poison(u32),
}

impl Answer {
    const NULL: Answer =
        Answer::Pointer(Cell { bits: 0, unknown: 0, link: Link::NONE, state: State::empty() });

    /// The value as the type that the caller expects; `None` if it can't be that.
    pub fn into_lane(self, scalar: Scalar, role: Role, choices: &mut Choices) -> Option<Lane> {
        let width = scalar.width();
        let (least, most, state) = match (self, scalar) {
            (Answer::Pointer(pointer), Scalar::Pointer(_)) => return Some(Lane::from_cell(pointer, width)),
            (Answer::Poison(origin), _) => return Some(Lane::poison(width, origin)),
            (Answer::Lane(own, lane), _) => return (own == scalar).then_some(lane),
            (Answer::Number(number), Scalar::Int(_)) => {
                return Some(Lane::known(Int::from_signed(width, number)));
            }
            (Answer::Sign(Ordering::Equal) | Answer::Truth(false), Scalar::Int(_)) => {
                return Some(Lane::new(width, 0u8));
            }
            (Answer::Sign(Ordering::Less), Scalar::Int(_)) => {
                (Int::min_value(width, Sign::Signed), Int::ones(width), State::empty())
            }
            (Answer::Sign(_), Scalar::Int(_)) => {
                (Int::zero(width), Int::max_value(width, Sign::Signed), State::NONZERO)
            }
            (Answer::Truth(_), Scalar::Int(_)) => (Int::zero(width), Int::ones(width), State::NONZERO),
            (Answer::Unspecified, Scalar::Int(_)) => (Int::zero(width), Int::ones(width), State::empty()),
            (Answer::NonNegative, Scalar::Int(_)) => {
                (Int::zero(width), Int::max_value(width, Sign::Signed), State::empty())
            }
            _ => return None,
        };
        if role == Role::Source {
            return Some(Lane::partial(least.clone(), &least ^ &most, State::UNSPECIFIED | state));
        }
        let magnitude = if choices.flip() { 42 } else { 1 };
        Some(Lane::known(Int::from_signed(width, if least.is_negative() { -magnitude } else { magnitude })))
    }
}

type Model = fn(&mut dyn Process) -> Result<Answer>;

#[derive(Clone, Copy)]
pub(crate) enum Routine {
    Model(Model),
    /// Only for a standard stream of C++ as its first argument. With any other it is an external function.
    Stream(Model),
    /// Takes poison and unspecified bits as the intrinsic of the same meaning does.
    Math(MathRoutine),
}

impl Routine {
    pub fn named(name: &str, pointer_width: u32) -> Option<Routine> {
        // glibc's headers redirect some functions to versions for one edition of C.
        let name = prototypes::without_edition(name);
        let tables = [
            strings::model,
            stdio::model,
            stdlib::model,
            characters::model,
            operators::model,
            lifecycle::model,
        ];
        let model = tables.iter().find_map(|lookup| lookup(name)).map(Routine::Model);
        model
            .or_else(|| cxx::routine(name, pointer_width))
            .or_else(|| MathRoutine::named(name, pointer_width).map(Routine::Math))
    }
}

/// Whether a compiler may know a function of this name, if it has the right type.
pub(crate) fn is_reserved(name: &str) -> bool {
    is_always_reserved(name) || Known::named(name).is_some()
}

/// What a declared function is, by its name and its type.
pub(crate) enum Standing {
    Modelled(Routine),
    /// A compiler may know it, but it has no model.
    Reserved,
    Ordinary,
}

pub(crate) fn is_random(name: &str) -> bool {
    matches!(name, "rand" | "srand" | "random" | "srandom")
}

impl Standing {
    pub fn of(name: &str, signature: &Signature, pointer_width: u32, llvm_version: u32) -> Standing {
        let fit = match Known::named(prototypes::without_edition(name)) {
            Some(known) => known.fit(signature, pointer_width, llvm_version),
            None if is_always_reserved(name) || cxx::routine(name, pointer_width).is_some() => Fit::Exact,
            None => Fit::None,
        };
        match (fit, Routine::named(name, pointer_width)) {
            (Fit::None, _) => Standing::Ordinary,
            // C leaves the sequence open, so only a plain run can go by the model's.
            _ if is_random(name) => Standing::Ordinary,
            (Fit::Exact, Some(routine)) => Standing::Modelled(routine),
            _ => Standing::Reserved,
        }
    }

    /// The model that a linker's choice would amount to, for a run that nothing is compared with.
    pub fn when_linked(name: &str, signature: &Signature, pointer_width: u32) -> Option<Routine> {
        let takes_same = Known::named(name)?.fit_of_parameters(signature, pointer_width) == Fit::Exact;
        Routine::named(name, pointer_width).filter(|_| takes_same)
    }
}
