//! Lesson 25: an arena for bots in any language, and the `blackjack` program.
//!
//! Exercise 3 is in the `drills` folder, 1 and 2 are in `pipes.rs`, 4 and 5 are in `protocol.rs`,
//! and 6 is in `look_ahead.rs`. `mine.rs` is for a bot of your own. The other files are given.

mod bot;
mod commands;
mod contest;
mod guard;
mod look_ahead;
mod mine;
mod options;
mod pipes;
mod protocol;
mod question;

pub use bot::{answer, bot_names};
pub use commands::{progress_bar, run};
pub use contest::contest;
pub use guard::{Running, ask, interrupted};
pub use look_ahead::look_ahead;
pub use options::Options;
pub use pipes::{command_for, send};
pub use protocol::{Table, bet_message, draw_message, read_action, read_bet};
pub use question::Question;
