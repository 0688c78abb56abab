//! Knows a lesson's file by the lines of its starter, most of which a student leaves as they are.

use std::collections::BTreeSet;

use ludus::authors::derive;
use ludus::authors::ledger::Kind;
use ludus::authors::lesson::{Lesson, MAIN};
use ludus::system::files::{self, Files};

use crate::syllabus::Syllabus;

/// A shorter line, such as `} else {`, could be from anywhere.
const SHORTEST_LINE: usize = 16;
/// Of a starter's lines, or of those that are not comments.
const LEAST_PERCENT: usize = 60;

pub struct Starters<'a>(Vec<Starter<'a>>);

struct Starter<'a> {
    lesson: &'a Lesson,
    file: &'a str,
    lines: BTreeSet<String>,
}

impl<'a> Starters<'a> {
    pub fn of(syllabus: &'a Syllabus) -> Self {
        let mut all = Vec::new();
        for lesson in syllabus.course.lessons.iter().filter(|it| !it.is_project) {
            let starter = derive::whole(lesson, Kind::Starter).into_iter().flatten();
            for (file, code) in starter.filter(|(file, _)| file.ends_with(".rs")) {
                let mut lines = lines(&files::text(code));
                lines.retain(|line| !line.contains("todo!"));
                all.push(Starter {
                    lesson,
                    file,
                    lines,
                });
            }
        }
        Self(all)
    }

    /// The file of a lesson that this began as.
    pub fn source_of(&self, code: &str) -> Option<(&'a Lesson, &'a str)> {
        let theirs = lines(code);
        let alike = self
            .0
            .iter()
            .filter_map(|it| Some((it.likeness(&theirs)?, it)));
        let (_, best) = alike.max_by_key(|&(likeness, _)| likeness)?;
        Some((best.lesson, best.file))
    }

    /// The lesson that one of these files has exercises of, in the place where they belong.
    pub fn lesson_of(&self, package: &Files) -> Option<&'a Lesson> {
        let code = package.iter().filter(|(name, _)| name.ends_with(".rs"));
        code.into_iter().find_map(|(name, code)| {
            let (lesson, file) = self.source_of(&files::text(code))?;
            (file == name && !lesson.is_given(file)).then_some(lesson)
        })
    }
}

impl Starter<'_> {
    /// How many of its lines are among `theirs`, if enough are.
    fn likeness(&self, theirs: &BTreeSet<String>) -> Option<usize> {
        let is_enough = |counts: fn(&&String) -> bool| {
            let all = self.lines.iter().filter(counts).count();
            let kept = self.lines.intersection(theirs).filter(counts).count();
            kept >= 3 && 100 * kept >= LEAST_PERCENT * all
        };
        let shared = || self.lines.intersection(theirs);
        // A drill may be written anew, but its last lines name its checks.
        let is_wired = shared().any(|line| line.starts_with("#[path") && line.contains("/tests/"));
        // Without their comments, many programs begin alike.
        let is_bare = self.file != MAIN && is_enough(|line| !line.starts_with("//"));
        (is_wired || is_bare || is_enough(|_| true)).then(|| shared().count())
    }
}

fn lines(code: &str) -> BTreeSet<String> {
    let lines = code.lines().map(str::trim);
    let telling = lines.filter(|line| line.len() >= SHORTEST_LINE);
    telling.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use ludus::authors::course::Course;

    use super::*;

    #[test]
    fn each_solved_lesson_is_known_and_no_file_is_taken_for_another() {
        let course = Course::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
        let chosen = BTreeSet::new();
        let syllabus = Syllabus { course, chosen };
        let starters = Starters::of(&syllabus);
        for lesson in &syllabus.course.lessons {
            let solved = derive::reference(lesson).unwrap();
            let found = starters.lesson_of(&solved).map(|it| &it.id);
            assert_eq!(found, (!lesson.is_project).then_some(&lesson.id));
            let own = |name: &&String| lesson.is_project || !lesson.is_given(name);
            for name in solved.keys().filter(own) {
                if let Some((other, file)) = starters.source_of(&files::text(&solved[name])) {
                    assert_eq!(other.path(file), lesson.path(name));
                }
            }
        }
    }
}
