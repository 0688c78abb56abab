//! A learner's work from the first release, in today's course and in a later one.
//!
//! `release-1.tar.gz` holds what that release's own runner wrote. `starters` is a fresh `lessons/`,
//! and `skipped` is what `skip` changed in each lesson. `learner` is what one session changed, with
//! its `.ludus` and what `list --json` then said.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

use ludus_e2e::files_under;
use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

use crate::course::{Course, LIB, contents, copy, run};

const BEGUN: [&str; 7] = [
    "01-types",
    "02-loops",
    "03-input-loop",
    "04-turns",
    "05-ownership",
    "06-board",
    "25-arena",
];
/// The given files that the learner edited.
const EDITED: [&str; 2] = ["04-turns/src/main.rs", "05-ownership/src/notation.rs"];
const NEW: &str = "// Only the later release has this.\n";

struct Release(TempDir);

impl Release {
    /// The archive, with the learner's whole course in `old`.
    fn unpack() -> Self {
        let release = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let archive = Path::new(env!("CARGO_MANIFEST_DIR")).join("release-1.tar.gz");
        let mut tar = Command::new("tar");
        run(tar.arg("-xzf").arg(archive).current_dir(&release.0)).exits(0);
        copy(&release.path("starters"), &release.path("old/lessons"));
        copy(&release.path("learner"), &release.path("old"));
        release
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The steps of that release's page on updating.
    fn copy_by_hand(&self, course: &Course) {
        let folders = BEGUN.map(|id| format!("lessons/{id}"));
        for folder in folders.iter().map(String::as_str).chain([".ludus"]) {
            copy(&self.path("old").join(folder), &course.path(folder));
        }
    }

    fn update_from(&self, course: &Course) -> Command {
        let mut update = course.command("update --from");
        update.arg(self.path("old"));
        update
    }

    #[track_caller]
    fn assert_states(&self, course: &Course) {
        let then = fs::read(self.path("learner/states.json")).unwrap();
        let then: Value = serde_json::from_slice(&then).unwrap();
        let now = course.ludus("list --json").exits(0).json();
        assert_eq!(
            now["lessons"].as_array().unwrap()[..28],
            then["lessons"].as_array().unwrap()[..]
        );
    }

    /// The files that the learner wrote, by their paths from `lessons/`.
    fn work(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut work = contents(&self.path("learner/lessons"));
        let skipped = ["03-input-loop", "06-board", "25-arena"];
        work.retain(|name, _| !skipped.iter().any(|id| name.starts_with(id)));
        work
    }

    /// `lessons/` is that of a `model` in which the same lessons are skipped, but for the work.
    #[track_caller]
    fn assert_updated(&self, course: &Course, model: &Course) {
        let mut wanted = contents(&model.path("lessons"));
        wanted.extend(self.work());
        let found = contents(&course.path("lessons"));
        let differs = |name: &&PathBuf| match (found.get(*name), wanted.get(*name)) {
            // A marker says everything by being there, so an older one keeps its words.
            (Some(_), Some(_)) if name.ends_with("SKIPPED.txt") => false,
            (found, wanted) => found != wanted,
        };
        let different = Vec::from_iter(found.keys().chain(wanted.keys()).filter(differs));
        assert_eq!(different, Vec::<&PathBuf>::new());
    }
}

/// A release in which a given file, a starter and a reference have changed in each kind of lesson.
fn later(course: Course) -> Course {
    for file in [
        "01-types/src/main.rs",
        "03-input-loop/src/console.rs",
        "03-input-loop/src/lib.rs",
        "05-ownership/src/lib.rs",
        "06-board/src/board.rs",
        "07-flipping/src/lib.rs",
    ] {
        let file = format!("solutions/{file}");
        course.write(&file, &(NEW.to_owned() + &course.read(&file)));
    }
    course.edit(
        "solutions/06-board/src/square.rs",
        "contains(&x) || !(1..=8).contains(&y)",
        "contains(&y) || !(1..=8).contains(&x)",
    );
    course.edit("solutions/06-board/src/square.rs", "//! ", "//! Later: ");
    for number in 1..=7 {
        course.ludus(&format!("reset {number}")).exits(0);
    }
    fs::remove_dir_all(course.path(".ludus")).unwrap();
    course
}

fn model() -> Course {
    let model = later(Course::cold("model"));
    for number in [3, 6, 25] {
        model.ludus(&format!("skip {number}")).exits(0);
    }
    model
}

#[test]
fn work_that_is_copied_in_keeps_its_states_and_update_refreshes_the_rest() {
    let (release, course) = (Release::unpack(), later(Course::new()));
    copy(&release.path("starters"), &course.path("lessons"));
    release.copy_by_hand(&course);
    release.assert_states(&course);

    let before = contents(&course.path("lessons"));
    let update = course.ludus("update");
    update.exits(0).says("0004-update").says("left as they are");
    for file in EDITED {
        update.says(file);
    }
    release.assert_states(&course);
    course.ludus("update").exits(0).says("up to date");
    let model = model();
    // Cargo keeps this one up to date by itself.
    course.write("lessons/Cargo.lock", &model.read("lessons/Cargo.lock"));
    release.assert_updated(&course, &model);

    course.ludus("undo").exits(0);
    fs::copy(
        release.path("starters/Cargo.lock"),
        course.path("lessons/Cargo.lock"),
    )
    .unwrap();
    assert!(contents(&course.path("lessons")) == before);
}

#[test]
fn update_from_brings_the_work_the_backups_and_the_hints() {
    let (release, course) = (Release::unpack(), later(Course::new()));
    fs::create_dir(release.path("old/lessons/my-game")).unwrap();
    let old = contents(&release.path("old"));
    run(&mut release.update_from(&course))
        .exits(0)
        .says("Brought in 3 backups")
        .says("no such lessons")
        .says("my-game");
    assert!(
        contents(&release.path("old")) == old,
        "the old course changed"
    );
    release.assert_states(&course);
    release.assert_updated(&course, &model());
    course.ludus("hint").says("Hint 3 of 3");

    run(&mut release.update_from(&course))
        .exits(0)
        .says("up to date")
        .never_says("Brought");
    for _ in 0..4 {
        course.ludus("undo").exits(0);
    }
    assert!(
        course
            .read("lessons/03-input-loop/src/lib.rs")
            .contains("My first try")
    );
}

#[test]
fn update_from_replaces_a_skip_but_never_work() {
    let (release, course) = (Release::unpack(), Course::new());
    course.write(LIB, "newer work");
    course.ludus("skip 5").exits(0);
    run(&mut release.update_from(&course))
        .exits(0)
        .says("you have edited the same files here")
        .says("01-types/src/lib.rs");
    assert_eq!(course.read(LIB), "newer work");
    assert!(!course.path("lessons/05-ownership/SKIPPED.txt").exists());
    assert!(
        course
            .read("lessons/05-ownership/src/lib.rs")
            .contains("todo!(")
    );

    for (from, cause) in [
        ("absent", "cannot read absent"),
        ("book", "has no lessons folder"),
        (".", "is this course"),
    ] {
        course
            .ludus(&format!("update --from {from}"))
            .exits(1)
            .says(cause);
    }
}

#[test]
fn git_pull_and_update_lose_nothing() {
    let (release, upstream) = (Release::unpack(), Course::cold("upstream"));
    let course = Course::new();
    let git = |course: &Course, args: &str| {
        let mut git = course.start("git", "-c user.name=Test -c user.email=test@example.com");
        run(git
            .args(["-c", "commit.gpgsign=false"])
            .args(args.split(' ')))
        .exits(0);
    };
    let commit = |course: &Course| {
        git(course, "add --all");
        git(course, "commit --quiet -m Work");
    };
    fs::rename(upstream.path("lessons"), release.path("today")).unwrap();
    copy(&release.path("starters"), &upstream.path("lessons"));
    git(&upstream, "init --quiet");
    commit(&upstream);
    let from = upstream.root.parent().unwrap().file_name().unwrap();
    let from = format!("../../{}/upstream", from.display());
    git(&course, "init --quiet");
    git(&course, &format!("fetch --quiet {from}"));
    git(&course, "reset --quiet FETCH_HEAD");
    fs::remove_dir_all(course.path("lessons")).unwrap();
    copy(&release.path("old/lessons"), &course.path("lessons"));
    commit(&course);

    copy(&release.path("today"), &upstream.path("lessons"));
    let upstream = later(upstream);
    commit(&upstream);
    git(
        &course,
        &format!("pull --no-rebase --no-edit -X ours {from}"),
    );
    // Git merges the course's changes into an edited file, round the learner's own lines.
    for (name, work) in release.work() {
        let starter = fs::read_to_string(release.path("starters").join(&name)).unwrap_or_default();
        let merged = fs::read_to_string(course.path("lessons").join(&name)).unwrap();
        for line in String::from_utf8(work).unwrap().lines() {
            assert!(starter.contains(line) || merged.contains(line), "{line}");
        }
        fs::write(release.path("learner/lessons").join(&name), merged).unwrap();
    }
    course.ludus("update").exits(0);
    release.assert_states(&course);
    release.assert_updated(&course, &model());
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_kill_at_any_moment_of_update_loses_nothing() {
    const ROUNDS: u32 = 16;
    let (release, course, model) = (Release::unpack(), later(Course::cold("course")), model());
    copy(&course.path("lessons"), &release.path("fresh"));
    let restart = |by_hand: bool| {
        for folder in ["lessons", ".ludus"] {
            let _ = fs::remove_dir_all(course.path(folder));
        }
        copy(&release.path("fresh"), &course.path("lessons"));
        if by_hand {
            release.copy_by_hand(&course);
        }
    };
    restart(false);
    let started = Instant::now();
    run(&mut release.update_from(&course)).exits(0);
    let span = started.elapsed();

    for round in 0..2 * ROUNDS {
        let by_hand = round % 2 == 0;
        restart(by_hand);
        let update = || {
            if by_hand {
                course.command("update")
            } else {
                release.update_from(&course)
            }
        };
        let mut child = update().stdout(Stdio::null()).spawn().unwrap();
        // It reads for the first half of its time.
        thread::sleep(span * (ROUNDS + round) / (3 * ROUNDS));
        let _ = child.kill();
        child.wait().unwrap();
        for (name, work) in release.work().iter().filter(|_| by_hand) {
            assert!(fs::read(course.path("lessons").join(name)).unwrap() == *work);
        }
        run(&mut update()).exits(0);
        for draft in files_under(&course.path("lessons")) {
            if draft
                .file_name()
                .unwrap()
                .to_string_lossy()
                .starts_with(".tmp")
            {
                fs::remove_file(draft).unwrap();
            }
        }
        release.assert_updated(&course, &model);
    }
}

#[test]
fn a_check_uses_todays_given_code_unless_the_learner_edited_it() {
    let (release, course) = (Release::unpack(), Course::new());
    release.copy_by_hand(&course);
    for id in ["01-types", "04-turns"] {
        let main = format!("solutions/{id}/src/main.rs");
        course.edit(&main, "fn main() {", "fn main() { println!(\"Mended\");");
    }
    course.ludus("run 1").exits(0).says("Mended");
    course.ludus("run 4").exits(0).never_says("Mended");
}

#[test]
fn a_skipped_or_untouched_lesson_of_today_outlives_a_change_to_its_solution() {
    let course = Course::cold("course");
    for id in ["01-types", "05b-guess"] {
        course.ludus(&format!("skip {id}")).exits(0);
    }
    for file in [
        "01-types/src/lib.rs",
        "02-loops/src/lib.rs",
        "05b-guess/src/main.rs",
    ] {
        let file = format!("solutions/{file}");
        course.write(&file, &(course.read(&file) + NEW));
    }
    for command in ["list", "update", "list"] {
        course.ludus(command).exits(0).never_says("progress");
    }
    course
        .ludus("list")
        .says("01-types skipped · 02-loops not-started")
        .says("05b-guess skipped");
    assert!(course.read("lessons/05b-guess/src/main.rs").ends_with(NEW));
}

#[test]
fn a_manifest_keeps_the_learners_crates_and_gains_todays() {
    let (release, course) = (Release::unpack(), Course::cold("course"));
    copy(&release.path("starters"), &course.path("lessons"));
    let [arena, tournament] =
        ["25-arena", "28-tournament"].map(|id| format!("lessons/{id}/Cargo.toml"));
    course.edit(
        &arena,
        "[dependencies]\n",
        "[dependencies]\n# Mine.\nshlex = \"1\"\n",
    );
    let mine = course.read(&arena);
    let matches = "lessons/28-tournament/src/matches.rs";
    course.write(
        matches,
        &(course.read(matches) + "// Mine, and it uses the arena.\n"),
    );

    course
        .ludus("update")
        .exits(0)
        .says("a line was added to: lessons/25-arena/Cargo.toml");
    let line = "ludus-toolbox = { path = \"../../toolbox\" }\n";
    let table = "\n[target.\"cfg(unix)\".dev-dependencies]\n\
                 rustix = { features = [\"process\"], version = \"1\" }\n";
    assert_eq!(
        course.read(&arena),
        mine.replace("# Mine.", &format!("{line}# Mine.")) + table
    );
    assert!(course.read(&tournament).contains(line));
    assert!(course.read(&tournament).contains("lesson-25-arena"));
}

#[test]
#[ignore = "builds every lesson"]
fn every_answer_of_the_first_release_passes_with_todays_given_code() {
    let (release, course) = (Release::unpack(), Course::new());
    for part in ["starters", "skipped"] {
        copy(&release.path(part), &course.path("lessons"));
    }
    course
        .ludus("list")
        .says("0 of 31 lessons solved, 28 skipped");
    for id in course.lesson_ids() {
        let _ = fs::remove_file(course.path(&format!("lessons/{id}/SKIPPED.txt")));
    }
    course.ludus("list").says("28 of 31 lessons solved");

    course.write("lessons/22-bots/src/strategies.rs", "an error");
    course
        .ludus("check 25")
        .exits(1)
        .says("22-bots does not compile");
    course.ludus("check 28 --json").exits(0);
}

#[test]
#[ignore = "builds every lesson"]
fn an_edit_to_any_given_file_of_the_first_release_leaves_its_lesson_solved() {
    let (release, course) = (Release::unpack(), Course::new());
    let today = contents(&course.path("lessons"));
    for part in ["starters", "skipped"] {
        copy(&release.path(part), &course.path("lessons"));
    }
    for id in course.lesson_ids() {
        let _ = fs::remove_file(course.path(&format!("lessons/{id}/SKIPPED.txt")));
    }
    for (name, old) in contents(&release.path("starters")) {
        let file = Path::new("lessons").join(&name);
        let (file, lesson) = (file.to_str().unwrap(), &name.to_str().unwrap()[..2]);
        let is_given = course.read(file).as_bytes() == old;
        if is_given && file.contains("src") && today[&name] != old {
            let before = course.read(file);
            course.write(file, &format!("{before}/* Mine. */\n"));
            course.ludus(&format!("check {lesson} --json")).exits(0);
            course.write(file, &before);
        }
    }
}

#[test]
fn given_files_that_fit_each_other_wait_for_one_that_is_edited() {
    let (release, course) = (Release::unpack(), Course::cold("course"));
    let [library, engine, positions] =
        ["lib", "engine", "positions"].map(|name| format!("lessons/28-tournament/src/{name}.rs"));
    let old = |file: &str| fs::read_to_string(release.path("old").join(file)).unwrap();
    let todays_engine = course.read(&engine);
    fs::write(
        release.path("old").join(&library),
        old(&library) + "mod mine;\n",
    )
    .unwrap();

    run(&mut release.update_from(&course))
        .exits(0)
        .says("These were left too")
        .says(&engine);
    assert_eq!(course.read(&engine), old(&engine));
    assert_ne!(course.read(&positions), old(&positions));

    fs::remove_file(course.path(&library)).unwrap();
    course.ludus("update").exits(0).never_says("left too");
    assert_eq!(course.read(&engine), todays_engine);
}

#[cfg(unix)]
#[test]
fn a_course_of_the_first_release_is_handed_to_its_own_runner() {
    let course = Course::cold("course");
    fs::rename(course.path("build.rs"), course.path("runner/main.rs")).unwrap();
    let cargo = course.script("echo \"$@\"");
    run(course.command("check 7").env("CARGO", cargo))
        .exits(0)
        .says("run --package ludus-course")
        .says("-- check 7");
    course.ludus("update").exits(1).says("ludus init FOLDER");
}
