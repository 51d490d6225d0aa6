//! What the outside does in a run, beyond passing arguments.

use irhound_ir::Name;

use super::Argument;
use crate::value::rounding::Rounding;

/// One thing that the outside chooses to do. A run obeys it as far as attributes and linkage allow.
///
/// `G` stands for a global, and `V` for a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Choice<G = Name, V = Argument> {
    /// Part of a visible variable has other contents than its initializer's.
    Holds {
        /// The variable.
        variable: G,
        /// Where the part starts, in bytes.
        offset: u64,
        /// Its contents.
        value: V,
    },
    /// The linker has put another definition in the place of a weak one, or of the library's for `nobuiltin` calls.
    Replaced(G),
    /// A visible function is called before or after the entry.
    Runs {
        /// The function.
        function: G,
        /// Its place in the run.
        turn: Turn,
        /// What it is passed.
        arguments: Vec<V>,
    },
    /// What an external function does.
    InCall(Calls<G>, Act<G, V>),
    /// The floating-point environment flushes subnormals, which a `dynamic` denormal mode follows.
    FlushesSubnormals,
    /// The floating-point environment has this rounding mode, which constrained arithmetic follows.
    Rounds(Rounding),
    /// A volatile read of visible memory gives something else than what was last stored there.
    VolatileReadsVary,
    /// `malloc` and its kin return null.
    AllocationsFail,
    /// One weak `cmpxchg` fails although it finds the value that it expects.
    WeakExchangeFails,
    /// The call that makes the output this many bytes long never returns.
    OutputBlocks(u64),
    /// The volatile store of this number, counting those to visible memory from 1, is the last thing that happens.
    VolatileStoreBlocks(u64),
    /// Other threads use the visible bytes that the source leaves alone, until it acquires them or for good.
    ThreadsShareMemory,
    /// Scalable vectors are this many times their least length, instead of once.
    VScale(u32),
    /// Other modules define the `extern_weak` symbols, which are null otherwise, and replace the weak aliases.
    WeakSymbolsAreDefined,
    /// Once the entry has returned, the destructors and what `atexit` was given run, as they do after `main`.
    ProgramExits,
}

/// When another function is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Before the entry.
    First,
    /// Once the entry has returned.
    Afterwards,
}

/// The external calls that an [`Act`] is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Calls<G = Name> {
    /// All of them.
    All,
    /// Those of one function.
    Of(G),
    /// One call of a function, counting from 1.
    Nth(G, u32),
}

/// Something that an external function does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Act<G = Name, V = Argument> {
    /// It returns this value.
    Returns(V),
    /// It returns the last pointer that the program has let the outside keep.
    ReturnsEscaped,
    /// It returns a pointer into what it was passed.
    ReturnsArgument {
        /// The argument, counting from 1.
        number: usize,
        /// How many bytes further the result points.
        offset: u64,
    },
    /// It frees the object that the argument of this number points to.
    Frees(usize),
    /// It frees every object that it can reach and may free.
    FreesEverything,
    /// It writes the value over and over: a number in place of all but pointers, or a pointer in
    /// place of pointers and of what is uninitialized.
    Fills(Region<G>, V),
    /// It calls a function that is visible, or that it was handed.
    CallsBack(G),
    /// It loops, blocks or ends the program.
    NeverReturns,
    /// It throws an exception of a type that the program doesn't know.
    Unwinds,
    /// It throws an exception of the type that this `std::type_info` describes.
    Throws(G),
}

/// Memory that an external function writes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Region<G = Name> {
    /// The object that an argument points into, counting from 1.
    Argument(usize),
    /// A visible variable.
    Variable(G),
    /// All that it can reach.
    Everything,
}

