//! Notes for habits from Python and JavaScript. `table.toml` has those that the compiler refuses.

mod pattern;
pub mod quiet;
#[cfg(test)]
mod tests;
pub mod tokens;
mod types;

use std::sync::LazyLock;

use serde::Deserialize;

use super::notes::UNDECLARED;
use crate::authors::derive;
use crate::judge::verdict::{CompileError, Mark};
use crate::learner::work::Work;
use crate::system::files;
use pattern::{Code, chooses};
use tokens::Token;

const TABLE: &str = include_str!("table.toml");

/// The error for a call with too many or too few arguments. It names no type.
const WRONG_ARGUMENTS: &str = "E0061";

static HABITS: LazyLock<Vec<Habit>> = LazyLock::new(|| {
    let table: Table<Habit> = toml::from_str(TABLE).expect("a test reads the same table");
    table.habit
});

#[derive(Deserialize)]
struct Table<Row> {
    habit: Vec<Row>,
}

/// A row, without the examples that only its test reads.
#[derive(Deserialize)]
struct Habit {
    code: String,
    at: Vec<String>,
    #[serde(default)]
    types: String,
    note: String,
    #[serde(default)]
    yields: bool,
}

pub struct Note {
    pub text: String,
    /// Whether an exercise's own advice on the same error is the better one.
    pub yields: bool,
}

/// The note on an error in a line that the learner wrote. A starter's own errors are there to be read.
pub fn on_error(error: &CompileError, work: &Work) -> Option<Note> {
    let at = error.at.as_ref()?;
    let mut lessons = work.course.lessons.iter();
    let lesson = lessons.find(|lesson| Some(lesson.id.as_str()) == at.lesson())?;
    let file = at.file.strip_prefix(&lesson.path(""))?;
    let package = work.package(lesson);
    if package.given.contains(file) {
        return None;
    }
    let source = work.text(lesson, file);
    let is_rust = |(name, _): &(&String, _)| name.ends_with(".rs");
    let sources = package.files.iter().filter(is_rust);
    let sources: Vec<_> = sources.map(|(_, bytes)| files::text(bytes)).collect();
    let (habit, token) = choose(error, &source, &sources)?;

    let line = source.lines().nth(token.line - 1)?.trim();
    let starter = derive::starter(lesson).ok()?;
    let starter = starter.get(file).map(|bytes| files::text(bytes));
    let was_given = starter.is_some_and(|text| text.lines().any(|given| given.trim() == line));
    (!was_given).then(|| Note {
        text: fill(&habit.note, &token),
        yields: habit.yields,
    })
}

/// The note on an error in a program that is all in one file.
pub fn habit_in(source: &str, error: &CompileError) -> Option<String> {
    let (habit, token) = choose(error, source, &[source.to_owned()])?;
    Some(fill(&habit.note, &token))
}

/// The first row that fits an error in `source`, which is one of the lesson's `sources`.
fn choose<'a>(
    error: &CompileError,
    source: &'a str,
    sources: &[String],
) -> Option<(&'static Habit, Token<'a>)> {
    let mark = error.mark.as_ref()?;
    let code = marked(source, mark)?;
    let error_code = error.code.as_deref().unwrap_or("syntax");
    // The learner's own `fn sum`, out of reach or wrongly called, has nothing to do with Python's.
    if (UNDECLARED.contains(&error_code) || error_code == WRONG_ARGUMENTS)
        && let Some(name) = code.tokens.get(code.marked.start)
        && sources.iter().any(|source| declares(source, name.text))
    {
        return None;
    }
    HABITS
        .iter()
        .filter(|habit| chooses(&habit.code, |code| code == error_code))
        .filter(|habit| types::are_named(&habit.types, &mark.words))
        .find_map(|habit| {
            let token = habit.at.iter().find_map(|at| code.find(at).next())?;
            Some((habit, token.clone()))
        })
}

fn marked<'a>(source: &'a str, mark: &Mark) -> Option<Code<'a>> {
    let byte = |(line, column): (usize, usize)| {
        let above = source.split_inclusive('\n').take(line.checked_sub(1)?);
        let start: usize = above.map(str::len).sum();
        let before = source[start..].chars().take(column.checked_sub(1)?);
        Some(start + before.map(char::len_utf8).sum::<usize>())
    };
    Some(Code::new(source, byte(mark.start)?..byte(mark.end)?))
}

fn declares(source: &str, name: &str) -> bool {
    tokens::tokens(source).windows(2).any(|pair| {
        matches!(pair[0].text, "fn" | "struct" | "enum" | "type") && pair[1].text == name
    })
}

fn fill(note: &str, token: &Token) -> String {
    note.replace("<line>", &token.line.to_string())
        .replace("<word>", token.text.trim_end())
}
