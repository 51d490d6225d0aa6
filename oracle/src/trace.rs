//! What a run does, instruction by instruction, in the terms in which a sanitizer claims to know it.
//!
//! A tracer of a source ends the run where that claim stops, and what it has logged until then stands.

mod accesses;
mod atomics;
mod dependence;
mod fields;
mod initialization;

use std::collections::{BTreeMap, BTreeSet};

use irhound_ir::{Attr, Body, CastOp, Function, InstData, Op};

pub(crate) use self::accesses::{Accesses, Complaint};
pub(crate) use self::atomics::AtomicEvent;
pub(crate) use self::dependence::{ANY_LABEL, Dependence};
pub(crate) use self::initialization::{Initialization, Misuse};
use crate::Site;
use crate::loaded::Loaded;
use crate::memory::{Access, Memory, Object, Origin};
use crate::stop::{Result, unsupported};
use crate::value::byte::{Byte, ByteKind};
use crate::value::lane::Cell;
use crate::value::shape::Operand;

/// What a call is about to run.
#[derive(Clone, Copy)]
pub(crate) enum Called<'m> {
    Code(&'m Function),
    /// A function of a sanitizer.
    Runtime,
    Other,
}

/// An instruction that is about to run.
pub(crate) struct Moment<'a, 'm> {
    pub program: &'a Loaded<'m>,
    pub memory: &'a Memory,
    pub site: Site,
    pub body: &'m Body,
    pub data: &'m InstData,
    /// None for a phi, or for an instruction that has no model.
    pub operands: &'a [Operand<'a>],
    /// That of the instruction before, unless it was a phi, a branch or a call.
    pub last_result: &'a [Cell],
    /// The number of frames, and a number that no other frame has.
    pub depth: usize,
    pub activation: u64,
    pub called: Option<Called<'m>>,
    /// Whether the instruction before picked one of several possible results.
    pub made_choice: bool,
    /// Whether a stub has run, which need not do the same to another module.
    pub has_called_out: bool,
}

impl Moment<'_, '_> {
    fn function(&self) -> &Function {
        self.program.module.function(self.site.function)
    }

    fn has(&self, attr: Attr) -> bool {
        self.function().attrs.function.has(attr)
    }

    /// Whether every sanitizer leaves the instruction alone.
    fn is_exempt(&self) -> bool {
        self.has(Attr::Naked)
            || self.has(Attr::DisableSanitizerInstrumentation)
            || self.program.module[self.site.function].linkage == irhound_ir::Linkage::AvailableExternally
            || self.data.metadata.get("nosanitize").is_some()
            || self.operands.iter().any(|it| matches!(it.ty.scalar(), irhound_ir::Type::Ptr(1..)))
    }

    /// Whether its result depends on where objects lie, which instrumentation changes.
    fn reveals_addresses(&self) -> bool {
        let object = |cell: &Cell| self.memory.object_id(cell.provenance());
        let has_expression =
            self.data.operands.iter().filter_map(|&it| self.body.as_constant(it)).any(|constant| {
                constant.contains(
                    &|it| matches!(it, irhound_ir::Constant::Expr(expr) if !matches!(expr.op, Op::Gep(_))),
                )
            });
        has_expression
            || match (&self.data.op, self.operands) {
                (Op::Cast(CastOp::PtrToInt | CastOp::PtrToAddr | CastOp::IntToPtr), _) => true,
                (Op::Intrinsic(irhound_ir::Intrinsic::PtrMask), _) => true,
                (Op::ICmp(predicate), [left, right]) if !predicate.is_equality() => {
                    left.cells.iter().zip(right.cells).any(|(left, right)| object(left) != object(right))
                }
                _ => false,
            }
    }
}

/// Bytes of an object, as they are before an access.
pub(crate) struct Touch {
    pub object: Object,
    pub address: u64,
    pub bytes: Vec<Byte>,
}

/// One byte that the program has asked its sanitizer about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ProbedByte {
    pub byte: Byte,
    /// In a target, its shadow. In a source, the labels that may have reached it.
    pub mark: u16,
}

pub(crate) struct Probe {
    pub site: Option<Site>,
    /// A hash of the instructions that have run, and of the addresses that no label follows.
    pub path: u64,
    pub bytes: Vec<ProbedByte>,
}

#[derive(Default)]
pub(crate) struct Log {
    pub probes: Vec<Probe>,
    /// Those that a source does, and that a target has its runtime do, until a stub runs.
    pub atomics: Vec<AtomicEvent>,
    pub reported_origin: Option<Origin>,
    /// By the name of the structure and the number of the counter: what ran, and what EfficiencySanitizer says did.
    /// The former is `None` if an index had no definite value.
    pub addressed_fields: Option<BTreeMap<(String, u64), u64>>,
    pub counted_fields: BTreeMap<(String, u64), u64>,
    pub counted_lines: Option<BTreeSet<u64>>,
}

