//! The `poker` program.

use std::cmp::Ordering;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use poker::{Error, Rank, Strength, read_cards};

/// Names, compares and counts poker hands. A hand is one argument, such as "KH KS 4D 4C 9H"
#[derive(Parser)]
enum Command {
    /// Name the kind of five cards
    Name { hand: String },
    /// Say which of two hands wins
    Compare { first: String, second: String },
    /// Name the kind of the best five among seven cards
    Best { hand: String },
    /// Count the hands of each kind
    Count {
        /// Use only the cards of this rank and above
        #[arg(long)]
        lowest: Rank,
        /// Share the work among so many threads
        #[arg(long)]
        threads: NonZeroUsize,
    },
}

fn main() -> ExitCode {
    if let Err(error) = run(Command::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(command: Command) -> Result<(), Error> {
    let strength = |hand: &str| read_cards(hand).map(Strength::of);
    match command {
        Command::Name { hand } => println!("kind: {}", strength(&hand)?.kind()),
        Command::Compare { first, second } => match strength(&first)?.cmp(&strength(&second)?) {
            Ordering::Greater => println!("first wins"),
            Ordering::Less => println!("second wins"),
            Ordering::Equal => println!("tie"),
        },
        Command::Best { hand } => {
            println!("kind: {}", Strength::best_of(read_cards(&hand)?).kind());
        }
        Command::Count { lowest, threads } => {
            for (kind, count) in poker::count(lowest, threads) {
                println!("{kind}: {count}");
            }
        }
    }
    Ok(())
}
