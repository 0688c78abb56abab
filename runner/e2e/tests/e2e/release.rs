//! What a learner stored with an earlier release.
//!
//! `release-N.tar.gz` holds what that release's own runner wrote. `starters` is a fresh `lessons/`,
//! and `skipped` is what `skip` changed in each lesson. `learner` is what one sitting changed, with
//! its `.ludus` and what `list --json` then said.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

use crate::course::{Course, contents, copy, run};

pub const MARKER: &str = "SKIPPED.txt";

pub struct Release(TempDir);

impl Release {
    /// The archive, with the learner's whole course in `old`.
    pub fn unpack(number: u8) -> Self {
        let release = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let archive = format!("{}/release-{number}.tar.gz", env!("CARGO_MANIFEST_DIR"));
        let mut tar = Command::new("tar");
        run(tar.arg("-xzf").arg(archive).current_dir(&release.0)).exits(0);
        copy(&release.path("starters"), &release.path("old/lessons"));
        copy(&release.path("learner"), &release.path("old"));
        fs::remove_file(release.path("old/states.json")).unwrap();
        release
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Makes the course's `lessons/` hold these parts of the archive, and nothing else.
    pub fn lay(&self, parts: &[&str], course: &Course) {
        fs::remove_dir_all(course.path("lessons")).unwrap();
        for part in parts {
            copy(&self.path(part), &course.path("lessons"));
        }
    }

    /// Gives the course the learner's lessons, backups and hints, as they were.
    pub fn copy_by_hand(&self, course: &Course) {
        self.lay(&["old/lessons"], course);
        copy(&self.path("old/.ludus"), &course.path(".ludus"));
    }

    pub fn update_from(&self, course: &Course) -> Command {
        let mut update = course.command("update --from");
        update.arg(self.path("old"));
        update
    }

    /// Each lesson has the state that it had, and the same exercises pass.
    #[track_caller]
    pub fn assert_states(&self, course: &Course) {
        let then = fs::read(self.path("learner/states.json")).unwrap();
        let then: Value = serde_json::from_slice(&then).unwrap();
        let now = course.ludus("list --json").exits(0).json();
        for (kind, lessons) in then.as_object().unwrap() {
            for then in lessons.as_array().unwrap() {
                let mut now = now[kind].as_array().unwrap().iter();
                assert_eq!(now.find(|now| now["id"] == then["id"]), Some(then));
            }
        }
    }

    pub fn skipped(&self) -> Vec<String> {
        let files = contents(&self.path("learner/lessons")).into_keys();
        let markers = files.filter(|file| file.ends_with(MARKER));
        let lesson = |marker: PathBuf| marker.parent().unwrap().display().to_string();
        markers.map(lesson).collect()
    }

    /// The files that the learner wrote, by their paths from `lessons/`.
    pub fn work(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut work, skipped) = (contents(&self.path("learner/lessons")), self.skipped());
        work.retain(|name, _| !skipped.iter().any(|id| name.starts_with(id)));
        work
    }

    /// What an update must give: a `fresh` course with the same skips, and the learner's work.
    pub fn updated(&self, fresh: Course) -> BTreeMap<PathBuf, Vec<u8>> {
        for id in self.skipped() {
            fresh.ludus(&format!("skip {id}")).exits(0);
        }
        let mut wanted = contents(&fresh.path("lessons"));
        wanted.extend(self.work());
        wanted
    }
}

#[track_caller]
pub fn assert_lessons(course: &Course, wanted: &BTreeMap<PathBuf, Vec<u8>>) {
    let found = contents(&course.path("lessons"));
    let is_draft = |name: &Path| name.to_string_lossy().contains(".tmp");
    let differs = |name: &&PathBuf| match (found.get(*name), wanted.get(*name)) {
        // A marker says everything by being there, so an older one keeps its words.
        (Some(_), Some(_)) if name.ends_with(MARKER) => false,
        // Cargo keeps this one up to date by itself.
        _ if *name == Path::new("Cargo.lock") => false,
        (found, wanted) => found != wanted && !is_draft(name),
    };
    let different = Vec::from_iter(found.keys().chain(wanted.keys()).filter(differs));
    assert_eq!(different, Vec::<&PathBuf>::new());
}
