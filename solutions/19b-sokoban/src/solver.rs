//! A breadth-first search, in which each "cell of the maze" is a whole position.

use std::collections::{HashSet, VecDeque};

use crate::{Error, Level, Step};

/// Many published levels have more positions than any computer has memory for.
const MOST_POSITIONS: usize = 1_000_000;
/// A position holds every box, so the more boxes there are, the fewer positions fit.
const MOST_BOXES: usize = 5_000_000;

/// One of the shortest solutions, or `None` if there is no solution.
pub fn solve(level: &Level) -> Result<Option<String>, Error> {
    let mut seen = HashSet::from([level.start.clone()]);
    let mut queue = VecDeque::from([(level.start.clone(), String::new())]);
    while let Some((position, moves)) = queue.pop_front() {
        if level.left(&position) == 0 {
            return Ok(Some(moves));
        }
        if seen.len() > MOST_POSITIONS || seen.len() * position.boxes.len() > MOST_BOXES {
            return Err(Error::TooHard(seen.len()));
        }
        for step in Step::ALL {
            let Ok(next) = level.after(&position, step) else {
                continue;
            };
            if seen.insert(next.clone()) {
                queue.push_back((next, format!("{moves}{}", step.letter)));
            }
        }
    }
    Ok(None)
}
