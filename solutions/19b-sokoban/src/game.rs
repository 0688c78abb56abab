//! A level that is being played.

use std::fmt;

use crate::level::{Cell, Position};
use crate::{Error, Level, Step, StepError};

/// A level, and every position that the player has been through.
#[derive(Debug)]
pub struct Game {
    level: Level,
    /// The position after each move. The counts are worked out from this.
    history: Vec<Position>,
}

impl Game {
    /// A game in which no move has been made.
    pub fn new(level: Level) -> Self {
        let history = Vec::new();
        Self { level, history }
    }

    /// The game after some moves, such as `rrUl`.
    pub fn replay(level: Level, moves: &str) -> Result<Self, Error> {
        let mut game = Self::new(level);
        for (number, letter) in (1..).zip(moves.chars()) {
            let made = letter.to_string().parse().and_then(|step| game.step(step));
            made.map_err(|cause| Error::Move(number, cause))?;
        }
        Ok(game)
    }

    /// Makes a step. After an error, nothing has changed.
    pub fn step(&mut self, step: Step) -> Result<(), StepError> {
        let next = self.level.after(self.position(), step)?;
        self.history.push(next);
        Ok(())
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        self.history.pop();
    }

    /// Whether every box is on a goal.
    pub fn is_solved(&self) -> bool {
        self.level.left(self.position()) == 0
    }

    fn position(&self) -> &Position {
        self.history.last().unwrap_or(&self.level.start)
    }

    fn pushes(&self) -> usize {
        let before = [&self.level.start].into_iter().chain(&self.history);
        let moves = before.zip(&self.history);
        moves.filter(|(from, to)| from.boxes != to.boxes).count()
    }

    fn sign(&self, cell: Cell) -> char {
        let (position, is_goal) = (self.position(), self.level.goals.contains(&cell));
        let (on_goal, on_floor) = if self.level.walls.contains(&cell) {
            ('#', '#')
        } else if position.boxes.contains(&cell) {
            ('*', '$')
        } else if position.player == cell {
            ('+', '@')
        } else {
            ('.', ' ')
        };
        if is_goal { on_goal } else { on_floor }
    }
}

/// The level as a file would have it, and then the counts.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (y, &width) in self.level.widths.iter().enumerate() {
            let row: String = (0..width).map(|x| self.sign(Cell { y, x })).collect();
            writeln!(f, "{row}")?;
        }
        let (moves, left) = (self.history.len(), self.level.left(self.position()));
        write!(f, "moves {moves} pushes {} left {left}", self.pushes())
    }
}
