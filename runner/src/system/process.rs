//! Running other programs: with their output in hand, and a way to stop them.

// As a dependency, the toolbox would bring its progress bars into a learner's first build.
#[path = "../../../games/toolbox/src/running.rs"]
mod running;

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail};

use running::Running;

/// A longer gap between two looks at the clock is a stall, as after Ctrl-Z, and is not counted.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// The cargo that started the runner, or else the one on the `PATH`.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // All that the runner builds runs on this machine, whatever the learner builds for elsewhere.
    cargo.env_remove("CARGO_BUILD_TARGET");
    cargo
}

/// Runs a program on the learner's own terminal.
pub fn hand_over(command: &mut Command) -> Result<ExitStatus> {
    command.status().with_context(|| cannot_start(command))
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    /// The reader of the output asked for it.
    Stopped,
}

/// Gives a program a session of its own. It then has no terminal that it could stop or spoil, and
/// its children can be ended with it.
#[cfg(unix)]
fn set_apart(command: &mut Command) {
    let leave = || rustix::process::setsid().map(drop).map_err(io::Error::from);
    // SAFETY: `setsid` is one system call, which takes no lock and allocates nothing.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, leave) };
}

/// Gives a program a console of its own, which nobody sees.
#[cfg(windows)]
fn set_apart(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

/// Runs a program with no input. `read` gets its standard output and error as they come, merged.
/// Setting `cancel` ends it, with an error.
pub fn run(
    command: Command,
    limit: Option<Duration>,
    cancel: Option<&AtomicBool>,
    read: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<End> {
    run_on(Stdio::null(), command, limit, cancel, read)
}

/// The same, with some `input`.
pub fn run_on(
    input: impl Into<Stdio>,
    mut command: Command,
    limit: Option<Duration>,
    cancel: Option<&AtomicBool>,
    mut read: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<End> {
    let (mut output, writer) = io::pipe()?;
    command
        .stdin(input)
        .stdout(writer.try_clone()?)
        .stderr(writer);
    // This hides it from Ctrl-C, so a build is set apart only when somebody is there to cancel it.
    // A check ends by itself if the runner does.
    if cancel.is_some() || limit.is_some() {
        set_apart(&mut command);
    }
    let mut running = Running(command.spawn().with_context(|| cannot_start(&command))?);
    // The command holds the pipe's writing end, and the output cannot end while it does.
    drop(command);

    let (sender, chunks) = mpsc::sync_channel(4);
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = output.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });

    let (mut looked, mut waited) = (Instant::now(), Duration::ZERO);
    loop {
        match chunks.recv_timeout(Duration::from_millis(10)) {
            Ok(chunk) if read(&chunk).is_break() => return Ok(End::Stopped),
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => match running.0.try_wait()? {
                Some(status) => return Ok(End::Exited(status)),
                None => thread::sleep(Duration::from_micros(200)),
            },
        }
        if cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed)) {
            bail!("cancelled");
        }
        waited += std::mem::replace(&mut looked, Instant::now())
            .elapsed()
            .min(LONGEST_GAP);
        if limit.is_some_and(|limit| waited > limit) {
            return Ok(End::TimedOut);
        }
    }
}
