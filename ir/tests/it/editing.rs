//! The mutation API keeps uses, edges, order and debug records right.

use irhound_ir::{BinOp, Body, Module, Position, Type, Value, parse};
use proptest::prelude::*;

const LOOP: &str = "define i8 @f(i8 %x, i8 %y) {
entry:
  %a = add i8 %x, %y
  br label %loop
loop:
  %i = phi i8 [ %a, %entry ], [ %n, %loop ]
  %n = mul i8 %i, %i
  %c = icmp eq i8 %n, %a
  br i1 %c, label %loop, label %done
done:
  ret i8 %n
}";

fn assert_consistent(body: &Body) {
    let insts: Vec<_> = body.all_insts().collect();
    assert_eq!(insts.len(), body.inst_count());
    for value in body.args().chain(insts.iter().map(|&inst| inst.into())) {
        let mut found: Vec<_> = insts
            .iter()
            .flat_map(|&user| body[user].operands.iter().filter(|&&used| used == value).map(move |_| user))
            .collect();
        let mut listed = body.users(value).to_vec();
        found.sort();
        listed.sort();
        assert_eq!(found, listed);
    }
    for block in body.blocks() {
        let edges = body.blocks().flat_map(|from| body.successors(from)).filter(|&&to| to == block);
        assert_eq!(body.predecessors(block).len(), edges.count());
        assert!(
            body.insts(block)
                .zip(body.insts(block).skip(1))
                .all(|(first, second)| body.comes_before(first, second))
        );
    }
}

fn edit(text: &str, change: impl FnOnce(&mut Body)) -> Module {
    let mut module = parse(text).unwrap();
    let id = module.lookup("f").unwrap();
    change(module[id].body_mut().unwrap());
    module
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_edits_keep_the_lists_right(steps in prop::collection::vec((0..6, any::<prop::sample::Index>()), 0..60)) {
        let module = edit(LOOP, |body| {
            for (action, index) in steps {
                let insts: Vec<_> = body.all_insts().filter(|&inst| body[inst].op != irhound_ir::Op::Phi).collect();
let inst = *index.get(&insts);
let x = Value::Arg(0);
                let block = body.block_of(inst);
                match action {
                    0 => _ = body.split_block(inst, "split"),
                    1 if body[inst].ty == Type::I8 => body.replace(inst, x),
                    2 if body[inst].ty != Type::Void => body.erase(inst),
                    3 if body.block_name(block) == "split" => body.merge_into_predecessor(block),
                    _ => _ = body.before(inst).binary(BinOp::Xor, x, x),
                }
                assert_consistent(body);
            }
        });
        module.verify().unwrap();
    }
}

#[test]
fn order_survives_many_insertions_at_one_place() {
    edit(LOOP, |body| {
        let mut place = body.terminator(body.entry()).unwrap();
        for _ in 0..200 {
            place = body.before(place).freeze(Value::Arg(0)).as_inst().unwrap();
        }
        assert_consistent(body);
    });
}

#[test]
fn debug_records_stay_in_place_and_follow_their_values() {
    let text = "define i8 @f(i8 %x) {
        %a = add i8 %x, 1, !dbg !0
        #dbg_value(i8 %a, !0, !DIExpression(), !0)
        %b = add i8 %a, 2
        #dbg_value(i8 %b, !0, !DIExpression(), !0)
        ret i8 %x
      }
      !0 = !{}";
    let module = edit(text, |body| {
        let [a, b, ret] = body.all_insts().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(body.users(b), []);
        let doubled = body.before(a).binary_imm(BinOp::Shl, Value::Arg(0), 1);
        body.set_name(doubled, "d");
        body.replace(a, doubled);
        body.erase(b);
        body.erase(ret);
        body.at(Position::End(body.entry())).ret(Some(doubled));
    });
    let printed = module.to_string();
    let code: Vec<_> = printed.lines().skip(1).take(4).map(str::trim).collect();
    let record = |value| format!("#dbg_value(i8 {value}, !0, !DIExpression(), !0)");
    assert_eq!(code, ["%d = shl i8 %x, 1, !dbg !0", &record("%d"), &record("poison"), "ret i8 %d"]);
}

#[test]
fn an_imported_module_prints_the_same() {
    let mut module = parse(include_str!("data/rare.ll")).unwrap();
    (module.named_metadata, module.asm, module.source_filename) = Default::default();
    let mut copy = module.empty_like();
    copy.import(&module, &module.globals().map(|(id, _)| id).collect::<Vec<_>>(), |global| {
        global.name().clone()
    });
    assert_eq!(copy.to_string(), module.to_string());
}
