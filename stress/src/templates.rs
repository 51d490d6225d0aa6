//! Templates: functions of LLVM IR with holes, from which the generators take the shapes that chance doesn't
//! produce. `docs/templates.md` describes the format, and `generate/templates/` fills the holes.

mod expressions;
mod lines;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use self::syntax::{Expr, Template};
use crate::features::Feature;

/// Templates of your own, for [`Options::templates`](crate::Options::templates). A clone is cheap.
///
/// ```
/// use irhound_stress::{Kind, Options};
///
/// let text = "define $T @sign($T %x) {\n  %r = ashr $T %x, ${width(T) - 1}\n  ret $T %r\n}";
/// let mut options = Options::new(Kind::Snippet);
/// options.templates.add("sign.ll", text)?;
/// # Ok::<(), irhound_stress::TemplateError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Templates(Arc<Vec<Template>>);

impl Templates {
    /// Adds the templates in `text`, after trying each many times. `file` names the text in errors.
    pub fn add(&mut self, file: &str, text: &str) -> Result<(), TemplateError> {
        let located = |Mistake { line, message }| TemplateError { file: file.to_owned(), line, message };
        let templates = lines::parse_templates(text).map_err(located)?;
        for template in &templates {
            crate::generate::try_template(template).map_err(located)?;
        }
        Arc::make_mut(&mut self.0).extend(templates);
        Ok(())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn all(&self) -> &[Template] {
        &self.0
    }
}

/// What is wrong with a template, and where.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TemplateError {
    /// The file, as it was named to [`Templates::add`].
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The cause.
    pub message: String,
}

impl fmt::Display for TemplateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

impl std::error::Error for TemplateError {}

/// A [`TemplateError`] before its file is known.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub line: usize,
    pub message: String,
}

/// The built-in templates of one file.
pub(crate) struct Family {
    pub file: &'static str,
    /// What a case must have for these to be mixed into its code.
    pub feature: Feature,
    text: &'static str,
    templates: std::sync::OnceLock<Vec<Template>>,
}

impl Family {
    pub fn templates(&self) -> &[Template] {
        self.templates.get_or_init(|| expect_valid(self.file, lines::parse_templates(self.text)))
    }
}

macro_rules! family {
    ($file:literal, $feature:ident) => {
        Family {
            file: $file,
            feature: Feature::$feature,
            text: include_str!(concat!("../templates/", $file)),
            templates: std::sync::OnceLock::new(),
        }
    };
}

/// Each family, after its weight.
pub(crate) static FAMILIES: [(u32, Family); 18] = [
    (12, family!("arithmetic.ll", Idioms)),
    (12, family!("bits.ll", Idioms)),
    (14, family!("conditions.ll", Idioms)),
    (10, family!("widths.ll", Idioms)),
    (10, family!("floats.ll", Floats)),
    (10, family!("vectors.ll", Vectors)),
    (5, family!("lanes.ll", Lanes)),
    (8, family!("memory.ll", Memory)),
    (6, family!("branches.ll", Branches)),
    (9, family!("kernels.ll", Loops)),
    (7, family!("loops.ll", Loops)),
    (5, family!("selection.ll", Idioms)),
    (3, family!("library.ll", Library)),
    (3, family!("calls.ll", Calls)),
    (3, family!("atomics.ll", Atomics)),
    (3, family!("unwinding.ll", RareConstructs)),
    (4, family!("scalable.ll", RareConstructs)),
    (3, family!("environments.ll", RareConstructs)),
];

/// The holes that every template may use.
pub(crate) static PRELUDE: LazyLock<FxHashMap<String, Expr>> = LazyLock::new(|| {
    let holes = expect_valid("prelude.ll", lines::parse_holes(include_str!("../templates/prelude.ll")));
    holes.into_iter().map(|hole| (hole.name, hole.value)).collect()
});

fn expect_valid<T>(file: &str, parsed: Result<T, Mistake>) -> T {
    parsed.unwrap_or_else(|Mistake { line, message }| panic!("{file}:{line}: {message}"))
}
