//! A bot for the open table, where no card is a secret.

use cards::{Card, Total};
use table::Action;

// ANCHOR: standing_wins
/// Whether a hand that is not bust wins by standing, when the dealer will draw from `deck`.
fn standing_wins(hand: Total, mut dealer: Total, deck: &[Card]) -> bool {
    for &card in deck {
        if dealer.points() < 17 {
            dealer = dealer + card;
        }
    }
    dealer.is_bust() || hand.points() > dealer.points()
}
// ANCHOR_END: standing_wins

// ANCHOR: look_ahead
/// Stands if that wins. If not, hits if standing after one or more cards would win.
///
/// When nothing wins, it stands. `deck` has the next card first.
pub fn look_ahead(hand: Total, dealer: Total, deck: &[Card]) -> Action {
    if standing_wins(hand, dealer, deck) {
        return Action::Stand;
    }
    let mut hand = hand;
    for (taken, &card) in (1..).zip(deck) {
        hand = hand + card;
        if !hand.is_bust() && standing_wins(hand, dealer, &deck[taken..]) {
            return Action::Hit;
        }
    }
    Action::Stand
}
// ANCHOR_END: look_ahead
