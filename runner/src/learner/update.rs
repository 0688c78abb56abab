//! Works out what `update` changes: all that is the course's, and nothing that is the learner's.

use std::path::{Path, PathBuf};

use anyhow::Result;
use toml::Table;

use super::backup::Replacement;
use super::folder::Folder;
use super::import::{self, OtherCopy};
use super::owner::{self, Standing};
use super::{git, manifest};
use crate::authors::course::Course;
use crate::authors::derive::{self, SKIP_MARKER};
use crate::authors::ledger::Kind;
use crate::authors::lesson::{Lesson, MANIFEST};
use crate::authors::workspace;
use crate::system::files;

#[derive(Default)]
pub struct Update<'a> {
    pub changes: Replacement,
    /// The lessons into which work is brought, and the others that change.
    pub brought: Vec<&'a Lesson>,
    pub refreshed: Vec<&'a Lesson>,
    /// Given files that the learner has edited, from the course's root.
    pub left: Vec<String>,
    /// Older given files that stay, to fit an edited one.
    pub held: Vec<String>,
    /// Edited manifests that gain a line for a crate that today's given code needs.
    pub extended: Vec<String>,
    /// Work in the other copy that would have replaced other work.
    pub behind: Vec<PathBuf>,
}

impl<'a> Update<'a> {
    pub fn plan(course: &'a Course, from: Option<&OtherCopy>) -> Result<Self> {
        let mut update = Self::default();
        for lesson in &course.lessons {
            let path = course.folder(lesson);
            let old = owner::read(lesson, &path)?;
            let mut new = without_merges(lesson, &path, old.clone())?;
            let mut is_brought = false;
            if let Some(path) = from.map(|copy| copy.folder(lesson)) {
                let theirs = without_merges(lesson, &path, owner::read(lesson, &path)?)?;
                let behind = import::bring(lesson, &theirs, &mut new)?;
                update
                    .behind
                    .extend(behind.iter().map(|file| path.join(file)));
                is_brought = import::has_work(lesson, &theirs)?;
            }
            update.refresh(lesson, &mut new)?;
            if !new.agrees_with(&old) {
                let list = if is_brought {
                    &mut update.brought
                } else {
                    &mut update.refreshed
                };
                list.push(lesson);
            }
            update.changes.folder(&lesson.id, old, new);
        }
        update.refresh_workspace(course)?;
        Ok(update)
    }

    fn refresh(&mut self, lesson: &Lesson, folder: &mut Folder) -> Result<()> {
        let standing = owner::standing(lesson, folder)?;
        let today = Folder::from(match standing {
            Standing::Skipped => derive::reference(lesson)?,
            _ => derive::starter(lesson)?,
        });
        let held = owner::held_back(lesson, folder, &derive::given(lesson));
        for file in today.names() {
            let is_stale = !folder.has(file)
                || owner::is_released(lesson, folder, file, Kind::Starter)?
                || (standing == Standing::Skipped && !owner::is_work(lesson, folder, file)?);
            if file == MANIFEST && !lesson.is_project {
                continue;
            } else if is_stale && held.iter().any(|held| held == file) {
                self.held
                    .extend((!folder.agrees_on(&today, file)).then(|| lesson.path(file)));
            } else if is_stale {
                folder.take(&today, file);
            } else if lesson.is_given(file) {
                self.left.push(lesson.path(file));
            }
        }
        if !lesson.is_project {
            self.refresh_manifest(lesson, folder)?;
        }
        Ok(())
    }

    /// An edited manifest is only ever added to. An unedited one keeps the crates still in use.
    fn refresh_manifest(&mut self, lesson: &Lesson, folder: &mut Folder) -> Result<()> {
        let found = folder.contents(MANIFEST).unwrap_or_default();
        let (today, theirs): (Table, _) = (lesson.manifest.parse()?, files::text(&found).parse());
        let text = if owner::is_work(lesson, folder, MANIFEST)? {
            let lacking = theirs
                .iter()
                .flat_map(|theirs| manifest::beyond(&today, theirs));
            let lacking = Vec::from_iter(lacking);
            let text = str::from_utf8(&found).ok().filter(|_| !lacking.is_empty());
            let text = text.and_then(|text| manifest::with_lines(text, &lacking));
            match text {
                Some(_) => self.extended.push(lesson.path(MANIFEST)),
                None => self.left.push(lesson.path(MANIFEST)),
            }
            text
        } else {
            let theirs = theirs?;
            let crates = manifest::own_crates(&theirs, false, &today, &folder.files);
            manifest::with_lines(&lesson.manifest, &crates)
        };
        if let Some(text) = text {
            folder.put(MANIFEST, text.into());
        }
        Ok(())
    }

    fn refresh_workspace(&mut self, course: &Course) -> Result<()> {
        let (lessons, ledger) = (course.root.join("lessons"), workspace::ledger(course));
        let signpost = Folder::listed(&lessons.join(workspace::SIGNPOST))?;
        let mut new_signpost = signpost.clone();
        for (name, today) in workspace::files(course) {
            match files::read_if_there(&lessons.join(&name))? {
                Some(found) if files::is_same_text(&found, &today) => {}
                Some(found) if !ledger.knows(Kind::Starter, &name, &found) => {
                    self.left.push(format!("lessons/{name}"));
                }
                _ => match name.split_once('/') {
                    Some((workspace::SIGNPOST, file)) => new_signpost.put(file, today),
                    _ => self.changes.loose(&lessons, &name, today)?,
                },
            }
        }
        self.changes
            .folder(workspace::SIGNPOST, signpost, new_signpost);
        Ok(())
    }
}

/// A skipped lesson without what git has merged into it. Any other lesson stays as it is.
fn without_merges(lesson: &Lesson, path: &Path, folder: Folder) -> Result<Folder> {
    if !folder.has(SKIP_MARKER) || owner::standing(lesson, &folder)? != Standing::Begun {
        return Ok(folder);
    }
    let mut before = folder.clone();
    for file in lesson.exercise_files() {
        if let Some(contents) = git::before_merges(path, file) {
            before.put(file, contents);
        }
    }
    Ok(match owner::standing(lesson, &before)? {
        Standing::Skipped => before,
        _ => folder,
    })
}
