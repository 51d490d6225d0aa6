//! Attributes that change how a back end builds a function, and not what it does.

use irhound_ir::{Attr, Attribute};

use crate::neighbour::editor::Editor;

/// What distributions turn on: stack protectors, probes and cleared registers.
pub(super) fn harden(editor: &mut Editor) -> Option<()> {
    let text = |key: &str, value: &str| Attribute::String(key.into(), value.into());
    let mut choices = vec![
        Attr::SspReq.into(),
        Attr::SspStrong.into(),
        text("stackrealign", ""),
        text("no-jump-tables", "true"),
    ];
    let triple = &editor.module.triple;
    if triple.starts_with("x86_64") || triple.starts_with("aarch64") && editor.dialect.since(18) {
        choices.push(text("probe-stack", "inline-asm"));
        choices.push(text("zero-call-used-regs", editor.dice.pick(&["used-gpr", "used", "all"])));
    }
    let attribute = editor.dice.pick(&choices);
    let attrs = &mut editor.header().attrs.function;
    // A function has one level of protection.
    attrs.remove(Attr::SspReq);
    attrs.remove(Attr::SspStrong);
    attrs.insert(attribute);
    Some(())
}
