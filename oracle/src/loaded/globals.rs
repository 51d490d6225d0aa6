//! Lays out a module's globals, and evaluates constants.

use cranelift_entity::EntityRef;
use irhound_ir::{
    AliasKind, Constant, Global, GlobalId, GlobalKind, Linkage, Module, Type, UnnamedAddr, Variable,
};
use rustc_hash::FxHashMap;

use super::Loaded;
use super::library::Library;
use crate::Role;
use crate::choices::{Policy, hash_name, mix};
use crate::input::stands_for_object;
use crate::libc::Stream;
use crate::memory::{Kind, Memory};
use crate::semantics::{Scratch, Semantics};
use crate::stop::{Maker, Result, unsupported};
use crate::value::byte::Byte;
use crate::value::int::Int;
use crate::value::lane::{Cell, Lane};
use crate::value::shape::Shapes;

const ELEMENTS_OF_OPEN_ARRAY: u64 = 64;

/// Whether other modules can rely on finding this global under its name.
pub(crate) fn is_visible(global: &Global) -> bool {
    !global.linkage.is_discardable() && !global.name().is_empty() && !global.name().starts_with("llvm.")
}

/// The alignment that other modules can count on.
pub(crate) fn promised_alignment(module: &Module, global: &Global) -> u64 {
    let ty = global.as_variable().map(|variable| variable.ty).filter(|ty| ty.is_sized());
    global.align.or(ty.map(|ty| module.layout.abi_align(ty))).map_or(1, |align| align.bytes())
}

/// The alignment that LLVM assumes for a variable.
pub(crate) fn alignment(module: &Module, global: &Global, ty: Type) -> u64 {
    match global.align {
        Some(align) => align.bytes(),
        None if !ty.is_sized() => 1,
        None if global.is_declaration() || global.linkage.is_interposable() => {
            module.layout.abi_align(ty).bytes()
        }
        None => module.layout.preferred_align(ty).bytes().max(if module.layout.size_in_bits(ty) > 128 {
            16
        } else {
            1
        }),
    }
}

/// The size of a variable. C's `extern int table[]` is declared with none, and is given some.
pub(crate) fn variable_size(module: &Module, variable: &Variable) -> u64 {
    match variable.ty {
        Type::Array(array) if array.len == 0 && variable.init.is_none() => {
            module.layout.alloc_size(array.element).saturating_mul(ELEMENTS_OF_OPEN_ARRAY)
        }
        ty if ty.is_sized() => module.layout.alloc_size(ty),
        _ => 0,
    }
}

/// A source can count on no more than a function states, and on nothing where Thumb code has odd addresses.
fn function_alignment(module: &Module, global: &Global, role: Role) -> u64 {
    let stated = global.align.map_or(1, |align| align.bytes());
    match role {
        Role::Target => stated.max(16),
        Role::Source
            if module.triple.starts_with("arm")
                || module.triple.starts_with("thumb")
                || module.layout.as_str().contains("-Fi") =>
        {
            1
        }
        Role::Source => stated,
    }
}

/// The contents of a variable that is only declared: small numbers that follow from its name, and
/// null pointers.
pub(crate) fn external_contents(shapes: Shapes, name: &str, ty: Type, size: u64) -> Vec<u8> {
    let mut bytes = vec![0; size as usize];
    if let Some(stream) = Stream::named(name) {
        for (byte, value) in bytes.iter_mut().zip(stream.handle().to_le_bytes()) {
            *byte = value;
        }
        if shapes.layout.is_big_endian() {
            bytes.reverse();
        }
    } else if size > 0 {
        let seed = hash_name(name);
        // An array of unknown length is declared as empty.
        let ty = match ty {
            Type::Array(array) if ty.member_count() == 0 => {
                Type::array(array.element, size / shapes.alloc_size(array.element).max(1))
            }
            _ => ty,
        };
        shapes.for_each_leaf(ty, 0, &mut |leaf, offset| {
            if leaf.int_width().is_some_and(|width| width >= 8) {
                bytes[offset as usize] = mix(seed, offset) as u8 % 100;
            }
        });
    }
    bytes
}

