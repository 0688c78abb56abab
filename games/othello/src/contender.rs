//! From a word on the command line to a player, engines included.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, value_parser};
use command_line::{PlayerKind, new_player};
use traits::{Computer, Human, Player};

use crate::engine::{Engine, STRONGEST};
use crate::gtp::Outsider;

/// The level whose move a person gets as a hint. It needs no clock, so it never changes its mind.
const ADVISER: u8 = 4;

/// Anyone who can play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contender {
    /// One of lesson 11's.
    Basic(PlayerKind),
    /// `engine`, or with a level, `engine:3`.
    Engine(Option<u8>),
    /// `gtp:COMMAND`: a program and its arguments.
    Outside(String, Vec<String>),
}

/// How engines play.
#[derive(Clone, Copy, Debug, Args)]
#[command(about = None, long_about = None)]
pub struct Tuning {
    /// How well `engine` plays, from 1 to 5
    #[arg(long, default_value_t = STRONGEST, value_name = "N", value_parser = value_parser!(u8).range(1..=5))]
    pub level: u8,

    /// How long level 5 thinks about a move, in milliseconds
    #[arg(long, default_value_t = 500, value_name = "MS", value_parser = value_parser!(u32).range(1..=3_600_000))]
    pub move_time: u32,

    /// How long to wait for an outside engine's answer, in milliseconds
    #[arg(long, default_value_t = 30_000, value_name = "MS", value_parser = value_parser!(u32).range(1..=3_600_000))]
    pub gtp_time: u32,
}

impl Tuning {
    /// An engine of this level, or else of `self.level`.
    pub fn engine(self, level: Option<u8>, seed: u64) -> Engine {
        Engine::new(
            level.unwrap_or(self.level),
            Duration::from_millis(self.move_time.into()),
            seed,
        )
    }
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (word, rest) = text
            .split_once(':')
            .map_or((text, None), |(word, rest)| (word, Some(rest)));
        match (word.to_lowercase().as_str(), rest) {
            ("engine", None) => Ok(Self::Engine(None)),
            ("engine", Some(level)) => match level.parse() {
                Ok(level @ 1..=STRONGEST) => Ok(Self::Engine(Some(level))),
                _ => Err(format!(
                    "the levels run from engine:1 to engine:{STRONGEST}"
                )),
            },
            // A whole path is left alone, so its spaces and backslashes need no quotes.
            ("gtp", Some(path)) if Path::new(path).is_file() => {
                Ok(Self::Outside(path.to_owned(), Vec::new()))
            }
            ("gtp", Some(command)) => match words(command).as_deref() {
                Some([program, args @ ..]) => Ok(Self::Outside(program.clone(), args.to_vec())),
                _ => Err(String::from(
                    "gtp: must be followed by a command, with every quote closed",
                )),
            },
            _ => (text.parse().map(Self::Basic)).map_err(|_| {
                String::from(
                    "choose human, first, greedy, random, engine, engine:LEVEL or gtp:COMMAND",
                )
            }),
        }
    }
}

/// Splits a command as a shell would. On Windows, a backslash is part of a path.
fn words(command: &str) -> Option<Vec<String>> {
    shlex::split(&command.replace('\\', if cfg!(windows) { "\\\\" } else { "\\" }))
}

impl Contender {
    /// What to call it, if it is not given a name.
    pub fn name(&self) -> String {
        match self {
            Self::Basic(kind) => format!("{kind:?}"),
            Self::Engine(None) => String::from("Engine"),
            Self::Engine(Some(level)) => format!("Engine {level}"),
            Self::Outside(program, _) => Path::new(program)
                .file_stem()
                .unwrap_or_default()
                .display()
                .to_string(),
        }
    }

    /// Whether its moves depend on the seed.
    pub fn rolls_dice(&self, tuning: Tuning) -> bool {
        match self {
            Self::Engine(level) => level.unwrap_or(tuning.level) == 1,
            other => *other == Self::Basic(PlayerKind::Random),
        }
    }

    /// The player itself.
    pub fn recruit(&self, name: String, seed: u64, tuning: Tuning) -> Box<dyn Player> {
        match self {
            Self::Basic(PlayerKind::Human) => Box::new(Human::with_adviser(
                name,
                Box::new(tuning.engine(Some(ADVISER), seed)),
            )),
            Self::Basic(kind) => new_player(*kind, name, seed),
            Self::Engine(level) => {
                Box::new(Computer::new(name, Box::new(tuning.engine(*level, seed))))
            }
            Self::Outside(program, args) => {
                let patience = Duration::from_millis(tuning.gtp_time.into());
                Box::new(Outsider::new(name, program, args, patience))
            }
        }
    }
}
