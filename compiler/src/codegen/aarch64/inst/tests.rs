use quickcheck::{Gen, QuickCheck};

use super::*;
use crate::codegen::machine::testing::*;
use crate::codegen::machine::{Access, ByteOffset, Cond, Direction, Half, Lane, ShiftKind, Volatility};

const SIZES: [Size; 2] = [Size::W, Size::X];

fn check(insts: Vec<impl Into<Inst>>) {
    assert_assembles(&["-triple=aarch64"], &insts.into_iter().map(Into::into).collect::<Vec<Inst>>());
}

/// Every mask there is, from its definition.
fn masks(size: Size) -> impl Iterator<Item = u64> {
    let periods = [2, 4, 8, 16, 32, 64].into_iter().filter(move |&period| period <= size.bits());
    let runs = periods.flat_map(|period| {
        (1..period).map(move |ones| {
            (period, (0..64).filter(|bit| bit % period < ones).map(|bit| 1u64 << bit).sum::<u64>())
        })
    });
    runs.flat_map(move |(period, pattern)| {
        (0..period).map(move |turn| pattern.rotate_left(turn) & size.mask())
    })
}

#[test]
fn integer_encodings() {
    let [dst, lhs, rhs, addend] = [21, 10, 30, 7].map(Reg::int);
    let src = lhs;
    let mut all = Vec::new();
    for size in SIZES {
        for &op in AddOp::ALL {
            all.extend([0, 0xabc, 0xfff000].map(|imm| IntInst::AddImm {
                op,
                size,
                dst,
                src: SP,
                imm: Imm12::new(imm).unwrap(),
            }));
            let extends = ExtendKind::ALL.iter().map(|&kind| Extend::new(kind, kind.bits() % 5).unwrap());
            all.extend(extends.map(|extend| IntInst::AddExtended { op, size, dst, lhs, rhs, extend }));
        }
        let ops = LogicOp::ALL.iter().cycle();
        all.extend(masks(size).zip(ops).map(|(mask, &op)| IntInst::LogicImm {
            op,
            dst,
            src,
            mask: BitMask::new(mask, size).unwrap(),
        }));
        for shift in ShiftKind::ALL
            .iter()
            .filter_map(|&kind| Shift::new(kind, size.bits() - 3, size))
            .chain([Shift::none(size)])
        {
            all.extend(AluOp::ALL.iter().flat_map(|&op| {
                [(dst, lhs), (ZR, lhs), (dst, ZR)].map(|(dst, lhs)| IntInst::Alu { op, dst, lhs, rhs, shift })
            }));
        }
        all.extend(BinaryOp::ALL.iter().map(|&op| IntInst::Binary { op, size, dst, lhs, rhs }));
        all.extend(UnaryOp::ALL.iter().map(|&op| IntInst::Unary { op, size, dst, src }));
        all.extend(
            MulAddOp::ALL.iter().flat_map(|&op| {
                [addend, ZR].map(|addend| IntInst::MulAdd { op, size, dst, lhs, rhs, addend })
            }),
        );
        for (low, width) in [(0, 1), (0, size.bits()), (5, 9), (size.bits() - 4, 4)] {
            let fields = [Bitfield::extract, Bitfield::deposit].map(|make| make(low, width, size).unwrap());
            all.extend(
                BitfieldOp::ALL
                    .iter()
                    .flat_map(|&op| fields.map(|field| IntInst::Bitfield { op, dst, src, field })),
            );
            all.extend(fields.map(|field| IntInst::Insert { dst, old: dst, src, field }));
            all.push(IntInst::Extract { dst, high: lhs, low: rhs, start: BitIndex::wrapping(low, size) });
        }
        for imm in Halfword::split(0x0123_4567_89ab_cdef, size) {
            all.extend(
                MoveWideOp::ALL
                    .iter()
                    .map(|&op| IntInst::MoveWide { op, dst, imm })
                    .chain([IntInst::MoveKeep { dst, old: dst, imm }]),
            );
        }
        for &cond in Cond::ALL {
            all.extend(SelectOp::ALL.iter().flat_map(|&op| {
                [(lhs, rhs), (ZR, ZR)].map(|(then, otherwise)| IntInst::Select {
                    op,
                    size,
                    dst,
                    then,
                    otherwise,
                    cond,
                })
            }));
            let operands = [CompareOperand::Reg(rhs), CompareOperand::Imm(Imm5::new(29).unwrap())];
            all.extend(operands.map(|rhs| IntInst::CompareIf {
                size,
                lhs,
                rhs,
                cond,
                fallback: cond.inverse(),
            }));
        }
    }
    all.extend(MulHighOp::ALL.iter().map(|&op| IntInst::MulHigh { op, dst, lhs, rhs }));
    all.extend(MulAddLongOp::ALL.iter().map(|&op| IntInst::MulAddLong { op, dst, lhs, rhs, addend }));
    check(all);
}

