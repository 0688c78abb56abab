//! Counts the clients, and tells them all when it is time to go.

// ANCHOR: tickets
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

/// The reason that every client is given at the end.
pub const CLOSING: &str = "the lobby is closing";

/// Gives out a limited number of tickets.
pub struct Tickets {
    places: Arc<Semaphore>,
    is_closing: watch::Sender<bool>,
}

/// One client's right to be here. It is given back by being dropped.
pub struct Ticket {
    _place: OwnedSemaphorePermit,
    is_closing: watch::Receiver<bool>,
}

impl Tickets {
    /// At `most` this many tickets can be out at once.
    pub fn new(most: usize) -> Self {
        Self {
            places: Arc::new(Semaphore::new(most)),
            is_closing: watch::Sender::new(false),
        }
    }

    /// A ticket, unless they are all out.
    pub fn take(&mut self) -> Option<Ticket> {
        Some(Ticket {
            _place: self.places.clone().try_acquire_owned().ok()?,
            is_closing: self.is_closing.subscribe(),
        })
    }

    /// Tells every ticket that the lobby is closing, and waits until all have been given back.
    pub async fn close(self) {
        self.is_closing.send_replace(true);
        self.is_closing.closed().await;
    }
}

impl Ticket {
    /// Waits until the lobby is closing. From then on it returns at once, however often it is called.
    pub async fn closing(&mut self) {
        // An error means that the `Tickets` has gone, and then so has the lobby.
        let _ = self.is_closing.wait_for(|&is_closing| is_closing).await;
    }
}
// ANCHOR_END: tickets
