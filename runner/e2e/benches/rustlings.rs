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

use ludus_e2e::files_under;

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
    println!("{what:<46}{ours:>8.3} s{theirs:>8.3} s{ratio:>7.2}  {verdict}");
}

/// A file with one right answer in it, which every edit writes in a new way.
struct Answer {
    file: PathBuf,
    before: String,
    after: String,
}

impl Answer {
    /// The place for a new statement is just after the first `{` of the first function past `mark`.
    fn find(file: PathBuf, mark: &str) -> Option<Self> {
        let mut before = fs::read_to_string(&file).ok()?;
        let function = before.find(mark)?;
        let function = function + before[function..].find("fn ")?;
        let after = before.split_off(function + before[function..].find(" {\n")? + 2);
        Some(Self {
            file,
            before,
            after,
        })
    }

    /// The last exercise of a lesson that is not a drill, or the last drill of a practice lesson. In
    /// a project it is the first function of the last module, so that a library is built again as
    /// well as its program.
    fn of(course: &Path, id: &str) -> Self {
        let plan = plan(course, id);
        let exercises = plan
            .lines()
            .rev()
            .filter_map(|line| line.strip_prefix("id = "));
        let folder = course.join("lessons").join(id);
        let mut files = files_under(&folder.join("src"));
        if is_project(course, id) {
            files.sort();
            return Self::find(files.pop().unwrap(), "").unwrap();
        }
        if !folder.join("src/lib.rs").exists() {
            files = files_under(&folder.join("drills"));
        }
        let marks = exercises.map(|name| format!("// ANCHOR: {}\n", name.trim_matches('"')));
        let mut found = marks.filter_map(|mark| {
            files
                .iter()
                .find_map(|file| Self::find(file.clone(), &mark))
        });
        found.next().unwrap()
    }

    /// The new statement changes the machine code, so no cache can skip the work.
    fn edit(&self, round: usize, then: &str) {
        let code = format!(
            "{} std::hint::black_box({round}); {then}{}",
            self.before, self.after
        );
        fs::write(&self.file, code).unwrap();
    }
}

fn plan(course: &Path, id: &str) -> String {
    fs::read_to_string(course.join("tests").join(id).join("lesson.toml")).unwrap()
}

fn is_project(course: &Path, id: &str) -> bool {
    plan(course, id).starts_with("project = true")
}

fn solve(ludus: &Path, course: &Path, id: &str) {
    // This brings a project's crates, and without its marker the lesson is the learner's own.
    time(command(ludus, course, &format!("skip {id}")), "now holds");
    fs::remove_file(course.join("lessons").join(id).join("SKIPPED.txt")).unwrap();
    let [from, to] = ["solutions", "lessons"].map(|side| course.join(side).join(id));
    for file in ["src", "drills"]
        .iter()
        .flat_map(|part| files_under(&from.join(part)))
    {
        fs::copy(&file, to.join(file.strip_prefix(&from).unwrap())).unwrap();
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (home, course) = (folder.path(), &folder.path().join("course"));
    println!("{:<46}{:>10}{:>10}{:>7}", "", "Ludus", "peer", "ratio");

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
    let if1 = Answer::find(exercises.join("exercises/03_if/if1.rs"), "fn bigger").unwrap();

    let ids = fs::read_dir(course.join("solutions")).unwrap();
    let mut ids: Vec<_> = ids
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    ids.sort();
    for (lesson, id) in (1..).zip(&ids) {
        let (rounds, target) = match id.split_once('-').unwrap().0 {
            "04" => (ROUNDS, 0.7),
            "11" => (ROUNDS, 1.0),
            _ if is_project(course, id) => (5, 3.0),
            _ => (5, 2.0),
        };
        let check = || time(command(&ludus, course, &format!("check {id}")), "Solved.");
        solve(&ludus, course, id);
        check();
        let answer = Answer::of(course, id);
        let (mut verdicts, mut advised, mut peer) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..rounds {
            answer.edit(round, "");
            let (verdict, end) = check();
            verdicts.push(verdict);
            advised.push(end);
            if1.edit(lesson * 100 + round, "if a > b { a } else { b }");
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
            &format!("edit to verdict, {id} / if1"),
            median(verdicts),
            peer,
            Some(target),
        );
        row("  and on to clippy's advice", median(advised), peer, None);
    }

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
