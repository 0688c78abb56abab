//! Given: the exact worth of any strategy, and the chart of the best one.

use std::collections::HashMap;

use cards::{Card, Total, hand};
use table::{Action, View};

use crate::{Solver, Spot, Unseen, hit_odds, stand_odds_tuned};

/// The chance that a strategy wins a round from a fresh deck.
///
/// The strategy must decide by the values of the cards, and not by their order.
pub fn win_chance(strategy: impl FnMut(&View) -> Action) -> f64 {
    let mut follower = Follower {
        strategy,
        cache: HashMap::new(),
    };
    let after = |(shown, chance, unseen): (Card, f64, Unseen)| {
        let spot = Spot {
            hand: Total::default(),
            dealer: Total::of(&[shown]),
            unseen,
        };
        chance * follower.odds(spot, shown)
    };
    Unseen::full().draws().map(after).sum()
}

struct Follower<S> {
    strategy: S,
    cache: HashMap<Spot, f64>,
}

impl<S: FnMut(&View) -> Action> Follower<S> {
    fn odds(&mut self, spot: Spot, shown: Card) -> f64 {
        if let Some(&known) = self.cache.get(&spot) {
            return known;
        }
        let unseen = spot.unseen.cards();
        let hand = Unseen::full().without(&unseen).without(&[shown]).cards();
        // The first two cards are dealt, and not asked for.
        let odds = if hand.len() < 2
            || (self.strategy)(&View::new(&hand, shown, &unseen)) == Action::Hit
        {
            hit_odds(spot, |next| self.odds(next, shown))
        } else {
            stand_odds_tuned(spot)
        };
        self.cache.insert(spot, odds);
        odds
    }
}

/// Hit or stand, for the first two cards from a fresh deck. Where pairs with the same total
/// disagree, it shows what is better for them on average.
pub fn best_chart() -> String {
    let shown = hand("2 3 4 5 6 7 8 9 10 A");
    let mut solver = Solver::default();
    let mut text = String::from("dealer ");
    text.extend(shown.iter().map(|card| format!("{card:>3}")));
    let hard = (9..=20).map(|points| ("hard", points));
    let soft = (15..=21).map(|points| ("soft", points));
    for (kind, points) in hard.chain(soft) {
        text += &format!("\n{kind} {points:2}");
        for &shown in &shown {
            let start = Spot::fresh(&[], &[shown]);
            let gain_from_hitting = hit_odds(start, |one_card| {
                hit_odds(one_card, |spot| {
                    if spot.hand.points() != points || spot.hand.is_soft() != (kind == "soft") {
                        return 0.0;
                    }
                    hit_odds(spot, |next| solver.best_odds(next)) - stand_odds_tuned(spot)
                })
            });
            text += if gain_from_hitting > 0.0 {
                "  H"
            } else {
                "  ."
            };
        }
    }
    text + "\nH means hit, and a dot means stand. A smaller hand than these always hits.\n"
}
