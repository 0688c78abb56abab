//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::authors::course::Course;
use crate::commands::{finish, tools};
use crate::{commands, watch};

/// Learn Rust by building games. With no command, checks your lesson on every save
#[derive(Parser)]
#[command(name = "ludus", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "\
LESSON is 7, 07, flipping or 07-flipping, or has a letter, as 5b does.
Left out, it is the one you are on.
In the course's folder, `cargo run -- hint` is the same as `ludus hint`.";

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    InCourse(InCourse),
    /// Write a fresh course into a new folder
    Init { dir: PathBuf },
    /// Print a script that completes these commands in your shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
enum InCourse {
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
    /// Show the failing case alone, with all its prints and a backtrace
    Debug {
        lesson: Option<String>,
        /// Stop in your code on that case, in gdb or lldb
        #[arg(long)]
        debugger: bool,
    },
    /// Get up to three remarks on your own code [default: the lesson that you saved last]
    Review { lesson: Option<String> },
    /// Run your own program from a lesson
    Run {
        lesson: Option<String>,
        /// Optimise it: slower to build, and much faster to run
        #[arg(long)]
        release: bool,
        /// Do not start it, but leave a copy of it in this folder
        #[arg(long, value_name = "FOLDER", conflicts_with = "args")]
        into: Option<PathBuf>,
        /// Passed to the program
        #[arg(last = true)]
        args: Vec<OsString>,
    },
    /// Show the solution beside your code
    Solution {
        lesson: Option<String>,
        /// Do not ask first, even if the lesson is not solved
        #[arg(long, short)]
        yes: bool,
    },
    /// Put the solution in place of some lessons, after a backup
    Skip {
        /// One lesson, or several, as in 4..8,11b
        #[arg(required = true)]
        lessons: Vec<String>,
    },
    /// Put the starter in place of some lessons, or of one drill, after a backup
    Reset {
        /// One lesson, or several, as in 4..8,11b. Or the name of a drill
        #[arg(required = true)]
        lessons: Vec<String>,
    },
    /// Bring back what the last skip, reset or update replaced
    Undo,
    /// Give your lessons today's given code and starters, after a backup
    Update {
        /// First fetch the newest course with git, which is kept away from your lessons
        /// [default: from where you cloned it]
        #[arg(long, value_name = "URL", conflicts_with = "from")]
        pull: Option<Option<String>>,
        /// First bring in your work from another copy of the course, which is only read
        #[arg(long, value_name = "OLD")]
        from: Option<PathBuf>,
    },
    /// Play Othello on the lessons that you have written, or name a finished game
    #[command(disable_help_flag = true)]
    Play {
        game: Option<String>,
        /// Passed to the game
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Render the book, serve it on this computer and open it
    Book {
        /// Do not open a browser
        #[arg(long)]
        no_open: bool,
        /// Serve on this port [default: 3000, or the next free one]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// Only render it
        #[arg(long, conflicts_with = "port")]
        build: bool,
    },
    /// Run an example for the book, which sends it as JSON
    #[command(hide = true)]
    Example,
    #[command(flatten)]
    Teacher(tools::Teacher),
    /// Tools for the course's authors
    #[command(subcommand)]
    Dev(tools::Dev),
}

/// Runs the `ludus` command. `embedded` is the course that `init` writes, by path. If it is empty,
/// `init` copies the course in which this crate was built.
pub fn command_line(embedded: &[(&str, &[u8])]) -> ExitCode {
    finish(match Cli::parse().command {
        None => in_course(None),
        // A pull mends a course that an earlier one left half old and half new, so it reads none.
        Some(Command::InCourse(InCourse::Update {
            pull: Some(source), ..
        })) => Course::find_root().and_then(|root| commands::pull::pull(&root, source.as_deref())),
        Some(Command::InCourse(command)) => in_course(Some(command)),
        Some(Command::Init { dir }) => commands::init::init(&dir, embedded),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ludus", &mut script);
            show!("{}", String::from_utf8_lossy(&script));
            Ok(ExitCode::SUCCESS)
        }
    })
}

fn in_course(command: Option<InCourse>) -> Result<ExitCode> {
    use commands::{check, debug, hint, launch, own_game, replace, solution, update};

    crate::judge::ask_for_toolchain();
    let course = &Course::find()?;
    let named = |name: Option<String>| name.map(|name| course.lesson(&name)).transpose();
    let Some(command) = command else {
        if watch::is_available() {
            if watch::has_keys() {
                return watch::watch(course);
            }
            note!(
                "This window cannot pass keys to the watch screen, so here is one report.\n\
                 Use PowerShell or Windows Terminal, or in Git Bash put `winpty` before the command.\n"
            );
        }
        return check::report(course);
    };
    match command {
        InCourse::Check {
            all: true, json, ..
        } => check::all(course, json),
        InCourse::Check { lesson, json, .. } => check::one(course, named(lesson)?, json),
        InCourse::List { json } => check::list(course, json),
        InCourse::Hint { lesson } => hint::hint(course, named(lesson)?),
        InCourse::Debug { lesson, debugger } => debug::debug(course, named(lesson)?, debugger),
        InCourse::Review { lesson } => tools::review(course, named(lesson)?),
        InCourse::Run {
            lesson,
            release,
            into,
            args,
        } => launch::run(course, named(lesson)?, release, into.as_deref(), &args),
        InCourse::Solution { lesson, yes } => solution::solution(course, named(lesson)?, yes),
        InCourse::Skip { lessons } => replace::skip(course, &lessons),
        InCourse::Reset { lessons } => replace::reset(course, &lessons),
        InCourse::Undo => replace::undo(course),
        InCourse::Update { from, .. } => update::update(course, from.as_deref()),
        InCourse::Play { game, args } => match game {
            Some(game) => launch::play(course, &game, &args),
            None => own_game::play(course),
        },
        InCourse::Book {
            no_open,
            port,
            build,
        } => launch::book(course, no_open, port, build),
        InCourse::Example => commands::example::example(course),
        InCourse::Teacher(request) => tools::teach(course, &request),
        InCourse::Dev(request) => tools::dev(course, &request),
    }
}
