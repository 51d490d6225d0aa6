//! What calling a function means: its code, a model, or a stub.

use std::sync::{LazyLock, Mutex, PoisonError};

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use irhound_ir::{Attr, AttrList, Attribute, Function, GlobalId, GlobalKind, Linkage, Name, Signature, Type};

use super::{Code, Contract, Decoder};
use crate::libc::{Routine, Standing, is_replaceable_operator};
use crate::loaded::{Constants, Mode};
use crate::sanitizers::{Hook, Wrapper, is_of_runtime};
use crate::stop::{Result, unsupported};
use crate::undecided::Undecided;

/// The name, in messages and inputs, of whatever a pointer from outside calls.
const FOREIGN_FUNCTION: &str = "function.pointer";

/// A function, ready to be called.
pub(crate) struct Callee<'m> {
    /// For a function of the library that the module doesn't declare, this lies past the module's own.
    pub id: GlobalId,
    pub name: Name,
    pub function: &'m Function,
    pub contract: Contract,
    /// Whether the linker may put another definition in its place.
    pub is_replaceable: bool,
    /// Whether it is an allocator, whose calls a compiler may drop.
    pub is_optional: bool,
    /// Whether it is `available_externally`.
    pub is_copy: bool,
    pub implementation: Implementation<'m>,
}

pub(crate) enum Implementation<'m> {
    Code(Code<'m>),
    Library(Routine),
    Allocator(Allocator),
    Hook(Hook),
    Wrapped(Wrapper, Routine),
    /// An external function that nothing is known about but its attributes.
    Stub,
    Unsupported(Undecided),
}

/// A function that `allockind` describes, as Rust's are. The fields are positions of arguments.
pub(crate) struct Allocator {
    /// The object that it frees or moves.
    pub old: Option<usize>,
    /// The factors of the size of the one that it makes.
    pub size: Option<(u32, Option<u32>)>,
    pub align: Option<usize>,
    pub is_zeroed: bool,
}

impl Allocator {
    fn of(attrs: &AttrList) -> Option<Allocator> {
        let mut kinds = Vec::new();
        let mut size = None;
        for attribute in attrs.function.iter() {
            match attribute {
                Attribute::AllocKind(list) => kinds.extend(list.split(',')),
                Attribute::AllocSize(first, second) => size = Some((*first, *second)),
                _ => {}
            }
        }
        let marked = |flag| attrs.params.iter().position(|attrs| attrs.has(flag));
        let old = marked(Attr::AllocPtr);
        let is_complete = match (kinds.contains(&"alloc"), kinds.contains(&"realloc")) {
            (true, _) => size.is_some() && old.is_none(),
            (_, true) => size.is_some() && old.is_some(),
            _ => kinds.contains(&"free") && size.is_none() && old.is_some(),
        };
        is_complete.then(|| Allocator {
            old,
            size,
            align: marked(Attr::AllocAlign),
            is_zeroed: !kinds.contains(&"uninitialized"),
        })
    }
}

fn is_allocator(function: &Function) -> bool {
    function
        .attrs
        .function
        .iter()
        .any(|attribute| matches!(attribute, Attribute::AllocKind(_) | Attribute::AllocSize(..)))
}

