//! Run-time values: their bits, and what else is known about each lane.

pub(crate) mod byte;
pub(crate) mod float;
pub(crate) mod int;
pub(crate) mod lane;
pub(crate) mod real;
pub(crate) mod rounding;
mod set;
pub(crate) mod shape;
