//! Passes by name, and the meaning of a pipeline's text.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::standard::{STANDARDS, Standard};
use super::syntax::{self, Element};
use super::tree::{Group, Invocation, Step};
use super::{Level, OptLevel, Parameters, Pass, Pipeline, PipelineBuilder};

/// Why a text is no pipeline.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PipelineError {
    /// The text doesn't follow the grammar.
    #[error("expected {expected} at column {column} of the pipeline `{text}`")]
    #[non_exhaustive]
    Syntax {
        /// The whole text.
        text: String,
        /// Where it goes wrong, counting from 1.
        column: usize,
        /// What should be there.
        expected: &'static str,
    },
    /// No pass has this name.
    #[error("unknown pass `{name}`{}", suggestion.map_or(String::new(), |s| format!("; did you mean `{s}`?")))]
    #[non_exhaustive]
    UnknownPass {
        /// The name in the text.
        name: String,
        /// The most similar registered name, if one is close.
        suggestion: Option<&'static str>,
    },
    /// The pass has no such parameter, or the value is no number.
    #[error("`{pass}` does not take `{parameter}`; it takes {}", describe(known))]
    #[non_exhaustive]
    BadParameter {
        /// The pass.
        pass: &'static str,
        /// The setting in the text.
        parameter: String,
        /// What the pass declares.
        known: &'static [&'static str],
    },
    /// The pass has these parameters, but can't honour their values or their combination.
    #[error("`{pass}` {reason}")]
    #[non_exhaustive]
    ImpossibleParameters {
        /// The pass.
        pass: &'static str,
        /// What it can't do.
        reason: &'static str,
    },
    /// A pass or group stands inside a group for a smaller unit.
    #[error("`{name}` runs on a {level}, so it can't stand inside `{inside}(...)`")]
    #[non_exhaustive]
    Misplaced {
        /// The pass or group.
        name: String,
        /// What it runs on.
        level: Level,
        /// The group around it.
        inside: Level,
    },
    /// Parentheses follow the name of a pass.
    #[error("`{0}` is a pass, and holds no pipeline")]
    NotAGroup(&'static str),
}

fn describe(parameters: &[&str]) -> String {
    let spelled: Vec<_> = parameters.iter().map(|name| name.replace('=', "=N").replace('|', ", ")).collect();
    if spelled.is_empty() { "no parameters".to_owned() } else { spelled.join(", ") }
}

pub(super) static BUILTIN: LazyLock<Registry> = LazyLock::new(|| Registry {
    passes: crate::passes::builtin().into_iter().map(Pass::builtin).map(Arc::new).collect(),
});

/// The passes that a pipeline may name.
#[derive(Clone, Debug)]
pub struct Registry {
    passes: Vec<Arc<Pass>>,
}

impl Default for Registry {
    fn default() -> Self {
        Self::builtin()
    }
}

impl Registry {
    /// The passes of the reference optimizer.
    pub fn builtin() -> Self {
        BUILTIN.clone()
    }

    /// Adds a pass. It takes the place of one with the same name, in the standard pipelines too.
    pub fn add(&mut self, pass: Pass) -> &mut Self {
        self.passes.retain(|known| known.name() != pass.name());
        self.passes.push(Arc::new(pass));
        self
    }

    /// Every pass, the added ones last.
    pub fn passes(&self) -> impl Iterator<Item = &Pass> {
        self.passes.iter().map(|pass| &**pass)
    }

    /// The passes that any pipeline may hold without changing what a program means. Added passes count, unless
    /// they take the place of one that doesn't.
    #[doc(hidden)]
    pub fn optimizations(&self) -> impl Iterator<Item = &Pass> {
        static TOOLS: LazyLock<FxHashSet<&str>> =
            LazyLock::new(|| crate::passes::tools().map(|pass| pass.name()).collect());
        self.passes().filter(|pass| !TOOLS.contains(pass.name()))
    }

    pub(super) fn get(&self, name: &str) -> Option<&Arc<Pass>> {
        self.passes.iter().find(|pass| pass.name() == name)
    }

    /// Reads LLVM's `-passes=` syntax. Neighbouring passes for a smaller unit get one group around them.
    pub fn parse(&self, text: &str) -> Result<Pipeline, PipelineError> {
        PipelineBuilder::new(self).parse(text)
    }

