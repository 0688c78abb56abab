//! Lets clients in, and pairs them, all on one thread.

// Exercise 7
use std::time::Duration;

use sockets::{Event, greeting};
use tokio::net::TcpListener;

use crate::{Connection, Player, accept, play};

/// Waits for a client's first line, for at most 10 seconds. The error is the refusal to send back.
pub async fn first_line(connection: &mut Connection) -> Result<String, Event> {
    todo!("exercise 7: wait for a greeting, but not for ever")
}

/// Serves for ever, as lesson 29's `serve` does, but starts no thread.
///
/// A client whose `first_line` is no good `greeting` is sent the refusal. Every connection is closed
/// after its refusal or its game.
pub async fn serve(listener: TcpListener, move_time: Duration) {
    todo!("exercise 7: serve with a task for each client")
}
