//! One side's clock, as GTP describes it.

use std::time::Duration;

/// For the answer to travel, and for a search to notice its deadline.
const SPARE: Duration = Duration::from_millis(30);

/// First there is some main time. After that, overtime gives a period for every so many moves.
#[derive(Clone, Copy)]
pub struct Clock {
    left: Duration,
    /// The moves to be made in the time that is left. In the main time it is 0.
    moves: u32,
    overtime: Option<(Duration, u32)>,
}

impl Clock {
    /// From `time_settings`. `None` if those mean that there is no limit.
    pub fn new(main: Duration, period: Duration, moves: u32) -> Option<Self> {
        let is_unlimited = if period.is_zero() {
            main.is_zero()
        } else {
            moves == 0
        };
        let mut clock = Self::showing(main, 0, None);
        clock.overtime = (!period.is_zero()).then_some((period, moves));
        clock.turn_over();
        (!is_unlimited).then_some(clock)
    }

    /// From `time_left`, which corrects the `old` clock.
    pub fn showing(left: Duration, moves: u32, old: Option<Self>) -> Self {
        let overtime = old.and_then(|old| old.overtime);
        let mut clock = Self {
            left,
            moves,
            overtime,
        };
        clock.turn_over();
        clock
    }

    /// How long the next move may take, on a board with so many `empty` squares.
    pub fn allowance(self, empty: u32) -> Duration {
        let moves = if self.moves == 0 {
            empty / 2 + 2
        } else {
            self.moves
        };
        let afterwards = self.overtime.filter(|_| self.moves == 0);
        let least = afterwards.map_or(Duration::ZERO, |(period, moves)| period / moves);
        ((self.left / moves).max(least) / 5 * 4).saturating_sub(SPARE)
    }

    /// Counts one move, for a controller that never sends `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let late = time.saturating_sub(self.left);
        self.left = self.left.saturating_sub(time);
        if self.moves > 0 {
            self.moves -= 1;
            if self.moves == 0 && self.overtime.is_some() {
                self.left = Duration::ZERO;
            }
        }
        self.turn_over();
        self.left = self.left.saturating_sub(late);
    }

    fn turn_over(&mut self) {
        if let (0, Duration::ZERO, Some(period)) = (self.moves, self.left, self.overtime) {
            (self.left, self.moves) = period;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(main: u64, period: u64, moves: u32) -> Option<Clock> {
        Clock::new(
            Duration::from_secs(main),
            Duration::from_secs(period),
            moves,
        )
    }

    /// The time that so many moves take, if each uses all of its allowance.
    fn used(mut clock: Clock, moves: u32) -> f64 {
        let times = (0..moves).map(|made| {
            let time = clock.allowance(60 - made);
            clock.spend(time);
            time
        });
        times.sum::<Duration>().as_secs_f64()
    }

    #[test]
    fn the_main_time_lasts_even_for_a_side_that_makes_every_move() {
        let seconds = used(clock(10, 0, 0).unwrap(), 60);
        assert!(5.0 < seconds && seconds < 10.0, "{seconds}");
    }

    #[test]
    fn each_period_of_overtime_lasts_for_its_moves() {
        let overtime = clock(0, 10, 5).unwrap();
        assert!((8.0..10.0).contains(&used(overtime, 5)));
        assert!((used(overtime, 15) - 3.0 * used(overtime, 5)).abs() < 0.001);
    }

    #[test]
    fn a_period_with_no_moves_or_no_time_at_all_is_no_limit() {
        assert!(clock(300, 1, 0).is_none() && clock(0, 0, 0).is_none());
    }
}
