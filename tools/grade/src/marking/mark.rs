//! What came of marking one student.

use std::sync::LazyLock;

use ludus::authors::lesson::Lesson;
use ludus::judge::locate::Attempt;
use ludus::judge::verdict::{Cause, Failure, Verdict};
use ludus::learner::work::Work;
use ludus::report;
use ludus::system::files::Files;
use ludus::system::style;
use regex_lite::Regex;

use crate::class::Student;

pub struct Marked<'a> {
    pub student: &'a Student,
    /// One for each chosen lesson.
    pub marks: Vec<Mark>,
    /// On the submission as a whole. The student may see them.
    pub notes: Vec<String>,
}

/// One student's result in one lesson.
#[derive(Default)]
pub struct Mark {
    /// For each exercise, why it failed, or `None` if it passed.
    pub failures: Vec<Option<String>>,
    /// Whether there is no telling what the work is worth.
    pub is_unknown: bool,
    /// Whether there was any work to judge.
    pub is_begun: bool,
    /// The exercise that stops a student who has begun the lesson, if one does.
    pub stuck_on: Option<usize>,
    /// How it was marked. The student may see these.
    pub notes: Vec<String>,
    /// What only the teacher is told.
    pub remarks: Vec<String>,
    /// The student's own Rust files.
    pub source: Files,
    /// Of a project's code.
    pub fingerprint: Option<u64>,
}

impl Mark {
    /// A 0, because there is nothing to judge.
    pub fn nothing(lesson: &Lesson, why: &str) -> Self {
        let why = format!("No marks for this lesson: {why}.");
        Self {
            failures: vec![Some(why); lesson.exercises.len()],
            ..Self::default()
        }
    }

    /// No mark at all, which is not a 0.
    pub fn unknown(lesson: &Lesson, why: &str) -> Self {
        let why = format!("This lesson was not marked: {why}.");
        Self {
            failures: vec![Some(why); lesson.exercises.len()],
            is_unknown: true,
            ..Self::default()
        }
    }

    /// The verdicts in the words that the student would read.
    pub fn of(lesson: &Lesson, work: &Work, verdicts: &[Verdict]) -> Self {
        let (mut failures, mut stuck_on) = (Vec::new(), None);
        for (index, verdict) in verdicts.iter().enumerate() {
            failures.push(verdict.as_ref().map(|failure| {
                let owner = Attempt { lesson, work }.owner(index, failure);
                stuck_on = stuck_on.or(owner);
                let words = report::explain(lesson, owner, failure, work);
                in_their_terms(lesson, &anstream::adapter::strip_str(&words).to_string())
            }));
        }
        let all = || verdicts.iter().flatten();
        // Most drills do not compile until they are solved.
        let rest = lesson
            .exercises
            .iter()
            .zip(verdicts)
            .filter(|(it, _)| !it.is_drill());
        let unbuilt = rest
            .filter_map(|(_, it)| it.as_ref())
            .find_map(|it| unbuilt(lesson, it));
        let late = all().any(is_late).then(|| "ran out of time".to_owned());
        Self {
            failures,
            stuck_on,
            remarks: unbuilt.into_iter().chain(late).collect(),
            is_begun: true,
            ..Self::default()
        }
    }

    /// How many exercises passed.
    pub fn score(&self) -> Option<usize> {
        let passed = self.failures.iter().filter(|why| why.is_none());
        (!self.is_unknown).then(|| passed.count())
    }
}

impl Marked<'_> {
    /// Without the verdicts' words and the source, which are nearly all of a class's memory.
    pub fn in_brief(mut self) -> Self {
        for mark in &mut self.marks {
            let failures = mark.failures.iter_mut().flatten();
            failures.for_each(|why| *why = String::new());
            mark.source.clear();
        }
        self
    }

    /// `None` if any mark is unknown, since the sum of the rest would pass for the whole.
    pub fn total(&self) -> Option<usize> {
        self.marks.iter().map(Mark::score).sum()
    }

    /// All that the teacher is told. Each note stands once, after the lessons that it is true of.
    /// `names` are those of all the lessons.
    pub fn for_the_teacher<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
        for (name, mark) in names.zip(&self.marks) {
            for note in mark.notes.iter().chain(&mark.remarks) {
                match groups.iter_mut().find(|(known, _)| known == note) {
                    Some((_, names)) => names.push(name),
                    None => groups.push((note, vec![name])),
                }
            }
        }
        let groups = groups.iter();
        let grouped = groups.map(|(note, names)| format!("{}: {note}", names.join(", ")));
        self.notes.iter().cloned().chain(grouped).collect()
    }
}

/// With the paths and commands that work on the student's own computer. For a teacher's own project
/// they have only a package, and no course round it.
fn in_their_terms(lesson: &Lesson, verdict: &str) -> String {
    static DESK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"marker[/\\]desks[/\\][.\w]+[/\\]").expect("it is a regular expression")
    });
    let verdict = DESK.replace_all(verdict, "");
    if lesson.is_released() || !lesson.is_project {
        return verdict.into_owned();
    }
    (verdict.replace(
        &style::command(&format!("run {}", lesson.number())),
        "cargo run",
    ))
    .replace(&lesson.path(""), "")
    .replace(&format!(", lessons/{}", lesson.id), "")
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

fn is_late(failure: &Failure) -> bool {
    matches!(
        failure,
        Failure::Stopped {
            cause: Cause::Endless | Cause::Late(_),
            ..
        }
    )
}
