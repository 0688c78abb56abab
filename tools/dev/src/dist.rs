//! `dev dist`: the release archive for this kind of machine.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use ludus::authors::course::Course;
use ludus::say;
use ludus::system::process;

pub fn dist(course: &Course) -> Result<ExitCode> {
    let target = course.root.join("target");
    let mut build = process::cargo();
    build
        .current_dir(&course.root)
        .args([
            "build",
            "--release",
            "--locked",
            "--package",
            "ludus-course",
        ])
        .env("CARGO_TARGET_DIR", &target);
    ensure!(
        process::hand_over(&mut build)?.success(),
        "the release build failed"
    );

    let name = format!("ludus-{}-{OS}-{ARCH}", ludus::VERSION);
    let (dist, binary) = (target.join("dist"), format!("ludus{EXE_SUFFIX}"));
    fs::create_dir_all(dist.join(&name))?;
    for (folder, file) in [
        (&target.join("release"), binary.as_str()),
        (&course.root, "LICENSE"),
        (&course.root, "README.md"),
    ] {
        fs::copy(folder.join(file), dist.join(&name).join(file))
            .with_context(|| format!("cannot copy {file}"))?;
    }
    let archive = format!("{name}.tar.gz");
    let mut tar = Command::new("tar");
    tar.current_dir(&dist).args(["-czf", &archive, &name]);
    ensure!(
        process::hand_over(&mut tar)?.success(),
        "tar could not write {archive}"
    );
    say!("{}", dist.join(archive).display());
    Ok(ExitCode::SUCCESS)
}