    /// The pass that an element names, and its parameters. A printer's name includes its angle brackets.
    fn find<'t>(&self, element: &Element<'t>) -> Result<(&Arc<Pass>, &'t str), PipelineError> {
        let parameters = element.parameters.unwrap_or_default();
        if let Some(pass) = self.get(element.name) {
            return Ok((pass, parameters));
        }
        let name = match element.name {
            "print" => format!("print<{parameters}>"),
            name => name.to_owned(),
        };
        self.get(&name).map(|pass| (pass, "")).ok_or_else(|| self.unknown(&name))
    }

    fn unknown(&self, name: &str) -> PipelineError {
        let names = self.passes().map(Pass::name).chain(["module", "cgscc", "function", "loop"]);
        let names = names.chain(STANDARDS.iter().map(|standard| standard.name));
        let scored = names.map(|known| (strsim::damerau_levenshtein(name, known), known));
        let suggestion =
            scored.min().filter(|(distance, _)| distance * 3 <= name.len()).map(|(_, known)| known);
        PipelineError::UnknownPass { name: name.to_owned(), suggestion }
    }
}

pub(super) fn resolve(builder: &PipelineBuilder, text: &str) -> Result<Vec<Step>, PipelineError> {
    Resolver { builder }.list(&syntax::parse(text)?, Level::Module)
}

/// Analyses are always dropped at once, and no group is run again, so these two only say what happens anyway.
fn check_group_parameters(level: Level, text: &str) -> Result<(), PipelineError> {
    let known: &[&str] = if level == Level::Function { &["eager-inv", "no-rerun"] } else { &[] };
    match text.split(';').map(str::trim).find(|word| !word.is_empty() && !known.contains(word)) {
        Some(word) => {
            Err(PipelineError::BadParameter { pass: level.keyword(), parameter: word.to_owned(), known })
        }
        None => Ok(()),
    }
}

struct Resolver<'a> {
    builder: &'a PipelineBuilder<'a>,
}

impl Resolver<'_> {
    fn list(&self, elements: &[Element], level: Level) -> Result<Vec<Step>, PipelineError> {
        let mut steps = Vec::new();
        let mut rest = elements;
        while let Some(first) = rest.first() {
            let needed = self.home(first, level)?;
            if needed == level {
                self.element(first, level, &mut steps)?;
                rest = &rest[1..];
                continue;
            }
            // Loops are reached through their function.
            let inner = if level < Level::Function { needed.min(Level::Function) } else { needed };
            let belongs = |element: &&Element| self.home(element, level).is_ok_and(|home| home >= inner);
            let (run, after) = rest.split_at(rest.iter().take_while(belongs).count());
            steps.push(self.group(run, inner)?);
            rest = after;
        }
        Ok(steps)
    }

    fn group(&self, elements: &[Element], level: Level) -> Result<Step, PipelineError> {
        Ok(Step::Group(Group { level, steps: self.list(elements, level)? }))
    }

    /// The level of the list that `element` belongs in, when it is met in a list of level `inside`.
    fn home(&self, element: &Element, inside: Level) -> Result<Level, PipelineError> {
        let group = Level::from_keyword(element.name);
        let level = match group {
            Some(level) => level,
            None if Standard::named(element.name).is_some() => Level::Module,
            None => self.builder.registry.find(element)?.0.level(),
        };
        if level < inside {
            return Err(PipelineError::Misplaced { name: element.name.to_owned(), level, inside });
        }
        Ok(match group {
            Some(Level::Loop) => inside.max(Level::Function),
            Some(_) => inside,
            None => level,
        })
    }

    fn element(&self, element: &Element, level: Level, steps: &mut Vec<Step>) -> Result<(), PipelineError> {
        let parameters = element.parameters.unwrap_or_default();
        let nested = element.nested.as_deref().unwrap_or_default();
        if let Some(inner) = Level::from_keyword(element.name) {
            check_group_parameters(inner, parameters)?;
            if inner == level {
                steps.extend(self.list(nested, level)?);
            } else {
                steps.push(self.group(nested, inner)?);
            }
        } else if let Some(standard) = Standard::named(element.name) {
            let opt_level =
                OptLevel::from_keyword(parameters).ok_or_else(|| PipelineError::BadParameter {
                    pass: standard.name,
                    parameter: parameters.to_owned(),
                    known: &OptLevel::KEYWORDS,
                })?;
            if element.nested.is_some() {
                return Err(PipelineError::NotAGroup(standard.name));
            }
            steps.extend(self.list(&syntax::parse(&standard.text(self.builder, opt_level))?, level)?);
        } else {
            let (pass, parameters) = self.builder.registry.find(element)?;
            if element.nested.is_some() {
                return Err(PipelineError::NotAGroup(pass.name()));
            }
            let parameters = Parameters::parse(pass, &self.builder.parameters(pass.name(), parameters))?;
            steps.push(Step::Pass(Invocation { pass: pass.clone(), parameters }));
        }
        Ok(())
    }
}
