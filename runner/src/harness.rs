//! Plain `cargo test`: the report, then one libtest result for each lesson.

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use libtest_mimic::{Arguments, Failed, FormatSetting, Trial};

use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::commands::{check, finish};
use crate::judge::{self, Judge};
use crate::learner::own_tests;
use crate::progress::{Progress, State, Status};
use crate::system::process;

/// Runs the test target behind plain `cargo test`.
pub fn cargo_test() -> ExitCode {
    finish(run(Arguments::from_args()))
}

fn run(mut arguments: Arguments) -> Result<ExitCode> {
    judge::ask_for_toolchain();
    let course = Course::find()?;
    let mut progress = Progress::glance(&course)?;
    if let Some(name) = arguments.filter.clone() {
        if let Ok(lesson) = course.lesson(&name) {
            arguments.filter = Some(lesson.id.clone());
        } else if !arguments.list && !course.lessons.iter().any(|l| l.id.contains(&name)) {
            if let Some(lesson) = with_own_test(&progress, &name) {
                return run_own_tests(&course, lesson);
            }
            let Some(lesson) = with_exercise(&progress, &name) else {
                // This is no failure: `cargo test --workspace NAME` comes here too.
                say!(
                    "\nNo lesson, exercise or test of yours is called {name:?}, so none was run.\n"
                );
                return Ok(ExitCode::SUCCESS);
            };
            arguments.filter = Some(lesson.id.clone());
        }
    }

    let mut focus = None;
    let chosen: Vec<usize> = (trials(&progress, focus).iter().enumerate())
        .filter(|(_, trial)| !arguments.is_filtered_out(trial))
        .map(|(index, _)| index)
        .collect();
    if let (false, Some(&last)) = (arguments.list, chosen.last()) {
        let judge = Judge::new(&course);
        match chosen[..] {
            [only] => progress = Progress::assess(&course, &judge, Some(&course.lessons[only]))?,
            _ if chosen.len() == course.lessons.len() => progress.up_to_a_failure(&judge)?,
            _ => progress.complete(&judge)?,
        }
        focus = progress.unfinished_among(|index| chosen.contains(&index));
        say!("");
        check::show_report(&progress, focus.unwrap_or(last), &judge);
        if chosen.len() > 1 && !progress.is_complete() {
            note!("\nNow checking your other lessons. You need not wait: Ctrl-C does no harm.");
            progress.complete(&judge)?;
        }
    }

    // A line for each lesson would push the report off the screen.
    if arguments.format.is_none() && !arguments.quiet && !arguments.list {
        arguments.format = Some(FormatSetting::Terse);
    }
    arguments.test_threads = Some(1);
    Ok(libtest_mimic::run(&arguments, trials(&progress, focus)).exit_code())
}

/// The lessons in the order in which a name is looked for: the learner's latest first.
fn latest_first<'a>(progress: &Progress<'a>) -> impl Iterator<Item = &'a Lesson> {
    let indexes = progress.latest_first().into_iter();
    indexes.map(|index| progress.lessons[index].lesson)
}

fn with_exercise<'a>(progress: &Progress<'a>, name: &str) -> Option<&'a Lesson> {
    latest_first(progress).find(|lesson| lesson.exercises.iter().any(|e| e.id == name))
}

fn with_own_test<'a>(progress: &Progress<'a>, filter: &str) -> Option<&'a Lesson> {
    // A filter may begin with the test's modules, and may be any part of its name.
    let part = filter.rsplit("::").next().unwrap_or(filter);
    let is_exercise = with_exercise(progress, filter).is_some();
    let fits = |name: &String| name == part || (!is_exercise && name.contains(part));
    latest_first(progress).find(|lesson| own_tests::names(lesson, &progress.work).iter().any(fits))
}

/// Hands this very command to cargo in the lesson's folder.
fn run_own_tests(course: &Course, lesson: &Lesson) -> Result<ExitCode> {
    note!(
        "\nThat test is your own, so it is run in lessons/{}.\n",
        lesson.id
    );
    let mut cargo = process::cargo();
    cargo.current_dir(course.folder(lesson));
    cargo.args(["test", "--"]).args(env::args_os().skip(1));
    let has_passed = process::hand_over(&mut cargo)?.success();
    // That is the code of any failed `cargo test`.
    Ok(ExitCode::from(if has_passed { 0 } else { 101 }))
}

/// An unfinished extra that was walked past fails only if it is the `focus` of the report.
fn trials(progress: &Progress, focus: Option<usize>) -> Vec<Trial> {
    let trial = |(index, status): (usize, &Status)| {
        let result = match status.state {
            State::Solved => Ok(()),
            _ => Err(Failed::without_message()),
        };
        let ignored = match status.state {
            State::NotStarted | State::Skipped => true,
            State::InProgress => progress.is_walked_past(index) && focus != Some(index),
            State::Solved => false,
        };
        Trial::test(&status.lesson.id, || result).with_ignored_flag(ignored)
    };
    progress.lessons.iter().enumerate().map(trial).collect()
}
