//! Decodes a call of a function that [`Definitions`] gives the meaning of.

use irhound_ir::{Constant, Flags, Inst, Op, Signature, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Contract, Decoder, Place};
use crate::Definitions;
use crate::definitions::Instance;
use crate::libc::Standing;
use crate::stop::{Result, unsupported};
use crate::value::lane::Cell;
use crate::value::rounding::Rounding;

/// What a call says about the rounding mode of its environment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoundingUse {
    Ignores,
    Follows,
    Assumes(Rounding),
}

impl RoundingUse {
    /// `strings` are the call's metadata arguments.
    fn of(strings: &[&str]) -> RoundingUse {
        match strings.iter().find_map(|it| it.strip_prefix("round.")) {
            None => RoundingUse::Ignores,
            Some(name) => Rounding::named(name).map_or(RoundingUse::Follows, RoundingUse::Assumes),
        }
    }
}

pub(crate) struct ExpandedStep {
    pub op: Op,
    pub flags: Flags,
    pub operands: SmallVec<[Place; 3]>,
    pub result: Place,
}

/// Straight code over registers of its own. The arguments come first, and then the number of the lane.
pub(crate) struct Expansion {
    pub contract: Contract,
    pub steps: Vec<ExpandedStep>,
    pub registers: Vec<Cell>,
    pub is_for_one_lane: bool,
    pub rounding: RoundingUse,
}

impl Decoder<'_, '_> {
    /// `None` unless the call is of a declaration that has a definition.
    pub(super) fn expansion(&self, call: Inst) -> Result<Option<Expansion>> {
        let program = self.constants.program;
        let callee =
            self.body.direct_callee(call).map(|id| &program.module[id]).filter(|it| it.is_declaration());
        let Some((name, function)) = callee.and_then(|it| Some((it.name(), it.as_function()?))) else {
            return Ok(None);
        };
        let standing = Standing::of(
            name,
            &function.signature,
            program.shapes.pointer_width,
            program.options.llvm_version,
        );
        if matches!(standing, Standing::Ordinary) {
            return Ok(None);
        }
        let data = &self.body[call];
        let string = |&argument| match self.body.as_constant(argument)? {
            Constant::Metadata(metadata) => metadata.as_str(),
            _ => None,
        };
        let strings: Vec<&str> = data.args().iter().filter_map(string).collect();
        let params: Vec<Type> =
            data.args().iter().map(|&argument| program.shapes.fixed(self.body.ty(argument))).collect();
        let signature = Signature::new(program.shapes.fixed(data.ty), params);
        let mut tables = program.options.definitions.into_iter().chain([Definitions::built_in()]);
        match tables.find_map(|table| table.instantiate(name, &signature, &strings, program.shapes.vscale)) {
            None => Ok(None),
            Some(Err(_)) => unsupported(format_args!("@{name} with the type `{signature}`")),
            Some(Ok(instance)) => {
                let contract = Contract::new(&program.module.layout, &data.site().attrs);
                self.flatten(&instance, contract, RoundingUse::of(&strings)).map(Some)
            }
        }
    }

    fn flatten(&self, instance: &Instance, contract: Contract, rounding: RoundingUse) -> Result<Expansion> {
        let (_, body) = instance.module.bodies().next().expect("a definition has a body");
        let mut registers = Vec::new();
        let mut places = FxHashMap::<Value, Place>::default();
        let mut place = |value: Value| -> Result<Place> {
            if let Some(&known) = places.get(&value) {
                return Ok(known);
            }
            let ty = body.ty(value);
            let place =
                Place { ty, first: registers.len() as u32, count: self.constants.program.shapes.cells(ty)? };
            match body.as_constant(value) {
                Some(constant) if constant.contains(&|part| part.as_global().is_some()) => {
                    return unsupported("a global in a definition");
                }
                Some(constant) => self.constants.evaluate(constant, &mut registers)?,
                None => registers.resize(registers.len() + place.count as usize, Cell::default()),
            }
            places.insert(value, place);
            Ok(place)
        };
        for argument in body.args() {
            place(argument)?;
        }
        let mut steps = Vec::new();
        for inst in body.all_insts() {
            let data = &body[inst];
            let operands = data.operands.iter().map(|&operand| place(operand)).collect::<Result<_>>()?;
            steps.push(ExpandedStep {
                op: data.op.clone(),
                flags: data.flags,
                operands,
                result: place(inst.into())?,
            });
        }
        Ok(Expansion { contract, steps, registers, is_for_one_lane: instance.is_for_one_lane, rounding })
    }
}
