//! Finds the snake's head on a screen that the learner has designed.
//!
//! One slow game shows where the head starts, and one quick game how wide a square is. Every other
//! game is on a field of the same size, and so in the same place.

use std::time::Duration;

use kit::talk::{self, Case, Fault, Key, Terminal};

use crate::model::Square;

pub const WIDTH: i32 = 30;
pub const HEIGHT: i32 = 15;
/// How long to look for something that must not happen.
pub const MOMENT: Duration = Duration::from_millis(200);
/// Milliseconds between the moves of a first try.
pub const QUICK: u32 = 15;
/// From the start to the wall. It is odd, so a head that moves two columns at a time never stops there.
const STEPS: i32 = WIDTH - 3;
const DEATH: &str =
    "When the head would leave the field, the snake stops, with the `@` still on its last square.";

/// A game with `tick` milliseconds between its moves.
pub fn play(what: &str, tick: u32, foods: &str) -> Case {
    let [width, height, tick] = [WIDTH.to_string(), HEIGHT.to_string(), tick.to_string()];
    talk::case(
        what,
        &["play", &width, &height, "--tick", &tick, "--foods", foods],
        &[],
    )
}

/// A game in which keys must come in time. If the quick one fails, the machine may be to blame, so
/// the verdict is on a game in which the snake takes over 5 seconds to reach the wall.
pub fn at_two_speeds(what: &str, script: impl Fn(&mut Terminal, u32) -> Result<(), Fault>) {
    if !play(what, QUICK, "").passes_in_terminal(|terminal| script(terminal, QUICK)) {
        play(what, 200, "").in_terminal(|terminal| script(terminal, 200));
    }
}

/// Its column and its row, unless the frame is half drawn.
fn head(terminal: &Terminal) -> Option<(i32, i32)> {
    <[_; 1]>::try_from(terminal.places("@")).ok().map(|[it]| it)
}

pub fn first_head(terminal: &mut Terminal) -> Result<(i32, i32), Fault> {
    terminal.expect(Duration::ZERO, |it| Ok(head(it)), lost)
}

fn lost(terminal: &Terminal) -> String {
    match terminal.places("@").len() {
        0 => "The screen should show the snake's head, as `@`. Draw before the first tick, and flush \
              each frame.".to_owned(),
        count => format!(
            "The head should be the only `@` on the screen, but there are {count}. Give the body \
             another sign, keep `@` out of your words, and draw each frame over the last one."
        ),
    }
}

fn ticks(count: i32, tick: u32) -> Duration {
    Duration::from_millis(tick.into()) * count.max(0).cast_unsigned()
}

fn too_soon(count: i32, tick: u32, age: Duration) -> Fault {
    Fault::new(format!(
        "The snake had made tick {count} within {} ms, and that is not due until {count} × {tick}. \
         Move it only when the clock says so: not before the first frame, and not because a key has \
         ended the wait.",
        age.as_millis() + 1
    ))
}

/// Where the field is.
pub struct Sight {
    start: (i32, i32),
    columns: i32,
}

impl Sight {
    pub fn find() -> Self {
        let start = play("The game shows its start.", 10_000, "").in_terminal(|terminal| {
            let start = first_head(terminal)?;
            terminal.watch(MOMENT, |it| match (head(it), it.age()) {
                (Some(at), age) if at != start && age < ticks(1, 10_000) => {
                    Err(too_soon(1, 10_000, age))
                }
                _ => Ok(None::<()>),
            })?;
            Ok(start)
        });
        let columns = play("With no key, the snake runs into the right wall.", 2, "").in_terminal(|terminal| {
            let way = |it: &Terminal| head(it).map(|(x, y)| (x - start.0, y - start.1));
            let look = |it: &Terminal| Ok([1, 2].into_iter().find(|wide| way(it) == Some((wide * STEPS, 0))));
            terminal.expect(ticks(STEPS, 2), look, |it| match way(it) {
                None => format!("{DEATH} {}", lost(it)),
                Some((0, 0)) => "The head has not moved. The snake must move by itself, so the loop \
                                 may not wait for a key for ever. Ask `event::poll` before you call \
                                 `event::read`, and draw again after each tick.".to_owned(),
                Some((x, 0)) if x == STEPS - 1 || x == 2 * (STEPS - 1) => format!(
    "The head went only {} squares from where it was first shown, and the wall is {STEPS} from 2,0. \
     Does the first tick come at once? It is not due until MS has passed. {DEATH}",
    STEPS - 1
),
                Some((x, 0)) => format!(
                    "The head should go {STEPS} squares to the right, from 2,0 to {},0, and a square \
                     is one column wide or two. After 5 seconds, yours is {x} columns from its first \
                     frame. If it is still on its way, the ticks are too slow: MS is in milliseconds. \
                     {DEATH}",
                    WIDTH - 1
                ),
                Some(_) => "The head should stay in its row, and the field in one place. Begin each \
                            frame with `MoveTo`. In raw mode, a line ends with `\\r\\n`.".to_owned(),
            })
        });
        Self { start, columns }
    }

