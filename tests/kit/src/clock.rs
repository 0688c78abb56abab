//! Time as the learner's code gets it. A stall, such as a closed laptop, is not counted.

use std::thread;
use std::time::{Duration, Instant};

/// A longer gap between two looks at the clock is the machine's.
const LONGEST_LAP: Duration = Duration::from_millis(200);

/// A clock for somebody who looks at it many times a second.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time since the last look.
    pub fn lap(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.0, Instant::now());
        (self.0 - before).min(LONGEST_LAP)
    }
}

/// Waits until `ready`, and returns `false` if `patience` runs out first. Report that with
/// [`Case::require_in_time`](crate::Case::require_in_time).
pub fn wait_until(mut patience: Duration, mut ready: impl FnMut() -> bool) -> bool {
    let mut watch = Stopwatch::start();
    while !ready() {
        if patience.is_zero() {
            return false;
        }
        thread::sleep(Duration::from_micros(500));
        patience = patience.saturating_sub(watch.lap());
    }
    true
}
