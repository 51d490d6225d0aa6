//! A template as it was read.

use irhound_ir::{FloatKind, Type};

#[derive(Clone, Debug)]
pub(crate) struct Template {
    /// The name of its function.
    pub name: String,
    /// The line of its `define`.
    pub line: usize,
    /// Whether some inputs give poison, undefined behaviour or an unspecified result, which keeps it out of programs.
    pub is_risky: bool,
    /// How often it is chosen, beside the others of its file or of the user's.
    pub weight: u32,
    pub holes: Vec<Hole>,
    pub lines: Vec<Line>,
}

/// `let name = value`
#[derive(Clone, Debug)]
pub(crate) struct Hole {
    pub name: String,
    pub value: Expr,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Code(Text),
    Require(Expr),
    If { condition: Expr, then: Vec<Line>, otherwise: Vec<Line> },
    For { counter: String, from: Expr, below: Expr, body: Vec<Line> },
}

/// IR with holes.
pub(crate) type Text = Vec<Piece>;

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Literal(String),
    Hole(Expr),
}

#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Number(i128),
    Type(Type),
    Name(String),
    /// `$(a|b)`. All choices with one tag, as in `$(tag: a|b)`, take the same position.
    Choice {
        tag: Option<String>,
        options: Vec<Text>,
    },
    Binary(Operator, Box<[Expr; 2]>),
    /// `a ? b : c`
    Conditional(Box<[Expr; 3]>),
    Call(Function, Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Either,
    Both,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Or,
    Xor,
    And,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// Each operator's spelling and how tightly it binds, as in Rust. A spelling comes before its prefixes.
pub(super) const OPERATORS: [(&str, u8, Operator); 18] = [
    ("||", 1, Operator::Either),
    ("&&", 2, Operator::Both),
    ("<<", 7, Operator::ShiftLeft),
    (">>", 7, Operator::ShiftRight),
    ("==", 3, Operator::Equal),
    ("!=", 3, Operator::Unequal),
    ("<=", 3, Operator::AtMost),
    (">=", 3, Operator::AtLeast),
    ("<", 3, Operator::Less),
    (">", 3, Operator::Greater),
    ("|", 4, Operator::Or),
    ("^", 5, Operator::Xor),
    ("&", 6, Operator::And),
    ("+", 8, Operator::Add),
    ("-", 8, Operator::Subtract),
    ("*", 9, Operator::Multiply),
    ("/", 9, Operator::Divide),
    ("%", 9, Operator::Remainder),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Int,
    Ints,
    Word,
    Float,
    Floats,
    Element,
    Index,
    Wider,
    Narrower,
    Scalar,
    Vector,
    Like,
    Width,
    Lanes,
    Align,
    Significand,
    IsFloat,
    Constant,
    Amount,
    Between,
    Mask,
    Real,
    Opcode,
    Risk,
    Llvm,
    Aapcs64,
    List,
    Shuffle,
}

/// Each function's name, and how many arguments it takes.
pub(super) const FUNCTIONS: [(&str, usize, Function); 28] = [
    ("int", 2, Function::Int),
    ("ints", 2, Function::Ints),
    ("word", 2, Function::Word),
    ("float", 0, Function::Float),
    ("floats", 0, Function::Floats),
    ("element", 0, Function::Element),
    ("index", 0, Function::Index),
    ("wider", 1, Function::Wider),
    ("narrower", 1, Function::Narrower),
    ("scalar", 1, Function::Scalar),
    ("vector", 2, Function::Vector),
    ("like", 2, Function::Like),
    ("width", 1, Function::Width),
    ("lanes", 1, Function::Lanes),
    ("align", 1, Function::Align),
    ("significand", 1, Function::Significand),
    ("is_float", 1, Function::IsFloat),
    ("constant", 1, Function::Constant),
    ("amount", 1, Function::Amount),
    ("between", 2, Function::Between),
    ("mask", 1, Function::Mask),
    ("real", 2, Function::Real),
    ("opcode", 1, Function::Opcode),
    ("risk", 0, Function::Risk),
    ("llvm", 0, Function::Llvm),
    ("aapcs64", 0, Function::Aapcs64),
    ("list", 3, Function::List),
    ("shuffle", 2, Function::Shuffle),
];

/// The widest integer that a template may ask for.
pub(crate) const WIDEST: u32 = 1024;

/// The type that `word` spells, if it is an integer or a float that the generators know.
pub(crate) fn scalar_type(word: &str) -> Option<Type> {
    match word {
        "half" => Some(Type::HALF),
        "float" => Some(Type::FLOAT),
        "double" => Some(Type::DOUBLE),
        "bfloat" => Some(Type::Float(FloatKind::BFloat)),
        "fp128" => Some(Type::Float(FloatKind::Fp128)),
        "x86_fp80" => Some(Type::Float(FloatKind::X86Fp80)),
        _ => {
            let width = word.strip_prefix('i')?.parse().ok()?;
            (1..=WIDEST).contains(&width).then_some(Type::Int(width))
        }
    }
}
