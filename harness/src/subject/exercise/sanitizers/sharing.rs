//! Plants accesses of every kind to memory that other threads could reach, atomic operations, and uses of structures.

use irhound_ir::{
    Access, Align, Atomic, CastOp, CmpXchg, Constant, Global, InstData, Intrinsic, Op, Ordering, RmwOp, Type,
    Value, Variable,
};

use super::site::{Object, Site};

/// Room for accesses on both sides of the end of a cache line.
const SIZE: u64 = 160;
const OPERATIONS: [RmwOp; 8] =
    [RmwOp::Xchg, RmwOp::Add, RmwOp::Sub, RmwOp::And, RmwOp::Or, RmwOp::Xor, RmwOp::Nand, RmwOp::UMax];

pub(super) fn plant(site: &mut Site) {
    let object = shared_object(site);
    // What is read ends up here, where refinement sees it.
    let sink = variable(site, 16);
    let mut last = site.address(object, 16);
    for _ in 0..site.dice.between(2, 10) {
        // Accesses to one address are those that may stand in for each other.
        if site.dice.percent(60) {
            last = site.address(object, 16);
        }
        let value = match site.dice.below(10) {
            0..5 => access(site, last),
            5 | 6 => atomic(site, last),
            7 => in_bulk(site, object),
            _ => address_field(site, object),
        };
        if let Some(value) = value.filter(|_| site.dice.percent(50)) {
            site.build().store(value, sink.base, Align::of(1));
        }
    }
}

fn variable(site: &mut Site, size: u64) -> Object {
    let mut global = Global::new("shared", Variable::new(Constant::zero(Type::array(Type::I8, size))));
    global.align = Some(Align::of(Object::ALIGN));
    Object { base: site.body.constant(Constant::global(site.module.add(global))), size }
}

fn shared_object(site: &mut Site) -> Object {
    let object = match site.dice.below(4) {
        0 => site.heap(SIZE),
        1 => site.slot(SIZE),
        _ => return variable(site, SIZE),
    };
    let byte = site.any_number(Type::I8);
    site.in_bulk(Intrinsic::MemSet, object.base, byte, SIZE);
    let mailbox = variable(site, 8);
    let null = site.body.constant(Constant::zero(Type::PTR));
    for pointer in [object.base, null] {
        site.build().store(pointer, mailbox.base, Align::of(Object::ALIGN));
    }
    object
}

/// A plain load or store of up to 16 bytes.
fn access(site: &mut Site, (address, align): (Value, Align)) -> Option<Value> {
    let ty = Type::Int(site.dice.pick(&[8, 16, 24, 32, 32, 64, 64, 128]));
    let access = Access::plain(align).with_volatile(site.dice.percent(10));
    if site.dice.percent(50) {
        return Some(site.build().op(Op::Load(access), ty, &[address]));
    }
    let value = site.any_number(ty);
    site.build().op(Op::Store(access), Type::Void, &[value, address]);
    None
}

fn atomic(site: &mut Site, (address, align): (Value, Align)) -> Option<Value> {
    use Ordering::*;
    let ty = Type::Int(8 * site.dice.pick(&[1, 2, 4, 8]).min(align.bytes() as u32));
    let scope = if site.dice.percent(10) { "singlethread" } else { "" };
    let ordered = |site: &mut Site, orderings: &[Ordering]| {
        let mut access = Access::plain(align);
        access.atomic = Some(Atomic::new(site.dice.pick(orderings), scope).into());
        access
    };
    let any = [Monotonic, Acquire, Release, AcqRel, SeqCst];
    let [value, expected] = [0; 2].map(|_| site.any_number(ty));
    let data = match site.dice.below(6) {
        0 => InstData::new(Op::Load(ordered(site, &[Unordered, Monotonic, Acquire, SeqCst])), ty, &[address]),
        1 => InstData::new(
            Op::Store(ordered(site, &[Unordered, Monotonic, Release, SeqCst])),
            Type::Void,
            &[value, address],
        ),
        2 => InstData::new(Op::Fence(Atomic::new(site.dice.pick(&any[1..]), scope).into()), Type::Void, &[]),
        3 => {
            let details = CmpXchg::new(ordered(site, &any), site.dice.pick(&[Monotonic, Acquire, SeqCst]));
            let mut builder = site.build();
            let pair = builder.op(
                Op::CmpXchg(details.into()),
                Type::structure([ty, Type::I1]),
                &[address, expected, value],
            );
            let succeeded = builder.extract_value(pair, &[1]);
            return Some(builder.cast(CastOp::ZExt, succeeded, Type::I8));
        }
        _ => InstData::new(
            Op::AtomicRmw(site.dice.pick(&OPERATIONS), ordered(site, &any)),
            ty,
            &[address, value],
        ),
    };
    let has_result = data.ty != Type::Void;
    let inst = site.build().insert(data);
    has_result.then_some(inst.into())
}

fn in_bulk(site: &mut Site, object: Object) -> Option<Value> {
    let size = site.dice.between(4, 100) as u64;
    let [to, from] = [0; 2].map(|_| site.address(object, size).0);
    match site.dice.below(3) {
        0 => site.in_bulk(Intrinsic::MemMove, to, from, size),
        1 => {
            let byte = site.any_number(Type::I8);
            site.in_bulk(Intrinsic::MemSet, to, byte, size);
        }
        _ => {
            let args = [site.any_number(Type::vector(Type::I8, 4)), to, site.mask(4)];
            site.build().intrinsic(Intrinsic::MaskedStore, Type::Void, &args);
        }
    }
    None
}

/// Reads a field of a structure in an array in a structure.
fn address_field(site: &mut Site, object: Object) -> Option<Value> {
    let inner = Type::structure([Type::I8, Type::I32, Type::I16]);
    let outer = Type::structure([Type::I64, Type::array(inner, 3), inner]);
    let [element, member] =
        [2, 3].map(|count| site.dice.below(count) as i128).map(|index| site.number(Type::I64, index));
    let [zero, one, two] = [0, 1, 2].map(|field| site.body.int(Type::I32, field));
    let field = site.dice.pick(&[zero, one, two]);
    let indices = match site.dice.below(3) {
        0 => vec![element, zero],
        1 => vec![element, one, member, field],
        _ => vec![element, two, field],
    };
    let address = site.build().gep(outer, object.base, &indices);
    Some(site.build().load(Type::I8, address, Align::of(1)))
}
