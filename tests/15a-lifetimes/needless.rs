use super::*;
use kit::{call, case, source};

/// How many lifetimes a function declares.
fn declared(function: &str) -> usize {
    let code = source::tokens(&source::code("needless")).concat();
    let (_, rest) = code
        .split_once(&format!("fn{function}<"))
        .unwrap_or_default();
    let (names, _) = rest.split_once('>').unwrap_or_default();
    names.matches('\'').count()
}

#[test]
fn needless() {
    let moves = ["f5", "d6", "c3"].map(String::from);
    for (count, expected) in [(2, &moves[..2]), (9, &moves[..])] {
        case(format!("The first {count} moves of {moves:?}:"))
            .yours(opening(&moves, count))
            .expect(expected);
    }
    call!(same_name("Mika", "MIKA")).expect(true);
    call!(same_name("Mika", "Omar")).expect(false);
    call!(without(".txt", "final")).expect("final");

    // Each answer is used after the parameter that it does not come from has been dropped.
    let cutting = case("final.txt without .txt:");
    let kept = {
        let ending = String::from(".txt");
        without(&ending, "final.txt")
    };
    cutting.yours(kept).expect("final");

    let game = Game {
        black: String::from("Mika"),
        white: String::from("Omar"),
    };
    for (player, expected) in [("Mika", "Omar"), ("Omar", "Mika")] {
        let asking = case(format!("Who faces {player}, when Mika plays Omar?"));
        let kept = {
            let name = String::from(player);
            game.opponent(&name)
        };
        asking.yours(kept).expect(expected);
    }

    let rules = [
        ("opening", 0, "How many of its parameters are references?"),
        ("same_name", 0, "Is there a reference in its answer?"),
        (
            "without",
            1,
            "A name that is used only once connects nothing.",
        ),
        ("opponent", 0, "Which rule is there for a method?"),
    ];
    for (function, needed, clue) in rules {
        case("The answers are right.").require(
            declared(function) <= needed,
            format!("But `{function}` declares a lifetime that it does not need. {clue}"),
        );
    }
}
