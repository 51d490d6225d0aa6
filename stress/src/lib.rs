//! Generators of LLVM IR test cases and their inputs.
//!
//! Every generator draws from [`arbitrary::Unstructured`], so it serves a fuzzer as it does
//! [`generate_from_seed`].
//!
//! ```
//! use irhound_stress::{Kind, Options, generate_from_seed};
//!
//! let case = generate_from_seed(&Options::new(Kind::Program), 7, 0);
//! assert!(case.module.verify().is_ok());
//! ```

#![warn(missing_docs)]

mod chain;
mod dialect;
mod dice;
mod features;
mod generate;
mod inputs;
mod mentions;
mod neighbour;
mod program;
mod records;
mod related;
mod repertoire;
mod sharpen;
mod snippet;
mod templates;
mod wild;

use arbitrary::Unstructured;
use irhound_ir::{Constant, DataLayout, Module, Name};

#[doc(no_inline)]
pub use arbitrary;
#[doc(hidden)]
pub use dialect::rewrite_for_version;
#[doc(hidden)]
pub use dice::{Dice, entropy};
pub use inputs::{Indeterminate, InputOptions, Inputs};
pub use neighbour::mutate;
#[doc(hidden)]
pub use neighbour::{Edits, mutate_with, relatives};
#[doc(hidden)]
pub use records::mutate_bytes;
pub use repertoire::Repertoire;
pub use templates::{TemplateError, Templates};

/// The name of the function at which every generated case is entered.
pub const ENTRY: &str = "f";

/// A kind of case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// 3 to 20 instructions, or one template, to be tried on many inputs. Some inputs make poison or undefined
    /// behaviour.
    Snippet,
    /// Functions, loops, memory and calls, defined and terminating on the inputs that come with it.
    Program,
    /// Valid IR with no promise of meaning, to be compiled but not run.
    Wild,
    /// One to three operations, each on the result of the one before, at any width. It is tried like a snippet.
    Chain,
}

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Kind] = &[Kind::Snippet, Kind::Program, Kind::Wild, Kind::Chain];

    /// The name on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Snippet => "snippet",
            Kind::Program => "program",
            Kind::Wild => "wild",
            Kind::Chain => "chain",
        }
    }
}

/// What to generate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The kind of case.
    pub kind: Kind,
    /// About how many instructions. Without it, the size varies.
    pub size: Option<usize>,
    /// The major version of LLVM that must be able to read the case.
    pub llvm_version: u32,
    /// The target triple; may be empty.
    pub triple: Name,
    /// The data layout.
    pub layout: DataLayout,
    /// Templates besides the built-in ones. Snippets and wild cases use them.
    pub templates: Templates,
    /// The parts of the IR that may be used.
    pub repertoire: Repertoire,
}

impl Options {
    /// Cases of this kind for LLVM 22, with no triple and the default layout.
    pub fn new(kind: Kind) -> Options {
        Options {
            kind,
            size: None,
            llvm_version: 22,
            triple: Name::NONE,
            layout: DataLayout::default(),
            templates: Templates::default(),
            repertoire: Repertoire::default(),
        }
    }

    /// How many bytes are enough to generate a case in full.
    pub fn bytes_wanted(&self) -> usize {
        let usual = match self.kind {
            Kind::Chain => chain::MOST,
            Kind::Snippet => snippet::MOST,
            Kind::Program | Kind::Wild => program::USUAL_MOST,
        };
        (2 * self.size.unwrap_or(usual) + 32) * dice::RECORD_BYTES
    }
}

/// A generated module, entered at [`ENTRY`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The code.
    pub module: Module,
    /// The argument lists on which a program is defined. Other kinds have none.
    pub arguments: Vec<Vec<Constant>>,
}

/// Generates a case. Any bytes will do: fewer of them make a smaller case.
pub fn generate(options: &Options, bytes: &mut Unstructured) -> Case {
    match options.kind {
        Kind::Snippet => snippet::generate(options, bytes),
        Kind::Program => program::generate(options, bytes),
        Kind::Wild => wild::generate(options, bytes),
        Kind::Chain => chain::generate(options, bytes),
    }
}

/// Generates case number `index` of a seed.
pub fn generate_from_seed(options: &Options, seed: u64, index: u64) -> Case {
    generate(options, &mut Unstructured::new(&entropy(seed, index, options.bytes_wanted())))
}
