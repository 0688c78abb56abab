//! `skip`, `reset` and `undo`. None of them needs cargo, so they work however broken a lesson is.

use std::fs;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::authors::course::{Course, Unknown};
use crate::authors::lesson::{Exercise, Lesson, MANIFEST};
use crate::authors::{derive, workspace};
use crate::learner::backup::{Backup, Backups, LOOSE, Replacement};
use crate::learner::folder::Folder;
use crate::learner::owner;
use crate::system::files::Files;
use crate::system::style;

pub fn skip(course: &Course, list: &[String]) -> Result<ExitCode> {
    replace(course, list, "skip", derive::skipped, "the solution")
}

pub fn reset(course: &Course, list: &[String]) -> Result<ExitCode> {
    if let [name] = list
        && course.list(name).is_err()
        && let Some((lesson, drill)) = drill(course, name)?
    {
        let old = Folder::listed(&course.folder(lesson))?;
        let (mut new, mut changes) = (old.clone(), Replacement::default());
        new.take(&derive::starter(lesson)?.into(), &drill.file);
        changes.folder(&lesson.id, old, new);
        let (backups, file) = (Backups::open(&course.root)?, lesson.path(&drill.file));
        match backups.replace(&format!("reset-{}", drill.id), &changes)? {
            None => say!("{file} holds its starter already."),
            Some(backup) => {
                say!("{file} now holds its starter.");
                way_back(course, &backup);
            }
        }
        return Ok(ExitCode::SUCCESS);
    }
    replace(course, list, "reset", derive::starter, "its starter")
}

/// The drill that `own_log`, `8a/own_log` or the path of its file names.
fn drill<'a>(course: &'a Course, name: &str) -> Result<Option<(&'a Lesson, &'a Exercise)>> {
    let mut parts = name.rsplit(['/', '\\']).filter(|&part| part != "drills");
    let id = parts.next().unwrap_or_default().trim_end_matches(".rs");
    let named = parts.next().map(|it| course.lesson(it)).transpose()?;
    let lessons = named
        .map_or(&course.lessons[..], std::slice::from_ref)
        .iter();
    let found = lessons.filter_map(|it| Some((it, it.exercises.iter().find(|e| e.id == id)?)));
    let (drills, others): (Vec<_>, Vec<_>) = found.partition(|(_, it)| it.is_drill());
    let fault = match (&drills[..], &others[..]) {
        ([_, _, ..], _) => {
            let names = drills.iter().map(|(it, _)| format!("{}/{id}", it.number()));
            format!(
                "several lessons have that drill. Choose {}.",
                Vec::from_iter(names).join(" or ")
            )
        }
        ([], [(lesson, _), ..]) => format!(
            "`{id}` is not a drill, so it has no file of its own. To start all of its lesson again: {}",
            style::command(&format!("reset {}", lesson.number()))
        ),
        _ => return Ok(drills.first().copied()),
    };
    Err(Unknown(fault).into())
}

fn replace(
    course: &Course,
    list: &[String],
    action: &str,
    new: fn(&Lesson) -> Result<Files>,
    what: &str,
) -> Result<ExitCode> {
    let chosen = course.list(&list.join(","))?.into_iter();
    let chosen = Vec::from_iter(chosen.map(|index| &course.lessons[index]));
    let (name, subject) = match chosen[..] {
        [first, .., last] => (
            format!("{}-to-{}", first.id, last.id),
            format!("Each of those {} lessons", chosen.len()),
        ),
        _ => (chosen[0].id.clone(), chosen[0].id.clone()),
    };
    let (backups, lessons) = (Backups::open(&course.root)?, course.root.join("lessons"));
    let mut changes = Replacement::default();
    let mut begun = Vec::new();
    for &lesson in &chosen {
        let old = Folder::listed(&course.folder(lesson))?;
        if chosen.len() > 1 && owner::has_work(lesson, &old)? {
            begun.push(lesson.id.as_str());
        }
        changes.folder(&lesson.id, old, new(lesson)?.into());
    }
    let manifest = fs::read(lessons.join(MANIFEST)).unwrap_or_default();
    let repair = workspace::fault(&manifest).is_some();
    if repair {
        let mended = Files::from([(MANIFEST.into(), workspace::manifest(course).into())]);
        changes.folder(LOOSE, Folder::only(&lessons, [MANIFEST]), mended.into());
    }

    match backups.replace(&format!("{action}-{name}"), &changes)? {
        None => say!("{subject} holds {what} already."),
        Some(backup) => {
            say!("{subject} now holds {what}.");
            if repair {
                say!("lessons/Cargo.toml was broken, and is repaired.");
            }
            if !begun.is_empty() {
                say!(
                    "{}",
                    style::wrap(&format!(
                        "That replaced your own work on {}.",
                        begun.join(", ")
                    ))
                );
            }
            way_back(course, &backup);
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn way_back(course: &Course, backup: &Backup) {
    if !backup.is_empty {
        say!("What was there is in {}", shown(course, backup));
        say!("To bring it back: {}", style::command("undo"));
    }
}

pub fn undo(course: &Course) -> Result<ExitCode> {
    let Some(undone) = Backups::open(&course.root)?.undo()? else {
        bail!("there is no skip or reset left to undo, and no update");
    };
    let restored = shown(course, &undone.restored);
    match undone.displaced {
        None if undone.restored.is_empty => {
            say!("Nothing was changed: no file was there when {restored} was made.");
        }
        None => say!("Nothing was changed: your lessons already hold what is in {restored}"),
        Some(displaced) => {
            say!("Brought back {restored}");
            if !displaced.is_empty {
                say!(
                    "What was there until now is in {}",
                    shown(course, &displaced)
                );
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn shown(course: &Course, backup: &Backup) -> String {
    let path = backup.path.strip_prefix(&course.root);
    path.unwrap_or(&backup.path).display().to_string()
}
