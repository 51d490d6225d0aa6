//! Debug information for code that has none: a line for each instruction, and a variable for each value.
//! Both are numbered from 1, so that what a pass loses can be counted.

mod check;
mod front_end;

use irhound_ir::{
    Body, Constant, DebugRecord, DebugRecordKind, GlobalId, Inst, MdId, MdNode, Metadata, Module, Op,
    Position, TailKind, Type, Value,
};
use rustc_hash::FxHashMap;

pub use check::{Losses, check};

use super::expression::Expression;
use super::{UNITS, literal, locations, node};
use crate::link::{Behaviour, ensure_flag};

/// The named metadata that holds the [`Census`].
pub const CENSUS: &str = "llvm.debugify";
const VERSION_FLAG: &str = "Debug Info Version";

/// How many of each were made.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub lines: u64,
    pub variables: u64,
}

/// How much is described.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Lines and values.
    Values,
    /// Also parameters, variables in stack slots and the locations of loops.
    FrontEnd,
}

struct Describer<'a> {
    module: &'a mut Module,
    file: MdId,
    unit: MdId,
    signature: MdId,
    types: FxHashMap<u64, MdId>,
    census: Census,
    /// The variables of the current function.
    variables: Vec<Metadata>,
}

/// Describes some functions, and returns their compile unit.
pub fn describe(module: &mut Module, functions: &[GlobalId], detail: Detail) -> (MdId, Census) {
    let name = module.source_filename.clone().unwrap_or_else(|| "module".into());
    let file = [("filename", Metadata::String(name)), ("directory", Metadata::String("/".into()))];
    let file = module.add_metadata(node("DIFile", file));
    let unit = [
        ("language", literal("DW_LANG_C")),
        ("file", Metadata::Node(file)),
        ("producer", Metadata::String("debugify".into())),
        ("isOptimized", literal(true)),
        ("runtimeVersion", literal(0)),
        ("emissionKind", literal("FullDebug")),
    ];
    let unit = module.add_metadata(MdNode { distinct: true, ..node("DICompileUnit", unit) });
    let nothing = Metadata::Node(module.add_metadata(MdNode::tuple([])));
    let signature = module.add_metadata(node("DISubroutineType", [("types", nothing)]));
    let (types, census, variables) = Default::default();
    let mut describer = Describer { module, file, unit, signature, types, census, variables };
    for &id in functions.iter() {
        describer.function(id, detail);
    }
    (unit, describer.census)
}

/// Describes every function, and lists the compile unit and the census.
pub fn describe_module(module: &mut Module, detail: Detail) {
    let functions: Vec<_> = module.bodies().map(|(id, _)| id).collect();
    let (unit, Census { lines, variables }) = describe(module, &functions, detail);
    let int = |value: u64| Metadata::Constant(Constant::int(Type::I32, value.into()));
    let counts = [lines, variables].map(|it| Metadata::Node(module.add_metadata(MdNode::tuple([int(it)]))));
    module.named_metadata.retain(|(name, _)| name != CENSUS);
    module
        .named_metadata
        .extend([(UNITS.into(), vec![Metadata::Node(unit)]), (CENSUS.into(), counts.into())]);

    // Without this flag, LLVM drops debug information as it reads it.
    ensure_flag(module, Behaviour::Warning, VERSION_FLAG, 3);
}

fn named<'a>(module: &'a Module, name: &'a str) -> impl Iterator<Item = &'a MdNode> {
    let lists = module.named_metadata.iter().filter(move |(known, _)| known == name);
    lists.flat_map(|(_, members)| members).filter_map(|member| Some(&module[member.as_node()?]))
}

impl Census {
    pub fn of(module: &Module) -> Option<Self> {
        let mut counts =
            named(module, CENSUS).map(|it| it.members().next()?.as_constant()?.as_int()?.to_u64());
        Some(Self { lines: counts.next()??, variables: counts.next()?? })
    }
}

