//! Throwing and catching. The pointer that a `landingpad` gets is that of the thrown object.

use super::rtti;
use crate::choices::hash_name;
use crate::libc::stdlib::free;
use crate::libc::{Answer, Model, Process};
use crate::stop::{Halt, Result, UbKind, undefined, unsupported};
use crate::value::lane::Cell;

const ALIGNMENT: u64 = 16;
const SIZE_FROM_OUTSIDE: u64 = 64;
const CLEANUP_SELECTOR: i32 = 0;
const FILTER_SELECTOR: i32 = -1;

#[derive(Clone, Copy)]
enum Thrower {
    Program {
        type_info: Cell,
        destructor: Cell,
    },
    /// Its type has no bases, and may be one that the program has no name for.
    Outside {
        type_info: Option<Cell>,
    },
}

#[derive(Clone, Copy)]
struct Exception {
    object: Cell,
    thrower: Thrower,
    /// What the handler that was chosen last receives.
    adjusted: Cell,
    handlers: u32,
    /// How many `std::exception_ptr`s hold it.
    holders: u32,
    /// From a throw until the next catch.
    is_uncaught: bool,
}

#[derive(Default)]
pub(crate) struct Exceptions {
    live: Vec<Exception>,
    /// The object of each active handler, the innermost last.
    caught: Vec<Cell>,
    /// The object that is on its way to a `landingpad`.
    pub in_flight: Option<Cell>,
}

/// The clauses of a `landingpad`.
pub(crate) enum Pad {
    /// Null catches all.
    Catch(Cell),
    Filter(Vec<Cell>),
    Cleanup,
}

impl Exceptions {
    pub fn pointers(&self) -> impl Iterator<Item = Cell> {
        self.live.iter().flat_map(|exception| [exception.object, exception.adjusted])
    }

    pub fn is_live(&self, object: Cell) -> bool {
        object.is_known() && self.live.iter().any(|exception| exception.object.bits == object.bits)
    }

    fn find(&mut self, object: Cell) -> Option<&mut Exception> {
        self.live.iter_mut().rfind(|exception| exception.object.bits == object.bits)
    }

    /// The object and the type of the exception in flight, if the program has thrown it.
    pub fn own_in_flight(&mut self) -> Option<[Cell; 2]> {
        let exception = self.find(self.in_flight?)?;
        match exception.thrower {
            Thrower::Program { type_info, .. } => Some([exception.object, type_info]),
            Thrower::Outside { .. } => None,
        }
    }

    fn add(&mut self, object: Cell, thrower: Thrower, is_uncaught: bool) {
        self.live.push(Exception { object, thrower, adjusted: object, handlers: 0, holders: 0, is_uncaught });
    }

    fn launch<T>(&mut self, object: Cell, thrower: Thrower) -> Result<T> {
        self.add(object, thrower, true);
        self.in_flight = Some(object);
        Err(Halt::Unwind.into())
    }
}

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "__cxa_allocate_exception" => |p| {
            let size = p.size()?;
            p.allocate(size, ALIGNMENT).map(Answer::Pointer)
        },
        "__cxa_free_exception" => free,
        "__cxa_throw" => |p| {
            let object = p.pointer()?;
            let type_info = p.pointer()?;
            let destructor = p.pointer()?;
            // Only what `__cxa_allocate_exception` gave has room for the runtime's header.
            p.allocation_size(object)?;
            throw(p, object, type_info, destructor)
        },
        "__cxa_rethrow" => |p| {
            let exceptions = &mut p.runtime().exceptions;
            let Some(&object) = exceptions.caught.last() else { return Err(Halt::Abort.into()) };
            exceptions.find(object).expect("what is caught is live").is_uncaught = true;
            resume(p, object)
        },
        "_Unwind_Resume" => |p| {
            let object = p.pointer()?;
            resume(p, object)
        },
        "__cxa_get_exception_ptr" => |p| Ok(Answer::Pointer(argument(p)?.adjusted)),
        "__cxa_begin_catch" => |p| {
            let exception = argument(p)?;
            exception.handlers += 1;
            exception.is_uncaught = false;
            let Exception { object, adjusted, .. } = *exception;
            p.runtime().exceptions.caught.push(object);
            Ok(Answer::Pointer(adjusted))
        },
        "__cxa_end_catch" => end_catch,
        "_ZSt18uncaught_exceptionv" => |p| Ok(Answer::Number(count_uncaught(p).min(1))),
        "_ZSt19uncaught_exceptionsv" => |p| Ok(Answer::Number(count_uncaught(p))),
        "_ZSt9terminatev" | "__cxa_call_terminate" | "__cxa_pure_virtual" | "__cxa_deleted_virtual" => {
            |_| Err(Halt::Abort.into())
        }
        "llvm.eh.typeid.for" | "llvm.eh.typeid.for.p0" => |p| {
            let type_info = p.pointer()?;
            Ok(Answer::Number(selector(p, type_info)?.into()))
        },
        _ => return model_of_pointers(name),
    })
}

