//! Putting things in a random order.

use crate::Dice;

// ANCHOR: shuffle
/// Mixes the items, so that every order is equally likely.
pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for place in 0..items.len() {
        let chosen = place + dice.below(items.len() - place);
        items.swap(place, chosen);
    }
}
// ANCHOR_END: shuffle
