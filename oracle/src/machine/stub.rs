//! Stands in for an external function in machine code, as the source's run has recorded it.

use irhound_ir::{Attr, Function, GlobalId, Location, ModRef, Module, Name, Type};

use super::abi::{
    Cursor, Passage, abi_breach, extension_of, is_standard, is_standard_type, returns_its_place,
};
use super::adapter::IMPORT_PREFIX;
use super::import_call::{ImportCall, Results};
use super::session::Session;
use super::slot::Slot;
use super::wrapper::argument_offsets;
use crate::behaviour::{CallKind, Judge, Next, Subject, TargetCall};
use crate::libc::cxx::raise_from_outside;
use crate::libc::{Process, Standing};
use crate::stop::{Halt, Result, Stop, UbKind, undefined, unsupported};
use crate::value::byte::Byte;
use crate::value::lane::Cell;
use crate::value::shape::Operand;
use crate::{Loaded, Role};

impl Session<'_, '_> {
    /// The module's function of this name, unless a compiler may know its meaning.
    pub(super) fn ordinary(&self, name: &Name) -> Option<GlobalId> {
        let Loaded { module, shapes, options, .. } = &**self.program;
        let id = module.lookup(name)?;
        let function = module[id].as_function()?;
        let standing = Standing::of(name, &function.signature, shapes.pointer_width, options.llvm_version);
        matches!(standing, Standing::Ordinary).then_some(id)
    }
}

/// Whether each call that may reach `callee` extends an argument as the declaration does. The LangRef
/// asks for the attribute in both places.
fn do_calls_agree(module: &Module, callee: GlobalId, index: usize) -> bool {
    let function = module.function(callee);
    module.bodies().all(|(_, body)| {
        let calls = body.all_insts().filter(|&inst| body[inst].op.is_call_like());
        let mut candidates = calls.filter(|&call| match body.direct_callee(call) {
            Some(id) => id == callee,
            None => {
                body[call].args().get(index).map(|&argument| body.ty(argument)).as_ref()
                    == function.signature.params.get(index)
            }
        });
        candidates.all(|call| {
            extension_of(body[call].site().attrs.param(index)) == extension_of(function.attrs.param(index))
        })
    })
}

