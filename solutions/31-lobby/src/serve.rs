//! The lobby's front door.

// ANCHOR: serve
use std::pin::pin;
use std::time::Duration;

use serde::Deserialize;
use sockets::{Event, greeting};
use tasks::{Connection, Player, accept, first_line};
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use crate::{Arrival, CLOSING, Ticket, Tickets, hall};

/// A refusal can take a second. In a flood, the clients past this many are dropped without one.
const MOST_REFUSALS: usize = 100;

/// What the lobby allows.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each move.
    pub move_time: Duration,
    /// The most connections at once, whether they have greeted or not.
    pub clients: usize,
}

/// Lets clients in, and sends those who greet properly to the `hall`, until `stop` is ready.
///
/// - A client greets as in lesson 30, or with `{"type":"watch"}`.
/// - Any other client is refused, and so is one for whom there is no ticket. No client
///   waits for another, not even for another's refusal.
/// - After `stop`, nobody is let in, and all who are in are refused, even before they have greeted.
///   This function returns when they have all gone.
pub async fn serve(listener: TcpListener, limits: Limits, stop: impl Future<Output = ()>) {
    let mut tickets = Tickets::new(limits.clients);
    let mut refusals = Tickets::new(MOST_REFUSALS);
    let (arrivals, queue) = mpsc::channel(16);
    tokio::spawn(hall(queue, limits.move_time));
    let mut stop = pin!(stop);
    loop {
        let connection = tokio::select! {
            connection = accept(&listener) => connection,
            () = &mut stop => break,
        };
        if let Some(ticket) = tickets.take() {
            tokio::spawn(welcome(connection, ticket, arrivals.clone()));
        } else if let Some(ticket) = refusals.take() {
            let why = format!("the lobby is full, with {} clients", limits.clients);
            tokio::spawn(turn_away(connection, ticket, Event::refused(&why)));
        }
    }
    drop(listener);
    // `arrivals` is still open, so the hall is there to see its guests out.
    tokio::join!(tickets.close(), refusals.close());
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum OtherGreeting {
    Watch,
}

async fn welcome(mut connection: Connection, mut ticket: Ticket, arrivals: mpsc::Sender<Arrival>) {
    let line = tokio::select! {
        line = first_line(&mut connection) => line,
        () = ticket.closing() => Err(Event::refused(CLOSING)),
    };
    let arrival = if let Ok(line) = &line
        && let Ok(OtherGreeting::Watch) = serde_json::from_str(line)
    {
        Arrival::Watcher(connection, ticket)
    } else {
        match line.and_then(|line| greeting(&line)) {
            Ok(name) => Arrival::Player(Player { name, connection }, ticket),
            Err(refusal) => return turn_away(connection, ticket, refusal).await,
        }
    };
    let _ = arrivals.send(arrival).await;
}

async fn turn_away(mut connection: Connection, _ticket: Ticket, refusal: Event) {
    connection.send(&refusal).await;
    connection.close().await;
}
// ANCHOR_END: serve
