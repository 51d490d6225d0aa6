//! What other modules rely on without running anything: that a visible global is there, what a constant
//! holds, and how a function is called.

use irhound_ir::{Global, GlobalId, Name};

use super::{Globals, Program, is_visible};
use crate::decode::Passing;
use crate::memory::{Life, Maker, Memory};
use crate::value::byte::{Byte, ByteKind};
use crate::{Mismatch, MismatchKind, Role};

/// A module's globals as they are before any run.
struct Image<'a, 'm> {
    program: &'a Program<'m>,
    memory: Memory,
    globals: Globals,
}

/// What can be said of a byte without knowing where anything lies.
#[derive(PartialEq)]
enum Content<'m> {
    Number(u8),
    /// This byte of a pointer so far into a visible global.
    Address(&'m Name, u8, u8),
    Other,
}

impl<'a, 'm> Image<'a, 'm> {
    fn load(program: &'a Program<'m>, role: Role) -> Option<Image<'a, 'm>> {
        let mut memory = Memory::new(role, program.shapes.pointer_width, program.options.limits.memory);
        let globals = Globals::load(program, role, &mut memory).ok()?;
        Some(Image { program, memory, globals })
    }

    fn content(&self, byte: Byte) -> Content<'m> {
        let ByteKind::Pointer(position) = byte.kind else {
            return if byte.is_plain() { Content::Number(byte.value) } else { Content::Other };
        };
        let object = self.memory.object(self.memory.object_id(byte.link));
        match object.maker {
            Maker::Global(id) if is_visible(&self.program.module[id]) && !object.is_mergeable => {
                let offset = if position == 0 { byte.value.wrapping_sub(object.base as u8) } else { 0 };
                Content::Address(self.program.module[id].name(), position, offset)
            }
            _ => Content::Other,
        }
    }

    fn contents(&self, id: GlobalId) -> Option<impl Iterator<Item = Content<'m>>> {
        let object = self.memory.object(self.globals.own_address(id)?.link);
        let is_known = object.life == Life::Live
            && matches!(object.kind, crate::memory::Kind::Constant | crate::memory::Kind::Variable);
        is_known.then(|| self.memory.arena.bytes(object.range()).map(|byte| self.content(byte)))
    }
}

fn changed(global: &Global, expected: &str, actual: &str, how: &str) -> Option<Mismatch> {
    let explanation = format!("other modules can see @{}, which {how}", global.name());
    Some(Mismatch::new(MismatchKind::Memory, expected, actual, explanation))
}

impl<'m> Program<'m> {
    /// The first way in which this module fails others that were built against `source`.
    #[doc(hidden)]
    pub fn breach_of_interface(&self, source: &Program) -> Option<Mismatch> {
        let mut images = None;
        for (id, global) in source.module.globals().filter(|(_, it)| is_visible(it) && !it.is_declaration()) {
            let is_kept =
                |&own: &GlobalId| is_visible(&self.module[own]) && !self.module[own].is_declaration();
            let Some(own) = self.module.lookup(global.name()).filter(is_kept) else {
                return changed(global, "a visible definition", "none", "the target doesn't define for them");
            };
            let Some((variable, own_variable)) = global.as_variable().zip(self.module[own].as_variable())
            else {
                continue;
            };
            if own_variable.constant && !variable.constant {
                return changed(global, "a variable", "a constant", "they can no longer write");
            }
            let (layout, own_layout) = (&source.module.layout, &self.module.layout);
            if own_layout.alloc_size(own_variable.ty) < layout.alloc_size(variable.ty) {
                return changed(global, &variable.ty.to_string(), &own_variable.ty.to_string(), "has shrunk");
            }
            // Each run compares the variables.
            if !variable.constant {
                continue;
            }
            let images = images.get_or_insert_with(|| {
                Image::load(source, Role::Source).zip(Image::load(self, Role::Target))
            });
            let Some((image, own_image)) = images else { continue };
            let Some((contents, own_contents)) = image.contents(id).zip(own_image.contents(own)) else {
                continue;
            };
            if let Some(offset) =
                contents.zip(own_contents).position(|(it, own)| it != Content::Other && it != own)
            {
                let show = |program: &Program, id| program.module.display_global(id).trim_end().to_owned();
                return changed(
                    global,
                    &show(source, id),
                    &show(self, own),
                    &format!("differs at byte {offset}"),
                );
            }
        }
        None
    }

    /// How `entry` fails a caller that was built against the source's `source_entry`.
    #[doc(hidden)]
    pub fn breach_of_convention(
        &self,
        entry: &str,
        source: &Program,
        source_entry: &str,
    ) -> Option<Mismatch> {
        let own = self.module[self.module.lookup(entry)?].as_function()?;
        let global = &source.module[source.module.lookup(source_entry)?];
        let expected = global.as_function().filter(|_| is_visible(global))?;
        let is_unsuited = |&index: &usize| {
            !Passing::of(expected.attrs.param(index)).suits(Passing::of(own.attrs.param(index)))
        };
        let problem = if own.conv != expected.conv {
            "has another calling convention".to_owned()
        } else if !Passing::of(&own.attrs.ret).suits(Passing::of(&expected.attrs.ret)) {
            "passes its result in another way".to_owned()
        } else {
            let index = (0..expected.signature.params.len()).find(is_unsuited)?;
            format!("expects its argument {} to be passed in another way", index + 1)
        };
        Some(Mismatch::new(
            MismatchKind::Abi,
            "the source's way of calling",
            "another",
            format!("@{entry} {problem}"),
        ))
    }
}
