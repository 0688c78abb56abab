//! A package as its student had it at home, with what they left out put back.

use anyhow::Result;
use ludus::authors::derive::{self, SKIP_MARKER};
use ludus::authors::lesson::{Lesson, MANIFEST};
use ludus::learner::folder::Folder;
use ludus::learner::owner::{self, Standing};
use ludus::system::files::{self, Files};

use super::Package;

/// The crates that the book suggests for a project, as `cargo add` would list them.
const SUGGESTED: [(&str, &str); 6] = [
    ("anyhow", r#""1""#),
    ("clap", r#"{ version = "4", features = ["derive"] }"#),
    ("fastrand", r#""2""#),
    ("oorandom", r#""11""#),
    ("rand", r#""*""#),
    ("thiserror", r#""2""#),
];

#[derive(Clone)]
pub struct HandIn {
    pub files: Files,
    pub standing: Standing,
    /// Where in the submission it was.
    pub place: String,
    /// The lock file of their `lessons`.
    pub lock: Option<Vec<u8>>,
    /// Why each of its other files was not read.
    pub faults: Vec<String>,
    /// Whether it came without its manifest.
    pub lacks_manifest: bool,
    /// Whether crates were then chosen for it.
    pub has_guessed_crates: bool,
}

/// One lesson from all its `copies`, the likeliest first, with a note on each other that has work.
///
/// A copy without a manifest is only some of the files, such as one that was forgotten or mended.
/// So it is laid together with the next copies, up to the first that is whole.
pub fn of_copies(lesson: &Lesson, mut copies: Vec<Package>) -> Result<(HandIn, Vec<String>)> {
    let standing = |it: &Package| HandIn::new(lesson, it).map(|it| it.standing).ok();
    copies.sort_by_cached_key(|it| match standing(it) {
        Some(Standing::Untouched) => 2,
        Some(Standing::Skipped) => 1,
        _ => 0,
    });
    let (mut first, mut notes) = (copies.remove(0), Vec::new());
    for other in copies {
        let [ours, theirs] = [&first, &other].map(|it| Folder::from(it.files.clone()));
        let are_whole = ours.has(MANIFEST) && theirs.has(MANIFEST);
        let (mut is_used, mut is_passed_over) = (false, false);
        for (name, file) in other
            .files
            .iter()
            .filter(|(name, _)| !ours.agrees_on(&theirs, name))
        {
            let is_work = name.ends_with(".rs") && owner::is_work(lesson, &theirs, name)?;
            let has_room = !ours.has(name)
                || is_work && !theirs.has(MANIFEST) && !owner::is_work(lesson, &ours, name)?;
            if has_room && !are_whole && name != SKIP_MARKER {
                first.files.insert(name.clone(), file.clone());
                is_used |= is_work;
            } else {
                is_passed_over |= is_work;
            }
        }
        let (one, other) = (first.place(), other.place());
        if is_used {
            notes.push(format!("{one} was marked together with {other}"));
        } else if is_passed_over {
            notes.push(format!("{one} was marked, and not {other}"));
        }
    }
    Ok((HandIn::new(lesson, &first)?, notes))
}

impl HandIn {
    pub fn new(lesson: &Lesson, package: &Package) -> Result<Self> {
        let (mut files, mut starter) = (package.files.clone(), derive::starter(lesson)?);
        let lacks_manifest = !files.contains_key(MANIFEST);
        let mut crates = String::new();
        if lacks_manifest && lesson.is_project {
            let code = String::from_iter(files.values().map(|code| files::text(code)));
            let is_used = |(name, _): &&(&str, _)| {
                let mut paths = code.split(|c: char| !c.is_alphanumeric() && c != ':');
                paths.any(|path| path.starts_with(&format!("{name}::")))
            };
            let used = SUGGESTED.iter().filter(is_used);
            crates.extend(used.map(|(name, version)| format!("{name} = {version}\n")));
            starter
                .entry(MANIFEST.into())
                .or_default()
                .extend(crates.bytes());
        }
        for name in lesson.exercise_files().into_iter().chain([MANIFEST]) {
            let has_moved = files.contains_key(&name.replace(".rs", "/mod.rs"));
            if let Some(file) = starter.remove(name).filter(|_| !has_moved) {
                files.entry(name.to_owned()).or_insert(file);
            }
        }
        let standing = match owner::standing(lesson, &Folder::from(files.clone()))? {
            // What could not be read may be where the work is.
            Standing::Untouched if !package.faults.is_empty() => Standing::Begun,
            standing => standing,
        };
        // Beside this, each missing file would be taken from the solution.
        if lesson.is_extra() && !lesson.is_released() {
            files.remove(SKIP_MARKER);
        }
        Ok(Self {
            files,
            standing,
            place: package.place(),
            lock: package.lock.clone(),
            faults: package.faults.clone(),
            lacks_manifest,
            has_guessed_crates: !crates.is_empty(),
        })
    }
}
