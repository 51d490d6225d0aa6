//! States when a target fails to refine its source.

use std::collections::BTreeSet;

use irhound_ir::{Attr, GlobalId, Intrinsic, Module, Op, Type, TypeAttr};

use super::constants::Side;
use super::globals::place_globals;
use super::lane::{Lane, Lanes, Modelled, OBJECT_BITS, Provenance, lane_types, unmodelled};
use super::memory::{Moment, lies_within};
use super::run::{ExternalCall, Run, Trace};
use super::term::{Term, Terms, Variable};
use super::world::{Bounds, Given, SHARED_BITS, SLOTS, World, is_among};
use crate::domain::Domain;
use crate::value::int::Sign;
use crate::{Options, Program, Role, has_exit_handlers};

/// A function of a source, and the one of a target that is to refine it.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub(super) source: (&'a Module, &'a str),
    pub(super) target: (&'a Module, &'a str),
    options: Options,
    is_instrumented: bool,
}

pub(super) struct Problem<'t> {
    pub world: World<'t>,
    /// The type and the lanes of each.
    pub arguments: Vec<(Type, Vec<Given<'t>>)>,
    pub source: Trace<'t>,
    pub target: Trace<'t>,
    /// Whether either run has met a cut.
    pub is_cut: Term<'t>,
    /// Unless one has, whether the target does what the source, if it is defined, doesn't allow.
    pub differs: Term<'t>,
    /// Whether either run reads what memory held at its start.
    pub reads_memory: bool,
}

fn has_lifetime_markers(module: &Module) -> bool {
    let is_marker = |op: &Op| matches!(op, Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd));
    module.bodies().any(|(_, body)| body.all_insts().any(|inst| is_marker(&body[inst].op)))
}

impl<'a> Pair<'a> {
    /// Each side is a program and the name of its function.
    pub fn new(
        (source, entry): (&'a Program, &'a str),
        (target, counterpart): (&'a Program, &'a str),
    ) -> Pair<'a> {
        Pair {
            source: (source.module, entry),
            target: (target.module, counterpart),
            options: source.options,
            is_instrumented: target.sanitizers.is_some(),
        }
    }

    /// The source against itself.
    pub(super) fn with_source_alone(self) -> Pair<'a> {
        Pair { target: self.source, ..self }
    }

    fn entries(&self) -> Modelled<[(&Module, GlobalId); 2]> {
        let entry =
            |(module, name): (&Module, &str)| module.lookup(name).filter(|&id| module[id].body().is_some());
        let source = self.source.0;
        let target = self.target.0;
        let (Some(own), Some(other)) = (entry(self.source), entry(self.target)) else {
            return unmodelled("a function without a body");
        };
        let layout = &source.layout;
        let function = source.function(own);
        let counterpart = target.function(other);
        let width = layout.pointer_bits(0);
        if *layout != target.layout || layout.index_bits(0) != width || !matches!(width, 16 | 32 | 64) {
            return unmodelled("this data layout");
        }
        let copied = |function: &irhound_ir::Function, index| {
            let attrs = function.attrs.param(index);
            attrs.typed(TypeAttr::ByVal).map(|ty| (ty, attrs.align()))
        };
        let copies_alike =
            (0..function.signature.params.len()).all(|it| copied(function, it) == copied(counterpart, it));
        if function.signature != counterpart.signature || !copies_alike {
            return unmodelled("a change of the signature");
        }
        let has_more_code =
            |module: &Module| module.lookup("llvm.global_ctors").is_some() || has_exit_handlers(module);
        if has_more_code(source) || has_more_code(target) {
            return unmodelled("constructors and destructors");
        }
        if self.is_instrumented {
            return unmodelled("a sanitizer");
        }
        Ok([(source, own), (target, other)])
    }
}

impl<'t> Problem<'t> {
    pub fn new(terms: &'t Terms, pair: Pair, bounds: Bounds) -> Modelled<Problem<'t>> {
        let entries = pair.entries()?;
        let (module, entry) = entries[0];
        let mut world = World::new(terms, bounds, &module.layout, pair.options.llvm_version);
        let function = module.function(entry);
        let mut arguments = Vec::new();
        for (index, &ty) in function.signature.params.iter().enumerate() {
            // The source is undefined on anything else.
            let is_defined = function.attrs.param(index).has(Attr::NoUndef);
            let given = |ty| world.given(ty, is_defined, |_, width| terms.variable(width, Variable::Input));
            let lanes: Vec<Given> = lane_types(ty)?.into_iter().map(given).collect();
            for provenance in lanes.iter().filter_map(|given| given.lane.provenance) {
                world.facts.push(!is_among(provenance.object, SLOTS));
            }
            arguments.push((ty, lanes));
        }
        let placements = place_globals(&mut world, entries);
        world.has_lifetime_markers = has_lifetime_markers(entries[1].0);

        let mut trace = |index: usize, role| {
            let side = Side { role, module: entries[index].0, placement: &placements[index] };
            let received = |(_, lanes): &(Type, Vec<Given<'t>>)| {
                lanes.iter().map(|&it| world.received(role, it)).collect()
            };
            let arguments: Vec<Lanes> = arguments.iter().map(received).collect();
            Run::trace(&mut world, pair.options.definitions, side, entries[index].1, arguments)
        };
        let source = trace(0, Role::Source)?;
        let target = trace(1, Role::Target)?;
        let is_cut = terms.any(source.cuts.iter().chain(&target.cuts).map(|cut| cut.condition));
        // Where a callee can meet a `noalias` parameter, the target may access only what the source does.
        let counterpart = entries[1].0.function(entries[1].1);
        let noalias = (0..arguments.len()).filter(|&index| counterpart.attrs.param(index).has(Attr::NoAlias));
        let meets_outside = noalias.clone().next().is_some() && !target.calls.is_empty();
        if meets_outside && !noalias.clone().all(|index| function.attrs.param(index).has(Attr::NoAlias)) {
            world.approximate("a new `noalias` beside an external call");
        }
        let keeps_apart =
            terms.all(target.touches.iter().map(|it| it.is_covered_by(&source.touches, meets_outside)));
        let reads_memory = !world.readings.is_empty();
        let writable = arguments.iter().enumerate().filter_map(|(index, (ty, lanes))| {
            let attrs = function.attrs.param(index);
            (ty.is_ptr() && attrs.has(Attr::Writable)).then(|| (lanes[0].lane, attrs.dereferenceable()))
        });
        let mut comparison = Comparison::new(&mut world, &source, &target);
        let differs = target.is_undefined.unless(source.is_undefined)
            | !keeps_apart
            | !comparison.refines()
            | comparison.adds_store(&writable.collect::<Vec<_>>());
        if world.is_full() {
            return unmodelled("so large a function");
        }
        Ok(Problem { world, arguments, source, target, is_cut, differs, reads_memory })
    }
}

fn lanes_refine<'t>(terms: &'t Terms, source: &[Lane<'t>], target: &[Lane<'t>]) -> Term<'t> {
    terms.all(source.iter().zip(target).map(|(own, other)| own.is_refined_by(*other)))
}

