//! The task that owns all that the clients share. Watchers hear two kinds of line from it:
//!
//! ```text
//! {"type":"standings","best":[{"name":"Ana","wins":1,"draws":0,"losses":0},…]}
//! {"type":"game","number":1,"black":"Ana","white":"Mika","event":{"type":"moved",…}}
//! ```
//!
//! `best` has the best 50 rows. Games are numbered from 1, and `event` is any event that both
//! players of the game are sent.

// ANCHOR: hall
use std::future;
use std::time::Duration;

use game::Outcome;
use serde::Serialize;
use sockets::Event;
use tasks::{Connection, Player, play};
use tokio::sync::{broadcast, mpsc};
use turns::Disc;

use crate::{CLOSING, Row, Standings, Ticket, feed};

const BEST: usize = 50;
/// Enough for a hundred whole games, which bots can play faster than a watcher is sent them.
const KEPT_NEWS: usize = 1 << 14;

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
    let (results, mut finished) = mpsc::channel(16);
    let mut hall = Hall {
        waiting: None,
        games: 0,
        standings: Standings::default(),
        news: broadcast::Sender::new(KEPT_NEWS),
        results,
        move_time,
    };
    loop {
        tokio::select! {
            // Somebody who has left must be noticed before they are given an opponent.
            biased;
            why = trouble(&mut hall.waiting) => hall.free_the_seat(why),
            Some(result) = finished.recv() => hall.record(result),
            arrival = arrivals.recv() => match arrival {
                Some(Arrival::Player(player, ticket)) => hall.seat(Guest { player, ticket }).await,
                Some(Arrival::Watcher(connection, ticket)) => {
                    tokio::spawn(feed(connection, ticket, hall.ranking(), hall.news.subscribe()));
                }
                None => return,
            },
        }
    }
}

struct Hall {
    waiting: Option<Guest>,
    games: u64,
    standings: Standings,
    news: broadcast::Sender<News>,
    results: mpsc::Sender<Finished>,
    move_time: Duration,
}

struct Guest {
    player: Player,
    ticket: Ticket,
}

/// What the task of one game needs, besides its players.
struct Table {
    number: u64,
    news: broadcast::Sender<News>,
    results: mpsc::Sender<Finished>,
    move_time: Duration,
}

struct Finished {
    names: [String; 2],
    outcome: Outcome,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum News {
    Standings {
        best: Vec<Row>,
    },
    Game {
        number: u64,
        black: String,
        white: String,
        event: Event,
    },
}

impl Hall {
    async fn seat(&mut self, mut guest: Guest) {
        let connection = &mut guest.player.connection;
        // A first line fits into any connection, so neither `send` has to wait.
        let Some(black) = self.waiting.take() else {
            connection.send(&Event::seat(Disc::Black)).await;
            self.waiting = Some(guest);
            return;
        };
        connection.send(&Event::seat(Disc::White)).await;
        self.games += 1;
        let table = Table {
            number: self.games,
            news: self.news.clone(),
            results: self.results.clone(),
            move_time: self.move_time,
        };
        tokio::spawn(table.run(black, guest));
    }

    fn free_the_seat(&mut self, why: &'static str) {
        if let Some(guest) = self.waiting.take() {
            tokio::spawn(guest.turn_away(why));
        }
    }

    fn record(&mut self, game: Finished) {
        let [black, white] = &game.names;
        self.standings.record(black, white, game.outcome);
        // Sorting everybody after every game is too much work to do for nobody.
        if self.news.receiver_count() > 0 {
            let _ = self.news.send(self.ranking());
        }
    }

    fn ranking(&self) -> News {
        let best = self.standings.best(BEST);
        News::Standings { best }
    }
}

impl Table {
    async fn run(self, mut black: Guest, mut white: Guest) {
        let names = [black.player.name.clone(), white.player.name.clone()];
        let report = |event: &Event| {
            let (number, [black, white], event) = (self.number, names.clone(), event.clone());
            // An error means only that nobody is watching.
            let _ = self.news.send(News::Game {
                number,
                black,
                white,
                event,
            });
        };
        let game = play(&mut black.player, &mut white.player, self.move_time, report);
        let outcome = tokio::select! {
            outcome = game => outcome,
            () = black.ticket.closing() => {
                tokio::join!(black.turn_away(CLOSING), white.turn_away(CLOSING));
                return;
            }
        };
        let _ = self.results.send(Finished { names, outcome }).await;
        tokio::join!(black.leave(), white.leave());
    }
}

impl Guest {
    async fn turn_away(mut self, why: &str) {
        self.player.connection.send(&Event::refused(why)).await;
        self.leave().await;
    }

    /// The ticket is dropped with the rest of `self`, after the wait.
    async fn leave(self) {
        self.player.connection.close().await;
    }
}

/// Waits until there is a reason to send the waiting player away.
async fn trouble(waiting: &mut Option<Guest>) -> &'static str {
    let Some(Guest { player, ticket }) = waiting else {
        return future::pending().await;
    };
    tokio::select! {
        _ = player.connection.receive() => "wait for your game to start",
        () = ticket.closing() => CLOSING,
    }
}
// ANCHOR_END: hall
