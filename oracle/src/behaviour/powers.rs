//! All that an external function may do in one call. A target's attributes must leave it no less, whether
//! or not it does so in this run.

use bitflags::bitflags;
use irhound_ir::CallingConv;
use smallvec::SmallVec;

use crate::MismatchKind;
use crate::decode::Passing;
use crate::memory::{Access, Effects};

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Liberties: u8 {
        const FREE = 1;
        const SYNCHRONIZE = 1 << 1;
        const NEVER_RETURN = 1 << 2;
        const UNWIND = 1 << 3;
        const CALL_BACK = 1 << 4;
    }
}

const LIBERTIES: [(Liberties, &str); 5] = [
    (Liberties::FREE, "free memory, which `nofree` forbids"),
    (Liberties::SYNCHRONIZE, "synchronize, which `nosync` forbids"),
    (Liberties::NEVER_RETURN, "never return, which `willreturn` forbids"),
    (Liberties::UNWIND, "unwind, which `nounwind` forbids"),
    (Liberties::CALL_BACK, "call back, which `nocallback` forbids"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ArgumentPowers {
    pub passing: Passing,
    /// The rest is empty for anything but a pointer to an object.
    pub access: Access,
    /// What a copy that it keeps may do.
    pub kept: Access,
    pub sees_address: bool,
    pub may_free: bool,
}

impl ArgumentPowers {
    fn denied_by(&self, target: &ArgumentPowers) -> Option<&'static str> {
        let denied = self.access - target.access;
        let checks = [
            (denied.contains(Access::WRITE), "write through"),
            (denied.contains(Access::READ), "read through"),
            (!target.kept.contains(self.kept), "keep"),
            (self.sees_address && !target.sees_address, "look at the address of"),
            (self.may_free && !target.may_free, "free"),
        ];
        checks.into_iter().find(|(is_denied, _)| *is_denied).map(|(_, what)| what)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Powers {
    pub effects: Effects,
    pub liberties: Liberties,
    /// Unwinding to one may be undefined behaviour, which only a run that does unwind can tell.
    pub has_landing_pad: bool,
    pub convention: CallingConv,
    pub result: Passing,
    pub arguments: SmallVec<[ArgumentPowers; 4]>,
}

impl Powers {
    /// What is wrong if the source's call has these powers and the target's has `target`, as the end of
    /// a sentence about the callee.
    pub(super) fn denied_by(&self, target: &Powers) -> Option<(MismatchKind, String)> {
        let arguments = || (1..).zip(self.arguments.iter().zip(&target.arguments));
        if self.convention != target.convention {
            return Some((MismatchKind::Abi, "is called with another convention".into()));
        }
        if !self.result.suits(target.result) {
            return Some((MismatchKind::Abi, "is expected to pass its result in another way".into()));
        }
        if let Some((number, _)) = arguments().find(|(_, (own, its))| !its.passing.suits(own.passing)) {
            return Some((MismatchKind::Abi, format!("is passed its argument {number} in another way")));
        }
        if !target.effects.allows_beyond_arguments(self.effects) {
            return Some((MismatchKind::Ub, "may access memory that a `memory` attribute rules out".into()));
        }
        for (number, (own, its)) in arguments() {
            if let Some(what) = own.denied_by(its) {
                let problem = format!("may {what} its argument {number}, which the target forbids");
                return Some((MismatchKind::Ub, problem));
            }
        }
        let mut denied = self.liberties - target.liberties;
        if self.has_landing_pad {
            denied.remove(Liberties::UNWIND);
        }
        let (_, what) = LIBERTIES.iter().find(|(liberty, _)| denied.contains(*liberty))?;
        Some((MismatchKind::Ub, format!("may {what}")))
    }
}
