//! Which objects a pointer can point into, and whether anything else can.

use irhound_ir::{Attr, Captures, Inst, Op, TypeAttr, Value};
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::{Aliases, Transfer, marked_pointer};
use crate::analysis::pointer::Base;
use crate::analysis::{Code, effects};

const MAX_ORIGINS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// Made in this call, or promised to be as good as that.
    Local,
    Variable,
    Argument,
    Unknown,
}

impl Code<'_> {
    /// Every pointer that `base` may be derived from through phis and selects, unless there are many.
    pub fn origins(self, base: Base) -> Option<SmallVec<[Base; 4]>> {
        let mut seen: SmallVec<[Base; 4]> = smallvec![base];
        let mut origins = SmallVec::new();
        let mut next = 0;
        while let Some(&base) = seen.get(next) {
            next += 1;
            let def = match base {
                Base::Value(value) if self.type_of(value).is_ptr() => self.body.def(value),
                _ => None,
            };
            let sources = match def.map(|def| (&def.op, &def.operands[..])) {
                Some((Op::Phi, sources) | (Op::Select, [_, sources @ ..])) => sources,
                Some((Op::Gep(_), operands)) => &operands[..1],
                _ => {
                    origins.push(base);
                    continue;
                }
            };
            for source in sources.iter().map(|&source| self.pointer(source).base) {
                if !seen.contains(&source) {
                    seen.push(source);
                }
                if seen.len() > MAX_ORIGINS {
                    return None;
                }
            }
        }
        Some(origins)
    }

    fn origin(self, base: Base) -> Origin {
        let value = match base {
            Base::Global(id) if self.module[id].as_variable().is_some() => return Origin::Variable,
            Base::Global(_) => return Origin::Unknown,
            Base::Value(value) => value,
        };
        let mut attrs = self.attributes_of(value);
        if self.def_if(value, |op| matches!(op, Op::Alloca(_))).is_some()
            || attrs.any(|attrs| attrs.has(Attr::NoAlias) || attrs.typed(TypeAttr::ByVal).is_some())
        {
            Origin::Local
        } else if matches!(value, Value::Arg(_)) {
            Origin::Argument
        } else {
            Origin::Unknown
        }
    }

    /// Whether a pointer derived from `root` can arise other than through `getelementptr`, phi and `select`.
    pub fn escapes(self, root: Value) -> bool {
        let mut pending = vec![root];
        let mut seen = FxHashSet::default();
        while let Some(pointer) = pending.pop() {
            for &user in self.body.users(pointer) {
                let data = &self.body[user];
                let is_contained = match data.op {
                    Op::Gep(_) | Op::Phi | Op::Select if data.ty.is_ptr() => {
                        pending.extend(seen.insert(user).then_some(Value::Inst(user)));
                        true
                    }
                    // A volatile access shows its address.
                    _ if data.op.access().is_some_and(|access| access.volatile) => false,
                    Op::Load(_) => true,
                    Op::Store(_) => data.operands[0] != pointer,
                    Op::Call => self.call_forgets(user, pointer),
                    _ => Transfer::of(self.body, user).is_some() || marked_pointer(self.body, user).is_some(),
                };
                if !is_contained {
                    return true;
                }
            }
        }
        false
    }

    fn call_forgets(self, call: Inst, pointer: Value) -> bool {
        let data = &self.body[call];
        let forgets = |index| {
            let params = effects::call_attributes(self.module, self.body, call).map(|it| it.param(index));
            !params.clone().any(|param| param.has(Attr::Returned))
                && params
                    .clone()
                    .any(|it| it.captures() == Captures::NONE || it.typed(TypeAttr::ByVal).is_some())
        };
        data.callee() != Some(pointer)
            && data.site().bundles.is_empty()
            && data.args().iter().enumerate().all(|(index, &arg)| arg != pointer || forgets(index))
    }
}

impl Aliases {
    /// Whether the two can't point into one object.
    pub(super) fn are_apart(&self, code: Code, a: Base, b: Base) -> bool {
        let (Some(left), Some(right)) = (code.origins(a), code.origins(b)) else { return false };
        let differ = |a: Base, b: Base| match (code.origin(a), code.origin(b)) {
            _ if a == b => false,
            (Origin::Local, Origin::Unknown) => self.stays_private(code, a),
            (Origin::Unknown, Origin::Local) => self.stays_private(code, b),
            (Origin::Local, _) | (_, Origin::Local) | (Origin::Variable, Origin::Variable) => true,
            _ => false,
        };
        left.iter().all(|&a| right.iter().all(|&b| differ(a, b)))
    }

    /// Whether a callee can reach the object only through its arguments.
    pub(super) fn is_private(&self, code: Code, base: Base) -> bool {
        code.origins(base).is_some_and(|origins| {
            origins
                .iter()
                .all(|&origin| code.origin(origin) == Origin::Local && self.stays_private(code, origin))
        })
    }

    fn stays_private(&self, code: Code, local: Base) -> bool {
        let Base::Value(root) = local else { return false };
        !*self.escapes.borrow_mut().entry(root).or_insert_with(|| code.escapes(root))
    }
}
