//! The edits worth trying on a case, in families from the boldest to the finest.

use irhound_ir::{AttrList, Body, Constant, GlobalId, Inst, Op, Type, Value};

use super::edit::{Edit, Site, Stand};
use super::values::Values;
use crate::model::case::Case;
use crate::triage::search::ever_shorter_runs;

pub(super) type Family = fn(&Proposer) -> Vec<Edit>;

/// Those that halve a large case in a few tries. The others try something at each instruction.
pub(super) const BOLD: [Family; 2] = [|p| p.chunks(LONG_RUNS), |p| p.globals()];
/// From the whole down to its sixteenths.
const LONG_RUNS: usize = 31;
/// Those that remove code.
pub(super) const COARSE: [Family; 7] = [
    |p| p.globals(),
    |p| p.early_ends(),
    |p| p.branches(),
    |p| p.chunks(usize::MAX),
    |p| p.calls(),
    |p| p.shortcuts(),
    |p| p.parameters(),
];
/// Those that make the remaining code plainer.
pub(super) const FINE: [Family; 4] = [|p| p.decorations(), |p| p.types(), |p| p.operands(), |p| p.data()];

pub(super) struct Proposer<'a> {
    pub case: &'a Case,
    pub values: Values,
}

/// Constants of the same type that are plainer than this one, the plainest first.
fn plainer(constant: &Constant) -> Vec<Constant> {
    let ty = constant.ty();
    let mut choices = vec![Constant::zero(ty)];
    match constant {
        Constant::Int(int) => {
            let value = int.to_i128().unwrap_or(i128::MAX);
            let top_bit = 1i128 << value.unsigned_abs().max(1).ilog2();
            let closer = [1, -1, 2, 3, value >> 32, value >> 8, top_bit, value / 2, value - value.signum()];
            choices.extend(closer.map(|value| Constant::int(ty, value)));
        }
        Constant::Float(..) if ty == Type::FLOAT => choices.push(1f32.into()),
        Constant::Float(..) if ty == Type::DOUBLE => choices.push(1f64.into()),
        Constant::Aggregate(_, members) if members.len() <= 16 => {
            choices.extend(
                members
                    .iter()
                    .filter(|_| ty.is_vector())
                    .take(4)
                    .map(|lane| Constant::splat(ty, lane.clone())),
            );
            for (index, member) in members.iter().enumerate() {
                let with = |new| {
                    Constant::aggregate(ty, [&members[..index], &[new], &members[index + 1..]].concat())
                };
                choices.extend(plainer(member).into_iter().take(2).map(with));
            }
        }
        Constant::Global(..) | Constant::Metadata(_) | Constant::Asm(_) => return Vec::new(),
        _ => {}
    }
    choices.retain(|choice| super::size::of_constant(choice) < super::size::of_constant(constant));
    choices.dedup();
    choices
}

