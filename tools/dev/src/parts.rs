//! Checks that nothing is missing or out of date. Nothing here compiles a lesson.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use ludus::authors::course::Course;
use ludus::authors::lesson::{Exercise, Lesson};
use ludus::authors::{derive, workspace};
use ludus::system::files::{self, Files};
use ludus::system::process;
use toml::{Table, Value};

fn out_of_date(path: &str) -> String {
    format!("{path} is not what `ludus dev sync` derives")
}

pub fn workspace(course: &Course) -> Result<Vec<String>> {
    let lessons = course.root.join("lessons");
    let mut faults = Vec::new();
    for (name, wanted) in workspace::files(course) {
        if files::read_text(&lessons.join(&name)).ok() != Some(files::text(&wanted)) {
            faults.push(out_of_date(&format!("lessons/{name}")));
        }
    }
    let formatted = files::read_text(&course.root.join(workspace::FORMATTED));
    if formatted.ok() != Some(workspace::formatted(course)) {
        faults.push(out_of_date(workspace::FORMATTED));
    }
    for name in files::list(&lessons)? {
        if let Some((folder, "Cargo.toml")) = name.split_once('/')
            && folder != "signpost"
            && !course.lessons.iter().any(|lesson| lesson.id == folder)
        {
            faults.push(format!("lessons/{folder} has no solution"));
        }
    }

    let root_lock = files::read_text(&course.root.join("Cargo.lock"))?;
    let lock = files::read_text(&lessons.join("Cargo.lock")).unwrap_or_default();
    let mut checksums = lock.lines().filter(|line| line.starts_with("checksum"));
    let mut cargo = process::cargo();
    cargo
        .current_dir(&lessons)
        .args(["update", "--workspace", "--locked"]);
    if !checksums.all(|line| root_lock.contains(line)) || !cargo.output()?.status.success() {
        faults.push(out_of_date("lessons/Cargo.lock"));
    }
    Ok(faults)
}

pub fn lesson(course: &Course, lesson: &Lesson) -> Result<Vec<String>> {
    let mut faults = essentials(course, lesson)?;
    if lesson.is_released() {
        faults.extend(standards(course, lesson)?);
    }
    Ok(faults)
}

/// What any lesson needs to work, a teacher's own included.
fn essentials(course: &Course, lesson: &Lesson) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));

    let (found, starter) = (
        files::read(&course.folder(lesson))?,
        derive::starter(lesson)?,
    );
    let names = found.keys().chain(starter.keys());
    for name in BTreeSet::from_iter(names.filter(|name| *name != "Cargo.lock")) {
        let [found, wanted] = [&found, &starter].map(|all| all.get(name).map(|b| files::text(b)));
        require(found == wanted, out_of_date(&lesson.path(name)));
    }
    require(
        !lesson.is_project || lesson.is_extra(),
        "a project's name has a letter".into(),
    );
    let ids: BTreeSet<_> = lesson
        .exercises
        .iter()
        .map(|exercise| &exercise.id)
        .collect();
    require(
        ids.len() == lesson.exercises.len(),
        "two exercises have the same id".into(),
    );
    let manifest: Table = lesson.manifest.parse()?;
    for Exercise { file, .. } in lesson.exercises.iter().filter(|it| it.is_drill()) {
        let tests = manifest.get("test").and_then(Value::as_array);
        let mut paths = tests.into_iter().flatten().filter_map(|t| t.get("path"));
        require(
            paths.any(|path| path.as_str() == Some(file)),
            format!("the solution's Cargo.toml has no [[test]] for {file}"),
        );
    }
    Ok(faults)
}

