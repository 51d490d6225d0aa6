//! A line on the terminal that says what long work is at.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It is cleared when its last clone is dropped. It is hidden where it would break up the log.
pub(crate) fn spinner() -> ProgressBar {
    if super::logging::is_on() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{spinner} {elapsed:>4}  {wide_msg}")
        .expect("the template is well formed");
    let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
