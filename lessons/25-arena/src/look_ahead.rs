//! A bot for the open table, where no card is a secret.

use cards::{Card, Total};
use table::Action;

/// Whether a hand that is not bust wins by standing, when the dealer will draw from `deck`.
fn standing_wins(hand: Total, mut dealer: Total, deck: &[Card]) -> bool {
    for &card in deck {
        if dealer.points() < 17 {
            dealer = dealer + card;
        }
    }
    dealer.is_bust() || hand.points() > dealer.points()
}

// Exercise 6
/// Stands if that wins. If not, hits if standing after one or more cards would win.
///
/// When nothing wins, it stands. `deck` has the next card first.
pub fn look_ahead(hand: Total, dealer: Total, deck: &[Card]) -> Action {
    todo!("exercise 6: decide whether to hit or stand")
}
