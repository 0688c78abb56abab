//! The whole `othello` program, built on Part I and lessons 15 and 26 to 28.

mod commands;
mod contender;
mod engine;
mod gtp;
mod league;
mod matches;
mod options;
mod positions;
mod records;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::run;
use crate::options::Options;

fn main() -> ExitCode {
    run(Options::parse()).unwrap_or_else(|error| {
        eprintln!("othello: {error:#}");
        ExitCode::FAILURE
    })
}
