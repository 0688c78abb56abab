//! Runs cargo, and reads its JSON messages.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};
use serde::Deserialize;

use super::build::Target;
use super::workshop::Workshop;
use crate::lesson::Lesson;
use crate::verdict::{CompileError, Failure, Place, Warning};
use crate::{derive, process, style};

/// What one run of cargo said.
#[derive(Default)]
pub struct Log {
    pub messages: Vec<Message>,
    /// Cargo's own words, which are not JSON.
    prose: String,
}

#[derive(Deserialize)]
pub struct Message {
    target: Option<Crate>,
    #[serde(default)]
    package_id: String,
    fresh: Option<bool>,
    executable: Option<PathBuf>,
    pub message: Option<Diagnostic>,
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
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
    label: Option<String>,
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
}

impl Log {
    pub fn of(cargo: Command, workshop: &Workshop) -> Result<Self> {
        let mut log = Self::default();
        let mut unread = Vec::new();
        process::run(cargo, None, workshop.judge.cancel, |chunk| {
            unread.extend_from_slice(chunk);
            let whole = unread
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |at| at + 1);
            for line in String::from_utf8_lossy(&unread[..whole]).lines() {
                log.read_line(line, workshop);
            }
            unread.drain(..whole);
            ControlFlow::Continue(())
        })?;
        Ok(log)
    }

    fn read_line(&mut self, line: &str, workshop: &Workshop) {
        let Ok(message) = serde_json::from_str::<Message>(line) else {
            self.prose += &format!("{line}\n");
            return;
        };
        if let Some(built) = &message.target
            && message.fresh == Some(false)
            && !message.package_id.starts_with("path+")
            && built.kind != ["custom-build"]
        {
            (workshop.judge.on_progress)(&format!("  built {}", built.name));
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
        let first = errors.first()?;
        Some(CompileError {
            at: first.place(),
            code: first.code.as_ref().map(|code| code.code.clone()),
            rendered: first.rendered.clone().unwrap_or_default(),
            brief: first.brief(),
            more: errors.len() - 1,
        })
    }

    /// Why cargo built nothing, when the compiler had no error to give.
    pub fn complaint(&self, workshop: &Workshop, target: &Target) -> Result<Failure> {
        let root = format!("{}{}", workshop.root.display(), std::path::MAIN_SEPARATOR);
        let message = self.prose.replace(&root, "");
        let (course, work) = (workshop.judge.course, workshop.work);
        let mut needed = work.lessons_for(course, workshop.lesson);
        let is_suspect = |lesson: &&Lesson| match lesson.is_project {
            true => *target == Target::Program,
            false => derive::manifest_is_edited(lesson, work.files(&lesson.id)),
        };
        match needed.find(is_suspect) {
            Some(lesson) => Ok(Failure::Manifest {
                file: lesson.path("Cargo.toml"),
                message,
            }),
            None => bail!(
                "cargo could not build the checks, and your code is not the cause. It said:\n\n{}",
                style::indent(&message)
            ),
        }
    }
}

impl Diagnostic {
    /// A project has these warnings on, but they explain no wrong answer.
    fn is_about_unfinished_work(&self) -> bool {
        let code = self.code.as_ref().map(|code| code.code.as_str());
        matches!(code, Some("dead_code" | "unused_imports" | "unused_mut"))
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

    fn brief(&self) -> String {
        let mut brief = format!("error: {}", self.message);
        if let Some(span) = self.primary() {
            if let Some(label) = &span.label {
                brief += &format!("\n       {label}");
            }
            if let Some(line) = span.text.first() {
                brief += &format!("\nin:    {}", line.text.trim());
            }
        }
        brief
    }
}
