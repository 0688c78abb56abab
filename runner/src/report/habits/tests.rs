//! Compiles every example in the table, and code that only looks like a habit.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, ptr, thread};

use serde::Deserialize;

use super::tokens::tokens;
use super::{HABITS, TABLE, Table, choose, marked, quiet};
use crate::judge::Diagnostic;
use crate::judge::verdict::CompileError;
use crate::system::parallel;

const ITEMS: &str = "use std::collections::{HashMap, HashSet};\nstruct Own { size: usize }\n";

/// What an example may use.
const VARIABLES: &str = "mut n: usize, x: i32, share: f64, mut done: bool, letter: char, \
    text: &str, mut name: String, pair: (usize, usize), mut found: Option<usize>, \
    mut list: Vec<i32>, mut words: Vec<&str>, mut map: HashMap<String, i32>, \
    mut seen: HashSet<i32>, own: Own";

/// Each is refused, and not for any reason in the table.
const NEAR_MISSES: &[&str] = &[
    // Names that the learner chose.
    "n = len + 1;",
    "{ let len = 1; } n = len;",
    "impl Own { fn sum(&self) -> usize { 1 } fn twice(&self) -> usize { sum() * 2 } }",
    "mod rules { pub fn range() {} } range();",
    "own.length;",
    "list[own];",
    "own.strip();",
    "own.append(1);",
    "own.flush();",
    "own.shift();",
    "impl Own { fn pop(&self) {} } own.pop(1);",
    "impl Own { fn get(&self, at: usize) {} } own.get(1, 2);",
    "impl Own { fn split(&self, at: usize) {} } own.split();",
    "let pass = true; let is = 1; let new = 2; n = pass;",
    // Comments and texts.
    "let all = 8 * 8 // 8 squares in each row\nlet more = 1;",
    "let all = n * 8; // 8;\nlet more = ;",
    "let all = n // the count;\nlet more = 1;",
    "let all = [\n    1, // 1\n    2 // 2\n];\nlet more = ;",
    "let help = \"n // 8; x in list, len(x) # f'a'\" let more = 1;",
    "let help = r#\"a \" // 8;\n\"#; let more = ;",
    "/* n // 8;\n /* 'ab' */ */ let more = ;",
    "let é = \"●○\"; n = missing; // len(list)",
    "#derive(Debug)\nstruct Other;",
    "println!(\"{n\");",
    "println!(\"{{n + 1}} {}\");",
    // Rust that is right where the habit would be.
    "for x in list { let y = ; }",
    "for x in missing {}",
    "for x y in list {}",
    "list.append(vec![1]);",
    "list.append(&mut vec![1]); n = x;",
    "list.append(&mut vec![share]);",
    "fn first<'a, 'b>(a: &'a str, b: &'b str) -> &'a str { a b }",
    "'rows: for c in [' '] { break 'rows n n; }",
    "let twice = &&n; let m = n * **twice + done;",
    "let all = list.iter().collect<Vec<i32>>();",
    "let all = Vec<i32>::new();",
    "match n { 1 => x\n m => 0 };",
    "match n { 1 => { n = 1; x, 2 => 0 } }",
    "match found { Some(m) if m > 0 => 1, None => 0 };",
    "let m = n\nif done { n = 1; } else { n = 2; }",
    "fn ask() -> u8 { while 1 < 2 { return 1; } }",
    "if n = 1 {}",
    "if done == 1 {}",
    "fn other(n: u8) -> Option<u8> { let m = Some(n)? let k: u8 = 1; None }",
    "let new = 1; let m = new\nother();",
    "let raise = 1; let m = raise\nn += 1;",
    "match n { _ => { return n, } }",
    "if done {\n    other(),\n    other()\n}",
    "let m = {\n    n = 1\n    for i in 0..8 {}\n};",
    "let m = letter + 1;",
    "let m = text * 60;",
    "fn other(all: HashSet<Own>, own: Own) { all.contains(&own); }",
    "let other = Own { size 1 };",
    "let other = Own { size: 1; };",
    "list.push(1, 2);",
    "list.push(x;",
    "let m: usize = text;",
    "let m: String = text;",
    "fn other(&self, n usize) {}",
];

#[derive(Deserialize)]
struct Examples {
    wrong: Vec<String>,
    #[serde(default)]
    outside: Vec<String>,
    right: String,
}

fn examples() -> Vec<Examples> {
    toml::from_str::<Table<Examples>>(TABLE).unwrap().habit
}

fn function(name: &str, body: &str) -> String {
    format!("fn {name}({VARIABLES}) {{\n{body}\n}}\n")
}

/// The compiler itself. Rustup's stand-in for it takes as long to start as an example to compile.
static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    let asked = Command::new("rustc").arg("--print=sysroot").output();
    let sysroot = String::from_utf8(asked.unwrap().stdout).unwrap();
    PathBuf::from(sysroot.trim()).join("bin/rustc")
});

