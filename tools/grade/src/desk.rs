//! Marks one student after another, in a folder of its own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::PoisonError;
use std::time::Duration;

use anyhow::{Result, bail};
use ludus::authors::derive;
use ludus::authors::lesson::Lesson;
use ludus::judge::locate::Attempt;
use ludus::judge::verdict::{Cause, Failure, Verdict};
use ludus::judge::{Judge, Sandbox};
use ludus::learner::owner::Standing;
use ludus::learner::work::Work;
use ludus::report;
use ludus::system::style;

use crate::hand_in::{self, Taken};
use crate::syllabus::{HandIn, Syllabus};

/// For one run of cargo. A few lines can keep the compiler busy for ever.
const BUILD_LIMIT: Duration = Duration::from_secs(120);

/// One student's result in one lesson.
pub struct Mark {
    /// For each exercise, why it failed, or `None` if it passed.
    pub failures: Vec<Option<String>>,
    /// The exercise that stops a student who has begun the lesson, if one does.
    pub stuck_on: Option<usize>,
    /// What the teacher should know. Each is a few words, such as "skipped".
    pub notes: Vec<String>,
    /// Whether there was any work to judge.
    pub is_begun: bool,
}

impl Mark {
    /// No marks for any of some exercises, because nothing could be judged.
    pub fn none(exercises: usize, why: &str) -> Self {
        Self {
            failures: vec![Some(why.to_owned()); exercises],
            stuck_on: None,
            notes: Vec::new(),
            is_begun: false,
        }
    }

    /// How many exercises passed.
    pub fn passed(&self) -> usize {
        self.failures.iter().filter(|why| why.is_none()).count()
    }

    fn noted(lesson: &Lesson, note: &str) -> Self {
        Self {
            notes: vec![note.to_owned()],
            ..Self::none(
                lesson.exercises.len(),
                &format!("No marks for this lesson: {note}."),
            )
        }
    }
}

/// A place to build and run code. Several may work at once, each in its own folder.
pub struct Desk<'a> {
    syllabus: &'a Syllabus,
    judge: Judge<'a>,
    /// It stands in for an earlier lesson that was not handed in.
    solutions: Work<'a>,
}

impl<'a> Desk<'a> {
    /// A desk that builds in `folder`.
    pub fn new(
        syllabus: &'a Syllabus,
        folder: PathBuf,
        sandbox: Option<&'a dyn Sandbox>,
    ) -> Result<Self> {
        let mut judge = Judge::in_folder(&syllabus.course, folder);
        judge.use_cache = false;
        judge.on_progress = &|_| {};
        judge.sandbox = sandbox;
        let mut solutions = Work::without_lessons(&syllabus.course);
        for lesson in &syllabus.course.lessons {
            solutions.replace(lesson, derive::reference(lesson)?);
        }
        Ok(Self {
            syllabus,
            judge,
            solutions,
        })
    }

    /// Marks the solutions, calling `on_lesson` after each. That builds the crates that students'
    /// code uses, and shows that full marks can be had here.
    pub fn prepare(&self, on_lesson: impl Fn()) -> Result<()> {
        for lesson in self.syllabus.lessons() {
            let verdicts = self.judge.judge(lesson, &self.solutions)?.verdicts;
            let mark = explained(lesson, &self.solutions, &verdicts);
            if let Some(failure) = mark.failures.iter().flatten().next() {
                let (id, failure) = (&lesson.id, style::indent(failure));
                bail!("the solution of {id} fails here, so nobody was marked:\n\n{failure}");
            }
            on_lesson();
        }
        Ok(())
    }

    /// A mark for each chosen lesson. `on_lesson` is called after each.
    pub fn mark(&self, mut hand_in: HandIn, on_lesson: impl Fn()) -> Result<Vec<Mark>> {
        let (mut work, mut taken) = (self.solutions.clone(), BTreeMap::new());
        for lesson in &self.syllabus.course.lessons {
            if let Some(files) = hand_in.remove(&lesson.id) {
                let mut own = hand_in::take(self.syllabus, lesson, files)?;
                work.replace(lesson, std::mem::take(&mut own.files));
                taken.insert(&lesson.id, own);
            }
        }
        let marks = self.syllabus.lessons().map(|lesson| {
            let mark = match taken.get(&lesson.id).map(|own| (own.standing, own)) {
                None => Mark::noted(lesson, "not handed in"),
                Some((Standing::Skipped, _)) => Mark::noted(lesson, "skipped"),
                Some((Standing::Untouched, _)) => Mark::none(
                    lesson.exercises.len(),
                    "No marks for this lesson: not begun.",
                ),
                Some((Standing::Begun, own)) => self.judged(lesson, &work, own),
            };
            on_lesson();
            mark
        });
        Ok(marks.collect())
    }

