//! The `othello` program.

use std::process::ExitCode;

use clap::Parser;
use command_line::{Options, run};

fn main() -> ExitCode {
    // On bad usage, `parse` prints the reason and exits with 2.
    run(Options::parse())
}
