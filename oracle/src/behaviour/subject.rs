//! What the interpreter and the machine-code runner have in common as things to be judged.

use irhound_ir::{Constant, Name};

use crate::choices::{hash_name, mix};
use crate::memory::{Kind, Maker};
use crate::stop::{Result, Undecided};
use crate::value::byte::Byte;
use crate::value::int::low_bits;
use crate::value::lane::Cell;
use crate::value::shape::Operand;
use crate::{Argument, Input, Pointee, Pointer};

/// The memory of a running program.
pub(crate) trait Subject {
    /// The address of an externally visible symbol.
    fn global(&self, name: &Name) -> Option<Cell>;
    /// The address of an object of the input.
    fn input(&self, index: usize) -> Cell;
    /// `None` if the range is not all in live memory.
    fn read(&self, address: u64, size: u64) -> Option<Vec<Byte>>;
    /// A shortcut for the usual case: whether these very bytes are at `address`.
    fn holds_exactly(&self, address: u64, bytes: &[u8]) -> bool;
    /// Writes as an external function would.
    fn write(&mut self, pointer: Cell, value: u8) -> Result<()>;
    /// Makes an object that comes from outside the program.
    fn create(&mut self, bytes: &[u8], align: u64, kind: Kind, maker: Maker) -> Result<Cell>;
    /// Puts a pointer into an object that was just created.
    fn initialize_pointer(&mut self, at: Cell, value: Cell);
}

/// What an object that a stub returns holds: a small number every 8 bytes.
pub(crate) fn outside_contents(size: u64) -> Vec<u8> {
    (0..size).map(|offset| if offset % 8 == 0 { mix(size, offset) as u8 % 16 } else { 0 }).collect()
}

/// Creates the objects of `input` and returns their addresses. Appends its arguments to `arguments`.
pub(crate) fn place_input<S: Subject>(
    subject: &mut S,
    pointer_width: u32,
    input: &Input,
    arguments: &mut Vec<Cell>,
    evaluate: impl Fn(&S, &Constant, &mut Vec<Cell>) -> Result<()>,
) -> Result<Vec<Cell>> {
    let bad_input = |problem: String| Box::from(Undecided::BadEntry(problem));
    let create = |(index, object): (u32, &crate::InputObject)| {
        let kind = if object.constant { Kind::Constant } else { Kind::Variable };
        subject.create(&object.bytes, object.align.bytes(), kind, Maker::Input(index))
    };
    let objects = (0..).zip(&input.objects).map(create).collect::<Result<Vec<Cell>>>()?;
    let resolve = |subject: &S, pointer: &Pointer| -> Result<Cell> {
        let base = match &pointer.pointee {
            Pointee::Global(name) => subject.global(name).ok_or_else(|| {
                bad_input(format!("the input points to @{name}, which is not a visible global"))
            })?,
            Pointee::Object(index) => {
                *objects.get(*index).ok_or_else(|| bad_input(format!("the input has no object {index}")))?
            }
        };
        Ok(Cell::pointer(base.bits.wrapping_add_signed(pointer.offset) & low_bits(pointer_width), base.link))
    };
    for (object, address) in input.objects.iter().zip(&objects) {
        for (offset, pointer) in &object.pointers {
            if offset.saturating_add(pointer_width as usize / 8) > object.bytes.len() {
                return Err(bad_input("a pointer in the input lies past the end of its object".into()));
            }
            subject.initialize_pointer(address.offset(*offset as u64), resolve(subject, pointer)?);
        }
    }
    let mut pending: smallvec::SmallVec<[&Argument; 8]> = input.arguments.iter().rev().collect();
    while let Some(argument) = pending.pop() {
        match argument {
            Argument::Constant(constant) => evaluate(subject, constant, arguments)?,
            Argument::Pointer(pointer) => arguments.push(resolve(subject, pointer)?),
            Argument::Aggregate(ty, members) => {
                if !members
                    .iter()
                    .map(|member| Some(member.ty()))
                    .eq((0..ty.member_count()).map(|index| ty.member(index)))
                {
                    return Err(bad_input(format!("the members of an argument don't make a {ty}")));
                }
                pending.extend(members.iter().rev());
            }
        }
    }
    Ok(objects)
}

/// What the result of a call that is no event depends on; `None` if some of that is not known.
/// Bit `i` of `readable` says whether the function reads through argument `i`.
pub(crate) fn pure_key(
    subject: &impl Subject,
    name: &str,
    readable: u64,
    arguments: &[Operand],
) -> Option<u64> {
    let mut key = hash_name(name);
    for (index, argument) in arguments.iter().enumerate() {
        let has_pointers = argument.ty.any_leaf(&|leaf| leaf.scalar().is_ptr());
        for cell in argument.cells {
            let word = match cell.bits {
                _ if !cell.is_known() => return None,
                bits if !has_pointers || bits == 0 => bits,
                _ if !argument.ty.is_ptr() => return None,
                _ if index >= 64 || readable >> index & 1 == 0 => 1,
                address => {
                    2 + u64::from(subject.read(address, 1)?.pop().filter(|byte| byte.is_plain())?.value)
                }
            };
            key = mix(key, word);
        }
    }
    Some(key)
}
