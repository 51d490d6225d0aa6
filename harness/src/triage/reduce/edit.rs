//! Single changes that make a case smaller or plainer. None has to keep the meaning: each result is judged anew.

use irhound_ir::{
    Attachments, AttrList, BinOp, Block, Body, CallSite, CallingConv, CastOp, Constant, Flags, Function,
    Global, GlobalId, Inst, InstData, Linkage, Module, Op, Position, Type, Value, Variable,
};
use irhound_oracle::{Choice, WrittenInput};
use rustc_hash::FxHashSet;

use super::retype::retype;
use super::tidy::tidy;
use crate::model::case::{Case, Trial};

/// An instruction of a function. Ids stay valid from one version of a case to the next.
pub(super) type Site = (GlobalId, Inst);

/// What takes the place of a value.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stand {
    Constant(Constant),
    /// Another value of the function, converted if it is an integer of another width.
    Value(Value),
    /// A new parameter, to which this is passed. An optimizer can't fold it as it would a constant.
    Parameter(Constant),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    /// Erases instructions. Those whose results are used have a stand-in.
    Erase(Vec<(Site, Option<Stand>)>),
    SetOperand(Site, usize, Stand),
    /// Makes a terminator always take the edge of this index.
    TakeEdge(Site, usize),
    DropCase(Site, usize),
    /// Makes an `invoke` a plain call.
    DropHandler(Site),
    /// Sends the edges into a block that only jumps straight on.
    Bypass(GlobalId, Block),
    /// Returns a value just before an instruction, and so drops all that follows.
    ReturnBefore(Site, Option<Value>),
    /// Enters the case at this function, with this input.
    Enter(GlobalId, Vec<Constant>),
    Inline(Site),
    DropParameter(GlobalId, u32, Option<Constant>),
    RemoveGlobals(Vec<GlobalId>),
    SetInitializer(GlobalId, Constant),
    /// Changes one of the input's values: an argument, or what a choice holds.
    SetInput(usize, Constant),
    DropChoice(usize),
    /// Makes what a variable is chosen to hold its initializer.
    InitializeAsChosen(usize),
    SetFlags(Site, Flags),
    /// Makes an integer operation an `add`, so that cases which need just some operation come out alike.
    MakeAdd(Site),
    /// Drops an instruction's metadata, call attributes, volatility and source location.
    Undecorate(Site),
    /// Drops a global's attributes and other properties.
    UndecorateGlobal(GlobalId),
    DropAttribute(GlobalId, Option<Inst>, usize),
    /// Changes nothing, so that only dead code goes.
    Nothing,
    DropDebugInfo,
    DropTarget,
    Retype(Type, Type),
}

impl Edit {
    /// The changed case; `None` if the edit no longer applies, or if the result is not valid IR.
    pub fn applied_to(&self, case: &Case) -> Option<Case> {
        let mut case = case.clone();
        self.apply(&mut case)?;
        tidy(&mut case);
        case.module.verify().is_ok().then_some(case)
    }

