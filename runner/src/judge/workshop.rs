//! The private copy of `lessons/` and `tests/` in which the runner builds.
//!
//! Cargo trusts modification times, so it would pass wrong code that was moved into place with an
//! old date. Here a file is written exactly when its contents change. The copy also holds only
//! the lessons that are needed, so a broken or stray folder elsewhere stops nothing.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail};

use super::damage::{self, Sizes};
use super::game::{self, Game};
use super::log::Log;
use super::prints::{KIT_MACROS, Roots};
use super::settings::Judge;
use super::target::Target;
use super::{manifests, steering, wiring};
use crate::authors::checks::{Checks, FOLDERS};
use crate::authors::lesson::{LIBRARY, LOCK, Lesson, MANIFEST};
use crate::learner::work::Work;
use crate::system::files::{self, Files};
use crate::system::{process, scratch};

pub struct Workshop<'a> {
    pub judge: &'a Judge<'a>,
    pub lesson: &'a Lesson,
    pub work: &'a Work<'a>,
    checks: &'a Checks,
    /// Set this to build a program that is in `games/`.
    pub game: Game<'a>,
    pub root: PathBuf,
    /// Where cargo puts what it builds.
    pub output: PathBuf,
    /// Set this to build with the course's `Cargo.lock`, and not the learner's.
    pub distrusts_lock: AtomicBool,
    /// Keeps other runners out. The system lets go of it however this process ends.
    _lock: File,
}

impl<'a> Workshop<'a> {
    pub fn open(
        judge: &'a Judge,
        lesson: &'a Lesson,
        work: &'a Work,
        checks: &'a Checks,
    ) -> Result<Self> {
        Ok(Self {
            judge,
            lesson,
            work,
            checks,
            game: Game::default(),
            root: judge.folder.join("workshop"),
            output: judge.folder.join("build"),
            distrusts_lock: AtomicBool::new(false),
            _lock: lock(judge)?,
        })
    }

    /// A cargo command for `targets`, in a workspace that holds what they need and no more.
    pub fn cargo(&self, subcommand: &str, targets: &[&Target], prints: &Roots) -> Result<Command> {
        if self.lay_out(targets, prints).is_err() {
            // Perhaps a file is where a folder should be. Nothing here is the only copy.
            scratch::remove(&self.root);
            self.lay_out(targets, prints)?;
        }
        scratch::make_folder(&self.output)?;
        let mut cargo = process::cargo();
        cargo
            .current_dir(self.workspace(targets))
            .args([subcommand, "--quiet", "--keep-going", "--color=never"])
            .arg("--message-format=json-diagnostic-rendered-ansi")
            .args(self.judge.release.then_some("--release"))
            .env("CARGO_TARGET_DIR", &self.output)
            .env("CARGO_BUILD_BUILD_DIR", &self.output);
        if self.judge.has_debug_info {
            cargo.args([
                "--config=profile.dev.debug=true",
                "--config=profile.dev.strip=false",
            ]);
        }
        isolate(&mut cargo);
        Ok(cargo)
    }

    /// Runs a command that [`Self::cargo`] gave.
    pub fn run(&self, cargo: Command) -> Result<Log> {
        let folder = cargo.get_current_dir().unwrap_or(&self.root).to_owned();
        let sizes = Sizes::take(&self.output);
        let mut log = Log::of(cargo, self.judge)?;
        if folder != self.root {
            log.rebase(&folder, &self.root);
        }
        log.is_damaged = !sizes.agree_with(&log) || damage::explains(&log, &self.output);
        Ok(log)
    }

    /// A project is built in its own folder, as the learner would build it.
    fn workspace(&self, targets: &[&Target]) -> PathBuf {
        if self.lesson.is_project && targets == [&Target::Program] {
            return self.root.join("lessons").join(&self.lesson.id);
        }
        self.root.clone()
    }

