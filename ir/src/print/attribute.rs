use std::fmt::{self, Write};

use super::Printer;
use super::types::{Quoted, commas};
use crate::{AttrSet, Attribute, CaptureParts, Captures, FpClass, Location, MemoryEffects, ModRef};

/// Alignments are spelled differently inside an attribute group.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Inline,
    Group,
}

/// The words that spell `bits`, from a table in which wider entries come first.
fn words<const N: usize>(mut bits: u16, table: [(u16, &'static str); N]) -> Vec<&'static str> {
    let mut words = Vec::new();
    for (mask, word) in table {
        if bits & mask == mask {
            bits &= !mask;
            words.push(word);
        }
    }
    words
}

fn capture_words(parts: CaptureParts) -> String {
    let table = CaptureParts::KEYWORDS.map(|(parts, word)| (parts.bits().into(), word));
    if parts.is_empty() { "none".to_owned() } else { words(parts.bits().into(), table).join(", ") }
}

impl Printer<'_> {
    /// Each attribute after a space.
    pub(super) fn attributes(&mut self, set: &AttrSet, place: Place) -> fmt::Result {
        set.iter().try_for_each(|attribute| {
            self.write_char(' ')?;
            self.attribute(attribute, place)
        })
    }

    /// ` #0`, unless the set is empty.
    pub(super) fn attribute_group(&mut self, set: &AttrSet) -> fmt::Result {
        if set.is_empty() {
            return Ok(());
        }
        let number = self.attribute_groups.number(set.clone());
        write!(self, " #{number}")
    }

    fn attribute(&mut self, attribute: &Attribute, place: Place) -> fmt::Result {
        match attribute {
            Attribute::Flag(flag) => self.write_str(flag.keyword()),
            Attribute::Typed(kind, ty) => {
                let ty = self.types.spell(*ty);
                write!(self, "{kind}({ty})")
            }
            Attribute::Align(align) if place == Place::Group => write!(self, "align={}", align.bytes()),
            Attribute::Align(align) => write!(self, "align {}", align.bytes()),
            Attribute::AlignStack(align) if place == Place::Group => {
                write!(self, "alignstack={}", align.bytes())
            }
            Attribute::AlignStack(align) => write!(self, "alignstack({})", align.bytes()),
            Attribute::Dereferenceable(bytes) => write!(self, "dereferenceable({bytes})"),
            Attribute::DereferenceableOrNull(bytes) => write!(self, "dereferenceable_or_null({bytes})"),
            Attribute::Range(low, high) if low.width() == 1 => {
                write!(self, "range(i1 {}, {})", -i8::from(low.bit(0)), -i8::from(high.bit(0)))
            }
            Attribute::Range(low, high) => write!(self, "range(i{} {low}, {high})", low.width()),
            Attribute::NoFpClass(classes) => {
                write!(self, "nofpclass({})", words(classes.bits(), FpClass::KEYWORDS).join(" "))
            }
            Attribute::Memory(effects) => self.memory(*effects),
            Attribute::Captures(captures) => self.captures(*captures),
            Attribute::Initializes(ranges) => {
                self.write_str("initializes(")?;
                commas(self, ranges, |out, (start, end)| write!(out, "({start}, {end})"))?;
                self.write_char(')')
            }
            Attribute::AllocSize(size, None) => write!(self, "allocsize({size})"),
            Attribute::AllocSize(size, Some(count)) => write!(self, "allocsize({size},{count})"),
            Attribute::AllocKind(kinds) => write!(self, "allockind({})", Quoted(kinds.to_bytes())),
            Attribute::SyncUwTable => self.write_str("uwtable(sync)"),
            Attribute::VScaleRange(min, None) => write!(self, "vscale_range({min})"),
            Attribute::VScaleRange(min, Some(max)) => write!(self, "vscale_range({min},{max})"),
            Attribute::String(key, value) if value.is_empty() => write!(self, "{}", Quoted(key.to_bytes())),
            Attribute::String(key, value) => {
                write!(self, "{}={}", Quoted(key.to_bytes()), Quoted(value.to_bytes()))
            }
        }
    }

    fn memory(&mut self, effects: MemoryEffects) -> fmt::Result {
        let default = effects.get(Location::Other);
        let mut parts = Vec::new();
        if default != ModRef::None || effects == MemoryEffects::NONE {
            parts.push(default.to_string());
        }
        for &location in Location::ALL.iter().filter(|&&location| effects.get(location) != default) {
            parts.push(format!("{location}: {}", effects.get(location)));
        }
        write!(self, "memory({})", parts.join(", "))
    }

    fn captures(&mut self, Captures { returned, other }: Captures) -> fmt::Result {
        if returned == other {
            write!(self, "captures({})", capture_words(other))
        } else if other.is_empty() {
            write!(self, "captures(ret: {})", capture_words(returned))
        } else {
            write!(self, "captures({}, ret: {})", capture_words(other), capture_words(returned))
        }
    }
}
