//! Holds assembly, or the output of llc, to a small source.

use irhound_oracle::{Emulator, Executable, Input, Invocation, Options, Program, Refinement, add_wrapper};

use super::TARGETS;
use crate::{module, pipe};

/// The source of a function `@f`, and the input that it is tried on.
pub struct Source<'a> {
    pub text: &'a str,
    pub input: &'a str,
}

pub const ACROSS_A_CALL: Source = Source {
    text: "declare void @ext()
           define i32 @f(i32 %x) { call void @ext()\n ret i32 %x }",
    input: "i32 1",
};

impl Source<'_> {
    /// `flags` start with the triple.
    fn module_for(&self, flags: &str) -> irhound_ir::Module {
        let (_, layout) = TARGETS.iter().find(|(triple, _)| triple[..3] == flags[..3]).unwrap();
        let triple = flags.split(' ').next().unwrap();
        let mut module = module(format!("{layout}target triple = \"{triple}\"\n{}", self.text));
        let entry = module.lookup("f").unwrap();
        add_wrapper(&mut module, entry);
        module
    }

    pub fn refinement(&self, emulator: &mut Emulator, flags: &str, object: &[u8]) -> Refinement {
        let module = self.module_for(flags);
        let input = Input::parse(&module, self.input).unwrap();
        let source = Program::new(&module, Options::default()).behaviour("f", &input).unwrap();
        let invocation =
            Invocation { flags: flags.split(' ').map(str::to_owned).collect(), ..Invocation::default() };
        emulator.refines(&Executable::load_made_by(object, &module, &invocation).unwrap(), "f", &source)
    }

    pub fn verdict(&self, emulator: &mut Emulator, flags: &str, object: &[u8]) -> &'static str {
        match self.refinement(emulator, flags, object) {
            Refinement::Refines => "ok",
            Refinement::Mismatch(mismatch) => mismatch.kind.name(),
            Refinement::KnownGap(..) => "gap",
            Refinement::Undecided(_) => "undecided",
        }
    }

    /// Each row is the body of `f` in assembly, and its verdict.
    pub fn expect_of_assembly(&self, triple: &str, rows: &[(impl AsRef<str>, &str)]) {
        self.expect_in(&mut Emulator::new(), triple, rows);
    }

    pub fn expect_in(&self, emulator: &mut Emulator, triple: &str, rows: &[(impl AsRef<str>, &str)]) {
        let flags = match &triple[..3] {
            "aar" => "-mattr=+neon,+sve",
            "x86" => "-x86-asm-syntax=intel",
            "ris" => "-mattr=+m,+d,+v -target-abi=lp64d",
            _ => "-mattr=+neon,+dsp",
        };
        for (code, expected) in rows {
            let code = code.as_ref();
            let assembly = format!(".globl f\n.type f,%function\nf: {code}\n");
            let object = pipe(&format!("llvm-mc-22 -triple={triple} {flags} -filetype=obj"), &assembly);
            assert_eq!(self.verdict(emulator, triple, &object), *expected, "{triple}: {code}");
        }
    }

    pub fn compiled(&self, flags: &str, file_type: &str) -> Vec<u8> {
        pipe(&format!("llc-22 -filetype={file_type} -mtriple={flags}"), &self.module_for(flags).to_string())
    }

    pub fn verdict_of_llc(&self, flags: &str) -> &'static str {
        self.verdict(&mut Emulator::new(), flags, &self.compiled(flags, "obj"))
    }

    #[track_caller]
    pub fn expect_llc_to_be_right(&self, emulator: &mut Emulator, flags: &str) {
        let refinement = self.refinement(emulator, flags, &self.compiled(flags, "obj"));
        assert_eq!(refinement, Refinement::Refines, "{flags} on {}: {}", self.input, self.text);
    }
}
