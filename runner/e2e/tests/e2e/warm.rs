//! What is made once, and copied into each test's course.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Once};
use std::time::{Duration, SystemTime};

use ludus_e2e::files_under;

use crate::course::{Course, contents, copy, run};

/// What a first check leaves, that spares the next one a build. Without the runner's dated copy of
/// the kit's source, cargo would take the kit for new.
const BUILT: [&str; 3] = [
    "target/ludus/build",
    "target/ludus/workshop/tests/kit",
    "target/ludus/workshop/games/tabletop",
];
const FETCHED: &str = "target/ludus/fetched";

/// Every file that `init` writes.
pub static FRESH: LazyLock<BTreeMap<PathBuf, Vec<u8>>> =
    LazyLock::new(|| contents(&Course::cold("fresh").root));

/// The crates that the checks use.
static CHECKS: LazyLock<PathBuf> = LazyLock::new(|| {
    let (warm, _lock) = locked("warm-build");
    // What the build depends on: the kit, the crates, and the runner's settings for them.
    let sources = [
        "tests/kit",
        "games/tabletop",
        "Cargo.lock",
        "runner/src/judge/manifests.rs",
        "runner/src/judge/workshop.rs",
    ];
    let used = FRESH.iter();
    let used = used.filter(|(file, _)| sources.iter().any(|source| file.starts_with(source)));
    let stamp: Vec<u8> = used.flat_map(|(_, bytes)| bytes).copied().collect();
    if fs::read(warm.join("stamp")).ok().as_ref() != Some(&stamp) {
        let course = Course::cold("warm");
        course.ludus("check").exits(1).says("does not compile yet");
        // A project's checks use more of the kit.
        course.solve("05b-guess");
        course.ludus("check 5b --json").exits(0);
        let _ = fs::remove_dir_all(&warm);
        for part in BUILT {
            copy(&course.path(part), &warm.join(part));
        }
        // It is most of a build's size, and is of no use to another course.
        for folder in fs::read_dir(warm.join(BUILT[0])).unwrap() {
            let _ = fs::remove_dir_all(folder.unwrap().path().join("debug/incremental"));
        }
        fs::copy(course.path(FETCHED), warm.join(FETCHED)).unwrap();
        fs::write(warm.join("stamp"), stamp).unwrap();
    }
    warm
});

/// A folder that outlives the tests, and a lock that keeps other tests out of it.
fn locked(name: &str) -> (PathBuf, File) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let lock = File::create(folder.with_extension("lock")).unwrap();
    lock.lock().unwrap();
    (folder, lock)
}

impl Course {
    /// As after a first check.
    pub fn warmed(self) -> Self {
        for part in BUILT {
            copy(&CHECKS.join(part), &self.path(part));
        }
        fs::copy(CHECKS.join(FETCHED), self.path(FETCHED)).unwrap();
        self
    }

    /// A whole course that is as warm for `ludus dev`, which builds in a folder of its own.
    pub fn of_an_author() -> Self {
        let course = Self::new();
        let dev = course.path("target/ludus/dev");
        copy(&CHECKS.join("target/ludus"), &dev);
        course
    }

    /// For a whole course that is not edited yet, and in which cargo will start the runner.
    pub fn with_its_runner_built(self) -> Self {
        static BUILD: Once = Once::new();
        let (warm, _lock) = locked("warm-runner");
        // A new course's files are newer than any earlier build, so cargo reuses only the crates.
        BUILD.call_once(|| {
            let course = Self::cold("runner");
            let mut cargo = course.start(env!("CARGO"), "test --locked --no-run");
            run(cargo.env("CARGO_TARGET_DIR", &warm)).exits(0);
        });
        // These are the same files, and an old date makes cargo believe it.
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        let mut sources = files_under(&self.root);
        sources.retain(|file| !file.starts_with(self.path("target")));
        for file in sources {
            let file = File::options().append(true).open(file).unwrap();
            file.set_modified(long_ago).unwrap();
        }
        copy(&warm, &self.path("target"));
        self
    }
}
