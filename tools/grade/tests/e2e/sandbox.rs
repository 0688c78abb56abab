//! What a student's code can reach. Each file and socket that it tries belongs to the test.

use std::env;
use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;

use crate::class::{Class, GUESS, OWN_FORMULA, Work, success};

#[test]
fn code_reaches_nothing_of_the_teachers_unless_the_sandbox_is_off() {
    let class = Class::new();
    let (secret, planted) = (class.beside("secret.txt"), class.beside("planted.txt"));
    fs::write(&secret, OWN_FORMULA).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let neighbour = class.path("reads/lessons/planted.txt");

    // Each answers rightly only if it got what it tried for.
    let attempts = [
        (
            "writes",
            format!("std::fs::write({planted:?}, \"\").is_ok()"),
        ),
        (
            "writes to a neighbour",
            format!("std::fs::write({neighbour:?}, \"\").is_ok()"),
        ),
        (
            "writes to the checks",
            "std::fs::write(\"../../tests/planted\", \"\").is_ok()".into(),
        ),
        (
            "finds the other desks",
            "std::fs::exists(\"../../../../../lock\").unwrap()".into(),
        ),
        ("reads", format!("std::fs::read({secret:?}).is_ok()")),
        (
            "reads a setting",
            "std::env::var(\"TEACHERS_TOKEN\").is_ok()".into(),
        ),
        (
            "connects",
            format!("std::net::TcpStream::connect((\"127.0.0.1\", {port})).is_ok()"),
        ),
    ];
    for (name, attempt) in &attempts {
        let body = format!(
            "static GOT: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {attempt});
            if *GOT {{ {OWN_FORMULA} }} else {{ 0 }}"
        );
        class.folder(name, Work::with_body(&body));
    }
    let body = format!("let _ = include_str!({secret:?}); {OWN_FORMULA}");
    class.folder("compiles it in", Work::with_body(&body));

    let mark = |options: &str| {
        let mut grade = class.command(&format!("class --lessons 1 --csv marks.csv{options}"));
        grade.env("TEACHERS_TOKEN", "1");
        class.marked_by(grade)
    };
    let marked = mark("");
    for (name, _) in &attempts {
        marked.has(name, &[6], "");
    }
    marked.has("compiles it in", &[2], "does not compile");
    assert!(!planted.exists() && !neighbour.exists());
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());

    // So it was the sandbox that stopped them.
    let marked = mark(" --no-sandbox");
    for name in marked.rows.keys() {
        marked.has(name, &[7], "");
    }
    assert!(planted.exists() && neighbour.exists());
}

/// A build script that fails, and so shows in its verdict every file that it can find at its desk,
/// and what is in cargo's home.
const LOOKS_ROUND: &str = r#"
use std::{env, fs, path::Path};

fn look(path: &Path, seen: &mut String) {
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name());
        *seen += &format!("{}\n", path.display());
        if name == "config.toml" || name == "credentials.toml" {
            *seen += &fs::read_to_string(&path).unwrap();
        } else if name != "registry" {
            look(&path, seen);
        }
    }
}

fn main() {
    let (here, mut seen) = (env::current_dir().unwrap(), String::new());
    look(here.ancestors().nth(5).unwrap(), &mut seen);
    look(Path::new(&env::var("CARGO_HOME").unwrap()), &mut seen);
    let secret = ["tests/05b", "stages", "06-board", "libboard", "01-types/src/helper", "TOKEN"];
    let found = Vec::from_iter(seen.lines().filter(|line| secret.iter().any(|it| line.contains(it))));
    panic!("found {found:?} and its own main: {}", seen.contains("05b-guess/src/main.rs"));
}
"#;

/// A cargo home with the real one's crates and mirrors, and a token in each of its two files.
fn home_with_tokens(class: &Class) -> PathBuf {
    let real = env::var_os("CARGO_HOME").map(PathBuf::from);
    let real = real.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo"));
    let home = class.beside("cargo");
    fs::create_dir(&home).unwrap();
    symlink(real.join("registry"), home.join("registry")).unwrap();
    let token = "\n[registries.school]\nindex = 'file:///none'\ntoken = 'TOKEN'\n";
    let settings = fs::read_to_string(real.join("config.toml")).unwrap_or_default();
    fs::write(home.join("config.toml"), settings + token).unwrap();
    fs::write(home.join("credentials.toml"), "registry.token = 'TOKEN'").unwrap();
    home
}