struct Comparison<'a, 't> {
    world: &'a mut World<'t>,
    source: &'a Trace<'t>,
    target: &'a Trace<'t>,
    /// The bytes that are compared: each that either run may change, or one that stands for any.
    probes: Vec<Lane<'t>>,
}

impl<'a, 't> Comparison<'a, 't> {
    fn new(world: &'a mut World<'t>, source: &'a Trace<'t>, target: &'a Trace<'t>) -> Comparison<'a, 't> {
        let mut written = BTreeSet::new();
        let is_listed =
            [source, target].iter().all(|it| it.memory.list_written_bytes(world, &mut written).is_some());
        let probes = if is_listed {
            let byte = |(object, offset)| {
                let start = world.start_of(object, 0);
                Lane { bits: start.bits + world.address(offset), ..start }
            };
            written.into_iter().map(byte).collect()
        } else {
            let address = world.terms.variable(world.pointer_width, Variable::Probe);
            let object =
                world.terms.variable(SHARED_BITS, Variable::Probe).resized(OBJECT_BITS, Sign::Unsigned);
            vec![Lane::pointer(address, Provenance { object, ..Provenance::none(address) })]
        };
        Comparison { world, source, target, probes }
    }

    fn refines(&mut self) -> Term<'t> {
        let terms = self.world.terms;
        let source = self.source;
        let target = self.target;
        let always = terms.truth(true);
        // What the stack holds ends with the call.
        let outlasts = |object| !is_among(object, SLOTS);
        let leaves_same = lanes_refine(terms, &source.result, &target.result)
            & self.memory_refines([source.memory.moment(always), target.memory.moment(always)], outlasts);
        let mut refines = source.is_running.equals(target.is_running)
            & source.is_running.implies(source.time.equals(target.time) & leaves_same);
        for call in &target.calls {
            refines = refines & call.happens.implies(self.allows(call));
        }
        refines
    }

    /// Whether the target writes a shared byte that the source doesn't, and that no `writable` parameter offers.
    fn adds_store(&self, writable: &[(Lane<'t>, u64)]) -> Term<'t> {
        let world = &*self.world;
        let is_added = |&probe: &Lane<'t>| {
            let offers = |&(start, size): &(Lane<'t>, u64)| lies_within(probe, start, world.address(size));
            let is_allowed =
                self.source.memory.writes(world, probe) | world.terms.any(writable.iter().map(offers));
            let is_written = self.target.memory.writes(world, probe).unless(is_allowed);
            !is_among(probe.object(), SLOTS) & is_written & !is_allowed
        };
        self.source.is_running & world.terms.any(self.probes.iter().map(is_added))
    }

    fn memory_refines(
        &mut self,
        moments: [Moment<'t>; 2],
        is_seen: impl Fn(Term<'t>) -> Term<'t>,
    ) -> Term<'t> {
        let (source, target) = (&self.source.memory, &self.target.memory);
        let mut refines = self.world.terms.truth(true);
        for &probe in &self.probes {
            let object = probe.object();
            let expected = source.read(self.world, moments[0], probe);
            let actual = target.read(self.world, moments[1], probe);
            refines = refines
                & is_seen(object).implies(expected.is_refined_by(actual))
                & source.is_alive(moments[0], object).implies(target.is_alive(moments[1], object));
        }
        refines
    }

    /// Whether the source makes this call of the target.
    fn allows(&mut self, call: &ExternalCall<'t>) -> Term<'t> {
        let terms = self.world.terms;
        let mut is_allowed = terms.truth(false);
        for own in
            self.source.calls.iter().filter(|own| own.is_event == call.is_event && own.shape == call.shape)
        {
            if !own.is_event && own.is_speculatable {
                return terms.truth(true);
            }
            let mut is_same = own.happens & own.occasion.equals(call.occasion);
            if is_same.is_false() {
                continue;
            }
            is_same = is_same & lanes_refine(terms, &own.arguments, &call.arguments);
            if own.is_event {
                let is_seen = |object: Term<'t>| {
                    own.shows_all
                        | terms.any(own.shown.iter().map(|&(shown, is_read)| is_read & object.equals(shown)))
                };
                is_same = is_same & self.memory_refines([own.moment, call.moment], is_seen);
            }
            if call.happens.plainly_implies(is_same) {
                return terms.truth(true);
            }
            is_allowed = is_allowed | is_same;
        }
        is_allowed
    }
}
