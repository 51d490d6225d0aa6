//! Edits that put a run of instructions under a guard, in a loop, or side by side with copies of itself. They bring
//! any operation to the passes that move code, and to the vectorizers.

use irhound_ir::{Attr, BinOp, Block, Flags, Inst, InstData, IntPredicate, Op, Type, Value};

use super::copy::{Images, Run};
use super::editor::{Editor, is_number};
use super::{families, operations, repair};

/// Gives the run a block of its own. The result is the block before, that one, and the block after.
fn isolate(editor: &mut Editor, run: &Run) -> (Block, Block, Block) {
    let before = editor.body.block_of(run.end);
    let inside = editor.body.split_block(run.insts[0], "inside");
    let after = editor.body.split_block(run.end, "after");
    (before, inside, after)
}

fn set_branch(editor: &mut Editor, block: Block, condition: Value, targets: [Block; 2]) -> Option<()> {
    let branch = editor.body.terminator(block)?;
    editor.body.redefine(branch, InstData::new(Op::CondBr, Type::Void, &[condition]).with_blocks(&targets));
    Some(())
}

/// The run happens only if a condition holds, mostly one about its inputs. Otherwise nothing happens, or nearly the
/// same.
pub(super) fn in_guard(editor: &mut Editor) -> Option<()> {
    let run = Run::pick(editor)?;
    let mut inputs = run.inputs(&editor.body);
    inputs.retain(|&input| {
        matches!(editor.body.ty(input), Type::Int(2..=256) | Type::PTR | Type::FLOAT | Type::DOUBLE)
    });
    let condition = match editor.dice.pick_any(&inputs).filter(|_| editor.dice.percent(70)) {
        Some(input) => editor.compare(input, run.insts[0]),
        None => editor.condition(run.insts[0]),
    };
    let outputs = run.outputs(&editor.body);
    let (before, inside, after) = isolate(editor, &run);
    if editor.dice.percent(65) {
        set_branch(editor, before, condition, [inside, after])?;
        return repair::dominance(editor);
    }

    let otherwise = editor.body.add_block_after(inside, "otherwise");
    let end = editor.body.at_end(otherwise).br(after);
    set_branch(editor, before, condition, [inside, otherwise])?;
    let mut images = Images::default();
    for output in outputs.iter().copied() {
        let phi = editor.body.add_phi(after, editor.body.ty(output));
        run.substitute_outside(&mut editor.body, output, phi.into());
        editor.body.add_incoming(phi, inside, output);
    }
    run.repeat(&mut editor.body, &mut images, end);
    for phi in editor.body.phis(after).collect::<Vec<_>>() {
        editor.body.add_incoming(phi, otherwise, images.values[&editor.body[phi].operands[0]]);
    }
    let odd_one = images.values[&editor.dice.pick(&run.insts).into()].as_inst()?;
    if editor.dice.percent(50) {
        editor.body.set_flags(odd_one, Flags::NONE);
    } else {
        _ = operations::vary(editor, odd_one);
    }
    Some(())
}

/// Whether a value can be an element of an array that the vectorizers would take.
fn is_element(ty: Type) -> bool {
    is_number(ty) && !ty.is_vector() && ty != Type::I1
}

/// A new array of at least so many elements: an argument's, or a global.
fn new_array(editor: &mut Editor, element: Type, len: u64) -> Value {
    let Some(pointer) = editor.new_param(Type::PTR) else {
        return editor.new_global(Type::array(element, len));
    };
    if editor.dice.percent(65) {
        let index = editor.body.args().len() - 1;
        editor.header().attrs.param_mut(index).insert(Attr::NoAlias);
    }
    pointer
}

fn element_address(editor: &mut Editor, array: Value, element: Type, index: Value, place: Inst) -> Value {
    let flags = editor.dialect.flags(&Op::Gep(element), Type::PTR) & (Flags::INBOUNDS | Flags::NUSW);
    editor.body.before(place).flags(flags).gep(element, array, &[index])
}

