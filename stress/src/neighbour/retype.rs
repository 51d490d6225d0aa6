//! Edits of types: the same code at another width, in another float format, or on vectors of another length.

use irhound_ir::{AttrSet, CastOp, Constant, Inst, InstData, Op, Type, Value};
use rustc_hash::FxHashSet;

use super::convert::{Sign, cast_between, converted_constant};
use super::editor::{Editor, Slot, is_number};
use super::families;

#[derive(Clone, Copy)]
enum Change {
    Scalar {
        from: Type,
        to: Type,
    },
    /// `None` stands for a scalar.
    Lanes {
        from: Option<u32>,
        to: Option<u32>,
    },
    /// Vectors of this many lanes become scalable.
    Scalable(u32),
}

fn lanes_of(ty: Type) -> Option<u32> {
    ty.is_vector().then(|| ty.lanes())
}

impl Change {
    fn of(self, ty: Type) -> Type {
        match (self, ty) {
            (_, Type::Struct(shape)) if shape.name.is_none() && !shape.packed => {
                Type::structure(shape.fields.iter().map(|&field| self.of(field)).collect::<Vec<_>>())
            }
            (Change::Scalar { .. }, Type::Array(array)) => Type::array(self.of(array.element), array.len),
            _ if !is_number(ty) => ty,
            (Change::Scalar { from, to }, _) if ty.scalar() == from => ty.with_scalar(to),
            (Change::Lanes { from, to }, _) if lanes_of(ty) == from => {
                to.map_or(ty.scalar(), |lanes| Type::vector(ty.scalar(), lanes))
            }
            (Change::Scalable(lanes), _) if lanes_of(ty) == Some(lanes) => {
                Type::scalable_vector(ty.scalar(), lanes)
            }
            _ => ty,
        }
    }

    /// Whether vectors stay vectors, and scalars scalars.
    fn keeps_shapes(self) -> bool {
        !matches!(self, Change::Lanes { from: None, .. } | Change::Lanes { to: None, .. })
    }

    /// Whether an instruction can work on the new types. The others get conversions around them.
    fn suits(self, editor: &Editor, inst: Inst) -> bool {
        let data = &editor.body[inst];
        let is_of_scalar = matches!(self, Change::Scalar { .. });
        match &data.op {
            Op::Cast(CastOp::Bitcast) => {
                let source = editor.body.ty(data.operands[0]);
                self.of(source).primitive_bits() == self.of(data.ty).primitive_bits()
            }
            Op::Cast(_) | Op::ICmp(_) => {
                is_of_scalar || is_number(editor.body.ty(data.operands[0])) && is_number(data.ty)
            }
            Op::FCmp(_) | Op::Freeze | Op::Phi | Op::Select | Op::ExtractValue(_) | Op::InsertValue(_) => {
                true
            }
            Op::Load(access) | Op::Store(access) => access.atomic.is_none(),
            // Only a splat has a scalable mask.
            Op::ShuffleVector(mask) if matches!(self, Change::Scalable(_)) => {
                mask.iter().all(|&lane| lane == Some(0))
            }
            Op::ExtractElement | Op::InsertElement | Op::ShuffleVector(_) => self.keeps_shapes(),
            Op::Switch | Op::Gep(_) => is_of_scalar,
            Op::Ret => editor.owns_signature,
            op => {
                let is_general =
                    families::is_lanewise(op) || self.keeps_shapes() && families::works_across_lanes(op);
                is_general && families::exists(op, self.of(data.ty), editor.dialect)
            }
        }
    }
}

/// Whether the type of an operand moves with those of the instruction's other operands and its result.
fn is_tied(editor: &Editor, change: Change, slot: Slot) -> bool {
    let data = &editor.body[slot.inst];
    let is_of_scalar = matches!(change, Change::Scalar { .. });
    match (&data.op, slot.index) {
        (Op::Switch, _) => true,
        (Op::Cast(op), _) => *op == CastOp::Bitcast || !is_of_scalar,
        (Op::ExtractElement, 1) | (Op::InsertElement, 2) | (Op::Gep(_), _) => false,
        // A scalar condition chooses between vectors too.
        (Op::Select, 0) => !is_of_scalar && is_number(data.ty),
        _ => !editor.is_fixed(slot.inst, slot.index),
    }
}

/// The values and instructions that change together.
#[derive(Default)]
struct Web {
    values: FxHashSet<Value>,
    insts: FxHashSet<Inst>,
}

