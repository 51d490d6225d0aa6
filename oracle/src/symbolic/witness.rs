//! Turns a solver's model into an input for the interpreter.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use irhound_ir::{Align, CastOp, Constant, Flags, IntConst, Name, Op, Type};
use rustc_hash::FxHashMap;

use super::lane::Lane;
use super::problem::Problem;
use super::term::{Id, Term};
use super::world::{ANONYMOUS, Extent, Given, Reading, is_among};
use crate::value::int::{Int, Sign};
use crate::{Act, Argument, Calls, Choice, Hole, HoleKind, Input, InputObject, Pointee, Pointer};

/// The size of an object that a counterexample should keep to, and the one that it must.
const PREFERRED_SIZE: u64 = 1 << 10;
const LARGEST_SIZE: u64 = 1 << 20;
const LARGEST_ALIGNMENT: u64 = 1 << 8;

/// The values of some terms.
pub(super) struct Model<'t>(FxHashMap<Id, Int>, PhantomData<Term<'t>>);

impl<'t> FromIterator<(Term<'t>, Int)> for Model<'t> {
    fn from_iter<I: IntoIterator<Item = (Term<'t>, Int)>>(values: I) -> Model<'t> {
        Model(values.into_iter().map(|(term, value)| (term.id, value)).collect(), PhantomData)
    }
}

impl<'t> Model<'t> {
    fn value(&self, term: Term<'t>) -> Option<Int> {
        term.as_constant().or_else(|| self.0.get(&term.id).cloned())
    }

    pub fn holds(&self, truth: Term<'t>) -> bool {
        self.value(truth).is_some_and(|value| !value.is_zero())
    }
}

/// What has to be asked of a model.
pub(super) struct Witness<'t> {
    pub wanted: Vec<Term<'t>>,
    /// Whether the outside does only what an input can say.
    pub is_playable: Term<'t>,
    /// By the term of an object.
    extents: FxHashMap<Id, Extent<'t>>,
}

