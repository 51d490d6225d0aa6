//! The functions of ThreadSanitizer. A run has one thread, so nothing races, and only a tracer cares what it is told.

use irhound_ir::{Align, Atomic, CmpXchg, Op, Ordering, Type};

use super::number;
use crate::decode::Place;
use crate::interpreter::Interpreter;
use crate::sanitizers::{AtomicVerb, Service};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::trace::AtomicEvent;
use crate::value::lane::Cell;

/// From C's `memory_order`.
fn ordering(cell: Cell) -> Result<Ordering> {
    Ok(match number(cell)? {
        0 => Ordering::Monotonic,
        1 | 2 => Ordering::Acquire,
        3 => Ordering::Release,
        4 => Ordering::AcqRel,
        5 => Ordering::SeqCst,
        _ => return undefined(UbKind::BadArgument, "this is no memory order"),
    })
}

impl Interpreter<'_, '_> {
    pub(super) fn serve_threads(&mut self, service: Service, args: [Cell; 4]) -> Result<()> {
        if let Service::Fence { is_for_signals } = service {
            let atomic = Atomic::new(ordering(args[0])?, if is_for_signals { "singlethread" } else { "" });
            self.trace_atomic(AtomicEvent::of(&Op::Fence(atomic.clone().into()), 0));
            return self.fence(&atomic);
        }
        let depth = self.frames.len();
        let Some(accesses) = self.tracer.as_mut().and_then(|tracer| tracer.accesses()) else { return Ok(()) };
        match service {
            Service::Enter => accesses.enter(depth),
            Service::Leave => accesses.leave(depth),
            Service::Tell(access, size) => {
                accesses.tell(depth, args[0].bits, size.map_or_else(|| number(args[1]), Ok)?, access)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Does an atomic operation on the arguments at `places`, and leaves its value in `state.result`.
    pub(in crate::interpreter) fn run_atomic(
        &mut self,
        verb: AtomicVerb,
        ty: Type,
        ret: Type,
        places: &[Place],
    ) -> Result<()> {
        let (values, orderings) = match verb {
            AtomicVerb::Load => (0, 1),
            AtomicVerb::Store | AtomicVerb::Modify(_) => (1, 1),
            AtomicVerb::CompareExchange => (2, 2),
        };
        let types = [vec![Type::PTR], vec![ty; values], vec![Type::I32; orderings]].concat();
        let is_called_by_code = self.current().is_some_and(|it| it.data.args().len() == places.len());
        let has_result = verb != AtomicVerb::Store;
        if !places.iter().map(|place| place.ty).eq(types)
            || ret != if has_result { ty } else { Type::Void }
            || !is_called_by_code
        {
            return unsupported("a function of a sanitizer with an unusual type");
        }
        let mut access = irhound_ir::Access::plain(Align::of(1));
        access.atomic = Some(Atomic::new(ordering(self.cells(places[1 + values])[0])?, "").into());
        let op = match verb {
            AtomicVerb::Load => Op::Load(access),
            AtomicVerb::Store => Op::Store(access),
            AtomicVerb::Modify(op) => Op::AtomicRmw(op, access),
            AtomicVerb::CompareExchange => {
                Op::CmpXchg(CmpXchg::new(access, ordering(self.cells(places[4])[0])?).into())
            }
        };
        self.trace_atomic(AtomicEvent::of(&op, self.program.module.layout.size_in_bits(ty)));
        let pointer = self.cells(places[0])[0];
        self.state.result.clear();
        self.tools.is_in_atomic = true;
        let outcome = match &op {
            Op::Load(access) => self.load(ty, pointer, access),
            Op::Store(access) => self.store(places[1], pointer, access),
            Op::AtomicRmw(op, access) => self.read_modify_write(*op, access, places),
            Op::CmpXchg(details) => {
                self.compare_exchange(details, places).map(|()| _ = self.state.result.pop())
            }
            _ => unreachable!("each verb has one of these operations"),
        };
        self.tools.is_in_atomic = false;
        outcome
    }
}
