//! Makes every form of a lesson from its solution: the starter, the reference, and any step or
//! wrong answer between them.
//!
//! The only marker is mdBook's, so the book includes the very lines that are cut out here:
//! `// ANCHOR: id` before an exercise and `// ANCHOR_END: id` after it.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files::Files;
use crate::lesson::Lesson;

pub const SKIP_MARKER: &str = "SKIPPED.txt";
const OPEN: &str = "// ANCHOR: ";
const CLOSE: &str = "// ANCHOR_END: ";

/// A change to one exercise's reference code.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// The function's body becomes a `todo!()` with this message.
    Todo(String),
    /// The function's body becomes this.
    Body(String),
    /// Everything between the anchors becomes this.
    Code(String),
    /// In each pair, the first text, which must occur once, becomes the second.
    Swap(Vec<(String, String)>),
}

impl Default for Edit {
    /// Changes nothing.
    fn default() -> Self {
        Self::Swap(Vec::new())
    }
}

/// One exercise's part in a form of the lesson.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Starter,
    Reference,
    Edited(&'a Edit),
}

impl<'a> Form<'a> {
    /// The reference throughout, but for one edited exercise.
    pub fn only(edited: usize, edit: &'a Edit) -> impl Fn(usize) -> Self {
        move |index| match index == edited {
            true => Self::Edited(edit),
            false => Self::Reference,
        }
    }
}

pub fn starter(lesson: &Lesson) -> Result<Files> {
    lesson_files(lesson, |_| Form::Starter)
}

pub fn reference(lesson: &Lesson) -> Result<Files> {
    lesson_files(lesson, |_| Form::Reference)
}

/// The reference, and the marker that tells it from a learner's own work.
pub fn skipped(lesson: &Lesson) -> Result<Files> {
    let mut files = reference(lesson)?;
    let note =
        "This lesson was skipped, so it holds the reference. `ludus reset` starts it afresh.\n";
    files.insert(SKIP_MARKER.to_owned(), note.into());
    Ok(files)
}

/// The learner's folder, with each exercise (counted from 0) in the form that `form` gives.
pub fn lesson_files<'a>(lesson: &'a Lesson, form: impl Fn(usize) -> Form<'a>) -> Result<Files> {
    if lesson.is_project {
        return crate::project::files(lesson, form);
    }
    let mut files = Files::new();
    for (name, text) in &lesson.solution {
        let text = match name.as_str() {
            "Cargo.toml" => manifest(text),
            _ => source(lesson, text, &form)?,
        };
        files.insert(name.clone(), text.into_bytes());
    }
    Ok(files)
}

pub fn manifest_is_edited(lesson: &Lesson, files: &Files) -> bool {
    let original = lesson.solution.get("Cargo.toml").map(|text| manifest(text));
    files
        .get("Cargo.toml")
        .map(|bytes| crate::files::text(bytes))
        != original
}

/// Drills get `test = false`, so that a broken one stops nothing else. The checks lose the feature
/// that can write snapshots.
fn manifest(solution: &str) -> String {
    let mut text = String::new();
    let renamed = solution
        .replace("solution-", "lesson-")
        .replace("tests/kit\"", "tests/kit\", default-features = false");
    for line in renamed.split_inclusive('\n') {
        text += line;
        if line.starts_with("path = \"drills/") {
            text += "test = false\n";
        }
    }
    text
}

