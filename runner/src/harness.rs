//! Plain `cargo test`: the report, then one libtest result for each lesson.

use std::process::ExitCode;

use anstream::println;
use anyhow::Result;
use libtest_mimic::{Arguments, Failed, FormatSetting, Trial};

use crate::course::Course;
use crate::judge::{Judge, Work};
use crate::progress::{Progress, State};
use crate::report;

/// Runs the test target behind plain `cargo test`.
pub fn cargo_test() -> ExitCode {
    crate::cli::finish(run(Arguments::from_args()))
}

fn run(mut arguments: Arguments) -> Result<ExitCode> {
    let course = Course::find()?;
    let filter = arguments.filter.as_deref();
    if let Some(lesson) = filter.and_then(|name| course.lesson(name).ok()) {
        arguments.filter = Some(lesson.id.clone());
    }
    let trial = |id: &str, state: Option<State>| {
        let result = match state {
            Some(State::Solved) => Ok(()),
            _ => Err(Failed::without_message()),
        };
        let ignored = matches!(state, Some(State::NotStarted | State::Skipped));
        Trial::test(id, || result).with_ignored_flag(ignored)
    };

    let work = Work::read(&course)?;
    let mut trials = Vec::new();
    for lesson in &course.lessons {
        trials.push(trial(&lesson.id, State::at_sight(&course, lesson, &work)?));
    }
    let chosen: Vec<_> = (0..trials.len())
        .filter(|&index| !arguments.is_filtered_out(&trials[index]))
        .collect();

    if !arguments.list && !chosen.is_empty() {
        let progress = Progress::assess(&course, &Judge::new(&course))?;
        let first = |state| {
            chosen
                .iter()
                .find(|&&index| progress.lessons[index].state == state)
        };
        let focus = first(State::InProgress).or(first(State::NotStarted));
        let focus = focus.unwrap_or(&chosen[chosen.len() - 1]);
        println!("\n{}", report::report(&progress, *focus).trim_end());
        let statuses = progress.lessons.iter();
        trials = statuses
            .map(|s| trial(&s.lesson.id, Some(s.state)))
            .collect();
    }

    // A line for each lesson would push the report off the screen.
    if arguments.format.is_none() && !arguments.quiet && !arguments.list {
        arguments.format = Some(FormatSetting::Terse);
    }
    arguments.test_threads = Some(1);
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}
