//! Times Ludus beside rustlings, in one run, over real edits.
//!
//!     cargo bench -p ludus-e2e --bench rustlings
//!
//! It installs rustlings into a temporary folder, so it needs the crate registry and git. Ludus is
//! timed as `cargo run` builds it, without optimisation. rustlings is a release build.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use ludus_e2e::files_under;
use ludus_e2e::timing::{cargo, command, heading, median, row, time};

const ROUNDS: usize = 9;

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

/// A learner who has just finished `id` edits it, checks it, plays, and plays again.
fn play(ludus: &Path, course: &Path, id: &str) {
    let answer = Answer::of(course, id);
    let (mut checks, mut firsts, mut seconds) = (Vec::new(), Vec::new(), Vec::new());
    let start = || time(command(ludus, course, "play"), "Your name").0;
    start();
    for round in 0..ROUNDS {
        answer.edit(500 + round, "");
        let check = time(command(ludus, course, &format!("check {id}")), "Solved.");
        checks.push(check.1);
        firsts.push(start());
        seconds.push(start());
    }
    let check = median(checks);
    row(
        "  play after that edit / the whole check",
        median(firsts),
        check,
    );
    row("  play again / the whole check", median(seconds), check);
}

/// A reader changes a small example and presses Run. The command is what the book's server starts.
fn run_an_example(ludus: &Path, course: &Path) {
    let answer = Answer::of(course, "04-turns");
    let request = course.join("target/request.json");
    let pairs = (0..ROUNDS).map(|round| {
        let code = format!("fn main() {{ println!(\"{{}}\", 8 * {round}); }}");
        fs::write(&request, serde_json::json!({ "code": code }).to_string()).unwrap();
        let mut example = command(ludus, course, "example");
        example.stdin(fs::File::open(&request).unwrap());
        answer.edit(700 + round, "");
        (
            time(example, &format!(r#""printed":"{}\n""#, 8 * round)).1,
            time(command(ludus, course, "check 4"), "Solved.").0,
        )
    });
    let (examples, checks) = pairs.unzip();
    row(
        "an edited example / a verdict on lesson 4",
        median(examples),
        median(checks),
    );
}

/// Every later lesson of Part I is built on the first, so all of those must be judged again.
fn break_lesson_1(ludus: &Path, course: &Path) {
    let answer = Answer::of(course, "01-types");
    let (mut tests, mut checks, mut runs) = (Vec::new(), Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let ways = [
            (cargo(course, "test"), &mut tests),
            (command(ludus, course, "check 1"), &mut checks),
            (cargo(course, "run -- check 1"), &mut runs),
        ];
        for (way, (command, times)) in ways.into_iter().enumerate() {
            answer.edit(1000 + 3 * round + way, "None::<u8>.unwrap();");
            times.push(time(command, "stopped with a panic").0);
        }
    }
    let test = median(tests);
    row(
        "failure in cargo test / ludus check 1",
        test,
        median(checks),
    );
    row("  / cargo run -- check 1", test, median(runs));
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (home, course) = (folder.path(), &folder.path().join("course"));
    heading();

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
    row("first verdict / cargo install rustlings", first, install);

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
        let check = || time(command(&ludus, course, &format!("check {id}")), "Solved.");
        solve(&ludus, course, id);
        check();
        let review = || time(command(&ludus, course, &format!("review {id}")), id).1;
        review();
        let answer = Answer::of(course, id);
        let (mut verdicts, mut reviews, mut peer) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            answer.edit(round, "");
            verdicts.push(check().0);
            reviews.push(review());
            if1.edit(lesson * 100 + round, "if a > b { a } else { b }");
            peer.push(
                time(
                    command(&rustlings, exercises, "run if1"),
                    "Successfully ran",
                )
                .0,
            );
        }
        let verdict = median(verdicts);
        row(
            &format!("edit to verdict, {id} / if1"),
            verdict,
            median(peer),
        );
        row(
            "  review of that edit / its verdict",
            median(reviews),
            verdict,
        );
        if plan(course, id).starts_with("part = ") {
            play(&ludus, course, id);
        }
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
    );
    run_an_example(&ludus, course);
    break_lesson_1(&ludus, course);
}
