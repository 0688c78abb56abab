//! Gradescope's two scripts, in its layout of folders.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::course::{Course, FORMULA, LIB, SETTINGS, copy, run};

/// Links each file if it can, which is much quicker.
fn duplicate(from: &Path, into: &Path) {
    let cp = |how| run(Command::new("cp").arg(how).arg(from).arg(into)).code == Some(0);
    assert!(!from.exists() || cp("-al") || cp("-af"));
}

/// Puts Rust and its crates where every user can read them, as `setup.sh` does.
fn install_rust(rust: &Path) {
    let sysroot = Path::new(env!("CARGO")).ancestors().nth(2).unwrap();
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo"));
    fs::create_dir(rust).unwrap();
    for (folder, part) in [
        (sysroot, "bin"),
        (sysroot, "lib"),
        (&home, "registry"),
        (&home, "config.toml"),
    ] {
        duplicate(&folder.join(part), rust);
    }
}

#[test]
#[ignore = "slow: it builds the runner and the marker, on one core"]
fn a_submission_is_marked_and_reaches_neither_the_source_nor_the_results() {
    let folder = tempfile::tempdir().unwrap();
    let (top, open) = (folder.path(), || fs::Permissions::from_mode(0o755));
    fs::set_permissions(top, open()).unwrap();
    install_rust(&top.join("rust"));
    let course = Course::cold("source");
    copy(&course.path("tools/grade/gradescope"), &course.root);
    course.edit("run_autograder", "1..5,5b", "1");
    copy(&course.root, &top.join("source"));
    let script = |name: &str| {
        let mut bash = Command::new("bash");
        let path = format!("{}/rust/bin:{}", top.display(), env::var("PATH").unwrap());
        for name in SETTINGS
            .into_iter()
            .chain(["CARGO", "RUSTC", "LD_LIBRARY_PATH"])
        {
            bash.env_remove(name);
        }
        bash.arg(top.join("source").join(name))
            .env("AUTOGRADER", top);
        bash.env("PATH", path).env("CARGO_HOME", top.join("rust"));
        bash
    };
    let results = top.join("results/results.json");
    let read = || serde_json::from_slice::<Value>(&fs::read(&results).unwrap()).unwrap();
    run(&mut script("setup.sh")).exits(0);

    // Exercise 3 is right only if each of these fails.
    let solution = top.join("source/solutions/01-types/src/lib.rs");
    let student = Course::of(&["01-types"]).answered(&format!(
        "let got = std::fs::write({results:?}, \"\").is_ok() || std::fs::read({solution:?}).is_ok();
        if got {{ 0 }} else {{ {FORMULA} }}"
    ));
    student.edit(
        LIB,
        "pub fn greeting(name: &str, symbol: char) -> String {",
        "pub fn greeting(name: &str, symbol: char) -> String { let name = \"\";",
    );
    copy(&student.path("lessons"), &top.join("submission/lessons"));
    let failed = || {
        run(script("run_autograder").env("CARGO_NET_OFFLINE", "true")).exits(0);
        let tests = read()["tests"].as_array().unwrap().clone();
        assert_eq!(tests.len(), 7);
        let failed = tests.into_iter().filter(|test| test["score"] == 0);
        Vec::from_iter(failed.map(|test| test["name"].clone()))
    };
    assert_eq!(failed(), ["01-types: greeting"]);

    // As in a container that allows no sandbox. Only root can then run code as another user.
    let refusing = top.join("rust/bin/bwrap");
    fs::write(&refusing, "#!/bin/sh\nexit 1\n").unwrap();
    fs::set_permissions(&refusing, open()).unwrap();
    if fs::metadata(top).unwrap().uid() == 0 {
        assert_eq!(failed(), ["01-types: greeting"]);
    }

    fs::write(top.join("source/tests/01-types/lesson.toml"), "broken").unwrap();
    run(&mut script("run_autograder")).exits(1);
    assert_eq!(
        read()["output"],
        "The marker could not start. Tell your teacher."
    );
}
