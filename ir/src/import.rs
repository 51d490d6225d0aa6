//! Copying globals from one module into another.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Attachments, Body, Constant, Global, GlobalId, MdId, MdNode, Metadata, Module, Name, Position, Variable,
};

struct Importer<'a> {
    from: &'a Module,
    into: &'a mut Module,
    globals: FxHashMap<GlobalId, GlobalId>,
    nodes: FxHashMap<MdId, MdId>,
    /// Nodes that have an id in the new module but no contents yet.
    unfilled: Vec<MdId>,
}

impl Module {
    /// `roots` and every global that their code and initializers lead to, in the module's order.
    pub fn reachable_from(&self, roots: impl IntoIterator<Item = GlobalId>) -> Vec<GlobalId> {
        let mut unvisited: Vec<_> = roots.into_iter().collect();
        let mut seen: FxHashSet<_> = unvisited.iter().copied().collect();
        while let Some(id) = unvisited.pop() {
            self[id].for_each_reference(&mut |other| unvisited.extend(seen.insert(other).then_some(other)));
        }
        let mut reached: Vec<_> = seen.into_iter().collect();
        reached.sort_unstable();
        reached
    }

    /// An empty module for the same target.
    pub fn empty_like(&self) -> Module {
        Module {
            triple: self.triple.clone(),
            layout: self.layout.clone(),
            debug_style: self.debug_style,
            ..Module::new()
        }
    }

    /// Copies globals of another module, with their comdats and metadata, under the names that `rename` gives.
    ///
    /// A declaration whose name is already here becomes that global. A mention of a global that is not
    /// among `globals` becomes poison, so pass a list from [`Module::reachable_from`].
    pub fn import(&mut self, from: &Module, globals: &[GlobalId], rename: impl Fn(&Global) -> Name) {
        let mut importer = Importer {
            from,
            into: self,
            globals: FxHashMap::default(),
            nodes: FxHashMap::default(),
            unfilled: Vec::new(),
        };
        let mut copied = Vec::new();
        for &id in globals {
            let name = rename(&from[id]);
            let shared = importer.into.lookup(&name).filter(|_| from[id].is_declaration());
            let new = shared
                .unwrap_or_else(|| importer.into.add(Global::new(name, Variable::declared(crate::Type::I8))));
            importer.globals.insert(id, new);
            copied.extend(shared.is_none().then_some((id, new)));
        }
        for (old, new) in copied {
            let global = importer.global(&from[old]);
            importer.into[new] = Global { name: importer.into[new].name.clone(), ..global };
        }
        while let Some(old) = importer.unfilled.pop() {
            let (id, node) = (importer.nodes[&old], importer.node(&from[old]));
            importer.into[id] = node;
        }
    }
}

impl Importer<'_> {
    fn global(&mut self, old: &Global) -> Global {
        let mut global = old.clone();
        global.metadata = self.attachments(&old.metadata);
        global.constants_mut().for_each(|constant| *constant = self.constant(constant));
        if let Some(body) = global.body_mut() {
            self.body(body);
        }
        let comdat = self.from.comdats.iter().find(|(name, _)| Some(name) == old.comdat.as_ref());
        self.into.comdats.extend(comdat.filter(|comdat| !self.into.comdats.contains(comdat)).cloned());
        global
    }

    fn body(&mut self, body: &mut Body) {
        body.rewrite_constants(&mut |constant| self.leaf(constant));
        let annotated = |inst: &crate::Inst| {
            body[*inst].location.is_some() || !body[*inst].metadata.is_empty() || body.has_records()
        };
        for inst in body.all_insts().filter(annotated).collect::<Vec<_>>() {
            body.update(inst, |data| {
                data.location = data.location.map(|location| self.id(location));
                data.metadata = self.attachments(&data.metadata);
            });
            for mut record in body.take_records(Position::Before(inst)) {
                (record.variable, record.location) = (self.id(record.variable), self.id(record.location));
                record.expression = self.metadata(&record.expression);
                if let Some((id, _, expression)) = &mut record.assignment {
                    (*id, *expression) = (self.id(*id), self.metadata(expression));
                }
                body.add_record(Position::Before(inst), record);
            }
        }
    }

    fn constant(&mut self, constant: &Constant) -> Constant {
        constant.rewrite(&mut |part| self.leaf(part)).unwrap_or_else(|| constant.clone())
    }

    fn leaf(&mut self, constant: &Constant) -> Option<Constant> {
        let new = |id: &GlobalId| self.globals.get(id).copied();
        let mapped = match constant {
            Constant::Global(id, space) => new(id).map(|id| Constant::Global(id, *space)),
            Constant::BlockAddress(id, block) => new(id).map(|id| Constant::BlockAddress(id, *block)),
            Constant::DsoLocalEquivalent(id) => new(id).map(Constant::DsoLocalEquivalent),
            Constant::NoCfi(id) => new(id).map(Constant::NoCfi),
            Constant::Metadata(metadata) => Some(Constant::Metadata(Arc::new(self.metadata(metadata)))),
            _ => return None,
        };
        Some(mapped.unwrap_or_else(|| Constant::Poison(constant.ty())))
    }

    fn attachments(&mut self, attachments: &Attachments) -> Attachments {
        attachments.iter().map(|(kind, node)| (kind.clone(), self.id(node))).collect()
    }

    fn id(&mut self, old: MdId) -> MdId {
        *self.nodes.entry(old).or_insert_with(|| {
            self.unfilled.push(old);
            self.into.add_metadata(MdNode::default())
        })
    }

    fn metadata(&mut self, metadata: &Metadata) -> Metadata {
        match metadata {
            Metadata::Constant(constant) => Metadata::Constant(self.constant(constant)),
            Metadata::Node(id) => Metadata::Node(self.id(*id)),
            Metadata::Inline(node) => Metadata::Inline(Arc::new(self.node(node))),
            plain => plain.clone(),
        }
    }

    fn node(&mut self, old: &MdNode) -> MdNode {
        let mut node = old.clone();
        node.fields.iter_mut().for_each(|field| field.value = self.metadata(&field.value));
        node
    }
}
