//! The functions of MemorySanitizer and DataFlowSanitizer that work on marks. The first report ends a run.

use irhound_ir::{Constant, Type};

use super::number;
use crate::interpreter::{Interpreter, Outside};
use crate::memory::Origin;
use crate::sanitizers::{Service, Wrapper};
use crate::stop::{Result, UbKind, undefined, unsupported};
use crate::trace::Tracer;
use crate::undecided::Undecided;
use crate::value::lane::Cell;

fn union(labels: Vec<u8>) -> u64 {
    labels.into_iter().fold(0, |union, label| union | label).into()
}

impl Interpreter<'_, '_> {
    /// The address and the size of some bytes. The address of none may be anything.
    fn range(&mut self, pointer: Cell, size: Cell) -> Result<(u64, u64)> {
        let size = number(size)?;
        if size > 0 {
            self.state.memory.check_bounds(pointer, size, "range")?;
        }
        self.charge(size);
        Ok((pointer.bits, size))
    }

    pub(super) fn serve_marks(&mut self, service: Service, args: [Cell; 4]) -> Result<u64> {
        use Service::*;
        let origin = |index: usize| Origin(args[index].bits as u32);
        let label = args[0].bits as u8;
        let (address, size) = match service {
            ReportUninitialized { has_origin } => {
                return self.report_uninitialized(has_origin.then(|| origin(0)));
            }
            GetLabel => {
                self.write(Type::I8, &[Cell::plain(0)], args[2], 1)?;
                return number(args[1]);
            }
            HasLabel => return Ok((number(args[0])? & number(args[1])? == args[1].bits).into()),
            Union => return Ok(number(args[0])? | number(args[1])?),
            UnionOfShadow => {
                return self.state.memory.read_shadow(number(args[0])?, number(args[1])?).map(union);
            }
            CopyMarks | CopyOrigins => self.range(args[0], args[2])?,
            SetLabel | AddLabel | StoreOrigin => self.range(args[1], args[2])?,
            SetLabelAndOrigin => self.range(args[2], args[3])?,
            _ => self.range(args[0], args[1])?,
        };
        let memory = &mut self.state.memory;
        let first_marked =
            |marks: Vec<u8>| marks.iter().position(|&mark| mark != 0).map(|offset| offset as u64);
        match service {
            SetMarks(mark) => memory.set_marks(address, size, mark)?,
            CopyMarks => memory.copy_marks(address, args[1].bits, size)?,
            CopyOrigins => memory.copy_origins(address, args[1].bits, size)?,
            SetStackOrigin => memory.set_origins(address, size, Origin::stack(size))?,
            SetOrigin => memory.set_origins(address, size, origin(2))?,
            StoreOrigin if label != 0 => memory.set_origins(address, size, origin(3))?,
            TestShadow => return Ok(first_marked(memory.marks(address, size)?).unwrap_or(u64::MAX)),
            RequireInitialized => {
                if let Some(offset) = first_marked(memory.marks(address, size)?) {
                    let origin = memory.origin_at(address + offset)?;
                    return self.report_uninitialized(Some(origin));
                }
            }
            DumpShadow => self.trace_probe(args[0], size)?,
            SetLabel => {
                memory.set_marks(address, size, label)?;
                self.trace_labelling(args[1], size, label)?;
            }
            SetLabelAndOrigin => {
                memory.set_marks(address, size, label)?;
                memory.set_origins(address, size, origin(1))?;
            }
            AddLabel => {
                for (old, offset) in memory.marks(address, size)?.into_iter().zip(0..) {
                    memory.set_marks(address + offset, 1, old | label)?;
                }
            }
            ReadLabel => {
                let labels = memory.marks(address, size)?;
                if !self.has_marks() && self.is_result_used() {
                    return unsupported("a use of a label in a program without DataFlowSanitizer");
                }
                self.trace_probe(args[0], size)?;
                return Ok(union(labels));
            }
            ReadLabelAndOrigin => {
                let labels = memory.marks(address, size)?;
                let origin = first_marked(labels.clone())
                    .map_or(Ok(Origin::NONE), |it| memory.origin_at(address + it))?;
                return Ok(union(labels) << 32 | u64::from(origin.0));
            }
            _ => {}
        }
        Ok(0)
    }

    /// What a wrapper does once its function has run on `state.arguments`.
    pub(in crate::interpreter) fn label_result(&mut self, wrapper: Wrapper) -> Result<()> {
        let cells = self.state.arguments.clone();
        let (args, rest) = cells.split_at(cells.len() / 2);
        let Some((&place, labels @ [first, ..])) = rest.split_last().filter(|(_, it)| it.len() == args.len())
        else {
            return unsupported("a function of a sanitizer with an unusual type");
        };
        if let (Wrapper::Fill, &[to, _, size]) = (wrapper, args) {
            self.state.memory.set_marks(to.bits, number(size)?, labels[1].bits as u8)?;
        }
        let label = if wrapper == Wrapper::Unlabelled { Cell::plain(0) } else { *first };
        self.write(Type::I8, &[label], place, 1)
    }

    fn is_result_used(&self) -> bool {
        let site = self.program.site(self.origin());
        site.and_then(|site| Some(self.program.module[site.function].body()?.users(site.inst)))
            .is_none_or(|it| !it.is_empty())
    }

    fn report_uninitialized<T>(&mut self, origin: Option<Origin>) -> Result<T> {
        // The shadows of sums and the like are approximate, so not every report of such a value is of a bug.
        if matches!(self.outside, Outside::Judged(_))
            && (self.scratch.notes.read_uninitialized || self.mentions_undef())
        {
            return Err(Undecided::Unspecified(
                "whether MemorySanitizer may report a value that is partly undef",
            )
            .into());
        }
        if let Some(Tracer { log, .. }) = self.tracer.as_deref_mut() {
            log.reported_origin = origin;
        }
        let mut message = "MemorySanitizer reports a use of an uninitialized value".to_owned();
        if let Some(origin) = origin.filter(|&origin| origin != Origin::NONE) {
            message += &format!(" from {origin}");
        }
        undefined(UbKind::Reported, message)
    }

    fn mentions_undef(&self) -> bool {
        let is_vague = |constant: &Constant| matches!(constant, Constant::Undef(_) | Constant::Poison(_));
        let mut is_found = false;
        for (_, global) in self.program.module.globals() {
            global.for_each_constant(&mut |constant| is_found |= constant.contains(&is_vague));
        }
        is_found
    }
}
