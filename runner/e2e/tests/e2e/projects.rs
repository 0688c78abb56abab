//! A project is an ordinary package, and whatever its program does gets a verdict.

use std::fs;
use std::path::Path;

use insta::assert_snapshot;
use ludus_e2e::files_under;
use pretty_assertions::assert_eq;

use crate::course::{Course, Run, copy, run};

const GUESS: &str = "lessons/05b-guess";
const MAIN: &str = "lessons/05b-guess/src/main.rs";

fn cargo_in(course: &Course, folder: &Path, args: &str) -> Run {
    run(course.start(env!("CARGO"), args).current_dir(folder))
}

/// Each file's name and text, without build output.
fn contents(folder: &Path) -> Vec<(String, String)> {
    let mut files = files_under(folder);
    files.retain(|file| !file.starts_with(folder.join("target")));
    files.sort();
    let read = |file: &std::path::PathBuf| {
        let name = file.strip_prefix(folder).unwrap().display().to_string();
        (name, fs::read_to_string(file).unwrap())
    };
    files.iter().map(read).collect()
}

#[test]
fn each_starter_is_what_cargo_new_writes() {
    let (course, outside) = (Course::cold("course"), tempfile::tempdir().unwrap());
    let ids = [
        "03b-matches",
        "05b-guess",
        "11b-connect-four",
        "15b-mastermind",
        "19b-sokoban",
        "25a-poker",
    ];
    for id in ids {
        let (name, folder) = (&id[4..], course.path("lessons").join(id));
        cargo_in(&course, outside.path(), &format!("new --vcs none {name}")).exits(0);
        assert_eq!(contents(&folder), contents(&outside.path().join(name)));
        cargo_in(&course, &folder, "run")
            .exits(0)
            .says("Hello, world!");
    }
    course.ludus("list").never_says("in-progress");
}

#[test]
#[ignore = "slow: it builds many times"]
fn modules_tests_and_crates_are_checked_reset_and_brought_back() {
    let course = Course::new();
    let folder = &course.path(GUESS);
    let shared = ["lessons/Cargo.toml", "lessons/Cargo.lock", "Cargo.lock"];
    let before = shared.map(|file| course.read(file));

    course.solve("05b-guess");
    cargo_in(&course, folder, "add fastrand --offline").exits(0);
    course.edit(MAIN, "use std", "mod greeting;\n\nuse std");
    course.edit(
        MAIN,
        "fn main() {",
        "fn main() {\n    println!(\"{}\", greeting::any());",
    );
    course.write(
        "lessons/05b-guess/src/greeting.rs",
        "pub fn any() -> &'static str { [\"Hello!\", \"Hi!\"][fastrand::usize(..2)] }\n\
         #[test] fn is_friendly() { assert!(any().starts_with('H')); }\n",
    );
    // The package's name, and whether it is a workspace, are the learner's to choose.
    let manifest = &format!("{GUESS}/Cargo.toml");
    course.edit(manifest, "\"guess\"", "\"my-first-game\"");
    course.write(manifest, &(course.read(manifest) + "\n[workspace]\n"));
    cargo_in(&course, folder, "fmt").exits(0);
    cargo_in(&course, folder, "clippy -- -Dwarnings").exits(0);
    cargo_in(&course, folder, "test")
        .exits(0)
        .says("is_friendly ... ok");
    course.ludus("check 5b").exits(0).says("and 1 of 15 extras");
    course.ludus("run 5b").exits(0).says("Is it 50?");
    assert_eq!(shared.map(|file| course.read(file)), before);

    let mine = contents(folder);
    course.ludus("reset 5b").exits(0);
    assert_eq!(contents(folder).len(), 2);
    course.ludus("list").says("05b-guess not-started");
    course.ludus("skip 5b").exits(0);
    course.ludus("list").says("05b-guess skipped");
    course.ludus("undo").exits(0);
    course.ludus("undo").exits(0);
    assert_eq!(contents(folder), mine);
    course.ludus("check 5b").exits(0);
    course.ludus("solution 5b").exits(0).says("fn ask_about");

    let outside = tempfile::tempdir().unwrap();
    fs::remove_dir_all(folder.join("target")).unwrap();
    copy(folder, outside.path());
    cargo_in(&course, outside.path(), "run --locked")
        .exits(0)
        .says("Is it 50?");

    course.write(manifest, "[package");
    let broken = course.ludus("check 5b");
    broken
        .exits(1)
        .says("Cargo cannot use lessons/05b-guess/Cargo.toml");
    fs::remove_file(course.path(MAIN)).unwrap();
    course
        .ludus("check 5b")
        .exits(1)
        .says("src/main.rs is missing");
}

