//! Copying globals from one module into another.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Attachments, Body, Constant, Global, GlobalId, MdId, MdNode, Metadata, Module, Name, Position, Type,
    Variable,
};

struct Importer<'a> {
    from: &'a Module,
    into: &'a mut Module,
    globals: FxHashMap<GlobalId, GlobalId>,
    nodes: FxHashMap<MdId, MdId>,
    index: &'a mut MetadataIndex,
}

/// The nodes of a module that imported ones are merged with. One index serves all imports into that module.
#[derive(Default)]
pub struct MetadataIndex {
    uniqued: FxHashMap<MdNode, MdId>,
    /// The descriptions of C++ types, which are the same type if their identifiers are.
    types: FxHashMap<Metadata, MdId>,
    /// How many of the module's nodes have been entered.
    entered: usize,
}

impl MetadataIndex {
    fn catch_up(&mut self, module: &Module) {
        for (id, node) in module.metadata.iter().skip(self.entered) {
            if !node.distinct && !self.uniqued.contains_key(node) {
                self.uniqued.insert(node.clone(), id);
            }
            self.types.extend(type_identifier(node).map(|identifier| (identifier.clone(), id)));
        }
        self.entered = module.metadata.len();
    }
}

impl Module {
    /// `roots` and every global that their code and initializers lead to, in the module's order.
    #[doc(hidden)]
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
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn import(&mut self, from: &Module, globals: &[GlobalId], rename: impl Fn(&Global) -> Name) {
        let mut images = FxHashMap::default();
        let mut copied = Vec::new();
        for &id in globals {
            let name = rename(&from[id]);
            let shared = self.lookup(&name).filter(|_| from[id].is_declaration());
            let image = shared.unwrap_or_else(|| self.add(Global::new(name, Variable::declared(Type::I8))));
            images.insert(id, image);
            copied.extend(shared.is_none().then_some(id));
        }
        Importer::new(from, self, images, &mut MetadataIndex::default()).copy(&copied);
    }

    /// Overwrites the image here of each of `copied`, a global of `from`, but keeps the image's name.
    ///
    /// A mention of a global becomes one of its image. Equal metadata nodes become one, unless they are
    /// `distinct`, and so do descriptions of one C++ type. Gives the named metadata of `from` in terms of
    /// this module, without adding it.
    #[doc(hidden)]
    pub fn import_onto(
        &mut self,
        from: &Module,
        images: impl IntoIterator<Item = (GlobalId, GlobalId)>,
        copied: &[GlobalId],
        index: &mut MetadataIndex,
    ) -> Vec<(Name, Vec<Metadata>)> {
        index.catch_up(self);
        let mut importer = Importer::new(from, self, images.into_iter().collect(), index);
        importer.copy(copied);
        let list = |(name, members): &(Name, Vec<Metadata>)| {
            (name.clone(), members.iter().map(|member| importer.metadata(member)).collect())
        };
        from.named_metadata.iter().map(list).collect()
    }
}

/// A type that is only declared must not stand in for its definition.
fn type_identifier(node: &MdNode) -> Option<&Metadata> {
    let is_declared =
        node.field("flags").and_then(Metadata::as_str).is_some_and(|it| it.contains("DIFlagFwdDecl"));
    node.field("identifier").filter(|_| node.kind == "DICompositeType" && !is_declared)
}

/// Calls `visit` for each numbered node that this one mentions.
fn for_each_child(node: &MdNode, visit: &mut impl FnMut(MdId)) {
    for member in node.members() {
        match member {
            Metadata::Node(id) => visit(*id),
            Metadata::Inline(inner) => for_each_child(inner, visit),
            _ => {}
        }
    }
}

impl<'a> Importer<'a> {
    fn new(
        from: &'a Module,
        into: &'a mut Module,
        globals: FxHashMap<GlobalId, GlobalId>,
        index: &'a mut MetadataIndex,
    ) -> Importer<'a> {
        Importer { from, into, globals, nodes: FxHashMap::default(), index }
    }

    fn copy(&mut self, globals: &[GlobalId]) {
        let mut comdats: FxHashMap<_, _> = self.from.comdats.iter().cloned().collect();
        for (name, _) in self.into.comdats.iter() {
            comdats.remove(name);
        }
        for old in globals {
            let (global, image) = (self.global(&self.from[*old]), self.globals[old]);
            self.into.comdats.extend(global.comdat.as_ref().and_then(|name| comdats.remove_entry(name)));
            self.into[image] = Global { name: self.into[image].name.clone(), ..global };
        }
    }

    fn global(&mut self, old: &Global) -> Global {
        let mut global = old.clone();
        global.metadata = self.attachments(&old.metadata);
        for constant in global.constants_mut() {
            *constant = self.constant(constant);
        }
        if let Some(body) = global.body_mut() {
            self.body(body);
        }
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

    /// Copies what a node mentions before the node, so that equal ones show. Chains are too long to recurse on.
    fn id(&mut self, root: MdId) -> MdId {
        if let Some(&known) = self.nodes.get(&root) {
            return known;
        }
        let mut stack = vec![(root, false)];
        let mut entered = FxHashSet::default();
        while let Some((old, has_children)) = stack.pop() {
            if has_children {
                self.finish(old);
            } else if self.nodes.contains_key(&old) {
                continue;
            } else if let Some(&same) =
                type_identifier(&self.from[old]).and_then(|it| self.index.types.get(it))
            {
                self.nodes.insert(old, same);
            } else if entered.insert(old) {
                stack.push((old, true));
                for_each_child(&self.from[old], &mut |child| stack.push((child, false)));
            } else {
                // It is part of a cycle, so it needs an id before it has contents.
                self.nodes.insert(old, self.into.add_metadata(MdNode::default()));
            }
        }
        self.nodes[&root]
    }

    fn finish(&mut self, old: MdId) {
        let node = self.node(&self.from[old]);
        if let Some(&reserved) = self.nodes.get(&old) {
            self.into[reserved] = node;
        } else if node.distinct {
            self.nodes.insert(old, self.into.add_metadata(node));
        } else {
            // A node that an earlier import entered may have changed since.
            let equal = self.index.uniqued.get(&node).copied().filter(|&id| self.into[id] == node);
            let id = equal.unwrap_or_else(|| {
                let id = self.into.add_metadata(node.clone());
                self.index.uniqued.insert(node, id);
                id
            });
            self.nodes.insert(old, id);
        }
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
        for field in node.fields.iter_mut() {
            field.value = self.metadata(&field.value);
        }
        node
    }
}
