//! What a front end writes beyond lines and values. Each is another way for a pass to notice `-g`.

use irhound_ir::{Body, DebugRecordKind, Inst, MdId, MdNode, Metadata, Op, Type, Value};
use rustc_hash::FxHashSet;

use super::Describer;
use crate::debug_info::node;

impl Describer<'_> {
    pub(super) fn imitate_front_end(&mut self, body: &mut Body, insts: &[Inst]) {
        let start = body.start_of(body.entry());
        for arg in body.args() {
            self.value(body, arg, insts[0], start);
        }
        let mut passed = FxHashSet::default();
        let mut tracks_assignments = false;
        for &inst in insts {
            passed.insert(body.block_of(inst));
            match body[inst].op {
                Op::Alloca(alloca) => {
                    self.slot(body, inst, alloca.ty, tracks_assignments);
                    tracks_assignments = !tracks_assignments;
                }
                Op::Br | Op::CondBr if body[inst].blocks.iter().any(|to| passed.contains(to)) => {
                    self.back_edge(body, inst)
                }
                _ => {}
            }
        }
    }

    /// A variable that is either declared to live in the slot, or followed from store to store.
    fn slot(&mut self, body: &mut Body, slot: Inst, ty: Type, tracks_assignments: bool) {
        let Some(mut record) = self.new_variable(body, ty, slot.into(), slot) else { return };
        record.kind = if tracks_assignments { DebugRecordKind::Assign } else { DebugRecordKind::Declare };
        if !tracks_assignments {
            return body.add_record(body.after(slot), record);
        }
        let is_whole_store = |&user: &Inst| {
            let data = &body[user];
            matches!(data.op, Op::Store(_))
                && data.operands[1] == slot.into()
                && body.ty(data.operands[0]) == ty
        };
        let stores = body.users(slot).iter().copied().filter(is_whole_store);
        let mut assignments: Vec<(Inst, Value)> = stores.map(|it| (it, body[it].operands[0])).collect();
        assignments.sort_unstable();
        assignments.insert(0, (slot, body.poison(Type::I1)));
        for (inst, value) in assignments {
            let id = self.module.add_metadata(MdNode { distinct: true, ..node("DIAssignID", []) });
            body.metadata_mut(inst).set("DIAssignID", id);
            let mut record = record.clone();
            record.values[0] = value;
            record.assignment = Some((id, Some(slot.into()), record.expression.clone()));
            body.add_record(body.after(inst), record);
        }
    }

    fn back_edge(&mut self, body: &mut Body, branch: Inst) {
        if body[branch].metadata.get("llvm.loop").is_none() {
            let members = [Metadata::Null].into_iter().chain(body[branch].location.map(Metadata::Node));
            let id: MdId = self.module.add_metadata(MdNode { distinct: true, ..MdNode::tuple(members) });
            self.module[id].fields[0].value = Metadata::Node(id);
            body.metadata_mut(branch).set("llvm.loop", id);
        }
    }
}
