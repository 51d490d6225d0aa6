//! Attributes, metadata and assumptions that promise something.

use irhound_ir::{
    Align, Attr, AttrSet, Attribute, Constant, FpClass, Inst, IntConst, Intrinsic, MdId, MdNode,
    MemoryEffects, Metadata, Op, Type, Value,
};

use super::Generator;
use super::objects::Shape;
use crate::features::Feature::*;

impl Generator<'_, '_> {
    fn risks_promise(&mut self, percent: u32) -> bool {
        self.has(Promises) && self.takes_risk(percent)
    }

    /// A range that many values are in.
    fn roomy_range(&mut self, width: u32) -> Option<(IntConst, IntConst)> {
        let low = self.dice.pick(&[0, 0, 1, -1, -8, 2]);
        let (low, high) = (IntConst::signed(width, low), IntConst::signed(width, self.integer(width)));
        (low != high).then_some((low, high))
    }

    /// Attributes for a value of this type that hold on some inputs.
    pub fn risky_attributes(&mut self, ty: Type) -> AttrSet {
        let mut set = AttrSet::new();
        if self.risks_promise(25) {
            set.insert(Attr::NoUndef);
        }
        if let Some(width) = ty.int_width().filter(|_| self.dialect.since(19) && self.risks_promise(20))
            && let Some((low, high)) = self.roomy_range(width)
        {
            set.insert(Attribute::Range(low, high));
        }
        if ty.scalar().is_float() && self.dialect.since(17) && self.risks_promise(30) {
            let classes = self.dice.pick(&[0x003, 0x204, 0x207, 0x060, 0x020, 0x03c, 0x090]);
            set.insert(Attribute::NoFpClass(FpClass::from_bits_truncate(classes)));
        }
        set
    }

    pub(super) fn promise_about_call(&mut self, call: Value) {
        let (Some(inst), set) = (call.as_inst(), self.risky_attributes(self.ty(call))) else { return };
        if !set.is_empty() {
            self.frame.body.update(inst, |data| data.site_mut().attrs.ret = set);
        }
    }

    pub(super) fn attach(&mut self, inst: Inst, kind: &str, members: impl IntoIterator<Item = Constant>) {
        let node = self.module.add_metadata(MdNode::tuple(members.into_iter().map(Metadata::Constant)));
        self.frame.body.update(inst, |data| data.metadata.set(kind, node));
    }

    pub(super) fn promise_about_load(&mut self, load: Value) {
        let Some(inst) = load.as_inst() else { return };
        if self.risks_promise(15) {
            self.attach(inst, "noundef", []);
        }
        if let Type::Int(width) = self.ty(load)
            && self.risks_promise(12)
            && let Some((low, high)) = self.roomy_range(width)
        {
            self.attach(inst, "range", [low.into(), high.into()]);
        }
    }

    /// Makes one promise about a load that holds on some inputs.
    pub(super) fn promise_more_about_load(&mut self, load: Inst) {
        let ty = self.frame.body[load].ty;
        let range = ty.int_width().filter(|_| ty.is_int()).and_then(|width| self.roomy_range(width));
        match (self.dice.below(4), range) {
            (0 | 1, Some((low, high))) => self.attach(load, "range", [low.into(), high.into()]),
            (2, _) => self.frame.body.update(load, |data| {
                if let Op::Load(access) = &mut data.op {
                    access.align = Align::of(2 * access.align.bytes());
                }
            }),
            _ => self.attach(load, "noundef", []),
        }
    }

    /// Says what is true of a loaded pointer to an object of this shape.
    pub(super) fn promise_about_pointer(&mut self, load: Value, shape: Shape) {
        let Some(inst) = load.as_inst() else { return };
        let bytes = |count: u64| Some(Constant::int(Type::I64, count.into()));
        let size = self.size_of(shape.element) * u64::from(shape.len);
        for (kind, member) in [
            ("nonnull", None),
            ("noundef", None),
            ("align", bytes(shape.align.bytes())),
            ("dereferenceable", bytes(size)),
        ] {
            if self.sometimes(Promises, 50) {
                self.attach(inst, kind, member);
            }
        }
    }

    /// Attributes that are true of a pointer to an object of this shape.
    pub fn pointer_attributes(&mut self, shape: Shape, percent: u32) -> AttrSet {
        let size = self.size_of(shape.element) * u64::from(shape.len);
        let truths = [
            Attribute::Dereferenceable(size),
            Attribute::Align(shape.align),
            Attr::NonNull.into(),
            Attr::NoUndef.into(),
        ];
        truths.into_iter().filter(|_| self.dice.percent(percent)).collect()
    }

