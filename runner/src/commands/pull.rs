//! `update --pull`: fetches the newest course, and has its runner update the lessons.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::authors::course::{KEEP, is_lesson_id};
use crate::learner::backup::Backups;
use crate::learner::import::WAITING;
use crate::learner::pull::{Pull, Upstream};
use crate::system::{copy, files, process, scratch, style};

/// In [`KEEP`], upstream's copy of the lessons that the last pull changed.
const PULLED: &str = "pulled";

pub fn pull(root: &Path, source: Option<&str>) -> Result<ExitCode> {
    let pulled = Path::new(KEEP).join(PULLED);
    let waiting = root.join(&pulled).join(WAITING);
    let upstream = Upstream::fetch(root, source)?;
    if upstream.has_news() {
        let backups = Backups::open(root)?;
        let pull = Pull::prepare(root, &upstream)?;
        backups.spare("pull", &lessons(root))?;
        if !waiting.exists() {
            scratch::remove(&root.join(&pulled));
        }
        pull.offer(&root.join(&pulled))?;
        files::write(&waiting, b"")?;
        // Half of a new runner would not compile, so Ctrl-C must not end this one now.
        signal_hook::flag::register(signal_hook::consts::SIGINT, Default::default())?;
        pull.apply()?;
        say!("Pulled the newest course. Its runner will now update your lessons.");
    } else {
        say!("You have the newest course.");
    }

    let mut cargo = process::cargo();
    cargo
        .current_dir(root)
        .args(["run", "--package", "ludus-course"]);
    if cfg!(windows) {
        // There, the program that is running cannot be linked again.
        cargo.args(["--target-dir", "target/next"]);
    }
    cargo.args(["--", "update"]);
    if waiting.exists() {
        cargo.arg("--from").arg(&pulled);
    }
    ensure!(
        process::hand_over(&mut cargo)?.success(),
        style::wrap(&format!(
            "the course is new, but your lessons are not updated yet. Nothing of yours is lost. Mend \
             what is said above, and type this again:\n\n    {}",
            style::command("update --pull")
        ))
    );
    scratch::remove(&waiting);
    Ok(ExitCode::SUCCESS)
}

fn lessons(root: &Path) -> Vec<String> {
    let names = copy::entries(&root.join("lessons")).unwrap_or_default();
    let names = names.into_iter().filter_map(|name| name.into_string().ok());
    names.filter(|name| is_lesson_id(name)).collect()
}
