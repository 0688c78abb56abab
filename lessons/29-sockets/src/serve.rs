//! Lets clients in, and pairs them.

// Exercise 8: this code has a bug. Find it and fix it.
use std::net::TcpListener;

use turns::Disc;

use crate::{Event, Player, play};

// The bug is in the design, so expect to write this function afresh.

/// Serves for ever. Players are paired in the order of their greetings, the first as Black. Each is
/// told its `seat` at once, and a game begins when there are two.
///
/// Nobody has to wait for a silent client, or for another game.
pub fn serve(listener: TcpListener) {
    let mut players = listener.incoming().flatten().filter_map(Player::welcome);
    while let Some(mut black) = players.next() {
        black.send(&Event::seat(Disc::Black));
        if let Some(mut white) = players.next() {
            white.send(&Event::seat(Disc::White));
            play(black, white);
        }
    }
}
