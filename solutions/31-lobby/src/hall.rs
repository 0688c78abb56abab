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

// ANCHOR: hall
use std::collections::BTreeSet;
use std::time::Duration;

use game::Outcome;
use serde::Serialize;
use sockets::Event;
use tasks::{Connection, Player, play};
use tokio::sync::oneshot;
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
    let (notes, mut inbox) = mpsc::channel(16);
    let mut hall = Hall {
        seat: None,
        begun: 0,
        playing: BTreeSet::new(),
        standings: Standings::default(),
        news: broadcast::Sender::new(KEPT_NEWS),
        notes,
        move_time,
    };
    loop {
        tokio::select! {
            biased;
            Some(note) = inbox.recv() => match note {
                Note::Paired(black, white) => hall.begin(black, white),
                Note::Unpaired(guest) => hall.seat(guest),
                Note::Finished(number, names, outcome) => hall.record(number, &names, outcome),
            },
            arrival = arrivals.recv() => match arrival {
                Some(Arrival::Player(player, ticket)) => hall.seat(Guest { player, ticket }),
                Some(Arrival::Watcher(connection, ticket)) => {
                    tokio::spawn(feed(connection, ticket, hall.ranking(), hall.news.subscribe()));
                }
                None => return,
            },
        }
    }
}

/// None of its methods is async, so it cannot wait for a client.
struct Hall {
    /// Leads to the task of the player who is waiting.
    seat: Option<oneshot::Sender<Guest>>,
    begun: u64,
    playing: BTreeSet<u64>,
    standings: Standings,
    news: broadcast::Sender<News>,
    notes: mpsc::Sender<Note>,
    move_time: Duration,
}

struct Guest {
    player: Player,
    ticket: Ticket,
}

/// What the hall hears from its own tasks.
enum Note {
    Paired(Guest, Guest),
    /// This guest came just as the waiting player left.
    Unpaired(Guest),
    Finished(u64, [String; 2], Outcome),
}

/// What the task of one game needs, besides its players.
struct Table {
    number: u64,
    news: broadcast::Sender<News>,
    notes: mpsc::Sender<Note>,
    move_time: Duration,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum News {
    Standings {
        best: Vec<Row>,
        begun: u64,
        playing: BTreeSet<u64>,
    },
    Game {
        number: u64,
        black: String,
        white: String,
        event: Event,
    },
}

impl Hall {
    fn seat(&mut self, guest: Guest) {
        // If the waiting player has gone, `send` gives the guest back.
        let offer = match self.seat.take() {
            Some(seat) => seat.send(guest),
            None => Err(guest),
        };
        if let Err(black) = offer {
            let (seat, opponent) = oneshot::channel();
            self.seat = Some(seat);
            tokio::spawn(black.wait(opponent, self.notes.clone()));
        }
    }

    fn begin(&mut self, black: Guest, white: Guest) {
        self.begun += 1;
        self.playing.insert(self.begun);
        let table = Table {
            number: self.begun,
            news: self.news.clone(),
            notes: self.notes.clone(),
            move_time: self.move_time,
        };
        tokio::spawn(table.run(black, white));
    }

    fn record(&mut self, number: u64, [black, white]: &[String; 2], outcome: Outcome) {
        self.playing.remove(&number);
        self.standings.record(black, white, outcome);
        // Sorting everybody after every game is too much work to do for nobody.
        if self.news.receiver_count() > 0 {
            let _ = self.news.send(self.ranking());
        }
    }

    fn ranking(&self) -> News {
        News::Standings {
            best: self.standings.best(BEST),
            begun: self.begun,
            playing: self.playing.clone(),
        }
    }
}

impl Table {
    async fn run(self, mut black: Guest, mut white: Guest) {
        white.tell(Event::seat(Disc::White)).await;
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
        let result = Note::Finished(self.number, names, outcome);
        let _ = self.notes.send(result).await;
        tokio::join!(black.leave(), white.leave());
    }
}

impl Guest {
    /// Sits as Black, until there is an opponent or a reason to go.
    async fn wait(mut self, mut opponent: oneshot::Receiver<Guest>, notes: mpsc::Sender<Note>) {
        self.tell(Event::seat(Disc::Black)).await;
        let why = tokio::select! {
            // Somebody who has left must be noticed before they are given an opponent.
            biased;
            _ = self.player.connection.receive() => "wait for your game to start",
            () = self.ticket.closing() => CLOSING,
            Ok(white) = &mut opponent => {
                let _ = notes.send(Note::Paired(self, white)).await;
                return;
            }
        };
        opponent.close();
        if let Ok(guest) = opponent.try_recv() {
            let _ = notes.send(Note::Unpaired(guest)).await;
        }
        self.turn_away(why).await;
    }

    async fn tell(&mut self, event: Event) {
        self.player.connection.send(&event).await;
    }

    async fn turn_away(mut self, why: &str) {
        self.tell(Event::refused(why)).await;
        self.leave().await;
    }

    /// The ticket is dropped with the rest of `self`, after the wait.
    async fn leave(self) {
        self.player.connection.close().await;
    }
}
// ANCHOR_END: hall