fn load_element(editor: &mut Editor, array: Value, element: Type, index: Value, place: Inst) -> Value {
    let address = element_address(editor, array, element, index, place);
    let align = editor.module.layout.abi_align(element);
    editor.body.before(place).load(element, address, align)
}

fn store_element(editor: &mut Editor, value: Value, array: Value, index: Value, place: Inst) {
    let element = editor.body.ty(value);
    let address = element_address(editor, array, element, index, place);
    let align = editor.module.layout.abi_align(element);
    editor.body.before(place).store(value, address, align);
}

/// The most times that a new loop runs.
const MOST_TRIPS: u64 = 24;

/// From 1 to [`MOST_TRIPS`].
fn trip_count(editor: &mut Editor, ty: Type, place: Inst) -> Value {
    if editor.dice.percent(55) {
        return editor.body.int(ty, editor.dice.pick(&[2, 3, 4, 5, 8, 16, 17, MOST_TRIPS.into()]));
    }
    let unknown = editor.variable(ty, place);
    let fewer = editor.body.before(place).binary_imm(BinOp::URem, unknown, MOST_TRIPS.into());
    editor.body.before(place).binary_imm(BinOp::Add, fewer, 1)
}

/// The run is repeated. Each input stays as it is, comes from the last round, follows the counter, or comes from an
/// array. An output may go to an array, or into a total.
pub(super) fn in_loop(editor: &mut Editor) -> Option<()> {
    let run = Run::pick(editor)?;
    let (inputs, outputs) = (run.inputs(&editor.body), run.outputs(&editor.body));
    let ty = editor.dice.weighted(&[(6, Type::I64), (3, Type::I32), (1, Type::I8)]);
    let trips = trip_count(editor, ty, run.insts[0]);
    let (before, inside, after) = isolate(editor, &run);
    let top = run.insts[0];
    let bottom = editor.body.terminator(inside)?;
    let carry = |editor: &mut Editor, first: Value| {
        let phi = editor.body.add_phi(inside, editor.body.ty(first));
        editor.body.add_incoming(phi, before, first);
        phi
    };
    let zero = editor.body.int(ty, 0);
    let counter = carry(editor, zero);

    for input in inputs {
        let input_type = editor.body.ty(input);
        let results = run.insts.iter().copied().filter(|&inst| editor.body.ty(inst) == input_type);
        let results: Vec<_> = results.collect();
        let new = match (editor.dice.below(8), editor.dice.pick_any(&results)) {
            (0 | 1, Some(result)) => {
                let phi = carry(editor, input);
                editor.body.add_incoming(phi, inside, result.into());
                phi.into()
            }
            (2, _) if is_number(input_type) => editor.convert(counter.into(), input_type, top),
            (3..=5, _) if is_element(input_type) => {
                let array = new_array(editor, input_type, MOST_TRIPS);
                load_element(editor, array, input_type, counter.into(), top)
            }
            (2..=5, _) if matches!(input, Value::Arg(_)) && input_type == Type::PTR => {
                let element = editor.dice.pick(&[Type::I8, Type::I16, Type::I32, Type::I32, Type::I64]);
                element_address(editor, input, element, counter.into(), top)
            }
            _ => continue,
        };
        run.substitute(&mut editor.body, input, new);
    }
    if let Some(output) = editor.dice.pick_any(&outputs).filter(|&it| is_number(editor.body.ty(it))) {
        let output_type = editor.body.ty(output);
        if editor.dice.percent(45) {
            let start = editor.constant(output_type);
            let total = carry(editor, start);
            let outside = editor.body.users(output).to_vec();
            let sum = editor.combine(total.into(), output, bottom);
            editor.body.add_incoming(total, inside, sum);
            let outside = outside.into_iter().filter(|&user| editor.body.block_of(user) != inside).collect();
            Run { insts: outside, end: run.end }.substitute(&mut editor.body, output, sum);
        } else if is_element(output_type) && editor.dice.percent(70) {
            let array = new_array(editor, output_type, MOST_TRIPS);
            store_element(editor, output, array, counter.into(), bottom);
        }
    }

    let flags = editor.dice.pick(&[Flags::NONE, Flags::NSW, Flags::NSW | Flags::NUW]);
    let next = editor.body.before(bottom).flags(flags).binary_imm(BinOp::Add, counter.into(), 1);
    editor.body.add_incoming(counter, inside, next);
    let predicate = editor.dice.pick(&[IntPredicate::Ne, IntPredicate::Ult, IntPredicate::Slt]);
    let again = editor.body.before(bottom).icmp(predicate, next, trips);
    set_branch(editor, inside, again, [inside, after])
}