#[test]
fn only_masks_are_accepted_as_masks() {
    fn law(byte: u8, spread: u64) -> bool {
        let value = u64::from(byte).wrapping_mul(spread & 0x0101_0101_0101_0101);
        SIZES.into_iter().all(|size| {
            BitMask::new(value, size).is_some() == masks(size).any(|mask| mask == value & size.mask())
        })
    }
    QuickCheck::new().rng(Gen::from_size_and_seed(8, 1)).tests(300).quickcheck(law as fn(u8, u64) -> bool);
}

#[test]
fn memory_encodings() {
    use Access::*;
    let ([dst, base, index], symbol, label) = ([19, 6, 25].map(Reg::int), symbol(), label());
    let mut all = Vec::new();
    for (access, &direction) in [U8, U16, U32, U64, S8, S16, S32, F32, F64, V128]
        .into_iter()
        .flat_map(|it| Direction::ALL.iter().map(move |d| (it, d)))
    {
        let size = i64::from(access.bytes());
        let offsets = [0, 4095 * size, -256, 255].map(|offset| Address::offset(access, SP, offset));
        let indexed = IndexKind::ALL.iter().flat_map(|&kind| {
            [0, size.ilog2()].map(|shift| Address::indexed(access, base, index, kind, shift))
        });
        let others = [Address::post_indexed(access, base, -7), Some(Address::in_page(access, base, symbol))];
        let addresses = offsets.into_iter().chain(indexed).chain(others).map(Option::unwrap);
        all.extend(addresses.map(|address| MemoryInst::Single {
            direction,
            reg: dst,
            address,
            volatility: Volatility::Plain,
        }));
        let pairs = Writeback::ALL.iter().flat_map(|&writeback| {
            [-64, 63].map(|steps| PairAddress::new(access, base, steps * size, writeback))
        });
        all.extend(pairs.flatten().map(|address| MemoryInst::Pair {
            direction,
            first: dst,
            second: index,
            address,
        }));
    }
    for entry in [Entry::Address, Entry::ThreadOffset] {
        let address = Address::got_entry(entry, base, symbol);
        all.push(MemoryInst::Single {
            direction: Direction::Load,
            reg: dst,
            address,
            volatility: Volatility::Plain,
        });
        all.push(MemoryInst::GotPage { entry, dst, symbol });
    }
    all.extend(LiteralSize::ALL.iter().map(|&size| MemoryInst::Literal { size, dst, label }));
    all.extend(AddressPart::ALL.iter().map(|&part| MemoryInst::AddressPart { part, dst, old: dst, symbol }));
    all.extend([
        MemoryInst::LabelAddress { dst, label },
        MemoryInst::Page { dst, symbol },
        MemoryInst::ThreadPointer(dst),
        MemoryInst::AddressLow { dst, symbol },
    ]);
    all.extend(AddedPart::ALL.iter().map(|&part| MemoryInst::AddPart { part, dst, src: base, symbol }));
    check(all);
}

#[test]
fn control_encodings() {
    let reg = Reg::int(21);
    let mut tests: Vec<_> = Cond::ALL.iter().map(|&cond| Test::Flags(cond)).collect();
    for (&polarity, size) in Polarity::ALL.iter().flat_map(|polarity| SIZES.map(|size| (polarity, size))) {
        tests.extend([
            Test::Register { polarity, size, reg },
            Test::Bit { polarity, reg, bit: BitIndex::wrapping(45, size) },
        ]);
    }
    let mut all: Vec<_> = tests.into_iter().map(|test| ControlInst::Branch(test, label())).collect();
    all.extend(IndirectOp::ALL.iter().map(|&op| ControlInst::Indirect(op, reg)));
    all.extend([
        ControlInst::Jump(label()),
        ControlInst::Call(symbol()),
        ControlInst::TailCall(symbol()),
        ControlInst::Return,
        ControlInst::Trap,
        ControlInst::Barrier,
    ]);
    check(all);
}

