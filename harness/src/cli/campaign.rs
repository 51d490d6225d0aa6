mod file;

use std::path::PathBuf;

use super::Exit;
use super::hunt::say_summary;
use crate::api::request::{DEFAULT_FOLDER, RunFlags, duration};
use crate::hunt::Hunt;
use crate::report::Report;
use crate::store::Folder;
use crate::store::summary::Summary;
use crate::subject::builtin::Builtin;
use crate::sys::error::{Error, Result};
use crate::sys::files::say;
use file::Campaign;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A TOML file that names the hunts
    file: PathBuf,
    /// Run only the hunt of this name; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// Give each hunt this long, in place of its own budget
    #[arg(long, value_parser = duration)]
    time: Option<std::time::Duration>,
    #[command(flatten)]
    run: RunFlags,
}

impl Arguments {
    pub fn run(mut self, builtin: &Builtin) -> Result<Exit> {
        let campaign = Campaign::read(&self.file)?;
        if let Some(name) = self.only.iter().find(|&name| !campaign.hunts.iter().any(|(own, _)| own == name))
        {
            return Err(Error::input(format!("{} has no hunt named `{name}`", self.file.display())));
        }
        self.run.seed = self.run.seed.or(campaign.seed);
        let seed = self.run.settle_seed()?;
        let out = self.run.out.clone().or(campaign.out).unwrap_or(DEFAULT_FOLDER.into());

        let mut folders = Vec::new();
        let mut is_broken = false;
        for (name, mut flags) in campaign.hunts {
            if !self.only.is_empty() && !self.only.contains(&name) {
                continue;
            }
            if self.time.is_some() {
                flags.time = self.time;
                flags.cases = None;
            }
            say(format_args!("== {name}\n"))?;
            let folder = Folder(out.join(&name));
            folder.set_name(&name)?;
            let hunt = flags.into_hunt(&self.run, seed, folder.clone()).map(Hunt::keeping_a_corpus);
            match hunt
                .and_then(|hunt| hunt.run(builtin, |summary| say_summary(summary).and_then(|()| say(""))))
            {
                Ok(_) => {}
                Err(interrupted @ Error::Interrupted { .. }) => return Err(interrupted),
                // One broken command doesn't cost the others their night.
                Err(error) => {
                    crate::sys::files::complain(format_args!("error: the hunt `{name}`: {error}"));
                    folder.add_run(&Summary::of_failed_run(seed, self.run.shard, &error))?;
                    is_broken = true;
                }
            }
            folders.push(folder.0);
        }
        let report = Report::read(&folders, None)?.of_one_shard();
        report.write_documents(&out)?;
        say("== all hunts\n")?;
        let status = super::report::announce(&report, self.run.json)?;
        report.mark_reported()?;
        Ok(if is_broken { Exit::BadUsage } else { status })
    }
}