/// A `std::exception_ptr` is the address of the thrown object, or null.
fn model_of_pointers(name: &str) -> Option<Model> {
    Some(match name {
        "_ZSt17current_exceptionv" => |p| {
            let holder = p.result_place()?;
            let object = p.runtime().exceptions.caught.last().copied().unwrap_or_default();
            p.store_pointer(holder, object)?;
            hold(p, object)
        },
        "__cxa_init_primary_exception" => |p| {
            let object = p.pointer()?;
            let type_info = p.pointer()?;
            let destructor = p.pointer()?;
            p.runtime().exceptions.add(object, Thrower::Program { type_info, destructor }, false);
            Ok(Answer::Pointer(object))
        },
        "_ZNSt15__exception_ptr13exception_ptrC1EPv" => |p| {
            let holder = p.pointer()?;
            let object = p.pointer()?;
            p.store_pointer(holder, object)?;
            hold(p, object)
        },
        "_ZNSt15__exception_ptr13exception_ptr9_M_addrefEv" => |p| {
            let object = held_object(p)?;
            hold(p, object)
        },
        "_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv" => |p| {
            let object = held_object(p)?;
            let exception = held(p, object)?;
            exception.holders = exception.holders.saturating_sub(1);
            destroy_if_unused(p, object)
        },
        "_ZSt17rethrow_exceptionNSt15__exception_ptr13exception_ptrE" => |p| {
            let object = held_object(p)?;
            held(p, object)?.is_uncaught = true;
            resume(p, object)
        },
        _ => return None,
    })
}

fn held_object(process: &mut dyn Process) -> Result<Cell> {
    let holder = process.pointer()?;
    process.pointer_at(holder, 0)
}

fn held(process: &mut dyn Process, object: Cell) -> Result<&mut Exception> {
    let exception = process.runtime().exceptions.find(object);
    exception.map_or_else(|| undefined(UbKind::BadArgument, "a `std::exception_ptr` holds no exception"), Ok)
}

fn hold(process: &mut dyn Process, object: Cell) -> Result<Answer> {
    if object.bits != 0 {
        held(process, object)?.holders += 1;
    }
    Ok(Answer::Nothing)
}

fn count_uncaught(process: &mut dyn Process) -> i64 {
    process.runtime().exceptions.live.iter().filter(|exception| exception.is_uncaught).count() as i64
}

fn argument(process: &mut dyn Process) -> Result<&mut Exception> {
    let object = process.pointer()?;
    process
        .runtime()
        .exceptions
        .find(object)
        .map_or_else(|| unsupported("catching what was never thrown"), Ok)
}

fn end_catch(process: &mut dyn Process) -> Result<Answer> {
    let exceptions = &mut process.runtime().exceptions;
    let Some(object) = exceptions.caught.pop() else {
        return unsupported("the end of a handler that never began");
    };
    exceptions.find(object).expect("what is caught is live").handlers -= 1;
    destroy_if_unused(process, object)
}

