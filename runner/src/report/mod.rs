//! Puts the learner's progress into words.

mod asides;
mod failure;
mod habits;
mod ideas;
mod next;
mod notes;
mod parts;

use crate::authors::lesson::Lesson;
use crate::judge::verdict::{Cause, Failure};
use crate::learner::work::Work;
use crate::progress::{Progress, State, Status};
use crate::system::style::{self, BAD, BOLD, GOOD, PLAIN, WIDTH, paint};
pub use asides::{on_earlier, own_tests, stand_ins, strays};
pub use failure::explain;
pub use habits::{habit_in, tokens};
pub use next::{nothing_left, step};
pub(crate) use parts::{Part, Source, after_a_panic, parts};

/// The whole report on one lesson, ending with what to type next.
pub fn report(progress: &Progress, focus: usize) -> String {
    let status = &progress.lessons[focus];
    let mut text = String::new();
    let is_left_out = |s: &Status| s.lesson.is_extra() && s.state != State::Solved;
    if let Some(before) = progress.lessons[..focus].iter().rfind(|s| !is_left_out(s))
        && (before.state, status.state) == (State::Solved, State::NotStarted)
    {
        text = paint(GOOD, format!("{} is solved.", before.lesson.id));
        if !before.lesson.is_practice() {
            text += &format!("\n  See your program:   {}", run(before.lesson));
        }
        if before.lesson.part.is_some() {
            text += &format!("\n  Play your Othello:  {}", style::command("play"));
        }
        text += &format!(
            "\n  Get a review:       {}\n\n",
            on("review", before.lesson)
        );
    }
    text += &format!(
        "{}\n\n{}\n{}",
        heading(progress, focus),
        body(progress, focus),
        on_earlier(status, &progress.work)
    );
    if status.state == State::NotStarted && status.verdicts.is_empty() {
        text += &format!(
            "\nThe book:             {}\n\
             Check your edits:     cargo test\n\
             Look before you edit: {}\n",
            style::command("book"),
            style::command("check"),
        );
    } else if let Some((Some(_), failure)) = status.first_failure(&progress.work) {
        let command = |verb| match focus == progress.current() {
            true => style::command(verb),
            false => on(verb, status.lesson),
        };
        text += &format!("\nStuck? {}\n", command("hint"));
        text.extend(debugging(failure).map(|it| format!("{it}: {}\n", command("debug"))));
    } else if status.state == State::Solved {
        text += &format!(
            "\nGet a review of your code: {}\n",
            on("review", status.lesson)
        );
    }
    text + &next::set_aside(progress, focus) + &strays(progress.work.course)
}

/// The command that runs a lesson's program.
fn run(lesson: &Lesson) -> String {
    let release = if lesson.demo.release {
        " --release"
    } else {
        ""
    };
    let args = match lesson.own_args() {
        [] => String::new(),
        args => format!(" -- {}", args.join(" ")),
    };
    style::command(&format!("run {}{release}{args}", lesson.number()))
}

/// The command that does something to one lesson.
fn on(verb: &str, lesson: &Lesson) -> String {
    style::command(&format!("{verb} {}", lesson.number()))
}

/// The lesson's name, the tally and the checklist.
pub fn heading(progress: &Progress, focus: usize) -> String {
    let status = &progress.lessons[focus];
    let (id, tally) = (&status.lesson.id, tally(progress));
    let gap = WIDTH.saturating_sub(id.len());
    let title = format!("{}{tally:>gap$}", paint(BOLD, id));
    format!(
        "{}\n\n{}",
        title.trim_end(),
        checklist(status, &progress.work)
    )
}

/// The first failure, or else the next step.
pub fn body(progress: &Progress, focus: usize) -> String {
    let status = &progress.lessons[focus];
    let lesson = status.lesson;
    if let Some((index, failure)) = status.first_failure(&progress.work) {
        let verdict = explain(lesson, index, failure, &progress.work);
        return match next::way_round(progress, focus) {
            way if way.is_empty() || status.state != State::NotStarted => verdict,
            way => format!("{}\n{}", verdict.trim_end(), style::wrap(&way)),
        };
    }
    let next = next::step(progress);
    match status.state {
        State::Skipped => format!("You skipped this lesson, so it holds the solution.{next}"),
        State::Solved if lesson.is_practice() => paint(GOOD, "Solved.") + &next,
        State::Solved => format!(
            "{} See your program: {}{next}",
            paint(GOOD, "Solved."),
            run(lesson)
        ),
        State::InProgress => String::new(),
        State::NotStarted => {
            let (chapter, file) = (lesson.number(), lesson.path(&lesson.exercises[0].file));
            style::wrap(&format!(
                "Next: read chapter {chapter} of the book, then edit {file}{}",
                next::way_round(progress, focus)
            ))
        }
    }
}

