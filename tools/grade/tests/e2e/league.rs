//! A class's engines against each other.

use std::fs;

use crate::class::{Class, Work};

/// Lesson 26 solved, with some code at the start of its `evaluate`.
fn evaluating(code: &str) -> Work {
    let work = Work::default().solved("26-search");
    let has_it = |(_, code): &(&String, &Vec<u8>)| {
        String::from_utf8_lossy(code).contains("pub fn evaluate(")
    };
    let (path, text) = work.0.iter().find(has_it).unwrap();
    let text = String::from_utf8_lossy(text);
    let opening = text
        .lines()
        .find(|line| line.contains("pub fn evaluate("))
        .unwrap();
    (work.clone()).edit(path, opening, &format!("{opening} {code}"))
}

#[test]
#[ignore = "slow: it builds the Othello program with optimisation, several times"]
fn each_engine_plays_by_its_own_lesson_and_reaches_nothing_of_the_teachers() {
    let class = Class::new();
    let planted = class.beside("planted.txt");
    let plant = format!("let _ = std::fs::write({planted:?}, \"\");");
    let once = format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {plant} }});"
    );
    let planter = evaluating(&once)
        .file(
            "lessons/26-search/build.rs",
            format!("fn main() {{ {plant} }}"),
        )
        .and(Work::with_body("y +"));
    class.zip("Student One_1_assignsubmission_file/work.zip", planter);
    class.folder("a=b", evaluating("if true { panic!() }"));
    class.folder("typo", evaluating("+"));
    class.folder("unfinished", evaluating("todo!();"));
    class.folder("behind", Work::with_body("0"));

    let output = class
        .start("league", "class --games 2 --seed 1")
        .output()
        .unwrap();
    let [table, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{said}");
    assert!(
        said.contains("typo does not play: 26-search does not compile"),
        "{said}"
    );
    assert!(
        said.contains("behind does not play: 26-search was not handed in"),
        "{said}"
    );
    assert!(
        said.contains("unfinished does not play: 26-search/src/"),
        "{said}"
    );
    let ending = "    1     3.0     3      0       1         0  solution
    1     3.0     3      0       1         0  Student One (1)
    3     0.0     0      0       4         4  a b
";
    assert!(table.ends_with(ending), "{table}");
    assert_eq!(fs::exists(planted).unwrap(), !cfg!(target_os = "linux"));
}
