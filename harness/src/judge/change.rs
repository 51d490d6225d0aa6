//! Tells whether an optimizer has changed a module. Only the names of values, the order of globals and the
//! numbering and sharing of metadata make no difference.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::{FixedState, FoldHasher};
use irhound_ir::{
    Attachments, AttrList, Attribute, Body, Constant, Global, GlobalKind, MdId, MdNode, Metadata, Module,
    Type, Value,
};
use rustc_hash::FxHashMap;

/// Not linear, as Fx is: there, the signs of two constants would cancel.
const HASHING: FixedState = FixedState::with_seed(0);
/// A tool puts these on every function because of its flags, before any pass runs.
const FROM_FLAGS: [&str; 4] = ["target-cpu", "target-features", "tune-cpu", "frame-pointer"];

/// Chains of nodes can be long, so past this depth they are followed later and not by recursion.
const DEEPEST_NODE: usize = 64;

/// Hashes a part of a module in terms that mean the same in any module.
struct Digest<'m> {
    module: &'m Module,
    hasher: FoldHasher<'static>,
    /// The digests of nodes that aren't `distinct`; `None` while one is being worked out.
    contents: FxHashMap<MdId, Option<u64>>,
    /// How many of those are being worked out.
    depth: usize,
    /// The other nodes met so far, numbered in that order.
    nodes: FxHashMap<MdId, usize>,
    unvisited: Vec<MdId>,
}

