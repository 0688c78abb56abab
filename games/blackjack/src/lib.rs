//! The `blackjack` program, built on lessons 20 to 25.

mod bot;
mod commands;
mod contest;
mod guard;
mod options;
mod question;

pub use bot::{answer, bot_names};
pub use commands::run;
pub use options::Options;
pub use question::Question;
