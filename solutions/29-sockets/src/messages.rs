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

// ANCHOR: messages
use serde::{Deserialize, Serialize};
use turns::Disc;

/// A line from a client to the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Play { name: String },
    Move { square: String },
}

/// A line from the server to a client.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    Seat {
        side: Side,
    },
    Start {
        black: String,
        white: String,
    },
    Turn {
        side: Side,
        board: String,
        legal: Vec<String>,
    },
    Moved {
        side: Side,
        square: String,
    },
    End {
        winner: Option<Side>,
        why: Ending,
        board: String,
    },
    Refused {
        why: String,
    },
}

impl Event {
    /// Tells a player which side they have.
    pub fn seat(side: Disc) -> Self {
        Self::Seat { side: side.into() }
    }

    /// Tells both players who is playing.
    pub fn start(black: &str, white: &str) -> Self {
        Self::Start {
            black: black.to_string(),
            white: white.to_string(),
        }
    }

    /// Tells a client what it has done wrong.
    pub fn refused(why: &str) -> Self {
        Self::Refused {
            why: why.to_string(),
        }
    }
}

/// A `Disc`, as the protocol spells it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
}

impl From<Disc> for Side {
    fn from(disc: Disc) -> Self {
        match disc {
            Disc::Black => Self::Black,
            Disc::White => Self::White,
        }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Finished,
    Left,
    Late,
    Foul,
}
// ANCHOR_END: messages
