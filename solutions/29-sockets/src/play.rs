//! Carries lines between two players and their referee.

// ANCHOR: play
use turns::Disc;

use crate::{Event, Player, Referee};

/// Runs one game. Both players hear `start`, the referee's news before each move and at the end,
/// and each `moved`. Only the player who is to move is listened to.
///
/// A refusal goes only to the player who is refused. A player from whom no line can be received
/// has left.
pub fn play(mut black: Player, mut white: Player) {
    let mut referee = Referee::default();
    let start = Event::start(black.name(), white.name());
    tell_both(&mut black, &mut white, &start);
    while let Some(side) = referee.turn().mover() {
        tell_both(&mut black, &mut white, &referee.news());
        let mover = match side {
            Disc::Black => &mut black,
            Disc::White => &mut white,
        };
        let Ok(line) = mover.receive() else {
            referee.leave(side);
            break;
        };
        match referee.hear(side, &line) {
            Ok(moved) => tell_both(&mut black, &mut white, &moved),
            Err(refusal) => mover.send(&refusal),
        }
    }
    tell_both(&mut black, &mut white, &referee.news());
}

fn tell_both(black: &mut Player, white: &mut Player, event: &Event) {
    black.send(event);
    white.send(event);
}
// ANCHOR_END: play