    fn judged(&self, lesson: &Lesson, work: &Work, taken: &Taken) -> Mark {
        let verdicts = match self.verdicts(lesson, work) {
            Ok(verdicts) => verdicts,
            Err(error) => {
                let cause = style::one_line(&format!("{error:#}"));
                return Mark::noted(lesson, &format!("could not be marked ({cause})"));
            }
        };
        let mut mark = explained(lesson, work, &verdicts);
        mark.notes.extend(taken.remarks.iter().cloned());
        let failures = || verdicts.iter().flatten();
        if let Some(mut note) = failures().find_map(|failure| unbuilt(lesson, failure)) {
            if !taken.left_out.is_empty() {
                note += &format!(" without {}", taken.left_out.join(" and "));
            }
            mark.notes.push(note);
        }
        if let Some(id) = failures().find_map(|failure| unfinished(lesson, failure)) {
            mark.notes.push(format!("stopped by a todo!() in {id}"));
        }
        if failures().any(is_late) {
            mark.notes.push("ran out of time".to_owned());
        }
        mark
    }

    /// Whatever was too slow is tried again while no other desk works, so that one student's
    /// endless loop costs nobody else a mark.
    fn verdicts(&self, lesson: &Lesson, work: &Work) -> Result<Vec<Verdict>> {
        let mut judge = self.judge.clone();
        judge.build_limit = Some(BUILD_LIMIT);
        let machine = &self.syllabus.machine;
        let verdicts = {
            let _shared = machine.read().unwrap_or_else(PoisonError::into_inner);
            judge.judge(lesson, work)?.verdicts
        };
        if !verdicts.iter().flatten().any(is_late) {
            return Ok(verdicts);
        }
        let _alone = machine.write().unwrap_or_else(PoisonError::into_inner);
        Ok(judge.judge(lesson, work)?.verdicts)
    }
}

/// The verdicts in the words that the student would read.
fn explained(lesson: &Lesson, work: &Work, verdicts: &[Verdict]) -> Mark {
    let (mut failures, mut stuck_on) = (Vec::new(), None);
    for (index, verdict) in verdicts.iter().enumerate() {
        failures.push(verdict.as_ref().map(|failure| {
            let owner = Attempt { lesson, work }.owner(index, failure);
            stuck_on = stuck_on.or(owner.filter(|_| unfinished(lesson, failure).is_none()));
            let words = report::explain(lesson, owner, failure, work);
            anstream::adapter::strip_str(&words).to_string()
        }));
    }
    Mark {
        failures,
        stuck_on,
        notes: Vec::new(),
        is_begun: true,
    }
}

/// A note on a failure that comes before any check runs.
fn unbuilt(lesson: &Lesson, failure: &Failure) -> Option<String> {
    let short = |file: &str| {
        let own = file.strip_prefix(&lesson.path(""));
        own.unwrap_or(file).to_owned()
    };
    let cause = match failure {
        Failure::Compile(error) => match &error.at {
            Some(at) => format!("{}:{}", short(&at.file), at.line),
            None => return Some("does not compile".to_owned()),
        },
        Failure::Missing(file) => format!("{} is missing", short(file)),
        Failure::NotText(file) => format!("{} is not UTF-8", short(file)),
        Failure::TooLarge(file) => format!("{} is too large", short(file)),
        Failure::Manifest { file, .. } => format!("cargo cannot use {}", short(file)),
        Failure::Cargo { .. } => "cargo gave up".to_owned(),
        Failure::NoCheck | Failure::Stopped { .. } => return None,
    };
    Some(format!("does not compile ({cause})"))
}

/// The earlier lesson whose `todo!()` the check ran into.
fn unfinished<'a>(lesson: &Lesson, failure: &'a Failure) -> Option<&'a str> {
    match failure {
        Failure::Stopped {
            cause: Cause::Todo { at, .. },
            ..
        } => at.lesson().filter(|&id| id != lesson.id),
        _ => None,
    }
}

fn is_late(failure: &Failure) -> bool {
    matches!(
        failure,
        Failure::Stopped {
            cause: Cause::Endless | Cause::Late(_),
            ..
        }
    )
}
