//! Splicing: the code of another case computes an operand of this one, so that two rewrites meet.

use irhound_ir::{Body, GlobalId, Inst, InstData, Module, Op, Position, TailKind, Type, Value};

use super::copy::Images;
use super::editor::{Editor, is_number, is_usual};
use crate::{Kind, Options};

/// Larger code would bury what it is spliced into.
const MOST_INSTRUCTIONS: usize = 30;

fn can_inline(module: &Module, function: GlobalId) -> bool {
    let Some(body) = module[function].body() else { return false };
    let header = module.function(function);
    let is_tied =
        |data: &InstData| data.op.is_exception_pad() || data.site().tail == Some(TailKind::MustTail);
    body.inst_count() <= MOST_INSTRUCTIONS
        && !header.signature.variadic
        && header.signature.params.iter().all(|&ty| is_usual(ty))
        && module[function].metadata.is_empty()
        && body.all_insts().all(|inst| !is_tied(&body[inst]))
        && body.all_insts().any(|inst| body[inst].op == Op::Ret)
        && body.blocks().all(|block| !body.is_address_taken(block))
}

/// Brings in what the donor's last function needs, and gives that function's code.
fn borrow_from(editor: &mut Editor, donor: &Module) -> Option<Body> {
    let (function, _) = donor.bodies().last().filter(|&(id, _)| can_inline(donor, id))?;
    let is_mentioned = crate::mentions::is_mentioned(donor, function);
    let needed = donor.reachable_from([function]);
    // A declaration is shared with one of its name, which must then be the same.
    let clashes =
        |&id: &GlobalId| donor[id].is_declaration() && editor.module.lookup(donor[id].name()).is_some();
    const NAME: &str = "spliced code";
    if is_mentioned || needed.iter().any(clashes) || editor.module.lookup(NAME).is_some() {
        return None;
    }
    let own_name = donor[function].name();
    editor.module.import(
        donor,
        &needed,
        |it| if it.name() == own_name { NAME.into() } else { it.name().clone() },
    );
    let id = editor.module.lookup(NAME)?;
    let body = editor.module.take_body(id)?;
    editor.module.remove(id);
    Some(*body)
}

/// Inserts the code before `place`, and gives what it returns.
fn inline(editor: &mut Editor, code: &Body, args: Vec<Value>, place: Inst) -> Option<Option<Value>> {
    let mut images = Images { values: code.args().zip(args).collect(), ..Images::default() };
    let head = editor.body.block_of(place);
    let rest = editor.body.split_block(place, "rest");
    let mut last = head;
    for block in code.blocks() {
        last = editor.body.add_block_after(last, code.block_name(block).clone());
        images.blocks.insert(block, last);
    }
    let first = editor.body.first_inst(editor.body.entry())?;
    let position = |inst: Inst| match &code[inst].op {
        Op::Alloca(_) if code[inst].operands[0].is_const() => Position::Before(first),
        _ => Position::End(images.blocks[&code.block_of(inst)]),
    };
    let (returns, others): (Vec<_>, Vec<_>) = code.all_insts().partition(|&inst| code[inst].op == Op::Ret);
    let positions: Vec<_> = others.into_iter().map(|inst| (inst, position(inst))).collect();
    images.copy(code, &positions, &mut editor.body);

    let mut results = Vec::new();
    for ret in returns {
        let block = images.blocks[&code.block_of(ret)];
        editor.body.at_end(block).br(rest);
        results.extend(code[ret].operands.first().map(|&it| (block, images.of(it, code, &mut editor.body))));
    }
    let start = images.blocks[&code.entry()];
    editor.body.set_successor(editor.body.terminator(head)?, 0, start);
    let result = match results[..] {
        [] => None,
        [(_, only)] => Some(only),
        [(_, first), ..] => {
            let phi = editor.body.add_phi(rest, editor.body.ty(first));
            for (block, value) in results {
                editor.body.add_incoming(phi, block, value);
            }
            Some(phi.into())
        }
    };
    // Peepholes often look within one block only.
    if editor.body.predecessors(rest).len() == 1 {
        editor.body.merge_into_predecessor(rest);
    }
    editor.body.merge_into_predecessor(start);
    Some(result)
}

pub(super) fn splice(editor: &mut Editor) -> Option<()> {
    let code = match editor.donor.filter(|_| editor.dice.percent(75)) {
        Some(donor) => borrow_from(editor, donor)?,
        None => {
            let mut options = Options::new(Kind::Snippet);
            options.size = Some(editor.dice.between(2, 6));
            options.llvm_version = editor.dialect.0;
            options.layout = editor.module.layout.clone();
            let fresh = crate::generate_from_seed(&options, editor.dice.bits(), 0);
            borrow_from(editor, &fresh.module)?
        }
    };
    let ret =
        code.all_insts().find(|&inst| code[inst].op == Op::Ret).and_then(|it| code[it].operands.first());
    let ret = ret.map_or(Type::Void, |&value| code.ty(value));
    let slot = editor.pick_slot(|_, ty| ty == ret).or_else(|| editor.pick_slot(|_, ty| is_number(ty)))?;
    let (old, place) = (editor.value_in(slot), editor.place_of(slot));
    let ty = editor.body.ty(old);

    // The old operand goes into the new code, if it fits.
    let fed = code.args().find(|&arg| code.ty(arg) == ty && !old.is_const());
    let mut args = Vec::new();
    for arg in code.args() {
        args.push(if Some(arg) == fed { old } else { editor.variable(code.ty(arg), place) });
    }
    match inline(editor, &code, args, place)? {
        Some(result) if ret == ty || is_number(ret) && is_number(ty) => {
            let new = editor.convert(result, ty, place);
            editor.fill(slot, new);
        }
        Some(result) if is_usual(ret) => editor.observe(result, place),
        _ => {}
    }
    Some(())
}
