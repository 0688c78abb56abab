//! `check` and `list`, and the report that `ludus` alone prints.

use std::process::ExitCode;

use anyhow::Result;

use super::exit_code;
use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::judge::Judge;
use crate::progress::{Progress, State};
use crate::report;
use crate::system::links;

pub fn report(course: &Course) -> Result<ExitCode> {
    one(course, None, false)?;
    Ok(ExitCode::SUCCESS)
}

pub fn one(course: &Course, named: Option<&Lesson>, json: bool) -> Result<ExitCode> {
    let judge = Judge::new(course);
    let mut progress = Progress::assess(course, &judge, named)?;
    let focus = progress.focus(named);
    if json {
        let mut asked = vec![&progress.lessons[focus]];
        // A script that names no lesson may rely on `lessons` to hold one.
        if named.is_none() && asked[0].lesson.is_extra() {
            let numbered = progress.unfinished_numbered();
            let numbered = numbered.map(|index| &progress.lessons[index]);
            asked.extend(numbered.or(progress.numbered().last()));
        }
        say!("{}", report::json(asked));
    } else {
        progress.preview(focus, &judge)?;
        show_report(&progress, focus, &judge);
    }
    Ok(exit_code(progress.lessons[focus].state == State::Solved))
}

/// Prints the report on one lesson, and only then waits for the learner's own tests.
pub fn show_report(progress: &Progress, focus: usize, judge: &Judge) {
    let (work, report) = (&progress.work, report::report(progress, focus));
    show!("{}", links::add(&report, &work.course.root));
    let latest = progress.latest(focus);
    let trouble = latest.own_tests(judge, work).unwrap_or_default();
    show!("{}", report::own_tests(latest.lesson, trouble));
}

pub fn all(course: &Course, json: bool) -> Result<ExitCode> {
    let mut judge = Judge::new(course);
    judge.use_cache = false;
    let progress = Progress::assess(course, &judge, None)?;
    if json {
        say!("{}", report::json(&progress.lessons));
    } else {
        show!("{}", report::list(&progress));
        if let Some(next) = progress.unfinished() {
            show!("\n{}", report::report(&progress, next));
        }
    }
    let mut numbered = progress.numbered();
    Ok(exit_code(numbered.all(|s| s.state == State::Solved)))
}

pub fn list(course: &Course, json: bool) -> Result<ExitCode> {
    let progress = Progress::assess(course, &Judge::new(course), None)?;
    if json {
        say!("{}", report::json(&progress.lessons));
    } else {
        show!("{}", report::list(&progress));
    }
    Ok(ExitCode::SUCCESS)
}
