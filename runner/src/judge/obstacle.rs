//! What stops a build, where that can be seen without cargo.

use std::cell::LazyCell;

use toml::Value;

use super::target::Target;
use super::verdict::Failure;
use crate::authors::lesson::{LIBRARY, Lesson, MAIN, MANIFEST};
use crate::authors::workspace;
use crate::learner::folder::Named;
use crate::learner::manifest::{Dependency, dependencies};
use crate::learner::work::Work;

pub fn obstacle(lesson: &Lesson, work: &Work, target: &Target) -> Option<Failure> {
    if let Target::Drill { file, .. } = target {
        return unusable(lesson, work, file);
    }
    let mut needed = work.needed_by(lesson).into_iter();
    let in_lessons = needed.find_map(|other| {
        let runs = other.id == lesson.id && (lesson.is_project || *target == Target::Program);
        in_package(other, work, runs)
    });
    if in_lessons.is_some() || lesson.is_project {
        return in_lessons;
    }
    let file = "lessons/Cargo.toml".to_owned();
    match &work.workspace {
        Some(text) => workspace::fault(text).map(|message| Failure::Manifest { file, message }),
        None => Some(Failure::Missing(file)),
    }
}

/// `runs` is whether the lesson's program is built.
fn in_package(lesson: &Lesson, work: &Work, runs: bool) -> Option<Failure> {
    let found = work.found(lesson);
    let named = LazyCell::new(|| Named::in_sources(&work.package(lesson).files));
    let is_built = |file: &str| match file {
        MANIFEST => true,
        LIBRARY => !lesson.is_project || found.has(file),
        MAIN => runs,
        _ if file.starts_with("drills/") || file.starts_with("src/bin/") => false,
        _ => (found.has(file) || !lesson.is_project) && named.has(file),
    };
    let files = [MANIFEST].into_iter().chain(found.names());
    let mut files = files.chain(lesson.solution.keys().map(String::as_str));
    let fault = files.find_map(|file| unusable(lesson, work, file).filter(|_| is_built(file)));
    fault.or_else(|| {
        let manifest = match &work.package(lesson).manifest {
            Ok(manifest) => manifest,
            Err(message) => {
                let (file, message) = (lesson.path(MANIFEST), message.clone());
                return Some(Failure::Manifest { file, message });
            }
        };
        let outside = dependencies(manifest).find(|listed| is_outside(listed, lesson, work))?;
        Some(Failure::Cargo {
            lesson: lesson.id.clone(),
            message: format!(
                "The crate `{}` is outside lessons/{}, and a check builds a copy of that folder alone.\nMove the crate into it.",
                outside.name, lesson.id
            ),
        })
    })
}

fn is_outside(listed: &Dependency, lesson: &Lesson, work: &Work) -> bool {
    let path = listed.source.get("path").and_then(Value::as_str);
    let is_lesson = |id| work.course.lessons.iter().any(|other| other.id == id);
    lesson.is_project
        && path.is_some_and(|path| path.starts_with(".."))
        && !listed.folder().is_some_and(is_lesson)
}

/// Why a build could not use this file, if it needed to.
fn unusable(lesson: &Lesson, work: &Work, file: &str) -> Option<Failure> {
    let found = work.found(lesson);
    let failure = match found.files.get(file) {
        Some(_) if !file.ends_with(".rs") && file != MANIFEST => return None,
        // UTF-16 may be valid UTF-8 too, but with a zero beside each letter.
        Some(bytes) if str::from_utf8(bytes).is_ok() && !bytes.contains(&0) => return None,
        Some(_) => Failure::NotText,
        None if found.is_too_large(file) => Failure::TooLarge,
        None if found.contents(file).is_some() => return None,
        // The course supplies this one. Without its manifest, though, the learner's cargo is stuck.
        None if !found.has(file) && lesson.is_given(file) && file != MANIFEST => return None,
        None => Failure::Missing,
    };
    Some(failure(lesson.path(file)))
}
