//! Finds an exercise in the learner's file, however it has been edited.

use std::ops::Range;

use crate::judge::Work;
use crate::lesson::{Exercise, Lesson};
use crate::verdict::{CompileError, Failure, Place};
use crate::{derive, files};

/// A lesson, and the learner's code for it.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub lesson: &'a Lesson,
    pub work: &'a Work,
}

impl<'a> Attempt<'a> {
    /// The exercise's file, with the line on which it begins if that can be found.
    pub fn place(self, exercise: &Exercise) -> String {
        let path = self.lesson.path(&exercise.file);
        match self.lines(exercise) {
            Some(lines) => format!("{path}:{}", lines.start),
            None => path,
        }
    }

    pub fn contains(self, exercise: &Exercise, at: &Place) -> bool {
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
            Failure::Compile(error) => self.culprit(error),
            Failure::Missing(_) | Failure::Manifest { .. } => None,
            Failure::NoCheck | Failure::Stopped { .. } => Some(index),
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
        let squeeze = |code: &str| {
            let code: String = code.split_whitespace().collect();
            code.replace("(mut", "(")
                .replace(",mut", ",")
                .replace(",)", ")")
        };
        let at = error.at.as_ref()?;
        self.lesson
            .exercises
            .iter()
            .enumerate()
            .find_map(|(index, exercise)| {
                let was_given =
                    matches!(exercise.starter, derive::Edit::Todo(_)) || exercise.bug.is_some();
                if exercise.is_drill() || !was_given || at.file == self.lesson.path(&exercise.file)
                {
                    return None;
                }
                let (_, signature) = derive::signature(self.lesson.reference_of(exercise))?;
                let kept = squeeze(&self.text(exercise)).contains(&(squeeze(signature) + "{"));
                (!kept).then_some((index, signature))
            })
    }

    /// From the exercise's first line of code up to its closing brace, counted from 1. The brace is
    /// left out because the compiler points at a file's last one when any is missing.
    fn lines(self, exercise: &Exercise) -> Option<Range<usize>> {
        let mut reference = self.lesson.reference_of(exercise).lines().map(str::trim);
        let first = reference.find(|line| !line.starts_with(['/', '#']))?;
        let opening = first.split_inclusive(['(', '{']).next()?;

        let text = self.text(exercise);
        let lines: Vec<_> = text.lines().collect();
        let start = lines
            .iter()
            .position(|line| line.trim_start().starts_with(opening))?;
        let closing = lines[start].replace(lines[start].trim_start(), "}");
        let length = lines[start..]
            .iter()
            .position(|line| line.trim_end() == closing || *line == "}");
        // A field's attribute stands on the line above it.
        let first = if lines[..start]
            .last()
            .is_some_and(|line| line.trim().starts_with("#["))
        {
            start
        } else {
            start + 1
        };
        Some(first..start + 1 + length.unwrap_or(lines.len() - start))
    }

    fn text(self, exercise: &Exercise) -> String {
        let bytes = self.work.files(&self.lesson.id).get(&exercise.file);
        bytes.map(|bytes| files::text(bytes)).unwrap_or_default()
    }
}
