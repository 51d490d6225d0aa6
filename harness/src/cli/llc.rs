use super::Status;
use crate::error::{Error, Result};

#[derive(clap::Args)]
pub(super) struct Arguments {}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        Err(Error::input("there is no built-in back end"))
    }
}
