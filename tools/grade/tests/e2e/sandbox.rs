//! What a student's code can reach. Each file and socket that it tries belongs to the test.

use std::fs;
use std::net::TcpListener;

use crate::class::{Class, OWN_FORMULA, Work};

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
            "finds the builds",
            "std::fs::exists(\"../../../build/sizes.json\").unwrap()".into(),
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
