//! A first look at the text, which finds where things are defined. Any of them may be used earlier.

use rustc_hash::FxHashMap;

use super::cursor::Id;
use super::lexer::{Kind, Span};
use super::{Fault, Parsed, Parser};
use crate::{AttrSet, GlobalId, Module, Type};

/// A definition that is read when it is first needed.
#[derive(Clone)]
pub(super) enum Lazy<T> {
    /// The index of its first token.
    At(usize),
    Reading,
    Read(T),
}

#[derive(Default)]
pub(super) struct Definitions<'a> {
    pub globals: FxHashMap<Id, GlobalId>,
    pub types: FxHashMap<Id, Lazy<Type>>,
    pub attribute_groups: FxHashMap<&'a str, Lazy<AttrSet>>,
    global_spans: Vec<Span>,
}

impl Definitions<'_> {
    pub fn global_span(&self, id: GlobalId) -> Span {
        self.global_spans[id.as_u32() as usize]
    }
}

impl<'a> Parser<'a> {
    pub(super) fn outline(&mut self) -> Parsed<()> {
        let mut in_function_header = false;
        while self.peek() != Kind::End {
            let token = self.peek_at(0);
            let assigned = self.peek_at(1).kind == Kind::Punct(b'=');
            let fresh = match token.kind {
                Kind::Global if assigned || in_function_header => {
                    in_function_header = false;
                    !self.definitions.globals.contains_key(&self.id_of(token)) && {
                        self.reserve_global(self.id_of(token), token.span);
                        true
                    }
                }
                Kind::Local if assigned && self.word_at(2) == "type" => {
                    self.definitions.types.insert(self.id_of(token), Lazy::At(self.at + 3)).is_none()
                }
                Kind::Hash if assigned => self
                    .definitions
                    .attribute_groups
                    .insert(self.source(token.span), Lazy::At(self.at + 2))
                    .is_none(),
                Kind::Word => {
                    in_function_header |= matches!(self.word(), "define" | "declare");
                    if self.word() == "datalayout" && assigned {
                        self.detour(self.at + 2, Parser::data_layout)?;
                    }
                    true
                }
                _ => true,
            };
            if !fresh {
                return Err(Fault::new(
                    token.span,
                    format!("`{}` is defined twice", self.source(token.span)),
                ));
            }
            self.advance();
        }
        self.at = 0;
        Ok(())
    }

    fn data_layout(&mut self) -> Parsed<()> {
        let start = self.span();
        match self.string()?.parse() {
            Ok(layout) => self.module.layout = layout,
            Err(error) => return self.reject(start, format!("{error}")),
        }
        Ok(())
    }

    /// Gives a global its id. Its slot stays empty until its definition is read.
    pub(super) fn reserve_global(&mut self, name: Id, span: Span) -> GlobalId {
        let id = self.module.globals.push(None);
        self.definitions.globals.insert(name, id);
        self.definitions.global_spans.push(span);
        id
    }

    /// Makes the names of an existing module known, for reading arguments.
    pub(super) fn enter(&mut self, module: &'a Module) {
        self.outer = Some(module);
        let mut numbers = 0..;
        for id in crate::print::printing_order(module) {
            let global = &module[id];
            let name = if global.name.is_empty() {
                Id::Number(numbers.next().unwrap_or_default())
            } else {
                Id::Name(global.name.clone())
            };
            self.definitions.globals.insert(name, id);
            for variable in global.as_variable().iter() {
                self.enter_type(variable.ty);
            }
            let params = global.as_function().into_iter().flat_map(|function| &function.signature.params);
            for &ty in params {
                self.enter_type(ty);
            }
        }
    }

    fn enter_type(&mut self, ty: Type) {
        match ty {
            Type::Array(array) => self.enter_type(array.element),
            Type::Struct(shape) => {
                let id =
                    shape.name.as_ref().map(|name| name.parse().map_or(Id::Name(name.clone()), Id::Number));
                if id.is_none_or(|id| self.definitions.types.insert(id, Lazy::Read(ty)).is_none()) {
                    for &field in shape.fields.iter() {
                        self.enter_type(field);
                    }
                }
            }
            _ => {}
        }
    }
}