impl Digest<'_> {
    fn add(&mut self, part: impl Hash) {
        part.hash(&mut self.hasher);
    }

    fn constant(&mut self, constant: &Constant) {
        self.add((std::mem::discriminant(constant), constant.ty()));
        match constant {
            Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
                self.add(self.module[*id].name());
            }
            Constant::BlockAddress(id, block) => {
                let position = self.module[*id].body().map(|body| body.blocks().position(|it| it == *block));
                self.add((self.module[*id].name(), position));
            }
            Constant::Metadata(metadata) => self.metadata(metadata),
            Constant::Expr(expr) => self.add((&expr.op, expr.flags, expr.in_range)),
            Constant::Aggregate(..) => {}
            _ => self.add(constant),
        }
        for part in constant.parts() {
            self.constant(part);
        }
    }

    fn constants<'c>(&mut self, constants: impl IntoIterator<Item = &'c Option<Constant>>) {
        for constant in constants {
            self.add(constant.is_some());
            if let Some(constant) = constant {
                self.constant(constant);
            }
        }
    }

    fn metadata(&mut self, metadata: &Metadata) {
        self.add(std::mem::discriminant(metadata));
        match metadata {
            Metadata::Constant(constant) => self.constant(constant),
            Metadata::Node(id) => self.reference(*id),
            Metadata::Inline(node) => self.node(node),
            _ => self.add(metadata),
        }
    }

    /// Tools merge equal nodes, unless they are `distinct`, so such a node counts by its contents.
    /// `None` if it has to count by its identity instead, as on a cycle.
    fn contents_of(&mut self, id: MdId) -> Option<u64> {
        if let Some(&known) = self.contents.get(&id) {
            return known;
        }
        let node = &self.module[id];
        if node.distinct || self.depth == DEEPEST_NODE {
            return None;
        }
        self.contents.insert(id, None);
        self.depth += 1;
        let outer = std::mem::replace(&mut self.hasher, HASHING.build_hasher());
        self.node(node);
        let digest = std::mem::replace(&mut self.hasher, outer).finish();
        self.depth -= 1;
        self.contents.insert(id, Some(digest));
        Some(digest)
    }

    fn reference(&mut self, id: MdId) {
        if let Some(digest) = self.contents_of(id) {
            return self.add(digest);
        }
        let next = self.nodes.len();
        let number = *self.nodes.entry(id).or_insert(next);
        if number == next {
            self.unvisited.push(id);
        }
        self.add(number);
    }

    fn node(&mut self, node: &MdNode) {
        self.add((node.distinct, &node.kind, node.fields.len()));
        for member in node.members() {
            self.metadata(member);
        }
    }

    fn attachments(&mut self, attachments: &Attachments) {
        let mut sorted: Vec<_> = attachments.iter().collect();
        sorted.sort_by_key(|(kind, _)| *kind);
        self.add(sorted.len());
        for (kind, node) in sorted {
            self.add(kind);
            self.reference(node);
        }
    }

    /// Attributes count in any order.
    fn attributes(&mut self, attrs: &AttrList) {
        let mut sum = 0u64;
        for (position, set) in attrs.sets().enumerate() {
            for attribute in set.iter() {
                if !matches!(attribute, Attribute::String(key, _) if FROM_FLAGS.contains(&key.as_str())) {
                    sum = sum.wrapping_add(HASHING.hash_one((position, attribute)));
                }
            }
        }
        self.add(sum);
    }

    fn body(&mut self, body: &Body) {
        let insts: FxHashMap<_, usize> = body.all_insts().zip(0..).collect();
        let blocks: FxHashMap<_, usize> = body.blocks().zip(0..).collect();
        for data in body.all_insts().map(|inst| &body[inst]) {
            let site = data.site();
            self.add((
                &data.op,
                data.ty,
                data.flags,
                site.conv,
                site.tail,
                site.variadic_after,
                &site.bundles,
            ));
            self.attributes(&site.attrs);
            self.attachments(&data.metadata);
            if let Some(location) = data.location {
                self.reference(location);
            }
            for block in &data.blocks {
                self.add(blocks[block]);
            }
            for &operand in &data.operands {
                self.add(std::mem::discriminant(&operand));
                match (operand, body.as_constant(operand)) {
                    (_, Some(constant)) => self.constant(constant),
                    (Value::Inst(inst), _) => self.add(insts[&inst]),
                    (argument, _) => self.add(argument),
                }
            }
        }
    }

    fn global(&mut self, global: &Global) {
        self.add((global.linkage, global.dso_local || global.linkage.is_local(), global.visibility));
        self.add((global.dll_storage, global.thread_local, global.unnamed_addr, global.address_space));
        self.add((&global.section, &global.partition, &global.comdat, global.align));
        self.attachments(&global.metadata);
        match &global.kind {
            GlobalKind::Variable(variable) => {
                self.add((variable.ty, variable.constant, variable.externally_initialized));
                self.add((&variable.code_model, &variable.sanitizer_options, &variable.attrs));
                self.constants([&variable.init]);
            }
            GlobalKind::Function(function) => {
                self.add((&function.signature, function.conv, &function.gc));
                self.attributes(&function.attrs);
                self.constants([&function.prefix, &function.prologue, &function.personality]);
            }
            GlobalKind::Alias(alias) => {
                self.add(alias.kind);
                self.constant(&alias.target);
            }
        }
        if let Some(body) = global.body() {
            self.body(body);
        }
    }
}

fn digest(module: &Module, add_part: impl FnOnce(&mut Digest)) -> u64 {
    let mut digest = Digest {
        module,
        hasher: HASHING.build_hasher(),
        contents: FxHashMap::default(),
        depth: 0,
        nodes: FxHashMap::default(),
        unvisited: Vec::new(),
    };
    add_part(&mut digest);
    while let Some(id) = digest.unvisited.pop() {
        digest.node(&module[id]);
    }
    digest.hasher.finish()
}

fn digest_of_global(module: &Module, global: &Global) -> u64 {
    digest(module, |digest| digest.global(global))
}

/// Of module-level assembly and named metadata, such as the module flags.
fn digest_of_top_level(module: &Module) -> u64 {
    let mut lists: Vec<_> = module.named_metadata.iter().collect();
    lists.sort_by_key(|(name, _)| name.as_str());
    digest(module, |digest| {
        digest.add(&module.asm);
        for (name, members) in lists {
            digest.add((name, members.len()));
            for member in members {
                digest.metadata(member);
            }
        }
    })
}

