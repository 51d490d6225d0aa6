//! Inlines an instance into the function being written, under the discipline of the case.

use irhound_ir::{
    Block, Body, CastOp, Effects, Flags, Global, GlobalId, Inst, InstData, Intrinsic, Module, Name, Op, Value,
};
use rustc_hash::FxHashMap;

use super::instance::Instance;
use crate::features::Feature;
use crate::generate::Generator;
use crate::generate::types::is_data;

/// About how many instructions of an instance may get flags that it doesn't state. More would leave only poison.
const FLAGGED: usize = 4;

/// What stands for the parts of an instance in the function being written.
struct Images<'o> {
    operands: &'o [Value],
    values: FxHashMap<Inst, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Images<'_> {
    fn of(&self, value: Value, from: &Body, into: &mut Body) -> Value {
        match (value, from.as_constant(value)) {
            (_, Some(constant)) => into.constant(constant.clone()),
            (Value::Arg(index), _) => self.operands[index as usize],
            _ => self.values[&value.as_inst().expect("a value is a constant, an argument or a result")],
        }
    }
}

impl Generator<'_, '_> {
    pub(super) fn splice(&mut self, instance: Instance, operands: &[Value]) {
        let back_edges: Vec<_> = instance.back_edges().collect();
        self.frame.cost = self.frame.cost.saturating_add(instance.cost().saturating_mul(self.frame.repeats));
        let Instance { module, function, body, order, steering, .. } = instance;
        let body = self.adopt(module, function, body);
        if body.all_insts().any(|inst| body[inst].ty.scalar().is_float()) {
            // Other code asks this before it forces a loop to be vectorized, or looks at bits in memory.
            self.features.turn_on(Feature::Floats);
        }

        let mut images = Images { operands, values: FxHashMap::default(), blocks: FxHashMap::default() };
        images.blocks.insert(order[0], self.frame.block);
        for &block in &order[1..] {
            images.blocks.insert(block, self.new_block(body.block_name(block)));
        }
        let mut returns = Vec::new();
        let offered = self.frame.scope.values.len();
        for &block in &order {
            if block != order[0] {
                self.enter(images.blocks[&block]);
            }
            for inst in body.insts(block) {
                let mut data = body[inst].clone();
                data.name = Name::NONE;
                if data.op == Op::Phi {
                    data.operands.clear();
                    data.blocks.clear();
                }
                for operand in &mut data.operands {
                    *operand = images.of(*operand, &body, &mut self.frame.body);
                }
                for target in &mut data.blocks {
                    *target = images.blocks[target];
                }
                if data.op == Op::Ret {
                    returns.push((self.frame.block, data.operands.first().copied()));
                    continue;
                }
                let is_static =
                    block == order[0] && matches!(data.op, Op::Alloca(_)) && data.operands[0].is_const();
                let image = if is_static {
                    let own = &mut self.frame.body;
                    own.insert(own.start_of(own.entry()), data).into()
                } else if steering.contains(&inst) {
                    self.copy_exactly(data)
                } else {
                    self.copy_freely(data, body.inst_count())
                };
                images.values.insert(inst, image);
            }
        }
        // What was offered on the way may not dominate the end, or may have poison lanes that the template drops.
        self.frame.scope.values.truncate(offered);
        self.complete_phis(&body, &order, &images);
        for edge in back_edges.into_iter().filter(|&edge| body[edge].metadata.is_empty()).take(1) {
            self.loop_hints(images.values[&edge].as_inst().as_slice());
        }
        let result = self.join_returns(&returns);
        self.offer_results(&body, &images, result);
    }

    /// Brings the globals and the metadata that `body` refers to into the case's module.
    fn adopt(&mut self, mut module: Module, function: GlobalId, body: Body) -> Body {
        let is_annotated = |inst: Inst| !body[inst].metadata.is_empty() || body[inst].location.is_some();
        if module.globals().count() == 1 && !body.all_insts().any(is_annotated) {
            return body;
        }
        const GUEST: &str = "template.in.transit";
        module.put_body(function, Box::new(body));
        let rename = |global: &Global| -> Name {
            if std::ptr::eq(global, &module[function]) {
                GUEST.into()
            } else if global.is_declaration() && global.name().as_str() != crate::ENTRY {
                global.name().clone()
            } else {
                // The case's own names must stay free.
                format!("t.{}", global.name()).into()
            }
        };
        self.module.import(&module, &module.reachable_from([function]), rename);
        let guest = self.module.lookup(GUEST).expect("the function was just imported");
        let body = self.module.take_body(guest).expect("the function is defined");
        self.module.remove(guest);
        *body
    }

