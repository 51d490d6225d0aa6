//! Makes sure that a source keeps the promises of `!tbaa`, `!alias.scope` and `!noalias`. If it
//! might not, the input is undecided. Targets are not checked.

use irhound_ir::{MdId, Metadata, Module};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Interpreter;
use crate::decode::{Instruction, has_alias_metadata};
use crate::memory::{Access, Kind};
use crate::stop::{Result, Undecided};
use crate::value::lane::Cell;

/// Type graphs are meant to be acyclic, but nothing has checked that.
const DEEPEST_TYPE: usize = 64;
/// The most bytes whose accesses are remembered.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Marks {
    tbaa: Option<MdId>,
    scopes: Option<MdId>,
    avoided_scopes: Option<MdId>,
    access: Access,
}

/// Each kind of access made to one byte, and when last.
type ByteHistory = SmallVec<[(Marks, u64); 2]>;

#[derive(Default)]
pub(super) struct AliasHistory {
    /// By birth of the object, and address.
    accesses: FxHashMap<(u64, u64), ByteHistory>,
    /// When each scope was last declared, which starts it afresh.
    openings: FxHashMap<MdId, u64>,
    clock: u64,
}

fn nodes(module: &Module, node: MdId) -> impl Iterator<Item = MdId> {
    module[node].members().filter_map(Metadata::as_node)
}

fn numbers(module: &Module, node: MdId) -> impl Iterator<Item = u64> {
    module[node].members().filter_map(|member| member.as_constant()?.as_int()?.to_u64())
}

/// The types that lie at `offset` in `ty`, outermost first, and then the ancestors of the last.
fn path(module: &Module, ty: MdId, offset: u64) -> impl Iterator<Item = (MdId, u64)> {
    let inner = |&(ty, offset): &(MdId, u64)| {
        let fields = nodes(module, ty).zip(numbers(module, ty).chain([0]));
        fields.take_while(|(_, start)| *start <= offset).last().map(|(field, start)| (field, offset - start))
    };
    std::iter::successors(Some((ty, offset)), inner).take(DEEPEST_TYPE)
}

/// Whether the access tagged `inner` may be to a part of what the one tagged `outer` accesses, or
/// the reverse, as far as the path from the base type of `outer` tells.
fn may_contain(module: &Module, outer: MdId, inner: MdId) -> bool {
    let parts =
        |tag| Some((nodes(module, tag).next()?, nodes(module, tag).nth(1)?, numbers(module, tag).next()?));
    let Some(((base, accessed, offset), (inner_base, inner_accessed, inner_offset))) =
        parts(outer).zip(parts(inner))
    else {
        return false;
    };
    let is_more_general =
        base == accessed && path(module, inner_accessed, 0).any(|(ancestor, _)| ancestor == accessed);
    is_more_general || path(module, base, offset).any(|place| place == (inner_base, inner_offset))
}

impl AliasHistory {
    /// Whether all the scopes of `inside` in some domain are among those that `outside` avoids.
    fn are_apart(&self, module: &Module, inside: Marks, outside: Marks, since: u64) -> bool {
        let Some((scopes, avoided)) = inside.scopes.zip(outside.avoided_scopes) else { return false };
        let domain = |scope| nodes(module, scope).find(|&other| other != scope);
        let is_avoided = |scope| {
            nodes(module, avoided).any(|other| other == scope)
                && self.openings.get(&scope).is_none_or(|&opened| opened < since)
        };
        nodes(module, scopes).any(|scope| {
            nodes(module, scopes).filter(|&other| domain(other) == domain(scope)).all(is_avoided)
        })
    }

    fn conflict(&self, module: &Module, (earlier, when): (Marks, u64), later: Marks) -> bool {
        let differ_in_type = earlier
            .tbaa
            .zip(later.tbaa)
            .is_some_and(|(a, b)| a != b && !may_contain(module, a, b) && !may_contain(module, b, a));
        (earlier.access | later.access).contains(Access::WRITE)
            && (differ_in_type
                || self.are_apart(module, earlier, later, when)
                || self.are_apart(module, later, earlier, when))
    }
}

impl Interpreter<'_, '_> {
    /// Notes an access that the current instruction has just made.
    pub(super) fn watch_aliasing(&mut self, pointer: Cell, size: u64, access: Access) -> Result<()> {
        let Some(data) = self
            .current()
            .map(|instruction| instruction.data)
            .filter(|data| self.is_source() && has_alias_metadata(data))
        else {
            return Ok(());
        };
        let (module, memory, history) = (self.program.module, &self.state.memory, &mut self.aliasing);
        let (object, mark) =
            (memory.object(memory.object_id(pointer.provenance())), |kind| data.metadata.get(kind));
        if object.kind == Kind::Constant {
            return Ok(());
        }
        let claims_constant =
            mark("tbaa").is_some_and(|tag| numbers(module, tag).nth(1).is_some_and(|flag| flag != 0));
        if claims_constant || mark("invariant.load").or(mark("invariant.group")).is_some() {
            return Err(Undecided::Promise("a promise that writable memory is invariant").into());
        }
        if history.accesses.len() + size as usize > MOST_BYTES {
            return Err(Undecided::Limit(crate::Limit::Memory).into());
        }
        let marks = Marks {
            tbaa: mark("tbaa"),
            scopes: mark("alias.scope"),
            avoided_scopes: mark("noalias"),
            access,
        };
        history.clock += 1;
        for address in pointer.bits..pointer.bits + size {
            let mut seen = history.accesses.remove(&(object.birth, address)).unwrap_or_default();
            if seen.iter().any(|&earlier| history.conflict(module, earlier, marks)) {
                return Err(Undecided::Promise("its aliasing metadata").into());
            }
            seen.retain(|(earlier, _)| *earlier != marks);
            seen.push((marks, history.clock));
            history.accesses.insert((object.birth, address), seen);
        }
        Ok(())
    }

    /// `llvm.experimental.noalias.scope.decl`
    pub(super) fn open_scopes(&mut self, instruction: &Instruction) {
        let (module, history) = (self.program.module, &mut self.aliasing);
        let body = self.program.site(instruction.origin).and_then(|site| module[site.function].body());
        if let Some(irhound_ir::Constant::Metadata(list)) =
            body.and_then(|body| body.as_constant(instruction.data.operands[0]))
        {
            history.openings.extend(
                list.as_node()
                    .into_iter()
                    .flat_map(|list| nodes(module, list))
                    .map(|scope| (scope, history.clock)),
            );
        }
    }
}
