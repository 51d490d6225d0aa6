//! Functions whose meaning is given as generic IR: target intrinsics, `llvm.vp`, constrained arithmetic and others.
//! `docs/intrinsics.md` describes the format.

mod placeholders;

use std::sync::{Arc, LazyLock};

use irhound_ir::{Module, Op, Signature, Type};
use rustc_hash::FxHashMap;

use self::placeholders::Call;

const BUILT_IN: [&str; 5] = [
    include_str!("../definitions/generic.ll"),
    include_str!("../definitions/constrained.ll"),
    include_str!("../definitions/predicated.ll"),
    include_str!("../definitions/x86.ll"),
    include_str!("../definitions/neon.ll"),
];

/// Why a text defines no intrinsics.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct DefinitionError {
    line: usize,
    problem: String,
}

#[derive(Debug, PartialEq, Eq)]
struct Entry {
    line: usize,
    declaration: String,
    /// What `$1`, `$2` and so on stand for.
    words: Vec<String>,
    definition: Arc<str>,
}

/// A table of definitions.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Definitions {
    entries: Vec<Entry>,
    by_stem: FxHashMap<String, usize>,
}

/// A name without the suffixes for its overloaded types.
fn stem(mut name: &str) -> &str {
    let is_type = |suffix: &str| {
        let lane = suffix
            .trim_start_matches("nx")
            .trim_start_matches('v')
            .trim_start_matches(|it: char| it.is_ascii_digit());
        let number = ["i", "f", "bf", "p"].iter().find_map(|letter| lane.strip_prefix(letter));
        number.is_some_and(|number| number.starts_with(|it: char| it.is_ascii_digit()))
    };
    while let Some((rest, _)) = name.rsplit_once('.').filter(|(_, suffix)| is_type(suffix)) {
        name = rest;
    }
    name
}

/// A definition for the types of one call.
pub(crate) struct Instance {
    pub module: Module,
    /// Whether it gives one lane, whose number is its last argument.
    pub is_for_one_lane: bool,
}

impl Entry {
    fn instantiate(&self, signature: &Signature, strings: &[&str], vscale: u32) -> Result<Instance, String> {
        let params: Vec<Type> = signature.params.iter().copied().filter(|&ty| ty != Type::Metadata).collect();
        let call = Call { result: signature.ret, arguments: &params, words: &self.words, strings, vscale };
        let module = irhound_ir::parse(call.fill(&self.definition)?).map_err(|error| error.to_string())?;
        let (id, body) = module.bodies().next().ok_or("it has no body")?;
        if body.blocks().count() > 1
            || body.all_insts().any(|inst| matches!(body[inst].op, Op::Call | Op::Alloca(_)))
        {
            return Err("a definition is one block, without an `alloca`, and calls only generic intrinsics"
                .to_owned());
        }
        let own = &module.function(id).signature;
        let is_for_one_lane =
            *own == Signature::new(signature.ret.scalar(), [&params[..], &[Type::I32]].concat());
        if !is_for_one_lane && *own != Signature::new(signature.ret, params) {
            return Err(format!("the definition has the type `{own}`, which doesn't suit `{signature}`"));
        }
        Ok(Instance { module, is_for_one_lane })
    }
}

