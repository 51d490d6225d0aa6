//! Takes an exception up the stack by the object's own tables, as the C++ runtime would.

mod arm;
mod dwarf;
mod handlers;
mod selectors;

use self::handlers::{Action, CallSite};
pub(super) use self::selectors::shows_selectors;
use super::abi::{Clobbers, abi_breach};
use super::cpu::Cpu;
use super::import_call::ImportCall;
use super::isa::UnwindFormat;
use super::library::Continuation;
use crate::libc::cxx::{Pad, choose_clause};
use crate::stop::{Halt, Result, Stop, unsupported};
use crate::undecided::{Limit, Undecided};
use crate::value::lane::Cell;

/// No stack holds more, so tables that lead further go round in a circle.
const MOST_FRAMES: u32 = 1 << 21;

impl From<gimli::Error> for Box<Stop> {
    fn from(error: gimli::Error) -> Box<Stop> {
        Undecided::unsupported(format_args!("tables for unwinding ({error})")).into()
    }
}

/// A function in the middle of a call.
struct Frame {
    function: u64,
    /// The address of its table of handlers.
    handlers: Option<u64>,
    /// The bytes that have been pushed for the call, which a landing pad doesn't expect.
    pushed_arguments: u64,
    rules: Box<dyn Rules>,
}

trait Rules {
    /// Puts the caller's registers back, and returns the address after its call.
    fn leave(&self, cpu: &mut Cpu) -> Result<u64>;
}

impl ImportCall<'_, '_, '_> {
    /// The import has thrown, and would have returned to `address`.
    pub fn unwind(&mut self, mut address: u64) -> Result<Continuation> {
        let platform = self.session.platform;
        for _ in 0..MOST_FRAMES {
            if address == self.session.image.addresses.text_start {
                return Ok(Continuation::Unwound);
            }
            let frame = match self.session.cpu.facts.unwind_format {
                UnwindFormat::Dwarf => dwarf::frame_at(&self.session.cpu, address)?,
                UnwindFormat::Arm => arm::frame_at(&self.session.cpu, address)?,
            };
            let Some(frame) = frame.filter(|_| platform.shadow_stack.is_none()) else {
                if platform.has_landing_pads {
                    return unsupported("unwinding without tables, or with a shadow call stack");
                }
                return Err(Halt::Unwind.into());
            };
            if let Some(table) = frame.handlers {
                let mode = address & self.session.image.mode_bit;
                let Some(site) = CallSite::at(&self.session.cpu, table, frame.function, address - mode)?
                else {
                    let place = self.session.image.describe(address);
                    let complaint = format!("the table of handlers lacks the call before {place}");
                    return abi_breach("an exception".into(), "std::terminate".into(), &complaint);
                };
                if let Some(selector) = self.selector(&site.actions)? {
                    return self.land(&frame, site.landing_pad | mode, selector);
                }
            }
            address = frame.rules.leave(&mut self.session.cpu)?;
        }
        Err(Undecided::Limit(Limit::Stack).into())
    }

    /// That of the first handler that takes the exception, or else zero if there is a cleanup.
    fn selector(&mut self, actions: &[Action]) -> Result<Option<i64>> {
        for action in actions {
            let (selector, clause) = match action {
                Action::Catch(selector, type_info) => (*selector, Pad::Catch(Cell::plain(*type_info))),
                Action::Filter(selector, allowed) => {
                    (*selector, Pad::Filter(allowed.iter().copied().map(Cell::plain).collect()))
                }
                Action::Cleanup => continue,
            };
            if choose_clause(self, &[clause])?.is_some() {
                return Ok(Some(selector));
            }
        }
        Ok(actions.contains(&Action::Cleanup).then_some(0))
    }

    fn land(&mut self, frame: &Frame, landing_pad: u64, selector: i64) -> Result<Continuation> {
        let session = &mut *self.session;
        if session.platform.shows_selectors {
            return unsupported("a landing pad other than as C++ has them, in machine code");
        }
        let exception = session.runtime.exceptions.in_flight.take().expect("the stack is being unwound");
        session.cleanups.extend((selector == 0).then_some(exception));
        session.cpu.set_stack_pointer(session.cpu.stack_pointer()?.wrapping_add(frame.pushed_arguments))?;
        session.clobber_callee_frame()?;
        session.clobber_registers(Clobbers::Standard)?;
        let [for_exception, for_selector] = session.cpu.facts.landing_registers;
        session.cpu.set(for_exception, exception.bits.into())?;
        session.cpu.set(for_selector, selector.cast_unsigned().into())?;
        Ok(Continuation::At(landing_pad))
    }
}
