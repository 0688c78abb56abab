//! `update --pull`.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::thread;
use std::time::Instant;

use ludus_e2e::files_under;
use pretty_assertions::assert_eq;

use crate::clones::as_nobody;
use crate::course::{Course, FORMULA, LIB, contents, copy, run};

const NEW: &str = "// Only the new course has this.\n";
const LOOPS: &str = "lessons/02-loops/src/lib.rs";
const INPUT: &str = "lessons/03-input-loop/src/lib.rs";
const CONSOLE: &str = "lessons/03-input-loop/src/console.rs";

/// An upstream that has changed every source since the clone was made, and its README.
fn behind() -> (Course, Course) {
    let upstream = Course::small().published();
    let clone = upstream.cloned();
    upstream.write("README.md", &(upstream.read("README.md") + NEW));
    for id in upstream.lesson_ids() {
        upstream.release(&id, || {
            for file in files_under(&upstream.path(&format!("solutions/{id}/src"))) {
                fs::write(&file, NEW.to_owned() + &fs::read_to_string(&file).unwrap()).unwrap();
            }
        });
    }
    (upstream, clone)
}

#[test]
fn answers_stay_as_they_are_whether_committed_staged_or_neither() {
    let (upstream, clone) = behind();
    let answer = |file: &str| clone.write(file, &(clone.read(file) + "// Mine\r\n"));
    answer(LIB);
    clone.commit();
    answer(LOOPS);
    clone.git("add --all");
    answer(LOOPS);
    answer(INPUT);
    let answers = || [LIB, LOOPS, INPUT].map(|file| clone.read(file));
    let (before, staged) = (answers(), clone.git(&format!("show :{LOOPS}")));

    clone.pull().exits(0).says("Pulled the newest course");
    assert_eq!(answers(), before);
    assert_eq!(clone.git(&format!("show :{LOOPS}")), staged);
    assert_eq!(
        clone.read(".ludus/backups/0001-pull/01-types/src/lib.rs"),
        before[0]
    );
    for file in ["README.md", CONSOLE] {
        assert_eq!(clone.read(file), upstream.read(file));
    }
    assert_eq!(
        clone.git("status --short"),
        format!("MM {LOOPS}\n M {INPUT}\n")
    );
    clone.git("merge-base --is-ancestor origin/main HEAD");
    clone
        .pull()
        .exits(0)
        .says("You have the newest course. Your lessons are up to date.");

    clone.ludus("undo").exits(0);
    assert!(!clone.read(CONSOLE).contains(NEW));
    clone.ludus("undo").exits(1);
}

#[test]
fn a_clone_without_commits_gains_none_and_what_was_deleted_comes_back() {
    let (upstream, clone) = behind();
    fs::remove_file(clone.path("README.md")).unwrap();
    fs::remove_dir_all(clone.path("lessons/02-loops")).unwrap();
    fs::rename(clone.path(CONSOLE), clone.path("lessons/mine.rs")).unwrap();
    clone.pull().exits(0);
    assert_eq!(clone.git("rev-parse HEAD"), upstream.git("rev-parse HEAD"));
    assert_eq!(clone.git("status --short"), "?? lessons/mine.rs\n");
}

#[test]
fn a_committed_deletion_or_renaming_stops_nothing() {
    let (upstream, clone) = behind();
    clone.git("rm README.md lessons/01-types/src/main.rs");
    clone.git(&format!("mv {CONSOLE} lessons/03-input-loop/src/io.rs"));
    clone.commit();
    let renamed = clone.read("lessons/03-input-loop/src/io.rs");
    clone.pull().exits(0);
    assert_eq!(clone.read("lessons/03-input-loop/src/io.rs"), renamed);
    for file in ["README.md", "lessons/01-types/src/main.rs", CONSOLE] {
        assert_eq!(clone.read(file), upstream.read(file));
    }
}

#[test]
fn a_skip_stays_a_skip_in_a_repository_of_its_own_and_an_answer_from_a_branch_stays_too() {
    let (_upstream, clone) = behind();
    for lesson in ["1", "2"] {
        clone.ludus(&format!("skip {lesson}")).exits(0);
    }
    clone.commit();
    clone.git("-C lessons/02-loops init");
    clone.git("switch --create mine");
    clone.edit(LIB, FORMULA, "8 * y + x - 9");
    clone.commit();
    clone.git("switch main");
    clone.git("merge --no-ff --no-edit mine");
    let answer = clone.read(LIB);

    let fresh = Course::small();
    run(fresh.command("update --from").arg(&clone.root)).exits(0);
    clone.ludus("update").exits(0);
    clone.pull().exits(0);
    assert_eq!([clone.read(LIB), fresh.read(LIB)], [answer.as_str(); 2]);
    assert!(clone.read(LOOPS).contains(NEW));
    assert_eq!(clone.state("2"), "skipped");
}

