//! What the protocol says in a game, by the kit's own rules of Othello.

use serde_json::{Value, json};

use super::{Json, Visitor};
use crate::Dice;
use crate::othello::{self, BLACK, Position, WHITE};

/// Black takes every disc.
pub const SHORTEST_GAME: &str = "e6f4e3f6g5d6e7f5c5";

/// After c1 Black must pass, so the last move is White's too.
pub const EARLY_PASS: &str = "d3c3b3b2f5a3a1c1e3";

/// The moves of a whole game with this `winner`.
pub fn game_won_by(winner: Option<char>) -> String {
    let mut dice = Dice::seeded(29);
    loop {
        let steps = othello::random_game(&mut dice);
        let moves = Vec::from_iter(steps.iter().map(|step| step.square));
        if leader(&Position::after(&moves).0) == winner {
            return moves.into_iter().map(othello::name).collect();
        }
    }
}

fn leader(position: &Position) -> Option<char> {
    let [black, white] = [BLACK, WHITE].map(|side| position.count(side));
    (black != white).then_some(if black > white { BLACK } else { WHITE })
}

/// A game, as the server should see it.
pub struct Model {
    position: Position,
    mover: Option<char>,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            position: Position::start(),
            mover: Some(BLACK),
        }
    }
}

impl Model {
    /// Who is to move.
    pub fn mover(&self) -> Option<char> {
        self.mover
    }

    /// The `turn` or the `end` that the players are told now.
    pub fn news(&self) -> Json {
        let Some(side) = self.mover else {
            return self.end(leader(&self.position), "finished");
        };
        let legal = Vec::from_iter(self.position.moves(side).into_iter().map(othello::name));
        message(json!({"type": "turn", "side": word(side), "board": self.board(), "legal": legal}))
    }

    /// The `end`, if the game stopped here.
    pub fn end(&self, winner: Option<char>, why: &str) -> Json {
        let winner = winner.map(word);
        message(json!({"type": "end", "winner": winner, "why": why, "board": self.board()}))
    }

    /// Makes a legal move, and returns the `moved` that reports it.
    pub fn play(&mut self, square: &str) -> Json {
        let side = self.mover.expect("the game is not over");
        let next = self.position.played(othello::number(square), side);
        self.position = next.expect("the move is legal");
        self.mover = self.position.mover_after(side);
        message(json!({"type": "moved", "side": word(side), "square": square}))
    }

    /// Has two seated players hear that their game begins. `note` is for a failure.
    #[track_caller]
    pub fn start([black, white]: [&mut Visitor; 2], note: &str) -> Self {
        let start = message(json!({"type": "start", "black": black.name(), "white": white.name()}));
        let model = Self::default();
        for expected in [start, model.news()] {
            black.hears(&expected, note);
            white.hears(&expected, note);
        }
        model
    }

    /// Has the players make `moves`, such as `d3c3`. Returns what each of them has heard.
    #[track_caller]
    pub fn play_on(&mut self, [black, white]: [&mut Visitor; 2], moves: &str) -> Vec<Json> {
        let mut heard = Vec::new();
        for square in othello::squares(moves).into_iter().map(othello::name) {
            match self.mover {
                Some(BLACK) => black.moves(&square),
                _ => white.moves(&square),
            }
            let moved = self.play(&square);
            let note = "After a move, both players hear `moved`, and then the next `turn` or the \
                        `end`. After a pass, the same side moves again.";
            for expected in [moved, self.news()] {
                black.hears(&expected, note);
                white.hears(&expected, note);
                heard.push(expected);
            }
        }
        heard
    }

    fn board(&self) -> String {
        let letter = |cell| match cell {
            BLACK => 'X',
            WHITE => 'O',
            _ => '-',
        };
        String::from_iter(self.position.0.map(letter))
    }
}

impl Json {
    /// The `seat` of this side.
    pub fn seat(side: char) -> Self {
        message(json!({"type": "seat", "side": word(side)}))
    }

    /// This event, as a watcher hears it.
    pub fn in_game(&self, number: u64, [black, white]: [&str; 2]) -> Self {
        let event = self.0.as_ref().ok();
        message(
            json!({"type": "game", "number": number, "black": black, "white": white, "event": event}),
        )
    }
}

fn word(side: char) -> String {
    othello::side_name(side).to_lowercase()
}

fn message(value: Value) -> Json {
    Json(Ok(value))
}
