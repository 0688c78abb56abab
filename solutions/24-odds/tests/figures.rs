//! The exact figures of the game, and the tuned dealer against the plain one.

use cards::{Total, full_deck};
use kit::Dice;
use kit::pretty_assertions::assert_eq;
use odds::{Solver, Spot, Unseen, best_chart, by_name, stand_odds, stand_odds_tuned, win_chance};
use table::{Action, View};

#[test]
fn each_strategy_wins_its_exact_share() {
    for (name, chance) in [
        ("seventeen", "0.379462"),
        ("aces", "0.408824"),
        ("basic", "0.410434"),
        ("upcard", "0.432376"),
        ("optimal-blind", "0.427927"),
        ("optimal", "0.434611"),
    ] {
        assert_eq!(
            format!("{:.6}", win_chance(by_name(name).unwrap())),
            chance,
            "{name}"
        );
    }
    assert_eq!(
        format!("{:.6}", stand_odds(Spot::fresh(&[], &[]))),
        "0.283585"
    );
}

#[test]
fn the_bug_in_aces_wins_a_little_more_than_its_repair() {
    let wrong = |view: &View| {
        let aces = view
            .hand
            .iter()
            .filter(|&&card| card == cards::Card::ACE)
            .count() as u32;
        if view.total().low + 10 * aces >= 17 {
            Action::Stand
        } else {
            Action::Hit
        }
    };
    assert_eq!(format!("{:.6}", win_chance(wrong)), "0.410461");
}

#[test]
fn the_tuned_dealer_agrees_with_the_plain_one() {
    let (mut dice, deck) = (Dice::seeded(24), full_deck());
    for _ in 0..500 {
        let mut cards = |count| Vec::from_iter((0..dice.roll(count)).map(|_| dice.pick(&deck)));
        let (hand, dealer, unseen) = (cards(0..=2), cards(0..=3), cards(0..=40));
        let spot = Spot {
            hand: Total::of(&hand),
            dealer: Total::of(&dealer),
            unseen: Unseen::of(&unseen),
        };
        assert!(
            (stand_odds(spot) - stand_odds_tuned(spot)).abs() < 1e-12,
            "{spot:?}"
        );
    }
    let aces = Spot {
        unseen: Unseen::of(&cards::hand(&"A 2 5 ".repeat(20))),
        ..Spot::fresh(&cards::hand("K K"), &[])
    };
    assert!((stand_odds(aces) - stand_odds_tuned(aces)).abs() < 1e-12);
}

#[test]
fn the_hands_below_the_chart_always_hit() {
    let (mut solver, values) = (Solver::default(), cards::hand("A 2 3 4 5 6 7 8 9 10"));
    for number in 0..1000 {
        let [first, second, shown] =
            [number / 100, number / 10 % 10, number % 10].map(|at| values[at]);
        let spot = Spot::fresh(&[first, second], &[shown]);
        if spot.hand.points() < if spot.hand.is_soft() { 15 } else { 9 } {
            assert_eq!(solver.action(spot), Action::Hit, "{spot:?}");
        }
    }
    kit::insta::assert_snapshot!("best_chart", best_chart());
}
