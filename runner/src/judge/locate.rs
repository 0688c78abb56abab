//! Finds an exercise in the learner's file, however it has been edited.

use std::ops::Range;

use crate::authors::anchors;
use crate::authors::edit::Edit;
use crate::authors::lesson::{Exercise, Lesson};
use crate::judge::verdict::{Cause, CompileError, Failure, Place};
use crate::learner::work::Work;

/// A lesson, and the learner's code for it.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub lesson: &'a Lesson,
    pub work: &'a Work<'a>,
}

impl<'a> Attempt<'a> {
    /// The exercise's file, with the line on which it begins if that can be found.
    pub fn place(self, exercise: &Exercise) -> String {
        if self.lesson.is_project {
            return format!("lessons/{}", self.lesson.id);
        }
        let path = self.lesson.path(&exercise.file);
        match self.lines(exercise) {
            Some(lines) => format!("{path}:{}", lines.start),
            None => path,
        }
    }

    /// The line to open for a failure: the one that it names, if that is the learner's, or else
    /// the exercise's first.
    pub fn line_to_edit(self, exercise: Option<usize>, failure: Option<&Failure>) -> Place {
        let named = match failure {
            Some(Failure::Compile(error)) => error.at.clone(),
            Some(Failure::Stopped {
                cause: Cause::Todo { at, .. } | Cause::Panic { at, .. },
                ..
            }) => Some(at.clone()),
            Some(Failure::Manifest { file, .. } | Failure::NotText(file)) => {
                Some(Place::new(file, 1))
            }
            _ => None,
        };
        named.filter(|at| at.lesson().is_some()).unwrap_or_else(|| {
            let exercise = &self.lesson.exercises[exercise.unwrap_or(0)];
            let lines = (!self.lesson.is_project).then(|| self.lines(exercise));
            let line = lines.flatten().map_or(1, |lines| lines.start);
            Place::new(&self.lesson.path(&exercise.file), line)
        })
    }

    /// Any line of a project may belong to any of its stages.
    pub fn contains(self, exercise: &Exercise, at: &Place) -> bool {
        if self.lesson.is_project {
            return at.lesson() == Some(&self.lesson.id);
        }
        at.file == self.lesson.path(&exercise.file)
            && (exercise.is_drill()
                || self
                    .lines(exercise)
                    .is_some_and(|lines| lines.contains(&at.line)))
    }

    /// The exercise to blame for the verdict on exercise `index`. An error that stops the library
    /// from building is the verdict on many, but it is the fault of one at most.
    pub fn owner(self, index: usize, failure: &Failure) -> Option<usize> {
        match failure {
            _ if self.lesson.exercises[index].is_drill() => Some(index),
            Failure::Compile(_) if self.lesson.is_project => None,
            Failure::Compile(error) => self.culprit(error),
            Failure::NoCheck | Failure::Stopped { .. } => Some(index),
            _ => None,
        }
    }

    fn culprit(self, error: &CompileError) -> Option<usize> {
        let at = error.at.as_ref()?;
        let mut exercises = self.lesson.exercises.iter();
        let inside =
            exercises.position(|exercise| !exercise.is_drill() && self.contains(exercise, at));
        inside.or_else(|| Some(self.changed_signature(error)?.0))
    }

    /// An exercise whose signature is no longer there, if `error` is in code that calls it.
    pub fn changed_signature(self, error: &CompileError) -> Option<(usize, &'a str)> {
        let at = error.at.as_ref()?;
        if at.lesson().is_some_and(|id| id != self.lesson.id) {
            return None;
        }
        self.lesson
            .exercises
            .iter()
            .enumerate()
            .find_map(|(index, exercise)| {
                let was_given = matches!(exercise.starter, Edit::Todo(_)) || exercise.bug.is_some();
                if exercise.is_drill() || !was_given || at.file == self.lesson.path(&exercise.file)
                {
                    return None;
                }
                let (_, signature) = anchors::signature(self.lesson.reference_of(exercise))?;
                let name = signature.split_once("fn ")?.1.split(['(', '<']).next()?;
                let code = without_names(&self.work.text(self.lesson, &exercise.file));
                let kept = code.contains(&(without_names(signature) + "{"));
                (!kept && error.rendered.contains(name)).then_some((index, signature))
            })
    }

    /// From the exercise's first line of code up to its closing brace, counted from 1. The brace is
    /// left out because the compiler points at a file's last one when any is missing.
    fn lines(self, exercise: &Exercise) -> Option<Range<usize>> {
        let mut reference = self.lesson.reference_of(exercise).lines().map(str::trim);
        let first = reference.find(|line| !line.starts_with(['/', '#']))?;
        let opening = first.split_inclusive(['(', '{']).next()?;

        let text = self.work.text(self.lesson, &exercise.file);
        let lines: Vec<_> = text.lines().collect();
        if first.starts_with("use ") && !exercise.is_drill() {
            // An exercise that has its own imports is a whole module.
            return Some(1..lines.len() + 1);
        }
        let start = lines
            .iter()
            .position(|line| line.trim_start().starts_with(opening))?;
        let closing = lines[start].replace(lines[start].trim_start(), "}");
        let length = lines[start..]
            .iter()
            .position(|line| line.trim_end() == closing || *line == "}");
        // A field's attribute stands on the line above it.
        let has_attribute = start > 0 && lines[start - 1].trim().starts_with("#[");
        let first = if has_attribute { start } else { start + 1 };
        Some(first..start + 1 + length.unwrap_or(lines.len() - start))
    }
}

/// Code without its spaces and the names of its parameters, which are the learner's to change.
fn without_names(code: &str) -> String {
    let code = code.replace("::", ".");
    let pieces = code.split_inclusive(['(', ',', '{']);
    let types = pieces.map(|piece| {
        piece
            .split_once(':')
            .filter(|(name, _)| !name.contains(')'))
            .map_or(piece, |(_, kind)| kind)
    });
    let code: String = types.flat_map(str::split_whitespace).collect();
    code.replace(",)", ")")
}

#[cfg(test)]
mod tests {
    use super::without_names;

    #[test]
    fn only_the_types_of_a_signature_matter() {
        let original = without_names("pub fn f(x: usize, s: &mut fmt::F) -> (u8, u8)");
        assert_eq!(
            without_names("pub fn f(\n mut column: usize,\n t: &mut fmt::F,\n) -> (u8, u8)"),
            original
        );
        assert_ne!(
            without_names("pub fn f(x: usize, s: &fmt::F) -> (u8, u8)"),
            original
        );
    }

    #[test]
    fn a_colon_in_the_body_does_not_hide_the_end_of_the_signature() {
        let signature = "fn f(x: u8) -> Result<u8, Fault>";
        let code = format!("{signature} {{\n let all: Vec<u8> = g(x);\n}}");
        assert!(without_names(&code).contains(&(without_names(signature) + "{")));
    }
}
