//! Where and how a judge works.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::Duration;

use super::confine::Sandbox;
use crate::authors::course::Course;
use crate::system::process;

#[derive(Clone)]
pub struct Judge<'a> {
    pub(super) course: &'a Course,
    pub(super) folder: PathBuf,
    /// A download that fails is tried again by the next judge, and not by this one.
    pub(super) download: Arc<Once>,
    /// Whether a verdict on the very same files may be used again.
    pub use_cache: bool,
    /// Whether to build with optimisation.
    pub release: bool,
    /// Whether to build what a debugger and a backtrace need. That is much slower.
    pub(super) has_debug_info: bool,
    /// Set this to abandon a check.
    pub cancel: Option<&'a AtomicBool>,
    /// Told of the slow steps of a first build.
    pub on_progress: &'a (dyn Fn(&str) + Sync),
    /// What builds and checks run in.
    pub sandbox: Option<&'a dyn Sandbox>,
    /// The longest that one run of cargo may take.
    pub build_limit: Option<Duration>,
    /// A project's checks, from [`Self::build_stages`]. Their source then stays out of its reach.
    pub stages: Option<PathBuf>,
    /// Whether checks run one after another, for a machine with little to spare.
    pub in_turn: bool,
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self::in_folder(course, course.scratch())
    }

    /// A judge whose builds and cache are in `folder`.
    pub fn in_folder(course: &'a Course, folder: PathBuf) -> Self {
        Self {
            course,
            folder,
            download: Arc::new(Once::new()),
            use_cache: true,
            release: false,
            has_debug_info: false,
            cancel: None,
            on_progress: &|step| note!("{step}"),
            sandbox: None,
            build_limit: None,
            stages: None,
            in_turn: false,
        }
    }
}

/// Call this before reading the course, so that cargo's answer is there when it is needed.
pub fn ask_for_toolchain() {
    thread::spawn(toolchain);
}

/// Empty if there is no cargo, which the build will then report.
pub fn toolchain() -> &'static [u8] {
    static VERSION: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let version = process::cargo().arg("-V").output();
        version.map(|output| output.stdout).unwrap_or_default()
    });
    &VERSION
}
