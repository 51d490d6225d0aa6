//! An input as a case file has it: `ARGUMENTS where CHOICE; CHOICE`, in terms of one module.

use irhound_ir::{Constant, GlobalId, Module};

use super::InputError;
use super::choice::{Act, Calls, Choice, Region, Turn};
use crate::value::rounding::Rounding;

type WrittenChoice = Choice<GlobalId, Constant>;

/// An input whose values are constants of a module, and whose objects are globals of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenInput {
    /// One for each parameter.
    pub arguments: Vec<Constant>,
    /// What else the outside does.
    pub choices: Vec<WrittenChoice>,
}

impl From<Vec<Constant>> for WrittenInput {
    fn from(arguments: Vec<Constant>) -> WrittenInput {
        WrittenInput { arguments, choices: Vec::new() }
    }
}

/// Splits at each separator outside quotes, and leaves out blank parts.
fn split_unquoted(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut is_quoted = false;
    let parts = text.split(|character| {
        is_quoted ^= character == '"';
        !is_quoted && is_separator(character)
    });
    parts.filter(|part| !part.trim().is_empty()).collect()
}

/// Reads the words of one choice.
struct ChoiceReader<'a> {
    module: &'a Module,
    text: &'a str,
}

impl ChoiceReader<'_> {
    fn unknown(&self) -> InputError {
        InputError::UnknownChoice(self.text.trim().to_owned())
    }

    fn constants(&self, words: &[&str]) -> Result<Vec<Constant>, InputError> {
        Ok(irhound_ir::parse_arguments(self.module, &words.join(" "))?)
    }

    fn constant(&self, words: &[&str]) -> Result<Constant, InputError> {
        let [constant] = self.constants(words)?.try_into().map_err(|_| self.unknown())?;
        Ok(constant)
    }

    fn global(&self, word: &str) -> Result<GlobalId, InputError> {
        if !word.starts_with('@') {
            return Err(self.unknown());
        }
        let spaces =
            self.module.globals().map(|(_, global)| global.address_space).filter(|&space| space != 0);
        let mut elsewhere =
            spaces.filter_map(|space| self.constant(&[&format!("ptr addrspace({space})"), word]).ok());
        self.constant(&["ptr", word])
            .or_else(|error| elsewhere.next().ok_or(error))?
            .as_global()
            .ok_or_else(|| self.unknown())
    }

    fn number<T: std::str::FromStr>(&self, word: &str) -> Result<T, InputError> {
        word.parse().map_err(|_| self.unknown())
    }

    fn ordinal(&self, word: &str) -> Result<u32, InputError> {
        self.number(word).map(std::num::NonZeroU32::get)
    }

    fn choice(&self) -> Result<WrittenChoice, InputError> {
        Ok(match split_unquoted(self.text, char::is_whitespace)[..] {
            [variable, "holds", ref value @ ..] => {
                Choice::Holds { variable: self.global(variable)?, offset: 0, value: self.constant(value)? }
            }
            [variable, "+", offset, "holds", ref value @ ..] => Choice::Holds {
                variable: self.global(variable)?,
                offset: self.number(offset)?,
                value: self.constant(value)?,
            },
            [definition, "is", "replaced"] => Choice::Replaced(self.global(definition)?),
            [function, "runs", turn @ ("first" | "afterwards"), ref rest @ ..] => Choice::Runs {
                function: self.global(function)?,
                turn: if turn == "first" { Turn::First } else { Turn::Afterwards },
                arguments: match rest {
                    [] => Vec::new(),
                    ["with", arguments @ ..] => self.constants(arguments)?,
                    _ => return Err(self.unknown()),
                },
            },
            ["the", "caller", "flushes", "subnormals"] => Choice::FlushesSubnormals,
            ["the", "caller", "rounds", mode] => {
                Choice::Rounds(Rounding::named(mode).ok_or_else(|| self.unknown())?)
            }
            ["allocations", "fail"] => Choice::AllocationsFail,
            ["a", "weak", "exchange", "fails"] => Choice::WeakExchangeFails,
            ["vscale", "is", vscale] => Choice::VScale(self.number(vscale)?),
            ["weak", "symbols", "are", "defined"] => Choice::WeakSymbolsAreDefined,
            ["the", "program", "exits"] => Choice::ProgramExits,
            ["volatile", "reads", "vary"] => Choice::VolatileReadsVary,
            ["output", "blocks", "at", "byte", length] => Choice::OutputBlocks(self.number(length)?),
            ["volatile", "store", number, "blocks"] => Choice::VolatileStoreBlocks(self.number(number)?),
            ["threads", "share", "memory"] => Choice::ThreadsShareMemory,
            ["every", "call", ref act @ ..] => Choice::InCall(Calls::All, self.act(act)?),
            ["call", ordinal, "of", function, ref act @ ..] => {
                Choice::InCall(Calls::Nth(self.global(function)?, self.ordinal(ordinal)?), self.act(act)?)
            }
            [function, ref act @ ..] => Choice::InCall(Calls::Of(self.global(function)?), self.act(act)?),
            [] => return Err(self.unknown()),
        })
    }

    fn act(&self, words: &[&str]) -> Result<Act<GlobalId, Constant>, InputError> {
        Ok(match words {
            ["returns", "an", "escaped", "pointer"] => Act::ReturnsEscaped,
            ["returns", "argument", number] => {
                Act::ReturnsArgument { number: self.ordinal(number)? as usize, offset: 0 }
            }
            ["returns", "argument", number, "+", offset] => {
                Act::ReturnsArgument { number: self.ordinal(number)? as usize, offset: self.number(offset)? }
            }
            ["frees", "argument", number] => Act::Frees(self.ordinal(number)? as usize),
            ["frees", "everything"] => Act::FreesEverything,
            ["returns", value @ ..] => Act::Returns(self.constant(value)?),
            ["fills", "argument", number, "with", value @ ..] => {
                Act::Fills(Region::Argument(self.ordinal(number)? as usize), self.constant(value)?)
            }
            ["fills", "everything", "with", value @ ..] => {
                Act::Fills(Region::Everything, self.constant(value)?)
            }
            ["fills", variable, "with", value @ ..] => {
                Act::Fills(Region::Variable(self.global(variable)?), self.constant(value)?)
            }
            ["calls", "back", function] => Act::CallsBack(self.global(function)?),
            ["never", "returns"] => Act::NeverReturns,
            ["unwinds"] => Act::Unwinds,
            ["throws", type_info] => Act::Throws(self.global(type_info)?),
            _ => return Err(self.unknown()),
        })
    }
}