fn web_around(editor: &Editor, change: Change, mut pending: Vec<Value>) -> Web {
    let body = &editor.body;
    let mut web = Web::default();
    while let Some(value) = pending.pop() {
        let can_change = match value {
            Value::Inst(inst) => change.suits(editor, inst),
            Value::Arg(_) => editor.owns_signature,
            Value::Const(_) => false,
        };
        if !can_change || change.of(body.ty(value)) == body.ty(value) || !web.values.insert(value) {
            continue;
        }
        let tied = |inst: Inst| {
            let slots = (0..body[inst].operands.len()).map(move |index| Slot { inst, index });
            slots.filter(|&slot| is_tied(editor, change, slot)).map(|slot| editor.value_in(slot))
        };
        let users = body.users(value).iter().copied().filter(|&user| tied(user).any(|it| it == value));
        for inst in users.chain(value.as_inst()) {
            if change.suits(editor, inst) && web.insts.insert(inst) {
                pending.extend(tied(inst));
                let gives_truth = matches!(body[inst].op, Op::ICmp(_) | Op::FCmp(_));
                if !gives_truth || !matches!(change, Change::Scalar { .. }) {
                    pending.push(inst.into());
                }
            }
        }
    }
    web
}

/// Arguments are replaced all together, which keeps their order.
fn retype_arguments(editor: &mut Editor, change: Change, web: &Web) {
    let old: Vec<_> = editor.body.args().collect();
    for (index, &arg) in old.iter().enumerate() {
        let mut ty = editor.body.ty(arg);
        if web.values.contains(&arg) {
            ty = change.of(ty);
            let attrs = editor.header().attrs.param_mut(index);
            attrs.retain(|attribute| *attribute == irhound_ir::Attr::NoUndef.into());
        }
        editor.header().signature.params[index] = ty;
        let new = editor.body.add_param(ty);
        editor.body.replace_uses(arg, new);
    }
    for _ in old {
        editor.body.remove_param(0);
    }
}

fn retype_result(editor: &mut Editor, change: Change, inst: Inst, is_changed: bool) {
    let old = editor.body[inst].clone();
    let ty = if is_changed { change.of(old.ty) } else { old.ty };
    let op = match (&old.op, change) {
        (Op::ShuffleVector(mask), Change::Lanes { from: Some(from), to: Some(to) }) => {
            let moves = lanes_of(editor.body.ty(old.operands[0])).is_some_and(|it| it == from || it == to);
            let lane = |lane: u32| if moves { lane / from * to + lane % from % to } else { lane };
            Op::ShuffleVector(mask.iter().cycle().take(ty.lanes() as usize).map(|it| it.map(lane)).collect())
        }
        (op, _) => op.clone(),
    };
    // Attributes and metadata may speak of the old type.
    editor
        .body
        .redefine(inst, InstData::new(op, ty, &old.operands).with_flags(old.flags).with_blocks(&old.blocks));
}

/// Gives a cast the opcode for its new types, or removes it.
fn renew_cast(editor: &mut Editor, inst: Inst) {
    let data = editor.body[inst].clone();
    let Op::Cast(old) = data.op else { return };
    let source = editor.body.ty(data.operands[0]);
    if source == data.ty {
        return editor.body.replace(inst, data.operands[0]);
    }
    let is_signed = matches!(old, CastOp::SExt | CastOp::SiToFp | CastOp::FpToSi);
    let sign = if is_signed { Sign::Signed } else { Sign::Unsigned };
    let new = cast_between(source.scalar(), data.ty.scalar(), sign);
    if let Some(new) = new.filter(|&new| new != old && !matches!(old, CastOp::Bitcast | CastOp::PtrToAddr)) {
        editor.body.redefine(inst, InstData::new(Op::Cast(new), data.ty, &data.operands));
    }
}

/// The type that each operand must have afterwards. Those that may have any are left out.
fn wanted_types(editor: &Editor, change: Change, web: &Web) -> Vec<(Slot, Type)> {
    let body = &editor.body;
    let changes_result = web.insts.iter().any(|&inst| body[inst].op == Op::Ret);
    let mut wanted = Vec::new();
    for inst in body.all_insts() {
        let op = &body[inst].op;
        for (index, &operand) in body[inst].operands.iter().enumerate() {
            let slot = Slot { inst, index };
            let ty = body.ty(operand);
            let is_tied = is_tied(editor, change, slot);
            let takes_any = matches!(
                (op, index),
                (Op::Cast(_) | Op::Gep(_), _) | (Op::ExtractElement, 1) | (Op::InsertElement, 2)
            );
            if is_tied && web.insts.contains(&inst) || *op == Op::Ret && changes_result {
                wanted.push((slot, change.of(ty)));
            } else if is_tied || !takes_any || !change.keeps_shapes() {
                wanted.push((slot, ty));
            }
        }
    }
    wanted
}

