//! Notices saves by looking, again and again. File events do not reach every container or shared
//! folder, and editors that save by renaming defeat some watchers. Looking works everywhere.

use std::fs::{self, Metadata};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::authors::course::{Course, hash};
use crate::system::files;

const SHORTEST_PAUSE: Duration = Duration::from_millis(40);
/// On a slow disk, the pause is this many times as long as the look.
const REST: u32 = 30;

pub struct Changes<'a> {
    course: &'a Course,
    /// One for each lesson, and a last one for `lessons/Cargo.toml`.
    stamps: Vec<u64>,
    next_look: Instant,
}

impl<'a> Changes<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self {
            course,
            stamps: stamps(course),
            next_look: Instant::now(),
        }
    }

    /// If anything has changed since the last call, the lessons that have.
    pub fn poll(&mut self) -> Option<Vec<usize>> {
        let started = Instant::now();
        if started < self.next_look {
            return None;
        }
        let before = std::mem::replace(&mut self.stamps, stamps(self.course));
        let pause = (started.elapsed() * REST).clamp(SHORTEST_PAUSE, Duration::from_secs(1));
        self.next_look = Instant::now() + pause;
        let edited =
            (0..self.course.lessons.len()).filter(|&index| before[index] != self.stamps[index]);
        (before != self.stamps).then(|| edited.collect())
    }
}

fn stamps(course: &Course) -> Vec<u64> {
    let of_folder = |folder: &Path| {
        let mut names = files::list(folder).unwrap_or_default();
        // An editor writes this into every project that it is shown, begun or not.
        names.retain(|name| name != "Cargo.lock");
        names.sort();
        let stamps: Vec<_> = names.iter().map(|name| stamp(&folder.join(name))).collect();
        hash(&(names, stamps))
    };
    let lessons = course
        .lessons
        .iter()
        .map(|lesson| of_folder(&course.folder(lesson)));
    lessons
        .chain([stamp(&course.root.join("lessons/Cargo.toml"))])
        .collect()
}

fn stamp(file: &Path) -> u64 {
    let facts = |facts: Metadata| (facts.len(), facts.modified().ok(), identity(&facts));
    hash(&fs::metadata(file).ok().map(facts))
}

/// Tells a file from another of the same size and date that was moved into its place.
#[cfg(unix)]
fn identity(facts: &Metadata) -> impl std::hash::Hash + use<> {
    use std::os::unix::fs::MetadataExt;
    (facts.ino(), facts.ctime(), facts.ctime_nsec())
}

#[cfg(not(unix))]
fn identity(facts: &Metadata) -> impl std::hash::Hash + use<> {
    facts.created().ok()
}