    fn head(&self, terminal: &Terminal) -> Option<Square> {
        let (x, y) = head(terminal)?;
        Some((
            2 + (x - self.start.0).div_euclid(self.columns),
            y - self.start.1,
        ))
    }

    fn whereabouts(&self, terminal: &Terminal) -> String {
        self.head(terminal)
            .map_or_else(|| lost(terminal), |(x, y)| format!("It is on {x},{y}."))
    }

    /// The head must go along the top row as far as `column`, never ahead of the clock, while
    /// `keys` are pressed at every look.
    pub fn runs_to(
        &self,
        terminal: &mut Terminal,
        column: i32,
        tick: u32,
        keys: &[Key],
    ) -> Result<(), Fault> {
        let look = |it: &Terminal| {
            let Some((x, _)) = self.head(it) else {
                return Ok(None);
            };
            it.press(keys);
            match it.age() {
                age if age < ticks(x - 2, tick) => Err(too_soon(x - 2, tick, age)),
                _ => Ok((x >= column).then_some(())),
            }
        };
        terminal.expect(ticks(column, tick), look, |it| {
            format!(
                "The head should have reached {column},0 long ago. {} Keep the time of the next tick \
                 in an `Instant`, and wait only for what is left until then.",
                self.whereabouts(it)
            )
        })
    }

    /// The snake is dead on this `square`.
    pub fn stays(&self, terminal: &mut Terminal, square: Square) -> Result<(), Fault> {
        let why = |it: &Terminal| {
            format!(
                "The head should stay on {},{}. {} {DEATH}",
                square.0,
                square.1,
                self.whereabouts(it)
            )
        };
        terminal.watch(MOMENT, |it| match self.head(it) {
            Some(at) if at != square => Err(Fault::new(why(it))),
            _ => Ok(None::<()>),
        })?;
        terminal.expect(Duration::ZERO, |it| Ok(self.head(it).map(drop)), why)
    }

    /// The head must come to a square that is in the `goal`, and to no other at the far walls.
    pub fn reaches(
        &self,
        terminal: &mut Terminal,
        tick: u32,
        (name, goal): (&str, fn(Square) -> bool),
        rule: &str,
    ) -> Result<Square, Fault> {
        let why = |it: &Terminal| {
            format!(
                "The head should reach {name}. {}\n\n{rule}",
                self.whereabouts(it)
            )
        };
        let look = |it: &Terminal| match self.head(it) {
            Some(at) if goal(at) => Ok(Some(at)),
            Some((x, y)) if x == WIDTH - 1 || y == HEIGHT - 1 => Err(Fault::late(why(it))),
            _ => Ok(None),
        };
        terminal.expect(ticks(WIDTH, tick), look, why)
    }
}

/// The screen in small letters, with single spaces.
pub fn words(terminal: &Terminal) -> String {
    Vec::from_iter(terminal.text().to_lowercase().split_whitespace()).join(" ")
}

/// Each number that follows the word `score`.
pub fn scores(terminal: &Terminal) -> Vec<usize> {
    let number = |after: &str| {
        let after = after.trim_start_matches([' ', ':']);
        after
            .split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    words(terminal)
        .split("score")
        .skip(1)
        .filter_map(number)
        .collect()
}
