//! Runs cargo, and reads its JSON messages.

use std::iter;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;

use anstream::adapter::strip_str;
use anyhow::{Result, bail};
use serde::Deserialize;

use super::confine::Sandbox;
use super::settings::Judge;
use super::target::Target;
use super::verdict::{CompileError, Lint, Mark, Place, Warning};
use crate::system::process::{self, End};

/// Cargo is stopped once it has said this much.
const LONGEST_MEGABYTES: usize = 64;

/// What one run of cargo said.
#[derive(Default)]
pub struct Log {
    pub messages: Vec<Message>,
    /// Cargo's own words, which are not JSON.
    pub prose: String,
    /// Whether the files that it had built before seem not to be whole.
    pub is_damaged: bool,
}

#[derive(Deserialize)]
pub struct Message {
    target: Option<Crate>,
    #[serde(default)]
    package_id: String,
    fresh: Option<bool>,
    executable: Option<PathBuf>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    profile: Option<Profile>,
    pub message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    pub rendered: Option<String>,
    #[serde(default)]
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    line_end: usize,
    column_start: usize,
    column_end: usize,
    is_primary: bool,
    label: Option<String>,
    suggested_replacement: Option<String>,
    text: Vec<SourceLine>,
    expansion: Option<Box<Expansion>>,
}

/// Where a macro was called.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

#[derive(Deserialize)]
struct SourceLine {
    text: String,
    /// In characters, from 1.
    highlight_start: usize,
    highlight_end: usize,
}

impl Log {
    pub fn of(mut cargo: Command, judge: &Judge) -> Result<Self> {
        if let Some(sandbox) = judge.sandbox {
            cargo = sandbox.build(cargo)?;
        }
        let mut log = Self::default();
        let (mut unread, mut length) = (Vec::new(), 0);
        let end = process::run(cargo, judge.build_limit, judge.cancel, |chunk| {
            length += chunk.len();
            if length > LONGEST_MEGABYTES << 20 {
                return ControlFlow::Break(());
            }
            unread.extend_from_slice(chunk);
            let whole = unread
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |at| at + 1);
            for line in String::from_utf8_lossy(&unread[..whole]).lines() {
                log.read_line(line, judge);
            }
            unread.drain(..whole);
            ControlFlow::Continue(())
        })?;
        match (end, judge.build_limit) {
            (End::TimedOut, Some(limit)) => {
                bail!("the compiler was stopped after {} seconds", limit.as_secs())
            }
            // What was stopped in a sandbox may run on for a moment, so it cannot be tidied.
            (End::Stopped, _) if log.errors().next().is_none() || judge.sandbox.is_some() => {
                bail!("the compiler printed over {LONGEST_MEGABYTES} MB")
            }
            _ => judge.sandbox.map_or(Ok(()), Sandbox::tidy).map(|()| log),
        }
    }

    fn read_line(&mut self, line: &str, judge: &Judge) {
        let Ok(message) = serde_json::from_str::<Message>(line) else {
            self.prose += &format!("{line}\n");
            return;
        };
        if let Some(built) = &message.target
            && message.fresh == Some(false)
            && !message.package_id.starts_with("path+")
            && built.kind != ["custom-build"]
        {
            (judge.on_progress)(&format!("  built {}", built.name));
        }
        self.messages.push(message);
    }

    pub fn program(&self, target: &Target) -> Option<PathBuf> {
        self.messages.iter().find_map(|message| {
            let built = message.target.as_ref()?;
            let wanted = match target {
                Target::Program => built.kind == ["bin"] && built.src_path.ends_with("src/main.rs"),
                _ => built.kind == ["test"] && built.name == target.name(),
            };
            message.executable.clone().filter(|_| wanted)
        })
    }

    /// What was built of the crate that has this name.
    pub fn executable(&self, name: &str) -> Option<&Path> {
        self.about(name).find_map(|it| it.executable.as_deref())
    }

    /// The compiler's errors and warnings about that crate.
    pub fn said_of(&self, name: &str) -> impl Iterator<Item = &Diagnostic> {
        self.about(name).filter_map(|it| it.message.as_ref())
    }

    fn about(&self, name: &str) -> impl Iterator<Item = &Message> {
        let is_it = move |built: &Crate| built.name == name;
        (self.messages.iter()).filter(move |it| it.target.as_ref().is_some_and(is_it))
    }

    /// Each file that cargo made or had made, and whether it found that one built already.
    pub fn built(&self) -> impl Iterator<Item = (&Path, bool)> {
        // A name with no hash in it is a link, which another build may have taken over.
        let has_hash = |file: &&PathBuf| {
            file.file_name()
                .is_some_and(|name| name.to_string_lossy().contains('-'))
        };
        self.messages.iter().flat_map(move |message| {
            let files = message
                .filenames
                .iter()
                .filter(has_hash)
                .chain(&message.executable);
            files.map(|file| (file.as_path(), message.fresh == Some(true)))
        })
    }

    /// Cargo ran in `folder`, so that is where its paths start. This makes them start at `root`.
    pub fn rebase(&mut self, folder: &Path, root: &Path) {
        let moved = |file: &str| match folder.join(file).strip_prefix(root) {
            Ok(path) => path.display().to_string(),
            Err(_) => file.to_owned(),
        };
        let moved_line = |line: &str| {
            let plain = strip_str(line).to_string();
            match plain.trim().split_once(' ') {
                Some(("-->" | ":::", place)) => line.replacen(place, &moved(place), 1),
                _ => line.to_owned(),
            }
        };
        for said in self
            .messages
            .iter_mut()
            .filter_map(|it| it.message.as_mut())
        {
            said.rendered = (said.rendered.as_ref())
                .map(|text| text.split_inclusive('\n').map(moved_line).collect());
            for mut span in &mut said.spans {
                span.file_name = moved(&span.file_name);
                while let Some(call) = &mut span.expansion {
                    span = &mut call.span;
                    span.file_name = moved(&span.file_name);
                }
            }
        }
    }

    /// Every executable of tests, but for the one that has this name.
    pub fn tests_but(&self, name: &str) -> impl Iterator<Item = &Path> {
        self.messages.iter().filter_map(move |message| {
            let is_wanted = message.profile.as_ref()?.test && message.target.as_ref()?.name != name;
            message.executable.as_deref().filter(|_| is_wanted)
        })
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let said = self.messages.iter().filter_map(|m| m.message.as_ref());
        said.filter(|said| said.level.starts_with("error"))
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let said = self
            .messages
            .iter()
            .filter_map(|message| message.message.as_ref())
            .filter(|said| !said.is_about_unfinished_work());
        let warning = |said: &Diagnostic| {
            Some(Warning {
                at: said.place()?,
                message: said.message.clone(),
            })
        };
        said.filter_map(warning).collect()
    }

    pub fn first_error(&self, target: &Target) -> Option<CompileError> {
        let mut errors: Vec<_> = (self.messages.iter())
            .filter_map(|message| Some((message.target.as_ref()?, message.message.as_ref()?)))
            .filter(|(built, _)| match target {
                Target::Drill { name, .. } => built.name == *name,
                _ => !built.name.starts_with("drill-"),
            })
            .map(|(_, diagnostic)| diagnostic)
            .filter(|diagnostic| diagnostic.level == "error")
            .collect();
        // An error in the learner's own file says more than its echoes in the checks.
        let is_theirs = |error: &&Diagnostic| error.place().is_some_and(|at| at.lesson().is_some());
        if errors.iter().any(is_theirs) {
            errors.retain(is_theirs);
        }
        Some(errors.first()?.to_error(errors.len() - 1))
    }
}

