//! `dev check --since`: the lessons whose proof a change can affect.

use anyhow::{Context, Result};
use ludus::authors::course::{Course, Unknown};
use ludus::authors::lesson::Lesson;
use ludus::judge::Game;
use ludus::learner::work::Work;
use ludus::say;
use ludus::system::git::Git;

/// The paths that no proof reads. Any other that is not one lesson's may affect them all.
const UNREAD: [&str; 16] = [
    ".ci/",
    ".devcontainer/",
    ".github/",
    ".vscode/",
    "LICENSE",
    "games/benchmarks/",
    "games/snake-window/",
    "book/",
    "lessons/",
    "runner/e2e/",
    "runner/released",
    "runner/tests/",
    "tests/ledger.txt",
    "tests/signpost/",
    "tools/grade/",
    "tools/review/",
];

/// The lessons to prove. It says which they are, and why.
pub fn affected<'a>(solved: &Work<'a>, revision: &str) -> Result<Vec<&'a Lesson>> {
    let course = solved.course;
    let changed = changed_files(course, revision)?;
    if let Some(file) = changed.iter().find(|file| is_shared(course, file)) {
        say!("Every lesson is proved, because {file} has changed since {revision}.\n");
        return Ok(Vec::from_iter(&course.lessons));
    }
    let with_reason = |lesson| Some((lesson, reason(solved, lesson, &changed)?));
    let chosen = Vec::from_iter(course.lessons.iter().filter_map(with_reason));
    if chosen.is_empty() {
        say!("No change since {revision} can affect a proof, so no lesson is built.");
    } else {
        say!("The changes since {revision} can affect these lessons:");
    }
    for (lesson, reason) in &chosen {
        say!("  {:<18}{reason}", lesson.id);
    }
    say!("");
    Ok(chosen.into_iter().map(|(lesson, _)| lesson).collect())
}

fn is_in(file: &str, folder: &str, lesson: &Lesson) -> bool {
    file.starts_with(&format!("{folder}/{}/", lesson.id))
}

fn is_own(file: &str, lesson: &Lesson) -> bool {
    is_in(file, "solutions", lesson) || is_in(file, "tests", lesson)
}

fn is_shared(course: &Course, file: &str) -> bool {
    let is_unread = file.ends_with(".md") || UNREAD.iter().any(|path| file.starts_with(path));
    // The lock chooses the version of every crate that a lesson is built with.
    file == "lessons/Cargo.lock"
        || !(is_unread || course.lessons.iter().any(|lesson| is_own(file, lesson)))
}

/// A lesson is built on the solutions of earlier ones, and never with their checks.
fn reason(solved: &Work, lesson: &Lesson, changed: &[String]) -> Option<String> {
    if let Some(file) = changed.iter().find(|file| is_own(file, lesson)) {
        return Some(format!("{file} has changed"));
    }
    let has_changed = |other: &&Lesson| changed.iter().any(|file| is_in(file, "solutions", other));
    let needed = Game::of(lesson, solved).ok()?.needed(lesson, solved);
    let earlier = needed.into_iter().find(has_changed)?;
    Some(format!("it is built on {}", earlier.id))
}

/// Each file that is not as it was in `revision`, committed or not, from the course's root.
fn changed_files(course: &Course, revision: &str) -> Result<Vec<String>> {
    let git = Git::at(&course.root);
    // A course inside some other repository's ignored folder would seem never to change.
    (git.run(&["ls-files", "--error-unmatch", "Cargo.toml"]))
        .context("`--since` needs a course that git tracks. Without it, every lesson is checked")?;
    let name = format!("{revision}^{{commit}}");
    let commit = git.ask(&["rev-parse", "--verify", "--end-of-options", &name])?;
    let commit = commit.ok_or_else(|| {
        Unknown(format!(
            "git knows no revision `{revision}`. Name a branch, a tag or a commit, such as HEAD."
        ))
    })?;
    // A file that has moved counts in both of its places.
    let diff = ["diff", "--name-only", "--no-renames", "--relative", "-z"];
    let names = git.run(&[&diff[..], &[&commit, "--"]].concat())?
        + &git.run(&["ls-files", "--others", "--exclude-standard", "-z"])?;
    Ok(names.split_terminator('\0').map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn a_file_is_shared_unless_it_is_known_not_to_be() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let course = Course::open(&root).unwrap();
        for (file, wanted) in [
            ("tests/kit/src/lib.rs", true),
            ("tests/boards.rs", true),
            ("games/toolbox/src/lib.rs", true),
            ("runner/src/report/habits/table.toml", true),
            ("tools/dev/src/proof.rs", true),
            ("Cargo.lock", true),
            ("lessons/Cargo.lock", true),
            ("solutions/99-gone/src/lib.rs", true),
            ("unheard-of/lib.rs", true),
            ("solutions/01-types/src/lib.rs", false),
            ("tests/01-types/lesson.toml", false),
            ("lessons/01-types/src/lib.rs", false),
            ("runner/e2e/lib.rs", false),
            ("tools/grade/src/desk.rs", false),
            (".devcontainer/devcontainer.json", false),
            ("README.md", false),
        ] {
            assert_eq!(is_shared(&course, file), wanted, "{file}");
        }
    }
}
