//! The class's marks, for a terminal.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::printable;
use crate::marking::Marked;
use crate::syllabus::Outline;

const MOST_STUCK: usize = 5;

pub fn text(lessons: &[Outline], results: &[Marked]) -> String {
    let parts = [
        marks(lessons, results),
        notes(lessons, results),
        stuck(lessons, results),
    ];
    let parts = parts.iter().filter(|lines| !lines.is_empty());
    Vec::from_iter(parts.map(|lines| lines.join("\n") + "\n")).join("\n")
}

/// A namesake is shown with their id.
fn name(result: &Marked, results: &[Marked]) -> String {
    let student = result.student;
    let namesakes = results.iter().filter(|it| it.student.name == student.name);
    match namesakes.count() {
        1 => printable(&student.name),
        _ => printable(&student.title()),
    }
}

fn cell(score: Option<usize>) -> String {
    score.map_or("-".to_owned(), |score| score.to_string())
}

/// Lessons that nobody has begun have no column, so that the table fits a screen.
fn marks(lessons: &[Outline], results: &[Marked]) -> Vec<String> {
    let is_begun = |&at: &usize| results.iter().any(|result| result.marks[at].is_begun);
    let shown = Vec::from_iter((0..lessons.len()).filter(is_begun));
    let names = Vec::from_iter(results.iter().map(|result| name(result, results)));
    let width = names
        .iter()
        .map(|name| name.width())
        .fold("student".len(), usize::max);
    let row = |name: &str, cell: &dyn Fn(usize) -> String, total: &str| {
        let cells = String::from_iter(shown.iter().map(|&at| format!("{:>4}", cell(at))));
        let gap = " ".repeat(width - name.width());
        format!("{name}{gap}{cells}{total:>7}")
    };

    let size = |at: usize| lessons[at].exercises.len();
    let most: usize = (0..lessons.len()).map(size).sum();
    let mut lines = vec![
        row("student", &|at| lessons[at].number.to_owned(), "total"),
        row("out of", &|at| size(at).to_string(), &most.to_string()),
    ];
    for (name, result) in names.iter().zip(results) {
        let passed = |at: usize| cell(result.marks[at].score());
        lines.push(row(name, &passed, &cell(result.total())));
    }
    if results.iter().any(|result| result.total().is_none()) {
        lines.push("A - is work that could not be marked. Its note says why.".to_owned());
    }
    match lessons.len() - shown.len() {
        0 => {}
        1 => lines.push("One lesson that nobody has begun is not shown.".to_owned()),
        more => lines.push(format!(
            "{more} lessons that nobody has begun are not shown."
        )),
    }
    lines
}

fn notes(lessons: &[Outline], results: &[Marked]) -> Vec<String> {
    let mut lines = Vec::new();
    for result in results {
        let mut notes = result.for_the_teacher(lessons.iter().map(|lesson| lesson.number));
        notes.extend(result.student.is_late.then(|| "late".to_owned()));
        lines.extend((!notes.is_empty()).then(|| format!("  {}", name(result, results))));
        lines.extend(notes.iter().map(|note| format!("    {}", printable(note))));
    }
    headed("Notes:", lines)
}

fn stuck(lessons: &[Outline], results: &[Marked]) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    for (lesson, mark) in results
        .iter()
        .flat_map(|result| result.marks.iter().enumerate())
    {
        if let Some(exercise) = mark.stuck_on {
            *counts.entry((lesson, exercise)).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let lines = counts.iter().take(MOST_STUCK).map(|&((at, index), count)| {
        let Outline { id, exercises, .. } = &lessons[at];
        let (class, number) = (results.len(), index + 1);
        format!(
            "  {count} of {class}: {id}, exercise {number}, {}",
            exercises[index]
        )
    });
    headed("Where most are stuck:", lines.collect())
}

fn headed(heading: &str, mut lines: Vec<String>) -> Vec<String> {
    if !lines.is_empty() {
        lines.insert(0, heading.to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use crate::class::Student;
    use crate::marking::Mark;

    use super::*;

    #[test]
    fn columns_line_up_in_any_script_and_a_name_cannot_steer_the_terminal() {
        let lessons = [Outline {
            id: "01-types",
            number: "1",
            exercises: vec!["first", "second"],
        }];
        let students = ["学生", "\x1b[2J"].map(|name| Student {
            name: name.to_owned(),
            ..Student::default()
        });
        let results = students.each_ref().map(|student| Marked {
            student,
            marks: vec![Mark {
                failures: vec![None, Some(String::new())],
                stuck_on: Some(1),
                is_begun: true,
                ..Mark::default()
            }],
            notes: Vec::new(),
        });
        let table = text(&lessons, &results);
        let expected = [
            "student     1  total",
            "out of      2      2",
            "学生        1      1",
            "\\u{1b}[2J   1      1",
            "",
            "Where most are stuck:",
            "  2 of 2: 01-types, exercise 2, second",
        ];
        assert_eq!(Vec::from_iter(table.lines()), expected);
    }
}
