//! Ctrl-C, SIGHUP and SIGTERM, which end a hunt in good order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::sys::error::{Error, Result};

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, those signals only make [`check`] fail.
pub(crate) fn listen() {
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        // Without the handler a signal ends the process at once, which loses no finding either.
        _ = signal_hook::flag::register_usize(signal, RECEIVED.clone(), signal as usize);
    }
}

/// To be asked before a child's end is believed, because the same signal may have ended it.
pub(crate) fn check() -> Result<()> {
    match RECEIVED.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => Err(Error::Interrupted { signal: signal as u8 }),
    }
}
