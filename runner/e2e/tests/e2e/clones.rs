//! A course that is published with git, and its clones.

use std::fs;
use std::process::Command;

use crate::course::{Course, Run, contents, run};

/// Makes git forget this machine's settings, and so who its user is.
pub fn as_nobody(mut command: Command) -> Command {
    for role in ["AUTHOR", "COMMITTER"] {
        command.env_remove(format!("GIT_{role}_NAME"));
        command.env_remove(format!("GIT_{role}_EMAIL"));
    }
    command.envs([
        ("GIT_CONFIG_NOSYSTEM", "1"),
        ("GIT_CONFIG_GLOBAL", "absent"),
        ("GIT_CONFIG_COUNT", "1"),
        ("GIT_CONFIG_KEY_0", "user.useConfigOnly"),
        ("GIT_CONFIG_VALUE_0", "true"),
    ]);
    command
}

impl Course {
    pub fn try_git(&self, args: &str) -> Run {
        let who = "-c user.name=Test -c user.email=test@example.com -c gc.auto=0";
        run(&mut as_nobody(self.start("git", &format!("{who} {args}"))))
    }

    #[track_caller]
    pub fn git(&self, args: &str) -> String {
        self.try_git(args).exits(0).out.clone()
    }

    pub fn commit(&self) {
        self.git("add --all");
        self.git("commit --allow-empty --message=Work");
    }

    pub fn published(self) -> Self {
        self.git("init --initial-branch=main");
        self.commit();
        self
    }

    pub fn cloned(&self) -> Self {
        let clone = Self::empty("a clone");
        run(as_nobody(self.start("git", "clone --quiet .")).arg(&clone.root)).exits(0);
        clone
    }

    /// Changes a solution, and commits the starter and the ledger that follow from it. Unlike
    /// `dev sync`, this builds nothing.
    pub fn release(&self, id: &str, change: impl FnOnce()) {
        change();
        let mut ledger = self.read(&format!("tests/{id}/ledger.txt"));
        for (command, kind) in [("skip", "reference"), ("reset", "starter")] {
            self.ludus(&format!("{command} {id}")).exits(0);
            for (file, bytes) in contents(&self.path(&format!("lessons/{id}"))) {
                let digest = hmac_sha256::Hash::hash(&bytes).map(|byte| format!("{byte:02x}"));
                let file = file.display().to_string().replace('\\', "/");
                let line = format!("{kind} {} {} {file}\n", bytes.len(), digest.concat());
                ledger.insert_str(ledger.rfind("sum ").unwrap(), &line);
            }
        }
        self.write(&format!("tests/{id}/ledger.txt"), &ledger);
        fs::remove_dir_all(self.path(".ludus")).unwrap();
        self.commit();
    }

    /// `update --pull`, with a cargo whose new runner is the one under test.
    #[cfg(unix)]
    pub fn pull_command(&self) -> Command {
        let cargo = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("cargo-run");
        let mut pull = as_nobody(self.command("update --pull"));
        pull.env("CARGO", cargo).env("LUDUS", crate::course::LUDUS);
        pull
    }

    #[cfg(unix)]
    pub fn pull(&self) -> Run {
        run(&mut self.pull_command())
    }
}
