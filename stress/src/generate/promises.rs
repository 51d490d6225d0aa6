//! Attributes, metadata and assumptions that promise something.

use irhound_ir::{
    Attr, AttrSet, Attribute, Constant, FpClass, Inst, IntConst, Intrinsic, MdNode, Metadata, Type, Value,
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

    fn attach(&mut self, inst: Inst, kind: &str, members: impl IntoIterator<Item = Constant>) {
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

    /// Asks for vectorization or unrolling that the cost model might refuse.
    pub(super) fn loop_hints(&mut self, back_edge: Inst) {
        if !self.dice.percent(30) {
            return;
        }
        let count = Constant::int(Type::I32, self.dice.pick(&[2, 2, 4, 4, 8]));
        let hints = match self.dice.below(4) {
            0 => vec![("llvm.loop.unroll.count", count)],
            1 => vec![("llvm.loop.interleave.count", count)],
            _ => vec![
                ("llvm.loop.vectorize.width", count),
                ("llvm.loop.vectorize.enable", Constant::bool(true)),
            ],
        };
        // Forcing vectorization also allows it to reorder float reductions.
        if self.has(Floats) && hints[0].0 != "llvm.loop.unroll.count" {
            return;
        }
        let id = self.module.add_metadata(MdNode::default());
        let hints = hints.into_iter().map(|(name, value)| {
            Metadata::Node(
                self.module
                    .add_metadata(MdNode::tuple([Metadata::String(name.into()), Metadata::Constant(value)])),
            )
        });
        let node = MdNode::tuple([Metadata::Node(id)].into_iter().chain(hints));
        self.module[id] = MdNode { distinct: true, ..node };
        self.frame.body.update(back_edge, |data| data.metadata.set("llvm.loop", id));
    }
}
