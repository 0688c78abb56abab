//! The `maze` program.

use std::process::ExitCode;

use clap::Parser;
use maze::{Options, run};

// ANCHOR: main
fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("maze: {error:#}");
            ExitCode::FAILURE
        }
    }
}
// ANCHOR_END: main
