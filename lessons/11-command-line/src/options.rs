//! What may be typed after `othello`. clap turns these comments into `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::PlayerKind;

const EXAMPLES: &str = "\
Examples:
  othello                                    you against the greedy computer
  othello play --white human                 two people
  othello play --black random --seed 7       the same game every time
  othello replay game.txt                    the board after a list of moves

On your turn, type a square (d3), or X and Y (4 3), or undo, hint or quit.";

/// Play Othello, or replay a recorded game
#[derive(Debug, Parser)]
#[command(name = "othello", bin_name = "othello", after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    /// With no command, the program plays.
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The options of that game.
    #[command(flatten)]
    pub play: PlayOptions,
}

/// The first word after `othello`.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a game
    #[command(after_help = EXAMPLES)]
    Play(PlayOptions),

    /// Show the board after the moves in a transcript, such as f5d6c3
    #[command(after_help = EXAMPLES)]
    Replay {
        /// The transcript, of at most 1 MB. Use - for standard input
        file: PathBuf,

        /// Draw with X, O and . only
        #[arg(long)]
        ascii: bool,
    },
}

/// Who plays, and how the game is shown.
#[derive(Debug, Args)]
pub struct PlayOptions {
    /// human, first, greedy or random
    #[arg(long, default_value = "human", value_name = "PLAYER")]
    pub black: PlayerKind,

    // Exercise 5
    /// human, first, greedy or random
    #[arg(skip = PlayerKind::Greedy)]
    pub white: PlayerKind,

    /// Makes a random player repeat its choices
    #[arg(skip)]
    pub seed: Option<u64>,
    /// What to call the black player
    #[arg(long, value_name = "NAME")]
    pub black_name: Option<String>,

    /// What to call the white player
    #[arg(long, value_name = "NAME")]
    pub white_name: Option<String>,

    /// Draw with X, O and . only
    #[arg(long)]
    pub ascii: bool,
}
