//! A game in progress. Only legal moves can change it.

use board::{Board, Square};
use borrowing::{flip_count, place};
use turns::Disc;

use crate::{Turn, next_turn};

// ANCHOR: move_error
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
// ANCHOR_END: move_error

// ANCHOR: game_type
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
// ANCHOR_END: game_type

impl Game {
    // ANCHOR: check
    /// Whether a disc may be placed on `square` now. If so, returns the side that would place it.
    ///
    /// If not, returns the first reason that applies, in the order that `MoveError` lists them.
    pub fn check(&self, square: Square) -> Result<Disc, MoveError> {
        let Some(mover) = self.turn.mover() else {
            return Err(MoveError::GameOver);
        };
        if self.board.get(square).is_some() {
            return Err(MoveError::Occupied(square));
        }
        if flip_count(&self.board, square, mover) == 0 {
            return Err(MoveError::NoFlips(square));
        }
        Ok(mover)
    }
    // ANCHOR_END: check

    // ANCHOR: play
    /// Makes a move for the side whose turn it is, and returns how many discs flipped.
    ///
    /// The move is added to the history, and the turn goes on. If `check` refuses the move,
    /// nothing at all changes and its error is returned.
    pub fn play(&mut self, square: Square) -> Result<usize, MoveError> {
        let mover = self.check(square)?;
        self.history.push(Record {
            square,
            board: self.board.clone(),
            turn: self.turn,
        });
        let flipped = place(&mut self.board, square, mover).expect("`check` allowed this move");
        self.turn = next_turn(&self.board, mover);
        Ok(flipped)
    }
    // ANCHOR_END: play

    // ANCHOR: undo
    /// Takes back the last move and returns its square. Returns `None` if there is no move.
    pub fn undo(&mut self) -> Option<Square> {
        let record = self.history.pop()?;
        self.board = record.board;
        self.turn = record.turn;
        Some(record.square)
    }
    // ANCHOR_END: undo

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
