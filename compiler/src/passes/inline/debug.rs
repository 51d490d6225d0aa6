//! Source locations for inlined code: each gets the call's location at the end of its `inlinedAt` chain.

use irhound_ir::{DebugRecord, InstData, MdId, MdNode, Metadata, Module, Op};
use rustc_hash::FxHashMap;

use crate::debug_info;

pub(super) struct Relocator {
    call: Option<MdId>,
    callee_is_described: bool,
    /// A distinct copy of the call's location, so that two calls on one line stay apart.
    site: Option<MdId>,
    copies: FxHashMap<MdId, MdId>,
}

impl Relocator {
    pub fn new(call: Option<MdId>, callee_is_described: bool) -> Self {
        Self { call, callee_is_described, site: None, copies: FxHashMap::default() }
    }

    pub fn instruction(&mut self, module: &mut Module, data: &mut InstData) {
        // Code without debug information counts as part of the call. Slots move to the caller's entry.
        let is_part_of_call = match data.op {
            Op::Alloca(_) => false,
            Op::Call => true,
            _ => !self.callee_is_described,
        };
        let own = data.location.and_then(|location| self.location(module, location));
        data.location = own.or(self.call.filter(|_| is_part_of_call));
        if let Some(id) = data.metadata.get("llvm.loop") {
            data.metadata.set("llvm.loop", self.loop_id(module, id));
        }
        if let Some(id) = data.metadata.get("DIAssignID") {
            data.metadata.set("DIAssignID", self.distinct_copy(module, id));
        }
    }

    /// `None` if the call has no location, so that the record would belong to no scope of the caller.
    pub fn record(&mut self, module: &mut Module, mut record: DebugRecord) -> Option<DebugRecord> {
        record.location = self.location(module, record.location)?;
        if let Some((id, ..)) = &mut record.assignment {
            *id = self.distinct_copy(module, *id);
        }
        Some(record)
    }

    fn location(&mut self, module: &mut Module, location: MdId) -> Option<MdId> {
        let call = self.call?;
        let distinct_call = || module.add_metadata(MdNode { distinct: true, ..module[call].clone() });
        let mut outer = *self.site.get_or_insert_with(distinct_call);
        let mut chain = Vec::new();
        for link in debug_info::chain(module, location, "inlinedAt") {
            if let Some(&copy) = self.copies.get(&link) {
                outer = copy;
                break;
            }
            chain.push(link);
        }
        for link in chain.into_iter().rev() {
            let mut node = module[link].clone();
            node.set_field("inlinedAt", Metadata::Node(outer));
            outer = module.add_metadata(node);
            self.copies.insert(link, outer);
        }
        Some(outer)
    }

    /// A loop's node names itself, and the locations of its ends.
    fn loop_id(&mut self, module: &mut Module, id: MdId) -> MdId {
        if let Some(&copy) = self.copies.get(&id) {
            return copy;
        }
        let copy = self.distinct_copy(module, id);
        let mut fields = std::mem::take(&mut module[copy].fields);
        fields.retain_mut(|field| {
            let moved = match field.value.as_node() {
                Some(node) if node == id => Some(copy),
                Some(node) if module[node].kind == "DILocation" => self.location(module, node),
                _ => return true,
            };
            moved.map(|node| field.value = Metadata::Node(node)).is_some()
        });
        module[copy].fields = fields;
        copy
    }

    /// The one copy of a node whose identity must not be shared between functions.
    fn distinct_copy(&mut self, module: &mut Module, id: MdId) -> MdId {
        *self.copies.entry(id).or_insert_with(|| module.add_metadata(module[id].clone()))
    }
}
