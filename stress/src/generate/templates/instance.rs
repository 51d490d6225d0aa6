//! A template with its holes filled, read as IR.

use irhound_ir::{
    Attr, AttrSet, Attribute, Block, Body, CastOp, Effects, GlobalId, Inst, InstData, Module, Op, Reader,
    TailKind, Type, TypeAttr, Value,
};
use rustc_hash::FxHashSet;

use super::holes::{self, Filled, Refusal};
use crate::generate::Generator;
use crate::generate::types::is_data;
use crate::templates::Mistake;
use crate::templates::syntax::Template;

/// The generators index arrays with `i8`, and an operand may begin a few elements into its array.
const LONGEST_ARRAY: u64 = 120;
/// How often the body of a template's loop is taken to run.
const USUAL_TRIPS: u32 = 24;

/// What a parameter asks for.
#[derive(Clone, Copy)]
pub(crate) enum Parameter {
    Value(Type),
    /// `range(ty low, low + count)`
    Bounded {
        ty: Type,
        low: i128,
        count: u64,
    },
    /// `byref([len x element])`. With `noalias` it overlaps no other.
    Array {
        element: Type,
        len: u32,
        is_alone: bool,
    },
}

pub(crate) struct Instance {
    /// What the code refers to, and its own function without the body.
    pub(super) module: Module,
    pub(super) function: GlobalId,
    pub(super) body: Body,
    pub(super) parameters: Vec<Parameter>,
    /// The reachable blocks, each after those that dominate it.
    pub(super) order: Vec<Block>,
    /// The instructions on which an address, a branch or a call depends. Only the template's author knows why they
    /// stay in bounds and come to an end.
    pub(super) steering: FxHashSet<Inst>,
}

impl Instance {
    /// The branches that lead back to an earlier block.
    pub(super) fn back_edges(&self) -> impl Iterator<Item = Inst> {
        self.order.iter().enumerate().filter_map(|(position, &block)| {
            let goes_back =
                self.body.successors(block).iter().any(|next| self.order[..=position].contains(next));
            self.body.terminator(block).filter(|_| goes_back)
        })
    }

    pub(super) fn has_loop(&self) -> bool {
        self.back_edges().next().is_some()
    }

    /// About how many steps it takes.
    pub(super) fn cost(&self) -> u32 {
        let size = (self.body.inst_count() + self.module.inst_count()) as u32;
        if self.has_loop() { size * USUAL_TRIPS } else { size }
    }

    pub fn size(&self) -> usize {
        self.body.inst_count()
    }
}

impl Generator<'_, '_> {
    pub fn instantiate(&mut self, template: &Template) -> Filled<Instance> {
        let expansion = holes::expand(self, template)?;
        let reader = Reader::new().default_layout(self.module.layout.clone()).short_literals();
        let mut module = reader.read(&expansion.text).map_err(|error| {
            let index = error.line.saturating_sub(1);
            let line = expansion.origins.get(index).copied().unwrap_or(template.line);
            let filled = expansion.text.lines().nth(index).unwrap_or_default();
            Refusal::Mistake(Mistake { line, message: format!("{}, in `{filled}`", error.message) })
        })?;
        check_intrinsics(&module, &expansion.text).map_err(|(index, message)| {
            Refusal::Mistake(Mistake { line: expansion.origins[index], message })
        })?;
        let at_define = |message| Refusal::Mistake(Mistake { line: template.line, message });
        let Some(function) = module.lookup(&template.name).filter(|&id| module[id].body().is_some()) else {
            return Err(at_define("the name of a template must be a plain word".to_owned()));
        };
        check_inlinable(&module, function).map_err(|message| at_define(message.to_owned()))?;
        let mut parameters = parameters(&module, function).map_err(at_define)?;
        // Only now, because this drops the attributes that describe the parameters.
        if !crate::rewrite_for_version(&mut module, self.dialect.0) {
            return Err(Refusal::Unfit);
        }
        let mut body = *module.take_body(function).expect("the function is defined");
        erase_unused(&mut body, &mut parameters);
        if self.dice.percent(90) {
            merge_straight_blocks(&mut body);
        }
        Ok(Instance {
            order: reverse_postorder(&body),
            steering: steering(&body),
            module,
            function,
            body,
            parameters,
        })
    }
}

