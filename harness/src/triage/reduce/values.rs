//! The values that a case computes on its input.

use irhound_ir::{Body, Constant, GlobalId, IntConst, Type, Value};
use irhound_oracle::{Behaviour, Input, LaneValue, Options, Program, Site};
use rustc_hash::FxHashMap;

use crate::model::case::Case;

/// The last value of each instruction that ran, and the entry's arguments.
#[derive(Default)]
pub(super) struct Values(FxHashMap<(GlobalId, Value), Constant>);

fn assemble(ty: Type, lanes: &mut std::slice::Iter<LaneValue>) -> Option<Constant> {
    if ty.is_scalable() {
        return None;
    }
    if ty.is_vector() || ty.is_aggregate() {
        let members = (0..ty.member_count()).map(|index| assemble(ty.member(index)?, lanes));
        return Some(Constant::aggregate(ty, members.collect::<Option<_>>()?));
    }
    match (lanes.next()?, ty) {
        (LaneValue::Bits(bits), Type::Int(width)) => Some(IntConst::new(width, *bits).into()),
        (LaneValue::Bits(bits), Type::Float(kind)) => Some(Constant::Float(kind, *bits)),
        (LaneValue::Poison, _) => Some(Constant::Poison(ty)),
        _ => None,
    }
}

/// The source's run, if the case has one input and is defined on it.
pub(super) fn run(case: &Case, options: Options) -> Option<Behaviour> {
    let (entry, written) = case.single_input()?;
    let input = Input::from_written(&case.module, written).ok()?;
    Program::new(&case.module, options).behaviour(case.module[entry].name(), &input).ok()
}

impl Values {
    pub fn observe(case: &Case, options: Options) -> Values {
        let Some((entry, written)) = case.single_input() else { return Values::default() };
        let mut last: FxHashMap<Site, Vec<LaneValue>> = FxHashMap::default();
        if let Ok(input) = Input::from_written(&case.module, written) {
            let mut record = |site, lanes: &[LaneValue]| lanes.clone_into(last.entry(site).or_default());
            _ = Program::new(&case.module, options).observe(case.module[entry].name(), &input, &mut record);
        }
        let results = last.into_iter().filter_map(|(Site { function, inst }, lanes)| {
            Some((
                (function, inst.into()),
                assemble(case.module[function].body()?[inst].ty, &mut lanes.iter())?,
            ))
        });
        Values(
            results
                .chain(
                    written
                        .arguments
                        .iter()
                        .zip(0..)
                        .map(|(argument, index)| ((entry, Value::Arg(index)), argument.clone())),
                )
                .collect(),
        )
    }

    pub fn of(&self, function: GlobalId, body: &Body, value: Value) -> Option<Constant> {
        body.as_constant(value).or_else(|| self.0.get(&(function, value))).cloned()
    }
}
