//! The rules by which one student's work gets its marks.

pub mod footing;
mod mark;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow, bail};
use ludus::authors::derive;
use ludus::authors::lesson::Lesson;
use ludus::judge::verdict::{Failure, Verdict};
use ludus::learner::folder::Folder;
use ludus::learner::owner::{self, Standing};
use ludus::learner::work::Work;
use ludus::system::style;

use crate::class::Student;
use crate::copying;
use crate::hall::{Desk, Hall};
use crate::submission::{self, HandIn, Submission};
use footing::Footing;
pub use mark::{Mark, Marked};

/// Of those without a project's name. Each costs a build.
const MOST_PROGRAMS: usize = 12;
/// In the compiler's errors for a path whose start it does not know.
const NO_SUCH_CRATE: &str = "unlinked crate";

/// Marks the solutions as it would a student's work, to show that full marks can be had here.
pub fn prove(hall: &Hall) -> Result<()> {
    let (mut desk, base) = (Desk::new(hall), footing::stand_ins(hall)?);
    for lesson in hall.syllabus.lessons() {
        let mut work = base.clone();
        work.replace(lesson, derive::reference(lesson)?);
        let verdicts = desk.verdicts(lesson, &work, lesson.exercises.len())?;
        if let Some(failure) = Mark::of(lesson, &work, &verdicts)
            .failures
            .iter()
            .flatten()
            .next()
        {
            let (id, failure) = (&lesson.id, style::indent(failure));
            bail!("the solution of {id} fails here, so nobody was marked:\n\n{failure}");
        }
    }
    Ok(())
}

/// `on_lesson` is given the marks so far, before each lesson.
pub fn mark<'s>(hall: &Hall, student: &'s Student, on_lesson: impl Fn(&Marked)) -> Marked<'s> {
    let all = |why: &str| Vec::from_iter(hall.syllabus.lessons().map(|it| Mark::unknown(it, why)));
    let mut marked = Marked {
        student,
        marks: all("the marker was stopped before it had finished"),
        notes: Vec::new(),
    };
    let mark = || -> Result<()> {
        let mut session = Session::new(hall, student)?;
        on_lesson(&marked);
        session.place_programs()?;
        let Submission { notes, doubts, .. } = &session.submission;
        marked.notes = [&notes[..], doubts].concat();
        for (index, lesson) in hall.syllabus.lessons().enumerate() {
            on_lesson(&marked);
            marked.marks[index] = session.mark(lesson)?;
        }
        Ok(())
    };
    if let Err(error) = surviving(mark) {
        let cause = format!("{error:#}");
        (marked.marks, marked.notes) = (all(&cause), vec![cause]);
    }
    marked
}

/// Even a bug that one student's files bring out must not cost the class its results.
pub fn surviving<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let ended = panic::catch_unwind(AssertUnwindSafe(work));
    ended.unwrap_or_else(|_| bail!("the marker itself failed on this submission"))
}

struct Session<'a> {
    hall: &'a Hall<'a>,
    desk: Desk<'a>,
    submission: Submission<'a>,
    stand_ins: Work<'a>,
    /// The same, with the student's own lessons wherever they have begun one.
    own: Work<'a>,
}

impl<'a> Session<'a> {
    fn new(hall: &'a Hall, student: &Student) -> Result<Self> {
        let submission = submission::read(student, hall.syllabus)?;
        let stand_ins = footing::stand_ins(hall)?;
        Ok(Self {
            hall,
            desk: Desk::new(hall),
            own: footing::with_own(stand_ins.clone(), &submission.lessons),
            submission,
            stand_ins,
        })
    }

    fn has_begun(&self, lesson: &Lesson) -> bool {
        let theirs = self.submission.lessons.get(lesson.id.as_str());
        theirs.is_some_and(|it| it.standing == Standing::Begun)
    }

