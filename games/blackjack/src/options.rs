//! What may be typed after `blackjack`. clap turns these comments into `--help`.

use std::path::PathBuf;

use arena::Table;
use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, value_parser};

use crate::bot_names;

const EXAMPLES: &str = "\
Examples:
  blackjack                                        you against the dealer
  blackjack odds upcard                            its exact chance of winning
  blackjack simulate basic --plot basic.svg        a million rounds, and a chart
  blackjack arena --table open --bot look-ahead    one of the course's bots
  blackjack arena --table shown -- python3 bot.py  a bot in any language

On Windows, Python's command is py, and python3 may only open the Store.";

/// Play Blackjack, and find out how good a strategy is
#[derive(Debug, Parser)]
#[command(name = "blackjack", bin_name = "blackjack", after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    /// With no command, a person plays.
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[command(flatten)]
    pub(crate) play: Stakes,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play against the dealer
    #[command(after_help = EXAMPLES)]
    Play(Stakes),

    /// Work out a strategy's exact chance of winning a round from a fresh deck
    #[command(after_help = EXAMPLES)]
    Odds {
        #[arg(value_parser = odds::NAMES)]
        strategy: String,
    },

    /// Work out when to hit and when to stand
    Chart,

    /// Estimate a strategy's chance of winning, by playing many rounds
    #[command(after_help = EXAMPLES)]
    Simulate(Simulation),

    /// Let a program play for chips
    #[command(after_help = EXAMPLES)]
    Arena(Arena),

    /// Be a bot: read one of the arena's messages, and answer it
    #[command(after_help = EXAMPLES)]
    Bot {
        #[arg(value_parser = PossibleValuesParser::new(bot_names()))]
        name: String,
    },
}

#[derive(Debug, Args)]
pub(crate) struct Stakes {
    /// The chips to begin with
    #[arg(long, default_value_t = 10_000, value_name = "N")]
    pub chips: u64,

    /// The most that may be bet on a round
    #[arg(long, default_value_t = 100, value_name = "N")]
    pub max_bet: u64,

    /// Makes the shuffles the same every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, Args)]
pub(crate) struct Simulation {
    #[arg(value_parser = odds::NAMES)]
    pub strategy: String,

    /// How many rounds to play
    #[arg(long, default_value_t = 1_000_000, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub rounds: u64,

    /// Makes the shuffles the same every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// From 1 to 256. The result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,

    /// Let the deck run down, and do not shuffle before every round
    #[arg(long)]
    pub table: bool,

    /// Draw how the rate settles, in this SVG file
    #[arg(long, value_name = "FILE")]
    pub plot: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct Arena {
    /// How much the bot is told
    #[arg(long, default_value = "shown")]
    pub table: Table,

    /// How many rounds to play
    #[arg(long, default_value_t = 100, value_name = "N")]
    pub rounds: u64,

    #[command(flatten)]
    pub stakes: Stakes,

    /// How long the bot may take for each answer, in milliseconds
    #[arg(long, default_value_t = 2000, value_name = "MS", value_parser = value_parser!(u64).range(1..))]
    pub time_limit: u64,

    /// One of the course's bots, in the place of a command
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(bot_names()))]
    pub bot: Option<String>,

    /// The bot's program and its arguments
    #[arg(last = true, required_unless_present = "bot", conflicts_with = "bot")]
    pub command: Vec<String>,
}
