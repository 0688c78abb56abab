//! Where the learner stands. All of it is worked out from the files; nothing is remembered.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::thread;
use std::time::SystemTime;

use anyhow::Result;
use serde::Serialize;

use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::judge::Judge;
use crate::judge::locate::Attempt;
use crate::judge::own_tests::Trouble;
use crate::judge::verdict::{Failure, Judgement, Place, Verdict};
use crate::learner::owner::{self, Standing};
use crate::learner::work::Work;
use crate::system::parallel;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    NotStarted,
    InProgress,
    Solved,
    Skipped,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::NotStarted => "not-started",
            Self::InProgress => "in-progress",
            Self::Solved => "solved",
            Self::Skipped => "skipped",
        }
    }
}

#[derive(Clone)]
pub struct Status<'a> {
    pub lesson: &'a Lesson,
    pub state: State,
    /// One for each exercise, or none if the lesson was not compiled.
    pub verdicts: Vec<Verdict>,
    /// The prints in earlier lessons that its checks ran into.
    pub leftovers: BTreeSet<Place>,
    /// `None` if it is not started.
    pub last_worked: Option<SystemTime>,
}

impl<'a> Status<'a> {
    /// As much as needs no compiler to tell.
    fn at_sight(lesson: &'a Lesson, work: &Work) -> Result<Self> {
        let standing = owner::standing(lesson, work.found(lesson))?;
        let state = match standing {
            Standing::Untouched => State::NotStarted,
            Standing::Skipped => State::Skipped,
            Standing::Begun => State::InProgress,
        };
        Ok(Self {
            lesson,
            state,
            verdicts: Vec::new(),
            leftovers: BTreeSet::new(),
            last_worked: owner::last_worked(lesson, work.found(lesson), standing),
        })
    }

    pub fn passed(&self, exercise: usize) -> bool {
        self.verdicts.get(exercise) == Some(&None)
    }

    /// The first failure, and the exercise that it belongs to, if any does.
    pub fn first_failure(&self, work: &Work) -> Option<(Option<usize>, &Failure)> {
        let mut verdicts = self.verdicts.iter().enumerate();
        let (index, failure) =
            verdicts.find_map(|(index, verdict)| Some((index, verdict.as_ref()?)))?;
        let lesson = self.lesson;
        Some((Attempt { lesson, work }.owner(index, failure), failure))
    }

    /// Whether the exercise could not even be tried, because the library does not build.
    pub fn is_blocked(&self, exercise: usize) -> bool {
        let verdict = self.verdicts.get(exercise).and_then(Option::as_ref);
        !self.lesson.exercises[exercise].is_drill()
            && verdict.is_some_and(|failure| {
                !matches!(failure, Failure::Stopped { .. } | Failure::NoCheck)
            })
    }

    /// What is wrong with the learner's own tests, if the lesson is theirs and compiles.
    pub fn own_tests(&self, judge: &Judge, work: &Work) -> Result<Option<Trouble>> {
        let is_begun = matches!(self.state, State::InProgress | State::Solved);
        if !is_begun
            || self.is_pending()
            || (0..self.verdicts.len()).any(|index| self.is_blocked(index))
        {
            return Ok(None);
        }
        judge.own_tests(self.lesson, work)
    }

    /// Edited, and not judged yet.
    pub fn is_pending(&self) -> bool {
        self.state == State::InProgress && self.verdicts.is_empty()
    }

    fn settle(&mut self, judgement: Judgement) {
        if judgement.verdicts.iter().all(Option::is_none) {
            self.state = State::Solved;
        }
        (self.verdicts, self.leftovers) = (judgement.verdicts, judgement.leftovers);
    }
}

#[derive(Clone)]
pub struct Progress<'a> {
    pub work: Work<'a>,
    pub lessons: Vec<Status<'a>>,
}

impl<'a> Progress<'a> {
    /// What can be told without compiling anything. Every edited lesson is left pending.
    pub fn glance(course: &'a Course) -> Result<Self> {
        Self::of(course, Work::read(course)?)
    }

    fn of(course: &'a Course, work: Work<'a>) -> Result<Self> {
        let lessons = course
            .lessons
            .iter()
            .map(|lesson| Status::at_sight(lesson, &work));
        let lessons = lessons.collect::<Result<_>>()?;
        Ok(Self { work, lessons })
    }

    /// Judges every edited lesson, or `only` one. The others then come from the cache, or are left
    /// pending: nobody should wait for ten lessons to hear about one.
    pub fn assess(course: &'a Course, judge: &Judge, only: Option<&'a Lesson>) -> Result<Self> {
        let Some(only) = only else {
            let mut progress = Self::glance(course)?;
            progress.complete(judge)?;
            return Ok(progress);
        };
        let work = Work::read(course)?;
        thread::scope(|scope| {
            let others = scope.spawn(|| Self::recall(course, judge, work.clone()));
            let mut status = Status::at_sight(only, &work)?;
            if status.is_pending() {
                status.settle(judge.judge(only, &work)?);
            }
            let mut progress = parallel::join(others)?;
            let index = progress.focus(Some(only));
            progress.lessons[index] = status;
            Ok(progress)
        })
    }