impl<'t> Witness<'t> {
    pub fn new(problem: &mut Problem<'t>) -> Witness<'t> {
        let Problem { world, arguments, source, target, .. } = problem;
        let terms = world.terms;
        let mut wanted: Vec<Term> = source.cuts.iter().chain(&target.cuts).map(|cut| cut.condition).collect();
        let mut preferences = world.preferences.clone();
        let mut values: Vec<Given> = arguments.iter().flat_map(|(_, lanes)| lanes).copied().collect();
        for call in &source.calls {
            wanted.extend([call.happens, call.returns, call.unwinds]);
            values.extend(&call.result);
        }
        for pointer in values.iter().filter(|given| given.ty.is_ptr()).map(|given| given.lane) {
            let is_alive = source.memory.is_alive(source.memory.moment(terms.truth(true)), pointer.object());
            preferences.push(is_alive & world.is_in_bounds(pointer, world.address(0)));
        }
        for reading in &world.readings {
            let Given { lane, is_undef, .. } = reading.value;
            preferences.push(!lane.is_poison & !is_undef);
            values.push(reading.value);
        }
        wanted.extend(values.iter().flat_map(|given| [given.lane.is_poison, given.is_undef]));

        let places = world.readings.iter().map(|reading| reading.place);
        let lanes: Vec<Lane> = values.iter().map(|given| given.lane).chain(places).collect();
        let mut extents = FxHashMap::default();
        for lane in lanes {
            wanted.push(lane.bits);
            let Some(object) = lane.provenance.map(|provenance| provenance.object) else { continue };
            if extents.contains_key(&object.id) {
                continue;
            }
            let extent = world.extent(object);
            wanted.extend([object, extent.base, extent.size, extent.is_writable]);
            let is_known = object.is_constant();
            let is_modest =
                is_among(object, ANONYMOUS) & extent.size.is_at_most(world.address(PREFERRED_SIZE));
            preferences.push(terms.truth(is_known) | object.is(0) | is_modest | world.is_named(object));
            extents.insert(object.id, extent);
        }
        let is_playable = terms.all(preferences);
        wanted.push(is_playable);
        wanted.retain(|term| !term.is_constant());
        wanted.sort_unstable_by_key(|term| term.id);
        wanted.dedup();
        Witness { wanted, is_playable, extents }
    }

    /// `None` if the model's arguments can't be passed.
    pub fn input(&self, problem: &Problem<'t>, model: &Model<'t>) -> Option<Input> {
        let mut builder =
            Builder { witness: self, problem, model, input: Input::default(), objects: FxHashMap::default() };
        for (ty, lanes) in &problem.arguments {
            let argument = builder.value(*ty, &mut lanes.iter())?;
            builder.input.arguments.push(argument);
        }
        builder.add_calls();
        builder.add_contents();
        if problem.target.memory.has_visible_changes() {
            builder.input.choices.push(Choice::ThreadsShareMemory);
        }
        Some(builder.input)
    }
}

struct Builder<'a, 't> {
    witness: &'a Witness<'t>,
    problem: &'a Problem<'t>,
    model: &'a Model<'t>,
    input: Input,
    /// By the model's number for an object, the input's.
    objects: FxHashMap<u64, usize>,
}

impl<'t> Builder<'_, 't> {
    fn value<'g>(&mut self, ty: Type, lanes: &mut impl Iterator<Item = &'g Given<'t>>) -> Option<Argument>
    where
        't: 'g,
    {
        if !ty.is_vector() && !ty.is_aggregate() {
            return self.scalar(*lanes.next()?);
        }
        let member_types = (0..).map_while(|index| ty.member(index));
        let members: Vec<Argument> =
            member_types.map(|member| self.value(member, lanes)).collect::<Option<_>>()?;
        let constant =
            |member: &Argument| if let Argument::Constant(it) = member { Some(it.clone()) } else { None };
        Some(match members.iter().map(constant).collect() {
            Some(constants) => Argument::Constant(Constant::aggregate(ty, constants)),
            None => Argument::Aggregate(ty, members),
        })
    }

    fn scalar(&mut self, Given { ty, lane, is_undef }: Given<'t>) -> Option<Argument> {
        let bits = self.model.value(lane.bits)?;
        let words: Vec<u64> = (0..bits.width().div_ceil(64) as usize).map(|index| bits.word(index)).collect();
        let int = Constant::Int(IntConst::from_words(bits.width(), &words));
        Some(Argument::Constant(match ty {
            _ if self.model.holds(lane.is_poison) => Constant::Poison(ty),
            _ if self.model.holds(is_undef) => Constant::Undef(ty),
            Type::Int(_) => int,
            Type::Float(kind) => Constant::Float(kind, bits.low_u128()),
            _ if bits.is_zero() => Constant::Zero(ty),
            _ if self.model.value(lane.object())?.is_zero() => {
                Constant::expr(Op::Cast(CastOp::IntToPtr), ty, Flags::NONE, vec![int])
            }
            _ => return self.pointer(lane, true).map(Argument::Pointer),
        }))
    }

    /// The pointer's object becomes one of the input's only if it `may_add` one.
    fn pointer(&mut self, lane: Lane<'t>, may_add: bool) -> Option<Pointer> {
        let model = self.model;
        let extent = self.witness.extents.get(&lane.object().id)?;
        let number = model.value(lane.object())?.word(0);
        let base = model.value(extent.base)?;
        let offset = (&model.value(lane.bits)? - &base).resize(64, Sign::Signed).word(0) as i64;
        let pointee = match (self.problem.world.object(number), self.objects.get(&number)) {
            (Some(known), _) => Pointee::Global(known.name.clone()?),
            (None, Some(&index)) => Pointee::Object(index),
            (None, None) => {
                let size = Some(model.value(extent.size)?.word(0))
                    .filter(|&size| may_add && size <= LARGEST_SIZE)?;
                let align = Align::of(base.word(0) | LARGEST_ALIGNMENT);
                let mut object = InputObject::new(vec![0; size as usize], Vec::new(), align);
                object.constant = !model.holds(extent.is_writable);
                self.objects.insert(number, self.input.objects.len());
                self.input.objects.push(object);
                Pointee::Object(self.input.objects.len() - 1)
            }
        };
        Some(Pointer { offset, ..Pointer::to(pointee) })
    }

