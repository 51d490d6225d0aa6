//! The standard classes of exceptions.

use super::exceptions::throw;
use super::string::contents;
use crate::libc::stdlib::{allocate, free};
use crate::libc::{Answer, Model, Process};
use crate::stop::Result;
use crate::value::lane::Cell;

/// Each with its base.
const CLASSES: [(&str, &str); 16] = [
    ("exception", ""),
    ("bad_alloc", "exception"),
    ("bad_array_new_length", "bad_alloc"),
    ("bad_cast", "exception"),
    ("bad_exception", "exception"),
    ("bad_function_call", "exception"),
    ("bad_typeid", "exception"),
    ("logic_error", "exception"),
    ("domain_error", "logic_error"),
    ("invalid_argument", "logic_error"),
    ("length_error", "logic_error"),
    ("out_of_range", "logic_error"),
    ("runtime_error", "exception"),
    ("overflow_error", "runtime_error"),
    ("range_error", "runtime_error"),
    ("underflow_error", "runtime_error"),
];

const FROM_STRING: &str = "ERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE";

#[derive(Clone, Copy)]
pub(super) struct Class(&'static str);

impl Class {
    fn called(name: &str) -> Option<Class> {
        CLASSES.iter().find(|(own, _)| *own == name).map(|(own, _)| Class(own))
    }

    /// The name in `std` that `mangled` begins with, and what follows it.
    fn split(mangled: &str) -> Option<(&str, &str)> {
        let rest = mangled.strip_prefix("St")?;
        let (length, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        rest.split_at_checked(length.parse().ok()?)
    }

    pub fn named(mangled: &str) -> Option<Class> {
        Class::split(mangled).filter(|(_, rest)| rest.is_empty()).and_then(|(name, _)| Class::called(name))
    }

    /// The class of a member function, and the rest of its symbol.
    fn of_member(symbol: &str) -> Option<(Class, &str)> {
        let (name, rest) = Class::split(symbol.strip_prefix("_ZNK").or(symbol.strip_prefix("_ZN"))?)?;
        Some((Class::called(name)?, rest))
    }

    /// The class that a function such as `std::__throw_bad_alloc` throws.
    fn thrown_by(symbol: &str) -> Option<Class> {
        let name = match symbol.strip_prefix("__cxa_") {
            Some(name) => name.trim_start_matches("throw_"),
            None => Class::split(symbol.strip_prefix("_Z")?)?.0.strip_prefix("__throw_")?,
        };
        Class::called(name.trim_end_matches("_fmt"))
    }

    pub fn base(self) -> Option<Class> {
        CLASSES.iter().find(|(own, _)| *own == self.0).and_then(|(_, base)| Class::called(base))
    }

    /// The class, itself or its base, that keeps a message after the pointer to its table.
    fn keeper_of_message(self) -> Option<Class> {
        let mut lineage = std::iter::successors(Some(self), |class| class.base());
        lineage.find(|class| matches!(class.0, "logic_error" | "runtime_error"))
    }

    fn mangled(self) -> String {
        format!("St{}{}", self.0.len(), self.0)
    }

    pub fn type_info(self) -> String {
        format!("_ZTI{}", self.mangled())
    }

    pub fn table(self) -> String {
        format!("_ZTV{}", self.mangled())
    }

    pub fn member(self, rest: &str) -> String {
        format!("_ZN{}{rest}", self.mangled())
    }

    pub fn what(self) -> String {
        format!("_ZNK{}4whatEv", self.keeper_of_message().unwrap_or(self).mangled())
    }

    /// What `what` gives without a message.
    pub fn description(self) -> String {
        format!("std::{}", self.0)
    }

    pub fn description_symbol(self) -> String {
        self.member(".description")
    }

    pub fn with_description(symbol: &str) -> Option<Class> {
        Class::of_member(symbol).filter(|(_, rest)| *rest == ".description").map(|(class, _)| class)
    }

    fn construct(self, process: &mut dyn Process, object: Cell, message: &[u8]) -> Result<()> {
        let table = process.address_of(&self.table())?;
        process.store_pointer(object, table.offset(2 * process.word_size()))?;
        if self.keeper_of_message().is_some() {
            let copy = allocate(process, message.len() as u64 + 1)?;
            process.write_string(copy, message)?;
            process.store_pointer(object.offset(process.word_size()), copy)?;
        }
        Ok(())
    }

    fn throw(self, process: &mut dyn Process, message: &[u8]) -> Result<Answer> {
        let size = 2 * process.word_size();
        let object = allocate(process, size)?;
        self.construct(process, object, message)?;
        let type_info = process.address_of(&self.type_info())?;
        throw(process, object, type_info, Cell::plain(0))
    }
}

/// The classes that the model of a function may make or describe.
pub(super) fn classes_of(symbol: &str) -> Vec<Class> {
    let own = Class::thrown_by(symbol).or_else(|| Class::of_member(symbol).map(|(class, _)| class));
    let of_strings = super::string::model(symbol).map(|_| Class("length_error"));
    own.into_iter().chain(of_strings).collect()
}

pub(super) fn throw_length_error(process: &mut dyn Process, message: &str) -> Result<Answer> {
    Class("length_error").throw(process, message.as_bytes())
}

pub(super) fn model(symbol: &str) -> Option<Model> {
    if Class::thrown_by(symbol).is_some() {
        return Some(throw_standard);
    }
    let (_, rest) = Class::of_member(symbol)?;
    Some(match rest.strip_prefix("C1").or(rest.strip_prefix("C2")).unwrap_or(rest) {
        "EPKc" | "ERKS_" | "EOS_" | FROM_STRING => construct,
        // A message is shared by all copies, and never freed.
        "D1Ev" | "D2Ev" => |p| p.pointer().map(Answer::Pointer),
        "D0Ev" => free,
        "4whatEv" => what,
        _ => return None,
    })
}

fn throw_standard(process: &mut dyn Process) -> Result<Answer> {
    let symbol = process.name();
    let message = if symbol.ends_with("PKc") {
        process.string()?
    } else if symbol.ends_with("PKcz") {
        let template = process.pointer()?;
        crate::libc::format::format(process, template, &mut Vec::new())?
    } else {
        Vec::new()
    };
    Class::thrown_by(&symbol).expect("the model was found by this name").throw(process, &message)
}

fn construct(process: &mut dyn Process) -> Result<Answer> {
    let symbol = process.name();
    let (class, rest) = Class::of_member(&symbol).expect("the model was found by this name");
    let object = process.pointer()?;
    let original = process.pointer()?;
    let message = if rest.ends_with("EPKc") {
        process.string_at(original)?
    } else if rest.ends_with(FROM_STRING) {
        contents(process, original)?
    } else if class.keeper_of_message().is_some() {
        let message = process.pointer_at(original, 1)?;
        process.string_at(message)?
    } else {
        Vec::new()
    };
    class.construct(process, object, &message)?;
    Ok(Answer::Pointer(object))
}

fn what(process: &mut dyn Process) -> Result<Answer> {
    let symbol = process.name();
    let (class, _) = Class::of_member(&symbol).expect("the model was found by this name");
    let object = process.pointer()?;
    let text = match class.keeper_of_message() {
        Some(_) => process.pointer_at(object, 1)?,
        None => process.address_of(&class.description_symbol())?,
    };
    Ok(Answer::Pointer(text))
}
