//! The program as a person sees it. The chapter shows two of these.

use std::process::Command;

/// The command as it is typed, and all that it prints.
fn typed(args: &[&str], code: i32) -> String {
    let mut poker = Command::new(env!("CARGO_BIN_EXE_poker"));
    let printed = kit::program::run(poker.args(args), "").exits(code);
    let quoted = |arg: &&str| {
        if arg.contains(' ') {
            format!(" \"{arg}\"")
        } else {
            format!(" {arg}")
        }
    };
    format!(
        "$ poker{}\n{printed}",
        String::from_iter(args.iter().map(quoted))
    )
}

#[test]
fn a_hand_is_named_and_compared() {
    let screen = [
        &["name", "KH KS 4D 4C 9H"][..],
        &["compare", "KH KS 4D 4C 9H", "KD KC 4H 4S TH"],
        &["best", "2H 9H KH 4H 4C 4D JH"],
    ]
    .map(|args| typed(args, 0));
    kit::case("hands").text(screen.concat()).snapshot("hands");
}

#[test]
fn the_whole_deck_has_the_known_counts() {
    let screen = typed(&["count", "--lowest", "2", "--threads", "2"], 0);
    kit::case("deck").text(screen).snapshot("deck");
}

#[test]
fn each_error_names_its_cause() {
    let screen = ["KH KS 4D 4C 10H", "KH KS 4D 4C kh", "KH KS"].map(|h| typed(&["name", h], 1));
    kit::case("errors").text(screen.concat()).snapshot("errors");
}
