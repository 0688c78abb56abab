//! The tests that a learner has written of their own accord.

use super::work::Work;
use crate::authors::lesson::{Lesson, MAIN};
use crate::system::files;

const MARK: &str = "#[test]";

/// The names of their functions. Tests that are an exercise are left out: they have a verdict.
pub fn names(lesson: &Lesson, work: &Work) -> Vec<String> {
    let is_exercise = |file: &str| {
        let has_tests = |solution: &String| solution.contains(MARK);
        file.starts_with("drills/") || lesson.solution.get(file).is_some_and(has_tests)
    };
    let is_theirs = |file: &str| lesson.is_project || !(file == MAIN || is_exercise(file));
    let sources = work.found(lesson).files.iter();
    let sources = sources.filter(|(file, _)| file.ends_with(".rs") && is_theirs(file));
    sources
        .flat_map(|(_, bytes)| declared(&files::text(bytes)))
        .collect()
}

fn declared(source: &str) -> Vec<String> {
    if !source.contains(MARK) {
        return Vec::new();
    }
    let lines = source.lines().filter_map(|line| line.split("//").next());
    let code = Vec::from_iter(lines).join("\n");
    let name = |rest: &str| {
        let (_, function) = rest.split_once("fn ")?;
        Some(function.split_once('(')?.0.trim().to_owned())
    };
    code.split(MARK).skip(1).filter_map(name).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_test_in_a_comment_is_none() {
        let source = "// #[test]\nfn helper() {}\n#[test] // fn no()\n#[should_panic]\nfn one () {}\n\
                      #[test] fn two() {}\n#[test]";
        assert_eq!(super::declared(source), ["one", "two"]);
    }
}
