//! Pointers, and the objects behind them.

use irhound_ir::{Align, Attr, AttrSet, Constant, Type, TypeAttr};
use irhound_oracle::{Argument, InputObject, Pointee, Pointer};

use super::Draw;
use super::numbers::Style;
use super::survey::can_fill_with;

/// The size of an object that leaves room for small indices and short loops.
pub(super) const ROOMY: u64 = 256;
/// No object is larger, whatever an attribute asks for.
const LARGEST: u64 = 1 << 20;
/// Only so many elements are drawn; the rest of an object repeats them.
const DISTINCT_ELEMENTS: usize = 16;
/// An object that is reached through other objects holds pointers only up to this depth.
const DEEPEST: u32 = 2;

#[derive(Clone, Copy)]
enum Shape {
    Roomy,
    /// With room before it too.
    Interior,
    /// Ends where some access ends, so that reading ahead shows.
    Exact,
    /// Exact, and with no more alignment than is promised.
    Misaligned,
    /// Begins after the pointer, so that reading back shows.
    Late,
    ReadOnly,
    /// With pointers where the code loads them.
    Structure,
    Alias,
    Global,
    Function,
    Null,
}

/// A number of up to 128 bits, as it lies in memory.
pub(super) fn bytes_of(number: &Constant) -> [u8; 16] {
    match number {
        Constant::Int(int) => int.low_bits().to_le_bytes(),
        Constant::Float(_, bits) => bits.to_le_bytes(),
        _ => [0; 16],
    }
}

