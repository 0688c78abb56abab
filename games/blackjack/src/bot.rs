//! The course's strategies, as bots that can enter the arena.

use anyhow::{Context, Result};
use arena::{look_ahead, mine};
use cards::{Total, hand};
use odds::Spot;
use table::{Action, Chips, View};

use crate::Question;

/// The bots that `answer` knows.
pub fn bot_names() -> Vec<&'static str> {
    [&odds::NAMES[..], &["look-ahead", "mine"]].concat()
}

/// What a bot prints. One that is told less than it needs makes the best of what it has.
pub fn answer(name: &str, question: &Question) -> Result<String> {
    let (cards, dealer, rest) = match (question, name) {
        (&Question::Bet { chips, streak }, "mine") => {
            return Ok(mine::bet(chips, streak).to_string());
        }
        (&Question::Bet { chips, .. }, "look-ahead") => return Ok(chips.to_string()),
        (Question::Bet { .. }, _) => return Ok(Chips(10).to_string()),
        (Question::Draw { hand, dealer, rest }, _) => (hand, dealer.as_slice(), rest),
    };
    let unseen = match rest {
        Some(rest) => [rest, dealer.get(1..).unwrap_or_default()].concat(),
        None => Spot::fresh(cards, dealer).unseen.cards(),
    };
    // At the blind table, the likeliest card stands in for the dealer's.
    let shown = dealer.first().copied().unwrap_or(hand("10")[0]);
    let view = View::new(cards, shown, &unseen);
    let action = match (name, dealer, rest) {
        ("mine", ..) => mine::decide(&view),
        ("look-ahead", [_, _], Some(deck)) => look_ahead(Total::of(cards), Total::of(dealer), deck),
        ("upcard", [], _) => bots::basic(&view),
        ("optimal" | "counter" | "look-ahead", [], _) => odds::optimal_blind()(&view),
        ("look-ahead", ..) => odds::counter(&view),
        _ => odds::by_name(name).with_context(|| format!("there is no bot called {name}"))?(&view),
    };
    Ok(String::from(match action {
        Action::Hit => "HIT",
        Action::Stand => "STAND",
    }))
}
