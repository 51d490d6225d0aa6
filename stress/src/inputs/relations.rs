//! Relates the objects of an input to each other, in ways that independent draws would never hit on.

use irhound_ir::{Align, Attr, Function, Type};
use irhound_oracle::{Argument, Hole, HoleKind, Pointer};

use super::Draw;
use super::pointers::ROOMY;
use super::survey::Span;

/// Pointers that are made to meet are no further apart than this.
const FARTHEST: u64 = 1 << 16;

impl Draw<'_, '_, '_> {
    /// Puts two pointer arguments in one object, so far apart that something which the code reaches from
    /// one overlaps something which it reaches from the other.
    pub(super) fn make_overlapping(&mut self, function: &Function, arguments: &mut [Argument]) {
        let mut pointers: Vec<usize> =
            (0..arguments.len()).filter(|&index| arguments[index].ty() == Type::PTR).collect();
        if pointers.len() < 2 {
            return;
        }
        let lower = pointers.remove(self.dice.below(pointers.len()));
        let upper = self.dice.pick(&pointers);
        let attrs = [lower, upper].map(|index| function.attrs.param(index));
        // `noalias` allows an overlap only where nothing is written, which is seldom.
        if attrs.iter().any(|it| it.has(Attr::NoAlias)) && self.dice.percent(75) {
            return;
        }
        let promised = attrs.iter().filter_map(|it| it.align()).fold(Align::ONE, Align::max);
        let distance = promised.round_up(self.distance().min(FARTHEST));
        let spans = self.survey.spans.iter();
        let align = promised.max(self.survey.align).max(Align::of(32));
        let before =
            align.round_up(spans.map(|it| it.offset.min(0).unsigned_abs()).max().unwrap_or(0).min(FARTHEST));
        let after = self.roomy_size(self.required_size(attrs[0]).max(self.required_size(attrs[1])));
        let element = self.element();
        let both = self.object(before + distance + after, align, element, 0);
        arguments[lower] = Argument::Pointer(Pointer { offset: before as i64, ..both.clone() });
        arguments[upper] = Argument::Pointer(Pointer { offset: (before + distance) as i64, ..both });
    }

    /// How far apart two pointers are if a span of each has some bytes in common.
    pub(super) fn distance(&mut self) -> u64 {
        let start = Span { offset: 0, size: 1, align: 1 };
        let first = self.dice.pick_any(&self.survey.spans).unwrap_or(start);
        let second =
            self.dice.pick_any(&self.survey.spans).filter(|_| self.dice.percent(80)).unwrap_or(start);
        let step = first.align.min(second.align);
        let last_step = (first.size.clamp(1, FARTHEST) - 1) / step;
        let any_step = self.dice.below(last_step as usize + 1) as u64;
        // A loop or a length that varies reaches further than its span.
        let few_steps = self.dice.between(1, 4) as u64;
        let slip = step * self.dice.pick(&[0, last_step.min(1), last_step, any_step, few_steps]);
        first.offset.saturating_sub(second.offset).saturating_add_unsigned(slip).unsigned_abs()
    }

    /// Lets one object start with the bytes of another or of a string in the code, or with all but one of them.
    pub(super) fn make_alike(&mut self) {
        let count = self.objects.len();
        if count == 0 {
            return;
        }
        let index = self.dice.below(count);
        let other = (index + 1 + self.dice.below(count - 1)) % count;
        let string = self.dice.pick_any(&self.survey.strings).filter(|_| count == 1 || self.dice.percent(50));
        let mut bytes = string.map_or_else(|| self.objects[other].bytes.clone(), |it| it.to_vec());
        bytes.truncate(self.objects[index].bytes.len());
        let length = self.dice.pick_any(&self.survey.integers).unwrap_or(1) as usize;
        let any = self.dice.below(bytes.len().min(32));
        let positions = [length.wrapping_sub(1), length, bytes.len().wrapping_sub(2), any];
        if let Some(byte) = bytes.get_mut(self.dice.pick(&positions)).filter(|_| self.dice.percent(60)) {
            *byte ^= self.dice.pick(&[1, 0x80, *byte]);
        }
        self.objects[index].bytes[..bytes.len()].copy_from_slice(&bytes);
    }

    /// Makes a few bytes of one object undef or poison.
    pub(super) fn make_hole(&mut self, kind: HoleKind) {
        let index = self.dice.below(self.objects.len());
        let extent = self.dice.pick_any(&self.survey.extents).unwrap_or(16).min(ROOMY) as usize;
        let reach = extent + self.dice.pick(&[0, 8]);
        let start = self.dice.below(reach);
        let end = start + self.dice.pick(&[1, 3, 8]);
        if let Some(object) =
            self.objects.get_mut(index).filter(|it| it.pointers.is_empty() && start < it.bytes.len())
        {
            object.hole = Some(Hole { bytes: start..end.min(object.bytes.len()), kind });
        }
    }
}