impl Draw<'_, '_, '_> {
    pub(super) fn number_in_memory(&mut self, ty: Type) -> smallvec::SmallVec<[u8; 16]> {
        let mut bytes = smallvec::SmallVec::from_buf(bytes_of(&self.number(ty, &AttrSet::new())));
        bytes.truncate(self.module.layout.store_size(ty) as usize);
        if self.module.layout.is_big_endian() {
            bytes.reverse();
        }
        bytes
    }

    /// The bytes that `attrs` require behind a pointer that isn't null.
    pub(super) fn required_size(&self, attrs: &AttrSet) -> u64 {
        let pointee = [TypeAttr::ByVal, TypeAttr::ByRef, TypeAttr::StructRet]
            .into_iter()
            .find_map(|kind| attrs.typed(kind));
        let pointee_size = pointee.map_or(0, |ty| self.module.layout.alloc_size(ty));
        pointee_size.max(attrs.dereferenceable()).max(attrs.dereferenceable_or_null()).min(LARGEST)
    }

    pub(super) fn roomy_size(&self, required: u64) -> u64 {
        self.survey.extents.iter().fold(ROOMY.max(required), |size, &extent| size.max(extent.min(LARGEST)))
    }

    /// A pointer to the start of a visible variable, or to a part that the code may name too.
    fn pointer_into_variable(&mut self, stride: u64) -> Pointer {
        let name = self.dice.pick(&self.survey.variables);
        let variable = self.module.lookup(&name).and_then(|id| self.module[id].as_variable());
        let size = variable.map_or(0, |it| self.module.layout.alloc_size(it.ty));
        let constant = self.dice.pick_any(&self.survey.integers).unwrap_or(0) as u64;
        let any = self.dice.below((size / stride).min(LARGEST) as usize) as u64;
        let offset = self.dice.pick(&[0, 0, 0, constant, constant.wrapping_mul(stride), any * stride]);
        let offset = if offset < size { offset as i64 } else { 0 };
        Pointer { offset, ..Pointer::to(Pointee::Global(name)) }
    }

    /// A machine may keep its address spaces apart, so a pointer aliases only those of its own.
    pub(super) fn pointer(&mut self, space: u32, attrs: &AttrSet) -> Argument {
        let others: Vec<Pointer> =
            self.pointers.iter().filter(|other| other.space == space).cloned().collect();
        let required = self.required_size(attrs);
        let may_be_null = !attrs.has(Attr::NonNull)
            && (required == 0 || attrs.dereferenceable() == 0 && attrs.dereferenceable_or_null() > 0);
        let may_alias = !attrs.has(Attr::NoAlias);
        // Front ends state the alignment of what a reference points to.
        let holds_pointers =
            attrs.align().is_none_or(|align| align >= self.module.layout.abi_align(Type::PTR));
        let weight = |weight, applies: bool| if applies { weight } else { 0 };
        let shapes = [
            (10, Shape::Roomy),
            (weight(30, holds_pointers && self.survey.loaded.contains(&Type::PTR)), Shape::Structure),
            (3, Shape::Interior),
            (4, Shape::Exact),
            (3, Shape::Misaligned),
            (weight(1, required == 0 && !self.survey.extents.is_empty()), Shape::Late),
            (weight(1, !attrs.has(Attr::Writable)), Shape::ReadOnly),
            (weight(9, may_alias && !others.is_empty()), Shape::Alias),
            (weight(4, may_alias && space == 0 && !self.survey.variables.is_empty()), Shape::Global),
            (weight(15, space == 0 && !self.survey.callees.is_empty()), Shape::Function),
            (weight(3, may_be_null), Shape::Null),
        ];
        let shape = if self.style == Style::Ordinary { Shape::Roomy } else { self.dice.weighted(&shapes) };
        let promised = attrs.align().unwrap_or(Align::ONE);
        let element =
            if holds_pointers || self.dice.percent(10) { self.element() } else { self.number_element() };
        let generous = promised.max(self.survey.align).max(Align::of(32));
        let stride = self.module.layout.alloc_size(element) as i64;
        let roomy = self.roomy_size(required);
        let global = |name| Pointer::to(Pointee::Global(name));
        let pointer = match shape {
            Shape::Null => return Argument::Constant(Constant::zero(Type::Ptr(space))),
            Shape::Function => return Argument::Pointer(global(self.dice.pick(&self.survey.callees))),
            Shape::Global => self.pointer_into_variable(stride as u64),
            Shape::Alias => {
                let other = self.dice.pick(&others);
                Pointer {
                    offset: other.offset + stride * self.dice.pick(&[0, 0, 0, 1, 1, 2, 3, -1]),
                    ..other
                }
            }
            Shape::Structure => self.structure(required, generous),
            Shape::Roomy | Shape::ReadOnly => self.object(roomy, generous, element, 0),
            Shape::Late => {
                let gap = promised.round_up(self.dice.pick(&self.survey.extents).min(ROOMY));
                Pointer { offset: -(gap as i64), ..self.object(roomy, generous, element, 0) }
            }
            Shape::Interior => {
                let before =
                    promised.round_up(self.dice.pick(&[64, 64, 64, 1, 2, 4, 8, 16, 28, 60])).min(LARGEST);
                Pointer { offset: before as i64, ..self.object(before + roomy, generous, element, 0) }
            }
            Shape::Exact | Shape::Misaligned => {
                let extent = self.dice.pick_any(&self.survey.extents).unwrap_or(1).min(LARGEST);
                let count = self.dice.pick(&[1, 1, 1, 2, 3, 5, 16]);
                let size = if required > 0 && self.dice.percent(60) {
                    required
                } else {
                    (extent * count).clamp(required, LARGEST)
                };
                let align = if matches!(shape, Shape::Exact) {
                    generous
                } else {
                    promised.max(Align::of(self.dice.pick(&[1, 1, 2, 4, 8])))
                };
                self.object(size, align, element, 0)
            }
        };
        if let (Shape::ReadOnly, Pointee::Object(index)) = (shape, &pointer.pointee) {
            self.objects[*index].constant = true;
        }
        let pointer = Pointer { space, ..pointer };
        self.pointers.extend(may_alias.then(|| pointer.clone()));
        Argument::Pointer(pointer)
    }

    /// Lets the object of one pointer argument begin exactly where that of another ends.
    pub(super) fn make_adjacent(&mut self, arguments: &mut [Argument]) {
        let mut pointers: Vec<usize> =
            (0..arguments.len()).filter(|&index| arguments[index].ty() == Type::PTR).collect();
        if pointers.len() < 2 {
            return;
        }
        let lower = pointers.remove(self.dice.below(pointers.len()));
        let upper = self.dice.pick(&pointers);
        let element = self.element();
        let both = self.object(2 * ROOMY, Align::of(32), element, 0);
        let extent = self
            .dice
            .pick_any(&self.survey.extents)
            .filter(|&extent| extent <= ROOMY && self.dice.percent(50));
        let seam = ROOMY as i64;
        let room = extent.unwrap_or(0) as i64;
        arguments[lower] = Argument::Pointer(Pointer {
            offset: seam - room,
            window: Some((room - seam, room)),
            ..both.clone()
        });
        arguments[upper] = Argument::Pointer(Pointer { offset: seam, window: Some((0, seam)), ..both });
    }

    /// A type that the code loads.
    pub(super) fn element(&mut self) -> Type {
        self.dice.pick_any(&self.survey.loaded).filter(|&ty| can_fill_with(ty)).unwrap_or(Type::I8)
    }

    /// A type of number that the code loads.
    pub(super) fn number_element(&mut self) -> Type {
        Some(self.element()).filter(|ty| !ty.is_ptr()).unwrap_or(Type::I8)
    }

    pub(super) fn object(&mut self, size: u64, align: Align, element: Type, depth: u32) -> Pointer {
        let stride = self.module.layout.alloc_size(element) as usize;
        let mut pattern = Vec::with_capacity(DISTINCT_ELEMENTS * stride);
        for _ in 0..DISTINCT_ELEMENTS.min((size as usize).div_ceil(stride)) {
            let end = pattern.len() + stride;
            if element != Type::PTR {
                pattern.extend(self.number_in_memory(element));
            }
            pattern.resize(end, 0);
        }
        let mut bytes = pattern.repeat((size as usize).div_ceil(pattern.len().max(1)));
        bytes.truncate(size as usize);
        // Bytes may be a string, which has to end.
        if let (Type::I8, [.., _, last]) = (element, &mut bytes[..]) {
            *last = 0;
        }
        let mut pointers = Vec::new();
        if element == Type::PTR && depth < DEEPEST {
            let inner_element = self.element();
            let inner = self.object(ROOMY / 4, Align::of(16), inner_element, depth + 1);
            for offset in (0..bytes.len() / stride).take(4).map(|slot| slot * stride) {
                let others = self.dice.pick_any(&self.pointers).filter(|other| other.space == 0);
                let choice = self.dice.weighted(&[(6, Some(inner.clone())), (1, others), (2, None)]);
                pointers.extend(choice.map(|pointer| (offset, pointer)));
            }
        }
        self.objects.push(InputObject::new(bytes, pointers, align));
        Pointer::to(Pointee::Object(self.objects.len() - 1))
    }
}
