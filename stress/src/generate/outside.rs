//! Calls of external functions, each with one of the sets of attributes that optimizers reason from.

use irhound_ir::{
    Attr, AttrList, Attribute, Captures, Constant, Function, Global, GlobalId, IntConst, Location,
    MemoryEffects, ModRef, Signature, Type, Value,
};

use super::{Discipline, Generator};
use crate::features::Feature::{Memory, OddCalls};

/// What an external function promises about memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reach {
    Anything,
    Nothing,
    Reads,
    Writes,
    Arguments,
    ReadsArguments,
    Hidden,
}

/// What it promises about how it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Any,
    NoUnwind,
    WillReturn,
    Returns,
}

/// What it promises about a pointer that it is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Custody {
    Keeps,
    Borrows,
    Looks,
    /// It only writes.
    Fills,
}

/// What else its declaration may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extra {
    Plain,
    NoUndef,
    /// It frees nothing and doesn't synchronize.
    Quiet,
    Speculatable,
    Range,
    Returned,
    Cold,
}

impl Extra {
    fn add_to(self, attrs: &mut AttrList, ret: Type) {
        match self {
            Extra::Plain => {}
            Extra::NoUndef => {
                attrs.param_mut(0).insert(Attr::NoUndef);
                attrs.ret = (ret != Type::Void).then_some(Attr::NoUndef).into_iter().collect();
            }
            Extra::Quiet => {
                attrs.function.insert(Attr::NoFree);
                attrs.function.insert(Attr::NoSync);
            }
            Extra::Speculatable => attrs.function.insert(Attr::Speculatable),
            Extra::Range => {
                let width = ret.int_width().expect("only a number has a range");
                attrs.ret.insert(Attribute::Range(IntConst::signed(width, -1), IntConst::signed(width, 8)));
            }
            Extra::Returned => attrs.param_mut(0).insert(Attr::Returned),
            Extra::Cold => attrs.function.insert(Attr::Cold),
        }
    }
}

impl Reach {
    /// The one location that it may access, if there is only one, and how.
    fn effects(self) -> (Option<Location>, ModRef) {
        match self {
            Reach::Anything => (None, ModRef::ReadWrite),
            Reach::Nothing => (None, ModRef::None),
            Reach::Reads => (None, ModRef::Read),
            Reach::Writes => (None, ModRef::Write),
            Reach::Arguments => (Some(Location::Argument), ModRef::ReadWrite),
            Reach::ReadsArguments => (Some(Location::Argument), ModRef::Read),
            Reach::Hidden => (Some(Location::Inaccessible), ModRef::ReadWrite),
        }
    }

    fn attribute(self) -> Option<Attribute> {
        let effects = match self.effects() {
            _ if self == Reach::Anything => return None,
            (None, access) => MemoryEffects::all(access),
            (Some(location), access) => MemoryEffects::NONE.with(location, access),
        };
        Some(Attribute::Memory(effects))
    }

    /// The same, as LLVM said it before version 16.
    fn flags(self) -> &'static [Attr] {
        match self {
            Reach::Anything => &[],
            Reach::Nothing => &[Attr::ReadNone],
            Reach::Reads => &[Attr::ReadOnly],
            Reach::Writes => &[Attr::WriteOnly],
            Reach::Arguments => &[Attr::ArgMemOnly],
            Reach::ReadsArguments => &[Attr::ArgMemOnly, Attr::ReadOnly],
            Reach::Hidden => &[Attr::InaccessibleMemOnly],
        }
    }
}

impl Generator<'_, '_> {
    /// The declaration of this name, added if it is new.
    pub(super) fn declare(&mut self, name: &str, signature: Signature) -> GlobalId {
        self.module
            .lookup(name)
            .unwrap_or_else(|| self.module.add(Global::new(name, Function::declared(signature))))
    }

    pub(super) fn pass_out(&mut self, value: Value) {
        let ty = self.ty(value);
        let callee = self.declare(&format!("use.{ty}"), Signature::new(Type::Void, [ty]));
        self.emit_call(callee, &[value]);
    }

    pub(super) fn call_outside(&mut self) {
        if self.sometimes(Memory, 45) {
            return self.lend_object();
        }
        if self.dice.percent(8) && self.hand_out_helper() {
            return;
        }
        let ty = self.dice.pick(&[Type::I32, Type::I64]);
        let argument = self.variable(ty);
        if self.dice.percent(30) {
            return self.pass_out(argument);
        }
        let callee = self.declare_with_promises(&format!("get.{ty}"), Signature::new(ty, [ty]), None);
        self.emit_call(callee, &[argument]);
        self.repeat_later(callee, argument);
    }