    fn recall(course: &'a Course, judge: &Judge, work: Work<'a>) -> Result<Self> {
        let mut progress = Self::of(course, work)?;
        for status in progress
            .lessons
            .iter_mut()
            .filter(|status| status.is_pending())
        {
            if let Some(judgement) = judge.recall(status.lesson, &progress.work) {
                status.settle(judgement);
            }
        }
        Ok(progress)
    }

    /// Judges the lessons that are pending.
    pub fn complete(&mut self, judge: &Judge) -> Result<()> {
        for status in self.lessons.iter_mut().filter(|status| status.is_pending()) {
            status.settle(judge.judge(status.lesson, &self.work)?);
        }
        Ok(())
    }

    /// The same, but only as far as the one that the learner is working on. Its failure may have
    /// changed what every later lesson is built on, and they should not wait to hear of it.
    pub fn up_to_a_failure(&mut self, judge: &Judge) -> Result<()> {
        let mut has_failed = false;
        for index in self.latest_first() {
            let may_wait = self.is_walked_past(index);
            let status = &mut self.lessons[index];
            if !status.is_pending() {
                continue;
            }
            if !has_failed {
                status.settle(judge.judge(status.lesson, &self.work)?);
                has_failed = status.state != State::Solved && !may_wait;
            } else if let Some(judgement) = judge.recall(status.lesson, &self.work) {
                status.settle(judgement);
            } else {
                break;
            }
        }
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        !self.lessons.iter().any(Status::is_pending)
    }

    /// Compiles a lesson that is not started, for a learner who asks to see its first verdict.
    pub fn preview(&mut self, index: usize, judge: &Judge) -> Result<()> {
        let status = &mut self.lessons[index];
        if status.state == State::NotStarted {
            status.verdicts = judge.judge(status.lesson, &self.work)?.verdicts;
        }
        Ok(())
    }

    pub fn numbered(&self) -> impl Iterator<Item = &Status<'a>> + Clone {
        self.lessons.iter().filter(|s| !s.lesson.is_extra())
    }

    pub fn extras(&self) -> impl Iterator<Item = &Status<'a>> + Clone {
        self.lessons.iter().filter(|s| s.lesson.is_extra())
    }

    /// Every lesson's index, beginning with the one that was worked on last.
    pub fn latest_first(&self) -> Vec<usize> {
        let mut indexes = Vec::from_iter(0..self.lessons.len());
        indexes.sort_by_key(|&index| Reverse(self.lessons[index].last_worked));
        indexes
    }

    /// Whether this is an extra that the learner has left for a later lesson.
    pub fn is_walked_past(&self, index: usize) -> bool {
        let (own, later) = (&self.lessons[index], &self.lessons[index + 1..]);
        let is_newer = |s: &Status| s.last_worked.is_some() && s.last_worked >= own.last_worked;
        own.lesson.is_extra() && later.iter().any(is_newer)
    }

    /// The lesson to work on: the unfinished one that was worked on last, or else the next after
    /// the last that was finished. An extra that was walked past counts only if it is in progress,
    /// and nothing else is left.
    pub fn unfinished(&self) -> Option<usize> {
        self.unfinished_among(|_| true)
    }

    /// The same, among the lessons whose indexes are `chosen`.
    pub fn unfinished_among(&self, chosen: impl Fn(usize) -> bool) -> Option<usize> {
        let is = |index: usize, state, walked_past| {
            chosen(index)
                && self.lessons[index].state == state
                && self.is_walked_past(index) == walked_past
        };
        let latest = self.latest_first();
        let begun = |walked_past| {
            let mut latest = latest.iter().copied();
            latest.find(|&index| is(index, State::InProgress, walked_past))
        };
        let next =
            (latest[0]..self.lessons.len()).find(|&index| is(index, State::NotStarted, false));
        begun(false).or(next).or(begun(true))
    }

    /// The lesson to work on for somebody who leaves every extra for later.
    pub fn unfinished_numbered(&self) -> Option<usize> {
        self.unfinished_among(|index| !self.lessons[index].lesson.is_extra())
    }

    /// The lesson that a command means when none is named.
    pub fn current(&self) -> usize {
        self.unfinished().unwrap_or(self.lessons.len() - 1)
    }

    /// This lesson, unless it is untouched: then the one that was just finished.
    pub fn latest(&self, index: usize) -> &Status<'a> {
        let so_far = &self.lessons[..=index];
        let begun = so_far.iter().rfind(|s| s.state != State::NotStarted);
        begun.unwrap_or(&so_far[0])
    }

    /// The lesson that was named, or else the current one.
    pub fn focus(&self, named: Option<&Lesson>) -> usize {
        let is_named = |status: &Status| named.is_some_and(|lesson| lesson.id == status.lesson.id);
        self.lessons
            .iter()
            .position(is_named)
            .unwrap_or(self.current())
    }
}
