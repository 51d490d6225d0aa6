//! What the outside gives a run, in a form that fits any module with the same visible names.

mod choice;
mod shrinking;
mod written;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use irhound_ir::{
    Align, CastOp, Constant, Flags, Global, GlobalId, Module, Name, Op, ReadError, StructType, Type, Variable,
};

pub use self::choice::{Act, Calls, Choice, Region, Turn};
pub use self::written::WrittenInput;
use crate::value::rounding::Rounding;

/// The arguments for one run, the objects that they point into, and what else the outside does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Input {
    /// One for each parameter.
    #[doc(hidden)]
    pub arguments: Vec<Argument>,
    /// The objects that [`Pointee::Object`] numbers.
    #[doc(hidden)]
    pub objects: Vec<InputObject>,
    /// Without any, variables hold their initializers and external functions do little.
    #[doc(hidden)]
    pub choices: Vec<Choice>,
}

/// One argument, or a member of one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// A constant that mentions no global; null is one.
    Constant(Constant),
    /// A pointer into a global or an object of the input.
    Pointer(Pointer),
    /// A vector, array or structure that holds such pointers.
    Aggregate(Type, Vec<Argument>),
}

/// An address within an object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    /// The object.
    pub pointee: Pointee,
    /// The distance from its start, in bytes.
    pub offset: i64,
    /// The only offsets from the address that it may access, as `inrange` gives them. So two
    /// pointers can be equal and yet have different rights.
    pub window: Option<(i64, i64)>,
    /// The address space of the pointer.
    pub space: u32,
}

/// What a [`Pointer`] points into.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pointee {
    /// An externally visible variable or function.
    Global(Name),
    /// One of [`Input::objects`].
    Object(usize),
}

/// Memory that the caller owns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InputObject {
    /// Its contents, and so its size.
    pub bytes: Vec<u8>,
    /// Pointers that replace the bytes at these offsets, in rising order and without overlap.
    pub pointers: Vec<(usize, Pointer)>,
    /// Only an object without pointers has one.
    pub hole: Option<Hole>,
    /// The alignment that it is known to have.
    pub align: Align,
    /// Whether it is read-only.
    pub constant: bool,
}

/// Some bytes of an object that hold no number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    /// Their offsets.
    pub bytes: Range<usize>,
    /// What they hold instead.
    pub kind: HoleKind,
}

/// What a [`Hole`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HoleKind {
    /// As padding does.
    Undef,
    /// As a store of poison leaves it.
    Poison,
}

/// Why constants don't make an input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// The text is no argument list.
    #[error(transparent)]
    Syntax(#[from] ReadError),
    /// An argument uses a global in some other way than to point into it.
    #[error("`{0}` can't be an input: a pointer must be a named global, or a constant offset from one")]
    Expression(String),
    /// The module has no global of this name.
    #[error("the input points to @{0}, which the module lacks")]
    MissingGlobal(Name),
    /// The input has no object of this number.
    #[error("the input points to its object {0}, which it lacks")]
    MissingObject(usize),
    /// What follows `where` is not one of the choices that docs/semantics.md lists.
    #[error("`{0}` is not a choice that the outside has")]
    UnknownChoice(String),
}

impl Pointer {
    /// The start of an object.
    pub fn to(pointee: Pointee) -> Pointer {
        Pointer { pointee, offset: 0, window: None, space: 0 }
    }

