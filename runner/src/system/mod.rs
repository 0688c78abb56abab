//! Files, processes and output. Nothing here knows what a lesson is.

#[macro_use]
pub mod output;

pub mod copy;
pub mod editor;
pub mod files;
pub mod git;
pub mod links;
pub mod parallel;
pub mod process;
pub mod scratch;
pub mod style;
