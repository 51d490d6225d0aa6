//! The functions of EfficiencySanitizer. Its reports have the text of the real runtime's.

use std::collections::{BTreeMap, BTreeSet};

use irhound_ir::Type;

use super::number;
use crate::interpreter::Interpreter;
use crate::loaded::Mode;
use crate::memory::Mapping;
use crate::stop::{Result, UbKind, undefined};
use crate::value::lane::Cell;

const WORKING_SET: u64 = 2;
/// The shadow of a line that has been counted.
const COUNTED: u8 = 1;

#[derive(Default)]
pub(super) struct Counts {
    /// The numbers of the cache lines that it was told of, if that is the tool.
    lines: Option<BTreeSet<u64>>,
    /// Each module's description of its structures.
    units: Vec<Cell>,
}

/// What all modules have counted for one structure.
#[derive(Default)]
struct Tally {
    /// For each field, and last for steps through an array.
    counts: Vec<u64>,
    /// The end of each field's line in the report.
    descriptions: Vec<String>,
}

impl Interpreter<'_, '_> {
    pub(super) fn start_counting(&mut self, tool: u64, unit: Cell) -> Result<()> {
        let counts = &mut self.tools.counts;
        if tool != WORKING_SET {
            counts.units.push(unit);
        } else if counts.lines.is_none() {
            counts.lines = Some(BTreeSet::new());
            self.state.memory.map_shadow(Mapping::Lines);
        }
        Ok(())
    }

    pub(super) fn count_lines(&mut self, pointer: Cell, size: u64) -> Result<()> {
        if size == 0 {
            return Ok(());
        }
        self.state.memory.check_bounds(pointer, size, "access")?;
        let Some(lines) = &mut self.tools.counts.lines else {
            return undefined(UbKind::BadArgument, "the working set is counted before its tool has started");
        };
        let memory = &mut self.state.memory;
        for line in pointer.bits / Mapping::LINE_SIZE..=(pointer.bits + size - 1) / Mapping::LINE_SIZE {
            if lines.insert(line) {
                memory.fill_shadow(memory.shadow_of(line * Mapping::LINE_SIZE), 1, COUNTED)?;
            }
        }
        Ok(())
    }

    /// A target says nothing, because its source didn't.
    pub(super) fn report_counts(&mut self) -> Result<()> {
        if self.mode != Mode::Plain {
            return Ok(());
        }
        // What the runtime reads is none of the program's accesses.
        let mut tracer = self.tracer.take();
        let tallies = self.tallies();
        if let (Some(tracer), Ok(tallies)) = (&mut tracer, &tallies) {
            tracer.log.counted_lines = self.tools.counts.lines.clone();
            for ((name, ..), tally) in tallies {
                for (&count, index) in tally.counts.iter().zip(0..).filter(|(count, _)| **count > 0) {
                    *tracer.log.counted_fields.entry((name.clone(), index)).or_default() += count;
                }
            }
        }
        self.tracer = tracer;
        let mut text = String::new();
        if let Some(lines) = &self.tools.counts.lines {
            let bytes = lines.len() as u64 * Mapping::LINE_SIZE;
            text = format!(
                "EfficiencySanitizer: the working set is {} cache lines ({bytes} bytes)\n",
                lines.len()
            );
        }
        for ((name, size, _), tally) in tallies? {
            text += &tally.report(&name, size);
        }
        self.runtime.output[1].extend(text.bytes());
        Ok(())
    }

    fn read_scalar(&mut self, ty: Type, pointer: Cell) -> Result<Cell> {
        self.read(ty, pointer, 1)?;
        Ok(self.state.result.pop().expect("a value was read"))
    }

    /// Member `index` of row `row` in an array of structures.
    fn read_member(&mut self, table: Cell, members: &[Type], row: u64, index: u64) -> Result<Cell> {
        let layout = &self.program.module.layout;
        let ty = Type::structure(members);
        let offset = row.wrapping_mul(layout.alloc_size(ty)).wrapping_add(layout.member_offset(ty, index));
        self.read_scalar(members[index as usize], table.offset(offset))
    }

    fn read_text(&mut self, pointer: Cell) -> Result<String> {
        let mut bytes = Vec::new();
        loop {
            match number(self.read_scalar(Type::I8, pointer.offset(bytes.len() as u64))?)? {
                0 => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
                byte => bytes.push(byte as u8),
            }
        }
    }

    /// By name, size and number of fields.
    fn tallies(&mut self) -> Result<BTreeMap<(String, u64, u64), Tally>> {
        const UNIT: [Type; 2] = [Type::I64, Type::PTR];
        const STRUCTURE: [Type; 5] = [Type::I64, Type::I64, Type::PTR, Type::PTR, Type::PTR];
        let mut tallies = BTreeMap::<_, Tally>::new();
        for unit in self.tools.counts.units.clone() {
            let table = self.read_member(unit, &UNIT, 0, 1)?;
            for row in 0..number(self.read_member(unit, &UNIT, 0, 0)?)? {
                let [size, field_count, name, counters, fields] =
                    [0, 1, 2, 3, 4].map(|index| self.read_member(table, &STRUCTURE, row, index));
                let field_count = number(field_count?)?;
                let counters = counters?;
                let fields = fields?;
                let tally = tallies.entry((self.read_text(name?)?, number(size?)?, field_count)).or_default();
                for index in 0..=field_count {
                    let count = number(self.read_scalar(Type::I64, counters.offset(8 * index))?)?;
                    if tally.counts.len() as u64 == index {
                        tally.counts.push(0);
                        let is_described = fields.bits != 0 && index < field_count;
                        tally.descriptions.push(if is_described {
                            self.describe_field(fields, index)?
                        } else {
                            String::new()
                        });
                    }
                    tally.counts[index as usize] = tally.counts[index as usize].wrapping_add(count);
                }
            }
        }
        Ok(tallies)
    }

    fn describe_field(&mut self, fields: Cell, index: u64) -> Result<String> {
        const FIELD: [Type; 3] = [Type::I64, Type::I64, Type::PTR];
        let [offset, size, ty] = [0, 1, 2].map(|member| self.read_member(fields, &FIELD, index, member));
        Ok(format!(", offset {}, size {}, type {}", number(offset?)?, number(size?)?, self.read_text(ty?)?))
    }
}

impl Tally {
    fn report(&self, name: &str, size: u64) -> String {
        let Some((steps, fields)) = self.counts.split_last().filter(|_| self.counts.iter().any(|&it| it > 0))
        else {
            return String::new();
        };
        let total = fields.iter().fold(0, |total: u64, &count| total.wrapping_add(count));
        let ratios = fields.windows(2).map(|pair| pair[0].max(pair[1]) / pair[0].min(pair[1]).max(1));
        let ratio = ratios.fold(0, u64::wrapping_add);
        let mut text = format!(
            "EfficiencySanitizer: {name}: size {size}, count {total}, ratio {ratio}, array steps {steps}\n"
        );
        for (index, (count, description)) in fields.iter().zip(&self.descriptions).enumerate() {
            text += &format!("  field {index}: count {count}{description}\n");
        }
        text
    }
}
