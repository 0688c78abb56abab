//! `debug`: the failing case alone, on the screen or in a debugger.

use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use super::launch;
use crate::authors::course::Course;
use crate::authors::lesson::{Exercise, Lesson};
use crate::judge::Judge;
use crate::judge::debugging::{Begins, Replay};
use crate::judge::locate::Attempt;
use crate::judge::verdict::{Cause, Failure, Place};
use crate::progress::Progress;
use crate::report;
use crate::report::tokens::tokens;
use crate::system::{links, style};

/// The kit calls this as the chosen case begins.
const CASE_BEGINS: &str = "ludus_case_begins";

pub fn debug(course: &Course, named: Option<&Lesson>, in_debugger: bool) -> Result<ExitCode> {
    let judge = Judge::new(course);
    let mut progress = Progress::assess(course, &judge, named)?;
    let focus = progress.focus(named);
    progress.preview(focus, &judge)?;
    let (status, work) = (&progress.lessons[focus], &progress.work);
    let lesson = status.lesson;
    let index = match status.first_failure(work) {
        Some((Some(index), Failure::Stopped { .. })) => index,
        Some((index, failure)) => {
            say!("Your code has not run yet, so there is no case to look at.\n");
            say!("{}", report::explain(lesson, index, failure, work));
            return Ok(ExitCode::FAILURE);
        }
        None => {
            say!("Nothing fails in {}.", lesson.id);
            return Ok(ExitCode::SUCCESS);
        }
    };
    let exercise = &lesson.exercises[index];
    let Some(replay) = judge.replay(lesson, work, exercise)? else {
        say!(
            "`{}` did not fail this time. Does it depend on chance, or on the clock?",
            exercise.id
        );
        return Ok(ExitCode::FAILURE);
    };
    let verdict = report::explain(lesson, Some(index), &replay.failure, work);
    say!("{}", links::add(&(verdict + &calls(&replay)), &course.root));
    if !in_debugger {
        if is_silent(&replay) {
            let words = "Your code printed nothing in this case, and did not panic. To watch a \
                         value, put `dbg!(&value);` in your code, and ask again.";
            say!("\n{}", style::wrap(words));
        }
        let command = style::command(&format!("debug {} --debugger", lesson.number()));
        say!("\nTo go through it line by line: {command}");
        return Ok(ExitCode::SUCCESS);
    }
    let stops = stops(Attempt { lesson, work }, exercise);
    let (mut debugger, keys) = match ["gdb", "lldb"].into_iter().find(|name| is_installed(name)) {
        Some("gdb") => (gdb(&replay, &stops)?, "`next`, `step`, `info locals`"),
        Some(_) => (lldb(&replay, &stops), "`next`, `step`, `frame variable`"),
        None => anyhow::bail!(
            "neither gdb nor lldb is installed. The book's page \"Finding a bug\" says how to get one"
        ),
    };
    say!("\nThe debugger stops in your code. There, try {keys} and `quit`.\n");
    let program = &replay.command;
    debugger.current_dir(program.get_current_dir().unwrap_or(&course.root));
    debugger.envs(
        program
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    Ok(launch::pass_on(launch::start(&mut debugger)?))
}

fn is_silent(replay: &Replay) -> bool {
    let Failure::Stopped { printed, cause, .. } = &replay.failure else {
        return false;
    };
    let has_screen = matches!(replay.begins, Begins::OnTheKeyboard);
    matches!(cause, Cause::Wrong(_)) && printed.is_empty() && !has_screen
}

/// The backtrace. A recursion's many calls from one line are counted.
fn calls(replay: &Replay) -> String {
    if replay.frames.is_empty() {
        return String::new();
    }
    let width = replay
        .frames
        .iter()
        .map(|(name, _)| name.len())
        .max()
        .unwrap_or(0);
    let line = |same: &[(String, Place)]| {
        let times = if same.len() > 1 {
            format!(", {} times", same.len())
        } else {
            String::new()
        };
        format!("\n    {:width$}  {}{times}", same[0].0, same[0].1)
    };
    let lines = String::from_iter(replay.frames.chunk_by(PartialEq::eq).map(line));
    format!("\n\nYour functions at the panic. Each was called by the one below it:{lines}")
}

/// The exercise's own function, or else every function in its file.
fn stops(attempt: Attempt, exercise: &Exercise) -> Vec<Place> {
    let (lesson, file) = (attempt.lesson, attempt.lesson.path(&exercise.file));
    let code = attempt.work.text(lesson, &exercise.file);
    let tokens = tokens(&code);
    let functions = tokens.windows(2).filter(|pair| pair[0].text == "fn");
    let mut all =
        Vec::from_iter(functions.map(|pair| (pair[1].text, Place::new(&file, pair[0].line))));
    let is_own = |(name, at): &(&str, Place)| match lesson.is_project {
        true => *name == "main",
        false => attempt.contains(exercise, at),
    };
    if all.iter().any(is_own) {
        all.retain(is_own);
    }
    all.into_iter().map(|(_, at)| at).collect()
}

/// It is really started, because `rust-lldb` is often there without the Python that it needs.
fn is_installed(name: &str) -> bool {
    let answer = Command::new(name).arg("--batch").output();
    answer.is_ok_and(|it| it.status.success())
}

/// The same debugger, with Rust's own ways to show a `String` or a `Vec`, where those are installed.
fn with_rust(name: &str) -> Command {
    let wrapper = format!("rust-{name}");
    Command::new(if is_installed(&wrapper) {
        &wrapper
    } else {
        name
    })
}

fn gdb(replay: &Replay, stops: &[Place]) -> Result<Command> {
    let quoted = |word: &Path| Some(shlex::try_quote(word.to_str()?).ok()?.into_owned());
    let args: Option<Vec<_>> = replay
        .command
        .get_args()
        .map(|it| quoted(it.as_ref()))
        .collect();
    let run = format!("run {}", args.context("an argument is not text")?.join(" "));
    let stops = stops.iter().map(|at| format!("break {at}"));
    // The steps inside Rust's own library are of no use to a learner.
    let mut steps = vec![
        "set confirm off".to_owned(),
        "skip -rfunction ^<?(std|core|alloc|kit)::".to_owned(),
    ];
    match &replay.begins {
        Begins::WithInput(file) => {
            let file = quoted(file).context("the course's path is not text")?;
            steps.extend(stops.chain([format!("{run} < {file}")]));
        }
        Begins::OnTheKeyboard => steps.extend(stops.chain([run])),
        Begins::AtTheCase => {
            steps.extend([format!("tbreak {CASE_BEGINS}"), run]);
            steps.extend(stops.chain(["continue".to_owned()]));
        }
    }
    let mut gdb = with_rust("gdb");
    gdb.arg("--quiet").arg(replay.command.get_program());
    gdb.args(steps.iter().flat_map(|step| ["-ex", step]));
    Ok(gdb)
}

fn lldb(replay: &Replay, stops: &[Place]) -> Command {
    let stops = stops
        .iter()
        .map(|at| format!("breakpoint set --file {} --line {}", at.file, at.line));
    let steps: Vec<_> = match &replay.begins {
        Begins::OnTheKeyboard => stops.chain(["run".to_owned()]).collect(),
        Begins::WithInput(input) => stops
            .chain([format!(
                "process launch --stdin {:?}",
                input.display().to_string()
            )])
            .collect(),
        Begins::AtTheCase => {
            let start = [
                format!("breakpoint set --one-shot true --name {CASE_BEGINS}"),
                "run".to_owned(),
            ];
            start
                .into_iter()
                .chain(stops)
                .chain(["continue".to_owned()])
                .collect()
        }
    };
    let mut lldb = with_rust("lldb");
    lldb.args(steps.iter().flat_map(|step| ["--one-line", step]));
    lldb.arg("--").arg(replay.command.get_program());
    lldb.args(replay.command.get_args());
    lldb
}
