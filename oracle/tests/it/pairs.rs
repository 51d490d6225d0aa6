//! Judges tables of pairs that take no arguments. `;` separates instructions, and `%r` is the result.

use irhound_oracle::{Failure, Input, Options, Program, Refinement};

/// What the pairs of one table share.
#[derive(Clone, Copy)]
pub struct Setting {
    pub llvm_version: u32,
    pub result: &'static str,
    /// Those of both functions.
    pub attributes: &'static str,
    /// The rest of the module.
    pub preamble: &'static str,
    pub input: &'static str,
}

impl Setting {
    pub fn returning(result: &'static str) -> Setting {
        Setting { llvm_version: 22, result, attributes: "", preamble: "", input: "" }
    }

    /// A body without `%r` is the constant to return.
    fn define(self, name: &str, body: &str) -> String {
        let Setting { result, attributes, .. } = self;
        let (body, value) =
            if body.contains("%r") { (body.replace(';', "\n"), "%r") } else { (String::new(), body) };
        format!("define {result} @{name}() {attributes} {{\n{body}\nret {result} {value}\n}}\n")
    }

    fn verdict(self, source: &str, target: &str) -> &'static str {
        let text = [self.preamble, &self.define("src", source), &self.define("tgt", target)].join("\n");
        let module = crate::module(text);
        let program = Program::new(&module, Options::default().with_llvm_version(self.llvm_version));
        let behaviour = program.behaviour("src", &Input::parse(&module, self.input).unwrap());
        match behaviour.map(|source| program.refines("tgt", &source)) {
            Ok(Refinement::Refines) => "ok",
            Ok(Refinement::Mismatch(_)) => "wrong",
            Ok(Refinement::KnownGap(..)) => "gap",
            Err(Failure::Undefined(_)) => "skipped",
            Ok(Refinement::Undecided(_)) | Err(Failure::Undecided(_)) => "undecided",
        }
    }

    /// Each case is a source, a target and their verdict.
    pub fn check(self, cases: &[(&str, &str, &str)]) {
        for (source, target, expected) in cases {
            assert_eq!(self.verdict(source, target), *expected, "{source} => {target}");
        }
    }

    /// Checks the targets that `source` allows, and those that it doesn't.
    pub fn allows(self, source: &str, right: &[&str], wrong: &[&str]) {
        for (targets, expected) in [(right, "ok"), (wrong, "wrong")] {
            for target in targets {
                self.check(&[(source, target, expected)]);
            }
        }
    }
}
