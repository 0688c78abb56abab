//! Hints, one more each time that the learner asks.

use std::process::ExitCode;

use anyhow::Result;

use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::judge::Judge;
use crate::learner::hints;
use crate::progress::{Progress, State};
use crate::system::style::{self, BOLD, paint};

pub fn hint(course: &Course, named: Option<&Lesson>) -> Result<ExitCode> {
    let progress = Progress::assess(course, &Judge::new(course), named)?;
    say!("{}", next(course, &progress, progress.focus(named))?);
    Ok(ExitCode::SUCCESS)
}

/// The hints seen so far for the lesson's first unfinished exercise, and one more.
pub fn next(course: &Course, progress: &Progress, focus: usize) -> Result<String> {
    let status = &progress.lessons[focus];
    let lesson = status.lesson;
    if matches!(status.state, State::Solved | State::Skipped) {
        let state = status.state.name();
        return Ok(format!("{} is {state}, so it needs no hint.", lesson.id));
    }
    let Some(index) = status
        .first_failure(&progress.work)
        .map_or(Some(0), |(index, _)| index)
    else {
        return Ok(style::wrap(&format!(
            "{} does not build, {}. Fix what the verdict shows first. If it speaks of a \
             delimiter, count your brackets and braces, and remember that // hides the rest of \
             its line.",
            lesson.id,
            if lesson.is_project {
                "so no stage can be tried"
            } else {
                "and the cause is not inside one exercise"
            }
        )));
    };
    let exercise = &lesson.exercises[index];

    let (keep, all) = (course.keep(), exercise.hints.len());
    if all == 0 {
        return Ok(format!("`{}` has no hints.", exercise.id));
    }
    let shown = hints::seen(&keep, lesson, exercise)
        .saturating_add(1)
        .min(all);
    hints::remember(&keep, lesson, exercise, shown)?;

    let title = lesson.exercise_title(index).to_lowercase();
    let mut text = paint(BOLD, format!("{}, {title}: {}", lesson.id, exercise.id));
    for (number, hint) in (1..).zip(&exercise.hints[..shown]) {
        text += &format!("\n\nHint {number} of {all}. {}", hint.trim_end());
    }
    text += if shown < all {
        "\n\nAsk again for the next hint."
    } else if lesson.is_released() {
        "\n\nThat was the last hint. The solution is at the end of the chapter."
    } else {
        "\n\nThat was the last hint."
    };
    Ok(style::wrap(&text))
}
