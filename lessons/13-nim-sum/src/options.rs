//! Given: what may be typed after `nim`. clap turns these comments into `--help`.

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use heaps::{Ending, Move, Nim, simple};
use input_loop::narrow;

use crate::perfect;

const EXAMPLES: &str = "\
Examples:
  nim                                  three random heaps
  nim play 3 4 5 --computer perfect    can you find the only winning move?
  nim best 3 4 5                       take 2 from heap 1
  nim lost --last-wins --binary        the pattern behind it

On your turn, type a heap and a number of stones (2 3), or quit.";

/// Play Nim, or find a winning move
#[derive(Debug, Parser)]
#[command(name = "nim", bin_name = "nim", after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, allow_negative_numbers = true)]
pub struct Options {
    /// With no command, the program plays.
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The options of that game.
    #[command(flatten)]
    pub play: PlayOptions,
}

/// The first word after `nim`.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play against the computer. You move first
    #[command(after_help = EXAMPLES, allow_negative_numbers = true)]
    Play(PlayOptions),

    /// Print a winning move, if there is one
    #[command(after_help = EXAMPLES, allow_negative_numbers = true)]
    Best {
        /// The stones in each heap
        #[arg(required = true, value_parser = heap_size)]
        heaps: Vec<usize>,

        /// The ending.
        #[command(flatten)]
        rules: Rules,
    },

    /// List the positions of three heaps that the mover cannot win
    #[command(after_help = EXAMPLES)]
    Lost {
        /// The most stones in a heap, up to 31
        #[arg(default_value_t = 7, value_parser = value_parser!(u8).range(1..=31))]
        largest: u8,

        /// Write the sizes in binary too
        #[arg(long)]
        binary: bool,

        /// The ending.
        #[command(flatten)]
        rules: Rules,
    },
}

/// How a game starts, and how it is shown.
#[derive(Debug, Args)]
pub struct PlayOptions {
    /// The stones in each heap [default: three heaps of 1 to 15]
    #[arg(value_parser = heap_size)]
    pub heaps: Vec<usize>,

    /// How well the computer plays
    #[arg(long, default_value = "simple", ignore_case = true)]
    pub computer: Level,

    /// The ending.
    #[command(flatten)]
    pub rules: Rules,

    /// Makes the random heaps the same every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Draw the stones with the letter o
    #[arg(long)]
    pub ascii: bool,
}

/// The option that every command has.
#[derive(Clone, Copy, Debug, Args)]
pub struct Rules {
    /// Whoever takes the last stone wins. Without this, they lose
    #[arg(long)]
    pub last_wins: bool,
}

impl Rules {
    /// The ending that was asked for.
    pub fn ending(self) -> Ending {
        if self.last_wins {
            Ending::LastWins
        } else {
            Ending::LastLoses
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Level {
    /// Takes one stone from the largest heap
    Simple,
    /// Never lets a win go
    Perfect,
}

impl Level {
    /// The computer's move, or `None` if no stone is left.
    pub fn choose(self, game: &Nim) -> Option<Move> {
        match self {
            Self::Simple => simple(&game.heaps),
            Self::Perfect => perfect(&game.heaps, game.ending),
        }
    }
}

fn heap_size(text: &str) -> Result<usize, String> {
    let size = narrow(text).trim().parse();
    size.map_err(|_| format!("a heap is a whole number from 0 to {}", usize::MAX))
}
