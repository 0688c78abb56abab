//! The Ludus runner: it judges the code in `lessons/` and tells the learner what to do next.
//!
//! - `course`, `lesson`, `derive` and `project` read what the authors wrote.
//! - `judge` builds and runs the learner's code, and yields a `verdict`.
//! - `report` puts verdicts into words.
//! - `backup` stands between every command and the learner's files.
//! - `cli`, `commands`, `watch` and `harness` are the ways in, and `dev` holds the authors' tools.

#[macro_use]
mod output;

mod backup;
mod cli;
mod commands;
mod course;
mod derive;
mod dev;
mod files;
mod harness;
mod judge;
mod lesson;
mod locate;
mod parallel;
mod process;
mod progress;
mod project;
#[cfg(test)]
mod released;
mod report;
mod style;
mod verdict;
mod watch;
mod workspace;

pub use cli::command_line;
pub use harness::cargo_test;
