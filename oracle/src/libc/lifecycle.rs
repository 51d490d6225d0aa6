//! Ending a program, and leaving a function by `longjmp`.

use super::{Answer, Model, Process};
use crate::stop::{Halt, Result};
use crate::value::lane::{Cell, Scalar};

#[derive(Clone, Copy)]
pub(crate) struct ExitHandler {
    pub function: Cell,
    pub argument: Cell,
}

pub(super) fn model(name: &str) -> Option<Model> {
    Some(match name {
        "exit" => |p| {
            let status = p.int()?;
            run_exit_handlers(p)?;
            Err(Halt::Exit(status).into())
        },
        "abort" | "__assert_fail" => |_| Err(Halt::Abort.into()),
        "atexit" => |p| {
            let function = p.pointer()?;
            register(p, function, Cell::plain(0))
        },
        "__cxa_atexit" | "__cxa_thread_atexit" => |p| {
            let function = p.pointer()?;
            let argument = p.pointer()?;
            register(p, function, argument)
        },
        "setjmp" | "_setjmp" | "sigsetjmp" | "__sigsetjmp" => |p| {
            let buffer = p.pointer()?;
            let number = p.set_jump(buffer)?;
            p.store_number(buffer, 64, number)?;
            Ok(Answer::Number(0))
        },
        "longjmp" | "_longjmp" | "siglongjmp" | "__longjmp_chk" => |p| {
            let buffer = p.pointer()?;
            let value = p.int()?;
            let number = p.load(buffer, Scalar::Int(64))?.bits;
            p.long_jump(number, if value == 0 { 1 } else { value })
        },
        _ => return None,
    })
}

fn register(process: &mut dyn Process, function: Cell, argument: Cell) -> Result<Answer> {
    process.runtime().exit_handlers.push(ExitHandler { function, argument });
    Ok(Answer::Number(0))
}

pub(crate) fn run_exit_handlers(process: &mut dyn Process) -> Result<()> {
    while let Some(ExitHandler { function, argument }) = process.runtime().exit_handlers.pop() {
        process.call(function, argument)?;
    }
    Ok(())
}
