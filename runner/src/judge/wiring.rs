//! Makes sure that it is the course's check which runs, whatever the learner's files say.

use crate::authors::lesson::{Exercise, Lesson};
use crate::system::files::{self, Files};

/// The test that the runner starts. The kit then reports on the exercise's own check.
pub fn test_name(exercise: &Exercise) -> String {
    format!("ludus_runs_{}_here", exercise.id)
}

/// The file that has an exercise's check, from the course's root.
fn check_file(lesson: &Lesson, exercise: &Exercise) -> String {
    let name = if exercise.is_drill() {
        &exercise.id
    } else {
        "checks"
    };
    format!("tests/{}/{name}.rs", lesson.id)
}

/// Adds the runner's tests to the checks. Only the workshop has them, so no other test can stand in.
pub fn add_tests(lesson: &Lesson, checks: &mut Files) {
    for exercise in &lesson.exercises {
        let (id, test) = (&exercise.id, test_name(exercise));
        if let Some(file) = checks.get_mut(&check_file(lesson, exercise))
            && files::text(file).contains(&format!("fn {id}("))
        {
            // Ignored, because some checks start their own program to run the learner's tests.
            let code = format!("\n#[test] #[ignore] fn {test}() {{ kit::run(self::{id}) }}\n");
            file.extend(code.bytes());
        }
    }
}

/// A drill with today's last lines, or `None` if it has them. Every other line keeps its number.
pub fn rewired(lesson: &Lesson, drill: &Exercise, text: &str) -> Option<String> {
    let path = format!("#[path = \"../../../{}\"]", check_file(lesson, drill));
    if text.contains(&format!("\n{path}\nmod checks;")) {
        return None;
    }
    let is_wiring = |line: &str| {
        line == "mod checks;" || (line.starts_with("#[path") && line.contains("/tests/"))
    };
    let lines = text
        .lines()
        .map(|line| if is_wiring(line.trim()) { "" } else { line });
    let text = Vec::from_iter(lines).join("\n");
    let is_taken = text.lines().any(|line| {
        let code = line.split("//").next().unwrap_or_default();
        code.contains("mod checks")
    });
    let name = if is_taken { "course_checks" } else { "checks" };
    Some(format!("{text}\n{path}\nmod {name};\n"))
}
