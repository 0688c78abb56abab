//! Lesson 29: Othello between two terminals.
//!
//! Each exercise is a whole file: 1 is `messages.rs`, 2 is `lines.rs`, 3 is `player.rs`, 4 is
//! `referee.rs`, 5 is `play.rs`, 6 is `client.rs`, 7 is in the `drills` folder, and 8 is `serve.rs`.
//! The other files are given.

mod client;
pub mod join;
mod lines;
mod messages;
mod play;
mod player;
pub mod program;
mod referee;
mod serve;

pub use client::{Server, result, text};
pub use lines::{LONGEST_LINE, read_line, whole_line, write_line};
pub use messages::{Event, Request};
pub use play::play;
pub use player::{Player, greeting};
pub use referee::Referee;
pub use serve::serve;