#[derive(Default)]
pub(crate) struct Globals {
    /// By global: a pointer to its object, if it has one.
    addresses: Vec<Option<Cell>>,
    /// The variables that others can see and that a run can change.
    pub shared: Vec<Cell>,
    /// Those among them that no compiler may drop.
    pub visible: Vec<(GlobalId, Cell)>,
    /// The pointers that `inrange` confines, by their address and their range.
    confined: FxHashMap<(u64, (i64, i64)), Cell>,
    pub library: Library,
}

impl Globals {
    pub fn load(program: &Loaded, role: Role, memory: &mut Memory) -> Result<Globals> {
        let (module, layout) = (program.module, &program.module.layout);
        let is_odd = |width: u32| width < 16 || !width.is_multiple_of(8);
        let mut spaces = program.survey.spaces.iter().copied().chain([0]);
        if spaces.any(|space| is_odd(layout.pointer_bits(space)) || is_odd(layout.index_bits(space))) {
            return unsupported("a pointer or an index that is narrower than 16 bits, or not whole bytes");
        }
        if role == Role::Source && program.sanitizers.is_some() {
            return unsupported("a source that a sanitizer has instrumented");
        }
        memory.set_null_page(super::null_page(module, &program.survey))?;
        let mut globals = Globals { addresses: vec![None; module.global_capacity()], ..Globals::default() };
        for (id, global) in module.globals() {
            let (size, align, kind) = match &global.kind {
                _ if global.linkage == Linkage::ExternWeak
                    && !program.has_strong_definitions
                    && !crate::is_library_name(global.name()) =>
                {
                    globals.addresses[id.index()] = Some(Cell::plain(0));
                    continue;
                }
                GlobalKind::Variable(_)
                    if global.is_declaration() && Library::has_variable(program, global.name()) =>
                {
                    continue;
                }
                GlobalKind::Variable(variable) => (
                    variable_size(module, variable),
                    alignment(module, global, variable.ty).max(program.least_alignment(global)),
                    if variable.constant { Kind::Constant } else { Kind::Variable },
                ),
                GlobalKind::Function(_) => (0, function_alignment(module, global, role), Kind::Function),
                GlobalKind::Alias(alias)
                    if program.has_strong_definitions && global.linkage.is_interposable() =>
                {
                    match alias.ty {
                        Type::Function(_) => (0, function_alignment(module, global, role), Kind::Function),
                        ty => (layout.alloc_size(ty), alignment(module, global, ty), Kind::Variable),
                    }
                }
                GlobalKind::Alias(_) => continue,
            };
            let address = memory.allocate(size, align, kind, Maker::Global(id))?;
            // Nothing outside sees a local symbol, so `local_unnamed_addr` says as much for it.
            let is_unnamed = global.unnamed_addr == Some(UnnamedAddr::Global)
                || global.unnamed_addr.is_some() && !is_visible(global);
            if is_unnamed && kind != Kind::Variable {
                memory.allow_merging(address.provenance());
            }
            if kind == Kind::Variable && stands_for_object(global.name()) {
                memory.allow_freeing(address.provenance());
            }
            if global.as_variable().is_none() {
                memory.arena.fill(memory.object(address.provenance()).range(), Byte::plain(0));
            }
            globals.addresses[id.index()] = Some(address);
            if kind == Kind::Variable && program.is_named_outside(global) {
                globals.shared.push(address);
                if is_visible(global) {
                    globals.visible.push((id, address));
                }
            }
        }
        if program.survey.uses_cxx {
            globals.library = Library::load(program, memory, &mut globals.addresses)?;
        }
        for (_, global) in module.globals() {
            global.for_each_constant(&mut |constant| globals.confine(program, role, memory, constant));
        }
        for (id, global) in module.globals() {
            let (Some(variable), Some(address)) = (global.as_variable(), globals.addresses[id.index()])
            else {
                continue;
            };
            if address.link.is_none()
                || global.is_declaration() && Library::has_variable(program, global.name())
            {
                continue;
            }
            let object = *memory.object(address.provenance());
            let Some(initializer) = &variable.init else {
                let contents = external_contents(program.shapes, global.name(), variable.ty, object.size);
                memory.arena.write_plain(object.storage, &contents);
                continue;
            };
            // Padding is zero in every real image, but a source can't count on that.
            memory
                .arena
                .fill(object.range(), if role == Role::Source { Byte::PADDING } else { Byte::plain(0) });
            if globals.initialize(program, role, memory, initializer, object.storage).is_err() {
                memory.make_opaque(address.provenance());
                globals.visible.retain(|(visible, _)| *visible != id);
                globals.shared.retain(|shared| *shared != address);
            }
        }
        memory.seal();
        Ok(globals)
    }

