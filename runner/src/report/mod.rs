//! Puts the learner's progress into words.

mod failure;

use crate::progress::{Progress, State, Status};
use crate::style::{self, BAD, BOLD, GOOD, PLAIN, WIDTH, paint};
pub use failure::{explain, explain_build};

/// The whole report on one lesson, ending with what to type next.
pub fn report(progress: &Progress, focus: usize) -> String {
    let status = &progress.lessons[focus];
    let mut text = format!(
        "{}\n\n{}\n",
        heading(progress, focus),
        body(progress, focus)
    );
    if status.state == State::NotStarted && status.verdicts.is_empty() {
        text += &format!(
            "\nThe book:             {}\n\
             Check your edits:     cargo test\n\
             Look before you edit: {}\n",
            style::command("book"),
            style::command("check"),
        );
    } else if status.first_failure().is_some() {
        let hint = match focus == progress.current() {
            true => "hint".to_owned(),
            false => format!("hint {}", &status.lesson.id[..2]),
        };
        text += &format!("\nStuck? {}\n", style::command(&hint));
    }
    text
}

/// The lesson's name, the tally and the checklist.
pub fn heading(progress: &Progress, focus: usize) -> String {
    let status = &progress.lessons[focus];
    let (id, tally) = (&status.lesson.id, tally(progress));
    let gap = WIDTH.saturating_sub(id.len());
    format!("{}{tally:>gap$}\n\n{}", paint(BOLD, id), checklist(status))
}

/// The first failure, or else the next step.
pub fn body(progress: &Progress, focus: usize) -> String {
    let status = &progress.lessons[focus];
    let lesson = status.lesson;
    if let Some((index, failure)) = status.first_failure() {
        return explain(lesson, index, failure, &progress.work);
    }
    let run = |id: &str| style::command(&format!("run {}", &id[..2]));
    let next = match progress.unfinished() {
        Some(next) => format!("Next: {}.", progress.lessons[next].lesson.id),
        None => "No lesson is left to do. Well played!".to_owned(),
    };
    match status.state {
        State::Skipped => format!("You skipped this lesson, so it holds the reference.\n{next}"),
        State::Solved => {
            let solved = paint(GOOD, "Solved.");
            format!("{solved} See your program: {}\n{next}", run(&lesson.id))
        }
        State::NotStarted | State::InProgress => {
            let chapter = lesson.id[..2].trim_start_matches('0');
            let file = lesson.path(&lesson.exercises[0].file);
            let next = format!("Next: read chapter {chapter} of the book, then edit {file}");
            match focus.checked_sub(1).map(|before| &progress.lessons[before]) {
                Some(Status {
                    lesson,
                    state: State::Solved,
                    ..
                }) => {
                    let solved = paint(GOOD, format!("{} is solved.", lesson.id));
                    style::wrap(&format!(
                        "{solved} See your program: {}\n\n{next}",
                        run(&lesson.id)
                    ))
                }
                _ => style::wrap(&next),
            }
        }
    }
}

pub fn tally(progress: &Progress) -> String {
    let (solved, all) = (progress.count(State::Solved), progress.lessons.len());
    match progress.count(State::Skipped) {
        0 => format!("{solved} of {all} lessons solved"),
        skipped => format!("{solved} of {all} lessons solved, {skipped} skipped"),
    }
}

fn checklist(status: &Status) -> String {
    let exercises = &status.lesson.exercises;
    let width = exercises.iter().map(|e| e.id.len()).max().unwrap_or(0) + "✓ 1   ".chars().count();
    let failing = status.first_failure().map(|(index, _)| index);
    let mut text = String::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let (style, mark) = match status.passed(index) {
            true => (GOOD, '✓'),
            false if failing == Some(index) => (BAD, '✗'),
            false => (PLAIN, '·'),
        };
        if index % (WIDTH / width).max(1) == 0 {
            text.truncate(text.trim_end().len());
            text += "\n  ";
        }
        let item = format!("{mark} {} {}", index + 1, exercise.id);
        text += &paint(style, &item);
        text += &" ".repeat(width - item.chars().count());
    }
    text.trim_end().trim_start_matches('\n').to_owned()
}

/// One line for a lesson: its mark, name and state.
pub fn list_line(status: &Status) -> String {
    let exercises = status.lesson.exercises.len();
    let passed = (0..exercises).filter(|&index| status.passed(index)).count();
    let (style, mark, detail) = match status.state {
        State::Solved => (GOOD, '✓', String::new()),
        State::InProgress => (BOLD, '✗', format!("  {passed} of {exercises} exercises")),
        State::Skipped => (PLAIN, '-', String::new()),
        State::NotStarted => (PLAIN, '·', String::new()),
    };
    let (id, state) = (&status.lesson.id, status.state.name());
    paint(style, format!("{mark} {id:<18}{state}{detail}"))
}

pub fn list(progress: &Progress) -> String {
    let lines: String = progress
        .lessons
        .iter()
        .map(|s| format!("  {}\n", list_line(s)))
        .collect();
    format!("{lines}\n{}\n", tally(progress))
}

/// What `--json` prints. Scripts read this, so fields may be added but never changed.
pub fn json(statuses: &[Status]) -> String {
    let lesson = |status: &Status| {
        let exercises = status.lesson.exercises.iter().enumerate();
        let exercises: Vec<_> = exercises
            .map(|(index, e)| serde_json::json!({"id": e.id, "passed": status.passed(index)}))
            .collect();
        serde_json::json!({"id": status.lesson.id, "state": status.state, "exercises": exercises})
    };
    let lessons: Vec<_> = statuses.iter().map(lesson).collect();
    serde_json::json!({ "lessons": lessons }).to_string()
}