/// The reader takes any name for an intrinsic, a mistyped one too. The error has the index of its line.
fn check_intrinsics(module: &Module, text: &str) -> Result<(), (usize, String)> {
    for (_, body) in module.bodies() {
        let calls = body.all_insts().filter(|&inst| body[inst].op == Op::Call);
        let callees = calls.filter_map(|inst| body.direct_callee(inst)).map(|id| module[id].name());
        for name in callees.filter(|name| name.starts_with("llvm.")) {
            let mention = format!("@{name}(");
            let is_declared =
                |line: &str| line.trim_start().starts_with("declare") && line.contains(&mention);
            if !text.lines().any(is_declared) {
                let index = text.lines().position(|line| line.contains(&mention)).unwrap_or(0);
                return Err((
                    index,
                    format!("`@{name}` is no common intrinsic; check its spelling, or declare it"),
                ));
            }
        }
    }
    Ok(())
}

fn check_inlinable(module: &Module, id: GlobalId) -> Result<(), &'static str> {
    let function = module.function(id);
    let body = module[id].body().expect("the function is defined");
    let is_mentioned = crate::mentions::is_mentioned(module, id);
    let is_tied =
        |data: &InstData| data.op.is_exception_pad() || data.site().tail == Some(TailKind::MustTail);
    if is_mentioned || function.signature.variadic || body.all_insts().any(|inst| is_tied(&body[inst])) {
        return Err(
            "a template is inlined, so recursion, `...`, `musttail` and exceptions need an `internal` function",
        );
    }
    let returns = |&block: &Block| body.terminator(block).is_some_and(|last| body[last].op == Op::Ret);
    if !reverse_postorder(body).iter().any(returns) {
        return Err("a template must be able to return");
    }
    if function.signature.ret != Type::Void && !is_data(function.signature.ret) {
        return Err("a template returns `void`, or numbers");
    }
    Ok(())
}

fn parameters(module: &Module, id: GlobalId) -> Result<Vec<Parameter>, String> {
    let function = module.function(id);
    let types = function.signature.params.iter().enumerate();
    let described = types.map(|(index, &ty)| {
        parameter(ty, function.attrs.param(index))
            .map_err(|problem| format!("parameter {} {problem}", index + 1))
    });
    described.collect()
}

fn parameter(ty: Type, attributes: &AttrSet) -> Result<Parameter, String> {
    if ty == Type::PTR {
        let (element, len) = match attributes.typed(TypeAttr::ByRef) {
            Some(Type::Array(array)) => (array.element, array.len),
            Some(single) => (single, 1),
            None => return Err("must say what it points to, as in `ptr byref([8 x i32])`".to_owned()),
        };
        let is_odd = |leaf: Type| !leaf.is_float() && !matches!(leaf, Type::Int(8 | 16 | 32 | 64 | 128));
        if !is_data(element) || element.any_leaf(&is_odd) || !(1..=LONGEST_ARRAY).contains(&len) {
            return Err(format!(
                "must point to 1 to {LONGEST_ARRAY} floats, `i8` to `i128`, or structures of them"
            ));
        }
        return Ok(Parameter::Array { element, len: len as u32, is_alone: attributes.has(Attr::NoAlias) });
    }
    if !is_data(ty) {
        return Err(format!("can't be `{ty}`, but only numbers or a `ptr`"));
    }
    let Some(Attribute::Range(low, high)) = attributes.iter().find(|it| matches!(it, Attribute::Range(..)))
    else {
        return Ok(Parameter::Value(ty));
    };
    let span = high.low_bits().wrapping_sub(low.low_bits())
        & crate::generate::constants::low_mask(low.width()) as u128;
    match (low.to_i128(), u64::try_from(span)) {
        (Some(low), Ok(count @ 1..)) => Ok(Parameter::Bounded { ty, low, count }),
        _ => Err("has a `range` that is empty or too large".to_owned()),
    }
}

