//! Drill: make `Countdown` an iterator. With `left: 3`, it gives 3, 2 and 1, each as a `usize`,
//! and then it ends.

struct Countdown {
    left: usize,
}

// Implement `Iterator` for `Countdown` here.
impl Iterator for Countdown {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        if self.left > 0 {
            self.left -= 1;
            Some(self.left + 1)
        } else {
            None
        }
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/18-paths/countdown.rs"]
mod checks;
