//! Where in a profile an instruction's samples are, by its source location.

use irhound_ir::{MdId, Module};

use super::discriminators::Discriminator;
use super::{Place, Samples};
use crate::debug_info::{self, Fields};

/// A source location, as a profile knows it.
pub(crate) struct Path<'m> {
    /// The inlined calls that lead there, outermost first, each with its callee.
    pub calls: Vec<(Place, &'m str)>,
    pub place: Place,
    /// How many runs of the source one run here stands for.
    pub factor: u64,
}

impl<'m> Path<'m> {
    /// `None` for line 0, which stands for no line.
    pub fn of(module: &'m Module, location: MdId) -> Option<Path<'m>> {
        if module[location].number("line") == 0 {
            return None;
        }
        let chain: Vec<_> = debug_info::chain(module, location, "inlinedAt").collect();
        let mut calls = Vec::new();
        for pair in chain.windows(2).rev() {
            let callee = &module[debug_info::subprogram(module, pair[0])?];
            calls.push((place(module, pair[1])?, callee.text("linkageName").or(callee.text("name"))?));
        }
        let factors = chain.iter().map(|&link| Discriminator::of(module, link).factor);
        Some(Path { calls, place: place(module, location)?, factor: factors.fold(1, u64::saturating_mul) })
    }

    /// Those of the innermost inlined function, among the samples of the outermost.
    pub fn samples_in<'s>(&self, function: &'s Samples) -> Option<&'s Samples> {
        self.calls.iter().try_fold(function, |outer, (place, callee)| outer.inlined.get(place)?.get(*callee))
    }
}

fn place(module: &Module, location: MdId) -> Option<Place> {
    let first_line = module[debug_info::subprogram(module, location)?].number("line");

    Some(Place {
        line: module[location].number("line").wrapping_sub(first_line) as u16,
        discriminator: Discriminator::of(module, location).base as u32,
    })
}

/// A symbol without what ThinLTO or partial inlining has added, which differs from build to build.
pub(crate) fn profile_name(symbol: &str) -> &str {
    [".llvm.", ".part."]
        .iter()
        .fold(symbol, |name, mark| name.split_once(mark).map_or(name, |(stem, _)| stem))
}
