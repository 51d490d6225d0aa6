//! Code from templates. The holes are filled to give plain IR, which is read as any other, made to miss its shape
//! by a little, and inlined where the next statement goes.

mod functions;
mod holes;
mod instance;
mod near_misses;
mod operands;
mod splice;

use arbitrary::Unstructured;
use irhound_ir::Value;

pub(crate) use self::holes::Refusal;
pub(crate) use self::instance::Instance;
use super::{COST_LIMIT, Discipline, Generator};
use crate::features::{Feature, Features};
use crate::templates::syntax::Template;
use crate::templates::{FAMILIES, Mistake};
use crate::{Dice, Kind, Options, entropy};

/// How often holes are filled in search of an instance that fits.
const ATTEMPTS: usize = 3;
/// How many instances of a user's template are tried before it is accepted.
const TRIALS: u64 = 200;
/// How many templates in a hundred are the user's, if there are any.
const PERCENT_USERS: u32 = 60;
/// By how many instructions a template may overshoot the room that is left for it.
const OVERSHOOT: usize = 8;

/// Fails if an instance of the template is not valid, or if there is none.
pub(crate) fn try_template(template: &Template) -> Result<(), Mistake> {
    let mut has_instance = false;
    for trial in 0..TRIALS {
        let bytes = entropy(0, trial, 8 * crate::dice::RECORD_BYTES);
        let mut bytes = Unstructured::new(&bytes);
        let mut dice = Dice::new(&mut bytes);
        let features = Features::for_snippet(&mut dice);
        let mut options = Options::new(Kind::Snippet);
        options.llvm_version = dice.pick(&[14, 19, 22, 22]);
        match Generator::new(dice, &options, Discipline::Loose, features).instantiate(template) {
            Ok(_) => has_instance = true,
            Err(Refusal::Unfit) => {}
            Err(Refusal::Mistake(mistake)) => return Err(mistake),
        }
    }
    if has_instance {
        return Ok(());
    }
    let message =
        format!("no filling of the holes met the requirements of `@{}` in {TRIALS} tries", template.name);
    Err(Mistake { line: template.line, message })
}

impl Generator<'_, '_> {
    /// The weight of a template among the statements.
    pub(super) fn template_weight(&self) -> u32 {
        let families: u32 = FAMILIES.iter().map(|(weight, family)| self.if_on(family.feature, *weight)).sum();
        families / 3 + if self.takes_user_templates() { 20 } else { 0 }
    }

    /// Nothing vouches that a user's template is defined.
    fn takes_user_templates(&self) -> bool {
        !self.user_templates.is_empty() && !self.must_be_defined()
    }

    /// An instance of a user's template, or of a built-in one whose feature passes `is_wanted`.
    fn some_instance(&mut self, is_wanted: impl Fn(Feature) -> bool) -> Option<Instance> {
        let families = FAMILIES
            .each_ref()
            .map(|(weight, family)| (if is_wanted(family.feature) { *weight } else { 0 }, family));
        let users = self.user_templates.clone();
        let templates = if self.takes_user_templates() && self.dice.percent(PERCENT_USERS) {
            users.all()
        } else if families.iter().any(|(weight, _)| *weight > 0) {
            self.dice.weighted(&families).templates()
        } else {
            return None;
        };
        let weighted: Vec<_> = templates.iter().map(|template| (template.weight, template)).collect();
        let template = self.dice.weighted(&weighted);
        if template.is_risky && self.must_be_defined() {
            return None;
        }
        (0..ATTEMPTS).find_map(|_| self.apart(|g| g.instantiate(template)).ok())
    }

    /// An instance of any template, to build a snippet around.
    pub fn any_instance(&mut self) -> Option<Instance> {
        let repertoire = self.repertoire;
        (0..ATTEMPTS).find_map(|_| self.some_instance(|feature| feature.is_within(repertoire)))
    }

    /// Writes a template of about `room` instructions at most, on operands from the scope.
    pub(super) fn template(&mut self, room: usize) {
        let features = self.features;
        let repertoire = self.repertoire;
        let is_on = |feature: Feature| features.has(feature) && feature.is_within(repertoire);
        let Some(instance) = self.some_instance(is_on) else { return };
        let affordable = COST_LIMIT.saturating_sub(self.frame.cost) / self.frame.repeats;
        let is_too_slow = instance.has_loop() && instance.cost() > affordable;
        if instance.body.inst_count() <= room + OVERSHOOT && !is_too_slow {
            self.write_instance(instance, &[]);
        }
    }

    /// Writes an instance with near misses. `suggested` has operands for some of its parameters.
    pub fn write_instance(&mut self, mut instance: Instance, suggested: &[Option<Value>]) {
        let operands = self.apart(|g| g.template_operands(&instance.parameters, suggested));
        self.apart(|g| g.miss_narrowly(&mut instance));
        self.apart(|g| g.splice(instance, &operands));
    }
}