/// Copies of the run work on neighbouring elements of arrays. Their results go to an array or a vector, or into
/// a total.
pub(super) fn in_lanes(editor: &mut Editor) -> Option<()> {
    const MOST_INSTRUCTIONS: usize = 40;
    let run = Run::pick(editor)?;
    let lanes = editor.dice.pick(&[2, 2, 4, 4, 4, 8, 3]);
    let outputs = run.outputs(&editor.body);
    let output = editor.dice.pick_any(&outputs).filter(|&it| is_element(editor.body.ty(it)))?;
    if run.insts.len() * lanes > MOST_INSTRUCTIONS {
        return None;
    }
    let mut arrays = Vec::new();
    for input in run.inputs(&editor.body) {
        let ty = editor.body.ty(input);
        if is_element(ty) && editor.dice.percent(80) {
            let turn = if editor.dice.percent(25) { editor.dice.below(lanes) } else { 0 };
            arrays.push((input, new_array(editor, ty, lanes as u64), turn));
        }
    }

    let users: Vec<_> =
        editor.body.users(output).iter().copied().filter(|it| !run.insts.contains(it)).collect();
    let odd_lane = editor.dice.below(2 * lanes);
    let mut results = Vec::new();
    for lane in 0..lanes {
        let mut images = Images::default();
        for &(input, array, turn) in &arrays {
            let index = editor.body.int(Type::I64, ((lane + turn) % lanes) as i128);
            images.values.insert(input, load_element(editor, array, editor.body.ty(input), index, run.end));
        }
        run.repeat(&mut editor.body, &mut images, run.end);
        if lane == odd_lane {
            let odd_one = images.values[&editor.dice.pick(&run.insts).into()].as_inst()?;
            _ = operations::vary(editor, odd_one);
        }
        results.push(images.values[&output]);
    }
    let new = gather(editor, &results, run.end)?;
    Run { insts: users, end: run.end }.substitute(&mut editor.body, output, new);
    Some(())
}

/// Makes all the results matter, and gives one value of their type.
fn gather(editor: &mut Editor, results: &[Value], place: Inst) -> Option<Value> {
    let ty = editor.body.ty(results[0]);
    match editor.dice.below(5) {
        0 | 1 => {
            let group = if ty.is_float() { families::FLOAT_BINARY } else { families::INT_BINARY };
            let op = Some(families::pick(group, editor.dice))
                .filter(|op| families::exists(op, ty, editor.dialect))?;
            let total = |total, next| editor.body.before(place).op(op.clone(), ty, &[total, next]);
            return results.iter().copied().reduce(total);
        }
        2 => {
            let mut vector = editor.body.poison(Type::vector(ty, results.len() as u32));
            for (lane, &result) in (0..).zip(results) {
                let index = editor.body.int(Type::I32, lane);
                vector = editor.body.before(place).insert_element(vector, result, index);
            }
            editor.observe(vector, place);
        }
        _ => {
            let array = new_array(editor, ty, results.len() as u64);
            for (lane, &result) in (0..).zip(results) {
                let index = editor.body.int(Type::I64, lane);
                store_element(editor, result, array, index, place);
            }
        }
    }
    Some(editor.operand(ty, place))
}
