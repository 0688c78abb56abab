//! The teacher's course, and the part of it that is being marked.

use std::collections::BTreeSet;
use std::path::PathBuf;

use ludus::authors::course::Course;
use ludus::authors::lesson::Lesson;

pub struct Syllabus {
    pub course: Course,
    /// Places in the course's list of lessons.
    pub chosen: BTreeSet<usize>,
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
    /// The chosen lessons, in the course's order.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chosen.iter().map(|&at| &self.course.lessons[at])
    }

    pub fn outlines(&self) -> Vec<Outline<'_>> {
        let outlines = self.lessons().map(|lesson| Outline {
            id: &lesson.id,
            number: lesson.number(),
            exercises: lesson.exercises.iter().map(|e| e.id.as_str()).collect(),
        });
        outlines.collect()
    }

    /// The lesson that has exactly this name, chosen or not.
    pub fn named(&self, id: &str) -> Option<&Lesson> {
        let mut lessons = self.course.lessons.iter();
        lessons.find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    /// A folder for what marking builds.
    pub fn scratch(&self) -> PathBuf {
        self.course.scratch().join("marker")
    }
}