/// What a tracer attends to.
pub(crate) enum Watch {
    /// In a source, the bits that are uninitialized.
    Initialization(Initialization),
    /// In a source, the flow of labels.
    Dependence(Dependence),
    /// In a source, the atomic operations.
    Atomics,
    /// In a target, what is accessed and what the runtime is told.
    Accesses(Accesses),
    /// In a target, only what the runtime logs.
    Runtime,
}

pub(crate) struct Tracer {
    pub watch: Watch,
    pub log: Log,
    site: Option<Site>,
    /// Whether the instruction under way may load a pointer's bytes as a number.
    loads_number: bool,
    was_freeze: bool,
    has_called_out: bool,
}

/// Ends the run of a source.
fn no_claim<T>() -> Result<T> {
    unsupported("what the sanitizer makes no claim of")
}

impl Tracer {
    pub fn new(watch: Watch) -> Tracer {
        let log = Log { addressed_fields: Some(BTreeMap::new()), ..Log::default() };
        Tracer { watch, log, site: None, loads_number: false, was_freeze: false, has_called_out: false }
    }

    /// Whether the run is one that a run of another module is to be compared with.
    fn is_of_source(&self) -> bool {
        !matches!(self.watch, Watch::Accesses(_) | Watch::Runtime)
    }

    /// Whether the instruction under way computes with undef bits that are being followed.
    pub fn keeps_undef(&self) -> bool {
        matches!(&self.watch, Watch::Initialization(watch) if watch.keeps_undef)
    }

    pub fn accesses(&mut self) -> Option<&mut Accesses> {
        if let Watch::Accesses(accesses) = &mut self.watch { Some(accesses) } else { None }
    }

    pub fn step(&mut self, now: &Moment) -> Result<()> {
        self.site = Some(now.site);
        self.has_called_out = now.has_called_out;
        self.loads_number = now.data.ty.any_leaf(&|leaf| leaf.primitive_bits().is_some());
        // A plain run freezes to zero, in any module.
        let is_arbitrary = now.made_choice && !self.was_freeze;
        self.was_freeze = now.data.op == Op::Freeze;
        if self.is_of_source() && (now.has_called_out || is_arbitrary || now.reveals_addresses()) {
            return no_claim();
        }
        match &mut self.watch {
            Watch::Initialization(watch) => watch.step(now),
            Watch::Dependence(watch) => watch.step(now),
            Watch::Atomics => {
                self.log.atomics.extend(AtomicEvent::owed(now));
                Ok(())
            }
            Watch::Accesses(watch) => {
                fields::count(now, &mut self.log.addressed_fields);
                watch.step(now);
                Ok(())
            }
            Watch::Runtime => Ok(()),
        }
    }

    pub fn access(&mut self, touch: &Touch, access: Access) -> Result<()> {
        let has_pointer = || touch.bytes.iter().any(|byte| matches!(byte.kind, ByteKind::Pointer(_)));
        if self.is_of_source() && self.loads_number && access == Access::READ && has_pointer() {
            return no_claim();
        }
        match &mut self.watch {
            Watch::Initialization(watch) => watch.access(touch, access),
            Watch::Dependence(watch) => watch.access(touch, access),
            Watch::Accesses(watch) => watch.access(touch, access),
            Watch::Atomics | Watch::Runtime => Ok(()),
        }
    }

    /// `marks` is empty without a shadow.
    pub fn probe(&mut self, touch: &Touch, marks: Vec<u8>) {
        let (path, marks) = match &self.watch {
            Watch::Dependence(watch) => (watch.path(), watch.labels_of(touch)),
            _ => (0, marks.into_iter().map(u16::from).collect()),
        };
        let marks = marks.into_iter().chain(std::iter::repeat(0));
        let bytes = touch.bytes.iter().zip(marks).map(|(&byte, mark)| ProbedByte { byte, mark }).collect();
        self.log.probes.push(Probe { site: self.site, path, bytes });
    }

    /// Notes a label, and gives the bits to flip in each byte that gets it.
    pub fn label(&mut self, touch: &Touch, label: u8) -> Result<u8> {
        match &mut self.watch {
            Watch::Dependence(watch) => watch.label(touch, label),
            _ => Ok(0),
        }
    }

    pub fn delegated(&mut self, event: Option<AtomicEvent>) {
        if !self.has_called_out {
            self.log.atomics.extend(event);
        }
        if let (Watch::Accesses(accesses), Some(AtomicEvent { is_for_signals: false, .. })) =
            (&mut self.watch, event)
        {
            accesses.synchronize();
        }
    }
}