impl Proposer<'_> {
    fn insts(&self) -> impl Iterator<Item = (Site, &Body)> {
        self.case.module.bodies().flat_map(|(id, body)| body.all_insts().map(move |inst| ((id, inst), body)))
    }

    /// What a value was when the case ran; zero if it has no value or never ran.
    fn constant_for(&self, function: GlobalId, body: &Body, value: Value) -> Constant {
        self.values.of(function, body, value).unwrap_or_else(|| Constant::zero(body.ty(value)))
    }

    fn globals(&self) -> Vec<Edit> {
        let module = &self.case.module;
        let entry = self.case.single_input().map(|(entry, _)| entry);
        let needed = module.reachable_from(entry.into_iter().chain(self.case.input_globals()));
        let globals: Vec<_> =
            module.globals().map(|(id, _)| id).filter(|id| needed.binary_search(id).is_err()).collect();
        let choices = self.case.single_input().map_or(0, |(_, input)| input.choices.len());
        [Edit::Nothing, Edit::DropDebugInfo]
            .into_iter()
            .chain((0..choices).rev().map(Edit::DropChoice))
            .chain(ever_shorter_runs(globals.len()).map(|run| Edit::RemoveGlobals(globals[run].to_vec())))
            .collect()
    }

    /// Returns each value as soon as it is made or stored. The earliest that is still wrong is the best.
    fn early_ends(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (site @ (function, inst), body) in self.insts() {
            let data = &body[inst];
            let Some(next) = body
                .insts(body.block_of(inst))
                .skip_while(|&other| other != inst)
                .skip(1)
                .find(|&other| body[other].op != Op::Phi)
            else {
                edits.extend((data.op == Op::Ret).then_some(Edit::ReturnBefore(site, None)));
                edits.extend(
                    data.operands
                        .iter()
                        .filter_map(|value| body.def(*value))
                        .flat_map(|def| &def.operands)
                        .filter(|_| data.op == Op::Ret)
                        .map(|&value| Edit::ReturnBefore(site, Some(value))),
                );
                continue;
            };
            match (&data.op, data.ty) {
                (Op::Store(_), _) => edits.extend([
                    Edit::ReturnBefore(site, Some(data.operands[0])),
                    Edit::ReturnBefore((function, next), None),
                ]),
                (_, Type::Void) => edits.push(Edit::ReturnBefore((function, next), None)),
                (_, ty) if !ty.is_ptr() => {
                    edits.push(Edit::ReturnBefore((function, next), Some(inst.into())))
                }
                _ => {}
            }
        }
        edits
    }

    fn branches(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (site @ (function, inst), body) in self.insts() {
            let edges = body[inst].blocks.len();
            match body[inst].op {
                Op::CondBr => edits.extend((0..edges).map(|index| Edit::TakeEdge(site, index))),
                Op::Switch => {
                    edits.extend((0..edges).map(|index| Edit::TakeEdge(site, index)));
                    edits.extend((1..edges).rev().map(|index| Edit::DropCase(site, index)));
                }
                Op::Invoke => edits.push(Edit::DropHandler(site)),
                Op::Br if body.prev_inst(inst).is_none() => {
                    edits.push(Edit::Bypass(function, body.block_of(inst)))
                }
                _ => {}
            }
        }
        edits
    }

    /// Erases up to `most` runs of instructions. Their results become constants, or else parameters.
    fn chunks(&self, most: usize) -> Vec<Edit> {
        let erasable = self.insts().filter(|((_, inst), body)| !body[*inst].op.is_terminator());
        let with_value = |(site, body): (Site, &Body)| {
            let ty = body[site.1].ty;
            (
                site,
                (ty.is_sized() && !ty.scalar().is_ptr())
                    .then(|| self.constant_for(site.0, body, site.1.into())),
            )
        };
        let insts: Vec<_> = erasable.map(with_value).collect();
        let mut edits = Vec::new();
        for run in ever_shorter_runs(insts.len()).take(most) {
            let chunk = &insts[run];
            for stand in [Stand::Parameter, Stand::Constant] {
                edits.push(Edit::Erase(
                    chunk.iter().map(|(site, value)| (*site, value.clone().map(stand))).collect(),
                ));
            }
        }
        edits
    }

    fn calls(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (site @ (function, inst), body) in self.insts() {
            let Some(callee) =
                body.direct_callee(inst).filter(|&callee| self.case.module[callee].body().is_some())
            else {
                continue;
            };
            if self.case.single_input().is_some()
                && self.case.module.function(callee).signature == body.call_signature(inst)
            {
                edits.push(Edit::Enter(
                    callee,
                    body[inst].args().iter().map(|&arg| self.constant_for(function, body, arg)).collect(),
                ));
            }
            edits.push(Edit::Inline(site));
        }
        edits
    }

    /// Other values that are probably available at an instruction: its operands, theirs, and what comes before it.
    fn alternatives(body: &Body, inst: Inst, ty: Type) -> Vec<Value> {
        let operands = body[inst].operands.iter().copied();
        let deeper = operands
            .clone()
            .filter_map(|operand| body.def(operand))
            .flat_map(|def| def.operands.iter().copied());
        let earlier = std::iter::successors(body.prev_inst(inst), |&other| body.prev_inst(other)).take(12);
        let stored_or_made = earlier.map(|other| {
            if matches!(body[other].op, Op::Store(_)) { body[other].operands[0] } else { other.into() }
        });
        let mut values = Vec::new();
        for value in operands.chain(deeper).chain(body.args()).chain(stored_or_made) {
            if body.ty(value) == ty && value != inst.into() && !values.contains(&value) {
                values.push(value);
            }
        }
        values.truncate(8);
        values
    }

    /// Replaces an instruction by another value, or a pointer by one that needs no instruction.
    fn shortcuts(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (site @ (_, inst), body) in self.insts().filter(|((_, inst), body)| !body.users(*inst).is_empty())
        {
            let ty = body[inst].ty;
            let mut stands: Vec<_> =
                Self::alternatives(body, inst, ty).into_iter().map(Stand::Value).collect();
            if ty.is_ptr() {
                let variables =
                    self.case.module.globals().filter(|(_, global)| global.as_variable().is_some());
                stands.extend(variables.take(3).map(|(id, _)| Stand::Constant(Constant::global(id))));
            } else if ty.is_sized() {
                stands.push(Stand::Constant(Constant::zero(ty)));
                stands.extend(ty.int_width().map(|_| Stand::Constant(Constant::int(ty, 1))));
                let deeper = body[inst]
                    .operands
                    .iter()
                    .filter_map(|&operand| body.def(operand))
                    .flat_map(|def| &def.operands);
                stands.extend(
                    deeper
                        .filter(|&&value| !value.is_const() && body.ty(value) != ty)
                        .map(|&value| Stand::Value(value)),
                );
            }
            edits.extend(stands.into_iter().map(|stand| Edit::Erase(vec![(site, Some(stand))])));
        }
        edits
    }

    fn parameters(&self) -> Vec<Edit> {
        let of_function = |(id, body): (GlobalId, &Body)| {
            let value = |index| {
                let parameter = Value::Arg(index);
                body.ty(parameter).is_sized().then(|| self.constant_for(id, body, parameter))
            };
            (0..body.args().len() as u32)
                .rev()
                .map(|index| Edit::DropParameter(id, index, value(index)))
                .collect::<Vec<_>>()
        };
        self.case.module.bodies().flat_map(of_function).collect()
    }

    fn decorations(&self) -> Vec<Edit> {
        let module = &self.case.module;
        let each = |attrs: &AttrList| (0..attrs.sets().flat_map(|set| set.iter()).count()).rev();
        let mut edits: Vec<_> = module.globals().map(|(id, _)| Edit::UndecorateGlobal(id)).collect();
        edits.extend(self.case.recipe.llc_flags.is_none().then_some(Edit::DropTarget));
        for (id, function) in module.functions() {
            edits.extend(each(&function.attrs).map(|index| Edit::DropAttribute(id, None, index)));
        }
        for (site @ (function, inst), body) in self.insts() {
            let flags = body[inst].flags;
            edits.push(Edit::Undecorate(site));
            edits.extend(super::size::could_be_add(&body[inst].op).then_some(Edit::MakeAdd(site)));
            edits.extend(
                [flags].into_iter().chain(flags.iter()).map(|dropped| Edit::SetFlags(site, !dropped)),
            );
            edits.extend(
                each(&body[inst].site().attrs).map(|index| Edit::DropAttribute(function, Some(inst), index)),
            );
        }
        edits
    }

    fn types(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        let of_values = self.insts().flat_map(|((_, inst), body)| {
            body[inst].operands.iter().map(|&value| body.ty(value)).chain([body[inst].ty])
        });
        for ty in of_values {
            let lanes = [2, ty.lanes() / 2].into_iter().filter(|&lanes| (2..ty.lanes()).contains(&lanes));
            let shorter = ty
                .is_vector()
                .then_some(Type::I1)
                .into_iter()
                .chain(lanes.map(|lanes| Type::vector(Type::I1, lanes)));
            let narrower =
                [8, 16, 32, 64].into_iter().filter(|&width| Some(width) < ty.int_width()).map(Type::Int);
            for edit in shorter
                .map(|to| Edit::Retype(ty.with_scalar(Type::I1), to))
                .chain(narrower.map(|to| Edit::Retype(ty.scalar(), to)))
            {
                edits.extend((!edits.contains(&edit)).then_some(edit));
            }
        }
        edits
    }

    fn operands(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (site @ (function, inst), body) in self.insts() {
            for (index, &operand) in body[inst].operands.iter().enumerate() {
                let stands = match body.as_constant(operand) {
                    Some(constant) => plainer(constant).into_iter().map(Stand::Constant).collect(),
                    None if !body.ty(operand).is_sized() => Vec::new(),
                    None => {
                        let parameters = body
                            .args()
                            .filter(|&arg| arg != operand && body.ty(arg) == body.ty(operand))
                            .map(Stand::Value);
                        let value = self.constant_for(function, body, operand);
                        [Stand::Constant(value.clone()), Stand::Parameter(value)]
                            .into_iter()
                            .chain(parameters)
                            .collect()
                    }
                };
                edits.extend(stands.into_iter().map(|stand| Edit::SetOperand(site, index, stand)));
            }
        }
        edits
    }

    /// These make a case larger, but more general. Addresses, loops' counters and what is stored keep their constants.
    pub fn constants_as_parameters(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (site @ (_, inst), body) in self.insts() {
            let data = &body[inst];
            let computes = matches!(
                data.op,
                Op::Binary(_)
                    | Op::FNeg
                    | Op::ICmp(_)
                    | Op::FCmp(_)
                    | Op::Cast(_)
                    | Op::Select
                    | Op::Intrinsic(_)
                    | Op::CondBr
            );
            let steps_counter =
                data.operands.iter().any(|&operand| body.def(operand).is_some_and(|it| it.op == Op::Phi));
            if !computes || steps_counter {
                continue;
            }
            for (index, &operand) in data.operands.iter().enumerate() {
                let lane = body.ty(operand).scalar();
                if let Some(constant) = body.as_constant(operand).filter(|_| lane.is_int() || lane.is_float())
                {
                    edits.push(Edit::SetOperand(site, index, Stand::Parameter(constant.clone())));
                }
            }
        }
        edits
    }

    /// Plainer inputs and initializers, and shorter arrays.
    fn data(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        let choices = self.case.single_input().map_or(0, |(_, input)| input.choices.len());
        for index in (0..choices).rev() {
            edits.push(Edit::InitializeAsChosen(index));
        }
        for (index, argument) in
            self.case.single_input().into_iter().flat_map(|(_, input)| input.values().enumerate())
        {
            edits.extend(plainer(argument).into_iter().map(|value| Edit::SetInput(index, value)));
        }
        for (id, global) in self.case.module.globals() {
            let Some(init) = global.as_variable().and_then(|variable| variable.init.as_ref()) else {
                continue;
            };
            let mut choices = plainer(init);
            if let Type::Array(array) = init.ty() {
                let first = |len| {
                    Some(Constant::aggregate(
                        Type::array(array.element, len),
                        (0..len).map(|index| init.member(index)).collect::<Option<_>>()?,
                    ))
                };
                choices.extend(
                    [1, array.len / 4, array.len / 2]
                        .into_iter()
                        .filter(|len| (1..array.len.min(4096)).contains(len))
                        .filter_map(first),
                );
            }
            edits.extend(choices.into_iter().map(|init| Edit::SetInitializer(id, init)));
        }
        edits
    }
}
