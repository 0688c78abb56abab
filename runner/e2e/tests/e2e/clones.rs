//! A course that is published with git, and its clones.

use std::process::Command;

use crate::course::{Course, Run, run};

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
}
