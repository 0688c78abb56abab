//! One watcher's task.

// Exercise 5
use serde::Serialize;
use tasks::Connection;
use tokio::sync::broadcast::{self, error::RecvError};

use crate::{CLOSING, Ticket};

/// Sends a watcher `first`, and then all the `news`, in order.
///
/// It ends when the watcher has missed some news, when it says anything or leaves, or when the news
/// ends or the lobby closes. Then the watcher is sent a refusal, and its connection is closed.
/// If the lobby closes, the refusal's reason is `CLOSING`.
pub async fn feed<T: Clone + Serialize>(
    mut connection: Connection,
    mut ticket: Ticket,
    first: T,
    mut news: broadcast::Receiver<T>,
) {
    todo!("exercise 5: send the news to one watcher")
}