fn first_error(source: &str) -> Option<CompileError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("example.rs"), source).unwrap();
    let output = Command::new(&*RUSTC)
        .current_dir(folder.path())
        .args(["example.rs", "--edition=2024", "--crate-type=lib"])
        .args(["--emit=metadata", "--error-format=json", "-Awarnings"])
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    let first: Diagnostic = serde_json::from_str(said.lines().next()?).unwrap();
    Some(first.to_error(0))
}

/// Each source with its first error, using every core.
fn compile(sources: &[String]) -> Vec<(&str, CompileError)> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares = parallel::map(sources.chunks(sources.len().div_ceil(cores)), |share| {
        let refused = |source: &String| first_error(source).expect(source);
        Vec::from_iter(share.iter().map(refused))
    });
    let sources = sources.iter().map(String::as_str);
    sources.zip(shares.into_iter().flatten()).collect()
}

#[test]
fn each_wrong_example_gets_the_note_of_its_row() {
    let (mut rows, mut sources) = (Vec::new(), Vec::new());
    for (row, examples) in examples().iter().enumerate() {
        assert!(!examples.wrong.is_empty(), "{}", HABITS[row].note);
        let inside = examples.wrong.iter().map(|body| function("example", body));
        let codes = inside.chain(examples.outside.iter().cloned());
        sources.extend(codes.map(|code| format!("{ITEMS}{code}")));
        rows.resize(sources.len(), row);
    }
    let patterns = HABITS.iter().enumerate();
    let mut unproved: Vec<_> = patterns
        .flat_map(|(row, habit)| habit.at.iter().map(move |at| (row, at)))
        .collect();
    let mut faults = Vec::new();
    for (row, (source, error)) in rows.into_iter().zip(compile(&sources)) {
        let chosen = choose(&error, source, &[source.to_owned()]).map(|(habit, _)| habit);
        if !chosen.is_some_and(|habit| ptr::eq(habit, &HABITS[row])) {
            let note = chosen.map(|habit| &habit.note);
            faults.push(format!("this gets {note:?}:\n{}", error.rendered));
        } else if let Some(code) = error.mark.and_then(|mark| marked(source, &mark)) {
            unproved.retain(|&(of, at)| of != row || code.find(at).next().is_none());
        }
    }
    faults.extend(
        unproved
            .iter()
            .map(|(_, at)| format!("no example fits `{at}`")),
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_right_example_compiles() {
    let examples = examples();
    let functions = (0..).zip(&examples);
    let functions = functions.map(|(row, e)| function(&format!("row_{row}"), &e.right));
    let error = first_error(&(ITEMS.to_owned() + &functions.collect::<String>()));
    assert!(error.is_none(), "{}", error.unwrap().rendered);
}

#[test]
fn a_near_miss_gets_no_note() {
    let source = |body: &&str| ITEMS.to_owned() + &function("example", body);
    let sources: Vec<_> = NEAR_MISSES.iter().map(source).collect();
    let fault = |(source, error): (&str, CompileError)| {
        let (habit, _) = choose(&error, source, &[source.to_owned()])?;
        Some(format!("this gets {:?}:\n{}", habit.note, error.rendered))
    };
    let faults: Vec<_> = compile(&sources).into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_division_that_compiles_is_told_from_a_comment() {
    let note = |body| quiet::note(&function("example", body), false, |_| true);
    for division in ["n // 8", "return (n + 1)//8 + 1;", "n * 100 // x"] {
        assert!(note(division).unwrap().starts_with("Line 2 ends with `//"));
    }
    for comment in [
        "n // 8 squares",
        "n // rounded",
        "n // n is even",
        "n += 1; // 8",
        "n\n// 8",
        "\"n // 8\"",
        "n /// 8",
        "n // 0..8",
        "n // 1, 2, 3",
        "n // 8\n    + 1",
    ] {
        assert_eq!(note(comment), None, "{comment}");
    }
}

#[test]
fn only_a_name_above_other_arms_is_a_catch_all() {
    let note = |body, has_warning| quiet::note(body, has_warning, |_| true);
    for arms in [
        "match a { yes => 1, _ => 0 }",
        "match a { 1 => {} yes => {} _ => {} }",
    ] {
        assert!(note(arms, true).unwrap().contains("the pattern `yes`"));
        assert_eq!(note(arms, false), None);
    }
    for arms in [
        "match a { 1 => 1, other => other, }",
        "match a { true => 1, false => 0 }",
        "match a { None => 1, Some(n) => n }",
        "match a { n if n > limit => 1, _ => 0 }",
        "match a { 1 => {} other => {} }",
    ] {
        assert_eq!(note(arms, true), None, "{arms}");
    }
}

#[test]
fn a_file_may_end_anywhere() {
    let source = "é 'é' '\\'' 'a 'b c' r#\"●\"# \"\\\"●\" /* ● /* */ */ `●` # ●\n1.5 n // (●\n";
    for (end, _) in source.char_indices() {
        let cut = &source[..end];
        assert!(tokens(cut).iter().all(|t| cut[t.bytes.clone()] == *t.text));
    }
}
