//! What git makes of a learner's files when they update as the first two releases said to, with a
//! `git pull` that merges today's starters into `lessons/`.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use ludus::authors::course::Course;
use ludus::authors::lesson::Lesson;
use ludus::system::files::{self, Files};
use ludus::system::git::{Git, NOBODY};
use ludus::system::process;
use tempfile::TempDir;

/// Each has a fresh `lessons/` as `starters`, and what `skip` changed in it as `skipped`.
const ARCHIVES: [&str; 2] = ["runner/e2e/release-1.tar.gz", "runner/e2e/release-2.tar.gz"];

/// A lesson's solution as one release had it, before and after such a pull.
pub struct Mixture {
    pub before: Files,
    pub after: Files,
}

impl Mixture {
    /// One for each release, oldest first. It holds only the files whose starters have changed.
    pub fn all(course: &Course, lesson: &Lesson, today: &Files) -> Result<Vec<Self>> {
        static RELEASES: OnceLock<Result<Vec<Files>>> = OnceLock::new();
        let unpack = |archive: &&str| unpacked(&course.root.join(archive));
        let releases = RELEASES.get_or_init(|| ARCHIVES.iter().map(unpack).collect());
        let mixture = |release: &Files| {
            let (mut starter, mut before) = (Files::new(), Files::new());
            for (file, new) in today {
                let stored = |part| release.get(&format!("{part}/{}/{file}", lesson.id));
                if let Some((old, solved)) = stored("starters").zip(stored("skipped"))
                    && old != new
                {
                    starter.insert(file.clone(), old.clone());
                    before.insert(file.clone(), solved.clone());
                }
            }
            let after = pulled(&starter, &before, today)?;
            Ok(Self { before, after })
        };
        let releases = releases.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        releases.iter().map(mixture).collect()
    }

    /// The files in which git changed more than comments.
    pub fn with_other_code(&self) -> impl Iterator<Item = &String> {
        let code = |bytes: &Vec<u8>| -> String {
            let text = files::text(bytes);
            let lines = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            lines.flat_map(str::split_whitespace).collect()
        };
        let differs = move |file: &&String| {
            self.before.get(*file).map(code) != self.after.get(*file).map(code)
        };
        self.before.keys().filter(differs)
    }
}

fn unpacked(archive: &Path) -> Result<Files> {
    let (folder, shown) = (TempDir::new()?, archive.display());
    let mut tar = Command::new("tar");
    tar.args(["-xzf", "-"]).current_dir(&folder);
    tar.stdin(File::open(archive).with_context(|| format!("cannot read {shown}"))?);
    ensure!(
        process::hand_over(&mut tar)?.success(),
        "tar cannot read {shown}"
    );
    files::read(folder.path())
}

/// Only a real merge is sure to cut the files up as the learner's will.
fn pulled(base: &Files, ours: &Files, theirs: &Files) -> Result<Files> {
    if ours.is_empty() {
        return Ok(Files::new());
    }
    let clone = TempDir::new()?;
    let git = |args: &str| {
        let plain = "-c commit.gpgsign=false -c core.autocrlf=false -c diff.algorithm=histogram";
        let args = NOBODY
            .into_iter()
            .chain(plain.split(' '))
            .chain(args.split(' '));
        Git::at(clone.path()).run(&Vec::from_iter(args))
    };
    let commit = |files: &Files| {
        let mut files = files.clone();
        files.retain(|file, _| ours.contains_key(file));
        files::mirror(clone.path(), &files)?;
        git("add --all")?;
        git("commit --no-verify --message=Step")?;
        git("rev-parse HEAD")
    };
    git("init")?;
    let (start, upstream) = (commit(base)?, commit(theirs)?);
    git(&format!("reset --hard {start}"))?;
    commit(ours)?;
    git(&format!(
        "merge --ff --no-verify --no-edit -X ours {upstream}"
    ))?;
    files::read(clone.path())
}
