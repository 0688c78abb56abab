//! Builds and runs the learner's code, and yields a verdict on each exercise.

mod build;
mod cache;
mod confine;
mod damage;
pub mod debugging;
pub mod example;
mod fetch;
mod game;
mod judging;
mod lints;
pub mod locate;
mod log;
mod manifests;
mod obstacle;
pub mod own_tests;
mod prints;
mod records;
mod run;
mod settings;
mod steering;
mod target;
mod tools;
pub mod verdict;
mod wiring;
mod workshop;

pub use confine::Sandbox;
pub use game::Game;
#[cfg(test)]
pub use log::Diagnostic;
pub use run::time_limit;
pub use settings::{Judge, ask_for_toolchain};
