//! Tests of the code that lesson 21 gives to the learner.

#[path = "../../../tests/decks.rs"]
mod decks;

use cards::{Dice, Total, full_deck, shuffle};
use input_loop::Console;
use kit::pretty_assertions::assert_eq;
use table::{Account, Action, Chips, Deck, MOST_IN_A_ROUND, play_with, sit_down};

fn visit(chips: u64, cards: &str, answers: &[&str]) -> (u64, String) {
    let mut console = Console::scripted(answers);
    let account = Account::new(Chips(chips), Chips(100));
    let account = sit_down(account, &mut decks::stacked(cards), &mut console);
    (account.chips.0, console.shown().to_owned())
}

#[test]
fn a_bad_answer_gets_its_reason_and_a_broke_player_leaves() {
    let (chips, shown) = visit(30, "K 6 9 8", &["31", "-1", "", "３０", "twist", "H", "10"]);
    assert_eq!(chips, 0);
    kit::insta::assert_snapshot!(shown);
}

#[test]
fn leaving_in_the_middle_of_a_round_stands_and_leaves() {
    for answers in [&["10"][..], &["10", "quit", "10"]] {
        let (chips, shown) = visit(30, "K Q 9 8", answers);
        assert!(shown.ends_with("You won 1 of 1.\nchips 40\n"), "{shown}");
        assert_eq!(chips, 40);
    }
}

#[test]
fn chips_never_overflow() {
    let (chips, shown) = visit(u64::MAX - 5, "K Q 9 8", &["10", "s"]);
    assert_eq!(chips, u64::MAX - 5);
    assert!(shown.contains("cannot count so many"), "{shown}");
}

#[test]
fn the_sixteen_smallest_cards_last_for_any_round() {
    let mut dice = Dice::new(1);
    for limit in (0..5000).map(|round| 15 + round % 8) {
        let mut cards = full_deck()[..MOST_IN_A_ROUND].to_vec();
        shuffle(&mut cards, &mut dice);
        let mut strategy = |view: &table::View| {
            if view.total().low < limit {
                Action::Hit
            } else {
                Action::Stand
            }
        };
        let round = play_with(&mut Deck::stacked(&cards), &mut strategy);
        assert!(Total::of(&round.hand).is_bust() || Total::of(&round.dealer).points() >= 17);
    }
}
