//! Finds the conditions in Rust source that keep it from doing something, and puts each behind a switch.
//!
//! It goes by syntax alone. Whether a condition is about legality, and not about profit, shows when it is dropped.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Stmt};

/// What a condition is to the code that it guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It has to hold. Dropped, it is true.
    Requirement,
    /// It must not hold. Dropped, it is false.
    Objection,
}

impl Role {
    /// That of the operands of `&&` and `||`.
    fn of_operands(operator: &BinOp) -> Option<Role> {
        match operator {
            BinOp::And(_) => Some(Role::Requirement),
            BinOp::Or(_) => Some(Role::Objection),
            _ => None,
        }
    }

    pub fn value_if_dropped(self) -> bool {
        self == Role::Requirement
    }
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub bytes: Range<usize>,
    pub line: usize,
    /// On one line.
    pub text: String,
    pub role: Role,
}

/// One that lies within another comes after it.
pub fn conditions_in(source: &str) -> syn::Result<Vec<Condition>> {
    let mut finder = Finder { source, found: Vec::new() };
    finder.visit_file(&syn::parse_file(source)?);
    Ok(finder.found)
}

/// The source with calls of `switches.rs`, numbered from `first`. Every line stays where it was.
pub fn with_switches(source: &str, conditions: &[Condition], first: usize) -> String {
    let mut insertions = Vec::new();
    for (condition, number) in conditions.iter().zip(first..) {
        // A dropped condition isn't evaluated, as if it had never been written.
        let switch = match condition.role {
            Role::Requirement => format!("crate::switches::is_dropped({number}) ||"),
            Role::Objection => format!("!crate::switches::is_dropped({number}) &&"),
        };
        let value = condition.role.value_if_dropped();
        insertions
            .push((condition.bytes.start, format!("({switch} crate::switches::noted({number}, {value}, ")));
        insertions.push((condition.bytes.end, "))".to_owned()));
    }
    insertions.sort_by_key(|(position, _)| *position);
    let mut switched = String::new();
    let mut copied = 0;
    for (position, text) in insertions {
        switched += &source[copied..position];
        switched += &text;
        copied = position;
    }
    switched + &source[copied..]
}

/// Such as `None`, `false` or `Preserved::ALL`.
fn is_fixed_answer(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) => true,
        Expr::Path(path) => {
            path.path.segments.last().is_some_and(|name| {
                name.ident.to_string().starts_with(|first: char| first.is_ascii_uppercase())
            })
        }
        _ => false,
    }
}

fn is_none(expr: &Expr) -> bool {
    matches!(expr, Expr::Path(path) if path.path.is_ident("None"))
}

fn gives_up(block: &Block) -> bool {
    match block.stmts.last() {
        Some(Stmt::Expr(Expr::Return(exit), _)) => exit.expr.as_deref().is_none_or(is_fixed_answer),
        Some(Stmt::Expr(Expr::Continue(_) | Expr::Break(_), _)) => true,
        Some(Stmt::Expr(value, None)) => is_none(value),
        _ => false,
    }
}

/// Whether later code needs what a `let` in the condition binds.
fn binds(expr: &Expr) -> bool {
    match expr {
        Expr::Let(_) => true,
        Expr::Binary(chain) => binds(&chain.left) || binds(&chain.right),
        _ => false,
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|it| it == "test")
    })
}

struct Finder<'a> {
    source: &'a str,
    found: Vec<Condition>,
}

impl Finder<'_> {
    /// Takes each part of a condition that can be dropped alone.
    fn take(&mut self, expr: &Expr, role: Role) {
        match expr {
            Expr::Paren(inner) => self.take(&inner.expr, role),
            Expr::Let(binding) => self.visit_expr(&binding.expr),
            Expr::Binary(chain) if Role::of_operands(&chain.op) == Some(role) => {
                self.take(&chain.left, role);
                self.take(&chain.right, role);
            }
            // An objection that binds is dropped by way of its last part.
            Expr::Binary(chain) if binds(expr) => {
                self.look_into(&chain.left);
                self.take(&chain.right, role);
            }
            _ => {
                self.record(expr, role);
                self.look_into(expr);
            }
        }
    }

    fn record(&mut self, expr: &Expr, role: Role) {
        let span = expr.span();
        let words: Vec<_> = self.source[span.byte_range()].split_whitespace().collect();
        let text = words.join(" ");
        // The gate counts rewrites for bisection, and says nothing about one.
        if !text.contains(".allows(") {
            self.found.push(Condition { bytes: span.byte_range(), line: span.start().line, text, role });
        }
    }

    /// Passes over the operators of a part that is dropped whole. To drop one of their operands would only make
    /// the code more timid.
    fn look_into(&mut self, expr: &Expr) {
        match expr {
            Expr::Paren(inner) => self.look_into(&inner.expr),
            Expr::Binary(chain) if Role::of_operands(&chain.op).is_some() => {
                self.look_into(&chain.left);
                self.look_into(&chain.right);
            }
            _ => self.visit_expr(expr),
        }
    }
}

