//! Which instructions the peephole rules have been tried on in vain, so that the next pass can spare itself that.
//!
//! An edit unsettles an instruction, and then, as passes come by, its users and theirs. A mistake here can
//! only lose a rewrite.

use cranelift_entity::SecondaryMap;
use irhound_ir::{Body, Inst};

/// How many users away an edit can matter. Rules look about as deep.
const REACH: u8 = 4;

/// A set of rules. Each holds those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rules {
    #[default]
    None,
    Simplifying,
    All,
}

#[derive(Clone, Copy, Default)]
struct State {
    tried: Rules,
    /// How far an edit among the operands still has to spread; 0 if there was none.
    ripple: u8,
    /// Rules that absorb an operand ask for this.
    had_one_use: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Settled(SecondaryMap<Inst, State>);

impl Settled {
    /// The rules that didn't apply to `inst`, and still won't.
    pub fn tried(&mut self, body: &mut Body, inst: Inst) -> Rules {
        if self.0.capacity() < body.inst_capacity() {
            self.0.resize(2 * body.inst_capacity());
        }
        let is_edited = body.take_edited(inst);
        let state = self.0[inst];
        let users = body.users(inst);
        let ripple = if is_edited { REACH + 1 } else { state.ripple };
        let tried = if ripple > 0 { Rules::None } else { state.tried };
        self.0[inst] = State { tried, ripple: 0, had_one_use: users.len() == 1 };
        let passed_on =
            ripple.saturating_sub(1).max(if users.len() == 1 && !state.had_one_use { 2 } else { 0 });
        if passed_on > 0 {
            for &user in users.iter() {
                self.0[user].ripple = self.0[user].ripple.max(passed_on);
            }
        }
        tried
    }

    pub fn settle(&mut self, inst: Inst, rules: Rules) {
        self.0[inst].tried = self.0[inst].tried.max(rules);
    }
}
