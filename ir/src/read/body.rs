//! The blocks of a function, and the names within it.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::cursor::Id;
use super::lexer::{Kind, Span};
use super::{Fault, Parsed, Parser};
use crate::use_lists::Format;
use crate::{Block, Body, Constant, DebugRecord, GlobalId, Inst, InstData, Name, Position, Type, Value};

/// Each block that was named, and where it was first named.
pub(super) type Labels = FxHashMap<Id, (Block, Span)>;

/// A use of a value that is defined further down. It stands for poison until the function ends.
struct Forward {
    id: Id,
    ty: Type,
    span: Span,
}

/// The function that is being read.
pub(super) struct Scope {
    pub body: Body,
    values: FxHashMap<Id, Value>,
    labels: Labels,
    next_number: u32,
    source: Format,
    /// A forward use is written as an argument past the real ones, counting into this list.
    forwards: Vec<Forward>,
    arg_count: u32,
    /// Operands to patch: the user, the operand's index and the index of the forward use.
    patches: Vec<(Inst, usize, usize)>,
    /// Added last, when every value is known.
    records: Vec<(Option<Inst>, DebugRecord)>,
}

impl Scope {
    fn forward(&self, value: Value) -> Option<usize> {
        match value {
            Value::Arg(index) => index.checked_sub(self.arg_count).map(|index| index as usize),
            _ => None,
        }
    }

    pub fn ty(&self, value: Value) -> Type {
        self.forward(value).map_or_else(|| self.body.ty(value), |index| self.forwards[index].ty)
    }

    pub fn defined_value(&self, id: &Id) -> Option<Value> {
        self.values.get(id).copied()
    }

    pub fn defined_block(&self, id: &Id) -> Option<Block> {
        self.labels.get(id).map(|&(block, _)| block).filter(|&block| self.body.has_block(block))
    }

    pub fn add_record(&mut self, record: DebugRecord) {
        self.records.push((None, record));
    }

    /// Takes the next number if there is no name. Numbers may skip, as from LLVM 18 on, but not go back.
    fn claim(&mut self, id: Option<Id>, span: Span) -> Parsed<Id> {
        let id = id.filter(|id| *id != Id::Name(Name::NONE)).unwrap_or(Id::Number(self.next_number));
        if let Id::Number(number) = id {
            if number < self.next_number && self.source == Format::Text {
                return Err(Fault::new(
                    span,
                    format!("expected the number {} or a later one", self.next_number),
                ));
            }
            self.next_number = number.saturating_add(1);
        }
        if self.defined_block(&id).is_some() || self.values.contains_key(&id) {
            return Err(Fault::new(span, "this name is defined twice"));
        }
        Ok(id)
    }

    fn insert(&mut self, block: Block, mut data: InstData) -> Inst {
        let first_patch = self.patches.len();
        for (index, operand) in data.operands.iter_mut().enumerate() {
            if let Some(forward) = self.forward(*operand) {
                self.patches.push((Inst::new(0), index, forward));
                *operand = self.body.poison(self.forwards[forward].ty);
            }
        }
        let inst = self.body.insert(Position::End(block), data);
        for patch in self.patches[first_patch..].iter_mut() {
            patch.0 = inst;
        }
        for (before, _) in self.records.iter_mut().rev().take_while(|(before, _)| before.is_none()) {
            *before = Some(inst);
        }
        inst
    }
}

fn label(labels: &mut Labels, body: &mut Body, id: Id, span: Span) -> Block {
    labels.entry(id).or_insert_with_key(|id| (body.unplaced_block(id.name()), span)).0
}

