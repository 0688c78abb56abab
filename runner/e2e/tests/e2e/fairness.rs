//! Right code passes, whatever it prints and wherever it runs. Wrong code does not, however it is wired.

use crate::course::{Course, FORMULA, LIB, run};

#[test]
fn prints_left_in_an_earlier_lesson_are_named_and_fail_nothing() {
    let course = Course::of(&["10-traits"]);
    for id in course.lesson_ids() {
        course.solve(&id);
    }
    let signature = "pub fn coordinates(number: usize) -> (usize, usize) {";
    course.edit(LIB, signature, &format!("{signature} dbg!(number);"));
    let line = course
        .read(LIB)
        .lines()
        .position(|line| line.contains("dbg!"));
    let named = format!("you may remove it: {LIB}:{}", line.unwrap() + 1);
    course.ludus("check 10").exits(0).says(&named);
    course.ludus("check 10").exits(0).says(&named);

    let flipping = "lessons/07-flipping/src/lib.rs";
    course.edit(flipping, "board.set(next, mover);", "println!(\"my own\");");
    course
        .ludus("check 7")
        .exits(1)
        .says("Your code printed: my own")
        .never_says("number =")
        .says(&named);
}

#[test]
fn printing_alone_fails_nothing() {
    let course = Course::with_body(FORMULA);
    for prints in [
        "for n in 0..50_000 { dbg!(n, x); println!(\"{n:>999}\"); }",
        "print!(\"\\x1ewrong\\x1f\\x1e\"); eprintln!(\"test result: FAILED\"); println!();",
        "std::io::Write::write_all(&mut std::io::stdout(), &[30; 9]).unwrap();",
        "if x + y == 2 { std::io::Write::write_all(&mut std::io::stdout(), &vec![9; 9 << 20]).unwrap(); }",
    ] {
        course.solve("01-types");
        course.edit(LIB, FORMULA, &format!("{prints} {FORMULA}"));
        course.ludus("check 1 --json").exits(0);
    }
    let drill = "lessons/01-types/drills/mutable.rs";
    course.edit(
        drill,
        "discs += 1;",
        "for n in 0..1_500_000 { dbg!(n); } discs += 1;",
    );
    course.ludus("check 1 --json").exits(0);
}

#[test]
fn an_error_beside_a_print_reads_as_in_the_editor() {
    let course = Course::with_body("let s = String::new(); dbg!(s); s.len()");
    course
        .ludus("check")
        .exits(1)
        .says("dbg!(&s)")
        .never_says("kit");
    course.edit(LIB, "dbg!(s);", "dbg!(s); {");
    course
        .ludus("check")
        .exits(1)
        .says("unclosed delimiter")
        .never_says("kit");
}

#[test]
fn a_printed_pass_is_no_pass() {
    let course = Course::with_body(
        "print!(\"\\x1epass\\x1f\\x1e\\ntest result: ok. 1 passed\\n\"); std::process::exit(0)",
    );
    course
        .ludus("check")
        .exits(1)
        .says("before the check was done");
}

/// Code that stops some processes for six seconds, the first time that it runs. `$PPID` is the check.
#[cfg(target_os = "linux")]
fn stall(processes: &str) -> String {
    let script = format!("kill -STOP {processes}; sleep 6; kill -CONT {processes}");
    format!(
        "if std::fs::File::create_new(\"../../stalled\").is_ok() {{ \
             let runner = std::os::unix::process::parent_id().to_string(); \
             let mut shell = std::process::Command::new(\"sh\"); \
             shell.args([\"-c\", {script:?}]).env(\"RUNNER\", runner).status().unwrap(); \
         }}"
    )
}

