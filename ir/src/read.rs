//! The reader of LLVM's text format.

mod attribute;
mod body;
mod call;
mod constant;
mod cursor;
mod error;
mod global;
mod inst;
mod lexer;
mod metadata;
mod outline;
mod types;
mod use_lists;

use rustc_hash::FxHashMap;

pub use error::{ReadError, ReadErrorKind};

use crate::use_lists::{Directive, Format};
use crate::{Body, Constant, DataLayout, GlobalId, Inst, Module, Name, Type};
use error::{Fault, Parsed};
use lexer::{Kind, Span, Token};

/// What the reader refuses, so that hostile text can't exhaust the stack or the memory.
pub mod limits {
    /// The size of a file in bytes.
    pub const FILE_BYTES: usize = 256 << 20;
    /// How deeply types, constants and metadata may nest.
    pub const NESTING: usize = 200;
    /// The width of an integer in bits.
    pub const INT_WIDTH: u32 = 1 << 16;
    /// The number of lanes of a vector.
    pub const LANES: u32 = 1 << 16;
    /// The size of a vector in bits.
    pub const VECTOR_BITS: u64 = 1 << 22;
    /// The number of fields in a structure, counting those of nested structures.
    pub const STRUCT_FIELDS: u64 = 1 << 20;
}

/// Reads and verifies a module: bitcode of LLVM 15 to 22, or text in UTF-8 or any other superset of ASCII.
///
/// ```
/// let module = irhound_ir::parse("define i8 @f(i8 %x) {\n  ret i8 %x\n}")?;
/// assert_eq!(module.inst_count(), 1);
/// # Ok::<(), irhound_ir::ReadError>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Module, ReadError> {
    Reader::new().read(text)
}

/// Reads a list of typed constants, such as `i32 -7, i64 0xff, ptr @g`, that may name the globals of `module`.
///
/// Unlike in a module, integers may be hexadecimal, and floats may be inexact, whole, `nan` or `inf`.
pub fn parse_arguments(module: &Module, text: &str) -> Result<Vec<Constant>, ReadError> {
    let read = || {
        let mut parser = Parser::new(text)?;
        parser.enter(module);
        let arguments = parser.list(Kind::End, Parser::typed_constant)?;
        Ok(arguments)
    };
    read().map_err(|fault: Fault| fault.located(text, ReadErrorKind::Syntax))
}

/// [`parse`] with options.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    default_layout: DataLayout,
    unverified: bool,
    short_literals: bool,
    orders_use_lists: bool,
}

impl Reader {
    /// A reader that behaves as [`parse`].
    pub fn new() -> Reader {
        Reader::default()
    }

    /// The layout of a module that names none. It decides the alignment of accesses that state none.
    #[doc(hidden)]
    pub fn default_layout(self, default_layout: DataLayout) -> Reader {
        Reader { default_layout, ..self }
    }

    /// Skips the verifier.
    pub fn unverified(self) -> Reader {
        Reader { unverified: true, ..self }
    }

    /// Takes a number for a vector of it, and whole numbers, `nan` and `inf` for floats, so that one text
    /// serves many types.
    #[doc(hidden)]
    pub fn short_literals(self) -> Reader {
        Reader { short_literals: true, ..self }
    }

    /// Gives use lists the order that LLVM's reader would, even if the file has no `uselistorder`. That takes
    /// time, and matters only if the order is to be written again.
    pub fn with_use_list_order(self) -> Reader {
        Reader { orders_use_lists: true, ..self }
    }

    /// Reads a module.
    pub fn read(&self, text: impl AsRef<[u8]>) -> Result<Module, ReadError> {
        let bytes = text.as_ref();
        if let Some(reason) = unreadable(bytes) {
            return Err(ReadError::unplaced(reason));
        }
        if !crate::is_bitcode(bytes) {
            return self.read_text(bytes, Format::Text);
        }
        let text =
            crate::bitcode::disassemble(bytes).map_err(|error| ReadError::unplaced(error.to_string()))?;
        self.read_text(text.as_bytes(), Format::Bitcode).map_err(ReadError::in_bitcode)
    }

