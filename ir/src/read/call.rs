//! Calls, and the debug records that were once calls.

use smallvec::SmallVec;

use super::cursor::Id;
use super::lexer::{Kind, Span};
use super::{Parsed, Parser};
use crate::{
    Bundle, CallSite, DebugRecord, DebugRecordKind, DebugStyle, InstData, Intrinsic, Metadata, Op, Signature,
    TailKind, Type, Value,
};

impl Parser<'_> {
    pub(super) fn call(&mut self) -> Parsed<InstData> {
        let start = self.span();
        let mut site = CallSite { tail: self.eat_known(TailKind::from_keyword), ..CallSite::default() };
        let op = self.known("`call`", |word| match word {
            "call" => Some(Op::Call),
            "invoke" if site.tail.is_none() => Some(Op::Invoke),
            "callbr" if site.tail.is_none() => Some(Op::CallBr),
            _ => None,
        })?;
        let flags = self.flags();
        site.conv = self.convention()?;
        site.attrs.ret = self.attributes()?;
        let space = self.address_space()?.unwrap_or(self.module.layout.program_address_space());
        let stated = self.any_type()?;

        // Whether the callee is an operand depends on the arguments, so its name may have to wait.
        let callee_at = self.at;
        let name = (self.peek() == Kind::Global).then(|| self.id_of(self.peek_at(0)).name());
        let mut callee = match name {
            Some(_) => self.id(Kind::Global, "a function").map(|_| None)?,
            None => Some(self.value(Type::Ptr(space))?),
        };
        let (args, signature) = self.arguments(start, stated, &mut site)?;
        let intrinsic = name.as_deref().and_then(Intrinsic::from_name).filter(|intrinsic| {
            op == Op::Call && !signature.variadic && intrinsic.accepts(signature.ret, &signature.params)
        });
        if let (Some(name), None) = (name, intrinsic) {
            callee = Some(self.detour(callee_at, |parser| parser.value(Type::Ptr(space)))?);
            if let Some((_, implied, _)) = self.implicit.iter_mut().find(|(known, ..)| *known == name) {
                implied.get_or_insert_with(|| signature.clone());
            }
        }
        let mut data = InstData::new(intrinsic.map_or(op, Op::Intrinsic), signature.ret, callee.as_slice());
        data.operands.extend(args);
        site.attrs.function = self.function_attributes()?;
        if self.peek() == Kind::Punct(b'[') {
            site.bundles = self.bracketed(b"[]", |parser| {
                let tag = parser.string()?;
                let operands = parser.bracketed(b"()", Parser::typed_value)?;
                data.operands.extend_from_slice(&operands);
                Ok(Bundle { tag, len: operands.len() as u32 })
            })?;
        }
        self.call_targets(&mut data)?;
        Ok(data.with_flags(flags).with_site(site))
    }

    /// `stated` is the return type, or the whole function type.
    fn arguments(
        &mut self,
        start: Span,
        stated: Type,
        site: &mut CallSite,
    ) -> Parsed<(Vec<Value>, Signature)> {
        let (mut args, mut types) = (Vec::new(), Vec::new());
        self.bracketed(b"()", |parser| {
            if !parser.ellipsis(&mut false)? {
                let ty = parser.value_type()?;
                site.attrs.params.push(parser.attributes()?);
                args.push(parser.value(ty)?);
                types.push(ty);
            }
            Ok(())
        })?;
        let Type::Function(signature) = stated else { return Ok((args, Signature::new(stated, types))) };
        if !types.starts_with(&signature.params)
            || !signature.variadic && types.len() > signature.params.len()
        {
            return self.reject(start, format!("the arguments don't fit `{stated}`"));
        }
        site.variadic_after = signature.variadic.then_some(signature.params.len() as u32);
        Ok((args, Signature::clone(&signature)))
    }

    fn call_targets(&mut self, data: &mut InstData) -> Parsed<()> {
        if !data.op.is_terminator() {
            return Ok(());
        }
        self.expect_word("to")?;
        data.blocks.push(self.label()?);
        if data.op == Op::CallBr {
            data.blocks.extend(self.bracketed(b"[]", Parser::label)?);
        } else {
            self.expect_word("unwind")?;
            data.blocks.push(self.label()?);
        }
        Ok(())
    }

    /// The kind and style of a debug record that comes next, and the number of tokens before its `(`.
    fn debug_record_ahead(&self) -> Option<(DebugRecordKind, DebugStyle, usize)> {
        if self.peek() == Kind::Hash {
            let kind = DebugRecordKind::from_keyword(self.source(self.span()).strip_prefix("#dbg_")?)?;
            return Some((kind, DebugStyle::Records, 1));
        }
        let call = usize::from(self.word() == "tail");
        let callee = self.peek_at(call + 2);
        if self.word_at(call) != "call" || callee.kind != Kind::Global {
            return None;
        }
        let Id::Name(name) = self.id_of(callee) else { return None };
        Some((
            DebugRecordKind::from_keyword(name.strip_prefix("llvm.dbg.")?)?,
            DebugStyle::Intrinsics,
            call + 3,
        ))
    }

    /// Reads a debug record in either style, if one comes next.
    pub(super) fn debug_record(&mut self) -> Parsed<bool> {
        let Some((kind, style, length)) = self.debug_record_ahead() else { return Ok(false) };
        self.module.debug_style = style;
        self.at += length;
        let mut separator = b'(';
        let mut next = |parser: &mut Self| {
            parser.expect(std::mem::replace(&mut separator, b','))?;
            if style == DebugStyle::Intrinsics { parser.expect_word("metadata") } else { Ok(()) }
        };
        let is_label = kind == DebugRecordKind::Label;
        let (values, arg_list) =
            if is_label { Default::default() } else { next(self).and_then(|()| self.record_values())? };
        let variable = next(self).and_then(|()| self.node_reference())?;
        let expression = if is_label { Metadata::Null } else { next(self).and_then(|()| self.metadata())? };
        let mut assignment = None;
        if kind == DebugRecordKind::Assign {
            let id = next(self).and_then(|()| self.node_reference())?;
            let (address, _) = next(self).and_then(|()| self.record_values())?;
            assignment = Some((id, address.first().copied(), next(self).and_then(|()| self.metadata())?));
        }
        let location = self.record_location(style)?;
        self.scope().add_record(DebugRecord {
            kind,
            values,
            arg_list,
            variable,
            expression,
            assignment,
            location,
        });
        Ok(true)
    }

    fn record_location(&mut self, style: DebugStyle) -> Parsed<crate::MdId> {
        if style == DebugStyle::Records {
            self.expect(b',')?;
            let location = self.node_reference()?;
            return self.expect(b')').map(|()| location);
        }
        self.expect(b')')?;
        self.function_attributes()?;
        let mut location = None;
        while self.eat(b',') {
            location =
                self.attachment()?.filter(|(kind, _)| kind == "dbg").map(|(_, node)| node).or(location);
        }
        location.map_or_else(|| self.expected("a `!dbg` location after a debug intrinsic"), Ok)
    }

    /// The values of a record, and whether they are an argument list.
    fn record_values(&mut self) -> Parsed<(SmallVec<[Value; 1]>, bool)> {
        if self.source(self.span()) == "!DIArgList" {
            self.advance();
            return Ok((self.bracketed(b"()", Parser::typed_value)?.into(), true));
        }
        if matches!(self.peek(), Kind::Metadata | Kind::Punct(b'!')) {
            return self.node_reference().map(|_| Default::default());
        }
        Ok((SmallVec::from_buf([self.typed_value()?]), false))
    }
}
