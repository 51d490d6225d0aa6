//! A pipeline's text as a flat list of passes, for any optimizer: nothing here knows a pass by name.

use std::fmt;

use irhound_compiler::pipeline::PipelineError;
use irhound_compiler::pipeline::syntax::{self, Element};

/// A pass or an adaptor, as in `name<parameters>`.
#[derive(Clone, Debug, PartialEq)]
struct Word {
    name: String,
    parameters: Option<String>,
}

impl Word {
    fn bare(&self) -> Word {
        Word { name: self.name.clone(), parameters: None }
    }

    fn parameters(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.parameters.iter().flat_map(|all| all.split(';')).map(str::trim)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.parameters {
            Some(parameters) => write!(f, "{}<{parameters}>", self.name),
            None => f.write_str(&self.name),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Adaptor {
    /// Tells it from a neighbour that is spelt alike.
    number: usize,
    word: Word,
}

/// One pass, and the adaptors around it from the outside in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    adaptors: Vec<Adaptor>,
    pass: Word,
}

impl Step {
    pub fn name(&self) -> &str {
        &self.pass.name
    }

    pub fn parameters(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.pass.parameters()
    }

    /// The names and parameters of the adaptors and the pass.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let all = self.adaptors.iter().map(|adaptor| &adaptor.word).chain([&self.pass]);
        all.flat_map(|word| std::iter::once(word.name.as_str()).chain(word.parameters()))
    }

    pub fn without_parameters(&self) -> Step {
        Step { pass: self.pass.bare(), ..self.clone() }
    }

    /// The same outside any adaptor but a loop's, which the others don't imply.
    pub fn unnested(&self) -> Step {
        let mut step = self.clone();
        step.adaptors.retain(|adaptor| adaptor.word.name.starts_with("loop"));
        step
    }

    /// The same without the adaptors and their parameters that only tune the pass manager.
    pub fn in_plain_adaptors(&self) -> Step {
        let mut step = self.clone();
        step.adaptors.retain(|adaptor| adaptor.word.name != "devirt");
        for adaptor in &mut step.adaptors {
            adaptor.word = adaptor.word.bare();
        }
        step
    }

    pub fn add_parameter(&mut self, parameter: &str) {
        self.pass.parameters = Some(match &self.pass.parameters {
            Some(earlier) => format!("{earlier};{parameter}"),
            None => parameter.to_owned(),
        });
    }
}

fn flatten(elements: &[Element], adaptors: &mut Vec<Adaptor>, steps: &mut Vec<Step>) {
    for element in elements {
        let word = Word { name: element.name.to_owned(), parameters: element.parameters.map(str::to_owned) };
        match &element.nested {
            Some(nested) => {
                adaptors.push(Adaptor { number: steps.len(), word });
                flatten(nested, adaptors, steps);
                adaptors.pop();
            }
            None => steps.push(Step { adaptors: adaptors.clone(), pass: word }),
        }
    }
}

pub(crate) fn parse(pipeline: &str) -> Result<Vec<Step>, PipelineError> {
    let mut steps = Vec::new();
    flatten(&syntax::parse(pipeline)?, &mut Vec::new(), &mut steps);
    Ok(steps)
}

/// The steps of a recipe's pipeline. Text that is no pipeline is one step, for the optimizer to complain about.
pub(crate) fn split(pipeline: &str) -> Vec<Step> {
    parse(pipeline).unwrap_or_else(|_| {
        vec![Step { adaptors: Vec::new(), pass: Word { name: pipeline.to_owned(), parameters: None } }]
    })
}

pub(crate) fn join(steps: &[Step]) -> String {
    let mut text = String::new();
    let mut open: &[Adaptor] = &[];
    for step in steps {
        let shared = open.iter().zip(&step.adaptors).take_while(|(a, b)| a == b).count();
        text += &")".repeat(open.len() - shared);
        if !text.is_empty() {
            text.push(',');
        }
        for adaptor in &step.adaptors[shared..] {
            text += &format!("{}(", adaptor.word);
        }
        text += &step.pass.to_string();
        open = &step.adaptors;
    }
    text + &")".repeat(open.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NESTED: &str = "a,function<eager>(b<x;y=1>,loop-mssa(c,d),e),function<eager>(f),g";

    #[test]
    fn joining_undoes_splitting() {
        assert_eq!(join(&split(NESTED)), NESTED);
    }

    #[test]
    fn a_step_keeps_its_nesting() {
        let steps = split(NESTED);
        assert_eq!(join(&steps[3..4]), "function<eager>(loop-mssa(d))");
        assert_eq!(join(&[steps[3].unnested()]), "loop-mssa(d)");
        assert_eq!(steps[1].name(), "b");
    }
}
