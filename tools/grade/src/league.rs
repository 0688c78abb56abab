//! `ludus league`: each student's lesson 26, in the teacher's own Othello program, against all others.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};
use ludus::authors::course::Course;
use ludus::commands::launch;
use ludus::commands::tools::League;
use ludus::learner::owner::Standing;
use ludus::note;
use ludus::report::tokens::{Token, tokens};
use ludus::system::files;

use crate::class::{Class, Student};
use crate::hall::{Desk, Hall};
use crate::marking::footing::{self, Footing};
use crate::marking::surviving;
use crate::reports::{distinct, printable};
use crate::sandbox::Walls;
use crate::submission;
use crate::syllabus::Syllabus;

const SEARCH: &str = "26-search";
const PROGRAM: &str = "28-tournament";
/// The highest that plays by lesson 26's `evaluate` and search.
const LEVEL: &str = "3";
const SOLUTION: &str = "solution";

pub fn league(course: Course, request: &League) -> Result<ExitCode> {
    let games = request.games;
    ensure!(
        (2..=10_000).contains(&games) && games.is_multiple_of(2),
        "--games is an even number from 2 to 10000"
    );
    let chosen = course.list(SEARCH)?;
    let syllabus = &Syllabus { course, chosen };
    let students = Class::read(&request.class.dir, syllabus)?;
    let walls = Walls::new(&syllabus.course, &request.class, None)?;
    let hall = Hall::open(syllabus, walls, "league")?;
    note!("Building the engines. The first is slow, because its crates are built too.");
    hall.prepare_program(syllabus.course.lesson(PROGRAM)?, true)?;

    let folder = tempfile::tempdir_in(syllabus.scratch())?;
    let engines = hall.each(&students.students, |student| {
        let own = tempfile::tempdir_in(&folder)?.keep();
        surviving(|| command(&hall, &engine(&hall, student, &own)?))
    });
    let mut members = Vec::new();
    let mut names = BTreeSet::from([SOLUTION.to_owned()]);
    for (student, engine) in students.students.iter().zip(engines) {
        let name = printable(&student.title()).replace(['=', ':'], " ");
        let name = distinct(name.trim(), &mut names);
        match engine {
            Ok(engine) => members.push(format!("{name}=gtp:{engine}")),
            Err(error) => note!(
                "{name} does not play: {}.",
                printable(&format!("{error:#}"))
            ),
        }
    }
    ensure!(!members.is_empty(), "nobody has an engine");

    let mut args = vec!["league".to_owned(), format!("--games={games}")];
    args.extend(request.seed.map(|seed| format!("--seed={seed}")));
    args.extend(["--".to_owned(), format!("{SOLUTION}=engine:{LEVEL}")]);
    let args = Vec::from_iter(args.into_iter().chain(members).map(Into::into));
    launch::play(&syllabus.course, "othello", &args)
}

/// It is built on the solutions, so that a fault in another lesson costs no game. Only if it needs
/// something of the student's own is it built on their other lessons.
fn engine(hall: &Hall, student: &Student, folder: &Path) -> Result<PathBuf> {
    let course = &hall.syllabus.course;
    let (search, program) = (course.lesson(SEARCH)?, course.lesson(PROGRAM)?);
    let mut submission = submission::read(student, hall.syllabus)?;
    let theirs = match submission.lessons.remove(SEARCH) {
        Some(theirs) if theirs.standing == Standing::Begun => theirs,
        Some(_) => bail!("{SEARCH} is not begun, or was skipped"),
        None if submission.doubts.is_empty() => bail!("{SEARCH} was not handed in"),
        None => bail!("{}", submission.doubts[0]),
    };
    for (name, code) in theirs
        .files
        .iter()
        .filter(|(name, _)| name.starts_with("src/"))
    {
        let code = files::text(code);
        let is_todo = |pair: &[Token]| pair[0].text == "todo" && pair[1].text == "!";
        ensure!(
            !tokens(&code).windows(2).any(is_todo),
            "{SEARCH}/{name} has a todo!()"
        );
    }
    submission.lessons.retain(|&id, _| id < SEARCH);
    let (mut desk, stand_ins) = (Desk::new(hall), footing::stand_ins(hall)?);
    let own = footing::with_own(stand_ins.clone(), &submission.lessons);
    let mut lacking = None;
    for base in [stand_ins, own] {
        let footing = Footing::new(hall, &base, search, &theirs);
        match desk.program(program, &footing.work, folder)? {
            Ok(program) => return Ok(program),
            Err(_) => lacking = footing.lacking,
        }
    }
    bail!(
        "{}",
        lacking.unwrap_or_else(|| format!("{SEARCH} does not compile"))
    )
}

/// What starts an engine. A script holds the sandbox's many words, since the league shows a command
/// beside whatever it prints.
fn command(hall: &Hall, engine: &Path) -> Result<String> {
    let mut command = Command::new(engine);
    command.args(["gtp", "--level", LEVEL]);
    let command = hall.walls.alone(command);
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args());
    let words: Option<Vec<_>> = words.map(|word| word.to_str()).collect();
    let words = words.context("the course's path is not UTF-8")?;
    if matches!(hall.walls, Walls::None) {
        return Ok(format!("\"{}\"", words.join("\" \"")));
    }
    let script = engine.with_file_name("start");
    let text = format!("exec env -i PATH=\"$PATH\" {}\n", shlex::try_join(words)?);
    std::fs::write(&script, text)?;
    Ok(shlex::try_join(["sh", &script.to_string_lossy()])?)
}
