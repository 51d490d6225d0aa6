//! Bytes, and how values lie in them.

use irhound_ir::{Constant, DataLayout, Type};

use crate::Role;
use crate::domain::Domain;
use crate::symbolic::constants::Side;
use crate::symbolic::lane::{
    BASIS_BITS, Lane, Lanes, Modelled, OBJECT_BITS, Provenance, regrouped, unmodelled,
};
use crate::symbolic::term::Term;
use crate::symbolic::world::World;

pub(super) const UNUSED_COUNT_BITS: u32 = 3;
const CONTENT_BITS: u32 = 2;
const LARGEST_VALUE: u64 = 1024;

/// What has put a byte there.
#[derive(Clone, Copy)]
pub(in crate::symbolic) enum Content {
    Number,
    Pointer,
    /// The outside, with a value of any type.
    Foreign,
    /// Nothing: it is uninitialized, or padding.
    Blank,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::symbolic) struct Byte<'t> {
    lane: Lane<'t>,
    /// From the lowest bit on: the [`Content`], how many bits the value leaves unused, the object and the basis.
    tag: Term<'t>,
}

impl<'t> Byte<'t> {
    pub fn new(
        lane: Lane<'t>,
        content: Content,
        provenance: Provenance<'t>,
        unused_bits: Term<'t>,
    ) -> Byte<'t> {
        let kind = unused_bits.concat(lane.bits.number(CONTENT_BITS, content as u64));
        Byte {
            lane: Lane { provenance: None, ..lane },
            tag: provenance.basis.concat(provenance.object).concat(kind),
        }
    }

    fn bare(lane: Lane<'t>, content: Content, unused_bits: u32) -> Byte<'t> {
        let tag = u64::from(unused_bits) << CONTENT_BITS | content as u64;
        Byte { lane, tag: lane.bits.number(CONTENT_BITS + UNUSED_COUNT_BITS + OBJECT_BITS + BASIS_BITS, tag) }
    }

    pub fn number(lane: Lane<'t>) -> Byte<'t> {
        Byte::bare(lane, Content::Number, 0)
    }

    pub fn blank(world: &World<'t>, role: Role) -> Byte<'t> {
        Byte::bare(Lane::plain(world.undef(role, world.terms.number(8, 0))), Content::Blank, 0)
    }

    pub fn poison(world: &World<'t>) -> Byte<'t> {
        Byte::number(Lane::plain(world.terms.number(8, 0)).poison_if(world.terms.truth(true)))
    }

    pub fn chosen(condition: Term<'t>, a: Byte<'t>, b: Byte<'t>) -> Byte<'t> {
        Byte { lane: Lane::chosen(condition, a.lane, b.lane), tag: condition.choose(a.tag, b.tag) }
    }

    fn holds(self, content: Content) -> Term<'t> {
        self.tag.extract(0, CONTENT_BITS).is(content as u64)
    }

    fn unused_bits(self) -> Term<'t> {
        self.tag.extract(CONTENT_BITS, UNUSED_COUNT_BITS)
    }

    pub fn provenance(self) -> Provenance<'t> {
        let start = CONTENT_BITS + UNUSED_COUNT_BITS;
        Provenance {
            object: self.tag.extract(start, OBJECT_BITS),
            basis: self.tag.extract(start + OBJECT_BITS, BASIS_BITS),
        }
    }

    pub fn is_refined_by(self, target: Byte<'t>) -> Term<'t> {
        let fills_alike = self.unused_bits().is(0) | self.unused_bits().equals(target.unused_bits());
        let keeps_tag =
            self.tag.equals(target.tag) | fills_alike & self.provenance().is_refined_by(target.provenance());
        self.lane.is_refined_by(target.lane) & (self.lane.is_poison | keeps_tag)
    }

    /// What a store of `lanes` writes. Their type must be one that has lanes.
    pub fn encode(
        world: &World<'t>,
        side: Side,
        ty: Type,
        mut lanes: &[Lane<'t>],
    ) -> Modelled<Vec<Byte<'t>>> {
        let layout = &side.module.layout;
        let mut bytes = vec![None; size_of_value(layout, ty)?];
        for (leaf, offset) in leaves(layout, ty) {
            let own;
            (own, lanes) = lanes.split_at(leaf.lanes() as usize);
            for (slot, byte) in bytes[offset..].iter_mut().zip(encode_leaf(world, side.role, own)) {
                *slot = Some(byte);
            }
        }
        Ok(bytes.into_iter().map(|byte| byte.unwrap_or_else(|| Byte::blank(world, side.role))).collect())
    }

    /// What a load gives. `read` gives the byte at an offset; it is told whether a pointer starts there. Also gives
    /// the condition on which a pointer is made up of numbers or of pieces, so that its provenance is unknown.
    pub fn decode(
        world: &mut World<'t>,
        layout: &DataLayout,
        ty: Type,
        mut read: impl FnMut(&mut World<'t>, usize, bool) -> Byte<'t>,
    ) -> Modelled<(Lanes<'t>, Term<'t>)> {
        size_of_value(layout, ty)?;
        let terms = world.terms;
        let is_big_endian = world.is_big_endian;
        let mut lanes = Lanes::new();
        let mut is_made_up = terms.truth(false);
        for (leaf, start) in leaves(layout, ty) {
            let width = world.width_of(leaf.scalar());
            let is_pointer = leaf.scalar().is_ptr();
            let total = width * leaf.lanes();
            let starts_pointer = |offset: usize| is_pointer && offset.is_multiple_of(width as usize / 8);
            let bytes: Vec<Byte> = (0..total.div_ceil(8) as usize)
                .map(|offset| read(world, start + offset, starts_pointer(offset)))
                .collect();
            let numbers: Lanes = bytes.iter().map(|byte| byte.lane).collect();
            if !total.is_multiple_of(8) {
                // Such a load has to read what a store of its own width wrote.
                let top = if is_big_endian { bytes[0] } else { bytes[bytes.len() - 1] };
                let fits = top.unused_bits().is((8 - total % 8).into()) | top.holds(Content::Blank);
                let whole = regrouped(&numbers, total.next_multiple_of(8), is_big_endian)[0].poison_if(!fits);
                lanes.extend(regrouped(
                    &[Lane { bits: whole.bits.extract(0, total), ..whole }],
                    width,
                    is_big_endian,
                ));
            } else if is_pointer {
                for (lane, pieces) in regrouped(&numbers, width, is_big_endian)
                    .into_iter()
                    .zip(bytes.chunks(width as usize / 8))
                {
                    let is_foreign = terms.all(pieces.iter().map(|piece| piece.holds(Content::Foreign)));
                    let is_uniform = terms.all(pieces.iter().map(|piece| piece.tag.equals(pieces[0].tag)));
                    let is_whole = is_foreign | is_uniform & !pieces[0].holds(Content::Number);
                    is_made_up = is_made_up | !is_whole & !lane.is_poison & !lane.bits.is(0);
                    // LLVM takes a pointer that equals null for null.
                    let is_null = is_foreign & lane.bits.settled().is(0) | !is_whole;
                    let provenance =
                        Provenance::chosen(is_null, Provenance::none(lane.bits), pieces[0].provenance());
                    lanes.push(Lane { provenance: Some(provenance), ..lane });
                }
            } else {
                lanes.extend(regrouped(&numbers, width, is_big_endian));
            }
        }
        Ok((lanes, is_made_up))
    }
}

fn size_of_value(layout: &DataLayout, ty: Type) -> Modelled<usize> {
    match layout.store_size(ty) {
        size @ ..=LARGEST_VALUE => Ok(size as usize),
        _ => unmodelled("so large a value"),
    }
}

/// The scalars and vectors in a type that has lanes, with their offsets.
fn leaves(layout: &DataLayout, ty: Type) -> Vec<(Type, usize)> {
    if !ty.is_aggregate() {
        return vec![(ty, 0)];
    }
    let members =
        (0..).map_while(|index| Some((ty.member(index)?, layout.member_offset(ty, index) as usize)));
    let inner = |(member, start)| {
        leaves(layout, member).into_iter().map(move |(leaf, offset)| (leaf, start + offset))
    };
    members.flat_map(inner).collect()
}

fn encode_leaf<'t>(world: &World<'t>, role: Role, lanes: &[Lane<'t>]) -> Vec<Byte<'t>> {
    let width = lanes[0].bits.width();
    let is_big_endian = world.is_big_endian;
    if width.is_multiple_of(8) {
        let pieces = |lane: &Lane<'t>| {
            let provenance = lane.provenance;
            regrouped(&[*lane], 8, is_big_endian).into_iter().map(move |piece| match provenance {
                Some(provenance) => {
                    Byte::new(piece, Content::Pointer, provenance, piece.bits.number(UNUSED_COUNT_BITS, 0))
                }
                None => Byte::number(piece),
            })
        };
        return lanes.iter().flat_map(pieces).collect();
    }
    // Lanes that are not whole bytes are stored as one integer, which any poison lane spoils.
    let total = width * lanes.len() as u32;
    let mut whole = regrouped(lanes, total, is_big_endian)[0];
    let unused = total.next_multiple_of(8) - total;
    if unused > 0 {
        whole.bits = world.undef(role, world.terms.number(unused, 0)).concat(whole.bits);
    }
    let mut bytes: Vec<Byte> = regrouped(&[whole], 8, is_big_endian).into_iter().map(Byte::number).collect();
    let top = if is_big_endian { 0 } else { bytes.len() - 1 };
    bytes[top] = Byte::bare(bytes[top].lane, Content::Number, unused);
    bytes
}

/// The bytes of a variable with this initializer.
pub(super) fn image<'t>(world: &mut World<'t>, side: Side, constant: &Constant) -> Modelled<Vec<Byte<'t>>> {
    let layout = &side.module.layout;
    let ty = constant.ty();
    let size = layout.alloc_size(ty) as usize;
    let mut bytes = Vec::new();
    if size > 0 && ty.is_aggregate() {
        for (index, member) in (0..).zip(constant.members()) {
            bytes.resize_with(layout.member_offset(ty, index) as usize, || Byte::blank(world, side.role));
            bytes.extend(image(world, side, &member)?);
        }
    } else if size > 0 {
        let lanes = world.constant(side, constant)?;
        bytes = Byte::encode(world, side, ty, &lanes)?;
    }
    bytes.resize_with(size, || Byte::blank(world, side.role));
    Ok(bytes)
}
