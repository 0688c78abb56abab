//! Time as the learner's code gets it. A stall, such as a closed laptop, is not counted.

use std::time::{Duration, Instant};
use std::{panic, thread};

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

impl crate::Case {
    /// Runs `work` on another thread. If that takes 3 seconds, fails with `why`.
    #[track_caller]
    pub fn unless_it_hangs<T: Send + 'static>(
        &self,
        why: &str,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let worker = thread::spawn(work);
        let is_done = wait_until(Duration::from_secs(3), || worker.is_finished());
        self.require_in_time(is_done, why);
        worker
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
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