fn source<'a>(
    lesson: &'a Lesson,
    mut rest: &str,
    form: impl Fn(usize) -> Form<'a>,
) -> Result<String> {
    let mut text = String::new();
    while let Some(at) = rest.find("// ANCHOR") {
        let line_start = rest[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let margin = &rest[line_start..at];
        text += &rest[..line_start];
        let (marker, after) = rest[at..].split_once('\n').unwrap_or((&rest[at..], ""));
        let id = marker.strip_prefix(OPEN);
        let exercises = &lesson.exercises;
        let Some(index) = exercises.iter().position(|e| Some(e.id.as_str()) == id) else {
            rest = after;
            continue;
        };
        let (exercise, number) = (&exercises[index], index + 1);
        let context = || format!("solutions/{}, exercise `{}`", lesson.id, exercise.id);
        let code = anchored(rest, &exercise.id)
            .context("the anchor is not closed")
            .with_context(context)?;
        rest = &after[code.len()..];

        let form = form(index);
        if !exercise.is_drill() {
            let planted = matches!(form, Form::Starter) && exercise.bug.is_some();
            let task = if planted {
                ": this code has a bug. Find it and fix it."
            } else {
                ""
            };
            text += &format!("{margin}// Exercise {number}{task}\n");
        }
        text += &match form {
            Form::Reference => Ok(code.to_owned()),
            Form::Starter => exercise.starter.apply(code, margin, number),
            Form::Edited(edit) => edit.apply(code, margin, number),
        }
        .with_context(context)?;
    }
    Ok(text + rest)
}

impl Edit {
    fn apply(&self, code: &str, margin: &str, number: usize) -> Result<String> {
        match self {
            Self::Todo(task) => with_body(code, &format!("todo!(\"exercise {number}: {task}\")")),
            Self::Body(body) => with_body(code, body),
            Self::Code(code) => Ok(textwrap::indent(code.trim_end(), margin) + "\n"),
            Self::Swap(pairs) => pairs.iter().try_fold(code.to_owned(), |code, (old, new)| {
                let count = code.matches(old.as_str()).count();
                ensure!(count == 1, "`{old}` must occur once, not {count} times");
                Ok(code.replace(old, new))
            }),
        }
    }
}

/// Replaces the body of the first function in `code`, which rustfmt has laid out.
fn with_body(code: &str, body: &str) -> Result<String> {
    let (start, signature) = signature(code).context("there is no function")?;
    let margin = &signature[..signature.len() - signature.trim_start().len()];
    let open = start + signature.len() + " {\n".len();
    let close = code[open - 1..]
        .find(&format!("\n{margin}}}"))
        .context("the function is not closed")?;
    let body = textwrap::indent(body.trim_end(), &format!("{margin}    "));
    Ok(format!(
        "{}{body}\n{}",
        &code[..open],
        &code[open + close..]
    ))
}

/// Where the first function in `code` starts, and its text up to the brace, margin included.
pub fn signature(code: &str) -> Option<(usize, &str)> {
    let mut start = 0;
    for line in code.split_inclusive('\n') {
        if line
            .trim_start()
            .trim_start_matches("pub ")
            .starts_with("fn ")
        {
            let (signature, _) = code[start..].split_once(" {\n")?;
            return Some((start, signature));
        }
        start += line.len();
    }
    None
}

/// The names of the anchors in a file.
pub fn anchors(text: &str) -> impl Iterator<Item = &str> {
    text.split(OPEN)
        .skip(1)
        .filter_map(|rest| rest.lines().next())
}

/// The lines between a pair of anchors.
pub fn anchored<'a>(text: &'a str, id: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("{OPEN}{id}\n"))?;
    let (code, _) = rest.split_once(&format!("{CLOSE}{id}\n"))?;
    Some(code.trim_end_matches(' '))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const METHOD: &str = "    /// One.\n    pub fn one(\n        &self,\n    ) -> u8 {\n        if true {\n            1\n        }\n    }\n";

    #[test]
    fn a_todo_replaces_the_body_alone() {
        assert_eq!(
            Edit::Todo("count".into()).apply(METHOD, "    ", 3).unwrap(),
            "    /// One.\n    pub fn one(\n        &self,\n    ) -> u8 {\n        todo!(\"exercise 3: count\")\n    }\n"
        );
    }

    #[test]
    fn a_swap_that_no_longer_fits_is_an_error() {
        let stale = Edit::Swap(vec![("false".into(), "true".into())]);
        let error = stale.apply(METHOD, "", 1).unwrap_err();
        assert_eq!(error.to_string(), "`false` must occur once, not 0 times");
    }

    #[test]
    fn an_anchor_is_not_confused_with_a_longer_one() {
        let text = "// ANCHOR: flip_all\na\n// ANCHOR_END: flip_all\n  // ANCHOR: flip\n  b\n  // ANCHOR_END: flip\n";
        assert_eq!(anchored(text, "flip"), Some("  b\n"));
        assert_eq!(anchors(text).collect::<Vec<_>>(), ["flip_all", "flip"]);
    }
}
