//! Which parts of the learner's own Othello are theirs.

use std::time::SystemTime;

use super::habits::tokens::tokens;
use crate::authors::lesson::{Lesson, MAIN};
use crate::judge::verdict::Place;
use crate::learner::work::Work;
use crate::progress::{Progress, State, Status};
use crate::system::files;
use crate::system::style::{self, BOLD, GOOD, PLAIN, paint};

pub struct Part<'a> {
    pub lesson: &'a Lesson,
    name: &'a str,
    pub source: Source,
    pub last_worked: Option<SystemTime>,
}

/// Whose code plays a part. It is the solution's for every reason but the first.
#[derive(PartialEq)]
pub enum Source {
    /// Right or wrong.
    Learner,
    NotStarted,
    Todo(Place),
    /// The game does not compile with the learner's.
    Refused,
}

impl<'a> Part<'a> {
    pub fn all(progress: &Progress<'a>) -> Vec<Self> {
        let part = |status: &Status<'a>| {
            let lesson = status.lesson;
            let name = lesson.part.as_deref()?;
            let source = match status.state {
                State::NotStarted | State::Skipped => Source::NotStarted,
                _ => first_todo(lesson, &progress.work).map_or(Source::Learner, Source::Todo),
            };
            Some(Self {
                lesson,
                name,
                source,
                last_worked: status.last_worked,
            })
        };
        progress.lessons.iter().filter_map(part).collect()
    }
}

/// In the lesson's library. The game runs neither its drills nor its program.
fn first_todo(lesson: &Lesson, work: &Work) -> Option<Place> {
    let is_library = |file: &str| file.starts_with("src/") && file.ends_with(".rs") && file != MAIN;
    let files = work.package(lesson).files.iter();
    files
        .filter(|(file, _)| is_library(file))
        .find_map(|(file, code)| {
            let code = files::text(code);
            let tokens = tokens(&code);
            let todo = tokens.windows(2).find(|pair| {
                matches!(
                    (pair[0].text, pair[1].text),
                    ("todo" | "unimplemented", "!")
                )
            })?;
            Some(Place::new(&lesson.path(file), todo[0].line))
        })
}

/// What the game opens with.
pub fn parts(parts: &[Part]) -> String {
    const IN_A_LINE: usize = 3;
    let theirs = parts.iter().filter(|p| p.source == Source::Learner).count();
    let tally = match (theirs, parts.len()) {
        (0, _) => "Each lesson that you finish takes over one of its parts.".to_owned(),
        (theirs, all) if theirs == all => format!("You have written all {all} of its parts!"),
        (theirs, all) => format!("You have written {theirs} of its {all} parts."),
    };
    let mut text = format!("{} {tally}\n\n", paint(BOLD, "Your own Othello."));
    for line in parts.chunks(IN_A_LINE) {
        let items = line.iter().map(|part| {
            let (style, mark) = match part.source {
                Source::Learner => (GOOD, '✓'),
                _ => (PLAIN, '·'),
            };
            paint(
                style,
                format!("  {mark} {:>2} {:<18}", part.lesson.number(), part.name),
            )
        });
        text += &(String::from_iter(items) + "\n");
    }
    if 0 < theirs && theirs < parts.len() {
        text += "\nThe solution stands in for the rest.\n";
    }
    for part in parts {
        let number = part.lesson.number();
        text += &match &part.source {
            Source::Todo(at) => format!("Lesson {number} still has a todo!() at {at}\n"),
            Source::Refused => {
                let check = style::command(&format!("check {number}"));
                format!("The game does not compile with your lesson {number} yet: {check}\n")
            }
            _ => continue,
        };
    }
    text
}

pub fn after_a_panic() -> String {
    let check = style::command("check");
    format!("\nA bug has stopped the game. It may be in any part with a ✓. To find it: {check}")
}
