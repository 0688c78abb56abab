//! Which lessons the learner has solved, for the marks in the contents.

use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Progress {
    pub runner: Option<PathBuf>,
    /// Any folder of the course.
    pub folder: PathBuf,
}

impl Progress {
    /// What `ludus list --json` prints. If that fails, the book is still a book, with no marks.
    pub fn json(&self) -> Vec<u8> {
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
