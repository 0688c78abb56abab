//! What the arena says to a bot, and what it accepts in return.

use cards::Card;
use clap::ValueEnum;
use table::{Account, Action, Chips, Deck, Playing};

/// How much a bot is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Table {
    /// Only its own cards
    Blind,
    /// One of the dealer's cards too
    Shown,
    /// Which cards are unseen, but not their order
    Counted,
    /// Everything: both of the dealer's cards, and the deck in order
    Open,
}

/// The values of some cards, with a space between each two.
fn values(cards: &[Card]) -> String {
    let values: Vec<_> = cards.iter().map(|card| card.value().to_string()).collect();
    values.join(" ")
}

/// Asks for a bet.
pub fn bet_message(table: Table, account: &Account) -> String {
    let mut lines = vec![format!("0 {}", account.chips)];
    if table != Table::Blind {
        lines.push((account.rounds + 1).to_string());
        lines.push(account.streak.to_string());
        lines.push(account.last_winnings.to_string());
    }
    lines.join("\n") + "\n"
}

// Exercise 4
/// Asks whether to hit or stand. Every line ends in `\n`.
///
/// 1. The player's cards. At the blind table, that is all.
/// 2. The round's number, from 1.
/// 3. The winning streak.
/// 4. The maximum bet.
/// 5. The dealer's shown card, and at the open table the hidden one after it.
/// 6. At the counted table, the deck and the hidden card together, sorted. At the open table, the
///    deck in order. The shown table has no line 6.
pub fn draw_message(table: Table, account: &Account, round: &Playing, deck: &Deck) -> String {
    todo!("exercise 4: write the message for this table")
}

// Exercise 5: this code has a bug. Find it and fix it.
/// The bet in a bot's answer: one or more digits, with nothing around them but white space.
///
/// A number too large for a `u64` is still a bet. It counts as `u64::MAX`, and the table cuts it.
pub fn read_bet(answer: &str) -> Option<Chips> {
    let bet: i64 = answer.trim().parse().unwrap_or(0);
    Some(Chips(bet as u64))
}

/// The action in a bot's answer.
pub fn read_action(answer: &str) -> Option<Action> {
    match answer.trim() {
        "HIT" => Some(Action::Hit),
        "STAND" => Some(Action::Stand),
        _ => None,
    }
}
