//! Everything that can go wrong. Each message says where, what and why.

use thiserror::Error;

/// Why a command cannot be carried out.
#[derive(Debug, Error, PartialEq)]
pub enum Error {
    /// The file has no level of that number.
    #[error("there is no level {0}: levels count from 1, and the file has {1}")]
    NoSuchLevel(usize, usize),
    /// The row on this line is shortened, as `4#` for `####`.
    #[error("line {0}: I cannot read rows with numbers in them: write `4#` as `####`")]
    Shortened(usize),
    /// The player could walk out of the level that begins on this line.
    #[error("line {0}: this level has no wall round it: is one of its rows misspelt?")]
    Open(usize),
    /// A level has no player, or several.
    #[error("line {line}: a level needs one player, and this has {players}")]
    Players {
        /// The level's first row.
        line: usize,
        /// How many it has.
        players: usize,
    },
    /// A level has more boxes than goals, or fewer.
    #[error("line {line}: a level needs one goal for each box, and this has {goals} for {boxes}")]
    Boxes {
        /// The level's first row.
        line: usize,
        /// How many boxes it has.
        boxes: usize,
        /// How many goals it has.
        goals: usize,
    },
    /// The move with this number, counted from 1, cannot be made.
    #[error("move {0}: {1}")]
    Move(usize, StepError),
    /// The solver stopped before it used up the computer's memory.
    #[error("this level is too hard: I gave up after {0} positions")]
    TooHard(usize),
}

/// Why one step cannot be made.
#[derive(Debug, Error, PartialEq)]
pub enum StepError {
    /// What was typed is no direction.
    #[error("{0:?} is not one of l, u, r and d")]
    Letter(String),
    /// The player would walk into a wall.
    #[error("there is a wall in the way")]
    Wall,
    /// A wall or another box is behind the box.
    #[error("that box cannot be pushed that way")]
    Stuck,
}