    /// A program without a project's name is the one project that is missing, or else any whose
    /// first stage it passes.
    fn place_programs(&mut self) -> Result<()> {
        let projects = self.hall.syllabus.lessons().filter(|it| it.is_project);
        let missing = Vec::from_iter(projects.filter(|it| !self.has_begun(it)));
        let programs = std::mem::take(&mut self.submission.programs);
        let is_plain = missing.len() == 1 && programs.len() == 1;
        let mut unplaced = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            let mut is_placed = false;
            for &lesson in missing.iter().filter(|_| index < MOST_PROGRAMS) {
                let theirs = HandIn::new(lesson, program)?;
                if !self.has_begun(lesson) && (is_plain || self.passes_first(lesson, &theirs)) {
                    let note = format!("{} was taken for {}", theirs.place, lesson.id);
                    self.submission.notes.push(note);
                    self.submission.lessons.insert(&lesson.id, theirs);
                    is_placed = true;
                }
            }
            unplaced.extend((!is_placed).then(|| program.place()));
        }
        let still = missing.iter().filter(|it| !self.has_begun(it));
        let still = Vec::from_iter(still.map(|lesson| lesson.number()));
        let doubt = |place: &String| match &still[..] {
            [] => format!("{place} is a program, and none of these lessons"),
            _ => format!(
                "{place} passes the first stage of none of {}",
                still.join(", ")
            ),
        };
        if !still.is_empty() || self.submission.lessons.is_empty() {
            let doubts = unplaced.iter().take(MOST_PROGRAMS).map(doubt);
            self.submission.doubts.extend(doubts);
        }
        Ok(())
    }

    fn passes_first(&mut self, lesson: &'a Lesson, theirs: &HandIn) -> bool {
        let footing = Footing::new(self.hall, &self.own, lesson, theirs);
        let verdicts = self.desk.verdicts(lesson, &footing.work, 1);
        verdicts.is_ok_and(|all| all[0].is_none())
    }

    fn mark(&mut self, lesson: &'a Lesson) -> Result<Mark> {
        let theirs = self.submission.lessons.get(lesson.id.as_str()).cloned();
        let noted = |why: &str| Mark {
            remarks: vec![why.to_owned()],
            ..Mark::nothing(lesson, why)
        };
        let theirs = match (theirs, self.submission.doubts.first()) {
            (Some(theirs), _) if theirs.standing == Standing::Begun => theirs,
            (Some(theirs), _) if theirs.standing == Standing::Skipped => {
                return Ok(noted("skipped"));
            }
            (None, Some(doubt)) => return Ok(Mark::unknown(lesson, doubt)),
            (Some(_), Some(doubt)) if lesson.is_project => return Ok(Mark::unknown(lesson, doubt)),
            (Some(_), _) => return Ok(Mark::nothing(lesson, "not begun")),
            (None, None) => return Ok(noted("not handed in")),
        };
        let mut mark = self.better_mark(lesson, &theirs).unwrap_or_else(|error| {
            let cause = style::one_line(&format!("{error:#}"));
            Mark {
                remarks: vec![format!("could not be marked ({cause})")],
                is_begun: true,
                ..Mark::unknown(lesson, &cause)
            }
        });
        mark.remarks
            .extend(copying::remarks(lesson, &theirs.files)?);
        mark.fingerprint = (lesson.is_project).then(|| copying::fingerprint(&theirs.files));
        let found = Folder::from(theirs.files);
        for (name, code) in found.files.iter().filter(|it| it.0.ends_with(".rs")) {
            if owner::is_work(lesson, &found, name)? {
                mark.source.insert(name.clone(), code.clone());
            }
        }
        Ok(mark)
    }

    /// On the student's own earlier lessons, as at home, or on the solutions. So a fault costs
    /// marks only in the lesson where it is.
    fn better_mark(&mut self, lesson: &'a Lesson, theirs: &HandIn) -> Result<Mark> {
        let at_home = Footing::new(self.hall, &self.own, lesson, theirs);
        let mut earlier = at_home.work.needed_by(lesson).into_iter();
        let has_own = earlier.any(|other| other.id != lesson.id && self.has_begun(other));
        let own = self.judge(lesson, theirs, &at_home);
        let is_built_on_them = |mark: &Mark| {
            let mut failures = lesson.exercises.iter().zip(&mark.failures);
            failures.any(|(exercise, failure)| failure.is_some() && !exercise.is_drill())
        };
        if !has_own || own.as_ref().is_ok_and(|mark| !is_built_on_them(mark)) {
            return own;
        }
        let apart = Footing::new(self.hall, &self.stand_ins, lesson, theirs);
        let (least, all) = (
            own.as_ref().ok().and_then(Mark::score),
            lesson.exercises.len(),
        );
        match self.judge(lesson, theirs, &apart) {
            Ok(mut mark) if mark.score() > least.or(Some(all - 1)) => {
                let note = "marked on the solutions of the earlier lessons, where it does better";
                mark.notes.push(note.to_owned());
                Ok(mark)
            }
            _ => own,
        }
    }

    /// An error means that the lesson may be worth more at home than it is here.
    fn judge(&mut self, lesson: &Lesson, theirs: &HandIn, footing: &Footing) -> Result<Mark> {
        let verdicts = (self.desk).verdicts(lesson, &footing.work, lesson.exercises.len());
        let verdicts =
            verdicts.map_err(|error| footing.lacking.clone().map_or(error, |it| anyhow!(it)))?;
        match excuse(theirs, footing, &verdicts) {
            Some(excuse) => bail!("{excuse}"),
            None => Ok(Mark::of(lesson, &footing.work, &verdicts)),
        }
    }
}

/// What was there at home and is not here, if it may be the cause of a failure.
fn excuse(theirs: &HandIn, footing: &Footing, verdicts: &[Verdict]) -> Option<String> {
    let excuse = |failure: &Failure| match failure {
        Failure::Cargo { message, .. } => (footing.lacking.clone()).or_else(|| {
            message
                .contains("offline")
                .then(|| "cargo needs a crate that was not fetched".into())
        }),
        Failure::Compile(error) if theirs.lacks_manifest => {
            let lacks_crate = error.rendered.contains(NO_SUCH_CRATE);
            (lacks_crate || theirs.has_guessed_crates).then(|| {
                "it does not compile without its Cargo.toml, which was not handed in".into()
            })
        }
        _ => None,
    };
    let mut failures = verdicts.iter().flatten();
    failures.find_map(|failure| theirs.faults.first().cloned().or_else(|| excuse(failure)))
}
