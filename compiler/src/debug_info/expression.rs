//! `!DIExpression`: how a variable follows from the values of its record.

use std::sync::Arc;

use irhound_ir::{Metadata, Name};

use super::node;

pub const ARGUMENT: &str = "DW_OP_LLVM_arg";
const FRAGMENT: &str = "DW_OP_LLVM_fragment";
const STACK_VALUE: &str = "DW_OP_stack_value";

/// Some of a variable's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fragment {
    pub start: u64,
    pub bits: u64,
}

#[derive(Clone, Default)]
pub struct Expression {
    /// Operators and their operands, without the two that follow.
    pub words: Vec<Name>,
    /// Whether the words compute the value itself, and not its place.
    pub is_value: bool,
    pub fragment: Option<Fragment>,
}

impl Expression {
    pub fn parse(expression: &Metadata) -> Option<Self> {
        let Metadata::Inline(node) = expression else { return None };
        let mut words: Vec<Name> =
            node.members().map(|it| it.as_str().map(Name::from)).collect::<Option<_>>()?;
        let mut fragment = None;
        if let [.., operator, start, bits] = &words[..]
            && operator == FRAGMENT
        {
            fragment = Some(Fragment { start: start.parse().ok()?, bits: bits.parse().ok()? });
            words.truncate(words.len() - 3);
        }
        let is_value = words.pop_if(|last| last == STACK_VALUE).is_some();
        Some(Self { words, is_value, fragment })
    }

    /// Just these bits of the variable, or all.
    pub fn part(fragment: Option<Fragment>) -> Self {
        Self { fragment, ..Self::default() }
    }

    pub fn into_metadata(mut self) -> Metadata {
        self.words.extend(self.is_value.then(|| STACK_VALUE.into()));
        if let Some(Fragment { start, bits }) = self.fragment {
            self.words.extend([FRAGMENT.into(), number(start), number(bits)]);
        }
        let fields = self.words.into_iter().map(|word| ("", Metadata::Literal(word)));
        Metadata::Inline(Arc::new(node("DIExpression", fields)))
    }
}

pub fn number(value: u64) -> Name {
    value.to_string().into()
}

/// The words that add a constant.
pub fn plus(offset: i64) -> Vec<Name> {
    match offset {
        0 => Vec::new(),
        1.. => vec!["DW_OP_plus_uconst".into(), number(offset.unsigned_abs())],
        _ => vec!["DW_OP_constu".into(), number(offset.unsigned_abs()), "DW_OP_minus".into()],
    }
}
