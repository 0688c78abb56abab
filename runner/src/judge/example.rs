//! Builds and runs a program from the book, in a folder of its own, so that no check waits for it.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use toml::{Table, toml};

use super::log::Log;
use super::settings::Judge;
use super::verdict::CompileError;
use super::{fetch, workshop};
use crate::authors::lesson::{LOCK, MAIN, MANIFEST};
use crate::system::process::{self, End};
use crate::system::{files, scratch};

pub const SECONDS: u64 = 5;
pub const MEMORY_MEGABYTES: usize = 256;
pub const OUTPUT_MEGABYTES: usize = 1;
const BUILD_LIMIT: Duration = Duration::from_secs(180);
/// The package, and so the program.
const NAME: &str = "example";

pub struct Example<'a> {
    pub code: &'a str,
    /// Entries for `[dependencies]`.
    pub crates: Table,
    /// Whether to run its tests, in place of `main`.
    pub is_test: bool,
    pub args: Vec<String>,
    pub input: &'a str,
}

pub struct Outcome {
    /// Each error and warning, as the compiler prints it.
    pub said: Vec<String>,
    pub first_error: Option<CompileError>,
    /// If it was built: what it printed, and how it ended.
    pub run: Option<(Vec<u8>, End)>,
}

impl Judge<'_> {
    pub fn example(&self, example: &Example) -> Result<Outcome> {
        fetch::fetch(self);
        let judge = &Judge {
            folder: self.folder.join("examples"),
            build_limit: Some(BUILD_LIMIT),
            ..self.clone()
        };
        let lock = workshop::lock(judge)?;
        let limited = format!(
            "{}\n#[global_allocator] static LUDUS_MEMORY: ::cap::Cap<::std::alloc::System> = \
             ::cap::Cap::new(::std::alloc::System, {MEMORY_MEGABYTES} << 20);\n",
            example.code
        );
        let mut log = build(judge, example, &limited)?;
        if log.executable(NAME).is_none() {
            // An error must show the reader's own lines, and no others.
            log = build(judge, example, example.code)?;
        }
        let said = log.said_of(NAME).filter_map(|it| it.rendered.clone());
        let mut outcome = Outcome {
            said: said.collect(),
            first_error: log.errors().next().map(|error| error.to_error(0)),
            run: None,
        };
        match log.executable(NAME) {
            Some(built) => {
                let folder = judge.temporary_folder()?;
                let program = folder.path().join(NAME);
                let program = program.with_extension(std::env::consts::EXE_EXTENSION);
                fs::copy(built, &program)?;
                drop(lock);
                outcome.run = Some(run(judge, example, &program)?);
            }
            None if outcome.said.is_empty() => outcome.said.push(log.prose),
            None => {}
        }
        Ok(outcome)
    }
}

fn build(judge: &Judge, example: &Example, code: &str) -> Result<Log> {
    let (package, output) = (judge.folder.join(NAME), judge.folder.join("build"));
    let mut crates = example.crates.clone();
    crates.insert("cap".into(), "0.1".into());
    let manifest = toml! {
        package = { name = NAME, edition = "2024" }
        workspace = {}
        profile.dev = { debug = false, strip = true, incremental = false }
        dependencies = crates
    };
    files::update(&package.join(MANIFEST), manifest.to_string().as_bytes())?;
    files::write(
        &package.join(LOCK),
        &fs::read(judge.course.root.join(LOCK))?,
    )?;
    files::update(&package.join(MAIN), code.as_bytes())?;
    scratch::make_folder(&output)?;

    let mut cargo = process::cargo();
    cargo
        .current_dir(&package)
        .args(["build", "--quiet", "--color=never", "--message-format=json"])
        .args(example.is_test.then_some("--tests"))
        .env("CARGO_TARGET_DIR", &output)
        .env("CARGO_BUILD_BUILD_DIR", &output);
    workshop::isolate(&mut cargo);
    Log::of(cargo, judge)
}

/// It runs in an empty folder, which is then thrown away.
fn run(judge: &Judge, example: &Example, program: &Path) -> Result<(Vec<u8>, End)> {
    let (folder, input) = (
        program.with_file_name("run"),
        program.with_file_name("input"),
    );
    fs::create_dir(&folder)?;
    fs::write(&input, example.input)?;
    let mut command = Command::new(program);
    command
        .args(&example.args)
        .current_dir(&folder)
        .env("CARGO_MANIFEST_DIR", &folder)
        .envs([("RUST_BACKTRACE", "0"), ("INSTA_UPDATE", "no")]);

    let (mut printed, limit) = (Vec::new(), Some(Duration::from_secs(SECONDS)));
    let end = process::run_on(File::open(input)?, command, limit, judge.cancel, |chunk| {
        printed.extend_from_slice(chunk);
        if printed.len() > OUTPUT_MEGABYTES << 20 {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok((printed, end))
}
