//! Holds what a sanitizer says of a run to what the interpreter knows of it.
//!
//! Refinement shows that instrumented code still does what its source did. This shows that the instrumentation is of
//! use. It needs a target that is the source with nothing but one sanitizer's pass run on it, with all its checks on.

use irhound_ir::{Constant, Module};

use crate::sanitizers::{Sanitizers, Tool};
use crate::trace::{
    ANY_LABEL, Accesses, Complaint, Dependence, Initialization, Misuse, Probe, Tracer, Watch,
};
use crate::value::byte::ByteKind;
use crate::{Failure, Input, Mismatch, MismatchKind, Options, Program, Run, Site, UbKind};

/// The bits that each experiment flips in the labelled bytes.
const FLIPS: [u8; 3] = [0xff, 0x01, 0x56];
/// How many steps a target may take for each of its source's.
const SLOWDOWN: u64 = 100;

/// The outcome for one input.
#[derive(Debug)]
pub enum Audit {
    /// The run gave the sanitizer nothing to do that it has to get right.
    NothingOwed,
    /// It got all right.
    Passed,
    /// It missed something, or made something up.
    Failed(Box<Mismatch>),
}

impl Audit {
    fn passed_if(was_owed: bool) -> Audit {
        if was_owed { Audit::Passed } else { Audit::NothingOwed }
    }
}

fn failed(expected: &str, actual: impl ToString, module: &Module, site: Option<Site>) -> Audit {
    let place = site.map(|site| format!("\n  at {}", site.display(module))).unwrap_or_default();
    let explanation = format!("the sanitizer is wrong: {}{place}", actual.to_string());
    Audit::Failed(Box::new(Mismatch::new(MismatchKind::Ub, expected, actual.to_string(), explanation)))
}

fn is_report(run: &Run) -> bool {
    matches!(&run.ending, Err(Failure::Undefined(report)) if report.kind == UbKind::Reported)
}

/// A source and its instrumented target.
pub struct Auditor<'m> {
    source: Program<'m>,
    target: Program<'m>,
    tool: Tool,
    checks_eagerly: bool,
}

impl<'m> Auditor<'m> {
    /// `None` unless the target alone has MemorySanitizer, ThreadSanitizer, DataFlowSanitizer or EfficiencySanitizer.
    /// `checks_eagerly` says that the first of those was to check `noundef` arguments and results.
    pub fn new(
        source: &'m Module,
        target: &'m Module,
        options: Options,
        checks_eagerly: bool,
    ) -> Option<Auditor<'m>> {
        let tool = Sanitizers::of(target)?.tool.filter(|_| Sanitizers::of(source).is_none())?;
        let [source, target] = [source, target].map(|module| Program::traced(module, options));
        Some(Auditor { source, target, tool, checks_eagerly })
    }

    /// Runs both on the input, without the choices of the outside.
    pub fn audit(&self, entry: &str, input: &Input) -> Audit {
        let input = Input { choices: Vec::new(), ..input.clone() };
        let runs = Runs { auditor: self, entry, input: &input };
        let audit = match self.tool {
            Tool::Memory => runs.memory(),
            Tool::Thread => runs.threads(),
            Tool::Dataflow => runs.dataflow(),
            Tool::Efficiency => runs.efficiency(),
        };
        audit.unwrap_or(Audit::NothingOwed)
    }
}

/// The runs on one input. Each audit gives `None` if it can't be made.
struct Runs<'a, 'm> {
    auditor: &'a Auditor<'m>,
    entry: &'a str,
    input: &'a Input,
}

impl Runs<'_, '_> {
    fn source(&self, watch: Watch) -> Option<(Run, Tracer)> {
        let source = &self.auditor.source;
        source.run_traced(self.entry, self.input, source.options.limits.steps, Tracer::new(watch))
    }

    fn target(&self, watch: Watch, source_steps: u64) -> Option<(Run, Tracer)> {
        let steps = self.auditor.target.options.limits.steps.min(SLOWDOWN * (source_steps + SLOWDOWN));
        self.auditor.target.run_traced(self.entry, self.input, steps, Tracer::new(watch))
    }

