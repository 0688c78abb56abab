//! The checks of lesson 24, one for each exercise. Read them as examples.
//!
//! Most have only a few unseen cards, so that you can work the answer out on paper.

use cards::{Total, hand, names};
use kit::{Dice, case};
use odds::{Solver, Spot, Unseen, stand_odds_tuned};
use table::{Action, View};

fn spot(mine: &str, dealers: &str, unseen: &str) -> Spot {
    Spot {
        hand: Total::of(&hand(mine)),
        dealer: Total::of(&hand(dealers)),
        unseen: Unseen::of(&hand(unseen)),
    }
}

fn story(mine: &str, dealers: &str, unseen: &str) -> String {
    format!("You have {mine}, the dealer has {dealers}, and the unseen cards are {unseen}.")
}

/// A chance, rounded so that two ways of adding it up give the same number.
fn rounded(chance: f64) -> f64 {
    (chance * 1e6 + 0.5001).floor() / 1e6
}

/// Many small spots, each as the three texts of `spot`.
fn spots() -> Vec<[String; 3]> {
    let (mut dice, deck) = (Dice::seeded(24), hand("A 2 3 4 5 6 7 8 9 10 K"));
    let mut cards = |count| names(&Vec::from_iter((0..count).map(|_| dice.pick(&deck))));
    (0..12)
        .map(|_| [format!("9 {}", cards(1)), cards(1), cards(10)])
        .collect()
}

#[test]
fn stand_odds() {
    let ask = |mine: &str, dealers: &str, unseen: &str| {
        case(format!(
            "{} Your chance if you stand:",
            story(mine, dealers, unseen)
        ))
        .yours(rounded(odds::stand_odds(spot(mine, dealers, unseen))))
    };
    ask("K 9", "10 8", "5")
        .note("The dealer has finished, and you have more.")
        .expect(1.0);
    ask("K 8", "10 8", "5")
        .note("The dealer has finished, and wins a tie.")
        .expect(0.0);
    ask("K 2", "10 6 9", "5")
        .note("The dealer is bust.")
        .expect(1.0);
    ask("A 7", "A 6", "4")
        .note("Use `points` for both sides. The dealer stands on a soft 17.")
        .expect(1.0);
    ask("K 9", "10", "8 8 8 K")
        .mistake(
            1.0,
            "Multiply the odds after each card by that card's chance.",
        )
        .expect(0.75);
    ask("K 2", "10 3", "2 K")
        .note(
            "After the 2, only the king is left. Go on with the cards that `draws` says are left.",
        )
        .expect(1.0);
    ask("7 7 7", "10", "A K")
        .note("21 is not bust, for you or for the dealer.")
        .expect(0.5);
    for [mine, dealers, unseen] in spots() {
        ask(&mine, &dealers, &unseen)
            .expect(rounded(stand_odds_tuned(spot(&mine, &dealers, &unseen))));
    }
}

#[test]
fn hit_odds() {
    let ask = |mine, unseen, what, then: &dyn Fn(Spot) -> f64| {
        case(format!(
            "{} Your chance if you hit, when `then` {what}:",
            story(mine, "10", unseen)
        ))
        .yours(rounded(odds::hit_odds(spot(mine, "10", unseen), then)))
    };
    ask("5 4", "2 K", "always says 0.5", &|_| 0.5)
        .mistake(1.0, "Multiply what `then` says by the card's chance.")
        .expect(0.5);
    ask("K 6", "5 K K K", "always says 1", &|_| 1.0)
        .mistake(
            1.0,
            "A king makes you bust. That counts as 0, and `then` is not asked.",
        )
        .mistake(0.0, "The 5 makes 21, which is not bust.")
        .expect(0.25);
    let busting = case(format!("{} You hit.", story("K 6", "10", "K")));
    odds::hit_odds(spot("K 6", "10", "K"), |_| {
        busting.require(
            false,
            "`then` was asked about a hand that is bust. Test for a bust first, or a search \
             will go on from there.",
        );
        0.0
    });
    let after_the_five = spot("K 6 5", "10", "4");
    ask(
        "K 6",
        "4 5",
        "says 1 only for the spot after the 5",
        &|next| f64::from(next == after_the_five),
    )
    .note(
        "In the next spot, the card is in your hand, it is no longer unseen, and the \
         dealer is unchanged.",
    )
    .expect(0.5);
}

