//! The lines that travel between the server and its clients.
//!
//! ```text
//! A client sends:
//!     {"type":"play","name":"Ana"}
//!     {"type":"move","square":"d3"}
//!
//! The server sends:
//!     {"type":"seat","side":"black"}
//!     {"type":"start","black":"Ana","white":"Mika"}
//!     {"type":"turn","side":"black","board":"…","legal":["d3","c4","f5","e6"]}
//!     {"type":"moved","side":"black","square":"d3"}
//!     {"type":"end","winner":"white","why":"finished","board":"…"}
//!     {"type":"refused","why":"it is not your turn"}
//! ```
//!
//! A side is `black` or `white`, and the `winner` of a draw is `null`. The `why` of an `end` is
//! `finished`, `left`, `late` or `foul`. A board is 64 letters, row by row from a1: `X` for a black
//! disc, `O` for a white one, and `-` for an empty square.
#![allow(missing_docs, reason = "the list above explains each field")]

// Exercise 1
use serde::{Deserialize, Serialize};
use turns::Disc;

/// A line from a client to the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Play { name: String },
    // Declare the other variant.
}

/// A line from the server to a client.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Refused { why: String },
    // Declare the other five, and any types that they need.
}

impl Event {
    /// Tells a player which side they have.
    pub fn seat(side: Disc) -> Self {
        todo!("exercise 1: make a `seat`")
    }

    /// Tells both players who is playing.
    pub fn start(black: &str, white: &str) -> Self {
        todo!("exercise 1: make a `start`")
    }

    /// Tells a client what it has done wrong.
    pub fn refused(why: &str) -> Self {
        todo!("exercise 1: make a `refused`")
    }
}
