//! What one of a student's lessons is built on: earlier lessons, and crates.

use std::collections::BTreeMap;
use std::sync::PoisonError;

use anyhow::Result;
use ludus::authors::derive;
use ludus::authors::lesson::{LOCK, Lesson, MANIFEST};
use ludus::learner::owner::Standing;
use ludus::learner::work::Work;
use ludus::system::files::{self, Files};

use crate::crates::Order;
use crate::hall::Hall;
use crate::submission::HandIn;

pub struct Footing<'a> {
    pub work: Work<'a>,
    /// Why some of the student's crates are not here, if they are not.
    pub lacking: Option<String>,
}

/// The solutions that may stand in for a student's lesson. A manifest can name any lesson, but one
/// with a letter may be a teacher's secret, and the course builds nothing on those.
pub fn stand_ins<'a>(hall: &Hall<'a>) -> Result<Work<'a>> {
    let course = &hall.syllabus.course;
    let mut work = Work::without_lessons(course);
    for lesson in &course.lessons {
        let solution = (!lesson.is_extra()).then(|| derive::reference(lesson));
        work.replace(lesson, solution.transpose()?.unwrap_or_else(Files::new));
    }
    Ok(work)
}

/// Puts in each of `lessons` that the student has begun.
pub fn with_own<'a>(mut work: Work<'a>, lessons: &BTreeMap<&str, HandIn>) -> Work<'a> {
    for lesson in &work.course.lessons {
        let theirs = lessons.get(lesson.id.as_str());
        if let Some(theirs) = theirs.filter(|it| it.standing == Standing::Begun) {
            work.replace(lesson, theirs.files.clone());
        }
    }
    work
}

impl<'a> Footing<'a> {
    /// Puts `theirs` on `base`, and downloads the crates that the two ask for.
    pub fn new(hall: &Hall, base: &Work<'a>, lesson: &'a Lesson, theirs: &HandIn) -> Self {
        let (mut work, mut order) = (base.clone(), Order::default());
        work.replace(lesson, theirs.files.clone());
        for needed in work.needed_by(lesson) {
            let package = work.package(needed);
            if package.has_own_crates(needed) {
                let inner = package
                    .files
                    .iter()
                    .filter(|(name, _)| name.ends_with(&format!("/{MANIFEST}")));
                let inner = inner.filter_map(|(_, text)| files::text(text).parse().ok());
                for manifest in package.manifest.iter().cloned().chain(inner) {
                    order.add(&manifest);
                }
            }
        }
        let lock = theirs.files.get(LOCK).or(theirs.lock.as_ref());
        let fetched = {
            let _shared = hall.machine.read().unwrap_or_else(PoisonError::into_inner);
            order.fetch(work.course, lock)
        };
        let mut lacking = (order.elsewhere.first())
            .map(|name| format!("the crate {name} is not from crates.io, so it was not fetched"));
        match fetched {
            Ok(Some(lock)) if lesson.is_project => {
                let mut files = theirs.files.clone();
                files.insert(LOCK.into(), lock);
                work.replace(lesson, files);
            }
            Ok(lock) => work.lock = lock,
            Err(error) => lacking = Some(format!("its crates cannot be fetched: {error:#}")),
        }
        Self { work, lacking }
    }
}
