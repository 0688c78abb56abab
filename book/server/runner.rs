//! What the `ludus` program is asked: which lessons are solved, and what an example does.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub struct Runner {
    program: PathBuf,
    /// Any folder of the course.
    folder: PathBuf,
    /// When it was last asked for the progress, and what it said.
    latest: Mutex<Option<(Instant, Vec<u8>)>>,
}

impl Runner {
    pub fn new(program: PathBuf, folder: PathBuf) -> Self {
        Self {
            program,
            folder,
            latest: Mutex::default(),
        }
    }

    /// What `ludus list --json` prints. That can mean a build, so one answer serves all who were
    /// waiting. If it fails, the book is still a book, with no marks.
    pub fn progress(&self) -> Vec<u8> {
        let arrived = Instant::now();
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|(asked, _)| *asked < arrived);
        let (_, json) = latest.get_or_insert_with(|| {
            let (now, none) = (Instant::now(), br#"{"lessons": []}"#);
            (
                now,
                self.ask(&["list", "--json"], b"").unwrap_or(none.into()),
            )
        });
        json.clone()
    }

    pub fn example(&self, request: &[u8]) -> Result<Vec<u8>> {
        self.ask(&["example"], request)
    }

    fn ask(&self, args: &[&str], input: &[u8]) -> Result<Vec<u8>> {
        let mut command = Command::new(&self.program);
        command.args(args).current_dir(&self.folder);
        (command.stdin(Stdio::piped()).stdout(Stdio::piped())).stderr(Stdio::piped());
        let mut child = command.spawn().context("cannot start the runner")?;
        // If it has ended already, what it printed says why.
        let _ = child.stdin.take().map(|mut pipe| pipe.write_all(input));
        let output = child.wait_with_output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "{}",
            said.trim_start_matches("error: ").trim()
        );
        Ok(output.stdout)
    }
}
