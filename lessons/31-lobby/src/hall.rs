//! The task that owns all that the clients share. Watchers hear two kinds of line from it:
//!
//! ```text
//! {"type":"standings","best":[{"name":"Ana","wins":1,"draws":0,"losses":0},…]}
//! {"type":"game","number":1,"black":"Ana","white":"Mika","event":{"type":"moved",…}}
//! ```
//!
//! `best` has the best 50 rows. Games are numbered from 1, and `event` is any event that both
//! players of the game are sent.
//!
//! You may add two fields to the standings, by which `lobby watch --game` knows that its game is over:
//! `begun` is how many games have begun, and `playing` lists the numbers of those that are going on.

// Exercise 6
use std::time::Duration;

use tasks::{Connection, Player, play};
use tokio::sync::{broadcast, mpsc};

use crate::{CLOSING, Row, Standings, Ticket, feed};

/// A client that has greeted the server.
pub enum Arrival {
    /// It wants to play.
    Player(Player, Ticket),
    /// It wants to watch.
    Watcher(Connection, Ticket),
}

/// Looks after all who arrive, until that channel is closed.
///
/// - Players are seated and paired as in lesson 30. Both connections are closed after the game.
/// - A waiting player who says anything, or leaves, is refused, and the seat is free again.
/// - A watcher is fed the standings, then every game, and the standings again after each `end`.
///   It may fall a thousand lines behind.
/// - When the lobby is closing, everybody is refused with `CLOSING`, even in the middle of a game.
/// - A ticket is kept until its connection has been closed. Nobody waits for a slow client but
///   that client's own opponent.
pub async fn hall(mut arrivals: mpsc::Receiver<Arrival>, move_time: Duration) {
    todo!("exercise 6: look after the players and the watchers")
}