    fn failed_in_source(&self, expected: &str, actual: impl ToString, site: Option<Site>) -> Option<Audit> {
        Some(failed(expected, actual, self.auditor.source.module, site))
    }

    /// Whether there is undef in memory before anything runs, which has no shadow.
    fn starts_with_undef(&self) -> bool {
        let is_vague = |it: &Constant| matches!(it, Constant::Undef(_) | Constant::Poison(_));
        let mut constants = self.auditor.source.module.globals().flat_map(|(_, global)| global.constants());
        constants.any(|constant| constant.contains(&is_vague))
            || self.input.objects.iter().any(|object| object.hole.is_some())
            || self
                .input
                .arguments
                .iter()
                .any(|it| matches!(it, crate::Argument::Constant(it) if it.contains(&is_vague)))
    }

    /// Shadows equal the undef bits, and the run stops at the first misuse and nowhere else.
    fn memory(&self) -> Option<Audit> {
        if self.starts_with_undef() {
            return None;
        }
        let (source_run, truth) =
            self.source(Watch::Initialization(Initialization::new(self.auditor.checks_eagerly)))?;
        let Watch::Initialization(Initialization { misuse, .. }) = truth.watch else { return None };
        if truth.log.probes.is_empty() && misuse.is_none() {
            return None;
        }
        let (run, claims) = self.target(Watch::Runtime, source_run.steps)?;
        for (probe, claim) in truth.log.probes.iter().zip(&claims.log.probes) {
            for (offset, (known, claimed)) in probe.bytes.iter().zip(&claim.bytes).enumerate() {
                let is_comparable = known.byte.kind != ByteKind::Padded && known.byte.poison == 0;
                if is_comparable && u16::from(known.byte.unknown) != claimed.mark {
                    let actual = format!(
                        "byte {offset} has the shadow {:#04x}, and the uninitialized bits {:#04x}",
                        claimed.mark, known.byte.unknown
                    );
                    return self.failed_in_source("a shadow of the uninitialized bits", actual, probe.site);
                }
            }
        }
        let (probed, claimed) = (truth.log.probes.len(), claims.log.probes.len());
        if is_report(&run) && (claimed < probed || misuse.is_none() && source_run.ending.is_ok()) {
            let actual = "it reports a value that is initialized";
            return Some(failed("no report", actual, self.auditor.target.module, run.last_site));
        }
        let Some(Misuse { site, origins }) = misuse else { return Some(Audit::passed_if(claimed > 0)) };
        let is_open = match &run.ending {
            Err(Failure::Undecided(_)) => claimed <= probed,
            // Other undefined behaviour is for the check of refinement to find.
            Err(Failure::Undefined(other)) => {
                claimed <= probed && !matches!(other.kind, UbKind::Reported | UbKind::Undef)
            }
            Ok(_) => false,
        };
        if is_open {
            return None;
        }
        if !is_report(&run) || claimed > probed {
            return self.failed_in_source(
                "a report",
                "a use of an uninitialized value goes unreported",
                Some(site),
            );
        }
        let tracks_origins = self.auditor.target.module.lookup("__msan_track_origins").is_some();
        match (claims.log.reported_origin, origins) {
            (Some(origin), Some(origins)) if tracks_origins && !origins.contains(&origin) => {
                let actual =
                    format!("it traces the value to {origin}, of which nothing uninitialized was read");
                self.failed_in_source("the origin of the value", actual, Some(site))
            }
            _ => Some(Audit::Passed),
        }
    }

