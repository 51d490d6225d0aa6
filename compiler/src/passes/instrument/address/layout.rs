//! Where variables and redzones lie in a frame, and what its shadow holds.

use irhound_ir::{Align, Value};

use super::shadow::GRANULE;

// The runtime names a bug by these.
const LEFT_REDZONE: u8 = 0xf1;
const MIDDLE_REDZONE: u8 = 0xf2;
const RIGHT_REDZONE: u8 = 0xf3;
const OUT_OF_SCOPE: u8 = 0xf8;

/// The left redzone holds the frame's header. Frames are aligned to this too, and are a multiple of it.
const HEADER_SIZE: u64 = 32;
const LEAST_ALIGNMENT: u64 = 16;

/// A stack slot or a `byval` parameter.
pub(super) struct Variable {
    pub address: Value,
    /// What reports call it.
    pub name: Vec<u8>,
    pub size: u64,
    pub align: Align,
}

impl Variable {
    /// Larger variables get larger redzones, as strides tend to grow with them.
    fn size_with_redzone(&self) -> u64 {
        match self.size {
            ..=4 => 16,
            5..=16 => 32,
            17..=128 => self.size + 32,
            129..=512 => self.size + 64,
            513..=4096 => self.size + 128,
            _ => self.size + 256,
        }
    }

    /// The shadow of its own granules.
    pub fn shadow(&self, is_alive: bool) -> impl Iterator<Item = u8> {
        (0..self.size).step_by(GRANULE as usize).map(move |start| match self.size - start {
            _ if !is_alive => OUT_OF_SCOPE,
            GRANULE.. => 0,
            rest => rest as u8,
        })
    }
}

pub(super) struct Layout {
    /// With their offsets, in rising order.
    pub variables: Vec<(u64, Variable)>,
    pub size: u64,
    pub align: Align,
}

impl Layout {
    pub fn new(mut variables: Vec<Variable>) -> Layout {
        let alignment = |variable: &Variable| variable.align.max(Align::of(LEAST_ALIGNMENT));
        variables.sort_by_key(|variable| std::cmp::Reverse(alignment(variable)));
        let align = variables.iter().map(alignment).fold(Align::of(HEADER_SIZE), Align::max);
        let mut end = HEADER_SIZE;
        let place = |variable: Variable| {
            let offset = alignment(&variable).round_up(end);
            end = offset + variable.size_with_redzone();
            (offset, variable)
        };
        let variables = variables.into_iter().map(place).collect();
        Layout { variables, size: end.next_multiple_of(HEADER_SIZE), align }
    }

    /// The shadow of the whole frame.
    pub fn shadow(&self, is_alive: impl Fn(&Variable) -> bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (offset, variable) in &self.variables {
            let redzone = if bytes.is_empty() { LEFT_REDZONE } else { MIDDLE_REDZONE };
            bytes.resize((offset / GRANULE) as usize, redzone);
            bytes.extend(variable.shadow(is_alive(variable)));
        }
        bytes.resize((self.size / GRANULE) as usize, RIGHT_REDZONE);
        bytes
    }

    /// What the runtime parses for a report: a count, then each offset, size, length of the name, and name.
    pub fn description(&self) -> Vec<u8> {
        let mut text = self.variables.len().to_string().into_bytes();
        for (offset, Variable { size, name, .. }) in &self.variables {
            text.extend(format!(" {offset} {size} {} ", name.len()).bytes().chain(name.iter().copied()));
        }
        text
    }
}
