//! Deals a few hands, one card at a time. Give it a number, and that is the seed.

use std::env;

use cards::{Dice, Total, any_seed, describe, full_deck, names, shuffle};

fn main() -> Result<(), &'static str> {
    let seed = match env::args().nth(1) {
        Some(text) => text
            .parse()
            .map_err(|_| "the seed must be a whole number")?,
        None => any_seed(),
    };
    let mut deck = full_deck();
    shuffle(&mut deck, &mut Dice::new(seed));

    println!("The seed is {seed}. Each hand takes cards until it has 17 or more.");
    let mut hand = Vec::new();
    for &card in &deck[..16] {
        hand.push(card);
        if hand.len() >= 2 {
            println!("  {:16}{}", names(&hand), describe(&hand));
        }
        if Total::of(&hand).points() >= 17 {
            println!();
            hand.clear();
        }
    }
    Ok(())
}
