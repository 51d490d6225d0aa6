use quickcheck::{Gen, QuickCheck};

use super::*;
use crate::codegen::machine::testing::*;
use crate::codegen::machine::{Access, ByteOffset, Direction, ShiftKind, Volatility};

fn check(insts: Vec<impl Into<Inst>>) {
    let insts: Vec<Inst> = insts.into_iter().map(Into::into).collect();
    assert_assembles(&["-triple=armv7a-linux-gnueabihf", "-mcpu=cortex-a15", "-mattr=+neon"], &insts);
}

#[test]
fn integer_encodings() {
    let [dst, lhs, rhs, addend] = [11, 6, 14, 5].map(Reg::int);
    let src = lhs;
    let old = dst;
    let mut all = Vec::new();
    let immediates =
        [0, 0xff, 0x3fc, 0xf000_000f, 0x8100_0000].map(|value| Operand::Imm(RotatedImm::new(value).unwrap()));
    let shifts = ShiftKind::ALL.iter().flat_map(|&kind| {
        [
            Operand::Shifted(rhs, Shift::wrapping(kind, 21)),
            Operand::ShiftedBy { reg: rhs, kind, amount: addend },
        ]
    });
    for operand in immediates.into_iter().chain(shifts).chain([rhs.into()]) {
        all.extend(AluOp::ALL.iter().map(|&op| IntInst::Alu { op, dst, lhs, rhs: operand }));
        all.extend(CompareOp::ALL.iter().flat_map(|&op| {
            [None, Some(Cond::Hi)].map(|cond| IntInst::Compare { op, cond, lhs, rhs: operand })
        }));
        for &op in MoveOp::ALL {
            all.extend([
                IntInst::Move { op, dst, src: operand },
                IntInst::MoveIf { op, cond: Cond::Lt, dst, old, src: operand },
            ]);
        }
    }
    for imm in [Halfword::Value(0xabcd), Halfword::Symbol(NearSymbol::new(symbol()).unwrap())] {
        all.extend([IntInst::MoveLow { dst, imm }, IntInst::MoveHigh { dst, old, imm }]);
    }
    all.push(IntInst::ThreadPointer(dst));
    all.extend(UnaryOp::ALL.iter().map(|&op| IntInst::Unary { op, dst, src }));
    all.extend(BinaryOp::ALL.iter().map(|&op| IntInst::Binary { op, dst, lhs, rhs }));
    all.extend(MulAddOp::ALL.iter().map(|&op| IntInst::MulAdd { op, dst, lhs, rhs, addend }));
    all.extend(MulLongOp::ALL.iter().map(|&op| IntInst::MulLong { op, low: dst, high: addend, lhs, rhs }));
    let fields = [(0, 32), (5, 9), (31, 1)].map(|(low, width)| Bitfield::new(low, width).unwrap());
    all.extend(
        [None, Some(src)]
            .into_iter()
            .flat_map(|src| fields.map(|field| IntInst::Insert { dst, old, src, field })),
    );
    all.extend(ExtendAddOp::ALL.iter().map(|&op| IntInst::ExtendAdd { op, dst, lhs, rhs }));
    all.extend(
        BitfieldOp::ALL.iter().flat_map(|&op| fields.map(|field| IntInst::Bitfield { op, dst, src, field })),
    );
    check(all);
}

#[test]
fn any_word_splits_into_four_immediates() {
    fn law(value: u32) -> bool {
        RotatedImm::split(value).count() <= 4
            && RotatedImm::split(value).map(RotatedImm::value).sum::<u32>() == value
    }
    QuickCheck::new().rng(Gen::from_size_and_seed(8, 1)).tests(2000).quickcheck(law as fn(u32) -> bool);
}

#[test]
fn memory_encodings() {
    use Access::*;
    let ([reg, base, index], mut all) = ([9, 6, 3].map(Reg::int), Vec::new());
    for &direction in Direction::ALL {
        for access in [U8, U16, U32, Aligned32, S8, S16, F32, F64, V128]
            .into_iter()
            .filter(|it| direction == Direction::Load || !it.is_signed())
        {
            let offsets = [0, 4095, -1020, 255, -4].into_iter();
            let offsets = offsets.flat_map(|offset| {
                [Address::offset(access, base, offset), Address::post_indexed(access, base, offset)]
            });
            let indexed = [Shift::NONE, Shift::wrapping(ShiftKind::Asr, 7)]
                .map(|shift| Address::indexed(access, base, index, shift));
            let literal = Address::literal(access, label()).filter(|_| direction == Direction::Load);
            let addresses = offsets.chain(indexed).chain([literal]).flatten();
            all.extend(addresses.map(|address| MemoryInst::Single {
                direction,
                reg,
                address,
                volatility: Volatility::Plain,
            }));
        }
        all.extend([-252, 8].map(|offset| MemoryInst::Pair {
            direction,
            pair: WordPair::new([10, 11].map(Reg::int), SP, offset).unwrap(),
        }));
        all.push(MemoryInst::Stack(direction, RegisterList::new([base, reg, LR]).unwrap()));
        all.extend([8, 15].map(|last| MemoryInst::FloatStack(direction, Reg::float(last))));
    }
    check(all);
}