    fn lend_object(&mut self) {
        let object = self.existing_object(|_| true).unwrap_or_else(|| {
            let shape = self.fresh_shape();
            self.new_object(shape)
        });
        let custody = self.dice.weighted(&[
            (3, Custody::Keeps),
            (2, Custody::Borrows),
            (1, Custody::Looks),
            (self.if_on(OddCalls, 1), Custody::Fills),
        ]);
        let callee =
            self.declare_with_promises("visit", Signature::new(Type::I32, [Type::PTR]), Some(custody));
        self.emit_call(callee, &[object.base]);
        self.repeat_later(callee, object.base);
    }

    /// Two equal calls with something between them are what it takes to merge them wrongly.
    fn repeat_later(&mut self, callee: GlobalId, argument: Value) {
        if self.dice.percent(25) {
            self.statements(2);
            self.emit_call(callee, &[argument]);
        }
    }

    /// Tells whether there is a function that the outside could call.
    fn hand_out_helper(&mut self) -> bool {
        let Some(helper) = self.callable_helper().filter(|_| self.discipline != Discipline::Loose) else {
            return false;
        };
        let callee = self.declare("each", Signature::new(Type::Void, [Type::PTR]));
        let address = self.frame.body.constant(Constant::global(helper));
        self.emit_call(callee, &[address]);
        true
    }

    /// The name spells out the promises, so that cases which are compiled together agree on them.
    pub(super) fn declare_with_promises(
        &mut self,
        stem: &str,
        signature: Signature,
        custody: Option<Custody>,
    ) -> GlobalId {
        let on_arguments = u32::from(custody.is_some());
        let reach = self.dice.weighted(&[
            (8, Reach::Anything),
            (2, Reach::Nothing),
            (2, Reach::Reads),
            (1, Reach::Writes),
            (3 * on_arguments, Reach::Arguments),
            (2 * on_arguments, Reach::ReadsArguments),
            (1, Reach::Hidden),
        ]);
        let exit = self.dice.weighted(&[
            (3, Exit::Any),
            (1, Exit::NoUnwind),
            (1, Exit::WillReturn),
            (3, Exit::Returns),
        ]);
        let gives_number = u32::from(signature.ret.is_int());
        let is_pure = reach == Reach::Nothing && exit == Exit::Returns;
        let extra = self.dice.weighted(&[
            (if self.has(OddCalls) { 4 } else { 40 }, Extra::Plain),
            (2, Extra::NoUndef),
            (2, Extra::Quiet),
            (20 * u32::from(is_pure), Extra::Speculatable),
            (2 * gives_number * u32::from(self.dialect.since(19)), Extra::Range),
            (2 * u32::from(signature.params == [signature.ret]), Extra::Returned),
            (1, Extra::Cold),
        ]);
        let ret = signature.ret;
        let custody_name = custody.map(|custody| format!(".{custody:?}")).unwrap_or_default();
        let id = self
            .declare(&format!("{stem}.{reach:?}.{exit:?}.{extra:?}{custody_name}").to_lowercase(), signature);

        let mut attrs = AttrList::new();
        if self.dialect.since(16) {
            attrs.function = reach.attribute().into_iter().collect();
        } else {
            attrs.function = reach.flags().iter().copied().collect();
        }
        if matches!(exit, Exit::NoUnwind | Exit::Returns) {
            attrs.function.insert(Attr::NoUnwind);
        }
        if matches!(exit, Exit::WillReturn | Exit::Returns) {
            attrs.function.insert(Attr::WillReturn);
        }
        if matches!(custody, Some(Custody::Borrows | Custody::Looks)) {
            let is_modern = self.dialect.since(21);
            attrs.param_mut(0).insert(if is_modern {
                Attribute::Captures(Captures::NONE)
            } else {
                Attr::NoCapture.into()
            });
        }
        if custody == Some(Custody::Looks) {
            attrs.param_mut(0).insert(Attr::ReadOnly);
        }
        if custody == Some(Custody::Fills) {
            attrs.param_mut(0).insert(Attr::WriteOnly);
        }
        extra.add_to(&mut attrs, ret);
        self.module.function_mut(id).attrs = attrs;
        id
    }
}
