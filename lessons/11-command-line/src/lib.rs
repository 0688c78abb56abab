//! Lesson 11: the `othello` program.
//!
//! Exercises 1 and 2 are in the `drills` folder, 3 and 4 are in `players.rs`, 5 is in
//! `options.rs`, and 6 and 7 are in `replay.rs`. The other files are given.

mod commands;
mod error;
mod input;
mod options;
mod players;
mod random;
mod replay;
mod transcript;

pub use commands::{describe, run, run_play, run_replay, screen, summary};
pub use error::Error;
pub use input::{LARGEST_FILE, open, read_text};
pub use options::{Command, Options, PlayOptions};
pub use players::{PlayerKind, new_player};
pub use random::{Random, any_seed};
pub use replay::{ReplayError, load, replay};
pub use transcript::{Entry, Token, TranscriptError, tokenise};