    fn from_constant(module: &Module, constant: &Constant) -> Option<Pointer> {
        match constant {
            Constant::Global(id, space) if !module[*id].name().is_empty() => {
                Some(Pointer { space: *space, ..Pointer::to(Pointee::Global(module[*id].name().clone())) })
            }
            Constant::Expr(expr) => {
                let mut pointer = Pointer::from_constant(module, expr.operands.first()?)?;
                if pointer.window.is_some() {
                    return None;
                }
                pointer.window = expr.in_range;
                let mut ty = match (&expr.op, expr.ty) {
                    (Op::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast), Type::Ptr(space)) => {
                        return Some(Pointer { space, ..pointer });
                    }
                    (&Op::Gep(element), _) => Type::array(element, 0),
                    _ => return None,
                };
                for index in &expr.operands[1..] {
                    let index = index.as_int()?.to_i64()?;
                    let offset;
                    (offset, ty) = match ty {
                        Type::Array(array) => (
                            (module.layout.alloc_size(array.element) as i64).checked_mul(index)?,
                            array.element,
                        ),
                        _ => {
                            let member = ty.member(index as u64)?;
                            (module.layout.member_offset(ty, index as u64) as i64, member)
                        }
                    };
                    pointer.offset = pointer.offset.checked_add(offset)?;
                }
                Some(pointer)
            }
            _ => None,
        }
    }

    fn to_constant(&self, module: &Module, objects: &[GlobalId]) -> Result<Constant, InputError> {
        let mut base = module.address_of(match &self.pointee {
            Pointee::Global(name) => {
                module.lookup(name).ok_or_else(|| InputError::MissingGlobal(name.clone()))?
            }
            Pointee::Object(index) => *objects.get(*index).ok_or(InputError::MissingObject(*index))?,
        });
        let ty = Type::Ptr(self.space);
        if base.ty() != ty {
            base = Constant::expr(Op::Cast(CastOp::AddrSpaceCast), ty, Flags::NONE, vec![base]);
        }
        if self.offset == 0 && self.window.is_none() {
            return Ok(base);
        }
        let operands = vec![base, Constant::int(Type::I64, self.offset.into())];
        Ok(Constant::expr(Op::Gep(Type::I8), ty, Flags::NONE, operands).with_in_range(self.window))
    }
}

impl Argument {
    /// The type.
    pub fn ty(&self) -> Type {
        match self {
            Argument::Constant(constant) => constant.ty(),
            Argument::Pointer(pointer) => Type::Ptr(pointer.space),
            Argument::Aggregate(ty, _) => *ty,
        }
    }

    fn from_constant(module: &Module, constant: &Constant) -> Result<Argument, InputError> {
        let mut mentions_global = false;
        constant.for_each_global(&mut |_| mentions_global = true);
        match constant {
            _ if !mentions_global => Ok(Argument::Constant(constant.clone())),
            Constant::Aggregate(ty, members) => {
                let members = members.iter().map(|member| Argument::from_constant(module, member));
                Ok(Argument::Aggregate(*ty, members.collect::<Result<_, _>>()?))
            }
            _ => Pointer::from_constant(module, constant)
                .filter(|_| constant.ty().is_ptr())
                .map(Argument::Pointer)
                .ok_or_else(|| InputError::Expression(module.display_constant(constant))),
        }
    }

    fn to_constant(&self, module: &Module, objects: &[GlobalId]) -> Result<Constant, InputError> {
        match self {
            Argument::Constant(constant) => Ok(constant.clone()),
            Argument::Pointer(pointer) => pointer.to_constant(module, objects),
            Argument::Aggregate(ty, members) => {
                let members = members.iter().map(|member| member.to_constant(module, objects));
                Ok(Constant::aggregate(*ty, members.collect::<Result<_, _>>()?))
            }
        }
    }

    fn for_each_pointer_mut(&mut self, visit: &mut impl FnMut(&mut Pointer)) {
        match self {
            Argument::Constant(_) => {}
            Argument::Pointer(pointer) => visit(pointer),
            Argument::Aggregate(_, members) => {
                for member in members {
                    member.for_each_pointer_mut(visit);
                }
            }
        }
    }

    fn for_each_pointer<'a>(&'a self, visit: &mut impl FnMut(&'a Pointer)) {
        match self {
            Argument::Constant(_) => {}
            Argument::Pointer(pointer) => visit(pointer),
            Argument::Aggregate(_, members) => {
                members.iter().for_each(|member| member.for_each_pointer(visit))
            }
        }
    }
}

impl InputObject {
    /// A writable object.
    pub fn new(bytes: Vec<u8>, pointers: Vec<(usize, Pointer)>, align: Align) -> InputObject {
        InputObject { bytes, pointers, hole: None, align, constant: false }
    }