    /// Makes the provenance of a constant with `inrange`, which evaluating it then looks up.
    fn confine(&mut self, program: &Loaded, role: Role, memory: &mut Memory, constant: &Constant) {
        let Constant::Expr(expr) = constant else { return };
        let Some(range) = expr.in_range else { return };
        let mut cells = Vec::new();
        if (Constants { program, role, memory, globals: self }).evaluate(constant, &mut cells).is_ok()
            && let [pointer] = cells[..]
            && pointer.is_known()
        {
            self.confined.entry((pointer.bits, range)).or_insert_with(|| memory.confine(pointer, range));
        }
    }

    fn initialize(
        &self,
        program: &Loaded,
        role: Role,
        memory: &mut Memory,
        constant: &Constant,
        at: usize,
    ) -> Result<()> {
        let layout = &program.module.layout;
        let ty = constant.ty();
        let range = at..at + layout.store_size(ty) as usize;
        let has_spare_bits = || ty.any_leaf(&|leaf| !layout.size_in_bits(leaf).is_multiple_of(8));
        match constant {
            Constant::Bytes(bytes) => memory.arena.write_plain(at, bytes),
            Constant::Zero(_) if !has_spare_bits() => memory.arena.fill(range, Byte::plain(0)),
            Constant::Undef(_) => memory.arena.fill(range, Byte::UNINITIALIZED),
            Constant::Poison(_) => memory.arena.fill(range, Byte::poison(0)),
            Constant::Float(_, bits) if !layout.is_big_endian() => {
                memory.arena.write_plain(at, &bits.to_le_bytes()[..range.len()])
            }
            Constant::Int(int) if matches!(int.width(), 8 | 16 | 32 | 64) && !layout.is_big_endian() => {
                memory.arena.write_plain(at, &int.low_bits().to_le_bytes()[..range.len()]);
            }
            _ if range.is_empty() => {}
            Constant::Aggregate(Type::Array(array), members) => {
                let stride = layout.alloc_size(array.element) as usize;
                for (index, member) in members.iter().enumerate() {
                    self.initialize(program, role, memory, member, at + index * stride)?;
                }
            }
            _ if ty.is_aggregate() && !matches!(constant, Constant::Expr(_)) => {
                for (index, member) in (0..).map_while(|index| Some((index, constant.member(index)?))) {
                    self.initialize(
                        program,
                        role,
                        memory,
                        &member,
                        at + layout.member_offset(ty, index) as usize,
                    )?;
                }
            }
            _ => {
                let (mut cells, mut bytes) = (Vec::new(), Vec::new());
                Constants { program, role, memory, globals: self }.evaluate(constant, &mut cells)?;
                program.shapes.encode(ty, &cells, &mut bytes);
                memory.arena.write(at, &bytes);
            }
        }
        Ok(())
    }
}

/// Evaluates constants against the globals of one state. Every state lays them out alike.
#[derive(Clone, Copy)]
pub(crate) struct Constants<'a, 'm> {
    pub program: &'a Loaded<'m>,
    pub role: Role,
    pub memory: &'a Memory,
    pub globals: &'a Globals,
}

impl Constants<'_, '_> {
    pub fn address(self, id: GlobalId) -> Result<Cell> {
        self.address_through(id, 0)
    }

