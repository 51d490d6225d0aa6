use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Disassembler, Fields, Result, damaged, entry, unknown};
use crate::bitcode::codes::attribute::*;
use crate::bitcode::codes::{
    ALLOC_KINDS, FLAG_ATTRIBUTES, FUNCTION_POSITION, TYPE_ATTRIBUTES, block, words_of_bits,
};
use crate::bitcode::stream::Block;
use crate::print::{attribute_group_text, attributes_text};
use crate::{
    Align, Attr, AttrSet, Attribute, CaptureParts, Captures, FpClass, Location, MemoryEffects, ModRef,
};

/// The first version that tells a target's own memory from other memory.
const HAS_TARGET_MEMORY: u32 = 22;

/// For each list, the text at each of its positions.
#[derive(Default)]
pub(super) struct Attributes(Vec<FxHashMap<u64, Rc<str>>>);

impl Disassembler<'_> {
    pub(super) fn read_attributes(&mut self, module: &Block) -> Result<()> {
        let mut groups = FxHashMap::default();
        for record in module.records_in(block::ATTRIBUTE_GROUPS) {
            let mut fields = Fields::of(record);
            let number = fields.small()?;
            let position = fields.next()?;
            let mut set = AttrSet::new();
            while !fields.is_empty() {
                set.insert(self.attribute(&mut fields)?);
            }
            let text = if position == FUNCTION_POSITION {
                self.line(format_args!("attributes #{number} = {{{} }}", attribute_group_text(&set)));
                format!(" #{number}")
            } else {
                attributes_text(&set)
            };
            groups.insert(u64::from(number), (position, Rc::from(text)));
        }
        for record in module.records_in(block::ATTRIBUTE_LISTS) {
            let list = record.fields.iter().map(|number| groups.get(number).cloned()).collect::<Option<_>>();
            self.attributes.0.push(list.map_or_else(|| damaged("an attribute group is not defined"), Ok)?);
        }
        Ok(())
    }

    /// The attributes at one position of a list, each after a space. List 0 is empty.
    pub(super) fn attributes_at(&self, list: u64, position: u64) -> Result<String> {
        let Some(index) = list.checked_sub(1) else { return Ok(String::new()) };
        let list = entry(&self.attributes.0, index, "attribute list")?;
        list.get(&position).map_or(Ok(String::new()), |text| self.repeat(text))
    }

    fn attribute(&self, fields: &mut Fields) -> Result<Attribute> {
        let form = fields.next()?;
        if let KEY_FORM | KEY_VALUE_FORM = form {
            let key = fields.terminated_name()?;
            return Ok(Attribute::String(
                key,
                if form == KEY_FORM { "".into() } else { fields.terminated_name()? },
            ));
        }
        let key = fields.next()?;
        let attribute = match (form, key) {
            (FLAG_FORM, _) => FLAG_ATTRIBUTES.meaning(key).map(Attribute::Flag),
            (NUMBER_FORM, _) => self.numeric_attribute(key, fields.next()?),
            (TYPE_FORM, _) => {
                let ty = self.ty(fields.next()?)?;
                TYPE_ATTRIBUTES.meaning(key).map(|kind| Attribute::Typed(kind, ty))
            }
            (RANGE_FORM, RANGE) => {
                let width = fields.next()?;
                let (low, high) = fields.range(width)?;
                self.spend(width as usize)?;
                Some(Attribute::Range(low, high))
            }
            (RANGE_LIST_FORM, INITIALIZES) => {
                let (count, width) = (fields.next()?, fields.next()?.min(64));
                let ranges = (0..count)
                    .map(|_| fields.range(width).map(|(low, high)| low.to_i64().zip(high.to_i64())));
                ranges.collect::<Result<Option<_>>>()?.map(Attribute::Initializes)
            }
            _ => None,
        };
        attribute.map_or_else(|| unknown("an attribute", key), Ok)
    }

    fn numeric_attribute(&self, key: u64, value: u64) -> Option<Attribute> {
        let (high, low) = ((value >> 32) as u32, value as u32);
        let parts = |bits: u64| CaptureParts::from_bits_truncate(bits as u8);
        Some(match key {
            ALIGN => Attribute::Align(Align::new(value)?),
            ALIGN_STACK => Attribute::AlignStack(Align::new(value)?),
            UWTABLE if value == 1 => Attribute::SyncUwTable,
            UWTABLE => Attribute::Flag(Attr::UwTable),
            DEREFERENCEABLE => Attribute::Dereferenceable(value),
            DEREFERENCEABLE_OR_NULL => Attribute::DereferenceableOrNull(value),
            ALLOC_SIZE => Attribute::AllocSize(high, (low != u32::MAX).then_some(low)),
            VSCALE_RANGE => Attribute::VScaleRange(high, Some(low)),
            ALLOC_KIND => {
                Attribute::AllocKind(Vec::from_iter(words_of_bits(&ALLOC_KINDS, value)).join(",").into())
            }
            MEMORY => Attribute::Memory(self.memory_effects(value)),
            NO_FP_CLASS => Attribute::NoFpClass(FpClass::from_bits_truncate(value as u16)),
            CAPTURES => Attribute::Captures(Captures { other: parts(value >> 4), returned: parts(value) }),
            _ => return None,
        })
    }

    /// Two bits for each location. Those that the producer didn't know were part of the other memory.
    fn memory_effects(&self, value: u64) -> MemoryEffects {
        use Location::*;
        let stored: &[Location] = match value >> 56 {
            0 => &[Argument, Inaccessible, Other],
            _ if self.producer.is_some_and(|version| version < HAS_TARGET_MEMORY) => {
                &[Argument, Inaccessible, Errno, Other]
            }
            _ => Location::ALL,
        };
        let access = |location| {
            let place = |wanted| stored.iter().position(|own| *own == wanted);
            ModRef::ALL[(value >> (2 * place(location).or(place(Other)).unwrap_or(0)) & 3) as usize]
        };
        Location::ALL
            .iter()
            .fold(MemoryEffects::NONE, |effects, &location| effects.with(location, access(location)))
    }
}
