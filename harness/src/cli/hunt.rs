use super::{Exit, say_json};
use crate::api::request::{DEFAULT_FOLDER, HuntFlags, RunFlags};
use crate::store::summary::Summary;
use crate::store::{Folder, Status};
use crate::subject::builtin::Builtin;
use crate::sys::error::Result;
use crate::sys::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    flags: HuntFlags,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Exit> {
        let folder = Folder(self.run.out.clone().unwrap_or(DEFAULT_FOLDER.into()));
        let hunt = self.flags.into_hunt(&self.run, self.run.settle_seed()?, folder)?;
        let summary = hunt.run(builtin, |summary| {
            say_summary(summary)?;
            if self.run.json {
                say_json(summary)?;
            }
            Ok(())
        })?;
        hunt.mark_reported(&summary)?;
        Ok(if summary.findings.iter().any(|finding| finding.status == Status::New) {
            Exit::Finding
        } else if summary.says_nothing() {
            Exit::Undecided
        } else {
            Exit::Fine
        })
    }
}

/// In full under `-v`.
pub(super) fn say_summary(summary: &Summary) -> Result<()> {
    if log::log_enabled!(log::Level::Debug) {
        files::say(format_args!("{summary:#}"))
    } else {
        files::say(summary)
    }
}
