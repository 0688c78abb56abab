//! One game, with a clock, in which both players are listened to.

// ANCHOR: play
use std::io;
use std::time::Duration;

use game::{Outcome, Turn};
use sockets::{Event, Referee};
use tokio::time::timeout;
use turns::Disc;

use crate::Player;

/// Runs one game as lesson 29's `play` does, and returns how it ended. It closes no connection.
///
/// - Both players are listened to all the time, so a foul or a leaving is noticed at once.
/// - A player from whom no line can be received is sent that error as a refusal, and has left.
/// - A player who has not moved `move_time` after their `turn` is late.
/// - `report` is called with each event that both players are sent.
pub async fn play(
    black: &mut Player,
    white: &mut Player,
    move_time: Duration,
    report: impl Fn(&Event),
) -> Outcome {
    let mut referee = Referee::default();
    let start = Event::start(&black.name, &white.name);
    announce(black, white, &start, &report).await;
    loop {
        announce(black, white, &referee.news(), &report).await;
        if let Turn::Over(outcome) = referee.turn() {
            return outcome;
        }
        let Ok((side, heard)) = timeout(move_time, listen(black, white)).await else {
            referee.time_out();
            continue;
        };
        let answer = match heard {
            Ok(line) => referee.hear(side, &line),
            Err(error) => {
                referee.leave(side);
                Err(Event::refused(&error.to_string()))
            }
        };
        match (answer, side) {
            (Ok(moved), _) => announce(black, white, &moved, &report).await,
            (Err(refusal), Disc::Black) => black.connection.send(&refusal).await,
            (Err(refusal), Disc::White) => white.connection.send(&refusal).await,
        }
    }
}

/// Waits for a line, or an error, from either player.
async fn listen(black: &mut Player, white: &mut Player) -> (Disc, io::Result<String>) {
    tokio::select! {
        heard = black.connection.receive() => (Disc::Black, heard),
        heard = white.connection.receive() => (Disc::White, heard),
    }
}

async fn announce(black: &mut Player, white: &mut Player, event: &Event, report: impl Fn(&Event)) {
    report(event);
    tokio::join!(black.connection.send(event), white.connection.send(event));
}
// ANCHOR_END: play