    fn address_through(self, id: GlobalId, aliases: usize) -> Result<Cell> {
        let module = self.program.module;
        match (&module[id].kind, self.globals.addresses.get(id.index()).copied().flatten()) {
            (_, Some(address)) => Ok(address),
            // The bound stops a cycle of aliases.
            (GlobalKind::Alias(alias), _) if alias.kind == AliasKind::Alias && aliases < 16 => {
                let mut cells = Vec::new();
                self.evaluate_through(&alias.target, aliases + 1, &mut cells)?;
                Ok(cells[0])
            }
            _ => unsupported(format_args!("the address of {}", module.display_name(id))),
        }
    }

    /// Appends the value of `constant`.
    pub fn evaluate(self, constant: &Constant, out: &mut Vec<Cell>) -> Result<()> {
        self.evaluate_through(constant, 0, out)
    }

    fn evaluate_through(self, constant: &Constant, aliases: usize, out: &mut Vec<Cell>) -> Result<()> {
        let shapes = self.program.shapes;
        let ty = shapes.fixed(constant.ty());
        let count = shapes.cells(ty)? as usize;
        match constant {
            Constant::Int(int) if count == 1 => out.push(Cell::plain(int.low_bits() as u64)),
            Constant::Int(int) => {
                out.extend(Lane::known(Int::from_words(int.width(), int.words().iter().copied())).cells())
            }
            Constant::Float(kind, bits)
                if self.role == Role::Source && self.program.shapes.scalar(ty).lacks_number_for(*bits) =>
            {
                out.extend(Lane::unspecified(kind.bits()).cells())
            }
            Constant::Float(kind, bits) => out.extend(Lane::new(kind.bits(), *bits).cells()),
            Constant::ScalableSplat(_, lane) => {
                (0..ty.lanes()).try_for_each(|_| self.evaluate_through(lane, aliases, out))?
            }
            Constant::Zero(_) => out.resize(out.len() + count, Cell::plain(0)),
            Constant::Poison(_) => out.resize(out.len() + count, Cell::poison(0)),
            Constant::Undef(_) => {
                shapes.for_each_lane(ty, |scalar, _| out.extend(Lane::undef(scalar.width()).cells()))
            }
            Constant::Bytes(bytes) => out.extend(bytes.iter().map(|&byte| Cell::plain(byte.into()))),
            Constant::Aggregate(_, members) => {
                members.iter().try_for_each(|member| self.evaluate_through(member, aliases, out))?;
            }
            Constant::Global(id, _) | Constant::DsoLocalEquivalent(id) | Constant::NoCfi(id) => {
                out.extend(shapes.pointer_cells(ty, self.address_through(*id, aliases)?));
            }
            Constant::BlockAddress(id, block) => {
                out.extend(shapes.pointer_cells(ty, self.address(*id)?.offset(block.index() as u64 + 1)))
            }
            Constant::Expr(expr) => {
                let mut values = vec![Vec::new(); expr.operands.len()];
                for (operand, cells) in expr.operands.iter().zip(&mut values) {
                    self.evaluate_through(operand, aliases, cells)?;
                }
                let operands: Vec<_> = expr
                    .operands
                    .iter()
                    .zip(&values)
                    .map(|(operand, cells)| shapes.operand(operand.ty(), cells))
                    .collect();
                let llvm_version = self.program.options.llvm_version;
                let scratch = &mut Scratch::new(Policy::Plain);
                let mut semantics = Semantics {
                    role: self.role,
                    llvm_version,
                    shapes,
                    memory: self.memory,
                    scratch,
                    origin: 0,
                    float_rules: Default::default(),
                };
                semantics.evaluate(&expr.op, expr.flags, ty, &operands, out)?;
                if let (Some(range), Some(pointer)) =
                    (expr.in_range, out.last_mut().filter(|it| it.is_known()))
                {
                    *pointer = self.globals.confined.get(&(pointer.bits, range)).copied().unwrap_or(*pointer);
                }
            }
            Constant::Metadata(_) => {}
            Constant::Asm(_) => return unsupported("inline assembly that isn't empty"),
            _ => return unsupported(format_args!("`{}`", self.program.module.display_constant(constant))),
        }
        Ok(())
    }
}
