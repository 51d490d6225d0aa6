//! Calls of external functions.
//!
//! What a callee does is an input, and a function of the call's *occasion*. That is its place among the events, or its
//! arguments if it changes nothing and returns. Source and target thus meet the same outside, and an attribute is
//! undefined behaviour wherever that outside does what it rules out.

use irhound_ir::{
    Attr, AttrList, AttrSet, Body, CallingConv, CaptureParts, GlobalId, InstData, Location, MemoryEffects,
    ModRef, Name, TailKind, Type, TypeAttr,
};

use super::attributes::{Import, import_of};
use super::{Run, TIME_BITS};
use crate::decode::Passing;
use crate::domain::Domain;
use crate::symbolic::lane::{Lane, Lanes, Modelled, lane_types, unmodelled};
use crate::symbolic::memory::{Change, Moment};
use crate::symbolic::term::Term;
use crate::symbolic::world::Given;
use crate::value::int::Sign;

const MOST_CALLS: usize = 128;
const CAPTURE_STEPS: [CaptureParts; 4] = [
    CaptureParts::ADDRESS_IS_NULL,
    CaptureParts::ADDRESS,
    CaptureParts::READ_PROVENANCE,
    CaptureParts::PROVENANCE,
];

#[derive(Clone, Copy)]
pub(super) enum Callee<'t> {
    Named(GlobalId),
    Pointer(Lane<'t>),
    Trap,
}

/// What two calls must have in common to be the same, apart from values.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::symbolic) struct Shape {
    /// `None` for an indirect call, whose first argument is its callee.
    pub name: Option<Name>,
    pub result: Type,
    types: Vec<Type>,
    variadic_after: Option<u32>,
    convention: CallingConv,
    /// For the result, then each argument.
    passing: Vec<(Passing, Option<Type>)>,
    is_nobuiltin: bool,
}

pub(in crate::symbolic) struct ExternalCall<'t> {
    pub shape: Shape,
    /// Whether it has a place in the order of events. Any other call may be dropped or repeated.
    pub is_event: bool,
    pub is_speculatable: bool,
    pub happens: Term<'t>,
    pub occasion: Term<'t>,
    pub arguments: Lanes<'t>,
    pub moment: Moment<'t>,
    /// Whether all memory is seen then, and otherwise which objects.
    pub shows_all: Term<'t>,
    pub shown: Vec<(Term<'t>, Term<'t>)>,
    pub returns: Term<'t>,
    pub unwinds: Term<'t>,
    pub result: Vec<Given<'t>>,
}

/// What the outside does on one occasion.
struct Conduct<'t> {
    /// Empty for an event.
    prefix: String,
    occasion: Term<'t>,
}

impl<'t> Conduct<'t> {
    fn value(&self, what: impl std::fmt::Display, width: u32) -> Term<'t> {
        self.occasion.passed_to(&format!("{}: {what}", self.prefix), width)
    }

    fn does(&self, what: impl std::fmt::Display) -> Term<'t> {
        self.value(what, 1)
    }

    fn accesses(&self, is_write: bool, what: impl std::fmt::Display) -> Term<'t> {
        self.does(format_args!("{} {what}", if is_write { "writes" } else { "reads" }))
    }
}

/// The attributes of a call and of its callee.
struct Stated<'l>(Vec<&'l AttrList>);

impl Stated<'_> {
    fn has(&self, attr: Attr) -> bool {
        self.0.iter().any(|attrs| attrs.function.has(attr))
    }

    fn memory(&self) -> MemoryEffects {
        self.0.iter().fold(MemoryEffects::ANY, |all, attrs| all.intersection(attrs.function.memory()))
    }

    fn parameter(&self, index: usize) -> impl Iterator<Item = &AttrSet> {
        self.0.iter().map(move |attrs| attrs.param(index))
    }
}

fn passing<'s>(sets: impl Iterator<Item = &'s AttrSet>) -> (Passing, Option<Type>) {
    sets.fold((Passing::empty(), None), |(all, copied), set| {
        (all | Passing::of(set), copied.or(set.typed(TypeAttr::ByVal)))
    })
}

