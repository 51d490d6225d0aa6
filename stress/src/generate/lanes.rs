//! The same scalar code for adjacent elements, with one lane out of line: food for SLP vectorizers.

use irhound_ir::{BinOp, CastOp, Type, Value};

use super::Generator;

/// One operation that every lane goes through.
#[derive(Clone, Copy)]
enum Stage {
    WithConstant(BinOp),
    WithShared(BinOp, Value),
    WithNeighbour(BinOp),
    Extend(CastOp, Type),
    SelectOnCompare,
}

impl Generator<'_, '_> {
    pub(super) fn lanes(&mut self, room: usize) {
        let count =
            if room >= 24 { self.dice.pick(&[2, 4, 4, 3, 8]) } else { self.dice.pick(&[2, 2, 2, 3, 4]) };
        let ty = self.element_type();
        let mut lanes = self.lane_sources(ty, count);
        for _ in 0..self.dice.between(1, (room / count as usize).clamp(1, 4)) {
            let stage = self.stage(self.ty(lanes[0]));
            let odd_one = self.dice.below(2 * lanes.len());
            let before = lanes.clone();
            let mut flags = None;
            for (index, lane) in lanes.iter_mut().enumerate() {
                *lane = self.run_stage(stage, *lane, before[(index + 1) % before.len()], index == odd_one);
                self.share_flags(*lane, &mut flags);
            }
        }
        self.lane_results(ty, &lanes);
    }

    fn lane_sources(&mut self, ty: Type, count: u32) -> Vec<Value> {
        if self.dice.percent(25) {
            return (0..count).map(|_| self.operand(ty, 10)).collect();
        }
        let object = self.object_of(ty, count);
        let turn = self.dice.weighted(&[(6, 0), (1, 1), (1, count - 1)]);
        let load = |index| {
            let address = self.element_at(object, (index + turn) % count);
            self.load(ty, address)
        };
        (0..count).map(load).collect()
    }

    fn stage(&mut self, ty: Type) -> Stage {
        let op = self.opcode_for(ty);
        match self.dice.below(9) {
            0 | 1 => Stage::WithShared(op, self.variable(ty)),
            2 => Stage::WithNeighbour(op),
            3 | 4 if matches!(ty, Type::Int(..=32)) => Stage::Extend(self.extension(), self.wider(ty)),
            5 => Stage::SelectOnCompare,
            _ => Stage::WithConstant(op),
        }
    }

    fn run_stage(&mut self, stage: Stage, lane: Value, neighbour: Value, is_odd: bool) -> Value {
        let ty = self.ty(lane);
        let other = self.opcode_for(ty);
        let opcode = |usual| if is_odd { other } else { usual };
        match stage {
            Stage::WithConstant(_) if is_odd && self.dice.percent(30) => lane,
            Stage::WithConstant(op) => self.apply(opcode(op), lane, 100),
            Stage::WithShared(op, shared) if is_odd && self.dice.percent(40) => self.binary(op, shared, lane),
            Stage::WithShared(op, shared) => self.binary(opcode(op), lane, shared),
            Stage::WithNeighbour(op) => self.binary(opcode(op), lane, neighbour),
            Stage::Extend(extension, wide) => {
                let extension = if is_odd { self.extension() } else { extension };
                self.cast(extension, lane, wide)
            }
            Stage::SelectOnCompare => {
                let limit = self.constant(ty);
                let condition = self.compare_with(lane, limit);
                self.select(condition, lane, neighbour)
            }
        }
    }

    /// Lanes mostly agree on their flags, as code from one source line does.
    fn share_flags(&mut self, lane: Value, shared: &mut Option<irhound_ir::Flags>) {
        let Some(inst) = lane.as_inst().filter(|_| !self.must_be_defined() && self.dice.percent(85)) else {
            return;
        };
        let data = &self.frame.body[inst];
        let flags = *shared.get_or_insert(data.flags) & self.dialect.flags(&data.op, data.ty);
        self.frame.body.set_flags(inst, flags);
    }

    fn lane_results(&mut self, stored: Type, lanes: &[Value]) {
        let ty = self.ty(lanes[0]);
        match self.dice.below(6) {
            0 => {
                let op = if ty.is_float() {
                    BinOp::FAdd
                } else {
                    self.dice.pick(&[BinOp::Add, BinOp::Or, BinOp::Xor, BinOp::Mul, BinOp::And])
                };
                lanes[1..].iter().fold(lanes[0], |sum, &lane| self.binary(op, sum, lane));
            }
            1 => {
                let empty = self.frame.body.poison(Type::vector(ty, lanes.len() as u32));
                let vector = lanes.iter().zip(0..).fold(empty, |vector, (&lane, index)| {
                    let index = self.frame.body.int(Type::I32, index);
                    self.build().insert_element(vector, lane, index)
                });
                self.offer(vector);
            }
            _ => {
                let object = self.object_of(stored, lanes.len() as u32);
                for (&lane, index) in lanes.iter().zip(0..) {
                    let value = self.convert_lanes(lane, stored);
                    let address = self.element_at(object, index);
                    self.store(value, address);
                }
            }
        }
    }
}
