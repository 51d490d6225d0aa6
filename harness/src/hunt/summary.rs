//! Sums up a hunt.

use super::Running;
use crate::model::activity::{Activity, percent};
use crate::model::pass_list;
use crate::store::summary::Summary;

impl Running<'_> {
    /// Fills in the summary that has stood for the run so far.
    pub(super) fn finish(&self, summary: &mut Summary) {
        let plan = &self.hunt.plan;
        let ledger = self.ledger();
        summary.versions = plan.subject.versions();
        summary.seeds = self.hunt.seeds.as_ref().map(|seeds| seeds.counts.clone());
        summary.reach = plan.is_guided().then(|| self.guide.with_knowledge(|knowledge| knowledge.reach()));
        summary.seconds = self.started.elapsed().as_secs_f64();
        summary.totals = ledger.totals.clone();
        summary.overall = ledger.totals.overall();
        ledger.add_findings_to(summary);
        summary.good = plan.good.as_ref().map(|good| good.tool().to_string());
        summary.taken_over = ledger.taken_over.clone();
        if plan.subject.is_builtin() {
            self.list_idle_rules(&mut summary.totals.passes);
        }

        summary.warnings = self.warnings_of_idle_passes(&summary.totals.passes);
        if let Some(good) =
            summary.good.as_ref().filter(|_| summary.totals.differing == 0 && summary.overall.cases > 0)
        {
            summary
                .warnings
                .push(format!("`{good}` compiles every case alike, so this hunt says nothing of a change"));
        }
        if summary.says_nothing() {
            let share = percent(summary.inconclusive(), summary.overall.cases);
            summary
                .warnings
                .push(format!("{share} of the cases were wasted or flaky, so this hunt says little"));
        }
        summary.warnings.extend(ledger.warnings.iter().cloned());
    }

    /// Rules that never fired get a count of zero.
    fn list_idle_rules(&self, passes: &mut Activity) {
        for pass in self.builtin.registry.passes() {
            let Some(activity) = passes.0.get_mut(pass.name()) else { continue };
            for &rule in pass.rules() {
                activity.rules.entry(rule.into()).or_default();
            }
        }
    }

    fn warnings_of_idle_passes(&self, passes: &Activity) -> Vec<String> {
        let named = pass_list::split(self.hunt.plan.passes.as_deref().unwrap_or_default());
        let is_under_test =
            |pass: &str| named.iter().any(|step| step.name() == pass) || self.builtin.added.contains(&pass);
        let idle = passes.0.iter().filter(|(pass, activity)| activity.changed == 0 && is_under_test(pass));
        let mut warnings: Vec<_> = idle
            .map(|(pass, _)| format!("{pass} never changed anything, so this hunt says little about it"))
            .collect();
        let is_all_idle = !passes.0.is_empty() && passes.0.values().all(|activity| activity.changed == 0);
        if is_all_idle && warnings.is_empty() {
            warnings.push("the optimizer never changed anything, so this hunt says little about it".into());
        }
        warnings
    }
}