/// What `debug` would add to this verdict, if it would add anything.
pub fn debugging(failure: &Failure) -> Option<&'static str> {
    let Failure::Stopped { cause, printed, .. } = failure else {
        return None;
    };
    match cause {
        Cause::Panic { .. } => Some("For a backtrace"),
        Cause::Wrong(words) if words.contains("with a panic at ") => Some("For a backtrace"),
        Cause::Wrong(_) if !printed.is_empty() => Some("For all that it printed"),
        _ => None,
    }
}

/// Empty while some lesson is still to be judged, because it might be wrong.
pub fn tally(progress: &Progress) -> String {
    if !progress.is_complete() {
        return String::new();
    }
    let count = |state| progress.numbered().filter(|s| s.state == state).count();
    let (solved, all) = (count(State::Solved), progress.numbered().count());
    let mut text = format!("{solved} of {all} lessons solved");
    if let skipped @ 1.. = count(State::Skipped) {
        text += &format!(", {skipped} skipped");
    }
    let extras = progress.extras();
    if let solved @ 1.. = extras.clone().filter(|s| s.state == State::Solved).count() {
        text += &format!(", and {solved} of {} extras", extras.count());
    }
    text
}

fn checklist(status: &Status, work: &Work) -> String {
    let exercises = &status.lesson.exercises;
    let digits = exercises.len().to_string().len();
    let longest = exercises.iter().map(|e| e.id.len()).max().unwrap_or(0);
    let width = longest + digits + "✓    ".chars().count();
    let failing = status.first_failure(work).and_then(|(index, _)| index);
    let mut text = String::new();
    for (index, exercise) in exercises.iter().enumerate() {
        let (style, mark) = if status.passed(index) {
            (GOOD, '✓')
        } else if failing == Some(index) {
            (BAD, '✗')
        } else if status.is_blocked(index) {
            (PLAIN, '?')
        } else {
            (PLAIN, '·')
        };
        if index % (WIDTH / width).max(1) == 0 {
            text.truncate(text.trim_end().len());
            text += "\n  ";
        }
        let item = format!("{mark} {:>digits$} {}", index + 1, exercise.id);
        text += &paint(style, &item);
        text += &" ".repeat(width - item.chars().count());
    }
    text.truncate(text.trim_end().len());
    for (index, exercise) in exercises.iter().enumerate() {
        if status.passed(index)
            && let Some(remark) = ideas::missed(status.lesson, exercise, work)
        {
            text += &format!("\n  {} passes, but {remark}.", exercise.id);
        }
    }
    text.trim_start_matches('\n').to_owned()
}

/// One line for a lesson: its mark, name and state.
pub fn list_line(status: &Status) -> String {
    let exercises = status.lesson.exercises.len();
    let passed = (0..exercises).filter(|&index| status.passed(index)).count();
    let (style, mark, detail) = match status.state {
        State::Solved => (GOOD, '✓', String::new()),
        State::InProgress if status.is_pending() => (PLAIN, '·', "  being checked".to_owned()),
        State::InProgress => (BOLD, '✗', {
            let kind = if status.lesson.is_project {
                "stages"
            } else {
                "exercises"
            };
            format!("  {passed} of {exercises} {kind}")
        }),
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
pub fn json<'a>(statuses: impl IntoIterator<Item = &'a Status<'a>>) -> String {
    let lesson = |status: &Status| {
        let exercises = status.lesson.exercises.iter().enumerate();
        let exercises: Vec<_> = exercises
            .map(|(index, e)| serde_json::json!({"id": e.id, "passed": status.passed(index)}))
            .collect();
        serde_json::json!({"id": status.lesson.id, "state": status.state, "exercises": exercises})
    };
    let (extras, numbered): (Vec<_>, _) = statuses.into_iter().partition(|s| s.lesson.is_extra());
    let [lessons, extras] = [numbered, extras].map(|s| Vec::from_iter(s.into_iter().map(lesson)));
    let [lessons, extras] = [lessons, extras].map(serde_json::Value::Array);
    // Written out, so that `lessons` comes first.
    format!(r#"{{"lessons":{lessons},"extras":{extras}}}"#)
}
