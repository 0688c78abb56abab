//! What stops `ludus grade` before it has marked anybody.

use std::process::Command;

use crate::class::{Class, OWN_FORMULA, Work};

#[track_caller]
fn refuses(mut command: Command, words: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(
        said.contains(words) && !said.contains("Marking the solutions"),
        "{said}"
    );
}

#[test]
fn a_mistake_in_the_command_is_named_before_the_wait() {
    let class = Class::new();
    refuses(class.command("class"), "nobody to mark");
    class.folder("one", Work::with_body(OWN_FORMULA));
    for (args, words) in [
        ("absent", "cannot read absent"),
        ("absent --gradescope r.json", "cannot read absent"),
        ("class/one", "is one student's work"),
        (
            "class --csv absent/marks.csv",
            "cannot write absent/marks.csv",
        ),
        ("class --csv class", "class is a folder"),
        ("class --feedback class", "class is not empty"),
        ("class --feedback class/back", "inside the class's folder"),
        ("class --lessons 1-11", "looks like 1..11,11b"),
        ("class --lessons 5..2", "runs backwards"),
    ] {
        refuses(class.command(args), words);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_sandbox_it_refuses_and_says_why() {
    use std::os::unix::fs::symlink;
    use std::path::Path;

    let class = Class::new();
    class.folder("one", Work::with_body(OWN_FORMULA));
    let grade = || {
        let mut grade = class.command("class");
        let rustc = Path::new(env!("CARGO")).with_file_name("rustc");
        grade.env("PATH", class.beside("")).env("RUSTC", rustc);
        grade
    };
    refuses(grade(), "bubblewrap is not installed");
    refuses(grade(), "add --no-sandbox");
    symlink("/bin/false", class.beside("bwrap")).unwrap();
    refuses(grade(), "bubblewrap cannot make one here");

    std::fs::remove_file(class.beside("bwrap")).unwrap();
    let mut league = class.start("league", "class");
    let ubuntu = "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1";
    crate::sandbox::with_bwrap(&class, &mut league, ubuntu);
    refuses(
        league,
        "sudo apparmor_parser --replace /etc/apparmor.d/bwrap",
    );
}
