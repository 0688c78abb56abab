//! The teacher's course, and the part of it that is being marked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::RwLock;

use anyhow::Result;
use ludus::authors::course::Course;
use ludus::authors::lesson::Lesson;
use ludus::commands::tools::Grade;

use crate::crates::Stock;

/// What a student handed in: each lesson's id, then each file's path in that lesson's folder.
pub type HandIn = BTreeMap<String, BTreeMap<String, Vec<u8>>>;

/// A course, and a choice of its lessons.
pub struct Syllabus {
    pub course: Course,
    pub stock: Stock,
    /// Desks share this while they judge. One takes it for itself to have the machine quiet.
    pub machine: RwLock<()>,
    chosen: BTreeSet<usize>,
}

/// What a report needs to know of a lesson.
pub struct Outline<'a> {
    /// Such as `05b-guess`.
    pub id: &'a str,
    /// Such as `5b`.
    pub number: &'a str,
    /// Their ids.
    pub exercises: Vec<&'a str>,
}

impl Syllabus {
    /// The course at `root`, with the lessons that were asked for.
    pub fn open(root: &Path, request: &Grade) -> Result<Self> {
        let course = Course::open(root)?;
        Ok(Self {
            chosen: request.chosen(&course)?,
            stock: Stock::read(&course)?,
            machine: RwLock::default(),
            course,
        })
    }

    /// The chosen lessons, in the course's order.
    pub fn outlines(&self) -> Vec<Outline<'_>> {
        let outlines = self.lessons().map(|lesson| Outline {
            id: &lesson.id,
            number: lesson.number(),
            exercises: lesson.exercises.iter().map(|e| e.id.as_str()).collect(),
        });
        outlines.collect()
    }

    /// Whether the course has a lesson of this name, chosen or not.
    pub fn has_lesson(&self, id: &str) -> bool {
        self.course.lessons.iter().any(|lesson| lesson.id == id)
    }

    /// A folder for what marking builds.
    pub fn scratch(&self) -> PathBuf {
        self.course.scratch().join("grade")
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chosen.iter().map(|&at| &self.course.lessons[at])
    }
}
