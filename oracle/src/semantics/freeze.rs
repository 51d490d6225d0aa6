//! `freeze`.

use super::Semantics;
use crate::Role;
use crate::choices::{Exploration, Script};
use crate::value::int::Int;
use crate::value::lane::{Lane, Link, State};

impl Semantics<'_> {
    pub(super) fn freeze(&mut self, lane: Lane) -> Lane {
        if !lane.is_poison() && !lane.is_undef() {
            return lane;
        }
        let lane = if lane.is_poison() { Lane::undef(lane.width()) } else { lane };
        self.scratch.notes.frozen_values += 1;
        let exploration = self.scratch.script.exploration;
        if self.role == Role::Target || exploration == Exploration::Sample {
            return Lane::known(self.pick(&lane));
        }
        let is_narrow = lane.unknown.count_ones() <= Script::WIDEST_VALUE;
        if is_narrow && exploration == Exploration::Values {
            return Lane::known(self.decide(&lane));
        }
        self.scratch.notes.has_wide_frozen_value |= !is_narrow;
        Lane {
            link: Link::to_frozen_value(self.scratch.notes.frozen_values),
            state: State::UNSPECIFIED | State::FROZEN,
            ..lane
        }
    }

    /// The value that the script gives to the unknown bits.
    fn decide(&mut self, lane: &Lane) -> Int {
        let mut value = lane.ones();
        for position in (0..lane.width()).filter(|&position| lane.unknown.bit(position)) {
            value = &value | &Int::new(lane.width(), self.scratch.script.decide(2)).shl(position);
        }
        value
    }
}
