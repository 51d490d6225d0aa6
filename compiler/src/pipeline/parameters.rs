//! The settings in `name<a;no-b;c=3>`.

use std::fmt;

use super::{Pass, PipelineError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Switch(bool),
    Number(u64),
}

/// The settings that a pipeline gives to one pass, already checked against [`Pass::with_parameters`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameters(Vec<(&'static str, Setting)>);

impl Parameters {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn parse(pass: &Pass, text: &str) -> Result<Self, PipelineError> {
        let words = text.split(';').map(str::trim).filter(|word| !word.is_empty());
        let mut parameters = Parameters::default();
        for word in words {
            let found = pass.parameters.iter().find_map(|declared| Some((declared, read(declared, word)?)));
            let Some((declared, setting)) = found else {
                return Err(PipelineError::BadParameter {
                    pass: pass.name(),
                    parameter: word.to_owned(),
                    known: pass.parameters,
                });
            };
            if declared.contains('|') {
                parameters.0.retain(|(name, _)| !declared.split('|').any(|rival| rival == *name));
            }
            parameters.0.push(setting);
        }
        match (pass.objection)(&parameters) {
            Some(reason) => Err(PipelineError::ImpossibleParameters { pass: pass.name(), reason }),
            None => Ok(parameters),
        }
    }

    fn get(&self, name: &str) -> Option<Setting> {
        self.0.iter().rfind(|(known, _)| *known == name).map(|(_, setting)| *setting)
    }

    /// Whether the pipeline says `name` or `no-name`, if it says either.
    pub fn switch(&self, name: &str) -> Option<bool> {
        self.get(name).map(|setting| setting == Setting::Switch(true))
    }

    /// The value in `name=3`, if the pipeline gives one.
    pub fn number(&self, name: &str) -> Option<u64> {
        match self.get(name)? {
            Setting::Number(number) => Some(number),
            Setting::Switch(_) => None,
        }
    }
}

fn read(declared: &'static str, word: &str) -> Option<(&'static str, Setting)> {
    if let Some(name) = declared.strip_suffix('=') {
        return Some((name, Setting::Number(word.strip_prefix(declared)?.parse().ok()?)));
    }
    if declared.contains('|') || declared.starts_with("no-") {
        return declared.split('|').find(|name| *name == word).map(|name| (name, Setting::Switch(true)));
    }
    let on = word == declared;
    (on || word.strip_prefix("no-") == Some(declared)).then_some((declared, Setting::Switch(on)))
}

/// With the angle brackets; nothing at all if there are no settings.
impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, setting)) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "<" } else { ";" })?;
            match setting {
                Setting::Switch(true) => write!(f, "{name}")?,
                Setting::Switch(false) => write!(f, "no-{name}")?,
                Setting::Number(number) => write!(f, "{name}={number}")?,
            }
        }
        f.write_str(if self.0.is_empty() { "" } else { ">" })
    }
}