impl<'ast> Visit<'ast> for Finder<'_> {
    fn visit_expr_binary(&mut self, chain: &'ast syn::ExprBinary) {
        let Some(role) = Role::of_operands(&chain.op) else { return visit::visit_expr_binary(self, chain) };
        self.take(&chain.left, role);
        self.take(&chain.right, role);
    }

    fn visit_expr_if(&mut self, choice: &'ast syn::ExprIf) {
        let otherwise = choice.else_branch.as_ref().map(|(_, otherwise)| &**otherwise);
        let is_guard = otherwise.is_none_or(|it| matches!(it, Expr::Block(it) if gives_up(&it.block)));
        if gives_up(&choice.then_branch) {
            self.take(&choice.cond, Role::Objection);
        } else if is_guard {
            self.take(&choice.cond, Role::Requirement);
        } else {
            // A choice between two ways has no check to forget, unless it has several parts.
            self.visit_expr(&choice.cond);
        }
        self.visit_block(&choice.then_branch);
        if let Some(otherwise) = otherwise {
            self.visit_expr(otherwise);
        }
    }

    fn visit_arm(&mut self, arm: &'ast syn::Arm) {
        if let Some((_, guard)) = &arm.guard {
            self.take(guard, Role::Requirement);
        }
        self.visit_expr(&arm.body);
    }

    fn visit_expr_method_call(&mut self, call: &'ast syn::ExprMethodCall) {
        match (call.method.to_string().as_str(), call.args.first()) {
            ("then" | "then_some", Some(result)) => {
                self.take(&call.receiver, Role::Requirement);
                self.visit_expr(result);
            }
            ("filter", Some(Expr::Closure(test))) if !matches!(*test.body, Expr::Block(_)) => {
                self.visit_expr(&call.receiver);
                self.take(&test.body, Role::Requirement);
            }
            _ => visit::visit_expr_method_call(self, call),
        }
    }

    /// The peephole rules write `when(condition)?`.
    fn visit_expr_call(&mut self, call: &'ast syn::ExprCall) {
        match (&*call.func, call.args.first()) {
            (Expr::Path(name), Some(test)) if name.path.is_ident("when") => {
                self.take(test, Role::Requirement)
            }
            _ => visit::visit_expr_call(self, call),
        }
    }

    /// Constants can't ask a switch.
    fn visit_item(&mut self, item: &'ast syn::Item) {
        match item {
            syn::Item::Const(_) | syn::Item::Static(_) => {}
            syn::Item::Fn(function) if function.sig.constness.is_some() => {}
            syn::Item::Mod(module) if is_for_tests(&module.attrs) => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item(&mut self, item: &'ast syn::ImplItem) {
        if let syn::ImplItem::Fn(function) = item
            && function.sig.constness.is_none()
        {
            self.visit_block(&function.block);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each with the value that it has when dropped.
    fn found_in(body: &str) -> Vec<String> {
        let found = conditions_in(&format!("fn f() {{ {body} }}")).unwrap();
        found.iter().map(|it| format!("{} = {}", it.text, it.role.value_if_dropped())).collect()
    }

    #[test]
    fn a_dropped_condition_lets_the_code_go_on() {
        assert_eq!(found_in("if a && (b || c) { fold(); }"), ["a = true", "b || c = true"]);
        assert_eq!(found_in("if a || b && c { return None; }"), ["a = false", "b && c = false"]);
        assert_eq!(found_in("if a { return Some(x); }"), ["a = true"]);
        assert_eq!(found_in("for x in y { if let Some(z) = x && a { continue; } }"), ["a = false"]);
        assert_eq!(found_in("match x { A if a => 1, _ => 2 }"), ["a = true"]);
        assert_eq!(found_in("when(a)?; x.filter(|_| b)?; (c).then(f)"), ["a = true", "b = true", "c = true"]);
        assert_eq!(found_in("let may_alias = a || b;"), ["a = false", "b = false"]);
    }

    #[test]
    fn choices_gates_constants_and_tests_are_left_alone() {
        let body = "if signed { sext() } else { zext() }
            if cx.gate.allows(RULE) { fold(); }
            const BOTH: bool = A && B;
            const fn both() -> bool { A && B }
            #[cfg(test)] mod tests { fn both() -> bool { a && b } }";
        assert_eq!(found_in(body), [""; 0]);
    }

    #[test]
    fn switches_nest_and_keep_the_lines() {
        let source = "// é\nfn f() {\n    if a.then(g)\n        .is_none() { return; }\n}\n";
        let conditions = conditions_in(source).unwrap();
        assert_eq!((conditions[0].line, conditions[0].text.as_str()), (3, "a.then(g) .is_none()"));
        assert_eq!(
            with_switches(source, &conditions, 7).replace("crate::switches::", ""),
            "// é\nfn f() {\n    if (!is_dropped(7) && noted(7, false, (is_dropped(8) || noted(8, true, a)).then(g)\n        \
             .is_none())) { return; }\n}\n"
        );
    }
}
