use super::{Status, say_json};
use crate::api::request::{DEFAULT_FOLDER, RunFlags, Scope};
use crate::store::{self, Folder};
use crate::subject::builtin::Builtin;
use crate::sys::error::Result;
use crate::sys::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    scope: Scope,
}

impl Arguments {
    pub fn run(self, builtin: &Builtin) -> Result<Status> {
        let folder = Folder(self.run.out.clone().unwrap_or(DEFAULT_FOLDER.into()));
        let hunt = self.scope.into_hunt(&self.run, self.run.settle_seed()?, folder)?;
        let summary = hunt.run(builtin, |summary| {
            files::say(summary)?;
            if self.run.json {
                say_json(summary)?;
            }
            Ok(())
        })?;
        hunt.mark_reported(&summary)?;
        Ok(match summary.findings.iter().any(|finding| finding.status == store::Status::New) {
            true => Status::Finding,
            false if summary.says_nothing() => Status::Undecided,
            false => Status::Fine,
        })
    }
}
