//! Both ways to get a `ludus` binary. Each needs a release build, so `.ci/run` asks for this.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use crate::course::{Course, LIB, copy, run};

#[test]
#[ignore = "makes two release builds"]
fn an_installed_binary_makes_a_working_course() {
    let source = Course::cold("source");
    let starter = source.read(LIB);
    source.write(LIB, "// the packager's own answers");
    let git = |args| {
        run(&mut source.start("git", args)).exits(0);
    };
    git("init --quiet");
    git("add --all");
    git(
        "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit --quiet -m Course",
    );

    let home = tempfile::tempdir().unwrap();
    let archive = source.ludus("dev dist").exits(0).out.trim().to_owned();
    run(Command::new("tar")
        .args(["-xzf", &archive, "--strip-components=1"])
        .current_dir(&home))
    .exits(0);

    let mut install = source.start(
        env!("CARGO"),
        "install ludus-course --locked --target-dir target --git",
    );
    install
        .arg(format!("file://{}", source.root.display()))
        .arg("--root")
        .arg(home.path());
    run(&mut install).exits(0);
    drop(source);

    for (binary, name) in [("ludus", "from-archive"), ("bin/ludus", "from-git")] {
        let ludus = |folder: &Path, args: &[&str]| {
            let mut command = Command::new(home.path().join(format!("{binary}{EXE_SUFFIX}")));
            // `play` makes a release build, and optimising it would prove nothing more.
            command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
            run(command.args(args).current_dir(folder).env_remove("CARGO"))
        };
        ludus(home.path(), &["init", name]).exits(0);
        let course = home.path().join(name);
        assert_eq!(std::fs::read_to_string(course.join(LIB)).unwrap(), starter);
        ludus(&course, &["check"])
            .exits(1)
            .says("Stuck? ludus hint");
        for part in ["src", "drills"] {
            copy(
                &course.join("solutions/01-types").join(part),
                &course.join("lessons/01-types").join(part),
            );
        }
        ludus(&course, &["check", "1"]).exits(0);
        let mut cargo = Command::new(env!("CARGO"));
        run(cargo.args(["test", "--locked"]).current_dir(&course))
            .exits(0)
            .says("1 passed");
        ludus(&course, &["play", "maze", "--help"])
            .exits(0)
            .says("Make, check and draw mazes");
    }
}
