//! One student's marks as Gradescope's `results.json`. Each exercise is a test worth one point.

use serde_json::json;

use super::feedback::sentence;
use super::printable_lines;
use crate::marking::Marked;
use crate::syllabus::Outline;

/// The student reads all of this, so it has none of the teacher's remarks.
pub fn json(lessons: &[Outline], result: &Marked) -> String {
    let (mut tests, mut notes) = (Vec::new(), result.notes.clone());
    for (lesson, mark) in lessons.iter().zip(&result.marks) {
        notes.extend(
            mark.notes
                .iter()
                .map(|note| format!("{} was {note}", lesson.id)),
        );
        let exercises = lesson.exercises.iter().zip(&mark.failures);
        for (index, (exercise, failure)) in exercises.enumerate() {
            tests.push(json!({
                "name": format!("{}: {exercise}", lesson.id),
                "number": format!("{}.{}", lesson.number, index + 1),
                "score": u8::from(failure.is_none()),
                "max_score": 1,
                "status": if failure.is_none() { "passed" } else { "failed" },
                "output": printable_lines(failure.as_deref().unwrap_or_default().trim_end()),
            }));
        }
    }
    let output = Vec::from_iter(notes.iter().map(|note| sentence(note))).join("\n");
    let results = json!({
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    });
    format!("{results:#}\n")
}