#[test]
fn answers_from_another_computer_come_in_but_never_over_others() {
    let upstream = Course::small().published();
    let clone = upstream.cloned();
    for file in [LIB, LOOPS, "lessons/NOTES.md"] {
        upstream.write(file, "// From there");
    }
    upstream.ludus("skip 3").exits(0);
    upstream.commit();
    clone.write(LIB, "// From here");
    let theirs = format!(".ludus/pulled/{LIB}");
    clone.pull().exits(0).says(&theirs);
    assert_eq!(clone.read(&theirs), "// From there");
    assert_eq!(clone.read(LIB), "// From here");
    assert_eq!(clone.git("status --short"), format!(" M {LIB}\n"));

    clone.ludus("reset 2").exits(0);
    clone.pull().exits(0).never_says("rought");
}

#[test]
fn a_file_that_only_upstream_has_carried_on_arrives_but_a_starter_never_replaces_an_answer() {
    let upstream = Course::small();
    let (starter, carried) = (upstream.read(INPUT), [LIB, "lessons/README.md"]);
    let same = "lessons/01-types/drills/mutable.rs";
    for file in carried.into_iter().chain([same, INPUT]) {
        upstream.write(file, "// First");
    }
    let upstream = upstream.published();
    let clone = upstream.cloned();
    carried
        .iter()
        .for_each(|file| upstream.write(file, "// Second"));
    upstream.write(INPUT, &starter);
    upstream.commit();
    clone.write(same, "// From here");
    clone.pull().exits(0).never_says("not brought");
    assert_eq!(carried.map(|file| clone.read(file)), ["// Second"; 2]);
    assert_eq!(
        [same, INPUT].map(|file| clone.read(file)),
        ["// From here", "// First"]
    );
    clone.ludus("undo").exits(0);
    assert_eq!(clone.read(LIB), "// First");
}

#[test]
fn a_fork_can_name_the_course_to_pull_from() {
    let (course, fork) = behind();
    let clone = fork.cloned();
    clone.pull().exits(0).says("You have the newest");
    run(clone.pull_command().arg(&course.root)).exits(0);
    assert_eq!(clone.read(CONSOLE), course.read(CONSOLE));
}

#[test]
fn a_commit_that_upstream_has_rewritten_is_not_the_learners() {
    let upstream = Course::small().published();
    upstream.write("README.md", "Monday");
    upstream.commit();
    let clone = upstream.cloned();
    upstream.write("README.md", "Tuesday");
    upstream.git("commit --all --amend --no-edit");
    clone.pull().exits(0);
    assert_eq!(clone.read("README.md"), "Tuesday");
}

#[cfg(target_os = "linux")]
#[test]
fn the_backups_may_be_on_another_disk() {
    let ((upstream, clone), disk) = (behind(), tempfile::tempdir_in("/dev/shm").unwrap());
    std::os::unix::fs::symlink(&disk, clone.path(".ludus")).unwrap();
    clone.pull().exits(0);
    assert_eq!(clone.read("README.md"), upstream.read("README.md"));
}

#[test]
fn a_teachers_own_edits_are_joined_with_the_courses() {
    let (upstream, clone) = behind();
    let ledger = "tests/01-types/ledger.txt";
    clone.edit(ledger, "sum ", "starter 1 00 theirs.rs\nsum ");
    for (course, line) in [(&upstream, "# Theirs\n"), (&clone, "# Ours\n")] {
        course.write("Cargo.lock", &(course.read("Cargo.lock") + line));
    }
    upstream.commit();
    clone.edit("README.md", "# Ludus", "# Our class");
    clone.commit();
    clone.edit("README.md", "## The lessons", "## Our lessons");
    clone.pull().exits(0);
    let committed = upstream.read("README.md").replace("# Ludus", "# Our class");
    assert_eq!(clone.git("show HEAD:README.md"), committed);
    assert_eq!(
        clone.read("README.md"),
        committed.replace("## The lessons", "## Our lessons")
    );
    let (joined, theirs) = (clone.read(ledger), upstream.read(ledger));
    let mut lines = theirs.lines().filter(|line| !line.starts_with("sum "));
    assert!(lines.all(|line| joined.contains(line)) && joined.contains("theirs.rs"));
}