#[test]
fn float_encodings() {
    let [dst, lhs, rhs, addend] = [21, 10, 30, 7].map(Reg::float);
    let src = lhs;
    let int = Reg::int(13);
    let mut all: Vec<_> =
        Conversion::ALL.iter().map(|&conversion| FloatInst::Convert { conversion, dst, src }).collect();
    for &precision in Precision::ALL {
        all.extend(FloatUnaryOp::ALL.iter().map(|&op| FloatInst::Unary { op, precision, dst, src }));
        all.extend(FloatBinaryOp::ALL.iter().map(|&op| FloatInst::Binary { op, precision, dst, lhs, rhs }));
        all.extend(FusedOp::ALL.iter().map(|&op| FloatInst::Fused { op, precision, dst, lhs, rhs, addend }));
        all.extend([Some(rhs), None].map(|rhs| FloatInst::Compare { precision, lhs, rhs }));
        all.push(FloatInst::Select { precision, dst, then: lhs, otherwise: rhs, cond: Cond::Lt });
        all.extend(float_immediates().map(|imm| FloatInst::MoveImm { precision, dst, imm }));
        all.extend(
            FromIntOp::ALL
                .iter()
                .flat_map(|&op| SIZES.map(|size| FloatInst::FromInt { op, precision, size, dst, src: int })),
        );
        all.extend(
            ToIntOp::ALL
                .iter()
                .flat_map(|&op| SIZES.map(|size| FloatInst::ToInt { op, precision, size, dst: int, src })),
        );
        all.extend([
            FloatInst::FromBits { precision, dst, src: ZR },
            FloatInst::ToBits { precision, dst: int, src },
        ]);
    }
    check(all);
}

#[test]
fn vector_encodings() {
    let [dst, lhs, rhs] = [21, 10, 30].map(Reg::float);
    let src = lhs;
    let old = dst;
    let int = Reg::int(13);
    let mut all = vec![VectorInst::Lookup { dst, table: lhs, indices: rhs }];
    all.push(VectorInst::Extract { dst, low: lhs, high: rhs, start: ByteOffset::wrapping(11) });
    all.extend(shaped(VectorBinaryOp::ALL).map(|op| VectorInst::Binary { op, dst, lhs, rhs }));
    all.extend(shaped(VectorUnaryOp::ALL).map(|op| VectorInst::Unary { op, dst, src }));
    all.extend(shaped(AccumulateOp::ALL).map(|op| VectorInst::Accumulate { op, dst, old, lhs, rhs }));
    all.extend(shaped(AcrossOp::ALL).map(|op| VectorInst::Across { op, dst, src }));
    all.extend(
        shaped(WidenOp::ALL).flat_map(|op| Half::BOTH.map(|half| VectorInst::Widen { op, half, dst, src })),
    );
    all.extend(
        VectorShiftOp::ALL
            .iter()
            .flat_map(|&op| lane_shifts().map(move |shift| VectorInst::Shift { op, shift, dst, src })),
    );
    for &narrow in NarrowFloat::ALL {
        all.extend(Half::BOTH.map(|half| VectorInst::WidenFloats { from: narrow, half, dst, src }));
        all.extend([None, Some(old)].map(|low| VectorInst::NarrowFloats { to: narrow, dst, low, src }));
    }
    all.extend(vector_immediates().map(|imm| VectorInst::MoveImm { dst, imm }));
    all.extend(Lane::ALL.map(|lane| VectorInst::DupInt { lane, dst, src: int }));
    for element in elements() {
        all.extend([
            VectorInst::DupElement { element, dst, src },
            VectorInst::ToInt { element, dst: int, src },
        ]);
        all.extend([
            VectorInst::InsertInt { element, dst, old, src: int },
            VectorInst::InsertLowest { element, dst, old, src },
        ]);
    }
    check(all);
}
