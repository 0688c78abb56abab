//! Whose turn it is, and when the game is over. Nothing here prints or reads.

use std::fmt;

use crate::board::{Board, Column, Disc};
use crate::error::{Error, MoveError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    ToMove(Disc),
    Won(Disc),
    Draw,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ToMove(disc) => write!(f, "{disc} to move"),
            Self::Won(disc) => write!(f, "{disc} wins"),
            Self::Draw => write!(f, "draw"),
        }
    }
}

#[derive(Debug, Default)]
pub struct Game {
    board: Board,
    moves: Vec<Column>,
}

impl Game {
    /// The game after some moves, such as `4453`.
    pub fn replay(moves: &str) -> Result<Self, Error> {
        let mut game = Self::default();
        for digit in moves.chars() {
            let outcome = match digit.to_string().parse() {
                Ok(column) => game.play(column),
                Err(cause) => Err(cause),
            };
            if let Err(cause) = outcome {
                let number = game.moves.len() + 1;
                return Err(Error::Move { number, cause });
            }
        }
        Ok(game)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Worked out each time, so that `undo` cannot leave it wrong.
    pub fn status(&self) -> Status {
        let mover = [Disc::X, Disc::O][self.moves.len() % 2];
        if self.board.has_four(mover.opponent()) {
            Status::Won(mover.opponent())
        } else if self.board.open_columns().is_empty() {
            Status::Draw
        } else {
            Status::ToMove(mover)
        }
    }

    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        let Status::ToMove(mover) = self.status() else {
            return Err(MoveError::GameOver);
        };
        self.board.drop_disc(column, mover)?;
        self.moves.push(column);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        if let Some(column) = self.moves.pop() {
            self.board.lift_disc(column);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_can_be_taken_back() {
        let mut game = Game::replay("1212121").unwrap();
        assert_eq!(game.status(), Status::Won(Disc::X));
        assert_eq!(game.play("3".parse().unwrap()), Err(MoveError::GameOver));
        game.undo();
        assert_eq!(game.status(), Status::ToMove(Disc::X));
    }
}
