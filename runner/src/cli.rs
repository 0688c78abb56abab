//! The command line.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::course::{Course, Unknown};
use crate::style::{BAD, paint};
use crate::{commands, dev};

/// Learn Rust by building games
#[derive(Parser)]
#[command(name = "ludus", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "\
LESSON is 7, 07, flipping or 07-flipping. Left out, it is the one you are on.
In the course's folder, `cargo run -- hint` is the same as `ludus hint`.";

#[derive(Subcommand)]
enum Command {
    /// Check a lesson, and exit with 0 only if it is solved
    Check {
        lesson: Option<String>,
        /// Check every lesson afresh
        #[arg(long, conflicts_with = "lesson")]
        all: bool,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show every lesson and its state
    List {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show the next of three hints for the exercise that you are on
    Hint { lesson: Option<String> },
    /// Run your own program from a lesson
    Run {
        lesson: Option<String>,
        /// Passed to the program
        #[arg(last = true)]
        args: Vec<OsString>,
    },
    /// Play a finished game
    #[command(disable_help_flag = true)]
    Play {
        game: String,
        /// Passed to the game
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Render the book, serve it on this computer and open it
    Book {
        /// Do not open a browser
        #[arg(long)]
        no_open: bool,
        /// Serve on this port [default: 3000, or any free one]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// Only render it
        #[arg(long, conflicts_with = "port")]
        build: bool,
    },
    /// Tools for the course's authors
    #[command(subcommand)]
    Dev(Dev),
}

#[derive(Subcommand)]
enum Dev {
    /// Prove that the lessons, or one of them, are whole and fair
    Check { lesson: Option<String> },
    /// Derive lessons/ and the programs' listings from solutions/ again
    Sync,
}

/// Runs the `ludus` command.
pub fn command_line() -> ExitCode {
    finish(run(Cli::parse().command))
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    let course = &Course::find()?;
    let named = |name: Option<String>| name.map(|name| course.lesson(&name)).transpose();
    let Some(command) = command else {
        return commands::check::report(course);
    };
    match command {
        Command::Check {
            all: true, json, ..
        } => commands::check::all(course, json),
        Command::Check { lesson, json, .. } => commands::check::one(course, named(lesson)?, json),
        Command::List { json } => commands::check::list(course, json),
        Command::Hint { lesson } => commands::hint::hint(course, named(lesson)?),
        Command::Run { lesson, args } => commands::launch::run(course, named(lesson)?, &args),
        Command::Play { game, args } => commands::launch::play(course, &game, &args),
        Command::Book {
            no_open,
            port,
            build,
        } => commands::launch::book(course, no_open, port, build),
        Command::Dev(Dev::Check { lesson }) => dev::check(course, named(lesson)?),
        Command::Dev(Dev::Sync) => dev::sync(course),
    }
}

/// Prints an error, if there is one: 2 is for bad usage and 1 for everything else.
pub fn finish(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        anstream::eprintln!("{} {error:#}", paint(BAD, "error:"));
        ExitCode::from(if error.is::<Unknown>() { 2 } else { 1 })
    })
}
