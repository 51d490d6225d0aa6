//! A pipeline's text as a flat list of passes, for any optimizer: nothing here knows a pass by name.

/// One pass, and the adaptors around it from the outside in. Each adaptor has a number of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    adaptors: Vec<(usize, String)>,
    pass: String,
}

impl Step {
    /// The name without parameters.
    pub fn name(&self) -> &str {
        self.pass.split('<').next().unwrap_or_default()
    }

    pub fn without_parameters(&self) -> Step {
        Step { pass: self.name().to_owned(), ..self.clone() }
    }

    /// The same outside any adaptor but a loop's, which the others don't imply.
    pub fn unnested(&self) -> Step {
        Step {
            adaptors: self.adaptors.iter().filter(|(_, name)| name.starts_with("loop")).cloned().collect(),
            ..self.clone()
        }
    }

    /// The same without the adaptors and their parameters that only tune the pass manager.
    pub fn in_plain_adaptors(&self) -> Step {
        let needed = self.adaptors.iter().filter(|(_, name)| !name.starts_with("devirt"));
        let adaptors =
            needed.map(|(number, name)| (*number, name.split('<').next().unwrap_or_default().to_owned()));
        Step { adaptors: adaptors.collect(), ..self.clone() }
    }

    pub fn with_parameter(&self, parameter: &str) -> Step {
        let pass = match self.pass.strip_suffix('>') {
            Some(open) => format!("{open};{parameter}>"),
            None => format!("{}<{parameter}>", self.pass),
        };
        Step { pass, ..self.clone() }
    }

    pub fn mentions(&self, parameter: &str) -> bool {
        self.pass.contains(parameter)
    }
}

pub(crate) fn split(pipeline: &str) -> Vec<Step> {
    let (mut steps, mut adaptors, mut word, mut in_parameters) = (Vec::new(), Vec::new(), String::new(), 0);
    for (position, c) in pipeline.char_indices().chain([(pipeline.len(), ',')]) {
        match c {
            '(' if in_parameters == 0 => adaptors.push((position, std::mem::take(&mut word))),
            ',' | ')' if in_parameters == 0 || position == pipeline.len() => {
                if !word.is_empty() {
                    steps.push(Step { adaptors: adaptors.clone(), pass: std::mem::take(&mut word) });
                }
                adaptors.truncate(adaptors.len().saturating_sub(usize::from(c == ')')));
            }
            _ if c.is_whitespace() => {}
            _ => {
                in_parameters += i32::from(c == '<') - i32::from(c == '>');
                word.push(c);
            }
        }
    }
    steps
}

pub(crate) fn join(steps: &[Step]) -> String {
    let (mut text, mut open): (String, &[_]) = (String::new(), &[]);
    for step in steps {
        let shared = open.iter().zip(&step.adaptors).take_while(|(a, b)| a == b).count();
        text += &")".repeat(open.len() - shared);
        text += if text.is_empty() { "" } else { "," };
        step.adaptors[shared..].iter().for_each(|(_, name)| text += &format!("{name}("));
        text += &step.pass;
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