#[test]
#[ignore = "slow: it builds many times"]
fn whatever_builds_in_its_own_folder_is_checked() {
    let course = Course::of(&["05b-guess"]);
    let write = |file: &str, text: &str| course.write(&format!("{GUESS}/{file}"), text);
    let manifest = course.read(&format!("{GUESS}/Cargo.toml"));
    let passes = || {
        cargo_in(&course, &course.path(GUESS), "run").says("Is it 50?");
        course.ludus("check 5b").says("✓ 1 first_guess");
        course.ludus("run 5b").exits(0).says("Is it 50?");
    };
    let main = |number: &str| {
        write(
            "src/main.rs",
            &format!("fn main() {{ println!(\"Is it {{}}?\", {number}); }}"),
        );
    };

    main("rules::FIRST");
    write("rules/src/lib.rs", "pub const FIRST: u8 = 50;");
    let rules = "[package]\nname = 'rules'\n";
    write("Cargo.toml", &format!("{manifest}rules.path = 'rules'"));
    for rest in ["", "[workspace]"] {
        write("rules/Cargo.toml", &format!("{rules}{rest}"));
        passes();
    }
    let workspace = "rules.workspace = true\n[workspace]\nmembers = ['rules']\n\
                     package.edition = '2024'\ndependencies.rules.path = 'rules'";
    write("Cargo.toml", &format!("{manifest}{workspace}"));
    write(
        "rules/Cargo.toml",
        &format!("{rules}edition.workspace = true"),
    );
    passes();
    write("rules/src/lib.rs", "pub const FIRST: u8 = \"50\";");
    let refused = course.ludus("check 5b");
    refused
        .says("--> lessons/05b-guess/rules/src/lib.rs:1")
        .never_says("damaged");
    write(
        "Cargo.toml",
        &format!("{manifest}rules.path = '../../rules'"),
    );
    course
        .ludus("check 5b")
        .says("Move the crate into it")
        .never_says("reset");
    write("Cargo.toml", &manifest);

    write(".data/.first", "50");
    main("include_str!(\"../.data/.first\")");
    passes();
    main("std::fs::read_to_string([\".data/.fir\", \"st\"].concat()).unwrap()");
    passes();
    write(".data/.first", "500");
    course.ludus("check 5b").says("✗ 1 first_guess");
    course.write("named.txt", "50");
    main("std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap()");
    course.ludus("run 5b -- named.txt").says("Is it 50?");

    write("numbers/50", "");
    main("env!(\"FIRST\")");
    let script = "fn main() { for file in std::fs::read_dir(\"numbers\").unwrap() {\
                  println!(\"cargo::rustc-env=FIRST={}\", file.unwrap().file_name().display()); } }";
    write("build.rs", script);
    passes();
    write("build.rs", "fn main() { panic!(\"no numbers\") }");
    let refused = course.ludus("check 5b");
    refused
        .says("no numbers")
        .never_says("reset")
        .never_says("damaged");
}

#[test]
fn a_skipped_project_builds_outside_the_course() {
    let (course, outside) = (
        Course::of(&["11b-connect-four"]),
        tempfile::tempdir().unwrap(),
    );
    course.ludus("skip 11b").exits(0);
    copy(&course.path("lessons/11b-connect-four"), outside.path());
    cargo_in(&course, outside.path(), "run -- best 121212")
        .exits(0)
        .says("column 1");
}

/// Judges a program whose `main` has this body, and may call `read`.
fn judge(course: &Course, body: &str) -> Run {
    let read = "fn read() -> String {\n    let mut line = String::new();\n    \
                std::io::stdin().read_line(&mut line).unwrap();\n    line\n}";
    course.write(MAIN, &format!("fn main() {{\n{body}\n}}\n{read}\n"));
    course.ludus("check 5b")
}

#[test]
#[ignore = "slow: it builds many times"]
fn a_verdict_shows_the_conversation_and_names_the_fault() {
    let course = Course::new();
    let near = r#"println!("Hello!\nIs it 50?"); read(); println!("Got it in 1 guess!");"#;
    assert_snapshot!("near_miss", judge(&course, near).exits(1).out);
    course.ludus("hint 5b").says("05b-guess, stage 2: got_it");
    run(course.command("check 5b").env("CARGO", env!("CARGO"))).says("$ cargo run -- run 5b");
    run(course.command("check 5b").env_remove("CARGO")).says("$ ludus run 5b");

    for (body, words) in [
        (r#"print!("Is it 50? "); read();"#, "it was never flushed"),
        (r#"eprintln!("Is it 50?");"#, "It went to standard error"),
        (
            r#"println!("Ready?"); read();"#,
            "waits for input that will not come",
        ),
        (
            "\nlet n: u8 = \"x\".parse().unwrap();",
            "a panic at lessons/05b-guess/src/main.rs:3",
        ),
        (
            r#"loop { println!("\x1b]0;title\x07again"); }"#,
            "more than a megabyte",
        ),
        (
            "let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 20]); }",
            "too much memory",
        ),
        ("main();", "overflowed the stack"),
        (
            r#"println!("Is it 50?"); std::process::exit(3);"#,
            "exit code 3",
        ),
    ] {
        judge(&course, body).exits(1).says(words).never_says("\x1b");
    }

    // A program that is only slow is given time, and a verdict of the clock is not remembered.
    let pause = "std::thread::sleep(std::time::Duration::from_millis(400));";
    let slow =
        format!(r#"{pause} println!("Is it 50?"); read(); println!("Got it in 1"); {pause}"#);
    judge(&course, &slow).says("✓ 1 first_guess ✓ 2 got_it");
    judge(&course, "loop {}").says("still running after 5 seconds");
    let cache = course.path("target/ludus/verdicts/05b-guess");
    assert!(files_under(&cache).is_empty());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it builds many times"]
fn no_process_is_left_behind() {
    use crate::course::eventually;

    let course = Course::of(&["05b-guess"]);
    let twin = "if std::env::args().len() > 1 { loop { std::thread::park(); } }\n\
                std::process::Command::new(std::env::current_exe().unwrap()).arg(\"twin\").spawn().unwrap();";
    judge(&course, &format!("{twin} println!(\"Is it 50?\");")).says("✓ 1 first_guess");
    assert!(eventually(|| course.running().is_empty()));

    let spin = "std::fs::write(\"spinning\", \"\").unwrap(); loop {}";
    course.write(MAIN, &format!("fn main() {{ {twin} {spin} }}"));
    let mut runner = course.command("check 5b").spawn().unwrap();
    assert!(eventually(|| course
        .path("target/ludus/cases/5b-first_guess/spinning")
        .exists()));
    runner.kill().unwrap();
    runner.wait().unwrap();
    assert!(eventually(|| course.running().is_empty()));
}
