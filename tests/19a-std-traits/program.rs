//! Compiles some code with rustc, and runs it, all within the time that a check has.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The `extra_seconds` of `lesson.toml`. A slow linker or a virus scanner is no fault of the learner's.
const COMPILING_TIME: Duration = Duration::from_secs(60);
/// For all the runs together. The runner allows a little more.
const TIME_LIMIT: Duration = Duration::from_millis(4500);

/// A program that has been built.
pub struct Program {
    folder: PathBuf,
    deadline: Instant,
}

impl Program {
    /// Builds `source`, or returns the compiler's first error with the line that it is about.
    pub fn build(source: &str) -> Result<Self, String> {
        // It is beside the check's own program, because a failing check cannot tidy up.
        let folder = started(env::current_exe()).with_extension("files");
        started(fs::create_dir_all(&folder));
        started(fs::write(folder.join("example.rs"), source));
        let deadline = Instant::now() + COMPILING_TIME;
        let mut program = Self { folder, deadline };

        let mut rustc = Command::new(compiler());
        rustc.args(["example.rs", "--edition=2024", "--error-format=short"]);
        rustc.args(["--cap-lints=allow", "--color=never", "-Cstrip=debuginfo"]);
        let slow = "The compiler was too slow, so the machine is probably busy. Your code is not \
                    the cause. Check again.";
        let Err(said) = program.finish(rustc, slow) else {
            program.deadline = Instant::now() + TIME_LIMIT;
            return Ok(program);
        };
        // An error that has no place in the code is the machine's, such as a missing linker.
        let error = first_error(&said, source).ok_or_else(|| io::Error::other(said));
        Err(started(error))
    }

    /// Runs it. If it fails, the error is what it wrote to standard error.
    pub fn run(&self, arguments: [usize; 2]) -> Result<(), String> {
        let mut command = Command::new(self.folder.join(format!("example{EXE_SUFFIX}")));
        command.args(arguments.map(|number| number.to_string()));
        command.env("RUST_BACKTRACE", "0");
        let slow = "Your example ran for too long, and was stopped. If it has no loop that could \
                    go on for ever, the machine was busy: check again.";
        self.finish(command, slow)
    }

    fn finish(&self, mut command: Command, slow: &str) -> Result<(), String> {
        // A pipe could fill up while nobody reads it.
        let log = self.folder.join("stderr.txt");
        command.current_dir(&self.folder);
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let mut child = started(command.stderr(started(File::create(&log))).spawn());
        let patience = self.deadline.saturating_duration_since(Instant::now());
        if !kit::wait_until(patience, || !matches!(child.try_wait(), Ok(None))) {
            // This fails only if it has ended after all.
            let _ = child.kill();
            kit::case("Your doc test could not be judged in time.").require_in_time(false, slow);
        }
        if started(child.wait()).success() {
            return Ok(());
        }
        Err(String::from_utf8_lossy(&started(fs::read(log))).into_owned())
    }
}

/// The compiler beside the cargo that built this check, or else whichever the shell would start.
fn compiler() -> PathBuf {
    let name = format!("rustc{EXE_SUFFIX}");
    let beside = Path::new(env!("CARGO")).with_file_name(&name);
    if beside.is_file() {
        beside
    } else {
        name.into()
    }
}

/// Reads a line such as `example.rs:3:1: error: …`.
fn first_error(said: &str, source: &str) -> Option<String> {
    said.lines().find_map(|line| {
        let (place, message) = line.strip_prefix("example.rs:")?.split_once(": ")?;
        let number: usize = place.split(':').next()?.parse().ok()?;
        let code = source.lines().nth(number.checked_sub(1)?)?;
        Some(format!("{message}\nin: {code}"))
    })
}

/// Stops the check if the machine has refused something. Such a verdict is not remembered.
fn started<T>(result: io::Result<T>) -> T {
    if let Err(error) = &result {
        kit::case("The check could not start your doc test, and your code is not the cause.")
            .require_in_time(false, error);
    }
    result.unwrap()
}
