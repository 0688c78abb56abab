//! The Ludus runner: it judges the code in `lessons/` and tells the learner what to do next.
//!
//! Each room uses only those below it, and `tests/rooms.rs` holds the code to that.
//!
//! | Room | Holds |
//! |---|---|
//! | `cli`, `harness`, `watch`, `dev`, `commands` | The ways in |
//! | `marking` | Other people's work, judged for `ludus grade` |
//! | `report` | Verdicts and progress, in words |
//! | `progress` | Where the learner stands |
//! | `judge` | Building and running the learner's code |
//! | `learner` | The learner's files: who owns each, backups and updates |
//! | `authors` | The course as it was written and released |
//! | `system` | Files, processes and output |

#[macro_use]
mod system;

mod authors;
mod cli;
mod commands;
mod dev;
mod harness;
mod judge;
mod learner;
#[doc(hidden)]
pub mod marking;
mod progress;
mod report;
mod watch;

pub use cli::command_line;
pub use harness::cargo_test;