/// Erases what the choices have left without a user, so that a template can compute several candidates.
fn erase_unused(body: &mut Body, parameters: &mut Vec<Parameter>) {
    let insts: Vec<_> = body.all_insts().collect();
    for inst in insts.into_iter().rev() {
        let is_pure = match &body[inst].op {
            Op::Intrinsic(intrinsic) => intrinsic.effects() == Effects::Pure,
            Op::Load(access) => access.is_plain(),
            op => {
                op.access().is_none()
                    && !op.is_terminator()
                    && !matches!(op, Op::Call | Op::VaArg | Op::Fence(_))
            }
        };
        if is_pure && body.users(inst).is_empty() {
            body.erase(inst);
        }
    }
    for index in (0..parameters.len()).rev() {
        if body.users(Value::Arg(index as u32)).is_empty() {
            body.remove_param(index as u32);
            parameters.remove(index);
        }
    }
}

/// Templates split blocks so that holes can name them, but passes that run alone want a loop in one block.
fn merge_straight_blocks(body: &mut Body) {
    for block in body.blocks().skip(1).collect::<Vec<_>>() {
        let only_source = body.predecessors(block).next().filter(|_| body.predecessors(block).len() == 1);
        let jumps = |source: Block| body.terminator(source).is_some_and(|last| body[last].op == Op::Br);
        if only_source.is_some_and(|source| source != block && jumps(source)) {
            body.merge_into_predecessor(block);
        }
    }
}

fn reverse_postorder(body: &Body) -> Vec<Block> {
    let mut seen = vec![body.entry()];
    let mut path = vec![body.entry()];
    let mut order = Vec::new();
    while let Some(&block) = path.last() {
        // The last successor is finished first, so that the first is written first.
        if let Some(&next) = body.successors(block).iter().rfind(|next| !seen.contains(next)) {
            seen.push(next);
            path.push(next);
        } else {
            order.push(block);
            path.pop();
        }
    }
    order.reverse();
    order
}

fn steering(body: &Body) -> FxHashSet<Inst> {
    let mut unvisited = Vec::<Value>::new();
    let mut stored = Vec::new();
    for inst in body.all_insts() {
        let data = &body[inst];
        let is_address = |value: Value| {
            body.ty(value).scalar().is_ptr()
                || body.def(value).is_some_and(|it| it.op == Op::Cast(CastOp::PtrToInt))
        };
        match data.op {
            // Any other operation might show where an object lies.
            Op::Binary(_) | Op::ICmp(_) if is_address(data.operands[0]) => unvisited.push(inst.into()),
            Op::Ret => {}
            Op::Store(_) => {
                stored.push(data.operands[0]);
                unvisited.push(data.operands[1]);
            }
            Op::ExtractElement | Op::InsertElement => unvisited.extend(data.operands.last()),
            Op::Intrinsic(intrinsic) if intrinsic.effects() == Effects::Pure => {}
            Op::Gep(_) => unvisited.push(inst.into()),
            ref op
                if op.is_terminator() || op.is_call_like() || matches!(op, Op::Load(_) | Op::Alloca(_)) =>
            {
                unvisited.extend_from_slice(&data.operands);
            }
            _ => {}
        }
    }
    let mut steering = FxHashSet::default();
    while let Some(value) = unvisited.pop() {
        let Some(inst) = value.as_inst().filter(|&inst| steering.insert(inst)) else { continue };
        unvisited.extend_from_slice(&body[inst].operands);
        if matches!(body[inst].op, Op::Load(_) | Op::Call) {
            unvisited.append(&mut stored);
        }
    }
    steering
}
