//! Counts the `getelementptr`s that address each field of each structure, and describes the counters to the runtime.

use irhound_ir::{
    Align, BinOp, Body, CastOp, Constant, Global, GlobalId, Inst, IntPredicate, Linkage, Module, Op, Type,
    Value, Variable,
};
use rustc_hash::FxHashMap;

use crate::passes::instrument::{Editor, array_of, edit, private_constant, private_string, structure_of};
use crate::pipeline::Gate;

const COUNTER: Type = Type::I64;

/// What one index of a `getelementptr` does with a structure.
enum Use {
    Field(Type, u64),
    /// It steps through an array of them, unless the index is zero.
    Element(Type, Value),
}

fn uses(body: &Body, inst: Inst) -> Vec<Use> {
    let data = &body[inst];
    let Op::Gep(mut ty) = data.op else { return Vec::new() };
    if data.ty.is_vector() || ty.is_scalable() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for (position, &index) in data.operands[1..].iter().enumerate() {
        let constant = body.as_int(index).and_then(|int| int.to_u64());
        if let (Type::Struct(_), Some(field), 1..) = (ty, constant, position) {
            found.push(Use::Field(ty, field));
            ty = ty.member(field).expect("the verifier has checked the index");
            continue;
        }
        if position > 0 {
            let Type::Array(array) = ty else { break };
            ty = array.element;
        }
        if matches!(ty, Type::Struct(_)) && constant != Some(0) {
            found.push(Use::Element(ty, index));
        }
    }
    found
}

/// Each structure's counters: one for each field, and a last one for its use as an element.
#[derive(Default)]
struct Counters {
    by_type: FxHashMap<Type, GlobalId>,
    in_order: Vec<Type>,
}

impl Counters {
    fn add(&mut self, editor: &mut Editor, before: Inst, structure: Type, index: u64, amount: Value) {
        let id = *self.by_type.entry(structure).or_insert_with(|| {
            self.in_order.push(structure);
            let zeros = Constant::zero(Type::array(COUNTER, structure.member_count() + 1));
            let mut counters = Global::new("__esan_counters", Variable::new(zeros));
            counters.align = Some(Align::of(8));
            editor.module.add(counters.with_linkage(Linkage::Private))
        });
        let first = editor.body.constant(Constant::global(id));
        let address = editor.offset(before, first, 8 * index);
        let count = editor.load(before, COUNTER, address, Align::of(8));
        let count = editor.body.before(before).binary(BinOp::Add, count, amount);
        editor.store(before, count, address, Align::of(8));
    }

    fn count(&mut self, editor: &mut Editor, inst: Inst) {
        for found in uses(editor.body, inst) {
            let one = editor.body.int(COUNTER, 1);
            match found {
                Use::Field(structure, field) => self.add(editor, inst, structure, field, one),
                Use::Element(structure, index) => {
                    let mut builder = editor.body.before(inst);
                    // An address that is never used may have poison for an index.
                    let index = builder.freeze(index);
                    let moves = builder.icmp_imm(IntPredicate::Ne, index, 0);
                    let amount = builder.cast(CastOp::ZExt, moves, COUNTER);
                    self.add(editor, inst, structure, structure.member_count(), amount);
                }
            }
        }
    }
}

/// Instruments the functions, and gives the address of the runtime's `struct unit`.
pub(super) fn count(
    module: &mut Module,
    functions: &[GlobalId],
    describes_fields: bool,
    gate: &mut Gate,
) -> Constant {
    let mut counters = Counters::default();
    for &id in functions {
        edit(module, id, |editor| {
            for inst in editor.body.all_insts().collect::<Vec<_>>() {
                if !uses(editor.body, inst).is_empty() && gate.allows("count_field") {
                    counters.count(editor, inst);
                }
            }
        });
    }
    let described =
        counters.in_order.iter().map(|ty| describe(module, *ty, counters.by_type[ty], describes_fields));
    let structures: Vec<_> = described.collect();
    let count = Constant::int(Type::I64, structures.len() as i128);
    let unit = structure_of(vec![count, table(module, structures)]);
    Constant::global(private_constant(module, "__esan_unit", unit))
}

/// The address of an array of these rows, or null if there are none.
fn table(module: &mut Module, rows: Vec<Constant>) -> Constant {
    match rows.first().map(Constant::ty) {
        Some(row) => Constant::global(private_constant(module, "__esan_table", array_of(row, rows))),
        None => Constant::zero(Type::PTR),
    }
}

fn name_of(module: &mut Module, ty: Type) -> Constant {
    Constant::global(private_string(module, "__esan_name", ty.to_string().as_bytes()))
}

/// The runtime's `struct structure`.
fn describe(module: &mut Module, ty: Type, counters: GlobalId, describes_fields: bool) -> Constant {
    let number = |value: u64| Constant::int(Type::I64, value.into());
    let mut fields = Vec::new();
    for index in (0..ty.member_count()).filter(|_| describes_fields) {
        let field = ty.member(index).expect("the index is in range");
        let place = [module.layout.member_offset(ty, index), module.layout.alloc_size(field)].map(number);
        fields.push(structure_of([&place[..], &[name_of(module, field)]].concat()));
    }
    structure_of(vec![
        number(module.layout.alloc_size(ty)),
        number(ty.member_count()),
        name_of(module, ty),
        Constant::global(counters),
        table(module, fields),
    ])
}
