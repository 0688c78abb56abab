use std::process::{ExitCode, Termination};
use std::{env, fs};

use folder::prepared;
use kit::case;

mod folder;

const FILE: &str = "wins.txt";

/// Runs the learner's `main`, and treats its answer as Rust treats that of a real one.
fn ending() -> &'static str {
    if super::main().report() == ExitCode::SUCCESS {
        "success"
    } else {
        "failure"
    }
}

fn stored() -> Option<String> {
    fs::read_to_string(FILE).ok()
}

#[test]
fn main_result() {
    prepared(env::set_current_dir(folder::empty()));
    let hidden = "The exit code is 0, so a script would believe that all went well. Nothing may \
                  hide the error: it must leave `main`.";

    let missing = case("There is no wins.txt. The program ends with:");
    missing.yours(ending()).note(hidden).expect("failure");
    missing.require(stored().is_none(), "A failure, but it has made the file.");

    prepared(fs::write(FILE, "1O7\n"));
    case("wins.txt holds \"1O7\", with a letter in it. The program ends with:")
        .yours(ending())
        .note(hidden)
        .expect("failure");
    case("That damaged wins.txt, afterwards:")
        .text(stored().unwrap_or_default())
        .expect("1O7\n");

    prepared(fs::write(FILE, "7\n"));
    case("wins.txt holds 7. The program ends with:")
        .yours(ending())
        .expect("success");
    case("wins.txt held 7. Afterwards it holds:")
        .text(stored().unwrap_or_default().trim())
        .expect("8");

    // An administrator may write even to a read-only file, so the code is read as well.
    if let Some(word) = kit::source::first_of("main_result", &["unwrap", "expect"]) {
        case(format!("Your code still calls `{word}`.")).require(
            false,
            "Writing can fail too, when the disk is full. That is no bug in the program, so it \
             deserves an error and not a panic.",
        );
    }
    let lost = "If the write fails, the win is lost and the program still reports success. Pass \
                that error on too, with `?`.";
    let code = kit::source::code("main_result");
    case("Your code throws away the `Result` of `fs::write`.").require(!drops_write(&code), lost);

    let locked = case("wins.txt is read-only. The program ends with success, but saves nothing.");
    let writable = prepared(fs::metadata(FILE)).permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    let before = stored();
    prepared(fs::set_permissions(FILE, read_only));
    let ended = ending();
    prepared(fs::set_permissions(FILE, writable));
    locked.require(ended == "failure" || stored() != before, lost);
}

/// Whether some statement calls `fs::write`, and neither keeps its answer nor passes it on.
fn drops_write(code: &str) -> bool {
    let code: String = code.split_whitespace().collect();
    code.split_inclusive([';', '{', '}']).any(|statement| {
        let call = ["let", "_=", "std::"]
            .iter()
            .fold(statement, |rest, start| rest.trim_start_matches(start));
        call.starts_with("fs::write(") && call.ends_with(';') && !call.contains('?')
    })
}