impl<G, V> Choice<G, V> {
    /// The same choice, with its globals and values in another form.
    pub fn try_map<H, W, E>(
        &self,
        mut global: impl FnMut(&G) -> Result<H, E>,
        mut value: impl FnMut(&V) -> Result<W, E>,
    ) -> Result<Choice<H, W>, E> {
        Ok(match self {
            Choice::Holds { variable, offset, value: contents } => {
                Choice::Holds { variable: global(variable)?, offset: *offset, value: value(contents)? }
            }
            Choice::Replaced(definition) => Choice::Replaced(global(definition)?),
            Choice::Runs { function, turn, arguments } => Choice::Runs {
                function: global(function)?,
                turn: *turn,
                arguments: arguments.iter().map(value).collect::<Result<_, _>>()?,
            },
            Choice::InCall(calls, act) => {
                let calls = match calls {
                    Calls::All => Calls::All,
                    Calls::Of(function) => Calls::Of(global(function)?),
                    Calls::Nth(function, ordinal) => Calls::Nth(global(function)?, *ordinal),
                };
                Choice::InCall(calls, act.try_map(global, value)?)
            }
            Choice::FlushesSubnormals => Choice::FlushesSubnormals,
            Choice::Rounds(rounding) => Choice::Rounds(*rounding),
            Choice::VolatileReadsVary => Choice::VolatileReadsVary,
            Choice::AllocationsFail => Choice::AllocationsFail,
            Choice::WeakExchangeFails => Choice::WeakExchangeFails,
            Choice::VScale(vscale) => Choice::VScale(*vscale),
            Choice::WeakSymbolsAreDefined => Choice::WeakSymbolsAreDefined,
            Choice::ProgramExits => Choice::ProgramExits,
            Choice::OutputBlocks(length) => Choice::OutputBlocks(*length),
            Choice::VolatileStoreBlocks(number) => Choice::VolatileStoreBlocks(*number),
            Choice::ThreadsShareMemory => Choice::ThreadsShareMemory,
        })
    }

    /// The globals that it names, apart from those in its values.
    pub fn globals(&self) -> Vec<&G> {
        match self {
            Choice::Holds { variable: global, .. }
            | Choice::Replaced(global)
            | Choice::Runs { function: global, .. } => vec![global],
            Choice::InCall(calls, act) => {
                let mut globals = Vec::new();
                if let Calls::Of(function) | Calls::Nth(function, _) = calls {
                    globals.push(function);
                }
                if let Act::CallsBack(global)
                | Act::Throws(global)
                | Act::Fills(Region::Variable(global), _) = act
                {
                    globals.push(global);
                }
                globals
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn vscale_among(choices: &[Self]) -> u32 {
        let chosen = choices
            .iter()
            .rev()
            .find_map(|choice| if let Choice::VScale(vscale) = choice { Some(*vscale) } else { None });
        chosen.unwrap_or(1)
    }

    /// Its values.
    pub fn values(&self) -> &[V] {
        match self {
            Choice::Holds { value, .. } | Choice::InCall(_, Act::Returns(value) | Act::Fills(_, value)) => {
                std::slice::from_ref(value)
            }
            Choice::Runs { arguments, .. } => arguments,
            _ => &[],
        }
    }

    /// The same, to be changed.
    pub fn values_mut(&mut self) -> &mut [V] {
        match self {
            Choice::Holds { value, .. } | Choice::InCall(_, Act::Returns(value) | Act::Fills(_, value)) => {
                std::slice::from_mut(value)
            }
            Choice::Runs { arguments, .. } => arguments,
            _ => &mut [],
        }
    }
}

impl<G, V> Act<G, V> {
    fn try_map<H, W, E>(
        &self,
        mut global: impl FnMut(&G) -> Result<H, E>,
        mut value: impl FnMut(&V) -> Result<W, E>,
    ) -> Result<Act<H, W>, E> {
        Ok(match self {
            Act::Returns(result) => Act::Returns(value(result)?),
            Act::ReturnsEscaped => Act::ReturnsEscaped,
            &Act::ReturnsArgument { number, offset } => Act::ReturnsArgument { number, offset },
            Act::Frees(number) => Act::Frees(*number),
            Act::FreesEverything => Act::FreesEverything,
            Act::Fills(region, filler) => {
                let region = match region {
                    Region::Argument(number) => Region::Argument(*number),
                    Region::Variable(variable) => Region::Variable(global(variable)?),
                    Region::Everything => Region::Everything,
                };
                Act::Fills(region, value(filler)?)
            }
            Act::CallsBack(function) => Act::CallsBack(global(function)?),
            Act::NeverReturns => Act::NeverReturns,
            Act::Unwinds => Act::Unwinds,
            Act::Throws(type_info) => Act::Throws(global(type_info)?),
        })
    }
}

impl Calls {
    /// Whether any call of the function is among them.
    pub(crate) fn concern(&self, function: &Name) -> bool {
        match self {
            Calls::All => true,
            Calls::Of(name) | Calls::Nth(name, _) => name == function,
        }
    }

    /// Whether call number `ordinal` of `function` is among them.
    pub(crate) fn include(&self, function: &Name, ordinal: u32) -> bool {
        match self {
            Calls::All => true,
            Calls::Of(name) => name == function,
            Calls::Nth(name, number) => name == function && *number == ordinal,
        }
    }
}
