use irhound_ir::{Constant, ReadErrorKind, Reader, Type, parse};

fn function(code: &str) -> String {
    format!("define i8 @f(i8 %x, i1 %c, ptr %p) {{\nentry:\n{code}\n}}")
}

#[test]
fn broken_rules_are_named() {
    let cases = [
        ("%a = add i8 %b, 1\n%b = add i8 %x, 1\nret i8 %a", "dominate"),
        ("br i1 %c, label %a, label %b\na:\n%y = add i8 %x, 1\nbr label %b\nb:\nret i8 %y", "dominate"),
        ("br i1 %c, label %a, label %a\na:\n%y = phi i8 [ 0, %entry ]\nret i8 %y", "one entry for each edge"),
        (
            "br i1 %c, label %a, label %a\na:\n%y = phi i8 [ 0, %entry ], [ 1, %entry ]\nret i8 %y",
            "different values",
        ),
        ("br label %entry", "entry block"),
        ("ret i1 %c", "returns `i8`"),
        ("%y = and nsw i8 %x, 1\nret i8 %y", "can't be `nsw`"),
        ("%y = fadd i8 %x, 1\nret i8 %y", "`fadd` can't make"),
        ("%y = zext i8 %x to i4\nret i8 0", "can't turn"),
        ("%y = getelementptr { i8 }, ptr %p, i8 0, i8 %x\nret i8 0", "names a field"),
        ("switch i8 %x, label %a [ i8 1, label %a i8 1, label %a ]\na:\nret i8 0", "comes twice"),
        ("%y = call i8 @llvm.abs.i8(i8 %x, i1 %c)\nret i8 %y", "must be a constant"),
        ("%y = call i8 @llvm.abs.i8(i8 %x, i1 range(i1 -1, 0) false)\nret i8 %y", "must lie in its `range`"),
        ("%y = call i8 @llvm.bswap.i8(i8 %x)\nret i8 %y", "isn't defined for these types"),
        ("%y = call i8 @llvm.smax.i8(i8 %x)\nret i8 %y", "doesn't have the type"),
        ("%y = musttail call i8 @f(i8 %x, i1 %c, ptr %p)\nret i8 %x", "return of its result"),
        ("%y = call nonnull i8 %p()\nret i8 %y", "doesn't fit the type"),
        ("%y = load i8, ptr %p, !range !{i8 1}\nret i8 %y", "`!range` is malformed"),
    ];
    for (code, rule) in cases {
        let error = parse(function(code)).expect_err(code);
        assert!(error.kind == ReadErrorKind::Invalid && error.message.contains(rule), "{error}");
    }
}

#[test]
fn unreachable_code_may_use_its_own_result() {
    parse(function("ret i8 0\ndead:\n%y = add i8 %y, 1\nbr label %dead")).unwrap();
}

#[test]
fn the_bad_line_is_underlined() {
    let text = function("%a = add i8 %b, 1\n%b = add i8 %x, 1\nret i8 %a");
    assert_eq!(parse(&text).unwrap_err().line, 3);
    let listing = Reader::new().unverified().read(&text).unwrap().verify().unwrap_err().to_string();
    assert!(listing.contains("  %a = add i8 %b, 1\n; ^^^^^^^^^^^^^^^^^\n"), "{listing}");
}

#[test]
fn a_scalable_constant_has_no_list_of_lanes() {
    let mut module = parse("define <vscale x 2 x i8> @f() {\nret <vscale x 2 x i8> poison\n}").unwrap();
    let id = module.bodies().next().unwrap().0;
    let mut body = module.take_body(id).unwrap();
    let lanes = vec![Constant::int(Type::I8, 1), Constant::int(Type::I8, 2)];
    let listed = body.constant(Constant::aggregate(Type::scalable_vector(Type::I8, 2), lanes));
    let ret = body.all_insts().next().unwrap();
    body.set_operand(ret, 0, listed);
    module.put_body(id, body);
    assert!(module.verify().unwrap_err().to_string().contains("can't list the lanes"));
}
