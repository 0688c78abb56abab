//! The checks of lesson 5, one for each exercise. Read them as examples.

use kit::{Dice, case, othello};
use turns::Disc;

#[test]
fn player_name() {
    let ask = |typed, side: Disc| {
        case(format!("The player of {side:?} typed {typed:?}."))
            .text(ownership::player_name(typed, side))
    };
    ask("Mika", Disc::Black).expect("Mika");
    ask("  Ana Sofía \n", Disc::White).expect("Ana Sofía");
    ask("", Disc::Black).expect("Black");
    ask("", Disc::White).expect("White");
    ask("  \n", Disc::White)
        .note("Trim first, and then ask whether anything is left.")
        .expect("White");
}

#[test]
fn swap_sides() {
    for (black, white) in [("Mika", "Zoë"), ("Black", "Ana")] {
        let swap = case(format!("Swapping {black} and {white}:"));
        let names = (black.to_string(), white.to_string());
        let text_addresses = (names.1.as_ptr(), names.0.as_ptr());
        let (first, second) = ownership::swap_sides(names);
        swap.yours((first.as_str(), second.as_str()))
            .expect((white, black));
        swap.require(
            (first.as_ptr(), second.as_ptr()) == text_addresses,
            "The order is right, but the text was copied. \
             The function owns both names, so it can move them without clone.",
        );
    }
}

#[test]
fn record() {
    let check = |before: &[(usize, usize)], square, is_new: bool| {
        let what = format!("Recording {square:?} in the history {before:?}.");
        let mut history = before.to_vec();
        case(format!("{what} The answer:"))
            .yours(ownership::record(&mut history, square))
            .expect(is_new);
        let mut after = before.to_vec();
        after.extend(is_new.then_some(square));
        case(format!("{what} The history afterwards:"))
            .yours(history)
            .mistake(
                before,
                "The caller's history did not change. Did you push on to a copy?",
            )
            .expect(after);
    };
    check(&[], (4, 3), true);
    check(&[(4, 3)], (3, 3), true);
    check(&[(4, 3), (3, 3)], (3, 3), false);
    check(&[(4, 3), (3, 3)], (4, 3), false);
    check(&[(4, 3), (3, 3)], (3, 4), true);
}

#[test]
fn transcript() {
    let ask = |history: &[(usize, usize)]| {
        case(format!("The transcript of {history:?}:")).text(ownership::transcript(history))
    };
    ask(&[(4, 3)])
        .mistake_if(|yours| yours == "c4", "x and y are swapped.")
        .expect("d3");
    ask(&[(4, 3), (3, 3), (3, 4)]).expect("d3c3c4");
    ask(&[]).expect("");

    let game = othello::random_game(&mut Dice::seeded(5));
    let opening = game[..12]
        .iter()
        .map(|step| (step.square % 8 + 1, step.square / 8 + 1));
    ask(&opening.collect::<Vec<_>>()).snapshot("opening");
}

#[test]
fn take_back() {
    let moves = [(4, 3), (3, 3), (3, 4)];
    for (count, left) in [(1, 2), (2, 1), (0, 3), (3, 0), (5, 0)] {
        let what = format!("Taking {count} back from {moves:?}.");
        let mut history = moves.to_vec();
        case(format!("{what} The answer:"))
            .yours(ownership::take_back(&mut history, count))
            .expect(left);
        case(format!("{what} The history afterwards:"))
            .yours(history)
            .mistake(
                moves,
                "The caller's history did not change. The moves were taken from a copy.",
            )
            .expect(&moves[..left]);
    }
}