#[test]
fn control_encodings() {
    let mut all: Vec<_> = Cond::ALL
        .iter()
        .copied()
        .map(Some)
        .chain([None])
        .map(|cond| ControlInst::Branch(cond, label()))
        .collect();
    all.extend(IndirectOp::ALL.iter().map(|&op| ControlInst::Indirect(op, LR)));
    all.extend([
        ControlInst::Call(symbol()),
        ControlInst::TailCall(symbol()),
        ControlInst::Trap,
        ControlInst::Barrier,
    ]);
    check(all);
}

#[test]
fn float_encodings() {
    let ([dst, lhs, rhs], [low, high]) = ([13, 6, 11].map(Reg::float), [10, 5].map(Reg::int));
    let src = lhs;
    let old = dst;
    let mut all: Vec<_> =
        Conversion::ALL.iter().map(|&conversion| FloatInst::Convert { conversion, dst, src }).collect();
    for &precision in Precision::ALL {
        all.extend(FloatUnaryOp::ALL.iter().map(|&op| FloatInst::Unary { op, precision, dst, src }));
        all.extend(FloatBinaryOp::ALL.iter().map(|&op| FloatInst::Binary { op, precision, dst, lhs, rhs }));
        all.extend([Some(rhs), None].map(|rhs| FloatInst::Compare { precision, lhs, rhs }));
        all.extend([
            FloatInst::Fused { precision, dst, old, lhs, rhs },
            FloatInst::MoveIf { cond: Cond::Mi, precision, dst, old, src },
        ]);
        all.extend(float_immediates().map(|imm| FloatInst::MoveImm { precision, dst, imm }));
    }
    all.extend([FloatInst::ReadFlags, FloatInst::SetHigh { dst, old, src }, FloatInst::GetHigh { dst, src }]);
    all.extend([FloatInst::FromWord { dst, src: low }, FloatInst::ToWord { dst: low, src }]);
    all.extend([FloatInst::FromWords { dst, low, high }, FloatInst::ToWords { low, high, src }]);
    check(all);
}

#[test]
fn vector_encodings() {
    let [dst, lhs, rhs] = [13, 10, 15].map(Reg::vector);
    let src = lhs;
    let old = dst;
    let int = Reg::int(5);
    let double = Reg::float(7);
    let mut all =
        Vec::from_iter(shaped(AccumulateOp::ALL).map(|op| VectorInst::Accumulate { op, dst, old, lhs, rhs }));
    all.push(VectorInst::Extract { dst, low: lhs, high: rhs, start: ByteOffset::wrapping(11) });
    all.extend(shaped(VectorBinaryOp::ALL).map(|op| VectorInst::Binary { op, dst, lhs, rhs }));
    all.extend(shaped(VectorUnaryOp::ALL).map(|op| VectorInst::Unary { op, dst, src }));
    all.extend(VectorConversion::ALL.iter().map(|&conversion| VectorInst::Convert { conversion, dst, src }));
    all.extend(
        shaped(WidenOp::ALL).flat_map(|op| Half::BOTH.map(|half| VectorInst::Widen { op, half, dst, src })),
    );
    all.extend(
        VectorShiftOp::ALL
            .iter()
            .flat_map(|&op| lane_shifts().map(move |shift| VectorInst::Shift { op, shift, dst, src })),
    );
    all.extend(vector_immediates().map(|imm| VectorInst::MoveImm { dst, imm }));
    let mut sources = vec![
        HalfSource::Copy(src, Half::High),
        HalfSource::Copy(double, Half::Low),
        HalfSource::Lookup { table: lhs, indices: rhs },
    ];
    for element in elements().filter_map(SmallElement::new) {
        all.extend([dst, double].map(|dst| VectorInst::DupElement { element, dst, src }));
        all.extend([
            VectorInst::DupInt { element, dst, src: int },
            VectorInst::ToInt { element, dst: int, src },
        ]);
        all.push(VectorInst::InsertInt { element, dst, old, src: int });
        sources.push(HalfSource::Narrow(src, element));
    }
    all.extend(
        sources
            .into_iter()
            .flat_map(|source| Half::BOTH.map(|half| VectorInst::SetHalf { half, dst, old: None, source })),
    );
    check(all);
}
