//! Runs programs in turn, and records the time and the memory of each.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

/// What a program took, from its start to its end.
#[derive(Clone)]
pub struct Cost {
    pub seconds: f64,
    /// The most memory that it held at once.
    pub bytes: f64,
    pub output: String,
}

/// Builds a game as `cargo build --release` does, and returns its path.
pub fn game(name: &str) -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--workspace",
        "--target-dir=target",
        "--bin",
        name,
    ]);
    ensure!(
        cargo.current_dir(&root).status()?.success(),
        "cannot build {name}"
    );
    Ok(root.join("target/release").join(name))
}

/// `program`, with these words as its arguments.
pub fn command(program: &Path, words: &str) -> Command {
    let mut command = Command::new(program);
    command.args(words.split_whitespace());
    command
}

pub fn once(command: &mut Command) -> Result<Cost> {
    let started = Instant::now();
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut output = String::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_string(&mut output)?;
    }
    let used = child.wait4()?;
    ensure!(used.status.success(), "{command:?} failed");
    Ok(Cost {
        seconds: started.elapsed().as_secs_f64(),
        bytes: used.rusage.maxrss as f64,
        output,
    })
}

/// Each command's run of median time. They take turns, so that a busy moment is shared.
pub fn medians<const N: usize>(rounds: usize, mut commands: [Command; N]) -> Result<[Cost; N]> {
    let mut costs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (command, costs) in commands.iter_mut().zip(&mut costs) {
            costs.push(once(command)?);
        }
    }
    Ok(costs.map(|mut costs| {
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        costs.swap_remove(rounds / 2)
    }))
}
