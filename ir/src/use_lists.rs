//! The order of use lists, as LLVM stores it in text and bitcode.
//!
//! A file states an order as a permutation of the one that LLVM's reader would arrive at by itself, which
//! `replay` works out. LLVM puts the latest use first, and a [`Body`] puts it last.
//!
//! A body's own lists decide the order of the users of its values and blocks. What they can't say is kept in a
//! [`StatedOrder`]: the lists of globals and constants, and the order among the operands of one user.

mod replay;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::numbering::Numbering;
use crate::{Block, Body, Constant, GlobalId, Inst, Module, Value};
use replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Bitcode,
}

/// Something that has a use list. A constant is named by `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Used<C = Constant> {
    Local(GlobalId, Value),
    Block(GlobalId, Block),
    Constant(C),
}

/// Constants go by number here, because hashing a large one for each of its operands would take quadratic time.
type Key = Used<u64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum User {
    Inst(GlobalId, Inst),
    Global(GlobalId),
    Constant(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Use {
    user: User,
    /// Counted in LLVM's order of operands.
    operand: usize,
}

impl Use {
    fn inst(&self) -> Option<Inst> {
        match self.user {
            User::Inst(_, inst) => Some(inst),
            User::Global(_) | User::Constant(_) => None,
        }
    }
}

/// The lists as they were read or shuffled. Edits don't update them, so some of their uses may be gone.
#[derive(Clone, Debug, Default)]
pub(crate) struct StatedOrder {
    constants: Numbering<Constant>,
    lists: FxHashMap<Key, Vec<Use>>,
}

/// A `uselistorder`: for each use in the reader's own order, its place in the list.
#[derive(Clone, Debug)]
pub(crate) struct Directive {
    pub used: Used,
    pub places: Vec<usize>,
}

/// A directive whose value has another number of uses.
pub(crate) struct Misfit {
    /// Its index among the directives.
    pub directive: usize,
    pub uses: usize,
}

/// The directives of a module, by where they are written.
#[derive(Default)]
pub(crate) struct Directives {
    pub of_functions: FxHashMap<GlobalId, Vec<Directive>>,
    pub of_constants: Vec<Directive>,
}

pub(crate) fn is_permutation(places: &[usize]) -> bool {
    let mut sorted = places.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().eq(0..places.len())
}

fn defined_body(module: &Module, function: GlobalId) -> &Body {
    module[function].body().expect("a function with local values is defined")
}

impl Module {
    /// Puts every use list in the order of the numbers that `random` gives, one for each use.
    ///
    /// The order means nothing, but passes see it in [`Body::users`] and [`Body::predecessors`].
    pub fn shuffle_use_lists(&mut self, mut random: impl FnMut() -> u64) {
        let mut replay = Replay::of(self, Format::Text, Numbering::default());
        for list in &mut replay.lists {
            list.uses.sort_by_cached_key(|_| random());
        }
        self.adopt_order(replay);
    }

    /// Gives every list the order that LLVM has after it has read the module and its directives.
    pub(crate) fn read_use_lists(&mut self, format: Format, directives: &[Directive]) -> Result<(), Misfit> {
        let mut replay = Replay::of(self, format, Numbering::default());
        for (directive, Directive { used, places }) in directives.iter().enumerate() {
            let list = replay.list_of(used);
            let uses = list.as_ref().map_or(0, |list| list.uses.len());
            if let Some(list) = list.filter(|_| uses == places.len()) {
                for (&place, one_use) in places.iter().zip(list.uses.clone()) {
                    list.uses[place] = one_use;
                }
            } else if format == Format::Text && self.sees_all_uses(used) {
                return Err(Misfit { directive, uses });
            }
        }
        self.adopt_order(replay);
        Ok(())
    }

    /// LLVM's count for a constant depends on its version, on what it folds, and on where the directive stands.
    fn sees_all_uses(&self, used: &Used) -> bool {
        match *used {
            Used::Local(..) => true,
            Used::Block(function, block) => !defined_body(self, function).is_address_taken(block),
            Used::Constant(_) => false,
        }
    }

    fn adopt_order(&mut self, replay: Replay) {
        let mut lists = FxHashMap::default();
        for list in replay.lists.into_iter().filter(|list| list.uses.len() > 1) {
            let users = list.uses.iter().rev().filter_map(Use::inst);
            match list.key {
                Used::Local(function, value) => {
                    self[function].body_mut().expect("it has values").reorder_users(value, users)
                }
                Used::Block(function, block) => {
                    self[function].body_mut().expect("it has blocks").reorder_edges(block, users)
                }
                Used::Constant(_) => {}
            }
            lists.insert(list.key, list.uses);
        }
        self.use_order = Some(Arc::new(StatedOrder { constants: replay.constants, lists }));
    }

    /// What a file has to state so that LLVM's reader arrives at this module's order.
    pub(crate) fn use_list_directives(&self, format: Format) -> Directives {
        let stated = self.use_order.clone().unwrap_or_default();
        let replay = Replay::of(self, format, stated.constants.clone());
        let mut directives = Directives::default();
        for list in replay.lists.iter().filter(|list| list.uses.len() > 1 && list.is_predictable) {
            let wanted = self.present_order(list.key, &list.uses, stated.lists.get(&list.key));
            if wanted == list.uses {
                continue;
            }
            let place_of: FxHashMap<Use, usize> = wanted.into_iter().zip(0..).collect();
            let places = list.uses.iter().map(|one_use| place_of[one_use]).collect();
            let (used, function) = match list.key {
                Used::Local(function, value) => (Used::Local(function, value), Some(function)),
                Used::Block(function, block) => (Used::Block(function, block), Some(function)),
                Used::Constant(number) => {
                    (Used::Constant(replay.constants.in_order[number as usize].clone()), None)
                }
            };
            let home = match function {
                Some(function) => directives.of_functions.entry(function).or_default(),
                None => &mut directives.of_constants,
            };
            home.push(Directive { used, places });
        }
        directives
    }

    /// `uses` in the order that they have now. Those that are new since `stated` come first.
    fn present_order(&self, key: Key, uses: &[Use], stated: Option<&Vec<Use>>) -> Vec<Use> {
        let ranks: FxHashMap<&Use, usize> = stated.into_iter().flatten().zip(0..).collect();
        let mut ordered = uses.to_vec();
        ordered.sort_by_key(|one_use| ranks.get(one_use));
        let users = match key {
            Used::Local(function, value) => defined_body(self, function).users(value),
            Used::Block(function, block) => defined_body(self, function).incoming_edges(block),
            Used::Constant(_) => return ordered,
        };
        let mut uses_by_user = FxHashMap::<Inst, Vec<Use>>::default();
        for &one_use in ordered.iter().rev() {
            if let Some(user) = one_use.inst() {
                uses_by_user.entry(user).or_default().push(one_use);
            }
        }
        let in_body_order = users.iter().rev().filter_map(|user| uses_by_user.get_mut(user)?.pop());
        for (slot, one_use) in ordered.iter_mut().filter(|slot| slot.inst().is_some()).zip(in_body_order) {
            *slot = one_use;
        }
        ordered
    }
}
