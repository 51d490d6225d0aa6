//! A case, and the file that holds it: IR under a header of comments.

mod header;

use std::fmt;
use std::path::Path;

use irhound_ir::{Constant, GlobalId, Module, Name, Reader};
use irhound_oracle::{Choice, Input, WrittenInput};

pub(crate) use self::header::{Header, InputText};
use crate::model::recipe::Recipe;
use crate::model::target::{Target, with_vendor};
use crate::model::verdict::Outcome;
use crate::sys::error::{Error, Result};
use crate::sys::files;

/// What to run, once a case is compiled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trial {
    /// Nothing: the case has no meaning.
    CompileOnly,
    /// Every visible function, on chosen inputs.
    AllEntries,
    /// One function on these inputs, or on chosen ones if there are none.
    Entry(Name, Vec<WrittenInput>),
}

impl Trial {
    /// One function on these argument lists.
    pub fn with_arguments(entry: impl Into<Name>, lists: Vec<Vec<Constant>>) -> Trial {
        Trial::Entry(entry.into(), lists.into_iter().map(WrittenInput::from).collect())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub module: Module,
    pub recipe: Recipe,
    pub trial: Trial,
}

/// A file that has been read, but not yet parsed as IR.
#[derive(Clone)]
pub(crate) struct CaseFile {
    pub label: String,
    pub bytes: Vec<u8>,
    pub header: Header,
}

impl CaseFile {
    pub fn new(label: String, bytes: Vec<u8>) -> Result<CaseFile> {
        Ok(CaseFile { header: Header::read(&label, &bytes)?, label, bytes })
    }

    pub fn open(path: &Path) -> Result<CaseFile> {
        CaseFile::new(files::label(path), files::read(path)?)
    }

    /// The same text with a data layout, which it must lack. Its lines keep their numbers.
    pub fn with_layout(self, layout: &str) -> CaseFile {
        let text = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        CaseFile { bytes: [format!("target datalayout = \"{layout}\" ").as_bytes(), text].concat(), ..self }
    }
}

impl Header {
    /// What the header asks to run in `module`.
    pub fn trial(&self, module: &Module) -> Result<Trial> {
        let entry = match &self.entry {
            Some(name) => function_named(module, name)?,
            None if self.inputs.is_empty() => return Ok(Trial::AllEntries),
            None => default_entry(module, &["f", "main"])?,
        };
        let inputs = self.inputs.iter().map(|text| text.read(module, entry)).collect::<Result<_>>()?;
        Ok(Trial::Entry(module[entry].name().clone(), inputs))
    }
}

/// Reads a module. One that names no triple or layout gets those of `triple`.
pub(crate) fn read_module(file: &str, bytes: &[u8], triple: Option<&str>) -> Result<Module> {
    read_module_with(&Reader::new(), file, bytes, triple)
}

pub(crate) fn read_module_with(
    reader: &Reader,
    file: &str,
    bytes: &[u8],
    triple: Option<&str>,
) -> Result<Module> {
    let read = |target: Option<Target>| {
        let reader = reader.clone().default_layout(target.map(Target::layout).unwrap_or_default());
        reader.read(bytes).map_err(|error| Error::input(error.render(file)))
    };
    let assumed = triple.and_then(Target::from_triple);
    let mut module = read(assumed)?;
    if module.triple.is_empty() {
        module.triple = with_vendor(triple.unwrap_or_default()).into();
    } else if let own = Target::from_triple(&module.triple)
        && own != assumed
    {
        // The layout decides the alignment of accesses that state none, so the text is read again.
        module = read(own)?;
    }
    Ok(module)
}

/// The same from a file.
pub(crate) fn open_module(path: &Path, triple: Option<&str>) -> Result<Module> {
    read_module(&files::label(path), &files::read(path)?, triple)
}

/// The functions that the outside can call.
pub(crate) fn entries(module: &Module) -> impl Iterator<Item = GlobalId> {
    let is_visible = |id: &GlobalId| {
        let linkage = module[*id].linkage;
        !linkage.is_discardable() && !module[*id].name().is_empty()
    };
    module.bodies().map(|(id, _)| id).filter(is_visible)
}

pub(crate) fn function_named(module: &Module, name: &str) -> Result<GlobalId> {
    let bare = name.strip_prefix('@').unwrap_or(name);
    let unquoted = bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(bare);
    let as_printed = || module.bodies().map(|(id, _)| id).find(|&id| module.display_name(id) == name);
    let id = module.lookup(name).or_else(|| module.lookup(unquoted)).or_else(as_printed);
    let id = id.filter(|&id| module[id].body().is_some());
    // C++ and Rust both mangle a name by writing its length before it.
    let mangled = format!("{}{unquoted}", unquoted.len());
    let is_meant =
        |id: &GlobalId| module[*id].name().starts_with('_') && module[*id].name().contains(&mangled);
    let meant: Vec<_> = entries(module).filter(is_meant).collect();
    if id.is_none() && meant.len() > 1 {
        let names: Vec<_> = meant.iter().take(5).map(|&id| module.display_name(id).to_string()).collect();
        return Err(Error::input(format!(
            "`{unquoted}` may mean several functions, such as {}",
            names.join(", ")
        )));
    }
    let id = id.or(meant.first().copied());
    id.ok_or_else(|| Error::input(format!("there is no definition of a function @{unquoted}")))
}

/// The first of `usual` that is defined, or else the only visible function.
pub(crate) fn default_entry(module: &Module, usual: &[&str]) -> Result<GlobalId> {
    let named = usual.iter().find_map(|name| function_named(module, name).ok());
    match (named, entries(module).collect::<Vec<_>>().as_slice()) {
        (Some(id), _) | (None, &[id]) => Ok(id),
        (None, []) => Err(Error::input("there is no visible function to run")),
        (None, _) => Err(Error::input("several functions could be the entry; name one with --entry")),
    }
}

impl InputText {
    /// Reads the input, and checks it against the parameters of the functions that it calls.
    pub fn read(&self, module: &Module, entry: GlobalId) -> Result<WrittenInput> {
        self.parse(module, entry).map_err(|error| Error::input(format!("{}: {error}", self.origin)))
    }

