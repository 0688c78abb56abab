use std::process::{ExitCode, Termination};
use std::{env, fs};

use folder::prepared;
use kit::case;

mod folder;
mod source;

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

    // No portable file can be read and yet not written, so this failure cannot be staged.
    if let Some(word) = source::first_used("main_result", &["unwrap", "expect"]) {
        case(format!("Your code still calls `{word}`.")).require(
            false,
            "Writing can fail too, when the disk is full. That is no bug in the program, so it \
             deserves an error and not a panic.",
        );
    }
}