fn apply(editor: &mut Editor, change: Change, starts: Vec<Value>) -> Option<()> {
    let web = web_around(editor, change, starts);
    if web.values.is_empty() {
        return None;
    }
    let wanted = wanted_types(editor, change, &web);
    let insts: Vec<_> = editor.body.all_insts().collect();
    for &inst in insts.iter().filter(|inst| web.insts.contains(inst)) {
        retype_result(editor, change, inst, web.values.contains(&inst.into()));
    }
    retype_arguments(editor, change, &web);
    for (slot, ty) in wanted {
        let old = editor.value_in(slot);
        if editor.body.ty(old) != ty {
            if (ty.is_aggregate() || matches!(change, Change::Scalable(_))) && !old.is_const() {
                return None;
            }
            let new = editor.convert(old, ty, editor.place_of(slot));
            editor.fill(slot, new);
        }
        if editor.body[slot.inst].op == Op::Ret && editor.header().signature.ret != ty {
            editor.header().signature.ret = ty;
            editor.header().attrs.ret = AttrSet::new();
        }
    }
    for inst in insts {
        renew_cast(editor, inst);
    }
    Some(())
}

/// Objects grow and shrink with the values that they hold.
fn retype_objects(editor: &mut Editor, change: Change) {
    for inst in editor.body.all_insts().collect::<Vec<_>>() {
        editor.body.update(inst, |data| match &mut data.op {
            Op::Alloca(alloca) => alloca.ty = change.of(alloca.ty),
            Op::Gep(element) if *element != Type::I8 => *element = change.of(*element),
            _ => {}
        });
    }
    for (_, global) in editor.module.globals_mut() {
        let Some(variable) = global.as_variable_mut() else { continue };
        let ty = change.of(variable.ty);
        let is_plain = |init: &Constant| !init.ty().any_leaf(&|leaf| leaf.scalar().is_ptr());
        if ty != variable.ty && variable.init.as_ref().is_none_or(is_plain) && ty.member_count() <= 256 {
            variable.init = variable.init.as_ref().map(|init| converted_constant(init, ty));
            variable.ty = ty;
        }
    }
}

fn all_values(editor: &Editor) -> Vec<Value> {
    editor.body.args().chain(editor.body.all_insts().map(Value::from)).collect()
}

fn pick_number(editor: &mut Editor, test: impl Fn(Type) -> bool) -> Option<Value> {
    let mut values = all_values(editor);
    values.retain(|&value| is_number(editor.body.ty(value)) && test(editor.body.ty(value)));
    editor.dice.pick_any(&values)
}

/// The values that must have one type get another, or all values of that type do.
pub(super) fn change_scalar_type(editor: &mut Editor) -> Option<()> {
    let value = pick_number(editor, |ty| ty.scalar() != Type::I1)?;
    let from = editor.body.ty(value).scalar();
    let change = Change::Scalar { from, to: editor.other_scalar(from) };
    if editor.dice.percent(50) {
        return apply(editor, change, vec![value]);
    }
    apply(editor, change, all_values(editor))?;
    retype_objects(editor, change);
    Some(())
}

/// On numbers of one bit, many wrong rewrites are right.
pub(super) fn widen_truth(editor: &mut Editor) -> Option<()> {
    let truths: Vec<_> = editor.body.args().filter(|&arg| editor.body.ty(arg).scalar() == Type::I1).collect();
    let value = editor.dice.pick_any(&truths)?;
    let to = editor.dice.pick(&[Type::I8, Type::I32]);
    apply(editor, Change::Scalar { from: Type::I1, to }, vec![value])
}

/// Scalars become vectors, or vectors get another length or become scalars.
pub(super) fn change_lanes(editor: &mut Editor) -> Option<()> {
    let value = pick_number(editor, |_| true)?;
    let from = lanes_of(editor.body.ty(value));
    let to = if from.is_some() && editor.dice.percent(15) { None } else { Some(editor.any_lanes()) };
    apply(editor, Change::Lanes { from, to }, vec![value])
}

pub(super) fn make_scalable(editor: &mut Editor) -> Option<()> {
    if !editor.dialect.has_scalable_constants() {
        return None;
    }
    let value = pick_number(editor, |ty| ty.is_vector() && ty.lanes().is_power_of_two() && ty.lanes() <= 16)?;
    apply(editor, Change::Scalable(editor.body.ty(value).lanes()), vec![value])
}