    fn apply(&self, case: &mut Case) -> Option<()> {
        match self {
            Edit::Erase(list) => erase(case, list)?,
            Edit::SetOperand(site, index, stand) => {
                let old = *body_at(case, *site)?[site.1].operands.get(*index)?;
                let ty = body_at(case, *site)?.ty(old);
                let new = stand_in(case, *site, stand, ty)?;
                body_at(case, *site)?.set_operand(site.1, *index, new);
            }
            Edit::TakeEdge(site, index) => take_edge(body_at(case, *site)?, site.1, *index)?,
            Edit::DropCase(site, index) => {
                let body = body_at(case, *site)?;
                body.remove_incoming(
                    *body[site.1].blocks.get(*index).filter(|_| body[site.1].op == Op::Switch)?,
                    body.block_of(site.1),
                );
                body.update(site.1, |data| (data.operands.remove(*index), data.blocks.remove(*index)));
            }
            Edit::DropHandler(site) => drop_handler(body_at(case, *site)?, site.1)?,
            Edit::Bypass(function, block) => bypass(body_of(case, *function)?, *block)?,
            Edit::ReturnBefore(site, value) => return_before(case, *site, *value)?,
            Edit::Enter(function, input) => {
                body_of(case, *function)?;
                let (old_entry, _) = case.single_input()?;
                case.module[*function].linkage = Linkage::External;
                case.trial = Trial::Entry(case.module[*function].name().clone(), vec![input.clone().into()]);
                remove_globals(case, &[old_entry]);
            }
            Edit::Inline(site) => {
                // The case shrinks only if the callee goes.
                let callee = super::inline::inline(&mut case.module, *site)?;
                remove_globals(case, &[callee]);
            }
            Edit::DropParameter(function, index, value) => {
                drop_parameter(case, *function, *index, value.as_ref())?
            }
            Edit::RemoveGlobals(globals) => remove_globals(case, globals)?,
            Edit::SetInitializer(id, init) => {
                case.module.get(*id)?;
                let variable = case.module[*id].as_variable_mut()?;
                variable.ty = init.ty();
                variable.init = Some(init.clone());
            }
            Edit::SetInput(index, value) => {
                let old = input_mut(case)?.values_mut().nth(*index)?;
                if old.ty() != value.ty() {
                    return None;
                }
                *old = value.clone();
            }
            Edit::DropChoice(index) => _ = take_choice(case, *index)?,
            Edit::InitializeAsChosen(index) => {
                let Choice::Holds { variable, offset: 0, value } = take_choice(case, *index)? else {
                    return None;
                };
                let variable = case.module[variable].as_variable_mut().filter(|it| it.ty == value.ty())?;
                variable.init = Some(value);
            }
            Edit::SetFlags(site, flags) => {
                let body = body_at(case, *site)?;
                body.set_flags(site.1, body[site.1].flags & *flags);
            }
            Edit::MakeAdd(site) => body_at(case, *site)?
                .update(site.1, |data| (data.op, data.flags) = (Op::Binary(BinOp::Add), Flags::NONE)),
            Edit::Undecorate(site) => body_at(case, *site)?.update(site.1, undecorate),
            Edit::UndecorateGlobal(id) => undecorate_global(&mut case.module, *id)?,
            Edit::DropAttribute(function, None, index) => {
                case.module.get(*function)?;
                let attrs = &mut case.module[*function].as_function_mut()?.attrs;
                let (position, dropped) = drop_attribute(attrs, *index)?;
                // An ABI attribute has to go from the calls as well.
                for_each_call(&mut case.module, *function, |body, call| {
                    body.update(call, |data| {
                        data.site_mut()
                            .attrs
                            .sets_mut()
                            .nth(position)
                            .map(|set| set.retain(|other| *other != dropped))
                    });
                });
            }
            Edit::DropAttribute(function, Some(call), index) => {
                body_at(case, (*function, *call))?
                    .update(*call, |data| drop_attribute(&mut data.site_mut().attrs, *index));
            }
            Edit::Nothing => {}
            Edit::DropDebugInfo => drop_debug_info(&mut case.module),
            Edit::DropTarget => (case.module.triple, case.module.layout) = Default::default(),
            Edit::Retype(from, to) => retype(case, *from, *to)?,
        }
        Some(())
    }
}

fn body_of(case: &mut Case, function: GlobalId) -> Option<&mut Body> {
    case.module.get(function)?;
    case.module[function].body_mut()
}

fn body_at(case: &mut Case, (function, inst): Site) -> Option<&mut Body> {
    body_of(case, function).filter(|body| body.has_inst(inst))
}

pub(super) fn input_mut(case: &mut Case) -> Option<&mut WrittenInput> {
    match &mut case.trial {
        Trial::Entry(_, inputs) => inputs.first_mut(),
        _ => None,
    }
}

fn take_choice(case: &mut Case, index: usize) -> Option<Choice<GlobalId, Constant>> {
    let choices = &mut input_mut(case)?.choices;
    (index < choices.len()).then(|| choices.remove(index))
}

fn is_entry(case: &Case, function: GlobalId) -> bool {
    matches!(&case.trial, Trial::Entry(name, _) if name == case.module[function].name())
}

fn exists(body: &Body, value: Value) -> bool {
    match value {
        Value::Inst(inst) => body.has_inst(inst),
        Value::Arg(index) => (index as usize) < body.args().len(),
        Value::Const(id) => (id.as_u32() as usize) < body.const_capacity(),
    }
}

/// Changes each direct call of a function.
fn for_each_call(module: &mut Module, callee: GlobalId, mut change: impl FnMut(&mut Body, Inst)) {
    for body in module.globals_mut().filter_map(|(_, global)| global.body_mut()) {
        let calls: Vec<_> =
            body.all_insts().filter(|&inst| body.direct_callee(inst) == Some(callee)).collect();
        for call in calls {
            change(body, call);
        }
    }
}

