//! Proves that a lesson's checks are fair, by judging many forms of it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use ludus::authors::edit::{Edit, Form};
use ludus::authors::lesson::{Exercise, Lesson};
use ludus::judge::Judge;
use ludus::judge::locate::Attempt;
use ludus::judge::verdict::Failure;
use ludus::learner::work::Work;
use ludus::report;
use ludus::system::files::Files;
use ludus::system::style;

use crate::trials;

/// What is wrong with the lesson. `solved` supplies the earlier lessons.
pub fn lesson(judge: &Judge, lesson: &Lesson, solved: &Work) -> Result<Vec<String>> {
    let mut faults = steps(judge, lesson, solved)?;
    for round in trials::rounds(lesson) {
        let form = |index| match round.iter().find(|trial| trial.exercise == index) {
            Some(trial) => Form::Edited(trial.edit),
            None => Form::Reference,
        };
        let judged = round.iter().flat_map(|trial| trial.judged.iter().copied());
        let failures = attempt(judge, lesson, &solved.with(lesson, form)?, judged)?;
        for trial in &round {
            let said = trial.judged.iter().find_map(|index| failures.get(index));
            let (kind, fault) = match (trial.says, said) {
                (Some(_), None) => ("trap", "passes".to_owned()),
                (Some(words), Some(said)) if !said.contains(words) => ("trap", said.lacking(words)),
                (None, Some(said)) => ("other answer", format!("fails:\n{}", said.text)),
                _ => continue,
            };
            let id = &lesson.exercises[trial.exercise].id;
            faults.push(format!("{kind} {} of `{id}` {fault}", trial.number));
        }
    }
    Ok(faults)
}

/// With the first few exercises solved, exactly those must pass.
fn steps(judge: &Judge, lesson: &Lesson, solved: &Work) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    let count = lesson.exercises.len();
    // A teacher's project need not say how each stage is taken out of it.
    let is_missing = |stage: &Exercise| matches!(&stage.starter, Edit::Swap(all) if all.is_empty());
    let has_steps = lesson.is_released() || !lesson.exercises.iter().skip(1).any(is_missing);
    for done in (0..=count).filter(|&done| has_steps || done == 0 || done == count) {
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
        let failures = attempt(judge, lesson, &work, 0..tried.min(count))?;
        for (index, exercise) in lesson.exercises.iter().enumerate().take(tried) {
            let fault = match failures.get(&index) {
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
        let failures = attempt(judge, lesson, &work, 0..lesson.exercises.len())?;
        if let Some(said) = failures.values().next() {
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

/// The failures among these exercises, by index.
fn attempt(
    judge: &Judge,
    lesson: &Lesson,
    work: &Work,
    exercises: impl IntoIterator<Item = usize>,
) -> Result<BTreeMap<usize, Said>> {
    let exercises = BTreeSet::from_iter(exercises);
    let judgement = judge.judge_some(lesson, work, exercises.clone())?;
    let said = |index: usize, failure: Failure| {
        let exercise = Attempt { lesson, work }.owner(index, &failure);
        let text = report::explain(lesson, exercise, &failure, work);
        Said {
            text: anstream::adapter::strip_str(&text).to_string(),
            ran: matches!(failure, Failure::Stopped { .. }),
        }
    };
    let verdicts = exercises.into_iter().zip(judgement.verdicts);
    Ok(verdicts
        .filter_map(|(index, verdict)| Some((index, said(index, verdict?))))
        .collect())
}