/// The first place where a record may mention the result of `inst`.
fn place_after(body: &Body, inst: Inst) -> Option<Position> {
    let is_forced_jump = |inst: Inst| body[inst].site().tail == Some(TailKind::MustTail);
    let data = &body[inst];
    if data.op.is_terminator() || is_forced_jump(inst) || body.prev_inst(inst).is_some_and(is_forced_jump) {
        return None;
    }
    let place = if data.op == Op::Phi { body.start_of(body.block_of(inst)) } else { body.after(inst) };
    Some(place).filter(|&it| !matches!(it, Position::Before(next) if body[next].op.is_exception_pad()))
}

impl Describer<'_> {
    fn function(&mut self, id: GlobalId, detail: Detail) {
        let Some(mut body) = self.module.take_body(id) else { return };
        let name = Metadata::String(self.module[id].name().clone());
        let line = literal(self.census.lines + 1);
        let scope = if self.module[id].linkage.is_local() { "DISPFlagLocalToUnit | " } else { "" };
        let fields = [
            ("name", name.clone()),
            ("linkageName", name),
            ("scope", Metadata::Null),
            ("file", Metadata::Node(self.file)),
            ("line", line.clone()),
            ("type", Metadata::Node(self.signature)),
            ("scopeLine", line),
            ("spFlags", literal(format_args!("{scope}DISPFlagDefinition | DISPFlagOptimized"))),
            ("unit", Metadata::Node(self.unit)),
        ];
        let subprogram = self.module.add_metadata(MdNode { distinct: true, ..node("DISubprogram", fields) });
        self.module[id].metadata.set("dbg", subprogram);
        let insts: Vec<_> = body.all_insts().collect();
        for &inst in &insts {
            self.census.lines += 1;
            body.set_location(
                inst,
                Some(locations::new(self.module, (self.census.lines, 1), subprogram, None)),
            );
        }
        for &inst in &insts {
            if let Some(place) = place_after(&body, inst) {
                self.value(&mut body, inst.into(), inst, place);
            }
        }
        if detail == Detail::FrontEnd {
            self.imitate_front_end(&mut body, &insts);
        }
        let variables = self.module.add_metadata(MdNode::tuple(self.variables.drain(..)));
        self.module[subprogram].set_field("retainedNodes", Metadata::Node(variables));
        self.module.put_body(id, body);
    }

    fn value(&mut self, body: &mut Body, value: Value, line_of: Inst, place: Position) {
        if let Some(record) = self.new_variable(body, body.ty(value), value, line_of) {
            body.add_record(place, record);
        }
    }

    /// A record that a new variable of type `ty`, on the line of an instruction, has `value`.
    fn new_variable(&mut self, body: &Body, ty: Type, value: Value, line_of: Inst) -> Option<DebugRecord> {
        let location = body[line_of].location.filter(|_| ty.is_sized() && !ty.is_scalable())?;
        let bits = self.module.layout.alloc_size(ty).checked_mul(8)?;
        let ty = *self.types.entry(bits).or_insert_with(|| {
            let name = Metadata::String(format!("ty{bits}").into());
            let fields = [("name", name), ("size", literal(bits)), ("encoding", literal("DW_ATE_unsigned"))];
            self.module.add_metadata(node("DIBasicType", fields))
        });
        let [scope, line] = ["scope", "line"].map(|label| self.module[location].field(label).cloned());
        self.census.variables += 1;
        let fields = [
            ("name", Metadata::String(self.census.variables.to_string().into())),
            ("scope", scope?),
            ("file", Metadata::Node(self.file)),
            ("line", line?),
            ("type", Metadata::Node(ty)),
        ];
        let variable = self.module.add_metadata(node("DILocalVariable", fields));
        self.variables.push(Metadata::Node(variable));
        let expression = Expression::default().into_metadata();
        Some(DebugRecord::new(DebugRecordKind::Value, value, variable, expression, location))
    }
}
