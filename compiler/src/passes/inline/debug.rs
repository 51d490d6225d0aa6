//! Source locations for inlined code: each gets the call's location at the end of its `inlinedAt` chain.

use irhound_ir::{DebugRecord, InstData, MdId, MdNode, Metadata, Module};
use rustc_hash::FxHashMap;

pub(super) struct Relocator {
    call: Option<MdId>,
    /// A distinct copy of the call's location, so that two calls on one line stay apart.
    site: Option<MdId>,
    copies: FxHashMap<MdId, MdId>,
}

impl Relocator {
    pub fn new(call: Option<MdId>) -> Self {
        Self { call, site: None, copies: FxHashMap::default() }
    }

    pub fn instruction(&mut self, module: &mut Module, data: &mut InstData) {
        data.location = data.location.and_then(|location| self.location(module, location)).or(self.call);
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
        let mut next = Some(location);
        while let Some(link) = next.filter(|link| !chain.contains(link)) {
            if let Some(&copy) = self.copies.get(&link) {
                outer = copy;
                break;
            }
            chain.push(link);
            next = module[link].field("inlinedAt").and_then(Metadata::as_node);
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
