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

// ANCHOR: bet_message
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
// ANCHOR_END: bet_message

// ANCHOR: draw_message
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
    let mut lines = vec![values(round.hand())];
    if table != Table::Blind {
        lines.push((account.rounds + 1).to_string());
        lines.push(account.streak.to_string());
        lines.push(account.max_bet.to_string());
    }
    match table {
        Table::Blind => {}
        Table::Shown => lines.push(values(&[round.shown()])),
        Table::Counted => {
            let mut unseen = deck.remaining().to_vec();
            unseen.push(round.hidden());
            unseen.sort();
            lines.extend([values(&[round.shown()]), values(&unseen)]);
        }
        Table::Open => {
            lines.extend([
                values(&[round.shown(), round.hidden()]),
                values(deck.remaining()),
            ]);
        }
    }
    lines.join("\n") + "\n"
}
// ANCHOR_END: draw_message

// ANCHOR: read_bet
/// The bet in a bot's answer: one or more digits, with nothing around them but white space.
///
/// A number too large for a `u64` is still a bet. It counts as `u64::MAX`, and the table cuts it.
pub fn read_bet(answer: &str) -> Option<Chips> {
    let digits = answer.trim();
    if digits.is_empty() || !digits.chars().all(|c| c.is_ascii_digit()) {
        return None;
    }
    Some(Chips(digits.parse().unwrap_or(u64::MAX)))
}
// ANCHOR_END: read_bet

/// The action in a bot's answer.
pub fn read_action(answer: &str) -> Option<Action> {
    match answer.trim() {
        "HIT" => Some(Action::Hit),
        "STAND" => Some(Action::Stand),
        _ => None,
    }
}
