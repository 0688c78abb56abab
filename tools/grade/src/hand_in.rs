//! Takes from a student's lesson what is theirs, and says what can be told of it by reading.

use anyhow::Result;
use ludus::authors::derive::{self, SKIP_MARKER};
use ludus::authors::ledger::Kind;
use ludus::authors::lesson::{Lesson, MAIN, MANIFEST, WIRING};
use ludus::learner::folder::Folder;
use ludus::learner::owner::{self, Standing};
use ludus::system::files::{self, Files};

use crate::crates;
use crate::syllabus::Syllabus;

/// What cargo would build or obey of its own accord.
const NOT_TAKEN: [&str; 7] = [
    "build.rs",
    "Cargo.lock",
    "benches/",
    "examples/",
    "src/bin/",
    "tests/",
    WIRING,
];

pub struct Taken {
    /// The student's files, with a manifest that is safe to build.
    pub files: Files,
    pub standing: Standing,
    /// What the teacher should know of the lesson's marks.
    pub remarks: Vec<String>,
    /// What was left out, in case the lesson does not compile without it.
    pub left_out: Vec<String>,
}

pub fn take(syllabus: &Syllabus, lesson: &Lesson, theirs: Files) -> Result<Taken> {
    let found = Folder::from(theirs);
    let standing = owner::standing(lesson, &found)?;
    let mut remarks = Vec::new();
    if is_solution(lesson, &found)? {
        remarks.push("the solution word for word".to_owned());
    } else if found.has(SKIP_MARKER) {
        remarks.push("skipped, then edited".to_owned());
    }

    let (mut files, mut left_out) = (Files::new(), Vec::new());
    for (name, contents) in &found.files {
        if name == MANIFEST || NOT_TAKEN.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        files.insert(name.clone(), contents.clone());
        // The checks never build a lesson's program.
        if name != MAIN && lesson.is_given(name) && owner::is_work(lesson, &found, name)? {
            remarks.push(format!("edited the given file {name}"));
        }
    }

    let theirs = found.contents(MANIFEST).unwrap_or_default();
    let is_ours = theirs.is_empty() || owner::is_released(lesson, &found, MANIFEST, Kind::Starter)?;
    let manifest = match files::text(&theirs).parse() {
        Ok(theirs) if !is_ours => {
            let (manifest, lacking) =
                crates::manifest(&syllabus.course, &syllabus.stock, lesson, &theirs)?;
            let lacking = lacking.iter();
            left_out
                .extend(lacking.map(|name| format!("the crate {name}, which the course lacks")));
            manifest.to_string().into()
        }
        // The judge knows which crates an older release's code still needs.
        Ok(_) if !theirs.is_empty() => theirs.into_owned(),
        Ok(_) => lesson.manifest.clone().into(),
        Err(_) => {
            left_out.push("their Cargo.toml, which is not TOML".to_owned());
            lesson.manifest.clone().into()
        }
    };
    files.insert(MANIFEST.into(), manifest);
    Ok(Taken {
        files,
        standing,
        remarks,
        left_out,
    })
}

/// Whether each file that holds an exercise is the solution, comments and spacing aside.
fn is_solution(lesson: &Lesson, found: &Folder) -> Result<bool> {
    let reference = derive::reference(lesson)?;
    for file in lesson.exercise_files() {
        let pair = found.files.get(file).zip(reference.get(file));
        let is_same = pair.is_some_and(|(theirs, ours)| code(theirs) == code(ours));
        if file != MANIFEST
            && !is_same
            && !owner::is_released(lesson, found, file, Kind::Reference)?
        {
            return Ok(false);
        }
    }
    Ok(true)
}

fn code(source: &[u8]) -> String {
    let text = files::text(source);
    let lines = text.lines().filter_map(|line| line.split("//").next());
    lines.flat_map(str::split_whitespace).collect()
}