    pub(super) fn assumption(&mut self) {
        let truth = if self.takes_risk(90) {
            self.condition()
        } else {
            let falsehood = self.impossible();
            self.build().binary_imm(irhound_ir::BinOp::Xor, falsehood, 1)
        };
        self.build().intrinsic(Intrinsic::Assume, Type::Void, &[truth]);
    }

    /// Marks a call of libm as `-fno-math-errno` does.
    pub(super) fn promise_no_errno(&mut self, call: Value) {
        let Some(inst) = call.as_inst() else { return };
        let no_access = if self.dialect.since(16) {
            Attribute::Memory(MemoryEffects::NONE)
        } else {
            Attr::ReadNone.into()
        };
        let promises = [no_access, Attr::NoUnwind.into(), Attr::WillReturn.into()];
        self.frame.body.update(inst, |data| data.site_mut().attrs.function = promises.into_iter().collect());
    }

    /// Gives an access the `!tbaa` tag that C would. Where memory is read as other types than it was written as, the
    /// tags are true only of accesses that miss each other.
    pub(super) fn tag_access(&mut self, access: Value, ty: Type) {
        let may_tag = !self.has(Punning) || self.takes_risk(35);
        let is_tagged = self.sometimes(TypeTags, 85) && may_tag && !ty.is_aggregate();
        let Some(inst) = access.as_inst().filter(|_| is_tagged) else { return };
        let scalar = if self.dice.percent(10) { Type::I8 } else { ty.scalar() };
        let (_, tag) = self.type_tag(scalar);
        self.frame.body.update(inst, |data| data.metadata.set("tbaa", tag));
    }

    /// The node for a scalar type, and the tag of an access to it. Bytes are above all other types.
    fn type_tag(&mut self, scalar: Type) -> (MdId, MdId) {
        if let Some(&(_, node, tag)) = self.type_tags.iter().find(|(known, ..)| *known == scalar) {
            return (node, tag);
        }
        let parent = match scalar {
            Type::I8 => self.module.add_metadata(MdNode::tuple([Metadata::String("types".into())])),
            _ => self.type_tag(Type::I8).0,
        };
        let name = scalar.to_string();
        let offset = Metadata::Constant(Constant::int(Type::I64, 0));
        let node = MdNode::tuple([Metadata::String(name.into()), Metadata::Node(parent), offset.clone()]);
        let node = self.module.add_metadata(node);
        let tag =
            self.module.add_metadata(MdNode::tuple([Metadata::Node(node), Metadata::Node(node), offset]));
        self.type_tags.push((scalar, node, tag));
        (node, tag)
    }

    /// Claims now and then to know which way a branch goes. A wrong claim costs only time.
    pub(super) fn branch_weights(&mut self, branch: Inst) {
        if !self.dice.percent(8) {
            return;
        }
        let [taken, passed] =
            [(); 2].map(|()| Metadata::Constant(Constant::int(Type::I32, self.dice.pick(&[0, 1, 3, 2000]))));
        let node = self.module.add_metadata(MdNode::tuple([
            Metadata::String("branch_weights".into()),
            taken,
            passed,
        ]));
        self.frame.body.update(branch, |data| data.metadata.set("prof", node));
    }

    /// Asks for vectorization or unrolling that the cost model might refuse, or says that the loop ends.
    pub(super) fn loop_hints(&mut self, back_edges: &[Inst]) {
        let count = Some(Constant::int(Type::I32, self.dice.pick(&[2, 2, 4, 4, 8])));
        let mut hints = match self.dice.below(14) {
            0 => vec![("llvm.loop.unroll.count", count)],
            // Forcing vectorization also allows it to reorder float reductions.
            _ if self.has(Floats) => Vec::new(),
            1 => vec![("llvm.loop.interleave.count", count)],
            2 | 3 => vec![
                ("llvm.loop.vectorize.width", count),
                ("llvm.loop.vectorize.enable", Some(Constant::bool(true))),
            ],
            _ => Vec::new(),
        };
        if self.sometimes(Promises, 40) {
            hints.push(("llvm.loop.mustprogress", None));
        }
        if !hints.is_empty() {
            self.mark_loop(back_edges, &hints);
        }
    }

    /// Gives a loop properties, each with a value or without.
    pub(super) fn mark_loop(&mut self, back_edges: &[Inst], properties: &[(&str, Option<Constant>)]) {
        let id = self.module.add_metadata(MdNode::default());
        let mut members = vec![Metadata::Node(id)];
        for (name, value) in properties {
            let parts =
                [Metadata::String((*name).into())].into_iter().chain(value.clone().map(Metadata::Constant));
            members.push(Metadata::Node(self.module.add_metadata(MdNode::tuple(parts))));
        }
        self.module[id] = MdNode { distinct: true, ..MdNode::tuple(members) };
        for &edge in back_edges {
            self.frame.body.update(edge, |data| data.metadata.set("llvm.loop", id));
        }
    }
}
