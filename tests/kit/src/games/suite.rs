//! Judges tests that the learner wrote, by running them on right and wrong code.
//!
//! The learner's tests are compiled into the same program as the check. The check starts that
//! program again for each version of the code, and names the version in `NIM_BUG`.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use crate::clock::Stopwatch;
use crate::{case, layout};

/// For all the runs of one exercise together. The runner allows a little more.
const TIME_LIMIT: Duration = Duration::from_millis(4500);
/// So much is kept from the start of a report, and from its end.
const KEPT_OUTPUT: usize = 2 << 20;
const SHOWN_LINES: usize = 18;

/// A version of the code under test: its name in `NIM_BUG`, and a sentence about it.
pub type Version<'a> = (&'a str, &'a str);

enum Run {
    Passed(usize),
    /// What the first failing test said.
    Failed(String),
    Endless,
}

/// Fails unless the tests that `filter` selects pass on each of `right` and fail on each of
/// `wrong`. `filter` is arguments for libtest, and must leave out the check itself.
#[track_caller]
pub fn judge(filter: &[&str], right: &[Version], wrong: &[Version]) {
    let mut time = TIME_LIMIT;
    let mut count = 0;
    for (name, about) in right {
        let trying = case(about);
        match run(filter, name, &mut time) {
            Run::Passed(passed) => count = passed,
            Run::Failed(said) => trying
                .showing(said)
                .require(false, "This code is right, so the test must change."),
            Run::Endless => trying.require_in_time(
                false,
                "Your tests ran for too long, and were stopped. Look for a loop that never ends, \
                 or try fewer and smaller inputs.",
            ),
        }
    }
    case("No test ran.").require(
        count > 0,
        "A test is a function with #[test] on the line above it.",
    );

    let tests = if count == 1 {
        "test passes"
    } else {
        "tests pass"
    };
    let trying = case(format!(
        "Your {count} {tests} on the right code. For each bug, at least one test must fail:"
    ));
    let runs: Vec<_> = thread::scope(|scope| {
        let start = |&(name, _): &Version<'_>| {
            let name = name.to_owned();
            scope.spawn(move || run(filter, &name, &mut { time }))
        };
        let running: Vec<_> = wrong.iter().map(start).collect();
        running.into_iter().flat_map(|run| run.join()).collect()
    });
    let line = |(run, (_, about)): (&Run, &Version)| match run {
        Run::Failed(_) => format!("caught       {about}\n"),
        Run::Passed(_) => format!("GOT THROUGH  {about}\n"),
        Run::Endless => format!("TOO SLOW     {about}\n"),
    };
    let trying = trying.showing(runs.iter().zip(wrong).map(line).collect::<String>());
    trying.require_in_time(
        !runs.iter().any(|run| matches!(run, Run::Endless)),
        "Your tests ran for too long, and were stopped. Give every loop an end, and \
         try fewer inputs.",
    );
    let all_caught = runs
        .iter()
        .filter(|run| matches!(run, Run::Failed(_)))
        .count()
        == wrong.len();
    trying.require(
        all_caught,
        "Which input would make that bug give a wrong answer? Try it, and assert \
         enough to notice.",
    );
}

/// What the run takes comes off `time`.
fn run(filter: &[&str], version: &str, time: &mut Duration) -> Run {
    try_run(filter, version, time).unwrap_or_else(|error| {
        crate::wire::give_up(&format!(
            "The check could not start your tests, and your code is not the cause: {error}"
        ))
    })
}

fn try_run(filter: &[&str], version: &str, time: &mut Duration) -> io::Result<Run> {
    let (output, writer) = io::pipe()?;
    let mut child = Command::new(env::current_exe()?)
        .args(filter)
        .args(["--test-threads=1", "--color=never"])
        .env("NIM_BUG", version)
        .env("RUST_BACKTRACE", "0")
        .env_remove("LUDUS_CHECK")
        .env_remove("RUST_TEST_NOCAPTURE")
        // A wrong Nim must never leave a snapshot for review.
        .env("INSTA_UPDATE", "no")
        .env("INSTA_FORCE_PASS", "0")
        .env("INSTA_OUTPUT", "diff")
        // Without this, insta starts cargo to ask.
        .env("INSTA_WORKSPACE_ROOT", ".")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(both_ends(output)));
    let mut watch = Stopwatch::start();
    let output = loop {
        let output = receiver.recv_timeout(Duration::from_millis(20));
        *time = time.saturating_sub(watch.lap());
        if output.is_ok() || time.is_zero() {
            break output;
        }
    };
    // This fails only if it has ended already.
    let _ = child.kill();
    child.wait()?;
    Ok(output.map_or(Run::Endless, |bytes| read(&String::from_utf8_lossy(&bytes))))
}

/// Reads to the end, and leaves out the middle of a very long text.
fn both_ends(mut output: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Ok(1..) = (output.by_ref().take(KEPT_OUTPUT as u64)).read_to_end(&mut bytes) {
        if bytes.len() > 2 * KEPT_OUTPUT {
            bytes.drain(KEPT_OUTPUT..bytes.len() - KEPT_OUTPUT);
        }
    }
    bytes
}

/// Reads libtest's report.
fn read(output: &str) -> Run {
    let output = layout::without_colour(output).replace("\r\n", "\n");
    let summary = output.trim_end().lines().last().unwrap_or_default();
    let passed = summary.strip_prefix("test result: ok. ");
    if let Some(count) = passed.and_then(|rest| rest.split(' ').next()?.parse().ok()) {
        return Run::Passed(count);
    }
    let first = output.split("\n---- ").nth(1).unwrap_or(&output);
    let first = first.split("\nfailures:\n").next().unwrap_or(first);
    let lines: Vec<String> = first.lines().filter_map(tidy).collect();
    let mut shown = lines[..lines.len().min(SHOWN_LINES)].join("\n");
    if lines.len() > SHOWN_LINES {
        shown += "\n...";
    }
    Run::Failed(shown)
}

/// A line of a failure, unless it is decoration or advice that does not apply here.
fn tidy(line: &str) -> Option<String> {
    const NOISE: [&str; 9] = [
        "note: run with",
        "━",
        "─",
        "Snapshot",
        "Source:",
        "Stopped on the first failure",
        "To update snapshots",
        "snapshot assertion for",
        "running ",
    ];
    if let Some(test) = line.strip_suffix(" stdout ----") {
        let name = test.rsplit("::").next().unwrap_or(test);
        return Some(format!("Your test `{name}` failed:"));
    }
    if let Some((_, place)) = line.split_once(" panicked at ") {
        let file = place.rsplit(['/', '\\']).next().unwrap_or(place);
        return (!place.contains("insta")).then(|| format!("at {file}"));
    }
    let is_noise = line.trim().is_empty() || NOISE.iter().any(|start| line.starts_with(start));
    let visible = line.chars().filter(|c| !c.is_control());
    (!is_noise).then(|| visible.take(200).collect())
}
