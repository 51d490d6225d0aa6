//! Calls through pointers.

use cranelift_entity::EntityRef;
use irhound_ir::{Constant, GlobalId};

use super::{Interpreter, State};
use crate::decode::{Callee, Contract, Instruction, Place};
use crate::stop::Maker;
use crate::stop::{Result, UbKind, require_known, undefined, unsupported};
use crate::undecided::Undecided;
use crate::value::lane::Cell;
use crate::value::lane::Link;

impl<'p, 'm> Interpreter<'p, 'm> {
    pub(super) fn function_at(&self, pointer: Cell) -> Result<&'p Callee<'m>> {
        require_known(pointer, "the callee")?;
        let memory = &self.state.memory;
        match memory.resolve(pointer).map(|id| memory.object(id)).map(|object| (object.maker, object.base)) {
            Some((Maker::Global(id), base))
                if base == pointer.bits && self.program.module[id].as_variable().is_none() =>
            {
                Ok(self.callee(id))
            }
            Some((Maker::Library(number), base)) if base == pointer.bits => {
                let id = GlobalId::new(self.program.module.global_capacity() + number as usize);
                let name = &self.state.globals.library.undeclared[number as usize];
                Ok(self.decoded_module.callees[id.index()]
                    .get_or_init(|| Box::new(Callee::of_library(self.constants(), id, name.clone()))))
            }
            Some((Maker::Input(_) | Maker::Outside, _)) => {
                unsupported("a callback or a constant address that leads to a function from outside")
            }
            None if self.is_source() && pointer.bits != 0 => Err(Undecided::Address.into()),
            _ => undefined(UbKind::BadCall, "the callee is not a function"),
        }
    }

    pub(super) fn is_from_outside(&self, pointer: Cell) -> bool {
        let memory = &self.state.memory;
        let module = self.program.module;
        let is_foreign = |maker| match maker {
            Maker::Input(_) | Maker::Outside => true,
            Maker::Global(id) => {
                module[id].as_variable().is_some() && crate::input::stands_for_object(module[id].name())
            }
            _ => false,
        };
        pointer.is_known() && memory.resolve(pointer).is_some_and(|id| is_foreign(memory.object(id).maker))
    }

    /// Calls an external function that is known only by its address, which becomes a last argument.
    pub(super) fn call_foreign(
        &mut self,
        instruction: &'p Instruction<'m>,
        site: &'p Contract,
        callee: &'p Callee<'m>,
        operands: &[Place],
    ) -> Result<()> {
        self.check_callees(instruction, callee)?;
        self.scratch.notes.relied_on = Some("a call through a pointer from outside");
        let mut places = self.passed_places(instruction, callee, &operands[1..])?.into_owned();
        places.push(operands[0]);
        self.gather_arguments(&places);
        // What a parameter promises about accesses through this pointer has no bearing on a call of it.
        let State { arguments, memory, .. } = &mut *self.state;
        let pointer = arguments.last_mut().expect("the pointer was just added");
        pointer.link = Link::to_provenance(memory.object_id(pointer.provenance()));
        self.call_gathered(instruction, site, callee, &places)
    }

    /// `!callees` lists all that an indirect call may reach.
    pub(super) fn check_callees(&self, call: &Instruction, callee: &Callee) -> Result<()> {
        let Some(list) = call.data.metadata.get("callees") else { return Ok(()) };
        let mut listed = self.program.module[list].members().filter_map(|member| member.as_constant());
        if listed.any(|constant| matches!(constant, Constant::Global(id, _) if *id == callee.id)) {
            return Ok(());
        }
        undefined(UbKind::BrokenPromise, "the callee is not among the call's `!callees`")
    }
}
