//! Mastermind, from either side of the table.

mod code;
mod games;
mod score;

use std::process::ExitCode;

use clap::Parser;

use code::Code;
use score::{Clue, Score};

/// Break a code of four digits from 1 to 6, or have yours broken
#[derive(Parser)]
enum Command {
    /// Score one guess
    Score { secret: Code, guess: Code },
    /// Count the codes that fit some clues, such as 1122=10
    Left { clues: Vec<Clue> },
    /// Guess the program's code
    Play {
        /// The same seed gives the same code
        #[arg(long)]
        seed: Option<u32>,
    },
    /// Let the program guess your code
    Solve,
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Score { secret, guess } => {
            println!("{}", Score::of(secret, guess));
            Ok(())
        }
        Command::Left { clues } => {
            let fits_all = |&code: &Code| clues.iter().all(|clue| clue.fits(code));
            println!("{} left", Code::all().into_iter().filter(fits_all).count());
            Ok(())
        }
        Command::Play { seed } => games::play(Code::random(seed)),
        Command::Solve => games::solve(),
    };
    if let Err(cause) = outcome {
        eprintln!("error: cannot read your answer: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
