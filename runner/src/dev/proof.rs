//! Proves that a lesson's checks are fair, by judging many forms of it.

use std::ops::Range;

use anyhow::Result;

use crate::authors::edit::Form;
use crate::authors::lesson::Lesson;
use crate::judge::Judge;
use crate::judge::locate::Attempt;
use crate::judge::verdict::Failure;
use crate::learner::work::Work;
use crate::report;
use crate::system::files::Files;
use crate::system::style;

/// What is wrong with the lesson. `solved` supplies the earlier lessons.
pub fn lesson(judge: &Judge, lesson: &Lesson, solved: &Work) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    let count = lesson.exercises.len();

    for done in 0..=count {
        let form = |index| {
            if index < done {
                Form::Reference
            } else {
                Form::Starter
            }
        };
        // A project that stops at one stage may well pass a later one, so those are not tried.
        let tried = if lesson.is_project { done + 1 } else { count };
        let work = solved.with(lesson, form)?;
        let verdicts = attempt(judge, lesson, &work, 0..tried.min(count))?;
        for (index, (exercise, verdict)) in lesson.exercises.iter().zip(verdicts).enumerate() {
            let fault = match verdict {
                None if index < done => continue,
                None => "passes".to_owned(),
                Some(said) if index < done => format!("fails:\n{}", said.text),
                Some(said) if !said.ran && !exercise.is_drill() => {
                    format!("does not compile:\n{}", said.text)
                }
                Some(said) => match &exercise.bug {
                    Some(words) if index == done && !said.contains(words) => said.lacking(words),
                    _ => continue,
                },
            };
            faults.push(format!("with {done} solved, `{}` {fault}", exercise.id));
        }
    }

    for (index, exercise) in lesson.exercises.iter().enumerate() {
        let with = |edit, range| {
            let work = solved.with(lesson, Form::only(index, edit))?;
            attempt(judge, lesson, &work, range)
        };
        for (number, trap) in (1..).zip(&exercise.traps) {
            let fault = match with(&trap.wrong, index..index + 1)?.remove(0) {
                None => "passes".to_owned(),
                Some(said) if !said.contains(&trap.says) => said.lacking(&trap.says),
                Some(_) => continue,
            };
            faults.push(format!("trap {number} of `{}` {fault}", exercise.id));
        }
        for (number, answer) in (1..).zip(&exercise.also) {
            if let Some(said) = with(answer, 0..count)?.into_iter().flatten().next() {
                let id = &exercise.id;
                faults.push(format!(
                    "other answer {number} of `{id}` fails:\n{}",
                    said.text
                ));
            }
        }
    }
    Ok(faults)
}

/// What is wrong with the verdicts on whole programs that meet a project's contract.
pub fn answers(
    judge: &Judge,
    lesson: &Lesson,
    solved: &Work,
    answers: Vec<(String, Files)>,
) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for (name, files) in answers {
        let mut work = solved.clone();
        work.replace(lesson, files);
        let verdicts = attempt(judge, lesson, &work, 0..lesson.exercises.len())?;
        if let Some(said) = verdicts.into_iter().flatten().next() {
            faults.push(format!("answers/{name} fails:\n{}", said.text));
        }
    }
    Ok(faults)
}

/// A failure as the learner would read it.
struct Said {
    text: String,
    ran: bool,
}

impl Said {
    /// Wherever the lines happen to be wrapped.
    fn contains(&self, words: &str) -> bool {
        style::one_line(&self.text).contains(words)
    }

    fn lacking(&self, words: &str) -> String {
        format!("fails without saying \"{words}\":\n{}", self.text)
    }
}

fn attempt(
    judge: &Judge,
    lesson: &Lesson,
    work: &Work,
    range: Range<usize>,
) -> Result<Vec<Option<Said>>> {
    let verdicts = range
        .clone()
        .zip(judge.judge_some(lesson, work, range)?.verdicts);
    let said = |index: usize, failure: Failure| {
        let exercise = Attempt { lesson, work }.owner(index, &failure);
        let text = report::explain(lesson, exercise, &failure, work);
        Said {
            text: anstream::adapter::strip_str(&text).to_string(),
            ran: matches!(failure, Failure::Stopped { .. }),
        }
    };
    Ok(verdicts
        .map(|(index, verdict)| verdict.map(|f| said(index, f)))
        .collect())
}
