//! A game in progress. Only legal moves can change it.

use board::{Board, Square};
use borrowing::{flip_count, place};
use turns::Disc;

use crate::{Turn, next_turn};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// Nobody can move any more.
    GameOver,
    /// The square already holds a disc.
    Occupied(Square),
    /// A disc on this square would flip nothing.
    NoFlips(Square),
}

/// The board, whose turn it is, and how the game got there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    turn: Turn,
    history: Vec<Record>,
}

/// One move, and how things stood before it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Record {
    square: Square,
    board: Board,
    turn: Turn,
}

impl Game {
    // Exercise 5
    /// Whether a disc may be placed on `square` now. If so, returns the side that would place it.
    ///
    /// If not, returns the first reason that applies, in the order that `MoveError` lists them.
    pub fn check(&self, square: Square) -> Result<Disc, MoveError> {
        todo!("exercise 5: return an Err for each reason in turn, and Ok at the end")
    }

    // Exercise 6
    /// Makes a move for the side whose turn it is, and returns how many discs flipped.
    ///
    /// The move is added to the history, and the turn goes on. If `check` refuses the move,
    /// nothing at all changes and its error is returned.
    pub fn play(&mut self, square: Square) -> Result<usize, MoveError> {
        todo!("exercise 6: check, record, place, and find the next turn")
    }

    // Exercise 7
    /// Takes back the last move and returns its square. Returns `None` if there is no move.
    pub fn undo(&mut self) -> Option<Square> {
        todo!("exercise 7: pop a record, and put back what it holds")
    }

    /// A game before its first move.
    pub fn new() -> Self {
        Self {
            board: Board::start(),
            turn: Turn::Play(Disc::Black),
            history: Vec::new(),
        }
    }

    /// A game that begins from any board. If `first` cannot move, it passes.
    pub fn from_position(board: Board, first: Disc) -> Self {
        Self {
            turn: next_turn(&board, first.opponent()),
            board,
            history: Vec::new(),
        }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What happens next.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The squares played so far, oldest first. Passes are not listed.
    pub fn moves(&self) -> Vec<Square> {
        let mut moves = Vec::new();
        for record in &self.history {
            moves.push(record.square);
        }
        moves
    }
}
