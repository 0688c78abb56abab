//! The commands that start another program: `run`, `play` and `book`.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};
use std::process::{Command, ExitCode, ExitStatus};

use anyhow::Result;

use crate::authors::course::{Course, Unknown};
use crate::authors::lesson::{Lesson, MANIFEST};
use crate::judge::{Game, Judge};
use crate::learner::work::Work;
use crate::progress::Progress;
use crate::report;
use crate::system::process;

pub fn run(
    course: &Course,
    named: Option<&Lesson>,
    release: bool,
    into: Option<&Path>,
    args: &[OsString],
) -> Result<ExitCode> {
    let mut judge = Judge::new(course);
    let lesson = match named {
        Some(lesson) => lesson,
        None => {
            let progress = Progress::assess(course, &judge, None)?;
            progress.latest(progress.current()).lesson
        }
    };
    judge.release = release;
    let work = Work::read(course)?;
    let unstarted = work.unstarted(Game::of(lesson, &work)?.needed(lesson, &work), lesson);
    if let Some(line) = report::stand_ins(&unstarted).strip_prefix('\n') {
        note!("{line}");
    }
    let folder = judge.temporary_folder()?;
    match judge.program(lesson, &work, into.unwrap_or(folder.path()))? {
        Ok(program) if into.is_some() => {
            say!("Your program is {}", program.display());
            Ok(ExitCode::SUCCESS)
        }
        Ok(program) if lesson.is_project => {
            let mut command = Command::new(program);
            command.current_dir(course.folder(lesson));
            Ok(pass_on(start(command.args(args.iter().map(whole_path)))?))
        }
        Ok(program) => Ok(pass_on(start(Command::new(program).args(args))?)),
        Err(failure) => {
            note!("{}", report::explain(lesson, None, &failure, &work));
            Ok(ExitCode::FAILURE)
        }
    }
}

/// A project runs in its own folder, and must still find a file that was named from here.
fn whole_path(arg: &OsString) -> OsString {
    match path::absolute(arg) {
        Ok(file) if file.is_file() => file.into(),
        _ => arg.clone(),
    }
}

/// Runs a copy of the learner's program. Ctrl-C ends that, and the runner stays to remove the copy.
pub(super) fn start(program: &mut Command) -> Result<ExitStatus> {
    signal_hook::flag::register(signal_hook::consts::SIGINT, Default::default())?;
    process::hand_over(program)
}

pub fn play(course: &Course, game: &str, args: &[OsString]) -> Result<ExitCode> {
    let games: Vec<_> = course
        .lessons
        .iter()
        .flat_map(|lesson| {
            games_of(course, lesson)
                .into_iter()
                .map(move |game| (game, lesson))
        })
        .collect();
    let Some((game, lesson)) = games
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(game))
    else {
        let [names, projects] = [false, true].map(|is_project| {
            let games = games.iter().filter(|(_, l)| l.is_project == is_project);
            Vec::from_iter(games.map(|(name, _)| name.as_str())).join(", ")
        });
        let choices = format!("You can play: {names}. The finished projects are: {projects}.");
        return Err(Unknown(format!("there is no game `{game}`. {choices}")).into());
    };
    let package = match &lesson.game {
        Some(folder) => folder.replace("games/", "game-"),
        None => format!("solution-{}", lesson.id),
    };
    let mut cargo = cargo_run(course, &package);
    cargo.args(["--release", "--bin", game, "--"]).args(args);
    Ok(pass_on(process::hand_over(&mut cargo)?))
}

/// The package of a lesson's program owns a game by giving a binary that name.
fn games_of(course: &Course, lesson: &Lesson) -> Vec<String> {
    let manifest = match &lesson.game {
        Some(folder) => fs::read_to_string(course.root.join(folder).join(MANIFEST)).ok(),
        None => lesson.solution.get(MANIFEST).cloned(),
    };
    let manifest: Option<toml::Table> = manifest.and_then(|text| text.parse().ok());
    let binaries = manifest
        .as_ref()
        .and_then(|table| table.get("bin")?.as_array());
    let names = binaries
        .into_iter()
        .flatten()
        .filter_map(|binary| binary.get("name")?.as_str());
    names.map(str::to_owned).collect()
}

pub fn book(course: &Course, no_open: bool, port: Option<u16>, build: bool) -> Result<ExitCode> {
    note!("Starting the book. The first time, building its renderer takes a minute or so.");
    let mut cargo = cargo_run(course, "ludus-book");
    cargo.arg("--").arg(course.root.join("book"));
    cargo
        .args(no_open.then_some("--no-open"))
        .args(build.then_some("--build"));
    cargo.arg("--runner").arg(std::env::current_exe()?);
    cargo.args(port.map(|port| format!("--port={port}")));
    // The system closes our end of this pipe however we end, and the server then ends too.
    let (input, _ours) = std::io::pipe()?;
    cargo.arg("--until-input-ends").stdin(input);
    Ok(pass_on(process::hand_over(&mut cargo)?))
}

/// Runs one of the course's packages in the current folder, so that relative paths work.
pub(super) fn cargo_run(course: &Course, package: &str) -> Command {
    let mut cargo = process::cargo();
    cargo.args(["run", "--package", package, "--manifest-path"]);
    cargo.arg(course.root.join("Cargo.toml"));
    cargo
}

/// A program's "bad usage" stays 2. Any other failure, a panic included, is 1.
pub(super) fn pass_on(status: ExitStatus) -> ExitCode {
    match status.code() {
        Some(0) => ExitCode::SUCCESS,
        Some(2) => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    }
}
