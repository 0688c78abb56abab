//! Where there can be no sandbox, root can still run a student's code as a user who owns nothing.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::bubblewrap::{cargo_home, search_path, sysroot};
use super::limits::limited;

/// No system gives these to a person or a service of its own accord.
const SPARE_IDS: std::ops::Range<u32> = 60_600..60_700;

pub struct User {
    id: u32,
    sysroot: PathBuf,
    cargo_home: PathBuf,
}

impl User {
    /// Fails unless the course and the folder of `results` are closed to this user.
    pub fn new(course: &Path, results: &Path) -> Result<Self> {
        let is_free = |id: &u32| {
            let account = Command::new("id").arg(id.to_string()).output();
            account.is_ok_and(|it| !it.status.success())
        };
        let user = Self {
            id: { SPARE_IDS }.find(is_free).context("no user id is free")?,
            sysroot: sysroot(course)?,
            cargo_home: cargo_home()?,
        };
        let can_enter = |folder: &Path| -> Result<bool> {
            Ok(user
                .command("test")
                .arg("-x")
                .arg(folder)
                .status()?
                .success())
        };
        for folder in [course, &path::absolute(results)?.with_file_name("")] {
            let shown = folder.display();
            ensure!(
                !can_enter(folder)?,
                "there is no sandbox here, and every user can enter {shown}. Close it with \
                 `chmod o= {shown}`."
            );
        }
        for folder in [&user.sysroot, &user.cargo_home] {
            ensure!(
                can_enter(folder)?,
                "there is no sandbox here, so students' code runs as another user, who cannot enter \
                 {}. Install Rust where every user can read it.",
                folder.display()
            );
        }
        Ok(user)
    }

    /// Gives the user the folders that may be `written`, and has them run `command`.
    pub fn run(
        &self,
        command: &Command,
        desk: &Path,
        written: &[PathBuf],
        memory: u64,
    ) -> Result<Command> {
        self.end_all()?;
        fs::set_permissions(desk, Permissions::from_mode(0o711))?;
        for found in written.iter().flat_map(WalkDir::new) {
            lchown(found?.path(), Some(self.id), Some(self.id))?;
        }
        let words = limited(command, memory);
        let mut run = self.command(&words[0]);
        run.args(&words[1..])
            .current_dir(command.get_current_dir().unwrap_or(desk))
            .env("HOME", desk.join("tmp"))
            .env("TMPDIR", desk.join("tmp"))
            .env("CARGO_HOME", &self.cargo_home)
            .env("CARGO_NET_OFFLINE", "true")
            .envs((command.get_envs()).filter_map(|(name, value)| Some((name, value?))));
        Ok(run)
    }

    /// Ends whatever their code has left running. No account has this id, so nothing else does.
    pub fn end_all(&self) -> Result<()> {
        self.command("sh").args(["-c", "kill -9 -1"]).output()?;
        Ok(())
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.uid(self.id).gid(self.id).current_dir("/");
        command.env_clear().env("PATH", search_path(&self.sysroot));
        command
    }
}
