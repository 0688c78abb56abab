//! Where a class's code is built: at a new desk for each student, and at several desks at once.
//!
//! A desk begins as a copy of the `model`, which has the crates built already.

mod desk;
mod model;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use ludus::note;
use ludus::system::parallel::share;

use crate::class::Student;
use crate::reports::printable;
use crate::sandbox::Walls;
use crate::syllabus::Syllabus;
pub use desk::Desk;

const MOST_DESKS: usize = 8;

pub struct Hall<'a> {
    pub syllabus: &'a Syllabus,
    pub walls: Walls,
    /// Desks share this while they work. One takes it for itself to have the machine quiet.
    pub machine: RwLock<()>,
    /// Each project's checks, built, by its id.
    stages: BTreeMap<&'a str, PathBuf>,
    model: PathBuf,
    _lock: File,
}

impl<'a> Hall<'a> {
    /// Each `purpose` has a model of its own.
    pub fn open(syllabus: &'a Syllabus, walls: Walls, purpose: &str) -> Result<Self> {
        let hall = Self {
            // Cargo builds anew when its crates are in another place, as they are in a sandbox.
            model: syllabus
                .scratch()
                .join(format!("{purpose}-{}", walls.name())),
            syllabus,
            walls,
            machine: RwLock::default(),
            stages: BTreeMap::new(),
            _lock: lock(&syllabus.scratch())?,
        };
        // A marker that was stopped has left its desks.
        remove(&hall.desks());
        fs::create_dir_all(hall.desks())?;
        Ok(hall)
    }

    /// An answer for each student, in their order.
    pub fn each<'s, T: Send>(
        &self,
        students: &'s [Student],
        work: impl Fn(&'s Student) -> T + Sync,
    ) -> Vec<T> {
        let (bar, done) = (
            toolbox::progress_bar(students.len() as u64),
            AtomicUsize::new(0),
        );
        let answers = share(students, MOST_DESKS, |_, queue| {
            Vec::from_iter(queue.map(|(index, student)| {
                let answer = work(student);
                let count = done.fetch_add(1, Ordering::Relaxed) + 1;
                bar.suspend(|| note!("{count}/{} {}", students.len(), printable(&student.name)));
                bar.inc(1);
                (index, answer)
            }))
        });
        let answers = BTreeMap::from_iter(answers.into_iter().flatten());
        answers.into_values().collect()
    }

    fn desks(&self) -> PathBuf {
        self.syllabus.scratch().join("desks")
    }
}

/// Keeps a second marker away from these desks until the file is dropped.
fn lock(folder: &Path) -> Result<File> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    let file = file.with_context(|| format!("cannot write in {}", folder.display()))?;
    if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        note!("Waiting for another class to be marked.");
        file.lock()?;
    }
    Ok(file)
}

/// Even if a student's code has taken away the right to enter some part of it.
fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() && cfg!(unix) && folder.exists() {
        let mut chmod = std::process::Command::new("chmod");
        let _ = chmod.args(["-R", "u+rwx"]).arg(folder).output();
        let _ = fs::remove_dir_all(folder);
    }
}

/// Lets no other user into a folder.
fn close(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}
