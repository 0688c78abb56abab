//! The private copy of `lessons/` and `tests/` in which the runner builds.
//!
//! Cargo trusts modification times, so it would pass wrong code that was moved into place with an
//! old date. Here a file is written exactly when its contents change. The copy also holds only
//! the lessons that are needed, so a broken or stray folder elsewhere stops nothing.

use std::fs::{self, File, TryLockError};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::build::Target;
use super::{Judge, Work, manifests};
use crate::lesson::Lesson;
use crate::{files, process};

pub struct Workshop<'a> {
    pub judge: &'a Judge<'a>,
    pub lesson: &'a Lesson,
    pub work: &'a Work,
    pub root: PathBuf,
    /// Keeps other runners out. The system lets go of it however this process ends.
    _lock: File,
}

impl<'a> Workshop<'a> {
    pub fn open(judge: &'a Judge, lesson: &'a Lesson, work: &'a Work) -> Result<Self> {
        let workshop = Self {
            judge,
            lesson,
            work,
            root: judge.folder.join("workshop"),
            _lock: lock(judge)?,
        };
        if !workshop.root.exists() {
            (judge.on_progress)("Getting ready to check your code. This is slow only once.");
            fetch(judge)?;
        }
        for id in work.needed_by(lesson) {
            files::mirror(&workshop.root.join("lessons").join(id), work.files(id))?;
        }
        files::mirror(&workshop.root.join("tests"), &work.checks_of(lesson))?;
        Ok(workshop)
    }

    /// A cargo command for `targets`, in a workspace that holds what they need and no more.
    pub fn cargo(&self, subcommand: &str, targets: &[&Target]) -> Result<Command> {
        let workspace = manifests::workspace(self.lesson, targets);
        files::update(&self.root.join("Cargo.toml"), workspace.as_bytes())?;
        if let Some(manifest) = self.work.files(&self.lesson.id).get("Cargo.toml") {
            let trimmed = manifests::member(self.lesson, manifest, targets);
            let path = self.root.join(self.lesson.path("Cargo.toml"));
            files::update(&path, trimmed.as_ref().map_or(manifest, String::as_bytes))?;
        }
        let lock = match (self.lesson.is_project, targets) {
            (false, _) => self.work.lock.as_ref(),
            (true, [Target::Program]) => self.work.files(&self.lesson.id).get("Cargo.lock"),
            (true, _) => None,
        };
        let lock = match lock {
            Some(lock) if lock.starts_with(b"# This file is automatically") => lock.clone(),
            // The root's lock names every crate that the course uses.
            _ => fs::read(self.judge.course.root.join("Cargo.lock")).unwrap_or_default(),
        };
        files::update(&self.root.join("Cargo.lock"), &lock)?;

        let output = self.judge.folder.join("build");
        let mut cargo = process::cargo();
        cargo
            .current_dir(&self.root)
            .args([subcommand, "--quiet", "--keep-going", "--color=never"])
            .arg("--message-format=json-diagnostic-rendered-ansi")
            .args(self.judge.release.then_some("--release"))
            .env("CARGO_TARGET_DIR", &output)
            .env("CARGO_BUILD_BUILD_DIR", &output)
            // Overrides a target in the learner's own cargo configuration.
            .args(["--target", "host-tuple"]);
        Ok(cargo)
    }
}

fn lock(judge: &Judge) -> Result<File> {
    let path = judge.folder.join("lock");
    let file = fs::create_dir_all(&judge.folder)
        .and_then(|()| File::create(&path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    for attempt in 0.. {
        // Where the file system has no locks, one runner at a time must do.
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            break;
        }
        if judge
            .cancel
            .is_some_and(|cancel| cancel.load(Ordering::Relaxed))
        {
            bail!("cancelled");
        }
        if attempt == 100 {
            (judge.on_progress)("Waiting for another check of this course to finish.");
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(file)
}

/// Downloads what later lessons and the book need, so that the course then works offline. The
/// solutions use every crate that the lessons do. If this fails, a build that needs a crate says so.
fn fetch(judge: &Judge) -> Result<()> {
    let mut cargo = process::cargo();
    cargo
        .current_dir(&judge.course.root)
        .args(["fetch", "--locked", "--target", "host-tuple"])
        .env("CARGO_NET_RETRY", "0");
    process::run(cargo, None, judge.cancel, |_| ControlFlow::Continue(()))?;
    Ok(())
}