    fn copy_exactly(&mut self, mut data: InstData) -> Value {
        if self.must_be_defined() {
            data.flags -= Flags::FAST;
        }
        self.append(data)
    }

    /// Copies an instruction that only computes data. A defined case gets it without its hazards, and others
    /// with more or fewer promises.
    fn copy_freely(&mut self, mut data: InstData, size: usize) -> Value {
        if self.must_be_defined() {
            return self.copy_defined(data);
        }
        if let (Op::Binary(op), [_, right]) = (&data.op, &mut data.operands[..])
            && right.is_const()
        {
            *right = self.guarded(*op, *right);
        }
        if self.dice.percent(12) {
            data.flags &= Flags::from_bits_truncate(self.dice.bits() as u16);
        }
        if self.dice.below(size) < FLAGGED {
            data.flags |= self.risky_flags(&data.op, data.ty);
        }
        if self.sometimes(Feature::Spellings, 15)
            && let Some(value) = self.respell(&data)
        {
            return value;
        }
        let may_promise = is_data(data.ty)
            && matches!(data.op, Op::Intrinsic(intrinsic) if intrinsic.effects() == Effects::Pure)
            && data.site().attrs.ret.is_empty();
        let value = self.append(data);
        if may_promise {
            self.promise_about_call(value);
        }
        value
    }

    fn copy_defined(&mut self, mut data: InstData) -> Value {
        data.flags = Flags::NONE;
        match data.op {
            Op::Binary(op) => return self.binary(op, data.operands[0], data.operands[1]),
            Op::Cast(CastOp::FpToSi) => data.op = Op::Intrinsic(Intrinsic::FpToSiSat),
            Op::Cast(CastOp::FpToUi) => data.op = Op::Intrinsic(Intrinsic::FpToUiSat),
            Op::Cast(CastOp::Bitcast) => data.operands[0] = self.with_known_bits(data.operands[0]),
            Op::Store(_) if self.has(Feature::Punning) => {
                data.operands[0] = self.with_known_bits(data.operands[0])
            }
            Op::Intrinsic(Intrinsic::CopySign) => data.operands[1] = self.with_known_bits(data.operands[1]),
            _ => {}
        }
        self.append(data)
    }

    /// Adds nothing to the function's cost, which has that of the whole instance already.
    fn append(&mut self, data: InstData) -> Value {
        self.frame.body.at_end(self.frame.block).insert(data).into()
    }

    fn complete_phis(&mut self, body: &Body, order: &[Block], images: &Images) {
        for phi in order.iter().flat_map(|&block| body.phis(block)) {
            let image = images.values[&phi].as_inst().expect("a phi is copied as a phi");
            for (from, value) in body[phi].incoming() {
                if let Some(&from) = images.blocks.get(&from) {
                    let value = images.of(value, body, &mut self.frame.body);
                    self.frame.body.add_incoming(image, from, value);
                }
            }
        }
    }

    /// Goes on where the template returns, and gives its result.
    fn join_returns(&mut self, returns: &[(Block, Option<Value>)]) -> Option<Value> {
        let (first, result) = returns[0];
        if returns.len() == 1 {
            if first != self.frame.block {
                self.enter(first);
            }
            return result;
        }
        let join = self.new_block("return");
        let phi = result.map(|value| self.frame.body.add_phi(join, self.frame.body.ty(value)));
        for &(block, value) in returns {
            self.frame.body.at_end(block).br(join);
            if let Some((phi, value)) = phi.zip(value) {
                self.frame.body.add_incoming(phi, block, value);
            }
        }
        self.enter(join);
        phi.map(Value::from)
    }

    /// Offers the result. A loose case gets the other values of the last block too, because a second use changes
    /// what a rewrite may do.
    fn offer_results(&mut self, body: &Body, images: &Images, result: Option<Value>) {
        let is_here = |inst: Inst| self.frame.body.block_of(inst) == self.frame.block;
        let is_usable = |&value: &Value| value.as_inst().is_some_and(is_here) && is_data(self.ty(value));
        let mut values = Vec::new();
        if !self.must_be_defined() {
            values.extend(
                body.all_insts().filter_map(|inst| images.values.get(&inst).copied()).filter(is_usable),
            );
        }
        for value in values.into_iter().chain(result) {
            self.offer(value);
            // What was read may be gone, or no longer what makes the read defined.
            if self
                .frame
                .body
                .def(value)
                .is_some_and(|data| data.operands.iter().any(|&it| self.ty(it).scalar().is_ptr()))
            {
                self.frame.expired.push(value);
            }
        }
    }
}