    fn add_calls(&mut self) {
        let model = self.model;
        let problem = self.problem;
        let mut ordinals = FxHashMap::<&Name, u32>::default();
        for call in problem.source.calls.iter().filter(|call| model.holds(call.happens)) {
            let Some(name) = call.shape.name.as_ref().filter(|name| !name.starts_with("llvm.")) else {
                continue;
            };
            let ordinal = ordinals.entry(name).or_default();
            *ordinal += 1;
            let act = if model.holds(call.unwinds) {
                Some(Act::Unwinds)
            } else if !model.holds(call.returns) {
                Some(Act::NeverReturns)
            } else {
                self.value(call.shape.result, &mut call.result.iter()).map(Act::Returns)
            };
            self.input.choices.extend(act.map(|act| Choice::InCall(Calls::Nth(name.clone(), *ordinal), act)));
        }
    }

    /// Pointers come first, because they lead to further objects, and each was read after the one that leads to it.
    fn add_contents(&mut self) {
        let readings = &self.problem.world.readings;
        let pointer_size = u64::from(self.problem.world.pointer_width / 8);
        let mut contents = BTreeMap::<(Option<usize>, String, u64), (Pointee, Argument, u64)>::new();
        for is_pointer in [true, false] {
            for Reading { place, value } in readings.iter().filter(|it| it.value.ty.is_ptr() == is_pointer) {
                let Some(Pointer { pointee, offset, .. }) = self.pointer(*place, false) else { continue };
                let (Ok(offset), Some(argument)) = (u64::try_from(offset), self.scalar(*value)) else {
                    continue;
                };
                let size = if is_pointer { pointer_size } else { 1 };
                let key = |offset| match &pointee {
                    Pointee::Object(index) => (Some(*index), String::new(), offset),
                    Pointee::Global(name) => (None, name.to_string(), offset),
                };
                let mut near = contents.range(key(offset.saturating_sub(pointer_size))..key(offset + size));
                let is_taken = near.any(|((.., start), (.., length))| start + length > offset);
                if !is_taken && (!is_pointer || matches!(argument, Argument::Pointer(_))) {
                    contents.insert(key(offset), (pointee.clone(), argument, size));
                }
            }
        }
        for ((.., offset), (pointee, value, size)) in contents {
            match pointee {
                Pointee::Global(variable) => {
                    self.input.choices.push(Choice::Holds { variable, offset, value })
                }
                Pointee::Object(index) => {
                    put(&mut self.input.objects[index], offset as usize, size as usize, value)
                }
            }
        }
    }
}

fn put(object: &mut InputObject, offset: usize, size: usize, value: Argument) {
    match value {
        _ if offset + size > object.bytes.len() => {}
        Argument::Pointer(pointer) => {
            object.hole = None;
            object.pointers.push((offset, pointer));
        }
        Argument::Constant(Constant::Poison(_)) => widen_hole(object, offset, HoleKind::Poison),
        Argument::Constant(Constant::Undef(_)) => widen_hole(object, offset, HoleKind::Undef),
        Argument::Constant(Constant::Int(byte)) => object.bytes[offset] = byte.low_bits() as u8,
        _ => {}
    }
}

/// An object has room for one hole only, so the first run of such bytes gets it.
fn widen_hole(object: &mut InputObject, offset: usize, kind: HoleKind) {
    if !object.pointers.is_empty() {
        return;
    }
    let hole = object.hole.get_or_insert(Hole { bytes: offset..offset, kind });
    if hole.kind == kind && hole.bytes.end == offset {
        hole.bytes.end += 1;
    }
}
