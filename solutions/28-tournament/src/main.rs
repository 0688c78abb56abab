//! The whole `othello` program.

use std::process::ExitCode;

use clap::Parser;
use tournament::{Options, run};

fn main() -> ExitCode {
    run(Options::parse()).unwrap_or_else(|error| {
        eprintln!("othello: {error:#}");
        ExitCode::FAILURE
    })
}