impl Parser<'_> {
    pub(super) fn body(
        &mut self,
        id: GlobalId,
        params: &[Type],
        names: Vec<(Option<Id>, Span)>,
    ) -> Parsed<Body> {
        let mut scope = Scope {
            body: self.unread_bodies.remove(&id).unwrap_or_default(),
            values: FxHashMap::default(),
            labels: self.labels.remove(&id).unwrap_or_default(),
            next_number: 0,
            source: self.source,
            forwards: Vec::new(),
            arg_count: params.len() as u32,
            patches: Vec::new(),
            records: Vec::new(),
        };
        for (&ty, (name, span)) in params.iter().zip(names) {
            let arg = scope.body.add_param(ty);
            let name = scope.claim(name, span)?;
            scope.body.set_name(arg, name.name());
            scope.values.insert(name, arg);
        }
        self.expect(b'{')?;
        self.current = Some((id, scope));
        let mut spans = Vec::new();
        while spans.is_empty() || !self.eat(b'}') {
            if self.word() == "uselistorder" {
                self.use_list_order()?;
            } else {
                self.block(&mut spans)?;
            }
        }
        self.inst_spans.insert(id, spans);
        let (_, scope) = self.current.take().expect("a function is being read");
        self.finish(id, scope)
    }

    pub(super) fn scope(&mut self) -> &mut Scope {
        &mut self.current.as_mut().expect("instructions are read within a function").1
    }

    fn block(&mut self, spans: &mut Vec<Span>) -> Parsed<()> {
        let token = self.peek_at(0);
        let name = self.eat_kind(Kind::Label).then(|| self.id_of(token));
        let scope = self.scope();
        let name = scope.claim(name, token.span)?;
        let block = label(&mut scope.labels, &mut scope.body, name, token.span);
        scope.body.place_last(block);
        loop {
            let token = self.peek_at(0);
            let name = self.eat_kind(Kind::Local).then(|| self.id_of(token));
            if name.is_some() {
                self.expect(b'=')?;
            }
            let Some(mut data) = self.instruction()? else { continue };
            let span = self.since(token.span);
            let ends_block = data.op.is_terminator();
            let scope = self.scope();
            let name = match (data.ty, name) {
                (Type::Void, None) => None,
                (Type::Void, Some(_)) => {
                    return Err(Fault::new(token.span, "this instruction has no result to name"));
                }
                (_, name) => Some(scope.claim(name, token.span)?),
            };
            data.name = name.as_ref().map(Id::name).unwrap_or_default();
            let inst = scope.insert(block, data);
            scope.values.extend(name.map(|name| (name, inst.into())));
            spans.push(span);
            if ends_block {
                return Ok(());
            }
        }
    }

    fn finish(&mut self, id: GlobalId, mut scope: Scope) -> Parsed<Body> {
        let mut resolved = Vec::with_capacity(scope.forwards.len());
        for Forward { id, ty, span } in &scope.forwards {
            let value = scope.values.get(id).ok_or_else(|| self.undefined(*span))?;
            resolved.push(self.checked(*value, scope.body.ty(*value), *ty, *span)?);
        }
        for &(user, index, forward) in &scope.patches {
            scope.body.set_operand(user, index, resolved[forward]);
        }
        for (before, mut record) in std::mem::take(&mut scope.records) {
            for value in record.operands_mut() {
                *value = scope.forward(*value).map_or(*value, |at| resolved[at]);
            }
            scope.body.add_record(Position::Before(before.expect("a block ends in an instruction")), record);
        }
        let missing = scope.labels.values().filter(|(block, _)| !scope.body.has_block(*block));
        if let Some((_, span)) = missing.min_by_key(|(_, span)| span.start) {
            return Err(self.undefined(*span));
        }
        self.labels.insert(id, scope.labels);
        Ok(scope.body)
    }

    pub(super) fn undefined(&self, span: Span) -> Fault {
        Fault::new(span, format!("`{}` is not defined", self.source(span)))
    }

    fn checked(&self, value: Value, actual: Type, wanted: Type, span: Span) -> Parsed<Value> {
        if actual != wanted {
            return Err(Fault::new(
                span,
                format!("`{}` has type `{actual}`, not `{wanted}`", self.source(span)),
            ));
        }
        Ok(value)
    }

    pub(super) fn value(&mut self, ty: Type) -> Parsed<Value> {
        let token = self.peek_at(0);
        if ty == Type::Metadata || !self.eat_kind(Kind::Local) {
            let constant = self.constant(ty)?;
            return Ok(self.scope().body.constant(constant));
        }
        let id = self.id_of(token);
        let scope = self.scope();
        let Some(&value) = scope.values.get(&id) else {
            scope.forwards.push(Forward { id, ty, span: token.span });
            return Ok(Value::Arg(scope.arg_count + scope.forwards.len() as u32 - 1));
        };
        let actual = scope.body.ty(value);
        self.checked(value, actual, ty, token.span)
    }

    pub(super) fn typed_value(&mut self) -> Parsed<Value> {
        let ty = self.value_type()?;
        self.value(ty)
    }

    /// `%name`
    pub(super) fn block_name(&mut self) -> Parsed<Block> {
        let span = self.span();
        let id = self.id(Kind::Local, "the name of a block")?;
        let scope = self.scope();
        Ok(label(&mut scope.labels, &mut scope.body, id, span))
    }

    /// `label %name`
    pub(super) fn label(&mut self) -> Parsed<Block> {
        self.expect_word("label")?;
        self.block_name()
    }

    /// `@function, %block`. The function may be the current one, an earlier one or a later one.
    pub(super) fn block_address(&mut self) -> Parsed<Constant> {
        let function = self.global_reference()?;
        self.expect(b',')?;
        let span = self.span();
        let id = self.id(Kind::Local, "the name of a block")?;
        let earlier = self.module.globals.get_mut(function).and_then(|global| global.as_mut()?.body_mut());
        let (labels, body) = match &mut self.current {
            Some((current, scope)) if *current == function => (&mut scope.labels, &mut scope.body),
            _ => {
                let body = earlier.unwrap_or_else(|| self.unread_bodies.entry(function).or_default());
                (self.labels.entry(function).or_default(), body)
            }
        };
        let block = label(labels, body, id, span);
        body.set_address_taken(block);
        Ok(Constant::BlockAddress(function, block))
    }

    pub(super) fn check_block_addresses(&self) -> Parsed<()> {
        let missing = self.labels.iter().flat_map(|(&function, labels)| {
            let body = self.module[function].body();
            labels.values().filter(move |(block, _)| body.is_none_or(|body| !body.has_block(*block)))
        });
        missing
            .map(|(_, span)| *span)
            .min_by_key(|span| span.start)
            .map_or(Ok(()), |span| Err(self.undefined(span)))
    }
}