    fn parse(&self, module: &Module, entry: GlobalId) -> Result<WrittenInput> {
        let input = WrittenInput::parse(module, &self.text).map_err(|error| match error {
            irhound_oracle::InputError::Syntax(error) => Error::input(error.render("input")),
            error => Error::input(error),
        })?;
        let vscale = input.vscale();
        self.check_call(module, entry, &input.arguments, vscale)?;
        for choice in &input.choices {
            if let Choice::Runs { function, arguments, .. } = choice {
                self.check_call(
                    module,
                    function_named(module, module[*function].name())?,
                    arguments,
                    vscale,
                )?;
            }
        }
        Input::from_written(module, &input).map_err(Error::input)?;
        Ok(input)
    }

    fn check_call(
        &self,
        module: &Module,
        function: GlobalId,
        arguments: &[Constant],
        vscale: u32,
    ) -> Result<()> {
        let signature = &module.function(function).signature;
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty().at_vscale(vscale)).collect();
        let has_too_many = types.len() > signature.params.len() && !signature.variadic;
        let expected: Vec<_> = signature.params.iter().map(|ty| ty.at_vscale(vscale)).collect();
        if !types.starts_with(&expected) || has_too_many {
            let text = &self.text;
            let name = module.display_name(function);
            return Err(Error::input(format!(
                "the input `{text}` doesn't fit {name}, whose type is `{signature}`"
            )));
        }
        Ok(())
    }
}

impl Case {
    /// Reads a case file that irhound wrote, which leaves nothing to the subject.
    pub fn read(label: &str, bytes: &[u8]) -> Result<Case> {
        let header = Header::read(label, bytes)?;
        let module = read_module(label, bytes, None)?;
        let trial = if header.entry.is_some() { header.trial(&module)? } else { Trial::CompileOnly };
        Ok(Case { module, recipe: header.recipe, trial })
    }

    /// The entry and its input, if the case has exactly one.
    pub fn single_input(&self) -> Option<(GlobalId, &WrittenInput)> {
        match &self.trial {
            Trial::Entry(name, inputs) if inputs.len() == 1 => Some((self.module.lookup(name)?, &inputs[0])),
            _ => None,
        }
    }

    pub fn entry_names(&self) -> Vec<Name> {
        match &self.trial {
            Trial::CompileOnly => Vec::new(),
            Trial::AllEntries => entries(&self.module).map(|id| self.module[id].name().clone()).collect(),
            Trial::Entry(name, _) => vec![name.clone()],
        }
    }

    pub fn with_recipe(&self, recipe: Recipe) -> Case {
        Case { recipe, module: self.module.clone(), trial: self.trial.clone() }
    }

    /// The case with just the input on which it fails, whose objects become globals.
    pub fn pinned_to(&self, outcome: &Outcome) -> Case {
        let mut case = self.clone();
        match outcome {
            Outcome::Miscompile(_, found) => {
                if let Ok(input) = found.input.write(&mut case.module) {
                    case.trial = Trial::Entry(found.entry.clone(), vec![input]);
                }
            }
            _ => case.trial = Trial::CompileOnly,
        }
        case
    }

    /// The globals that the trial's inputs mention.
    pub fn input_globals(&self) -> Vec<GlobalId> {
        match &self.trial {
            Trial::Entry(_, inputs) => inputs.iter().flat_map(WrittenInput::globals).collect(),
            _ => Vec::new(),
        }
    }

    /// The same trial of another version of the module, if that still has what the trial names.
    pub fn with_module(&self, module: Module) -> Option<Case> {
        let mut header = Header::default();
        if let Trial::Entry(entry, inputs) = &self.trial {
            header.entry = Some(entry.to_string());
            header.inputs = inputs
                .iter()
                .map(|input| InputText { text: input.display(&self.module), origin: String::new() })
                .collect();
        }
        let trial = if header.entry.is_some() { header.trial(&module).ok()? } else { self.trial.clone() };
        Some(Case { module, recipe: self.recipe.clone(), trial })
    }
}

/// The case file.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |key: &str, value: &str| {
            writeln!(f, "{}", format!("; {key}: {}", value.replace(['\n', '\r'], " ")).trim_end())
        };
        let Recipe { passes, exercise, opt_flags, llc_flags } = &self.recipe;
        if let Some(exercise) = exercise {
            line("exercise", &exercise.to_string())?;
        }
        if let Some(passes) = passes {
            line("passes", passes)?;
        }
        if !opt_flags.is_empty() {
            line("opt", &opt_flags.join(" "))?;
        }
        if let Some(flags) = llc_flags {
            line("llc", &flags.join(" "))?;
        }
        if let Trial::Entry(entry, inputs) = &self.trial {
            match self.module.lookup(entry).filter(|_| entry.contains(char::is_control)) {
                Some(id) => line("entry", &self.module.display_name(id))?,
                None => line("entry", entry)?,
            }
            for input in inputs.iter() {
                line("input", &input.display(&self.module))?;
            }
        }
        self.module.fmt(f)
    }
}
