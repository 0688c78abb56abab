//! The lobby's front door.

// Exercise 7
use std::time::Duration;

use tokio::net::TcpListener;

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
    todo!("exercise 7: let clients in, until it is time to stop")
}
