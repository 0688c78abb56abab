//! The two habits that compile, and then give a wrong answer.

use super::fill;
use super::pattern::Code;
use crate::authors::lesson::Exercise;
use crate::judge::locate::Attempt;
use crate::judge::verdict::Place;
use crate::system::files;

/// A real comment can look the same, so this says only what is true of both.
const DIVISION: &str = "Line <line> ends with `<word>`, which Rust reads as a comment. If you meant \
    to divide, write one `/`. With two integers, that gives an integer.";

const CATCH_ALL: &str = "In line <line>, the pattern `<word>` compares nothing. A plain name is a \
    new variable that matches every value, so the arms below it are never tried. Write the value \
    itself, with quotes if it is text, or compare with `==` in an `if`.";

/// An arm that is only a name, and is not the last.
const CATCH_ALL_ARMS: [&str; 2] = ["VARIABLE => … , ~}", "VARIABLE => {…} ~,|}"];

/// The note on a wrong answer to this exercise.
pub fn on_wrong_answer(attempt: Attempt, exercise: &Exercise, has_warning: bool) -> Option<String> {
    let package = attempt.work.package(attempt.lesson);
    let is_theirs = |name: &String| name.ends_with(".rs") && !package.given.contains(name);
    let mut sources = package.files.iter().filter(|(name, _)| is_theirs(name));
    sources.find_map(|(name, bytes)| {
        let path = attempt.lesson.path(name);
        let is_inside = |line| attempt.contains(exercise, &Place::new(&path, line));
        let note = note(&files::text(bytes), has_warning, is_inside)?;
        // A project's heading names no file.
        Some(if attempt.lesson.is_project {
            format!("Look at {path}. {note}")
        } else {
            note
        })
    })
}

/// The compiler always warns of an arm that is never tried. Without a warning, the `=>` is a macro's.
pub(super) fn note(
    source: &str,
    has_warning: bool,
    is_inside: impl Fn(usize) -> bool,
) -> Option<String> {
    let code = Code::new(source, 0..0);
    if let Some(comment) = code.find("QUIET_DIVISION").find(|t| is_inside(t.line)) {
        return Some(fill(DIVISION, comment));
    }
    let names = CATCH_ALL_ARMS.iter().flat_map(|arm| code.find(arm));
    let mut arms = names.filter(|name| {
        // A name after anything else is the end of a guard, or of a longer pattern.
        let before = code
            .tokens
            .iter()
            .rfind(|t| t.bytes.end <= name.bytes.start);
        before.is_some_and(|token| matches!(token.text, "{" | "," | "}"))
    });
    let name = arms.find(|name| has_warning && is_inside(name.line))?;
    Some(fill(CATCH_ALL, name))
}
