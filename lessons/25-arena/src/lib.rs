//! Lesson 25: an arena for bots in any language, for the `blackjack` program in `games/blackjack`.
//!
//! Exercise 3 is in the `drills` folder, 1 and 2 are in `pipes.rs`, 4 and 5 are in `protocol.rs`,
//! and 6 is in `look_ahead.rs`. `mine.rs` is for a bot of your own.

mod look_ahead;
pub mod mine;
mod pipes;
mod protocol;

pub use look_ahead::look_ahead;
pub use pipes::{command_for, send};
pub use protocol::{Table, bet_message, draw_message, read_action, read_bet};