#[test]
fn where_it_cannot_go_on_it_changes_nothing_and_says_what_to_do() {
    let (upstream, clone) = behind();
    upstream.write("plans/week-1.md", "The course's");
    upstream.write("extra.md", "The course's");
    upstream.commit();
    clone.write(LIB, "// Mine");
    let refused = |words: &str| {
        let state = || {
            let mut files = contents(&clone.root);
            files.retain(|name, _| !name.starts_with(".git") && !name.ends_with("backups/.lock"));
            (
                files,
                clone.try_git("rev-parse HEAD").out,
                clone.try_git("ls-files --stage").out,
            )
        };
        let (before, pull) = (state(), clone.pull());
        pull.exits(1).says("nothing was changed").says(words);
        assert!(state() == before, "{words}");
        pull
    };

    for (harm, words, cure) in [
        (
            "remote set-url origin absent",
            "See that you are online",
            "remote remove origin",
        ),
        ("status", "has no upstream", "switch --detach"),
        ("status", "on no branch", "switch main"),
    ] {
        clone.git(harm);
        refused(words);
        clone.git(cure);
    }
    run(clone
        .start("git", "remote add --fetch origin")
        .arg(&upstream.root))
    .exits(0);
    refused("git branch --set-upstream-to=origin/main");
    clone.git("branch --set-upstream-to=origin/main");

    clone.write(".git/MERGE_HEAD", &clone.git("rev-parse origin/main"));
    refused("in the middle of a merge");
    fs::remove_file(clone.path(".git/MERGE_HEAD")).unwrap();
    fs::rename(clone.path(".git"), clone.path(".git-away")).unwrap();
    let pull = clone.pull();
    pull.exits(1).says("not a git clone").says("update --from");
    fs::rename(clone.path(".git-away"), clone.path(".git")).unwrap();

    clone.write("README.md", &(clone.read("README.md") + "My last line\n"));
    clone.git("commit --message=Mine README.md");
    for file in ["plans", "extra.md"] {
        clone.write(file, "Mine");
    }
    let advice = refused("way of extra.md");
    advice.says("way of plans/week-1.md");
    let restore = advice.all.split_once("git restore ").unwrap().1;
    clone.git(&format!(
        "restore {}",
        restore.split_inclusive("README.md").next().unwrap()
    ));
    for file in ["plans", "extra.md"] {
        fs::remove_file(clone.path(file)).unwrap();
    }
    clone.pull().exits(0);
    assert_eq!(clone.git("status --short"), format!(" M {LIB}\n"));
}

#[test]
fn if_the_new_runner_cannot_be_built_the_next_pull_goes_on_from_there() {
    let (upstream, clone) = behind();
    upstream.write("lessons/NOTES.md", "For the class");
    upstream.commit();
    let before = contents(&clone.path("lessons"));
    run(clone.pull_command().env("CARGO", "false"))
        .exits(1)
        .says("your lessons are not updated yet");
    assert!(contents(&clone.path("lessons")) == before);
    clone.pull().exits(0);
    assert_eq!(clone.git("status --short"), "");
}

#[test]
#[ignore = "slow: it pulls many times"]
fn a_kill_at_any_moment_loses_nothing() {
    const ROUNDS: u32 = 40;
    let (_upstream, start) = behind();
    start.write(LIB, "// Committed");
    start.edit("README.md", "# Ludus", "# Mine");
    start.commit();
    start.write(LOOPS, "// Not committed");
    start.ludus("skip 3").exits(0);
    let again = || {
        let clone = Course::empty("course");
        copy(&start.root, &clone.root);
        clone
    };
    let result = |clone: &Course| {
        let mut files = contents(&clone.root);
        files.retain(|name, _| !name.starts_with(".git") && !name.starts_with(".ludus"));
        files.retain(|name, _| !name.to_string_lossy().contains(".tmp"));
        (
            files,
            clone.git("ls-files --stage"),
            clone.git("rev-parse HEAD^{tree}"),
        )
    };
    let (model, started) = (again(), Instant::now());
    model.pull().exits(0);
    let (span, wanted) = (started.elapsed(), result(&model));

    for round in 0..ROUNDS {
        let clone = again();
        let mut pull = clone.pull_command();
        pull.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = pull.process_group(0).spawn().unwrap();
        thread::sleep(span * round / ROUNDS);
        // Its git and its new runner die with it.
        run(clone
            .start("sh", "-c")
            .arg(format!("kill -9 -{}", child.id())));
        child.wait().unwrap();
        for file in [LIB, LOOPS] {
            assert_eq!(clone.read(file), start.read(file));
        }
        // Git names a lock that it was killed with, and asks for it to be removed.
        let left = files_under(&clone.path(".git")).into_iter();
        for lock in left.filter(|file| file.extension().is_some_and(|end| end == "lock")) {
            fs::remove_file(lock).unwrap();
        }
        clone.pull().exits(0);
        assert!(result(&clone) == wanted, "round {round}");
    }
}

#[test]
#[ignore = "slow: it builds the runner twice"]
fn it_is_the_new_runner_that_updates_the_lessons() {
    let upstream = Course::cold("upstream").published();
    let clone = upstream.cloned().with_its_runner_built();
    let source = "runner/src/commands/update.rs";
    upstream.edit(
        source,
        "Updated the course's files",
        "The new runner was here",
    );
    upstream.release("02-loops", || {
        upstream.edit("solutions/02-loops/src/lib.rs", "//!", "//! New")
    });
    clone.write(LIB, "// Mine");
    run(&mut as_nobody(
        clone.start(env!("CARGO"), "run -- update --pull"),
    ))
    .exits(0)
    .says("The new runner was here in 02-loops");
    assert_eq!(clone.git("status --short"), format!(" M {LIB}\n"));
}
