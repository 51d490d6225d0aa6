//! Chosen inputs that don't suit the function, and what can be made of them.

use irhound_ir::{CastOp, Constant, Module, Name, Op};
use irhound_oracle::{Behaviour, Failure, Input, Undecided, UndefinedBehaviour};

use super::FunctionTrial;
use super::budget::{LEAST_STEP_LIMIT, STEPS_PER_FAILURE};

/// Objects are grown for so many inputs in vain, or with success.
const MOST_FAILED_GROWTHS: u32 = 6;
const MOST_GROWTHS: u32 = 64;
/// So many objects of an input are tried without their pointers.
const MOST_REPAIRS: usize = 3;

impl FunctionTrial<'_, '_> {
    /// An input may have a pointer where the code expects a number, whose bits then steer it.
    pub(super) fn without_pointers_in_memory(
        &mut self,
        input: &Input,
        failure: &Failure,
    ) -> Option<Behaviour> {
        if !matches!(failure, Failure::Undecided(Undecided::Unspecified(_))) {
            return None;
        }
        let holders = (0..input.objects.len()).filter(|&index| !input.objects[index].pointers.is_empty());
        // The objects that the arguments point to come last.
        holders.rev().take(MOST_REPAIRS).find_map(|holder| {
            let mut repaired = input.clone();
            repaired.objects[holder].pointers.clear();
            self.run_source(&repaired).ok()
        })
    }

    /// A chosen input may be nonsense, such as a vector that ends in another object than it begins in. If one layout of the
    /// objects makes the source undefined, it is undefined.
    pub(super) fn as_ill_formed(&mut self, input: &Input, failure: &Failure) -> Option<Failure> {
        let depends_on_layout = match failure {
            Failure::Undecided(Undecided::Unspecified(_)) => true,
            // Such an address may well be right on a real machine.
            Failure::Undecided(Undecided::Address) => {
                !*self.makes_addresses.get_or_init(|| makes_addresses(self.source.module(), self.entry))
            }
            _ => false,
        };
        if !depends_on_layout || input.objects.is_empty() {
            return None;
        }
        let run = self.source.run_for(self.entry, input, self.budget.run_limit().min(LEAST_STEP_LIMIT));
        self.budget.spend(STEPS_PER_FAILURE);
        match run.ending {
            Err(Failure::Undefined(mut undefined)) => {
                undefined.way_out = None;
                Some(Failure::Undefined(undefined))
            }
            _ => None,
        }
    }

    pub(super) fn with_larger_objects(
        &mut self,
        input: &Input,
        undefined: &UndefinedBehaviour,
    ) -> Option<Behaviour> {
        if self.growths == MOST_GROWTHS || self.failed_growths >= MOST_FAILED_GROWTHS + self.growths {
            return None;
        }
        let module = self.source.module();
        let mut grown = input.grown_for(undefined, module)?;
        loop {
            let larger = match self.run_source(&grown) {
                Ok(behaviour) => {
                    self.growths += 1;
                    return Some(behaviour);
                }
                Err(Failure::Undefined(undefined)) => grown.grown_for(&undefined, module),
                Err(Failure::Undecided(_)) => None,
            };
            match larger.filter(|_| !self.budget.is_out_of_steps()) {
                Some(larger) => grown = larger,
                None => {
                    self.failed_growths += 1;
                    return None;
                }
            }
        }
    }
}

fn makes_addresses(module: &Module, entry: &Name) -> bool {
    /// Rust points an empty slice at its alignment.
    const LEAST_ADDRESS: u64 = 4096;
    let is_address = |constant: &Constant| match constant {
        Constant::Expr(expr) if expr.op == Op::Cast(CastOp::IntToPtr) => {
            expr.operands[0].as_int().and_then(|it| it.to_u64()).is_none_or(|it| it >= LEAST_ADDRESS)
        }
        _ => false,
    };
    module.reachable_from(module.lookup(entry)).into_iter().any(|id| {
        let mut is_found = module[id]
            .body()
            .is_some_and(|body| body.all_insts().any(|inst| body[inst].op == Op::Cast(CastOp::IntToPtr)));
        module[id].for_each_constant(&mut |constant| is_found |= constant.contains(&is_address));
        is_found
    })
}