/// The best odds, worked out with no cache.
fn best(spot: Spot) -> f64 {
    odds::hit_odds(spot, best).max(stand_odds_tuned(spot))
}

#[test]
fn best_odds() {
    let ask = |solver: &mut Solver, mine: &str, dealers: &str, unseen: &str| {
        case(format!(
            "{} Your chance with the best play:",
            story(mine, dealers, unseen)
        ))
        .yours(rounded(solver.best_odds(spot(mine, dealers, unseen))))
    };
    let mut solver = Solver::default();
    ask(&mut solver, "K Q", "10", "8 8 9")
        .note("Standing wins for certain here.")
        .expect(1.0);
    case("How many spots are in the solver's cache now?")
        .yours(solver.remembered())
        .note("Store each answer in the cache, `self.memory`.")
        .expect(1);
    ask(&mut solver, "K Q", "10", "K K K")
        .mistake(
            1.0,
            "That is the answer for the same hand with other unseen cards. The key must \
             be the whole spot.",
        )
        .expect(0.0);
    ask(&mut solver, "K 6", "10 8", "5 K")
        .note("Standing loses here, so hitting is better.")
        .expect(0.5);
    ask(&mut solver, "K Q", "10 K", "A 5")
        .note("Standing loses even with 20 here. Try both ways in every spot.")
        .expect(0.5);
    ask(&mut solver, "K 4", "10 8", "3 3")
        .note(
            "It takes two hits to win. After a hit, go on with `best_odds`, and not with standing.",
        )
        .expect(1.0);
    for (mine, dealers, unseen) in [("K Q", "10", "8 8 9"), ("K 4", "10 8", "3 3")] {
        ask(&mut solver, mine, dealers, unseen)
            .note("This spot was asked about before. Store the same answer that you return.")
            .expect(1.0);
    }
    for [mine, dealers, unseen] in spots() {
        ask(&mut solver, &mine, &dealers, &unseen)
            .expect(rounded(best(spot(&mine, &dealers, &unseen))));
    }

    // There are far too many orders of these cards to try each one.
    let small = "A 2 3 4 ".repeat(12);
    let crowded = Spot {
        hand: Total::default(),
        ..spot("", "10 3", &small)
    };
    case(
        "You have no cards, and only small ones are unseen. This is quick only if you \
         look in the cache first.",
    )
    .require(
        solver.best_odds(crowded) > 0.5,
        "With so many small cards, the best play wins more often than not.",
    );
}

#[test]
fn counter() {
    let decide =
        |mine, shown, unseen| odds::counter(&View::new(&hand(mine), hand(shown)[0], &hand(unseen)));
    let ask =
        |mine, shown, unseen| case(story(mine, shown, unseen)).yours(decide(mine, shown, unseen));
    let counting =
        "That would be right for a fresh deck. Use the cards that `view.unseen()` lists.";
    ask("K 6", "10", "K K K K K")
        .note(counting)
        .expect(Action::Stand);
    ask("K 8", "10", "3 3 3 3 3 3 3")
        .note(counting)
        .expect(Action::Hit);
    ask("9 3", "10", "9 K K")
        .note("One 9 is in your hand, and another is unseen. `view.unseen()` is right as it is.")
        .expect(Action::Hit);
    let looking = "The dealer's total is that of the shown card.";
    ask("K 2", "6", "K K K 8 8 8")
        .note(looking)
        .expect(Action::Stand);
    ask("K 2", "9", "K K K 8 8 8")
        .note(looking)
        .expect(Action::Hit);

    let deciding = case("16 against a 10, as the deck changes:");
    let line = |unseen| format!("{unseen:20}{:?}\n", decide("K 6", "10", unseen));
    deciding
        .text(
            ["4 5 5 9 9 K K K", "5 6 6 6 7 K K K", "6 6 7 8 9 K K K"]
                .map(line)
                .concat(),
        )
        .snapshot("sixteen_against_ten");
}
