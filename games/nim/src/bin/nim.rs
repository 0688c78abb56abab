//! The whole `nim` program: lesson 13's, with `--web`.

use std::process::ExitCode;

use nim_sum::{Command, Options, run};
use site::{parse_with_web, serve_nim};

fn main() -> ExitCode {
    let (options, web) = parse_with_web::<Options>();
    match &options.command {
        None if web.web => serve_nim(&options.play, web.port),
        Some(Command::Play(play)) if web.web => serve_nim(play, web.port),
        _ => run(options),
    }
}
