//! Given: two ways to get to know a strategy.

use cards::{Card, Dice, Total, hand};
use table::{Action, Deck, Outcome, View, play_with};

/// How many of these rounds the strategy wins. Each round has a freshly shuffled deck.
pub fn wins(mut strategy: impl FnMut(&View) -> Action, rounds: usize, seed: u64) -> usize {
    let mut deck = Deck::new(Dice::new(seed));
    let mut won = 0;
    for _ in 0..rounds {
        deck.reshuffle();
        if play_with(&mut deck, &mut strategy).outcome() == Outcome::Win {
            won += 1;
        }
    }
    won
}

/// What the strategy does with some hands of two cards, against each card that the dealer shows.
pub fn chart(mut strategy: impl FnMut(&View) -> Action) -> String {
    let shown = hand("2 3 4 5 6 7 8 9 10 A");
    let row = |cell: &mut dyn FnMut(Card) -> String| {
        shown
            .iter()
            .map(|&card| format!("{:>3}", cell(card)))
            .collect::<String>()
    };
    let mut text = format!("dealer {}\n", row(&mut |card| card.to_string()));
    for cards in ["9 2", "10 2", "10 6", "10 7", "A 5", "A 6", "A 7", "A 10"].map(hand) {
        let total = Total::of(&cards);
        let kind = if total.is_soft() { "soft" } else { "hard" };
        let cells = row(&mut |card| match strategy(&View::new(&cards, card, &[])) {
            Action::Hit => String::from("H"),
            Action::Stand => String::from("."),
        });
        text += &format!("{kind} {}{cells}\n", total.points());
    }
    text
}
