//! One watcher's task.

// ANCHOR: feed
use serde::Serialize;
use sockets::Event;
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
    connection.send(&first).await;
    let why = loop {
        tokio::select! {
            next = news.recv() => match next {
                Ok(message) => connection.send(&message).await,
                Err(RecvError::Lagged(_)) => break "you have read too slowly, and missed some news",
                Err(RecvError::Closed) => break CLOSING,
            },
            _ = connection.receive() => break "a watcher may only listen",
            () = ticket.closing() => break CLOSING,
        }
    };
    connection.send(&Event::refused(why)).await;
    connection.close().await;
}
// ANCHOR_END: feed
