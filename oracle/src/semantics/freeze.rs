//! `freeze`.

use super::Semantics;
use crate::Role;
use crate::value::lane::{Lane, State};

impl Semantics<'_> {
    pub(super) fn freeze(&mut self, lane: Lane) -> Lane {
        if !lane.is_poison() && !lane.is_undef() {
            return lane;
        }
        let lane = if lane.is_poison() { Lane::undef(lane.width()) } else { lane };
        if self.role == Role::Target {
            return Lane::known(self.pick(&lane));
        }
        self.scratch.frozen_values += 1;
        Lane { link: self.scratch.frozen_values, state: State::UNSPECIFIED | State::FROZEN, ..lane }
    }
}