fn display_list(module: &Module, constants: &[Constant]) -> String {
    constants.iter().map(|constant| module.display_constant(constant)).collect::<Vec<_>>().join(", ")
}

fn display_choice(module: &Module, choice: &WrittenChoice) -> String {
    let name = |id: &GlobalId| module.display_name(*id);
    let values = display_list(module, choice.values());
    match choice {
        Choice::Holds { variable, offset: 0, .. } => format!("{} holds {values}", name(variable)),
        Choice::Holds { variable, offset, .. } => format!("{} + {offset} holds {values}", name(variable)),
        Choice::Replaced(definition) => format!("{} is replaced", name(definition)),
        Choice::Runs { function, turn, arguments } => {
            let turn = if *turn == Turn::First { "first" } else { "afterwards" };
            let with = if arguments.is_empty() { "" } else { " with " };
            format!("{} runs {turn}{with}{values}", name(function))
        }
        Choice::FlushesSubnormals => "the caller flushes subnormals".to_owned(),
        Choice::Rounds(rounding) => format!("the caller rounds {}", rounding.name()),
        Choice::AllocationsFail => "allocations fail".to_owned(),
        Choice::WeakExchangeFails => "a weak exchange fails".to_owned(),
        Choice::VScale(vscale) => format!("vscale is {vscale}"),
        Choice::WeakSymbolsAreDefined => "weak symbols are defined".to_owned(),
        Choice::ProgramExits => "the program exits".to_owned(),
        Choice::VolatileReadsVary => "volatile reads vary".to_owned(),
        Choice::OutputBlocks(length) => format!("output blocks at byte {length}"),
        Choice::VolatileStoreBlocks(number) => format!("volatile store {number} blocks"),
        Choice::ThreadsShareMemory => "threads share memory".to_owned(),
        Choice::InCall(calls, act) => {
            let calls = match calls {
                Calls::All => "every call".to_owned(),
                Calls::Of(function) => name(function),
                Calls::Nth(function, ordinal) => format!("call {ordinal} of {}", name(function)),
            };
            match act {
                Act::Returns(_) => format!("{calls} returns {values}"),
                Act::ReturnsArgument { number, offset: 0 } => format!("{calls} returns argument {number}"),
                Act::ReturnsArgument { number, offset } => {
                    format!("{calls} returns argument {number} + {offset}")
                }
                Act::Frees(number) => format!("{calls} frees argument {number}"),
                Act::FreesEverything => format!("{calls} frees everything"),
                Act::ReturnsEscaped => format!("{calls} returns an escaped pointer"),
                Act::Fills(Region::Argument(number), _) => {
                    format!("{calls} fills argument {number} with {values}")
                }
                Act::Fills(Region::Variable(variable), _) => {
                    format!("{calls} fills {} with {values}", name(variable))
                }
                Act::Fills(Region::Everything, _) => format!("{calls} fills everything with {values}"),
                Act::CallsBack(function) => format!("{calls} calls back {}", name(function)),
                Act::NeverReturns => format!("{calls} never returns"),
                Act::Unwinds => format!("{calls} unwinds"),
                Act::Throws(type_info) => format!("{calls} throws {}", name(type_info)),
            }
        }
    }
}

