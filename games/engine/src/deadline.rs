//! The clock, as the searches read it.

use std::time::Instant;

/// Whether there is a deadline, and no time is left.
pub fn has_come(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}
