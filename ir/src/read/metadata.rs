use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cursor::unescape;
use super::lexer::{Kind, Span};
use super::types::starts_type;
use super::{Fault, Parsed, Parser};
use crate::{Attachments, Field, MdId, MdNode, Metadata, Name};

/// The nodes that the text has named by number.
#[derive(Default)]
pub(super) struct Numbers {
    ids: FxHashMap<u32, MdId>,
    /// Where each node that has no definition so far was first used.
    undefined: FxHashMap<MdId, Span>,
}

/// Such words are kept as they are written, and printed without quotes or escapes.
fn is_plain_word(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Parser<'_> {
    fn node_number(&self) -> Option<u32> {
        (self.peek() == Kind::Metadata).then(|| self.source(self.span())[1..].parse().ok())?
    }

    fn numbered_node(&mut self, number: u32) -> MdId {
        let span = self.span();
        self.advance();
        *self.metadata.ids.entry(number).or_insert_with(|| {
            let id = self.module.add_metadata(MdNode::default());
            self.metadata.undefined.insert(id, span);
            id
        })
    }

    /// `!0 = ...` or `!name = !{...}`
    pub(super) fn metadata_definition(&mut self) -> Parsed<()> {
        let start = self.span();
        let Some(number) = self.node_number() else {
            let name = self.metadata_name();
            self.expect(b'=')?;
            self.expect(b'!')?;
            let members = self.bracketed(b"{}", Parser::metadata)?;
            self.module.named_metadata.push((name, members));
            return Ok(());
        };
        let id = self.numbered_node(number);
        if self.metadata.undefined.remove(&id).is_none() {
            return self.reject(start, format!("`!{number}` is defined twice"));
        }
        self.expect(b'=')?;
        self.module[id] = self.node()?;
        Ok(())
    }

    pub(super) fn check_metadata_is_defined(&self) -> Parsed<()> {
        match self.metadata.undefined.values().min_by_key(|span| span.start) {
            Some(&span) => Err(Fault::new(span, format!("`{}` is not defined", self.source(span)))),
            None => Ok(()),
        }
    }

    fn metadata_name(&mut self) -> Name {
        match &self.advance()[1..] {
            escaped if escaped.contains('\\') => Name::from_bytes(&unescape(escaped)),
            plain => plain.into(),
        }
    }

    /// `!kind !0`, if it comes next and is not the start of a definition.
    pub(super) fn attachment(&mut self) -> Parsed<Option<(Name, MdId)>> {
        if self.peek() != Kind::Metadata || self.peek_at(1).kind == Kind::Punct(b'=') {
            return Ok(None);
        }
        Ok(Some((self.metadata_name(), self.node_reference()?)))
    }

    /// Attachments that no commas separate, as on a function.
    pub(super) fn attachments(&mut self, attachments: &mut Attachments) -> Parsed<()> {
        while let Some((kind, node)) = self.attachment()? {
            attachments.push(kind, node);
        }
        Ok(())
    }

    /// A node by number, or written in place.
    pub(super) fn node_reference(&mut self) -> Parsed<MdId> {
        match self.node_number() {
            Some(number) => Ok(self.numbered_node(number)),
            None => self.node().map(|node| self.module.add_metadata(node)),
        }
    }

    pub(super) fn metadata(&mut self) -> Parsed<Metadata> {
        match self.peek() {
            Kind::Punct(b'!') if self.peek_at(1).kind == Kind::String => {
                self.advance();
                self.string().map(Metadata::String)
            }
            Kind::Metadata if matches!(self.source(self.span()), "!DIExpression" | "!DIArgList") => {
                Ok(Metadata::Inline(Arc::new(self.node()?)))
            }
            Kind::Metadata | Kind::Punct(b'!') => self.node_reference().map(Metadata::Node),
            _ if self.word() == "distinct" => self.node_reference().map(Metadata::Node),
            _ if self.eat_word("null") => Ok(Metadata::Null),
            _ if self.word() == "metadata" => self.expected("metadata without the word `metadata`"),
            _ => self.typed_constant().map(Metadata::Constant),
        }
    }

    fn node(&mut self) -> Parsed<MdNode> {
        self.nested(|parser| {
            let distinct = parser.eat_word("distinct");
            if parser.eat(b'!') {
                return Ok(MdNode { distinct, ..MdNode::tuple(parser.bracketed(b"{}", Parser::metadata)?) });
            }
            let kind = &parser.source(parser.span()).strip_prefix('!').unwrap_or_default();
            let is_kind = is_plain_word(kind) && (kind.starts_with("DI") || *kind == "GenericDINode");
            if parser.peek() != Kind::Metadata || !is_kind {
                return parser.expected("a metadata node");
            }
            parser.advance();
            Ok(MdNode { distinct, kind: (*kind).into(), fields: parser.bracketed(b"()", Parser::field)? })
        })
    }

    fn field(&mut self) -> Parsed<Field> {
        let (start, label): (_, Name) = (self.span(), self.eat_label().unwrap_or_default().into());
        if !is_plain_word(&label) {
            return self.reject(start, "the name of a field has only ASCII letters, digits and `_`");
        }
        let value = match self.peek() {
            Kind::String => Metadata::String(self.string()?),
            Kind::Punct(b'{') => {
                Metadata::Inline(Arc::new(MdNode::tuple(self.bracketed(b"{}", Parser::metadata)?)))
            }
            Kind::Word if !matches!(self.word(), "null" | "distinct") && !starts_type(self.word()) => {
                self.literal()?
            }
            _ => self.metadata()?,
        };
        Ok(Field { label, value })
    }

    fn literal(&mut self) -> Parsed<Metadata> {
        let start = self.span();
        let mut text = Name::from(self.advance());
        while self.eat(b'|') {
            text = format!("{text} | {}", self.known("a flag", Some)?).into();
        }
        if !text.is_ascii() {
            return self.reject(start, "a word in debug information has only ASCII characters");
        }
        Ok(Metadata::Literal(text))
    }
}
