//! Finds out what there is to pull, or why nothing can be.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use crate::system::git::Git;
use crate::system::style;

/// What git keeps while it is in the middle of something.
const UNFINISHED: [&str; 5] = [
    "MERGE_HEAD",
    "CHERRY_PICK_HEAD",
    "REVERT_HEAD",
    "rebase-merge",
    "rebase-apply",
];

/// Three commits: the learner's, the newest of the course, and the last that they share.
pub struct Upstream {
    pub head: String,
    pub commit: String,
    pub base: String,
}

impl Upstream {
    /// `source` is a repository to pull from, in place of the branch's upstream.
    pub fn fetch(root: &Path, source: Option<&str>) -> Result<Self> {
        let refuse =
            |why: &str| anyhow!(style::wrap(&format!("nothing was changed, because {why}")));
        let other_way = format!(
            "Get the new course in a new folder. There, with this one's path as OLD, type:\n\n    {}",
            style::command("update --from OLD")
        );
        if !root.join(".git").exists() {
            bail!(refuse(&format!(
                "this course is not a git clone. {other_way}"
            )));
        }
        let git = Git::at(root);
        let inner = git
            .run(&["rev-parse", "--absolute-git-dir"])
            .context("nothing was changed")?;
        let is_unfinished = |name: &&str| fs::exists(Path::new(&inner).join(name)).unwrap_or(false);
        if UNFINISHED.iter().any(is_unfinished) || !git.run(&["ls-files", "--unmerged"])?.is_empty()
        {
            bail!(refuse(
                "git is in the middle of a merge or a rebase. `git status` says how to finish it."
            ));
        }
        let Some(branch) = git.ask(&["symbolic-ref", "--short", "HEAD"])? else {
            bail!(refuse(
                "git is on no branch. Go back to yours, as with `git switch main`, and pull again."
            ));
        };
        let no_upstream = || {
            refuse(&format!(
                "the branch `{branch}` has no upstream to pull from. Name one, as below, and pull \
                 again.\n\n    git branch --set-upstream-to=origin/main\n\nOr do without git. {other_way}"
            ))
        };
        let (fetch, newest) = match source {
            Some(source) => (
                &["fetch", "--quiet", "--", source, "HEAD"][..],
                "FETCH_HEAD",
            ),
            None => {
                let remote = git.ask(&["config", &format!("branch.{branch}.remote")])?;
                remote.ok_or_else(no_upstream)?;
                (&["fetch", "--quiet"][..], "@{upstream}")
            }
        };
        git.run(fetch).map_err(|error| {
            let why =
                "the new course could not be fetched. See that you are online, and pull again.";
            anyhow!("{}\n\n{error}", refuse(why))
        })?;

        let find = |name| git.ask(&["rev-parse", "--verify", "--quiet", name]);
        let (head, commit) = find("HEAD")?.zip(find(newest)?).ok_or_else(no_upstream)?;
        let Some(base) = git.ask(&["merge-base", &head, &commit])? else {
            bail!(refuse(&format!(
                "this clone and its upstream have no commit in common. {other_way}"
            )));
        };
        // If upstream has rewritten a commit that this clone has, that one is no edit of the learner's.
        let is_later = |fork: &String| {
            git.run(&["merge-base", "--is-ancestor", &base, fork])
                .is_ok()
        };
        let fork = git.ask(&["merge-base", "--fork-point", newest, &head])?;
        let base = fork.filter(is_later).unwrap_or(base);
        Ok(Self { head, commit, base })
    }

    pub fn has_news(&self) -> bool {
        self.base != self.commit
    }
}