impl Diagnostic {
    /// This error, as the first of a build in which `more` follow.
    pub fn to_error(&self, more: usize) -> CompileError {
        CompileError {
            at: self.place(),
            code: self.code().map(str::to_owned),
            mark: self.mark(),
            rendered: self.rendered.clone().unwrap_or_default(),
            brief: self.brief(),
            more,
        }
    }

    /// `None` for an error.
    pub fn to_lint(&self) -> Option<Lint> {
        let span = self.primary().filter(|_| self.level == "warning")?;
        let marked = span.text.iter().map(|line| {
            let chars = line.text.chars().take(line.highlight_end.saturating_sub(1));
            String::from_iter(chars.skip(line.highlight_start.saturating_sub(1)))
        });
        let suggested = self.children.iter().flat_map(|child| &child.spans);
        Some(Lint {
            name: self.code()?.to_owned(),
            at: self.place()?,
            message: self.message.clone(),
            marked: Vec::from_iter(marked).join("\n"),
            advice: suggested
                .filter_map(|it| it.suggested_replacement.as_deref())
                .collect(),
        })
    }

    /// A project has these warnings on, but they explain no wrong answer.
    fn is_about_unfinished_work(&self) -> bool {
        matches!(
            self.code(),
            Some("dead_code" | "unused_imports" | "unused_mut")
        )
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.code.as_str())
    }

    /// The line at fault, which is empty if there is none.
    fn source_line(&self) -> &str {
        let line = self.primary().and_then(|span| span.text.first());
        line.map_or("", |line| line.text.trim())
    }

    fn primary(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    pub fn place(&self) -> Option<Place> {
        let mut span = self.primary()?;
        while let Some(call) = &span.expansion {
            span = &call.span;
        }
        Some(Place::new(&span.file_name, span.line_start))
    }

    /// An error inside another file's macro is marked at the call.
    fn mark(&self) -> Option<Mark> {
        let primary = self.primary()?;
        let calls = || iter::successors(Some(primary), |span| Some(&span.expansion.as_ref()?.span));
        let file = &calls().last()?.file_name;
        let span = calls().find(|span| span.file_name == *file)?;
        let label = primary.label.as_deref().unwrap_or_default();
        Some(Mark {
            start: (span.line_start, span.column_start),
            end: (span.line_end, span.column_end),
            words: format!("{}\n{label}", self.message),
        })
    }

    fn brief(&self) -> String {
        let mut brief = format!("error: {}", self.message);
        if let Some(span) = self.primary() {
            if let Some(label) = span.label.as_ref().filter(|label| **label != self.message) {
                brief += &format!("\n       {label}");
            }
            if !self.source_line().is_empty() {
                brief += &format!("\nin:    {}", self.source_line());
            }
        }
        brief
    }
}