    fn read_text(&self, bytes: &[u8], source: Format) -> Result<Module, ReadError> {
        let text = Name::from_bytes(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
        let syntax = |fault: Fault| fault.located(&text, ReadErrorKind::Syntax);
        let mut parser = Parser::new(&text).map_err(syntax)?;
        parser.source = source;
        parser.short_literals = self.short_literals;
        parser.module.layout = self.default_layout.clone();
        parser.module().map_err(syntax)?;
        if self.orders_use_lists || !parser.use_list_directives.is_empty() {
            parser.order_use_lists().map_err(syntax)?;
        }
        if !self.unverified {
            parser.module.verify().map_err(|error| {
                let inst = error.global.zip(error.inst).and_then(|site| parser.inst_span(site));
                let span =
                    inst.or_else(|| Some(parser.definitions.global_span(error.global?))).unwrap_or_default();
                Fault::new(span, error.message).located(&text, ReadErrorKind::Invalid)
            })?;
        }
        Ok(parser.module)
    }
}

/// The parts of `target("name", ...)`.
pub(crate) struct TargetType {
    pub name: Name,
    pub types: Vec<Type>,
    pub numbers: Vec<u64>,
}

/// `None` if the type mentions a named structure, which only its module knows.
pub(crate) fn parse_target_type(text: &str) -> Option<TargetType> {
    let mut parser = Parser::new(text.strip_prefix("target")?).ok()?;
    parser.expect(b'(').ok()?;
    let mut target = TargetType { name: parser.string().ok()?, types: Vec::new(), numbers: Vec::new() };
    while parser.eat(b',') {
        match parser.word().parse() {
            Ok(number) if parser.eat_word(parser.word()) => target.numbers.push(number),
            _ => target.types.push(parser.any_type().ok()?),
        }
    }
    Some(target)
}

fn unreadable(bytes: &[u8]) -> Option<String> {
    match bytes {
        _ if bytes.len() > limits::FILE_BYTES => {
            Some(format!("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20))
        }
        _ if bytes.starts_with(b"!<arch>\n") => Some("this is an archive; unpack it with `ar x`".to_owned()),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, ..] | [0, _, ..] => {
            Some("this is UTF-16 or binary data; save the file as UTF-8".to_owned())
        }
        _ => None,
    }
}

struct Parser<'a> {
    text: &'a str,
    /// What the text was made from.
    source: Format,
    short_literals: bool,
    tokens: Vec<Token>,
    /// The index of the next token.
    at: usize,
    depth: usize,
    module: Module,
    definitions: outline::Definitions<'a>,
    /// Set while reading arguments for this module instead of a module.
    outer: Option<&'a Module>,
    type_sizes: FxHashMap<Type, types::TypeSize>,
    metadata: metadata::Numbers,
    current: Option<(GlobalId, body::Scope)>,
    /// The blocks of functions that were read, or that a `blockaddress` has named.
    labels: FxHashMap<GlobalId, body::Labels>,
    unread_bodies: FxHashMap<GlobalId, Body>,
    inst_spans: FxHashMap<GlobalId, Vec<Span>>,
    /// Intrinsics that are called without a declaration, as LLVM 21 allows.
    implicit: Vec<(Name, Option<crate::Signature>, Span)>,
    use_list_directives: Vec<(Directive, Span)>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Parsed<Parser<'a>> {
        Ok(Parser {
            text,
            source: Format::Text,
            short_literals: false,
            tokens: lexer::tokenize(text)?,
            at: 0,
            depth: 0,
            module: Module::new(),
            definitions: outline::Definitions::default(),
            outer: None,
            type_sizes: FxHashMap::default(),
            metadata: metadata::Numbers::default(),
            current: None,
            labels: FxHashMap::default(),
            unread_bodies: FxHashMap::default(),
            inst_spans: FxHashMap::default(),
            implicit: Vec::new(),
            use_list_directives: Vec::new(),
        })
    }

    fn inst_span(&self, (function, inst): (GlobalId, Inst)) -> Option<Span> {
        self.inst_spans.get(&function)?.get(inst.as_u32() as usize).copied()
    }
}
