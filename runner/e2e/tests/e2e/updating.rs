//! A learner's work from each earlier release, in today's course and in a later one.

use std::fs;
use std::process::Stdio;
use std::thread;
use std::time::Instant;

use pretty_assertions::assert_eq;

use crate::course::{Course, LIB, contents, copy, run};
use crate::release::{MARKER, Release, assert_lessons};

const RELEASES: [u8; 2] = [1, 2];
/// The given files that the learner edited.
const EDITED: [&str; 2] = ["04-turns/src/main.rs", "05-ownership/src/notation.rs"];
const NEW: &str = "// Only the later release has this.\n";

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

#[test]
fn work_that_is_copied_in_keeps_its_states_and_update_refreshes_the_rest() {
    let course = later(Course::new());
    for release in RELEASES.map(Release::unpack) {
        let _ = fs::remove_dir_all(course.path(".ludus"));
        release.copy_by_hand(&course);
        release.assert_states(&course);

        let before = contents(&course.path("lessons"));
        let update = course.ludus("update");
        update.exits(0).says("-update").says("left as they are");
        for file in EDITED {
            update.says(file);
        }
        release.assert_states(&course);
        course.ludus("update").exits(0).says("up to date");
        assert_lessons(&course, &release.updated(later(Course::cold("model"))));

        course.ludus("undo").exits(0);
        let after = contents(&course.path("lessons"));
        assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
    }
}

#[test]
fn update_from_brings_the_work_the_backups_and_the_hints() {
    for (release, backups) in RELEASES.map(Release::unpack).into_iter().zip([3, 4]) {
        let course = later(Course::new());
        let old = contents(&release.path("old"));
        run(&mut release.update_from(&course))
            .exits(0)
            .says(&format!("Brought in {backups} backups"))
            .never_says("not brought");
        assert!(
            contents(&release.path("old")) == old,
            "the old course changed"
        );
        release.assert_states(&course);
        assert_lessons(&course, &release.updated(later(Course::cold("model"))));
        course.ludus("hint 5").says("Hint 3 of 3");

        run(&mut release.update_from(&course))
            .exits(0)
            .says("up to date")
            .never_says("rought");
        for _ in 0..=backups {
            course.ludus("undo").exits(0);
        }
        let first_try = course.read("lessons/03-input-loop/src/lib.rs");
        assert!(first_try.contains("My first try"));
    }
}

#[test]
fn update_from_brings_the_answers_to_the_books_questions() {
    let (old, new) = (Course::small(), Course::small());
    old.write(".ludus/answers/both", "old");
    old.write(".ludus/answers/one", "right");
    new.write(".ludus/answers/both", "new");
    run(new.command("update --from").arg(&old.root)).exits(0);
    let answers = ["both", "one"].map(|name| new.read(&format!(".ludus/answers/{name}")));
    assert_eq!(answers, ["new", "right"]);
}

#[test]
fn update_from_replaces_a_skip_but_never_work() {
    let (release, course) = (Release::unpack(1), Course::cold("course"));
    course.write(LIB, "newer work");
    course.ludus("skip 5").exits(0);
    run(&mut release.update_from(&course))
        .exits(0)
        .says("other work under the same names")
        .says("01-types/src/lib.rs");
    assert_eq!(course.read(LIB), "newer work");
    assert!(!course.path("lessons/05-ownership").join(MARKER).exists());
    let unanswered = course.read("lessons/05-ownership/src/lib.rs");
    assert!(unanswered.contains("todo!("));

    for (from, cause) in [
        ("absent", "cannot read absent"),
        ("book", "has no lessons folder"),
        (".", "is this course"),
    ] {
        let update = course.ludus(&format!("update --from {from}"));
        update.exits(1).says(cause);
    }
}