    fn initializer(&self, module: &Module, objects: &[GlobalId]) -> Result<Constant, InputError> {
        let mut members = Vec::new();
        let mut done = 0;
        let between = |start, end| Constant::bytes(self.bytes.get(start..end).unwrap_or_default());
        for (offset, pointer) in &self.pointers {
            members.extend([between(done, *offset), pointer.to_constant(module, objects)?]);
            done = offset + module.layout.store_size(Type::Ptr(pointer.space)) as usize;
        }
        if let Some(Hole { bytes, kind }) = &self.hole {
            let ty = Type::array(Type::I8, bytes.len() as u64);
            let contents = match kind {
                HoleKind::Undef => Constant::Undef(ty),
                HoleKind::Poison => Constant::Poison(ty),
            };
            members.extend([between(done, bytes.start), contents]);
            done = bytes.end;
        }
        members.push(between(done, self.bytes.len()));
        if members.len() == 1 {
            return Ok(members.remove(0));
        }
        members.retain(|member| member.ty() != Type::array(Type::I8, 0));
        let fields = members.iter().map(Constant::ty).collect();
        Ok(Constant::aggregate(
            StructType { name: None, fields, packed: true, opaque: false }.into(),
            members,
        ))
    }
}

/// Whether a global has the kind of name that [`Input::write`] gives to an object, which may be on the heap.
pub(crate) fn stands_for_object(name: &str) -> bool {
    name.strip_prefix("input").is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}

impl Input {
    #[doc(hidden)]
    pub fn new(arguments: Vec<Argument>, objects: Vec<InputObject>) -> Input {
        Input { arguments, objects, choices: Vec::new() }
    }

    /// Reads an argument list in IR syntax, such as `i32 -7, i64 0xff, ptr @g`. Choices of the
    /// outside may follow, as in `i32 1 where @g holds i8 2; @ext never returns`.
    pub fn parse(module: &Module, text: &str) -> Result<Input, InputError> {
        Input::from_written(module, &WrittenInput::parse(module, text)?)
    }

    /// The input that passes these constants of `module`.
    pub fn from_constants(module: &Module, arguments: &[Constant]) -> Result<Input, InputError> {
        let arguments = arguments.iter().map(|constant| Argument::from_constant(module, constant));
        Ok(Input::new(arguments.collect::<Result<_, _>>()?, Vec::new()))
    }

    #[doc(hidden)]
    pub fn from_written(module: &Module, written: &WrittenInput) -> Result<Input, InputError> {
        let choices = written.choices.iter().map(|choice| {
            choice.try_map(|&id| Ok(module[id].name().clone()), |it| Argument::from_constant(module, it))
        });
        let choices = choices.collect::<Result<_, _>>()?;
        Ok(Input { choices, ..Input::from_constants(module, &written.arguments)? })
    }

    /// Adds the input's objects to `module` as globals, and returns the arguments as its constants.
    pub fn to_constants(&self, module: &mut Module) -> Result<Vec<Constant>, InputError> {
        Ok(self.write(module)?.arguments)
    }

    /// Adds the input's objects to `module` as globals, and returns the same input in terms of
    /// them. Its text and the module's then replay the run.
    #[doc(hidden)]
    pub fn write(&self, module: &mut Module) -> Result<WrittenInput, InputError> {
        let declare = |index| module.add(Global::new(format!("input{index}"), Variable::declared(Type::I8)));
        let ids: Vec<GlobalId> = (0..self.objects.len()).map(declare).collect();
        for (object, &id) in self.objects.iter().zip(&ids) {
            let mut variable = Variable::new(object.initializer(module, &ids)?);
            variable.constant = object.constant;
            module[id].kind = variable.into();
            module[id].align = Some(object.align);
        }
        let global = |name: &Name| module.lookup(name).ok_or_else(|| InputError::MissingGlobal(name.clone()));
        let constant = |argument: &Argument| argument.to_constant(module, &ids);
        Ok(WrittenInput {
            arguments: self.arguments.iter().map(constant).collect::<Result<_, _>>()?,
            choices: self.choices.iter().map(|it| it.try_map(global, constant)).collect::<Result<_, _>>()?,
        })
    }