fn stand_in(case: &mut Case, (function, inst): Site, stand: &Stand, ty: Type) -> Option<Value> {
    let body = body_of(case, function)?;
    match stand {
        Stand::Constant(constant) => (constant.ty() == ty).then(|| body.constant(constant.clone())),
        Stand::Value(value) if !exists(body, *value) => None,
        Stand::Value(value) if body.ty(*value) == ty => Some(*value),
        Stand::Value(value) => (body.ty(*value).is_int() && ty.is_int())
            .then(|| body.before(inst).resize(CastOp::ZExt, *value, ty)),
        Stand::Parameter(constant) => {
            let parameter = (constant.ty() == ty).then(|| body.add_param(ty))?;
            case.module.function_mut(function).signature.params.push(ty);
            for_each_call(&mut case.module, function, |body, call| {
                let argument = body.constant(constant.clone());
                body.update(call, |data| data.operands.push(argument));
            });
            if is_entry(case, function)
                && let Some(input) = input_mut(case)
            {
                input.arguments.push(constant.clone());
            }
            Some(parameter)
        }
    }
}

fn erase(case: &mut Case, list: &[(Site, Option<Stand>)]) -> Option<()> {
    let mut erased = None;
    // Last first, so that a value which only erased code uses needs no stand-in.
    for (site, stand) in list.iter().rev() {
        let Some(body) = body_at(case, *site) else { continue };
        let ty = body[site.1].ty;
        let is_used = !body.users(site.1).is_empty();
        if is_used {
            let Some(new) = stand.as_ref().and_then(|stand| stand_in(case, *site, stand, ty)) else {
                continue;
            };
            body_at(case, *site)?.replace_uses(site.1, new);
        }
        body_at(case, *site)?.erase(site.1);
        erased = Some(());
    }
    erased
}

fn end_with(body: &mut Body, terminator: Inst, kept_edge: Option<usize>, new: InstData) {
    let block = body.block_of(terminator);
    for (index, target) in body[terminator].blocks.clone().into_iter().enumerate() {
        if Some(index) != kept_edge {
            body.remove_incoming(target, block);
        }
    }
    body.redefine(terminator, new);
}

fn take_edge(body: &mut Body, terminator: Inst, index: usize) -> Option<()> {
    let target = *body[terminator]
        .blocks
        .get(index)
        .filter(|_| matches!(body[terminator].op, Op::CondBr | Op::Switch))?;
    end_with(body, terminator, Some(index), InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[target]));
    Some(())
}

fn drop_handler(body: &mut Body, invoke: Inst) -> Option<()> {
    let data = Some(body[invoke].clone()).filter(|data| data.op == Op::Invoke)?;
    let next = data.blocks[0];
    let call = InstData::new(Op::Call, data.ty, &data.operands).with_site(data.site().clone());
    let call = body.insert(Position::Before(invoke), call);
    body.replace_uses(invoke, Value::from(call));
    end_with(body, invoke, Some(0), InstData::new(Op::Br, Type::Void, &[]).with_blocks(&[next]));
    Some(())
}

fn bypass(body: &mut Body, block: Block) -> Option<()> {
    let jump = body.first_inst(block).filter(|&inst| body.has_block(block) && body[inst].op == Op::Br)?;
    let target = Some(body[jump].blocks[0]).filter(|&target| target != block)?;
    for from in body.predecessors(block).collect::<Vec<_>>() {
        let terminator = body.terminator(from)?;
        body.set_successor(terminator, body[terminator].blocks.iter().position(|&to| to == block)?, target);
        for phi in body.phis(target).collect::<Vec<_>>() {
            body.add_incoming(phi, from, body[phi].incoming_from(block)?);
        }
    }
    Some(())
}

fn return_before(case: &mut Case, site: Site, value: Option<Value>) -> Option<()> {
    let body = body_at(case, site)
        .filter(|body| value.is_none_or(|value| exists(body, value)) && body[site.1].op != Op::Phi)?;
    let ty = value.map_or(Type::Void, |value| body.ty(value));
    let head = body.block_of(site.1);
    body.split_block(site.1, "");
    end_with(body, body.terminator(head)?, None, InstData::new(Op::Ret, Type::Void, value.as_slice()));
    let function = case.module.function_mut(site.0);
    if std::mem::replace(&mut function.signature.ret, ty) == ty {
        return Some(());
    }
    function.attrs.ret = Default::default();
    let body = function.body.as_mut()?;
    let zero = (ty != Type::Void).then(|| body.constant(Constant::zero(ty)));
    for other in body
        .all_insts()
        .filter(|&inst| body[inst].op == Op::Ret && body.block_of(inst) != head)
        .collect::<Vec<_>>()
    {
        body.redefine(other, InstData::new(Op::Ret, Type::Void, zero.as_slice()));
    }
    for_each_call(&mut case.module, site.0, |body, call| {
        if !body.users(call).is_empty() {
            let zero = body.constant(Constant::zero(body[call].ty));
            body.replace_uses(call, zero);
        }
        body.update(call, |data| (data.ty, data.site_mut().attrs.ret) = (ty, Default::default()));
    });
    Some(())
}

