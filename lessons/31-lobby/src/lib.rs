//! Lesson 31: the `lobby` program, for a whole class.
//!
//! Exercises 1 and 2 are in the `drills` folder. Each of the others is a whole file: 3 is
//! `standings.rs`, 4 is `tickets.rs`, 5 is `feed.rs`, 6 is `hall.rs`, and 7 is `serve.rs`. The other
//! files are given.

// A future that nobody awaits is always a bug, so here that warning is an error.
#![deny(unused_must_use)]

mod feed;
mod hall;
mod serve;
mod standings;
mod tickets;
mod watch;

pub use feed::feed;
pub use hall::{Arrival, hall};
pub use serve::{Limits, serve};
pub use standings::{Row, Standings};
pub use tickets::{CLOSING, Ticket, Tickets};
pub use watch::Watch;
