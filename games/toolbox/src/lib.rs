//! Helpers that more than one game needs.

mod interrupt;
mod running;

use indicatif::{ProgressBar, ProgressFinish};

pub use interrupt::interrupted;
pub use running::Running;

/// A bar that is drawn on standard error, if that is a terminal, and leaves no trace.
pub fn progress_bar(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}
