//! Models of the runtimes of AddressSanitizer and SanitizerCoverage. The first report ends a run.

use std::ops::Range;

use irhound_ir::Type;

use super::calls::Activation;
use super::{Interpreter, Outside};
use crate::decode::Place;
use crate::libc::Overlap;
use crate::memory::{Access, Kind, Mapping};
use crate::sanitizers::{Hook, Service, shadow_offset};
use crate::stop::{BadAccess, Fault, Home, Maker, Result, UbKind, require_known, undefined, unsupported};
use crate::value::lane::{Cell, Lane};

const ALLOCA_REDZONE_SIZE: u64 = 32;
const PAGE_SIZE: u64 = 4096;

const AFTER_RETURN: u8 = 0xf5;
const GLOBAL_REDZONE: u8 = 0xf9;
const LEFT_OF_ALLOCA: u8 = 0xca;
const RIGHT_OF_ALLOCA: u8 = 0xcb;

#[derive(Default)]
pub(super) struct AddressRuntime {
    /// The dynamic allocas that have redzones: where each was allocated, and what is poisoned for it.
    allocas: Vec<(u64, Range<u64>)>,
    frames_requested: u64,
}

/// The runtime's name for a bug, by the shadow that the access met.
fn bug(shadow: Option<u8>) -> &'static str {
    match shadow {
        Some(0xf1) => "stack-buffer-underflow",
        Some(0xf2 | 0xf3) => "stack-buffer-overflow",
        Some(AFTER_RETURN) => "stack-use-after-return",
        Some(0xf8) => "stack-use-after-scope",
        Some(GLOBAL_REDZONE) => "global-buffer-overflow",
        Some(0xfa) => "heap-buffer-overflow",
        Some(0xfd) => "heap-use-after-free",
        Some(LEFT_OF_ALLOCA | RIGHT_OF_ALLOCA) => "dynamic-stack-buffer-overflow",
        _ => "unknown-crash",
    }
}

fn report<T>(access: Access, size: u64, shadow: Option<u8>) -> Result<T> {
    let message = format!("AddressSanitizer reports {} for a {} of size {size}", bug(shadow), access.noun());
    let is_write = access == Access::WRITE;
    let access = Some(BadAccess { is_write, size, home: Home::Elsewhere, offset: 0, object_size: 0 });
    Err(Fault { access, ..Fault::new(UbKind::Reported, message) }.into())
}

impl Interpreter<'_, '_> {
    /// Does what happens before `main` in an instrumented program.
    pub(super) fn start_sanitizers(&mut self) -> Result<()> {
        let Some(sanitizers) = &self.program.sanitizers else { return Ok(()) };
        match sanitizers.tool {
            Some(_) if sanitizers.has_address_sanitizer => {
                return unsupported("two sanitizers in one program");
            }
            Some(tool) => self.start_tool(tool)?,
            None if sanitizers.has_address_sanitizer => self.start_address_sanitizer()?,
            None => {}
        }
        self.state.arguments.clear();
        sanitizers.constructors.iter().try_for_each(|&id| self.call_to_end(self.callee(id), &[]))
    }

    fn start_address_sanitizer(&mut self) -> Result<()> {
        let module = self.program.module;
        let offset = shadow_offset(module);
        let word = Type::Int(self.program.shapes.pointer_width);
        self.state.memory.map_shadow(Mapping::Granules { offset });
        for (name, ty, value) in [
            ("__asan_shadow_memory_dynamic_address", word, offset),
            ("__asan_option_detect_stack_use_after_return", Type::I32, 1),
        ] {
            if let Some(id) = module.lookup(name) {
                self.write(ty, &[Cell::plain(value)], self.constants().address(id)?, 1)?;
            }
        }
        Ok(())
    }

    /// Calls a model with `state.arguments`, and leaves its value in `state.result`.
    pub(super) fn call_hook(
        &mut self,
        hook: Hook,
        ret: Type,
        places: &[Place],
        activation: &Activation,
    ) -> Result<()> {
        let is_scalar = |place: &Place| place.count == 1;
        let fits = places.len() >= hook.arity() && places[..hook.arity()].iter().all(is_scalar);
        let is_atomic = matches!(hook, Hook::Service(Service::Atomic(..)));
        if !fits || ret != Type::Void && self.program.shapes.cells(ret)? != 1 && !is_atomic {
            return unsupported("a function of a sanitizer with an unusual type");
        }
        let is_bulk =
            matches!(hook, Hook::Copy { .. } | Hook::Fill | Hook::Service(Service::Copy(_) | Service::Fill));
        if !is_bulk && !activation.outer.effects.inaccessible.contains(Access::WRITE) {
            return undefined(UbKind::BrokenPromise, "a `memory` attribute forbids this call of a sanitizer");
        }
        if let Hook::Service(Service::Atomic(verb, width)) = hook {
            return self.run_atomic(verb, Type::Int(width), ret, places);
        }
        let args = [0, 1, 2, 3].map(|index| self.state.arguments.get(index).copied().unwrap_or_default());
        let result = self.run_hook(hook, args)?;
        self.state.result.clear();
        self.state.result.extend((ret != Type::Void).then_some(result));
        Ok(())
    }

