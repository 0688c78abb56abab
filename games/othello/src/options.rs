//! What may be typed after `othello`. clap turns these comments into `--help`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::str::FromStr;
use std::thread;

use clap::{Args, Parser, Subcommand, value_parser};
use command_line::PlayerKind;
use site::Web;

use crate::contender::{Contender, Tuning};

const EXAMPLES: &str = "\
Examples:
  othello                                   you against the greedy computer
  othello play --white engine:3             a better opponent, from 1 to 5
  othello play --white human --web          two people, in a browser
  othello replay game.txt                   the board after a list of moves
  othello match engine:2 greedy --games 20  which is stronger?
  othello league a=first b=greedy c=random  everyone against everyone
  othello solve endings.obf                 the best move, and the final score

A player is human, first, greedy, random, engine, engine:LEVEL or gtp:COMMAND.
On your turn, type a square (d3), or X and Y (4 3), or undo, hint or quit.";

/// Play Othello, against a person or an engine
#[derive(Debug, Parser)]
#[command(name = "othello", bin_name = "othello", after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    /// With no command, the program plays.
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a game
    #[command(after_help = EXAMPLES)]
    Play(Play),

    /// Show the board after the moves in a transcript, such as f5d6c3
    #[command(after_help = EXAMPLES)]
    Replay {
        /// The transcript, of at most 1 MB. Use - for standard input
        file: PathBuf,

        /// Draw with X, O and . only
        #[arg(long)]
        ascii: bool,
    },

    /// Count the ways to play the first moves of a game
    Perft {
        /// How many moves, up to 20. Each takes about ten times as long as the one before
        #[arg(value_parser = value_parser!(u32).range(..=20))]
        depth: u32,
    },

    /// Find a best move and the final score of each position in a file
    #[command(after_help = EXAMPLES)]
    Solve {
        /// One position a line: 64 of X, O and -, a space, and X or O. Use - for standard input
        file: PathBuf,

        /// From 1 to 64 [default: one for each core]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
        threads: Option<u8>,
    },

    /// Let two computers play many games, from random openings
    #[command(after_help = EXAMPLES)]
    Match(Match),

    /// Let every computer play every other, and show a table
    #[command(after_help = EXAMPLES)]
    League(League),

    /// Be an engine for another program, by the Go Text Protocol
    Gtp {
        #[command(flatten)]
        tuning: Tuning,

        /// Makes level 1 repeat its choices
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

#[derive(Debug, Args)]
pub struct Play {
    /// Who moves first
    #[arg(long, default_value = "human", value_name = "PLAYER")]
    pub black: Contender,

    /// Who moves second
    #[arg(long, default_value = "greedy", value_name = "PLAYER")]
    pub white: Contender,

    /// Makes a random player repeat its choices
    #[arg(long, value_name = "N")]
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

    #[command(flatten)]
    pub tuning: Tuning,

    #[command(flatten)]
    pub web: Web,
}

#[derive(Debug, Args)]
pub struct Match {
    /// The player whose wins are counted
    #[arg(value_parser = computer)]
    pub first: Contender,

    /// Its opponent
    #[arg(value_parser = computer)]
    pub second: Contender,

    /// Each two games share an opening, with the colours swapped
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: u32,

    /// Makes the openings the same every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub tuning: Tuning,
}

#[derive(Debug, Args)]
pub struct League {
    /// Two or more, each with a name of its own
    #[arg(value_name = "NAME=PLAYER", num_args = 1.., required = true)]
    pub members: Vec<Member>,

    /// For each two players. It is even, because each opening is played from both sides
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = even)]
    pub games: u32,

    /// Makes the openings the same every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// How many games to play at once, from 1 to 64 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    pub threads: Option<u8>,

    /// First start each outside engine once, and wait this long for it, in milliseconds
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..=3_600_000))]
    pub start_time: Option<u32>,

    #[command(flatten)]
    pub tuning: Tuning,
}

impl League {
    /// What is wrong with the members, taken together.
    pub fn fault(&self) -> Option<String> {
        if self.members.len() < 2 {
            return Some(String::from("a league needs two players or more"));
        }
        let mut seen = HashSet::new();
        let twin = self.members.iter().find(|one| !seen.insert(&one.name))?;
        Some(format!("two players are called {}", twin.name))
    }
}

/// `NAME=PLAYER`.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub contender: Contender,
}

impl FromStr for Member {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A command may hold an `=` of its own.
        let named = text.split_once('=').filter(|_| !text.starts_with("gtp:"));
        match named {
            Some((name, _)) if name.contains(char::is_control) => {
                Err(String::from("a name cannot hold a control character"))
            }
            Some((name, player)) if !name.trim().is_empty() => Ok(Self {
                name: name.trim().to_owned(),
                contender: computer(player)?,
            }),
            _ => Err(String::from("give a name first, as in three=engine:3")),
        }
    }
}

/// How many threads to use, if nobody says.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(64))
}

fn even(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(games @ 2..=10_000) if games % 2 == 0 => Ok(games),
        _ => Err(String::from("choose an even number from 2 to 10000")),
    }
}

fn computer(text: &str) -> Result<Contender, String> {
    match text.parse()? {
        Contender::Basic(PlayerKind::Human) => {
            Err(String::from("a match is for computers. Use `othello play`"))
        }
        computer => Ok(computer),
    }
}
