//! A user's templates, in a form that can be sent to workers.

use std::path::Path;
use std::sync::OnceLock;

use irhound_stress::{TemplateError, Templates};
use serde::{Deserialize, Serialize};

use crate::sys::error::{Error, Result};
use crate::sys::files;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct TemplateFiles {
    /// The name and the text of each.
    files: Vec<(String, String)>,
    /// A plan goes with every step, so a worker reads the texts only when it first needs them.
    #[serde(skip)]
    templates: OnceLock<Templates>,
}

impl TemplateFiles {
    /// Reads and tries the `.ll` files under `root`, for cases of this kind or of any.
    pub fn load(root: &Path, kind: Option<irhound_stress::Kind>) -> Result<TemplateFiles> {
        if kind == Some(irhound_stress::Kind::Program) {
            return Err(Error::input(
                "--templates doesn't go with --kind program, whose cases must be defined",
            ));
        }
        let mut texts = Vec::new();
        for path in files::ir_files_under(root)? {
            if path == root || path.extension().is_some_and(|extension| extension == "ll") {
                texts.push((files::label(&path), String::from_utf8_lossy(&files::read(&path)?).into_owned()));
            }
        }
        if texts.is_empty() {
            return Err(Error::input(format!("there is no .ll file of templates in {}", root.display())));
        }
        let templates = parse(&texts).map_err(|error| Error::input(error.to_string()))?;
        Ok(TemplateFiles { files: texts, templates: templates.into() })
    }

    pub fn templates(&self) -> Templates {
        self.templates
            .get_or_init(|| parse(&self.files).expect("they were tried when they were loaded"))
            .clone()
    }
}

fn parse(files: &[(String, String)]) -> Result<Templates, TemplateError> {
    let mut templates = Templates::default();
    for (name, text) in files {
        templates.add(name, text)?;
    }
    Ok(templates)
}
