//! The rules of one game between strangers. Nothing here reads or writes.

// ANCHOR: referee
use board::Square;
use borrowing::legal_moves;
use game::{Game, Outcome, Turn};
use turns::Disc;

use crate::messages::Ending;
use crate::{Event, Request};

/// A game, which a player may lose early. The default is a new game.
///
/// Once it is over, nothing changes its result.
#[derive(Default)]
pub struct Referee {
    game: Game,
    /// Who has lost early, and why.
    forfeit: Option<(Disc, Ending)>,
}

impl Referee {
    /// What happens next. If a player has lost early, that is `Turn::Over`.
    pub fn turn(&self) -> Turn {
        match self.forfeit {
            Some((loser, _)) => Turn::Over(Outcome::Win(loser.opponent())),
            None => self.game.turn(),
        }
    }

    /// What both players should be told now: a `turn`, or the `end`.
    pub fn news(&self) -> Event {
        let board = self.game.board();
        let letters = Square::all().map(|square| match board.get(square) {
            Some(Disc::Black) => 'X',
            Some(Disc::White) => 'O',
            None => '-',
        });
        if let Some(mover) = self.turn().mover() {
            let legal = legal_moves(board, mover);
            return Event::Turn {
                side: mover.into(),
                board: letters.collect(),
                legal: legal.iter().map(Square::to_string).collect(),
            };
        }
        Event::End {
            winner: match self.turn() {
                Turn::Over(Outcome::Win(side)) => Some(side.into()),
                _ => None,
            },
            why: self.forfeit.map_or(Ending::Finished, |(_, why)| why),
            board: letters.collect(),
        }
    }

    /// Judges a `line` that came from the player of `side`.
    ///
    /// If it is a legal move, and it is that side's turn, the move is made, and this returns the
    /// `moved` for both players. Anything else is a foul: that side loses, and the error is the
    /// refusal to send to it.
    pub fn hear(&mut self, side: Disc, line: &str) -> Result<Event, Event> {
        self.try_move(side, line)
            .inspect_err(|_| self.lose(side, Ending::Foul))
    }

    /// The player of `side` has left, and loses.
    pub fn leave(&mut self, side: Disc) {
        self.lose(side, Ending::Left);
    }

    /// The player who is to move is late, and loses.
    pub fn time_out(&mut self) {
        if let Some(mover) = self.turn().mover() {
            self.lose(mover, Ending::Late);
        }
    }

    fn try_move(&mut self, side: Disc, line: &str) -> Result<Event, Event> {
        let Ok(Request::Move { square }) = serde_json::from_str(line) else {
            let why = r#"a move is a line such as {"type":"move","square":"d3"}"#;
            return Err(Event::refused(why));
        };
        if self.turn().mover() != Some(side) {
            return Err(Event::refused("it is not your turn"));
        }
        let square: Square = square.parse().map_err(refusal)?;
        self.game.play(square).map_err(refusal)?;
        Ok(Event::Moved {
            side: side.into(),
            square: square.to_string(),
        })
    }

    fn lose(&mut self, side: Disc, why: Ending) {
        if self.turn().mover().is_some() {
            self.forfeit = Some((side, why));
        }
    }
}

fn refusal(error: impl std::error::Error) -> Event {
    Event::refused(&error.to_string())
}
// ANCHOR_END: referee