fn destroy_if_unused(process: &mut dyn Process, object: Cell) -> Result<Answer> {
    let exceptions = &mut process.runtime().exceptions;
    let exception = exceptions.find(object).expect("it has been in use until now");
    if exception.handlers > 0 || exception.holders > 0 || exception.is_uncaught {
        return Ok(Answer::Nothing);
    }
    let thrower = exception.thrower;
    exceptions.live.retain(|other| other.object.bits != object.bits);
    if let Thrower::Program { destructor, .. } = thrower
        && destructor.bits != 0
    {
        process.call(destructor, object)?;
    }
    process.free(object)?;
    Ok(Answer::Nothing)
}

pub(super) fn throw(
    process: &mut dyn Process,
    object: Cell,
    type_info: Cell,
    destructor: Cell,
) -> Result<Answer> {
    if process.runtime().exceptions.find(object).is_some() {
        return unsupported("throwing one object twice");
    }
    process.runtime().exceptions.launch(object, Thrower::Program { type_info, destructor })
}

pub(crate) fn raise_from_outside<T>(process: &mut dyn Process, type_info: Option<Cell>) -> Result<T> {
    let object = process.allocate(SIZE_FROM_OUTSIDE, ALIGNMENT)?;
    process.fill(object, 0, SIZE_FROM_OUTSIDE)?;
    process.runtime().exceptions.launch(object, Thrower::Outside { type_info })
}

/// Goes on unwinding. Tests often resume with any value, which then stands for an unknown exception.
pub(crate) fn resume<T>(process: &mut dyn Process, object: Cell) -> Result<T> {
    let exceptions = &mut process.runtime().exceptions;
    let Some(exception) = exceptions.find(object).filter(|_| object.is_known()) else {
        return raise_from_outside(process, None);
    };
    exceptions.in_flight = Some(exception.object);
    Err(Halt::Unwind.into())
}

/// The number of a type. It follows from the name, so that it outlasts inlining.
fn selector(process: &mut dyn Process, type_info: Cell) -> Result<i32> {
    Ok(process.symbol_at(type_info)?.map_or(1, |name| (hash_name(&name) >> 34) as i32 + 2))
}

fn catch(process: &mut dyn Process, exception: Exception, caught: Cell) -> Result<Option<Cell>> {
    match exception.thrower {
        _ if caught.bits == 0 => Ok(Some(exception.object)),
        Thrower::Program { type_info, .. } => rtti::catch(process, type_info, exception.object, caught),
        Thrower::Outside { type_info } => {
            Ok(type_info.filter(|it| it.bits == caught.bits).map(|_| exception.object))
        }
    }
}

/// The selector that the exception in flight enters a `landingpad` with, if it does. Zero is for a cleanup.
pub(crate) fn choose_clause(process: &mut dyn Process, clauses: &[Pad]) -> Result<Option<i32>> {
    let exceptions = &mut process.runtime().exceptions;
    let object = exceptions.in_flight.expect("the stack is being unwound");
    let exception = *exceptions.find(object).expect("what is in flight is live");
    for clause in clauses {
        match clause {
            Pad::Catch(caught) => {
                if let Some(adjusted) = catch(process, exception, *caught)? {
                    process.runtime().exceptions.find(object).expect("it is still live").adjusted = adjusted;
                    return selector(process, *caught).map(Some);
                }
            }
            Pad::Filter(allowed) => {
                let matches = allowed
                    .iter()
                    .map(|&caught| catch(process, exception, caught))
                    .collect::<Result<Vec<_>>>()?;
                if matches.iter().all(Option::is_none) {
                    return Ok(Some(FILTER_SELECTOR));
                }
            }
            Pad::Cleanup => return Ok(Some(CLEANUP_SELECTOR)),
        }
    }
    Ok(None)
}
