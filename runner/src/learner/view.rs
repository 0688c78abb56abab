//! A lesson as today's course has it: the learner's files as they are, and today's text in place of
//! the course's. `update` writes this to the disk, and a check builds it, so the two cannot differ.

use std::collections::BTreeSet;

use anyhow::Result;
use toml::Table;

use super::folder::Folder;
use super::owner::{self, Standing};
use super::{manifest, migration};
use crate::authors::derive::{self, SKIP_MARKER};
use crate::authors::ledger::Kind;
use crate::authors::lesson::{Lesson, MANIFEST};
use crate::system::files;

#[derive(Default)]
pub struct View {
    pub folder: Folder,
    /// The learner's files.
    pub theirs: BTreeSet<String>,
}

impl View {
    pub fn of(lesson: &Lesson, found: &Folder) -> Result<Self> {
        let starter = Folder::from(derive::starter(lesson)?);
        let standing = owner::standing(lesson, found)?;
        // The files of a project's solution fit only each other, and the learner has changed one.
        let is_all_theirs = lesson.is_project && standing == Standing::Begun;
        let was_skipped = found.has(SKIP_MARKER) && standing != Standing::Untouched;
        let reference = (was_skipped && !is_all_theirs).then(|| derive::reference(lesson));
        let reference = reference.transpose()?.map(Folder::from);
        let today = reference.as_ref().unwrap_or(&starter);

        let (mut folder, mut theirs) = (found.clone(), BTreeSet::new());
        let is_old = |&file: &&str| file != SKIP_MARKER && !found.agrees_on(today, file);
        for file in found.names().filter(is_old) {
            match owner::put_there_as(lesson, found, file)?.filter(|_| !is_all_theirs) {
                Some(Kind::Starter) => folder.take(&starter, file),
                Some(Kind::Reference) => folder.take(today, file),
                None => _ = theirs.insert(file.to_owned()),
            }
        }
        for file in today.names().filter(|file| !found.has(file)) {
            // Rust refuses a module that is in both of its places.
            let has_moved = folder.has(&file.replace(".rs", "/mod.rs"));
            if folder.displaced_by(file).is_empty() && !has_moved {
                folder.take(today, file);
            }
        }
        let mut view = Self { folder, theirs };
        view.migrate(lesson, found);
        if !lesson.is_project && !found.agrees_on(today, MANIFEST) {
            let own = if view.theirs.contains(MANIFEST) {
                &view.folder
            } else {
                found
            };
            let own = own.contents(MANIFEST).unwrap_or_default().into_owned();
            view.join_manifests(lesson, &own)?;
        }
        Ok(view)
    }

    fn migrate(&mut self, lesson: &Lesson, found: &Folder) {
        // Once the course's old files have gone, a file with the name of one is the learner's own.
        let is_old = found.names().any(|file| !self.folder.has(file));
        for file in self.theirs.iter().filter(|_| is_old) {
            let aside = format!("{file}{}", migration::ASIDE);
            if migration::has_left(lesson, file) {
                self.folder.rename(file, &aside);
            }
        }
        for file in self.theirs.iter().filter(|file| lesson.is_given(file)) {
            migration::fit(lesson, &mut self.folder, file);
        }
    }

    /// An edited manifest gains today's crates. Today's gains those that the learner's code uses.
    fn join_manifests(&mut self, lesson: &Lesson, found: &[u8]) -> Result<()> {
        let today: Table = lesson.manifest.parse()?;
        let Ok(old) = files::text(found).parse() else {
            return Ok(());
        };
        let (text, crates) = if self.theirs.contains(MANIFEST) {
            (str::from_utf8(found).ok(), manifest::beyond(&today, &old))
        } else {
            let mut crates = manifest::beyond(&old, &today);
            crates.retain(|listed| listed.is_used(&self.folder.files));
            (Some(lesson.manifest.as_str()), crates)
        };
        if let Some(text) = text.and_then(|text| manifest::with_lines(text, &crates)) {
            self.folder.put(MANIFEST, text.into());
        }
        Ok(())
    }
}
