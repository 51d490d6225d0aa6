//! The library's objects: descriptions of types, tables of virtual functions, and the standard streams.

use super::classes::Class;
use super::{rtti, streams};

/// The types whose `std::type_info` the library has, also for pointers to them.
const FUNDAMENTAL_TYPES: &str = "v b w c a h s t i j l m x y n o f d e g Dn Ds Di Du";

/// An object as it is before any run.
pub(crate) struct Datum {
    pub nature: DatumNature,
    pub bytes: Vec<u8>,
    pub pointers: Vec<Reference>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DatumNature {
    Function,
    Constant,
    Variable,
}

/// A pointer in a [`Datum`].
pub(crate) struct Reference {
    pub place: usize,
    pub symbol: String,
    pub offset: usize,
}

/// One word of a table.
enum Word {
    Number(u8),
    Address(String),
    /// Where the objects of a class point into its table of virtual functions.
    AddressPoint(String),
}

fn table(words: Vec<Word>, word_size: usize) -> Datum {
    let mut datum = Datum {
        nature: DatumNature::Constant,
        bytes: vec![0; words.len() * word_size],
        pointers: Vec::new(),
    };
    for (place, word) in (0..).step_by(word_size).zip(words) {
        match word {
            Word::Number(number) => datum.bytes[place] = number,
            Word::Address(symbol) => datum.pointers.push(Reference { place, symbol, offset: 0 }),
            Word::AddressPoint(symbol) => {
                datum.pointers.push(Reference { place, symbol, offset: 2 * word_size })
            }
        }
    }
    datum
}

fn text(text: &str) -> Datum {
    Datum { nature: DatumNature::Constant, bytes: [text.as_bytes(), b"\0"].concat(), pointers: Vec::new() }
}

fn type_info(mangled: &str) -> Option<Vec<Word>> {
    let described =
        |kind: &str| vec![Word::AddressPoint(kind.to_owned()), Word::Address(format!("_ZTS{mangled}"))];
    if let Some(class) = Class::named(mangled) {
        let Some(base) = class.base() else { return Some(described(rtti::PLAIN_CLASS)) };
        return Some(
            described(rtti::SINGLE_BASE).into_iter().chain([Word::Address(base.type_info())]).collect(),
        );
    }
    let pointee = mangled.strip_prefix('P');
    let unqualified = pointee.map_or(mangled, |pointee| pointee.trim_start_matches('K'));
    if !FUNDAMENTAL_TYPES.split(' ').any(|fundamental| fundamental == unqualified) {
        return None;
    }
    let Some(pointee) = pointee else { return Some(described(rtti::FUNDAMENTAL)) };
    let details =
        [Word::Number(pointee.starts_with('K').into()), Word::Address(format!("_ZTI{unqualified}"))];
    Some(described(rtti::POINTER).into_iter().chain(details).collect())
}

fn virtual_functions(class: Class) -> Vec<Word> {
    let [complete, deleting] = ["D1Ev", "D0Ev"].map(|destructor| class.member(destructor));
    let addresses = [class.type_info(), complete, deleting, class.what()].map(Word::Address);
    std::iter::once(Word::Number(0)).chain(addresses).collect()
}

/// The library's object of this name, on a little-endian machine.
pub(crate) fn datum(name: &str, pointer_width: u32) -> Option<Datum> {
    let word_size = pointer_width as usize / 8;
    let rest = name.strip_prefix("_Z")?;
    if let Some(mangled) = rest.strip_prefix("TI") {
        Some(table(type_info(mangled)?, word_size))
    } else if let Some(mangled) = rest.strip_prefix("TS") {
        type_info(mangled).map(|_| text(mangled))
    } else if rest.starts_with("TVN10__cxxabiv1") {
        // Only its address tells anything.
        Some(table((0..3).map(|_| Word::Number(0)).collect(), word_size))
    } else if let Some(class) = rest.strip_prefix("TV").and_then(Class::named) {
        Some(table(virtual_functions(class), word_size))
    } else if let Some(class) = Class::with_description(name) {
        Some(text(&class.description()))
    } else if super::classes::model(name).is_some() {
        Some(Datum { nature: DatumNature::Function, bytes: Vec::new(), pointers: Vec::new() })
    } else {
        streams::datum(name).filter(|_| pointer_width == 64)
    }
}

/// The objects that the model of a function needs, beside those that they point to.
pub(crate) fn needed_by(name: &str) -> Vec<String> {
    let classes = super::classes::classes_of(name).into_iter();
    classes.flat_map(|class| [class.table(), class.description_symbol()]).collect()
}
