//! The user's own definitions of intrinsics.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use irhound_oracle::Definitions;
use serde::{Deserialize, Serialize};

use crate::sys::files;

/// The text of a table that has been checked. Workers are sent this, and read it again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct IntrinsicTable(String);

impl IntrinsicTable {
    pub fn open(path: &Path) -> Result<IntrinsicTable, String> {
        let bytes = files::read(path).map_err(|error| error.to_string())?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        Definitions::parse(&text).map_err(|error| error.to_string())?;
        Ok(IntrinsicTable(text))
    }

    /// Each text is read once, and its table lives as long as the process.
    pub fn definitions(&self) -> &'static Definitions {
        static READ: Mutex<Vec<(Arc<str>, &'static Definitions)>> = Mutex::new(Vec::new());
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, table)) = read.iter().find(|(text, _)| **text == self.0) {
            return table;
        }
        let table =
            Box::leak(Box::new(Definitions::parse(&self.0).expect("it was checked when it was opened")));
        read.push((self.0.as_str().into(), table));
        table
    }
}
