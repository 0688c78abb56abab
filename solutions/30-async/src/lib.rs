//! Lesson 30: the same server, with thousands waiting.
//!
//! Exercises 1 to 4 are in the `drills` folder. Each of the others is a whole file: 5 is
//! `connection.rs`, 6 is `play.rs`, and 7 is `serve.rs`. The other files are given.

// A future that nobody awaits is always a bug, so here that warning is an error.
#![deny(unused_must_use)]

mod connection;
mod door;
mod play;
mod serve;

pub use connection::Connection;
pub use door::{Player, Stream, accept, for_tokio};
pub use play::play;
pub use serve::{first_line, serve};