/// LLVM's reader fills in a missing layout from the triple, and respells an old one. So a layout counts by what
/// it says of the types on which all versions agree.
fn layouts_differ(source: &Module, output: &Module) -> bool {
    let (before, after) = (&source.layout, &output.layout);
    if before.is_big_endian() != after.is_big_endian() {
        return true;
    }
    if before.as_str().is_empty() && !output.triple.is_empty() {
        return false;
    }
    let types = [Type::I8, Type::I16, Type::I32, Type::I64, Type::FLOAT, Type::DOUBLE, Type::PTR];
    before.pointer_bits(0) != after.pointer_bits(0)
        || before.index_bits(0) != after.index_bits(0)
        || types.into_iter().any(|ty| before.abi_align(ty) != after.abi_align(ty))
}

/// A declaration that only one side has is unused there, or else some definition differs too. LLVM's reader
/// gives an intrinsic its attributes.
pub(crate) fn differ(source: &Module, output: &Module) -> bool {
    let definitions =
        |module: &Module| module.globals().filter(|(_, global)| !global.is_declaration()).count();
    let is_changed = |global: &Global| match output.lookup(global.name()) {
        _ if global.is_declaration() && global.name().starts_with("llvm.") => false,
        Some(id) => digest_of_global(source, global) != digest_of_global(output, &output[id]),
        None => !global.is_declaration(),
    };
    definitions(source) != definitions(output)
        || layouts_differ(source, output)
        || digest_of_top_level(source) != digest_of_top_level(output)
        || source.globals().any(|(_, global)| is_changed(global))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULE: &str = "@a = global i64 0, align 8\n@b = global ptr getelementptr (i8, ptr @a, i64 1)
        declare void @g(ptr)
        define internal double @f() {
          %sum = fadd double 1.0, 2.0
          call void @g(ptr @a), !note !0
          ret double %sum
        }
        !0 = !{!1}\n!1 = !{!\"first\"}";

    fn is_change(old: &str, new: &str) -> bool {
        assert!(MODULE.contains(old));
        differ(&irhound_ir::parse(MODULE).unwrap(), &irhound_ir::parse(MODULE.replace(old, new)).unwrap())
    }

    #[test]
    fn names_and_numbering_are_no_change() {
        assert!(!is_change("%sum", "%total"));
        assert!(!is_change("!1", "!7"));
        assert!(!is_change("@a = global", "declare void @unused()\n@a = global"));
    }

    #[test]
    fn merging_equal_nodes_is_no_change_unless_they_are_distinct() {
        let module = |second: &str, distinct: &str| {
            let nodes = format!("!0 = {distinct} !{{i8 1}}\n!1 = {distinct} !{{i8 1}}");
            irhound_ir::parse(format!("@g = global i8 0, !a !0, !b {second}\n{nodes}")).unwrap()
        };
        assert!(!differ(&module("!1", ""), &module("!0", "")));
        assert!(differ(&module("!1", "distinct"), &module("!0", "distinct")));
    }

    #[test]
    fn all_else_is() {
        for (old, new) in [
            ("1.0, 2.0", "-1.0, -2.0"),
            ("align 8", "align 16"),
            ("i64 1", "i64 2"),
            ("internal double", "internal fastcc double"),
            ("call void", "call coldcc void"),
            ("@g(ptr)", "@g(ptr) nounwind"),
            ("first", "second"),
            ("!note", "!other"),
            ("@a = global", "target datalayout = \"E\"\n@a = global"),
            ("@a = global", "target datalayout = \"p:32:32\"\n@a = global"),
            ("@a = global", "module asm \"nop\"\n@a = global"),
            ("!0 = ", "!named = !{!1}\n!0 = "),
        ] {
            assert!(is_change(old, new), "{new}");
        }
    }
}