    /// A byte has every label that it truly depends on, and none whose data didn't flow to it.
    fn dataflow(&self) -> Option<Audit> {
        let (source_run, truth) = self.source(Watch::Dependence(Dependence::new(None)))?;
        let probes = truth.log.probes;
        probes.first()?;
        let mut owed: Vec<Vec<u16>> = probes.iter().map(|probe| vec![0; probe.bytes.len()]).collect();
        let flowing = probes.iter().flat_map(|probe| &probe.bytes).fold(0, |union, byte| union | byte.mark);
        for label in (0..u8::BITS).map(|bit| 1 << bit).filter(|&label| flowing & u16::from(label) != 0) {
            for flipped in FLIPS {
                let (_, changed) = self.source(Watch::Dependence(Dependence::new(Some((label, flipped)))))?;
                for ((probe, other), owed) in probes.iter().zip(&changed.log.probes).zip(&mut owed) {
                    note_dependence(probe, other, label.into(), owed);
                }
            }
        }
        let (_, claims) = self.target(Watch::Runtime, source_run.steps)?;
        for ((probe, owed), claim) in probes.iter().zip(owed).zip(&claims.log.probes) {
            for (offset, ((known, owed), claimed)) in
                probe.bytes.iter().zip(owed).zip(&claim.bytes).enumerate()
            {
                let lost = owed & !claimed.mark;
                let gained = claimed.mark & !known.mark;
                if lost != 0 {
                    let actual = format!(
                        "byte {offset} lacks the label {lost:#04x}, although its value depends on that"
                    );
                    return self.failed_in_source("a label for each dependence", actual, probe.site);
                }
                if gained != 0 && known.mark & ANY_LABEL == 0 && known.byte.is_plain() {
                    let actual = format!(
                        "byte {offset} has the label {gained:#04x}, although no such data reached it"
                    );
                    return self.failed_in_source("no label without a flow", actual, probe.site);
                }
            }
        }
        Some(Audit::passed_if(!claims.log.probes.is_empty()))
    }

    /// The runtime is told of the accesses as they happen, and does the source's atomic operations.
    fn threads(&self) -> Option<Audit> {
        let (source_run, truth) = self.source(Watch::Atomics)?;
        let (run, claims) = self.target(Watch::Accesses(Accesses::default()), source_run.steps + SLOWDOWN)?;
        let Watch::Accesses(accesses) = claims.watch else { return None };
        if let Some(Complaint { expected, actual, site }) = accesses.complaint {
            return Some(failed(expected, actual, self.auditor.target.module, site));
        }
        for (index, owed) in truth.log.atomics.iter().enumerate() {
            let actual = match claims.log.atomics.get(index) {
                Some(done) if done == owed => continue,
                Some(done) => format!("the program has {owed}, and the runtime does {done}"),
                None if run.ending.is_ok() => format!("the runtime doesn't do the program's {owed}"),
                None => break,
            };
            return self.failed_in_source("the runtime does each atomic operation", actual, None);
        }
        Some(Audit::passed_if(accesses.checked + claims.log.atomics.len() > 0))
    }

    /// The counts are those of the run.
    fn efficiency(&self) -> Option<Audit> {
        let (run, Tracer { watch, log, .. }) =
            self.target(Watch::Accesses(Accesses::default()), u32::MAX.into())?;
        let (Ok(_), Watch::Accesses(accesses)) = (run.ending, watch) else { return None };
        if let Some(counted) = log.counted_lines {
            let missed = accesses.covered_lines.difference(&counted).count();
            let invented = counted.difference(&accesses.touched_lines).count();
            if missed + invented > 0 {
                let actual = format!(
                    "it misses {missed} of the lines that were touched, and counts {invented} others"
                );
                return self.failed_in_source("the cache lines that were touched", actual, None);
            }
            return Some(Audit::passed_if(!counted.is_empty()));
        }
        let addressed = log.addressed_fields?;
        let is_wrong = |counter: &&(String, u64)| addressed.get(*counter) != log.counted_fields.get(*counter);
        let Some(counter @ (name, number)) = addressed.keys().chain(log.counted_fields.keys()).find(is_wrong)
        else {
            return Some(Audit::passed_if(!addressed.is_empty()));
        };
        let [counted, addressed] =
            [&log.counted_fields, &addressed].map(|it| it.get(counter).copied().unwrap_or(0));
        let actual = format!("counter {number} of {name} is {counted}, and should be {addressed}");
        self.failed_in_source("how often each field was addressed", actual, None)
    }
}

/// Adds `label` for each byte that an experiment with it has changed, by the same instructions.
fn note_dependence(usual: &Probe, changed: &Probe, label: u16, owed: &mut [u16]) {
    if usual.path != changed.path {
        return;
    }
    for ((usual, changed), owed) in usual.bytes.iter().zip(&changed.bytes).zip(owed) {
        if usual.byte.is_plain() && changed.byte.is_plain() && usual.byte.value != changed.byte.value {
            *owed |= label & usual.mark;
        }
    }
}
