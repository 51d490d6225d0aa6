//! Instructions other than calls.

use std::sync::Arc;

use smallvec::SmallVec;

use super::lexer::Kind;
use super::{Parsed, Parser};
use crate::{
    Access, Align, Alloca, Atomic, Block, Clause, CmpXchg, InstData, LandingPad, Name, Op, Ordering, RmwOp,
    Type, Value,
};

fn effect(op: Op, operands: &[Value], blocks: &[Block]) -> InstData {
    InstData::new(op, Type::Void, operands).with_blocks(blocks)
}

impl Parser<'_> {
    /// An instruction with its attachments. `None` if it was a debug record.
    pub(super) fn instruction(&mut self) -> Parsed<Option<InstData>> {
        if self.debug_record()? {
            return Ok(None);
        }
        let read: fn(&mut Self) -> Parsed<InstData> = match self.word() {
            "load" => Parser::load,
            "store" => Parser::store,
            "br" => Parser::branch,
            "phi" => Parser::phi,
            "alloca" => Parser::alloca,
            "ret" => Parser::ret,
            "switch" => Parser::switch,
            "unreachable" => |_| Ok(effect(Op::Unreachable, &[], &[])),
            "indirectbr" => Parser::indirect_branch,
            "resume" => |parser| Ok(effect(Op::Resume, &[parser.typed_value()?], &[])),
            "va_arg" => Parser::va_arg,
            "fence" => |parser| Ok(effect(Op::Fence(parser.atomic()?), &[], &[])),
            "cmpxchg" => Parser::compare_exchange,
            "atomicrmw" => Parser::read_modify_write,
            "landingpad" => Parser::landing_pad,
            "catchpad" => |parser| parser.funclet_pad(Op::CatchPad),
            "cleanuppad" => |parser| parser.funclet_pad(Op::CleanupPad),
            "catchswitch" => Parser::catch_switch,
            "catchret" => Parser::catch_return,
            "cleanupret" => Parser::cleanup_return,
            "call" | "tail" | "musttail" | "notail" | "invoke" | "callbr" => {
                return self.call().and_then(|data| self.with_attachments(data));
            }
            _ => return self.pure_operation().and_then(|data| self.with_attachments(data)),
        };
        self.advance();
        read(self).and_then(|data| self.with_attachments(data))
    }

    fn with_attachments(&mut self, mut data: InstData) -> Parsed<Option<InstData>> {
        while self.eat(b',') {
            match self.attachment()? {
                Some((kind, node)) if kind == "dbg" => data.location = Some(node),
                Some((kind, node)) => data.metadata.set(&kind, node),
                None => return self.expected("metadata"),
            }
        }
        Ok(Some(data))
    }

    fn pure_operation(&mut self) -> Parsed<InstData> {
        let start = self.span();
        let Some((mut op, flags)) = self.pure_opcode()? else { return self.expected("an instruction") };
        if let Op::Gep(element) = &mut op {
            *element = self.value_type()?;
            self.expect(b',')?;
        }
        let (mut operands, mut types) = (SmallVec::<[Value; 4]>::new(), SmallVec::<[Type; 4]>::new());
        while operands.is_empty() || self.eat_operand_comma(&op, operands.len())? {
            let shared = types.first().filter(|_| matches!(op, Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_)));
            let ty = shared.map_or_else(|| self.value_type(), |ty| Ok(*ty))?;
            operands.push(self.value(ty)?);
            types.push(ty);
        }
        let ty = self.after_operands(start, &mut op, &types)?;
        Ok(InstData::new(op, ty, &operands).with_flags(flags))
    }

    fn phi(&mut self) -> Parsed<InstData> {
        let flags = self.flags();
        let mut data = InstData::new(Op::Phi, self.value_type()?, &[]).with_flags(flags);
        let mut more = self.peek() == Kind::Punct(b'[');
        while more {
            self.expect(b'[')?;
            data.operands.push(self.value(data.ty)?);
            self.expect(b',')?;
            data.blocks.push(self.block_name()?);
            self.expect(b']')?;
            more = self.peek_at(1).kind != Kind::Metadata && self.eat(b',');
        }
        Ok(data)
    }

    fn stated_alignment(&mut self) -> Parsed<Option<Align>> {
        self.eat_comma_word("align").then(|| self.alignment()).transpose()
    }

    fn alloca(&mut self) -> Parsed<InstData> {
        let (inalloca, swifterror) = (self.eat_word("inalloca"), self.eat_word("swifterror"));
        let ty = self.value_type()?;
        let counted =
            !matches!(self.word_at(1), "align" | "addrspace") && self.peek_at(1).kind != Kind::Metadata;
        let count =
            if counted && self.eat(b',') { self.typed_value()? } else { self.scope().body.int(Type::I32, 1) };
        let align = self.stated_alignment()?.unwrap_or_else(|| self.module.layout.preferred_align(ty));
        let space = if self.eat_comma_word("addrspace") { self.parenthesized(Parser::number)? } else { 0 };
        Ok(InstData::new(Op::Alloca(Alloca { ty, align, inalloca, swifterror }), Type::Ptr(space), &[count]))
    }

    fn typed_values<const N: usize>(&mut self) -> Parsed<[Value; N]> {
        let mut values = [self.typed_value()?; N];
        for value in &mut values[1..] {
            self.expect(b',')?;
            *value = self.typed_value()?;
        }
        Ok(values)
    }

    fn ordering(&mut self) -> Parsed<Ordering> {
        self.known("an atomic ordering", Ordering::from_keyword)
    }

    fn atomic(&mut self) -> Parsed<Arc<Atomic>> {
        let scope = if self.eat_word("syncscope") { self.parenthesized(Parser::string)? } else { Name::NONE };
        Ok(Arc::new(Atomic { scope, ordering: self.ordering()? }))
    }

    /// What follows the operands of a load or store.
    fn access(&mut self, ty: Type, atomic: bool, volatile: bool) -> Parsed<Access> {
        let atomic = atomic.then(|| self.atomic()).transpose()?;
        let align = self.stated_alignment()?.unwrap_or_else(|| self.module.layout.abi_align(ty));
        Ok(Access { align, volatile, atomic })
    }

    fn load(&mut self) -> Parsed<InstData> {
        let (atomic, volatile) = (self.eat_word("atomic"), self.eat_word("volatile"));
        let ty = self.value_type()?;
        self.expect(b',')?;
        let address = self.typed_value()?;
        Ok(InstData::new(Op::Load(self.access(ty, atomic, volatile)?), ty, &[address]))
    }

    fn store(&mut self) -> Parsed<InstData> {
        let (atomic, volatile) = (self.eat_word("atomic"), self.eat_word("volatile"));
        let operands = self.typed_values::<2>()?;
        let ty = self.scope().ty(operands[0]);
        Ok(effect(Op::Store(self.access(ty, atomic, volatile)?), &operands, &[]))
    }

    /// Atomic updates are aligned to their size unless they say otherwise.
    fn update_access(&mut self, ty: Type, atomic: Arc<Atomic>, volatile: bool) -> Parsed<Access> {
        let align = self.stated_alignment()?.unwrap_or_else(|| Align::of(self.module.layout.store_size(ty)));
        Ok(Access { align, volatile, atomic: Some(atomic) })
    }

    fn compare_exchange(&mut self) -> Parsed<InstData> {
        let (weak, volatile) = (self.eat_word("weak"), self.eat_word("volatile"));
        let operands = self.typed_values::<3>()?;
        let ty = self.scope().ty(operands[1]);
        let atomic = self.atomic()?;
        let failure = self.ordering()?;
        let details = CmpXchg { access: self.update_access(ty, atomic, volatile)?, failure, weak };
        Ok(InstData::new(Op::CmpXchg(Arc::new(details)), Type::structure([ty, Type::I1]), &operands))
    }

    fn read_modify_write(&mut self) -> Parsed<InstData> {
        let volatile = self.eat_word("volatile");
        let op = self.known("an atomic operation", RmwOp::from_keyword)?;
        let operands = self.typed_values::<2>()?;
        let ty = self.scope().ty(operands[1]);
        let atomic = self.atomic()?;
        Ok(InstData::new(Op::AtomicRmw(op, self.update_access(ty, atomic, volatile)?), ty, &operands))
    }

    fn va_arg(&mut self) -> Parsed<InstData> {
        let list = self.typed_value()?;
        self.expect(b',')?;
        Ok(InstData::new(Op::VaArg, self.value_type()?, &[list]))
    }

    fn ret(&mut self) -> Parsed<InstData> {
        let value = if self.eat_word("void") { None } else { Some(self.typed_value()?) };
        Ok(effect(Op::Ret, value.as_slice(), &[]))
    }

    fn comma_label(&mut self) -> Parsed<Block> {
        self.expect(b',')?;
        self.label()
    }

    fn branch(&mut self) -> Parsed<InstData> {
        if self.word() == "label" {
            return Ok(effect(Op::Br, &[], &[self.label()?]));
        }
        Ok(effect(Op::CondBr, &[self.typed_value()?], &[self.comma_label()?, self.comma_label()?]))
    }

    fn switch(&mut self) -> Parsed<InstData> {
        let mut data = effect(Op::Switch, &[self.typed_value()?], &[self.comma_label()?]);
        self.expect(b'[')?;
        while !self.eat(b']') {
            data.operands.push(self.typed_value()?);
            data.blocks.push(self.comma_label()?);
        }
        Ok(data)
    }

    fn indirect_branch(&mut self) -> Parsed<InstData> {
        let address = self.typed_value()?;
        self.expect(b',')?;
        Ok(effect(Op::IndirectBr, &[address], &self.bracketed(b"[]", Parser::label)?))
    }

    fn landing_pad(&mut self) -> Parsed<InstData> {
        let ty = self.value_type()?;
        let mut pad = LandingPad { cleanup: self.eat_word("cleanup"), clauses: Vec::new() };
        let mut operands = Vec::new();
        while let Some(clause) = self.eat_known(Clause::from_keyword) {
            pad.clauses.push(clause);
            operands.push(self.typed_value()?);
        }
        Ok(InstData::new(Op::LandingPad(Arc::new(pad)), ty, &operands))
    }

    fn token_after(&mut self, word: &str) -> Parsed<Value> {
        self.expect_word(word)?;
        self.value(Type::Token)
    }

    fn funclet_pad(&mut self, op: Op) -> Parsed<InstData> {
        let mut data = InstData::new(op, Type::Token, &[self.token_after("within")?]);
        data.operands.extend(self.bracketed(b"[]", Parser::typed_value)?);
        Ok(data)
    }

    fn unwind_target(&mut self) -> Parsed<Option<Block>> {
        self.expect_word("unwind")?;
        if self.eat_word("to") { self.expect_word("caller").map(|()| None) } else { self.label().map(Some) }
    }

    fn catch_switch(&mut self) -> Parsed<InstData> {
        let parent = self.token_after("within")?;
        let mut blocks = self.bracketed(b"[]", Parser::label)?;
        let unwind = self.unwind_target()?;
        blocks.extend(unwind);
        let op = Op::CatchSwitch { unwinds_to_caller: unwind.is_none() };
        Ok(InstData::new(op, Type::Token, &[parent]).with_blocks(&blocks))
    }

    fn catch_return(&mut self) -> Parsed<InstData> {
        let pad = self.token_after("from")?;
        self.expect_word("to")?;
        Ok(effect(Op::CatchRet, &[pad], &[self.label()?]))
    }

    fn cleanup_return(&mut self) -> Parsed<InstData> {
        Ok(effect(Op::CleanupRet, &[self.token_after("from")?], self.unwind_target()?.as_slice()))
    }
}
