//! Shows a fuzzer the values that steer a program: what is compared, divided by, indexed with and called.

use irhound_ir::{BinOp, Block, Body, CastOp, Constant, Inst, Op, Type, Value};

use super::{Level, Options};
use crate::analysis::{DomTree, effects};
use crate::passes::instrument::{Editor, array_of, private_constant};

pub(super) fn trace(editor: &mut Editor, dominators: &DomTree, options: &Options) {
    for inst in editor.body.all_insts().collect::<Vec<_>>() {
        let data = &editor.body[inst];
        match data.op {
            _ if effects::is_exempt(editor.body, inst) => {}
            Op::ICmp(_) if options.prunes && only_repeats_a_loop(editor.body, dominators, inst) => {}
            Op::ICmp(_) if options.has("trace-compares") => comparison(editor, inst),
            Op::Switch if options.has("trace-compares") => switch(editor, inst),
            Op::Binary(BinOp::SDiv | BinOp::UDiv) if options.has("trace-divs") => divisor(editor, inst),
            Op::Gep(_) if options.has("trace-geps") => indices(editor, inst),
            Op::Load(_) if options.has("trace-loads") => access(editor, inst, "load", data.ty),
            Op::Store(_) if options.has("trace-stores") => {
                access(editor, inst, "store", editor.body.ty(data.operands[0]))
            }
            Op::Call | Op::Invoke
                if options.level == Level::IndirectCalls && !data.operands[0].is_const() =>
            {
                let callee = editor.as_word(inst, data.operands[0]);
                editor.call(inst, "__sanitizer_cov_trace_pc_indir", Type::Void, &[callee]);
            }
            _ => {}
        }
    }
}

/// Such a comparison runs often, and solving it teaches a fuzzer little.
fn only_repeats_a_loop(body: &Body, dominators: &DomTree, comparison: Inst) -> bool {
    let &[branch] = body.users(comparison) else { return false };
    let goes_back = |to: Block| dominators.dominates(to, body.block_of(branch));
    body[branch].op == Op::CondBr
        && body[branch]
            .blocks
            .iter()
            .any(|&to| goes_back(to) || matches!(body.successors(to), &[it] if goes_back(it)))
}

/// The size in bytes of a scalar integer, if the runtime has a function for it.
fn traced_size(body: &Body, value: Value) -> Option<u32> {
    let Type::Int(width) = body.ty(value) else { return None };
    Some(width.div_ceil(8)).filter(|size| matches!(size, 1 | 2 | 4 | 8))
}

fn comparison(editor: &mut Editor, inst: Inst) {
    let (left, right) = (editor.body[inst].operands[0], editor.body[inst].operands[1]);
    let Some(size) = traced_size(editor.body, left) else { return };
    let (name, operands) = match [left, right].map(|operand| editor.body.as_int(operand).is_some()) {
        [true, true] => return,
        [false, false] => ("cmp", [left, right]),
        [true, false] => ("const_cmp", [left, right]),
        [false, true] => ("const_cmp", [right, left]),
    };
    let args = operands.map(|it| editor.body.before(inst).resize(CastOp::SExt, it, Type::Int(8 * size)));
    editor.call(inst, &format!("__sanitizer_cov_trace_{name}{size}"), Type::Void, &args);
}

/// The runtime gets the number of cases, the width, and the cases in rising order.
fn switch(editor: &mut Editor, inst: Inst) {
    let (data, value) = (&editor.body[inst], editor.body[inst].operands[0]);
    let Type::Int(width @ ..=64) = editor.body.ty(value) else { return };
    let mut cases: Vec<_> = data.cases().filter_map(|(case, _)| editor.body.as_int(case)?.to_u64()).collect();
    // libFuzzer looks at the last case without asking whether there is one.
    if cases.is_empty() {
        return;
    }
    cases.sort_unstable();
    let numbers = [cases.len() as u64, width.into()].into_iter().chain(cases);
    let table = array_of(Type::I64, numbers.map(|number| Constant::int(Type::I64, number.into())).collect());
    let table = private_constant(editor.module, "__sancov_gen_cov_switch_values", table);
    let mut builder = editor.body.before(inst);
    let args = [builder.resize(CastOp::ZExt, value, Type::I64), builder.constant(Constant::global(table))];
    editor.call(inst, "__sanitizer_cov_trace_switch", Type::Void, &args);
}

fn divisor(editor: &mut Editor, inst: Inst) {
    let divisor = editor.body[inst].operands[1];
    if let (Some(size @ (4 | 8)), None) = (traced_size(editor.body, divisor), editor.body.as_int(divisor)) {
        let divisor = editor.body.before(inst).resize(CastOp::SExt, divisor, Type::Int(8 * size));
        editor.call(inst, &format!("__sanitizer_cov_trace_div{size}"), Type::Void, &[divisor]);
    }
}

fn indices(editor: &mut Editor, inst: Inst) {
    let word = editor.word();
    for index in editor.body[inst].operands.clone().into_iter().skip(1) {
        if editor.body.ty(index).is_int() && editor.body.as_int(index).is_none() {
            let index = editor.body.before(inst).resize(CastOp::SExt, index, word);
            editor.call(inst, "__sanitizer_cov_trace_gep", Type::Void, &[index]);
        }
    }
}

fn access(editor: &mut Editor, inst: Inst, verb: &str, ty: Type) {
    let address =
        editor.body[inst].address().filter(|&it| editor.body.ty(it) == Type::PTR && !ty.is_scalable());
    if let (Some(address), size @ (1 | 2 | 4 | 8 | 16)) = (address, editor.module.layout.store_size(ty)) {
        editor.call(inst, &format!("__sanitizer_cov_{verb}{size}"), Type::Void, &[address]);
    }
}
