//! Plain `cargo test`: the report, then one libtest result for each lesson.

use std::process::ExitCode;

use anyhow::Result;
use libtest_mimic::{Arguments, Failed, FormatSetting, Trial};

use crate::authors::course::Course;
use crate::judge::Judge;
use crate::progress::{Progress, State, Status};
use crate::report;

/// Runs the test target behind plain `cargo test`.
pub fn cargo_test() -> ExitCode {
    crate::commands::finish(run(Arguments::from_args()))
}

fn run(mut arguments: Arguments) -> Result<ExitCode> {
    let course = Course::find()?;
    let filter = arguments.filter.as_deref();
    if let Some(lesson) = filter.and_then(|name| course.lesson(name).ok()) {
        arguments.filter = Some(lesson.id.clone());
    }

    let mut progress = Progress::glance(&course)?;
    let mut focus = None;
    let chosen: Vec<usize> = (trials(&progress, focus).iter().enumerate())
        .filter(|(_, trial)| !arguments.is_filtered_out(trial))
        .map(|(index, _)| index)
        .collect();
    if let (false, Some(&last)) = (arguments.list, chosen.last()) {
        let judge = Judge::new(&course);
        match chosen[..] {
            [only] => progress = Progress::assess(&course, &judge, Some(&course.lessons[only]))?,
            _ => progress.complete(&judge)?,
        }
        focus = progress.unfinished_among(|index| chosen.contains(&index));
        let report = report::report(&progress, focus.unwrap_or(last));
        say!("\n{}", report.trim_end());
    }

    // A line for each lesson would push the report off the screen.
    if arguments.format.is_none() && !arguments.quiet && !arguments.list {
        arguments.format = Some(FormatSetting::Terse);
    }
    arguments.test_threads = Some(1);
    Ok(libtest_mimic::run(&arguments, trials(&progress, focus)).exit_code())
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