    fn run_hook(&mut self, hook: Hook, args: [Cell; 4]) -> Result<Cell> {
        let number = |index: usize| require_known(args[index], "an argument of a sanitizer");
        let memory = &mut self.state.memory;
        match hook {
            Hook::Notification => {}
            Hook::Service(service) => return self.serve(service, args),
            Hook::Check(access, size) => {
                self.check_shadow(access, args[0], size.map_or_else(|| number(1), Ok)?)?
            }
            Hook::Report(access, size) => {
                let size = size.map_or_else(|| number(1), Ok)?;
                return report(access, size, memory.objection(number(0)?, size)?);
            }
            Hook::Copy { may_overlap } => {
                self.check_shadow(Access::READ, args[1], number(2)?)?;
                self.check_shadow(Access::WRITE, args[0], number(2)?)?;
                let overlap = if may_overlap { Overlap::Allowed } else { Overlap::Forbidden };
                self.copy_memory(args[0], args[1], number(2)?, overlap)?;
            }
            Hook::Fill => {
                self.check_shadow(Access::WRITE, args[0], number(2)?)?;
                self.fill_as_c(args[0], args[1], number(2)?)?;
            }
            Hook::RegisterGlobals => self.register_globals(number(0)?, number(1)?)?,
            Hook::SetShadow(value) => memory.fill_shadow(number(0)?, number(1)?, value)?,
            Hook::NewFakeFrame(size) => return self.new_fake_frame(size),
            Hook::FreeFakeFrame => memory.mark(number(0)?, number(1)?, AFTER_RETURN)?,
            Hook::GuardAlloca => self.guard_alloca(number(0)?, number(1)?)?,
            // This stack grows upwards, so the newest alloca has the highest address.
            Hook::ReleaseAllocas => {
                let (newest, saved) = (number(0)?, number(1)?);
                let is_released = |(base, _): &mut (u64, _)| saved < *base && *base <= newest;
                for (_, poisoned) in self.address_runtime.allocas.extract_if(.., is_released) {
                    memory.mark(poisoned.start, poisoned.end - poisoned.start, 0)?;
                }
            }
        }
        Ok(args[0])
    }

    /// `memset`, whose byte comes as an `int`.
    pub(super) fn fill_as_c(&mut self, to: Cell, value: Cell, size: u64) -> Result<()> {
        let low = Lane::from_cell(value, 8);
        self.program.shapes.encode(Type::I8, &[low.cell()], &mut self.scratch.bytes);
        self.fill_memory(to, self.scratch.bytes[0], size)
    }

    fn check_shadow(&mut self, access: Access, address: Cell, size: u64) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        self.charge(size.min(u32::MAX.into()) / 8);
        match self.state.memory.objection(require_known(address, "the address")?, size)? {
            None => Ok(()),
            shadow => report(access, size, shadow),
        }
    }

    /// Each description has eight words. The first three are the address, the size, and that with the redzone.
    fn register_globals(&mut self, table: u64, count: u64) -> Result<()> {
        let width = self.program.shapes.pointer_width;
        for row in 0..count {
            self.state.result.clear();
            for field in 0..3 {
                let place = Cell::plain(table).offset((8 * row + field) * u64::from(width / 8));
                self.read(Type::Int(width), place, 1)?;
            }
            let field = |index: usize| require_known(self.state.result[index], "the description of a global");
            let start = field(0)?;
            let size = field(1)?;
            let padded = field(2)?;
            if !(start | padded).is_multiple_of(8) {
                return undefined(UbKind::BadArgument, "this global doesn't fill whole bytes of the shadow");
            }
            self.state.memory.check_bounds(Cell::plain(start), padded, "redzone")?;
            self.state.memory.mark_redzone(start, size, padded, GLOBAL_REDZONE)?;
        }
        Ok(())
    }

    /// Frames are never reused. The runtime may have none to give, so a target gets only every other one.
    fn new_fake_frame(&mut self, size: u64) -> Result<Cell> {
        self.address_runtime.frames_requested += 1;
        if matches!(self.outside, Outside::Judged(_))
            && self.address_runtime.frames_requested.is_multiple_of(2)
        {
            return Ok(Cell::plain(0));
        }
        let frame = self.state.memory.allocate(size, size.min(PAGE_SIZE), Kind::Variable, Maker::Outside)?;
        Ok(Cell::plain(frame.bits))
    }

    fn guard_alloca(&mut self, address: u64, size: u64) -> Result<()> {
        let memory = &mut self.state.memory;
        let padded = size.div_ceil(ALLOCA_REDZONE_SIZE).saturating_add(1).saturating_mul(ALLOCA_REDZONE_SIZE);
        let start = address.saturating_sub(ALLOCA_REDZONE_SIZE);
        let id =
            memory.check_bounds(Cell::plain(start), padded.saturating_add(ALLOCA_REDZONE_SIZE), "redzone")?;
        memory.mark(start, ALLOCA_REDZONE_SIZE, LEFT_OF_ALLOCA)?;
        memory.mark_redzone(address, size, padded, RIGHT_OF_ALLOCA)?;
        self.address_runtime.allocas.push((memory.object(id).base, start..address + padded));
        Ok(())
    }
}
