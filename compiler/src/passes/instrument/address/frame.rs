//! Moves a function's variables into one frame with redzones, and keeps the shadow of that frame up to date.

use irhound_ir::{
    Align, Attr, Attribute, Body, CastOp, Constant, Inst, IntPredicate, Intrinsic, Op, TailKind, Type, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::checks::Plan;
use super::layout::{Layout, Variable};
use super::shadow::{self, GRANULE, Mapping};
use super::{Options, exits, is_movable};
use crate::analysis::Code;
use crate::analysis::pointer::{Base, offset_by};
use crate::passes::instrument::touches::constant_size;
use crate::passes::instrument::{Editor, Then, address_as_word, outside_variable, private_string};

/// The first word of a frame, while its function runs and afterwards.
const LIVE_MAGIC: u64 = 0x41b5_8ab3;
const RETIRED_MAGIC: u64 = 0x45e0_360e;

/// The runtime has fake frames of 64 bytes, and of each power of two up to this.
const LARGEST_FAKE_FRAME: u64 = 1 << 16;
const SMALLEST_FAKE_FRAME: u64 = 64;
const FAKE_STACK_ALIGNMENT: u64 = 4096;

pub(super) struct Marker {
    pub inst: Inst,
    pub is_start: bool,
    /// `None` if it isn't plain to see.
    pub slot: Option<Value>,
}

pub(super) fn markers(body: &Body) -> Vec<Marker> {
    let marker = |inst: Inst| {
        let Op::Intrinsic(which @ (Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd)) = body[inst].op else {
            return None;
        };
        let slot = body[inst].args().last().copied();
        let slot = slot.filter(|&it| body.def(it).is_some_and(|def| matches!(def.op, Op::Alloca(_))));
        Some(Marker { inst, is_start: which == Intrinsic::LifetimeStart, slot })
    };
    body.all_insts().filter_map(marker).collect()
}

/// The slots that are poisoned outside their lifetimes, and whether each starts so.
pub(super) struct Scopes(FxHashMap<Value, bool>);

impl Scopes {
    pub fn find(code: Code, options: &Options) -> Scopes {
        let markers = markers(code.body);
        let mut scopes = FxHashMap::default();
        // A marker of an unknown slot could bring any of them to life.
        if options.has_scopes && options.guards_stack && markers.iter().all(|marker| marker.slot.is_some()) {
            for (slot, is_start) in markers.iter().filter_map(|marker| Some((marker.slot?, marker.is_start)))
            {
                *scopes.entry(slot).or_default() |= is_start;
            }
        }
        Scopes(scopes)
    }

    pub fn has(&self, slot: Value) -> bool {
        self.0.contains_key(&slot)
    }
}

/// Whether the object's address goes nowhere but into accesses that stay within it.
fn is_only_used_harmlessly(body: &Body, object: Value, plan: &Plan) -> bool {
    let mut work = vec![object];
    let mut seen = FxHashSet::default();
    while let Some(pointer) = work.pop() {
        for &user in body.users(pointer) {
            match body[user].op {
                Op::Gep(_) => work.extend(seen.insert(user).then_some(Value::from(user))),
                Op::Intrinsic(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd) => {}
                Op::Load(_) | Op::Intrinsic(_) if plan.harmless.contains(&user) => {}
                Op::Store(_) if plan.harmless.contains(&user) && body[user].operands[0] != pointer => {}
                _ => return false,
            }
        }
    }
    true
}

/// The variables that need redzones.
pub(super) fn variables(code: Code, scopes: &Scopes, plan: &Plan) -> Vec<Variable> {
    let body = code.body;
    // Such a call may pass on the parameter itself, after the frame is gone.
    let has_tail_call = body.all_insts().any(|inst| body[inst].site().tail == Some(TailKind::MustTail));
    let parameters = body.args().enumerate().filter(|&(_, arg)| !has_tail_call && body.ty(arg) == Type::PTR);
    let parameters = parameters.filter_map(|(index, arg)| {
        let attrs = code.module.function(code.id).attrs.param(index);
        let natural = code.module.layout.preferred_align(attrs.typed(irhound_ir::TypeAttr::ByVal)?);
        Some((arg, attrs.align().map_or(natural, |align| align.max(natural))))
    });
    let slots = body.insts(body.entry()).filter_map(|inst| match body[inst].op {
        Op::Alloca(alloca) if is_movable(code, inst) => Some((inst.into(), alloca.align)),
        _ => None,
    });
    let variable = |(address, align)| {
        let size = constant_size(code, Base::Value(address)).filter(|size| (1..1 << 31).contains(size))?;
        // The name is that of the IR, so that debug information makes no difference to the program.
        let name = body.name(address).to_bytes().iter().copied().filter(|&byte| byte != 0).collect();
        let is_exposed = scopes.has(address) || !is_only_used_harmlessly(body, address, plan);
        is_exposed.then_some(Variable { address, name, size, align })
    };
    parameters.chain(slots).filter_map(variable).collect()
}

struct Frame {
    layout: Layout,
    base: Value,
    /// The address of its shadow.
    shadow: Value,
    /// The runtime's size class and its answer, which is zero if the frame is on the real stack.
    fake: Option<(u32, Value)>,
}

pub(super) fn guard(
    editor: &mut Editor,
    mapping: Mapping,
    variables: Vec<Variable>,
    scopes: &Scopes,
    may_fake: bool,
) {
    let layout = Layout::new(variables);
    let markers = markers(editor.body);
    let exits = exits(editor);
    let start = editor.gather_slots();
    let mut base = editor.body.before(start).alloca(Type::array(Type::I8, layout.size), layout.align);
    editor.body.set_name(base, "asan.frame");
    let may_fake =
        may_fake && layout.size <= LARGEST_FAKE_FRAME && layout.align.bytes() <= FAKE_STACK_ALIGNMENT;
    let fake = may_fake.then(|| request_fake_frame(editor, start, layout.size));
    if let Some((_, address)) = fake {
        let mut builder = editor.body.before(start);
        let is_real = builder.icmp_imm(IntPredicate::Eq, address, 0);
        let pointer = builder.cast(CastOp::IntToPtr, address, Type::PTR);
        base = builder.select(is_real, base, pointer);
    }
    let address = editor.as_word(start, base);
    let frame = Frame { layout, base, shadow: mapping.shadow_of(editor, start, address), fake };
    frame.enter(editor, start, scopes);

    let places: FxHashMap<_, _> =
        frame.layout.variables.iter().map(|place| (place.1.address, place)).collect();
    for marker in &markers {
        if let Some((offset, variable)) =
            marker.slot.filter(|&it| scopes.has(it)).and_then(|it| places.get(&it))
        {
            let bytes: Vec<_> = variable.shadow(marker.is_start).map(Some).collect();
            shadow::write(editor, marker.inst, frame.shadow, offset / GRANULE, &bytes);
        }
    }
    frame.move_in(editor, start);
    for exit in exits {
        frame.leave(editor, exit, scopes);
    }
    for marker in markers.iter().filter(|marker| marker.slot.is_none_or(|slot| places.contains_key(&slot))) {
        editor.body.erase(marker.inst);
    }
    // The start of a lifetime may have been among the markers of unknown slots.
    if markers.iter().any(|marker| marker.slot.is_none()) {
        for marker in self::markers(editor.body).iter() {
            editor.body.erase(marker.inst);
        }
    }
}

/// Asks the runtime for a frame, if it is set to detect uses after return.
fn request_fake_frame(editor: &mut Editor, before: Inst, size: u64) -> (u32, Value) {
    let word = editor.word();
    let class = size.div_ceil(SMALLEST_FAKE_FRAME).next_power_of_two().ilog2();
    let option = outside_variable(editor.module, "__asan_option_detect_stack_use_after_return", Type::I32);
    let size = editor.number(size);
    let zero = editor.number(0);
    let head = editor.body.block_of(before);
    let mut builder = editor.body.before(before);
    let option = builder.constant(Constant::global(option));
    let option = builder.load(Type::I32, option, Align::of(4));
    let is_wanted = builder.icmp_imm(IntPredicate::Ne, option, 0);
    let asking = editor.branch_off(before, is_wanted, Then::Rejoin);
    let answer = editor.call(asking, &format!("__asan_stack_malloc_{class}"), word, &[size]);
    let address = editor.body.add_phi(editor.body.block_of(before), word);
    editor.body.add_incoming(address, head, zero);
    editor.body.add_incoming(address, editor.body.block_of(asking), answer.into());
    (class, address.into())
}

impl Frame {
    fn set_header_word(&self, editor: &mut Editor, before: Inst, index: u64, value: Constant) {
        let layout = &editor.module.layout;
        let mut builder = editor.body.before(before);
        let size = layout.store_size(value.ty());
        let value = builder.constant(value);
        let place = offset_by(&mut builder, layout, self.base, (index * size) as i64);
        builder.store(value, place, Align::of(size));
    }

    /// The shadow of unused stack is zero, so only the rest is written.
    fn enter(&self, editor: &mut Editor, before: Inst, scopes: &Scopes) {
        let description = private_string(editor.module, "___asan_gen_stack", &self.layout.description());
        let magic = Constant::int(editor.word(), LIVE_MAGIC.into());
        let [description, function] = [description, editor.id].map(|id| address_as_word(editor.module, id));
        for (index, value) in (0..).zip([magic, description, function]) {
            self.set_header_word(editor, before, index, value);
        }
        let bytes = self.layout.shadow(|variable| scopes.0.get(&variable.address) != Some(&true));
        let bytes: Vec<_> = bytes.into_iter().map(|byte| (byte != 0).then_some(byte)).collect();
        shadow::write(editor, before, self.shadow, 0, &bytes);
    }

    fn move_in(&self, editor: &mut Editor, before: Inst) {
        for (offset, Variable { address, size, .. }) in &self.layout.variables {
            let mut builder = editor.body.before(before);
            let place = offset_by(&mut builder, &editor.module.layout, self.base, *offset as i64);
            let name = editor.body.name(*address).clone();
            editor.body.replace_uses(*address, place);
            if let Value::Arg(index) = *address {
                let args = [place, *address, editor.number(*size), editor.body.int(Type::I1, 0)];
                editor.body.before(before).intrinsic(Intrinsic::MemCpy, Type::Void, &args);
                editor.module.function_mut(editor.id).attrs.param_mut(index as usize).retain(|attribute| {
                    !matches!(
                        attribute,
                        Attribute::Flag(Attr::ReadNone | Attr::WriteOnly) | Attribute::Initializes(_)
                    )
                });
            } else if let Some(slot) = address.as_inst() {
                editor.body.erase(slot);
                editor.body.set_name(place, name);
            }
        }
    }

    fn leave(&self, editor: &mut Editor, exit: Inst, scopes: &Scopes) {
        self.set_header_word(editor, exit, 0, Constant::int(editor.word(), RETIRED_MAGIC.into()));
        let bytes = self.layout.shadow(|variable| !scopes.has(variable.address));
        let bytes: Vec<_> = bytes.into_iter().map(|byte| (byte != 0).then_some(0)).collect();
        shadow::write(editor, exit, self.shadow, 0, &bytes);
        if let Some((class, address)) = self.fake {
            let is_fake = editor.body.before(exit).icmp_imm(IntPredicate::Ne, address, 0);
            let freeing = editor.branch_off(exit, is_fake, Then::Rejoin);
            let size = editor.number(self.layout.size);
            editor.call(freeing, &format!("__asan_stack_free_{class}"), Type::Void, &[address, size]);
        }
    }
}
