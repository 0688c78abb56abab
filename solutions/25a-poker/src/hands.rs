//! Choosing five cards from more.

use crate::Card;

/// Visits every hand of `cards[first]` and four of the cards that come after it.
pub fn each_hand(cards: &[Card], first: usize, mut visit: impl FnMut([Card; 5])) {
    let after = |index: usize| index + 1..cards.len();
    for second in after(first) {
        for third in after(second) {
            for fourth in after(third) {
                for fifth in after(fourth) {
                    visit([first, second, third, fourth, fifth].map(|index| cards[index]));
                }
            }
        }
    }
}
