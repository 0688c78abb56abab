//! What comes after a lesson, and which extras may wait.

use crate::progress::{Progress, State};
use crate::system::style::{self, wrap};

/// A line that names the lesson to work on. It is empty while some lesson is still to be judged.
pub fn step(progress: &Progress) -> String {
    match progress.unfinished() {
        _ if !progress.is_complete() => String::new(),
        Some(next) => {
            let id = &progress.lessons[next].lesson.id;
            wrap(&format!("\nNext: {id}.{}", way_round(progress, next)))
        }
        None => wrap(&format!("\n{}", nothing_left(progress))),
    }
}

/// For an extra, a line that names the lesson to do instead.
pub fn way_round(progress: &Progress, index: usize) -> String {
    match progress.unfinished_numbered() {
        Some(instead) if progress.lessons[index].lesson.is_extra() => format!(
            "\nA lesson with a letter may wait: you can go on with {} instead.",
            progress.lessons[instead].lesson.id
        ),
        _ => String::new(),
    }
}

/// For the end of the course. What was passed over on the way is still there to be done.
pub fn nothing_left(progress: &Progress) -> String {
    let open = progress.extras().filter(|s| s.state == State::NotStarted);
    let open: Vec<_> = open.map(|status| status.lesson.id.as_str()).collect();
    if progress.numbered().any(|s| s.state == State::NotStarted) {
        format!(
            "No later lesson is left to do. Well played!\nTo choose an earlier one: {}",
            style::command("list")
        )
    } else if open.is_empty() {
        "No lesson is left to do. Well played!".to_owned()
    } else {
        format!(
            "No numbered lesson is left to do. Well played!\nStill open: {}.",
            open.join(", ")
        )
    }
}

/// A line for each unfinished extra that the report on `focus` passes over.
pub fn set_aside(progress: &Progress, focus: usize) -> String {
    let lines = progress.lessons.iter().enumerate().filter(|(index, s)| {
        let fails = s.state == State::InProgress && !s.is_pending();
        fails && *index != focus && progress.is_walked_past(*index)
    });
    let lines: String = lines
        .map(|(_, status)| {
            let (id, number) = (&status.lesson.id, status.lesson.number());
            format!("\n{id} is begun, and may wait. For its verdict: cargo test {number}")
        })
        .collect();
    if lines.is_empty() {
        lines
    } else {
        lines + "\n"
    }
}
