//! `globalopt`: makes a local variable that never changes a constant, and stops writing one that is never read.
//!
//! ```text
//! @g = internal global i8 3    =>    @g = internal constant i8 3
//! %x = load i8, ptr @g
//! ```
//!
//! It looks only at variables whose address goes nowhere but into accesses.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Body, GlobalId, Inst, Module, Op, Value};

use crate::analysis::Preserved;
use crate::analysis::alias::{Source, Transfer};
use crate::fold::Address;
use crate::pipeline::{ModuleContext, Pass};

const CONSTANT: &str = "make_constant";
const UNREAD: &str = "stop_writing_unread";

pub(super) fn pass() -> Pass {
    Pass::module("globalopt", run).with_rules([CONSTANT, UNREAD])
}

#[derive(Clone, Default)]
struct Usage {
    escapes: bool,
    is_read: bool,
    /// Whether some write may leave other than the initial contents.
    changes: bool,
    writes: Vec<(GlobalId, Inst)>,
}

fn run(cx: &mut ModuleContext) -> Preserved {
    let start = cx.gate.count();
    for (id, usage) in survey(cx.module).iter().filter(|(_, usage)| !usage.escapes) {
        let Some(global) = cx.module.get(id).filter(|it| it.linkage.is_local() && it.section.is_none())
        else {
            continue;
        };
        if global.as_variable().is_none_or(|it| it.constant || it.externally_initialized) {
            continue;
        }
        let rule = match usage.is_read {
            true if !usage.changes => CONSTANT,
            false if !usage.writes.is_empty() => UNREAD,
            _ => continue,
        };
        if !cx.gate.allows(rule) {
            break;
        }
        for &(function, write) in &usage.writes {
            if let Some(body) = cx.module[function].body_mut() {
                body.erase(write);
            }
        }
        if let Some(variable) = cx.module[id].as_variable_mut() {
            variable.constant = rule == CONSTANT;
        }
    }
    Preserved::CFG.if_changed(cx.gate.count() > start)
}

fn survey(module: &Module) -> SecondaryMap<GlobalId, Usage> {
    let mut usages = SecondaryMap::<GlobalId, Usage>::new();
    for constant in module.globals().flat_map(|(_, global)| global.constants()) {
        constant.for_each_global(&mut |id| usages[id].escapes = true);
    }
    for (function, body) in module.bodies() {
        for inst in body.all_insts() {
            for &operand in &body[inst].operands {
                let Some(constant) = body.as_constant(operand) else { continue };
                let Some(Address { global, .. }) = Address::of(&module.layout, constant) else {
                    constant.for_each_global(&mut |id| usages[id].escapes = true);
                    continue;
                };
                let initial = module[global].as_variable().and_then(|variable| variable.init.as_ref());
                let restores = constant.as_global().is_some()
                    && matches!(body[inst].op, Op::Store(_))
                    && body.as_constant(body[inst].operands[0]) == initial;
                let known = usages[global].writes.len();
                usages[global].note(function, body, inst, operand);
                usages[global].changes |= usages[global].writes.len() > known && !restores;
            }
        }
    }
    usages
}

impl Usage {
    /// Notes what `user` does with `address`, and with the addresses derived from it.
    fn note(&mut self, function: GlobalId, body: &Body, user: Inst, address: Value) {
        let mut pending = vec![(user, address)];
        while let Some((user, address)) = pending.pop() {
            let data = &body[user];
            match (&data.op, Transfer::of(body, user)) {
                (Op::Gep(_), _) => pending.extend(body.users(user).iter().map(|&next| (next, user.into()))),
                (Op::Load(access), _) if access.is_plain() => self.is_read = true,
                (Op::Store(access), _) if access.is_plain() && data.operands[0] != address => {
                    self.writes.push((function, user));
                }
                (_, Some(transfer)) => {
                    self.is_read |= transfer.source == Source::Memory(address);
                    self.writes.extend((transfer.target == address).then_some((function, user)));
                }
                _ => self.escapes = true,
            }
        }
    }
}