impl Definitions {
    /// Those that ship with irhound.
    pub fn built_in() -> &'static Definitions {
        static TABLE: LazyLock<Definitions> =
            LazyLock::new(|| Definitions::split(&BUILT_IN.concat()).expect("a test reads them"));
        &TABLE
    }

    /// Reads a table, and tries each definition on its declarations.
    pub fn parse(text: &str) -> Result<Definitions, DefinitionError> {
        let table = Definitions::split(text)?;
        for entry in &table.entries {
            let error = |problem| DefinitionError { line: entry.line, problem };
            let module = irhound_ir::parse(&entry.declaration).map_err(|it| error(it.to_string()))?;
            let (_, function) =
                module.functions().next().ok_or_else(|| error("this intrinsic is built in".to_owned()))?;
            let signature = &function.signature;
            let fixed = Signature::new(
                signature.ret.at_vscale(1),
                signature.params.iter().map(|ty| ty.at_vscale(1)).collect::<Vec<_>>(),
            );
            // Of the strings that a call may have, only a comparison's is ever used.
            let predicate = if entry.declaration.contains("icmp") { "eq" } else { "oeq" };
            entry.instantiate(&fixed, &[predicate], 1).map_err(error)?;
        }
        Ok(table)
    }

    fn split(text: &str) -> Result<Definitions, DefinitionError> {
        let mut table = Definitions::default();
        let mut declarations = Vec::new();
        let mut lines = (1..).zip(text.lines().map(str::trim));
        while let Some((line, content)) = lines.next() {
            let error = |problem: &str| DefinitionError { line, problem: problem.to_owned() };
            if content.starts_with("declare ") {
                declarations.push((line, content));
            } else if content.starts_with("define ") {
                let mut definition = content.to_owned();
                while !definition.ends_with("\n}") {
                    definition += "\n";
                    definition +=
                        lines.next().ok_or_else(|| error("this definition has no line with only `}`"))?.1;
                }
                if declarations.is_empty() {
                    // A plain function defines the intrinsic that it is named after.
                    let header = content.replacen("define", "declare", 1);
                    table.add(
                        line,
                        header.trim_end_matches('{'),
                        definition.replacen("@llvm.", "@", 1).into(),
                    )?;
                    continue;
                }
                let definition = Arc::<str>::from(definition);
                for (line, declaration) in declarations.drain(..) {
                    table.add(line, declaration, definition.clone())?;
                }
            } else if !content.is_empty() && !content.starts_with(';') && !content.starts_with("target ") {
                return Err(error("expected `declare`, `define` or a comment"));
            }
        }
        match declarations.first() {
            Some(&(line, _)) => {
                Err(DefinitionError { line, problem: "no definition follows this declaration".to_owned() })
            }
            None => Ok(table),
        }
    }

    fn add(&mut self, line: usize, text: &str, definition: Arc<str>) -> Result<(), DefinitionError> {
        let (declaration, words) = text.split_once(';').unwrap_or((text, ""));
        let name = declaration.split_once('@').and_then(|(_, rest)| rest.split_once('('));
        let (name, _) =
            name.ok_or_else(|| DefinitionError { line, problem: "expected `@name(`".to_owned() })?;
        self.by_stem.insert(stem(name.trim()).to_owned(), self.entries.len());
        let words = words.split_whitespace().map(str::to_owned).collect();
        self.entries.push(Entry { line, declaration: declaration.trim().to_owned(), words, definition });
        Ok(())
    }

    /// One `declare` for each function, or for an overloaded one, some samples.
    pub fn declarations(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.declaration.as_str())
    }

    /// `strings` are the call's metadata arguments. An error says why the definition doesn't suit the call.
    pub(crate) fn instantiate(
        &self,
        name: &str,
        signature: &Signature,
        strings: &[&str],
        vscale: u32,
    ) -> Option<Result<Instance, String>> {
        Some(self.entries[*self.by_stem.get(stem(name))?].instantiate(signature, strings, vscale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_definition_suits_its_declarations() {
        for text in BUILT_IN {
            let table = Definitions::parse(text)
                .unwrap_or_else(|error| panic!("{}: {error}", text.lines().next().unwrap()));
            assert!(table.entries.len() > 10);
        }
    }

    #[test]
    fn a_faulty_table_is_refused_with_the_line() {
        let problem = |text: &str| Definitions::parse(text).unwrap_err().to_string();
        assert_eq!(problem("\ndeclare i8 @llvm.my.op(i8)"), "line 2: no definition follows this declaration");
        assert!(problem("declare i8 @llvm.my.op(i8)\ndefine i8 @f($Q %a) {\nret i8 %a\n}").contains("`$Q`"));
        assert!(
            problem("declare i8 @llvm.my.op(i8)\ndefine i8 @f() {\nret i8 0\n}").contains("doesn't suit")
        );
    }
}
