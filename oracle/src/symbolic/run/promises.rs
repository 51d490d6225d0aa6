//! Holds values to what attributes, metadata and `llvm.assume` promise of them.

use irhound_ir::{Body, CaptureParts, InstData, Type};

use super::Run;
use super::floats::Float;
use crate::decode::{Promises, Restriction};
use crate::domain::{Domain, meaning};
use crate::symbolic::lane::{Lane, Lanes, Modelled, format_of, lane_types, unmodelled};
use crate::symbolic::term::Term;
use crate::value::int::Sign;

impl<'t> Run<'_, 't> {
    fn satisfies(&self, restriction: &Restriction, ty: Type, lane: Lane<'t>) -> Modelled<Term<'t>> {
        let terms = self.world.terms;
        Ok(match restriction {
            Restriction::NonNull => !lane.bits.is(0),
            Restriction::Aligned(align) => self.world.is_aligned(lane, *align),
            Restriction::InRanges(ranges) => {
                if ranges.iter().any(|(low, high)| [low.width(), high.width()] != [lane.bits.width(); 2]) {
                    return unmodelled("a range of another width");
                }
                let is_in = |(low, high): &_| {
                    meaning::is_in_range(&lane.bits, &terms.constant(low), &terms.constant(high))
                };
                terms.any(ranges.iter().map(is_in))
            }
            Restriction::NotOfClass(classes) => {
                !Float { format: format_of(ty)?, bits: lane.bits }.is_in_classes(*classes)
            }
        })
    }

    /// Broken restrictions make poison first, which the other promises then turn into undefined behaviour.
    pub(super) fn keep(&mut self, ty: Type, mut lanes: Lanes<'t>, all: &[&Promises]) -> Modelled<Lanes<'t>> {
        for restriction in all.iter().flat_map(|promises| &promises.restrictions) {
            for (lane, ty) in lanes.iter_mut().zip(lane_types(ty)?) {
                *lane = lane.poison_if(!self.satisfies(restriction, ty, *lane)?);
            }
        }
        let is_defined =
            |it: &&Promises| it.is_defined || it.dereferenceable | it.dereferenceable_or_null != 0;
        if all.iter().any(is_defined) {
            lanes = lanes.into_iter().map(|lane| self.require_defined(lane)).collect();
        }
        let is_writable = all.iter().any(|promises| promises.is_writable);
        for promises in all {
            for (size, may_be_null) in
                [(promises.dereferenceable, false), (promises.dereferenceable_or_null, true)]
            {
                if size == 0 {
                    continue;
                }
                let (Type::PTR, &[pointer]) = (ty, &lanes[..]) else {
                    return unmodelled("`dereferenceable` on what is not one pointer");
                };
                let mut holds = self.is_dereferenceable(pointer, self.world.size(size)?);
                if is_writable && !may_be_null {
                    holds = holds & self.world.extent(pointer.object()).is_writable;
                }
                self.fail_if(!(holds | pointer.bits.is(0) & holds.truth(may_be_null)));
            }
        }
        Ok(lanes)
    }

    /// `llvm.assume`. The operands of its bundles follow the condition.
    pub(super) fn assume(&mut self, body: &Body, data: &InstData, operands: &[Lanes<'t>]) -> Modelled<()> {
        let condition = self.require_defined(operands[0][0]).bits;
        self.fail_if(!condition);
        let mut rest = &operands[1..];
        for (tag, values) in data.bundles() {
            let own;
            (own, rest) = rest.split_at(values.len());
            let constant = |index: usize| body.as_int(*values.get(index)?)?.to_u64();
            let is_pointer = values.first().is_some_and(|&value| body.ty(value) == Type::PTR);
            let mut promises = Promises { is_defined: true, ..Promises::default() };
            let mut value = own.first().cloned().unwrap_or_default();
            match (tag.as_str(), values.len(), constant(1)) {
                ("ignore" | "cold", ..) => continue,
                ("noundef", 1, _) => {}
                ("nonnull", 1, _) if is_pointer => promises.restrictions.push(Restriction::NonNull),
                ("dereferenceable", 2, Some(size @ 1..)) if is_pointer => promises.dereferenceable = size,
                ("align", 2 | 3, Some(align)) if is_pointer && align.is_power_of_two() => {
                    if let Some(&[offset]) = own.get(2).map(|lanes| &lanes[..]) {
                        let offset = self.require_defined(offset).bits;
                        value[0].bits =
                            value[0].bits - offset.resized(self.world.pointer_width, Sign::Signed);
                    }
                    promises.restrictions.push(Restriction::Aligned(align));
                }
                _ => {
                    self.overlook(format_args!("the assumption \"{tag}\""));
                    continue;
                }
            }
            self.keep(body.ty(values[0]), value, &[&promises])?;
        }
        Ok(())
    }

    /// The run itself lets `parts` of a lane out, if that is a pointer. Whether that captures it depends on what
    /// happens next, so only a target is held to the worst.
    pub(super) fn capture(&mut self, lane: Lane<'t>, parts: CaptureParts) {
        let always = self.reach.truth(true);
        self.leak(lane, parts, always, self.is_target());
    }

    /// On `condition`, `parts` of a pointer get out.
    pub(super) fn leak(&mut self, lane: Lane<'t>, parts: CaptureParts, condition: Term<'t>, is_blamed: bool) {
        let Some(provenance) = lane.provenance else { return };
        for index in 0..self.leaks.len() {
            let happens = condition & provenance.basis.is(index as u64 + 1);
            if parts.intersects(CaptureParts::PROVENANCE) {
                self.leaks[index] = self.leaks[index] | self.reach & happens;
            }
            if is_blamed && !self.entry.attrs.param(index).captures().other.contains(parts) {
                self.fail_if(happens);
            }
        }
    }

    /// Holds the entry's result to the `captures` of its parameters.
    pub(super) fn hand_back(&mut self) {
        for index in 0..self.leaks.len() {
            if self.is_target() && self.entry.attrs.param(index).captures().returned != CaptureParts::all() {
                let pointers = self.trace.result.iter().filter_map(|lane| lane.provenance);
                self.fail_if(self.world.terms.any(pointers.map(|it| it.basis.is(index as u64 + 1))));
            }
        }
    }

    /// A compiler may use the argument in place of the result.
    pub(super) fn keep_returned(&mut self, argument: &[Lane<'t>], result: &[Lane<'t>]) {
        for (argument, result) in argument.iter().zip(result) {
            if self.is_target() {
                self.fail_if(!result.is_refined_by(*argument));
            } else {
                let are_defined = !argument.is_poison & !result.is_poison;
                self.fail_if(are_defined & argument.bits.differs(result.bits));
            }
        }
    }
}