    /// Those that a build may need.
    pub fn lessons(&self) -> Vec<&'a Lesson> {
        self.game.needed(self.lesson, self.work)
    }

    fn lay_out(&self, targets: &[&Target], prints: &Roots) -> Result<()> {
        let mut folders = self.game.packages.clone();
        for lesson in self.lessons() {
            let files = self.package(lesson, targets, prints);
            folders.insert(format!("lessons/{}", lesson.id), files);
        }
        let mut checks = self.checks.files();
        wiring::add_tests(self.lesson, &mut checks);
        let is_plain_project = self.workspace(targets) != self.root && prints.is_empty();
        for folder in FOLDERS
            .into_iter()
            .filter(|&it| it != "tests" || !is_plain_project)
        {
            let inside = |(name, contents): (&String, &Vec<u8>)| {
                let name = name.strip_prefix(folder)?.strip_prefix('/')?;
                Some((name.to_owned(), contents.clone()))
            };
            folders.insert(folder.into(), checks.iter().filter_map(inside).collect());
        }
        for (folder, files) in &folders {
            files::mirror(&self.root.join(folder), files)?;
        }
        let workspace = manifests::workspace(self.lesson, self.game.folder.as_deref(), targets);
        files::update(&self.root.join(MANIFEST), workspace.as_bytes())?;
        files::update(&self.root.join(LOCK), &self.lock_file())
    }

    fn package(&self, lesson: &Lesson, targets: &[&Target], prints: &Roots) -> Files {
        let package = self.work.package(lesson);
        let mut files = package.files.clone();
        for drill in lesson.exercises.iter().filter(|e| e.is_drill()) {
            if let Some(file) = files.get_mut(&drill.file)
                && let Some(text) = wiring::rewired(lesson, drill, &files::text(file))
            {
                *file = text.into();
            }
        }
        for (name, file) in &mut files {
            let root = if name.starts_with("src/") {
                LIBRARY
            } else {
                name
            };
            if prints.contains(&lesson.path(root))
                && let Some(text) = steering::steered(lesson, name, &files::text(file))
            {
                *file = text.into();
            }
            if prints.contains(&lesson.path(name)) {
                file.extend(KIT_MACROS.bytes());
            }
        }
        if let Ok(manifest) = package.manifest.clone() {
            let text = if lesson.is_project {
                files.insert(LOCK.into(), self.joined_lock(package.files.get(LOCK)));
                manifests::project(manifest, &files, !prints.is_empty())
            } else {
                let runs = targets == [&Target::Program] && self.game.folder.is_none();
                manifests::member(manifest, runs, prints.contains(&lesson.path(LIBRARY)))
            };
            files.insert(MANIFEST.into(), text.into());
        }
        files
    }

    fn lock_file(&self) -> Vec<u8> {
        let has_own_crates = |lesson: &Lesson| {
            !lesson.is_project && self.work.package(lesson).has_own_crates(lesson)
        };
        // Theirs may be older than the course, so it is used only for crates of their own.
        let is_needed = self.lessons().into_iter().any(has_own_crates);
        self.joined_lock(self.work.lock.as_ref().filter(|_| is_needed))
    }

    /// The root's lock names every crate that the course uses.
    fn joined_lock(&self, theirs: Option<&Vec<u8>>) -> Vec<u8> {
        let of_course = fs::read(self.judge.course.root.join(LOCK)).unwrap_or_default();
        let theirs = theirs.filter(|_| !self.distrusts_lock.load(Ordering::Relaxed));
        (theirs.and_then(|lock| game::joined_locks(lock, &of_course))).unwrap_or(of_course)
    }
}

/// A verdict depends on the learner's code, and not on what their shell or their cargo
/// configuration has set for other work.
pub fn isolate(cargo: &mut Command) {
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO_PROFILE_") {
            cargo.env_remove(name);
        }
    }
    cargo.env_remove("RUST_MIN_STACK");
    // Either would be printed in the middle of cargo's messages.
    cargo.env_remove("CARGO_LOG");
    cargo.env("CARGO_TERM_PROGRESS_WHEN", "never");
    // This outranks every other way to give the compiler flags.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "");
    cargo.args(["--target", "host-tuple"]);
    for setting in [
        "opt-level=0",
        "overflow-checks=true",
        "debug-assertions=true",
    ] {
        cargo.arg(format!("--config=profile.dev.{setting}"));
    }
}

pub fn lock(judge: &Judge) -> Result<File> {
    let path = judge.folder.join("lock");
    scratch::make_folder(&judge.folder)?;
    let file =
        scratch::lock_file(&path).with_context(|| format!("cannot write {}", path.display()))?;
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
