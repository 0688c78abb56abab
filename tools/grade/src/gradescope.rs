//! One student's marks as Gradescope's `results.json`. Each exercise is a test worth one point.

use serde_json::json;

use crate::result::Marked;
use crate::syllabus::Outline;

pub fn json(lessons: &[Outline], result: &Marked) -> String {
    let mut tests = Vec::new();
    for (lesson, mark) in lessons.iter().zip(&result.marks) {
        let exercises = lesson.exercises.iter().zip(&mark.failures);
        for (index, (exercise, failure)) in exercises.enumerate() {
            let mut output = Vec::from_iter(failure.as_deref().map(str::trim_end));
            if index == 0 && mark.is_begun {
                output.extend(result.remarks.iter().chain(&mark.notes).map(String::as_str));
            }
            tests.push(json!({
                "name": format!("{}: {exercise}", lesson.id),
                "number": format!("{}.{}", lesson.number, index + 1),
                "score": u8::from(failure.is_none()),
                "max_score": 1,
                "status": if failure.is_none() { "passed" } else { "failed" },
                "output": output.join("\n\n"),
            }));
        }
    }
    format!("{:#}\n", json!({ "tests": tests }))
}