#[test]
fn update_from_brings_all_that_is_the_learners_or_names_it() {
    let (old, new) = (Course::small(), Course::small());
    let brought = [
        "lessons/NOTES.md",
        "lessons/.editorconfig",
        "lessons/.cargo/config.toml",
        "lessons/.cargo/other.toml",
        "lessons/01-types/.gitignore",
        "lessons/01-types/.cargo/config.toml",
        "lessons/01-types/src/lib.rs~",
        "lessons/01-types/rules/Cargo.toml",
        "lessons/my-game/Cargo.toml",
        "lessons/my-game/src/main.rs",
    ];
    let named = [
        "lessons/Cargo.toml",
        "lessons/02-loops/.env",
        "maze.txt",
        ".env",
        "solutions/mine",
    ];
    let built = [
        "lessons/target/a",
        "lessons/my-game/target/a",
        "lessons/01-types/rules/target/a",
        "toolbox/a",
    ];
    for file in [&brought[..], &named, &built].concat() {
        old.write(file, "# Mine\n");
    }
    new.write(named[1], "# Newer\n");
    old.git("-C lessons/01-types init");
    old.git("-C lessons/01-types commit --allow-empty --message=Mine");
    old.git("-C lessons/01-types pack-refs --all");

    let update = || run(new.command("update --from").arg(&old.root));
    let first = update();
    first
        .exits(0)
        .says("NOTES.md")
        .says("my-game")
        .never_says("toolbox");
    for file in brought {
        assert_eq!(new.read(file), "# Mine\n");
    }
    for file in named {
        first.says(&old.path(file).display().to_string());
    }
    assert_eq!(new.read(named[1]), "# Newer\n");
    assert!(built.iter().all(|file| !new.path(file).exists()));
    assert_eq!(new.git("-C lessons/01-types log --format=%s"), "Mine\n");
    update().exits(0).never_says("Brought").never_says(".git");

    // Two repositories are never mixed.
    old.git("-C lessons/01-types commit --allow-empty --message=Later");
    update().exits(0).says(".git");
    assert_eq!(new.git("-C lessons/01-types log --format=%s"), "Mine\n");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_outlive_reset_undo_and_update_from() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;

    let (old, new) = (Course::small(), Course::small());
    let modes = [
        ("src/lib.rs", 0o600),
        ("try.sh", 0o755),
        ("fixed.txt", 0o444),
        ("diary/today.txt", 0o644),
    ];
    let links = [
        ("same.rs", "src/lib.rs"),
        ("broken", "absent"),
        ("src/main.rs", "../../02-loops/src/main.rs"),
    ];
    let lesson = old.path("lessons/01-types");
    for (file, mode) in modes {
        old.write(&format!("lessons/01-types/{file}"), "// Mine\n");
        fs::set_permissions(lesson.join(file), fs::Permissions::from_mode(mode)).unwrap();
    }
    fs::set_permissions(lesson.join("diary"), fs::Permissions::from_mode(0o700)).unwrap();
    fs::remove_file(lesson.join("src/main.rs")).unwrap();
    for (link, target) in links {
        symlink(target, lesson.join(link)).unwrap();
    }
    let assert_whole = |lesson: &Path| {
        for (file, mode) in modes.into_iter().chain([("diary", 0o700)]) {
            let found = fs::metadata(lesson.join(file))
                .unwrap()
                .permissions()
                .mode();
            assert_eq!(found & 0o777, mode, "{file} in {lesson:?}");
        }
        for (link, target) in links {
            assert_eq!(fs::read_link(lesson.join(link)).unwrap(), Path::new(target));
        }
    };

    old.ludus("reset 1").exits(0);
    assert!(!lesson.join("src/main.rs").is_symlink() && !lesson.join("diary").exists());
    let backup = ".ludus/backups/0001-reset-01-types/01-types";
    assert_whole(&old.path(backup));
    old.ludus("undo").exits(0);
    assert_whole(&lesson);

    old.write("../outside/notes.txt", "Far away");
    for (link, target) in [("far.txt", "outside/notes.txt"), ("far", "outside")] {
        symlink(format!("../../../{target}"), lesson.join(link)).unwrap();
    }
    run(new.command("update --from").arg(&old.root)).exits(0);
    assert_whole(&new.path("lessons/01-types"));
    assert_whole(&new.path(backup));
    for file in ["far.txt", "far/notes.txt"] {
        assert_eq!(new.read(&format!("lessons/01-types/{file}")), "Far away");
    }
    run(new.command("update --from").arg(&old.root)).never_says("rought");
}

/// A clone of the release, with the learner's work, and an upstream that has moved on to today.
fn clone_of(release: &Release) -> (Course, Course) {
    let upstream = Course::cold("upstream");
    copy(&upstream.path("lessons"), &release.path("today"));
    release.lay(&["starters"], &upstream);
    let upstream = upstream.published();
    let clone = upstream.cloned().warmed();
    release.copy_by_hand(&clone);
    release.lay(&["today"], &upstream);
    upstream.commit();
    (upstream, clone)
}

#[test]
fn the_plain_git_pull_of_earlier_manuals_loses_nothing() {
    for release in RELEASES.map(Release::unpack) {
        let (_upstream, clone) = clone_of(&release);
        clone.commit();
        clone.git("pull --no-rebase --no-edit -X ours");
        // Git merges the course's changes into an edited file, round the learner's own lines.
        for (name, work) in release.work() {
            let starter = fs::read_to_string(release.path("starters").join(&name));
            let starter = starter.unwrap_or_default();
            let merged = fs::read_to_string(clone.path("lessons").join(&name)).unwrap();
            for line in String::from_utf8(work).unwrap().lines() {
                assert!(starter.contains(line) || merged.contains(line), "{line}");
            }
            fs::write(release.path("learner/lessons").join(&name), merged).unwrap();
        }
        clone.ludus("update").exits(0);
        release.assert_states(&clone);
        assert_lessons(&clone, &release.updated(Course::cold("model")));
    }
}

