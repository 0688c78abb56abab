//! Counts the clients, and tells them all when it is time to go.

// Exercise 4
/// The reason that every client is given at the end.
pub const CLOSING: &str = "the lobby is closing";

/// Gives out a limited number of tickets.
pub struct Tickets {
    // Choose its fields.
}

/// One client's right to be here. It is given back by being dropped.
pub struct Ticket {
    // Choose its fields.
}

impl Tickets {
    /// At `most` this many tickets can be out at once.
    pub fn new(most: usize) -> Self {
        todo!("exercise 4: make the tickets")
    }

    /// A ticket, unless they are all out.
    pub fn take(&mut self) -> Option<Ticket> {
        todo!("exercise 4: give out a ticket")
    }

    /// Tells every ticket that the lobby is closing, and waits until all have been given back.
    pub async fn close(self) {
        todo!("exercise 4: tell everybody, and wait for them")
    }
}

impl Ticket {
    /// Waits until the lobby is closing. From then on it returns at once, however often it is called.
    pub async fn closing(&mut self) {
        todo!("exercise 4: wait for closing time")
    }
}
