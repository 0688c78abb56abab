//! The Ludus runner: it judges the code in `lessons/` and tells the learner what to do next.
//!
//! Each room uses only those below it, and `tests/rooms.rs` holds the code to that. The public
//! ones are what the packages in `tools/` are built on.
//!
//! | Room | Holds |
//! |---|---|
//! | `cli`, `harness`, `watch`, `commands` | The ways in |
//! | `report` | Verdicts and progress, in words |
//! | `progress` | Where the learner stands |
//! | `judge` | Building and running the learner's code |
//! | `learner` | The learner's files: who owns each, backups and updates |
//! | `authors` | The course as it was written and released |
//! | `system` | Files, processes and output |

#![allow(missing_docs, reason = "only this workspace uses the rooms")]

#[macro_use]
pub mod system;

pub mod authors;
mod cli;
pub mod commands;
mod harness;
pub mod judge;
pub mod learner;
mod progress;
pub mod report;
mod watch;

pub use cli::command_line;
pub use harness::cargo_test;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
