//! Loads and stores of some of the lanes of a vector.

use irhound_ir::{BinOp, Intrinsic, Op, Type, Value};

use super::Generator;
use super::constants::low_mask;
use super::objects::{Address, Object};
use crate::features::Feature::*;

impl Generator<'_, '_> {
    pub(super) fn masked_access(&mut self) {
        use Intrinsic::*;
        let Some(ty) = self.type_where(|ty| {
            ty.is_vector()
                && ty.scalar().primitive_bits().is_some_and(|bits| bits >= 8 && bits.is_power_of_two())
        }) else {
            return;
        };
        let (load, store) = self.dice.weighted(&[
            (2, (MaskedLoad, MaskedStore)),
            (self.if_on(RareIntrinsics, 3), (MaskedGather, MaskedScatter)),
            (self.if_on(RareIntrinsics, 1), (MaskedExpandLoad, MaskedCompressStore)),
        ]);
        let object = self.object_of(ty.scalar(), ty.lanes());
        let address = match load {
            MaskedGather => self.scattered_elements(object, ty),
            _ => self.some_element(object, ty.lanes() - 1),
        };
        let mask = self.operand(ty.with_scalar(Type::I1), 40);
        let value = self.operand(ty, 30);
        let mut place: Vec<Value> = vec![address.pointer, mask];
        if !self.dialect.since(22) && load != MaskedExpandLoad {
            place.insert(1, self.frame.body.int(Type::I32, address.align.bytes().into()));
        }
        if self.dice.percent(50) {
            self.emit(Op::Intrinsic(load), ty, &[&place[..], &[value]].concat());
        } else {
            let value = self.with_known_bits(value);
            self.build().intrinsic(store, Type::Void, &[&[value], &place[..]].concat());
        }
    }

    /// A pointer into `object` for each lane of `ty`. Several may be the same.
    fn scattered_elements(&mut self, object: Object, ty: Type) -> Address {
        let data = self.operand(ty.with_scalar(Type::I32), 30);
        let indices = self.build().binary_imm(BinOp::And, data, low_mask(object.shape.len.ilog2()));
        self.offset_by(Self::start_of(object), object.shape.element, indices)
    }
}
