//! Times Ludus beside rustlings, in one run, over real edits.
//!
//!     cargo bench -p ludus-e2e
//!
//! It installs rustlings into a temporary folder, so it needs the crate registry and git. Ludus is
//! timed as `cargo run` builds it, without optimisation. rustlings is a release build.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 21;

fn command(program: impl AsRef<Path>, folder: &Path, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command
        .args(args.split(' '))
        .current_dir(folder)
        .stdin(Stdio::null());
    command.env_remove("CARGO_TARGET_DIR");
    command
}

fn cargo(folder: &Path, args: &str) -> Command {
    command(env!("CARGO"), folder, args)
}

/// Seconds until the command prints `words`, and until it has ended.
fn time(mut command: Command, words: &str) -> (f64, f64) {
    let started = Instant::now();
    let (output, writer) = std::io::pipe().unwrap();
    let mut child = command
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let shown = format!("{command:?}");
    drop(command);
    let (mut said, mut text) = (None, String::new());
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        if line.contains(words) {
            said.get_or_insert(started.elapsed().as_secs_f64());
        }
        text += &format!("{line}\n");
    }
    child.wait().unwrap();
    let said = said.unwrap_or_else(|| panic!("{shown} never said {words:?}:\n{text}"));
    (said, started.elapsed().as_secs_f64())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn row(what: &str, ours: f64, theirs: f64, target: Option<f64>) {
    let ratio = ours / theirs;
    let verdict = match target {
        Some(target) if ratio <= target => format!("at most {target}: met"),
        Some(target) => format!("at most {target}: MISSED"),
        None => String::new(),
    };
    println!("{what:<44}{ours:>8.3} s{theirs:>8.3} s{ratio:>7.2}  {verdict}");
}

/// A file with one right answer in it, which every edit writes in a new way.
struct Answer {
    file: PathBuf,
    original: String,
    spot: &'static str,
}

impl Answer {
    fn new(file: PathBuf, spot: &'static str) -> Self {
        let original = fs::read_to_string(&file).unwrap();
        assert!(original.contains(spot), "{} lacks {spot}", file.display());
        Self {
            file,
            original,
            spot,
        }
    }

    /// The new statement changes the machine code, so no cache can skip the work.
    fn edit(&self, round: usize, then: &str) {
        let code = format!("std::hint::black_box({round}); {then}");
        fs::write(&self.file, self.original.replacen(self.spot, &code, 1)).unwrap();
    }
}

fn solve(course: &Path, lessons: usize) {
    let mut ids: Vec<_> = fs::read_dir(course.join("solutions"))
        .unwrap()
        .map(|e| e.unwrap().file_name())
        .collect();
    ids.sort();
    for id in ids.iter().take(lessons) {
        for part in ["src", "drills"] {
            let [from, to] =
                ["solutions", "lessons"].map(|side| course.join(side).join(id).join(part));
            for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
            }
        }
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (home, course) = (folder.path(), &folder.path().join("course"));
    println!("{:<44}{:>10}{:>10}{:>7}", "", "Ludus", "peer", "ratio");

    // Downloads are left out on both sides: they measure the network.
    time(
        command(env!("CARGO_BIN_EXE_ludus-under-test"), home, "init course"),
        "Your course",
    );
    assert!(cargo(course, "fetch --quiet").status().unwrap().success());
    time(
        cargo(home, "install rustlings@6.5.0 --debug --root downloaded"),
        "Installed",
    );
    let (_, install) = time(cargo(home, "install rustlings@6.5.0 --root ."), "Installed");
    let drill = course.join("lessons/01-types/drills/mutable.rs");
    fs::write(
        &drill,
        fs::read_to_string(&drill)
            .unwrap()
            .replace("let discs", "let mut discs"),
    )
    .unwrap();
    let (first, _) = time(cargo(course, "test"), "✓ 1 mutable");
    row(
        "first verdict / cargo install rustlings",
        first,
        install,
        Some(1.0),
    );

    let rustlings = home.join(format!("bin/rustlings{EXE_SUFFIX}"));
    let (ludus, exercises) = (
        course.join(format!("target/debug/ludus{EXE_SUFFIX}")),
        &home.join("rustlings"),
    );
    time(command(&rustlings, home, "init"), "Initialization done");
    let if1 = Answer::new(exercises.join("exercises/03_if/if1.rs"), "// Do not use:");

    for (lesson, file, spot, target) in [
        (4, "04-turns/src/lib.rs", "if turn % 2 == 1 {", 0.7),
        (
            11,
            "11-command-line/src/replay.rs",
            "let mut game = Game::new();",
            1.0,
        ),
    ] {
        solve(course, lesson);
        time(command(&ludus, course, "list"), "lessons solved");
        let answer = Answer::new(course.join("lessons").join(file), spot);
        let (mut verdicts, mut advised, mut peer) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            answer.edit(round, spot);
            let (verdict, end) = time(
                command(&ludus, course, &format!("check {lesson}")),
                "Solved.",
            );
            verdicts.push(verdict);
            advised.push(end);
            if1.edit(lesson * 100 + round, "if a > b { a } else { b } //");
            peer.push(
                time(
                    command(&rustlings, exercises, "run if1"),
                    "Successfully ran",
                )
                .0,
            );
        }
        let peer = median(peer);
        row(
            &format!("edit to verdict, lesson {lesson} / if1"),
            median(verdicts),
            peer,
            Some(target),
        );
        row("  and on to clippy's advice", median(advised), peer, None);
    }

    solve(course, usize::MAX);
    time(cargo(course, "test"), "0 failed; 0 ignored");
    time(cargo(course, "build"), "Finished");
    let pairs = (0..ROUNDS).map(|_| {
        (
            time(cargo(course, "test"), "0 failed").1,
            time(cargo(course, "build"), "Finished").1,
        )
    });
    let (tests, builds) = pairs.unzip();
    row(
        "unchanged cargo test / no-op cargo build",
        median(tests),
        median(builds),
        Some(2.0),
    );
}
