//! Catching a compiler's panic quietly, with its message and place.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;

use crate::model::verdict::{Failure, Verdict};

pub(crate) struct Panic {
    pub message: String,
    pub file: String,
    pub line: u32,
}

impl Panic {
    pub fn into_failure(self, pass: Option<String>) -> Failure {
        let headline = format!("{}: {}", self.file, self.message.lines().next().unwrap_or_default());
        let message = format!("panicked at {}:{}: {}", self.file, self.line, self.message);
        Failure::new(Verdict::Crash, &headline, message, pass)
    }
}

thread_local! {
    /// Set while panics are being caught; then holds the panic, if there was one.
    static CAUGHT: RefCell<Option<Option<Panic>>> = const { RefCell::new(None) };
}

pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        // The earlier hook may be libFuzzer's, which aborts. It still gets every other panic.
        let earlier = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            let (file, line) = info.location().map_or(("", 0), |place| (place.file(), place.line()));
            let panic = Panic {
                message: info.payload_as_str().unwrap_or("a panic").to_owned(),
                file: file.to_owned(),
                line,
            };
            if CAUGHT.with_borrow_mut(|caught| caught.as_mut().map(|slot| *slot = Some(panic))).is_none() {
                earlier(info);
            }
        }));
    });
    let outer = CAUGHT.replace(Some(None));
    let result = catch_unwind(AssertUnwindSafe(work));
    let panic = CAUGHT.replace(outer).flatten();
    result.map_err(|_| panic.unwrap_or(Panic { message: "a panic".to_owned(), file: String::new(), line: 0 }))
}