#[test]
fn every_skipped_lesson_is_still_skipped_after_a_plain_git_pull() {
    let model = Course::cold("model");
    for id in fs::read_dir(model.path("solutions")).unwrap() {
        run(model.command("skip").arg(id.unwrap().file_name())).exits(0);
    }
    for release in RELEASES.map(Release::unpack) {
        let (_upstream, clone) = clone_of(&release);
        release.lay(&["starters", "skipped"], &clone);
        clone.commit();
        clone.git("pull --no-rebase --no-edit -X ours");
        clone.ludus("update").exits(0).never_says("edited");
        let mut wanted = contents(&clone.path("lessons"));
        for (name, solution) in contents(&model.path("lessons")) {
            let lesson = release.path("skipped").join(name.iter().next().unwrap());
            wanted.extend(lesson.exists().then_some((name, solution)));
        }
        assert_lessons(&clone, &wanted);
    }
}

#[cfg(unix)]
#[test]
fn update_pull_keeps_every_answer_byte_for_byte() {
    for (release, is_committed) in RELEASES.map(Release::unpack).into_iter().zip([true, false]) {
        let (upstream, clone) = clone_of(&release);
        if is_committed {
            clone.commit();
        }
        clone.pull().exits(0).never_says("rought");
        release.assert_states(&clone);
        assert_lessons(&clone, &release.updated(Course::cold("model")));
        let lock = "lessons/Cargo.lock";
        assert!(clone.read(lock) == upstream.read(lock));
    }
}

#[test]
#[ignore = "slow: it updates many times"]
fn a_kill_at_any_moment_of_update_loses_nothing() {
    const ROUNDS: u32 = 16;
    let (release, course) = (Release::unpack(1), later(Course::cold("course")));
    let wanted = release.updated(later(Course::cold("model")));
    copy(&course.path("lessons"), &release.path("fresh"));
    let restart = |by_hand: bool| {
        let _ = fs::remove_dir_all(course.path(".ludus"));
        match by_hand {
            true => release.copy_by_hand(&course),
            false => release.lay(&["fresh"], &course),
        }
    };
    restart(false);
    let started = Instant::now();
    run(&mut release.update_from(&course)).exits(0);
    let span = started.elapsed();

    for round in 0..2 * ROUNDS {
        let by_hand = round % 2 == 0;
        restart(by_hand);
        let update = || match by_hand {
            true => course.command("update"),
            false => release.update_from(&course),
        };
        let mut child = update().stdout(Stdio::null()).spawn().unwrap();
        // It reads for the first part of its time.
        thread::sleep(span * (ROUNDS + round) / (3 * ROUNDS));
        let _ = child.kill();
        child.wait().unwrap();
        for (name, work) in release.work().iter().filter(|_| by_hand) {
            assert!(fs::read(course.path("lessons").join(name)).unwrap() == *work);
        }
        run(&mut update()).exits(0);
        assert_lessons(&course, &wanted);
    }
}

#[test]
fn a_check_uses_todays_given_code_unless_the_learner_edited_it() {
    let (release, course) = (Release::unpack(1), Course::of(&["01-types", "04-turns"]));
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
    let course = Course::of(&["02-loops", "05b-guess"]);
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
fn a_module_that_was_moved_into_a_folder_is_not_put_back_beside_it() {
    let course = Course::of(&["03-input-loop"]);
    let [old, new] =
        ["console.rs", "console/mod.rs"].map(|f| format!("lessons/03-input-loop/src/{f}"));
    course.solve("01-types");
    course.solve("02-loops");
    course.solve("03-input-loop");
    course.write(&new, &course.read(&old));
    fs::remove_file(course.path(&old)).unwrap();
    assert_eq!(course.state("3"), "solved");
    course.ludus("update").exits(0);
    assert!(!course.path(&old).exists());
}

#[test]
fn a_manifest_keeps_the_learners_crates_and_gains_todays() {
    let (course, manifest) = (Course::small(), "lessons/02-loops/Cargo.toml");
    course.edit(
        manifest,
        "[dependencies]\n",
        "[dependencies]\n# Mine.\nshlex = \"1\"\n",
    );
    let (mine, line) = (course.read(manifest), "oorandom = \"11\"\n");
    course.edit(
        "solutions/02-loops/Cargo.toml",
        "[dependencies]\n",
        &format!("[dependencies]\n{line}"),
    );
    let update = course.ludus("update");
    update
        .exits(0)
        .says(&format!("follow today's lesson: {manifest}"));
    assert_eq!(
        course.read(manifest),
        mine.replace("# Mine.", &format!("{line}# Mine."))
    );
}

#[test]
fn a_course_of_the_first_release_is_told_how_to_update() {
    let course = Course::cold("course");
    fs::rename(course.path("build.rs"), course.path("runner/main.rs")).unwrap();
    let check = course.ludus("check 7");
    check
        .exits(1)
        .says("update --pull")
        .says("ludus init FOLDER");
}
