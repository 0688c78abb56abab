//! Holds a conversation with a whole program, which is how a project is checked.
//!
//! ```no_run
//! const FORMS: &[&str] = &["Is it #?", "Got it in #"];
//!
//! kit::talk::case("The first guess is right.", &[], FORMS).converse(|talk| {
//!     talk.next("Is it 50?")?;
//!     talk.say("yes");
//!     talk.expect("Got it in 1", "The first guess counts too.")?;
//!     talk.ends()
//! });
//! ```
//!
//! A **result** is a line of standard output that ends with one of the forms. In a form, `#` is a
//! whole number, `####` is four digits, and `[lurd]` is a word made of those letters.
//!
//! There is no portable way to see that a program is waiting for input. So when a program has
//! been idle for a moment with a result still due, we end its input. A right program prints before
//! it reads, so if the result does not come even then, the failure is certain and nobody has waited
//! long. If it does come, the program may only have been slow, and the case is tried again with
//! the whole time limit. A conversation must therefore be safe to hold twice.

mod child;
mod fault;
mod form;
mod log;
mod session;
#[cfg(feature = "terminal")]
mod terminal;
mod turns;
mod usage;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, io};

use crate::{layout, wire};
pub use fault::Fault;
use fault::{Certainty, Due};
pub use form::Found;
use log::{Log, Row};
use session::{Pace, Session};
#[cfg(feature = "terminal")]
pub use terminal::{Key, Terminal};
pub use turns::Talk;

/// Begins a case. `what` is its input in the game's own terms, and `forms` are the forms of the
/// results that the command with these `args` prints.
pub fn case(what: impl Display, args: &[&str], forms: &'static [&'static str]) -> Case {
    let what = what.to_string();
    crate::run::announce(&what);
    Case {
        what,
        args: args.iter().map(|arg| arg.to_string()).collect(),
        forms,
        file: None,
        note: String::new(),
        limit: Duration::from_secs(5),
    }
}

/// One way to start the program.
#[must_use]
pub struct Case {
    what: String,
    args: Vec<String>,
    forms: &'static [&'static str],
    /// An argument that names a file of the case's own.
    file: Option<String>,
    note: String,
    /// The longest wait for one result.
    limit: Duration,
}

impl Case {
    /// Adds a picture of the input, such as a board.
    pub fn showing(mut self, picture: impl Display) -> Self {
        self.what += &format!("\n\n{}", layout::indent(&picture.to_string()));
        self
    }

    /// Writes the file that the argument `name` names. It stays there for the learner to try, and
    /// the stages run side by side, so no two stages may use one name.
    pub fn with_file(mut self, name: &str, text: &str) -> Self {
        if let Err(error) = fs::write(folder().join(name), text) {
            trouble(&format!("write {name}"), &error);
        }
        self.file = Some(name.to_owned());
        self
    }

    /// Adds something to say if the program breaks down, or reports an error that is not there.
    pub fn note(mut self, note: impl Display) -> Self {
        self.note = note.to_string();
        self
    }

    /// Allows half a minute for each result, because the program has to search for it.
    pub fn slow(mut self) -> Self {
        self.limit = Duration::from_secs(30);
        self
    }

    /// Starts the program, and lets `script` talk to it. A fault ends the check.
    #[track_caller]
    pub fn converse<T>(&self, script: impl Fn(&mut Talk) -> Result<T, Fault>) -> T {
        let attempt = |pace| {
            let mut talk = self.start(pace);
            script(&mut talk).map_err(|fault| (fault.certainty, self.account(talk, fault)))
        };
        let (certainty, account) = match attempt(Pace::Quick) {
            Ok(answer) => return answer,
            Err((Certainty::Unsure, _)) => match attempt(Pace::Patient) {
                Ok(answer) => return answer,
                Err(failure) => failure,
            },
            // Typing more slowly puts each prompt before its answer, as the learner would see it.
            Err(failure @ (Certainty::Sure, _)) => match attempt(Pace::Gentle) {
                Err(clearer @ (Certainty::Sure, _)) => clearer,
                _ => failure,
            },
            Err(failure) => failure,
        };
        match certainty {
            Certainty::Sure => wire::fail(&account),
            _ => wire::give_up(&account),
        }
    }

    /// Runs the program with no input. Its last result must be `expected`, and `why` is shown if it
    /// is another.
    #[track_caller]
    pub fn prints(&self, expected: &str, why: impl Fn(&Found) -> String) {
        self.converse(|talk| {
            let yours = talk.last_where(Due::Exactly(expected), "", |_| true)?;
            talk.compare(&yours, expected, why(&yours))
        });
    }

    /// Runs the program with no input. It must end with an error that holds the words `naming`.
    #[track_caller]
    pub fn refuses(&self, naming: Option<&str>) {
        self.converse(|talk| {
            let stop = talk.session.finish();
            Fault::unless_error(&talk.session, stop, naming)
        });
    }

