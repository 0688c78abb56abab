//! Connect Four, for two people or against the computer.

mod board;
mod commands;
mod computer;
mod error;
mod game;

use std::env;
use std::process::ExitCode;

use commands::Opponent;
use error::Error;

fn main() -> ExitCode {
    let mut words = Vec::new();
    // `env::args` would panic on an argument that is not text.
    for word in env::args_os() {
        words.push(word.to_string_lossy().to_string());
    }
    match run(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// The first word is the program's own name.
fn run(words: &[String]) -> Result<(), Error> {
    let mut texts = Vec::new();
    for word in words {
        texts.push(word.as_str());
    }
    match texts[..] {
        [_, "replay", moves] => commands::replay(moves),
        [_, "best", moves] => commands::best(moves),
        [_, "play"] => commands::play(Opponent::Person),
        [_, "play", "--computer"] => commands::play(Opponent::Computer),
        _ => Err(Error::Usage),
    }
}
