//! The `nim` program.

use std::process::ExitCode;

use clap::Parser;
use nim_sum::{Options, run};

fn main() -> ExitCode {
    run(Options::parse())
}