impl<'m> Callee<'m> {
    pub fn decode(constants: Constants<'_, 'm>, mode: Mode, id: GlobalId) -> Callee<'m> {
        let module = constants.program.module;
        let global = &module[id];
        let name = global.name().clone();
        if let GlobalKind::Alias(alias) = &global.kind {
            // The definition that takes a weak alias's place has the type of what it stood for.
            let function = alias.target.as_global().and_then(|aliasee| module[aliasee].as_function());
            return match function {
                Some(function) => Callee::bare(constants, id, name, function, Implementation::Stub),
                None => Callee::of_library(constants, id, name),
            };
        }
        let function = module.function(id);
        let implementation = Implementation::of(constants, mode, id)
            .unwrap_or_else(|stop| Implementation::Unsupported(stop.into_reason()));
        let is_replaceable = global.linkage.is_interposable() && function.body.is_some();
        Callee {
            id,
            name,
            function,
            contract: Contract::new(&module.layout, &function.attrs),
            is_replaceable,
            is_optional: is_allocator(function) || is_replaceable_operator(global.name()),
            is_copy: global.linkage == Linkage::AvailableExternally,
            implementation,
        }
    }

    /// A virtual function of a standard exception.
    pub fn of_library(constants: Constants<'_, 'm>, id: GlobalId, name: Name) -> Callee<'m> {
        static TYPES: LazyLock<[Function; 2]> = LazyLock::new(|| {
            [Type::Void, Type::PTR].map(|ret| Function::declared(Signature::new(ret, [Type::PTR])))
        });
        let function = &TYPES[usize::from(name.ends_with("4whatEv"))];
        let implementation = match Routine::named(&name, constants.program.shapes.pointer_width) {
            Some(routine) => Implementation::Library(routine),
            None => Implementation::Unsupported(Undecided::unsupported(format_args!("@{name}"))),
        };
        Callee::bare(constants, id, name, function, implementation)
    }

    /// Any function that the outside has handed in. Its calls pass the pointer too, which tells such functions apart.
    pub fn foreign(constants: Constants, result: Type) -> Callee<'static> {
        static BY_RESULT: LazyLock<Mutex<FxHashMap<Type, &'static Function>>> = LazyLock::new(Mutex::default);
        let declare = || &*Box::leak(Box::new(Function::declared(Signature::new(result, []))));
        let function =
            *BY_RESULT.lock().unwrap_or_else(PoisonError::into_inner).entry(result).or_insert_with(declare);
        let id = GlobalId::new(u32::MAX as usize - 1);
        Callee::bare(constants, id, FOREIGN_FUNCTION.into(), function, Implementation::Stub)
    }

    fn bare(
        constants: Constants,
        id: GlobalId,
        name: Name,
        function: &'m Function,
        implementation: Implementation<'m>,
    ) -> Callee<'m> {
        let contract = Contract::new(&constants.program.module.layout, &AttrList::new());
        Callee {
            id,
            name,
            function,
            contract,
            is_replaceable: false,
            is_optional: false,
            is_copy: false,
            implementation,
        }
    }
}

impl<'m> Implementation<'m> {
    fn of(constants: Constants<'_, 'm>, mode: Mode, id: GlobalId) -> Result<Implementation<'m>> {
        let program = constants.program;
        let global = &program.module[id];
        let function = program.module.function(id);
        let name = global.name();
        let hook = match &program.sanitizers {
            Some(sanitizers) => sanitizers.hook(name),
            None => Hook::named(name).filter(|hook| matches!(hook, Hook::Service(it) if it.is_for_sources())),
        };
        let width = program.shapes.pointer_width;
        if program.sanitizers.is_some() && hook.is_none() && global.is_declaration() && is_of_runtime(name) {
            return match Wrapper::named(name)
                .and_then(|(wrapper, name)| Some((wrapper, Routine::named(name, width)?)))
            {
                Some((wrapper, routine)) => Ok(Implementation::Wrapped(wrapper, routine)),
                None => unsupported(format_args!("@{name}")),
            };
        }
        let standing = Standing::of(name, &function.signature, width, program.options.llvm_version);
        let routine = match standing {
            Standing::Modelled(routine) => Some(routine),
            _ if mode == Mode::Plain => Standing::when_linked(name, &function.signature, width),
            _ => None,
        };
        let model = hook.map(Implementation::Hook).or(routine.map(Implementation::Library));
        let is_copy = global.linkage == Linkage::AvailableExternally;
        // The members of a stream stay inline, because their model is only for the standard ones.
        let has_full_model = model.is_some() && !matches!(routine, Some(Routine::Stream(_)));
        if let Some(body) = global.body().filter(|_| !(is_copy && has_full_model)) {
            return Decoder::new(constants, mode, id, body).decode().map(Implementation::Code);
        }
        match model {
            Some(model) => Ok(model),
            None if matches!(standing, Standing::Reserved) || Hook::named(name).is_some() => {
                unsupported(format_args!("@{name}"))
            }
            None if is_allocator(function) => match Allocator::of(&function.attrs) {
                Some(allocator) => Ok(Implementation::Allocator(allocator)),
                None => unsupported(format_args!(
                    "the allocator @{name}, without all of `allockind` and `allocsize`"
                )),
            },
            None if function.attrs.function.has(Attr::ReturnsTwice) => unsupported("`returns_twice`"),
            None => Ok(Implementation::Stub),
        }
    }
}