impl WrittenInput {
    /// Reads what [`WrittenInput::display`] writes.
    pub fn parse(module: &Module, text: &str) -> Result<WrittenInput, InputError> {
        let words = split_unquoted(text, char::is_whitespace);
        let Some(position) = words.iter().position(|&word| word == "where") else {
            return Ok(irhound_ir::parse_arguments(module, text)?.into());
        };
        let arguments = irhound_ir::parse_arguments(module, &words[..position].join(" "))?;
        let rest = words[position + 1..].join(" ");
        let choices = split_unquoted(&rest, |character| character == ';');
        let choices = choices.into_iter().map(|text| ChoiceReader { module, text }.choice());
        Ok(WrittenInput { arguments, choices: choices.collect::<Result<_, _>>()? })
    }

    /// The value of `vscale` that it runs at.
    pub fn vscale(&self) -> u32 {
        Choice::vscale_among(&self.choices)
    }

    /// The input on one line.
    pub fn display(&self, module: &Module) -> String {
        let text = display_list(module, &self.arguments) + &self.display_choices(module);
        text.trim_start().to_owned()
    }

    /// The input as a call of `entry`.
    pub fn display_call(&self, module: &Module, entry: &str) -> String {
        format!("@{entry}({}){}", display_list(module, &self.arguments), self.display_choices(module))
    }

    fn display_choices(&self, module: &Module) -> String {
        if self.choices.is_empty() {
            return String::new();
        }
        let choices: Vec<String> = self.choices.iter().map(|choice| display_choice(module, choice)).collect();
        format!(" where {}", choices.join("; "))
    }

    /// The arguments, and then the values of the choices.
    pub fn values(&self) -> impl Iterator<Item = &Constant> {
        self.arguments.iter().chain(self.choices.iter().flat_map(Choice::values))
    }

    /// The same, to be changed.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Constant> {
        self.arguments.iter_mut().chain(self.choices.iter_mut().flat_map(Choice::values_mut))
    }

    /// The globals that it mentions, with repeats.
    pub fn globals(&self) -> Vec<GlobalId> {
        let mut globals: Vec<GlobalId> = self.choices.iter().flat_map(Choice::globals).copied().collect();
        for value in self.values() {
            value.for_each_global(&mut |id| globals.push(id));
        }
        globals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module() -> Module {
        irhound_ir::parse(
            r#"@g = global [4 x i32] zeroinitializer
               @"a; where b" = weak global i8 0
               declare i32 @ext(ptr)
               define void @f(i32 %x) { ret void }"#,
        )
        .unwrap()
    }

    #[test]
    fn every_choice_reads_back_as_it_is_written() {
        let choices = [
            "@g holds i32 7",
            "@g + 8 holds [2 x i32] [i32 1, i32 -2]",
            r#"@"a; where b" is replaced"#,
            "@f runs first with i32 3",
            "@f runs afterwards",
            "the caller flushes subnormals",
            "volatile reads vary",
            "output blocks at byte 6",
            "@ext returns i32 -1",
            "call 2 of @ext returns an escaped pointer",
            "every call fills everything with i8 1",
            "@ext fills argument 1 with ptr @g",
            "@ext fills @g with float 1.000000e+00",
            "@ext calls back @f",
            "@ext frees everything",
            "call 1 of @ext never returns",
            "every call unwinds",
        ];
        let module = module();
        for arguments in ["", "i32 5, ptr @g "] {
            let text = format!("{arguments}where {}", choices.join("; "));
            let input = WrittenInput::parse(&module, &text).unwrap();
            assert_eq!(input.choices.len(), choices.len());
            assert_eq!(input.display(&module), text);
        }
    }

    #[test]
    fn a_choice_that_is_not_understood_is_quoted() {
        for choice in ["@ext sleeps", "call 0 of @ext unwinds", "ext unwinds", "@g holds i8 1, i8 2"] {
            let error = WrittenInput::parse(&module(), &format!("i32 1 where {choice}")).unwrap_err();
            assert!(error.to_string().contains(choice), "{error}");
        }
    }
}
