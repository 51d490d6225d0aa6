//! What the outside may count on about an object that it is shown, apart from its contents.

use irhound_ir::Op;

use crate::loaded::{Loaded, promised_alignment};
use crate::memory::{Kind, Life, Object};
use crate::stop::Maker;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Nature {
    pub align: u64,
    /// Whether it is live, and `free` takes it.
    pub is_freeable: bool,
    /// Whether it is a variable of which each thread has its own.
    pub is_thread_local: bool,
    /// Whether it is a constant or a function whose address is significant.
    pub has_identity: bool,
}

impl Nature {
    pub fn of(program: &Loaded, object: &Object) -> Nature {
        let mut nature = Nature { align: 1, is_freeable: false, is_thread_local: false, has_identity: false };
        match object.maker {
            Maker::Global(id) => {
                let global = &program.module[id];
                let is_function = global.as_function().is_some();
                if !is_function && object.size > 0 {
                    nature.align = promised_alignment(program.module, global);
                }
                nature.is_thread_local = object.kind == Kind::Variable && global.thread_local.is_some();
                nature.has_identity =
                    !object.is_mergeable && (is_function || object.kind == Kind::Constant && object.size > 0);
            }
            Maker::Instruction(origin) => {
                // The copy that `byval` makes has no alignment of its own.
                let is_alloca = program.site(origin).is_some_and(|site| {
                    program.module[site.function]
                        .body()
                        .is_some_and(|body| matches!(body[site.inst].op, Op::Alloca(_)))
                });
                if (is_alloca || object.kind == Kind::Heap) && object.size > 0 {
                    nature.align = object.align;
                }
            }
            Maker::Input(_) | Maker::Outside | Maker::Library(_) => {}
        }
        nature.is_freeable = object.is_freeable && object.life == Life::Live;
        nature
    }

    /// What is left of it for a callee that can't keep the pointer.
    pub fn when_lent(self) -> Nature {
        let align = if self.is_freeable { 1 } else { self.align };
        Nature { align, is_freeable: false, is_thread_local: false, ..self }
    }
}
