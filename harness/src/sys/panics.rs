//! Catching a compiler's panic quietly, with its message and place.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;

pub(crate) struct Panic {
    pub message: String,
    pub file: String,
    pub line: u32,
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
            if CAUGHT.with_borrow(Option::is_some) {
                CAUGHT.set(Some(Some(panic)));
            } else {
                earlier(info);
            }
        }));
    });
    let outer = CAUGHT.replace(Some(None));
    let result = catch_unwind(AssertUnwindSafe(work));
    let panic = CAUGHT.replace(outer).flatten();
    result.map_err(|_| panic.unwrap_or(Panic { message: "a panic".to_owned(), file: String::new(), line: 0 }))
}