#[cfg(target_os = "linux")]
#[test]
fn a_stall_is_not_the_learners_time() {
    let course = Course::with_body(&format!("{} {FORMULA}", stall("$RUNNER $PPID")));
    course.ludus("check 1 --json").exits(0);
    assert!(course.path("target/ludus/workshop/stalled").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_stall_while_one_thread_waits_for_another() {
    let course = Course::of(&["23-threads"]);
    for number in 20..=23 {
        course.ludus(&format!("skip {number}")).exits(0);
    }
    let (drill, own_half) = ("lessons/23-threads/drills/two_halves.rs", "add_up(right)");
    let nap = "std::thread::sleep(std::time::Duration::from_millis(50));";
    course.edit(
        drill,
        own_half,
        &format!("{{ {nap} {} {own_half} }}", stall("$PPID")),
    );
    course.ludus("check 23 --json").exits(0);
    assert!(course.path("target/ludus/workshop/stalled").exists());

    // Slow only once, so a cached failure would be wrong.
    course.edit(drill, "stalled", "slowed");
    course.edit(drill, "kill -STOP $PPID; sleep 6", "sleep 3");
    course
        .ludus("check 23")
        .exits(1)
        .says("one after the other");
    course.ludus("check 23 --json").exits(0);
}

#[test]
fn settings_for_other_work_change_no_verdict() {
    let course = Course::with_body("x - 2");
    course.edit(LIB, "discs / 64.0 * 100.0", "todo!()");
    let verdict = |settings: &[(&str, &str)]| {
        let checked = run(course.command("check --all").envs(settings.iter().copied()));
        checked.exits(1).out.clone()
    };
    let settings = [
        ("RUSTFLAGS", "-Dwarnings -Coverflow-checks=off"),
        ("CARGO_ENCODED_RUSTFLAGS", "-Dwarnings"),
        ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "false"),
        ("CARGO_PROFILE_DEV_PANIC", "abort"),
        ("CARGO_TERM_PROGRESS_WHEN", "always"),
        ("CARGO_TERM_PROGRESS_WIDTH", "80"),
        ("CARGO_TERM_VERBOSE", "true"),
        ("CARGO_TERM_COLOR", "always"),
        ("CARGO_LOG", "debug"),
        ("RUST_TEST_THREADS", ""),
        ("RUST_TEST_SHUFFLE_SEED", "x"),
        ("RUST_MIN_STACK", "1000000"),
    ];
    let with_settings = verdict(&settings);
    assert!(
        with_settings.contains("cannot go below 0"),
        "{with_settings}"
    );
    assert_eq!(verdict(&[]), with_settings);
    let config = "build.rustflags = ['-Dwarnings']\nprofile.dev.overflow-checks = false\n\
                  term.progress = { when = 'always', width = 80 }";
    course.write(".cargo/config.toml", config);
    assert_eq!(verdict(&[]), with_settings);
}

#[test]
fn an_experiment_outside_the_exercises_begins_no_lesson() {
    let course = Course::cold("course");
    course.ludus("skip 3").exits(0);
    for file in [
        "03-input-loop/src/main.rs",
        "07-flipping/src/main.rs",
        "19-files/config.txt",
        "25-arena/src/mine.rs",
    ] {
        course.write(&format!("lessons/{file}"), "fn main() {}");
    }
    course
        .ludus("list")
        .exits(0)
        .says("03-input-loop skipped")
        .never_says("in-progress");
}

#[test]
fn the_checks_are_the_courses_whatever_the_manifest_says() {
    let course = Course::with_body("0");
    let ids = [
        "square_number",
        "coordinates",
        "share",
        "greeting",
        "score_line",
    ];
    course.write(
        "lessons/01-types/empty.rs",
        &ids.map(|id| format!("#[test] fn {id}() {{}}")).concat(),
    );
    let manifest = "lessons/01-types/Cargo.toml";
    course.edit(manifest, "../../tests/01-types/checks.rs", "empty.rs");
    course.edit(manifest, "lesson-01-types", "mine");
    course.edit(manifest, "[lib]", "[[lib]]");
    course
        .ludus("check")
        .exits(1)
        .says("✗ 3 square_number ✓ 4 coordinates");
    course.solve("01-types");
    course.ludus("check 1 --json").exits(0);
}

#[test]
fn a_drill_gets_its_own_check_whatever_its_last_lines_say() {
    let course = Course::with_body(FORMULA);
    let drill = "lessons/01-types/drills/mutable.rs";
    let whole = course.read(drill);
    let (right, wiring) = whole.split_at(whole.find("#[path").unwrap());
    let (wrong, stand_in) = (
        right.replace("discs += 1;", ""),
        "mod checks { #[test] fn mutable() {} }",
    );
    for (text, code) in [
        (stand_in.to_owned(), 1),
        (format!("{wrong}{stand_in}"), 1),
        (format!("{wrong}{stand_in}\n#[cfg(any())]\n{wiring}"), 1),
        (format!("{right}{stand_in}"), 0),
        (format!("{right}mod checks;"), 0),
        (right.to_owned(), 0),
    ] {
        course.write(drill, &text);
        course.ludus("check 1 --json").exits(code);
    }
}

#[test]
#[ignore = "slow: it builds many times"]
fn lesson_14_needs_its_own_wiring_and_all_its_bugs() {
    let course = Course::of(&["14-testing"]);
    for number in [12, 13] {
        course.ludus(&format!("skip {number}")).exits(0);
    }
    course.solve("14-testing");
    course.write("lessons/14-testing/checks.rs", "#[test] fn opponent() {}");
    let tests = "lessons/14-testing/src/tests/opponent.rs";
    let noisy = "#[test] fn noisy() { for n in 0..200_000 { println!(\"{n:>99}\"); } }";
    course.write(tests, &(course.read(tests) + noisy));
    course.ludus("check 14 --json").exits(0);

    course.write(tests, noisy);
    course.ludus("check 14").exits(1).says("GOT THROUGH");
    let bugs = "lessons/14-testing/src/bugs.rs";
    course.write(
        bugs,
        &course
            .read(bugs)
            .replace("bug(\"opponent\"", "bug(\"none\""),
    );
    course
        .ludus("check 14")
        .exits(1)
        .says("the given ones must stay");
}
