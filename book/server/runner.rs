//! Which lessons the learner has solved, for the marks in the contents.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

pub struct Progress {
    runner: Option<PathBuf>,
    /// Any folder of the course.
    folder: PathBuf,
    /// When the runner was last asked, and what it said.
    latest: Mutex<Option<(Instant, Vec<u8>)>>,
}

impl Progress {
    pub fn new(runner: Option<PathBuf>, folder: PathBuf) -> Self {
        Self {
            runner,
            folder,
            latest: Mutex::default(),
        }
    }

    /// Asking the runner can mean a build, so one answer serves all who were waiting.
    pub fn json(&self) -> Vec<u8> {
        let arrived = Instant::now();
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(asked, _)| *asked < arrived);
        let (_, json) = latest.get_or_insert_with(|| (Instant::now(), self.ask()));
        json.clone()
    }

    /// What `ludus list --json` prints. If that fails, the book is still a book, with no marks.
    fn ask(&self) -> Vec<u8> {
        let list = |runner| {
            Command::new(runner)
                .args(["list", "--json"])
                .current_dir(&self.folder)
                .stdin(Stdio::null())
                .output()
                .ok()
        };
        let listed = self
            .runner
            .as_ref()
            .and_then(list)
            .filter(|output| output.status.success());
        listed.map_or_else(|| br#"{"lessons": []}"#.to_vec(), |output| output.stdout)
    }
}
