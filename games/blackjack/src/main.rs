//! The `blackjack` program.

use std::process::ExitCode;

use blackjack::{Options, run};
use clap::Parser;

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("blackjack: {error:#}");
            ExitCode::FAILURE
        }
    }
}