impl ImportCall<'_, '_, '_> {
    pub(super) fn stub(&mut self, import: &Name) -> Result<Results> {
        if import == "__stack_chk_fail" {
            return undefined(UbKind::OutOfBounds, "the stack protector finds its canary changed");
        }
        let adapted = import.strip_prefix(IMPORT_PREFIX).map(Name::from);
        let name = adapted.as_ref().unwrap_or(import);
        let callee = self.session.ordinary(name);
        let Some((callee, mut judge)) = callee.zip(self.session.judge.take()) else {
            return unsupported(format_args!("@{name} in machine code"));
        };
        let results = if adapted.is_some() {
            self.adapted_stub(callee, &mut judge)
        } else {
            self.judged_stub(name, callee, &mut judge)
        };
        self.session.judge = Some(judge);
        results
    }

    /// Takes the arguments from an adapter's memory, and leaves the result there.
    fn adapted_stub(&mut self, callee: GlobalId, judge: &mut Judge) -> Result<Results> {
        let shapes = self.session.program.shapes;
        let signature = &self.session.program.module.function(callee).signature;
        let arguments = self.argument(shapes.scalar(Type::PTR))?;
        let place = self.argument(shapes.scalar(Type::PTR))?;
        let mut values = Vec::new();
        for (&ty, offset) in signature.params.iter().zip(argument_offsets(shapes.layout, &signature.params)) {
            let bytes = self.bytes(arguments.offset(offset), shapes.alloc_size(ty))?;
            let mut cells = Vec::new();
            shapes.decode(
                ty,
                &bytes.into_iter().map(Byte::plain).collect::<Vec<_>>(),
                Role::Target,
                |_| 1,
                &mut cells,
            );
            values.push((ty, cells));
        }
        let operands: Vec<_> = values.iter().map(|(ty, cells)| shapes.operand(*ty, cells)).collect();
        let result = self.play(callee, &operands, None, judge)?;
        if !result.is_empty() {
            let mut bytes = Vec::new();
            shapes.encode(signature.ret, &result, &mut bytes);
            self.write(place, &bytes.iter().map(|byte| byte.value).collect::<Vec<_>>())?;
        }
        Ok(Results::new())
    }

    fn judged_stub(&mut self, name: &Name, callee: GlobalId, judge: &mut Judge) -> Result<Results> {
        let shapes = self.session.program.shapes;
        let module = self.session.program.module;
        let function = module.function(callee);
        let signature = &function.signature;
        let mut types = signature.params.clone();
        self.cursor = self.session.cursor_for(function);
        if signature.variadic {
            self.cursor.named = Some(types.len());
            let Some(passed) = judge.next_argument_types(name) else {
                return unsupported(
                    "calls of a variadic function that have no effects and differ in their types",
                );
            };
            types.extend(passed.into_iter().skip(types.len()));
        }
        if !is_standard(module, function) || !types.iter().copied().all(is_standard_type) {
            return unsupported(format_args!("the signature of @{name} in machine code"));
        }
        let first_argument = self.cursor;
        let cells =
            types.iter().map(|&ty| self.argument(shapes.scalar(ty))).collect::<Result<Vec<Cell>>>()?;
        let operands: Vec<_> =
            types.iter().zip(cells.chunks(1)).map(|(&ty, cell)| shapes.operand(ty, cell)).collect();
        let result = self.play(callee, &operands, Some(first_argument), judge)?;
        let (ty, result) = match signature.ret {
            _ if returns_its_place(module, function) => (Type::PTR, cells.first()),
            Type::Void => return Ok(Results::new()),
            ty => (ty, result.first()),
        };
        let scalar = shapes.scalar(ty);
        let bits = result.map_or(0, |cell| cell.bits);
        Ok(smallvec::smallvec![(
            scalar,
            self.session.provided(Passage::Result, scalar, bits, &function.attrs.ret)
        )])
    }

    /// As in the source, a call that writes only the stack is no event. Otherwise it could pass for the next one,
    /// whose local variable may lie anywhere.
    fn kind_of_call(&self, function: &Function, operands: &[Operand]) -> CallKind {
        let effects = function.attrs.function.memory();
        let stack = self.session.image.addresses.stack();
        let leaves_stack = operands.iter().enumerate().any(|(index, operand)| {
            let attrs = function.attrs.param(index);
            let is_written = operand.ty.is_ptr() && !attrs.has(Attr::ReadOnly) && !attrs.has(Attr::ReadNone);
            is_written && !stack.contains(&operand.cells[0].bits)
        });
        let noticed = if leaves_stack { effects } else { effects.with(Location::Argument, ModRef::None) };
        if noticed.overall().writes() { CallKind::Event } else { CallKind::Pure }
    }

    /// Does what the call did in the source, and gives its result. `first_argument` is where the convention has put them.
    fn play(
        &mut self,
        callee: GlobalId,
        operands: &[Operand],
        first_argument: Option<Cursor>,
        judge: &mut Judge,
    ) -> Result<Vec<Cell>> {
        let module = self.session.program.module;
        let kind = self.kind_of_call(module.function(callee), operands);
        let call = TargetCall { name: module[callee].name(), kind, arguments: operands, powers: None };
        let mut result = Vec::new();
        let Some(reply) = judge.call(self.session, &call)? else { return Ok(result) };
        if let Some(cursor) = first_argument.filter(|_| self.session.is_source_defined) {
            self.check_extensions(callee, cursor)?;
        }
        match (judge.obey(self.session, reply, operands, &mut result), &reply.next) {
            (Ok(None), _) => Ok(result),
            (Ok(Some(_)), _) => unsupported("a call back into machine code"),
            (Err(stop), Next::Unwind(type_info)) if matches!(*stop, Stop::Halt(Halt::Unwind)) => {
                let type_info = type_info.as_ref().and_then(|name| self.session.global(name));
                raise_from_outside(self, type_info)
            }
            (Err(stop), _) => Err(stop),
        }
    }

    /// Checks the bits above each narrow argument, as far as the callee may rely on them.
    fn check_extensions(&self, callee: GlobalId, mut cursor: Cursor) -> Result<()> {
        let program = self.session.program;
        let function = program.module.function(callee);
        for (index, &ty) in function.signature.params.iter().enumerate() {
            let slot = self.session.cpu.isa.assign(&mut cursor, program.shapes.scalar(ty))[0];
            let Type::Int(width @ ..64) = ty else { continue };
            let passage = if matches!(slot, Slot::Stack(_)) { Passage::Stack } else { Passage::Register };
            let extension = extension_of(function.attrs.param(index));
            let (expected, actual) = self.session.extension_in(slot, passage, width, extension)?;
            if actual != expected && do_calls_agree(program.module, callee, index) {
                let name = program.module[callee].name();
                return abi_breach(
                    format!("{:#x}", expected.word(0)),
                    format!("{:#x}", actual.word(0)),
                    &format!(
                        "argument {} of @{name} is not extended to {} bits",
                        index + 1,
                        expected.width()
                    ),
                );
            }
        }
        Ok(())
    }
}