/// What a lesson of the course itself needs besides, for a learner who has nobody to ask.
fn standards(course: &Course, lesson: &Lesson) -> Result<Vec<String>> {
    let (id, exercises) = (&lesson.id, &lesson.exercises);
    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));

    let read = |path: &str| files::read_text(&course.root.join(path)).unwrap_or_default();
    // A long chapter goes on in a second page, and perhaps a third.
    let pages = ["", "-2", "-3"].map(|page| read(&format!("book/src/{id}{page}.md")));
    let chapter = pages.concat();
    // A learner's program may print what it likes round its results, so only the solution's own
    // tests can use a project's snapshots.
    let (checks, opening) = if lesson.is_project {
        (format!("solutions/{id}/tests"), "/snapshots/")
    } else {
        (format!("tests/{id}"), "program.txt")
    };
    let mut checks = files::read(&course.root.join(checks))?;
    checks.retain(|name, _| name.ends_with(".rs"));
    let checks = String::from_iter(checks.values().map(|code| files::text(code)));
    let snapshots = files::list(&course.root.join(format!("tests/{id}/snapshots")))?;
    let listed = read("book/src/SUMMARY.md").contains(&format!("({id}.md)"));
    require(!chapter.is_empty(), format!("book/src/{id}.md is missing"));
    require(
        listed,
        "book/src/SUMMARY.md does not list the chapter".into(),
    );
    require(
        lesson.is_practice() || chapter.contains(opening),
        "the chapter does not show the program".into(),
    );
    require(!snapshots.is_empty(), "there is no snapshot".into());
    for snapshot in snapshots {
        let used = checks.contains(&format!("\"{}\"", snapshot.trim_end_matches(".snap")));
        require(used, format!("no check uses {snapshot}"));
    }
    if lesson.is_practice() {
        require(
            lesson.is_extra(),
            "practice has a letter in its name".into(),
        );
        require(
            (8..=12).contains(&exercises.len()),
            "practice has eight to twelve drills".into(),
        );
    } else {
        require(
            (4..=8).contains(&exercises.len()),
            "a lesson has four to eight exercises".into(),
        );
    }
    require(count_traps(lesson) > 0, "there is no trap".into());
    if lesson.is_project {
        require(count_traps(lesson) >= 5, "a project has five traps".into());
        require(
            read(".vscode/settings.json").contains(&lesson.path("Cargo.toml")),
            ".vscode/settings.json does not list the project".into(),
        );
        for file in lesson.solution.keys().filter(|file| file.ends_with(".rs")) {
            let shown = chapter.contains(&format!("solutions/{id}/{file}}}}}"));
            require(shown, format!("the chapter lacks the solution's {file}"));
        }
    }
    require(
        exercises.iter().any(|exercise| !exercise.also.is_empty())
            || !answers(&course.root, lesson)?.is_empty(),
        "there is no right answer that is unlike the solution".into(),
    );

    for (index, exercise) in exercises.iter().enumerate() {
        let (name, file) = (&exercise.id, &exercise.file);
        let hints = &exercise.hints;
        let hinted = hints.len() == 3 && hints.iter().all(|hint| !hint.trim().is_empty());
        require(hinted, format!("`{name}` needs three hints"));
        let heading = format!("### {}: `{name}`", lesson.exercise_title(index));
        require(
            chapter.contains(&heading),
            format!("the chapter lacks the heading {heading}"),
        );
        let include = format!("solutions/{id}/{file}:{name}}}}}");
        require(
            lesson.is_project || chapter.contains(&include),
            format!("the chapter lacks the solution of `{name}`"),
        );
    }
    Ok(faults)
}

/// A planted bug is a trap too: its verdict is proved to name the mistake.
fn count_traps(lesson: &Lesson) -> usize {
    let traps = |exercise: &Exercise| exercise.traps.len() + usize::from(exercise.bug.is_some());
    lesson.exercises.iter().map(traps).sum()
}

pub fn summary(lesson: &Lesson, whole_answers: usize) -> String {
    let exercises = &lesson.exercises;
    let repairs = exercises
        .iter()
        .filter(|e| e.is_drill() || e.bug.is_some())
        .count();
    let also: usize = exercises.iter().map(|exercise| exercise.also.len()).sum();
    let parts = if lesson.is_project {
        "stages".to_owned()
    } else {
        format!("exercises ({repairs} drills or bugs)")
    };
    format!(
        "{} {parts}, {} traps, {} other answers",
        exercises.len(),
        count_traps(lesson),
        also + whole_answers
    )
}

/// The whole programs in `tests/<id>/answers`, by name. Each meets the contract in its own way.
pub fn answers(root: &Path, lesson: &Lesson) -> Result<Vec<(String, Files)>> {
    let folder = root.join("tests").join(&lesson.id).join("answers");
    let manifests = files::list(&folder)?.into_iter();
    let names = manifests.filter_map(|file| Some(file.strip_suffix("/Cargo.toml")?.to_owned()));
    // An answer may be a workspace.
    names
        .filter(|name| !name.contains('/'))
        .map(|name| files::read(&folder.join(&name)).map(|files| (name, files)))
        .collect()
}
