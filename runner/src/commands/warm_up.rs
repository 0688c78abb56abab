//! For a learner who comes back: what they last did, and one old drill to do again.
//!
//! The drill is a fresh copy among the runner's own files, so no answer and no state can change.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use crate::authors::course::Course;
use crate::authors::derive;
use crate::authors::lesson::Lesson;
use crate::judge::Judge;
use crate::learner::hints;
use crate::progress::{Progress, State};
use crate::report;
use crate::system::style::{self, GOOD, paint};
use crate::system::{files, links};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const FEWEST_DAYS: u64 = 3;
/// Of the drills that needed the most hints. They take turns.
const CHOICES: usize = 5;

/// A paragraph for somebody who has saved nothing for some days, or else nothing.
pub fn greeting(progress: &Progress) -> String {
    let Some((index, days)) = last_visit(progress) else {
        return String::new();
    };
    let (status, lesson) = (&progress.lessons[index], progress.lessons[index].lesson);
    let passed = (0..lesson.exercises.len())
        .filter(|&it| status.passed(it))
        .count();
    let what = match status.state {
        State::Solved => format!("solved {}", lesson.id),
        State::Skipped => format!("skipped {}", lesson.id),
        _ => format!(
            "were working on {}, and had {passed} of its {} done",
            lesson.id,
            lesson.exercises.len()
        ),
    };
    let offer = chosen(progress).map(|(lesson, drill)| {
        let (id, number) = (&lesson.exercises[drill].id, lesson.number());
        format!(" To warm up, press w, and do `{id}` from lesson {number} again. It needed a hint last time.")
    });
    let words = format!(
        "Welcome back. {days} days ago you {what}.{}",
        offer.unwrap_or_default()
    );
    style::wrap(&words) + "\n\n"
}

/// Writes the drill's starter the first time, and judges it.
pub fn warm_up(course: &Course) -> Result<ExitCode> {
    let mut judge = Judge::new(course);
    let progress = Progress::assess(course, &judge, None)?;
    let Some((lesson, index)) = chosen(&progress) else {
        say!(
            "There is no warm-up today. One is offered after {FEWEST_DAYS} days away, if a drill needed a hint."
        );
        return Ok(ExitCode::SUCCESS);
    };
    let (drill, copy) = (&lesson.exercises[index], place(&progress, lesson, index));
    let mut files = progress.work.package(lesson).files.clone();
    if !copy.exists() {
        let starter = derive::starter(lesson)?.remove(&drill.file);
        files::write(&copy, &starter.context("the drill has no starter")?)?;
    }
    files.insert(drill.file.clone(), fs::read(&copy)?);
    let mut work = progress.work.clone();
    work.replace(lesson, files);
    judge.use_cache = false;
    let Some(failure) = judge.judge_some(lesson, &work, [index])?.verdicts.remove(0) else {
        say!(
            "{} You still know it. Now for your lesson.",
            paint(GOOD, "Warmed up.")
        );
        return Ok(ExitCode::SUCCESS);
    };
    let shown = copy
        .strip_prefix(&course.root)
        .unwrap_or(&copy)
        .display()
        .to_string();
    let verdict = report::explain(lesson, Some(index), &failure, &work);
    say!(
        "{}",
        links::add(
            &verdict.replace(&lesson.path(&drill.file), &shown),
            &course.root
        )
    );
    say!(
        "\nThis is a fresh copy, and your own answer is untouched. Edit\n    {shown}\nand then press w to check it."
    );
    Ok(ExitCode::FAILURE)
}

/// The lesson that was saved last, and how many days ago, if that is enough.
fn last_visit(progress: &Progress) -> Option<(usize, u64)> {
    let index = progress.latest_first()[0];
    let saved = progress.lessons[index]
        .last_worked
        .filter(|&it| it != SystemTime::UNIX_EPOCH)?;
    let days = saved.elapsed().ok()?.as_secs() / DAY.as_secs();
    (days >= FEWEST_DAYS).then_some((index, days))
}

/// A number that stays the same until the learner next saves a lesson.
fn absence(progress: &Progress) -> u64 {
    let saved = progress.lessons[progress.latest_first()[0]].last_worked;
    let since = saved.and_then(|it| it.duration_since(SystemTime::UNIX_EPOCH).ok());
    since.unwrap_or_default().as_secs()
}

fn chosen<'a>(progress: &Progress<'a>) -> Option<(&'a Lesson, usize)> {
    last_visit(progress)?;
    let (keep, mut drills) = (progress.work.course.keep(), Vec::new());
    for status in progress
        .lessons
        .iter()
        .filter(|it| it.state != State::Skipped)
    {
        for (index, exercise) in status.lesson.exercises.iter().enumerate() {
            if exercise.is_drill() && status.passed(index) {
                drills.push((
                    hints::seen(&keep, status.lesson, exercise),
                    status.lesson,
                    index,
                ));
            }
        }
    }
    drills.retain(|&(hints, ..)| hints > 0);
    drills.sort_by_key(|&(hints, ..)| Reverse(hints));
    let turn = absence(progress).checked_rem(drills.len().min(CHOICES) as u64)?;
    let (_, lesson, index) = drills[turn as usize];
    Some((lesson, index))
}

/// Each absence has a folder of its own, so a drill that comes round again starts afresh.
fn place(progress: &Progress, lesson: &Lesson, index: usize) -> PathBuf {
    let day = absence(progress) / DAY.as_secs();
    let name = format!("warm-up/{day}/{}.rs", lesson.exercises[index].id);
    progress.work.course.scratch().join(name)
}