    /// The same input with one more choice, which overrides the others.
    #[doc(hidden)]
    pub fn with_choice(&self, choice: Choice) -> Input {
        let mut input = self.clone();
        input.choices.push(choice);
        input
    }

    pub(crate) fn has(&self, choice: &Choice) -> bool {
        self.choices.contains(choice)
    }

    pub(crate) fn rounding(&self) -> Rounding {
        let chosen = self.choices.iter().rev().find_map(|choice| match choice {
            Choice::Rounds(rounding) => Some(*rounding),
            _ => None,
        });
        chosen.unwrap_or_default()
    }

    pub(crate) fn vscale(&self) -> u32 {
        Choice::vscale_among(&self.choices)
    }

    /// The functions that the outside calls, in order, and their arguments.
    pub(crate) fn calls<'a>(&'a self, entry: &'a str) -> impl Iterator<Item = (&'a str, &'a [Argument])> {
        let others = move |wanted: Turn| {
            self.choices.iter().filter_map(move |choice| match choice {
                Choice::Runs { function, turn, arguments } if *turn == wanted => {
                    Some((function.as_str(), &arguments[..]))
                }
                _ => None,
            })
        };
        others(Turn::First).chain([(entry, &self.arguments[..])]).chain(others(Turn::Afterwards))
    }

    /// For an empty input and an entry like C's `main`, a command line that holds only a name.
    #[doc(hidden)]
    pub fn or_command_line(&self, module: &Module, entry: &str) -> Cow<'_, Input> {
        let function = module.lookup(entry).and_then(|id| module[id].as_function());
        if !self.arguments.is_empty()
            || function.is_none_or(|function| function.signature.params != [Type::I32, Type::PTR])
        {
            return Cow::Borrowed(self);
        }
        let to = |object| Pointer::to(Pointee::Object(object));
        let object = |bytes, pointers| InputObject::new(bytes, pointers, Align::of(8));
        Cow::Owned(Input {
            arguments: vec![Argument::Constant(Constant::int(Type::I32, 1)), Argument::Pointer(to(0))],
            objects: vec![
                object(vec![0; 16], vec![(0, to(1))]),
                object([entry.as_bytes(), b"\0"].concat(), Vec::new()),
            ],
            choices: self.choices.clone(),
        })
    }

    pub(crate) fn for_each_pointer_mut(&mut self, visit: &mut impl FnMut(&mut Pointer)) {
        for (_, pointer) in self.objects.iter_mut().flat_map(|object| &mut object.pointers) {
            visit(pointer);
        }
        for value in self.arguments.iter_mut().chain(self.choices.iter_mut().flat_map(|it| it.values_mut())) {
            value.for_each_pointer_mut(visit);
        }
    }

    /// The names of the globals that the input points into, with repeats.
    #[doc(hidden)]
    pub fn pointees(&self) -> impl Iterator<Item = &Name> {
        let mut pointers: Vec<&Pointer> = self
            .objects
            .iter()
            .flat_map(|object| object.pointers.iter().map(|(_, pointer)| pointer))
            .collect();
        for value in self.arguments.iter().chain(self.choices.iter().flat_map(Choice::values)) {
            value.for_each_pointer(&mut |pointer| pointers.push(pointer));
        }
        pointers.into_iter().filter_map(|pointer| match &pointer.pointee {
            Pointee::Global(name) => Some(name),
            Pointee::Object(_) => None,
        })
    }
}

/// The syntax that [`Input::parse`] reads. The input's own objects appear as `@input0` and so on.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut module = Module::new();
        for name in self.pointees().chain(self.choices.iter().flat_map(Choice::globals)) {
            if module.lookup(name).is_none() {
                module.add(Global::new(name.clone(), Variable::declared(Type::I8)));
            }
        }
        match self.write(&mut module) {
            Ok(written) => f.write_str(&written.display(&module)),
            Err(error) => write!(f, "<{error}>"),
        }
    }
}

/// The functions that return null under [`Choice::AllocationsFail`].
#[doc(hidden)]
pub const FALLIBLE_ALLOCATORS: [&str; 4] = ["malloc", "calloc", "aligned_alloc", "strdup"];
