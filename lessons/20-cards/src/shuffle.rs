//! Putting things in a random order.

use crate::Dice;

// Exercise 7: this code has a bug. Find it and fix it.
/// Mixes the items, so that every order is equally likely.
pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for place in 0..items.len() {
        let chosen = dice.below(items.len());
        items.swap(place, chosen);
    }
}