    /// Runs the program with no input, where the brief allows both an error and a plain ending.
    #[track_caller]
    pub fn does_not_break(&self) {
        self.converse(|talk| {
            let stop = talk.session.finish();
            Fault::unless_calm(&talk.session, stop)
        });
    }

    fn start(&self, pace: Pace) -> Talk {
        let mut command = Command::new(program());
        command
            .args(&self.args)
            .current_dir(folder())
            .env("RUST_BACKTRACE", "0");
        let child = child::Child::start(&mut command);
        let child = child.unwrap_or_else(|error| trouble("start your program", &error));
        let session = Session::new(child, Log::new(self.forms), self.limit, pace);
        Talk { session, taken: 0 }
    }

    /// The verdict. It takes the conversation, so that the program has ended before it is given.
    fn account(&self, Talk { mut session, .. }: Talk, fault: Fault) -> String {
        let note = if fault.is_breakdown { &self.note } else { "" };
        let fault = fault.and(note);
        session.settle();
        let log = &mut session.log;
        self.tell_start(Some(&log.rows));
        log.show_partials();
        if let Some(row) = fault.waiting_at {
            log.rows.truncate(row);
            log.rows.push(Row::Remark("it waits for input".to_owned()));
        }
        log.leave_out_later_panics();
        let rows = log.draw();
        let has = |mark| rows.iter().any(|row: &String| row.starts_with(mark));
        let mut legend = String::from("To try it by hand, type the command after the $");
        legend += if has('>') {
            ", and then the lines marked with >."
        } else {
            "."
        };
        if has('*') {
            legend += " A * marks a line that was taken as a result.";
        }
        if has('!') {
            legend += " A ! marks standard error.";
        }
        let whole = format!("$ {}\n{}", self.command_line(), rows.join("\n"));
        let whole = layout::indent(&whole);
        let (what, finding) = (&self.what, &fault.text);
        // A screen may show either end of a long conversation, so the finding stands at both.
        if rows.len() > 30 {
            format!(
                "{what}\n\n{finding}\n\nHere is the whole conversation.\n\n{whole}\n\n\
                 That is where it went wrong.\n\n{finding}\n\n{legend}"
            )
        } else {
            format!("{what}\n\n{whole}\n\n{finding}\n\n{legend}")
        }
    }

    /// So that `ludus debug` can start the program in the same way. A terminal has no `rows`.
    fn tell_start(&self, rows: Option<&[Row]>) {
        let mut start = String::from_iter(self.args.iter().map(|arg| format!("{arg}\x1f")));
        start.extend(rows.map(|_| '\x1d'));
        for row in rows.unwrap_or_default() {
            if let Row::Typed(line) = row {
                start += &format!("{line}\n");
            }
        }
        wire::send("start", &start);
    }

    fn command_line(&self) -> String {
        let (number, _) = lesson();
        let mut line = format!("ludus run {}", number.trim_start_matches('0'));
        if !self.args.is_empty() {
            line += " --";
        }
        let shown = env::var_os("LUDUS_CASES_SHOWN").map_or_else(folder, PathBuf::from);
        for arg in &self.args {
            let arg = if self.file.as_ref() == Some(arg) {
                shown.join(arg).display().to_string()
            } else {
                arg.clone()
            };
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_=./".contains(c);
            line += &if !arg.is_empty() && arg.chars().all(is_plain) {
                format!(" {arg}")
            } else {
                format!(" \"{arg}\"")
            };
        }
        line
    }
}

/// The number and the word of the project that is being checked.
fn lesson() -> (String, String) {
    let subject = crate::subject();
    let id = subject.file_name().unwrap_or_default().to_string_lossy();
    let (number, word) = id.split_once('-').unwrap_or_default();
    (number.to_owned(), word.to_owned())
}

/// The runner names the learner's program, and cargo names the solution's.
fn program() -> PathBuf {
    let solution = || env::var_os(format!("CARGO_BIN_EXE_{}", lesson().1));
    let program = env::var_os("LUDUS_PROGRAM").or_else(solution);
    program.unwrap_or_default().into()
}

/// Where the program runs, and where the files of its cases are. It begins as a copy of the
/// project's folder, so the program finds its own files there, and may write what it likes.
fn folder() -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let beside = || program().with_file_name("cases").join(lesson().1);
        let folder = env::var_os("LUDUS_CASES").map_or_else(beside, PathBuf::from);
        if let Err(error) = copy(&crate::subject(), &folder) {
            trouble(&format!("make {}", folder.display()), &error);
        }
        folder
    });
    FOLDER.clone()
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let place = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy(&entry.path(), &place)?;
        } else {
            fs::copy(entry.path(), place)?;
        }
    }
    Ok(())
}

fn trouble(task: &str, error: &io::Error) -> ! {
    wire::give_up(&format!(
        "The check could not {task}, and your code is not the cause: {error}"
    ))
}
