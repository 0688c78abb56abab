//! Drill: make `Countdown` an iterator. With `left: 3`, it gives 3, 2 and 1, each as a `usize`,
//! and then it ends.

struct Countdown {
    left: usize,
}

// ANCHOR: countdown
impl Iterator for Countdown {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let now = self.left;
        self.left = now.checked_sub(1)?;
        Some(now)
    }
}
// ANCHOR_END: countdown

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/18-paths/countdown.rs"]
mod checks;
