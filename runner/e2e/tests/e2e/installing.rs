//! Both ways to get a `ludus` binary. Each needs a release build.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use crate::course::{Course, LIB, contents, copy, run};

/// Optimising the release builds would take minutes, and prove nothing more.
const UNOPTIMISED: (&str, &str) = ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");

#[test]
#[ignore = "makes two release builds"]
fn an_installed_binary_makes_a_working_course() {
    let source = Course::cold("source");
    let fresh = contents(&source.root);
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
    let archive = run(source.command("dev dist").envs([UNOPTIMISED]))
        .exits(0)
        .out
        .trim()
        .to_owned();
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
    run(install.envs([UNOPTIMISED])).exits(0);
    drop(source);

    let ludus = |binary: &str, folder: &Path, args: &str| {
        let mut command = Command::new(home.path().join(format!("{binary}{EXE_SUFFIX}")));
        command
            .args(args.split(' '))
            .current_dir(folder)
            .envs([UNOPTIMISED]);
        run(command.env_remove("CARGO"))
    };
    let [course, other] =
        [("ludus", "from-archive"), ("bin/ludus", "from-git")].map(|(binary, name)| {
            ludus(binary, home.path(), &format!("init {name}")).exits(0);
            home.path().join(name)
        });
    // So what the other tests prove of a new course, such as its `cargo test`, holds for these.
    assert!(contents(&course) == fresh, "the archive's course differs");
    assert!(contents(&other) == fresh, "the installed course differs");

    ludus("ludus", &course, "check")
        .exits(1)
        .says("Stuck? ludus hint");
    for part in ["src", "drills"] {
        copy(
            &course.join("solutions/01-types").join(part),
            &course.join("lessons/01-types").join(part),
        );
    }
    ludus("bin/ludus", &course, "check 1").exits(0);
    ludus("ludus", &course, "play maze --help")
        .exits(0)
        .says("Make, check and draw mazes");
}
