//! Given helpers that more than one game needs.
//!
//! They belong to no lesson, so an error that is left in one game never stops another.

mod running;

use indicatif::{ProgressBar, ProgressFinish};

pub use running::{Running, interrupted};

/// A bar that is drawn on standard error, if that is a terminal, and leaves no trace.
pub fn progress_bar(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}