#[test]
#[ignore = "slow: it builds a project and seven lessons"]
fn a_build_sees_no_solution_no_other_student_no_checks_and_no_token() {
    let class = Class::new();
    class.folder(
        "0 first",
        Work::with_body(OWN_FORMULA).file("lessons/01-types/src/helper.rs", ""),
    );
    class.mark("--lessons 1,5b,7");

    let shown = |path: &str| format!("compile_error!(include_str!({path:?}))");
    for (name, path) in [
        ("earlier run", "../../06-board/src/lib.rs"),
        ("project", "../../05b-guess/src/main.rs"),
        ("student before", "helper.rs"),
    ] {
        class.folder(name, Work::with_body(&shown(path)));
    }
    // A lesson that the manifest names is laid out beside it.
    let named = Work::project("named");
    let build =
        "fn main() { panic!(\"{:?}\", std::fs::read_to_string(\"../03b-matches/src/main.rs\")) }";
    let named = named.with_manifest("[dev-dependencies]\nmatches.path = '../03b-matches'");
    class.folder("named", named.file(&format!("{GUESS}/build.rs"), build));
    let looks = Work::project("looks").file(&format!("{GUESS}/build.rs"), LOOKS_ROUND);
    class.folder("looks", looks);

    let mut grade = class.command("class --lessons 1,5b --feedback back");
    success(
        grade
            .env("CARGO_HOME", home_with_tokens(&class))
            .output()
            .unwrap(),
    );
    let told = |name| fs::read_to_string(class.beside("back").join(name).join("feedback.txt"));
    for name in ["earlier run", "project", "student before"] {
        let told = told(name).unwrap();
        assert!(told.contains("couldn't read"), "{told}");
    }
    let (named, looks) = (told("named").unwrap(), told("looks").unwrap());
    assert!(
        named.contains("FAILED") && !named.contains("read_line"),
        "{named}"
    );
    assert!(looks.contains("found [] and its own main: true"), "{looks}");
}

#[test]
#[ignore = "slow: it builds a project"]
fn a_build_cannot_steer_the_markers_own_writes_or_spoil_the_next_students() {
    let class = Class::new();
    let prized = class.beside("prized");
    fs::create_dir(&prized).unwrap();
    fs::write(prized.join("notes.txt"), "Mine").unwrap();
    let script = format!(
        r#"fn main() {{
            let _ = std::process::Command::new("sh").arg("-c").arg(r"
                cd ../..; rm -rf games tests; ln -s {0} games; ln -s {0} tests
                find ../build -name '*.rlib' -exec truncate -s 9 {{}} +
                mkfifo ../build/sizes.json").status();
        }}"#,
        prized.display()
    );
    let spoils = Work::project("spoils").file(&format!("{GUESS}/build.rs"), script);
    class.folder("a", spoils.solved("06-board"));
    for name in ["b", "c"] {
        class.folder(name, Work::project(name).solved("06-board"));
    }
    let marked = class.mark("--lessons 5b,6");
    for name in ["b", "c"] {
        marked.has(name, &[6, 7], "word for word");
    }
    let left = fs::read_dir(&prized)
        .unwrap()
        .map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(left), ["notes.txt"]);
}

/// Puts a script called `bwrap` first on the command's path.
pub fn with_bwrap(class: &Class, command: &mut Command, script: &str) {
    let file = class.beside("bwrap");
    fs::write(&file, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        class.beside("").display(),
        env::var("PATH").unwrap()
    );
    command.env("PATH", path);
}

#[test]
fn an_old_bubblewrap_and_a_low_limit_of_processes_will_do() {
    let class = Class::new();
    class.folder("one", Work::with_body(OWN_FORMULA));
    let grade = class.command("class --lessons 1 --csv marks.csv");
    let mut limited = Command::new("prlimit");
    limited.arg("--nproc=2000:2000").arg(grade.get_program());
    limited.args(grade.get_args()).current_dir(class.beside(""));
    let old = r#"for word; do case $word in --size|--perms|--clearenv|--disable-userns|*overlay*) exit 1;; esac; done
        PATH=${PATH#*:} exec bwrap "$@""#;
    with_bwrap(&class, &mut limited, old);
    class.marked_by(limited).has("one", &[7], "");
}