fn rules_out(access: ModRef, is_write: bool) -> bool {
    !if is_write { access.writes() } else { access.reads() }
}

impl<'t> Run<'_, 't> {
    pub(super) fn call_outside(
        &mut self,
        body: &Body,
        data: &InstData,
        callee: Callee<'t>,
        arguments: Vec<Lanes<'t>>,
    ) -> Modelled<Lanes<'t>> {
        let terms = self.world.terms;
        let module = self.side.module;
        let site = data.site();
        if self.trace.calls.len() == MOST_CALLS {
            return unmodelled("so many external calls");
        }
        let mut stated = Stated(vec![&site.attrs]);
        let name = match callee {
            Callee::Named(id) => {
                stated.0.push(&module.function(id).attrs);
                Some(module[id].name().clone())
            }
            Callee::Trap => Some("llvm.trap".into()),
            Callee::Pointer(_) => None,
        };
        if name
            .as_ref()
            .is_some_and(|name| name.is_empty() || name.contains("setjmp") || name.contains("longjmp"))
        {
            return unmodelled("a call that is nameless, or that jumps");
        }
        for attrs in &stated.0 {
            self.check_attributes(attrs, |_, import| matches!(import, Import::Rights | Import::Conduct))?;
        }
        let types: Vec<Type> = data.args().iter().map(|&argument| body.ty(argument)).collect();
        let contracts = self.contracts(&stated.0);
        let arguments = self.pass(&types, arguments, &contracts)?;
        let of_arguments = (0..types.len()).map(|index| passing(stated.parameter(index)));
        let shape = Shape {
            name,
            result: data.ty,
            variadic_after: site.variadic_after,
            convention: site.conv,
            passing: [passing(stated.0.iter().map(|attrs| &attrs.ret))]
                .into_iter()
                .chain(of_arguments)
                .collect(),
            is_nobuiltin: stated.has(Attr::NoBuiltin) && !stated.has(Attr::Builtin),
            types,
        };
        let mut lanes: Lanes = arguments.iter().flatten().copied().collect();
        if let Callee::Pointer(pointer) = callee {
            let pointer = self.require_defined(pointer);
            self.fail_if(pointer.object().is(0));
            lanes.insert(0, pointer);
        }

        let is_event = !self.is_quiet(&stated, &shape);
        let conduct = if is_event {
            Conduct { prefix: String::new(), occasion: self.trace.time }
        } else {
            self.quiet_conduct(&stated, &shape, &lanes)
        };
        let returns =
            if matches!(callee, Callee::Trap) { terms.truth(false) } else { conduct.does("returns") };
        let unwinds = !returns & conduct.does("unwinds") & terms.truth(!matches!(callee, Callee::Trap));
        let mut call = ExternalCall {
            is_event,
            is_speculatable: stated.has(Attr::Speculatable),
            happens: self.is_here(),
            occasion: conduct.occasion,
            arguments: lanes,
            moment: self.trace.memory.moment(self.reach),
            shows_all: unwinds,
            shown: Vec::new(),
            returns,
            unwinds,
            result: Vec::new(),
            shape,
        };
        self.keep_liberties(&stated, &conduct, &call, site.tail);
        let change = self.touch_memory(&stated, &conduct, &mut call, &arguments)?;
        if is_event {
            self.change(change);
            self.trace.time = self.trace.time + self.reach.resized(TIME_BITS, Sign::Unsigned);
            self.trace.is_running = self.trace.is_running & self.reach.implies(returns);
        }
        for (index, ty) in lane_types(data.ty)?.into_iter().enumerate() {
            let unknown = |part: &str, width| conduct.value(format_args!("{part} of result {index}"), width);
            call.result.push(self.world.given(ty, false, unknown));
        }
        let result = call.result.iter().map(|&given| self.world.received(self.side.role, given)).collect();
        self.trace.calls.push(call);
        self.receive(data.ty, result, &contracts, &arguments)
    }

    /// Whether a call can do nothing but give a result that follows from its occasion.
    fn is_quiet(&self, stated: &Stated, shape: &Shape) -> bool {
        let access = stated.memory().overall();
        let sees_same_memory = !access.reads() || !self.trace.memory.has_visible_changes();
        let takes_copies = shape.passing.iter().any(|(_, copied)| copied.is_some());
        stated.has(Attr::WillReturn)
            && stated.has(Attr::NoUnwind)
            && !access.writes()
            && sees_same_memory
            && !takes_copies
    }

    fn quiet_conduct(&mut self, stated: &Stated, shape: &Shape, arguments: &[Lane<'t>]) -> Conduct<'t> {
        let reads = stated.memory().overall().reads();
        let mut occasion = if reads { self.trace.time } else { self.trace.time.like(0) };
        for lane in arguments {
            let is_repeated = self.trace.calls.iter().any(|call| call.shape == *shape);
            if is_repeated && (lane.bits.has_undef() || lane.is_poison.has_undef()) {
                self.overlook("undef in the arguments of a repeated call");
            }
            let lane = lane.map(Term::settled);
            let bits = lane.is_poison.choose(lane.bits.like(0), lane.bits);
            occasion = occasion.concat(lane.is_poison).concat(bits);
            if let Some(provenance) = lane.provenance {
                occasion = occasion.concat(provenance.object).concat(provenance.basis);
            }
        }
        Conduct { prefix: format!("{shape:?} {reads}"), occasion }
    }

    /// The promises of the call and of the functions around it, but for those about memory.
    fn keep_liberties(
        &mut self,
        stated: &Stated,
        conduct: &Conduct<'t>,
        call: &ExternalCall<'t>,
        tail: Option<TailKind>,
    ) {
        let terms = self.world.terms;
        let is_endless = !call.returns & !call.unwinds;
        let deeds = [
            (Attr::NoUnwind, call.unwinds),
            (Attr::WillReturn, is_endless),
            (Attr::MustProgress, is_endless & conduct.does("stalls")),
            (Attr::NoSync, conduct.does("synchronizes")),
        ];
        for (attr, deed) in deeds {
            self.fail_if(deed & (terms.truth(stated.has(attr)) | self.is_promised_around(attr)));
        }
        // These mean one thing of the callee, and another of each function around it.
        for attr in [Attr::NoRecurse, Attr::NoCallback] {
            self.fail_if(conduct.does(format_args!("breaks {attr}")) & terms.truth(stated.has(attr)));
            self.keep_around(conduct, attr, terms.truth(true));
        }
        if matches!(tail, Some(TailKind::Tail | TailKind::MustTail)) && self.slot_count > 0 {
            self.fail_if(conduct.does("uses its caller's stack"));
        }
        for attrs in &stated.0 {
            for (position, set) in attrs.sets().enumerate() {
                let is_of_conduct =
                    |it: &&_| import_of(it) == Import::Conduct || position > 1 && **it == Attr::NoFree.into();
                for attribute in set.iter().filter(is_of_conduct) {
                    self.fail_if(conduct.does(format_args!("breaks {attribute:?} at {position}")));
                }
            }
        }
        if call.is_event
            && self.is_target()
            && self.entry.attrs.params.iter().any(|it| it.has(Attr::DeadOnUnwind))
        {
            self.fail_if(call.unwinds);
        }
    }

    /// On `condition`, the callee may break `attr` of a function around it.
    fn keep_around(&mut self, conduct: &Conduct<'t>, attr: Attr, condition: Term<'t>) {
        // The first set is the entry's, which is the same function in source and target.
        if self.enclosing[0].has(attr) {
            self.fail_if(condition & conduct.does(format_args!("breaks the entry's {attr}")));
        }
        if self.is_target() && self.enclosing[1..].iter().any(|attrs| attrs.has(attr)) {
            self.fail_if(condition);
        }
    }

    /// Holds the callee to what may be done with memory. Notes what it sees, and gives what it changes.
    fn touch_memory(
        &mut self,
        stated: &Stated,
        conduct: &Conduct<'t>,
        call: &mut ExternalCall<'t>,
        arguments: &[Lanes<'t>],
    ) -> Modelled<Change<'t>> {
        let terms = self.world.terms;
        let allowed = stated.memory();
        let around = self.entry.attrs.function.memory();
        let (mut writes_any, mut writes) = (terms.truth(false), terms.truth(false));
        for &location in Location::ALL.iter().filter(|&&it| it != Location::Argument) {
            for is_write in [false, true] {
                let deed = conduct.accesses(is_write, location);
                self.fail_if(deed & terms.truth(rules_out(allowed.get(location), is_write)));
                // The entry's attributes say nothing of memory that was allocated during it.
                let counts = conduct.accesses(is_write, format_args!("old {location}"));
                self.fail_if(deed & counts & terms.truth(rules_out(around.get(location), is_write)));
                writes = writes | deed & terms.truth(is_write);
                if !matches!(location, Location::Other | Location::Errno) {
                    continue;
                }
                for index in (0..self.leaks.len())
                    .filter(|&it| self.parameter_forbids(it, is_write))
                    .collect::<Vec<_>>()
                {
                    let uses_copy = conduct.accesses(is_write, format_args!("through parameter {index}"));
                    let is_handed =
                        terms.any(call.arguments.iter().map(|it| it.rights().basis.is(index as u64 + 1)));
                    self.fail_if(deed & uses_copy & (self.leaks[index] | is_handed));
                }
                if is_write {
                    writes_any = writes_any | deed;
                } else {
                    call.shows_all = call.shows_all | deed;
                }
            }
        }

        let mut written = Vec::new();
        for (index, lanes) in arguments.iter().enumerate() {
            for (position, &lane) in lanes.iter().enumerate().filter(|(_, lane)| lane.provenance.is_some()) {
                let pointer = lane.map(Term::settled);
                if let Some(copied) = call.shape.passing[index + 1].1 {
                    let size = self.world.size(self.side.module.layout.alloc_size(copied))?;
                    let pointer = self.access(lane, size, 1, false, None);
                    call.shown.push((pointer.object(), terms.truth(true)));
                    continue;
                }
                if lane.object().has_undef() {
                    self.overlook("an undef choice of pointers for an external call");
                }
                let which = format!("argument {index}.{position}");
                let [is_read, is_written] = [false, true].map(|is_write| {
                    let deed = conduct.accesses(is_write, &which);
                    let access = stated
                        .parameter(index)
                        .fold(allowed.get(Location::Argument), |all, it| all.intersection(it.access()));
                    let is_forbidden =
                        terms.truth(rules_out(access, is_write)) | self.is_forbidden(pointer, is_write);
                    self.fail_if(deed & is_forbidden);
                    deed
                });
                call.shown.push((pointer.object(), is_read));
                written.push((pointer.object(), is_written));
                writes = writes | is_written;
                self.keep_captures(stated, conduct, index, &which, pointer);
            }
        }

        let frees = writes & conduct.does("frees");
        self.fail_if(frees & terms.truth(stated.has(Attr::NoFree)));
        self.keep_around(conduct, Attr::NoFree, frees);
        for index in (0..self.leaks.len()).filter(|&index| self.entry.attrs.param(index).has(Attr::NoFree)) {
            self.fail_if(frees & conduct.does(format_args!("frees parameter {index}")));
        }
        self.world.preferences.push(!writes);
        Ok(Change::Call { time: conduct.occasion, writes_any, written, frees })
    }

    fn keep_captures(
        &mut self,
        stated: &Stated,
        conduct: &Conduct<'t>,
        index: usize,
        which: &str,
        pointer: Lane<'t>,
    ) {
        for parts in CAPTURE_STEPS {
            let keeps = conduct.does(format_args!("keeps {parts:?} of {which}"));
            let returns = conduct.does(format_args!("returns {parts:?} of {which}"));
            for captures in stated.parameter(index).map(AttrSet::captures) {
                self.fail_if(keeps & keeps.truth(!captures.other.contains(parts)));
                self.fail_if(returns & keeps.truth(!captures.returned.contains(parts)));
            }
            self.leak(pointer, parts, keeps, true);
        }
    }
}
