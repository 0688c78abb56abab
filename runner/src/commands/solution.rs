//! `solution`: the reference beside the learner's code, wherever the two differ.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use similar::TextDiff;
use textwrap::core::display_width;

use crate::authors::course::Course;
use crate::authors::derive;
use crate::authors::lesson::Lesson;
use crate::judge::Judge;
use crate::progress::{Progress, State};
use crate::system::style::{self, BOLD, paint};
use crate::system::{files, output};

const CONTEXT_LINES: usize = 3;

pub fn solution(course: &Course, named: Option<&Lesson>, yes: bool) -> Result<ExitCode> {
    let progress = Progress::assess(course, &Judge::new(course), named)?;
    let status = &progress.lessons[progress.focus(named)];
    let lesson = status.lesson;
    let finished = matches!(status.state, State::Solved | State::Skipped);
    if !finished && !yes && !confirm(lesson) {
        note!("Not shown. For a smaller step: {}", style::command("hint"));
        return Ok(ExitCode::FAILURE);
    }

    let screen = io::stdout()
        .is_terminal()
        .then(|| crossterm::terminal::size().ok());
    let width = screen
        .flatten()
        .map_or(usize::MAX, |(columns, _)| columns.into());
    let reference = derive::reference(lesson)?;
    if lesson.is_project {
        // Two programs that were designed apart have no lines to set side by side.
        for (file, text) in reference.iter().filter(|(file, _)| file.ends_with(".rs")) {
            let path = format!("solutions/{}/{file}", lesson.id);
            say!("{}\n\n{}", paint(BOLD, path), files::text(text));
        }
    } else {
        let mut seen = Vec::new();
        for file in lesson.exercises.iter().map(|exercise| &exercise.file) {
            if !seen.contains(&file) {
                seen.push(file);
                let yours = progress.work.text(lesson, file);
                let both = compare(&yours, &files::text(&reference[file]), width);
                say!("{}\n\n{both}", paint(BOLD, lesson.path(file)));
            }
        }
    }
    say!(
        "The end of chapter {} says why it is written so.",
        lesson.number()
    );
    Ok(ExitCode::SUCCESS)
}

fn confirm(lesson: &Lesson) -> bool {
    let id = &lesson.id;
    output::to_stderr(format_args!(
        "{id} is not solved yet. Show all its answers anyway? [y/N] "
    ));
    let mut answer = String::new();
    // Bytes that are not text are not a yes.
    let _ = io::stdin().read_line(&mut answer);
    if !io::stdin().is_terminal() {
        note!("");
    }
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}

/// In two columns if they fit in `width`, and otherwise one below the other.
fn compare(yours: &str, reference: &str, width: usize) -> String {
    let [yours, reference] = [yours, reference].map(|text| text.lines().collect::<Vec<_>>());
    let mut text = String::new();
    for hunk in TextDiff::from_slices(&yours, &reference).grouped_ops(CONTEXT_LINES) {
        let mut rows = vec![(Some("YOURS"), Some("SOLUTION"))];
        for change in hunk {
            let (left, right) = (&yours[change.old_range()], &reference[change.new_range()]);
            let height = left.len().max(right.len());
            rows.extend((0..height).map(|row| (left.get(row).copied(), right.get(row).copied())));
        }
        let left: Vec<_> = rows.iter().filter_map(|row| row.0).collect();
        let right: Vec<_> = rows.iter().filter_map(|row| row.1).collect();
        let widest = |lines: &[&str]| {
            lines
                .iter()
                .map(|line| display_width(line))
                .max()
                .unwrap_or(0)
        };
        let column = widest(&left);
        if column + widest(&right) + " | ".len() > width {
            text += &format!("{}\n\n{}\n\n", left.join("\n"), right.join("\n"));
            continue;
        }
        for (left, right) in rows {
            let (left, right) = (left.unwrap_or(""), right.unwrap_or(""));
            let gap = " ".repeat(column - display_width(left));
            text += format!("{left}{gap} | {right}").trim_end();
            text += "\n";
        }
        text += "\n";
    }
    if text.is_empty() {
        "Yours is the same as the solution.\n".to_owned()
    } else {
        text.trim_end().to_owned() + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn columns_give_way_to_a_stack_on_a_narrow_screen() {
        let (yours, reference) = ("{\n  1 + 1\n}", "{\n  let n = 2;\n  n\n}");
        assert_eq!(
            compare(yours, reference, 80),
            "YOURS   | SOLUTION\n{       | {\n  1 + 1 |   let n = 2;\n        |   n\n}       | }\n"
        );
        assert_eq!(
            compare(yours, reference, 20),
            format!("YOURS\n{yours}\n\nSOLUTION\n{reference}\n")
        );
    }
}
