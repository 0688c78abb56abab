//! You against the dealer. Give it a number, and that is the seed.

use std::env;

use cards::{Dice, any_seed};
use input_loop::Console;
use table::{Account, Chips, Deck, sit_down};

fn main() -> Result<(), &'static str> {
    let seed = match env::args().nth(1) {
        Some(text) => text
            .parse()
            .map_err(|_| "the seed must be a whole number")?,
        None => any_seed(),
    };
    let account = Account::new(Chips(500), Chips(100));
    sit_down(
        account,
        &mut Deck::new(Dice::new(seed)),
        &mut Console::terminal(),
    );
    Ok(())
}
