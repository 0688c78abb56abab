//! Keeps the ledgers. A learner may have any commit, so each file is recorded as it is derived.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ludus::authors::course::Course;
use ludus::authors::ledger::{FILE, Kind, Ledger};
use ludus::authors::lesson::{LOCK, Lesson};
use ludus::authors::{derive, workspace};
use ludus::system::files::{self, Files};

use crate::mixtures::Mixture;

/// One ledger, and the files that the course would release today.
pub struct Release {
    /// From the course's root.
    path: String,
    root: PathBuf,
    ledger: Ledger,
    starter: Files,
    reference: Files,
    mixtures: Vec<Mixture>,
}

impl Release {
    pub fn of_lesson(course: &Course, lesson: &Lesson) -> Result<Self> {
        let (starter, mut reference) = (derive::starter(lesson)?, derive::reference(lesson)?);
        reference.retain(|file, _| !lesson.is_given(file));
        Ok(Self {
            path: format!("tests/{}/{FILE}", lesson.id),
            root: course.root.clone(),
            ledger: lesson.ledger.clone(),
            mixtures: Mixture::all(course, lesson, &starter)?,
            starter,
            reference,
        })
    }

    pub fn of_workspace(course: &Course) -> Self {
        let lock = std::fs::read(course.root.join("lessons").join(LOCK));
        let mut starter = workspace::files(course);
        starter.extend(lock.map(|lock| (LOCK.to_owned(), lock)));
        Self {
            path: format!("tests/{FILE}"),
            root: course.root.clone(),
            ledger: workspace::ledger(course),
            starter,
            reference: Files::new(),
            mixtures: Vec::new(),
        }
    }

    fn recorded(&self) -> Result<Ledger> {
        ensure!(
            self.ledger.is_whole(),
            "{} has lost or changed a line, so a released file may be missing from it. Restore it",
            self.path
        );
        let mut ledger = self.ledger.clone();
        ledger.record(Kind::Starter, &self.starter);
        ledger.record(Kind::Reference, &self.reference);
        // So a skipped lesson is still known for one, whatever git has merged into it.
        for mixture in &self.mixtures {
            ledger.record(Kind::Reference, &mixture.after);
        }
        Ok(ledger)
    }

    pub fn record(&self) -> Result<()> {
        files::update(
            &self.root.join(&self.path),
            self.recorded()?.text().as_bytes(),
        )
    }

    pub fn faults(&self) -> Vec<String> {
        let path = &self.path;
        let mut faults = match self.recorded() {
            Ok(ledger) if ledger == self.ledger => Vec::new(),
            Ok(_) => vec![format!(
                "{path} lacks some of today's files: run `ludus dev sync`"
            )],
            Err(error) => vec![error.to_string()],
        };
        let changed = self
            .mixtures
            .last()
            .into_iter()
            .flat_map(Mixture::with_other_code);
        faults.extend(changed.map(|file| {
            format!(
                "the starter of {file} has new code outside its exercises, which git would merge \
                 into the answers of whoever pulls from release 2"
            )
        }));
        faults
    }
}
