use std::fmt::{self, Write};

use super::Printer;
use super::attribute::Place;
use super::locals::Locals;
use super::types::{Identifier, Quoted, commas};
use crate::{Alloca, Atomic, Block, Constant, Inst, InstData, Intrinsic, Name, Op, Signature, Type, Value};

impl Printer<'_> {
    pub(super) fn value(&mut self, locals: &Locals, value: Value) -> fmt::Result {
        match value {
            Value::Inst(inst) => write!(self, "%{}", locals.inst(inst)),
            Value::Arg(index) => write!(self, "%{}", locals.arg(index)),
            Value::Const(id) => self.constant(&locals.body[id]),
        }
    }

    pub(super) fn typed_value(&mut self, locals: &Locals, value: Value) -> fmt::Result {
        self.ty(locals.body.ty(value))?;
        self.write_char(' ')?;
        self.value(locals, value)
    }

    pub(super) fn typed_values(&mut self, locals: &Locals, values: &[Value]) -> fmt::Result {
        commas(self, values, |out, &value| out.typed_value(locals, value))
    }

    fn labels(&mut self, locals: &Locals, blocks: &[Block]) -> fmt::Result {
        commas(self, blocks, |out, &block| write!(out, "label %{}", locals.block(block)))
    }

    pub(super) fn inst(&mut self, locals: &Locals, inst: Inst) -> fmt::Result {
        let data = &locals.body[inst];
        if data.ty != Type::Void {
            write!(self, "%{} = ", locals.inst(inst))?;
        }
        if let Some(tail) = data.site().tail {
            write!(self, "{tail} ")?;
        }
        self.opcode(&data.op, data.flags)?;
        if !crate::verify::has_right_arity(data) {
            self.write_str(" <malformed> ")?;
            self.typed_values(locals, &data.operands)?;
        } else if data.op.is_call_like() {
            self.call(locals, inst)?;
        } else if data.op.is_terminator() {
            self.terminator(locals, data)?;
        } else if data.op.access().is_some() {
            self.access(locals, data)?;
        } else {
            self.operation(locals, data)?;
        }
        if let Some(location) = data.location {
            self.write_str(", !dbg ")?;
            self.node_reference(location)?;
        }
        self.attachments(&data.metadata, ", ")
    }

    fn operation(&mut self, locals: &Locals, data: &InstData) -> fmt::Result {
        let operands = &data.operands[..];
        if let Op::Fence(atomic) = &data.op {
            return self.atomic(atomic);
        }
        self.write_char(' ')?;
        match &data.op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.typed_value(locals, operands[0])?;
                self.write_str(", ")?;
                self.value(locals, operands[1])
            }
            Op::Phi => {
                self.ty(data.ty)?;
                self.write_char(' ')?;
                commas(self, data.incoming(), |out, (block, value)| {
                    out.write_str("[ ")?;
                    out.value(locals, value)?;
                    write!(out, ", %{} ]", locals.block(block))
                })
            }
            Op::Alloca(alloca) => self.alloca(locals, alloca, data),
            Op::Gep(element) => {
                self.ty(*element)?;
                self.write_str(", ")?;
                self.typed_values(locals, operands)
            }
            Op::VaArg => {
                self.typed_values(locals, operands)?;
                self.write_str(", ")?;
                self.ty(data.ty)
            }
            Op::LandingPad(pad) => {
                self.ty(data.ty)?;
                self.word(pad.cleanup.then_some("cleanup"))?;
                pad.clauses.iter().zip(operands).try_for_each(|(clause, &value)| {
                    write!(self, " {clause} ")?;
                    self.typed_value(locals, value)
                })
            }
            Op::CatchPad | Op::CleanupPad => {
                self.write_str("within ")?;
                self.value(locals, operands[0])?;
                self.write_str(" [")?;
                self.typed_values(locals, &operands[1..])?;
                self.write_char(']')
            }
            op => {
                self.typed_values(locals, operands)?;
                self.after_operands(op, data.ty)
            }
        }
    }

    fn alloca(&mut self, locals: &Locals, alloca: &Alloca, data: &InstData) -> fmt::Result {
        self.write_str(if alloca.inalloca { "inalloca " } else { "" })?;
        self.write_str(if alloca.swifterror { "swifterror " } else { "" })?;
        self.ty(alloca.ty)?;
        if locals.body.as_constant(data.operands[0]) != Some(&Constant::int(Type::I32, 1)) {
            self.write_str(", ")?;
            self.typed_value(locals, data.operands[0])?;
        }
        write!(self, ", align {}", alloca.align.bytes())?;
        match data.ty {
            Type::Ptr(space @ 1..) => write!(self, ", addrspace({space})"),
            _ => Ok(()),
        }
    }

    fn atomic(&mut self, atomic: &Atomic) -> fmt::Result {
        if !atomic.scope.is_empty() {
            write!(self, " syncscope({})", Quoted(atomic.scope.to_bytes()))?;
        }
        write!(self, " {}", atomic.ordering)
    }

    fn access(&mut self, locals: &Locals, data: &InstData) -> fmt::Result {
        let Some(access) = data.op.access() else { return Ok(()) };
        match &data.op {
            Op::Load(_) | Op::Store(_) => self.word(access.atomic.as_ref().map(|_| "atomic"))?,
            Op::CmpXchg(details) => self.word(details.weak.then_some("weak"))?,
            _ => {}
        }
        self.write_str(if access.volatile { " volatile " } else { " " })?;
        match &data.op {
            Op::AtomicRmw(op, _) => write!(self, "{op} ")?,
            Op::Load(_) => {
                self.ty(data.ty)?;
                self.write_str(", ")?;
            }
            _ => {}
        }
        self.typed_values(locals, &data.operands)?;
        access.atomic.iter().try_for_each(|atomic| self.atomic(atomic))?;
        if let Op::CmpXchg(details) = &data.op {
            write!(self, " {}", details.failure)?;
        }
        write!(self, ", align {}", access.align.bytes())
    }

    fn terminator(&mut self, locals: &Locals, data: &InstData) -> fmt::Result {
        let (operands, blocks) = (&data.operands[..], &data.blocks[..]);
        match data.op {
            Op::Unreachable => return Ok(()),
            Op::Ret if operands.is_empty() => return self.write_str(" void"),
            Op::CatchSwitch { .. } | Op::CatchRet | Op::CleanupRet => return self.funclet_exit(locals, data),
            _ => self.write_char(' ')?,
        }
        self.typed_values(locals, &operands[..operands.len().min(1)])?;
        if !operands.is_empty() && data.op != Op::Ret && data.op != Op::Resume {
            self.write_str(", ")?;
        }
        match data.op {
            Op::Switch => {
                self.labels(locals, &blocks[..1])?;
                self.write_str(" [")?;
                for (value, target) in data.cases() {
                    self.write_str("\n    ")?;
                    self.typed_value(locals, value)?;
                    write!(self, ", label %{}", locals.block(target))?;
                }
                self.write_str("\n  ]")
            }
            Op::IndirectBr => self.label_list(locals, blocks),
            _ => self.labels(locals, blocks),
        }
    }

    fn label_list(&mut self, locals: &Locals, blocks: &[Block]) -> fmt::Result {
        self.write_char('[')?;
        self.labels(locals, blocks)?;
        self.write_char(']')
    }

    fn funclet_exit(&mut self, locals: &Locals, data: &InstData) -> fmt::Result {
        let mut unwind = &data.blocks[..];
        self.write_str(if matches!(data.op, Op::CatchSwitch { .. }) { " within " } else { " from " })?;
        self.value(locals, data.operands[0])?;
        self.write_char(' ')?;
        if let Op::CatchSwitch { unwinds_to_caller } = data.op {
            let handlers;
            (handlers, unwind) = unwind.split_at(unwind.len() - usize::from(!unwinds_to_caller));
            self.label_list(locals, handlers)?;
            self.write_char(' ')?;
        }
        self.write_str(if data.op == Op::CatchRet { "to " } else { "unwind " })?;
        if unwind.is_empty() { self.write_str("to caller") } else { self.labels(locals, unwind) }
    }

    /// Makes sure that the text declares an intrinsic.
    pub(super) fn declare(&mut self, name: &Name, signature: impl FnOnce() -> Signature) {
        if self.module.lookup(name).is_none() && self.undeclared.iter().all(|(known, _)| known != name) {
            self.undeclared.push((name.clone(), signature()));
        }
    }

    fn intrinsic_name(&mut self, intrinsic: Intrinsic, signature: Signature) -> Name {
        let key = (intrinsic, signature);
        if let Some(name) = self.intrinsic_names.get(&key) {
            return name.clone();
        }
        let name = Name::from(intrinsic.mangled_name(key.1.ret, &key.1.params));
        self.declare(&name, || key.1.clone());
        self.intrinsic_names.insert(key, name.clone());
        name
    }

    fn call(&mut self, locals: &Locals, inst: Inst) -> fmt::Result {
        let (body, data) = (locals.body, &locals.body[inst]);
        let site = data.site();
        self.convention(site.conv)?;
        self.attributes(&site.attrs.ret, Place::Inline)?;
        if let Some(Type::Ptr(space)) = data.callee().map(|callee| body.ty(callee)) {
            self.address_space(space, self.module.layout.program_address_space())?;
        }
        let stated =
            if site.variadic_after.is_some() { Type::function(body.call_signature(inst)) } else { data.ty };
        let stated = self.types.spell(stated);
        write!(self, " {stated} ")?;
        if let Op::Intrinsic(intrinsic) = data.op {
            let name = self.intrinsic_name(intrinsic, body.call_signature(inst));
            write!(self, "@{}", Identifier(&name))?;
        }
        data.callee().map_or(Ok(()), |callee| self.value(locals, callee))?;
        self.write_char('(')?;
        commas(self, data.args().iter().enumerate(), |out, (index, &arg)| {
            out.ty(body.ty(arg))?;
            out.attributes(site.attrs.param(index), Place::Inline)?;
            out.write_char(' ')?;
            out.value(locals, arg)
        })?;
        if site.tail == Some(crate::TailKind::MustTail) && site.variadic_after.is_some() {
            self.write_str(if data.args().is_empty() { "..." } else { ", ..." })?;
        }
        self.write_char(')')?;
        self.attribute_group(&site.attrs.function)?;
        if !site.bundles.is_empty() {
            self.write_str(" [ ")?;
            commas(self, data.bundles(), |out, (tag, operands)| {
                write!(out, "{}(", Quoted(tag.to_bytes()))?;
                out.typed_values(locals, operands)?;
                out.write_char(')')
            })?;
            self.write_str(" ]")?;
        }
        let Some((&normal, others)) = data.blocks.split_first() else { return Ok(()) };
        write!(self, " to label %{} ", locals.block(normal))?;
        if data.op == Op::CallBr {
            return self.label_list(locals, others);
        }
        self.write_str("unwind ")?;
        self.labels(locals, others)
    }
}
