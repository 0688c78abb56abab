//! Drill: two things are wrong with `spend`, and the compiler will show you one after the other.
//! Change only its first line.

/// Code outside this module can use only what is marked `pub`.
mod clock {
    pub struct Clock {
        seconds: usize,
    }

    impl Clock {
        pub fn new(seconds: usize) -> Self {
            Self { seconds }
        }

        pub fn seconds_left(&self) -> usize {
            self.seconds
        }

        /// Takes time off the clock, which stops at 0.
        fn spend(&self, seconds: usize) {
            self.seconds = self.seconds.saturating_sub(seconds);
        }
    }
}

/// What is left of one minute after two moves.
fn after_two_moves(first: usize, second: usize) -> usize {
    let mut clock = clock::Clock::new(60);
    clock.spend(first);
    clock.spend(second);
    clock.seconds_left()
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/06-board/mut_self.rs"]
mod checks;
