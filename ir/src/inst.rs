use smallvec::SmallVec;

use crate::{Attachments, Block, CallSite, Flags, MdId, Name, Op, Type, Value};

/// An instruction's meaning, apart from its position. [`Op`] gives the order of operands and blocks.
///
/// Build one and [insert](crate::Body::insert) it, or use a [`Builder`](crate::Builder). A clone keeps
/// name, location and metadata; the printer makes repeated names unique.
#[derive(Debug)]
#[non_exhaustive]
pub struct InstData {
    /// The operation.
    pub op: Op,
    /// The type of the result; `void` if there is none.
    pub ty: Type,
    /// Poison and fast-math flags.
    pub flags: Flags,
    /// The values used.
    pub operands: SmallVec<[Value; 3]>,
    /// A terminator's successors, or a phi's incoming blocks.
    pub blocks: SmallVec<[Block; 2]>,
    /// The name of the result.
    pub name: Name,
    /// The source location: `!dbg`.
    pub location: Option<MdId>,
    /// All other attached metadata.
    pub metadata: Attachments,
    site: Option<Box<CallSite>>,
}

impl Clone for InstData {
    /// A derived clone would copy the lists item by item.
    #[inline]
    fn clone(&self) -> InstData {
        InstData {
            op: self.op.clone(),
            operands: SmallVec::from_slice(&self.operands),
            blocks: SmallVec::from_slice(&self.blocks),
            name: self.name.clone(),
            metadata: self.metadata.clone(),
            site: self.site.clone(),
            ..*self
        }
    }
}

impl InstData {
    /// An unnamed instruction without flags, blocks or metadata.
    pub fn new(op: Op, ty: Type, operands: &[Value]) -> InstData {
        InstData {
            op,
            ty,
            flags: Flags::NONE,
            operands: SmallVec::from_slice(operands),
            blocks: SmallVec::new(),
            name: Name::NONE,
            location: None,
            metadata: Attachments::default(),
            site: None,
        }
    }

    /// The same with these flags.
    pub fn with_flags(self, flags: Flags) -> InstData {
        InstData { flags, ..self }
    }

    /// The same with these blocks.
    pub fn with_blocks(self, blocks: &[Block]) -> InstData {
        InstData { blocks: SmallVec::from_slice(blocks), ..self }
    }

    /// The same with this call site.
    pub fn with_site(self, site: CallSite) -> InstData {
        InstData { site: (site != *CallSite::plain()).then(|| Box::new(site)), ..self }
    }

    /// A call's convention, attributes and bundles; empty for other instructions.
    pub fn site(&self) -> &CallSite {
        self.site.as_deref().unwrap_or(CallSite::plain())
    }

    /// The call site, to change it.
    pub fn site_mut(&mut self) -> &mut CallSite {
        self.site.get_or_insert_default()
    }

    /// What a call or invoke calls. An [`Op::Intrinsic`] has no callee.
    pub fn callee(&self) -> Option<Value> {
        matches!(self.op, Op::Call | Op::Invoke | Op::CallBr).then(|| self.operands[0])
    }

    /// A call's arguments; for any other instruction, all operands.
    pub fn args(&self) -> &[Value] {
        &self.operands[usize::from(self.callee().is_some())..self.first_bundle_operand()]
    }

    fn first_bundle_operand(&self) -> usize {
        let bundled = |site: &CallSite| site.bundles.iter().map(|bundle| bundle.len as usize).sum();
        self.operands.len() - self.site.as_deref().map_or(0, bundled)
    }

    /// Each operand bundle's tag and operands.
    pub fn bundles(&self) -> impl Iterator<Item = (&Name, &[Value])> {
        let mut rest = &self.operands[self.first_bundle_operand()..];
        self.site().bundles.iter().map(move |bundle| {
            let operands;
            (operands, rest) = rest.split_at(bundle.len as usize);
            (&bundle.tag, operands)
        })
    }

    /// A phi's incoming edges.
    pub fn incoming(&self) -> impl Iterator<Item = (Block, Value)> {
        self.blocks.iter().copied().zip(self.operands.iter().copied())
    }

    /// A phi's value on the edges from `block`.
    pub fn incoming_from(&self, block: Block) -> Option<Value> {
        self.incoming().find(|(from, _)| *from == block).map(|(_, value)| value)
    }

    /// A switch's cases, without the default.
    pub fn cases(&self) -> impl Iterator<Item = (Value, Block)> {
        self.incoming().skip(1).map(|(block, value)| (value, block))
    }

    /// The address that a load, store or atomic instruction accesses.
    pub fn address(&self) -> Option<Value> {
        self.op.access().map(|_| self.operands[usize::from(matches!(self.op, Op::Store(_)))])
    }
}