fn drop_parameter(case: &mut Case, function: GlobalId, index: u32, value: Option<&Constant>) -> Option<()> {
    let parameter = Value::Arg(index);
    let position = index as usize;
    let body = body_of(case, function).filter(|body| exists(body, parameter))?;
    if !body.users(parameter).is_empty() {
        let constant = body.constant(value.filter(|value| value.ty() == body.ty(parameter))?.clone());
        body.replace_uses(parameter, constant);
    }
    body.remove_param(index);
    let remove_attributes =
        |attrs: &mut AttrList| _ = (position < attrs.params.len()).then(|| attrs.params.remove(position));
    let Function { signature, attrs, .. } = case.module.function_mut(function);
    signature.params.remove(position);
    remove_attributes(attrs);
    for_each_call(&mut case.module, function, |body, call| {
        body.update(call, |data| {
            _ = (position < data.args().len()).then(|| data.operands.remove(position + 1));
            remove_attributes(&mut data.site_mut().attrs);
            if let Some(fixed) = &mut data.site_mut().variadic_after {
                *fixed = fixed.saturating_sub(1);
            }
        });
    });
    if is_entry(case, function)
        && let Some(input) = input_mut(case)
    {
        input.arguments.remove(position);
    }
    Some(())
}

/// Removes those of `globals` that nothing else leads to.
fn remove_globals(case: &mut Case, globals: &[GlobalId]) -> Option<()> {
    let globals: FxHashSet<_> = globals.iter().collect();
    let kept =
        case.module.globals().map(|(id, _)| id).filter(|&id| !globals.contains(&id) || is_entry(case, id));
    let needed = case.module.reachable_from(kept.chain(case.input_globals()));
    let unneeded: Vec<_> =
        case.module.globals().map(|(id, _)| id).filter(|id| needed.binary_search(id).is_err()).collect();
    if unneeded.is_empty() {
        return None;
    }
    for id in unneeded {
        case.module.remove(id);
    }
    Some(())
}

pub(super) fn undecorate(data: &mut InstData) {
    data.metadata = Attachments::default();
    data.location = None;
    if let Op::Load(access) | Op::Store(access) = &mut data.op {
        access.volatile = false;
    }
    if data.op.is_call_like() {
        data.operands.truncate(data.args().len() + usize::from(data.callee().is_some()));
        let CallSite { conv, variadic_after, .. } = *data.site();
        *data.site_mut() = CallSite::new(conv, Default::default()).with_variadic_after(variadic_after);
    }
}

fn undecorate_global(module: &mut Module, id: GlobalId) -> Option<()> {
    let old = module.get(id)?.clone();
    let kind = match old.kind.clone() {
        irhound_ir::GlobalKind::Function(function) => {
            let mut plain = Function::declared(function.signature);
            plain.body = function.body;
            plain.into()
        }
        irhound_ir::GlobalKind::Variable(variable) => {
            variable.init.map_or(Variable::declared(variable.ty), Variable::new).into()
        }
        alias => alias,
    };
    module[id] = Global::new(old.name().clone(), kind);
    (module[id].address_space, module[id].align) = (old.address_space, old.align);
    for_each_call(module, id, |body, call| {
        body.update(call, |data| {
            (data.site_mut().conv, data.site_mut().attrs) = (CallingConv::C, AttrList::new())
        });
    });
    Some(())
}

/// Drops the attribute of this index, counting through all positions. Gives its position and itself.
fn drop_attribute(attrs: &mut AttrList, index: usize) -> Option<(usize, irhound_ir::Attribute)> {
    let mut all = attrs
        .sets()
        .enumerate()
        .flat_map(|(position, set)| set.iter().map(move |attribute| (position, attribute.clone())));
    let (position, dropped) = all.nth(index)?;
    drop(all);
    attrs.sets_mut().nth(position)?.retain(|other| *other != dropped);
    Some((position, dropped))
}

pub(crate) fn drop_debug_info(module: &mut Module) {
    (module.named_metadata, module.source_filename) = Default::default();
    for (_, global) in module.globals_mut() {
        global.metadata = Attachments::default();
        let Some(body) = global.body_mut() else { continue };
        for inst in body.all_insts().collect::<Vec<_>>() {
            body.take_records(Position::Before(inst));
            // A loop's metadata lists its source range, which has to go with the locations.
            let is_located = body[inst].location.is_some();
            body.update(inst, |data| {
                data.location = None;
                data.metadata.retain(|kind, _| kind != "DIAssignID" && !(is_located && kind == "llvm.loop"));
            });
        }
    }
}
